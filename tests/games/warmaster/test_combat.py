"""Attacks, support, results, retreats and what the winners do. The south's dice are thrown first."""

import pytest

from suite.engine.plane import Pose
from suite.engine.table import Ink
from suite.games.warmaster import blows, combat, support
from suite.games.warmaster.actions import Answer, Charge, Move, Place, Reply
from suite.games.warmaster.shapes import TOUCH, Array, arrayed, shifted
from tests.games.warmaster.battles import patch, troop
from tests.games.warmaster.positions import GAME, Battle, at, hits

rule = pytest.mark.rule


def melee(south="foot", north="foot", ours=None, theirs=None, **options):
    """Two lines, front to front at y = 100."""
    own, other = (each if isinstance(each, tuple) else at(each, 100, 100) for each in (south, north))
    return Battle({"a": own} | (ours or {}), {"x": other} | (theirs or {}), **options)


def charged(south, north="foot", **options):
    return Battle({"a": at(south, 100, 90)}, {"x": at(north, 100, 100)}, **options).act(Charge("a", "x"))


@rule("WMA-141", "WMA-171", "WMA-179", "WMA-181")
@pytest.mark.parametrize(
    ("south", "options", "dice"),
    [
        ("foot", {}, 12),
        ("foot", {"patches": [patch("enclosures", 80, 100, 120, 110)]}, 9),
        ("lancers", {}, 12),
        ("lancers", {"long_edges": 1}, 15),
        ("elephants", {}, 18),
        ("elephant", {}, 5),
        ("chariots", {}, 18),
    ],
)
def test_dice_for_charging(south, options, dice):
    assert charged(south, **options).dice("a") == dice


@rule("WMA-141", "WMA-134", "WMA-179", "WMA-178")
def test_confusion_terror_and_an_enemy_on_the_flank_cost_a_die():
    assert melee(at("foot", 100, 100, is_confused=True)).dice("a") == 6
    assert melee(theirs={"y": at("foot", 106, 99, 270, stands=1)}).dice("a") == 8
    assert [melee(each, "elephants").dice("a") for each in ("foot", "fanatics", "elephants")] == [6, 12, 12]


@rule("WMA-41")
def test_the_front_comes_before_a_flank_and_a_corner_last_and_the_owner_picks_among_equals():
    def targets(battle):
        return [(each.target, each.dice) for each in blows.blows_of(battle.field, battle["a"])]

    one, flank, corner = (
        at("foot", 100, 100, stands=1),
        at("foot", 102, 98, 270, stands=1),
        at("foot", 96, 100, stands=1),
    )
    assert targets(melee(one, one, theirs={"y": flank})) == [("x", 2)]
    assert targets(melee(one, corner, theirs={"y": flank})) == [("y", 2)]
    assert targets(melee(one, corner)) == [("x", 3)]
    battle = melee(one, at("foot", 94, 100), theirs={"y": at("foot", 106, 100)}).fight()
    assert (battle.prompt.topic, [each.action.unit for each in battle.prompt.choices]) == ("aim", ["x", "y"])
    assert "a: 2 hits on y" in battle.answer("pick", hits(2, 3), "y").words


@rule("WMA-42")
def test_official_answer_three_stands_with_no_attacks_throw_one_die_in_all():
    assert melee(at("skirmishers", 100, 100, is_confused=True)).dice("a") == 1


@rule("WMA-143", "WMA-33", "WMA-170")
@pytest.mark.parametrize(
    ("friend", "bonus"),
    [
        (at("foot", 100, 98), 3),
        (at("foot", 100, 98, is_confused=True), 3),
        (at("foot", 101, 98), 0),
        (at("foot", 100, 97.5), 0),
        (at("horse", 100, 98), 0),
        (at("skirmishers", 100, 98), 0),
    ],
)
def test_support_from_behind(friend, bonus):
    assert melee(ours={"b": friend}).bonus("a", "b") == bonus


@rule("WMA-143", "WMA-173")
@pytest.mark.parametrize(("friend", "x", "bonus"), [("foot", 112, 1), ("skirmishers", 112, 1), ("phalanx", 109, 0)])
def test_support_from_the_side_and_the_official_answer_on_the_phalanx(friend, x, bonus):
    assert melee(north=at("foot", 99, 100), ours={"b": at(friend, x, 100)}).bonus("a", "b") == bonus
    assert melee(ours={"b": at("phalanx", 100, 98)}).bonus("a", "b") == 0


