import math

import pytest

from suite.engine.plane import Pose
from suite.games.dba import groups
from suite.games.dba.actions import Dismount, Done, Enter, FormColumn, March, Move
from suite.games.dba.state import Where
from tests.games.dba.positions import (
    CAMP,
    GAME,
    RIVER,
    ROAD,
    TOWN,
    Battle,
    at,
    denizens,
    followers,
    melee,
    oval,
    square,
)

rule = pytest.mark.rule
WOOD = square("woods", 20, 22, 40, 28)


def line(code, count, y=20, x=30):
    return [at(f"S{n + 1}", code, x + 4 * n, y) for n in range(count)]


def file(code, count, depth, y=20):
    return [at(f"S{n + 1}", code, 30, y - depth * n) for n in range(count)]


@rule("DBA-105", "DBA-45")
@pytest.mark.parametrize(("code", "cm"), [("4Bd", 5), ("3Ax", 7.5), ("3Kn", 7.5), ("3Cv", 10), ("2LH", 12.5)])
def test_a_move_reaches_its_limit_and_half_a_millimetre(code, cm):
    battle = Battle(at("S1", code, 30, 20))
    assert (battle.bars("S1", 30, 20 + cm + 0.04), battle.bars("S1", 30, 20 + cm + 0.07)) == (None, "DBA-45")


@rule("DBA-45", "DBA-113")
def test_the_corner_that_goes_farthest_is_measured():
    battle = Battle(at("S1", "4Bd", 30, 20))
    # Turning about, each corner crosses the base's diagonal, 4 by 1.5; 1.5 cm more makes that 4 by 3, which is 5.
    assert (battle.bars("S1", 30, 17, 180), battle.bars("S1", 30, 16.8, 180)) == (None, "DBA-45")


@rule("DBA-113", "DBA-112")
def test_a_move_goes_on_for_nothing_until_it_is_spent_or_another_is_made():
    battle = Battle(*line("4Bd", 1), at("S2", "4Bd", 10, 20)).move("S1", 30, 23)
    assert (battle.bars("S1", 32, 23), battle.bars("S1", 32.2, 23)) == (None, "DBA-45")
    assert battle.move("S1", 31, 23).state.pips == 5
    assert battle.move("S2", 10, 21).bars("S1", 31, 23.5) == "DBA-42"


@rule("DBA-112")
def test_no_move_without_a_pip_and_none_out_of_turn_or_off_the_table():
    assert Battle(*line("4Bd", 1), pips=0).bars("S1", 30, 21) == "DBA-112"
    battle = Battle(at("S1", "4Bd", 3, 20), at("N1", "4Bd", 30, 50))
    assert (battle.bars("S1", 2, 20), battle.bars("S1", 1.9, 20), battle.bars("N1", 30, 49)) == (
        None,
        "DBA-113",
        "DBA-111",
    )
    assert battle.refuses(Move("S1", Pose(math.nan, 0))) == battle.refuses(Move("nobody", Pose(1, 1))) == "DBA-111"


@rule("DBA-46", "DBA-116")
def test_any_bad_going_makes_it_a_bad_going_move():
    battle = Battle(at("S1", "3Cv", 30, 14), at("S2", "3Cv", 36, 30.9), at("S3", "3Ax", 24, 20), terrain=[WOOD])
    assert (battle.bars("S1", 30, 22), battle.bars("S1", 30, 22.2)) == (None, "DBA-46")
    assert (battle.bars("S2", 36, 35.9), battle.bars("S2", 36, 36.1)) == (None, "DBA-46")
    assert battle.bars("S3", 24, 27.5) is None


@rule("DBA-116")
def test_camels_ignore_dunes_artillery_needs_a_road_and_nobody_swims():
    dunes = [square("dunes", 0, 22, 60, 40), ROAD]
    battle = Battle(
        at("S1", "3Cm", 10, 20),
        at("S2", "3Cv", 20, 20),
        at("S3", "Art", 30, 20),
        at("S4", "Art", 40, 20),
        terrain=dunes,
    )
    assert [battle.bars(f"S{n}", 10 * n, 30) for n in (1, 2, 3)] == [None, "DBA-46", None]
    assert battle.bars("S4", 40, 23) == "DBA-116"
    shore = Battle(at("S1", "2Ps", 10, 20), terrain=[square("waterway", 0, 0, 6, 60)])
    assert (shore.bars("S1", 8, 20), shore.bars("S1", 7.8, 20)) == (None, "DBA-116")


