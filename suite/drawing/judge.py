"""A judged position: what was measured, where the elements would end, and which is which."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.drawing.art import square
from suite.drawing.battle import paint_drawings, paint_ghost, paint_ground, paint_mark, paint_piece
from suite.drawing.inks import on_screen, outline, paint_labels
from suite.drawing.style import INK, PARCHMENT, fit, font, lettering, pen, saved
from suite.engine.table import Ink, Piece
from suite.games.dba.judging.hearing import Ruling
from suite.games.dba.judging.position import GOAL, Position
from suite.games.dba.judging.questions import QUESTIONS
from suite.games.dba.tables import SOUTH

_TAG = 1.0  # cm


def goal_of(position: Position, ruling: Ruling) -> Piece | None:
    first = next((each for each in ruling.pieces if each.id == position.first), None)
    to = position.destination if QUESTIONS[position.question].has_goal else None
    return replace(first, id=GOAL, pose=to) if first and to else None


def scene_of_action(position: Position, ruling: Ruling, margin: float) -> QRectF:
    """Round the elements and their ghosts."""
    pieces = [*ruling.pieces, *ruling.ghosts, *filter(None, [goal_of(position, ruling)])]
    points = [corner for each in pieces for corner in each.box.corners]
    points += [point for each in ruling.drawings if each.ink in (Ink.ZONE, Ink.MEASURE) for point in each.points]
    middle = (position.ground.width / 2, position.ground.depth / 2)
    return outline(points or [middle]).boundingRect().adjusted(-margin, -margin, margin, margin)


def paint_ruling(painter: QPainter, position: Position, ruling: Ruling) -> None:
    """Over the pieces."""
    paint_drawings(painter, [each for each in ruling.drawings if each.ink is not Ink.CLASH])
    for ghost in ruling.ghosts:
        paint_ghost(painter, ghost, not (QUESTIONS[position.question].has_goal and ruling.holds is False))
    for piece in (each for each in ruling.pieces if each.id in ruling.lost):
        paint_ghost(painter, piece, False)
    if goal := goal_of(position, ruling):
        paint_ghost(painter, goal, ruling.holds is not False)
    for placed, piece in zip(position.elements, ruling.pieces, strict=True):
        tag = square(on_screen(piece.pose.world(-1.35, 0.55 - piece.box.depth)), _TAG)
        with saved(painter):
            painter.setPen(pen(INK, 0.05))
            painter.setBrush(PARCHMENT)
            # Red's are round and blue's square, so that colour alone need not tell them apart.
            (painter.drawEllipse if placed.side == SOUTH else painter.drawRect)(tag)
            painter.fillPath(lettering(str(placed.number), tag.center(), _TAG * 0.8, bold=True), INK)
        for mark in piece.marks:
            paint_mark(painter, square(on_screen(piece.pose.world(1.35, 0.55 - piece.box.depth)), _TAG), mark)
    paint_labels(painter, ruling.drawings)


def paint_judged(painter: QPainter, rect: QRectF, position: Position, ruling: Ruling) -> None:
    """A close view, for a page or a card."""
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setFont(font(max(9, round(rect.width() / 60))))
        fit(painter, scene_of_action(position, ruling, 4), rect)
        paint_ground(painter, position.ground)
        for piece in ruling.pieces:
            paint_piece(painter, piece)
        paint_ruling(painter, position, ruling)