@rule("WMA-173")
def test_worked_example_a_long_edged_phalanx_stand_with_another_behind_charges_with_8_dice():
    column = at("phalanx", 100, 100, array=Array.COLUMN, stands=2, is_charging=True)
    battle = melee(column, long_edges=1)
    assert (battle.dice("a"), battle.bonus("a")) == (8, 0)


@rule("WMA-173")
def test_a_phalanx_is_defended_against_horse_in_front_and_helpless_behind():
    battles = [charged(each, "phalanx") for each in ("horse", "foot")]
    thrown = [blows.blows_of(each.field, each["a"])[0] for each in battles]
    assert [(each.needed, each.dice) for each in thrown] == [(5, 9), (4, 12)]
    assert melee(north=at("phalanx", 100, 104, 0)).dice("x") == 1


@rule("WMA-174", "WMA-176")
def test_legions_and_shieldwalls_have_their_edge_in_the_first_round():
    assert [melee(at("legion", 100, 100, has_fought=each)).bonus("a") for each in (False, True)] == [3, 0]
    assert melee("legion", theirs={"y": at("foot", 106, 99, 270, stands=1)}).bonus("a") == 2
    battles = (
        charged("foot", "shieldwall"),
        melee(north="shieldwall"),
        charged("foot", "shieldwall", patches=[patch("rough", 80, 100, 120, 110)]),
    )
    assert [blows.blows_of(each.field, each["a"])[0].armour for each in battles] == [5, 6, 6]


@rule("WMA-175")
def test_each_6_of_the_maniples_behind_cancels_a_hit_on_other_maniples():
    behind = {"y": at("maniple", 100, 102)}
    battle = melee(north="maniple", theirs=behind).fight(hits(4, 9) + "1111" + hits(0, 9) + "661")
    assert (battle["x"].strength, battle["x"].hits) == (3, 2)
    assert "Maniples" not in melee(theirs=behind).fight(hits(4, 9)).words


@rule("WMA-144", "WMA-143", "WMA-40")
def test_official_answer_hits_beyond_the_front_unit_are_lost_and_its_supporter_takes_none():
    battle = Battle({"a": at("foot", 100, 90)}, {"x": at("foot", 100, 100), "y": at("foot", 100, 102)})
    battle.act(Charge("a", "x")).fight(hits(12, 12))
    assert "wins the round, 9 to 3" in battle.words
    assert (battle["x"].strength, battle["y"].strength, battle["y"].hits) == (0, 3, 0)


@rule("WMA-43", "WMA-40", "WMA-45", "WMA-145")
def test_support_counts_before_losses_and_supporters_share_the_retreat():
    battle = melee(theirs={"y": at("foot", 100, 102)}).fight(hits(6, 9))
    assert "wins the round, 6 to 3" in battle.words
    assert (battle["x"].strength, battle.front("x")[1], battle.front("y")) == (1, 102, (100, 104))


@rule("WMA-40", "WMA-140")
def test_a_supporter_links_two_combats():
    def battle(**more):
        return Battle(
            {"a": at("foot", 88, 100), "c": at("foot", 112, 100)} | more,
            {"x": at("foot", 87, 100), "y": at("foot", 113, 100)},
        )

    assert support.combats(battle(b=at("foot", 100, 100)).field) == [("a", "c", "b", "x", "y")]
    assert battle().fight().prompt.topic == "combats"
    assert "Round 1: c against y" in battle().fight().answer("pick", unit="c").words


@rule("WMA-145")
def test_worked_example_13_to_4_between_two_units_is_5_cm():
    assert [combat.retreat_distance(*each) for each in ((13 - 4, 2), (8, 2), (1, 4))] == [5, 4, 1]


@rule("WMA-44", "WMA-45")
def test_a_stand_at_a_corner_pushes_the_way_it_faces_and_the_supporter_goes_the_same_way():
    battle = melee(at("foot", 106, 98, 270, stands=1)).fight(hits(2, 3))
    assert battle.front("x") == (98, 100)
    turned = Battle({"a": at("foot", 100, 100, 90)}, {"x": at("foot", 100, 100, 270), "y": at("foot", 102, 100, 270)})
    assert turned.fight(hits(5, 9)).front("y") == (103, 100)


