"""Mends a table by moves alone: each piece goes to the nearest place with room for it, or pushes others on."""

import heapq
import math
from collections.abc import Iterator
from itertools import count

import shapely
from shapely.geometry.base import BaseGeometry

from suite.engine.text import _
from suite.terrain.editing import along_edge, frame, moved, turned
from suite.terrain.geometry import Board, Edge, shortest_line
from suite.terrain.layout import Feature, Kind, Layout, Point
from suite.terrain.marks import TerrainFinding
from suite.terrain.placing import run_through, slid
from suite.terrain.repair.draft import Change, Draft, Judge, moving
from suite.terrain.repair.strips import straightened
from suite.terrain.room import Room
from suite.terrain.ruleset import Ruleset

_PICKING_UP = 0.3  # cm: of two repairs that move as far, the one that touches fewer pieces is the smaller
_PER_ERROR = 5  # cm that one more error is expected to take
_SECOND_THOUGHTS = 30  # pieces tried after a repair is found, for a smaller one
_TURNS = 45, 90, 135
_OF_SHAPE = {"choice", "repeats", "obstacle", "size", "small", "length", "road_ends", "river_ends", "waterway"}
_OF_SPREAD = {"quarters", "obstacle_quarters", "road_bends"}


class Mover:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._rules = judge, judge.rules
        self.fewest_errors: list[TerrainFinding] = []
        self._first_errors: list[TerrainFinding] = []
        self._steps_before = 0

    @property
    def culprits(self) -> list[str]:
        """The pieces that were in the way of the last search, the likeliest first."""
        return list(dict.fromkeys(id for error in self.fewest_errors + self._first_errors for id in error.about))

    def arranged(self, start: Draft, budget: int) -> Draft | None:
        """Best first. Whatever mends an error moves a piece that has to do with it, so only those are tried."""
        if not (errors := self._judge.errors(start.layout)):
            return start
        self._first_errors, self._steps_before, order, best = errors, len(start.steps), count(1), None
        waiting, seen = [(0.0, 0, start, errors)], set()
        while waiting and budget > 0:
            _promise, _order, draft, errors = heapq.heappop(waiting)
            errors = self._hardest_first(draft, errors)
            if not self.fewest_errors or len(errors) < len(self.fewest_errors):
                self.fewest_errors = errors
            if best and draft.effort + _PICKING_UP >= best.effort:
                continue
            error = errors[0]
            for piece in self._suspects(draft, error):
                budget -= 1
                for child in self._moves(draft, piece, error):
                    if child.layout in seen or (best and child.effort >= best.effort):
                        continue
                    seen.add(child.layout)
                    if left := self._judge.errors(child.layout):
                        heapq.heappush(waiting, (child.effort + _PER_ERROR * len(left), next(order), child, left))
                    else:
                        best, budget = child, min(budget, _SECOND_THOUGHTS)
        return best

    def _free(self, draft: Draft) -> list[Feature]:
        """A search moves each piece once at most."""
        done = {step.id for step in draft.steps[self._steps_before :]}
        return [piece for piece in draft.layout.features if not piece.locked and piece.id not in done]

    def _hardest_first(self, draft: Draft, errors: list[TerrainFinding]) -> list[TerrainFinding]:
        return sorted(errors, key=lambda error: len(self._suspects(draft, error)))

    def _suspects(self, draft: Draft, error: TerrainFinding) -> list[Feature]:
        check = self._judge.check_of(error)
        if check in _OF_SHAPE or check == "camp_size":
            return []
        return [
            piece for piece in self._free(draft) if piece.id in error.about or _could_help(piece, check, self._rules)
        ]

    def _moves(self, draft: Draft, piece: Feature, error: TerrainFinding) -> Iterator[Draft]:
        layout, check = draft.layout, self._judge.check_of(error)
        if piece.kind is Kind.WATERWAY:
            yield from _to_other_edges(draft, piece)
            return
        if check == "road_bends" and piece.kind is Kind.ROAD:
            assert error.measured and error.allowed is not None
            yield straightened(draft, piece, max(0, error.allowed - draft.slack) / error.measured, Change.MOVE)
            return
        room = Room(piece, layout, self._rules, draft.slack)
        if clear := _nearest(room.shifts()):
            yield _shifted(draft, piece, clear)
        pushable = {other.id for other in self._free(draft) if other.kind is not Kind.WATERWAY} - set(error.about)
        pushing = _nearest(room.shifts(pushable, spread=check in _OF_SPREAD))
        if pushing and (not clear or math.dist(pushing, clear) > 0.05):
            yield _shifted(draft, piece, pushing)
        if len(error.about) == 2 and (not clear or math.hypot(*clear) > 4 * self._rules.scale):
            # Each may have to give way: this one goes half way, or where it would be if the other were gone.
            if pushing:
                yield _shifted(draft, piece, (pushing[0] / 2, pushing[1] / 2))
            if alone := _nearest(room.shifts({other.id for other in self._free(draft)}, spread=False)):
                yield _shifted(draft, piece, alone)
        if not clear:
            yield from self._turns(draft, piece)

    def _turns(self, draft: Draft, piece: Feature) -> Iterator[Draft]:
        layout, board = draft.layout, Board(*draft.layout.board)
        for degrees in (90,) if piece.kind.is_strip else _TURNS:
            new = turned(piece, degrees, frame(piece, board).centre)
            if piece.kind.is_strip:
                new = run_through(turned(piece, degrees, board.centre), layout)
            if not (room := Room(new, layout, self._rules, draft.slack).shifts()).is_empty:
                new = _slid(new, _nearest(room) or (0, 0), layout)
                box, (x, y) = frame(piece, board), frame(new, board).centre
                east, north = x - box.centre[0], y - box.centre[1]
                effort = math.hypot(east, north) + box.length / 2 * math.radians(min(degrees, 180 - degrees))
                yield draft.changing(new, Change.MOVE, moving(piece, east, north, degrees), effort)


def _could_help(piece: Feature, check: str, rules: Ruleset) -> bool:
    if check == "road_bends":
        return piece.kind.is_area
    if check == "obstacle_quarters":
        return piece.kind in rules.kinds.obstacles
    return check == "quarters" and piece.kind is not Kind.CAMP


def _nearest(room: BaseGeometry) -> Point | None:
    """None if there is no room, or the piece is in it already."""
    shift = None if room.is_empty else shortest_line(shapely.Point(0, 0), room)[1]
    return shift if shift and math.hypot(*shift) > 0.005 else None


def _slid(piece: Feature, shift: Point, layout: Layout) -> Feature:
    """A road or river keeps its shape, unless it has a shore to follow."""
    has_shore = any(other.kind is Kind.WATERWAY for other in layout.features)
    return slid(piece, *shift, layout) if has_shore else moved(piece, *shift)


def _shifted(draft: Draft, piece: Feature, shift: Point) -> Draft:
    new = _slid(piece, shift, draft.layout)
    return draft.changing(new, Change.MOVE, moving(piece, *shift), math.hypot(*shift) + _PICKING_UP)


def _to_other_edges(draft: Draft, water: Feature) -> Iterator[Draft]:
    board = Board(*draft.layout.board)
    for edge in (edge for edge in Edge if edge is not board.edge_behind(water.points)):
        new = along_edge(water, edge, board)
        words = _("Move {piece} to the {edge} edge.").format(piece=water.label, edge=edge.label)
        yield draft.changing(new, Change.MOVE, words, math.dist(frame(water, board).centre, frame(new, board).centre))
