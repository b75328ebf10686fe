"""Plans for a bound's moves. The habit takes the move that gains most for its PIPs, and then the next. Later plans
start from other moves, to find those that pay only together, or are made in another temper."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from suite.engine.game import Plan
from suite.games.dba import command, limits, movement, posts
from suite.games.dba.actions import Action, Dismount, Done, Revolt
from suite.games.dba.field import Field
from suite.games.dba.reasons import total
from suite.games.dba.state import Element, Face
from suite.games.dba.tactics import options
from suite.games.dba.tactics.appraisal import EVEN, Appraisal, Temper, appraise
from suite.games.dba.tactics.drill import Drill, lines_of
from suite.games.dba.tactics.options import Option
from suite.games.dba.tactics.survey import Spot, Survey

LEAST = 0.004  # the gain that is worth a PIP
_REWEIGHED = 5  # of the best options after each move, besides those that it touches
_MOST_REFUSALS = 12
# How many more variations to try before each temper.
_ROUNDS = (
    (1, Temper(caution=3)),
    (16, Temper(caution=0.2, keenness=0.04)),
    (0, Temper(caution=1.5, eagerness=0.1)),
    (8, Temper(keenness=-0.15)),
    (1, Temper(eagerness=3)),
    (1, Temper(order=4)),
)


@dataclass(eq=False)
class Draft:
    """Some moves, and the position that they lead to."""

    field: Field
    spots: dict[str, Spot]
    appraisal: Appraisal
    gains: dict[Option, float]  # for each PIP, as last weighed
    made: tuple[Option, ...] = ()
    is_weighed: bool = True

    @property
    def worth(self) -> float:
        return self.appraisal.worth()


class Planner:
    def __init__(self, survey: Survey) -> None:
        self._survey, field = survey, survey.field
        self._temper = EVEN
        self._costs: dict[tuple[Spot, ...], int] = {}
        self._after: dict[tuple[Option, ...], Draft | None] = {}
        self._sequels: dict[Option, list[Option]] = {}
        self.root = root = Draft(field, survey.spots, self._appraise(survey.spots), {})
        able = [each for key, each in root.spots.items() if _may_move(field, field[key])]
        free = [each for each in able if not (each.hit or each.stance.element.post or each.stance.element.moves)]
        lefts, rights = {each.stance.left_key for each in able}, {each.stance.right_key for each in able}
        self._free = [each for each in free if not (each.stance.left_key in rights and each.stance.right_key in lefts)]
        found = [*self._options(field, able), *options.rallies(survey, list(root.spots.values()), self._free)]
        root.gains = {each: self._gain(root, each) for each in {each.action: each for each in found}.values()}

    def _appraise(self, spots: dict[str, Spot]) -> Appraisal:
        return appraise(self._survey, spots.values())

    def _options(self, field: Field, able: Sequence[Spot]) -> Iterator[Option]:
        lines = lines_of([each for each in able if not (each.hit or each.stance.element.post)])
        alone = {line[0][0] for line in lines if len(line) == 1}
        for line in lines:
            yield from Drill(self._survey, field).options(line)
        for spot in able:
            yield from options.of_one(self._survey, field, spot, spot in alone)

    def _cost(self, option: Option) -> int:
        if (cost := self._costs.get(key := tuple(option.befores))) is None:
            cost = self._costs[key] = total(command.pip_cost(self.root.field, [each.stance.element for each in key]))
        return cost + isinstance(option.action, Dismount)

    def _is_open(self, draft: Draft, option: Option) -> bool:
        """Its movers are where it supposes, and no friend is where they go."""
        spots = draft.spots
        if any(spots[each.stance.id] is not each for each in option.befores):
            return False
        if option.door and not any(
            each.hit and each.hit[0].id == option.door and each.hit[1] is Face.FRONT for each in spots.values()
        ):
            return False
        for other in (each.stance for each in spots.values() if each not in option.befores):
            for own in (each.stance for each in option.afters):
                if abs(own.x - other.x) < 5 > abs(own.y - other.y) and own.element.box.overlaps(other.element.box):
                    return False
        return True

    def _gain(self, draft: Draft, option: Option) -> float:
        if (cost := self._cost(option)) > draft.field.pips or not self._is_open(draft, option):
            return -math.inf
        spots = draft.spots | {each.stance.id: each for each in option.afters}
        return (self._appraise(spots).worth(self._temper) - draft.appraisal.worth(self._temper)) / cost

    def after(self, draft: Draft, option: Option) -> Draft | None:
        """None if the rules refuse it."""
        if (made := (*draft.made, option)) not in self._after:
            self._after[made] = None
            if self._is_open(draft, option) and not (plan := movement.plan(draft.field, option.action)).refusal:
                field = Field(draft.field.state())
                field.pips -= total(plan.costs)
                movement.place(field, option.action, plan)
                spots = draft.spots | {each.stance.id: each for each in option.afters}
                appraisal = self._appraise(spots)
                self._after[made] = Draft(field, spots, appraisal, draft.gains, made, False)
        return self._after[made]

    def _weigh(self, draft: Draft) -> None:
        """Afresh, but only what the last move may have changed."""
        last, spots = draft.made[-1], draft.spots
        if last not in self._sequels:
            free = [each for each in self._free if each not in last.befores]
            again = [each for each in last.afters if _may_move(draft.field, draft.field[each.stance.id])]
            self._sequels[last] = [
                *options.rallies(self._survey, last.afters, free),
                *self._options(draft.field, again),
            ]
        gains = {
            each: gain for each, gain in draft.gains.items() if all(spots[at.stance.id] is at for at in each.befores)
        }
        touched = {foe for each in last.afters for foe in _foes_at(each)}
        stale = sorted(gains, key=gains.__getitem__, reverse=True)[:_REWEIGHED]
        stale += [each for each in gains if any(foe in touched for at in each.afters for foe in _foes_at(at))]
        gains |= {each: self._gain(draft, each) for each in dict.fromkeys(stale + self._sequels[last])}
        draft.gains, draft.is_weighed = gains, True

    def finished(self, draft: Draft) -> Draft:
        while draft.field.pips:
            if not draft.is_weighed:
                self._weigh(draft)
            refusals = 0
            for option in sorted(draft.gains, key=draft.gains.__getitem__, reverse=True):
                if draft.gains[option] < LEAST or refusals > _MOST_REFUSALS:
                    return draft
                if self._gain(draft, option) < LEAST:
                    continue
                if after := self.after(draft, option):
                    draft = after
                    break
                draft.gains[option], refusals = -math.inf, refusals + 1
            else:
                break
        return draft

    def tempered(self, temper: Temper) -> Draft:
        self._temper, self._after = temper, {}
        root = replace(self.root, gains={each: self._gain(self.root, each) for each in self.root.gains})
        found = self.finished(root)
        self._temper, self._after = EVEN, {}
        return found

    def variations(self, best: Draft, rng: random.Random) -> Iterator[Draft]:
        """Each opens with a move that was passed over."""
        root = self.root
        promise = {each: gain + 0.1 * any(at.hit for at in each.afters) for each, gain in root.gains.items()}
        for option in sorted(promise, key=lambda each: -promise[each] - 0.03 * rng.random()):
            if promise[option] > -0.15 and option not in best.made and (start := self.after(root, option)):
                yield self.finished(start)


def _may_move(field: Field, element: Element) -> bool:
    """Further moves along a road are not looked for."""
    most = {"LH": 3, "Wb": 2, "SCh": 2, "Ps": 1 + field.is_first_bound}.get(element.kind, 1)
    return element.moves < most and not limits.why_still(field, element)


def _foes_at(spot: Spot) -> list[str]:
    return [foe.id for foe, _side, _corner in spot.abreast] + ([spot.hit[0].id] if spot.hit else [])


def plan_of(draft: Draft) -> Plan[Action]:
    return (*(each.action for each in draft.made), Done())


def plans(field: Field, side: str, rng: random.Random) -> Iterator[Plan[Action]]:
    if posts.can_revolt(field, side):
        yield (Revolt(),)
        return
    if not field.pips:
        yield (Done(),)
        return
    planner = Planner(Survey(field, side))
    habit = planner.finished(planner.root)
    yield plan_of(habit)
    seen = {frozenset(habit.made)}
    for draft in _others(planner, habit, rng):
        if (moves := frozenset(draft.made)) not in seen:
            seen.add(moves)
            yield plan_of(draft)


def _others(planner: Planner, habit: Draft, rng: random.Random) -> Iterator[Draft]:
    """The best of some variations, and what other generals would do, by turns."""
    variations = (each for each in planner.variations(habit, rng) if set(each.made) != set(habit.made))
    found: list[Draft] = []
    for size, temper in _ROUNDS:
        found = sorted([*found, *islice(variations, size)], key=lambda each: each.worth)
        if size and found:
            yield found.pop()
        yield planner.tempered(temper)
