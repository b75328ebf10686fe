"""Pace, gaps, terrain and charges."""

import pytest

from suite.engine.plane import Pose
from suite.engine.table import Patch
from suite.games.warmaster import charges, sight
from suite.games.warmaster.actions import Charge, Evade, Move, Order, Place
from suite.games.warmaster.shapes import Array, Edge, arrayed
from tests.games.warmaster.battles import patch
from tests.games.warmaster.positions import GAME, GENERAL, PASS, Battle, at, hits, ragged

rule = pytest.mark.rule


def edge(battle, unit="a", target="x"):
    return charges.assault(battle.field, unit, target, 30).edge


@rule("WMA-110")
def test_formations():
    def array(*poses):
        return Battle({"a": at("foot", 0, 0, stands=tuple(Pose(*each) for each in poses))})["a"].shape.array

    assert array((96, 100), (100, 100), (104, 100)) is Array.LINE
    assert array((100, 100), (100, 98), (100, 96)) is Array.COLUMN
    assert array((100, 100), (100, 98), (102, 94, 270)) is Array.IRREGULAR
    assert array((100, 100), (100.268, 97, 330)) is Array.COLUMN  # on a bend
    battle = Battle({"a": at("foot", 100, 100)})
    apart = Move("a", (Pose(96, 101), Pose(100, 101), Pose(104.3, 101)))
    assert battle.refusal(Order(GENERAL, ("a",), (apart,))) == "WMA-110"


@rule("WMA-120")
@pytest.mark.parametrize(
    ("troop", "pace"), [("foot", 20), ("elephants", 20), ("horse", 30), ("chariots", 30), ("onager", 10)]
)
def test_pace(troop, pace):
    battle = Battle({"a": at(troop, 100, 100)})
    assert [battle.refusal(battle.moving("a", pace + more)) for more in (0, 0.1)] == [None, "WMA-120"]


@rule("WMA-121")
def test_no_corner_goes_beyond_the_pace():
    battle = Battle({"a": at("foot", 100, 100)})
    turned = [Move("a", arrayed(Pose(100, y, 90), 3, (4, 2), Array.LINE)) for y in (110, 118)]
    assert [battle.refusal(Order(GENERAL, ("a",), (each,))) for each in turned] == [None, "WMA-120"]


@rule("WMA-10", "WMA-170")
def test_an_irregular_unit_goes_at_half_pace_even_to_charge_unless_it_skirmishes():
    def battle(troop, y=150):
        return Battle({"a": at(troop, 0, 0, stands=ragged(100, 100))}, {"x": at("foot", 100, y)})

    assert [battle("foot").refusal(battle("foot").moving("a", far)) for far in (10, 10.1)] == [None, "WMA-10"]
    assert [battle("foot", y).refusal(Charge("a", "x")) for y in (110, 110.1)] == [None, "WMA-10"]
    assert battle("skirmishers").refusal(battle("skirmishers").moving("a", 20)) is None


@rule("WMA-173")
def test_a_phalanx_has_its_full_pace_only_straight_ahead_and_keeps_out_of_woods():
    battle = Battle({"a": at("phalanx", 100, 100)}, patches=[patch("woods", 85, 90, 95, 110)])
    moves = (
        battle.moving("a", 20),
        battle.moving("a", east=10),
        battle.moving("a", east=10.1),
        battle.moving("a", east=-8),
    )
    assert [battle.refusal(each) for each in moves] == [None, None, "WMA-173", "WMA-123"]


@rule("WMA-183")
def test_runners_keep_up_with_the_chariots_that_they_touch():
    battle = Battle({"a": at("chariots", 100, 100), "b": at("runners", 100, 96), "c": at("runners", 112, 100)})
    moves = battle.moving("ab", 30), battle.moving("abc", 30), battle.moving("c", 30)
    assert [battle.refusal(each) for each in moves] == [None, "WMA-120", "WMA-120"]


@rule("WMA-183")
def test_runners_go_beyond_their_own_pace_only_with_their_chariots():
    battle = Battle({"a": at("chariots", 100, 100), "b": at("runners", 112, 100)}, {"x": at("foot", 130, 125)})
    alone = [Order(GENERAL, ("a", "b"), battle.moving("b", far).moves) for far in (20, 20.1)]
    assert [battle.refusal(each) for each in alone] == [None, "WMA-183"]
    assert battle.refusal(Order(GENERAL, ("a", "b"), charge=Charge("b", "x"))) == "WMA-124"


