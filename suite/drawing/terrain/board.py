"""The felt, and the frame round it with its rulers."""

import random
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from suite.drawing.style import GOLD, PARCHMENT, faded, lettering, pen, saved
from suite.drawing.terrain import symbols
from suite.drawing.terrain.coats import Art, Coat, board_rect, lines_path, paint_art, spot, stamped
from suite.engine.text import CM_PER_INCH, NOTATION, _
from suite.terrain.geometry import Board, Edge

_FELTS = {"dry": "#cdb883", "steppe": "#b0b06e", "hilly": "#92a565", "forest": "#86a35f", "tropical": "#7fa862"}
_MEADOW = "#8fab64"
_FRAME = 2.6 / 60  # of the board's longer side


def felt_colour(topography: str) -> QColor:
    return QColor(_FELTS.get(topography, _MEADOW))


def framed_rect(board: Board) -> QRectF:
    rim = _FRAME * max(board.width, board.depth)
    return board_rect(board).adjusted(-rim, -rim, rim, rim)


def paint_board(painter: QPainter, board: Board, topography: str, quarters: bool = False) -> None:
    rect, colour = board_rect(board), felt_colour(topography)
    scale = max(board.width, board.depth) / 60
    with saved(painter):
        paint_art(painter, _frame(board, NOTATION.inches, painter.transform().m11() < 0))
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with saved(painter):
            painter.scale(scale, scale)
            _paint_nap(painter, colour)
        if quarters:
            paint_quarters(painter, board, faded("#1c1a0c", 0.3))
        painter.setPen(pen(faded("#1c1a0c", 0.35), 0.35 * scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(rect)


def paint_quarters(painter: QPainter, board: Board, colour: QColor) -> None:
    painter.setPen(pen(colour, 0.0015 * max(board.width, board.depth), Qt.PenStyle.DashLine))
    for edge in (Edge.SOUTH, Edge.WEST):
        painter.drawLine(*map(spot, board.band(edge, board.across(edge) / 2, 0)[:2]))


def _paint_nap(painter: QPainter, colour: QColor) -> None:
    """Worn patches, fibres and a little grass, over 60 cm square."""
    fibres, tufts = _nap()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(0, -60, 60, 60), _patches(colour.name()))
    for tint, lines in ((colour.lighter(122), fibres[::2]), (colour.darker(125), fibres[1::2])):
        painter.setPen(pen(faded(tint, 0.55), 0.06))
        painter.drawLines(lines)
    painter.setOpacity(0.5)
    paint_art(painter, tufts)


@lru_cache(maxsize=8)
def _patches(felt: str) -> QImage:
    """A picture, because PDF readers show a gradient that fades out as a solid disc."""
    chance, colour, side = random.Random("felt").random, QColor(felt), 240
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(colour)
    with QPainter(image) as painter:
        for number in range(40):
            tint = colour.lighter(114) if number % 2 else colour.darker(114)
            wash = QRadialGradient(side * chance(), side * chance(), side * (0.06 + 0.13 * chance()))
            wash.setStops([(0, faded(tint, 0.5)), (1, faded(tint, 0))])
            painter.fillRect(image.rect(), wash)
    return image


@lru_cache(maxsize=1)
def _nap() -> tuple[list[QLineF], Art]:
    chance = random.Random("nap").random
    fibres = [
        QLineF.fromPolar(0.2 + 0.4 * chance(), 360 * chance()).translated(60 * chance(), -60 * chance())
        for _fibre in range(5000)
    ]
    tufts = [coat for _tuft in range(60) for coat in stamped(symbols.grass(), (60 * chance(), 60 * chance()))]
    return fibres, tufts


@lru_cache(maxsize=8)
def _frame(board: Board, inches: bool, is_turned: bool) -> Art:
    def upright(text: str, at: QPointF, size: float, **style: bool) -> QPainterPath:
        about = QTransform().translate(at.x(), at.y()).rotate(180 * is_turned)
        return about.map(lettering(text, QPointF(), size, **style))

    outer = framed_rect(board)
    rim = -outer.left()
    wood = QPainterPath()
    wood.addRoundedRect(outer, rim / 4, rim / 4)
    unit, every = (CM_PER_INCH, 4) if inches else (1, 10)
    stride = max(1, round(max(board.width, board.depth) / 80))
    ticks, figures = [], QPainterPath()
    for edge in Edge:
        for count in range(int(board.length(edge) / unit / stride) + 1):
            along = count * stride * unit
            size = 0.3 if count % every == 0 else 0.22 if count % (every // 2) == 0 else 0.13
            ticks.append((board.at(edge, along, 0), board.at(edge, along, -rim * size)))
            if count % every == 0 and count and edge in (Edge.SOUTH, Edge.WEST):
                figures.addPath(upright(str(count * stride), spot(board.at(edge, along, -rim * 0.63)), rim * 0.42))
    figures.addPath(upright(_("in") if inches else _("cm"), QPointF(-rim * 0.45, rim * 0.55), rim * 0.4, italic=True))
    for edge, letter in ((Edge.NORTH, _("N")), (Edge.EAST, _("E"))):
        middle = spot(board.at(edge, board.length(edge) / 2, -rim * 0.63))
        figures.addPath(upright(letter, middle, rim * 0.46, serif=True, bold=True))
    return [
        Coat(wood, QColor("#4e3823"), pen("#2b1e12", rim / 20)),
        Coat(lines_path(ticks), line=pen(GOLD, rim / 32)),
        Coat(figures, PARCHMENT),
    ]
