"""A whole table in one call, for pages and pictures."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.drawing.style import fit, saved
from suite.drawing.terrain.board import framed_rect, paint_board
from suite.drawing.terrain.marks import Marker
from suite.drawing.terrain.pieces import paint_feature
from suite.terrain.geometry import Board
from suite.terrain.layout import Layout
from suite.terrain.marks import TerrainFinding

_DOTS_ACROSS = 640


def paint_table(painter: QPainter, target: QRectF, layout: Layout, findings: Iterable[TerrainFinding]) -> None:
    paint_plain_table(painter, target, layout)
    framed = framed_rect(Board(*layout.board))
    with saved(painter):
        fit(painter, framed, target)
        painter.setClipRect(framed, Qt.ClipOperation.IntersectClip)
        marker = Marker(painter, max(framed.width(), framed.height()) / _DOTS_ACROSS, framed)
        marker.findings(findings)
        marker.names(layout.features)
        marker.finish()


def paint_plain_table(painter: QPainter, target: QRectF, layout: Layout) -> None:
    """With no words or marks."""
    board = Board(*layout.board)
    with saved(painter):
        fit(painter, framed_rect(board), target)
        painter.setClipRect(framed_rect(board), Qt.ClipOperation.IntersectClip)
        paint_board(painter, board, layout.topography)
        for feature in layout.bottom_to_top():
            paint_feature(painter, feature, board)
