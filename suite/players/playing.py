"""Plays a whole game between computer players, with nothing stored."""

import hashlib
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC, AnyGame, Refusal, Refused
from suite.engine.hosting import Host

Player = Callable[[AnyGame, Any, random.Random], Any]  # from a View to an action


def at_random(game: AnyGame, view: Any, rng: random.Random) -> Any:
    return rng.choice(list(game.candidates(view, rng)))


PLAYERS: dict[str, Player] = {"random": at_random}


@dataclass(frozen=True)
class Played:
    state: Any
    winner: str | None
    actions: int

    def digest(self, game: AnyGame) -> str:
        return hashlib.sha256(game.states.dump(self.state).encode()).hexdigest()


def play_out(
    game: AnyGame, scenario: Any, players: Mapping[str, Player], seed: str, watch: Callable[[Any], object] | None = None
) -> Played:
    """`players` are by side. `watch` sees the state after every action. A host's battles are played too."""
    dice, rng, actions = SeededDice(f"{seed}:dice"), random.Random(f"{seed}:players"), 0
    host = game if isinstance(game, Host) else None
    seats = {seat: players[side] for seat, side in game.seats(scenario).items()} | {PUBLIC: at_random}
    state = game.setup(scenario, dice)[0]
    while (outcome := game.outcome(state)) is None:
        views = ((seat, game.view(state, seat)) for seat in seats)
        seat, view = next((seat, view) for seat, view in views if any(q.seat == seat for q in game.prompts(view)))
        place = game.prompts(view)[0].about if host else ""
        if host and (child := host.child(state, place)):
            sides = {side: seats[own] for side, own in child.seats.items()}
            battle = play_out(child.game, child.scenario, sides, f"{seed}:{actions}")
            action, actions = host.result(state, place, battle.state), actions + battle.actions
        else:
            action = (host and host.opening(view)) or seats[seat](game, view, rng)
        if isinstance(verdict := game.check(view, action), Refusal):
            raise Refused(verdict)
        state, actions = game.apply(state, seat, action, dice)[0], actions + 1
        if watch:
            watch(state)
    return Played(state, outcome.winner, actions)
