"""The board's edges and quarters, and the figures that pieces are measured by."""

import math
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from suite.engine.text import N_, _
from suite.terrain.layout import Point, Points

# Limits include their ends to within 0.5 mm. The last digit keeps rounding from deciding a case at exactly 0.5 mm.
TOLERANCE = 0.05 + 1e-9

Bounds = tuple[float, float, float, float]  # west, south, east, north


def exceeds(measured: float, limit: float) -> bool:
    return measured > limit + TOLERANCE


def falls_short(measured: float, limit: float) -> bool:
    return measured < limit - TOLERANCE


class Edge(Enum):
    SOUTH = N_("south")
    EAST = N_("east")
    NORTH = N_("north")
    WEST = N_("west")

    @property
    def label(self) -> str:
        return _(self.value)

    @property
    def opposite(self) -> "Edge":
        return _OPPOSITES[self]

    @property
    def runs_east(self) -> bool:
        return self in (Edge.SOUTH, Edge.NORTH)


_OPPOSITES = {Edge.SOUTH: Edge.NORTH, Edge.NORTH: Edge.SOUTH, Edge.EAST: Edge.WEST, Edge.WEST: Edge.EAST}


@dataclass(frozen=True)
class Quarter:
    name: str
    way: tuple[int, int]  # from the middle of the board, east and north
    bounds: Bounds

    @property
    def label(self) -> str:
        return _(self.name)

    def inside(self, inset: float = 0) -> shapely.Polygon:
        west, south, east, north = self.bounds
        return shapely.box(west + inset, south + inset, east - inset, north - inset)

    @cached_property
    def heart(self) -> shapely.Polygon:
        """Touching a quarter's border is not holding."""
        return self.inside(TOLERANCE)

    def adjoins(self, other: "Quarter") -> bool:
        return (self.way[0] == other.way[0]) != (self.way[1] == other.way[1])


@dataclass(frozen=True)
class Board:
    width: float
    depth: float

    @property
    def centre(self) -> Point:
        return self.width / 2, self.depth / 2

    @property
    def shape(self) -> shapely.Polygon:
        return shapely.box(0, 0, self.width, self.depth)

    def length(self, edge: Edge) -> float:
        return self.width if edge.runs_east else self.depth

    def across(self, edge: Edge) -> float:
        """The distance to the opposite edge."""
        return self.depth if edge.runs_east else self.width

    def inset(self, edge: Edge, point: Point) -> float:
        """How far inside that edge a point is: negative beyond it."""
        figure = point[1] if edge.runs_east else point[0]
        return figure if edge in (Edge.SOUTH, Edge.WEST) else self.across(edge) - figure

    def along(self, edge: Edge, point: Point) -> float:
        return point[0] if edge.runs_east else point[1]

    def at(self, edge: Edge, along: float, inset: float) -> Point:
        figure = inset if edge in (Edge.SOUTH, Edge.WEST) else self.across(edge) - inset
        return (along, figure) if edge.runs_east else (figure, along)

    def foot(self, edge: Edge, point: Point, inset: float = 0) -> Point:
        """The point level with this one, on that edge or so far inside it."""
        return self.at(edge, self.along(edge, point), inset)

    def nearest_edge(self, point: Point) -> Edge:
        return min(Edge, key=lambda edge: self.inset(edge, point))

    def nearest(self, edge: Edge, points: Points) -> Point:
        return min(points, key=lambda point: self.inset(edge, point))

    def farthest(self, edge: Edge, points: Points) -> Point:
        return max(points, key=lambda point: self.inset(edge, point))

    def edge_behind(self, points: Points) -> Edge:
        """The edge that a waterway lies along: the one from which it reaches least far."""
        return min(Edge, key=lambda edge: self.inset(edge, self.farthest(edge, points)))

    def band(self, edge: Edge, near: float, far: float, short_by: float = 0) -> Points:
        """The ground between two distances from an edge, stopping so far short of each end."""
        start, end = short_by, self.length(edge) - short_by
        corners = (start, near), (end, near), (end, far), (start, far)
        return tuple(self.at(edge, along, inset) for along, inset in corners)

    def quarters(self) -> tuple[Quarter, ...]:
        return _quarters(self.width, self.depth)


