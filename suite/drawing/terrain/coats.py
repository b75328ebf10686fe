"""Art as coats of paint: worked out once for a piece, then laid on a screen or a page."""

import math
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from shapely.geometry.base import BaseGeometry

from suite.drawing.style import faded, saved
from suite.terrain.geometry import Board, points_of, polygons_of
from suite.terrain.layout import Feature, Point

SHADOW = faded("#1c1a0c", 0.26)
_MOST_SPOTS = 900


def spot(point: Point) -> QPointF:
    """Where a point of the table is painted: Qt's y runs south."""
    return QPointF(point[0], -point[1])


def on_table(position: QPointF) -> Point:
    return position.x(), -position.y()


def board_rect(board: Board) -> QRectF:
    return QRectF(0, -board.depth, board.width, board.depth)


def line_path(points: Iterable[Point], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, -y) for x, y in points]))
    if closed:
        path.closeSubpath()
    return path


def lines_path(lines: Iterable[Iterable[Point]], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    for points in lines:
        path.addPath(line_path(points, closed))
    return path


def shape_path(shape: BaseGeometry) -> QPainterPath:
    rings = (ring for polygon in polygons_of(shape) for ring in shapely.get_rings(polygon))
    return lines_path(map(points_of, rings), closed=True)


@dataclass(frozen=True, slots=True)
class Coat:
    path: QPainterPath
    fill: QColor | None = None
    line: QPen | None = None


@dataclass(frozen=True, slots=True)
class Stamped:
    """A symbol in its place. Copies of its paths for every tree would take half a megabyte to a wood."""

    symbol: "Art"
    place: QTransform


Art = list[Coat | Stamped]


def paint_art(painter: QPainter, art: Art) -> None:
    with saved(painter):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for coat in _coats(art):
            if coat.fill is not None:
                painter.fillPath(coat.path, coat.fill)
            if coat.line is not None:
                painter.strokePath(coat.path, coat.line)


def stamped(symbol: Art, at: Point, size: float = 1, degrees: float = 0) -> Art:
    place = QTransform().translate(at[0], -at[1]).scale(size, size).rotate(-degrees)
    return [Stamped(symbol, place)]


def _coats(art: Art) -> Iterator[Coat]:
    for part in art:
        if isinstance(part, Coat):
            yield part
        else:
            yield from (Coat(part.place.map(coat.path), coat.fill, coat.line) for coat in _coats(part.symbol))


@dataclass(frozen=True, slots=True)
class Spot:
    at: Point
    luck: float  # 0 to 1, and always the same for this spot

    def pick(self, count: int) -> int:
        return int(self.luck * 997) % count


class Ground:
    """An outline, with a grain of its own, so that its trees go with it when it is moved or turned."""

    def __init__(self, feature: Feature) -> None:
        self.shape = shapely.Polygon(feature.points)
        self.path = line_path(feature.points, closed=True)
        self.centre = complex(*self.shape.centroid.coords[0])
        grain = complex(*feature.points[0]) - self.centre
        self._grain = grain / abs(grain) if grain else 1
        self._seed = zlib.crc32(feature.id.encode(errors="replace")) % 1000
        self._radius = max(abs(complex(*point) - self.centre) for point in feature.points)

    @property
    def degrees(self) -> float:
        return math.degrees(math.atan2(self._grain.imag, self._grain.real))

    @property
    def thickness(self) -> float:
        """How far its heart is from its outline."""
        return shapely.maximum_inscribed_circle(self.shape, self._radius / 200).length

    def inner(self, inset: float, rounding: float = 0) -> BaseGeometry:
        shrunk = self.shape.buffer(-inset - rounding, quad_segs=4)
        return shrunk.buffer(rounding, quad_segs=6) if rounding else shrunk

    def scatter(self, spacing: float, within: BaseGeometry, jitter: float = 0.3, stagger: float = 0.5) -> list[Spot]:
        """Spots about so far apart, from north to south, so that the nearer symbol is painted over the farther."""
        spacing = max(spacing, math.sqrt(self.shape.area / _MOST_SPOTS), self._radius / 60)
        steps = np.arange(-(count := int(self._radius / spacing) + 2), count + 1)
        column, row = (axis.ravel() for axis in np.meshgrid(steps, steps))
        shake_x, shake_y, luck = (self._noise(column, row, salt + spacing) for salt in range(3))
        grid = column + stagger * (row % 2) + 1j * row * (1 - stagger / 4)
        places = self.centre + self._grain * spacing * (grid + jitter * (2 * shake_x - 1 + 1j * (2 * shake_y - 1)))
        inside = shapely.contains_xy(within, places.real, places.imag)
        spots = (Spot((p.real, p.imag), n) for p, n in zip(places[inside].tolist(), luck[inside].tolist(), strict=True))
        return sorted(spots, key=lambda spot: -spot.at[1])

    def _noise(self, column: np.ndarray, row: np.ndarray, salt: float) -> np.ndarray:
        noise: np.ndarray = np.sin(column * 12.9898 + row * 78.233 + salt * 37.719 + self._seed) * 4375.85453 % 1
        return noise


def stations(line: BaseGeometry, spacing: float) -> Iterator[tuple[complex, complex]]:
    """Evenly spaced places along a line, each with the heading there."""
    count = min(max(1, round(line.length / spacing)), _MOST_SPOTS)
    distances = (np.arange(count) + 0.5) * line.length / count
    before, here, after = (
        shapely.get_coordinates(shapely.line_interpolate_point(shapely.LineString(line.coords), distances + step))
        @ (1, 1j)
        for step in (-min(0.2, distances[0]), 0, 0.2)
    )
    for place, heading in zip(here.tolist(), (after - before).tolist(), strict=True):
        yield place, heading / (abs(heading) or 1)


def xy(place: complex) -> Point:
    return place.real, place.imag
