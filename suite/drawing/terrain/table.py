"""A whole table in one call, for pages and pictures."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from suite.drawing.style import INK, faded, fit, pen, saved
from suite.drawing.terrain.board import felt_colour, framed_rect, paint_board
from suite.drawing.terrain.coats import board_rect, line_path
from suite.drawing.terrain.marks import Marker
from suite.drawing.terrain.pieces import paint_feature
from suite.terrain.geometry import Board
from suite.terrain.layout import Kind, Layout
from suite.terrain.marks import TerrainFinding
from suite.terrain.ruleset import rules_of

_DOTS_ACROSS = 640
_TINTS = {
    "#3d6630": (Kind.WOODS, Kind.ENCLOSURES, Kind.OASIS),
    "#5b9fc2": (Kind.RIVER, Kind.WATERWAY),
    "#e3cf9c": (Kind.ROAD, Kind.DUNES),
    "#b8593a": (Kind.BUA, Kind.CAMP),
    "#5f8878": (Kind.MARSH, Kind.BOGGY),
    "#c5cb84": (Kind.GENTLE_HILL,),
}
_EARTH = "#9a7c4c"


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
        paint_board(painter, board, layout.topography, rules_of(layout).counts_quarters)
        for feature in layout.bottom_to_top():
            paint_feature(painter, feature, board)


def paint_sketch(painter: QPainter, target: QRectF, layout: Layout) -> None:
    """Flat shapes, for a picture that is too small for the art and is one of hundreds."""
    rect = board_rect(Board(*layout.board))
    with saved(painter):
        fit(painter, rect, target)
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect, felt_colour(layout.topography))
        for feature in layout.bottom_to_top():
            tint = next((tint for tint, kinds in _TINTS.items() if feature.kind.family in kinds), _EARTH)
            path = line_path(feature.points, closed=not feature.kind.is_strip)
            if feature.kind.is_strip:
                painter.strokePath(path, pen(tint, feature.width))
            else:
                painter.fillPath(path, QColor(tint))
                painter.strokePath(path, pen(faded(INK, 0.5), rect.width() / 90))
