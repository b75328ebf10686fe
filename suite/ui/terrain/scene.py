"""The table on screen. The felt and the pieces at rest are kept as pictures, so a drag repaints only what moves."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmapCache
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from suite.drawing.style import INK, RED, faded, pen, saved
from suite.drawing.terrain.board import framed_rect, paint_board
from suite.drawing.terrain.coats import board_rect, line_path, spot
from suite.drawing.terrain.marks import Marker
from suite.drawing.terrain.pieces import paint_feature
from suite.engine.text import NOTATION, _, length
from suite.terrain.editing import frame
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature
from suite.terrain.marks import Note, Span
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.handles import Grip, Handle, handles
from suite.ui.terrain.overlays import BLUE, WHITE, Shade, paint_changes, paint_tracings
from suite.ui.terrain.photos import Backdrop
from suite.ui.terrain.sights import paint_sight

_CACHE_KB = 256 * 1024  # Qt's own 10 MB cannot hold the felt of a dense screen, and would repaint it at every step
_ROUNDING = 0.005  # cm
_FRINGE = 2  # cm that shadows, leaves and beaches may reach beyond an outline


class _BoardItem(QGraphicsItem):
    def __init__(self, board: Board, topography: str, quarters: bool, backdrop: Backdrop | None) -> None:
        super().__init__()
        self._board, self._topography, self._quarters, self._backdrop = board, topography, quarters, backdrop
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(-1)

    def boundingRect(self) -> QRectF:
        return framed_rect(self._board).adjusted(-0.2, -0.2, 0.2, 0.2)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self._backdrop:
            self._backdrop.paint(painter, self._quarters)
        else:
            paint_board(painter, self._board, self._topography, self._quarters)


class _PieceItem(QGraphicsItem):
    def __init__(self, feature: Feature, board: Board) -> None:
        super().__init__()
        self._feature, self._board = feature, board
        fringe = _FRINGE + feature.width
        self._rect = line_path(feature.points).boundingRect().adjusted(-fringe, -fringe, fringe, fringe)
        if feature.kind.crosses:
            self._rect &= board_rect(board)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def follow(self, feature: Feature) -> bool:
        """Goes to where the feature is, if it has only been moved and so still looks the same."""
        old = self._feature
        if feature.kind is not old.kind or len(feature.points) != len(old.points) or old.kind.crosses:
            return feature == old
        shifts = [(x - old_x, y - old_y) for (x, y), (old_x, old_y) in zip(feature.points, old.points, strict=True)]
        self.setPos(spot(shifts[0]))
        return all(math.dist(shift, shifts[0]) < _ROUNDING for shift in shifts)

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        paint_feature(painter, self._feature, self._board)


class TableScene(QGraphicsScene):
    def __init__(self, editor: Editor, parent: QWidget) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), _CACHE_KB))
        self._editor = editor
        self._setting: object = None
        self._shade = Shade()
        self._pieces: dict[str, _PieceItem] = {}

    def refresh(self) -> None:
        layout, board = self._editor.shown, self._editor.board
        backdrop, quarters = self._editor.backdrop, self._editor.rules.counts_quarters
        if (setting := (board, layout.topography, quarters, NOTATION.inches, backdrop)) != self._setting:
            self._setting, self._pieces = setting, {}
            self.clear()
            self.addItem(_BoardItem(board, layout.topography, quarters, backdrop))
        if backdrop:  # the pieces are in the photo
            return
        for id, item in list(self._pieces.items()):
            if (feature := layout.feature(id)) is None or not item.follow(feature):
                self.removeItem(self._pieces.pop(id))
        for height, feature in enumerate(layout.bottom_to_top()):
            if feature.id not in self._pieces:
                self._pieces[feature.id] = _PieceItem(feature, board)
                self.addItem(self._pieces[feature.id])
            self._pieces[feature.id].setZValue(height)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        editor, dot = self._editor, 1 / painter.worldTransform().m11()
        marker = Marker(painter, dot, self.sceneRect())
        with saved(painter):
            self._shade.paint(painter, editor, dot)
            if editor.backdrop:
                paint_tracings(painter, editor.shown.features, editor.board, dot)
            if editor.proposal:
                paint_changes(painter, editor.layout, editor.shown, dot)
        if editor.tape:
            marker.mark(Span(*editor.tape, length(math.dist(*editor.tape))), BLUE)
        if editor.shown.features:
            spotlit = [finding for finding in editor.findings if finding.rule == editor.spotlit]
            marker.findings(spotlit or editor.findings)
            marker.names(editor.shown.features)
        elif editor.tool is Tool.SELECT and not editor.backdrop:
            marker.mark(Note(editor.board.centre, _("Drag a piece here from the left")), INK)
        with saved(painter):
            self._paint_selection(painter, dot)
            self._paint_sketch(painter, dot)
        marker.finish()
        with saved(painter):
            painter.scale(dot, dot)
            for handle in handles(editor, dot):
                _paint_handle(painter, handle, dot)
            if editor.aim:
                paint_sight(painter, spot(editor.aim) / dot, 16)

    def _paint_selection(self, painter: QPainter, dot: float) -> None:
        if (piece := self._editor.piece) is None:
            return
        if piece.kind.is_strip or self._editor.tool is Tool.POINTS:
            path = line_path(piece.points, closed=not piece.kind.is_strip)
        else:
            path = line_path(frame(piece, self._editor.board).corners, closed=True)
        painter.strokePath(path, pen(faded(WHITE, 0.8), 3 * dot))
        painter.strokePath(path, pen(BLUE, 1.2 * dot))

    def _paint_sketch(self, painter: QPainter, dot: float) -> None:
        sketch, colour = self._editor.sketch, RED if self._editor.flaw else BLUE
        painter.strokePath(line_path(sketch), pen(WHITE, 4 * dot))
        painter.strokePath(line_path(sketch), pen(colour, 2 * dot, Qt.PenStyle.DashLine))
        if sketch and not self._editor.flaw:
            painter.setPen(pen(colour, 1.5 * dot))
            painter.setBrush(WHITE)
            painter.drawEllipse(spot(sketch[0]), 5 * dot, 5 * dot)


def _paint_handle(painter: QPainter, handle: Handle, dot: float) -> None:
    at = spot(handle.at) / dot
    painter.setPen(pen(BLUE, 1.3))
    painter.setBrush(WHITE)
    if handle.stalk:
        painter.drawLine(spot(handle.stalk) / dot, at)
    match handle.grip:
        case Grip.SIZE:
            painter.drawRect(QRectF(at.x() - 4, at.y() - 4, 8, 8))
        case Grip.TURN:
            painter.drawEllipse(at, 8, 8)
            painter.drawArc(QRectF(at.x() - 4, at.y() - 4, 8, 8), 60 * 16, 280 * 16)
            painter.drawPolyline([at + QPointF(-0.5, -6), at + QPointF(2.4, -3.4), at + QPointF(-0.5, -1.2)])
        case Grip.POINT:
            painter.drawEllipse(at, 3.6, 3.6)
        case Grip.CHOSEN_POINT:
            painter.setPen(pen(WHITE, 1.5))
            painter.setBrush(BLUE)
            painter.drawEllipse(at, 5.5, 5.5)
        case Grip.NEW_POINT:
            for line in (pen(WHITE, 3.5), pen(BLUE, 1.3)):
                painter.setPen(line)
                painter.drawLine(at - QPointF(3, 0), at + QPointF(3, 0))
                painter.drawLine(at - QPointF(0, 3), at + QPointF(0, 3))
