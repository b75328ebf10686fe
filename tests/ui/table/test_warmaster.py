"""Warmaster Ancients at the table, by real events."""

import json
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from suite.engine.match import Match
from suite.engine.plane import Pose
from suite.games.warmaster import encampment
from suite.games.warmaster.field import Field
from suite.reports.battle_sheet import muster_rolls
from suite.scenarios import battle_of
from suite.store.matches import NewJournal
from suite.ui.matches import stored_match
from tests.games.warmaster.battles import CAMP, army, clash
from tests.games.warmaster.positions import GAME, Battle, at
from tests.games.warmaster.test_battles import opened, roster
from tests.ui.driving import LEFT, click, dialog, find, open_tab, select, settle, words
from tests.ui.table.generals import Generals
from tests.ui.table.solo import begin, quick, wait_for_a_person  # noqa: F401

ISSUS = ("Warmaster Ancients", "Issus, 333 BC")


def at_the_table(shell, tables=None, **options):
    journal = NewJournal(shell.desk.library.database, "battle", "Clash")
    Match.start(GAME, tables or clash(), journal, "2", **options)
    shell.open_item(journal.item_id)
    settle()
    return Generals(shell)


def field(table):
    return Field(table.battle.match.state)


def last_button(table):
    click(table.screen.prompt, str(table.battle.prompt.choices[-1].label))


def test_a_battle_is_played_to_its_end_against_the_computer(shell, qtbot):
    table, rng = at_the_table(shell, computers={"north": "novice"}), random.Random(1)
    while wait_for_a_person(qtbot, table) or not table.battle.outcome:
        free = [each.id for each in field(table).standing("south") if not (each.foes or each.is_spent or each.orders)]
        steps = len(table.battle.match.steps)
        if table.battle.prompt.topic in ("initiative", "orders") and free:
            hand = table.pick(rng.choice(free)).screen.hand
            table.press("c", Qt.Key.Key_Return) if any(
                each.key == "C" for each in hand.handling.offers
            ) else table.press("f")
            table.press(Qt.Key.Key_Escape)
        if len(table.battle.match.steps) == steps:
            last_button(table)
    assert {"WMA-115", "WMA-15", "WMA-144"} <= {each.rule for each in table.battle.match.log("south")}
    assert str(table.battle.outcome.reason) in words(table.screen.prompt)
    assert GAME.faults(table.battle.match.state) == []


@pytest.mark.rule("WMA-115", "WMA-117")
def test_dragging_a_brigade_shows_the_chance_of_its_order_and_then_rolls_for_it(shell, qtbot):
    table = at_the_table(shell, typed_dice=True).ready()
    (x, y), viewport = table.grip("a"), table.screen.table.viewport()
    QTest.mouseDClick(viewport, LEFT, pos=table.pixel((x, y)))
    QTest.mouseMove(viewport, table.pixel((x, y + 30)))
    qtbot.waitUntil(lambda: "obeyed" in words(table.screen))
    assert "A brigade of 2" in words(table.screen) and "needs 9: 83 %" in str(table.screen.hand.trial.foresight.caption)
    before = [field(table)[each].stands[0].y for each in "ab"]
    QTest.mouseRelease(viewport, LEFT, pos=table.pixel((x, y + 30)))
    table.battle.attempt(lambda match: match.give_faces("45"))
    assert [field(table)[each].stands[0].y - 20 for each in "ab"] == pytest.approx(before)


@pytest.mark.rule("WMA-110")
def test_one_stand_is_dragged_behind_another(shell):
    table = at_the_table(shell).pick("d").press("j")
    table.screen.table.zoom(2, table.pixel(table.grip("d")))
    table.drag("d#2", -4.5, -2.5)
    _first, middle, last = field(table)["d"].stands
    assert (last.x, last.y) == pytest.approx((middle.x, middle.y - 2))


