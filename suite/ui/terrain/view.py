"""Turns mouse and key events on the table into gestures."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGraphicsView

from suite.drawing.terrain.board import framed_rect
from suite.drawing.terrain.coats import on_table, spot
from suite.engine.text import _
from suite.terrain.editing import piece_at
from suite.terrain.geometry import Board
from suite.terrain.pieces import Pattern
from suite.ui.canvas import Canvas
from suite.ui.terrain import keys
from suite.ui.terrain.adding import DrawShape, DropPiece
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.gestures import Gesture, Hand, Measure
from suite.ui.terrain.handles import handle_at
from suite.ui.terrain.reshaping import MovePiece
from suite.ui.terrain.scene import TableScene

_LEFT = Qt.MouseButton.LeftButton


class TableView(Canvas):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._table = TableScene(editor, self)
        self._gesture: Gesture | None = None
        self._board: Board | None = None
        self.setScene(self._table)
        self.setAccessibleName(_("Table"))
        # Marks and names may be anywhere, so there is no smaller part to repaint.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)

    def refresh(self) -> None:
        if self._editor.board != self._board:
            self._board = self._editor.board
            framed = framed_rect(self._board)
            margin = max(framed.width(), framed.height()) / 70
            self.set_subject(framed.adjusted(-margin, -margin, margin, margin))
            self._table.setSceneRect(framed)
        self._table.refresh()
        self.viewport().update()

    def drop_gesture(self) -> None:
        """What it began with is gone: another tool, an undo, another table."""
        self._gesture = None

    def _hand(self, event: QMouseEvent, position: QPointF | None = None) -> Hand:
        at = self.viewportTransform().inverted()[0].map(event.position() if position is None else position)
        shift, control = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
        return Hand(on_table(at), 1 / self.pixels_per_unit, shift in event.modifiers(), control in event.modifiers())

    def _begin(self, hand: Hand) -> Gesture | None:
        editor = self._editor
        if editor.proposal:
            return None
        if editor.tool is Tool.DRAW:
            return DrawShape(editor, hand)
        if editor.tool is Tool.MEASURE:
            return Measure(editor, hand)
        if editor.piece and (handle := handle_at(editor, hand)):
            return handle.begin(editor, hand, editor.piece)
        piece = piece_at(editor.layout, hand.at, hand.reach / 2)
        editor.select(piece.id if piece else None)
        return MovePiece(editor, hand, piece) if piece else None

    def _press(self, hand: Hand) -> None:
        if self._gesture:
            self._gesture.press(hand)
        else:
            self._gesture = self._begin(hand)

    def _release(self, hand: Hand) -> None:
        if gesture := self._gesture:
            gesture.release(hand)
            self._gesture = None if gesture.is_over else gesture

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._editor.aim:
            self._editor.show_aim(None)
        if event.button() == _LEFT:
            self._press(self._hand(event))
        if event.button() != _LEFT or self._gesture is None:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture and Qt.MouseButton.MiddleButton not in event.buttons():
            self._gesture.move(self._hand(event))
        else:
            super().mouseMoveEvent(event)
            self.viewport().setCursor(self._cursor(self._hand(event)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == _LEFT:
            self._release(self._hand(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        editor, hand = self._editor, self._hand(event)
        if event.button() == _LEFT and isinstance(self._gesture, DrawShape):
            self._finish_drawing(self._gesture)
        elif event.button() == _LEFT and editor.tool is Tool.SELECT and editor.piece and not handle_at(editor, hand):
            editor.take_up(Tool.POINTS)
        else:
            self.mousePressEvent(event)

    def _finish_drawing(self, drawing: DrawShape) -> None:
        drawing.finish()
        self._gesture = None if drawing.is_over else drawing

    def _cursor(self, hand: Hand) -> Qt.CursorShape:
        if self._editor.tool in (Tool.DRAW, Tool.MEASURE):
            return Qt.CursorShape.CrossCursor
        if self._editor.proposal:
            return Qt.CursorShape.ArrowCursor
        if handle_at(self._editor, hand):
            return Qt.CursorShape.PointingHandCursor
        is_over_piece = piece_at(self._editor.layout, hand.at, hand.reach / 2)
        return Qt.CursorShape.SizeAllCursor if is_over_piece else Qt.CursorShape.ArrowCursor

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, gesture = event.key(), self._gesture
        if aim := keys.aimed(self._editor, event):
            self._aim_at(Hand(aim, 1 / self.pixels_per_unit), key == Qt.Key.Key_Space)
        elif gesture is None:
            if not keys.press(self._editor, event):
                super().keyPressEvent(event)
        elif key == Qt.Key.Key_Escape:
            self._gesture = None
            self._editor.revert()
        elif isinstance(gesture, DrawShape) and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish_drawing(gesture)
        elif isinstance(gesture, DrawShape) and key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            gesture.take_back()
            self._gesture = None if gesture.is_over else gesture
        else:
            super().keyPressEvent(event)

    def _aim_at(self, hand: Hand, is_click: bool) -> None:
        """Space is a click. The tape is held from one to the next."""
        self._editor.show_aim(hand.at)
        self.ensureVisible(QRectF(spot(hand.at), spot(hand.at)), 0, 0)
        if not is_click:
            if self._gesture:
                self._gesture.move(hand)
            return
        is_first = self._gesture is None
        self._press(hand)
        if not (is_first and isinstance(self._gesture, Measure)):
            self._release(hand)

    # A piece on its way from the palette, which keeps the mouse until it is let go

    def _hand_from_afar(self, event: QMouseEvent) -> Hand:
        position = self.viewport().mapFromGlobal(event.globalPosition())
        hand = self._hand(event, position)
        # Zoomed in, the table goes on under the panels; a piece let go there is put back all the same.
        return hand if self.viewport().rect().contains(position.toPoint()) else Hand((-math.inf, -math.inf), hand.dot)

    def pick_up(self, pattern: Pattern, event: QMouseEvent) -> None:
        self._editor.take_up(Tool.SELECT)
        self._gesture = DropPiece(self._editor, self._hand_from_afar(event), pattern)

    def carry(self, event: QMouseEvent) -> None:
        if self._gesture:
            self._gesture.move(self._hand_from_afar(event))

    def let_go(self, event: QMouseEvent) -> None:
        self._release(self._hand_from_afar(event))
