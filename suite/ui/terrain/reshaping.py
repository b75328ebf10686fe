"""The gestures that change a piece on the table: its place, angle, size or points."""

import math
from dataclasses import replace

from suite.engine.text import N_, _
from suite.terrain import editing, placing
from suite.terrain.editing import SMALLEST_SIDE
from suite.terrain.geometry import banks
from suite.terrain.layout import Feature, Kind, Point
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.gestures import Gesture, Hand

_ANGLE_STEP = 15
_PULL = 9.0  # cm


class PieceGesture(Gesture):
    """Changes one piece: tried out at each move, and stored at the release."""

    what: str

    def __init__(self, editor: Editor, hand: Hand, piece: Feature) -> None:
        super().__init__(editor, hand)
        self.piece, self.frame = piece, editing.frame(piece, editor.board)
        self.is_drag = False

    def changed(self, hand: Hand) -> Feature:
        raise NotImplementedError

    def travel(self, hand: Hand) -> Point:
        return hand.at[0] - self.start[0], hand.at[1] - self.start[1]

    def carried(self, point: Point, hand: Hand) -> Point:
        """Where a point has got to, if it went along with the pointer."""
        east, north = self.travel(hand)
        return point[0] + east, point[1] + north

    def move(self, hand: Hand) -> None:
        self.is_drag = self.is_drag or hand.has_left(self.start)
        if self.is_drag:
            self.editor.try_out(self.changed(hand), self.piece)

    def release(self, hand: Hand) -> None:
        self.is_over = True
        if self.is_drag:
            self.editor.put(self.changed(hand), self.piece, _(self.what))


class MovePiece(PieceGesture):
    what = N_("Move {piece}")

    def changed(self, hand: Hand) -> Feature:
        layout, board = self.editor.layout, self.editor.board
        # On a photo an area is where it is, however near an edge.
        if hand.is_free or (self.editor.backdrop and self.piece.kind.is_area):
            return editing.moved(self.piece, *self.travel(hand))
        if self.piece.kind is Kind.WATERWAY:
            return editing.along_edge(self.piece, board.nearest_edge(self.carried(self.frame.centre, hand)), board)
        return placing.snapped(placing.slid(self.piece, *self.travel(hand), layout), layout, hand.reach)


class TurnPiece(PieceGesture):
    what = N_("Turn {piece}")

    def changed(self, hand: Hand) -> Feature:
        x, y = self.frame.centre
        before, now = (math.degrees(math.atan2(point[1] - y, point[0] - x)) for point in (self.start, hand.at))
        angle = self.frame.angle + now - before
        if hand.shift:
            angle = round(angle / _ANGLE_STEP) * _ANGLE_STEP
        elif not hand.is_free and abs(angle - round(angle / 90) * 90) < 2:
            angle = round(angle / 90) * 90
        return placing.swung(self.piece, angle - self.frame.angle, self.editor.layout)


class ResizePiece(PieceGesture):
    """Drags a side or a corner of the frame; the opposite one stays. Shift keeps the proportions."""

    what = N_("Resize {piece}")

    def __init__(self, editor: Editor, hand: Hand, piece: Feature, along: int, across: int) -> None:
        super().__init__(editor, hand, piece)
        self._along, self._across = along, across

    def changed(self, hand: Hand) -> Feature:
        old = self.frame
        along, across = old.offsets(self.carried(old.centre, hand))
        length = max(SMALLEST_SIDE, old.length + along * self._along)
        width = max(SMALLEST_SIDE, old.width + across * self._across)
        if hand.shift and self.piece.kind is not Kind.WATERWAY:
            scale = length / old.length if self._along else width / old.width
            length, width = old.length * scale, old.width * scale
        centre = old.at(self._along * (length - old.length) / 2, self._across * (width - old.width) / 2)
        return editing.stretched(self.piece, old, replace(old, centre=centre, length=length, width=width))


class WidenStrip(PieceGesture):
    what = N_("Resize {piece}")

    def changed(self, hand: Hand) -> Feature:
        side, other = banks(self.piece.points, 1)
        east, north = self.travel(hand)
        widening = 2 * (east * (side[0] - other[0]) + north * (side[1] - other[1]))
        return replace(self.piece, width=max(SMALLEST_SIDE, round(self.piece.width + widening, 1)))


class MovePoint(PieceGesture):
    """Shift pulls the neighbours along."""

    what = N_("Move a point")

    def __init__(self, editor: Editor, hand: Hand, piece: Feature, index: int) -> None:
        super().__init__(editor, hand, piece)
        self._index = index
        editor.select(piece.id, index if editor.tool is Tool.POINTS else None)

    def changed(self, hand: Hand) -> Feature:
        point = self.snap(self.carried(self.piece.points[self._index], hand), hand, self.piece.id)
        return editing.with_point_at(self.piece, self._index, point, _PULL if hand.shift else 0)


class AddPoint(PieceGesture):
    what = N_("Add a point")

    def __init__(self, editor: Editor, hand: Hand, piece: Feature, after: int) -> None:
        super().__init__(editor, hand, piece)
        self._after, self.is_drag = after, True  # a click adds one too
        editor.point = after + 1
        self.move(hand)

    def changed(self, hand: Hand) -> Feature:
        point = self.snap(self.carried(editing.midpoints(self.piece)[self._after], hand), hand, self.piece.id)
        return editing.with_point_after(self.piece, self._after, point)
