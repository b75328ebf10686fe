"""The table on screen: its pieces, what lies over them, and the mouse and keys."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QRegion
from PySide6.QtWidgets import QApplication

from suite.drawing.battle import ground_bounds, paint_drawings, paint_ghost, paint_over_pieces
from suite.drawing.inks import LIT, on_screen, outline, paint_label
from suite.drawing.style import INK, pen, saved
from suite.engine.game import Refusal
from suite.engine.phrases import Phrase
from suite.engine.plane import Point, Pose, turn_between
from suite.engine.table import DescribesHexes, Drawing, Foresight, Grip, Ink, Piece
from suite.engine.text import _
from suite.ui.canvas import Layer
from suite.ui.table import gestures
from suite.ui.table.field import ARROWS, FieldView, Handle
from suite.ui.table.hand import Hand
from suite.ui.table.keys import Keys, step_of


class TableView(FieldView):
    def __init__(self, hand: Hand) -> None:
        super().__init__(hand.battle.scene.ground)
        self._hand, self._battle = hand, hand.battle
        self.setAccessibleName(_("Table"))
        self.is_measuring = False
        self.tape: gestures.Tape | None = None
        self.spot: Point | None = None  # the place of a line of the log
        self._gesture: gestures.Gesture | None = None
        self._pressed_at: QPointF | None = None  # until the pointer has gone far enough to be a drag
        self._keys = Keys(hand)
        self._is_double = False  # the press was the second of a double click
        self._marks = self._layer_of_marks()
        hand.selected.connect(self.refresh)
        self._battle.changed.connect(self._show_marks)
        hand.tried.connect(self.viewport().update)

    def _layer_of_marks(self) -> Layer:
        marks = Layer(
            ground_bounds(self.ground), lambda painter: paint_over_pieces(painter, self._battle.scene, self.up)
        )
        marks.setZValue(2)
        self.scene().addItem(marks)
        return marks

    def refresh(self) -> None:
        self.spot = None
        self.show_pieces(self._battle.scene.pieces)

    def _show_marks(self) -> None:
        if self._battle.scene.ground != self.ground:  # a game's set-up may lay it, or turn it
            self.show_ground(self._battle.scene.ground)
            self.scene().removeItem(self._marks)
            self._marks = self._layer_of_marks()
        self._marks.update()

    def show_place(self, place: Point) -> None:
        self.spot = place
        self._bring_into_sight(place)
        self.viewport().update()

    def _bring_into_sight(self, place: Point) -> None:
        is_on_the_table = ground_bounds(self.ground).contains(on_screen(place))
        if is_on_the_table and not self.viewport().rect().contains(self.mapFromScene(on_screen(place))):
            self.centerOn(on_screen(place))

    def about(self, point: Point) -> list[Phrase]:
        game, view = self._battle.game, self._battle.view
        return [*super().about(point), *(game.about_hex(view, point) if isinstance(game, DescribesHexes) else ())]

    # What lies over the pieces

    def handles(self) -> list[Handle]:
        return self.handles_of(self._hand.piece, self._hand.handling.grips) if self._hand.piece else []

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        hand, pixel = self._hand, 1 / self.pixels_per_unit
        if hand.spots:
            self._paint_spots(painter)
        if hand.piece:
            self._paint_selection(painter, hand.piece)
        if trial := hand.trial:
            self._paint_foresight(painter, trial.foresight, trial.refusal, trial.limit)
        elif hand.foretold:
            self._paint_foresight(painter, hand.foretold)
        if self.spot:
            for colour, width in ((INK, 6), (LIT, 3)):
                painter.setPen(pen(colour, width * pixel))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(on_screen(self.spot), 34 * pixel, 34 * pixel)
        if self.tape:
            self.paint_labelled(painter, [Drawing(Ink.MEASURE, (self.tape.start, self.tape.end))])
        if isinstance(self._gesture, gestures.Lasso):
            paint_drawings(painter, [Drawing(Ink.REACH, self._gesture.box.corners)])

    def _paint_spots(self, painter: QPainter) -> None:
        """Round any counters, whose small print a tint would drown."""
        hand, region = self._hand, QRegion(painter.viewport())
        for piece in (each for each in self._battle.scene.pieces if each.counter):
            region -= QRegion(painter.transform().mapRect(outline(piece.box.corners).boundingRect()).toRect())
        with saved(painter):
            painter.setWorldMatrixEnabled(False)
            painter.setClipRegion(region)
            painter.setWorldMatrixEnabled(True)
            for spot in hand.spots:
                for _coat in range(1 + 2 * (spot == hand.spot)):
                    paint_drawings(painter, [Drawing(Ink.TARGET if spot.is_target else Ink.HEX, (spot.at,))])

    def _paint_selection(self, painter: QPainter, piece: Piece) -> None:
        hand = self._hand
        is_moving = hand.trial is not None and hand.trial.foresight.ghost is not None
        kept = (Ink.REACH, Ink.ZONE)
        self.paint_labelled(painter, [each for each in hand.handling.drawings if not is_moving or each.ink in kept])
        for member in hand.members:
            self.paint_edge(painter, self._battle.pieces[member])
        for target in hand.allowed_targets():
            self.paint_edge(painter, self._battle.pieces[target], is_target=True)
        self.paint_handles(painter, self.handles(), piece.pose.facing)

    def _paint_foresight(
        self, painter: QPainter, foresight: Foresight, refusal: Refusal | None = None, limit: Refusal | None = None
    ) -> None:
        ghosts = [foresight.ghost, *foresight.others] if foresight.ghost else foresight.others
        self.paint_labelled(painter, foresight.drawings)
        for ghost in ghosts:
            paint_ghost(painter, ghost, refusal is None)
        why = refusal or limit
        if ghosts and (words := " · ".join(filter(None, [str(foresight.caption or ""), why.rule if why else ""]))):
            corners = [self.mapFromScene(on_screen(corner)) for ghost in ghosts for corner in ghost.box.corners]
            middle = sum(corner.x() for corner in corners) / len(corners)
            heights = [corner.y() for corner in corners]
            # Behind it, so as not to hide whom it is going for.
            faces_up = not ghosts[0].is_block and abs(turn_between(self.up, ghosts[0].pose.facing)) < 90
            paint_label(painter, QPointF(middle, max(heights) + 20 if faces_up else min(heights) - 20), words)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hand, point = self._hand, self.point_of(event)
        self.setFocus()
        self.tape, self._pressed_at, piece = None, event.position(), self.piece_at(point)
        if event.button() == Qt.MouseButton.RightButton:
            self._cancel()
        elif event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif self.is_measuring or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._gesture = self.tape = gestures.Tape(point)
        elif hand.has_groups and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._gesture = gestures.Lasso(hand, point, piece)
        elif (piece and hand.aim_at(piece.id)) or hand.point_at(point, piece):
            hand.commit()
        elif hand.piece and (handle := self.handle_at(self.handles(), point)):
            grip, at, is_left = handle
            self._gesture = (
                gestures.Wheel(hand, hand.piece, at, is_left) if grip is Grip.WHEEL else gestures.Spin(hand, hand.piece)
            )
        elif piece:
            if len(hand.members) < 2 or piece.id not in hand.members:
                hand.select(piece.id)
            can_slide = Grip.SLIDE in hand.handling.grips
            self._gesture = gestures.Slide(hand, hand.piece or piece, point) if can_slide else gestures.Balk(hand)
        else:
            hand.select()
            super().mousePressEvent(event)
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It takes the whole group, which the same press may go on to drag."""
        if event.modifiers() == Qt.KeyboardModifier.NoModifier and (piece := self.piece_at(self.point_of(event))):
            self._hand.select_fellows(piece.id)
        self.mousePressEvent(event)
        self._is_double = True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture is None:
            if self._hand.aiming and (piece := self.piece_at(self.point_of(event))):
                self._hand.aim_at(piece.id)
            elif self._hand.spots:
                self._hand.point_at(self.point_of(event), self.piece_at(self.point_of(event)))
            super().mouseMoveEvent(event)
        elif (
            self._pressed_at is None
            or (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance() / 2
        ):
            self._pressed_at = None
            self._gesture.move(self.point_of(event))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        hand, gesture, self._gesture = self._hand, self._gesture, None
        if gesture and (self._pressed_at is None or isinstance(gesture, gestures.Lasso)):
            gesture.finish()
        elif (
            gesture and len(hand.members) > 1 and not self._is_double and (piece := self.piece_at(self.point_of(event)))
        ):
            hand.select(piece.id)  # a click, and no drag, picks one out of its group
        self._is_double = False
        super().mouseReleaseEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self._hand.spot and self._gesture is None:
            self._hand.let_go()

    # The keys

    def _cancel(self) -> None:
        hand, self._gesture, self.tape = self._hand, None, None
        hand.select(*hand.members if hand.trial or hand.aiming else ())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        hand = self._hand
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif event.key() in ARROWS and self.is_measuring:
            self._draw_the_tape_out(ARROWS[Qt.Key(event.key())] + self.up, step_of(event))
        elif self._keys.press(event, self.up):
            self.tape = None
            piece = (hand.trial and hand.trial.foresight.ghost) or hand.piece
            if place := hand.spot.at if hand.spot else piece and piece.box.centre:
                self._bring_into_sight(place)  # since the keys cannot pan
        else:
            super().keyPressEvent(event)

    def _draw_the_tape_out(self, heading: float, step: float) -> None:
        """From the middle of the selected piece's front, or else of the table."""
        middle = self.ground.width / 2, self.ground.depth / 2
        self.tape = self.tape or gestures.Tape(self._hand.piece.pose.point if self._hand.piece else middle)
        self.tape.move(Pose(*self.tape.end, heading).world(0, step))
        self._bring_into_sight(self.tape.end)
        self.viewport().update()
