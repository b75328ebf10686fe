"""How a novice and a veteran decide. They know no game, and start from a View, so they cannot cheat."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from suite.engine.dice import Dice, RollRequest, SeededDice
from suite.engine.game import AnyGame, Outlook, Plan, Refusal

_NOVICE_SHARE = 10  # a veteran may try this many times more actions


@dataclass(frozen=True)
class Decision:
    game: AnyGame
    seat: str
    view: Any
    rng: random.Random
    pulse: Callable[[], object] = lambda: None  # called often, so that it can raise to stop the thinking


def at_random(decision: Decision) -> Plan[Any]:
    return (decision.rng.choice(list(decision.game.allowed(decision.view, decision.rng))),)


def by_habit(decision: Decision) -> Plan[Any]:
    return next(iter(decision.game.candidates(decision.view, decision.rng)))


def novice(decision: Decision) -> Plan[Any]:
    """Tries the likeliest plans once each, and takes the best without asking how the enemy might answer."""
    outlook = decision.game.outlook(decision.view)
    outlook = replace(outlook, is_rolled=None) if outlook.glances_at_luck else outlook
    trials = _Trials(decision, outlook, outlook.is_settled)
    return trials.ranked(trials.first_round(outlook.glance or outlook.work / _NOVICE_SHARE))[0]


def veteran(decision: Decision) -> Plan[Any]:
    """Plays each plan on to the enemy's answer, with other dice and other guesses each time, and drops the worse half
    of them again and again."""
    outlook = decision.game.outlook(decision.view)
    trials = _Trials(decision, outlook, outlook.is_answered)
    plans = trials.seeded_round(outlook.shortlist()) if outlook.shortlist else trials.first_round(outlook.work / 4)
    while len(plans) > 1:
        share = trials.work + (outlook.work - trials.work) / math.ceil(math.log2(len(plans)))
        while trials.work + len(plans) * trials.mean_work <= share:
            trials.another_round(plans)
        plans = trials.ranked(plans)[: (len(plans) + 1) // 2]
    return plans[0]


class _Luck(Dice):
    """A stream of dice for each reason to roll. In one stream, a plan with an extra roll would shift all the rest."""

    def __init__(self, seed: str) -> None:
        super().__init__()
        self._seed = seed
        self._streams: dict[object, SeededDice] = {}

    def throw(self, request: RollRequest) -> tuple[str, ...]:
        if (key := (request.seat, request.reason)) not in self._streams:
            self._streams[key] = SeededDice(f"{self._seed}:{key}")
        return self._streams[key].throw(request)


class _Trials:
    """All the plans of a round meet the same guesses and dice, so that luck tells little between them."""

    def __init__(self, decision: Decision, outlook: Outlook, is_far_enough: Callable[[Any], bool]) -> None:
        self._decision, self._outlook, self._is_far_enough = decision, outlook, is_far_enough
        self._totals: dict[Plan[Any], float] = {}
        self._made = self.work = 0

    @property
    def mean_work(self) -> float:
        return self.work / self._made

    def ranked(self, plans: list[Plan[Any]]) -> list[Plan[Any]]:
        """Among equals, the game's own order holds."""
        return sorted(plans, key=lambda plan: -self._totals.get(plan, 0))

    def first_round(self, work: float) -> list[Plan[Any]]:
        """Of as many candidates as the work allows, but at least two."""
        game, view, rng = self._decision.game, self._decision.view, self._decision.rng
        plans: list[Plan[Any]] = []
        world = None
        for plan in game.candidates(view, rng):
            if plan not in plans:
                plans.append(plan)
            if len(plans) > 1:  # a forced plan needs no trial
                world = world or self._world()
                for untried in [each for each in plans[-2:] if each not in self._totals]:
                    self._totals[untried] = self._try(untried, *world)
                if self.work >= work:
                    break
        return plans

    def seeded_round(self, starts: dict[Plan[Any], float]) -> list[Plan[Any]]:
        self._totals, plans = dict(starts), list(starts)
        if len(plans) > 1:
            self.another_round(plans)
        return plans

    def another_round(self, plans: list[Plan[Any]]) -> None:
        world = self._world()
        for plan in plans:
            self._totals[plan] += self._try(plan, *world)

    def _world(self) -> tuple[Any, str]:
        decision = self._decision
        return decision.game.imagine(decision.view, decision.rng), str(decision.rng.random())

    def _try(self, plan: Plan[Any], state: Any, seed: str) -> float:
        self._decision.pulse()
        game, own, dice, rng = self._decision.game, self._decision.seat, _Luck(seed), random.Random(f"{seed}:")
        seat: str | None = own
        is_rolled, luck = self._outlook.is_rolled, 0.0
        unrolled = None  # the last state before the dice whose odds the evaluation counts
        while seat is not None:
            for place, action in enumerate(plan):
                if place and isinstance(game.check(game.view(state, seat), action), Refusal):
                    break
                before, thrown = state, len(dice.faces)
                state = game.apply(state, seat, action, dice)[0]
                self.work += 1
                if is_rolled and unrolled is None and len(dice.faces) > thrown:
                    unrolled = before
            if (seat := game.asked(state)) is None or self._is_far_enough(state):
                break
            if is_rolled and unrolled is not None and is_rolled(state):
                # Left in, the luck of the plan's own dice would drown the enemy's answer.
                luck, unrolled = luck + self._worth(state) - self._worth(unrolled), None
            plan = by_habit(Decision(game, seat, game.view(state, seat), rng))
        self._made += 1
        return self._worth(state if unrolled is None else unrolled) - luck

    def _worth(self, state: Any) -> float:
        return self._decision.game.evaluate(self._decision.game.view(state, self._decision.seat))
