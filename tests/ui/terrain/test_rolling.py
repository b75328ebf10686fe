"""Rolling for a Warmaster Ancients battlefield in the editor."""

import pytest
from PySide6.QtWidgets import QComboBox

from suite.terrain.ruleset import DBA, WARMASTER, ruleset
from tests.ui.driving import click, dialog, find, find_all, select
from tests.ui.terrain.hands import opened


def roll(hands, face):
    select(find(hands.page, "Die", QComboBox), f"I rolled {face}")
    click(hands.page, "Roll")


@pytest.mark.rule("WMA-60", "WMA-61")
def test_two_players_are_led_through_it(shell, tmp_path):
    hands = opened(shell, tmp_path, ruleset(DBA).empty_table("Club table"))
    assert not find_all(hands.page, "Roll")
    click(hands.page, "Rules of this table")
    select(find(dialog(shell.window), "Rule set", QComboBox), "Warmaster")
    click(dialog(shell.window), "Apply")
    assert (hands.stored.rules, hands.stored.board) == (WARMASTER, (150, 120))
    click(hands.page, "House tables…")
    select(find(dialog(shell.window), "Forest, 6", QComboBox), "Fort")
    click(dialog(shell.window), "Keep the changes")
    roll(hands, 2)
    roll(hands, 1)
    assert "North rolls a feature." in hands.words and not find(hands.page, "Stop").isEnabled()
    hands.drag(hands.frame("woods-1").centre, (40, 60), (40, 80))
    assert "belongs in the south half" in hands.words and not find(hands.page, "Roll").isEnabled()
    click(hands.page, "Undo")
    roll(hands, 6)
    click(hands.page, "Stop")
    assert "North may roll one last feature" in hands.words
    click(hands.page, "Roll")
    assert "The battlefield is laid." in hands.words and not find_all(hands.page, "Roll")
    assert (hands.stored.topography, len(hands.stored.features), hands.stored.features[1].kind) == ("forest", 3, "fort")
