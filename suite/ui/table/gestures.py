"""One class for each thing that a drag can mean. Points are the table's, in cm."""

from typing import Protocol

from suite.engine.plane import Box, Point, Pose, bearing, turn_between
from suite.engine.table import Grip, Piece
from suite.ui.table.hand import Hand


class Gesture(Protocol):
    def move(self, to: Point) -> None: ...

    def finish(self) -> None: ...


def swung(piece: Piece, grip: Grip, degrees: float) -> Pose:
    """A wheel goes about the front corner on its side; a spin, about the middle."""
    return piece.pose.swung(piece.box.centre if grip is Grip.SPIN else piece.box.corners[degrees > 0], degrees)


def spun_to(piece: Piece, point: Point) -> Pose:
    facing = 5 * round(bearing(piece.box.centre, point) / 5)  # so that square is easy to find
    return swung(piece, Grip.SPIN, facing - piece.pose.facing)


class Slide:
    def __init__(self, hand: Hand, piece: Piece, start: Point) -> None:
        self._hand, self._pose, self._start = hand, piece.pose, start

    def move(self, to: Point) -> None:
        self._hand.try_pose(Grip.SLIDE, self._pose.shifted((to[0] - self._start[0], to[1] - self._start[1]), 1))

    def finish(self) -> None:
        self._hand.commit()


class Wheel:
    """The corner that is held goes forward, and the other stays."""

    def __init__(self, hand: Hand, piece: Piece, start: Point, by_left_corner: bool) -> None:
        self._hand, self._piece, self._start, self._is_right = hand, piece, start, by_left_corner
        self._pivot = piece.box.corners[by_left_corner]

    def move(self, to: Point) -> None:
        degrees = round(turn_between(bearing(self._pivot, self._start), bearing(self._pivot, to)))
        if degrees and (degrees > 0) == self._is_right:
            self._hand.try_pose(Grip.WHEEL, swung(self._piece, Grip.WHEEL, degrees))
        else:
            self._hand.let_go()

    def finish(self) -> None:
        self._hand.commit()


class Spin:
    def __init__(self, hand: Hand, piece: Piece) -> None:
        self._hand, self._piece = hand, piece

    def move(self, to: Point) -> None:
        self._hand.try_pose(Grip.SPIN, spun_to(self._piece, to))

    def finish(self) -> None:
        self._hand.commit()


class Tape:
    """It stays on the table until the next click."""

    def __init__(self, start: Point) -> None:
        self.start = self.end = start

    def move(self, to: Point) -> None:
        self.end = to

    def finish(self) -> None:
        pass


class Lasso:
    """Takes the side's pieces whose middles it holds. With no drag, it adds one piece to the group or leaves it out."""

    def __init__(self, hand: Hand, start: Point, piece: Piece | None) -> None:
        self._hand, self._start, self._piece, self.box = hand, start, piece, Box(Pose(*start), 0, 0)

    def move(self, to: Point) -> None:
        (x, y), self._piece = self._start, None
        self.box = Box(Pose((x + to[0]) / 2, max(y, to[1])), abs(x - to[0]), abs(y - to[1]))

    def finish(self) -> None:
        hand, pieces = self._hand, self._hand.battle.scene.pieces
        if self._piece:
            hand.gather(sorted({*hand.members} ^ {self._piece.id}))
        else:
            hand.gather(
                [each.id for each in pieces if each.side == hand.battle.seat and self.box.holds(each.box.centre)]
            )


class Balk:
    """A drag of a piece that cannot move now. It says why."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand

    def move(self, to: Point) -> None:
        pass

    def finish(self) -> None:
        if why := self._hand.handling.why_fixed:
            self._hand.battle.desk.refuse(str(why.reason), why.rule)
