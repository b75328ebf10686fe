"""The grips of the selected piece, and the gesture that each begins."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from suite.terrain.editing import frame, midpoints
from suite.terrain.geometry import Board, banks
from suite.terrain.layout import Feature, Kind, Point
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.gestures import Gesture, Hand
from suite.ui.terrain.reshaping import AddPoint, MovePoint, ResizePiece, TurnPiece, WidenStrip

_KNOB_DOTS = 26
_SHORTEST_SIDE_DOTS = 18  # that has room for a handle between its ends


class Grip(Enum):
    SIZE = auto()
    TURN = auto()
    POINT = auto()
    CHOSEN_POINT = auto()
    NEW_POINT = auto()


@dataclass(frozen=True)
class Handle:
    grip: Grip
    at: Point
    begin: Callable[[Editor, Hand, Feature], Gesture]
    stalk: Point | None = None  # where the line that carries it starts


def handles(editor: Editor, dot: float) -> list[Handle]:
    piece = editor.piece
    if piece is None:
        return []
    if editor.tool is Tool.POINTS:
        return _points(piece, editor.point, dot)
    if piece.kind.is_strip:
        return _strip(piece, dot)
    if piece.kind is Kind.WATERWAY:
        return _shore(piece, editor.board)
    box = frame(piece, editor.board)
    sides = [(along, across) for along in (-1, 0, 1) for across in (-1, 0, 1) if along or across]
    up = 1 if box.angle <= 90 else -1
    knob, stalk = box.at(0, up * (box.width / 2 + _KNOB_DOTS * dot)), box.at(0, up * box.width / 2)
    return [
        Handle(Grip.TURN, knob, TurnPiece, stalk),
        *(
            Handle(Grip.SIZE, box.at(u * box.length / 2, v * box.width / 2), partial(ResizePiece, along=u, across=v))
            for u, v in sides
        ),
    ]


def handle_at(editor: Editor, hand: Hand) -> Handle | None:
    near = (handle for handle in handles(editor, hand.dot) if math.dist(handle.at, hand.at) <= hand.reach)
    return min(near, key=lambda handle: math.dist(handle.at, hand.at), default=None)


def _points(piece: Feature, chosen: int | None, dot: float) -> list[Handle]:
    return [
        *(
            Handle(Grip.NEW_POINT, middle, partial(AddPoint, after=index))
            for index, middle in enumerate(midpoints(piece))
            if 2 * math.dist(middle, piece.points[index]) >= _SHORTEST_SIDE_DOTS * dot
        ),
        *(
            Handle(Grip.CHOSEN_POINT if index == chosen else Grip.POINT, point, partial(MovePoint, index=index))
            for index, point in enumerate(piece.points)
        ),
    ]


def _strip(piece: Feature, dot: float) -> list[Handle]:
    left, right = banks(piece.points, piece.width)
    knob = banks(piece.points, piece.width + 4 * _KNOB_DOTS * dot)[1]
    ends = (Handle(Grip.POINT, piece.points[end], partial(MovePoint, index=end)) for end in (0, len(piece.points) - 1))
    return [Handle(Grip.TURN, knob, TurnPiece, right), Handle(Grip.SIZE, left, WidenStrip), *ends]


def _shore(piece: Feature, board: Board) -> list[Handle]:
    box, edge = frame(piece, board), board.edge_behind(piece.points)
    inland = max((-1, 1), key=lambda side: board.inset(edge, box.at(0, side)))
    return [Handle(Grip.SIZE, box.at(0, inland * box.width / 2), partial(ResizePiece, along=0, across=inland))]
