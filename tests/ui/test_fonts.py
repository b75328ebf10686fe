"""The system's font is not always the usual one. tests/benchmarks/test_fonts.py tries the real ones."""

from PySide6.QtWidgets import QLabel

from suite.ui.shelves import BATTLES, EVENTS, ROSTERS
from tests.ui import test_fitting as documents
from tests.ui.campaign import test_fitting as campaign
from tests.ui.driving import click, dialog, settle, visible
from tests.ui.fitting import misfits, start_in

FAMILY = "DejaVu Sans"


def test_the_documents_fit_in_large_type(system_font, start, home):
    system_font(FAMILY, 11)
    documents.test_the_library_and_its_documents_fit(start, home, "it")


def test_a_campaign_fits_in_large_type(system_font, start, home, tmp_path, same_dice):
    system_font(FAMILY, 11)
    campaign.test_the_editor_and_the_campaign_fit("es", start, home, tmp_path, same_dice)


def test_the_choice_of_a_battle_and_of_an_army_fit_in_small_type(system_font, start, home):
    system_font(FAMILY, 8)
    shell = start_in("it", start, home)
    for shelf in (BATTLES, ROSTERS):
        shell.create(shelf)
        assert misfits(dialog(shell.window)) == []
        dialog(shell.window).reject()


def test_a_hidden_page_does_not_hold_the_window_open(shell):
    shell.go_to(ROSTERS.kind)
    visible(shell.current, QLabel)[0].setMinimumHeight(900)
    settle()
    settle()
    assert shell.window.minimumSizeHint().height() > 900
    click(shell.body.tabs["library"])
    assert misfits(shell.window) == []


def test_the_bar_of_an_event_leaves_the_room_to_its_tables(shell):
    shell.create(EVENTS)
    dialog(shell.window).confirm()
    settle()
    page = shell.current.tables
    assert page.grid.height() > 0.8 * page.height()
