"""Initiative, orders, brigades, blunders and commanders."""

from fractions import Fraction

import pytest

from suite.games.warmaster import orders
from suite.games.warmaster.actions import Appoint, Charge, Done, Evade, Move, Order, Place, Ride
from suite.games.warmaster.shapes import shifted
from suite.games.warmaster.state import Phase
from tests.games.warmaster.battles import patch
from tests.games.warmaster.positions import FAIL, GAME, GENERAL, JUNIOR, LEADER, PASS, Battle, at, hits

rule = pytest.mark.rule


@rule("WMA-113", "WMA-112")
def test_initiative_is_against_the_nearest_enemy_within_20_cm_and_before_any_order():
    def battle(y):
        return Battle(
            {"a": at("horse", 100, 100), "b": at("foot", 60, 60)}, {"x": at("foot", 100, y), "y": at("foot", 116, 120)}
        )

    assert [battle(119).refusal(Charge("a", each)) for each in "xy"] == [None, "WMA-113"]
    assert [battle(y).refusal(Charge("a", "x")) for y in (120, 120.1)] == [None, "WMA-113"]
    assert battle(119).act(battle(119).moving("b", 5), PASS).refusal(Charge("a", "x")) == "WMA-113"


@rule("WMA-114", "WMA-113")
def test_an_evade_goes_straight_away_ends_5_cm_off_and_takes_the_place_of_orders():
    battle = Battle({"a": at("foot", 100, 100)}, {"x": at("foot", 100, 102)})
    assert [battle.refusal(Evade("a", far)) for far in (2.9, 3, 20, 20.1)] == ["WMA-114", None, None, "WMA-114"]
    assert battle.act(Evade("a", 10)).front("a") == (100, 90)
    assert battle.refusal(battle.moving("a", 5)) == "WMA-115"


@rule("WMA-12")
def test_only_skirmishers_evade_through_friends_and_each_is_confused_only_on_a_6():
    def battle(troop, friend="foot"):
        return Battle({"a": at(troop, 100, 100), "b": at(friend, 100, 95)}, {"x": at("foot", 100, 110)})

    assert battle("foot").refusal(Evade("a", 12)) == "WMA-12"
    passed = battle("skirmishers").act(Evade("a", 12), "56")
    assert (passed["a"].is_confused, passed["b"].is_confused) == (False, True)
    assert "tests" not in battle("skirmishers", "skirmishers").act(Evade("a", 12)).words


@rule("WMA-02", "WMA-115")
def test_three_orders_at_most_each_one_harder():
    battle = Battle({"a": at("foot", 100, 100)})
    for need in (9, 8, 7):
        assert battle.need("a") == need
        battle.act(battle.moving("a", 1), PASS)
    assert battle.refusal(battle.moving("a", 1)) == "WMA-02"


@rule("WMA-116")
@pytest.mark.parametrize(("far", "need"), [(20, 9), (20.1, 8), (40, 8), (40.1, 7), (100, 5)])
def test_distance(far, need):
    assert Battle({"a": at("foot", 100, 92 + far)}).need("a") == need


@rule("WMA-116")
def test_worked_example_command_9_at_65_cm_needs_5_on_a_second_order():
    battle = Battle({"a": at("foot", 100, 152)})
    assert battle.act(battle.moving("a", 5), PASS).need("a") == 5


@rule("WMA-115", "WMA-116")
def test_worked_example_a_general_who_fails_in_a_wood_ends_all_orders():
    battle = Battle({"a": at("foot", 100, 102)}, patches=[patch("woods", 90, 96, 110, 110)])
    assert battle.need("a") == 8
    battle.act(battle.moving("a", 5), "46")
    assert (battle.front("a"), battle.state.phase) == ((100, 102), Phase.COMMANDERS)


