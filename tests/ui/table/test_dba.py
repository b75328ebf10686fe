"""DBA at the table: the set-up, groups, and a whole game against the computer."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from suite.engine.measured import MovePiece
from suite.engine.plane import Pose
from suite.games.dba.fates import LOSERS, WINNERS, Fate
from suite.ui.table.sheets import keep_house_values
from tests.ui.driving import (
    LEFT,
    choose,
    click,
    dialog,
    drag,
    find,
    find_all,
    open_card,
    open_tab,
    pick_row,
    select,
    settle,
    words,
)
from tests.ui.fitting import misfits
from tests.ui.table.generals import Generals
from tests.ui.table.solo import begin, follow_a_hint, quick, wait_for_a_person  # noqa: F401

ZAMA = ("DBA", "Zama, 202 BC")
CONTROL = Qt.KeyboardModifier.ControlModifier


def press_on(table, until):
    while not until(table.battle):
        click(table.screen, str(table.battle.prompt.choices[-1].label))
    return table


def test_from_the_aggression_roll_to_victory_against_the_computer(shell, qtbot):
    table, topics = begin(shell, ZAMA), []
    click(table.screen, "Roll for aggression")
    while wait_for_a_person(qtbot, table) or not table.battle.outcome:
        topics.append(table.battle.prompt.topic)
        if topics[-1] in ("movement", "deployment"):
            follow_a_hint(qtbot, table)
        else:
            click(table.screen, str(table.battle.prompt.choices[-1].label))
    assert {"camps", "deployment", "movement"} <= set(topics)
    assert table.battle.outcome.winner and str(table.battle.outcome.reason) in words(table.screen.prompt)
    assert table.battle.game.faults(table.battle.match.state) == []


@pytest.mark.rule("DBA-106")
def test_the_defender_lays_the_table_in_the_editor_and_his_draft_outlasts_a_restart(start, qtbot):
    table = begin(start(), ZAMA, far="A person")
    click(table.screen, "Roll for aggression")
    click(table.screen, "Open the terrain editor")
    editor = table.workspace.laying.bench.editor
    editor.replace_table(replace(editor.layout, features=()), "Clear")
    click(table.workspace, "Lay this table")
    assert (table.shell.banner.message.rule, table.battle.prompt.topic) == ("DBA-02", "terrain")
    click(table.workspace, "Repair")
    qtbot.waitUntil(lambda: bool(find_all(table.workspace, "Apply")), timeout=30_000)
    click(table.workspace, "Apply")
    draft = table.workspace.laying.draft
    click(table.workspace, "Undo")
    assert table.workspace.laying.draft.features == ()
    click(table.workspace, "Redo")
    table = Generals(shell := start())
    open_card(shell.library_page.grid, ZAMA[1])
    click(table.screen, "Open the terrain editor")
    click(table.workspace, "Lay this table")
    assert (table.battle.prompt.topic, table.workspace.laying) == ("edge", None)
    assert [each.points for each in table.screen.table.ground.patches] == [each.points for each in draft.features]


@pytest.fixture
def line(shell):
    """The first bound, with three of the mover's blades or spears in line in open ground, 3 cm from an enemy."""
    table = press_on(begin(shell, ZAMA, far="A person"), lambda battle: battle.scene.turn)
    state, seat = table.battle.match.state, table.battle.seat
    foot = [each for each in state.elements if each.code in ("4Bd", "4Sp") and not each.post]
    table.own = [each.id for each in foot if each.side == seat][:3]
    table.enemy = next(each.id for each in foot if each.side != seat)
    places = [*((each, Pose(26 + 4 * n, 27)) for n, each in enumerate(table.own)), (table.enemy, Pose(31.5, 30, 180))]
    for piece, pose in places:
        table.battle.run(lambda match: match.correct(MovePiece(piece, pose)))  # noqa: B023
    return table


def at(table, piece, east=0, north=0):
    x, y = table.piece(piece).box.centre
    return table.pixel((x + east, y + north))


