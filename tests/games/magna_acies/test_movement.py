from dataclasses import replace

import pytest

from suite.engine.plane import Pose
from suite.engine.table import Grip, Patch
from suite.games.magna_acies.actions import Advance, Reform, Turn, Wheel
from suite.games.magna_acies.state import Order
from suite.terrain.layout import Kind
from tests.games.magna_acies.positions import FOOT, GAME, HORSE, Battle, square, unit


def mover(*others, terrain=(), **state):
    return Battle(unit("S1", 50, 50, order=Order.MOVE, **state), *others, terrain=terrain)


def attacker(*others, **state):
    return Battle(unit("S1", 50, 50, order=Order.ATTACK, target="N1", **state), *others)


@pytest.mark.rule("MA-14", "MA-10")
def test_a_holding_formation_stays_and_so_does_the_other_side():
    battle = Battle(unit("S1", 50, 50), unit("N1", 50, 90, order=Order.MOVE))
    assert (battle.refuses(Advance("S1", 1)), battle.refuses(Advance("N1", 1))) == ("MA-14", "MA-10")


@pytest.mark.rule("MA-20")
@pytest.mark.parametrize(
    ("distance", "oblique", "refusal"),
    [
        (10, 0, None),
        (10.1, 0, "MA-20"),
        (10, 30, None),
        (10, -30, None),
        (5, 30.1, "MA-20"),
        (-1, 0, "MA-20"),
        (0, 0, "MA-20"),
    ],
)
def test_up_to_its_move_and_thirty_degrees(distance, oblique, refusal):
    assert mover().refuses(Advance("S1", distance, oblique)) == refusal


@pytest.mark.rule("MA-20")
def test_an_oblique_keeps_the_facing_and_steps_share_one_move():
    battle = mover().act(Advance("S1", 6, 30))
    assert battle["S1"].pose == Pose(53, 55.196, 0)
    assert (battle.refuses(Advance("S1", 4)), battle.refuses(Advance("S1", 4.1))) == (None, "MA-20")
    assert battle.refuses(Advance("S1", float("nan"))) is not None


@pytest.mark.rule("MA-01")
def test_nobody_marches_off_the_table():
    battle = Battle(unit("S1", 50, 195, order=Order.MOVE))
    assert (battle.refuses(Advance("S1", 5)), battle.refuses(Advance("S1", 5.1))) == (None, "MA-01")


@pytest.mark.rule("MA-21")
def test_a_wheel_costs_the_arc_of_its_outer_corner():
    # A front of 8 cm goes 10 cm in 71.6 degrees.
    assert (mover().refuses(Wheel("S1", 71)), mover().refuses(Wheel("S1", -72))) == (None, "MA-21")
    assert mover(bases=1).act(Wheel("S1", 90))["S1"].pose == Pose(52, 52, 90)
    assert mover(bases=1).act(Wheel("S1", -90))["S1"].pose == Pose(48, 52, 270)


@pytest.mark.rule("MA-21", "MA-23")
def test_a_wheel_cannot_swing_through_a_friend():
    assert mover(unit("S2", 46, 54.5, bases=1), bases=1).refuses(Wheel("S1", 140)) is None
    assert mover(unit("S2", 48, 54, bases=1), bases=1).refuses(Wheel("S1", 140)) == "MA-23"


@pytest.mark.rule("MA-21")
def test_a_change_of_array_keeps_the_front_and_needs_room():
    battle = mover(bases=6).act(Reform("S1", 3))
    assert (battle["S1"].pose, battle["S1"].ranks, battle["S1"].moved) == (Pose(50, 50, 0), 2, 5)
    assert battle.refuses(Reform("S1", 7)) == "MA-21"
    assert [mover(unit("S2", 50, y), bases=6).refuses(Reform("S1", 3)) for y in (46, 46.5)] == [None, "MA-23"]


@pytest.mark.rule("MA-22")
def test_a_turn_leaves_it_on_nearly_the_same_ground():
    about = mover(bases=4, files=2).act(Turn("S1", 180))["S1"]
    assert (about.pose, about.files, about.moved) == (Pose(50, 46, 180), 2, 4)
    # 8 cm by 4 becomes one file of four: 4 cm by 8, on just the same ground.
    right = mover(bases=4, files=2).act(Turn("S1", 90))["S1"]
    assert (right.pose, right.files) == (Pose(54, 48, 90), 1)
    assert [mover(moved=moved).refuses(Turn("S1", -90)) for moved in (6, 6.1)] == [None, "MA-22"]


@pytest.mark.rule("MA-23")
def test_only_named_troops_pass_through_friends_and_they_must_come_out():
    friend = unit("S2", 50, 54)
    assert [mover(friend).refuses(Advance("S1", far)) for far in (2, 2.1, 8)] == [None, "MA-23", "MA-23"]
    light = mover(friend, troop=replace(FOOT, passes=1))
    assert [light.refuses(Advance("S1", far)) for far in (2, 5.9, 6)] == [None, "MA-23", None]


