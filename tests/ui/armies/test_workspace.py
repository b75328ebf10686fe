import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from suite.armies.check import check
from suite.armies.roster import Entry
from suite.armies.roster_file import read_roster
from suite.catalogue import ARMY_RULES
from suite.ui.desk import Desk
from tests.armies.helpers import AWKWARD, LIST, ROSTER, write
from tests.ui.driving import choose, click, dialog, drag, find, settle, type_in, words


@pytest.fixture
def pick_files(monkeypatch):
    """Answers the next Open dialog."""
    return lambda *paths: monkeypatch.setattr(Desk, "ask_what_to_open", lambda *_: list(paths))


@pytest.fixture
def host(start, tmp_path):
    """The workspace, showing two warbands of 10 and 5 bases, the first under Serapio."""
    shell = start(write(tmp_path))
    settle()
    return shell.current


def formation(workspace, place):
    return workspace.builder.field.formations[place]


def drag_onto(moved, target):
    drag(moved.bases, QPoint(5, 5), moved.bases.mapFromGlobal(target.mapToGlobal(target.rect().center())))


def test_an_army_from_the_first_click_to_the_printed_page(start, saved_files, pick_files):
    shell = start()
    click(shell.window, "New army")
    picker = dialog(shell.window)
    click(picker, "Late Romans")
    assert "Cataphracts" in words(picker) and "house list" in words(picker)
    click(picker, "Alamanni")
    type_in(find(picker, "Agreed points"), 200)
    assert "120 to 160" in words(picker)
    click(picker, "Raise this army")
    armies = shell.current
    assert "Warband: 0 points, needs 120 to 160; add 20 bases" in words(armies)
    type_in(armies.name_field, AWKWARD, Qt.Key.Key_Return)
    type_in(find(armies, "Agreed points"), 150)

    click(armies, "Add a formation of Warband")
    assert "This army is legal." in words(armies)
    click(formation(armies, 0), "Remove a base")
    assert "Warband: 84 points, needs 90 to 120; add 1 base" in words(armies)
    click(armies, "MA-02")
    assert "Shares of the points" in words(shell.reference)
    click(shell.window, "Rules")
    click(formation(armies, 0), "Add a base")
    choose(formation(armies, 0).menu, "Split in two")
    click(armies, "Add a formation of Warband")
    assert "3 of 2 formations" in words(armies) and "merge them into 2 formations" in words(armies)
    choose(formation(armies, 2).menu, "Merge into the 7 bases")
    click(armies, "Add a formation of Archers")
    type_in(formation(armies, 2).count, 7)

    click(armies, "Add a subordinate")
    type_in(armies.window().focusWidget(), "Serapio & son", Qt.Key.Key_Return)
    assert "Serapio & son: commands no formation" in words(armies)
    choose(formation(armies, 1).menu, "Put under Serapio & son")
    drag_onto(formation(armies, 2), find(armies, "Serapio & son"))
    assert "134 of 150 points, 23 bases" in words(armies) and "This army is legal." in words(armies)
    click(armies, "Undo")
    assert armies.document.entries[2].command == ""
    click(armies, "Redo")
    built, item_id = armies.document, armies.item_id
    assert built.entries == (
        Entry("Warband", 8),
        Entry("Warband", 8, "Serapio & son"),
        Entry("Archers", 7, "Serapio & son"),
    )

    choose(find(armies, "Export"), "Roster file")
    click(armies, "Print to PDF")
    assert read_roster(saved_files[0], ARMY_RULES) == built
    printed = PdfReader(saved_files[1])
    assert (len(printed.pages), printed.metadata.title) == (1, AWKWARD)

    shell = start()
    grid = shell.library_page.grid
    assert (grid.shown[0].id, grid.shown[0].name) == (item_id, AWKWARD)
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(60, 60))
    assert shell.current.document == built
    click(shell.current, "Close")
    pick_files(saved_files[0])
    click(shell.current, "Import…")
    assert shell.current.document == built and shell.current.item_id != item_id


def test_the_first_start_has_two_legal_armies(shell):
    items = shell.desk.library.items("roster")
    assert len(items) == 2
    for item in items:
        shell.open_item(item.id)
        assert check(shell.current.document) == []