@rule("WMA-173")
def test_a_phalanx_in_column_goes_and_charges_at_half_pace():
    battles = [
        Battle({"a": at("phalanx", 100, 100, array=Array.COLUMN)}, {"x": at("foot", 100, y)}) for y in (110, 110.1)
    ]
    assert [each.refusal(Charge("a", "x")) for each in battles] == [None, "WMA-173"]


@rule("WMA-121")
def test_stands_go_round_other_units_if_they_have_the_move():
    battle = Battle({"a": at("foot", 100, 100), "b": at("foot", 100, 106)})
    assert [battle.refusal(battle.moving("a", far)) for far in (6, 10, 19.5)] == ["WMA-121", None, "WMA-121"]


@rule("WMA-11")
@pytest.mark.parametrize(
    ("gap", "side", "refusal"),
    [(4.1, "north", None), (4, "north", "WMA-11"), (2.1, "south", None), (1.8, "south", "WMA-121")],
)
def test_gaps(gap, side, refusal):
    walls = {id: at("foot", 100 + way * (6 + gap / 2), 110, 0) for id, way in (("x", -1), ("y", 1))}
    unit = {"a": at("foot", 100, 100, stands=1)}
    battle = Battle(unit | walls) if side == "south" else Battle(unit, walls)
    assert battle.refusal(battle.moving("a", 19)) == refusal


@rule("WMA-11")
@pytest.mark.parametrize(("gap", "refusal"), [(4.1, None), (3.9, "WMA-11")])
def test_a_gap_between_an_enemy_and_impassable_terrain(gap, refusal):
    water = patch("waterway", 100 + gap / 2, 104, 150, 114)
    battle = Battle({"a": at("foot", 100, 100, stands=1)}, {"x": at("foot", 94 - gap / 2, 110, 0)}, [water])
    assert battle.refusal(battle.moving("a", 19)) == refusal


@rule("WMA-123", "WMA-14")
@pytest.mark.parametrize(
    ("kind", "allowed"),
    [
        ("gentle-hill", "chariots horse foot skirmishers"),
        ("enclosures", "horse foot skirmishers"),
        ("woods", "foot skirmishers"),
        ("rocky", "skirmishers"),
    ],
)
def test_who_may_enter(kind, allowed):
    def enters(troop):
        battle = Battle({"a": at(troop, 100, 100)}, patches=[patch(kind, 50, 102, 150, 130)])
        return not battle.refusal(battle.moving("a", 10))

    assert " ".join(filter(enters, ("chariots", "horse", "foot", "skirmishers"))) == allowed


@rule("WMA-123")
def test_a_column_crosses_deep_water_by_the_bridge():
    ways = [Patch("river", "river", ((0, 108), (200, 108)), 6), Patch("road", "road", ((100, 0), (100, 200)), 4)]
    battles = [Battle({"a": at("foot", 100, 100, array=each)}, patches=ways) for each in (Array.COLUMN, Array.LINE)]
    assert [each.refusal(each.moving("a", 20)) for each in battles] == [None, "WMA-123"]


@rule("WMA-111")
@pytest.mark.parametrize(
    ("troop", "y", "between", "is_seen"),
    [
        ("foot", 115, None, True),
        ("foot", 85, None, False),
        ("skirmishers", 85, None, True),
        ("foot", 115, patch("gentle-hill", 60, 104, 140, 110), False),
        ("foot", 115, patch("gentle-hill", 60, 104, 140, 120), True),
        ("foot", 115, patch("woods", 60, 113.1, 140, 130), True),
        ("foot", 115, patch("woods", 60, 112.9, 140, 130), False),
    ],
)
def test_sight(troop, y, between, is_seen):
    battle = Battle({"a": at(troop, 100, 100)}, {"x": at("foot", 100, y)}, [between] if between else [])
    assert sight.sees(battle.field, "a", "x") == is_seen


