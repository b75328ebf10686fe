"""A layout's shapes, built once for all the checks."""

import math
from collections.abc import Container
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from suite.terrain.geometry import (
    TOLERANCE,
    Board,
    Edge,
    Quarter,
    Rectangle,
    exceeds,
    falls_short,
    least_sum_rectangle,
    points_of,
    shortest_line,
    towards,
)
from suite.terrain.layout import Feature, Kind, Layout, Point
from suite.terrain.ruleset import Ruleset
from suite.terrain.tape import Figure


class Piece:
    """A feature on the board: all the ground within `reach` of its `core`.

    The core of a road or river is its centre line, so that no check has to widen it. Any other core is the outline.
    """

    def __init__(self, feature: Feature, board: Board) -> None:
        self.id, self.kind, self.label, self.width = feature.id, feature.kind, feature.label, feature.width
        self.board, self.points, self.reach = board, feature.points, feature.width / 2
        self.core: BaseGeometry = shapely.LineString(self.points) if self.kind.is_strip else self.polygon
        if self.kind.is_strip and self.overhangs:
            self._cut_off_ends()
        shapely.prepare(self.core)

    def _cut_off_ends(self) -> None:
        line = shapely.LineString(self.points)
        stations = [line.project(shapely.Point(point)) for point in points_of(line.intersection(self.board.shape))]
        if stations and max(stations) - min(stations) > TOLERANCE:
            self.core = substring(line, min(stations), max(stations))
            self.points = points_of(self.core)

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.points)

    @cached_property
    def rectangle(self) -> Rectangle:
        return least_sum_rectangle(self.core)

    @cached_property
    def ground(self) -> BaseGeometry:
        """All that it covers. Slower than the core, so kept for showing what is wrong."""
        return self.core.buffer(self.reach, quad_segs=4) if self.kind.is_strip else self.core

    @cached_property
    def _heart(self) -> BaseGeometry:
        return self.core.buffer(-TOLERANCE)

    @property
    def middle(self) -> Point:
        spot = self.core.interpolate(0.5, normalized=True) if self.kind.is_strip else self.core.point_on_surface()
        return spot.x, spot.y

    @property
    def overhangs(self) -> list[Edge]:
        west, south, east, north = self.core.bounds
        corners = (west, south), (east, north)
        return [edge for edge in Edge if any(falls_short(self.board.inset(edge, corner), 0) for corner in corners)]

    def gap(self, other: "Piece") -> float:
        return max(0.0, math.dist(*shortest_line(self.core, other.core)) - self.reach - other.reach)

    def gap_line(self, other: "Piece") -> tuple[Point, Point]:
        start, end = shortest_line(self.core, other.core)
        return towards(start, end, self.reach), towards(end, start, other.reach)

    def is_within(self, distance: float, shape: BaseGeometry) -> bool:
        return bool(shapely.dwithin(self.core, shape, distance + self.reach))

    def holds(self, quarter: Quarter) -> bool:
        return self.is_within(0, quarter.heart)

    def depths(self, edge: Edge, count: int) -> list[float]:
        """How far it reaches from that edge, at so many even stations from end to end."""
        board = self.board
        stations = np.linspace(TOLERANCE, board.length(edge) - TOLERANCE, count)
        lines = shapely.linestrings(
            [[board.at(edge, at, 0), board.at(edge, at, board.across(edge))] for at in stations]
        )
        bounds = shapely.bounds(shapely.intersection(lines, self.core)).tolist()
        return [0 if math.isnan(b[0]) else max(board.inset(edge, b[:2]), board.inset(edge, b[2:])) for b in bounds]

    def touches(self, other: "Piece") -> bool:
        return self.is_within(TOLERANCE + other.reach, other.core)

    def overlaps(self, outlined: "Piece") -> bool:
        """More than touches a piece that has an outline."""
        return self.touches(outlined) and self.is_within(0, outlined._heart)

    def covers(self, other: "Piece") -> bool:
        return self.touches(other) and self.core.buffer(TOLERANCE).covers(other.core)


class Survey:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        self.board = Board(*layout.board)
        self.layout, self.doubt, self.is_traced = layout, layout.doubt, layout.doubt > 0
        self.rules, self.limits, self.kinds = rules, rules.limits, rules.kinds
        self.topography = rules.topographies[layout.topography]
        self.pieces = [Piece(feature, self.board) for feature in layout.features]
        self.features = [piece for piece in self.pieces if piece.kind is not Kind.CAMP]
        self.areas = [piece for piece in self.pieces if piece.kind.is_area]

    def all(self, kind: Kind) -> list[Piece]:
        return self.among((kind,))

    def among(self, kinds: Container[Kind]) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind.family in kinds]

    def may_exceed(self, measured: float, limit: float) -> bool:
        """On a traced table any figure may, and the finding's gauge decides."""
        return self.is_traced or exceeds(measured, limit)

    def may_fall_short(self, measured: float, limit: float) -> bool:
        return self.is_traced or falls_short(measured, limit)

    def taped(self, figure: Figure, otherwise: float) -> float:
        return otherwise if (cm := figure.taped(self.layout)) is None else cm

    def edges_at(self, end: Point) -> set[Edge]:
        """The edges that the end of a road or river has reached. A waterway stands for its edge (DBA-10, DBA-13)."""
        edges = {edge for edge in Edge if self.board.inset(edge, end) <= TOLERANCE}
        waters = (water for water in self.all(Kind.WATERWAY) if water.is_within(TOLERANCE, shapely.Point(end)))
        return edges | {self.board.edge_behind(water.points) for water in waters}

    def gap_to(self, edge: Edge, point: Point) -> tuple[Point, Point]:
        """The shortest way from a point to an edge, or to the shore that stands for it."""
        for water in self.all(Kind.WATERWAY):
            if self.board.edge_behind(water.points) is edge:
                return shortest_line(shapely.Point(point), water.core)
        return point, self.board.foot(edge, point)