@rule("DBA-40")
def test_distance_from_the_general():
    def cost(gap, *terrain, **state):
        battle = Battle(at("SG", "3Cv", 4, 20, is_general=True), at("S1", "4Bd", 8 + gap, 20), terrain=terrain, **state)
        return battle.cost(battle.to("S1", 8 + gap, 21))

    wood, hill = square("woods", 10, 10, 14, 30), oval("gentle-hill", 14, 20, 4, 8)
    assert (cost(30), cost(30.1), cost(30.1, turn=1)) == (1, 2, 1)
    assert (cost(15, wood), cost(15.1, wood), cost(15.1, hill), cost(30.1, wood)) == (1, 2, 2, 2)
    assert cost(15.1, square("marsh", 10, 10, 14, 30)) == 1


@rule("DBA-40")
def test_a_general_who_is_lost_or_in_a_marsh_and_slow_troops():
    lost = Battle(
        at("SG", "3Cv", 4, 20, is_general=True, where=Where.LOST), at("S1", "El", 12, 20), at("S2", "4Bd", 20, 20)
    )
    assert (lost.cost(lost.to("S1", 12, 21)), lost.cost(lost.to("S2", 20, 21))) == (3, 2)
    mired = Battle(
        at("SG", "3Cv", 4, 20, is_general=True), at("S1", "4Bd", 12, 20), terrain=[square("marsh", 0, 10, 5, 30)]
    )
    assert (mired.cost(mired.to("S1", 12, 21)), mired.cost(mired.to("SG", 4, 21))) == (2, 1)


@rule("DBA-40", "DBA-20")
@pytest.mark.parametrize(("book", "pips"), [(False, 4), (True, 3)])
def test_artillery_through_a_bua_far_from_a_general_behind_a_wood(book, pips):
    pieces = at("SG", "3Cv", 6, 39, is_general=True), at("S1", "Art", 30, 39.5)
    terrain = [TOWN, square("woods", 12, 30, 18, 46)]
    battle = Battle(*pieces, denizens("south"), terrain=terrain, book=book)
    through = battle.to("S1", 30, 52.5)  # 13 cm, of which the 8 inside are free
    assert (battle.refuses(through), battle.cost(through), battle.bars("S1", 30, 52.7)) == (None, pips, "DBA-45")
    assert len(GAME.foresee(battle.view, through).notes) == pips
    assert Battle(*pieces, denizens(), terrain=terrain).refuses(through) == "DBA-20"


@rule("DBA-42")
def test_further_moves():
    def again(code, *others, **options):
        return Battle(at("S1", code, 30, 20, moves=1), *others, **options)

    assert (again("2Ps", turn=1).bars("S1", 30, 25), again("2Ps").bars("S1", 30, 25)) == (None, "DBA-42")
    road = again("4Bd", at("N1", "4Bd", 30, 29), terrain=[ROAD])
    assert (road.bars("S1", 30, 28), road.bars("S1", 30, 29), road.bars("S1", 34, 22)) == (None, "DBA-42", "DBA-42")
    horse = again("2LH", at("N1", "4Bd", 30, 30))
    assert (horse.bars("S1", 30, 25.9), horse.bars("S1", 30, 26)) == (None, "DBA-42")


@rule("DBA-42")
def test_warband_charge_again_into_contact_or_overlap_and_on_to_the_flank():
    battle = Battle(at("S1", "4Wb", 30, 25.5, moves=1), at("N1", "4Bd", 30, 30))
    assert (battle.bars("S1", 30, 30), battle.bars("S1", 30, 28)) == (None, "DBA-42")
    battle = melee("4Bd", "4Bd", at("S2", "4Wb", 34, 25.5, moves=1)).move("S2", 34, 30).move("S2", 32, 32, 270)
    assert (battle.state.pips, battle.bars("S2", 37, 32)) == (4, "DBA-42")


@rule("DBA-44")
def test_a_group_touches_by_edges_and_corners():
    def is_group(x, y, facing=0):
        battle = Battle(at("S1", "4Bd", 30, 20), at("S2", "3Cv", x, y, facing))
        return battle.refuses(March("S1+S2", 1)) is None

    assert is_group(34, 20) and is_group(30, 18.5) and is_group(30, 23)
    assert not any((is_group(34.1, 20), is_group(34, 19.9), is_group(31, 18.5), is_group(34, 17, 180)))


