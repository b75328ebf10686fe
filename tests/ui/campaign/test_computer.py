"""Campaigns against the computer, and battles that are left to it."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialog, QLineEdit

from suite.campaign.actions import ChooseEdge, Levy, March, Order, RaiseArmies, StakeBanners
from suite.campaign.scoring import suggested_loyalty
from suite.campaign.shipped import shipped_tables
from suite.engine.game import PUBLIC, REFEREE
from suite.games.commands_colors.board import Edge
from suite.players.playing import PLAYERS
from suite.players.searching import by_habit
from suite.store import matches
from suite.store.library import CHILD
from suite.ui.computer.opponent import PACES
from suite.ui.matches import stored_match
from tests.campaign.twins import twin
from tests.ui.campaign.club import Club, reopen
from tests.ui.driving import click, dialog, find, open_tab, pick_row, select, settle, type_in, visible, words
from tests.ui.table.generals import Generals

LONG = 60_000
ZONE = "centuripae"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch, same_dice):
    monkeypatch.setitem(PACES, "steady", ("Steady", 0))


@pytest.fixture
def quick_players(monkeypatch):
    """For tests of the window that do not care how well the computer plays."""
    for level in ("novice", "veteran"):
        monkeypatch.setitem(PLAYERS, level, by_habit)


@pytest.fixture
def five_turns(monkeypatch):
    tables = replace(shipped_tables("sicily"), turns=5)
    monkeypatch.setattr("suite.ui.campaign_editor.starting.shipped_tables", lambda _id: tables)


@pytest.fixture
def solo(shell, quick_players):
    return Club(shell).begin(Carthage="novice")


@pytest.fixture
def at_battle(club, quick_players):
    """Two people have staked, and have yet to fight. The clicks that lead here are tested elsewhere."""

    def march(match):
        for side in match.state.tables.sides:
            match.act(side.id, RaiseArmies(tuple(Levy(name, side.core) for name in side.army_names[:2])))
        for routes in ((("tauromenium",), ("motyum", "enna")), (("catana",), ()), ((ZONE,), (ZONE,))):
            for side, route in zip(("rome", "carthage"), routes, strict=True):
                match.act(side, March((Order(f"{side}-2", route),) if route else ()))
            if match.state.board.grumbles:
                match.act("carthage", suggested_loyalty(match.view("carthage")))
        match.act(match.state.board.battle(ZONE).deploys_first, ChooseEdge(ZONE, Edge.NORTH))
        match.act("rome", StakeBanners(ZONE, 3))
        match.act("carthage", StakeBanners(ZONE, 2))

    club.workspace.campaign.run(march)
    settle()
    return club


def match_of(club):
    return club.workspace.campaign.match


def wait_for_the_computer(qtbot, club):
    qtbot.waitUntil(lambda: not club.workspace.computer.has_the_move, timeout=LONG)


def follow_the_hint(qtbot, club):
    card = club.cards()[0]
    click(card, "Hint")
    qtbot.waitUntil(lambda: club.offers("Fill it in"), timeout=LONG)
    click(card, "Fill it in")
    click(next(each for each in visible(card, QAbstractButton) if each.property("role") == "primary"))


def leave_to_the_computer(qtbot, club):
    click(club.screen, "Let the computer fight it…")
    click(dialog(club.window), "Fight")
    qtbot.waitUntil(lambda: not visible(club.window, QDialog), timeout=LONG)


def hand_to(club, **players):
    club.more("Who plays")
    for side, player in players.items():
        select(find(dialog(club.window), side, QComboBox), player)
    click(dialog(club.window), "Apply")


def children(club):
    return club.shell.desk.library.items(CHILD)


def test_one_person_plays_a_campaign_from_the_first_screen_to_the_end(qtbot, shell, start, five_turns, monkeypatch):
    monkeypatch.setitem(PLAYERS, "veteran", PLAYERS["novice"])  # for quick hints
    club, restarted, fought = Club(shell).begin(Carthage="novice"), False, 0
    while not match_of(club).outcome():
        assert (club.workspace.chair.viewer, "Hand over" in words(club.workspace)) == ("rome", False)
        if club.offers("Hint"):
            follow_the_hint(qtbot, club)
        else:
            leave_to_the_computer(qtbot, club)
            fought += 1
        if club.board.turn == 2 and not restarted:
            club, restarted = reopen(start), True
        wait_for_the_computer(qtbot, club)
    assert ("The war is over" in words(club.screen), club.board.turn, restarted) == (True, 5, True)
    assert len(children(club)) == fought > 0
    assert club.shell.desk.library.items("campaign")[0].summary == str(match_of(club).outcome().reason)
    click(club.screen, "Read the chronicle")
    assert dialog(club.window).windowTitle() == "Chronicle"


def test_alone_there_is_no_curtain_and_no_way_to_the_computers_secrets(qtbot, solo):
    assert [solo.offers(f"Screen: {name}") for name in ("Public", "Rome", "Carthage", "Referee")] == [0, 1, 0, 1]
    click(solo.screen, "Seal the armies")
    wait_for_the_computer(qtbot, solo)
    open_tab(solo.screen, "Armies")
    shown, match = words(solo.workspace), match_of(solo)
    match.state = twin(match.state, "carthage")
    solo.screen.refresh()
    settle()
    assert (solo.board.turn, words(solo.workspace)) == (1, shown)
    click(solo.sit("Referee").window, "Screen: Rome")
    open_tab(solo.screen, "Log")
    assert "The referee's desk was opened" in words(solo.screen)


def test_the_computer_can_be_paused_and_undone_before_and_carries_on_after_a_restart(qtbot, solo, start, monkeypatch):
    gate = threading.Event()
    monkeypatch.setitem(PLAYERS, "novice", lambda decision: gate.wait(30) and by_habit(decision))
    click(solo.screen, "Seal the armies")
    assert "The computer is thinking" in words(solo.screen)
    click(solo.window, "Undo")
    assert (solo.board.sealed, solo.workspace.computer.opponent.is_thinking) == ((), False)
    click(solo.screen, "Seal the armies")
    click(solo.screen, "Pause")
    gate.set()
    qtbot.wait(80)
    assert (solo.board.sealed, "The computer is paused" in words(solo.screen)) == (("rome",), True)
    club = reopen(start)
    wait_for_the_computer(qtbot, club)
    assert (club.board.turn, club.workspace.can_undo()) == (1, False)


def test_the_computer_waits_while_the_referee_rewinds(qtbot, solo):
    click(solo.screen, "Seal the armies")
    wait_for_the_computer(qtbot, solo)
    click(solo.sit("Referee").screen, "Rewind…")
    pick_row(dialog(solo.window).decisions, "Carthage has raised")
    type_in(find(dialog(solo.window), "Reason", QLineEdit), "Again")
    click(dialog(solo.window), "Rewind")
    qtbot.wait(80)
    assert (solo.board.turn, "The computer waits" in words(solo.screen)) == (0, True)
    click(solo.window, "Screen: Rome")
    wait_for_the_computer(qtbot, solo)
    assert solo.board.turn == 1


def test_a_hint_changes_nothing_until_it_is_taken_and_then_can_be_undone(qtbot, solo):
    def drafted():
        return solo.cards()[0].answer()

    click(solo.screen, "Add Auxilia")
    own = drafted()
    for reply in ("No", "Fill it in"):
        click(solo.screen, "Hint")
        qtbot.waitUntil(lambda: solo.offers("Fill it in"), timeout=LONG)
        assert (drafted(), "Legio II: CORE" in words(solo.screen.agenda)) == (own, True)
        click(solo.screen, reply)
    assert (len(drafted().levies) >= 5, solo.board.sealed) == (True, ())
    click(solo.window, "Undo")
    assert drafted() == own


def test_a_seat_is_handed_to_the_computer_and_taken_back_and_both_are_logged(qtbot, at_battle):
    hand_to(at_battle, Carthage="Computer, veteran")
    assert (at_battle.workspace.chair.viewer, "Carthage: Computer, veteran" in words(at_battle.screen)) == (
        "rome",
        True,
    )
    edge = at_battle.board.battle(ZONE).corner("carthage").edge
    click(at_battle.screen, "Play here…")
    click(dialog(at_battle.window), "To the table")
    assert Generals(at_battle.shell).battle.match.computers == {edge: "veteran"}
    click(at_battle.window, "To the campaign")
    hand_to(at_battle, Carthage="A person")
    assert (at_battle.workspace.chair.viewer, "Carthage: A person" in words(at_battle.screen)) == (PUBLIC, True)
    click(at_battle.screen, "To the table")
    assert Generals(at_battle.shell).battle.match.computers == {}


def test_two_computers_play_and_fight_by_themselves_on_the_public_view(qtbot, shell, five_turns, quick_players):
    club = Club(shell).begin(Rome="novice", Carthage="novice")
    click(club.screen, "Pause")
    step = match_of(club).head
    qtbot.wait(80)
    assert (match_of(club).head, club.offers("Screen: Rome")) == (step, False)
    click(club.screen, "Go on")
    qtbot.waitUntil(lambda: match_of(club).outcome() is not None, timeout=LONG)
    assert (club.workspace.chair.viewer, bool(children(club))) == (PUBLIC, True)


@pytest.mark.rule("SIC-24")
def test_a_battle_left_to_the_computer_is_fought_for_the_stakes_and_can_be_watched_later(qtbot, at_battle, start):
    def banners():
        view = match_of(at_battle).view(REFEREE)
        return {side: view.force(f"{side}-2").banners for side in ("rome", "carthage")}

    before = banners()
    leave_to_the_computer(qtbot, at_battle)
    winner, state = at_battle.board.battle(ZONE).winner, match_of(at_battle).state
    lost = {side: before[side] - left for side, left in banners().items()}
    assert (lost["rome"] < 3, lost["carthage"] < 2) == (winner == "rome", winner == "carthage")
    assert at_battle.offers("Watch the battle")

    club = reopen(start)
    open_tab(club.screen, "Battles")
    click(club.screen, "Watch")
    generals = Generals(club.shell)
    assert generals.battle.gauge(generals.battle.outcome.winner).name.lower() == winner
    assert (generals.screen.slider.maximum() > 10, club.offers("Take the result to the campaign")) == (True, False)
    click(club.window, "To the campaign")
    assert (club.shell.current, match_of(club).state) == (club.workspace, state)


def test_a_half_played_battle_is_finished_by_the_computer_from_where_it_stood(qtbot, at_battle):
    click(at_battle.screen, "Play here…")
    click(dialog(at_battle.window), "To the table")
    played = Generals(at_battle.shell).play(until=lambda battle: battle.scene.turn == 2).battle.match.line()
    click(at_battle.window, "To the campaign")
    leave_to_the_computer(qtbot, at_battle)
    (child,) = children(at_battle)
    battle = stored_match(at_battle.shell.desk.library, child.id)
    assert (battle.line()[: len(played)], bool(battle.outcome())) == (played, True)
    assert at_battle.board.battle(ZONE).winner


def test_a_cancelled_fight_leaves_the_battle_as_it_was(qtbot, at_battle, monkeypatch):
    gate, step = threading.Event(), match_of(at_battle).head
    monkeypatch.setitem(PLAYERS, "novice", lambda decision: gate.wait(30) and by_habit(decision))
    click(at_battle.screen, "Let the computer fight it…")
    click(dialog(at_battle.window), "Fight")
    click(dialog(at_battle.window), "Cancel")
    gate.set()
    qtbot.wait(100)
    assert (match_of(at_battle).head, children(at_battle), at_battle.offers("Play here…")) == (step, [], True)


def test_a_player_that_fails_in_a_fight_has_its_move_made_for_it(qtbot, at_battle, monkeypatch):
    monkeypatch.setitem(PLAYERS, "novice", lambda _decision: 1 / 0)
    with qtbot.captureExceptions() as errors:
        leave_to_the_computer(qtbot, at_battle)
    assert ([kind for kind, *_rest in errors], bool(at_battle.board.battle(ZONE).winner)) == ([ZeroDivisionError], True)


def test_alone_with_typed_dice_the_screen_stays_his_own(qtbot, shell, quick_players):
    club = Club(shell).begin(typed_dice=True, Carthage="novice")
    for seal in ("Seal the armies", "Seal the orders"):
        click(club.screen, seal)
        wait_for_the_computer(qtbot, club)
    assert (bool(match_of(club).needed_roll), club.workspace.chair.viewer) == (True, "rome")
    while club.board.turn == 1:
        club.workspace.chair.give_faces(None)
        wait_for_the_computer(qtbot, club)
    settle()
    assert club.offers("Seal the orders")


@pytest.mark.parametrize("failing", [1, 2, 3])
def test_a_write_that_fails_after_a_fight_loses_nothing(qtbot, at_battle, monkeypatch, failing):
    writes = []

    def write(*arguments, really=matches._write):
        really(*arguments)
        writes.append(arguments)
        if len(writes) == failing:
            raise OSError("disk full")

    monkeypatch.setattr(matches, "_write", write)
    leave_to_the_computer(qtbot, at_battle)
    assert ("disk full" in at_battle.shell.banner.message.text, at_battle.board.battle(ZONE).winner) == (True, "")
    leave_to_the_computer(qtbot, at_battle)
    results = [event for event in match_of(at_battle).log(PUBLIC) if "wins at Centuripae" in str(event.text)]
    assert (len(results), len(children(at_battle))) == (1, 1)
