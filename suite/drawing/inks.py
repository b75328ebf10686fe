"""Lines, arrows, shaded ground and labels over the battle table. A point (x, y) is painted at (x, -y), in cm."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPolygonF

from suite.drawing.style import INK, PARCHMENT, RED, faded, pen, saved
from suite.engine.plane import Point
from suite.engine.table import Drawing, Ink
from suite.engine.text import length

WHITE = QColor("#fffaf0")
LIT = QColor("#ffe066")
# Each has an edge or a fill of its own, so that none is told by colour alone.
_SHADES = {
    Ink.REACH: (WHITE, Qt.PenStyle.SolidLine, Qt.BrushStyle.NoBrush),
    Ink.RANGE: (QColor("#ffb347"), Qt.PenStyle.DashLine, Qt.BrushStyle.NoBrush),
    Ink.ZONE: (QColor("#b3261e"), Qt.PenStyle.SolidLine, Qt.BrushStyle.BDiagPattern),
    Ink.PATH: (QColor("#17304f"), Qt.PenStyle.DotLine, Qt.BrushStyle.FDiagPattern),
}


def on_screen(point: Point) -> QPointF:
    return QPointF(point[0], -point[1])


def outline(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([on_screen(point) for point in points])


def paint_ink(painter: QPainter, drawing: Drawing) -> None:
    if drawing.ink in _SHADES:
        _paint_shade(painter, drawing)
        return
    line = QLineF(*map(on_screen, drawing.points))
    if drawing.ink is Ink.BLOW:
        _paint_blow(painter, line)
    elif drawing.ink in (Ink.AIM, Ink.SHOT):
        _paint_arrow(painter, line, drawing.ink is Ink.SHOT)
    else:
        _paint_line(painter, line, drawing.ink)


def pixel_of(painter: QPainter) -> float:
    return 1 / math.sqrt(abs(painter.transform().determinant()))


def _paint_shade(painter: QPainter, drawing: Drawing) -> None:
    colour, edge, hatching = _SHADES[drawing.ink]
    width = min(0.16, 2 * pixel_of(painter))
    if drawing.ink is Ink.RANGE:  # without colour, its orange is the grey of the felt
        painter.setPen(pen(faded(INK, 0.75), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(outline(drawing.points))
    painter.setPen(pen(faded(colour, 0.9), width, edge))
    painter.setBrush(faded(colour, 0.04 if drawing.label else 0.16))  # a labelled ring may span the table
    painter.drawPolygon(shape := outline(drawing.points))
    if hatching != Qt.BrushStyle.NoBrush:
        painter.setBrush(QBrush(faded(colour, 0.5), hatching))
        painter.drawPolygon(shape)


def _paint_line(painter: QPainter, line: QLineF, ink: Ink) -> None:
    """A measure has a bar at each end, and a blocked line a cross in its middle."""
    pixel, lines = pixel_of(painter), [line]

    def stroke(through: QPointF, turn: float) -> QLineF:
        half = QLineF.fromPolar(5 * pixel, line.angle() + turn).p2()
        return QLineF(through - half, through + half)

    if ink is Ink.MEASURE:
        lines += [stroke(line.p1(), 90), stroke(line.p2(), 90)]
    elif ink is Ink.BLOCKED:
        lines += [stroke(line.center(), 45), stroke(line.center(), -45)]
    under, over = {Ink.MEASURE: (INK, LIT), Ink.CLEAR: (INK, WHITE), Ink.BLOCKED: (WHITE, RED)}[ink]
    for coat in (pen(faded(under, 0.7), 3.6 * pixel), pen(over, 1.8 * pixel)):
        painter.setPen(coat)
        painter.drawLines(lines)


def _paint_blow(painter: QPainter, line: QLineF) -> None:
    """From the edge of one block to the edge of another."""
    end = line.length() - 1.6
    shaft = [(1.8, 0.35), (end - 1.7, 0.35), (end - 1.7, 1.1)]
    with saved(painter):
        painter.translate(line.p1())
        painter.rotate(-line.angle())
        painter.setPen(pen(WHITE, 0.2))
        painter.setBrush(INK)
        painter.drawPolygon(outline([*shaft, (end, 0), *((x, -y) for x, y in reversed(shaft))]))


def _paint_arrow(painter: QPainter, line: QLineF, is_shot: bool) -> None:
    colour = QColor("#ffd28a") if is_shot else faded(INK, 0.6)
    size = min(1.3, 11 * pixel_of(painter))
    painter.setPen(pen(colour, size / 5, Qt.PenStyle.DashLine) if is_shot else pen(colour, size / 7))
    painter.drawLine(line)
    barbs = [QLineF.fromPolar(size, line.angle() + turn).translated(line.p2()).p2() for turn in (155, -155)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([line.p2(), *barbs])


def paint_labels(painter: QPainter, drawings: Iterable[Drawing]) -> None:
    """Beside what they name, and clear of each other."""
    taken: list[QRectF] = []
    for drawing in drawings:
        measure = math.dist(*drawing.points) if drawing.ink is Ink.MEASURE else 0
        if text := str(drawing.label or (length(measure) if measure >= 0.05 else "")):
            points = [painter.transform().map(on_screen(each)) for each in drawing.points]
            shape = QPolygonF(points).boundingRect()
            box = _label_box(painter, shape.center(), text)
            if drawing.ink in _SHADES:  # on its rim, since its middle is where the troops are
                box = _label_box(painter, max(points, key=lambda at: at.x() + 2 * at.y()), text)
            elif shape.height() > shape.width():
                box.translate(box.width() / 2 + 6, 0)
            else:
                box.translate(0, -box.height() / 2 - 6)
            while any(box.intersects(each) for each in taken):
                box.translate(0, 4)
            taken.append(box)
            paint_label(painter, box.center(), text)


def _label_box(painter: QPainter, centre: QPointF, text: str) -> QRectF:
    metrics, room = painter.fontMetrics(), painter.viewport()
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 4)
    box.moveCenter(centre)
    box.moveLeft(max(min(box.left(), room.width() - box.width() - 2), 2))
    box.moveTop(max(min(box.top(), room.height() - box.height() - 2), 2))
    return box


def paint_label(painter: QPainter, centre: QPointF, text: str) -> None:
    """At a point of the device, so that it is upright and one size."""
    with saved(painter):
        painter.setWorldMatrixEnabled(False)
        painter.setPen(pen(INK, 1))
        painter.setBrush(faded(PARCHMENT, 0.95))
        painter.drawRoundedRect(box := _label_box(painter, centre, text), 4, 4)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
