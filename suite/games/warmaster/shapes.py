"""Stands and units as shapes: their formations, their zones and how they touch (WMA-16, WMA-110)."""

import math
from collections.abc import Sequence
from enum import Enum, StrEnum
from functools import cached_property
from itertools import pairwise

from suite.engine.memos import remembered
from suite.engine.plane import TOLERANCE, Box, Point, Pose, turn_between

TOUCH = 2 * TOLERANCE
ALIGNED, PARALLEL = 0.15, 2.0  # cm and degrees by which stands may be out, and still be square with each other
REMEMBERED = 1 << 12  # answers that each question keeps, as a search asks the same ones again and again

Stands = tuple[Pose, ...]
Base = tuple[float, float]  # width and depth


class Array(StrEnum):
    LINE = "line"
    COLUMN = "column"
    IRREGULAR = "irregular"


class Edge(Enum):
    """By its bearing from the stand's facing."""

    FRONT = 0
    RIGHT = 90
    REAR = 180
    LEFT = 270


class Part(Enum):
    """Of a stand, where it is touched."""

    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"
    FRONT_CORNER = "front corner"
    REAR_CORNER = "rear corner"


class Rect(Box):
    """A box that keeps its corners, since most are measured against many others."""

    __slots__ = ("points",)

    def __init__(self, pose: Pose, width: float, depth: float) -> None:
        Box.__init__(self, pose, width, depth)
        self.points = self.corners

    def offset(self, point: Point) -> Point:
        """How far the point is to the right of its middle, and ahead of it."""
        (dx, dy), x, y = self._ahead, point[0] - self.centre[0], point[1] - self.centre[1]
        return x * dy - y * dx, x * dx + y * dy

    def distance_to(self, point: Point) -> float:
        (dx, dy), x, y = self._ahead, point[0] - self.centre[0], point[1] - self.centre[1]
        across, along = abs(x * dy - y * dx) - self.width / 2, abs(x * dx + y * dy) - self.depth / 2
        return math.hypot(across if across > 0 else 0, along if along > 0 else 0)

    def nearest(self, point: Point) -> Point:
        (dx, dy), (right, ahead) = self._ahead, self.offset(point)
        right = min(max(right, -self.width / 2), self.width / 2)
        ahead = min(max(ahead, -self.depth / 2), self.depth / 2)
        return self.centre[0] + right * dy + ahead * dx, self.centre[1] - right * dx + ahead * dy

    def distance(self, other: "Rect") -> float:
        """Between two that do not overlap."""
        return min(*map(self.distance_to, other.points), *map(other.distance_to, self.points))

    def touches(self, other: "Rect", within: float = TOUCH) -> bool:
        return self.is_near(other, within) and self.gap(other) <= within and self.distance(other) <= within

    def is_crossed(self, start: Point, end: Point, margin: float) -> bool:
        """Whether the line comes within the margin of it."""
        (x, y), (far_x, far_y) = self.offset(start), self.offset(end)
        across, along = self.width / 2 + margin, self.depth / 2 + margin
        if (x >= across and far_x >= across) or (x <= -across and far_x <= -across):
            return False
        if (y >= along and far_y >= along) or (y <= -along and far_y <= -along):
            return False
        return abs(x * far_y - y * far_x) < across * abs(far_y - y) + along * abs(far_x - x)

    def zone_of(self, point: Point) -> Edge:
        """WMA-16: lines run out from its corners at 45°."""
        right, ahead = self.offset(point)
        if abs(ahead) - self.depth / 2 >= abs(right) - self.width / 2:
            return Edge.FRONT if ahead > 0 else Edge.REAR
        return Edge.RIGHT if right > 0 else Edge.LEFT

    def against(self, edge: Edge) -> tuple[Pose, float]:
        """Where a stand would face the middle of that edge, and the edge's length."""
        half, depth = self.width / 2, self.depth
        right, ahead = {0: (0.0, 0.0), 90: (half, -depth / 2), 180: (0.0, -depth), 270: (-half, -depth / 2)}[edge.value]
        pose = Pose.at(self.pose.world(right, ahead), self.pose.facing + edge.value + 180)
        return pose, depth if edge.value % 180 else self.width


@remembered(REMEMBERED)
def rect_at(pose: Pose, base: Base) -> Rect:
    return Rect(pose, *base)


def stepped(pose: Pose, right: float, ahead: float) -> Pose:
    return Pose.at(pose.world(right, ahead), pose.facing)


def is_parallel(first: Pose, second: Pose) -> bool:
    return abs(turn_between(first.facing, second.facing)) <= PARALLEL


def arrayed(front: Pose, count: int, base: Base, array: Array) -> Stands:
    """Stands in line or column, behind the middle of their front."""
    if array is Array.COLUMN:
        return tuple(stepped(front, 0, -place * base[1]) for place in range(count))
    return tuple(stepped(front, (place - (count - 1) / 2) * base[0], 0) for place in range(count))


def shifted(stands: Stands, way: Point, distance: float) -> Stands:
    return tuple(each.shifted(way, distance) for each in stands)


