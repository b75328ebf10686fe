from dataclasses import replace

import pytest

from suite.games.magna_acies.actions import Advance, GiveOrder, Pursue
from suite.games.magna_acies.state import Face, Order
from tests.games.magna_acies.positions import FOOT, HORSE, Battle, melee, square, unit


def damage(battle):
    return battle["S1"].damage, battle["N1"].damage


@pytest.mark.rule("MA-41")
def test_the_higher_total_of_each_pair_does_one_damage_and_a_tie_none():
    assert damage(melee({"bases": 4}, {"bases": 4}).done("6543 1544")) == (1, 1)
    assert damage(melee({"troop": replace(FOOT, combat=5)}).done("32 44")) == (0, 1)


@pytest.mark.rule("MA-40")
def test_every_front_base_rolls_even_if_only_a_corner_touches():
    battle = Battle(unit("S1", 50, 50, bases=3), unit("N1", 61, 50, bases=3), fights=[("S1", "N1")])
    assert damage(battle.done("666 111")) == (0, 3)


@pytest.mark.rule("MA-42")
def test_the_narrower_side_only_defends_against_spare_bases():
    assert damage(melee({"bases": 4}, {"bases": 2}).done("1111 6666")) == (2, 0)
    assert damage(melee({"bases": 4}, {"bases": 2}).done("1366 6311")) == (1, 2)


@pytest.mark.rule("MA-40", "MA-42")
def test_a_formation_shares_its_front_among_its_enemies():
    units = unit("S1", 46, 50), unit("S2", 54, 50), unit("N1", 50, 50, bases=2)
    battle = Battle(*units, fights=[("S1", "N1"), ("S2", "N1")]).done("11 66 11 66")
    assert (battle["S1"].damage, battle["S2"].damage) == (1, 1)


@pytest.mark.rule("MA-43")
@pytest.mark.parametrize(("bases", "troop", "hits"), [(6, FOOT, 1), (5, FOOT, 0), (8, HORSE, 0)])
def test_a_second_rank_of_infantry_half_as_wide_adds_one(bases, troop, hits):
    assert damage(melee({"bases": bases, "files": 4, "troop": troop}, {"bases": 4}).done("3111 3666"))[1] == hits


@pytest.mark.rule("MA-44")
@pytest.mark.parametrize(
    ("x", "y", "facing", "ends_facing", "disordered"),
    [(50, 46, 0, 180, False), (42, 52, 90, 270, True), (58, 52, 270, 90, True), (50, 58, 180, 0, True)],
)
def test_struck_in_flank_or_rear_it_turns_to_face_in_disorder(x, y, facing, ends_facing, disordered):
    attacker = unit("S1", x, y, facing, bases=1, order=Order.ATTACK, target="N1")
    battle = Battle(attacker, unit("N1", 50, 50, bases=4, files=2)).act(Advance("S1", 4))
    assert (battle["N1"].pose.facing, battle["N1"].disordered) == (ends_facing, disordered)
    assert battle.state.contacts[0].face is Face.FRONT


@pytest.mark.rule("MA-44")
def test_disorder_takes_two_from_each_die():
    assert damage(melee({"disordered": True}).done("65 33")) == (0, 1)


@pytest.mark.rule("MA-16", "MA-17")
def test_attacked_on_the_move_it_is_disordered_and_takes_no_orders():
    battle = Battle(unit("S1", 50, 50, order=Order.ATTACK, target="N1"), unit("N1", 50, 55, order=Order.MOVE)).done()
    assert (battle["N1"].disordered, battle["N1"].order) == (True, Order.FIGHTING)
    assert battle.refuses(GiveOrder("S1", Order.HOLD)) == "MA-17"


@pytest.mark.rule("MA-45")
def test_beset_it_fights_with_its_side_bases_cannot_retreat_and_takes_more():
    flanker = unit("S2", 42, 52.5, 90, bases=1, order=Order.ATTACK, target="N1")
    battle = melee({}, {"bases": 6, "files": 2, "troop": replace(FOOT, morale=6)}, flanker).act(Advance("S2", 4))
    assert (battle["N1"].pose.facing, battle["N1"].disordered) == (180, True)
    # It loses both pairs in front; on the flank its three side bases face one, and win once. 2 - 1 cannot be given.
    battle.done("66 11  111 633")
    assert (battle["N1"].damage, battle["S2"].damage, battle["N1"].pose.y) == (2 + 1, 1, 50)