@rule("WMA-145")
@pytest.mark.parametrize(("y", "stands"), [(103, 2), (103.2, 3)])
def test_official_answer_a_stand_that_retreats_1_cm_and_just_touches_another_enemy_is_lost(y, stands):
    battle = melee(ours={"b": at("foot", 107, y, 180, stands=1)}).fight(hits(1, 9))
    assert battle["x"].strength == stands


@rule("WMA-145")
def test_a_retreat_into_terrain_or_friends_who_stand_firm_is_fatal_and_artillery_never_retreats():
    assert melee(north="horse", patches=[patch("woods", 80, 102.5, 120, 110)]).fight(hits(2, 9))["x"].strength == 0
    assert melee(theirs={"y": at("horse", 108, 103)}).fight(hits(2, 9)).answer("stand")["x"].strength == 2
    assert melee(north="scorpions").fight(hits(1, 9))["x"].strength == 0


@rule("WMA-34", "WMA-135")
def test_a_friend_who_makes_way_may_end_in_support():
    def battle(reply):
        return melee(theirs={"y": at("foot", 103, 103)}).fight(hits(2, 9)).answer(reply)

    asked = melee(theirs={"y": at("foot", 103, 103)}).fight(hits(2, 9))
    path = next(each for each in GAME.scene(asked.view).drawings if each.ink is Ink.PATH)
    assert (max(y for _x, y in path.points), GAME.forecasts(asked.view, "x", None)) == (pytest.approx(104), [])
    assert (battle("yes").front("y"), battle("support").front("y")) == ((103, 104), (100, 104))


@rule("WMA-146", "WMA-141", "WMA-172")
def test_worked_example_a_retreat_of_6_cm_gives_pursuers_3_more_dice_a_stand():
    tough = troop("tough", hits=9)
    assert melee(north=tough).fight(hits(6, 9)).answer("pursue", unit="a").dice("a") == 18
    assert melee(north=tough).fight(hits(5, 9)).answer("pursue", unit="a").dice("a") == 15
    battle = melee("warband", "warband").fight(hits(1, 9)).answer("pursue", unit="a")
    assert (battle.dice("a"), battle.dice("x")) == (15, 6)


@rule("WMA-146")
def test_spare_pursuers_lap_round_and_may_be_adjusted_and_foot_does_not_pursue_horse():
    battle = melee().fight(hits(3, 9)).answer("pursue", unit="a")
    assert sorted(each.facing for each in battle["a"].stands) in ([0, 0, 90], [0, 0, 270])
    front = battle["a"].stands[:2]
    behind, corner = Pose(front[0].x, 101), Pose(96 if min(each.x for each in front) == 100 else 104, 103)
    assert [battle.refusal(Place((Move("a", (*front, each)),))) for each in (behind, corner)] == [None, "WMA-48"]
    assert melee(north="horse").fight(hits(1, 9)).refusal(Answer(Reply.PURSUE)) == "WMA-146"


@rule("WMA-46")
def test_riders_cover_the_retreat_of_their_foot():
    def battle(troop):
        theirs = {"y": at(troop, 108, 100)}
        return melee(north=at("foot", 96, 100), theirs=theirs).fight(hits(2, 6)).refusal(Answer(Reply.PURSUE, "a"))

    assert (battle("horse"), battle("foot")) == ("WMA-46", None)


@rule("WMA-47")
@pytest.mark.parametrize(("made", "refusal"), [(20, None), (21, "WMA-47")])
def test_a_pursuit_is_no_longer_than_a_full_move(made, refusal):
    battle = melee(troop("giants", attack=8), troop("tough", hits=30)).fight(hits(made, 24))
    assert battle.refusal(Answer(Reply.PURSUE, "a")) == refusal


@rule("WMA-48", "WMA-40")
def test_a_supporter_follows_straight_ahead_into_support():
    battle = melee(north=troop("tough", hits=9), ours={"b": at("foot", 100, 98)}).fight(hits(1, 9))
    assert battle.refusal(Answer(Reply.SUPPORT, "b")) == "WMA-48"
    battle.answer("pursue", unit="a").answer("support", unit="b")
    assert (battle.front("a"), battle.front("b"), battle.bonus("a", "b")) == ((100, 104), (100, 102), 3)