@rule("WMA-15", "WMA-124")
def test_only_a_declared_charge_touches_the_enemy():
    battle = Battle({"a": at("foot", 100, 100), "b": at("onager", 90, 100)}, {"x": at("foot", 100, 115)})
    assert [battle.refusal(each) for each in (battle.moving("a", 15), battle.charging("b", "x"))] == [
        "WMA-15",
        "WMA-124",
    ]
    assert battle.act(battle.moving("a", 5), PASS).refusal(Charge("a", "x")) == "WMA-15"
    assert (battle.charge("a", "x").front("a"), battle["x"].foes) == ((100, 115), ("a",))


@rule("WMA-16")
@pytest.mark.parametrize(
    ("x", "y", "facing", "expected"),
    [(114, 110, 315, Edge.FRONT), (118, 114, 315, Edge.LEFT), (100, 135, 180, Edge.REAR), (80, 121, 90, Edge.RIGHT)],
)
def test_the_zone_that_holds_most_of_the_charger_gives_the_edge(x, y, facing, expected):
    assert edge(Battle({"a": at("horse", x, y, facing)}, {"x": at("foot", 100, 120)})) is expected


@rule("WMA-16")
def test_a_die_picks_the_edge_only_if_the_charger_is_split_evenly():
    def battle(x):  # the target's corner is at (106, 120), so the zones part along x + y = 226
        return Battle({"a": at("horse", x, 226 - 116, 315)}, {"x": at("foot", 100, 120)})

    assert "charges the front" in battle(116).act(Charge("a", "x"), "3").words
    assert "charges the left flank" in battle(116).act(Charge("a", "x"), "4").words
    assert [len(GAME.foresee(battle(x).view, Charge("a", "x")).notes) for x in (115.7, 116, 116.3)] == [0, 1, 0]
    assert (edge(battle(115.7)), edge(battle(116.3))) == (Edge.FRONT, Edge.LEFT)


@rule("WMA-17", "WMA-124")
def test_any_stand_may_go_to_the_nearest_so_that_all_three_make_contact():
    battle = Battle({"a": at("foot", 112, 100)}, {"x": at("foot", 100, 115)}).charge("a", "x")
    assert (battle.front("a"), battle.dice("a")) == ((100, 115), 12)


@rule("WMA-124")
def test_each_legal_placing_is_offered_and_a_unit_touched_at_a_corner_is_charged_and_may_react():
    battle = Battle({"a": at("foot", 104, 100)}, {"x": at("foot", 100, 115), "y": at("skirmishers", 112, 115)})
    assert [each[1].x for each in charges.assault(battle.field, "a", "x", 20).placings] == [100, 104, 108]
    assert [battle.refusal(Charge("a", "x", placing)) for placing in (2, 3)] == [None, "WMA-124"]
    battle.charge("a", "x")
    assert (battle["a"].foes, battle.prompt.seat, battle.prompt.about) == (("x", "y"), "north", "y")


@rule("WMA-18")
@pytest.mark.parametrize(("free", "refusal"), [(1, None), (0.9, "WMA-18")])
def test_one_centimetre_of_edge_is_enough(free, refusal):
    south = {"a": at("foot", 106, 100), "b": at("foot", 96 - free, 114.7)}
    battle = Battle(south, {"x": at("foot", 100, 115, stands=1)})
    assert battle.refusal(battle.charging("a", "x")) == refusal


@rule("WMA-18")
def test_if_the_nearest_stand_is_covered_the_next_is_charged():
    battle = Battle({"a": at("foot", 103, 100), "b": at("foot", 104, 115, stands=1)}, {"x": at("foot", 100, 115)})
    assert sorted(each.x for each in battle.charge("a", "x")["a"].stands) == [92, 96, 100]


@rule("WMA-19")
def test_stands_that_cannot_form_a_line_go_behind_and_all_face_one_way():
    south = {"a": at("foot", 100, 100), "b": at("foot", 92, 115), "c": at("foot", 108, 115)}
    battle = Battle(south, {"x": at("foot", 100, 115)}).charge("a", "x")
    assert battle["a"].stands == (Pose(100, 115), Pose(100, 113), Pose(100, 111))
    first_two = battle["a"].stands[:2]
    moves = [Place((Move("a", (*first_two, last)),)) for last in (Pose(104, 113), Pose(100, 109, 180))]
    assert [battle.refusal(each) for each in moves] == [None, "WMA-19"]


