"""Tab's order, and the ring that shows where it is."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suite.ui.shelves import BATTLES
from tests.ui.driving import LEFT, dialog, open_tab, settle, tab
from tests.ui.table.players import Players


def test_a_dialog_starts_at_its_first_field_and_a_page_that_is_made_later_is_reached_in_its_place(shell, qtbot):
    shell.create(BATTLES)
    qtbot.waitUntil(dialog(shell.window).isActiveWindow)
    assert QApplication.focusWidget().accessibleName() == "Near side"
    open_tab(dialog(shell.window), "Your own armies")
    assert list(tab(7)) == ["Far side", "", "Near army", "Far army", "Table", "Begin", "Dice"]
    assert list(tab(2, Qt.Key.Key_Backtab)) == ["Begin", "Table"]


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