@rule("WMA-49")
def test_a_fresh_unit_that_pursuers_strike_does_not_shoot():
    battle = melee(theirs={"y": at("archers", 112, 102)}).fight(hits(2, 9)).answer("pursue", unit="a")
    assert battle["a"].foes == ("x", "y") and "y:" not in battle.words
    assert battle["a"].pursuit == (("x", 2),)


@rule("WMA-144", "WMA-147", "WMA-51")
def test_after_a_draw_both_fall_back_from_1_cm_to_the_roll_into_the_rear_zone():
    battle = melee().fight()
    assert battle.refusal(Answer(Reply.STAND, "a")) == "WMA-144"
    assert battle.answer("fall back", "234", "a").front("a") == (100, 91)
    start = arrayed(Pose(100, 100), 3, (4, 2), Array.LINE)
    moves = [Place((Move("a", shifted(start, way, 1)),)) for way in ((0, -1), (0, -0.9), (0, -9.1), (4, -5), (5, -4))]
    assert [battle.refusal(each) for each in moves] == [None, "WMA-51", "WMA-51", None, "WMA-51"]
    assert battle.answer("stand").answer("step back").front("x") == (100, 101)
    walled = melee(patches=[patch("enclosures", 80, 100, 120, 110)]).fight().answer("step back")
    assert walled.answer("stand").front("x") == (100, 100)


@rule("WMA-51")
def test_a_unit_that_cannot_get_clear_is_confused_and_fights_on():
    battle = melee(theirs={"y": at("foot", 100, 98, 0)}).fight()
    while battle.prompt.topic == "aim":
        battle.act(battle.prompt.choices[0].action)
    assert battle.answer("fall back")["a"].is_confused


@rule("WMA-50", "WMA-148")
@pytest.mark.parametrize(("y", "refusal"), [(120, None), (120.1, "WMA-50")])
def test_an_advance_is_20_cm_with_no_bonus_and_is_fought_next(y, refusal):
    battle = melee("horse", theirs={"y": at("foot", 100, y)}).fight(hits(9, 9))
    assert battle.refusal(Answer(Reply.ADVANCE, "a")) == refusal
    if not refusal:
        assert battle.answer("advance", unit="a").dice("a") == 9
        assert "Round 1: a against y" in battle.answer("stand", hits(9, 9)).words
        assert battle.refusal(Answer(Reply.ADVANCE, "a")) == "WMA-148"


@rule("WMA-52", "WMA-50")
def test_after_two_rounds_nobody_moves_and_the_winner_keeps_its_bonus_for_the_next_turn():
    ours, theirs = {"b": at("horse", 125, 100)}, {"y": at("foot", 125, 100)}
    battle = melee(north=troop("tough", hits=9), ours=ours, theirs=theirs).fight().answer("pick", hits(1, 9), "a")
    battle.answer("pursue", hits(4, 12) + hits(1, 9) + hits(9, 9))
    assert (battle.front("a"), battle.front("x"), battle["a"].hits, battle["x"].hits) == ((100, 101), (100, 101), 1, 5)
    battle.answer("advance")
    assert (battle.state.turn, "b" in battle["x"].foes, battle.words.count("Round")) == (2, True, 3)
    assert battle.dice("a") == 12


@rule("WMA-53")
def test_pursuers_who_lapped_round_are_still_irregular_in_the_next_turn():
    battle = melee().fight(hits(3, 9)).answer("pursue", hits(12, 15)).answer("stand")
    assert (battle.state.turn, battle["x"].strength, battle["a"].shape.array) == (2, 0, Array.IRREGULAR)


@rule("WMA-181")
def test_scythed_chariots_go_after_one_round_and_confuse_those_they_drive_off():
    battle = charged("scythes").fight(hits(2, 6))
    assert (battle["a"].strength, battle["x"].is_confused, battle.front("x")) == (0, True, (100, 102))


@rule("WMA-183")
def test_hamippoi_share_their_cavalrys_combat_and_pursue_riders_only_with_it():
    battle = melee("horse", "horse", ours={"b": at("hamippoi", 112, 99)})
    assert support.combats(battle.field) == [("a", "b", "x")]
    assert battle.fight(hits(2, 9)).refusal(Answer(Reply.PURSUE, "b")) == "WMA-146"
    assert battle.answer("pursue", unit="a").refusal(Answer(Reply.PURSUE, "b")) is None


