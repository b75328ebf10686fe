"""The gestures that add a piece: carried in from the palette, or drawn."""

import math

from suite.engine.text import _
from suite.terrain import editing
from suite.terrain.layout import Feature, Point, Points
from suite.terrain.pieces import Pattern, laid_at, patterns
from suite.terrain.spotting import fitted
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.gestures import Gesture, Hand


class DropPiece(Gesture):
    """Carries a ready-made piece in from the palette. Let go off the board, it is put back."""

    def __init__(self, editor: Editor, hand: Hand, pattern: Pattern) -> None:
        super().__init__(editor, hand)
        self._pattern = pattern

    def _laid(self, hand: Hand) -> Feature | None:
        board = self.editor.board
        if board.inset(board.nearest_edge(hand.at), hand.at) < -board.width / 20:
            return None
        layout, backdrop = self.editor.layout, self.editor.backdrop
        piece = laid_at(self._pattern, hand.at, layout)
        return fitted(piece, backdrop.contrasts, layout.board, hand.at) if backdrop and piece.kind.is_area else piece

    def move(self, hand: Hand) -> None:
        if piece := self._laid(hand):
            self.editor.try_out(piece, None)
        else:
            self.editor.revert()

    def release(self, hand: Hand) -> None:
        self.is_over = True
        if piece := self._laid(hand):
            self.editor.put(piece, None, _("Add {piece}"))
        else:
            self.editor.revert()


class DrawShape(Gesture):
    """A click for each corner, or one freehand stroke."""

    def __init__(self, editor: Editor, hand: Hand) -> None:
        super().__init__(editor, hand)
        self._kind = editor.kind_to_draw
        self._corners: list[Point] = []
        self._stroke: list[Point] = []  # while the button is down
        self.press(hand)

    def press(self, hand: Hand) -> None:
        self._stroke = [hand.at]
        self.move(hand)

    def move(self, hand: Hand) -> None:
        if self._stroke and not self._corners and hand.has_left(self._stroke[-1]):
            self._stroke.append(hand.at)
        self.editor.show_sketch((*self._corners, *self._stroke[:-1], self.snap(hand.at, hand)))

    def release(self, hand: Hand) -> None:
        stroke, self._stroke = self._stroke, []
        if len(stroke) > 3:
            first, *middle, last = editing.traced(tuple(stroke), closed=not self._kind.is_strip)
            self._lay((self.snap(first, hand), *middle, self.snap(last, hand)))
        elif len(self._corners) > 2 and not self._kind.is_strip and math.dist(hand.at, self._corners[0]) <= hand.reach:
            self.finish()
        elif stroke and (not self._corners or hand.has_left(self._corners[-1])):
            self._corners.append(self.snap(hand.at, hand))

    def take_back(self) -> None:
        self._corners = self._corners[:-1]
        self.is_over = not self._corners
        self.editor.show_sketch(tuple(self._corners))

    def finish(self) -> None:
        self._lay(tuple(self._corners))

    def _lay(self, points: Points) -> None:
        editor = self.editor
        width = patterns(self._kind)[0].width * editor.rules.scale if self._kind.is_strip else 0
        piece = editing.with_points(Feature(editor.layout.fresh_id(self._kind), self._kind, (), width), points)
        if editor.put(piece, None, _("Draw {piece}")):
            self.is_over = True
            editor.take_up(Tool.SELECT)
        else:
            # The corners stay, so that one slip does not cost the whole outline.
            self.is_over = not self._corners
            editor.show_sketch(tuple(self._corners))
