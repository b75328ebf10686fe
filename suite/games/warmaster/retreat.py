"""The losers' retreat (WMA-34, WMA-44, WMA-45, WMA-145)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from suite.engine.phrases import say, say_n
from suite.engine.plane import Point, direction, turn_between
from suite.games.warmaster import charges, commanders, losses, pushing, support
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import TOUCH, Part, Rect, Stands, joined, rect_at, shape_of, shifted
from suite.games.warmaster.state import Task, Unit
from suite.games.warmaster.tables import Arm

_CORNERS = (Part.FRONT_CORNER, Part.REAR_CORNER)


def _bearing(field: Field, unit: Unit) -> float:
    """Away from the most enemy stands, and among equals the nearest way to straight back."""
    pushes: dict[Rect, tuple[bool, float]] = {}
    for stand, met in zip(unit.shape.stands, support.touches(field, unit.id), strict=True):
        for touch in met:
            if is_corner := touch.own in _CORNERS or touch.theirs in _CORNERS:  # WMA-44
                bearing = touch.stand.pose.facing
            else:
                bearing = stand.pose.facing + stand.zone_of(touch.stand.centre).value + 180
                bearing = touch.stand.pose.facing if touch.theirs is Part.FRONT else bearing
            if touch.stand not in pushes or (pushes[touch.stand][0] and not is_corner):
                pushes[touch.stand] = is_corner, round(bearing % 360, 3)
    counts = Counter(bearing for _is_corner, bearing in pushes.values())
    return max(counts, key=lambda each: (counts[each], abs(turn_between(unit.stands[0].facing, each))))


def ways(field: Field, units: Sequence[Unit]) -> dict[str, Point]:
    """Worked out before any stand is removed. WMA-45: a unit that supports goes as the one that it supports."""
    bearings = {each.id: _bearing(field, each) for each in units if each.foes}
    for each in support.supports(field):
        if each.to in bearings and not field[each.unit].foes:
            bearings.setdefault(each.unit, bearings[each.to])
    for unit in units:
        hosts = [bearings[each.id] for each in support.riders_beside(field, unit) if each.id in bearings]
        bearings.setdefault(unit.id, hosts[0] if hosts else unit.stands[0].facing + 180)
    return {each: pushing.rounded(direction(bearing)) for each, bearing in bearings.items()}


def _movers(field: Field, task: Task) -> Iterator[tuple[Unit, Point]]:
    return ((field[each], way) for each, way in zip(task.units, task.ways, strict=True) if field[each].stands)


def friends_to_move(field: Field, task: Task) -> dict[str, float]:
    """Those that are in the path of any of the losers, and can get out of it."""
    shifts: dict[str, float] = {}
    for unit, way in _movers(field, task):
        shifts |= pushing.giving_way(field, unit, way, task.figure, task.units)
    return shifts


def retreat(field: Field, task: Task, friends_yield: bool, into_support: bool = False) -> None:
    for unit, _way in _movers(field, task):
        if field.troop(unit).arm is Arm.ARTILLERY:
            losses.destroy(field, unit, say("{unit} cannot retreat, and is lost.", unit=field.name(unit)), "WMA-145")
    touched = {unit.id: pushing.trampled(field, unit, way, task.figure) for unit, way in _movers(field, task)}
    jostled: dict[str, str] = {}  # each that gave or forced way, and who it gave way to
    for stepped, loser in task.aside:
        jostled |= {loser: "", stepped: ""}
        touched[loser] = list(dict.fromkeys([*touched.get(loser, ()), stepped]))
    # The rearmost go first, so that each finds the ground as it will be.
    for unit, way in sorted(_movers(field, task), key=lambda each: -_along(each[0].shape.centre, each[1])):
        if friends_yield and (shifts := pushing.giving_way(field, unit, way, task.figure, task.units)):
            ends = {
                each: field[each].changed(stands=shifted(field[each].stands, way, far)) for each, far in shifts.items()
            }
            if not any(end.shape.overlaps(each.shape) for end in ends.values() for each in field.present(task.units)):
                pushing.make_way(field, shifts, way)
                jostled |= {unit.id: ""} | dict.fromkeys(shifts, unit.id)
        _go(field, field[unit.id], way, task)
    for friend in field.present(each for each, leader in jostled.items() if leader and into_support):
        leader = field[jostled[friend.id]]
        is_fit = leader.stands and support.may_support(field, friend, leader, True)
        if is_fit and (stands := charges.in_support(field, friend, leader)):
            commanders.march(field, friend, stands, is_forced=True)
            field.tell(say("{unit} forms up in support.", unit=field.name(friend)), "WMA-34", field[friend.id])
    pushing.jostle(field, jostled)
    for each, others in touched.items():
        losses.trample(field, field[each], others)


def _along(point: Point, way: Point) -> float:
    return point[0] * way[0] + point[1] * way[1]


def _survives(field: Field, unit: Unit, stand: Rect, way: Point, task: Task, near: Sequence[Unit]) -> bool:
    far, end = task.figure, rect_at(stand.pose.shifted(way, task.figure), unit.base)
    if pushing.stand_run(field, unit, stand, way, far) <= far:
        return False
    for other in near:
        if other.id in task.units:
            is_stopped = any(map(end.overlaps, other.shape.blocks))
        else:
            is_stopped = pushing.run_to([stand], way, other.shape) < far - TOUCH / 6
            is_stranger = other.side != unit.side and other.id not in task.enemies
            is_stopped = is_stopped or (is_stranger and any(map(end.touches, other.shape.blocks)))
        if is_stopped:
            return False
    return True


def _go(field: Field, unit: Unit, way: Point, task: Task) -> None:
    near, name = field.around(unit.shape.centre, unit.shape.radius + task.figure + TOUCH, unit.id), field.name(unit)
    kept = [each for each in unit.shape.stands if _survives(field, unit, each, way, task, near)]
    kept = max((joined(kept[place:] + kept[:place]) for place in range(len(kept))), key=len, default=[])
    if not kept:
        losses.destroy(field, unit, say("{unit} has nowhere to retreat, and is destroyed.", unit=name), "WMA-145")
        return
    stands: Stands = tuple(each for each in unit.stands if any(each == stand.pose for stand in kept))
    if lost := len(unit.stands) - len(stands):
        text = say_n(
            "{unit} loses {count} stand whose retreat is blocked.",
            "{unit} loses {count} stands whose retreat is blocked.",
            lost,
            unit=name,
        )
        field.tell(text, "WMA-145", unit)
        unit = field.put(unit, stands)
    unit = field.set(unit, has_retreated=True, has_left_cover=True, aims=())
    end = shifted(stands, way, task.figure)
    if not field.is_on_the_table(shape_of(end, unit.base)):
        pushing.leave_the_table(field, unit, way)
    else:
        commanders.march(field, unit, end, is_forced=True)
