"""A table for the ruler, and its pieces for the scissors. Both are painted in centimetres on the table."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from shapely.geometry.base import BaseGeometry

from suite.drawing.style import FADED_INK, INK, RED, faded, lettering, paint_lettering, pen, saved
from suite.drawing.terrain.coats import board_rect, shape_path, spot
from suite.drawing.terrain.marks import Marker
from suite.drawing.terrain.pieces import paint_feature
from suite.engine.text import CM_PER_INCH, NOTATION, _, length
from suite.terrain.geometry import TOLERANCE, Board, Edge
from suite.terrain.layout import Layout, Point
from suite.terrain.marks import Span
from suite.terrain.plan import Placing

_WHITE = QColor("white")


def paint_plan(painter: QPainter, layout: Layout, placings: Sequence[Placing], dot: float) -> None:
    """With no felt, to spare the ink. `dot` is the size of one of the page's."""
    board = Board(*layout.board)
    with saved(painter):
        _paint_grid(painter, board, dot)
        for feature in layout.bottom_to_top():
            paint_feature(painter, feature, board)
        painter.fillRect(board_rect(board), faded(_WHITE, 0.25))
        painter.setPen(pen(INK, 1.5 * dot))
        painter.drawRect(board_rect(board))
        marker = Marker(painter, dot, board_rect(board))
        for placing in placings:
            for gap in (gap for gap in placing.gaps if gap.cm > TOLERANCE):
                marker.mark(Span(board.foot(gap.edge, gap.tip), gap.tip, length(gap.cm)), INK)
        marker.names(layout.features)
        pegs = (spot(peg) for placing in placings for peg in placing.pegs)
        marker.finish(QRectF(peg + QPointF(-4, -15) * dot, peg + QPointF(20, 4) * dot) for peg in pegs)
        for placing in placings:
            paint_pegs(painter, placing.named_pegs, dot)


def _paint_grid(painter: QPainter, board: Board, dot: float) -> None:
    unit, step = (CM_PER_INCH, 4) if NOTATION.inches else (1, 10)
    step *= math.ceil(max(board.width, board.depth) / 150)
    painter.setPen(pen(faded(INK, 0.2), 0.7 * dot))
    for edge in (Edge.SOUTH, Edge.WEST):
        for count in range(0, int(board.length(edge) / unit) + 1, step):
            painter.drawLine(
                spot(board.at(edge, count * unit, 0)), spot(board.at(edge, count * unit, board.across(edge)))
            )
            paint_lettering(
                painter, lettering(str(count), spot(board.at(edge, count * unit, -12 * dot)), 10 * dot), FADED_INK
            )
    for edge, words, out in ((Edge.NORTH, _("North"), 11), (Edge.SOUTH, _("South: the defender's edge"), 27)):
        paint_lettering(
            painter, lettering(words, spot(board.at(edge, board.width / 2, -out * dot)), 11 * dot, bold=True)
        )


def paint_pegs(painter: QPainter, pegs: Mapping[str, Point], dot: float) -> None:
    for name, peg in pegs.items():
        painter.setPen(pen(_WHITE, dot))
        painter.setBrush(RED)
        painter.drawEllipse(spot(peg), 3.2 * dot, 3.2 * dot)
        outline = lettering(name, spot(peg) + QPointF(11, -9) * dot, 10 * dot, bold=True)
        paint_lettering(painter, outline, RED, _WHITE, 3 * dot)


def paint_outline(
    painter: QPainter, shape: BaseGeometry, pegs: Mapping[str, Point], seen: QRectF, dot: float, lap: float
) -> None:
    """On a grid of 5 cm. Sheets that overlap by `lap` are laid together on a dashed line half way into it."""
    with saved(painter):
        painter.setClipRect(seen, Qt.ClipOperation.IntersectClip)
        painter.fillPath(shape_path(shape), QColor("#f6f2e8"))
        painter.setPen(pen(faded(INK, 0.3), 0.6 * dot))
        for x in range(5 * math.floor(seen.left() / 5), math.ceil(seen.right()), 5):
            painter.drawLine(QPointF(x, seen.top()), QPointF(x, seen.bottom()))
        for y in range(5 * math.floor(seen.top() / 5), math.ceil(seen.bottom()), 5):
            painter.drawLine(QPointF(seen.left(), y), QPointF(seen.right(), y))
        if lap:
            painter.setPen(pen(FADED_INK, dot, Qt.PenStyle.DashLine))
            painter.drawRect(seen.adjusted(lap / 2, lap / 2, -lap / 2, -lap / 2))
        painter.strokePath(shape_path(shape), pen(INK, 1.6 * dot))
        paint_pegs(painter, pegs, dot * 1.3)