@pytest.mark.rule("DBA-44", "DBA-114")
def test_one_double_click_takes_a_group_and_its_drag_snaps_to_contact_and_shows_the_cost_and_odds(line):
    felt, hand, pips = line.screen.table.viewport(), line.screen.hand, line.battle.match.state.pips
    QTest.mouseClick(felt, LEFT, pos=at(line, line.own[1]))
    QTest.mouseDClick(felt, LEFT, pos=at(line, line.own[1]))
    assert sorted(hand.members) == sorted(line.own)
    QTest.mousePress(felt, LEFT, pos=at(line, line.own[0]))
    QTest.mouseMove(felt, at(line, line.own[0], north=2.5))
    line.screen.panel.show_trial()
    settle()
    assert len(hand.trial.foresight.others) == 2
    assert {"The move +1", "Enemy on the left −1", "Enemy on the right −1"} <= set(
        words(line.screen.panel).splitlines()
    )
    QTest.mouseRelease(felt, LEFT)
    assert [line.piece(each).pose.point for each in line.own] == [(27.5, 30), (31.5, 30), (35.5, 30)]
    assert line.battle.match.state.pips == pips - 1


def test_a_part_of_a_group_is_picked_with_ctrl_and_a_click_picks_one_again(line):
    felt, hand, (left, middle, right) = line.screen.table.viewport(), line.screen.hand, line.own
    drag(felt, at(line, left, -3, -3), at(line, middle, 1, 1.5), modifier=CONTROL)
    assert sorted(hand.members) == sorted([left, middle])
    QTest.mouseClick(felt, LEFT, CONTROL, at(line, right))
    assert len(hand.members) == 3
    QTest.mouseClick(felt, LEFT, CONTROL, at(line, middle))
    assert (len(hand.members), line.shell.banner.message.rule) == (3, "DBA-44")
    QTest.mouseClick(felt, LEFT, pos=at(line, right))
    assert hand.members == (right,)
    line.press("g")
    assert len(hand.members) == 3 and find_all(line.screen, "Into contact")


@pytest.mark.parametrize(("rules", "sides", "must_pass"), [("Tournament", 0, 0), ("Book", 1, 1), ("My own", 1, 0)])
def test_a_preset_holds_whatever_options_were_saved(shell, rules, sides, must_pass):
    keep_house_values(shell.desk.library, "dba", {"option/open_sides": 1, "option/must_pass": 0})
    click(shell.window, "New battle")
    open_tab(dialog(shell.window), ZAMA[0])
    select(find(dialog(shell.window), "Rules"), rules)
    click(dialog(shell.window), ZAMA[1])
    options = Generals(shell).battle.match.state.tables.house.options
    assert (options.open_sides, options.must_pass) == (sides, must_pass)


@pytest.mark.rule("DBA-115")
def test_a_general_s_many_buttons_fit_the_panel_and_he_dismounts_by_key(shell):
    table = begin(shell, ("DBA", "Hastings, 1066"), far="A person")
    press_on(table, lambda battle: battle.scene.turn and battle.gauge(battle.seat).name == "William")
    table.battle.match.state = replace(table.battle.match.state, pips=6)
    table.battle.replay(None)
    table.click_on(table.piece("Knights 1 (general)").box.centre)
    assert find_all(table.screen, "Dismount") and misfits(shell.window) == []
    assert "Knights 1 (general) dismounts." in words(table.press("d").screen)


def test_the_keys_gather_part_of_a_group_measure_and_keep_the_piece_in_sight(line):
    table, hand = line.screen.table, line.screen.hand
    table.zoom(8, at(line, line.enemy, 25, 25))
    while hand.members != (line.own[0],):
        line.press("n")
    assert table.viewport().rect().contains(at(line, line.own[0]))
    QTest.keyClick(table, Qt.Key.Key_Right, CONTROL)
    assert sorted(hand.members) == sorted(line.own[:2])
    click(line.window, "Measure")
    line.press(*[Qt.Key.Key_Up] * 3)
    assert (table.tape.start, table.tape.end, hand.trial) == ((28, 27), (28, 30), None)


def test_an_outcome_table_is_changed_one_loser_at_a_time(shell):
    table = begin(shell, ZAMA, far="A person")
    choose(find(shell.window, "More"), "House tables")
    open_tab(form := dialog(shell.window), "Doubled")
    pick_row(find(form, "Doubled", QListWidget), "Knights")
    select(find(form, "Knights, By El"), "Flees")
    assert misfits(shell.window) == []
    click(form, "Keep the changes")
    assert table.battle.match.state.tables.house.doubled[LOSERS.index("Kn")][WINNERS.index("El")] == Fate.FLEES
