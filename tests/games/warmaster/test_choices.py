"""What an owner may settle for himself: the stand that he loses, a step aside, single elephants and his encampment."""

from dataclasses import replace

import pytest

from suite.engine.plane import Pose
from suite.engine.table import Ground
from suite.games.warmaster import encampment, victory
from suite.games.warmaster.actions import Answer, Charge, Done, Keep, Move, Pitch, Place, Reply, Split
from suite.games.warmaster.shapes import Array
from suite.games.warmaster.tables import NORTH, SOUTH, Tables, shipped_house
from tests.games.warmaster.battles import CAMP, army, patch, troop
from tests.games.warmaster.positions import GAME, Battle, at, hits
from tests.games.warmaster.test_battles import opened
from tests.games.warmaster.test_combat import melee

rule = pytest.mark.rule
ARCHERS = {"a": at("archers", 100, 100)}


def labels(battle):
    return [str(each.label) for each in battle.prompt.choices]


def xs(battle, unit):
    return sorted(each.x for each in battle[unit].stands)


@rule("WMA-131")
def test_nobody_is_asked_which_stand_goes_when_it_is_all_one():
    assert melee().fight(hits(3, 9)).prompt.topic == "won"


@rule("WMA-131")
@pytest.mark.parametrize(("friend", "left"), [(88, [96, 100]), (112, [100, 104])])
def test_unasked_a_unit_keeps_in_touch_with_its_neighbour(friend, left):
    battle = Battle(ARCHERS, {"x": at("foot", 100, 120), "y": at("foot", friend, 121)}).fight("444")
    assert (xs(battle, "x"), battle.state.turn) == (left, 2)


@rule("WMA-131", "WMA-145")
@pytest.mark.parametrize(("water", "left"), [((90, 97), [100, 104]), ((103, 110), [96, 100])])
def test_unasked_the_stand_that_could_not_retreat_is_the_one_to_go(water, left):
    battle = melee(patches=[patch("waterway", water[0], 102.5, water[1], 110)]).fight(hits(3, 9))
    assert xs(battle, "x") == left


@rule("WMA-131")
def test_between_two_neighbours_the_owner_picks_an_end_stand():
    def battle():
        north = {"x": at("foot", 100, 120), "y": at("foot", 88, 121), "z": at("foot", 112, 121)}
        return Battle(ARCHERS, north).fight("444")

    asked = battle()
    assert (asked.prompt.seat, asked.prompt.topic, sorted(labels(asked))) == ("north", "loss", ["Left", "Right"])
    assert asked.refusal(Keep("x", (Pose(104, 120, 180), Pose(96, 120, 180)))) == "WMA-131"
    choices = {str(each.label): each.action for each in asked.prompt.choices}  # it faces south, so its left is east
    assert [xs(battle().act(choices[each]), "x") for each in ("Left", "Right")] == [[96, 100], [100, 104]]
    assert battle().answer("stand").front("x")[1] == 123


@rule("WMA-135")
def test_only_the_stands_in_the_path_step_aside_and_both_units_test():
    battle = Battle(ARCHERS, {"x": at("foot", 100, 120), "y": at("foot", 108, 124)}).fight("411 5")
    assert labels(battle) == ["Stand firm", "Step aside", "Move back"]
    assert xs(battle.answer("aside"), "y") == [108, 112, 116] and battle.front("y")[1] == 124
    assert labels(battle) == ["Go on"]
    battle.answer("stand", "16")
    assert [(battle.front(each)[1], battle[each].is_confused) for each in "xy"] == [(125, False), (124, True)]


@rule("WMA-135")
def test_a_step_aside_may_be_adjusted_round_the_stands_that_stayed_and_out_of_the_path():
    battle = Battle(ARCHERS, {"x": at("foot", 100, 120), "y": at("foot", 108, 124)}).fight("411 5").answer("aside")
    first, second, third = battle["y"].stands

    def refusal(*stands):
        return battle.refusal(Place((Move("y", stands),)))

    assert refusal(first, second, Pose(108, 126, 180)) is None
    assert refusal(first, second, Pose(104, 124, 180)) == "WMA-135"
    assert refusal(Pose(112, 126, 180), Pose(112, 124, 180), third) == "WMA-135"


@rule("WMA-135", "WMA-145")
def test_a_friend_wholly_in_the_path_of_a_retreat_goes_out_by_the_shorter_side_even_if_it_cannot_move_back():
    def battle():
        friend = {"y": at("horse", 103, 103, stands=2)}
        return melee(theirs=friend, patches=[patch("woods", 80, 104.6, 130, 120)]).fight(hits(2, 9))

    assert labels(battle()) == ["Stand firm", "Step aside"]
    for made in (battle().answer("aside").answer("stand"), battle().answer("yes")):
        assert (made["x"].strength, made.front("x"), xs(made, "y")) == (3, (100, 102), [108, 112])


