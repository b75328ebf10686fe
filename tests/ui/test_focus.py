"""Tab's order, and the ring that shows where it is."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suite.ui.shelves import BATTLES
from tests.ui.driving import LEFT, choose, dialog, find, open_tab, settle, tab
from tests.ui.keyboard import Keyboard
from tests.ui.table.players import Players


def test_a_dialog_starts_at_its_first_field_and_a_page_that_is_made_later_is_reached_in_its_place(shell, qtbot):
    shell.create(BATTLES)
    qtbot.waitUntil(dialog(shell.window).isActiveWindow)
    assert QApplication.focusWidget().accessibleName() == "Near side"
    open_tab(dialog(shell.window), "Your own armies")
    assert list(tab(7)) == ["Far side", "", "Near army", "Far army", "Table", "Begin", "Dice"]
    assert list(tab(2, Qt.Key.Key_Backtab)) == ["Begin", "Table"]
    open_tab(dialog(shell.window), "Magna Acies!")
    Keyboard(shell).use("Strasbourg, AD 357")
    assert shell.current.item_id is not None, "Enter begins a scenario"


def test_the_table_is_ringed_when_tab_brings_the_focus_and_not_when_the_mouse_does(shell, qtbot):
    table = Players(shell).begin().screen.table
    shell.window.activateWindow()
    qtbot.waitUntil(table.hasFocus)
    plain = table.grab().toImage()
    assert [*tab(1), *tab(1, Qt.Key.Key_Backtab)] == ["MA-101", "Table"]
    assert table.grab().toImage() != plain
    assert list(tab(3))[-1] == "Ready"
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert table.hasFocus() and table.grab().toImage().pixel(99, 1) != plain.pixel(99, 1)
    list(tab(1))
    QTest.mouseClick(shell.window.windowHandle(), LEFT, pos=table.mapTo(shell.window, table.rect().center()))
    settle()
    assert table.hasFocus() and table.grab().toImage().pixel(99, 1) == plain.pixel(99, 1)


def test_the_keyboard_stays_in_the_army_when_its_last_formation_is_removed(shell):
    keys, more = Keyboard(shell).press("Ctrl+2 Return"), "Command, split, merge or remove"
    formations = shell.current.builder.field.formations
    count = len(formations)
    find(formations[-1], more).setFocus()
    choose(find(formations[-1], more), "Remove the formation")
    assert len(formations) == count - 1 and shell.current.isAncestorOf(shell.window.focusWidget()), keys.at
