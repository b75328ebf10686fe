"""What the computer does in small positions, where a club player would be in no doubt."""

import random
from dataclasses import replace
from itertools import product

import pytest

from suite.engine.dice import SeededDice
from suite.engine.game import Preview
from suite.engine.table import Ground
from suite.games.dba import combat, contact, groups, odds, shooting
from suite.games.dba.actions import Done, GiveWay, Land, March, Resolve
from suite.games.dba.elements import TYPES
from suite.games.dba.field import Field
from suite.games.dba.state import Face, Phase, Sequel, Where
from suite.games.dba.tables import NORTH, SOUTH, shipped_house
from suite.games.dba.tactics.duels import Party, duels_of
from suite.games.dba.terrain import BAD_GOING, terrain_of
from suite.players.playing import play_out
from suite.players.searching import Decision, by_habit, novice, veteran
from tests.games.dba.battles import motley, shipped
from tests.games.dba.positions import CAMP, GAME, RIVER, TOWN, Battle, at, denizens, followers, melee, square


def line(side, code, xs, y):
    return [at(f"{side}{code}{x}", code, x, y) for x in xs]


def plan_of(battle, player=by_habit, seed=0):
    return player(Decision(GAME, battle.view.viewer, battle.view, random.Random(seed)))


def played(battle, player=by_habit):
    """Up to the end of the phase."""
    *actions, last = plan_of(battle, player)
    assert last == Done()
    for action in actions:
        battle.act(action)
    return battle


def struck(battle, name):
    return contact.contacts(battle.field).get(name)


def test_its_table_of_odds_agrees_with_the_rules_for_every_pair_of_types():
    codes = {at("S", code, 0, 0).kind: code for code in TYPES}.values()
    for own, foe, terrain in product(codes, codes, ([], [square("rough", 20, 20, 40, 40)])):
        field = Battle(at("S1", own, 30, 30, arrived=1), at("N1", foe, 30, 30), terrain=terrain).field
        pair = field["S1"], field["N1"]
        exact = odds.chances(combat.fighter(field, *pair), combat.fighter(field, *pair[::-1]))
        found = duels_of(field.house).fight(Party(own, 0, bool(terrain)), Party(foe, 0, bool(terrain)))
        assert (found.kills, found.dies) == pytest.approx((exact["second_destroyed"], exact["first_destroyed"]))


def test_a_line_advances_as_one_group():
    battle = Battle(*line("S", "4Sp", range(20, 40, 4), 15), *line("N", "4Sp", range(20, 40, 4), 45))
    march, done = plan_of(battle)
    assert (type(march), len(march.piece.split("+")), march.ahead, done) == (March, 5, 5, Done())


def test_a_longer_line_charges_with_an_overlap_at_each_end():
    battle = played(Battle(*line("S", "4Bd", (26, 30, 34), 26), at("N1", "4Sp", 30, 30), pips=1))
    assert battle.totals("S4Bd30", "N1") == (5, 2)


@pytest.mark.parametrize("book", [False, True])
def test_an_overlap_closes_the_door(book):
    battle = played(melee("4Bd", "4Bd", at("S2", "4Bd", 34, 30), book=book))
    assert struck(battle, "S2") == ("N1", Face.LEFT)


def test_it_pins_the_front_and_then_takes_the_flank_in_one_bound():
    battle = played(Battle(at("S1", "4Bd", 30, 27), at("S2", "3Cv", 37, 31), at("N1", "4Sp", 30, 30), pips=2))
    assert [struck(battle, name)[1] is Face.FRONT for name in ("S1", "S2")] == [True, False]


def test_knights_ride_at_the_skirmishers_and_not_at_the_elephants():
    battle = played(Battle(at("S1", "3Kn", 30, 25), at("N1", "El", 25, 30), at("N2", "2Ps", 35, 30)))
    assert struck(battle, "S1") == ("N2", Face.FRONT)


@pytest.mark.parametrize(("code", "attacks"), [("4Ax", True), ("3Cv", False)])
def test_only_light_troops_go_into_woods_after_the_enemy(code, attacks):
    woods = square("woods", 22, 28, 38, 38)
    battle = played(Battle(at("S1", code, 30, 25.5), at("N1", "4Sp", 30, 30), terrain=[woods]))
    assert battle.field.is_in_bad_going(battle["S1"]) == bool(struck(battle, "S1")) == attacks


def test_the_general_keeps_out_of_a_fight_that_would_probably_kill_him():
    general = at("S1", "3Kn", 30, 25, is_general=True)
    battle = played(Battle(general, *line("N", "El", (26, 30, 34), 31)))
    assert battle["S1"].pose.y < 23.5  # beyond an elephant's 300 paces


