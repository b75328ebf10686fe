"""Commands & Colors units as wooden blocks."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from suite.drawing.art import paint_art
from suite.drawing.dice import paint_class_symbol
from suite.drawing.style import PARCHMENT, fit, pen, saved
from suite.games.commands_colors.units import unit_types


def paint_block(painter: QPainter, rect: QRectF, unit_type_id: str, colour: QColor | str) -> None:
    """A block in its side's colour, labelled with a unit type's picture and class, or with a helmet for "leader"."""
    wood = QColor(colour)
    symbol = next((unit.symbol for unit in unit_types() if unit.id == unit_type_id), None)
    with saved(painter):
        fit(painter, QRectF(0, 0, 100, 100), rect)
        painter.setPen(pen(wood.darker(190), 2))
        painter.setBrush(wood.darker(150))
        painter.drawRoundedRect(QRectF(4, 5, 94, 94), 9, 9)
        painter.setBrush(wood)
        painter.drawRoundedRect(QRectF(1, 1, 94, 93), 9, 9)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PARCHMENT)
        painter.drawRoundedRect(QRectF(9, 9, 78, 77), 4, 4)
        if symbol:
            paint_art(painter, QRectF(11, 11, 66, 66), unit_type_id)
            paint_class_symbol(painter, QRectF(61, 60, 32, 32), symbol, rim=PARCHMENT)
        else:
            paint_art(painter, QRectF(13, 13, 69, 69), unit_type_id)
