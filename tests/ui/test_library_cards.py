from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from suite.engine.memos import remembered
from suite.ui import theme
from tests.ui.driving import click, open_card, settle, type_in

CHNODOMAR, JULIAN = "Chnodomar's host", "Julian at Strasbourg"


def test_a_card_takes_a_new_theme_and_a_new_name(shell, qtbot):
    grid = shell.library_page.grid
    type_in(shell.library_page.search, CHNODOMAR)

    def seen():
        qtbot.waitUntil(lambda: grid.cards.thumbnails.of(grid.shown[0]) is not None)
        return grid.viewport().grab(grid.visualItemRect(grid.item(0))).toImage()

    for name, colours in (("light", theme.LIGHT), ("dark", theme.DARK)):
        shell.desk.preferences.theme = name
        shell.apply_preferences()
        assert seen().pixelColor(220, 172).name() == colours.card
    before = seen().copy(30, 140, 170, 25)
    open_card(grid, CHNODOMAR)
    type_in(shell.current.name_field, f"<b>{CHNODOMAR}")
    click(shell.window, "Library")
    assert seen().copy(30, 140, 170, 25) != before
    QApplication.sendEvent(grid.viewport(), QHelpEvent(QEvent.Type.ToolTip, QPoint(50, 50), QPoint(50, 50)))
    assert "&lt;b&gt;Chnodomar" in QToolTip.text()
    QToolTip.hideText()
    qtbot.waitUntil(lambda: not QToolTip.isVisible())


def test_what_was_worked_out_is_kept_until_another_thing_is_opened(shell):
    def look_at(name):
        click(shell.window, "Library")
        open_card(shell.library_page.grid, name)
        settle()

    answer = remembered(1)(object)
    look_at(CHNODOMAR)
    first = answer()
    look_at(CHNODOMAR)
    assert answer() is first
    look_at(JULIAN)
    assert answer() is not first
