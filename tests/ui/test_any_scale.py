"""One drag in each view that takes drags. Qt reads its scale factor once, so each has a process of its own."""

import math
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF

from suite.drawing.hex_board import bounds_of, paint_board
from suite.drawing.style import fit
from suite.engine.hexes import HexMap, Land
from suite.ui.parts import Picture
from tests.design.designs import valley
from tests.terrain.helpers import oval, table
from tests.ui.campaign_editor.test_designing import Designer as CampaignDesigner
from tests.ui.driving import click
from tests.ui.hexes.designer import Designer
from tests.ui.judge.test_judge import new_position, pull
from tests.ui.table.players import Players
from tests.ui.table.test_table import HORSE, in_column
from tests.ui.terrain.hands import opened


def zooms(shell, view, about):
    """Undoes the drag after each."""
    for zoom in (0.7, 1, 1.8):
        view.fit()
        view.zoom(zoom, about())
        yield 2 / view.pixels_per_unit  # each end of a drag is rounded to a pixel
        click(shell.current, "Undo")


def test_one_drag_ends_in_one_place_in_every_view_at_every_zoom(shell, same_dice, tmp_path):
    assert shell.window.devicePixelRatio() == float(os.environ.get("QT_SCALE_FACTOR", shell.window.devicePixelRatio()))
    players = in_column(Players(shell).begin())
    start = players.piece(HORSE).pose
    for slack in zooms(shell, players.screen.table, lambda: players.pixel(start.point)):
        assert math.dist(players.drag(HORSE, 3, 9).piece(HORSE).pose.point, (start.x + 3, start.y + 9)) < slack

    hands = opened(shell, tmp_path, table(oval("woods", 45, 45, 12, 8)))
    for slack in zooms(shell, hands.view, lambda: hands.pixel((40, 42))):
        hands.drag((45, 45), (42, 44), (35, 40))
        assert math.dist(hands.frame("woods-1").centre, (35, 40)) < slack

    judge = new_position(shell)
    x, y = judge.document.get("south-1").pose.point
    for slack in zooms(shell, judge.view, lambda: None):
        pull(judge.view, (30, 28), (27, 27))
        assert math.dist(judge.document.get("south-1").pose.point, (x - 3, y - 1)) < slack + 0.1

    me = CampaignDesigner(shell, tmp_path).open(valley())
    for slack in zooms(shell, me.board, lambda: me.board.mapFromScene(QPointF(150, 120))):
        me.drag((150, 100), (150, 140))
        assert math.dist((me.design.map.zones[1].x, me.design.map.zones[1].y), (150, 140)) < slack

    designer = Designer(shell).begin("Yankees").take("Road")
    for _slack in zooms(shell, designer.view, lambda: designer.pixel("C3")):
        assert designer.drag("C2", "C4").lines("roads") == ["C2 C3", "C3 C4"]


def test_a_map_on_a_widget_has_its_trees_in_the_far_corner_too(qapp):
    woods = HexMap(tuple(row.replace(Land.CLEAR, Land.FOREST) for row in HexMap.blank(13, 9).rows))

    def paint(painter, rect):
        fit(painter, bounds_of(woods), rect)
        paint_board(painter, woods)

    image = Picture(260, 180, paint).grab().toImage().scaled(260, 180)
    near, far = (
        sum(image.pixelColor(x + across, y + down).lightness() < 100 for across in range(40) for down in range(30))
        for x, y in ((40, 40), (180, 110))
    )
    assert far > near * 0.7 > 0


@pytest.mark.parametrize("factor", ["1.5", "2"])
def test_and_at_every_scale_factor(factor, tmp_path):
    tests = __file__, "-k", "not every_scale_factor"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'run'}", *tests]
    scaled = os.environ | {"QT_SCALE_FACTOR": factor, "QT_QPA_PLATFORM": "offscreen"}
    run = subprocess.run(command, env=scaled, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
