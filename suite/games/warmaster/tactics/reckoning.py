"""An attack thought through: what each order would gain, times the exact chance of its being obeyed."""

from typing import NamedTuple

from suite.engine.dice import Dice, RollRequest
from suite.engine.game import Plan
from suite.games.warmaster import orders, play, turn
from suite.games.warmaster.actions import Action, Order
from suite.games.warmaster.field import Field
from suite.games.warmaster.tactics import answering, evaluation, missions
from suite.games.warmaster.tactics.marching import Body


class Reckoned(NamedTuple):
    plan: Plan[Action]
    gain: float  # to be expected


class _Obliging(Dice):
    """Every order is obeyed, and every shot misses."""

    def throw(self, request: RollRequest) -> tuple[str, ...]:
        return ("1",) * request.count


def _after(field: Field, action: Action) -> Field:
    """With the rest of a brigade's charges, and the enemy's usual answers."""
    side, field = field.active, Field(field.state(), _Obliging())
    step: Action | None = action
    while step:
        play.perform(field, field.agenda[0].side if field.agenda else side, step)
        turn.carry_on(field)
        step = next(answering.answers(field, field.agenda[0])) if field.agenda else missions.next_charge(field)
    return field


def _reckoned(field: Field, plan: Plan[Action], seen: dict[Plan[Action], tuple[Field, float]]) -> Reckoned | None:
    """None if it cannot be carried out. `seen` holds where each beginning of a plan leads, and how good that is."""
    side, gain, chance = field.active, 0.0, 1.0
    for count, order in enumerate(plan, 1):
        assert isinstance(order, Order)
        before, was = seen[plan[: count - 1]]
        if plan[:count] not in seen:
            if play.check(before, side, order):
                return None
            seen[plan[:count]] = (then := _after(before, order)), evaluation.standing(then, side)
        chance *= missions.passes(
            orders.needed(before, before.commanders[order.commander], before.present(order.units))
        )
        gain += chance * (seen[plan[:count]][1] - was)
    return Reckoned(plan, gain)


def best_attack(field: Field, body: Body) -> Reckoned | None:
    """Of the plans that end in a charge. A march that is left unfinished counts for what it would expose."""
    seen: dict[Plan[Action], tuple[Field, float]] = {(): (field, evaluation.standing(field, field.active))}
    found = (_reckoned(field, plan, seen) for plan in missions.attacks(field, body) if plan)
    return max((each for each in found if each and each.gain > 0), key=lambda each: each.gain, default=None)
