"""What a unit can see (WMA-01, WMA-111)."""

import math
from collections.abc import Iterator, Sequence

from suite.engine.plane import Point
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import TOUCH, Rect, Shape, apart, shortest_line
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import SIGHT, enemy_of

_GRAZE = 0.01  # a line between two stands that touch does not get through


def between(field: Field, first: Shape, second: Shape, margin: float = 0) -> list[Unit]:
    """All the others that may lie on a line from one shape to the other."""
    (x, y), (far_x, far_y) = first.centre, second.centre
    run, rise, width = far_x - x, far_y - y, max(first.radius, second.radius) + margin
    whole, found = math.hypot(run, rise) or 1e-9, []
    for each in field.units.values():
        if each.stands and (shape := each.shape) is not first and shape is not second:
            east, north, reach = shape.centre[0] - x, shape.centre[1] - y, width + shape.radius
            if abs(east * rise - north * run) <= reach * whole and (
                -reach <= (east * run + north * rise) / whole <= whole + reach
            ):
                found.append(each)
    return found


@by_position
def screens(field: Field, unit: str, other: str) -> list[Rect]:
    return [block for each in between(field, field[unit].shape, field[other].shape) for block in each.shape.blocks]


def is_clear(field: Field, blocks: Sequence[Rect], start: Point, end: Point) -> bool:
    if (far := math.dist(start, end)) > 4 * TOUCH:  # a neighbour that touches either end is not in the way
        east, north = ((end[axis] - start[axis]) * 2 * TOUCH / far for axis in (0, 1))
        near, beyond = (start[0] + east, start[1] + north), (end[0] - east, end[1] - north)
        for each in blocks:
            if each.is_crossed(near, beyond, _GRAZE):
                return False
    return far <= SIGHT + 1e-6 and not field.terrain.hides(start, end)


def _eyes(shape: Shape, all_round: bool) -> Iterator[tuple[Rect, Point]]:
    for block in shape.blocks:
        yield block, block.pose.point
        for corner in block.points if all_round else block.points[:2]:
            yield block, corner


def sees_block(field: Field, unit: Unit, other: Unit, target: Rect) -> bool:
    """WMA-111: from a front edge. WMA-30: skirmishers see all round."""
    all_round, blocks = field.troop(unit).skirmishes, screens(field, unit.id, other.id)
    for block, eye in _eyes(unit.shape, all_round):
        for point in (target.nearest(eye), *target.points):
            if (all_round or block.offset(point)[1] > block.depth / 2 + TOUCH) and is_clear(field, blocks, eye, point):
                return True
    return False


@by_position
def sees(field: Field, unit: str, other: str) -> bool:
    own, theirs = field[unit], field[other]
    if not own.shape.is_within(theirs.shape, SIGHT):
        return False
    if field.troop(own).skirmishes and is_in_the_open(field, unit, other):
        return True
    return any(sees_block(field, own, theirs, each) for each in theirs.shape.blocks)


@by_position
def is_in_the_open(field: Field, unit: str, other: str) -> bool:
    """Neither terrain nor troops hide one from the other, whichever way they face."""
    own, theirs, blocks = field[unit].shape, field[other].shape, screens(field, unit, other)
    return is_clear(field, blocks, *shortest_line(own, theirs)) or any(
        is_clear(field, blocks, each.nearest(theirs.centre), theirs.frame.nearest(each.centre)) for each in own.stands
    )


@by_position
def enemies_within(field: Field, unit: str, distance: float) -> list[str]:
    """The nearest first."""
    own = field[unit]
    near = field.within(own, distance, enemy_of(own.side))
    return [each.id for each in sorted(near, key=lambda each: apart(own.shape, each.shape))]


def nearest_seen(field: Field, unit: Unit, distance: float) -> list[Unit]:
    """The nearest enemy in sight, with any others that are just as near."""
    found: list[Unit] = []
    for enemy in map(field.__getitem__, enemies_within(field, unit.id, distance)):
        if found and apart(unit.shape, enemy.shape) > apart(unit.shape, found[0].shape) + TOUCH:
            break
        if sees(field, unit.id, enemy.id):
            found.append(enemy)
    return found