@lru_cache(maxsize=16)
def _quarters(width: float, depth: float) -> tuple[Quarter, ...]:
    x, y = width / 2, depth / 2
    return (
        Quarter(N_("north-west"), (-1, 1), (0, y, x, depth)),
        Quarter(N_("north-east"), (1, 1), (x, y, width, depth)),
        Quarter(N_("south-west"), (-1, -1), (0, 0, x, y)),
        Quarter(N_("south-east"), (1, -1), (x, 0, width, y)),
    )


@dataclass(frozen=True)
class Rectangle:
    centre: Point
    length: float
    width: float
    angle: float  # of its length, in degrees anticlockwise from east

    def at(self, along: float, across: float) -> Point:
        """The point so many centimetres from the centre, in the rectangle's own directions."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return self.centre[0] + along * cos - across * sin, self.centre[1] + along * sin + across * cos

    def offsets(self, point: Point) -> Point:
        """The reverse of `at`."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        x, y = point[0] - self.centre[0], point[1] - self.centre[1]
        return x * cos + y * sin, y * cos - x * sin

    @property
    def corners(self) -> Points:
        signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return tuple(self.at(along * self.length / 2, across * self.width / 2) for along, across in signs)


def least_sum_rectangle(shape: BaseGeometry) -> Rectangle:
    """DBA-06: the enclosing rectangle with the least length plus width.

    Between two angles at which a side lies flush with the hull the sum is concave, so only those angles are tried.
    """
    hull = shapely.get_coordinates(shape.convex_hull) @ (1, 1j)
    steps = hull[1:] - hull[:-1]
    headings = steps / abs(steps)
    turned = headings.conj()[:, None] * hull
    low = turned.real.min(axis=1) + 1j * turned.imag.min(axis=1)
    sides = turned.real.max(axis=1) + 1j * turned.imag.max(axis=1) - low
    sums = sides.real + sides.imag
    # Of equal sums the squarest is kindest to the piece, and is the same however the table is turned.
    best = np.where(sums < sums.min() + 1e-7, abs(sides.real - sides.imag), np.inf).argmin()
    centre = complex((low[best] + sides[best] / 2) * headings[best])
    length, width, angle = float(sides[best].real), float(sides[best].imag), float(np.angle(headings[best], deg=True))
    if width > length:
        length, width, angle = width, length, angle + 90
    return Rectangle((centre.real, centre.imag), length, width, round(angle, 6) % 180)


_CIRCLE = np.array([(math.cos(turn), math.sin(turn)) for turn in np.linspace(0, math.tau, 32, endpoint=False)])


def nearest_oval(polygon: shapely.Polygon) -> shapely.Polygon:
    """The ellipse with the polygon's centre and area, drawn out the same way and as much."""
    centre = shapely.get_coordinates(polygon.centroid)
    ring = shapely.get_coordinates(polygon) - centre
    first, second = ring[:-1], ring[1:]
    weights = (first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0])[:, None]
    moments = sum(part.T @ (weights * part) for part in (first, second, first + second))
    spreads, axes = np.linalg.eigh(moments / weights.sum())
    radii = np.sqrt(np.maximum(spreads, 1e-12))
    unit_area = len(_CIRCLE) / 2 * math.sin(math.tau / len(_CIRCLE))
    radii *= math.sqrt(polygon.area / (unit_area * radii.prod()))
    return shapely.Polygon((_CIRCLE * radii) @ axes.T + centre)


def points_of(shape: BaseGeometry) -> Points:
    return tuple((x, y) for x, y in shapely.get_coordinates(shape).tolist())


def polygons_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon) and not part.is_empty]


def shortest_line(first: BaseGeometry, second: BaseGeometry) -> tuple[Point, Point]:
    start, end = points_of(shapely.shortest_line(first, second))
    return start, end


def towards(start: Point, end: Point, distance: float) -> Point:
    """The point so far from `start` on the way to `end`."""
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def banks(path: Points, width: float) -> tuple[Point, Point]:
    """The left and the right side of a road or river, half way along it."""
    line = shapely.LineString(path)
    before, (x, y), after = (points_of(line.interpolate(share, normalized=True))[0] for share in (0.499, 0.5, 0.501))
    axes = Rectangle((x, y), 0, 0, math.degrees(math.atan2(after[1] - before[1], after[0] - before[0])))
    return axes.at(0, width / 2), axes.at(0, -width / 2)
