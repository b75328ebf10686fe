"""The ground as the rules of play see it. This is the only place where they use shapely."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.engine.plane import TOLERANCE, Box, Point, Pose, direction
from suite.engine.table import Ground, Patch
from suite.terrain.geometry import points_of, shortest_line
from suite.terrain.ground import holds, meets

BUA, CAMP = "bua", "camp"
HILLS = "gentle-hill", "steep-hill"
BAD_GOING = frozenset(("woods", "steep-hill", "marsh", "rough", "dunes", "oasis"))
BAD_FOR_CAMELS = BAD_GOING - {"dunes", "oasis"}
OPEN_BAD_GOING = frozenset(("marsh", "rough"))  # pursuers and fugitives do not shun it
BARRIERS = frozenset(("waterway", BUA, CAMP))
# DBA-116: the kinds that only version 3.0 has.
_COUNTS_AS = {
    **dict.fromkeys(("fort", "hamlet", "edifice"), BUA),
    **dict.fromkeys(("enclosures", "scrub", "rocky", "gully"), "rough"),
    "boggy": "marsh",
}
_NAMES = {
    "woods": say("woods"),
    "steep-hill": say("a steep hill"),
    "gentle-hill": say("a gentle hill"),
    "marsh": say("a marsh"),
    "rough": say("rough ground"),
    "dunes": say("dunes"),
    "oasis": say("an oasis"),
    "plough": say("plough"),
    "road": say("a road"),
    "river": say("the river"),
    "waterway": say("the waterway"),
    BUA: say("the BUA"),
    CAMP: say("a camp"),
}
_REMEMBERED = 4096


def _hull(points: Sequence[Point]) -> BaseGeometry:
    if len(points) == 1:
        return shapely.Point(points[0])
    line = shapely.linestrings(points)
    return line if len(points) == 2 else shapely.convex_hull(line)


def inner(pose: Pose, width: float, depth: float) -> list[Point]:
    """The corners of a base, a hair inside it, so that standing against a feature is not standing in it."""
    (dx, dy), half, back = direction(pose.facing), width / 2 - TOLERANCE, depth - 2 * TOLERANCE
    x, y, across, up = pose.x - dx * TOLERANCE, pose.y - dy * TOLERANCE, half * dy, half * dx
    rear_x, rear_y = x - dx * back, y - dy * back
    return [(x - across, y + up), (x + across, y - up), (rear_x + across, rear_y - up), (rear_x - across, rear_y + up)]


def _crest(outline: Sequence[Point], middle: Point) -> tuple[Point, ...]:
    """DBA-25: along the hill's principal axis, to a quarter of its width from each end."""
    east = north = mixed = 0.0
    for (x, y), (u, v) in pairwise((x - middle[0], y - middle[1]) for x, y in outline):
        area = x * v - u * y
        east += area * (x * x + x * u + u * u)
        north += area * (y * y + y * v + v * v)
        mixed += area * (x * v + 2 * x * y + 2 * u * v + u * y)
    turn = math.copysign(1, east + north)  # of the outline
    axis = Pose(*middle, 90 - math.degrees(math.atan2(turn * mixed, turn * (east - north))) / 2)
    across, along = zip(*map(axis.local, outline), strict=True)
    short = (max(across) - min(across)) / 4
    return axis.world(0, min(along) + short), axis.world(0, max(along) - short)


