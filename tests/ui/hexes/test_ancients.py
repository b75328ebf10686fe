"""The hex editor with Commands & Colors, by real events."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QListWidget

from suite.campaign.shipped import shipped_tables
from suite.scenarios import read_scenario, shipped_scenarios
from suite.ui.hexes import keeping
from tests.ui.driving import choose, click, dialog, find, find_all, open_tab, pick_row, settle, type_in, words
from tests.ui.hexes.designer import RIGHT, Designer
from tests.ui.table.generals import Generals

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def designer(shell):
    return Designer(shell).begin("Commands & Colors")


def test_a_small_scenario_is_made_and_played_to_its_end(shell, designer, same_dice):
    designer.enter("Name", "The knoll").take("Hill").drag("E6", "E8")
    designer.muster("Rome", "Heavy infantry", "F5 F7 F9").muster("Rome", "Objective", "E6")
    designer.muster("Carthage", "Warriors", "E5 E7 E9")
    designer.tab("Battle").enter("Banners to win", 1)
    click(designer.workspace, "Play this now")
    click(dialog(shell.window), "The knoll")
    generals = Generals(shell)
    assert generals.battle.scene.ground.map == designer.scenario.map
    assert (designer.where("H"), len(generals.battle.scene.pieces)) == (["E6", "E7", "E8"], 6)
    generals.play()
    assert "breaks" in words(generals.screen)
    assert max(gauge.lost for gauge in generals.battle.scene.gauges) == 1


def test_a_stroke_is_one_edit_and_escape_gives_it_up(designer):
    designer.take("Forest").drag("C2", "C4", "C6")
    assert designer.where("F") == ["C2", "C3", "C4", "C5", "C6"]
    designer.drag("C3", "C4", button=RIGHT)
    assert designer.where("F") == ["C2", "C5", "C6"]
    designer.drag("G2", "G9", lets_go=False).press(Key.Key_Escape)
    assert designer.editor.shown == designer.scenario
    click(designer.workspace, "Undo")
    click(designer.workspace, "Undo")
    assert (designer.where("F"), designer.workspace.can_undo()) == ([], False)


def test_a_rampart_shelters_the_hex_that_was_clicked(designer):
    x, y = designer.spot("E5")
    designer.take("Rampart").click((x + 0.4, y)).click((x - 0.6, y))
    assert designer.lines("ramparts") == ["E4 E5", "E5 E6"]
    assert designer.click((x + 0.4, y)).lines("ramparts") == ["E4 E5"]


def test_checks_point_at_their_hex_and_bar_play_but_not_saving(start):
    designer = Designer(start()).begin("Commands & Colors")
    designer.muster("Rome", "Auxilia", "G3").take("River").click("G3 A1")
    assert "Auxilia at G3 cannot stand on that ground." in words(designer.workspace)
    assert "2 things to put right" in words(designer.workspace) and find_all(designer.workspace, "CCA-37")
    click(designer.workspace, "Show G3")
    assert designer.editor.place.name == "G3"
    click(designer.workspace, "Play this now")
    assert (designer.shell.banner.message.rule, designer.shell.current) == ("CCA-37", designer.workspace)
    made, item_id = designer.scenario, designer.workspace.item_id
    shell = start()
    assert keeping.stored(shell.desk.library, item_id) == made
    click(shell.window, "New battle")
    open_tab(dialog(shell.window), "Your scenarios")
    assert "This one cannot be played yet." in words(dialog(shell.window))


def test_units_are_moved_changed_copied_and_removed(designer):
    designer.muster("Rome", "Heavy infantry", "G3").muster("Rome", "Leader", "G3").take("Select").drag("G3", "G4", "H6")
    assert designer.units() == [("south", "HI", "G3"), ("south", "leader", "H6")]
    assert not find_all(designer.workspace, "Sacred Band")
    designer.enter("Unit name", "Gaius <b> Duilius ").click("G3")
    click(designer.workspace, "Sacred Band")
    band, leader = designer.scenario.side("south").units
    assert (band.values["sacred"], leader.name) == (1, "Gaius <b> Duilius")
    designer.choose("Type", "Elephants").choose("Army", "Carthage")
    assert designer.scenario.side("north").units[0].values["sacred"] == 0
    click(designer.workspace, "Copy")
    assert designer.units()[1:] == [("north", "EL", "G3")] * 2 and "G3 has room for one unit" in words(
        designer.workspace
    )
    click(designer.workspace, "Remove")
    click(designer.workspace, "Remove")
    assert designer.units() == [("south", "leader", "H6")]


def test_typing_is_one_edit_and_undo_shows_in_the_field(designer):
    designer.take("Name a place").click("B4")
    field = find(designer.workspace, "Place name")
    assert field.hasFocus()
    type_in(field, "Old mill", then=None)
    assert [(each.at.name, each.text) for each in designer.scenario.map.labels] == [("B4", "Old mill")]
    click(designer.workspace, "Undo")
    assert (designer.scenario.map.labels, field.text()) == ((), "")
    designer.tab("Armies").enter("Army name", "")
    assert find(designer.workspace, "Army name").text() == designer.scenario.sides[0].name == "Rome"


def test_the_keys_paint_place_move_and_erase(designer):
    designer.take("Marsh").press(Key.Key_Down, Key.Key_Return).press(Key.Key_Right, Key.Key_Right, modifier=SHIFT)
    assert designer.press(Key.Key_Left, Key.Key_Delete).where("M") == ["E7", "E9"]
    designer.take("Rampart").press("6", "9", "4", "4")
    assert designer.lines("ramparts") == ["E8 D8", "E8 E9"]
    designer.muster("Rome", "Auxilia", "").press(Key.Key_Space, Key.Key_Escape).press(Key.Key_Down, modifier=SHIFT)
    assert designer.units() == [("south", "AX", "F8")]
    assert designer.press(Key.Key_Delete).units() == []


def test_a_dropped_picture_goes_under_the_map_and_is_fitted(shell, designer, tmp_path, qtbot):
    scan = QImage(900, 300, QImage.Format.Format_RGB32)
    scan.fill(Qt.GlobalColor.blue)
    scan.save(str(tmp_path / "scan.png"))
    shell.window.files_dropped.emit([tmp_path / "scan.png"])
    qtbot.waitUntil(lambda: designer.scenario.picture is not None)
    settle()
    assert (designer.scenario.picture.centre, designer.scenario.picture.size) == ((6, 3.46), (13, 4.33))
    designer.drag((12.5, 5.63), (9.5, 7.3))  # the south-east corner, while the north-west one stays at (-0.5, 1.3)
    assert (*designer.scenario.picture.centre, *designer.scenario.picture.size) == pytest.approx(
        (4.5, 4.3, 10, 6), abs=0.05
    )
    designer.drag("E5", "E7").enter("Height", 3)
    assert (*designer.scenario.picture.centre, *designer.scenario.picture.size) == pytest.approx(
        (6.5, 4.3, 10, 3), abs=0.08
    )

    def shows_at(place):
        return designer.view.viewport().grab().toImage().pixelColor(designer.pixel(place)).red() < 40

    assert (shows_at("F6"), shows_at("B6")) == (True, False)
    designer.take("Hill").click("F6")
    assert (shows_at("F6"), shows_at("F8")) == (False, True)
    click(designer.tab("Picture").workspace, "Show the picture")
    assert not shows_at("F8")


def test_a_file_is_imported_exported_and_printed_and_plays_as_it_did(shell, saved_files, tmp_path):
    original = shipped_scenarios("commands-colors")["panormus"]
    (broken := tmp_path / "broken.toml").write_text(original.read_text("utf-8").replace('"G7"', '"Z7"'), "utf-8")
    shell.window.files_dropped.emit([original, broken])
    assert "broken.toml: south, units 2, at: “Z7” is no hex" in shell.banner.message.text
    for entry in ("Scenario file", "Picture", "Map, key"):
        choose(find(shell.current, "Export"), entry)
    assert read_scenario(saved_files[0]) == read_scenario(original)
    assert QImage(str(saved_files[1])).width() == 2400
    printed = " ".join(word for page in PdfReader(saved_files[2]).pages for word in page.extract_text().split())
    assert all(
        each in printed for each in ("Rampart", "Ford", "take 6 banners", "Metellus", "H2 H3 H4 H9", "Command: 5")
    )
    assert "Steep hill" not in printed


def test_a_scenario_for_pairs_is_offered_for_pairs(shell):
    designer = Designer(shell).begin("Commands & Colors", "Adys").tab("Battle")
    click(designer.workspace, "In pairs, with couriers")
    click(designer.workspace, "Play this now")
    assert find(dialog(shell.window), "Rules", QComboBox).currentText() == "In pairs, with couriers"


def test_the_order_of_battle_leads_to_its_units(shell):
    designer = Designer(shell).begin("Commands & Colors", "Panormus").tab("Armies")
    pick_row(find(designer.workspace, "Order of battle", QListWidget), "Metellus")
    assert find(designer.tab("Hex").workspace, "Unit name").text() == "Metellus"


def test_the_campaigns_battle_maps_open_and_come_back(shell):
    fields, library = shipped_tables("sicily").battle_maps, shell.desk.library
    assert Designer(shell).begin("Commands & Colors", fields[3].name).scenario.map.rows == fields[3].rows
    assert len(fields) == 10
    for field in fields:
        keeping.edit_battle_map(shell.desk, field)
        assert keeping.battle_map_of(library, shell.current.item_id, field.number) == field
    assert len(keeping.with_battle_maps(library)) == 11


def test_tab_goes_from_the_tools_to_the_map_and_on_to_the_panels(designer):
    assert designer.view.hasFocus()
    designer.click("E5").workspace.name_field.setFocus()
    reached = []
    for _stop in range(14):
        QTest.keyClick(QApplication.focusWidget(), Key.Key_Tab)
        reached.append(QApplication.focusWidget().accessibleName())
    wanted = ["Tools", "Map tools", "Map", "Panels", "Place name"]
    assert [name for name in reached if name in wanted] == wanted
