"""Cardboard counters, and the chits of the bag."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from suite.drawing.art import narrowed, paint_art, square
from suite.drawing.inks import WHITE
from suite.drawing.style import INK, PARCHMENT, faded, fit, lettering, pen, saved
from suite.engine.table import Piece

_GLOW = QColor("#ffd21f")
_CHIT_COLOURS = {"union": QColor("#27488f"), "confederacy": QColor("#a3342a")}
_WIDTH = 100  # a counter is drawn this wide, and as high as its share of a stack allows


def paint_counter(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    """One that has acted is dull, and has a corner turned down."""
    assert piece.counter
    colour, height = QColor(piece.colour), _WIDTH * piece.base[1] / piece.base[0]
    card, ink = QRectF(0, 0, _WIDTH, height), INK if colour.lightnessF() > 0.6 else WHITE
    strip = min(24, height * 0.3)
    body = card.adjusted(0, 0, 0, -strip)
    is_low = height < _WIDTH * 0.6  # in a stack: its strength takes the whole height, and its name gives way
    with saved(painter):
        fit(painter, card, rect)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, 0.45))
        painter.drawRoundedRect(card.translated(3, 4), 7, 7)
        if piece.is_awaited:
            painter.setPen(pen(faded(INK, 0.7), 1.5))
            painter.setBrush(_GLOW)
            painter.drawRoundedRect(card.adjusted(-9, -8, 9, 8), 13, 13)
        painter.setPen(pen(colour.darker(220), 2))
        painter.setBrush(colour)
        painter.drawRoundedRect(card, 7, 7)
        side = min(body.height() - 6, 48)
        window = QRectF(5, (body.height() - side) / 2 + 2, 48, side)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PARCHMENT)
        painter.drawRoundedRect(window, 4, 4)
        paint_art(painter, square(window.center(), side - 2), piece.symbol)
        _paint_name(painter, QRectF(4, body.bottom(), 56 if is_low else _WIDTH - 8, strip - 2), piece, ink)
        if piece.counter.is_spent:
            painter.setBrush(faded("#7d776b", 0.42))
            painter.drawRoundedRect(card, 7, 7)
            painter.setBrush(INK)
            painter.drawPolygon([QPointF(0, 0), QPointF(24, 0), QPointF(0, 24)])
        middle = QPointF(78, height / 2) if is_low else QPointF(76, window.center().y())
        painter.fillPath(narrowed(lettering(piece.counter.figure, middle, min(height * 1.05, 56), bold=True), 38), ink)


def _paint_name(painter: QPainter, room: QRectF, piece: Piece, ink: QColor) -> None:
    """After its corps, and without whatever follows in brackets."""
    size = room.height() * 0.82
    if piece.counter and piece.counter.tag:
        badge = QRectF(room.left() + 1, room.top() + 1, room.width() * 0.3, room.height() - 2)
        painter.setBrush(faded(INK, 0.55))
        painter.drawRoundedRect(badge, 3, 3)
        painter.fillPath(
            narrowed(lettering(piece.counter.tag, badge.center(), size, bold=True), badge.width() - 3), WHITE
        )
        room = room.adjusted(badge.width() + 3, 0, 0, 0)
    name = str(piece.name).partition(" (")[0][:18]
    painter.fillPath(narrowed(lettering(name, room.center(), size), room.width()), ink)


def paint_chit(painter: QPainter, rect: QRectF, face: str) -> None:
    """A corps's is a disc for the Union and a square for the Confederacy; a black one bears its side's flag."""
    side, _number, tag = face.split("-")
    whole = square(QPointF(), 92)
    with saved(painter):
        fit(painter, square(QPointF(), 100), rect)
        painter.setPen(pen(PARCHMENT, 5))
        painter.setBrush(_CHIT_COLOURS[side] if tag else QColor("#17130f"))
        corner = 46 if side == "union" else 26
        painter.drawRoundedRect(whole, corner, corner)
        if tag:
            painter.fillPath(narrowed(lettering(tag, QPointF(), 48, serif=True, bold=True), 70), WHITE)
        else:
            paint_art(painter, square(QPointF(), 64), side)