def test_a_second_rank_of_pikes_falls_in():
    battle = played(melee("4Pk", "4Bd", at("S2", "4Pk", 32, 25)))
    assert battle.totals("S1", "N1")[0] == 6


def test_light_horse_storms_an_open_camp():
    battle = played(Battle(at("S1", "2LH", 30, 45), at("N1", "4Sp", 6, 20), followers(), terrain=[CAMP]))
    assert contact.assaulted_by(battle.field, battle["S1"]).id == CAMP.id


def test_bows_come_into_range_and_stay_out_of_contact():
    battle = played(Battle(*line("S", "4Bw", (26, 30, 34), 22), at("N1", "3Cv", 30, 31)))
    assert (len(shooting.shooters(battle.field, SOUTH)), combat.fights(battle.field)) == (3, [])


def test_bows_shoot_together_at_the_target_that_they_can_hurt():
    targets = at("N1", "4Bd", 28, 34), at("N2", "3Cv", 32, 34)
    battle = played(Battle(*line("S", "4Bw", (28, 32), 30), *targets, phase=Phase.SHOOTING))
    assert [(each.volley.target.id, len(each.volley.shooters)) for each in shooting.exchanges(battle.field)] == [
        ("N2", 2)
    ]


def test_the_surest_fight_comes_first():
    battle = melee("4Ax", "4Bd", at("S2", "4Bd", 34, 30), at("N2", "4Ax", 34, 30), phase=Phase.COMBAT)
    assert plan_of(battle)[0] == Resolve("S2")


@pytest.mark.parametrize(("enemy", "passes"), [("3Cv", True), ("El", False)])
def test_skirmishers_recoil_through_blades_unless_they_are_the_better_match(enemy, passes):
    battle = melee("2Ps", enemy, at("S2", "4Bd", 30, 28), phase=Phase.COMBAT, sequels=(Sequel("recoil", "S1"),))
    assert plan_of(battle) == (GiveWay("S1", passes),)


def test_half_way_through_a_bound_it_moves_only_those_that_have_not():
    battle = Battle(at("S1", "4Sp", 20, 15), at("S2", "4Sp", 40, 15), at("N1", "4Sp", 30, 45)).move("S1", 20, 20)
    assert [action.piece for action in plan_of(battle)[:-1]] == ["S2"]


def test_armies_on_either_side_of_a_deep_river_come_to_blows():
    battle = Battle(*line("S", "4Bd", (26, 30), 24), *line("N", "4Bd", (26, 30), 40), terrain=[RIVER], river=6)
    while not any("fights" in str(event.text) for event in battle.events):
        assert battle.state.turn < 30
        battle.act(plan_of(battle)[0])


def test_a_column_of_wagons_that_woods_have_halted_still_gets_a_plan():
    wagons = at("S1", "WWg", 30, 29), at("S2", "WWg", 30, 21)
    battle = Battle(*wagons, at("N1", "4Sp", 55, 40), terrain=[square("woods", 22, 30, 38, 38)])
    assert not played(battle).field.is_in_bad_going(battle["S1"])


def test_the_veteran_too_takes_a_sure_kill():
    battle = played(melee("4Bd", "4Sp", at("S2", "3Cv", 34, 30)), veteran)
    assert struck(battle, "S2") == ("N1", Face.LEFT)


def test_the_veteran_fights_along_the_line_from_the_end_where_he_should_win():
    own = at("S1", "4Sp", 26, 30), at("S2", "4Sp", 30, 30), at("S3", "4Bd", 34, 30)
    battle = Battle(*own, *line("N", "4Sp", (26, 30), 30), at("N3", "4Ax", 34, 30), phase=Phase.COMBAT)
    assert plan_of(battle, veteran) == (Resolve("S3"),)
    assert plan_of(battle.act(Resolve("S3"), "3 3"), veteran) == (Resolve("S2"),)


def test_the_veteran_makes_a_bad_charge_that_two_more_moves_turn_into_a_good_one():
    own = at("S1", "3Cv", 30, 23), at("S2", "3Cv", 22, 28), at("S3", "3Cv", 38, 32, 270)
    battle = played(Battle(*own, at("N1", "4Sp", 30, 30), pips=3), veteran)
    assert battle.totals("S1", "N1") == (3, 2)
    assert contact.flankers(battle.field, battle["N1"])


def test_veteran_spears_do_not_walk_into_the_reach_of_knights():
    battle = Battle(*line("S", "4Sp", (26, 30, 34), 20), *line("N", "3Kn", (26, 30, 34), 30))
    assert all(each.pose.y < 22.5 for each in played(battle, veteran).field.standing(SOUTH))


