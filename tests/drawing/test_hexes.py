from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor

from suite.drawing.hex_board import bounds_of, field_of, paint_board, paint_sample
from suite.drawing.hex_ground import GRASS, paint_land
from suite.drawing.hex_names import place_names
from suite.drawing.hex_table import in_hexes
from suite.drawing.style import fit
from suite.engine.hexes import HexMap, Label, Land
from suite.games.yankees_rebels.scenario import HEXES
from suite.reports.pages import picture
from suite.ui.hexes.keeping import shipped
from tests.drawing.test_maps import assert_told_apart_without_colour, drawn
from tests.hexes.scribbles import scribbled
from tests.hexes.test_files import WHOLE

pytestmark = pytest.mark.usefixtures("qapp")
SCALE = 20


def test_every_terrain_and_line_is_told_apart_without_colour():
    lines = [drawn(36, paint_sample, Land.CLEAR, line) for line in ("roads", "streams", "ramparts")]
    assert_told_apart_without_colour([*(drawn(36, paint_sample, land) for land in Land), *lines], 40)


@pytest.mark.parametrize("seed", range(6))
def test_a_wood_or_a_ridge_covers_the_middle_of_its_hexes_and_of_no_others(seed):
    board = scribbled(WHOLE, seed, edits=25).map

    def paint(painter, rect):
        painter.fillRect(rect, GRASS)
        painter.scale(SCALE, SCALE)
        painter.translate(1, 1)
        paint_land(painter, board)

    image = picture(QSize(*(SCALE * (each + 2) for each in board.size)), paint)
    bare = {at for at in board.hexes if image.pixelColor(*(round(SCALE * (each + 1)) for each in at.centre)) == GRASS}
    assert bare == {at for at in board.hexes if board.land(at) in (Land.CLEAR, Land.RIVER, Land.FORD)}


def test_roads_and_long_names_keep_inside_the_frame_from_either_side():
    board = scribbled(WHOLE, 1, edits=60).map
    board = replace(board, labels=(Label(board.hexes[0], "<b>Far</b> & wide " * 11),))
    assert board.roads and board.streams

    def paint(painter, rect, angle):
        painter.translate(rect.center())
        painter.rotate(angle)
        fit(painter, bounds_of(board), QRectF(-280, -280, 560, 560))
        paint_board(painter, board)

    for image in (drawn(600, paint, angle) for angle in (0, 180)):
        assert all(
            image.pixelColor(*spot) == QColor("white")
            for n in range(600)
            for e in (18, 581)
            for spot in ((e, n), (n, e))
        )


def test_a_name_is_written_at_its_hex():
    blank = HexMap.blank(9, 9)

    def paint(painter, rect, board):
        fit(painter, bounds_of(board), rect)
        paint_board(painter, board)

    plain, named = (
        drawn(300, paint, each) for each in (blank, replace(blank, labels=(Label(blank.named("C3"), "Mill"),)))
    )
    changed = [(x, y) for x in range(300) for y in range(300) if plain.pixel(x, y) != named.pixel(x, y)]
    assert changed and all(75 < x < 105 and 95 < y < 125 for x, y in changed)


@pytest.mark.parametrize("way", [1, -1])
def test_names_step_aside_from_the_crowd_of_the_second_day(way):
    scenario = shipped(HEXES)[1]
    board = scenario.map
    pieces = [in_hexes(HEXES.piece(scenario, side, unit)) for side, unit in scenario.units() if not unit.arrives]

    def most_covered(known):
        letters = [
            box.adjusted(0.05, 0.09, -0.05, -0.09) for box, _ in place_names(board, field_of(board), 1, way, known)
        ]
        return max(sum(area(box & piece) for piece in pieces) / area(box) for box in letters)

    def area(box):
        return box.width() * box.height()

    assert most_covered(pieces) < 0.1 and most_covered([]) > 0.4
