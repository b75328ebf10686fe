"""Shooting, drive-backs, confusion, and leaving the table."""

import pytest

from suite.engine.plane import Pose
from suite.games.warmaster import driving, shooting
from suite.games.warmaster.actions import Charge, Evade, Move, Place
from suite.games.warmaster.shapes import Array
from tests.games.warmaster.battles import patch, troop
from tests.games.warmaster.positions import GAME, Battle, at, hits, ragged

rule = pytest.mark.rule
ARCHERS = {"a": at("archers", 100, 100)}


def shots(battle):
    return [(each.target, each.dice, each.needed) for each in shooting.volleys(battle.field, battle["a"])]


@rule("WMA-130")
def test_at_the_nearest_enemy_in_range_that_is_not_in_combat():
    assert [shots(Battle(ARCHERS, {"x": at("foot", 100, y)})) for y in (130, 130.1)] == [[("x", 3, 4)], []]
    north = {"x": at("foot", 100, 125), "y": at("foot", 113, 120)}
    assert shots(Battle(ARCHERS, north)) == [("y", 3, 4)]
    assert shots(Battle(ARCHERS | {"b": at("foot", 115, 120, stands=1)}, north)) == [("x", 3, 4)]


@rule("WMA-30")
@pytest.mark.parametrize(
    ("shooter", "x", "y", "dice"),
    [
        ("archers", 119.9, 110, 1),
        ("archers", 120.1, 110, 0),
        ("skirmishers", 100, 88, 3),
        ("onager", 102.9, 140, 3),
        ("onager", 103.1, 140, 0),
    ],
)
def test_arcs(shooter, x, y, dice):
    battle = Battle({"a": at(shooter, 100, 100)}, {"x": at("foot", x, y, stands=1)})
    assert sum(count for _target, count, _needed in shots(battle)) == dice


@rule("WMA-131", "WMA-142")
@pytest.mark.parametrize(
    ("target", "kind", "needed"),
    [("foot", "plough", 4), ("foot", "enclosures", 5), ("foot", "fort", 6), ("horse", "enclosures", 4)],
)
def test_cover(target, kind, needed):
    assert shots(Battle(ARCHERS, {"x": at(target, 100, 120)}, [patch(kind, 80, 119, 120, 130)])) == [("x", 3, needed)]


@rule("WMA-131")
def test_worked_example_four_hits_on_armour_4_and_odd_hits_are_forgotten():
    battle = Battle({"a": at(troop("bows", range=30, size=4), 100, 100)}, {"x": at("cataphracts", 100, 120)})
    battle.fight("4456 2456")
    assert "a: 1 hit on x" in battle.words and (battle["x"].strength, battle["x"].hits) == (3, 0)
    assert Battle(ARCHERS, {"x": at("foot", 100, 120)}).fight("444")["x"].strength == 2


@rule("WMA-132", "WMA-31", "WMA-134")
def test_worked_example_a_drive_back_of_3_and_4_moves_the_whole_unit_and_a_6_confuses():
    battle = Battle(ARCHERS, {"x": at("foot", 0, 0, stands=ragged(100, 122))}).fight("441 34")
    assert (battle["x"].stands, battle["x"].is_confused) == (ragged(100, 129), False)
    battle = Battle(ARCHERS, {"x": at("foot", 100, 120)}).fight("411 6")
    assert battle["x"].is_confused and battle.refusal(battle.moving("x", 5, by="north general")) == "WMA-134"
    assert not battle.fight()["x"].is_confused


@rule("WMA-132", "WMA-172")
@pytest.mark.parametrize(
    ("unit", "kind", "taken", "dice"),
    [
        (at("foot", 100, 120), "enclosures", 1, 0),
        (at("foot", 100, 120), "enclosures", 3, 2),
        (at("foot", 100, 120), "fort", 3, 1),
        (at("warband", 100, 120), "plough", 2, 1),
        (at("warband", 100, 120, stands=2), "plough", 2, 3),
    ],
)
def test_drive_back_dice_with_one_stand_in_cover(unit, kind, taken, dice):
    battle = Battle(ARCHERS, {"x": unit}, [patch(kind, 103, 119, 120, 130)])
    assert driving.dice_for(battle.field, battle["x"], battle["a"], taken)[0] == dice


@rule("WMA-132")
@pytest.mark.parametrize(("faces", "stands"), [("5555", 2), ("5556", 0)])
def test_infantry_driven_21_cm_is_destroyed(faces, stands):
    battle = Battle({"a": at(troop("bows", range=30, size=4), 100, 100)}, {"x": at("foot", 100, 120)})
    assert battle.fight("4444" + faces)["x"].strength == stands


@rule("WMA-32", "WMA-134")
def test_driven_into_terrain_or_an_enemy_it_stops_and_is_confused():
    def driven(die, patches=(), **more):
        battle = Battle(ARCHERS | more, {"x": at("horse", 100, 120)}, patches).fight("411" + die)
        return battle.front("x")[1], battle["x"].is_confused

    woods = [patch("woods", 80, 125.5, 120, 140)]
    assert (driven("4", woods), driven("5", woods)) == ((124, False), (124.3, True))
    assert driven("5", b=at("foot", 100, 127)) == (122, True)