@rule("WMA-183", "WMA-48")
def test_hamippoi_behind_their_cavalry_follow_it_in_pursuit():
    battle = melee("horse", "horse", ours={"b": at("hamippoi", 101, 98)}).fight(hits(2, 9)).answer("pursue", unit="a")
    assert battle.answer("support", unit="b").front("b") == (101, 100)


@rule("WMA-174", "WMA-141")
def test_a_legionary_stand_is_steady_with_an_enemy_at_its_front_corner_but_not_at_its_rear_corner():
    one = at("legion", 100, 100, stands=1)
    assert melee(one, at("foot", 96, 100, stands=1)).bonus("a") == 1
    battle = melee(one, at("foot", 100, 100, stands=1), theirs={"y": at("foot", 104, 98, 0, stands=1)})
    assert (battle.bonus("a"), battle.dice("a")) == (0, 2)


@rule("WMA-179")
@pytest.mark.parametrize(("stands", "dice"), [(2, 12), (1, 5)])
def test_elephants_that_are_down_to_one_stand_lose_their_extra_die(stands, dice):
    battle = Battle({"a": at("elephants", 100, 90, stands=stands)}, {"x": at("foot", 100, 100)})
    assert battle.act(Charge("a", "x")).dice("a") == dice


@rule("WMA-179")
@pytest.mark.parametrize(("die", "is_confused"), [("5", False), ("6", True)])
def test_retreating_elephants_rampage_through_the_enemy_that_they_touched(die, is_confused):
    battle = melee(north="elephants").fight(hits(1, 6) + "1" + hits(0, 12) + die)
    assert (battle.front("x"), battle["a"].is_confused) == ((100, 101), is_confused)


@rule("WMA-173")
def test_only_the_phalanx_stand_that_is_flanked_loses_its_defence_against_horse():
    south = {"a": at("horse", 100, 100, stands=2, is_charging=True), "b": at("foot", 103, 102.5, 270, stands=1)}
    battle = Battle(south, {"x": at("phalanx", 100, 100)})
    assert {each.needed for each in blows.blows_of(battle.field, battle["a"])} == {5}
    south["a"] = at("horse", 103.5, 100, stands=1, is_charging=True)
    battle = Battle(south, {"x": at("phalanx", 100, 100)})
    assert {each.needed for each in blows.blows_of(battle.field, battle["a"])} == {4}


@rule("WMA-50", "WMA-173", "WMA-176")
@pytest.mark.parametrize(("second", "thrown"), [("shieldwall", (4, 5)), ("phalanx", (5, 6))])
def test_an_advance_is_a_charge_to_the_shieldwall_or_phalanx_that_meets_it(second, thrown):
    battle = melee("horse", theirs={"y": at(second, 100, 115)}).fight(hits(9, 9)).answer("advance", unit="a")
    assert {(each.needed, each.armour) for each in blows.blows_of(battle.field, battle["a"])} == {thrown}


@rule("WMA-50", "WMA-173")
def test_a_phalanx_advances_20_cm_in_any_formation():
    column, weak = at("phalanx", 100, 100, array=Array.COLUMN), at("foot", 100, 100, stands=1)
    battle = melee(column, weak, theirs={"y": at("foot", 100, 120)}).fight(hits(3, 3))
    assert battle.refusal(Answer(Reply.ADVANCE, "a")) is None


@rule("WMA-172", "WMA-52")
def test_a_warband_is_cowed_only_in_the_round_after_its_retreat():
    battle = melee(north="warband").fight(hits(1, 9)).answer("pursue")
    assert "The combat is unresolved" in battle.words and battle.dice("x") == 9


@rule("WMA-51", "WMA-144")
def test_when_a_side_falls_back_1_cm_its_supporters_go_no_farther():
    battle = melee(ours={"b": at("foot", 100, 98)}, theirs={"y": at("foot", 100, 102)}).fight()
    battle.answer("step back", "666").answer("step back", "666")
    assert [battle.front(each)[1] for each in "abxy"] == [99, 97, 101, 103]


@pytest.mark.parametrize(("gap", "is_contact"), [(TOUCH + 5e-7, True), (TOUCH + 0.001, False)])
def test_units_on_record_as_in_contact_have_stands_that_touch_even_at_the_very_tolerance(gap, is_contact):
    field = melee(south=at("foot", 100, 100 - gap)).field
    assert (bool(field["a"].foes), any(support.touches(field, "a"))) == (is_contact, is_contact)