def test_flush_neighbours_do_not_hold_each_other_up():
    assert mover(unit("S2", 58, 50), unit("S3", 42, 52)).refuses(Advance("S1", 10)) is None


@pytest.mark.rule("MA-16")
def test_a_move_order_makes_no_contact():
    battle = mover(unit("N1", 50, 55))
    assert [battle.refuses(Advance("S1", far)) for far in (4.6, 5, 9)] == [None, "MA-16", "MA-16"]


@pytest.mark.rule("MA-15")
def test_an_attack_goes_at_its_target_and_does_nothing_else():
    battle = attacker(unit("N1", 50, 80))
    assert {battle.refuses(action) for action in (Wheel("S1", 5), Turn("S1", 180), Reform("S1", 1))} == {"MA-15"}
    # It meets the target while it drifts less than 8 cm in 30: 14.9 degrees.
    assert [battle.refuses(Advance("S1", 5, angle)) for angle in (14, 16)] == [None, "MA-15"]


@pytest.mark.rule("MA-15", "MA-17")
@pytest.mark.parametrize(
    ("enemy_at", "ends_at", "order"), [(60, 60, Order.FIGHTING), (60.2, 60, Order.ATTACK), (57, 57, Order.FIGHTING)]
)
def test_an_attacker_left_alone_goes_its_whole_way(enemy_at, ends_at, order):
    battle = attacker(unit("N1", 50, enemy_at)).done()
    assert (battle["S1"].pose.y, battle["S1"].order) == (pytest.approx(ends_at, abs=0.01), order)


@pytest.mark.rule("MA-15")
@pytest.mark.parametrize(("x", "order"), [(70, Order.ATTACK), (71.5, Order.HOLD)])
def test_an_attack_becomes_hold_when_its_target_is_over_thirty_degrees_off(x, order):
    # The far near corner is 22 cm ahead, and 22 tan 30 = 12.7; each half front adds 4.
    assert attacker(unit("N1", x, 70), moved=10).done()["S1"].order == order


@pytest.mark.rule("MA-15", "MA-48")
def test_an_attack_that_catches_fugitives_destroys_them_and_others_lose_their_target():
    second = unit("S2", 62, 30, order=Order.ATTACK, target="N1")
    battle = attacker(unit("N1", 50, 58, facing=0, order=Order.FLIGHT), second).act(Advance("S1", 6))
    assert (battle["N1"].bases, battle["S1"].order, battle["S2"].order) == (0, Order.HOLD, Order.HOLD)


@pytest.mark.rule("MA-102")
def test_terrain_slows_all_but_loose_troops_and_water_stops_them_all():
    # The wood starts 2 cm ahead: foot go half of the other 8, and horse 35 % of the other 18.
    wood, loose = [square("woods", 40, 52, 60, 90)], replace(FOOT, loose=1)
    assert [mover(terrain=wood).refuses(Advance("S1", far)) for far in (6, 6.1)] == [None, "MA-20"]
    assert [mover(terrain=wood, troop=HORSE).refuses(Advance("S1", far)) for far in (8.3, 8.4)] == [None, "MA-20"]
    assert mover(terrain=wood, troop=loose).refuses(Advance("S1", 10)) is None
    sea = [square("waterway", 0, 55, 200, 56)]
    assert [mover(terrain=sea, troop=loose).refuses(Advance("S1", far)) for far in (5, 5.2, 10)] == [
        None,
        "MA-102",
        "MA-102",
    ]


@pytest.mark.rule("MA-102")
def test_only_a_column_goes_faster_on_a_road():
    road = [Patch("road", "road", ((50, 0), (50, 200)), 2)]
    assert [mover(terrain=road, files=1).refuses(Advance("S1", far)) for far in (15, 15.1)] == [None, "MA-20"]
    assert mover(terrain=road).refuses(Advance("S1", 10.1)) == "MA-20"


def test_a_drag_snaps_to_contact_and_stops_at_the_limit_with_its_rule():
    battle = attacker(unit("N1", 50, 58))
    for y in (57, 70):
        steered = GAME.steer(battle.view, "S1", Grip.SLIDE, Pose(50.2, y))
        assert (steered.action.distance, steered.action.oblique) == (pytest.approx(8, abs=0.01), 0)
    assert "contact with N1" in str(GAME.foresee(battle.view, steered.action).caption)
    steered = GAME.steer(mover().view, "S1", Grip.SLIDE, Pose(50, 75))
    assert (steered.action, steered.limit.rule) == (Advance("S1", 10), "MA-20")


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_of_terrain_that_a_layout_can_hold_is_known(kind):
    refusal = mover(terrain=[square(kind.value, 40, 50.5, 60, 90)]).refuses(Advance("S1", 2))
    assert refusal == ("MA-102" if kind is Kind.WATERWAY else None)
