"""Warmaster Ancients: actions a second, a drag with 3000 points a side, and 500 random games."""

import time
from collections import Counter
from dataclasses import replace
from itertools import cycle

import pytest
from PySide6.QtTest import QTest

from suite.engine.match import Match
from suite.games.warmaster.army import GAME as ID
from suite.players.playing import play_out
from suite.players.searching import by_habit
from suite.scenarios import battle_of, find_scenario, shipped_scenarios
from suite.store.matches import NewJournal
from tests.benchmarks.test_battle import RANDOM, milliseconds, report
from tests.games.warmaster.battles import motley
from tests.games.warmaster.positions import GAME
from tests.games.warmaster.test_battles import roster
from tests.ui.conftest import same_dice, shell, start  # noqa: F401
from tests.ui.driving import LEFT, settle
from tests.ui.table.players import Players


def test_actions_a_second(capsys):
    """Each is drawn by the random player, checked and applied."""
    starts, began = [find_scenario(name).start for name in shipped_scenarios(ID)], time.process_time()
    actions = sum(play_out(GAME, starts[seed % 3], RANDOM, str(seed)).actions for seed in range(30))
    rate = actions / (time.process_time() - began)
    report(capsys, f"Actions a second at 1000 points: {rate:.0f}")
    assert rate >= 1000


def tripled(name):
    found = roster(name)
    general = next(each.name for each in found.army_list.troops if each.type == "General")
    entries = tuple(each if each.troop == general else replace(each, count=3 * each.count) for each in found.entries)
    return replace(found, entries=entries, points=3000)


@pytest.mark.parametrize("turn", [1, 5])
def test_a_drag_step_of_a_brigade_with_3000_points_a_side(shell, capsys, turn):  # noqa: F811
    """With its check, its odds and a repaint: in the open, and once the armies have met."""
    journal = NewJournal(shell.desk.library.database, "battle", "Benchmark")
    match = Match.start(GAME, battle_of("Benchmark", [tripled("varro"), tripled("hannibal")], None).start, journal, "1")
    while match.state.turn < turn:
        seat = GAME.asked(match.state)
        match.act(seat, next(iter(GAME.candidates(match.view(seat), None)))[0])
    shell.open_item(journal.item_id)
    players = Players(shell)
    unit = max(
        (
            each
            for each in match.state.units
            if each.side == "south" and each.stands and not (each.foes or each.is_confused)
        ),
        key=lambda each: each.stands[0].y,
    )
    table, (x, y) = players.screen.table, players.grip(unit.id)
    table.zoom(2, players.pixel((x, y)))
    QTest.qWait(400)
    QTest.mouseDClick(table.viewport(), LEFT, pos=players.pixel((x, y)))
    path = cycle([players.pixel((x + step % 7 - 3, y + 3 + step / 8)) for step in range(200)])

    def step():
        QTest.mouseMove(table.viewport(), next(path))
        table.viewport().repaint()

    median, worst = milliseconds(step)
    assert players.screen.hand.trial is not None
    what = f"{len(players.screen.hand.members)} pieces among {len(match.state.units)} units in turn {turn}"
    QTest.mouseRelease(table.viewport(), LEFT)
    settle()
    report(capsys, f"Drag step of {what}: {median:.1f} ms, at worst {worst:.1f} ms")
    assert median <= 1000 / 60


def test_500_random_games_end_with_no_fault(capsys):
    """A quarter are the shipped scenarios, and the rest motley armies. In a fifth more, one side plays by habit, as
    that brings about far more fighting."""
    starts, rules = [find_scenario(name).start for name in shipped_scenarios(ID)], Counter()

    def watch(state):
        assert GAME.faults(state) == []
        rules.update(each.topic.value for each in state.agenda[:1])

    for seed in range(600):
        players = RANDOM if seed < 500 else RANDOM | {"north": by_habit}
        play_out(GAME, starts[seed // 4 % 3] if seed % 4 == 1 else motley(seed), players, str(seed), watch)
    report(capsys, f"500 random games and 100 against the habit, with no fault. Questions asked: {dict(rules)}")
    assert {"won", "drawn", "retreat", "driven", "charged", "aim", "loss"} <= set(rules)
