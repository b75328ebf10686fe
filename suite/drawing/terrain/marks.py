"""Broken rules, measurements and names, drawn over the table."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QTransform

from suite.drawing.style import AMBER, INK, PARCHMENT, RED, faded, font, pen, saved
from suite.drawing.terrain.coats import line_path, lines_path, spot
from suite.engine.text import _, length
from suite.terrain.geometry import Bounds, points_of
from suite.terrain.layout import Feature, Kind, Point
from suite.terrain.marks import Box, Mark, Note, Span, TerrainFinding, Trace, Zone

_HALO = faded("#ffffff", 0.85)
_MOST_MARKS = 80  # more would only hide the table


@cache
def _hatching(colour: str) -> QBrush:
    """A tile, because Qt takes most of a second to stroke a board's worth of lines on a dense screen."""
    side, fineness = 10, 4
    tile = QImage(side * fineness, side * fineness, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(faded(colour, 0.16))
    with QPainter(tile) as painter, saved(painter):
        painter.scale(fineness, fineness)
        painter.setPen(pen(faded(colour, 0.6), 1.1))
        for start in (0, side, 2 * side):
            painter.drawLine(start + 1, -1, -1, start + 1)
    brush = QBrush(tile)
    brush.setTransform(QTransform.fromScale(1 / fineness, 1 / fineness))
    return brush


class Marker:
    """Draws in dots, so that lines and words keep their size at any zoom. `finish` puts the words on top."""

    def __init__(self, painter: QPainter, dot: float, room: QRectF) -> None:
        """`dot` is the size of one in centimetres; words are kept inside `room`."""
        self._painter, self._dot = painter, dot
        self._to_dots = QTransform.fromScale(1 / dot, 1 / dot)
        self._room = self._to_dots.mapRect(room)
        self._tags: list[tuple[QPointF, str, QColor | None]] = []

    def findings(self, findings: Iterable[TerrainFinding]) -> None:
        marks = {mark: RED if finding.is_error else AMBER for finding in findings for mark in finding.marks}
        for mark in sorted(marks, key=lambda mark: not isinstance(mark, Zone))[-_MOST_MARKS:]:
            self.mark(mark, marks[mark])

    def names(self, features: Sequence[Feature]) -> None:
        bounds = [shapely.LineString(feature.points).bounds for feature in features]
        outlined = [box for box, feature in zip(bounds, features, strict=True) if not feature.kind.is_strip]
        for feature, (west, south, east, north) in zip(features, bounds, strict=True):
            if feature.kind.is_strip:
                place = self._at(_clear_stretch(feature, outlined))
            elif feature.kind is Kind.WATERWAY:
                place = self._at(((west + east) / 2, (south + north) / 2))
            else:
                place = self._at(((west + east) / 2, south)) + QPointF(0, 4)
            self._tags.append(
                (place, _("{piece} (locked)").format(piece=feature.name) if feature.locked else feature.name, None)
            )

    def mark(self, mark: Mark, colour: QColor) -> None:
        with saved(self._painter):
            self._painter.scale(self._dot, self._dot)
            match mark:
                case Span():
                    self._span(mark, colour)
                case Box():
                    self._box(mark, colour)
                case Zone():
                    self._zone(mark, colour)
                case Trace():
                    path = self._to_dots.map(line_path(mark.points))
                    self._line(path, colour, Qt.PenStyle.DashLine)
                    self._tags.append((path.pointAtPercent(0.5), mark.label, colour))
                case Note():
                    self._tags.append((self._at(mark.at), mark.label, colour))

    def _at(self, point: Point) -> QPointF:
        return spot(point) / self._dot

    def _line(self, path: QPainterPath, colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        self._painter.strokePath(path, pen(_HALO, 4))
        self._painter.strokePath(path, pen(colour, 1.8, style))

    def _span(self, span: Span, colour: QColor) -> None:
        line = QLineF(self._at(span.start), self._at(span.end))
        aside = QLineF.fromPolar(1, line.angle() + 90).p2()
        path = QPainterPath(line.p1())
        path.lineTo(line.p2())
        for end in (line.p1(), line.p2()):
            path.moveTo(end - aside * 5)
            path.lineTo(end + aside * 5)
        self._line(path, colour)
        # A short measurement would be hidden by its own figure.
        clear = 0 if line.length() > 90 else 18 + 20 * abs(aside.x())
        self._tags.append((line.center() + aside * clear, span.label, colour))

    def _box(self, box: Box, colour: QColor) -> None:
        rectangle = box.rectangle
        self._line(self._to_dots.map(line_path(rectangle.corners, closed=True)), colour)
        cos, sin = (abs(function(math.radians(rectangle.angle))) for function in (math.cos, math.sin))
        above = 1 if rectangle.angle <= 90 else -1
        long_side = rectangle.at(0, above * (rectangle.width / 2 + (12 + 20 * sin) * self._dot))
        short_side = rectangle.at(rectangle.length / 2 + (12 + 20 * cos) * self._dot, 0)
        self._tags.append((self._at(long_side), length(rectangle.length), colour))
        self._tags.append((self._at(short_side), length(rectangle.width), colour))

    def _zone(self, zone: Zone, colour: QColor) -> None:
        path = self._to_dots.map(lines_path(zone.rings, closed=True))
        if path.isEmpty():
            return
        rect = path.boundingRect()
        if zone.wanted:
            self._painter.fillPath(path, faded("#ffffff", 0.16))
            self._painter.strokePath(path, pen(colour, 1.6, Qt.PenStyle.DashLine))
        else:
            self._painter.fillPath(path, _hatching(colour.name()))
            self._painter.strokePath(path, pen(colour, 1.4))
        clear = 0 if min(rect.width(), rect.height()) > 60 else rect.height() / 2 + 12
        self._tags.append((rect.center() - QPointF(0, clear), zone.label, colour))

    def finish(self, keeping_clear: Iterable[QRectF] = ()) -> None:
        """Each tag goes as near its place as it can without covering another, or those parts of the table."""
        painter, taken = self._painter, list(map(self._to_dots.mapRect, keeping_clear))
        with saved(painter):
            painter.scale(self._dot, self._dot)
            for centre, text, colour in [tag for tag in self._tags if tag[1]][:_MOST_MARKS]:
                painter.setFont(font(11, bold=True) if colour else font(11, serif=True, italic=True))
                metrics = QFontMetricsF(painter.font())
                text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, 220)
                rect = QRectF(0, 0, metrics.horizontalAdvance(text) + 12, 17)
                places = [self._inside(rect, centre + QPointF(0, 19 * step)) for step in (0, 1, -1, 2, -2, 3, -3)]
                rect = next((place for place in places if not any(map(place.intersects, taken))), places[0])
                taken.append(rect)
                painter.setPen(pen(_HALO if colour else faded(INK, 0.45), 1))
                painter.setBrush(colour or faded(PARCHMENT, 0.88))
                painter.drawRoundedRect(rect, 4, 4)
                painter.setPen(QColor("white") if colour else INK)
                painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)

    def _inside(self, rect: QRectF, centre: QPointF) -> QRectF:
        room = self._room.adjusted(rect.width() / 2, rect.height() / 2, -rect.width() / 2, -rect.height() / 2)
        x, y = max(room.left(), min(centre.x(), room.right())), max(room.top(), min(centre.y(), room.bottom()))
        return rect.translated(QPointF(x, y) - rect.center())


def _clear_stretch(strip: Feature, taken: list[Bounds]) -> Point:
    """Where a road's name does not stand on a town or a wood."""
    places = points_of(
        shapely.MultiPoint(
            shapely.line_interpolate_point(shapely.LineString(strip.points), (0.12, 0.88, 0.3, 0.7), normalized=True)
        )
    )
    return min(places, key=lambda p: sum(w - 3 < p[0] < e + 3 and s - 3 < p[1] < n + 3 for w, s, e, n in taken))
