"""The faces of the dice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from suite.campaign.words import FACES
from suite.drawing.art import paint_art, polygon, square
from suite.drawing.counters import paint_chit
from suite.drawing.style import FADED_INK, INK, fit, pen, saved
from suite.engine.dice import D6
from suite.games.commands_colors.dice import HEAVY, LIGHT, MEDIUM, UNIT_SYMBOLS
from suite.games.yankees_rebels.dice import BLACK, BLACK_NAMES, CHIT, WHITE_NAMES

_FACE = QRectF(-50, -50, 100, 100)
_CLASS_COLOURS = {LIGHT: QColor("#2e8b3d"), MEDIUM: QColor("#2361b5"), HEAVY: QColor("#c0281e")}


def face_name(face: str) -> str:
    """Of any game's die. A number is its own."""
    return str((FACES | WHITE_NAMES | BLACK_NAMES).get(face, face))


def paint_face(painter: QPainter, rect: QRectF, die_id: str, face: str) -> None:
    """One face of any game's die, or a chit, in the middle of `rect`."""
    if die_id == CHIT:
        paint_chit(painter, rect, face)
        return
    with saved(painter):
        fit(painter, _FACE, rect)
        shading = QLinearGradient(_FACE.topLeft(), _FACE.bottomRight())
        for stop, colour in enumerate(("#3d3730", "#15110d") if die_id == BLACK else ("#fffdf6", "#ebe0c6")):
            shading.setColorAt(stop, QColor(colour))
        painter.setBrush(shading)
        painter.setPen(pen(FADED_INK, 4))
        painter.drawRoundedRect(_FACE.adjusted(3, 3, -3, -3), 17, 17)
        if die_id == D6.id:
            _paint_pips(painter, int(face))
        elif face in UNIT_SYMBOLS:
            paint_class_symbol(painter, square(QPointF(), 62), face)
        else:
            paint_art(painter, square(QPointF(), 72), face)


def _paint_pips(painter: QPainter, count: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(INK)
    if count % 2:
        painter.drawEllipse(QPointF(), 10, 10)
    for pip in (QPointF(23, -24), QPointF(23, 24), QPointF(23, 0))[: count // 2]:
        painter.drawEllipse(pip, 9.5, 9.5)
        painter.drawEllipse(-pip, 9.5, 9.5)


def paint_class_symbol(painter: QPainter, rect: QRectF, symbol: str, rim: QColor | None = None) -> None:
    """Light is a green circle, medium a blue triangle and heavy a red square."""
    with saved(painter):
        fit(painter, _FACE, rect)
        painter.setBrush(_CLASS_COLOURS[symbol])
        painter.setPen(pen(rim, 12) if rim else pen(_CLASS_COLOURS[symbol].darker(140), 4))
        if symbol == LIGHT:
            painter.drawEllipse(QPointF(), 47, 47)
        elif symbol == MEDIUM:
            painter.drawPolygon(polygon([(0, -50), (53, 42), (-53, 42)]))
        else:
            painter.drawRect(square(QPointF(), 84))
