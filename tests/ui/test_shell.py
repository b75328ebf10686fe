import linecache

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QIcon
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from suite.engine.errors import CastrumError
from suite.engine.text import NOTATION
from suite.store.library import Library
from suite.ui import theme
from suite.ui.application import Castrum
from suite.ui.icons import icon
from tests.ui.driving import choose, click, dialog, open_card, settle, type_in, words

ROSTER = 'format = 1\nname = "Dropped"\nlist = "alamanni"\npoints = 150\n'


def names(shell):
    return [item.name for item in shell.library_page.grid.shown]


def menu(shell, title):
    return next(each for each in shell.window.menuBar().findChildren(QMenu) if each.title().replace("&", "") == title)


def test_the_first_start_offers_examples_and_later_starts_add_none(start, home):
    home.mkdir()
    first = start()
    examples = names(first)
    assert {item.kind for item in first.desk.library.items()} == {"roster", "layout", "position"}
    assert names(start()) == examples


def test_the_source_of_what_is_imported_later_is_not_kept(shell, tmp_path, monkeypatch):
    (source := tmp_path / "latecomer.py").write_text("ARRIVED = True\n", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert __import__("latecomer").ARRIVED
    assert str(source) not in linecache.cache


def test_search_delete_and_restore(shell):
    page = shell.library_page
    type_in(page.search, "CHNODOMAR")
    assert names(shell) == ["Chnodomar's host"]
    open_card(page.grid, "Chnodomar's host")
    click(shell.window, "Library")
    page.grid.setCurrentRow(0)
    QTest.keyClick(page.grid, Qt.Key.Key_Delete)
    assert (names(shell), shell.workspaces["roster"].item_id) == ([], None)

    click(page, "Show deleted")
    open_card(page.grid, "Chnodomar's host")
    choose(page.grid.findChild(QMenu), "Restore")
    click(page, "Show deleted")
    assert names(shell) == ["Chnodomar's host"]
    type_in(page.search, "%")
    assert names(shell) == []


def test_dropped_files_open_and_a_bad_one_does_not_stop_the_others(shell, tmp_path):
    files = {"broken.json": "{", "good.TOML": ROSTER, "notes.doc": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    before, dropped = len(names(shell)), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in files])
    shell.window.dropEvent(
        QDropEvent(
            QPointF(), Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        )
    )
    settle()
    assert (shell.current.name_field.text(), len(shell.desk.library.items())) == ("Dropped", before + 1)
    assert "broken.json: line 1, column 2" in words(shell.banner)
    assert "notes.doc: Castrum opens" in words(shell.banner)


def test_a_file_named_at_the_start_opens(start, tmp_path):
    (tmp_path / "army.toml").write_text(ROSTER)
    assert start(tmp_path / "army.toml").current.name_field.text() == "Dropped"


def test_an_edit_that_cannot_be_saved_is_not_shown_as_saved(shell, monkeypatch):
    def fail(*_arguments):
        raise CastrumError("The disk is full")

    open_card(shell.library_page.grid, "Chnodomar's host")
    monkeypatch.setattr(Library, "save", fail)
    type_in(shell.current.name_field, "Lost", Qt.Key.Key_Return)
    assert (shell.current.name_field.text(), shell.banner.message.text) == ("Chnodomar's host", "The disk is full")


def test_the_rule_reference_searches_every_game(shell):
    click(shell.window, "Rules")
    type_in(shell.reference.search, "mercenaries <b")
    assert "No rule matches" in words(shell.reference)
    type_in(shell.reference.search, "MERCENARIES")
    assert "SIC-31" in words(shell.reference)
    assert "SIC-30" not in words(shell.reference)
    QTest.keyClick(shell.reference.search, Qt.Key.Key_Escape)
    assert not shell.reference.isVisible()


def lightest(image):
    colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return max(colour.lightness() for colour in colours if colour.alpha() == 255)


def test_preferences_take_effect_and_are_remembered(start):
    shell = start()
    choose(menu(shell, "Theme"), "Dark")
    choose(menu(shell, "Units"), "Inches")
    assert (theme.theme(), NOTATION.inches) == (theme.DARK, True)
    assert shell.window.grab().toImage().pixelColor(1300, 700).name() == theme.DARK.window
    NOTATION.inches = False
    shell = start()
    assert (theme.theme(), NOTATION.inches) == (theme.DARK, True)
    undo = icon("undo")
    bright, dim = (undo.pixmap(72, mode).toImage() for mode in (QIcon.Mode.Normal, QIcon.Mode.Disabled))
    assert lightest(dim) < 0.6 * lightest(bright)
    choose(menu(shell, "Help"), "Manual")
    choose(menu(shell, "Theme"), "Light")
    assert dialog(shell.window).page.document().firstBlock().textFormats()[0].format.foreground().color() == QColor(
        theme.LIGHT.accent
    )
    assert theme.theme() == theme.LIGHT


def test_backing_up_from_the_menu(shell, home):
    choose(menu(shell, "File"), "Back up")
    (backup,) = (home / "backups").glob("requested-*.sqlite")
    assert str(backup) in words(shell.banner)


@pytest.fixture
def second_castrum(qtbot):
    made = []

    def make():
        made.append(castrum := Castrum())
        qtbot.waitUntil(lambda: castrum.body is not None and castrum.body.isVisible(), timeout=30_000)
        return castrum

    yield make
    for castrum in made:
        castrum.window.close()
        castrum.close()
        castrum.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_second_window_on_one_library_is_refused(shell, second_castrum):
    assert "already open" in words(second_castrum().window)


def test_a_damaged_library_is_explained_and_left_alone(home, second_castrum):
    home.mkdir()
    (home / "library.sqlite").write_bytes(b"damaged" * 1000)
    assert "is damaged" in words(second_castrum().window)
    assert (home / "library.sqlite").read_bytes() == b"damaged" * 1000


def test_an_unexpected_error_is_shown_and_logged(home, second_castrum):
    castrum = second_castrum()
    castrum.report(ZeroDivisionError("a fault"))
    assert "Something went wrong in Castrum (ZeroDivisionError)" in words(castrum.window)
    assert "ZeroDivisionError: a fault" in (home / "castrum.log").read_text()


def test_a_tab_chosen_from_the_menu_takes_the_keyboard_to_its_cards(shell):
    choose(menu(shell, "View"), "Terrain")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(shell.window.focusWidget(), key)
    assert shell.current.item_id in [item.id for item in shell.desk.library.items("layout")]