class Feature:
    def __init__(self, patch: Patch) -> None:
        self.id, self.kind, self.width = patch.id, _COUNTS_AS.get(patch.kind, patch.kind), patch.width
        self.shape: BaseGeometry = (
            shapely.LineString(patch.points).buffer(patch.width / 2) if patch.width else shapely.Polygon(patch.points)
        )
        if self.kind in (BUA, CAMP):  # DBA-28: so that a front can always be laid against it
            self.shape = self.shape.convex_hull
        shapely.prepare(self.shape)
        self.name = _NAMES[self.kind]
        self.bounds = self.shape.bounds
        self.outline = points_of(self.shape)
        self.middle = points_of(self.shape.centroid)[0]
        self.radius = max(math.dist(self.middle, point) for point in self.outline)
        self._edge = self.shape.boundary
        self.crest = _crest(self.outline, self.middle) if self.kind in HILLS else ()

    def holds(self, point: Point) -> bool:
        return holds(self.shape, point)

    def is_near(self, point: Point, distance: float) -> bool:
        """False only if it is surely farther away than that."""
        west, south, east, north = self.bounds
        return west - distance <= point[0] <= east + distance and south - distance <= point[1] <= north + distance

    def gap(self, points: Sequence[Point]) -> float:
        """To the convex hull of the points."""
        return float(shapely.distance(self.shape, _hull(points)))

    def gap_line(self, points: Sequence[Point]) -> tuple[Point, Point]:
        return shortest_line(_hull(points), self.shape)

    def edge_near(self, point: Point) -> Point:
        return shortest_line(shapely.Point(point), self._edge)[1]

    def length_inside(self, start: Point, end: Point) -> float:
        return float(shapely.length(shapely.intersection(self.shape, shapely.LineString((start, end)))))

    def touches(self, other: "Feature", slack: float) -> bool:
        return bool(shapely.distance(self.shape, other.shape) <= slack)


# Pitching or moving a camp makes a new Ground of the same features.
_feature = lru_cache(64)(Feature)


class Terrain:
    def __init__(self, ground: Ground) -> None:
        self.features = tuple(map(_feature, ground.patches))
        self._of: dict[tuple[str, ...], tuple[Feature, ...]] = {}
        self.roads, self.rivers, self.waters = self.of("road"), self.of("river"), self.of("waterway")
        self.hills = self.of(*HILLS)
        self.posts = {each.id: each for each in self.of(BUA, CAMP)}
        self._areas = tuple(each for each in self.features if each.kind in BAD_GOING | BARRIERS)
        self._under: dict[tuple[float, float, float, float], tuple[Feature, ...]] = {}

    def of(self, *kinds: str) -> tuple[Feature, ...]:
        if kinds not in self._of:
            self._of[kinds] = tuple(each for each in self.features if each.kind in kinds)
        return self._of[kinds]

    def reached(self, points: Sequence[Point], among: Iterable[Feature] | None = None) -> tuple[Feature, ...]:
        """What the convex hull of the points reaches, of those features or else of all bad going and barriers."""
        xs, ys = zip(*points, strict=True)
        west, south, east, north = min(xs), min(ys), max(xs), max(ys)
        close = [
            each
            for each in (self._areas if among is None else among)
            if (at := each.bounds)[0] <= east and at[2] >= west and at[1] <= north and at[3] >= south
        ]
        if not close:
            return ()
        hull = _hull(points)
        return tuple(each for each in close if meets(each.shape, hull))

    def _is_open(self, point: Point, radius: float) -> bool:
        """True only if there is surely no bad going or barrier so near."""
        x, y = point
        for each in self._areas:
            west, south, east, north = each.bounds
            if west - radius <= x <= east + radius and south - radius <= y <= north + radius:
                return False
        return True

    def under(self, box: Box) -> tuple[Feature, ...]:
        """The bad going and barriers that any part of a base is in."""
        if self._is_open(box.centre, box.radius):
            return ()
        key = box.pose.x, box.pose.y, box.pose.facing, box.depth
        if (found := self._under.get(key)) is None:
            if len(self._under) > _REMEMBERED:
                self._under.clear()
            found = self._under[key] = self.reached(inner(box.pose, box.width, box.depth))
        return found

    def crossed(self, box: Box, to: Pose) -> tuple[Feature, ...]:
        """The same for all the ground between a base and where it goes."""
        start, end = box.centre, to.world(0, -box.depth / 2)
        if self._is_open(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), math.dist(start, end) / 2 + box.radius):
            return ()
        return self.reached(inner(box.pose, box.width, box.depth) + inner(to, box.width, box.depth))


@remembered(16)
def terrain_of(ground: Ground) -> Terrain:
    return Terrain(ground)
