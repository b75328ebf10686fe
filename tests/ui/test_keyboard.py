"""The main job of each workspace that edits a document, with no mouse."""

import math

from suite.armies.check import check
from suite.engine.findings import is_legal
from suite.terrain.layout import Kind
from tests.terrain.helpers import oval, table
from tests.ui.driving import words
from tests.ui.keyboard import Keyboard
from tests.ui.terrain.camera import Camera


def test_an_army_is_raised_and_its_list_edited(shell, saved_files):
    keys = Keyboard(shell).press("Ctrl+2").back_to("New army").press("Return")
    keys.press("Right Tab Right Return")  # DBA, and the enemy of its first list
    page = shell.current
    assert page.document.army_list.id == "dba-surena"
    keys.tab_to("Add 3Cm").press("Space", 3)  # only one is allowed, and the other presses must go nowhere else
    assert (keys.at, len(page._history.past)) == ("3Cm", 1)
    row = page.builder.rows["3Cm"]
    ringed = row.grab().toImage()
    keys.press("Tab Tab")
    assert row.grab().toImage() != ringed
    keys.use("Complete my army").press("Ctrl+P")
    assert check(page.document) == [] and saved_files[0].exists()
    keys.press("Ctrl+W")
    assert keys.at == "Library"

    assert keys.press("Ctrl+3").at == "New list", "the shelf is empty"
    keys.press("Return Return")
    keys.tab_to("Troops").press("Return").type("Hearth troop").press("Return")
    assert shell.current.document.troops[0].name == "Hearth troop"
    keys.back_to("Raise an army").press("Return")
    assert "Hearth troop" in words(page)


def test_a_table_is_laid_drawn_measured_and_repaired(shell, qtbot):
    keys = Keyboard(shell).press("Ctrl+4").back_to("New table").press("Return Return")
    editor = shell.current.editor
    keys.back_to("Road").press("Return").tab_to("Table")
    keys.press("D Ctrl+Up Space Ctrl+Right Ctrl+Right Space Ctrl+Up Space Ctrl+Left Ctrl+Left Space Return")
    assert set(editor.layout.features[-1].points) == {(30, 35), (40, 35), (40, 40), (30, 40)}
    keys.press("M Ctrl+Down Space Down Down Down Space")
    assert math.dist(*editor.tape) == 3
    keys.use("Repair")
    qtbot.waitUntil(lambda: keys.at == "Apply", timeout=30_000)
    shell.apply_preferences()  # a change of theme leaves the preview
    keys.press("Return")
    assert keys.at == "Table" and is_legal(editor.findings)
    keys.use("DBA-09").press("PgDown")
    place = shell.reference.page.verticalScrollBar().value()
    shell.apply_preferences()
    assert shell.reference.page.verticalScrollBar().value() == place > 0
    assert keys.press("Esc").at == "DBA-09"


def test_a_photo_gets_its_corners_and_a_tracing(shell, qtbot, tmp_path):
    photo = Camera(size=(400, 300)).shoot(table(oval("woods", 15, 45)), tmp_path / "table.jpg")
    shell.window.files_dropped.emit([photo])
    qtbot.waitUntil(lambda: shell.current is not None and shell.current.item_id is not None)
    keys = Keyboard(shell).press("Space Ctrl+Left Down Space Space Space Return")
    assert set(shell.current.document.photo.corners) == {(60, 241), (320, 240), (320, 60), (80, 60)}
    keys.back_to("Steep hill").press("Return Space Ctrl+Right Space Ctrl+Up Space Return")
    assert [each.kind for each in shell.current.document.features] == [Kind.STEEP_HILL]


def test_an_event_takes_a_player_and_a_position_is_judged(shell):
    keys = Keyboard(shell).press("Ctrl+5").back_to("New event").press("Return Return")
    keys.tab_to("Print to PDF").press("Tab Right").use("Paste…").press("Ctrl+A").type("Ada").use("Enter them")
    assert [player.name for player in shell.current.document.players] == ["Ada"]
    keys.tab_to("Players").press("Del")
    assert shell.current.document.players == ()

    keys.press("Ctrl+8").back_to("New position").press("Return").back_to("Add to Blue").press("Return Q")
    assert keys.at == "Position" and shell.current.document.elements[-1].pose.facing == 175
    keys.tab_to("Question").press("Down")
    assert shell.current.document.question == "contact"
