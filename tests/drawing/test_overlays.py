"""What is drawn over a table or a map, in shades of grey."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from suite.catalogue import GAMES
from suite.drawing.battle import paint_drawings, paint_ghost, paint_piece
from suite.drawing.counters import paint_chit
from suite.drawing.style import fit
from suite.engine.dice import SeededDice
from suite.engine.game import REFEREE
from suite.engine.plane import Pose
from suite.engine.table import Drawing, Ink
from suite.reports.pages import picture
from suite.scenarios import find_scenario
from tests.drawing.test_maps import assert_told_apart_without_colour, drawn

pytestmark = pytest.mark.usefixtures("qapp")
AREA, LINE, POINT = ((-4, -4), (4, -4), (4, 4), (-4, 4)), ((-5, 0), (5, 0)), ((0, 0),)
SHAPES = {
    AREA: (Ink.REACH, Ink.RANGE, Ink.ZONE, Ink.PATH),
    LINE: (Ink.AIM, Ink.SHOT, Ink.BLOW, Ink.MEASURE, Ink.CLEAR, Ink.BLOCKED),
    POINT: (Ink.CLASH, Ink.PRIZE, Ink.HEX, Ink.TARGET),
}


def on_the_felt(paint, *arguments):
    """At 7 pixels to the cm, as a table fits a small screen."""

    def placed(painter, rect):
        painter.fillRect(rect, QColor("#8fab64"))
        fit(painter, QRectF(-6, -6, 12, 12), rect)
        paint(painter, *arguments)

    return picture(QSize(84, 84), placed)


def a_piece(game):
    game = GAMES[game]
    state = game.setup(find_scenario(game.id).start, SeededDice(""))[0]
    piece = game.scene(game.view(state, REFEREE)).pieces[0]
    return replace(piece, pose=Pose(0, 0), bases=2, files=2, marks=(), is_awaited=False)


def test_every_ink_is_told_apart_without_colour():
    assert {ink for inks in SHAPES.values() for ink in inks} == set(Ink)
    inked = [on_the_felt(paint_drawings, [Drawing(ink, shape)]) for shape, inks in SHAPES.items() for ink in inks]
    assert_told_apart_without_colour([on_the_felt(paint_drawings, []), *inked], 20)


@pytest.mark.parametrize("game", ["magna-acies", "commands-colors", "yankees-rebels"])
def test_a_piece_that_may_act_and_a_move_that_is_refused_are_told_apart_without_colour(game):
    piece = a_piece(game)
    states = [piece, replace(piece, is_awaited=True)]
    if piece.counter:
        states.append(replace(piece, counter=replace(piece.counter, is_spent=True)))
    assert_told_apart_without_colour([on_the_felt(paint_piece, each) for each in states], 20)
    assert_told_apart_without_colour([on_the_felt(paint_ghost, piece, allowed) for allowed in (True, False)], 20)


def test_the_sides_chits_are_told_apart_without_colour():
    faces = ("union-1-I", "confederacy-1-I", "union-0-", "confederacy-0-")
    assert_told_apart_without_colour([drawn(32, paint_chit, face) for face in faces], 20)