@rule("DBA-44")
def test_a_group_goes_at_its_slowest_for_one_pip_and_never_back():
    battle = Battle(at("S1", "4Bd", 30, 20), at("S2", "3Cv", 34, 20))
    assert [battle.refuses(March("S1+S2", far)) for far in (5, 5.1, -1)] == [None, "DBA-45", "DBA-44"]
    assert (battle.act(March("S1+S2", 5)).state.pips, battle.where("S2")) == (5, (34, 25, 0))
    assert Battle(*line("3Ax", 2), terrain=[WOOD]).refuses(March("S1+S2", 2.2)) == "DBA-44"


@rule("DBA-44", "DBA-45")
def test_a_wheel_is_measured_along_the_outer_corners_arc():
    battle, most = Battle(*line("4Bd", 2)), math.degrees(5 / math.hypot(8, 1.5))
    assert (battle.refuses(March("S1+S2", 0, most)), battle.refuses(March("S1+S2", 0, most + 1))) == (None, "DBA-45")
    assert math.dist(battle.act(March("S1+S2", 0, 30))["S2"].box.corners[1], (36, 20)) < 0.01


@rule("DBA-44")
def test_a_group_slides_half_a_base_only_to_line_up():
    def slide(x, y, far, right):
        return Battle(*line("3Cv", 2), at("N1", "4Bd", x, y)).refuses(March("S1+S2", far, 0, right))

    assert slide(36, 25, 5, 2) is slide(35.5, 27, 4, 1.5) is None
    assert slide(36.2, 25, 5, 2.2) == slide(35.5, 29, 4, 1.5) == slide(35.5, 27, 4, 1) == "DBA-44"


@rule("DBA-43")
def test_a_column_keeps_together_in_bad_going_and_follows_its_leader():
    battle = Battle(*file("3Cv", 3, 3), terrain=[WOOD])
    assert [battle.refuses(March("S1+S2+S3", far)) for far in (5, 5.2, -1)] == [None, "DBA-46", "DBA-43"]
    battle = Battle(*file("3Cv", 3, 3)).act(March("S1+S2+S3", 4, 45))
    assert [battle.where(name)[2] for name in ("S1", "S2", "S3")] == [45, 45, 0]
    assert set(GAME.fellows(battle.view, "S3")) == {"S1", "S2", "S3"}
    battle.done().done().act(March("S1+S2+S3", 6))
    assert groups.body(battle.state.elements).is_column and battle.where("S3")[2] == 45


@rule("DBA-43")
def test_forming_column_is_within_each_elements_move():
    battle = Battle(*line("3Cv", 3)).act(FormColumn("S1+S2+S3", "S1", 6))
    assert ([battle.where(f"S{n}") for n in (1, 2, 3)], battle.state.pips) == ([(30, y, 0) for y in (26, 23, 20)], 5)
    assert Battle(*line("4Bd", 3)).refuses(FormColumn("S1+S2+S3", "S1", 3)) == "DBA-45"
    assert Battle(*file("3Cv", 2, 3)).refuses(FormColumn("S1+S2", "S1", 1)) == "DBA-43"


@rule("DBA-45")
@pytest.mark.parametrize("book", [False, True])
def test_two_moves_may_exceed_the_allowance(book):
    door = melee("4Bd", "4Bd", at("S2", "4Bd", 34, 30), at("S3", "4Bd", 38, 30), book=book)
    assert door.bars("S2", 32, 32, 270) is None  # its far corner goes 5.7 cm
    assert Battle(at("N1", "4Bd", 30, 30), at("S2", "4Bd", 34, 30), book=book).bars("S2", 32, 32, 270) == "DBA-45"
    abreast = Battle(at("S1", "El", 30, 20), at("S2", "4Bd", 30, 16), book=book)
    assert (abreast.bars("S2", 34, 20), abreast.bars("S2", 34.5, 20)) == (None, "DBA-45")


