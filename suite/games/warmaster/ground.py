"""What terrain does (WMA-14, WMA-123). A stand is in the terrain that lies under its middle."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

import shapely

from suite.engine.plane import Point
from suite.engine.table import Patch

INTO_WOODS = 2.0  # cm that can be seen
_BANK = 3.0  # cm from the water to the middle of a stand that holds the bank
_ROAD, _RIVER, CAMP = "road", "river", "camp"
# What each kind of a layout's pieces counts as. Plough is open ground.
_COUNTS_AS = {
    **{kind: kind for kind in ("gentle-hill", "steep-hill", "woods")},
    **dict.fromkeys(("oasis", "scrub"), "woods"),
    **dict.fromkeys(("marsh", "boggy", "rough", "dunes"), "broken"),
    **dict.fromkeys(("bua", "hamlet", "edifice", "camp"), "village"),
    **dict.fromkeys(("rocky", "gully"), "cliffs"),
    _RIVER: "stream",
    "waterway": "deep-water",
    "enclosures": "low-walls",
    "fort": "high-walls",
}


class Agility(IntEnum):
    """Each may enter all that those before it may."""

    WHEELS = 0
    HOOVES = 1
    FOOT = 2
    SKIRMISHERS = 3
    NOBODY = 4


class Cover(IntEnum):
    OPEN = 0
    DEFENDED = 1
    FORTIFIED = 2
    HIGHER = 3  # defended against those who are not on it
    BANK = 4  # defended against those who are in it or across it


class Screen(IntEnum):
    NONE = 0
    HILL = 1  # hides what is behind it from those who are not on it
    WOODS = 2


@dataclass(frozen=True)
class Effect:
    kind: str
    entry: Agility
    dense: int
    cover: Cover
    screen: Screen


class Area:
    """An outline in plain arithmetic, which answers one point or line much sooner than shapely."""

    def __init__(self, effect: Effect, polygon: shapely.Polygon) -> None:
        self.effect, self.polygon = effect, polygon
        self.west, self.south, self.east, self.north = self.polygon.bounds
        rings = (self.polygon.exterior, *self.polygon.interiors)
        self._sides = [(a[0], a[1], b[0] - a[0], b[1] - a[1]) for ring in rings for a, b in pairwise(ring.coords)]
        skirt = self.polygon.convex_hull.simplify(1).buffer(1.2, join_style="mitre")
        self.skirt: list[Point] = [(each[0], each[1]) for each in skirt.exterior.coords[:-1]]  # a way round it

    def is_near(self, point: Point, distance: float) -> bool:
        x, y = point
        return self.west - distance <= x <= self.east + distance and self.south - distance <= y <= self.north + distance

    def holds(self, point: Point) -> bool:
        x, y = point
        if not (self.west <= x <= self.east and self.south <= y <= self.north):
            return False
        is_inside = False
        for at_x, at_y, dx, dy in self._sides:
            if (at_y > y) != (at_y + dy > y) and x < at_x + dx * (y - at_y) / dy:
                is_inside = not is_inside
        return is_inside

    def spans(self, start: Point, end: Point) -> list[Point]:
        """The stretches of the line that are in it, in cm from its start."""
        (x, y), (far_x, far_y) = start, end
        if (x < self.west > far_x) or (x > self.east < far_x) or (y < self.south > far_y) or (y > self.north < far_y):
            return []
        run, rise, shares = far_x - x, far_y - y, []
        for at_x, at_y, dx, dy in self._sides:
            if (cross := run * dy - rise * dx) and 0 <= ((at_x - x) * rise - (at_y - y) * run) / cross < 1:
                shares.append(((at_x - x) * dy - (at_y - y) * dx) / cross)
        shares.sort()  # of the endless line, so they come in pairs
        whole, pairs = math.hypot(run, rise), zip(shares[::2], shares[1::2], strict=False)
        return [
            (max(enters, 0) * whole, min(leaves, 1) * whole) for enters, leaves in pairs if leaves > 0 and enters < 1
        ]


def _polygons(shape: shapely.Geometry) -> Iterator[shapely.Polygon]:
    parts = shapely.get_parts(shapely.simplify(shape, 0.15))
    return (each for each in parts if isinstance(each, shapely.Polygon) and each.area > 0.01)


def _outline(patch: Patch) -> shapely.Geometry:
    return shapely.LineString(patch.points).buffer(patch.width / 2, 2) if patch.width else shapely.Polygon(patch.points)


class Terrain:
    def __init__(self, patches: Sequence[Patch], effects: Sequence[Effect], deep_river: float) -> None:
        by_kind = {each.kind: each for each in effects}
        roads = [
            shapely.buffer(_outline(p), 0.2) if p.kind == CAMP else _outline(p)
            for p in patches
            if p.kind in (_ROAD, CAMP)
        ]
        self.areas = [
            Area(by_kind["deep-water" if p.kind == _RIVER and p.width >= deep_river else _COUNTS_AS[p.kind]], part)
            for p in patches
            if p.kind in _COUNTS_AS
            for part in _polygons(_outline(p))
        ]
        # To a column, a road, a bridge or a camp (WMA-184) is open ground.
        self._off_road = [
            Area(each.effect, part)
            for each in self.areas
            for part in _polygons(each.polygon.difference(shapely.union_all(roads)) if roads else each.polygon)
        ]
        self._screens = [each for each in self.areas if each.effect.screen]
        self._barriers = {
            (agility, in_column): [a for a in (self._off_road if in_column else self.areas) if a.effect.entry > agility]
            for agility in Agility
            for in_column in (False, True)
        }

    def barriers(self, agility: Agility, in_column: bool = False) -> list[Area]:
        return self._barriers[agility, in_column]

    def is_dense(self, point: Point, in_column: bool = False) -> bool:
        return any(each.effect.dense and each.holds(point) for each in (self._off_road if in_column else self.areas))

    def is_fortified(self, point: Point) -> bool:
        return any(each.effect.cover is Cover.FORTIFIED and each.holds(point) for each in self.areas)

    def cover(self, point: Point, attacker: Point) -> Cover:
        """Open, defended or fortified, for foot that stand there."""
        best = Cover.OPEN
        for area in self.areas:
            if not (cover := area.effect.cover) or not area.is_near(point, _BANK):
                continue
            if cover is Cover.BANK:
                is_covered = any(0 < enters <= _BANK for enters, _leaves in area.spans(point, attacker))
            else:
                is_covered = area.holds(point) and not (cover is Cover.HIGHER and area.holds(attacker))
            if is_covered:
                best = max(best, cover if cover is Cover.FORTIFIED else Cover.DEFENDED)
        return best

    def hides(self, start: Point, end: Point) -> bool:
        """WMA-111"""
        for area in self._screens:
            if spans := area.spans(start, end):
                is_on_it = spans[0][0] == 0 or spans[-1][1] >= math.dist(start, end) - 1e-6
                if not is_on_it or (area.effect.screen is Screen.WOODS and sum(b - a for a, b in spans) > INTO_WOODS):
                    return True
        return False


def run_before(barriers: Sequence[Area], start: Point, end: Point) -> float:
    """How far along the line the first barrier is. One that it starts in may be left."""
    return min((enters for each in barriers for enters, _leaves in each.spans(start, end) if enters), default=math.inf)