@rule("WMA-20")
def test_a_fortified_flank_is_charged_in_front():
    def battle(kind):
        return Battle({"a": at("foot", 120, 117, 270)}, {"x": at("foot", 100, 120)}, [patch(kind, 90, 120, 108, 130)])

    assert (edge(battle("fort")), edge(battle("enclosures"))) == (Edge.FRONT, Edge.LEFT)


@rule("WMA-21")
def test_a_pinned_target_is_charged_on_another_edge_in_sight():
    def battle(stands):
        south = {"a": at("horse", 114, 102), "b": at("foot", 102 if stands == 2 else 100, 120, stands=stands)}
        return Battle(south, {"x": at("foot", 100, 120)})

    assert edge(battle(3)) is Edge.LEFT
    assert (
        edge(Battle({"a": at("horse", 104, 102), "b": at("foot", 96, 120, stands=1)}, {"x": at("foot", 100, 120)}))
        is Edge.FRONT
    )
    assert battle(3).charge("a", "x")["x"].foes == ("a", "b")


@rule("WMA-22")
@pytest.mark.parametrize(
    ("troop", "enemy", "x", "touching"),
    [("horse", "foot", 120, 3), ("foot", "horse", 120, 1), ("foot", "foot", 125.9, 1)],
)
def test_spare_stands_envelop_a_flank_if_they_have_the_move_and_could_pursue(troop, enemy, x, touching):
    battle = Battle({"a": at(troop, x, 121, 270)}, {"x": at(enemy, 100, 120)}).charge("a", "x")
    assert sum(any(map(each.touches, battle["x"].shape.stands)) for each in battle["a"].shape.stands) == touching


@rule("WMA-23")
def test_one_unit_behind_follows_into_support_without_an_order():
    def battle(second="foot"):
        south = {"a": at("foot", 103, 100), "b": at(second, 103, 98), "c": at("foot", 103, 96)}
        return Battle(south, {"x": at("foot", 100, 115)})

    followed = battle().act(Charge("a", "x"))
    assert [followed.front(each) for each in "abc"] == [(100, 115), (100, 113), (103, 96)]
    assert (followed["b"].foes, followed.bonus("a", "b")) == ((), 3)
    assert battle().act(Charge("a", "x", is_supported=False)).front("b") == (103, 98)
    assert battle("horse").act(Charge("a", "x")).front("b") == (103, 98)


@rule("WMA-170")
@pytest.mark.parametrize(
    ("charger", "target", "may_evade"),
    [
        ("horse", "skirmishers", True),
        ("skirmishers", "skirmishers", False),
        ("skirmishers", "light horse", True),
        ("light horse", "light horse", False),
        ("foot", "archers", False),
    ],
)
def test_who_may_evade_a_charge(charger, target, may_evade):
    battle = Battle({"a": at(charger, 100, 100)}, {"x": at(target, 100, 115)}).charge("a", "x")
    assert (battle.prompt.topic == "charged") == may_evade


@rule("WMA-170")
def test_riders_that_evade_foot_shoot_as_they_go_and_foot_leaves_the_charger_to_fall_back():
    riders = Battle({"a": at("foot", 100, 100)}, {"x": at("light horse", 100, 115)}).charge("a", "x")
    assert riders.act(Evade("x", 10), hits(1, 3) + "4").front("a") == (100, 111)
    foot = Battle({"a": at("foot", 100, 100)}, {"x": at("skirmishers", 100, 115)}).charge("a", "x")
    assert foot.act(Evade("x", 10)).answer("fall back", "222").front("a") == (100, 109)


@rule("WMA-178")
def test_fanatics_charge_and_pursue_by_themselves():
    battle = Battle(
        {"a": at("foot", 20, 20)},
        {"x": at("fanatics", 100, 115), "y": at("foot", 20, 150)},
        allies={"b": at("foot", 100, 100)},
    )
    assert battle.fight()["x"].foes == ("b",)
    battle.fight(hits(1, 15))
    assert "cannot be held back" in battle.words and battle["x"].pursuit