def carried(stands: Stands, old: Pose, new: Pose) -> Stands:
    """As they stood to one pose, so they stand to the other."""
    turn = new.facing - old.facing
    return tuple(Pose.at(new.world(*old.local(each.point)), each.facing + turn) for each in stands)


class Shape:
    """The ground that a unit covers. `blocks` are one rectangle for a straight formation, or else its stands."""

    def __init__(self, poses: Stands, base: Base) -> None:
        self.poses, self.base = poses, base
        first, (width, depth), count = poses[0], base, len(poses)
        rights, aheads = zip(*(first.local(each.point) for each in poses), strict=True)
        left, right, front, back = min(rights), max(rights), max(aheads), min(aheads)
        is_square = all(abs(turn_between(first.facing, each.facing)) < 0.05 for each in poses[1:])
        is_line = is_square and front - back < 0.02 and abs(right - left - (count - 1) * width) < 0.02
        is_column = is_square and right - left < 0.02 and abs(front - back - (count - 1) * depth) < 0.02
        self.frame = Rect(
            Pose(*first.world((left + right) / 2, front), first.facing), right - left + width, front - back + depth
        )
        self.is_straight = is_line or is_column
        self.centre, self.radius = self.frame.centre, self.frame.radius + (0 if is_square else max(base))
        self.blocks = (self.frame,) if self.is_straight else self.stands
        self.array = Array.LINE if is_line else Array.COLUMN if is_column or self._is_bent() else Array.IRREGULAR

    @cached_property
    def stands(self) -> tuple[Rect, ...]:
        return tuple(rect_at(each, self.base) for each in self.poses)

    def _is_bent(self) -> bool:
        """A column on a bend: each stand has a front corner on a rear corner of the one ahead."""
        return any(
            all(
                abs(turn_between(ahead.pose.facing, behind.pose.facing)) < 90
                and min(math.dist(ahead.points[3], behind.points[0]), math.dist(ahead.points[2], behind.points[1]))
                < ALIGNED
                for ahead, behind in pairwise(order)
            )
            for order in (self.stands, self.stands[::-1])
        )

    @property
    def is_whole(self) -> bool:
        return self.is_straight or len(joined(self.stands)) == len(self.poses)

    def is_near(self, other: "Shape", distance: float) -> bool:
        """False only if they are surely farther apart than that."""
        return math.dist(self.centre, other.centre) <= self.radius + other.radius + distance

    def is_within(self, other: "Shape", distance: float) -> bool:
        return self.is_near(other, distance) and apart(self, other) <= distance + 1e-6

    def overlaps(self, other: "Shape") -> bool:
        return self.is_near(other, 0) and any(own.overlaps(each) for own in self.blocks for each in other.blocks)

    def distance_to(self, point: Point) -> float:
        if self.is_straight:
            return self.frame.distance_to(point)
        return min(each.distance_to(point) for each in self.blocks)


@remembered(REMEMBERED)
def shape_of(poses: Stands, base: Base) -> Shape:
    """Equal shapes are one object, so that what is worked out for one serves for all."""
    return Shape(poses, base)


def joined(stands: Sequence[Rect]) -> list[Rect]:
    """The first, and all that touch it through each other."""
    found = list(stands[:1])
    for each in found:
        found += [other for other in stands if other not in found and each.touches(other, ALIGNED)]
    return found


@remembered(4 * REMEMBERED)
def apart(first: Shape, second: Shape) -> float:
    return min(own.distance(each) for own in first.blocks for each in second.blocks)


@remembered(REMEMBERED)
def shortest_line(first: Shape, second: Shape) -> tuple[Point, Point]:
    """Between parallel edges, it is the one nearest to their middles."""
    lines = []
    for own in first.blocks:
        for each in second.blocks:
            lines += [(start, each.nearest(start)) for start in (own.nearest(each.nearest(own.centre)), *own.points)]
            lines += [(own.nearest(end), end) for end in each.points]
    return min(lines, key=lambda line: round(math.dist(*line), 2))


def _part(stand: Rect, points: Sequence[Point]) -> Part:
    places = [stand.offset(each) for each in points]
    is_front = all(ahead > stand.depth / 2 - ALIGNED for _right, ahead in places)
    is_rear = all(ahead < ALIGNED - stand.depth / 2 for _right, ahead in places)
    if not (is_front or is_rear):
        return Part.FLANK
    if any(all(side * right > stand.width / 2 - ALIGNED for right, _ahead in places) for side in (-1, 1)):
        return Part.FRONT_CORNER if is_front else Part.REAR_CORNER
    return Part.FRONT if is_front else Part.REAR


@remembered(REMEMBERED)
def meeting(first: Rect, second: Rect) -> tuple[Part, Part] | None:
    """Where each is touched by the other."""
    reach = TOUCH + 2e-6  # more than `Shape.is_within` allows for rounding, so that every recorded contact is found
    points = [each for each in first.points if second.distance_to(each) <= reach]
    points += [each for each in second.points if first.distance_to(each) <= reach]
    return (_part(first, points), _part(second, points)) if points else None


def line_of(middle: Pose, length: float) -> Rect:
    """An edge, as a rectangle of no depth."""
    return Rect(middle, length, 0)
