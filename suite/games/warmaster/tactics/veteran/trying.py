"""Actions carried out in the mind, with middling dice, and judged."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from suite.engine.dice import Dice, RollRequest
from suite.games.warmaster import business, charging, commanding, play, sight
from suite.games.warmaster.actions import Action, Charge, Order
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, Topic
from suite.games.warmaster.tactics import answering
from suite.games.warmaster.tactics.veteran import matching
from suite.games.warmaster.tactics.veteran.board import Board
from suite.games.warmaster.tactics.veteran.stance import Stance

_OF_A_COMBAT = (Topic.COMBATS, Topic.AIM, Topic.ROUND, Topic.WON, Topic.DRAWN, Topic.TIDY)
_TARGETS = 2  # that each unit of a brigade considers
_DIP = 45.0  # points by which a first charge may be a loss, if others can join it


class _Middling(Dice):
    def throw(self, request: RollRequest) -> tuple[str, ...]:
        return tuple(islice(cycle("34"), request.count))


class Line(NamedTuple):
    """Some actions, and where they lead."""

    actions: tuple[Action, ...]
    field: Field
    worth: float


def after(field: Field, action: Action) -> Field:
    """An order is obeyed, and what follows is answered by habit, as far as the next round of combat."""
    field = Field(field.state(), _Middling())
    if isinstance(action, Order):
        field.phase = Phase.ORDERS
        commanding.obey(field, action)
    else:
        play.perform(field, play.asked(field) or "", action)
    while field.agenda and (task := field.agenda[0]).topic not in _OF_A_COMBAT:
        if not business.go_on(field):
            play.perform(field, task.side, next(answering.answers(field, task)))
    return field


def worth(field: Field, stance: Stance) -> float:
    return matching.recalled(field, stance, lambda: Board(field, stance).worth)


def extended(line: Line, action: Action, stance: Stance) -> Line:
    field = after(line.field, action)
    return Line((*line.actions, action), field, worth(field, stance))


def best_charges(field: Field, stance: Stance) -> Line | None:
    """By the units that have their order. Each is picked for its fight alone, and then all is weighed."""
    lines, line = list[Line](), Line((), field, 0)
    while tried := [(each, after(line.field, each)) for each in _ordered_charges(line.field)]:
        charge, then = max(tried, key=lambda each: stance.fortunes(each[1]))
        if stance.fortunes(then) < stance.fortunes(line.field) - (_DIP if not lines else _DIP / 4):
            break
        lines.append(line := Line((*line.actions, charge), then, worth(then, stance)))
    return max(lines, key=lambda each: each.worth, default=None)


def best_chain(field: Field, stance: Stance, options: Callable[[Field], Iterable[Action]]) -> tuple[Action, ...]:
    """One charge into a line may be a loss where two are a gain, so it goes on past a loss, and keeps the best.

    Each step tries again only the options that looked best when they were last tried."""
    best = line = Line((), field, worth(field, stance))
    gains: dict[Action, float] = {}
    while actions := list(options(line.field)):
        fresh = [each for each in actions if each not in gains]
        stale = sorted((each for each in actions if each in gains), key=lambda each: -gains[each])
        lines = [extended(line, each, stance) for each in fresh + stale[:2]]
        gains |= {each.actions[-1]: each.worth - line.worth for each in lines}
        was, line = line, max(lines, key=lambda each: each.worth)
        if line.worth < best.worth - _DIP or line.worth < was.worth < best.worth:
            break
        best = max(best, line, key=lambda each: each.worth)
    return best.actions


def _ordered_charges(field: Field) -> Iterator[Charge]:
    """By the units that have their order, and have not moved on it."""
    for unit in (each for each in field.present(field.placings) if play.has_its_order(field, each)):
        reach = field.placings[unit.id].reach
        charges = (Charge(unit.id, each) for each in sight.enemies_within(field, unit.id, reach)[:4])
        yield from islice((each for each in charges if not charging.check(field, each, reach)), _TARGETS)
