"""A table of hexes: its ground, its blocks and its lit hexes, in the coordinates of drawing.battle."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from suite.drawing.art import square
from suite.drawing.blocks import paint_block
from suite.drawing.hex_board import bounds_of, paint_board, paint_names
from suite.drawing.hex_signs import HEXAGON
from suite.drawing.style import INK, PARCHMENT, RED, faded, pen, saved
from suite.engine.hexes import HexMap
from suite.engine.table import HEX_WIDTH, Ink, Piece, Scene

PRIZE_LIFT = 3.2  # of an objective's flag, above the middle of its hex
_GLOW = QColor("#ffd21f")


def hex_bounds(board: HexMap) -> QRectF:
    return QTransform.fromScale(HEX_WIDTH, HEX_WIDTH).mapRect(bounds_of(board))


def paint_hex_ground(painter: QPainter, board: HexMap) -> None:
    with saved(painter):
        painter.scale(HEX_WIDTH, HEX_WIDTH)
        paint_board(painter, board, is_named=False)


def paint_hex_names(painter: QPainter, board: HexMap, scene: Scene) -> None:
    prizes = (each.points[0] for each in scene.drawings if each.ink is Ink.PRIZE)
    flags = (square(QPointF(x, -y - PRIZE_LIFT) / HEX_WIDTH, 0.3) for x, y in prizes)
    with saved(painter):
        painter.scale(HEX_WIDTH, HEX_WIDTH)
        paint_names(painter, board, [*map(in_hexes, scene.pieces), *flags])


def in_hexes(piece: Piece) -> QRectF:
    """What it covers, where a hex is one unit wide."""
    (x, y), (width, depth) = piece.pose.point, piece.base
    return QTransform.fromScale(1 / HEX_WIDTH, 1 / HEX_WIDTH).mapRect(
        QRectF(x - width / 2, -y - depth / 2, width, depth)
    )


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
