"""Pieces on their ground, with a tape and handles: what the battle table and the position judge share."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsView, QToolTip

from suite.drawing.battle import ground_bounds, paint_drawings, paint_ground, paint_piece, piece_bounds
from suite.drawing.inks import WHITE, on_screen, outline, paint_labels
from suite.drawing.style import INK, pen
from suite.engine.phrases import Phrase
from suite.engine.plane import Box, Point, Pose
from suite.engine.table import Drawing, Grip, Ground, Piece
from suite.ui.canvas import Canvas, Layer
from suite.ui.widgets import tooltip

_HANDLE = 7  # pixels, its radius
ARROWS = {Qt.Key.Key_Up: 0, Qt.Key.Key_Right: 90, Qt.Key.Key_Down: 180, Qt.Key.Key_Left: 270}
SWINGS = {Qt.Key.Key_Q: -5, Qt.Key.Key_E: 5}

Handle = tuple[Grip, Point, bool]  # with whether it is on the left


class FieldView(Canvas):
    def __init__(self, ground: Ground) -> None:
        super().__init__()
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.up = 0.0  # the facing of the player who is looking
        self._items: dict[str, tuple[Piece, Layer]] = {}
        self.ground = ground
        self.set_subject(ground_bounds(ground))
        self.set_backdrop(paint_ground, ground)

    def show_ground(self, ground: Ground) -> None:
        if ground != self.ground:
            if ground_bounds(ground) != ground_bounds(self.ground):
                self.set_subject(ground_bounds(ground))
            self.ground = ground
            self.set_backdrop(paint_ground, ground)

    def show_pieces(self, pieces: Iterable[Piece]) -> None:
        """A piece that has not changed keeps its item, and with it its cached picture."""
        wanted = {piece.id: piece for piece in pieces}
        for piece_id in [each for each, (piece, _item) in self._items.items() if wanted.get(each) != piece]:
            self.scene().removeItem(self._items.pop(piece_id)[1])
        for piece in [each for each in wanted.values() if each.id not in self._items]:
            item = Layer(piece_bounds(piece), partial(self._paint_piece, piece))
            item.setZValue(piece.is_token)
            self.scene().addItem(item)
            self._items[piece.id] = (piece, item)

    def _paint_piece(self, piece: Piece, painter: QPainter) -> None:
        paint_piece(painter, piece, self.up)

    def turn_round(self) -> None:
        """To the other player's side."""
        self.up = (self.up + 180) % 360
        self.rotate(180)
        self.set_backdrop(paint_ground, self.ground)
        self.fit()
        for item in self.scene().items():
            item.update()

    def point_of(self, event: QMouseEvent) -> Point:
        at = self.scene_point(event)
        return at.x(), -at.y()

    def piece_at(self, point: Point) -> Piece | None:
        """A thin line is hard to hit, so a near miss counts."""
        near = Box(Pose(*point), 0, 0)
        gaps = [(max(each.box.gap(near), 0), not each.is_token, each) for each, _item in self._items.values()]
        gap, _is_block, piece = min(gaps, key=lambda each: each[:2], default=(math.inf, True, None))
        return piece if gap * self.pixels_per_unit <= 5 else None

    def handles_of(self, piece: Piece, grips: Sequence[Grip]) -> list[Handle]:
        out = 1.6 * _HANDLE / self.pixels_per_unit
        half = piece.box.width / 2 + out / 2
        found = [
            (Grip.WHEEL, piece.pose.world(side * half, out / 2), side < 0) for side in (-1, 1) if Grip.WHEEL in grips
        ]
        return found + [(Grip.SPIN, piece.pose.world(0, 2 * out), False)] * (Grip.SPIN in grips)

    def handle_at(self, handles: Iterable[Handle], point: Point) -> Handle | None:
        return next((each for each in handles if math.dist(each[1], point) * self.pixels_per_unit <= _HANDLE + 2), None)

    def paint_handles(self, painter: QPainter, handles: Iterable[Handle], facing: float) -> None:
        pixel = 1 / self.pixels_per_unit
        for _grip, point, is_left in handles:
            painter.setPen(pen(INK, 1.2 * pixel))
            painter.setBrush(WHITE)
            painter.drawEllipse(on_screen(point), _HANDLE * pixel, _HANDLE * pixel)
            arc = QRectF(-3.6 * pixel, -3.6 * pixel, 7.2 * pixel, 7.2 * pixel).translated(on_screen(point))
            painter.drawArc(arc, round(16 * (90 - facing - (0 if is_left else 200))), 16 * 200)

    def paint_edge(self, painter: QPainter, piece: Piece, is_target: bool = False) -> None:
        """Round a piece that is selected, or that may be picked as a target."""
        pixel = 1 / self.pixels_per_unit
        white = pen(WHITE, 2.5 * pixel, Qt.PenStyle.DashLine if is_target else Qt.PenStyle.SolidLine)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for edge in [pen(INK, 5 * pixel)] * (is_target or piece.is_block) + [white]:
            painter.setPen(edge)
            if piece.is_block:
                painter.drawRoundedRect(outline(piece.box.corners).boundingRect().adjusted(-0.6, -0.8, 0.6, 0.8), 1, 1)
            elif piece.is_token:
                painter.drawEllipse(on_screen(piece.pose.point), piece.base[0] / 2 + 0.3, piece.base[0] / 2 + 0.3)
            else:
                painter.drawPolygon(outline(piece.box.corners))

    def paint_labelled(self, painter: QPainter, drawings: Sequence[Drawing]) -> None:
        painter.setFont(self.font())
        paint_drawings(painter, drawings)
        paint_labels(painter, drawings)

    def about(self, point: Point) -> list[Phrase]:
        """For the tooltip."""
        piece = self.piece_at(point)
        return [piece.name, *(mark.meaning for mark in piece.marks)] if piece else []

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            at = self.mapToScene(event.pos())
            lines = self.about((at.x(), -at.y()))
            QToolTip.showText(event.globalPos(), tooltip("\n".join(map(str, lines))) if lines else "", self)
            return True
        return super().viewportEvent(event)