@rule("DBA-48")
@pytest.mark.parametrize(
    ("mover", "friend", "x", "facing", "refusal"),
    [
        ("3Cv", "2Ps", 30, 0, None),
        ("2Ps", "4Bd", 30, 180, None),
        ("3Ax", "2Ps", 30, 0, "DBA-48"),
        ("3Cv", "4Bd", 30, 0, "DBA-48"),
        ("3Cv", "2Ps", 30.5, 0, "DBA-48"),
    ],
)
def test_passing_through(mover, friend, x, facing, refusal):
    battle = Battle(at("S1", mover, 30, 20), at("S2", friend, x, 21 if facing else 23, facing))
    assert battle.bars("S1", 30, 27) == refusal


@rule("DBA-47")
def test_breaking_off():
    battle = melee("3Cv", "4Sp")
    assert [battle.bars("S1", *to) for to in ((30, 25), (30, 25.2), (31, 24))] == [None, "DBA-47", "DBA-47"]
    assert battle.move("S1", 30, 25).where("N1") == (30, 30, 180)
    assert melee("3Cv", "4Sp", at("N2", "4Sp", 32, 28, 270)).bars("S1", 30, 25) == "DBA-47"
    assert melee("3Cv", "4Sp", at("S2", "3Cv", 34, 30)).refuses(March("S1+S2", 1)) == "DBA-47"


@rule("DBA-47", "DBA-51")
@pytest.mark.parametrize(("supported", "y"), [(2, 30), (0, 31.5)])
def test_an_impetuous_enemy_follows_with_the_support_that_fought(supported, y):
    battle = melee("4Bd", "4Wb", at("N2", "4Wb", 30, 31.5, supported=supported)).move("S1", 30, 25)
    assert (battle.where("N1")[1], battle.where("N2")[1]) == (28.5, y)


@rule("DBA-114")
def test_contact_needs_matching_corners_and_wagons_make_none():
    battle = Battle(at("S1", "3Cv", 30, 25), at("S2", "Art", 40, 25), at("N1", "4Bd", 30, 30), at("N2", "4Bd", 40, 30))
    assert [battle.bars("S1", 30, 30), battle.bars("S1", 31, 30), battle.bars("S2", 40, 30)] == [
        None,
        "DBA-114",
        "DBA-114",
    ]


@rule("DBA-41", "DBA-21")
def test_lone_skirmishers_conform_to_a_group():
    def run_into(code, *others, **options):
        return Battle(*line("4Bd", 2, y=26), at("N1", code, 31, 30), *others, **options)

    for code in ("2Ps", "2LH"):
        assert run_into(code).act(March("S1+S2", 4)).where("N1") == (30, 30, 180)
    stubborn = (
        run_into("4Bd"),
        run_into("2Ps", at("N2", "2Ps", 35, 30)),
        run_into("2Ps", terrain=[square("rough", 20, 31, 40, 36)]),
    )
    assert [each.refuses(March("S1+S2", 4)) for each in stubborn] == ["DBA-114"] * 3
    bank = Battle(at("S1", "4Bd", 30, 32), at("S2", "4Bd", 30, 30.5), at("N1", "2Ps", 31, 34), terrain=[RIVER], river=3)
    assert bank.refuses(March("S1+S2", 2)) == "DBA-114"


@rule("DBA-41", "DBA-118", "DBA-56")
def test_turning_to_face_with_a_second_rank_and_a_third_pushed_back():
    ranks = [at(f"N{n + 1}", "4Pk", 30, 30 + 1.5 * n) for n in range(3)]
    battle = Battle(at("S1", "4Bd", 32, 32, 270), *ranks).done("21")  # 5 + 2 against 3 + 3 + 1
    assert [battle.where(each.id) for each in ranks] == [(32, 32, 90), (30.5, 32, 90), (30, 34, 180)]
    assert battle.lost == set()
    assert Battle(at("S1", "4Bd", 30, 31.5, 180), at("N1", "4Bd", 30, 30)).done().where("N1") == (30, 31.5, 0)


@rule("DBA-118")
def test_it_turns_to_its_first_attacker_and_the_second_stays_in_contact():
    attackers = at("S1", "4Bd", 32, 32, 270, arrived=2), at("S2", "4Bd", 28, 32, 90, arrived=1)
    battle = Battle(*attackers, at("N1", "4Bd", 30, 30)).done("12")
    assert (battle.where("N1"), battle.where("S1"), "S2 fights N1: 6 to 6." in battle.log()) == (
        (28, 32, 270),
        (29.5, 32, 270),
        True,
    )


