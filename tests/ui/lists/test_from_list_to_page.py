import json
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from suite.armies.check import check
from suite.armies.collection import Bases, Collection
from suite.armies.completion import complete
from suite.armies.editing import new_roster
from suite.armies.list_file import list_from_text
from suite.campaign.shipped import shipped_tables
from suite.catalogue import ARMY_RULES, HEX_GAMES
from suite.terrain.collection import Owned
from suite.terrain.layout import Kind
from suite.ui.armies import keeping
from suite.ui.campaign_editor.workspace import DesignWorkspace
from suite.ui.hexes import keeping as scenarios
from suite.ui.item_grid import ItemGrid
from suite.ui.terrain.collection import club_collection, keep_collection
from tests.armies.helpers import AWKWARD, LIST, SHIELDWALL, read_list, warmaster_list
from tests.ui.driving import (
    choose,
    click,
    dialog,
    find,
    find_all,
    open_tab,
    pick_row,
    select,
    settle,
    type_in,
    visible,
    words,
)

POST = """[b]II/48 Pontic & <b>friends</b>[/b]
1x3Cv (Gen), 2x3/4Ax or 2Ps, (4x4Pk + 1xEl) ot 5x4Bd,
1x3Kn//4Bd, 3x2LH"""


def paste(box, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(box, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def type_cell(grid, row, heading, text, then=Qt.Key.Key_Return):
    across = [column.title for column in grid.columns].index(heading)
    grid.setFocus()
    grid.setCurrentCell(row, across)
    QTest.keyClick(grid, Qt.Key.Key_F2)
    type_in(grid.indexWidget(grid.currentIndex()), text, then)


def file_menu(shell):
    return shell.window.menuBar().actions()[0].menu()


def open_list(shell, army_list):
    [(item_id, _own)] = keeping.add_lists(shell.desk.library, [army_list])
    shell.open_item(item_id)
    settle()
    return shell.current


def test_paste_a_list_from_a_forum_have_it_completed_and_print_it(shell, qtbot, saved_files):
    click(shell.window, "New army")
    click(dialog(shell.window), "Paste a list…")
    asking = dialog(shell.window)
    paste(asking.focusWidget(), POST)
    qtbot.waitUntil(lambda: "line 2, column 45: “ot” is not understood; did you mean “or”?" in words(asking))
    assert [mark.cursor.selectedText() for mark in asking.text.extraSelections()] == ["ot"]
    assert not find(asking, "Raise an army").isEnabled()

    paste(asking.text, POST.replace(" ot ", " or "))
    qtbot.waitUntil(lambda: "Dismounted: 4Bd" in words(asking))
    click(asking, "Raise an army")
    assert "choose: Aggression and Topography" in words(asking)
    select(find(asking, "Aggression"), "3")
    select(find(asking, "Topography"), "Hilly")
    click(asking, "Raise an army")

    armies = shell.current
    assert "5 of 12 elements" in words(armies) and not find_all(armies, "Agreed points")
    click(armies, "Add 4Bd")
    click(armies, "Complete my army")
    assert "12 of 12 elements" in words(armies) and "This army is legal." in words(armies)
    assert armies.document.count("4Bd") == 5
    click(armies, "Print to PDF")
    printed = PdfReader(saved_files[0])
    assert printed.metadata.title == "II/48 Pontic & <b>friends</b>"
    if QFontDatabase.families():
        text = "".join(printed.pages[0].extract_text().split())
        for expected in ("Aggression:3", "Topography:Hilly", "Casualties", "Blades", "53200p200p400p–15mm"):
            assert expected in text


@pytest.mark.parametrize("list_id", ["late-romans", "dba-darius", "wma-decebalus"])
def test_the_builder_fits_a_small_screen_in_every_game(shell, list_id):
    keeping.add_roster(shell.desk, complete(new_roster(keeping.house_lists()[list_id])))
    settle()
    assert shell.window.minimumSizeHint().width() <= 1366 and shell.window.size().toTuple() == (1366, 768)
    assert "This army is legal." in words(shell.current)
    click(shell.current, "List and factors")
    assert dialog(shell.window).width() <= 1366
    click(dialog(shell.window), "Close")


def test_files_dropped_together_share_a_preview_and_a_bad_one_is_named_and_left(shell, tmp_path):
    selector = {"name": "Picts", "units": {"Foot": {"type": "Infantry", "points": 40}}}
    texts = {
        "a.json": json.dumps(selector),
        "b.csv": "Name;Type;Cost\nFoot;FP;4,5",
        "c.csv": "Name;Type;Cost\nFoot;X;4",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    for _twice in range(2):
        shell.window.files_dropped.emit([tmp_path / name for name in texts])
        settle()
        asking = dialog(shell.window)
        assert f"{tmp_path / 'c.csv'}: row 2, type: unknown troop type" in words(asking)
        pick_row(asking.rows, "Picts")
        assert "Warmaster Ancients" in words(asking)
        click(asking, "Import 2 lists")
        assert {item.name for item in shell.desk.library.items("list")} == {"Picts", "b"}
    assert len(shell.desk.library.items("list")) == 2 and (tmp_path / "c.csv").read_text() == texts["c.csv"]
    click(shell.window, "Armies")
    click(shell.current, "New army")
    open_tab(picker := dialog(shell.window), "Your lists")
    type_in(find(picker, "Search"), "pict")
    click(picker, "Raise this army")
    assert (shell.current.document.name, shell.current.document.points) == ("Picts", 1000)


def test_a_warmaster_army_with_upgrades(shell):
    click(open_list(shell, warmaster_list(SHIELDWALL)), "Raise an army")
    armies = shell.current
    assert armies.document.counts == {"Spears": 2, "General": 1}
    click(armies, "Add Guard (Spears)")
    assert not find(armies, "Add Guard (Spears)").isEnabled() and not find(armies, "Add Mail (Slingers)").isEnabled()
    assert "255 of 1000 points" in words(armies) and "Break point: 1 of 2 core units" in words(armies)
    type_in(armies.points, 2000)
    assert "Spears: 2 units, needs 4 to 12 (2 for each full 1000 points); add 2 units" in words(armies)
    type_in(armies.points, 200)
    click(armies, "Complete my army")
    assert "Army: at most 200 points" in words(dialog(shell.window))
    click(dialog(shell.window), "Close")


def test_writing_a_list_from_nothing(shell, saved_files):
    choose(file_menu(shell), "New list")
    click(dialog(shell.window), "Empty list for this game")
    lists = shell.current
    troops, limits = lists.editor.grids["troops"], lists.editor.grids["limits"]
    type_in(lists.name_field, AWKWARD, Qt.Key.Key_Return)
    type_in(find(lists, "Note"), "Two words")
    click(lists, "Add a troop")
    for row, heading, text in ((0, "Share", "60-80"), (1, "Cost", "7,5"), (1, "Morale", "5"), (1, "Share", "50-60")):
        type_cell(troops, row, heading, text)
    assert "No legal army exists" in words(lists) and "Troop 2: needs 75 to 90 points" in words(lists)
    click(lists, "Undo")
    assert "It has legal armies at 150 points." in words(lists)
    type_cell(troops, 0, "Cost", "six")
    assert "Not saved yet: troops 1, cost: must be a number" in words(lists) and lists.document.troops[0].cost == 6
    type_cell(troops, 0, "Cost", "5")

    open_tab(lists, "Shared limits")
    click(lists, "Add a limit")
    type_cell(limits, 0, "At most", "20")
    open_tab(lists, "Troops")
    type_cell(troops, 0, "Name", "Guards, old", then=None)
    choose(find(lists, "Export"), "List file")
    exported = list_from_text(saved_files[0].read_text("utf-8"), ARMY_RULES)
    assert exported == lists.document and (exported.name, exported.note) == (AWKWARD, "Two words")
    assert [(troop.name, troop.cost, troop.factors) for troop in exported.troops] == [
        ("Guards, old", 5, {}),
        ("Troop 2", 7.5, {"morale": 5}),
    ]
    assert exported.limits[-2].troops == ("Guards, old",) and exported.limits[-2].most.amount == 20
    click(lists, "Remove the row")
    assert len(lists.document.troops) == 1 and limits.rowCount() == 0
    click(lists, "Print to PDF")
    assert PdfReader(saved_files[1]).metadata.title == AWKWARD


def test_editing_a_warmaster_lists_types_upgrades_and_limits(shell):
    lists = open_list(shell, warmaster_list(SHIELDWALL + 'limits = [{ troops = ["Horse"], needs = ["Guard"] }]'))
    troops, upgrades = lists.editor.grids["troops"], lists.editor.grids["upgrades"]
    troops.setCurrentCell(1, 1)
    QTest.keyClick(troops, Qt.Key.Key_F2)
    select(troops.indexWidget(troops.currentIndex()), "Elephant")
    type_cell(troops, 0, "Name", "Fyrd")
    open_tab(lists, "Upgrades")
    type_cell(upgrades, 0, "Name", "Huscarls")
    click(lists, "Add an upgrade")
    type_cell(upgrades, 6, "Cost", "-5")
    edited = lists.document
    assert edited.by_name["Horse"].type == "Elephant" and edited.written["limits"][0]["needs"] == ["+Huscarls"]
    assert [(each.name, each.troops, each.cost) for each in edited.upgrades[::6]] == [
        ("Huscarls", ("Fyrd",), 30),
        ("Upgrade 1", ("Fyrd",), -5),
    ]


def test_editing_a_dba_list(shell, qtbot):
    lists = open_list(shell, keeping.house_lists()["dba-scipio"])
    paste(lists.editor.elements, "1xEl (Gen), 10x4Sp")
    qtbot.waitUntil(lambda: "totals 11 elements" in words(lists))
    paste(lists.editor.elements, "1xEl (Gen), 11x4Sp")
    select(find(lists, "Topography"), "Dry")
    assert list(lists.document.by_name) == ["El (Gen)", "4Sp"] and lists.document.traits["topography"] == "dry"


def test_an_army_shows_what_changed_in_its_list_and_keeps_a_troop_that_left(shell):
    click(open_list(shell, read_list(LIST)), "Raise an army")
    armies = shell.current
    click(armies, "Complete my army")
    before = armies.document
    choose(find(armies, "More"), "Edit the list")
    type_cell(troops := shell.current.editor.grids["troops"], 0, "Cost", "5")
    troops.setCurrentCell(1, 0)
    click(shell.current, "Remove the row")
    click(shell.window, "Armies")
    assert armies.document == before
    assert "Warband costs 5 points, not 6 points; Archers has left the list" in words(armies)
    click(armies, "Use the new list")
    assert armies.document.entries == before.entries and "Use the new list" not in words(armies)
    assert any(finding.about == ("Archers",) for finding in check(armies.document))


def test_my_miniatures_what_they_can_field_and_what_an_army_lacks(shell, qtbot):
    click(shell.window, "Armies")
    click(shell.current, "What can I field?")
    qtbot.waitUntil(lambda: "Record your bases" in words(dialog(shell.window)))
    click(dialog(shell.window), "My miniatures…")
    owned = dialog(shell.window)
    for name, count, role in (("Hoplites", 10, "4Sp Spears"), ("Slingers", 2, "2Ps Psiloi")):
        click(owned, "Add bases")
        type_in(find(owned, "What they are"), name)
        type_in(find(owned, "Bases owned"), count)
        open_tab(owned, "DBA")
        click(owned, role)
    click(owned, "Remove these bases")
    click(owned, "Undo")
    click(owned, "Close")
    found = dialog(shell.window)
    qtbot.waitUntil(found.progress.isHidden)
    assert found.rows.item(0).text() == "Greeks at Plataea · DBA 2.2 · house list\nYou can field it."
    click(found, "Raise this army")
    armies = shell.current
    assert "This army is legal." in words(armies) and "Uses 2 of 2 owned" in words(armies)
    click(armies, "Remove 4Sp")
    click(armies, "Add 3Ax")
    assert "3Ax: 1 base used, and you own 0; 1 short" in words(armies) and check(armies.document) == []
    click(armies, "Remove 3Ax")
    click(armies, "From my miniatures")
    click(armies, "Complete my army")
    assert armies.document.count("4Sp") == 9


def test_copy_duplicate_compare_and_search(shell):
    keeping.add_roster(shell.desk, complete(new_roster(keeping.house_lists()["wma-trajan"])))
    armies = shell.current
    choose(find(armies, "Export"), "Copy as BBCode")
    assert QApplication.clipboard().text().startswith("[b][u]Romans of Trajan[/u][/b]")
    choose(find(armies, "More"), "Duplicate")
    assert armies.document.name == "Romans of Trajan (copy)"
    click(armies, "Remove Moorish horse")
    choose(find(armies, "More"), "Compare")
    assert "+45" in words(dialog(shell.window))
    click(dialog(shell.window), "Close")
    click(armies, "Close")
    type_in(find(armies, "Search"), "warmaster AUXILIARIES")
    [grid] = visible(armies, ItemGrid)
    assert [item.name for item in grid.shown] == ["Romans of Trajan (copy)", "Romans of Trajan"]
    grid.customContextMenuRequested.emit(grid.visualItemRect(grid.item(1)).center())
    choose(visible(grid, QMenu)[0], "Duplicate")
    assert len(shell.desk.library.items("roster")) == 5


def test_fight_a_battle_is_offered_where_castrum_plays_the_game(shell, qtbot, monkeypatch):
    monkeypatch.setattr("suite.ui.armies.workspace.BATTLES", {"dba": None})
    keeping.add_roster(shell.desk, new_roster(keeping.house_lists()["wma-trajan"]))
    armies = shell.current
    assert not find_all(armies, "Fight a battle")
    keeping.add_roster(shell.desk, new_roster(keeping.house_lists()["dba-scipio"]))
    shell.desk.battle_wanted.disconnect()
    with qtbot.waitSignal(shell.desk.battle_wanted) as wanted:
        click(armies, "Fight a battle")
    assert wanted.args == [armies.item_id]


def test_the_whole_library_exports_as_files_that_import_again(shell, saved_files, tmp_path):
    library = shell.desk.library
    keeping.add_lists(library, [read_list(LIST), read_list(LIST.replace("cost = 6", "cost = 7"))])
    keeping.save_collection(library, collection := Collection((Bases("Men", 4, (("dba", "4Sp"),)),)))
    keep_collection(library, pieces := (Owned(Kind.WOODS, 20, 12, 2, "Oaks"),))
    library.add("scenario", scenarios.filed(scenarios.shipped(HEX_GAMES["commands-colors"])[0]))
    library.add("design", DesignWorkspace.filed(shipped_tables("sicily")))
    bodies = {kind: library.body(library.items(kind)[0].id) for kind in ("scenario", "design")}
    choose(file_menu(shell), "Export the whole library")
    with ZipFile(saved_files[0]) as archive:
        archive.extractall(tmp_path / "out")
        assert {"Lists/Alamanni.toml", "Lists/Alamanni (2).toml", "My miniatures.toml"} <= set(archive.namelist())
    keeping.save_collection(library, Collection())
    keep_collection(library, ())
    shell.import_files(sorted(path for path in (tmp_path / "out").rglob("*.*")))
    for each in visible(shell.window, QDialog):
        each.reject()
    assert keeping.load_collection(library) == collection and len(library.items("roster")) == 4
    assert club_collection(library) == pieces and len(library.items("layout")) == 6
    for kind, body in bodies.items():
        assert [library.body(item.id) for item in library.items(kind)] == [body, body]
    assert not (shell.banner.message and shell.banner.message.is_error)
