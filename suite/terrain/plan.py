"""The figures by which anyone can lay a table out with a ruler."""

from dataclasses import dataclass, replace
from string import ascii_letters

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from suite.terrain.editing import frame
from suite.terrain.geometry import Board, Edge, Rectangle, points_of
from suite.terrain.layout import Feature, Kind, Layout, Point, Points
from suite.terrain.survey import Piece

_MOST_PEGS = 9  # along a road, a river or a shore
_NEAR_ENOUGH = 0.3  # cm that a line from peg to peg may miss the true one by
_LETTERS = ascii_letters[26:] + ascii_letters[:26]


@dataclass(frozen=True)
class Gap:
    edge: Edge
    tip: Point
    cm: float


@dataclass(frozen=True)
class Placing:
    letter: str
    feature: Feature
    box: Rectangle
    ground: BaseGeometry
    gaps: tuple[Gap, ...]  # to the nearer edge each way, for a piece that does not cross the table
    pegs: Points  # points that fix it: an area's two ends, or stations along a centre line or a shore

    @property
    def named_pegs(self) -> dict[str, Point]:
        return {f"{self.letter}{number}": peg for number, peg in enumerate(self.pegs, 1)}


def placings(layout: Layout) -> list[Placing]:
    board = Board(*layout.board)
    return [_placing(letter, feature, board) for letter, feature in zip(_LETTERS, layout.features, strict=False)]


def measures(feature: Feature, board: Board) -> Rectangle:
    """The length of a road or river is taken round its bends."""
    box = frame(feature, board)
    return replace(box, length=Piece(feature, board).core.length) if feature.kind.is_strip else box


def _placing(letter: str, feature: Feature, board: Board) -> Placing:
    piece, box = Piece(feature, board), measures(feature, board)
    if feature.kind is Kind.WATERWAY:
        edge = board.edge_behind(feature.points)
        stations = np.linspace(0, board.length(edge), 61).tolist()
        shore = tuple(board.at(edge, *each) for each in zip(stations, piece.depths(edge, 61), strict=True))
        return Placing(letter, feature, box, piece.core, (), _stations(shore))
    if feature.kind.is_strip:
        return Placing(letter, feature, box, piece.ground.intersection(board.shape), (), _stations(piece.points))
    tips = {edge: board.nearest(edge, feature.points) for edge in Edge}
    gaps = {edge: Gap(edge, tip, board.inset(edge, tip)) for edge, tip in tips.items()}
    nearer = tuple(min(gaps[edge], gaps[edge.opposite], key=lambda gap: gap.cm) for edge in (Edge.WEST, Edge.SOUTH))
    hull = shapely.get_coordinates(piece.core.convex_hull) @ (1, 1j)
    ends = hull[list(divmod(int(abs(hull[:, None] - hull).argmax()), len(hull)))]
    return Placing(
        letter, feature, box, piece.core, nearer, tuple(sorted((end.real, end.imag) for end in ends.tolist()))
    )


def _stations(line: Points) -> Points:
    miss = _NEAR_ENOUGH
    while len(pegs := points_of(shapely.LineString(line).simplify(miss, preserve_topology=False))) > _MOST_PEGS:
        miss *= 1.2
    return pegs
