"""Everything fits a small laptop, in each language and in the fonts of each desktop.

A font that is not installed is skipped. CASTRUM_TEST_FONTS may name a folder of font files to load.
"""

import os
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QMenu, QPushButton, QTabWidget

from suite.engine.text import LANGUAGES, _
from suite.ui.desk import Desk
from suite.ui.shelves import BATTLES, ROSTERS, SHELVES
from tests.ui import test_fitting as documents
from tests.ui.campaign import test_fitting as campaign
from tests.ui.conftest import same_dice, start, system_font  # noqa: F401
from tests.ui.driving import click, dialog, settle, visible
from tests.ui.fitting import misfits, start_in
from tests.ui.table import test_languages as tables

FONTS = {
    "Windows": ("Noto Sans", 9),  # narrow and tall, as Segoe UI is
    "KDE": ("Noto Sans", 10),
    "GNOME": ("Cantarell", 11),
    "large": ("Noto Sans", 11),
}
pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(scope="module")
def families(qapp):
    if folder := os.environ.get("CASTRUM_TEST_FONTS"):
        for file in Path(folder).glob("*.[ot]tf"):
            QFontDatabase.addApplicationFont(str(file))
    return QFontDatabase.families()


@pytest.fixture(autouse=True, params=FONTS)
def desktop(request, families, system_font):  # noqa: F811
    family, points = FONTS[request.param]
    if family not in families:
        pytest.skip(f"{family} is not installed")
    system_font(family, points)


def test_documents(start, home, language):  # noqa: F811
    documents.test_the_library_and_its_documents_fit(start, home, language)


def test_campaign(start, home, language, tmp_path, same_dice):  # noqa: F811
    campaign.test_the_editor_and_the_campaign_fit(language, start, home, tmp_path, same_dice)


def test_tables(start, home, language):  # noqa: F811
    tables.test_the_tables_the_curtain_new_battle_and_the_editor_fit(start, home, language)


def on_each_tab(widget):
    yield
    for tabs in visible(widget, QTabWidget):
        for place in range(tabs.count()):
            tabs.setCurrentIndex(place)
            settle()
            yield


def commands(page):
    """The buttons and menu entries that end in "…", by their words."""
    found = {each.text(): each.click for each in visible(page, QPushButton) if each.isEnabled() and not each.menu()}
    for menu in filter(None, (each.menu() for each in visible(page, QPushButton))):
        found |= entries(menu)
    return {text: run for text, run in found.items() if text.endswith("…")}


def entries(menu):
    menu.aboutToShow.emit()
    return {each.text(): each.trigger for each in menu.actions() if each.isEnabled() and not each.menu()}


def toured(page, tried):
    """The faults of each tab of the page, and of every dialog that a command there leads to."""
    found = []
    for _tab in on_each_tab(page):
        found += misfits(page)
        while left := {text: run for text, run in commands(page).items() if text not in tried}:
            tried.add(text := next(iter(left)))
            found += after(left[text], page.window(), tried)
            if not page.isVisible():
                return found
    return found


def after(command, window, tried):
    before = visible(window, QDialog)
    command()
    settle()
    found = []
    for opened in [each for each in visible(window, QDialog) if each not in before]:
        opened.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # one of its commands may close it
        found += toured(opened, tried)
        opened.close()
    return found


def test_each_house_list_in_the_picker(start, home, language):  # noqa: F811
    shell, found = start_in(language, start, home), []
    shell.create(ROSTERS)
    for _tab in on_each_tab(picker := dialog(shell.window)):
        for card in (each for each in visible(picker, QAbstractButton) if each.isCheckable()):
            click(card)
            found += misfits(picker)
    assert sorted(set(found)) == []


def test_other_dialogs(start, home, language, monkeypatch, same_dice):  # noqa: F811
    monkeypatch.setattr(Desk, "ask_where_to_save", lambda *_question: None)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_question: ([], ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_question: "")
    shell, found = start_in(language, start, home), []
    window, tried = shell.window, set()
    menus = {text: run for menu in window.menuBar().findChildren(QMenu) for text, run in entries(menu).items()}
    for text in ("Paste an army &list…", "&Restore a backup…", "&Manual", "&About Castrum"):
        found += after(menus[_(text)], window, tried)
    for shelf in SHELVES.values():
        tried = set()
        shell.go_to(shelf.kind)
        found += toured(shell.current, tried)
        found += after(partial(shell.create, shelf), window, tried)
        if shelf is BATTLES:
            tables.at_the_table(shell, "dba")
        elif items := shell.desk.library.items(shelf.kind):
            shell.open_item(items[0].id)
        elif shell.current.item_id is None:
            shell.create(shelf)
            dialog(window).confirm()
        settle()
        assert shell.current.item_id is not None, shelf.kind
        found += toured(shell.current, tried)
    assert sorted(set(found)) == []
