from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QMenu, QToolTip

from suite.ui.armies.comparison import Comparison
from suite.ui.armies.workspace import ArmiesWorkspace
from suite.ui.pickers import FEW, offer_tables, picker
from suite.ui.terrain.workspace import TerrainWorkspace
from suite.ui.theme import apply_theme
from suite.ui.widgets import combo
from tests.ui.driving import choose, click, dialog, find, settle, type_in, words


def test_a_choice_that_is_too_long_is_shortened_and_whole_in_the_tooltip(qtbot):
    qtbot.addWidget(box := combo("Map", ["Ford", "The <b>edge</b> of the forest beyond the river"]))
    box.setFixedWidth(140)
    box.show()
    assert box.shown_text() == "Ford"
    QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.shown_text().startswith("The <b>") and box.shown_text().endswith("…")
    QApplication.sendEvent(box, QHelpEvent(QEvent.Type.ToolTip, QPoint(5, 5), box.mapToGlobal(QPoint(5, 5))))
    assert QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText() == box.currentText()
    QToolTip.hideText()
    qtbot.waitUntil(lambda: not QToolTip.isVisible())


def test_an_army_among_many_is_found_by_part_of_its_name(shell):
    filed = ArmiesWorkspace.examples()[0]
    shell.desk.library.add_all(("roster", replace(filed, name=f"Host {number}")) for number in range(60))
    wanted = ArmiesWorkspace.examples()[1]
    comparison = Comparison(shell.desk, ArmiesWorkspace.parse(filed.body), None)
    comparison.open()
    settle()
    box = find(comparison, "The other army", QComboBox)
    box.setFocus()
    click(box.lineEdit())
    QTest.keyClicks(box, "at stras")
    assert box.completer().completionCount() == 1
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    settle()
    assert comparison.isVisible() and wanted.name in words(comparison)
    comparison.activateWindow()
    settle()
    type_in(box, "no such army")
    assert box.currentText().startswith(wanted.name)
    comparison.reject()


def test_a_table_that_is_not_among_the_latest_is_searched_for(shell):
    library, filed, taken = shell.desk.library, TerrainWorkspace.examples()[0], []
    ids = library.add_all(("layout", replace(filed, name=f"Field {number:03}")) for number in range(60))
    offer_tables(menu := QMenu(shell.window), shell.desk, taken.append)
    assert len(menu.actions()) == FEW + 2
    choose(menu, "Find a table")
    type_in(find(dialog(shell.window), "Search", QLineEdit), "003", then=None)
    click(dialog(shell.window), "Choose")
    assert taken == [ids[3]]


def test_a_change_of_theme_leaves_nothing_behind_in_a_combo(qtbot):
    apply_theme("dark")
    qtbot.addWidget(box := picker("Army", ["Rome", "Carthage"]))
    box.show()
    before = len(box.findChildren(QObject))
    apply_theme("light")
    assert len(box.findChildren(QObject)) == before