@rule("WMA-115")
def test_a_leader_who_fails_or_gives_way_is_finished_and_a_units_orders_are_consecutive():
    def battle():
        return Battle({"a": at("foot", 100, 100), "b": at("foot", 80, 100)})

    failed = battle().act(battle().moving("a", 5, by=LEADER), FAIL)
    assert [failed.refusal(failed.moving("b", 5, by=each)) for each in (LEADER, GENERAL)] == ["WMA-115", None]
    assert failed.refusal(failed.moving("a", 5)) == "WMA-115"
    moved = battle().act(battle().moving("a", 5, by=LEADER), PASS)
    assert moved.refusal(moved.moving("a", 5)) == "WMA-115"
    assert moved.act(moved.moving("b", 5, by=LEADER), PASS).refusal(moved.moving("a", 5, by=LEADER)) == "WMA-115"
    assert moved.act(Appoint(GENERAL)).refusal(Appoint(LEADER))


@rule("WMA-116", "WMA-03")
@pytest.mark.parametrize(
    ("enemy", "friend", "need"),
    [
        (at("foot", 100, 120.1), None, 9),
        (at("foot", 100, 120), None, 8),
        (at("foot", 100, 120), at("foot", 100, 110, stands=3), 9),  # hidden by friends
        (at("foot", 124, 99, 270), None, 7),
        (at("foot", 100, 80, 0), None, 7),
        (at("foot", 120, 94, 270), at("foot", 108, 102, stands=1), 8),  # at a corner of the flank
    ],
)
def test_an_enemy_near_and_an_open_flank(enemy, friend, need):
    assert Battle({"a": at("foot", 100, 100)} | ({"b": friend} if friend else {}), {"x": enemy}).need("a") == need


@rule("WMA-04", "WMA-177", "WMA-116")
def test_slow_unreliable_and_battered_troops():
    battle, needs = Battle({"a": at("cataphracts", 100, 100)}), []
    for _order in range(3):
        needs.append(battle.need("a"))
        battle.act(battle.moving("a", 1), PASS)
    assert needs == [9, 7, 6]
    assert [Battle({"a": each}).need("a") for each in (at("levy", 100, 100), at("foot", 100, 100, stands=1))] == [8, 7]


@rule("WMA-116")
@pytest.mark.parametrize(("lost", "y", "need"), [(0, 120, 8), (1, 120, 7), (1, 110, 9)])
def test_a_skirmishing_army_that_has_lost_a_quarter_is_harder_to_order_from_afar(lost, y, need):
    units = {id: at("light horse", 40 + 20 * n, y, stands=0 if n < lost else 3) for n, id in enumerate("bcda")}
    assert Battle(units, reserve=0, north={"x": at("foot", 20, 190)}).need("a") == need


@rule("WMA-05", "WMA-172")
@pytest.mark.parametrize(("third", "units", "need"), [("warband", "abc", 10), ("warband", "ab", 9), ("foot", "abc", 9)])
def test_a_brigade_of_three_warbands(third, units, need):
    line = {"a": at("warband", 100, 100), "b": at("warband", 100, 98), "c": at(third, 100, 96)}
    assert Battle(line).need(units) == need


@rule("WMA-117")
def test_a_brigade_is_up_to_four_that_touch_and_those_that_move_end_touching():
    battle = Battle({id: at("foot", 100, 110 - 2 * n) for n, id in enumerate("abcde")})
    assert [battle.refusal(battle.moving(each, east=5)) for each in ("abcd", "abcde", "ac")] == [
        None,
        "WMA-117",
        "WMA-117",
    ]
    battle.act(Order(GENERAL, ("a", "b")), PASS).act(Place((Move("a", shifted(battle["a"].stands, (0, 1), 10)),)))
    moves = [Place((Move("b", shifted(battle["b"].stands, (0, 1), far)),)) for far in (9, 10)]
    assert [battle.refusal(each) for each in moves] == ["WMA-117", None]
    battle.act(moves[1]).act(battle.moving("a", 5), PASS)
    assert (battle["a"].orders, battle.refusal(battle.moving("b", east=5))) == (2, None)


