"""A person at the table with the computer."""

import pytest
from PySide6.QtWidgets import QComboBox

from suite.players.playing import PLAYERS
from suite.ui.computer import opponent
from tests.ui.driving import click, dialog, find, find_all, open_tab, select, settle
from tests.ui.table.generals import Generals


@pytest.fixture(autouse=True)
def quick(monkeypatch, same_dice):
    monkeypatch.setitem(opponent.PACES, "steady", ("Steady", 0))
    monkeypatch.setitem(PLAYERS, "veteran", PLAYERS["novice"])


def begin(shell, scenario, near="A person", far="Computer, novice"):
    click(shell.window, "New battle")
    for side, player in (("Near side", near), ("Far side", far)):
        select(find(dialog(shell.window), side, QComboBox), player)
    open_tab(dialog(shell.window), scenario[0])
    click(dialog(shell.window), scenario[1])
    return Generals(shell)


def wait_for_a_person(qtbot, table):
    qtbot.waitUntil(lambda: table.battle.computer_seat is None, timeout=30_000)
    settle()


def ask_for_a_hint(qtbot, table):
    click(table.screen, "Hint")
    qtbot.waitUntil(lambda: bool(table.battle.adviser.plan), timeout=30_000)
    settle()


def follow_a_hint(qtbot, table):
    if not table.battle.adviser.plan:
        ask_for_a_hint(qtbot, table)
    click(table.screen, "Take all" if find_all(table.screen, "Take all") else "Do that")
