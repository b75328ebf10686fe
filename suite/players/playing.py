"""Plays a whole game between computer players, with nothing stored."""

import hashlib
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from suite.engine.dice import GivenDice, NeedRoll, SeededDice
from suite.engine.game import PUBLIC, AnyGame, Event, Plan, Refusal, Refused
from suite.engine.hosting import Host
from suite.players.searching import Decision, at_random, by_habit, novice, veteran

Player = Callable[[Decision], Plan[Any]]
PLAYERS: dict[str, Player] = {"random": at_random, "novice": novice, "veteran": veteran}


def allowed_plan(player: Player, decision: Decision) -> Plan[Any]:
    """Raises Refused if the player begins with an action that is not allowed."""
    plan = player(decision)
    if isinstance(verdict := decision.game.check(decision.view, plan[0]), Refusal):
        raise Refused(verdict)
    return plan


def last_resort(decision: Decision) -> Plan[Any]:
    """For when a player has failed."""
    try:
        return allowed_plan(by_habit, decision)
    except Exception:
        return at_random(decision)


class Intentions:
    """What is left of each seat's plan. A plan lasts for as long as its next action is allowed."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._plans: dict[str, Plan[Any]] = {}

    def adopt(self, seat: str, plan: Plan[Any]) -> None:
        self._plans = {seat: plan}  # another seat's decision may have changed everything

    def take(self, seat: str, view: Any) -> Any | None:
        plan = self._plans.pop(seat, ())
        if not plan or isinstance(self._game.check(view, plan[0]), Refusal):
            return None
        self._plans[seat] = plan[1:]
        return plan[0]

    def decide(self, player: Player, decision: Decision) -> Any:
        """The seat's next action."""
        if (action := self.take(decision.seat, decision.view)) is None:
            action, *rest = allowed_plan(player, decision)
            self.adopt(decision.seat, tuple(rest))
        return action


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
    host, intentions = game if isinstance(game, Host) else None, Intentions(game)
    seats = {seat: players[side] for seat, side in game.seats(scenario).items()} | {PUBLIC: at_random}
    state = game.setup(scenario, dice)[0]
    while (seat := game.asked(state)) is not None:
        view = game.view(state, seat)
        place = game.prompts(view)[0].about if host else ""
        if host and (child := host.child(state, place)):
            sides = {side: seats[own] for side, own in child.seats.items()}
            battle = play_out(child.game, child.scenario, sides, f"{seed}:{actions}")
            action, actions = host.result(state, place, battle.state), actions + battle.actions
        else:
            action = (host and host.opening(view)) or intentions.decide(seats[seat], Decision(game, seat, view, rng))
        state, actions = game.apply(state, seat, action, dice)[0], actions + 1
        if watch:
            watch(state)
    outcome = game.outcome(state)
    assert outcome, "nobody is asked anything, so the game is over"
    return Played(state, outcome.winner, actions)


def in_words(decision: Decision, plan: Plan[Any]) -> list[Event]:
    """What each action decides, as the log would put it, as far as the first that rolls or that ends the seat's say."""
    game, seat, dice, told = decision.game, decision.seat, SeededDice(""), []
    state = game.imagine(decision.view, decision.rng)
    for action in plan:
        if dice.faces or isinstance(game.check(game.view(state, seat), action), Refusal):
            break
        before, (state, (first, *_rest)) = state, game.apply(state, seat, action, dice)
        try:
            if first.rolls:  # it tells what these made-up dice did, so say instead what they are thrown for
                game.apply(before, seat, action, GivenDice(()))
        except NeedRoll as need:
            first = replace(first, text=need.request.reason, rolls=(), notes=())
        told.append(first)
    return told