@pytest.mark.rule("MA-46")
def test_the_loser_gives_25_m_a_point_and_the_winner_follows():
    battle = melee({"bases": 4}, {"bases": 4}).done("6661 1116")
    assert (battle["S1"].pose.y, battle["N1"].pose.y, len(battle.state.contacts)) == (52, 52, 1)
    assert melee().done("61 16")["N1"].pose.y == 50


@pytest.mark.rule("MA-46")
def test_a_retreat_stops_at_a_friend():
    battle = melee({}, {}, unit("N2", 50, 52.5)).done("66 11")
    assert (battle["N1"].pose.y, battle["N1"].damage) == (pytest.approx(50.5, abs=0.01), 2)


@pytest.mark.rule("MA-47")
@pytest.mark.parametrize(
    ("north", "dice", "option", "tests"),
    [
        ({"disordered": True}, "66 11", 0, 1),
        ({"disordered": True}, "11 33", 0, 0),
        ({}, "66 11", 0, 0),
        ({"disordered": True, "start": 4}, "11 33", 0, 1),
        ({"disordered": True, "start": 3}, "11 33", 0, 0),
        ({"start": 4}, "11 11", 0, 0),
        ({"start": 4}, "11 11", 1, 1),
        ({"start": 3}, "11 11", 1, 0),
    ],
)
def test_who_must_test_against_flight(north, dice, option, tests):
    assert melee({}, north, half_losses_test=option).done(dice).rolled_for("MA-47") == tests


def routed(south=None, north=None, *others, **options):
    """N1 has lost the round by two, so the fronts meet at y = 52, and has failed its test."""
    return melee(south, {"disordered": True, **(north or {})}, *others, **options)


@pytest.mark.rule("MA-48", "MA-17")
@pytest.mark.parametrize(("troop", "goes"), [(FOOT, 6), (HORSE, 12)])
def test_flight_is_50_m_a_pip_on_foot_and_100_mounted(troop, goes):
    battle = routed({}, {"troop": troop}).done("66 11 5").act(Pursue("S1", False), "3")
    assert (battle["N1"].pose.y, battle["N1"].pose.facing, battle["N1"].order) == (54 + goes, 0, Order.FLIGHT)
    assert (battle["S1"].pose.y, battle["S1"].order) == (52, Order.HOLD)


@pytest.mark.rule("MA-48")
@pytest.mark.parametrize(
    ("troop", "die", "is_caught"), [(FOOT, 3, False), (FOOT, 4, True), (HORSE, 1, False), (HORSE, 2, True)]
)
def test_a_pursuer_that_reaches_the_fugitive_destroys_it(troop, die, is_caught):
    battle = routed({"troop": troop}).done("66 11 5").act(Pursue("S1", True), f"4 {die}")
    assert (battle["N1"].bases == 0, battle["S1"].pose.y) == (is_caught, 52 + die * (4 if troop.mounted else 2))


@pytest.mark.rule("MA-48")
def test_rash_troops_pursue_unasked_and_fight_what_they_meet():
    battle = routed({"troop": replace(FOOT, rash=1)}, {}, unit("N2", 50, 60)).done("66 11 5  6 1 6")
    assert (battle["S1"].pose.y, battle["S1"].order, battle["N1"].bases) == (
        pytest.approx(60, abs=0.01),
        Order.FIGHTING,
        2,
    )


@pytest.mark.rule("MA-24")
@pytest.mark.parametrize(("morale", "order"), [(4, Order.HOLD), (3, Order.FLIGHT)])
def test_friends_that_are_fled_through_test_against_disorder_or_if_weaker_against_flight(morale, order):
    battle = routed({}, {}, unit("N2", 50, 57, troop=replace(FOOT, morale=morale))).done("66 11 5")
    battle.act(Pursue("S1", False), "2 5")
    assert (battle["N2"].order, battle["N2"].disordered) == (order, True)
    assert battle["N1"].box.gap(battle["N2"].box) > 0


