"""Pace, and where a move may end (WMA-10, WMA-120, WMA-121)."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.games.warmaster import sight
from suite.games.warmaster.field import Field
from suite.games.warmaster.routes import Going
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Array, Rect, Shape, is_parallel
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import LONG_EDGE, Arm, Special

CLEAR = 0.2  # cm that a unit keeps from enemies that it does not charge
_ESCORTS = {Special.RUNNERS: Arm.CHARIOT, Special.HAMIPPOI: Arm.CAVALRY}
_SCATTERED = Refusal(say("The stands of a unit must touch, and may not overlap."), "WMA-110")
_OFF_TABLE = Refusal(say("That is off the table."), "WMA-121")
_IMPASSABLE = Refusal(say("These troops cannot enter that terrain."), "WMA-123")


def carriers(field: Field, unit: Unit, others: Iterable[Unit]) -> list[Unit]:
    """WMA-183: those of them that it could keep up with."""
    arms = [_ESCORTS[each] for each in field.troop(unit).special if each in _ESCORTS]
    return [each for each in others if each.side == unit.side and field.troop(each).arm in arms] if arms else []


def paces(field: Field, units: Sequence[Unit]) -> list[float]:
    """Of units that move on one order. WMA-183: runners keep up with a unit that they touch, one with each."""
    found, free = [], list(units)
    for unit in units:
        troop = field.troop(unit)
        hosts = [each for each in carriers(field, unit, free) if each.shape.is_within(unit.shape, ALIGNED)]
        full = field.troop(hosts[0]).pace if hosts else troop.pace
        free = [each for each in free if each is not hosts[0]] if hosts else free
        found.append(full / 2 if why_slowed(field, unit) else full)
    return found


def pace(field: Field, unit: Unit) -> float:
    return field.troop(unit).pace / (2 if why_slowed(field, unit) else 1)


def why_slowed(field: Field, unit: Unit) -> str:
    """The rule that halves its pace, if any does. Skirmishers always go at full pace (WMA-170)."""
    if field.troop(unit).skirmishes:
        return ""
    if unit.shape.array is Array.COLUMN and field.has(unit, Special.PHALANX) and not field.tables.house.long_edges:
        return "WMA-173"
    return "WMA-10" if unit.shape.array is Array.IRREGULAR else "WMA-120" if field.is_fortified(unit) else ""


def evading_pace(field: Field, unit: Unit) -> float:
    """WMA-173"""
    return field.troop(unit).pace / 2 if field.has(unit, Special.PHALANX) else pace(field, unit)


def reach_toward(field: Field, unit: Unit, reach: float, end: Shape) -> float:
    """WMA-173: a phalanx that does not go straight ahead goes at half pace."""
    if not field.has(unit, Special.PHALANX):
        return reach
    right, ahead = unit.shape.frame.pose.local(end.frame.pose.point)
    is_straight = abs(right) <= ALIGNED and ahead >= 0 and is_parallel(unit.stands[0], end.poses[0])
    return reach if is_straight and end.array is unit.shape.array else min(reach, field.troop(unit).pace / 2)


def _travel(start: Rect, end: Rect) -> float:
    return max(map(math.dist, start.points, end.points))


def _pairs(start: Shape, end: Shape) -> list[tuple[Rect, Rect]]:
    """Stands are all alike, so each goes to the place that suits."""
    straight, crossed = (list(zip(start.stands, ends, strict=True)) for ends in (end.stands, end.stands[::-1]))
    if start.poses[0].facing == end.poses[0].facing and start.array is end.array and start.is_straight:
        return straight
    return min(straight, crossed, key=lambda pairs: max(_travel(*each) for each in pairs))


def length_of(start: Shape, end: Shape) -> float:
    """As far as any point of any stand goes, in a straight line."""
    return max(_travel(*each) for each in _pairs(start, end))


def why_not_there(
    field: Field, unit: Unit, end: Shape, moving: Collection[str] = (), may_touch: bool = False
) -> Refusal | None:
    """Of the place alone, however it might be reached. Those that are `moving` will have gone."""
    if not end.is_straight and (not end.is_whole or any(a.overlaps(b) for a, b in combinations(end.stands, 2))):
        return _SCATTERED
    if not field.is_on_the_table(end):
        return _OFF_TABLE
    for area in field.barriers(unit, end):
        if area.is_near(end.centre, end.radius) and any(area.holds(each.centre) for each in end.stands):
            return _IMPASSABLE
    for other in field.around(end.centre, end.radius + CLEAR, unit.id):
        if other.id in moving:
            continue
        if end.overlaps(other.shape):
            return Refusal(say("{unit} is in the way.", unit=field.name(other)), "WMA-121")
        if other.side != unit.side and not may_touch and end.is_within(other.shape, CLEAR - TOUCH):
            return Refusal(say("Only a charge may touch {enemy}.", enemy=field.name(other)), "WMA-15")
    return None


def why_not_reached(field: Field, unit: Unit, end: Shape, reach: float, moving: Collection[str] = ()) -> Refusal | None:
    """`unit` stands where the move begins."""
    start, pairs = unit.shape, _pairs(unit.shape, end)
    lengths = [_travel(*each) for each in pairs]
    if max(lengths) > reach + 0.01:
        text = say("A stand would go {far}, and may go {reach}.", far=Length(max(lengths)), reach=Length(reach))
        is_short = reach < field.troop(unit).pace
        rule = why_slowed(field, unit) or ("WMA-173" if is_short and field.has(unit, Special.PHALANX) else "WMA-120")
        return Refusal(text, rule)
    barriers = field.barriers(unit, start if end.array is Array.COLUMN else end)  # a road is for a column throughout
    if all(each.id == unit.id or each.id in moving for each in sight.between(field, start, end, LONG_EDGE / 2)) and (
        not any(each.is_near(start.centre, start.radius + reach) for each in barriers)
    ):
        return None
    going = Going(field, unit, barriers, reach, moving)
    for (first, last), length in zip(pairs, lengths, strict=True):
        if isinstance(detour := going.detour(first.centre, last.centre, reach - length), Refusal):
            return detour
    return None