@rule("WMA-179")
@pytest.mark.parametrize(
    ("troops", "size"),
    [(["elephant"] * 4 + ["foot"] * 4, 4), (["elephant"] * 3 + ["foot"] * 2, 3), (["elephant", "foot", "horse"], 3)],
)
def test_worked_example_single_elephants_in_a_brigade(troops, size):
    field = Battle({str(n): at(each, 20 + 15 * n, 100) for n, each in enumerate(troops)}, reserve=0).field
    assert orders.brigade_size(field, field.standing("south")) == size


@rule("WMA-179")
@pytest.mark.parametrize(
    ("x", "between", "refusal"),
    [(106, {}, None), (106.1, {}, "WMA-117"), (106, {"c": at("scorpions", 103, 100, stands=1)}, "WMA-117")],
)
def test_a_screen_of_single_elephants_has_clear_gaps_of_up_to_4_cm(x, between, refusal):
    battle = Battle({"a": at("elephant", 100, 100), "b": at("elephant", x, 100)} | between)
    assert battle.refusal(Order(GENERAL, ("a", "b"))) == refusal


@rule("WMA-150")
@pytest.mark.parametrize(("by", "reach"), [(GENERAL, 100), (LEADER, 60), (JUNIOR, 20)])
def test_command_range(by, reach):
    battles = [Battle({"a": at("foot", 100, 92 + reach + more)}) for more in (0, 0.1)]
    assert [each.refusal(each.moving("a", -1, by=by)) for each in battles] == [None, "WMA-150"]


def blunder(die, enemy=at("foot", 100, 115), unit=at("foot", 100, 100), by=LEADER, **options):  # noqa: B008
    battle = Battle({"a": unit}, {"x": enemy}, **options)
    return battle.act(battle.moving("a", east=1, by=by), "66" + die)


@rule("WMA-118")
def test_blunders():
    assert (blunder("1")["a"].blunders, blunder("1").need("a")) == (1, 7)
    assert "blunder" not in blunder("", by=GENERAL).words
    assert blunder("1", by=JUNIOR)["a"].blunders == 0
    crawl = blunder("4")
    moves = [Place((Move("a", shifted(crawl["a"].stands, (1, 0), far)),)) for far in (10, 10.1)]
    assert [crawl.refusal(each) for each in (*moves, Charge("a", "x"))] == [None, "WMA-120", "WMA-118"]
    assert blunder("6")["a"].foes == ("x",)
    assert blunder("6", at("foot", 100, 160)).front("a") == (100, 120)


@rule("WMA-01")
def test_an_enemy_beyond_60_cm_is_not_seen_so_a_rush_is_an_ordinary_move():
    battle = blunder("6", at("foot", 100, 160.1))
    assert battle.front("a") == (100, 100)
    assert battle.refusal(Place((Move("a", shifted(battle["a"].stands, (1, 0), 20)),))) is None


@rule("WMA-06")
def test_drawing_back_to_a_full_move_or_as_far_as_it_can():
    assert blunder("2").front("a") == (100, 94.9)
    assert blunder("3", at("foot", 100, 121)).front("a") == (100, 100)
    assert blunder("2", at("foot", 100, 106), patches=[patch("waterway", 0, 60, 200, 95)])["a"].stands[
        0
    ].y == pytest.approx(96.2, abs=0.1)


@rule("WMA-180")
@pytest.mark.parametrize(
    ("y", "own", "is_blunder"), [(120, "foot", True), (120.1, "foot", False), (120, "camels", False)]
)
def test_horses_near_camels_blunder_on_any_failure(y, own, is_blunder):
    battle = Battle({"a": at("horse", 100, 100), "b": at(own, 20, 20)}, {"x": at("camels", 100, y)})
    assert ("blunder" in battle.act(battle.moving("a", -1), FAIL).words) == is_blunder


