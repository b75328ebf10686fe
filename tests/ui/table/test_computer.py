"""One person against the computer, and the Hint button."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC
from suite.players.playing import PLAYERS
from suite.players.searching import by_habit
from suite.ui.computer import opponent, thinker
from tests.ui.driving import choose, click, dialog, find, find_all, open_card, select, words
from tests.ui.table.generals import Generals
from tests.ui.table.solo import ask_for_a_hint, begin, follow_a_hint, quick, wait_for_a_person  # noqa: F401

STRASBOURG, ADYS = ("Magna Acies!", "Strasbourg, AD 357"), ("Commands & Colors", "Adys, 256 BC")


def test_a_person_who_follows_every_hint_needs_no_curtain(shell, qtbot):
    table = begin(shell, ADYS)
    while wait_for_a_person(qtbot, table) or table.battle.scene.turn < 6:
        assert (table.battle.viewer, table.workspace.curtain) == ("south", None)
        follow_a_hint(qtbot, table)
    assert {step.seat for step in table.battle.match.steps[1:]} == {"south", "north"}


def test_a_hint_shows_its_move_and_changes_nothing(shell, qtbot):
    table = begin(shell, STRASBOURG)
    steps = len(table.battle.match.steps)
    ask_for_a_hint(qtbot, table)
    assert "The veteran would play it so" in words(table.screen.prompt)
    assert table.screen.hand.foretold == table.battle.game.foresee(table.battle.view, table.battle.adviser.plan[0])
    click(table.screen, "Dismiss")
    assert (len(table.battle.match.steps), table.screen.hand.foretold) == (steps, None)
    assert "veteran" not in words(table.screen.prompt)


def test_between_two_people_a_hint_waits_behind_the_curtain(shell):
    table = begin(shell, ADYS, far="A person").play(until=lambda battle: battle.prompt.topic == "defend")
    assert not find_all(table.screen, "Hint")
    assert find_all(table.unveil().screen, "Hint")


def test_the_computers_hand_is_never_shown(shell, qtbot):
    table, viewers = begin(shell, ADYS, near="Computer, novice", far="A person"), set()
    table.battle.changed.connect(lambda: viewers.add(table.battle.viewer))
    assert table.screen.table.up == 180
    while wait_for_a_person(qtbot, table) or table.battle.scene.turn < 3:
        table.battle.act(by_habit(opponent.decision_of(table.battle.match, "north"))[0])
    assert (viewers, [each.side for each in table.battle.view.secrets]) == ({"north"}, ["north"])


def test_two_computers_are_watched_from_the_public_view_and_can_be_paused_and_skipped(shell, qtbot, monkeypatch):
    monkeypatch.setitem(opponent.PACES, "steady", ("Steady", 3_600_000))
    table = begin(shell, ADYS, near="Computer, novice")
    qtbot.waitUntil(lambda: bool(table.screen.hand.foretold and table.screen.hand.foretold.ghost), timeout=30_000)
    click(table.screen, "Pause")
    steps = len(table.battle.match.steps)
    qtbot.wait(50)
    assert (len(table.battle.match.steps), table.battle.viewer) == (steps, PUBLIC)
    assert "The computer is paused." in words(table.screen)
    click(table.screen, "Go on")
    click(table.screen, "Skip")
    qtbot.waitUntil(lambda: table.battle.scene.turn > 3, timeout=30_000)


def test_the_window_answers_while_the_computer_thinks_and_pause_stops_the_thought(shell, qtbot, monkeypatch):
    began, stopped = threading.Event(), threading.Event()

    def ponderous(decision):
        began.set()
        try:
            while not stopped.wait(0.002):
                decision.pulse()
        finally:
            stopped.set()

    monkeypatch.setitem(PLAYERS, "novice", ponderous)
    table = begin(shell, STRASBOURG, near="Computer, novice", far="A person")
    assert began.wait(10)
    assert "The computer is thinking…" in words(table.screen)
    table.pick(piece := table.battle.scene.pieces[0].id).drag(piece, 0, 3)
    assert (table.screen.hand.piece.id, len(table.battle.match.steps)) == (piece, 1)
    click(table.screen, "Pause")
    assert stopped.wait(10)


@pytest.mark.parametrize("fault", ["throws", "cheats", "hangs"])
def test_a_player_that_fails_is_replaced_by_a_legal_move(shell, qtbot, monkeypatch, fault):
    release = threading.Event()
    plays = {
        "throws": lambda _decision: 1 / 0,
        "cheats": lambda _decision: (None,),
        "hangs": lambda _decision: release.wait(30),
    }
    monkeypatch.setitem(PLAYERS, "novice", plays[fault])
    monkeypatch.setattr(thinker, "PATIENCE", 0.05 if fault == "hangs" else 30)
    with qtbot.captureExceptions() as reported:
        table = begin(shell, STRASBOURG, near="Computer, novice", far="A person")
        wait_for_a_person(qtbot, table)
    release.set()
    assert (table.battle.seat, bool(reported)) == ("north", fault != "hangs")


def test_a_move_that_cannot_be_saved_pauses_the_computer(shell, qtbot, monkeypatch):
    def full_disk(_journal, _entry):
        raise CastrumError("The disk is full.")

    table = begin(shell, STRASBOURG)
    table.battle.opponent.pause(True)
    click(table.screen, "Ready")
    monkeypatch.setattr("suite.store.matches.StoredJournal.write", full_disk)
    table.battle.opponent.pause(False)
    qtbot.waitUntil(lambda: table.battle.opponent.is_paused, timeout=30_000)
    assert shell.banner.message.text == "The disk is full."


def test_the_computer_carries_on_after_a_restart_and_its_moves_cannot_be_undone(start, qtbot):
    table = begin(start(), STRASBOURG)
    table.battle.opponent.pause(True)
    click(table.screen, "Ready")
    assert table.workspace.can_undo()
    shell = start()
    open_card(shell.library_page.grid, STRASBOURG[1])
    wait_for_a_person(qtbot, table := Generals(shell))
    assert (table.battle.match.head.seat, table.workspace.can_undo()) == ("north", False)


def test_the_computer_waits_during_a_replay_and_for_the_referee(shell, qtbot):
    table = begin(shell, STRASBOURG)
    click(table.workspace, "Referee")
    click(table.screen, "Ready")
    QTest.keyClick(table.screen.slider, Qt.Key.Key_Home)
    click(table.workspace, "Referee")
    qtbot.wait(50)
    assert (len(table.battle.match.steps), table.battle.opponent.is_thinking) == (2, False)
    click(table.screen, "Back to the battle")
    qtbot.waitUntil(lambda: table.battle.match.head.seat == "north", timeout=30_000)


def test_a_seat_is_handed_to_the_computer_and_the_log_says_so(shell, qtbot):
    table = begin(shell, STRASBOURG, far="A person")
    near = table.battle.seat_name("south")
    choose(find(table.workspace, "More"), "Who plays")
    select(find(dialog(shell.window), near, QComboBox), "Computer, veteran")
    click(dialog(shell.window), "Apply")
    wait_for_a_person(qtbot, table)
    assert (table.battle.match.computers, table.battle.seat) == ({"south": "veteran"}, "north")
    assert f"A change of players. {near}: Computer, veteran." in words(table.screen.log)


def test_the_replay_plays_itself_through_to_the_present(shell, qtbot):
    table, shown = begin(shell, STRASBOURG, far="A person").ready(), []
    table.battle.changed.connect(lambda: shown.append(table.battle.replaying))
    click(table.screen, "Play the replay")
    qtbot.waitUntil(lambda: table.battle.replaying is None)
    assert (shown, bool(find_all(table.screen, "Play the replay"))) == ([0, 1, None], True)
