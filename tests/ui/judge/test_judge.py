import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from suite.drawing.inks import on_screen
from tests.ui.driving import click, drag, find, open_card, select, settle, type_in, words


def pull(view, start, end, modifier=Qt.KeyboardModifier.NoModifier):
    drag(view.viewport(), *(view.mapFromScene(on_screen(each)) for each in (start, end)), modifier=modifier)


def answer(judge):
    judge.hearing.refresh()
    settle()
    return words(judge.hearing)


def new_position(shell):
    """Red's blades face Blue's spears across 3 cm, in the middle of the table."""
    click(shell.window, "Judge")
    click(shell.window, "New position")
    return shell.current


def test_from_an_empty_shelf_to_a_ruling_on_paper_that_outlasts_a_restart(start, saved_files):
    judge = new_position(start())
    assert "Is Red 1 in the zone of Blue 1?\nYes" in answer(judge)
    pull(judge.view, (30, 28), (30.4, 30.6))
    assert judge.document.get("south-1").pose.point == (30, 31.5), "it snaps to contact"
    select(find(judge, "Type to add", QComboBox), "3Cv")
    click(judge, "Add to Blue")
    x, y = judge.document.get("north-2").box.centre
    pull(judge.view, (x, y), (31, 27.6))
    select(find(judge, "Question", QComboBox), "What if it recoils?")
    assert "It is destroyed\nRed 1 is destroyed: it meets the enemy Blue 2." in answer(judge)
    click(judge, "Print to PDF")
    page = " ".join(PdfReader(saved_files[0]).pages[0].extract_text().split())
    assert all(each in page for each in ("What if Red 1 recoils?", "It is destroyed", "DBA-55", "Blue 2: 3Cv"))
    position, shell = judge.document, start()
    open_card(shell.library_page.grid, "New position")
    assert shell.current.document == position


def test_keys_turn_remove_and_undo(shell):
    judge = new_position(shell)
    before = judge.document
    for key in (Qt.Key.Key_N, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down):
        QTest.keyClick(judge.view, key)
    assert (judge.document.get("south-1").pose.y, "\nNo\n" in answer(judge)) == (27, True)
    type_in(find(judge, "Facing"), "90")
    assert judge.document.get("south-1").pose.facing == 90
    judge.view.setFocus()
    QTest.keyClick(judge.view, Qt.Key.Key_Delete)
    assert "Choose an enemy of it" in answer(judge)
    for _edit in range(3):
        click(judge, "Undo")
    assert judge.document == before


def test_keys_measure_from_the_selected_element_and_move_nothing(shell):
    judge, key, held = new_position(shell), Qt.Key, Qt.KeyboardModifier
    before = judge.document
    for each in (key.Key_N, key.Key_M, key.Key_Left, key.Key_Space):
        QTest.keyClick(judge.view, each)
    QTest.keyClick(judge.view, key.Key_Up, held.ControlModifier)
    QTest.keyClick(judge.view, key.Key_Right, held.ShiftModifier)
    for each in (key.Key_Space, key.Key_Down):
        QTest.keyClick(judge.view, each)
    assert (*judge.view.tape.start, *judge.view.tape.end) == pytest.approx((29, 28.5, 29.1, 33.5))
    assert judge.document == before
    for each in (key.Key_Escape, key.Key_Down):
        QTest.keyClick(judge.view, each)
    assert (judge.view.tape, judge.document.get("south-1").pose.y) == (None, 28)


def test_the_ghost_is_dragged_to_ask_about_a_move(shell):
    judge = new_position(shell)
    pull(judge.view, (30, 32.2), (30, 38))
    select(find(judge, "Question", QComboBox), "May it move there?")
    assert "Yes, for 1 PIP" in answer(judge)
    pull(judge.view, (30, 31.8), (36, 31.8))
    assert "No\nA corner of Red 1 would go" in answer(judge)
    assert judge.document.get("south-1").pose.point == (30, 28.5)


def test_the_table_of_odds(shell, saved_files):
    click(shell.window, "Judge")
    click(shell.window, "Print the table of odds")
    (page,) = PdfReader(saved_files[0]).pages
    blades = page.extract_text().partition("Blades")[2].partition("Auxilia")[0].split()
    # +5 against psiloi's +2 never destroys them, and is beaten only by 1 to 5, 1 to 6 and 2 to 6.
    assert (len(blades), blades[22:24]) == (32, ["0:0", "30:3"])


def shown_diagram(shell, qtbot, rule):
    shell.desk.rule_wanted.emit(rule)
    qtbot.waitUntil(lambda: rule in shell.reference.page.shown)
    settle()
    return shell.reference.page.shown[rule]


def test_a_diagram_in_the_reference_answers_to_a_drag_and_opens_in_the_judge(shell, qtbot):
    diagram = shown_diagram(shell, qtbot, "DBA-30")
    assert diagram.isVisible() and "\nYes\n" in words(diagram)
    pull(diagram.view, (34, 26.3), (37, 26.3))
    assert "\nNo\nRed 1 is outside the square" in words(diagram)
    click(diagram, "Reset")
    click(diagram, "Open in the judge")
    assert (shell.current.document.name, "\nYes\n" in answer(shell.current)) == ("The zone", True)


def test_a_terrain_diagram_is_mended_by_a_drag(shell, qtbot):
    diagram = shown_diagram(shell, qtbot, "DBA-09")
    assert "are 2 cm apart; they need 4 cm" in words(diagram)
    drag(diagram.view.viewport(), *(diagram.view.mapFromScene(QPointF(x, -30)) for x in (38, 46)))
    assert "This table keeps the rule." in words(diagram)
