"""The computer with whole armies: its orders of battle, and battles to the end."""

import math
import random
import re
from dataclasses import replace

import pytest

from suite.armies.completion import complete
from suite.armies.roster import Roster
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.dice import SeededDice
from suite.engine.game import Preview, Refusal
from suite.engine.table import Ground
from suite.games.magna_acies.actions import DeployAll
from suite.games.magna_acies.tables import SIDES, SOUTH
from suite.players.playing import play_out
from suite.players.searching import Decision, by_habit, novice
from suite.scenarios import battle_of, find_scenario
from tests.games.magna_acies.positions import GAME, square

LISTS = shipped_lists(ARMY_RULES)


def opening(tables):
    return GAME.setup(tables, SeededDice(""))[0]


def drawn_up(state, *actions):
    for action in actions:
        state = GAME.apply(state, SOUTH, action, SeededDice(""))[0]
    assert GAME.faults(state) == []
    return {state.tables.musters[each.id].name: each for each in state.formations if each.side == SOUTH}


@pytest.fixture(scope="module")
def trebia():
    return opening(find_scenario("trebia").start)


def test_an_army_is_drawn_up_with_a_screen_a_line_a_reserve_and_horse_on_the_wing(trebia):
    army = drawn_up(trebia)
    line = army["Hastati and principes 1"].pose.y
    assert army["Velites 1"].pose.y > line == army["Equites"].pose.y > army["Triarii"].pose.y + 5
    assert army["Equites"].pose.x == max(each.pose.x for each in army.values())


def test_other_orders_of_battle(trebia):
    army = drawn_up(trebia, DeployAll(array="thin", wing="left", screen=False, reserve=False, set_back=4))
    assert army["Equites"].pose.x == min(each.pose.x for each in army.values())
    assert army["Triarii"].pose.y == army["Equites"].pose.y == max(each.pose.y for each in army.values()) == 25.5
    assert drawn_up(trebia, DeployAll(array="thin"))["Hastati and principes 1"].ranks == 1


def test_a_wild_order_of_battle_is_refused_or_made_to_fit(trebia):
    assert isinstance(GAME.check(GAME.view(trebia, SOUTH), DeployAll(shift=math.nan)), Refusal)
    assert all(each.bases for each in drawn_up(trebia, DeployAll(shift=1e9, set_back=-1e9)).values())


@pytest.mark.parametrize(("west", "east"), [(0, 30), (60, 90)])
def test_the_novice_puts_his_horse_on_the_open_wing(trebia, west, east):
    state = opening(replace(trebia.tables, ground=Ground(90, 90, "arable", (square("woods", west, 30, east, 60),))))
    army = drawn_up(state, *novice(Decision(GAME, SOUTH, GAME.view(state, SOUTH), random.Random(0))))
    assert not west < army["Equites"].pose.x < east


def test_the_novice_stands_on_a_hill_in_his_zone(trebia):
    hill = square("gentle-hill", 20, 12, 70, 20)
    state = opening(replace(trebia.tables, ground=Ground(90, 90, "arable", (hill,))))
    army = drawn_up(state, *novice(Decision(GAME, SOUTH, GAME.view(state, SOUTH), random.Random(0))))
    assert 12 < army["Hastati and principes 1"].box.centre[1] < 20


def test_no_verb_in_the_log_has_to_agree_with_a_name(trebia):
    """Names may be singular or plural: Hannibal, Gauls."""
    state, dice, told = trebia, SeededDice("log"), set()
    while seat := GAME.asked(state):
        view = GAME.view(state, seat)
        told.add(GAME.prompts(view)[0].question.text)
        state, events = GAME.apply(state, seat, by_habit(Decision(GAME, seat, view, random.Random(0)))[0], dice)
        told |= {event.text.text for event in events}
    assert len(told) > 25
    assert [each for each in told if re.search(r"\{(formation|enemy|army|winner)\} (are|have|\w+s)\b", each)] == []


def whole_plans(decision):
    """Any of the candidates, every action of which must be allowed."""
    plan = decision.rng.choice(list(GAME.candidates(decision.view, decision.rng)))
    state = decision.view.state
    for action in plan[:-1]:
        assert isinstance(GAME.check(GAME.view(state, decision.seat), action), Preview), action
        state = GAME.apply(state, decision.seat, action, SeededDice(""))[0]
    return plan


ROUGH_COUNTRY = (
    square("waterway", 0, 0, 5, 90),
    square("waterway", 28, 40, 34, 46),
    square("woods", 10, 35, 25, 55),
    square("steep-hill", 40, 55, 55, 70),
    square("bua", 45, 20, 55, 32),
)


@pytest.mark.parametrize(
    ("name", "points", "terrain", "house"),
    [
        ("alamanni", 100, ROUGH_COUNTRY, {"any_hit_shakes": 1, "half_losses_test": 1}),
        ("sasanians", 300, ROUGH_COUNTRY, {}),
        ("early-persians", 200, (), {"commander_move": 1, "deployment_depth": 12, "rest": 0, "disorder": 0}),
    ],
)
def test_any_armies_ground_and_options_come_to_blows_by_allowed_plans(name, points, terrain, house):
    rosters = [complete(Roster(each, LISTS[each], points)) for each in (name, LISTS[name].opponent)]
    tables = battle_of("", rosters, None).start
    tables = replace(tables, ground=replace(tables.ground, patches=terrain), house=replace(tables.house, **house))

    def watch(state):
        assert GAME.faults(state) == []

    state = play_out(GAME, tables, dict(zip(SIDES, (whole_plans, by_habit), strict=True)), name, watch).state
    strengths = GAME.strengths(state)
    assert [sum(each.began for each in strengths if each.side == side) for side in SIDES] == [
        each.pieces for each in rosters
    ]
    assert sum(each.began - each.left for each in strengths) >= rosters[0].pieces / 4
