"""Where a piece may go: all the shifts, east and north, that leave it obeying the rules about its place.

An area is taken by its convex hull, so the room is never too large for a gap, and a little small for a hollow piece.
"""

from collections.abc import Container, Iterator
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from suite.engine.memos import remembered
from suite.terrain.editing import along_edge, frame
from suite.terrain.geometry import TOLERANCE, Board, Edge, Quarter, exceeds, points_of
from suite.terrain.layout import Feature, Kind, Layout, Points
from suite.terrain.placing import runs_east
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Piece, Survey

_DETAIL = 0.01  # cm of an outline that can be left out
_TOUCH = TOLERANCE / 3
_TIDY_MARGIN = 1.5  # cm from the edges
_NOWHERE = shapely.Polygon()


@remembered(256)
def _convex_parts(points: Points, kind: Kind) -> np.ndarray:
    """A hull, or else each stretch of a line or a shore."""
    if not kind.is_strip and kind is not Kind.WATERWAY:
        return shapely.get_coordinates(shapely.LineString(points).convex_hull.simplify(_DETAIL))[None, :-1]
    line = shapely.get_coordinates(shapely.LineString(points + points[: not kind.is_strip]).simplify(_DETAIL))
    return np.stack([line[:-1], line[1:]], axis=1)


@remembered(512)
def _meeting(mover: Points, kind: Kind, fixed: Points, fixed_kind: Kind, distance: float) -> BaseGeometry:
    """The shifts that bring one shape within a distance of another; if that is negative, so far into it."""
    own, others = _convex_parts(mover, kind), _convex_parts(fixed, fixed_kind)
    differences = others[:, None, :, None] - own[None, :, None, :]
    parts = list(shapely.convex_hull(shapely.linestrings(differences.reshape(len(own) * len(others), -1, 2))))
    if fixed_kind is Kind.WATERWAY:
        parts.append(shapely.Polygon(np.subtract(fixed, mover[0])))
    met = parts[0] if len(parts) == 1 else shapely.union_all(parts)
    return met.buffer(distance, quad_segs=8) if distance else met


def _inside(small: Points, large: Points) -> BaseGeometry:
    """The shifts that put all of one outline within another."""
    hull = _convex_parts(small, Kind.BUA)[0]
    return shapely.intersection_all(shapely.polygons(np.array(large)[None] - hull[:, None]))