def test_changing_only_the_agreed_points_changes_the_verdict_at_once_and_undoes_as_one(host):
    type_in(host.points, 151, then=None)
    assert "Warband: 90 points, needs 90.6 to 120.8; add 1 base" in words(host)
    bar = host.builder.rows["Warband"].gauge.bar.reading
    assert (bar.value, float(bar.least), float(bar.most)) == (90, 90.6, 120.8)
    click(host, "Undo")
    assert (host.points.value(), host.can_undo()) == (150, False)


def test_an_illegal_army_is_saved_with_its_own_copy_of_the_list(host, start, tmp_path):
    click(formation(host, 1), "Remove a base")
    edited, item_id = host.document, host.item_id
    (tmp_path / "tribe.toml").unlink()
    shell = start()
    shell.open_item(item_id)
    assert shell.current.document == edited
    assert shell.desk.library.item(item_id).summary == "Not legal: Alamanni, 94 of 150"


def test_the_button_stays_under_the_pointer_as_a_formation_grows(host):
    more = find(formation(host, 1), "Add a base")
    at = more.mapToGlobal(QPoint())
    for _ in range(12):
        click(more)
        assert more.mapToGlobal(QPoint()) == at
    assert host.document.entries[1].count == 17


def test_removing_a_subordinate_hands_his_formations_to_the_chief(host):
    click(host, "Remove the subordinate")
    assert (host.document.subordinates, host.document.entries[0]) == ((), Entry("Warband", 10))
    assert formation(host, 0).isVisible() and formation(host, 0).parent() is host.builder.field.commands[0].ground
    choose(formation(host, 0).menu, "Remove the formation")
    assert host.document.entries == (Entry("Warband", 5),)
    click(host, "Undo")
    click(host, "Undo")
    assert "10 bases · 70 points" in words(find(host, "Serapio"))


def test_a_drop_outside_every_command_changes_nothing(host):
    drag_onto(formation(host, 0), host.builder.total)
    assert not host.can_undo()


def test_a_taken_name_is_refused_and_a_half_typed_one_is_kept(host):
    click(host, "Add a subordinate")
    field = host.window().focusWidget()
    type_in(field, "serapio", Qt.Key.Key_Return)
    assert "already called" in words(host.window()) and field.text() == "Subordinate 1"
    type_in(field, "Vadomar", then=None)
    click(host, "Add a subordinate")
    assert host.document.subordinates == ("Serapio", "Vadomar", "Subordinate 1")


def test_the_list_shows_its_factors_as_house_values(host):
    click(host, "List and factors")
    shown = words(dialog(host.window()))
    assert all(text in shown for text in ("Morale", "8 cm", "60 to 80 %", "house values"))
    click(dialog(host.window()), "Close")


def test_a_list_file_starts_a_new_army(shell, pick_files, tmp_path):
    shared = '[[limits]]\nname = "<i>Foot</i>"\ntroops = ["Warband", "Archers"]\nshare = [70, 90]\n'
    write(tmp_path, army_list=LIST.replace("Alamanni", "Juthungi") + shared)
    pick_files(tmp_path / "tribe.toml")
    click(shell.window, "New army")
    click(dialog(shell.window), "Use a list file…")
    assert "105 to 135" in words(dialog(shell.window))
    click(dialog(shell.window), "Raise an army")
    assert (shell.current.document.name, shell.current.document.entries) == ("Juthungi", ())
    assert "0 points (105 to 135)" in words(find(shell.current, "<i>Foot</i>"))


def test_a_bad_file_says_why_and_changes_nothing(shell, pick_files, tmp_path):
    before = shell.desk.library.items()
    pick_files(path := write(tmp_path, ROSTER.replace("count = 5", "count = nan")))
    click(shell.window, "Import…")
    assert shell.banner.message.text == f"{path}: units 2, count: must be a real number, not nan"
    assert shell.desk.library.items() == before


def test_a_copy_of_a_shipped_list_shows_what_has_changed_since(start, tmp_path):
    older = 'id = "alamanni"\n' + LIST.replace("cost = 6", "cost = 7")
    armies = start(write(tmp_path, army_list=older)).current
    settle()
    assert "Warband costs 6 points, not 7 points" in words(armies) and armies.document.spent == 115
    click(armies, "Use the new list")
    assert "Use the new list" not in words(armies) and armies.document.spent == 100