@pytest.mark.rule("MA-48")
def test_a_fugitive_that_meets_an_enemy_is_destroyed():
    battle = routed({}, {}, unit("S2", 50, 62)).done("66 11 5")
    assert battle.act(Pursue("S1", False), "4")["N1"].bases == 0


@pytest.mark.rule("MA-49")
def test_fatigue_grows_by_the_turn_and_adds_to_the_enemy():
    battle = melee({"fatigue": 2}).done("54 22")
    assert (damage(battle), battle["S1"].fatigue, battle["N1"].fatigue) == ((0, 1), 3, 1)


@pytest.mark.rule("MA-49")
@pytest.mark.parametrize(("fatigue", "is_worn_out"), [(5, False), (6, True)])
def test_at_six_fatigue_it_fights_disordered(fatigue, is_worn_out):
    battle = melee({"fatigue": fatigue}).done()
    assert ("worn out −2" in battle.log(), battle.rolled_for("MA-47")) == (is_worn_out, is_worn_out)


@pytest.mark.rule("MA-12")
@pytest.mark.parametrize(("die", "alive"), [("1", False), ("2", True)])
def test_a_commander_who_fights_adds_one_risks_his_life_and_gives_no_orders(die, alive):
    battle = melee({"command": 1, "damage": 3, "bases": 5}, {"bases": 5}, joined={"S-sub": "S1"}).done(
        f"31111 36222 {die}"
    )
    assert (battle["N1"].damage, battle["S-sub"].alive, battle["S-sub"].orders) == (1, alive, 0)


@pytest.mark.rule("MA-102")
def test_a_hill_helps_and_the_log_gives_every_factor_with_its_rule():
    battle = melee({"bases": 4, "files": 2}, {"fatigue": 1}, terrain=[square("gentle-hill", 0, 0, 100, 49)]).done()
    (fight,) = (event for event in battle.events if event.rule == "MA-41")
    assert [(str(note.text), note.rule) for note in fight.notes[:5]] == [
        ("S1, each die +6", ""),
        ("Combat +3", "MA-41"),
        ("second rank +1", "MA-43"),
        ("the enemy's fatigue +1", "MA-49"),
        ("Gentle hill +1", "MA-102"),
    ]


@pytest.mark.rule("MA-40", "MA-15")
def test_an_attacker_fights_every_enemy_that_its_front_meets_and_its_target_first():
    attacker = unit("S1", 50, 50, order=Order.ATTACK, target="N2")
    battle = Battle(attacker, unit("N1", 44, 55), unit("N2", 52, 55), unit("N3", 60, 55)).act(Advance("S1", 5))
    assert [fight.defender for fight in battle.state.contacts] == ["N2", "N1"]


@pytest.mark.rule("MA-46")
def test_a_winner_that_follows_up_into_a_fresh_enemy_fights_it():
    battle = melee({"bases": 4}, {}, unit("N2", 60, 51)).done("6611 1166")
    assert (battle["S1"].pose.y, battle["N2"].order) == (pytest.approx(51, abs=0.01), Order.FIGHTING)


@pytest.mark.rule("MA-33")
def test_a_front_that_shrinks_stays_with_its_enemy():
    battle = Battle(unit("S1", 50, 50, bases=3, damage=3), unit("N1", 58, 50, bases=1), fights=[("S1", "N1")]).done(
        "111 611"
    )
    assert (battle["S1"].bases, battle["S1"].pose.x) == (2, 52)


@pytest.mark.rule("MA-48")
def test_a_rash_enemy_on_the_flank_pursues_too():
    flanker = unit("S2", 46, 51, 90, bases=1, troop=replace(HORSE, rash=1))
    battle = melee(
        {}, {"disordered": True, "bases": 6, "files": 2}, flanker, fights=[("S1", "N1"), ("S2", "N1", "right")]
    )
    battle.done("61 12  111 333  6").act(Pursue("S1", False), "1 1")
    assert "N1: caught by S2" in battle.log()