class Room:
    """`slack` keeps the piece that much clear of each limit. A waterway has no room: it goes from edge to edge."""

    def __init__(self, feature: Feature, layout: Layout, rules: Ruleset, slack: float = 0) -> None:
        self._table = Survey(layout.without(feature.id), rules)
        self._rules, self._limits, self._slack, self._board = rules, rules.limits, slack, self._table.board
        self._piece = Piece(feature, self._board)
        self._runs_east = feature.kind.is_strip and runs_east(feature, self._board)

    def shifts(self, ignoring: Container[str] = (), spread: bool = True, tidy: bool = False) -> BaseGeometry:
        """With `spread` it also does what it can for the rules of the whole table. `tidy` keeps it off all else."""
        room = self._on_the_board(_TIDY_MARGIN * (tidy and self._piece.kind.is_area))
        others = [other for other in self._table.pieces if other.id not in ignoring]
        for needed in self._needs(others):
            room = room.intersection(needed)
        for other in others:
            if not room.is_empty and (barred := self._barred_by(other, tidy)):
                room = room.difference(barred)
        if self._piece.kind is Kind.CAMP and self._rules.has("camp_place"):
            room = room.intersection(self._against_an_edge())
        for wishes in self._wishes() if spread else ():
            room = next((both for wish in wishes if not (both := room.intersection(wish)).is_empty), room)
        return room

    def _meets(self, other: Piece, distance: float) -> BaseGeometry:
        piece = self._piece
        return _meeting(piece.points, piece.kind, other.points, other.kind, distance + piece.reach + other.reach)

    def _holds(self, quarter: Quarter, by: float) -> BaseGeometry:
        piece = self._piece
        return _meeting(piece.points, piece.kind, points_of(quarter.inside(by)), Kind.CAMP, piece.reach)

    def _within(self, box: BaseGeometry) -> BaseGeometry:
        if box.is_empty:
            return _NOWHERE
        west, south, east, north = np.subtract(box.bounds, self._piece.core.bounds)
        if self._piece.kind.is_strip:  # it slides sideways only
            ends = ((0, south), (0, north)) if self._runs_east else ((west, 0), (east, 0))
            return shapely.LineString(ends) if ends[0] < ends[1] else _NOWHERE
        return shapely.box(west, south, east, north) if west < east and south < north else _NOWHERE

    def _on_the_board(self, least_margin: float) -> BaseGeometry:
        piece, margin = self._piece, self._piece.reach
        if piece.kind is Kind.RIVER and self._rules.has("river_margin"):
            margin += self._limits.river_margin + self._slack
        if piece.kind.is_area and self._rules.has("edge_gap"):
            margin += self._limits.edge_gap + self._slack
        return self._within(self._board.shape.buffer(-max(margin, least_margin)))

    def _needs(self, others: list[Piece]) -> Iterator[BaseGeometry]:
        piece, rules, board = self._piece, self._rules, self._board
        if piece.kind in rules.kinds.near_a_corner and rules.has("corner"):
            reach = self._limits.bua_reach - self._slack
            wests, souths = (0, board.width - reach), (0, board.depth - reach)
            yield shapely.union_all(
                [self._within(shapely.box(x, y, x + reach, y + reach)) for x in wests for y in souths]
            )
        if piece.kind.is_area and rules.has("own_quarter"):
            yield self._in_its_quarters()
        for other in others:
            if {piece.kind.family, other.kind.family} == {Kind.BUA, Kind.ROAD} and rules.has("road_to_town"):
                yield self._meets(other, -min(self._slack, piece.reach + other.reach))

    def _in_its_quarters(self) -> BaseGeometry:
        kind, kinds, quarters = self._piece.kind, self._rules.kinds, self._board.quarters()
        if kind not in kinds.may_straddle:
            return shapely.union_all([self._within(quarter.inside(self._slack)) for quarter in quarters])
        rooms = []
        for pair in (pair for pair in combinations(quarters, 2) if pair[0].adjoins(pair[1])):
            room = self._within(shapely.union_all([quarter.inside(self._slack) for quarter in pair]))
            for quarter in pair if kind in kinds.must_straddle else ():
                room = room.intersection(self._holds(quarter, TOLERANCE + self._slack))
            rooms.append(room)
        return shapely.union_all(rooms)

    def _barred_by(self, other: Piece, tidy: bool) -> BaseGeometry | None:
        piece, rules = self._piece, self._rules
        if piece.kind.is_area and other.kind.is_area and (rules.has("gaps") or tidy):
            barred = self._meets(other, self._limits.area_gap + self._slack)
            if not tidy and piece.kind.family is Kind.BUA and other.kind.is_hill:
                return barred.difference(_inside(piece.points, other.points))
            if not tidy and piece.kind.is_hill and other.kind.family is Kind.BUA:
                return barred.difference(shapely.transform(_inside(other.points, piece.points), np.negative))
            return barred
        for first, second in ((piece.kind, other.kind), (other.kind, piece.kind)):
            is_wet = first is Kind.WATERWAY and second.is_area
            if (is_wet or (first is Kind.RIVER and second.family in rules.kinds.bar_rivers)) and (
                rules.has("crossings") or tidy
            ):
                return self._meets(other, self._slack)
            if first is Kind.CAMP and second not in (Kind.CAMP, *rules.kinds.good_going) and rules.has("camp_place"):
                return self._meets(other, _TOUCH / 2 if second is Kind.WATERWAY else self._slack)
            if tidy and first.is_area and second.is_strip and first.family is not Kind.BUA:
                return self._meets(other, self._slack)
        return None

    def _against_an_edge(self) -> BaseGeometry:
        rims = [self._within(self._board.shape).exterior.buffer(_TOUCH)]  # type: ignore[attr-defined]
        return shapely.union_all(rims + [self._meets(water, 2 * _TOUCH) for water in self._table.all(Kind.WATERWAY)])

    def _wishes(self) -> Iterator[Iterator[BaseGeometry]]:
        """For each rule that other pieces could also meet, the ways in which this one can help, the best first."""
        table, kind, rules = self._table, self._piece.kind, self._rules
        if kind in rules.kinds.obstacles and rules.has("obstacle_quarters"):
            yield self._more_quarters(table.among(rules.kinds.obstacles), self._limits.quarters_with_obstacles)
        if kind is not Kind.CAMP and rules.has("quarters"):
            yield self._more_quarters(table.features, self._limits.quarters_with_terrain)
        if kind.is_area and kind.family is not Kind.BUA and rules.has("road_bends") and not table.all(Kind.BUA):
            for road in table.all(Kind.ROAD):
                straight = shapely.LineString(ends := (road.points[0], road.points[-1]))
                is_bent = exceeds(
                    shapely.distance(shapely.points(road.points), straight).max(), self._limits.road_stray
                )
                if is_bent and not any(area.is_within(TOLERANCE, straight) for area in table.areas):
                    yield iter([_meeting(self._piece.points, kind, ends, Kind.ROAD, -self._slack)])

    def _more_quarters(self, pieces: list[Piece], needed: int) -> Iterator[BaseGeometry]:
        empty = [quarter for quarter in self._board.quarters() if not any(piece.holds(quarter) for piece in pieces)]
        for count in range(needed - 4 + len(empty), 0, -1):
            ways = combinations([self._holds(quarter, TOLERANCE + self._slack) for quarter in empty], count)
            yield shapely.union_all([shapely.intersection_all(way) for way in ways])


def ground_for(feature: Feature, layout: Layout, rules: Ruleset, spread: bool) -> BaseGeometry:
    """Where on the table the middle of a piece may be put, wide enough to be seen."""
    board = Board(*layout.board)
    if feature.kind is Kind.WATERWAY:
        return _coasts(feature, layout, rules)
    x, y = frame(feature, board).centre
    room = shapely.transform(
        Room(feature, layout, rules).shifts(spread=spread), lambda shifts: shifts + np.array([x, y])
    )
    if feature.kind is Kind.CAMP:
        return room.buffer(board.width / 80)
    if not feature.kind.is_strip:
        return room
    stretches = [part.bounds for part in shapely.get_parts(room) if part.length]
    if runs_east(feature, board):
        return shapely.union_all([shapely.box(0, south, board.width, north) for _w, south, _e, north in stretches])
    return shapely.union_all([shapely.box(west, 0, east, board.depth) for west, _s, east, _n in stretches])


def _coasts(water: Feature, layout: Layout, rules: Ruleset) -> BaseGeometry:
    """The edges along which it would drown no area."""
    table = Survey(layout, rules)
    moved = (Piece(along_edge(water, edge, table.board), table.board) for edge in Edge)
    dry = [coast for coast in moved if not rules.has("crossings") or not any(map(coast.overlaps, table.areas))]
    return shapely.union_all([coast.core for coast in dry])
