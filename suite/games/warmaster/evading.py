"""Evading: on initiative, from a charge, or instead of a drive-back (WMA-12, WMA-114, WMA-170)."""

import math
from collections.abc import Iterable

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Point
from suite.games.warmaster import commanders, losses, movement, pushing
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import shape_of, shifted
from suite.games.warmaster.state import Unit

KEEP_OFF = 5.0  # cm from enemies and from combats


@by_position
def _run(field: Field, unit: str, way: Point) -> tuple[float, Refusal]:
    """How far it might go, and what stops it there."""
    own = field[unit]
    reach = movement.evading_pace(field, own)
    stops = [
        (reach, Refusal(say("It may evade up to {reach}.", reach=Length(reach)), "WMA-114")),
        (pushing.table_run(field, own, way), Refusal(say("That is off the table."), "WMA-114")),
        (
            pushing.terrain_run(field, own, way, reach) - movement.CLEAR,
            Refusal(say("These troops cannot enter that terrain."), "WMA-123"),
        ),
    ]
    for run, other in pushing.in_the_way(field, own, way, reach):
        if other.side != own.side or other.foes:
            stops.append((run, Refusal(say("{unit} is in the way.", unit=field.name(other)), "WMA-114")))
        elif not field.troop(own).skirmishes:
            stops.append((run, Refusal(say("Only skirmishers evade through friends."), "WMA-12")))
    return min(stops, key=lambda each: each[0])


def check(field: Field, unit: Unit, way: Point, distance: float) -> Refusal | None:
    run, stop = _run(field, unit.id, way)
    if not 0 < distance <= run + 0.01:
        return stop
    end = shape_of(shifted(unit.stands, way, distance), unit.base)
    for other in field.around(end.centre, end.radius + KEEP_OFF, unit.id):
        if (other.side != unit.side or other.foes) and end.is_within(other.shape, KEEP_OFF - 0.01):
            text = say("An evade must end {far} from all enemies and combats.", far=Length(KEEP_OFF))
            return Refusal(text, "WMA-114")
    return movement.why_not_there(field, unit, end)


@by_position
def distances(field: Field, unit: str, way: Point) -> tuple[float, ...]:
    """The shortest and the longest evade in whole centimetres, if there is any."""

    def first(tried: Iterable[int]) -> int:
        return next((far for far in tried if not check(field, field[unit], way, far)), 0)

    longest = first(range(math.floor(_run(field, unit, way)[0] + 0.01), 0, -1))
    if not longest:
        return ()
    least = int(KEEP_OFF) if field[unit].foes else 1
    return tuple(dict.fromkeys((float(first(range(least, longest)) or longest), float(longest))))


def evade(field: Field, unit: Unit, way: Point, distance: float, rule: str) -> None:
    field.tell(say("{unit} evades {far}.", unit=field.name(unit), far=Length(distance)), rule, unit)
    passed = [each for _run, each in pushing.in_the_way(field, unit, way, distance - 0.02)]
    is_forced = unit.side != field.active
    field.set(commanders.march(field, unit, shifted(unit.stands, way, distance), is_forced), has_evaded=True)
    # WMA-12: the first unit of skirmishers that it passes through is no trouble.
    for place, friend in enumerate(passed):
        if place or not field.troop(friend).skirmishes:
            losses.jostle(field, (unit.id, friend.id), say("skirmishers ran through friends"), "WMA-12")
