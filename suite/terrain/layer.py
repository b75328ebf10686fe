"""Cuts one more piece for a random table, and finds it a place."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import shapely

from suite.engine.text import fold
from suite.terrain.collection import Owned
from suite.terrain.editing import along_edge, frame, moved, stretched, turned, with_points
from suite.terrain.geometry import Board, Edge
from suite.terrain.layout import Feature, Kind, Layout
from suite.terrain.pieces import SQUARE_CUT, Pattern
from suite.terrain.placing import run_through, runs_east, slid
from suite.terrain.room import Room
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Piece

_ELBOW_ROOM = 0.4  # cm beyond each limit, so that a table laid by hand from the plan is still legal
_RIPPLES = (2, 0.04), (3, 0.06), (4, 0.035), (5, 0.02)


class Layer:
    """Cuts and lays one more piece."""

    def __init__(self, table: Layout, rules: Ruleset, rng: Random) -> None:
        self._table, self._rules, self._limits, self._rng = table, rules, rules.limits, rng
        self._board = Board(*table.board)

    def cut(self, kind: Kind, owned: Owned | None = None) -> Feature:
        if kind is Kind.BUA and not owned:
            kind = self._rng.choice(self._rules.kinds.towns)
        kind = owned.kind if owned else kind
        is_named = owned and owned.name and all(fold(owned.name) != fold(other.id) for other in self._table.features)
        blank = Feature(owned.name if owned and is_named else self._table.fresh_id(kind), kind, ())
        if kind is Kind.WATERWAY:
            return self._coast(blank, owned)
        if kind.is_strip:
            return self._strip(blank, owned)
        if owned:
            outline = owned.outline or Pattern(kind, owned.length, owned.width).cut(kind).points
        else:
            outline = self._patch(blank).points
        is_square = kind in SQUARE_CUT
        angle = self._rng.choice((0, 90)) + self._rng.uniform(-12, 12) if is_square else self._rng.uniform(0, 360)
        return turned(replace(blank, points=outline), angle, (0, 0))

    def _patch(self, blank: Feature) -> Feature:
        limits, rng, kinds = self._limits, self._rng, self._rules.kinds
        most = min(limits.area_proportion * 0.92, 3)
        least = min(1.15, most)
        if blank.kind in kinds.must_be_long:
            least, most = limits.gully_proportion * 1.1, limits.gully_proportion * 1.35
        elif blank.kind in kinds.may_be_long:
            most = 2.8
        proportion = rng.uniform(least, most)
        sides = min(limits.area_sides, 0.62 * min(self._table.board)) * rng.triangular(0.55, 0.97, 0.8)
        if blank.kind.family is Kind.BUA:
            sides = min(sides, limits.bua_reach * rng.uniform(0.8, 1.02))
        width = max(sides / (1 + proportion), limits.area_across * 1.15, limits.small_length * 1.06 / proportion)
        if blank.kind in SQUARE_CUT:
            return Pattern(blank.kind, width * proportion, width).cut(blank.id)
        turns = np.linspace(0, math.tau, 11 if blank.kind.family is Kind.BUA else 26, endpoint=False)
        ripples = (rng.uniform(0.25, 1) * size * np.sin(n * turns + rng.uniform(0, 7)) for n, size in _RIPPLES)
        rim = (1 + sum(ripples)) * np.exp(1j * turns) / 2
        patch = with_points(
            blank, zip((rim.real * width * proportion).tolist(), (rim.imag * width).tolist(), strict=True)
        )
        box = frame(patch, self._board)
        return stretched(patch, box, replace(box, length=width * proportion, width=width))

    def _meander(self, count: int, bends: float) -> np.ndarray:
        """From -1 to 1."""
        along, rng = np.linspace(0, math.pi * bends, count), self._rng
        wave = sum(
            size * np.sin(along * times + rng.uniform(0, 7)) for times, size in ((1, 1), (1.9, 0.4), (3.3, 0.12))
        )
        return np.asarray(2 * (wave - np.min(wave)) / np.ptp(wave) - 1)

    def _coast(self, blank: Feature, owned: Owned | None) -> Feature:
        limits, board = self._limits, self._board
        least, half = limits.waterway_least, limits.waterway_half
        deepest = owned.width if owned else least + (half - least) * self._rng.uniform(0.6, 0.95)
        shallowest = min(deepest, least + (min(deepest, half) - least) * self._rng.uniform(0.1, 0.4))
        # Squared, the shore keeps to the shallow side for most of its way, so that a deep bay is still legal.
        share = ((self._meander(25, self._rng.uniform(2, 4)) + 1) / 2) ** (1 if deepest <= half else 3)
        shore = np.column_stack([np.linspace(0, board.width, 25), shallowest + (deepest - shallowest) * share])
        return with_points(blank, ((board.width, 0), (0, 0), *shore.tolist()))

    def _strip(self, blank: Feature, owned: Owned | None) -> Feature:
        limits, rng, board = self._limits, self._rng, self._board
        is_river = blank.kind is Kind.RIVER
        width = (
            owned.width
            if owned
            else round(limits.strip_width * rng.uniform(*(0.6, 0.9) if is_river else (0.5, 0.7)), 1)
        )
        crossing = [each for each in self._table.features if each.kind.crosses]
        # A road crosses what is there, and a river more often than not flows into the sea.
        is_eastward = rng.random() < 0.5
        if crossing:
            is_eastward = runs_east(crossing[-1], board) == (is_river and rng.random() < 0.25)
        edge = Edge.SOUTH if is_eastward else Edge.WEST
        length, span = board.length(edge), board.across(edge)
        sway = rng.uniform(0.35, 1) * min(span / 16, (span - 2 * limits.river_margin - width) / 5)
        if not is_river:
            sway = rng.uniform(0, 0.4) * min(limits.road_stray or span, span / 15)
        along, wave = (
            np.linspace(0, 1, 25),
            self._meander(25, rng.uniform(2, 3.6) if is_river else rng.uniform(0.8, 1.5)),
        )
        insets = span / 2 + sway * wave + rng.uniform(-1, 1) * (sway * 1.5 if is_river else span / 9) * (along - 0.5)
        course = (board.at(edge, x * length, y) for x, y in zip(along.tolist(), insets.tolist(), strict=True))
        return run_through(with_points(replace(blank, width=width), course), self._table)

    def placed(self, piece: Feature, is_last: bool) -> Feature | None:
        """Somewhere legal, and of a few such places the one farthest from the other pieces."""
        table, rng, board = self._table, self._rng, self._board
        if piece.kind is Kind.WATERWAY:
            return along_edge(piece, rng.choice(list(Edge)), board)
        slack = _ELBOW_ROOM * self._rules.scale
        room = Room(piece, table, self._rules, slack).shifts(spread=is_last, tidy=True)
        if room.is_empty:
            return None
        towns = [each for each in table.features if each.kind.family is Kind.BUA]
        if piece.kind is Kind.ROAD and towns:
            way = shapely.shortest_line(shapely.LineString(piece.points), shapely.Polygon(towns[0].points).centroid)
            (start, end), across = shapely.get_coordinates(way), int(runs_east(piece, board))
            shift = float(end[across] - start[across])
            return slid(piece, shift, shift, table)
        if piece.kind.is_strip:
            spot = room.interpolate(rng.triangular(0.1, 0.9), normalized=True) if room.length else room.centroid
            return slid(piece, spot.x, spot.y, table)
        if not room.area:
            return None
        others = [Piece(other, board).core for other in table.features if not other.kind.crosses]
        centre, spots = frame(piece, board).centre, _spots(room, rng)
        gaps = shapely.distance(shapely.points(spots + centre), shapely.union_all(others)) if others else np.zeros(1)
        return moved(piece, *spots[gaps.argmax()].tolist())


def _spots(room: shapely.Geometry, rng: Random) -> np.ndarray:
    """A few places, taken evenly from the room."""
    west, south, east, north = shapely.bounds(room)
    tried = np.array([(rng.uniform(west, east), rng.uniform(south, north)) for _try in range(120)])
    inside: np.ndarray = tried[shapely.contains_xy(room, tried[:, 0], tried[:, 1])][:3]
    return inside if len(inside) else shapely.get_coordinates(shapely.point_on_surface(room))
