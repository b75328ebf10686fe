import multiprocessing
import re

import pytest
from PySide6.QtWidgets import QComboBox

from suite.ui.armies import forecast
from tests.ui.driving import click, dialog, find, open_card, select, visible, words


@pytest.fixture
def opened(shell, monkeypatch):
    monkeypatch.setattr(forecast, "GAMES", (500, 4))
    open_card(shell.library_page.grid, "Julian at Strasbourg")
    click(shell.window, "Forecast")
    return dialog(shell.window)


def test_a_forecast_gives_the_rate_its_interval_and_the_losses_and_says_whose_play_it_is(opened, qtbot):
    assert find(opened, "Against", QComboBox).currentText() == "Alamanni, as Castrum would raise them"
    click(opened, "Run the forecast")
    qtbot.waitUntil(lambda: "95 % interval" in words(opened), timeout=60_000)
    text = words(opened)
    won, drawn, lost = map(int, re.search(r"Won (\d+), drawn (\d+), lost (\d+)", text).groups())
    low, high = [(0, 49), (5, 70), (15, 85), (30, 95), (51, 100)][won]  # Wilson's, for four games
    assert (won + drawn + lost, text.count("bases, on average")) == (4, 2)
    assert all(each in text for each in (f"wins {25 * won} %", f"{low} to {high} %", "reflects computer play"))
    select(find(opened, "Battles", QComboBox), "500")
    assert "interval" not in words(opened)


def test_a_forecast_can_be_cancelled(shell, opened, qtbot):
    select(find(opened, "Battles", QComboBox), "500")
    click(opened, "Run the forecast")
    qtbot.waitUntil(lambda: len(multiprocessing.active_children()) >= 2, timeout=30_000)
    click(dialog(shell.window), "Cancel")
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=30_000)
    assert (visible(shell.window, type(opened)), "interval" in words(opened)) == ([opened], False)
