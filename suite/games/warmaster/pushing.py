"""Units that go straight back as they stand: what they meet, and how friends make way (WMA-34, WMA-135)."""

import math
from collections.abc import Collection, Iterable, Mapping

from suite.engine.phrases import Length, say
from suite.engine.plane import Point, direction
from suite.games.warmaster import commanders, losses
from suite.games.warmaster.field import Field
from suite.games.warmaster.ground import run_before
from suite.games.warmaster.movement import CLEAR
from suite.games.warmaster.shapes import TOUCH, Rect, Shape, shifted, shortest_line
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import SIDES, Arm


def away_from(unit: Unit, enemy: Unit) -> Point:
    """Along the shortest line between them, or the way that the enemy faces if they touch."""
    start, end = shortest_line(enemy.shape, unit.shape)
    if (far := math.dist(start, end)) <= TOUCH:
        return rounded(direction(enemy.stands[0].facing))
    return rounded(((end[0] - start[0]) / far, (end[1] - start[1]) / far))


def rounded(way: Point) -> Point:
    return round(way[0], 6) + 0.0, round(way[1], 6) + 0.0


def run_to(blocks: Iterable[Rect], way: Point, other: Shape) -> float:
    spans = (span for own in blocks for each in other.blocks if (span := own.sweep(way, each)))
    return min((meets for meets, _clears in spans), default=math.inf)


def in_the_way(field: Field, unit: Unit, way: Point, distance: float) -> list[tuple[float, Unit]]:
    """Each unit that it would run into, and after how far; the nearest first."""
    shape, half = unit.shape, distance / 2
    near = field.around(
        (shape.centre[0] + way[0] * half, shape.centre[1] + way[1] * half), shape.radius + half, unit.id
    )
    met = [(run, each) for each in near if (run := run_to(shape.blocks, way, each.shape)) < distance]
    return sorted(met, key=lambda each: each[0])


def stand_run(field: Field, unit: Unit, stand: Rect, way: Point, distance: float) -> float:
    """How far before impassable terrain."""
    x, y = stand.centre
    return run_before(field.barriers(unit), (x, y), (x + way[0] * distance, y + way[1] * distance))


def terrain_run(field: Field, unit: Unit, way: Point, distance: float) -> float:
    if not any(each.is_near(unit.shape.centre, unit.shape.radius + distance) for each in field.barriers(unit)):
        return math.inf
    return min(stand_run(field, unit, each, way, distance) for each in unit.shape.stands)


def table_run(field: Field, unit: Unit, way: Point) -> float:
    return min(each.room(way, field.tables.ground.width, field.tables.ground.depth) for each in unit.shape.blocks)


def clear_run(field: Field, unit: Unit, way: Point, distance: float) -> float:
    """As far as it can go, up to the distance, before anything stops it."""
    runs = [run - CLEAR * (each.side != unit.side) for run, each in in_the_way(field, unit, way, distance + CLEAR)]
    return max(min(distance, table_run(field, unit, way), terrain_run(field, unit, way, distance) - CLEAR, *runs), 0)


def trampled(field: Field, unit: Unit, way: Point, distance: float) -> list[str]:
    """WMA-179: for elephants, all that they touch as they start, and all that they would run into."""
    if field.troop(unit).arm is not Arm.ELEPHANT:
        return []
    touching = [each for side in SIDES for each in field.within(unit, TOUCH, side)]
    met = [each for _run, each in in_the_way(field, unit, way, distance)]
    return list(dict.fromkeys(each.id for each in touching + met))


def giving_way(field: Field, unit: Unit, way: Point, distance: float, moving: Collection[str] = ()) -> dict[str, float]:
    """WMA-135: how far each friend must back off to let it by. None do if any of them cannot."""
    shifts: dict[str, float] = {}
    queue = [(unit, distance)]
    for mover, far in queue:
        for run, other in in_the_way(field, mover, way, far):
            if other.id in moving or other.id == unit.id:
                continue
            if other.side != unit.side or other.foes:
                if mover is not unit:
                    return {}
            elif (need := far - run) > shifts.get(other.id, 0) + TOUCH / 6:
                is_stopped = min(table_run(field, other, way), terrain_run(field, other, way, need)) < need
                end = other.changed(stands=shifted(other.stands, way, need))
                # One that an irregular unit is wrapped round could be pushed into its other stands.
                if is_stopped or end.shape.overlaps(unit.shape) or len(queue) > 40 or _brushes_the_enemy(field, end):
                    return {}
                shifts[other.id] = need
                queue.append((other, need))
    return shifts


def _brushes_the_enemy(field: Field, unit: Unit) -> bool:
    near = field.around(unit.shape.centre, unit.shape.radius + CLEAR)
    return any(each.side != unit.side and unit.shape.is_within(each.shape, CLEAR) for each in near)


def make_way(field: Field, shifts: Mapping[str, float], way: Point) -> None:
    for friend in field.present(shifts):
        field.placings.pop(friend.id, None)
        commanders.march(field, friend, shifted(friend.stands, way, shifts[friend.id]), is_forced=True)
        text = say("{unit} makes way by {far}.", unit=field.name(friend), far=Length(shifts[friend.id]))
        field.tell(text, "WMA-135", field[friend.id])


def jostle(field: Field, units: Iterable[str]) -> None:
    losses.jostle(field, units, say("friends pushed through each other"), "WMA-135")


def leave_the_table(field: Field, unit: Unit, way: Point) -> None:
    """WMA-122. Any commander stays at the edge."""
    unit = field[unit.id]
    at_the_edge = shifted(unit.stands, way, table_run(field, unit, way))
    unit = field.set(unit, stands=at_the_edge)
    commanders.leave(field, unit)
    field.placings.pop(unit.id, None)
    unit = field.put(field.set(unit, away=at_the_edge, hits=0), ())
    field.tell(say("{unit} leaves the table.", unit=field.name(unit)), "WMA-122", unit)
