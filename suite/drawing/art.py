"""Small pictures that maps, dice and blocks share: those in resources/art, and trees and peaks."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform
from PySide6.QtSvg import QSvgRenderer

from suite.drawing.style import pen, saved
from suite.engine.resources import RESOURCES

LEAF, DARK_LEAF = QColor("#7f9c58"), QColor("#34502a")
ROCK, ROCK_SHADE, DARK_ROCK = QColor("#eadcb9"), QColor("#a98f66"), QColor("#5b4630")


def paint_art(painter: QPainter, rect: QRectF, name: str) -> None:
    _drawing(name).render(painter, rect)


@cache
def _drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer((RESOURCES / "art" / f"{name}.svg").read_bytes())


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def polygon(points: Iterable[tuple[float, ...]]) -> QPolygonF:
    return QPolygonF([QPointF(point[0], point[1]) for point in points])


def stroke(points: Iterable[tuple[float, ...]]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(points))
    return path


def narrowed(outline: QPainterPath, width: float) -> QPainterPath:
    """The lettering, squeezed about its middle if it is wider than this."""
    box = outline.boundingRect()
    if box.width() <= width:
        return outline
    middle = box.center().x()
    return QTransform().translate(middle, 0).scale(width / box.width(), 1).translate(-middle, 0).map(outline)


def paint_tree(painter: QPainter, centre: QPointF, height: float) -> None:
    with saved(painter):
        painter.translate(centre)
        painter.scale(height, height)
        painter.strokePath(stroke([(0, 0), (0, 0.48)]), pen(DARK_ROCK, 0.12))
        crown = QPainterPath(QPointF(-0.2, 0.24))
        crown.cubicTo(-0.5, 0.22, -0.46, -0.14, -0.27, -0.16)
        crown.cubicTo(-0.3, -0.58, 0.3, -0.58, 0.27, -0.16)
        crown.cubicTo(0.46, -0.14, 0.5, 0.22, 0.2, 0.24)
        crown.closeSubpath()
        painter.setPen(pen(DARK_LEAF, 0.07))
        painter.setBrush(LEAF)
        painter.drawPath(crown)


def paint_peak(painter: QPainter, centre: QPointF, width: float, lean: float = 0.0) -> None:
    """A mountain lit from the west. `lean`, from -1 to 1, keeps a range from looking stamped."""
    top = (0.08 * lean, -0.38)
    skyline = [(-0.5, 0.3), (-0.27, 0.02 * lean), (-0.19, -0.05), top, (0.2, -0.1), (0.28, -0.05 * lean), (0.5, 0.3)]
    with saved(painter):
        painter.translate(centre)
        painter.scale(width, width)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ROCK)
        painter.drawPolygon(polygon(skyline))
        painter.setBrush(ROCK_SHADE)
        painter.drawPolygon(polygon([*skyline[3:], (0.12, 0.33), (-0.02, 0.1), (0.06, -0.06)]))
        painter.strokePath(stroke(skyline), pen(DARK_ROCK, 0.045))


def paint_hillock(painter: QPainter, centre: QPointF, width: float) -> None:
    with saved(painter):
        painter.translate(centre)
        painter.scale(width, width)
        brow = QPainterPath(QPointF(-0.5, 0.16))
        brow.cubicTo(-0.15, -0.3, 0.15, -0.3, 0.5, 0.16)
        painter.strokePath(brow, pen(ROCK_SHADE, 0.075))
        for x, y in ((0.08, -0.07), (0.22, 0.01)):
            painter.strokePath(stroke([(x, y), (x - 0.06, 0.15)]), pen(ROCK_SHADE, 0.05))
