"""The table on screen: its pieces, what lies over them, and the mouse and keys."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsView, QToolTip

from suite.drawing.battle import (
    LIT,
    WHITE,
    ground_bounds,
    on_screen,
    outline,
    paint_drawings,
    paint_ghost,
    paint_ground,
    paint_over_pieces,
    paint_piece,
    piece_bounds,
)
from suite.drawing.style import INK, PARCHMENT, faded, pen, saved
from suite.engine.plane import Box, Point, Pose, direction, turn_between
from suite.engine.table import Drawing, Grip, Ink, Piece
from suite.engine.text import _, length
from suite.ui.canvas import Canvas, Layer
from suite.ui.table import gestures
from suite.ui.table.hand import Hand
from suite.ui.widgets import tooltip

_HANDLE = 7  # pixels, its radius
_ARROWS = {Qt.Key.Key_Up: 0, Qt.Key.Key_Right: 90, Qt.Key.Key_Down: 180, Qt.Key.Key_Left: 270}
_SWINGS = {Qt.Key.Key_Q: -5, Qt.Key.Key_E: 5}


class TableView(Canvas):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self._hand, self._battle = hand, hand.battle
        self.setAccessibleName(_("Table"))
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.up = 0.0  # the facing of the player who is looking
        self.is_measuring = False
        self.tape: gestures.Tape | None = None
        self.spot: Point | None = None  # the place of a line of the log
        self._items: dict[str, tuple[Piece, Layer]] = {}
        self._gesture: gestures.Gesture | None = None
        self._pressed_at: QPointF | None = None  # until the pointer has gone far enough to be a drag
        self._keyed: tuple[Grip, Pose, float] | None = None  # a move being made by keys, and its turn so far
        ground = self._battle.scene.ground
        self.set_subject(ground_bounds(ground))
        self.set_backdrop(paint_ground, ground)
        self._drawings = Layer(
            ground_bounds(ground), lambda painter: paint_over_pieces(painter, self._battle.scene, self.up)
        )
        self._drawings.setZValue(2)
        self.scene().addItem(self._drawings)
        hand.selected.connect(self.refresh)
        self._battle.changed.connect(self._show_marks)
        hand.tried.connect(self.viewport().update)

    def refresh(self) -> None:
        """A piece that has not changed keeps its item, and with it its cached picture."""
        pieces, self._keyed, self.spot = self._battle.pieces, None, None
        for piece_id in [each for each, (piece, _item) in self._items.items() if pieces.get(each) != piece]:
            self.scene().removeItem(self._items.pop(piece_id)[1])
        for piece in [each for each in pieces.values() if each.id not in self._items]:
            item = Layer(piece_bounds(piece), partial(self._paint_piece, piece))
            item.setZValue(piece.is_token)
            self.scene().addItem(item)
            self._items[piece.id] = (piece, item)

    def _show_marks(self) -> None:
        self._drawings.update()

    def _paint_piece(self, piece: Piece, painter: QPainter) -> None:
        paint_piece(painter, piece, self.up)

    def turn_round(self) -> None:
        """To the other player's side."""
        self.up = (self.up + 180) % 360
        self.rotate(180)
        self.set_backdrop(paint_ground, self._battle.scene.ground)
        self.fit()
        for item in self.scene().items():
            item.update()

    def show_place(self, place: Point) -> None:
        self.spot = place
        if not self.viewport().rect().contains(self.mapFromScene(on_screen(place))):
            self.centerOn(on_screen(place))
        self.viewport().update()

    # What lies over the pieces

    def handles(self) -> list[tuple[Grip, Point, bool]]:
        """Each with whether it is on the left."""
        piece, grips, out = self._hand.piece, self._hand.handling.grips, 1.6 * _HANDLE / self.pixels_per_unit
        if piece is None:
            return []
        half = piece.box.width / 2 + out / 2
        found = [
            (Grip.WHEEL, piece.pose.world(side * half, out / 2), side < 0) for side in (-1, 1) if Grip.WHEEL in grips
        ]
        return found + [(Grip.SPIN, piece.pose.world(0, 2 * out), False)] * (Grip.SPIN in grips)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        hand, pixel = self._hand, 1 / self.pixels_per_unit
        for spot in hand.spots:
            for _coat in range(1 + 2 * (spot == hand.spot)):
                paint_drawings(painter, [Drawing(Ink.TARGET if spot.is_target else Ink.HEX, (spot.at,))])
        if hand.piece:
            self._paint_selection(painter, hand.piece, pixel)
        if (trial := hand.trial) is not None:
            paint_drawings(painter, trial.foresight.drawings)
            if ghost := trial.foresight.ghost:
                paint_ghost(painter, ghost, trial.refusal is None)
                why = trial.refusal or trial.limit
                words = [str(trial.foresight.caption or ""), why.rule if why else ""]
                top = min(self.mapFromScene(on_screen(corner)).y() for corner in ghost.box.corners)
                self._paint_label(
                    painter,
                    QPointF(self.mapFromScene(on_screen(ghost.box.centre)).x(), top - 20),
                    " · ".join(filter(None, words)),
                )
        if self.spot:
            for colour, width in ((INK, 6), (LIT, 3)):
                painter.setPen(pen(colour, width * pixel))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(on_screen(self.spot), 34 * pixel, 34 * pixel)
        if self.tape:
            line = QLineF(on_screen(self.tape.start), on_screen(self.tape.end))
            for tape in (pen(INK, 5 * pixel), pen(LIT, 3 * pixel)):
                painter.setPen(tape)
                painter.drawLine(line)
            self._paint_label(painter, QPointF(self.mapFromScene(line.center())), length(self.tape.length))

    def _paint_selection(self, painter: QPainter, piece: Piece, pixel: float) -> None:
        hand = self._hand
        is_moving = hand.trial is not None and hand.trial.foresight.ghost is not None
        paint_drawings(painter, [each for each in hand.handling.drawings if not is_moving or each.ink is Ink.REACH])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(WHITE, 2.5 * pixel))
        if piece.is_block:
            for colour, width in ((INK, 5), (WHITE, 2.5)):
                painter.setPen(pen(colour, width * pixel))
                painter.drawRoundedRect(outline(piece.box.corners).boundingRect().adjusted(-0.6, -0.8, 0.6, 0.8), 1, 1)
        elif piece.is_token:
            painter.drawEllipse(on_screen(piece.pose.point), piece.base[0] / 2 + 0.3, piece.base[0] / 2 + 0.3)
        else:
            painter.drawPolygon(outline(piece.box.corners))
        for target in hand.allowed_targets():
            for edge in (pen(INK, 5 * pixel), pen(WHITE, 2.5 * pixel, Qt.PenStyle.DashLine)):
                painter.setPen(edge)
                painter.drawPolygon(outline(self._battle.pieces[target].box.corners))
        for _grip, point, is_left in self.handles():
            painter.setPen(pen(INK, 1.2 * pixel))
            painter.setBrush(WHITE)
            painter.drawEllipse(on_screen(point), _HANDLE * pixel, _HANDLE * pixel)
            arc = QRectF(-3.6 * pixel, -3.6 * pixel, 7.2 * pixel, 7.2 * pixel).translated(on_screen(point))
            painter.drawArc(arc, round(16 * (90 - piece.pose.facing - (0 if is_left else 200))), 16 * 200)

    def _paint_label(self, painter: QPainter, centre: QPointF, text: str) -> None:
        """At a point of the viewport, so that it is upright and one size."""
        if not text:
            return
        with saved(painter):
            painter.setWorldMatrixEnabled(False)
            box = QRectF(0, 0, self.fontMetrics().horizontalAdvance(text) + 14, self.fontMetrics().height() + 6)
            box.moveCenter(centre)
            box.moveLeft(min(max(box.left(), 2), self.viewport().width() - box.width() - 2))
            painter.setFont(self.font())
            painter.setPen(pen(INK, 1))
            painter.setBrush(faded(PARCHMENT, 0.95))
            painter.drawRoundedRect(box, 4, 4)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    # The mouse

    def _point(self, event: QMouseEvent) -> Point:
        at = self.scene_point(event)
        return at.x(), -at.y()

    def piece_at(self, point: Point) -> Piece | None:
        """A thin line is hard to hit, so a near miss counts."""
        near = Box(Pose(*point), 0, 0)
        gaps = [(max(each.box.gap(near), 0), not each.is_token, each) for each in self._battle.pieces.values()]
        gap, _is_block, piece = min(gaps, key=lambda each: each[:2], default=(math.inf, True, None))
        return piece if gap * self.pixels_per_unit <= 5 else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hand, point = self._hand, self._point(event)
        self.setFocus()
        self.tape, self._pressed_at, piece = None, event.position(), self.piece_at(point)
        if event.button() == Qt.MouseButton.RightButton:
            self._cancel()
        elif event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif self.is_measuring or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._gesture = self.tape = gestures.Tape(point)
        elif (piece and hand.aim_at(piece.id)) or hand.point_at(point, piece):
            hand.commit()
        elif handle := self._handle_gesture(point):
            self._gesture = handle
        else:
            hand.select(piece.id if piece else "")
            if piece:
                self._gesture = (
                    gestures.Slide(hand, piece, point) if Grip.SLIDE in hand.handling.grips else gestures.Balk(hand)
                )
            else:
                super().mousePressEvent(event)
        self.viewport().update()

    def _handle_gesture(self, point: Point) -> gestures.Gesture | None:
        piece = self._hand.piece
        for grip, at, is_left in self.handles():
            if piece and math.dist(at, point) * self.pixels_per_unit <= _HANDLE + 2:
                return (
                    gestures.Wheel(self._hand, piece, at, is_left)
                    if grip is Grip.WHEEL
                    else gestures.Spin(self._hand, piece)
                )
        return None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture is None:
            if self._hand.aiming and (piece := self.piece_at(self._point(event))):
                self._hand.aim_at(piece.id)
            elif self._hand.spots:
                self._hand.point_at(self._point(event), self.piece_at(self._point(event)))
            super().mouseMoveEvent(event)
        elif (
            self._pressed_at is None
            or (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance() / 2
        ):
            self._pressed_at = None
            self._gesture.move(self._point(event))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture and self._pressed_at is None:
            gesture.finish()
        super().mouseReleaseEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self._hand.spot and self._gesture is None:
            self._hand.let_go()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            at = self.mapToScene(event.pos())
            piece = self.piece_at((at.x(), -at.y()))
            lines = [piece.name, *(mark.meaning for mark in piece.marks)] if piece else []
            QToolTip.showText(event.globalPos(), tooltip("\n".join(map(str, lines))) if lines else "", self)
            return True
        return super().viewportEvent(event)

    # The keys

    def _cancel(self) -> None:
        hand, self._gesture, self.tape = self._hand, None, None
        hand.select(hand.piece.id if hand.piece and (hand.trial or hand.aiming) else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        hand, key = self._hand, Qt.Key(event.key())
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        offer = next((each for each in hand.handling.offers if each.key == event.text().upper()), None)
        if key == Qt.Key.Key_Escape:
            self._cancel()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._keyed = None
            hand.commit()
        elif key == Qt.Key.Key_N:
            hand.select_next(-1 if is_shifted else 1)
        elif key in _ARROWS and hand.aiming:
            hand.aim_at_next(1 if _ARROWS[key] < 180 else -1)
        elif key in _ARROWS and hand.spots:
            hand.try_next_spot(1 if _ARROWS[key] < 180 else -1)
        elif hand.piece and (key in _ARROWS or key in _SWINGS):
            self._nudge(hand.piece, key, 0.2 if is_shifted else 1)
        elif offer:
            hand.take_offer(offer)
        else:
            super().keyPressEvent(event)

    def _nudge(self, piece: Piece, key: Qt.Key, step: float) -> None:
        """Each press moves the ghost on from where it stands, and Enter makes the move."""
        hand, grips = self._hand, self._hand.handling.grips
        grip = Grip.SLIDE if key in _ARROWS else Grip.SPIN if Grip.SPIN in grips else Grip.WHEEL
        if grip not in grips:
            gestures.Balk(hand).finish()
            return
        if self._keyed and self._keyed[0] is not grip:  # an advance and then a wheel are two moves
            self._keyed = None
            hand.commit()
            piece = hand.piece or piece
        _grip, pose, degrees = self._keyed if self._keyed and self._keyed[0] is grip else (grip, piece.pose, 0.0)
        if grip is Grip.SLIDE:
            pose = pose.shifted(direction(_ARROWS[key] + self.up), step)
        else:
            pose = gestures.swung(piece, grip, degrees := degrees + _SWINGS[key] * step)
        hand.try_pose(grip, pose)
        if (trial := hand.trial) and trial.limit and trial.foresight.ghost:  # no winding on past the limit
            pose = trial.foresight.ghost.pose
            degrees = turn_between(piece.pose.facing, pose.facing)
        self._keyed = (grip, pose, degrees)