@pytest.mark.rule("WMA-185", "WMA-64")
def test_an_imported_list_is_fielded_with_an_ally_and_its_unenforced_rule_is_shown(shell, tmp_path):
    foot = {"type": "Infantry", "attack": 3, "hits": 3, "size": 3, "points": 40, "specialRules": ["Warband", "Woad"]}
    chief = {"type": "General", "attack": "+2", "command": 8, "size": 1, "points": 100}
    (tmp_path / "picts.json").write_text(
        json.dumps({"name": "Picts", "units": {"Painted men": foot, "General": chief}})
    )
    units = 'units = [{ troop = "Painted men", count = 6 }, { troop = "General", count = 1 }]'
    (path := tmp_path / "host.toml").write_text(
        f'format = 1\nname = "Calgacus"\nlist = "picts.json"\npoints = 500\n{units}'
    )
    shell.window.files_dropped.emit([path])
    settle()
    click(shell.window, "Library")
    click(shell.window, "New battle")
    open_tab(dialog(shell.window), "Your own armies")
    for place in ("Near army", "Far army", "Far ally"):
        select(find(dialog(shell.window), place, QComboBox), "Calgacus")
    click(dialog(shell.window), "Begin")
    table = Generals(shell)
    assert "does not enforce the special rules of Woad" in words(table.screen.prompt)
    assert "Not enforced: Woad" in words(table.pick("south-1").screen)
    assert len(table.battle.scene.gauges) == 3 and table.ready().battle.prompt.topic == "orders"


@pytest.mark.rule("WMA-179", "WMA-184")
def test_elephants_are_fielded_singly_and_the_encampment_is_dragged_and_both_are_stored(shell):
    south = army("south", "south", {"a": "elephants", "b": "foot", "camp": CAMP})
    table = at_the_table(shell, encampment.with_camps(replace(clash(), armies=(south, clash().armies[1]))))
    click(table.pick("a").screen, "Field the elephants singly")
    table.drag("camp", -30, 0)
    stored = Field(stored_match(shell.desk.library, shell.current.item_id).state)
    assert [stored.name(each) for each in stored.standing("south")] == ["a A", "a B", "a C", "b"]
    assert encampment.camps(stored, "south") == {"camp": (8, 8)}


@pytest.mark.rule("WMA-131", "WMA-135")
def test_the_owner_picks_the_stand_that_goes_and_drags_one_that_has_stepped_aside(shell, monkeypatch):
    north = {id: at("foot", x, y) for id, x, y in (("x", 100, 120), ("y", 88, 121), ("z", 112, 121), ("w", 106, 124))}
    battle = Battle({"a": at("archers", 100, 100)}, north).fight("444")
    monkeypatch.setattr(type(GAME), "setup", lambda *_given: (battle.state, battle.log))
    table = at_the_table(shell, battle.state.tables, typed_dice=True)
    table.screen.table.zoom(4, table.pixel((106, 122)))
    click(table.screen.prompt, "Right")
    table.battle.attempt(lambda match: match.give_faces("222"))
    click(table.screen.prompt, "Step aside")
    table.drag("w#1", -8, 2)  # from the end of the line to behind the stand that stayed
    click(table.screen.prompt, "Go on")
    table.battle.attempt(lambda match: match.give_faces(None))
    assert Pose(110, 126, 180) in field(table)["w"].stands


@pytest.mark.rule("WMA-64")
def test_the_printed_sheet_lists_an_allys_pieces_under_its_own_army():
    tables = battle_of("", [roster("varro"), roster("hannibal")], None, allies=[[], [roster("darius")]]).start
    rolls = muster_rolls(GAME.scene(opened(tables).view))
    assert [[piece.id for piece in pieces] for _heading, pieces in rolls] == [
        [each.id for each in (*own.units, *own.officers)] for own in tables.armies
    ]


def test_a_shipped_scenario_begins_from_the_dialog_and_the_computer_moves_first(shell, qtbot):
    table = begin(shell, ISSUS, near="Computer, novice", far="A person")
    wait_for_a_person(qtbot, table)
    last_button(table)
    wait_for_a_person(qtbot, table)
    assert table.battle.scene.turn == 2 and any(each.rule == "WMA-115" for each in table.battle.match.log("north"))
