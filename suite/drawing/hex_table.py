"""A table of hexes: its ground, its blocks and its lit hexes, in the coordinates of drawing.battle."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from suite.drawing.art import DARK_ROCK, square
from suite.drawing.blocks import paint_block
from suite.drawing.hex_map import BOARD, paint_board
from suite.drawing.hex_terrain import CORNER, HEXAGON
from suite.drawing.style import INK, PARCHMENT, RED, faded, pen, saved
from suite.engine.table import HEX_WIDTH, Ground, Piece
from suite.games.commands_colors.board import BattleMap

HEX_BOUNDS = QTransform.fromScale(HEX_WIDTH, HEX_WIDTH).mapRect(BOARD)
_GLOW = QColor("#ffd21f")


def paint_hex_ground(painter: QPainter, ground: Ground) -> None:
    with saved(painter):
        painter.scale(HEX_WIDTH, HEX_WIDTH)
        # Seen from the north it is painted as its own half turn, so that trees and letters stay upright.
        if is_turned := painter.transform().m11() < 0:
            painter.translate(BOARD.center() * 2)
            painter.rotate(180)
        rows = tuple(row[::-1] for row in reversed(ground.hexes)) if is_turned else ground.hexes
        paint_board(painter, BattleMap(0, "", "", rows), is_turned)
    for (x, y), (far_x, far_y) in ground.walls:
        outward = QLineF(x, -y, far_x, -far_y)
        with saved(painter):
            painter.translate(outward.p1())
            painter.rotate(-outward.angle())
            painter.scale(HEX_WIDTH, HEX_WIDTH)
            painter.setPen(pen(DARK_ROCK, 0.08))
            painter.drawLine(QLineF(0.46, -CORNER * 0.46, 0.46, CORNER * 0.46))
            painter.setPen(pen(DARK_ROCK, 0.035))
            painter.drawLines([QLineF(0.46, each * 0.11, 0.58, each * 0.11) for each in range(-2, 3)])


def paint_standing_block(painter: QPainter, piece: Piece) -> None:
    """About the origin, with a pip at its foot for each block that it has left."""
    size = piece.base[0]
    face = square(QPointF(0, 0 if piece.is_token else -0.35), size)
    if piece.is_awaited:
        painter.setPen(pen(faded(INK, 0.6), 0.1))
        painter.setBrush(_GLOW)
        painter.drawRoundedRect(face.adjusted(-0.55, -0.55, 0.55, 0.55), 0.8, 0.8)
    paint_block(painter, face, piece.symbol, piece.colour)
    painter.setPen(pen(PARCHMENT, 0.16))
    painter.setBrush(QColor(piece.colour).darker(125))
    for place in range(0 if piece.is_token else piece.bases):
        painter.drawRect(QRectF((place - piece.bases / 2) * 1.05, face.bottom() - 0.1, 1.05, 1.05))


def paint_lit_hex(painter: QPainter, centre: QPointF, is_target: bool) -> None:
    """A target is ringed with dashes, so that it does not differ by colour alone."""
    with saved(painter):
        painter.translate(centre)
        painter.scale(HEX_WIDTH * 0.93, HEX_WIDTH * 0.93)
        painter.setPen(pen(PARCHMENT if is_target else faded(INK, 0.7), 0.09 if is_target else 0.035))
        painter.setBrush(faded(RED, 0.04) if is_target else faded(_GLOW, 0.3))
        painter.drawPolygon(HEXAGON)
        if is_target:
            painter.setPen(pen(RED, 0.07, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(HEXAGON)
