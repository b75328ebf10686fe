"""From a collision on the map to a battle, on Castrum's table or on the players' own, and back."""

import shutil
from collections import Counter

import pytest
from PySide6.QtWidgets import QComboBox, QSpinBox

from suite.campaign.force import Force
from suite.engine.errors import CastrumError
from suite.store import matches
from suite.ui.matches import stored_match
from tests.games.commands_colors.twins import twin
from tests.ui.campaign.club import Club, reopen
from tests.ui.driving import choose, click, dialog, find, find_all, select, type_in, words
from tests.ui.table.generals import Generals

ZONE = "centuripae"


@pytest.fixture
def club(start, home, same_dice, tmp_path_factory):
    """The march is clicked through once, and its library kept for the other tests."""
    kept = tmp_path_factory.getbasetemp() / "before the battle.sqlite"
    if kept.exists():
        home.mkdir()
        shutil.copy(kept, home / "library.sqlite")
        return reopen(start)
    club = Club(start()).begin()
    club.muster().march_to_battle().prepare(rome="3", carthage="2")
    club.shell.desk.library.database.copy_to(kept)
    return club.sit("Public")


def to_the_table(club, mode="One"):
    click(club.screen, "Play here…")
    select(find(dialog(club.window), "Players", QComboBox), mode)
    click(dialog(club.window), "To the table")
    return Generals(club.shell)


def forces(club):
    view = club.workspace.campaign.match.view("referee")
    return {"Rome": view.force("rome-2"), "Carthage": view.force("carthage-2")}


@pytest.mark.rule("SIC-22", "SIC-23", "SIC-24", "SIC-41")
def test_from_a_collision_through_a_battle_and_a_restart_back_to_the_map(club, start):
    before, fought = forces(club), club.board.battle(ZONE)
    generals = to_the_table(club)
    tables, first = generals.battle.view.tables, fought.corner(fought.deploys_first)
    assert (tables.field.number, generals.battle.seat, tables.first != first.edge) == (
        fought.map_number,
        first.edge,
        True,
    )
    assert {army.name: army.command for army in tables.armies} == {"Rome": 5, "Carthage": 4}
    assert {army.name: Force.of(Counter(m.troop for m in army.musters)) for army in tables.armies} == before
    state = generals.play(until=lambda battle: battle.scene.turn == 3).battle.match.state
    assert (words(generals.workspace).count("stake: secret"), find_all(generals.window, "Referee")) == (2, [])

    club = reopen(start)
    assert "Battle of Centuripae" not in [item.name for item in club.shell.library_page.grid.shown]
    click(club.screen, "To the table")
    generals = Generals(club.shell)
    assert generals.battle.match.state == state
    battle = generals.play().battle
    assert "Carthage's stake was: 2 banners" in words(generals.workspace)
    left = {
        army.name: Force.of(Counter(p.troop for p in battle.view.board.pieces if p.side == army.side and p.blocks))
        for army in tables.armies
    }
    winner, parent, match = battle.gauge(battle.outcome.winner).name, battle.campaign, battle.match
    loser = "Rome" if winner == "Carthage" else "Carthage"
    assert before[loser].banners - left[loser].banners == {"Rome": 3, "Carthage": 2}[loser]
    click(generals.screen, "Take the result to the campaign")
    assert (club.shell.current, club.screen.map.isVisible()) == (club.workspace, True)
    assert (forces(club), club.board.battle(ZONE).winner) == (left, winner.lower())
    with pytest.raises(CastrumError, match="no longer fighting"):
        parent.take_result(match)


def test_a_result_that_cannot_be_written_changes_nothing_and_is_offered_again(club, monkeypatch):
    generals = to_the_table(club, "In pairs")
    generals.concede()

    def fail(*arguments, write=matches._write):
        write(*arguments)
        raise OSError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(matches, "_write", fail)
        click(generals.screen, "Take the result to the campaign")
    stored = stored_match(club.shell.desk.library, club.workspace.item_id)
    assert ("disk full" in club.shell.banner.message.text, stored.state.board.battle(ZONE).stage) == (True, "playing")
    click(generals.screen, "Take the result to the campaign")
    assert "concedes to" in words(club.screen)


