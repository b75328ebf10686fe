"""What the computer does in positions where any player would know what to do."""

import random
from dataclasses import replace

import pytest

from suite.campaign.shipped import shipped_tables
from suite.engine.dice import SeededDice
from suite.engine.game import Preview
from suite.games.commands_colors import blows, odds
from suite.games.commands_colors.actions import Attack, Concede, Defence, Defend, Done, IgnoreFlags, Move, PlayCard
from suite.games.commands_colors.board import HEXES
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import BESIDE, NAMES, SIDES, distances, named
from suite.games.commands_colors.state import Step
from suite.games.commands_colors.tables import Muster, Scenario
from suite.games.commands_colors.tactics import exchanges
from suite.games.commands_colors.tactics.survey import Survey
from suite.players.playing import play_out
from suite.players.searching import Decision, at_random, by_habit, novice, veteran
from suite.scenarios import find_scenario
from tests.games.commands_colors.positions import GAME, Battle, duel
from tests.games.commands_colors.twins import skirmish

RIVER = " ".join(f"R:E{column}" for column in range(1, 14))


def plan(battle, player=by_habit):
    seat = battle.prompt.seat
    return player(Decision(GAME, seat, battle.view(seat), random.Random(1)))


def moved(battle, player=by_habit):
    """Where each piece that moves goes."""
    field = battle.field
    return {NAMES[field[each.piece].at]: NAMES[each.to] for each in plan(battle, player) if isinstance(each, Move)}


def gap(one, other):
    return distances(named(one))[named(other)]


def campaign_battle(number, troops="LI LI LB AX MI MI MI HI HI MC LC HWM leader leader"):
    tables = find_scenario("adys").start.tables
    armies = tuple(replace(each, musters=tuple(map(Muster, troops.split())), objectives=()) for each in tables.armies)
    field = shipped_tables("sicily").battle_maps[number]
    return Scenario(replace(tables, field=field, armies=armies, banners=None, ramparts=(), deploys_freely=True), (3, 3))


@pytest.mark.parametrize("player", [by_habit, novice, veteran])
class TestEveryPlayer:
    def test_plays_the_card_that_reaches_a_spent_enemy(self, player):
        battle = Battle("HI:F7 MI:H2", "MI:D7:1", hand="two-left two-centre two-right")
        assert plan(battle, player)[0] == PlayCard("two-centre")
        assert gap(moved(battle, player)["F7"], "D7") == 1

    def test_keeps_a_great_card_when_a_small_one_will_do(self, player):
        battle = Battle("HI:H6 HI:H7", "MI:A6", hand="spartacus two-centre clash")
        assert plan(battle, player)[0] == PlayCard("two-centre")

    def test_plays_clash_of_shields_when_the_lines_have_met(self, player):
        battle = Battle("MI:F5 MI:F6 MI:F7", "MI:E5 MI:E6 MI:E7", hand="two-centre clash")
        assert plan(battle, player) == (PlayCard("clash"),)

    def test_pulls_a_spent_unit_out_of_reach(self, player):
        assert gap(moved(Battle("LI:F6:1", "HI:E7"), player)["F6"], "E7") == 3

    def test_takes_an_objective(self, player):
        battle = Battle("MC:F7", "MI:A1")
        south, north = battle.state.tables.armies
        armies = (replace(south, objectives=(named("H6"),)), north)
        battle.state = replace(battle.state, tables=replace(battle.state.tables, armies=armies))
        assert moved(battle, player)["F7"] == "H6"

    def test_brings_a_lone_leader_to_his_best_unit(self, player):
        assert moved(Battle("leader:H7 HI:F6 LI:G9", "MI:E7", hand="two-centre"), player)["H7"] == "F6"


def test_goes_round_a_river_by_the_ford():
    battle = Battle("MI:F7", "MI:D7", RIVER + " =:E11")
    assert moved(battle)["F7"] == "F8"


def test_shoots_before_it_closes():
    battle = Battle("MI:F6 LB:G8", "MI:E7").play("F6", "G8").until("battle")
    assert plan(battle) == (Attack(battle.id("G8"), battle.id("E7")),)


def test_finishes_the_weaker_of_two_enemies():
    battle = duel("MI", "MI MI:E6:1").until("battle")
    assert plan(battle) == (Attack(battle.id("F6"), battle.id("E6")),)


def test_skirmishers_do_not_attack_heavy_foot():
    assert plan(duel("LI", "HI").until("battle")) == (Done(),)


@pytest.mark.parametrize(
    ("attacker", "defender", "hand", "how"),
    [
        ("HI", "LI", "two-left", Defence.EVADE),
        ("LI", "HC", "two-left", Defence.STAND),
        ("HI:2", "HI:2", "first-strike", Defence.FIRST_STRIKE),
        ("LI", "HI", "first-strike", Defence.STAND),
    ],
)
def test_meets_an_attack(attacker, defender, hand, how):
    battle = duel(attacker, defender, enemy_hand=hand).until("battle").act(Attack("south-1", "north-1"))
    assert plan(battle) == (Defend(how),)


def test_holds_its_ground_to_battle_back():
    battle = duel("AX", "HI MI:E8 MI:D6").attack("F6", "E7", "fll")
    assert plan(battle) == (IgnoreFlags(1),)


@pytest.mark.parametrize(("others", "advances"), [("MI:D7:1", True), ("HI:D6 HI:D7 HI:E8", False)])
def test_presses_on_only_where_it_pays(others, advances):
    battle = duel("WA:2", f"MI:1 {others}").attack("F6", "E7", "mll")
    assert plan(battle) == (Move("south-1", named("E7")) if advances else Done(),)