def test_the_veteran_attacks_in_the_end_an_equal_enemy_who_will_not_come():
    battle = Battle(*line("S", "4Sp", (26, 30, 34), 15), *line("N", "4Sp", (26, 30, 34), 45))
    while not any("fights" in str(event.text) for event in battle.events):
        assert battle.state.turn < 25
        battle.act(plan_of(battle, veteran)[0] if battle.view.viewer == SOUTH else Done())


def test_it_values_a_position_by_losses_and_by_the_odds_of_its_fights():
    def worth(*others):
        return GAME.evaluate(melee("4Sp", "4Sp", *others).view)

    assert worth(at("S2", "4Sp", 34, 30)) > worth() > worth(at("N2", "4Sp", 34, 30))
    assert worth(at("N2", "4Sp", 0, 0, where=Where.LOST)) - worth() == pytest.approx(1)


# Setting up


def until(tables, is_there, seed="0"):
    dice, rng = SeededDice(seed), random.Random(seed)
    state = GAME.setup(tables, dice)[0]
    while not is_there(state):
        seat = GAME.asked(state)
        for action in by_habit(Decision(GAME, seat, GAME.view(state, seat), rng)):
            assert isinstance(GAME.check(GAME.view(state, seat), action), Preview)
            state = GAME.apply(state, seat, action, dice)[0]
    return state


def all_of(army, code, **changes):
    return replace(army, elements=tuple(replace(each, code=code) for each in army.elements), **changes)


def test_light_troops_lay_more_bad_going_than_horsemen_do():
    def bad_going(own, enemy):
        south, north = shipped()[0].armies
        armies = all_of(south, own, aggression=0, topography="dry"), all_of(north, enemy, aggression=9)
        tables = replace(shipped()[0], armies=armies, is_agreed=False)
        grounds = (until(tables, lambda state: state.phase is Phase.EDGE, seed).tables.ground for seed in "012")
        return sum(each.shape.area for ground in grounds for each in terrain_of(ground).of(*BAD_GOING))

    assert bad_going("4Ax", "3Kn") > bad_going("3Kn", "4Ax")


def test_an_invader_on_horseback_prefers_to_leave_the_woods_to_the_enemy():
    woods = square("woods", 22, 10, 38, 22)
    battle = Battle(at("S1", "3Kn", 5, 5), at("N1", "4Sp", 5, 55), terrain=[woods], phase=Phase.EDGE, turn=0)
    assert plan_of(battle)[0].edge == "north"


@pytest.mark.parametrize("scenario", range(3))
def test_on_an_open_table_each_army_deploys_in_at_most_two_groups_with_its_general_inside_the_wings(scenario):
    tables = replace(shipped()[scenario], ground=Ground(60, 60, "arable"))
    field = Field(until(tables, lambda state: state.turn))
    for side in (SOUTH, NORTH):
        own = field.standing(side)
        assert len({frozenset(each.id for each in groups.fellows(first, own)) for first in own}) <= 2
        assert min(each.pose.x for each in own) < field.general(side).pose.x < max(each.pose.x for each in own)


def test_the_defender_swaps_so_that_spears_face_horse_and_blades_face_foot():
    own = at("N1", "4Bd", 20, 45), at("N2", "4Sp", 40, 45)
    battle = Battle(*own, at("S1", "3Kn", 20, 15), at("S2", "4Sp", 40, 15), phase=Phase.SWAPS, waiting=(NORTH,), turn=0)
    battle.act(plan_of(battle)[0])
    assert (battle["N2"].pose.x, plan_of(battle)) == (20, (Done(),))


def test_the_defender_garrisons_its_bua():
    own = line("N", "4Sp", (10, 14, 18), 45)
    battle = Battle(*own, denizens(), terrain=[TOWN], phase=Phase.DEPLOYMENT, waiting=(NORTH, SOUTH), turn=0)
    assert played(battle).field.occupant("bua").kind == "Sp"


def test_a_party_that_waits_offshore_lands():
    party = [at(f"S{n}", "4Ax", 2, 5 * n, 90, where=Where.AFLOAT) for n in (1, 2)]
    battle = Battle(*party, at("N1", "4Sp", 30, 45), terrain=[square("waterway", 0, 0, 8, 60)], turn=1)
    (landing,) = plan_of(battle)
    assert isinstance(landing, Land)
    assert battle.act(landing)["S1"].where is Where.TABLE


@pytest.mark.parametrize("seed", [1, 2, 5, 8])
def test_novices_fight_any_armies_to_a_finish_under_both_presets(seed):
    tables = replace(motley(seed), house=shipped_house(seed % 2 == 1))
    end = play_out(GAME, tables, {SOUTH: novice, NORTH: novice}, str(seed))
    assert end.winner
    assert list(GAME.faults(end.state)) == []