@rule("WMA-135")
def test_a_friend_with_no_room_at_either_side_cannot_step_aside():
    walls = [patch("waterway", 60, 110, 94, 140), patch("waterway", 106, 110, 140, 140)]
    battle = Battle(ARCHERS, {"x": at("foot", 100, 120), "y": at("foot", 100, 124)}, walls).fight("411 5")
    assert labels(battle) == ["Stand firm", "Move back"] and battle.refusal(Answer(Reply.ASIDE))


def deploying(troops, patches=(), depth=120):
    armies = army(SOUTH, SOUTH, troops), army(NORTH, NORTH, {"x": "foot", "y": "elephants"})
    return opened(encampment.with_camps(Tables("", armies, Ground(150, depth, "arable", patches), shipped_house())))


@rule("WMA-179", "WMA-107", "WMA-161")
def test_all_of_an_armys_elephants_are_split_into_units_each_worth_a_third_rounded_up_to_5():
    herd = troop("herd", "Elephant", cost=200)
    battle = deploying({"a": herd, "b": herd, "c": "foot"})
    assert [battle.refusal(Split(each)) for each in "cy"] == ["WMA-179", "WMA-112"]
    stands = battle["a"].stands + battle["b"].stands
    field = battle.act(Split("a")).field
    singles = [each for each in field.standing(SOUTH) if each.id != "c"]
    assert [(each.stands, field.lost_stands(each)) for each in singles] == [((each,), 0) for each in stands]
    assert (field.tables.armies[0].break_point, field["y"].strength) == (4, 3)
    field.put(singles[1], ())
    assert [(each.began, each.left) for each in GAME.strengths(field.state())[:3]] == [(3, 2), (3, 3), (3, 3)]
    assert victory.points_won(field, NORTH) == 70
    assert battle.act(Done()).act(Done()).refusal(Split("a")) == "WMA-112"


@rule("WMA-184")
def test_an_encampment_is_proposed_on_clear_ground_and_may_be_moved_along_the_edge():
    battle = deploying({"a": "foot", "camp": CAMP}, (patch("woods", 70, 0, 90, 10),))
    assert encampment.camps(battle.field, SOUTH) == {"camp": (62, 8)}
    assert not battle.field.is_in_dense_terrain(battle["a"])
    places = (8, 8), (7.9, 8), (20, 8.1), (62.2, 8)
    assert [battle.refusal(Pitch("camp", each)) for each in places] == [None, *["WMA-184"] * 3]
    terrain = battle.act(Pitch("camp", (20, 8))).field.terrain
    assert (terrain.is_dense((20, 8)), terrain.is_dense((62, 8))) == (True, False)
    assert battle.act(Done()).refusal(Pitch("camp", (30, 8))) == "WMA-184"


@rule("WMA-184", "WMA-62")
def test_in_a_deep_zone_an_encampment_may_leave_the_edge_and_horse_in_line_makes_room_for_it():
    battle = deploying({"a": "horse", "camp": CAMP}, depth=160)  # the zone is just under 35 cm deep
    assert [battle.refusal(Pitch("camp", (20, y))) for y in (26.9, 27)] == [None, "WMA-184"]
    x = battle.front("a")[0]
    battle.act(Pitch("camp", (x, 26.9)))
    assert all(abs(each.x - x) >= 8 for each in battle["a"].stands)


@rule("WMA-184")
@pytest.mark.parametrize(("array", "refusals"), [(Array.COLUMN, [None, None]), (Array.LINE, ["WMA-123", "WMA-18"])])
def test_horse_enters_or_charges_into_an_encampment_only_in_column(array, refusals):
    camp = replace(patch("camp", 92, 110, 108, 126), id="camp")
    battle = Battle({"a": at("horse", 100, 100, array=array)}, {"x": at("foot", 100, 111.5)}, [camp])
    empty = Battle({"a": at("horse", 100, 100, array=array)}, patches=[camp])
    assert [empty.refusal(empty.moving("a", 20)), battle.refusal(Charge("a", "x"))] == refusals


def test_each_of_these_choices_is_stored_and_read_back():
    for action in (Keep("a", (Pose(1, 2),)), Split("a"), Pitch("a", (8.0, 8.0)), Answer(Reply.ASIDE)):
        assert GAME.actions.load(GAME.actions.dump(action)) == action