def test_a_rewind_finds_the_battle_of_its_own_line(club):
    def rewind(step):
        club.workspace.campaign.run(lambda match: match.rewind(step, "A slip"))

    generals = to_the_table(club)
    first, opened = generals.play(until=lambda b: b.scene.turn == 2).battle.item_id, club.workspace.campaign.match.head
    click(generals.window, "To the campaign")
    assert not club.workspace.can_undo()
    rewind(opened.parent)
    assert (to_the_table(club).battle.item_id != first, generals.battle.scene.turn) == (True, 0)
    click(generals.window, "Campaign")
    rewind(opened.number)
    club.shell.open_item(first + 1)
    assert "no longer fighting" in club.shell.banner.message.text
    click(generals.window, "Campaign")
    click(club.screen, "To the table")
    assert (generals.battle.item_id, generals.battle.scene.turn) == (first, 2)


def test_the_campaigns_passphrase_guards_the_hand_and_only_the_referee_stops_the_battle(club):
    for side in ("rome", "carthage"):
        club.workspace.campaign.notes(side).set_passphrase("senatus")
    generals = to_the_table(club).play(until=lambda battle: battle.waits_for_the_curtain).unveil()
    assert ("not the passphrase" in words(generals.workspace), generals.battle.scene.hand) == (True, ())
    type_in(generals.workspace.curtain.passphrase, "senatus", then=None)
    click(generals.workspace.curtain, f"I am {generals.battle.gauge(generals.battle.seat).name}")
    assert words(generals.workspace).count("stake: secret") == 1
    click(generals.window, "To the campaign")
    assert not club.offers("Stop it and decide…")
    click(club.sit("Referee").screen, "Stop it and decide…")
    click(dialog(club.window), "Show the stakes")
    assert club.board.battle(ZONE).stage == "reporting"


@pytest.mark.rule("SIC-23", "SIC-44")
def test_the_side_panel_rolls_couriers_and_counts_banners_against_the_secret_stakes(club):
    def panel():
        return find(club.screen, "Carthage's losses")

    click(club.screen, "Count banners and couriers")
    type_in(find(panel(), "Cards held", QSpinBox), 3)
    click(panel(), "Courier")
    assert (len(club.board.battle(ZONE).corner("carthage").courier), "Carthage's courier" in words(panel())) == (
        3,
        True,
    )
    click(panel(), "Lose Warriors")
    assert (club.workspace.can_undo(), club.board.battle(ZONE).corner("carthage").stake) == (False, None)
    choose(find(panel(), "Put back"), "Warriors")
    click(panel(), "Lose Elephants")
    assert "breaks" not in words(club.screen)
    click(panel(), "Lose Elephants")
    assert "Hamilcar breaks" in words(club.screen)
    click(club.screen, "Enter the result…")
    click(dialog(club.window), "Confirm the result")
    assert (forces(club)["Carthage"].count("EL"), forces(club)["Carthage"].count("WA")) == (0, 1)


@pytest.mark.parametrize("mode", ["One", "In pairs"])
def test_twins_with_other_stakes_and_hands_look_the_same_to_the_enemy(club, mode):
    generals = to_the_table(club, mode).play(until=lambda b: b.scene.turn > 1 and b.waits_for_the_curtain).unveil()
    generals.all_that_is_shown()  # Qt draws a glyph slightly differently the first time
    first, match = generals.all_that_is_shown(), generals.battle.match
    match.state = twin(match.state, "north" if generals.battle.seat == "south" else "south")
    assert generals.all_that_is_shown() == first
    match.state = twin(match.state, generals.battle.seat)
    assert generals.all_that_is_shown() != first
