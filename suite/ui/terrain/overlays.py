"""What is drawn over the table for a while: where a piece may go, tracings on a photo, and a repair's changes."""

from collections.abc import Iterable

import shapely
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from suite.drawing.style import INK, faded, pen
from suite.drawing.terrain.coats import shape_path, spot
from suite.terrain.editing import frame
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature, Layout
from suite.terrain.room import ground_for
from suite.terrain.survey import Piece
from suite.ui.terrain.editor import Editor, Tool

BLUE = QColor("#17477d")
WHITE = QColor("white")


class Shade:
    """Dims the ground where the middle of the selected piece may not go."""

    def __init__(self) -> None:
        self._made_for: object = None
        self.allowed, self._barred = QPainterPath(), QPainterPath()

    def paint(self, painter: QPainter, editor: Editor, dot: float) -> None:
        piece, board = editor.piece, editor.board
        if piece is None or editor.tool is not Tool.SELECT or editor.backdrop:
            return
        box = frame(piece, board)
        # Only once the table has its pieces is this one held to what the quarters lack.
        is_complete = all(editor.rules.checks[finding.rule] != "choice" for finding in editor.findings)
        shape = piece.kind, len(piece.points), *(round(figure, 1) for figure in (box.length, box.width, box.angle))
        is_south = None if piece.kind.crosses else editor.halves.get(piece.id)
        if (made_for := (editor.shown.without(piece.id), shape, is_complete, is_south)) != self._made_for:
            ground = ground_for(piece, editor.shown, editor.rules, is_complete)
            if is_south is not None:
                south = 0 if is_south else board.depth / 2
                ground = ground.intersection(shapely.box(0, south, board.width, south + board.depth / 2))
            self._made_for, self.allowed = made_for, shape_path(ground)
            self._barred = shape_path(board.shape.difference(ground))
        painter.fillPath(self._barred, faded("#101426", 0.3))
        painter.strokePath(self.allowed, pen(faded(WHITE, 0.9), 1.5 * dot, Qt.PenStyle.DashLine))
        middle = spot(box.centre)
        for line in (pen(INK, 3.5 * dot), pen(WHITE, 1.5 * dot)):
            painter.setPen(line)
            for arm in (QPointF(6 * dot, 0), QPointF(0, 6 * dot)):
                painter.drawLine(middle - arm, middle + arm)


def paint_tracings(painter: QPainter, features: Iterable[Feature], board: Board, dot: float) -> None:
    for feature in features:
        path = shape_path(Piece(feature, board).ground.intersection(board.shape.buffer(5)))
        painter.fillPath(path, faded(WHITE, 0.14))
        painter.strokePath(path, pen(faded(INK, 0.7), 3 * dot))
        painter.strokePath(path, pen("#ffe36b", 1.4 * dot))


def paint_changes(painter: QPainter, before: Layout, after: Layout, dot: float) -> None:
    """Where each piece was, in a dashed line, with an arrow to where it goes or a cross if it goes for good."""
    board = Board(*after.board)
    for old in (old for old in before.features if old not in after.features):
        new, start = after.feature(old.id), spot(frame(old, board).centre)
        _stroke(painter, shape_path(Piece(old, board).ground), dot, Qt.PenStyle.DashLine)
        mark = QPainterPath()
        if new and (way := QLineF(start, spot(frame(new, board).centre))).length() > 4 * dot:
            tip = way.p2()
            strokes = [
                (start, tip),
                *((tip + QLineF.fromPolar(9 * dot, way.angle() + a).p2(), tip) for a in (150, -150)),
            ]
        elif new is None and all(old.points != each.points for each in after.features):
            strokes = [(start - arm, start + arm) for arm in (QPointF(9 * dot, 9 * dot), QPointF(9 * dot, -9 * dot))]
        else:
            continue
        for first, second in strokes:
            mark.moveTo(first)
            mark.lineTo(second)
        _stroke(painter, mark, dot)
    for new in (new for new in after.features if new not in before.features):
        _stroke(painter, shape_path(Piece(new, board).ground.intersection(board.shape)), dot)


def _stroke(painter: QPainter, path: QPainterPath, dot: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
    painter.strokePath(path, pen(faded(WHITE, 0.85), 4 * dot))
    painter.strokePath(path, pen(BLUE, 2 * dot, style))