@rule("WMA-180")
def test_an_allys_camels_unsettle_horses_too():
    battle = Battle({"a": at("horse", 100, 100)}, allies={"b": at("camels", 120, 100)})
    assert "blunder" in battle.act(battle.moving("a", -1), FAIL).words


@rule("WMA-05", "WMA-179")
@pytest.mark.parametrize(
    ("fourth", "units", "need"), [("elephant", "abcd", 10), ("elephant", "bcd", 9), ("elephants", "abcd", 9)]
)
def test_a_single_elephant_does_not_spoil_a_brigade_of_warbands(fourth, units, need):
    line = {id: at("warband", 100, 104 - 2 * n) for n, id in enumerate("abc")}
    assert Battle(line | {"d": at(fourth, 100, 98)}).need(units) == need


@rule("WMA-114", "WMA-173")
def test_a_phalanx_evades_at_half_pace():
    battle = Battle({"a": at("phalanx", 100, 100)}, {"x": at("foot", 100, 110)})
    assert [battle.refusal(Evade("a", far)) for far in (10, 10.1)] == [None, "WMA-114"]


@rule("WMA-152")
def test_portents_give_one_more_roll_once():
    battle = Battle({"a": at("foot", 100, 100)}, has_portents=True)
    assert battle.act(battle.moving("a", 5), FAIL).answer("yes", PASS).front("a") == (100, 105)
    assert battle.act(battle.moving("a", 5), FAIL).state.phase is Phase.COMMANDERS


@rule("WMA-115", "WMA-118")
def test_the_chance_of_an_order_is_shown_before_the_roll():
    battle = Battle({"a": at("levy", 100, 100)})
    order = battle.moving("a", 5, by=LEADER)
    assert [each.probability for each in GAME.odds(battle.view, order)] == [Fraction(n, 36) for n in (21, 14, 1)]
    assert "needs 7: 58 %" in str(GAME.foresee(battle.view, order).caption)
    assert [each.rule for each in GAME.forecasts(battle.view, "a", order)[0].notes] == ["WMA-115", "WMA-177"]


@rule("WMA-150", "WMA-151")
def test_a_commander_moves_60_cm_after_the_orders_adds_his_dice_and_falls_with_his_unit():
    battle = Battle({"a": at("foot", 100, 100, stands=1)}, {"x": at("foot", 100, 100)})
    assert battle.refusal(Ride(LEADER, (100, 95))) == "WMA-150"
    battle.act(Done())
    assert [battle.refusal(Ride(LEADER, (x, 90))) for x in (40, 39.9)] == [None, "WMA-150"]
    assert battle.act(Ride(LEADER, (100, 99))).dice("a") == 4
    assert battle.act(Ride(GENERAL, (100, 99))).dice("a") == 5
    battle.fight(hits(0, 5) + hits(3, 9)).answer("stand")
    assert "south general falls with a" in battle.words and GAME.outcome(battle.state).winner == "north"


@rule("WMA-151")
@pytest.mark.parametrize(("y", "is_alive"), [(140, True), (140.1, False)])
def test_an_overrun_commander_needs_friends_within_30_cm(y, is_alive):
    battle = Battle({"a": at("foot", 100, 100)}, {"x": at("foot", 100, y)}).lead("north leader", (100, 110))
    commander = battle.act(battle.moving("a", 15), PASS).field.commanders["north leader"]
    assert (commander.is_alive, commander.joined) == (is_alive, "x" * is_alive)


@rule("WMA-07")
def test_a_mounted_commander_is_left_at_the_edge_of_a_wood():
    battle = Battle({"a": at("archers", 100, 100)}, {"x": at("foot", 100, 120)}, [patch("woods", 80, 124, 120, 140)])
    battle.lead("north leader", joined="x").lead("north general", joined="x").fight("661 33")
    leader, general = (battle.field.commanders[f"north {each}"] for each in ("leader", "general"))
    assert (leader.joined, leader.place, general.joined) == ("", (100, 123.9), "x")