@rule("WMA-135")
def test_friends_make_way_or_stand_firm():
    def battle():
        return Battle(ARCHERS, {"x": at("foot", 100, 120), "y": at("foot", 100, 124)}).fight("411 5")

    firm, yielding = battle().answer("stand"), battle().answer("yes", "16")
    assert [(firm.front(each)[1], firm[each].is_confused) for each in "xy"] == [(122, True), (124, False)]
    assert [(yielding.front(each)[1], yielding[each].is_confused) for each in "xy"] == [(125, False), (127, True)]


@rule("WMA-135")
def test_a_friend_cannot_make_way_into_the_very_unit_that_pushes_it():
    wrapped = Pose(100, 120, 180), Pose(102, 122, 270), Pose(100, 124, 180)
    north = {"x": at("foot", 0, 0, stands=wrapped), "y": at("foot", 100, 122, stands=1)}
    battle = Battle({"a": at("archers", 100, 100, stands=1)}, north).fight("4 2")
    assert [str(each.label) for each in battle.prompt.choices] == ["Stand firm", "Step aside"]
    battle.answer("stand")
    assert (round(battle["x"].stands[0].y, 1), battle["x"].is_confused, battle.state.turn) == (120, True, 2)


@rule("WMA-170")
def test_skirmishers_may_evade_instead_of_a_drive_back():
    battle = Battle(ARCHERS, {"x": at("skirmishers", 100, 120)}).fight("441")
    assert battle.act(Evade("x", 1)).front("x") == (100, 121)


@rule("WMA-179")
@pytest.mark.parametrize(("is_confused", "stands"), [(False, 3), (True, 0)])
def test_elephants_driven_into_a_unit_confuse_or_destroy_it_on_a_6(is_confused, stands):
    north = {"x": at("elephants", 100, 120), "y": at("foot", 100, 126, is_confused=is_confused)}
    battle = Battle(ARCHERS, north).fight("411 1 5").answer("stand", "6")
    assert (battle["y"].strength, battle["y"].is_confused) == (stands, bool(stands))


@rule("WMA-182")
def test_artillery_allows_no_saves_and_light_artillery_goes_through_ranks():
    def blow(array):
        battle = Battle({"a": at("scorpions", 100, 100, stands=1)}, {"x": at("heavy foot", 100, 130, array=array)})
        return [(each.dice, each.armour) for each in shooting.volleys(battle.field, battle["a"])]

    assert (blow(Array.LINE), blow(Array.COLUMN)) == ([(1, 0)], [(3, 0)])
    assert "on a" not in Battle({"a": at("foot", 100, 100)}, {"x": at("onager", 100, 115)}).act(Charge("a", "x")).words


@rule("WMA-182")
@pytest.mark.parametrize(("y", "struck"), [(132, [("x", 1, 4), ("y", 1, 4)]), (132.5, [("x", 1, 4)])])
def test_a_bolt_goes_on_into_another_unit_that_touches_its_target(y, struck):
    north = {"x": at("foot", 100, 130), "y": at("foot", 100, y)}
    assert shots(Battle({"a": at("scorpions", 100, 100, stands=1)}, north)) == struck


@rule("WMA-182")
def test_a_bolt_that_goes_on_into_a_combat_drives_nobody_back_and_counts_in_the_round():
    south = {"a": at("scorpions", 100, 100, stands=1), "b": at("foot", 100, 134, 180)}
    battle = Battle(south, {"x": at("horse", 100, 130), "y": at("foot", 100, 134, 0)})
    assert [target for target, _dice, _needed in shots(battle)] == ["b", "x", "y"]
    assert "South wins the round, 1 to 0" in battle.fight("114").words and "driven" not in battle.words


@rule("WMA-133")
def test_shots_at_a_charger_drive_nobody_back_and_count_in_the_first_round():
    battle = Battle({"a": at("foot", 100, 100)}, {"x": at("archers", 100, 115)}).act(Charge("a", "x"), hits(2, 3))
    assert (battle.front("a"), battle["a"].hits, battle.bonus("x")) == ((100, 115), 2, 2)
    assert (
        "on a" not in Battle({"a": at("foot", 100, 100)}, {"x": at("archers", 100, 115, 0)}).act(Charge("a", "x")).words
    )


def off_the_table(die, stands=3, name="foot"):
    return Battle({"a": at("archers", 60, 180)}, {"x": at(name, 60, 195, stands=stands)}).fight(
        "411" + "1" * (name == "lancers") + "5" + die
    )


@rule("WMA-122")
def test_a_unit_off_the_table_rolls_as_its_turn_begins():
    assert [off_the_table("1", stands)["x"].strength for stands in (3, 2)] == [3, 0]
    assert not off_the_table("2")["x"].stands
    for die, refusal in (("4", "WMA-115"), ("5", None)):
        battle = off_the_table(die)
        assert battle.refusal(battle.moving("x", -5, by="north general")) == refusal
        assert battle.refusal(Charge("x", "a"))


@rule("WMA-13")
def test_it_returns_where_it_left_with_its_rear_on_the_edge_and_only_long_fronts_may_form_column():
    def offers(battle):
        return [each.action for each in GAME.handling(battle.view, "x").offers if each.key == "R"]

    battle = off_the_table("3")
    assert (battle.front("x"), battle["x"].stands[0].facing) == ((60, 198), 180)
    assert battle.refusal(Place((Move("x", battle.moving("x", east=2).moves[0].stands),))) == "WMA-13"
    assert battle.act(offers(battle)[0]).front("x") == (60, 194)
    assert offers(off_the_table("3", name="lancers")) == []