def test_minds_its_own_stake():
    """The same desperate attack is made with banners to spare, and not when its loss would end the battle."""
    battles = (duel("MI:1", "AX", stakes=(stake, None)).until("battle") for stake in (6, 1))
    assert [type(plan(each)[0]) for each in battles] == [Attack, Done]


@pytest.mark.parametrize(("stake", "fallen", "concedes"), [(6, 2, True), (6, 1, False), (None, 2, False)])
def test_concedes_only_to_save_a_beaten_army(stake, fallen, concedes):
    battle = Battle("LI:H4:1 LI:H5:1", "HI:D5 HI:D6 HI:D7 HI:D8", stakes=(stake, 6))
    field = battle.field
    for number in range(fallen):
        field.set(field[f"south-{number + 1}"], at=-1, blocks=0)
    battle.state = field.state()
    assert (plan(battle) == (Concede(),)) is concedes


def test_the_weaker_army_leaves_a_field_where_they_can_never_meet():
    scenario = Scenario(Battle("HI:G7 HI:G8", "HI:C7", RIVER).state.tables)
    board = play_out(GAME, scenario, dict.fromkeys(SIDES, by_habit), "1").state.board
    assert (board.defeat.side, board.defeat.conceded, board.turn) == ("north", True, 22)


@pytest.mark.parametrize("number", range(10))
def test_deploys_a_line_with_its_leaders_in_it(number):
    state = GAME.setup(campaign_battle(number), SeededDice("1"))[0]
    for _side in SIDES:
        side = GAME.asked(state)
        for action in by_habit(Decision(GAME, side, GAME.view(state, side), random.Random(1))):
            assert isinstance(GAME.check(GAME.view(state, side), action), Preview)
            state = GAME.apply(state, side, action, SeededDice("1"))[0]
        field = Field(state)
        units = [each for each in field.units.values() if each.side == side]
        out = {
            troop: [abs(HEXES[each.at].half_steps - 12) for each in units if each.troop in troop]
            for troop in ("HI", "MC LC")
        }
        assert max(out["HI"]) < min(out["MC LC"])
        assert all(any(at in field.units for at in BESIDE[each.at]) for each in units if each.troop in ("HI", "MI"))
        assert all(field.units[at].troop in ("HI", "MI") for at, each in field.leaders.items() if each.side == side)


@pytest.mark.parametrize(
    ("south", "north", "ground"),
    [("HI leader:F6", "MI:2", ""), ("WA", "AX:3", "F:E7"), ("MC", "LI:1", "H:E7"), ("MI", "EL", "C:F6")],
)
def test_a_quick_estimate_agrees_with_the_exact_odds(south, north, ground):
    field = duel(south, north, ground).field
    attacker, defender, survey = field["south-1"], field["north-1"], Survey(field, "south")
    exact = odds.of_a_blow(field, blows.new_fight(field, attacker, defender), attacker, defender)
    quick = exchanges.strike(survey.fighter(attacker, attacker.at), survey.target(defender.at), True)
    assert (quick.kills, quick.holds) == pytest.approx((exact.loses[-1], exact.holds), abs=0.02)


def test_guesses_are_possible_and_varied():
    battle = Battle("HI:G7 leader:G7", "HI:C7 leader:C7 leader:A13", hand="first-strike", in_pairs=True, stakes=(4, 5))
    guesses = [GAME.imagine(battle.view("south"), random.Random(seed)).secrets[1] for seed in range(60)]
    assert {each.stake for each in guesses} == {3, 4, 5, 6, None}
    assert len({each.hand for each in guesses}) > 10
    assert all(len(each.hand) == 1 and each.hand != ("first-strike",) for each in guesses)
    generals = {GAME.imagine(battle.view("south-commander"), random.Random(seed)).secrets[0] for seed in range(20)}
    assert len(generals) > 10


@pytest.mark.parametrize("scenario", [skirmish(), skirmish(in_pairs=True), campaign_battle(8)], ids=["1", "2", "map"])
def test_every_plan_can_be_carried_out_from_wherever_a_person_leaves_off(scenario):
    """Every action of it, until a roll or another seat changes things."""
    states = []
    play_out(GAME, scenario, dict.fromkeys(SIDES, at_random), "4", states.append)
    assert {Step.ORDER, Step.MOVE, Step.BATTLE, Step.DEFEND} < {each.board.agenda[0].step for each in states[:-1]}
    for place, start in enumerate(states[:-1:4]):
        seat = GAME.asked(start)
        view = GAME.view(start, seat)
        shortlist = (place % 3 == 0 and GAME.outlook(view).shortlist) or dict  # which takes much longer
        for candidate in (*GAME.candidates(view, random.Random(1)), *shortlist()):
            state, dice = start, SeededDice("1")
            for action in candidate:
                assert isinstance(GAME.check(GAME.view(state, seat), action), Preview)
                state = GAME.apply(state, seat, action, dice)[0]
                if dice.faces or state.board.defeat:
                    break


@pytest.mark.parametrize("in_pairs", [False, True])
def test_a_novice_beats_a_random_player(in_pairs):
    start = find_scenario("crimisus").start
    scenario = replace(start, tables=replace(start.tables, in_pairs=in_pairs))
    assert play_out(GAME, scenario, {"south": at_random, "north": novice}, "1").winner == "north"
