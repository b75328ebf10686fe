"""Cross-hairs, for a photo's corners and for drawing by keyboard."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from suite.drawing.style import INK, faded, pen

GOLD = "#ffe36b"


def paint_sight(painter: QPainter, at: QPointF, size: float) -> None:
    """They leave their own middle clear. `size` is in pixels."""
    for line in (pen(faded(INK, 0.8), 3), pen(GOLD, 1.2)):
        painter.setPen(line)
        for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
            painter.drawLine(at + way * 4, at + way * size)