@rule("DBA-118")
def test_a_later_enemy_on_the_front_of_war_wagons_is_an_overlap():
    battle = Battle(at("S1", "4Bd", 32, 32, 270), at("S2", "4Bd", 30, 30, arrived=1), at("N1", "WWg", 30, 30))
    assert "S1 fights N1: 6 to 6." in battle.done("14").log()


@rule("DBA-118")
def test_war_wagons_fight_where_they_are_touched():
    battle = Battle(at("S1", "4Bd", 32, 32, 270), at("N1", "WWg", 30, 30))
    assert battle.totals("S1", "N1") == (5, 3)
    assert (battle.done("13").where("N1"), "S1 fights N1: 6 to 6." in battle.log()) == ((30, 30, 180), True)


@rule("DBA-115")
def test_dismounting_costs_a_pip_more_and_goes_on_at_the_pace_of_foot():
    battle = Battle(*line("3Kn", 2), dismounts="4Bd").act(Dismount("S1+S2"))
    assert (battle.state.pips, battle["S2"].code) == (4, "4Bd")
    assert (battle.refuses(March("S1+S2", 5)), battle.refuses(March("S1+S2", 5.2))) == (None, "DBA-45")
    assert battle.refuses(Dismount("S1")) == Battle(*line("3Kn", 1)).refuses(Dismount("S1")) == "DBA-115"


@rule("DBA-23", "DBA-117")
@pytest.mark.parametrize(("die", "y"), [("2", 39), ("3", 34), ("4", 34), ("5", 31.5)])
def test_the_first_to_cross_tests_the_river(die, y):
    battle = Battle(at("S1", "3Cv", 30, 29), terrain=[RIVER]).move("S1", 30, 39, dice=die)
    assert (battle["S1"].pose.y, battle.state.river, battle.state.pips) == (pytest.approx(y, abs=0.07), int(die), 5)


@rule("DBA-23", "DBA-22")
def test_only_a_dry_river_lets_a_group_across_and_a_front_that_is_out_is_free():
    def cross(pieces, river, **options):
        return Battle(*pieces, terrain=[RIVER], river=river, **options).refuses(March("S1+S2", 4))

    assert [cross(line("4Bd", 2, 29), 2), cross(line("4Bd", 2, 29), 3), cross(file("4Bd", 2, 1.5, 29), 3)] == [
        None,
        "DBA-23",
        None,
    ]
    assert (cross(file("3Cv", 2, 3, 34.5), 6), cross(file("3Cv", 2, 3, 33.5), 6)) == (None, "DBA-117")
    stopped = Battle(*line("4Bd", 2, 29), terrain=[RIVER]).act(March("S1+S2", 5), "4")
    assert stopped["S1"].pose.y == pytest.approx(30, abs=0.4)
    assert Battle(at("S1", "4Bd", 30, 29), terrain=[RIVER, ROAD]).move("S1", 30, 39).state.river == 0


@rule("DBA-26", "DBA-27", "DBA-40")
def test_entering_and_leaving():
    camp = Battle(at("N1", "4Bd", 30, 48), followers(), terrain=[CAMP], turn=4, waiting=("north",))
    assert (camp.act(Enter("N1", "north-camp")).lost, camp.state.pips) == ({"north-followers"}, 5)
    town = Battle(at("S1", "3Cv", 30, 36), denizens("south"), terrain=[TOWN]).act(Enter("S1", "bua"))
    assert (town.state.pips, town["denizens"].where) == (4, Where.RESERVE)
    town.done().done()
    assert (town.bars("S1", 30, 58), town.bars("S1", 30, 58.2)) == (None, "DBA-45")
    assert (town.move("S1", 30, 58)["denizens"].where, town.state.pips) == (Where.TABLE, 2)
    assert Battle(at("S1", "3Cv", 30, 36), denizens(), terrain=[TOWN]).refuses(Enter("S1", "bua")) == "DBA-28"


@rule("DBA-111")
def test_bounds_alternate_and_each_begins_with_its_pips():
    battle = Battle(*line("4Bd", 1)).act(Done(), "2")
    assert (battle.prompt.seat, battle.state.pips, battle.done("6").prompt.seat, battle.state.pips) == (
        "north",
        2,
        "south",
        6,
    )
