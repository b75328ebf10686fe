"""What any gesture on the table is made of, and the one that changes nothing: the tape."""

import math
from dataclasses import dataclass

from suite.terrain import placing
from suite.terrain.layout import Point
from suite.ui.terrain.editor import Editor

_SNAP_DOTS = 7
_SLACK_DOTS = 3  # a click may wobble this far without being a drag


@dataclass(frozen=True)
class Hand:
    """Where the pointer is on the table, and what is held down."""

    at: Point
    dot: float  # the size of a pixel, in centimetres
    shift: bool = False
    is_free: bool = False  # Ctrl: nothing snaps

    @property
    def reach(self) -> float:
        return _SNAP_DOTS * self.dot

    def has_left(self, point: Point) -> bool:
        return math.dist(self.at, point) > _SLACK_DOTS * self.dot


class Gesture:
    """Lives from a press until `is_over`."""

    def __init__(self, editor: Editor, hand: Hand) -> None:
        self.editor, self.start, self.is_over = editor, hand.at, False

    def press(self, hand: Hand) -> None:
        """Only a gesture that outlives its first release sees another press."""

    def move(self, hand: Hand) -> None:
        raise NotImplementedError

    def release(self, hand: Hand) -> None:
        raise NotImplementedError

    def snap(self, point: Point, hand: Hand, but: str = "") -> Point:
        piece = self.editor.layout.feature(but)
        is_traced = self.editor.backdrop and (piece.kind if piece else self.editor.kind_to_draw).is_area
        return point if hand.is_free or is_traced else placing.snapped_point(point, self.editor.layout, hand.reach, but)


class Measure(Gesture):
    """The tape's ends hold to edges and outlines. Shift keeps it square to the board."""

    def __init__(self, editor: Editor, hand: Hand) -> None:
        super().__init__(editor, hand)
        self.start = self._end(hand)
        editor.show_tape(None)

    def _end(self, hand: Hand) -> Point:
        return hand.at if hand.is_free else placing.on_an_outline(hand.at, self.editor.layout, hand.reach)

    def move(self, hand: Hand) -> None:
        (x, y), (start_x, start_y) = self._end(hand), self.start
        if hand.shift:
            x, y = (x, start_y) if abs(x - start_x) > abs(y - start_y) else (start_x, y)
        self.editor.show_tape((self.start, (x, y)) if hand.has_left(self.start) else None)

    def release(self, hand: Hand) -> None:
        self.is_over = True
        self.move(hand)
