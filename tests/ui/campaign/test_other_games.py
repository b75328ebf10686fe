"""Campaigns by the games with army lists: from raising armies to a battle, fought in each of the three ways."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox, QDialog

from suite.campaign.force import Force
from suite.campaign.tables import Clause, Does, Effect, NavalCard
from suite.campaign.tables import Test as If
from suite.engine.game import REFEREE
from suite.engine.match import Match
from suite.players.playing import PLAYERS
from suite.players.searching import by_habit
from suite.store.matches import NewJournal
from tests.campaign.invented import DBA, MAGNA_ACIES, WARMASTER, sicily_by
from tests.campaign.positions import CARTHAGE, GAME, ROME, with_side
from tests.ui.campaign.club import Club
from tests.ui.driving import click, dialog, find, select, visible, words

ZONE = "tauromenium"
PLAGUE = NavalCard("plague", "Plague", "", "", (Clause(If.ALWAYS, effects=(Effect(Does.LOSSES, ROME, 1, "messana"),)),))


def begin(shell, game):
    """With no track, and the start cities a march apart."""
    tables = replace(sicily_by(game), top_naval_level=0, naval_cards=(PLAGUE,), cities_fall=False)
    tables = with_side(with_side(tables, ROME, naval=0), CARTHAGE, naval=0, city=ZONE, mercenaries=False)
    journal = NewJournal(shell.desk.library.database, "campaign", "Neighbours")
    Match.start(GAME, tables, journal)
    shell.desk.item_wanted.emit(journal.item_id)
    return Club(shell)


def collide(club, *extras):
    club.raise_armies("Rome", [], extras).raise_armies("Carthage", [])
    return club.order("Rome", _2=ZONE).order("Carthage")


def troops(club, army):
    return club.workspace.campaign.match.view(REFEREE).force(army)


@pytest.mark.rule("CAM-113", "CAM-124", "CAM-130")
def test_magna_acies_is_raised_briefed_and_entered_in_bases_and_points(shell, same_dice, saved_files):
    club = collide(begin(shell, MAGNA_ACIES), "Legionaries", "Commander")
    club.prepare(rome="To the death", carthage="To the death")
    click(club.sit("Public").screen, "Briefing")
    shown = words(club.screen)
    assert all(text in shown for text in ("bases and 2 commanders", "Command 2", "to the death, at"))
    assert not any(text in shown for text in ("banner", "Hand", "Courier", "Naval"))
    click(club.screen, "Print the briefing")
    assert saved_files[0].read_bytes().startswith(b"%PDF")

    before = troops(club, "rome-2"), troops(club, "carthage-1")
    click(club.screen, "Enter the result…")
    club.fill_result(form := dialog(club.window), "Rome", Rome={"Legionaries": 2}, Carthage={"Warband": 3})
    assert "Lost 14 points" in words(form) and "Check the count" in words(form)
    select(find(form, "How it ended", QComboBox), "On points")
    assert "withdraws in good order" in words(form)
    click(form, "Confirm the result")
    assert before[0].less(troops(club, "rome-2")) == Force.of({"Legionaries": 2})
    assert before[1].less(troops(club, "carthage-1")) == Force.of({"Warband": 3})

    if club.sit("Carthage").cards("Choose where"):
        club.answer("Choose where")
    guard = troops(club, "rome-1")
    click(club.sit("Rome").cards("Pick the 1 base that the event costs")[0], "Strike off")
    assert (troops(club, "rome-1").units, club.board.turn) == (guard.units - 1, 2)


@pytest.mark.rule("CAM-131")
def test_the_computer_fights_a_dba_battle(qtbot, shell, same_dice, monkeypatch):
    monkeypatch.setitem(PLAYERS, "novice", by_habit)
    club = collide(begin(shell, DBA), "4Bd")
    club.prepare(rome="2 elements", carthage="2 elements")
    click(club.sit("Public").screen, "Let the computer fight it…")
    click(dialog(club.window), "Fight")
    qtbot.waitUntil(lambda: not visible(club.window, QDialog), timeout=120_000)
    assert troops(club, "rome-2").units + troops(club, "carthage-1").units < 10 + 9
    ((result, _item_id),) = club.workspace.chair.fought_here()
    assert str(result.text) == shell.banner.message.text
    assert str(result.text).startswith(("Rome wins", "Carthage wins", "Rome holds", "Carthage holds"))


@pytest.mark.rule("CAM-123", "CAM-132")
def test_a_warmaster_battle_goes_to_the_table_with_its_stakes_as_break_points(shell, same_dice):
    club = collide(begin(shell, WARMASTER), "Triarii")
    club.prepare()
    stakes = {club.workspace.chair.view.tables.side(c.side).name: c.stake for c in club.board.battle(ZONE).corners}
    click(club.sit("Public").screen, "Play here…")
    click(dialog(club.window), "To the table")
    assert {gauge.name: gauge.breaks_at for gauge in shell.current.battle.scene.gauges} == stakes
