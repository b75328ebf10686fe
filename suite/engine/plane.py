"""Rectangles on a table: centimetres, x east and y north, facing in degrees clockwise from north."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

Point = tuple[float, float]

# Bases placed exactly flush come out a hair apart or a hair inside each other, so one tolerance serves every test.
TOLERANCE = 0.03
_SLACK = 0.005  # how far into another a moving box goes before it counts as stopped


def direction(degrees: float) -> Point:
    angle = math.radians(degrees)
    return math.sin(angle), math.cos(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))


def turn_between(first: float, second: float) -> float:
    """From one facing to another, by the shorter way: -180 to 180."""
    return (second - first + 180) % 360 - 180


@dataclass(frozen=True)
class Pose:
    """The middle of a piece's front edge, and the way that it faces."""

    x: float
    y: float
    facing: float = 0.0

    @classmethod
    def at(cls, point: Point, facing: float) -> "Pose":
        """Quantised, so that a stored pose is the pose that was played."""
        return cls(round(point[0], 3) + 0.0, round(point[1], 3) + 0.0, round(facing % 360, 3) % 360.0)

    @property
    def point(self) -> Point:
        return self.x, self.y

    def world(self, right: float, ahead: float) -> Point:
        dx, dy = direction(self.facing)
        return self.x + right * dy + ahead * dx, self.y - right * dx + ahead * dy

    def local(self, point: Point) -> Point:
        """How far the point is to the right, and ahead."""
        dx, dy = direction(self.facing)
        x, y = point[0] - self.x, point[1] - self.y
        return x * dy - y * dx, x * dx + y * dy

    def shifted(self, way: Point, distance: float) -> "Pose":
        return Pose.at((self.x + way[0] * distance, self.y + way[1] * distance), self.facing)

    def swung(self, pivot: Point, degrees: float) -> "Pose":
        """Turned clockwise about a point."""
        right, ahead = Pose(*pivot, self.facing).local(self.point)
        return Pose.at(Pose(*pivot, self.facing + degrees).world(right, ahead), self.facing + degrees)


class Box:
    """The ground that a piece covers. Plain arithmetic: a drag tests it against every other box in each frame."""

    __slots__ = ("_ahead", "centre", "depth", "pose", "radius", "width")

    def __init__(self, pose: Pose, width: float, depth: float) -> None:
        self.pose, self.width, self.depth = pose, width, depth
        self._ahead = dx, dy = direction(pose.facing)
        self.centre = pose.x - dx * depth / 2, pose.y - dy * depth / 2
        self.radius = math.hypot(width, depth) / 2

    def at(self, pose: Pose) -> "Box":
        return Box(pose, self.width, self.depth)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Front left, front right, rear right, rear left."""
        (dx, dy), x, y, half = self._ahead, self.pose.x, self.pose.y, self.width / 2
        left, right = (x - half * dy, y + half * dx), (x + half * dy, y - half * dx)
        back_x, back_y = dx * self.depth, dy * self.depth
        return left, right, (right[0] - back_x, right[1] - back_y), (left[0] - back_x, left[1] - back_y)

    def is_near(self, other: "Box", distance: float) -> bool:
        """False only if they are surely farther apart than that."""
        return math.dist(self.centre, other.centre) <= self.radius + other.radius + distance

    def _axes(self, other: "Box") -> list[tuple[float, float, float, float]]:
        """For each way that their edges run: the axis, the centres' offset on it, and the offset that is a touch."""
        (ax, ay), (bx, by) = self._ahead, other._ahead
        along, across = abs(ax * bx + ay * by), abs(ax * by - ay * bx)
        x, y = other.centre[0] - self.centre[0], other.centre[1] - self.centre[1]
        return [
            (ax, ay, x * ax + y * ay, (self.depth + other.depth * along + other.width * across) / 2),
            (ay, -ax, x * ay - y * ax, (self.width + other.width * along + other.depth * across) / 2),
            (bx, by, x * bx + y * by, (other.depth + self.depth * along + self.width * across) / 2),
            (by, -bx, x * by - y * bx, (other.width + self.width * along + self.depth * across) / 2),
        ]

    def gap(self, other: "Box") -> float:
        """Negative by how deep they overlap. Between corners it is somewhat less than the true distance."""
        return max(abs(offset) - touching for _x, _y, offset, touching in self._axes(other))

    def overlaps(self, other: "Box") -> bool:
        return self.is_near(other, 0) and self.gap(other) < -TOLERANCE

    def sweep(self, way: Point, other: "Box") -> tuple[float, float] | None:
        """Moving that way, after what distance it would meet the other, and after what be clear of it again."""
        axes = self._axes(other)
        # One that is flush already may slide along or draw off, but not go deeper.
        slack = max(_SLACK, 1e-4 - max(abs(offset) - touching for _x, _y, offset, touching in axes))
        meets, clears = 0.0, math.inf
        for x, y, offset, touching in axes:
            speed, reach = way[0] * x + way[1] * y, touching - slack
            if abs(speed) > 1e-9:
                first, second = (offset - reach) / speed, (offset + reach) / speed
                meets, clears = max(meets, min(first, second)), min(clears, max(first, second))
            elif abs(offset) >= reach:
                return None
        return (meets, clears) if meets < clears else None

    def is_within(self, west: float, south: float, east: float, north: float) -> bool:
        return all(
            west - TOLERANCE <= x <= east + TOLERANCE and south - TOLERANCE <= y <= north + TOLERANCE
            for x, y in self.corners
        )

    def room(self, way: Point, width: float, depth: float) -> float:
        """How far it can go that way before it would leave a table of this size."""
        room = math.inf
        for corner in self.corners:
            for at, speed, size in zip(corner, way, (width, depth), strict=True):
                if abs(speed) > 1e-6:
                    room = min(room, ((size if speed > 0 else 0) - at) / speed)
        return max(room, 0.0)

    def holds(self, point: Point) -> bool:
        right, ahead = self.pose.local(point)
        return abs(right) <= self.width / 2 and -self.depth <= ahead <= 0


def clipped(outline: Sequence[Point], origin: Point, normal: Point) -> list[Point]:
    """The part of a convex outline that lies on the side of a line to which its normal points."""
    heights = [(x - origin[0]) * normal[0] + (y - origin[1]) * normal[1] for x, y in outline]
    kept = []
    for place, (end, height) in enumerate(zip(outline, heights, strict=True)):
        start, before = outline[place - 1], heights[place - 1]
        if (before < 0) != (height < 0):
            part = before / (before - height)
            kept.append((start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part))
        if height >= 0:
            kept.append(end)
    return kept


def nearest_on(outline: Sequence[Point], point: Point) -> Point:
    best, least = outline[0], math.inf
    for place, (x, y) in enumerate(outline):
        dx, dy = outline[place - 1][0] - x, outline[place - 1][1] - y
        part = min(max(((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy or 1), 0), 1)
        if (distance := math.dist(found := (x + dx * part, y + dy * part), point)) < least:
            best, least = found, distance
    return best


def line_between(start: Point, end: Point) -> Box:
    """A box of no width, to test a line of sight with."""
    return Box(Pose(*end, bearing(start, end)), 0, math.dist(start, end))
