"""The lie of the land. Hexes of one kind run together, into one wood or one ridge with its contours."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

import shapely
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from suite.drawing.art import DARK_LEAF, DARK_ROCK, polygon
from suite.drawing.hex_signs import WATER, WATER_INK
from suite.drawing.stamps import way_up
from suite.drawing.style import faded, pen, saved
from suite.engine.hexes import Hex, HexMap, Land
from suite.engine.memos import remembered
from suite.hexes.lines import Spot, ends, middle, runs

GRASS = QColor("#e7e4b8")
_HEIGHTS = (Land.HILL, Land.WOODED_HILL, Land.ROCKY_HILL, Land.STEEP)
_CONTOURS = ((0.0, "#d9c088"), (0.17, "#e0c48a"), (0.3, "#d3b070"), (0.62, "#c9a261"))  # how far in, and the tint
_PATCHES = 2000  # that are remembered
_HACHURE_GAP = 0.095
# The fill and the edge of each cover.
_COVERS = {
    (Land.GRAIN,): (QColor("#ecd582"), QColor("#b3953f")),
    (Land.ORCHARD,): (QColor("#d2dda2"), faded(DARK_LEAF, 0.45)),
    (Land.BROKEN,): (QColor("#d5cbb4"), faded(DARK_ROCK, 0.3)),
    (Land.MARSH,): (QColor("#b7cfb6"), faded(WATER_INK, 0.3)),
    (Land.FOREST,): (QColor("#a5b97c"), faded(DARK_LEAF, 0.55)),
    (Land.WOODED_HILL,): (faded("#8fa862", 0.55), QColor(Qt.GlobalColor.transparent)),
    (Land.STEEP,): (QColor("#9c8665"), DARK_ROCK),
    (Land.TOWN, Land.CAMP): (QColor("#ddd0b2"), faded(DARK_ROCK, 0.45)),
    (Land.WATER,): (WATER, WATER_INK),
}


def rounded(points: Sequence[Spot], times: int = 2) -> list[Spot]:
    """Its corners cut off, again and again. A line keeps its ends, and a loop stays closed."""
    line = list(points)
    for _time in range(times):
        cut = [
            (x + (far_x - x) * part, y + (far_y - y) * part)
            for (x, y), (far_x, far_y) in pairwise(line)
            for part in (0.25, 0.75)
        ]
        line = [*cut, cut[0]] if line[0] == line[-1] else [line[0], *cut, line[-1]]
    return line


def eased(points: Sequence[Spot], weight: int) -> list[Spot]:
    """Less of a zigzag: each point but the ends is drawn to its two neighbours, against its own weight."""
    inner = zip(points, points[1:], points[2:], strict=False)
    return [
        points[0],
        *(
            ((a[0] + weight * b[0] + c[0]) / (weight + 2), (a[1] + weight * b[1] + c[1]) / (weight + 2))
            for a, b, c in inner
        ),
        points[-1],
    ]


def shaken(spot: Spot, by: float) -> Spot:
    """A little off, and always the same way, so that a change in one place moves nothing elsewhere."""
    chance = random.Random(round(spot[0] * 997 + spot[1] * 7919))
    return spot[0] + chance.uniform(-by, by), spot[1] + chance.uniform(-by, by)


def _covered(board: HexMap, lands: Sequence[Land]) -> frozenset[Hex]:
    """With the hexes beyond the edge that they would run on into."""
    inside = {place for place, land in zip(board.hexes, "".join(board.rows), strict=True) if land in lands}
    beyond = {each for place in inside.intersection(board.rim) for each in place.neighbours() if each not in board}
    return frozenset(inside | {each for each in beyond if inside.issuperset(board.beside(each))})


@remembered(32)
def _patches(places: frozenset[Hex]) -> list[frozenset[Hex]]:
    """Each is shaped apart, so that a change to one hill costs nothing for the others."""
    left, found = set(places), []
    while left:
        patch = [left.pop()]
        for place in patch:
            patch += (joined := left.intersection(place.neighbours()))
            left -= joined
        found.append(frozenset(patch))
    return found


@remembered(_PATCHES)
def _shape(places: frozenset[Hex]) -> BaseGeometry:
    sides = (ends((at, other)) for at in sorted(places) for other in at.neighbours() if other not in places)
    shape: BaseGeometry = shapely.Polygon()
    for loop in runs(sides):
        corners = [shaken(middle(corner), 0.06) for corner in loop[1:]]
        points = eased([corners[-1], *corners, corners[0]], 5)[1:-1]
        shape ^= shapely.Polygon(rounded([*points, points[0]]))  # a loop inside another is a hole
    return shapely.orient_polygons(shape)


def _rings(shape: BaseGeometry) -> list[shapely.LinearRing]:
    return list(shapely.get_rings(shapely.get_parts(shape)))


@remembered(2 * _PATCHES)
def _outline(places: frozenset[Hex], inset: float = 0) -> QPainterPath:
    shape, path = _shape(places), QPainterPath()
    for ring in _rings(shape.buffer(-inset - 0.05, 4).buffer(0.05, 3) if inset else shape):
        path.addPolygon(polygon(shapely.get_coordinates(ring).tolist()))
    return path


@remembered(_PATCHES)
def _hachures(places: frozenset[Hex]) -> list[QLineF]:
    """Strokes up the slope, long and short in turn."""
    strokes = []
    for ring in _rings(_shape(places)):
        count = 2 * round(ring.length / _HACHURE_GAP / 2)
        feet = shapely.get_coordinates(ring.interpolate([step / count for step in range(count)], normalized=True))
        spots = feet.tolist()
        for step, (x, y) in enumerate(spots):
            (last_x, last_y), (next_x, next_y) = spots[step - 1], spots[(step + 1) % count]
            reach = (0.16 if step % 2 else 0.1) / math.hypot(next_x - last_x, next_y - last_y)
            strokes.append(QLineF(x, y, x - (next_y - last_y) * reach, y + (next_x - last_x) * reach))
    return strokes


def _paint_hill(painter: QPainter, places: frozenset[Hex]) -> None:
    shadow = 0.04 * way_up(painter)
    painter.fillPath(_outline(places).translated(shadow, shadow), faded(DARK_ROCK, 0.28))
    for inset, tint in _CONTOURS:
        painter.setPen(pen(faded(DARK_ROCK, 0.3 if inset else 0.5), 0.014))
        painter.setBrush(QColor(tint))
        if not (contour := _outline(places, inset)).isEmpty():  # which a PDF would hold as an error
            painter.drawPath(contour)


def paint_land(painter: QPainter, board: HexMap) -> None:
    """Everything but open ground, which lies under it, and the signs, which go on top."""
    with saved(painter):
        hills = _patches(_covered(board, _HEIGHTS))
        for hill in hills:
            _paint_hill(painter, hill)
        for lands, (fill, edge) in _COVERS.items():
            painter.setPen(pen(edge, 0.018))
            painter.setBrush(fill)
            for patch in _patches(_covered(board, lands)):
                painter.drawPath(_outline(patch))
        painter.setPen(pen(faded(DARK_ROCK, 0.75), 0.02))
        for hill in hills:
            painter.drawLines(_hachures(hill))
