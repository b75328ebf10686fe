from dataclasses import replace

import pytest

from suite.games.magna_acies.actions import Aim
from suite.games.magna_acies.state import Order, Phase
from tests.games.magna_acies.positions import BOWS, FOOT, Battle, square, unit


def archers(*others, bases=2, files=None, troop=BOWS, order=Order.HOLD, **options):
    """The centres of their front bases are on y = 49, and their range is 10."""
    return Battle(unit("S1", 50, 50, bases=bases, files=files, troop=troop, order=order), *others, **options)


def shots(battle):
    volleys = [event for event in battle.done().events if event.rule == "MA-32"]
    return len(volleys[0].notes[0].roll.faces) if volleys else 0


@pytest.mark.rule("MA-30")
def test_only_front_bases_whose_centre_is_in_range_shoot():
    assert [shots(archers(unit("N1", 50, y))) for y in (59, 59.1)] == [2, 0]
    assert shots(archers(unit("N1", 50, 55), bases=6, files=3)) == 3
    # Centres at x = 44, 48, 52 and 56; the target's near corner is at (58, 57), so 6 across is 10 away.
    assert shots(archers(unit("N1", 62, 57), bases=4)) == 2


@pytest.mark.rule("MA-30")
def test_nobody_shoots_through_a_formation_or_into_a_combat():
    assert shots(archers(unit("N1", 50, 58), unit("S2", 50, 54))) == 0
    assert shots(archers(unit("N1", 50, 58), unit("S2", 46, 54))) == 1
    assert shots(archers(unit("N1", 50, 56, facing=0), unit("S2", 50, 56, facing=180), fights=[("S2", "N1")])) == 0


@pytest.mark.rule("MA-31")
def test_the_arc_is_the_front_half_circle_unless_it_shoots_to_its_flanks():
    light = replace(BOWS, flanks=1)
    just_ahead, just_behind, at_its_back = (
        unit("N1", 56, 48.1, bases=1),
        unit("N1", 56, 47.9, bases=1),
        unit("N1", 50, 42, bases=1),
    )
    assert [shots(archers(each, bases=1)) for each in (just_ahead, just_behind)] == [1, 0]
    assert [shots(archers(each, bases=1, troop=light)) for each in (just_behind, at_its_back)] == [1, 0]


@pytest.mark.rule("MA-32")
def test_only_a_higher_total_scores():
    assert archers(unit("N1", 50, 55), bases=3).done("543 444")["N1"].damage == 1


@pytest.mark.rule("MA-14", "MA-15", "MA-16")
def test_orders_change_the_shooting():
    assert archers(unit("N1", 50, 55), order=Order.MOVE).done("54 22")["N1"].damage == 1
    assert archers(unit("N1", 50, 55, order=Order.MOVE)).done("32 44")["N1"].damage == 1
    attacking = unit("S1", 50, 50, troop=BOWS, order=Order.ATTACK, target="N1", moved=10)
    assert shots(Battle(attacking, unit("N1", 50, 55))) == 0


@pytest.mark.rule("MA-102")
def test_cover_adds_to_resistance():
    battle = archers(unit("N1", 50, 55), terrain=[square("woods", 40, 54, 60, 60)]).done("65 33")
    assert (battle["N1"].damage, "Woods +2" in battle.log()) == (1, True)


@pytest.mark.rule("MA-33")
@pytest.mark.parametrize(("hits", "bases", "damage"), [(3, 4, 3), (4, 3, 0), (5, 3, 1)])
def test_four_hits_take_a_base_of_morale_four_and_the_rest_carries_over(hits, bases, damage):
    target = archers(unit("N1", 50, 52, bases=4), bases=6).done("6" * hits + "1" * (6 - hits) + "111111")["N1"]
    assert (target.bases, target.damage) == (bases, damage)


@pytest.mark.rule("MA-34", "MA-35")
@pytest.mark.parametrize(("die", "disordered"), [("4", False), ("5", True)])
def test_a_lost_base_forces_a_test_and_no_retreat(die, disordered):
    target = archers(unit("N1", 50, 55, damage=3)).done(f"61 11 {die}")["N1"]
    assert (target.disordered, target.pose.y) == (disordered, 55)


@pytest.mark.rule("MA-34")
@pytest.mark.parametrize("option", [0, 1])
def test_a_single_hit_forces_the_test_only_with_the_option(option):
    assert archers(unit("N1", 50, 55), any_hit_shakes=option).done("61 11").rolled_for("MA-34") == option


@pytest.mark.rule("MA-10")
def test_both_sides_shoot_at_once():
    battle = archers(unit("N1", 50, 55, bases=1, troop=BOWS, damage=3)).done("66 11 6 1")
    assert (battle["N1"].bases, battle["S1"].damage) == (0, 1)


@pytest.mark.rule("MA-30")
def test_a_side_is_asked_only_when_it_has_a_choice_of_targets():
    assert archers(unit("N1", 50, 55)).done().state.phase is Phase.ORDERS
    battle = archers(unit("N1", 45, 55), unit("N2", 55, 55, troop=replace(FOOT, resistance=4))).done()
    assert (battle.state.phase, battle["S1"].target, battle.refuses(Aim("S1", "N-far"))) == (
        Phase.SHOOTING,
        "N1",
        "MA-30",
    )
    battle.act(Aim("S1", "N2")).done("66 11")
    assert (battle["N1"].damage, battle["N2"].damage) == (0, 2)
