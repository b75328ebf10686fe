"""The veteran, in positions whose best answer a player can see."""

import math
import random
from dataclasses import replace

import pytest

from suite.games.warmaster import odds
from suite.games.warmaster.actions import Charge, Done, Order, Reply, Ride
from suite.games.warmaster.shapes import apart
from suite.games.warmaster.state import Phase, Topic
from suite.games.warmaster.tables import SOUTH
from suite.games.warmaster.tactics.veteran import fights, matching
from suite.games.warmaster.tactics.veteran.fights import Fight, Fighter, Part
from suite.games.warmaster.tactics.veteran.stance import stance_of
from suite.players.playing import PLAYERS, play_out
from suite.players.searching import Decision, veteran
from tests.games.warmaster.battles import motley
from tests.games.warmaster.positions import GAME, GENERAL, JUNIOR, LEADER, PASS, Battle, at, hits

FOOT = Fighter(3, 0, 3, 3, 0, (90, 50, 20, 0), 0, True, False, False, False)
HORSE = FOOT._replace(is_foot=False, is_mounted=True)


def plan(battle):
    return veteran(Decision(GAME, battle.view.viewer, battle.view, random.Random(0)))


def commanded(battle):
    """Every order is obeyed."""
    while battle.state.phase is not Phase.COMMANDERS:
        battle.act(plan(battle)[0])
    return battle


def on_turn(battle, turn):
    battle.state = replace(battle.state, turn=turn)
    return battle


def duel(first, second, rounds, trapped=0):
    """Only the first throws any dice in the first round: twelve."""
    parts = Part(first, True, 1, 3), Part(second, False, 0, 3, trapped=trapped)
    return fights.cost_of(Fight(parts, ((1, 12, 4, 0),), 0, 0, (1, 1), 0, rounds))


def test_one_round_costs_what_the_binomial_odds_say():
    exact = sum(math.comb(12, count) / 2**12 * (0, 20, 50, 90, 90)[count // 3] for count in range(13))
    assert duel(FOOT, FOOT, 1)[:2] == (pytest.approx(exact, abs=0.5), 0)


def test_a_pursuit_adds_to_the_losses_unless_foot_would_have_to_catch_horse():
    assert duel(FOOT, FOOT, 2).made > duel(FOOT, FOOT, 1).made + 20
    assert duel(FOOT, HORSE, 2).made == pytest.approx(duel(FOOT, HORSE, 1).made)


def test_losers_who_cannot_retreat_are_lost():
    assert duel(FOOT, HORSE, 2, trapped=3).made == pytest.approx(90, abs=0.5)


def test_a_combat_on_the_table_is_reckoned_as_the_exact_odds_have_it():
    field = Battle({"a": at("lancers", 100, 100)}, {"x": at("foot", 100, 110)}).charge("a", "x").field
    chances = odds.of_a_round(field, ("a", "x"), SOUTH)
    fight = matching.fight_of(field, field.present("ax"), SOUTH)
    counted = [each._replace(fighter=each.fighter._replace(losses=(1, 1, 1, 0))) for each in fight.parts]
    cost = fights.cost_of(fight._replace(parts=tuple(counted), rounds=1))
    assert cost[:2] == pytest.approx([chances[f"{whose}_loses_a_stand"] for whose in ("second", "first")], abs=0.01)


def test_he_charges_an_open_flank_on_initiative():
    battle = Battle({"a": at("foot", 85, 101, 90)}, {"x": at("heavy foot", 100, 100)})
    assert plan(battle) == (Charge("a", "x"),)


def test_he_does_not_throw_archers_at_elephants():
    battle = commanded(Battle({"a": at("archers", 100, 100)}, {"x": at("elephants", 100, 115)}))
    assert not battle["a"].foes
    assert apart(battle["a"].shape, battle["x"].shape) > 20


def test_horse_that_outreach_foot_charge_from_beyond_its_initiative():
    order = plan(Battle({"a": at("lancers", 100, 100)}, {"x": at("foot", 100, 126)}))[0]
    assert order.charge == Charge("a", "x")


def test_a_leader_gives_his_orders_before_the_general_whose_failure_would_end_them_all():
    south = {"a": at("lancers", 50, 100), "b": at("lancers", 150, 100)}
    battle = Battle(south, {"x": at("foot", 50, 126), "y": at("foot", 150, 126)})
    battle.lead(GENERAL, (50, 90)).lead(LEADER, (150, 90)).lead(JUNIOR, is_finished=True)
    assert plan(battle) == (Order(LEADER, ("b",), charge=Charge("b", "y")),)


def test_commanders_ride_to_their_troops():
    battle = Battle({"a": at("foot", 60, 110), "b": at("foot", 72, 110)}, {"x": at("foot", 66, 140)}, reserve=0)
    rides = {each.commander: each.to for each in plan(battle.act(Done())) if isinstance(each, Ride)}
    assert all(battle[each].shape.distance_to(rides[GENERAL]) <= 20 for each in "ab")
    assert rides[GENERAL][1] < 108


def test_a_commander_joins_a_combat_that_is_safe_but_the_general_not_a_unit_about_to_die():
    def joined(stands):
        battle = Battle({"a": at("heavy foot", 100, 100, stands=stands)}, {"x": at("heavy foot", 100, 110)})
        battle.act(Charge("a", "x")).act(Done())
        for ride in plan(on_turn(battle, 15))[:-1]:
            battle.act(ride)
        return [each.id for each in battle.field.joined_to(battle["a"])]

    assert joined(3)
    assert GENERAL not in joined(1)


@pytest.mark.parametrize(("enemy", "made", "taken", "pursues"), [("foot", 5, 0, True), ("elephants", 4, 3, False)])
def test_on_the_last_turn_he_pursues_the_beaten_but_not_the_stronger(enemy, made, taken, pursues):
    battle = on_turn(Battle({"a": at("foot", 100, 100)}, {"x": at(enemy, 100, 110)}), 16)
    battle.act(battle.charging("a", "x"), PASS)
    saves = "1" * made * (enemy == "elephants")
    battle.fight(hits(made, battle.dice("a")) + saves + hits(taken, battle.dice("x")))
    while battle.state.agenda[0].topic is not Topic.WON:
        battle.act(plan(battle)[0])
    assert (plan(battle)[0].reply is Reply.PURSUE) is pursues


def test_a_lead_makes_him_warier_as_night_comes_on_and_a_level_score_bolder():
    def caution(turn, enemies):
        north = {"x": at("foot", 100, 160), "y": at("foot", 120, 160, stands=enemies)}
        return stance_of(on_turn(Battle({"a": at("foot", 100, 100)}, north), turn).field, SOUTH).caution

    assert caution(15, 3) < caution(1, 3) < 0 < caution(1, 0) < caution(15, 0)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", [3, 8])
def test_he_plays_motley_battles_to_the_end_without_a_fault(seed):
    players = {"south": PLAYERS["veteran"], "north": PLAYERS["random"]}
    faults = []
    played = play_out(GAME, motley(seed, 5, 4), players, str(seed), lambda state: faults.extend(GAME.faults(state)))
    assert (played.state.phase, faults) == (Phase.OVER, [])
