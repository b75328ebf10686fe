"""One class for each thing that the mouse can do to the table."""

import math
from dataclasses import dataclass, replace

from suite.engine.text import N_, _
from suite.terrain import editing, placing
from suite.terrain.editing import SMALLEST_SIDE
from suite.terrain.geometry import banks
from suite.terrain.layout import Feature, Kind, Point, Points
from suite.terrain.pieces import Pattern, laid_at, patterns
from suite.terrain.spotting import fitted
from suite.ui.terrain.editor import Editor, Tool

_SNAP_DOTS = 7
_SLACK_DOTS = 3  # a click may wobble this far without being a drag
_ANGLE_STEP = 15
_PULL = 9.0  # cm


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
