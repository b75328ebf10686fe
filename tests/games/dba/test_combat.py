import random

import pytest

from suite.engine.table import Patch
from suite.games.dba import combat, victory
from suite.games.dba.actions import Resolve, Revolt
from suite.games.dba.fates import Result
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
BOG = square("marsh", 20, 20, 40, 40)
STANDS, RECOILS, FLEES, DIES = Result


@rule("DBA-119", "DBA-50")
def test_worked_example_3_overlapped_knights_recoil_from_spears():
    battle = melee("3Kn", "4Sp", at("N2", "4Sp", 34, 30)).done("34")
    assert "S1 fights N1: 5 to 8." in battle.log()
    assert (battle.where("S1"), battle.where("N1")) == ((30, 27, 0), (30, 30, 180))
    fight = next(each for each in battle.events if each.rule == "DBA-119")
    assert [each.rule for each in fight.notes] == ["", "DBA-105", "DBA-50", "", "DBA-105"]
    assert ([each.roll.total for each in fight.notes if each.roll], fight.place) == ([3, 4], (30, 30))


@rule("DBA-120", "DBA-122", "DBA-51")
def test_worked_example_4_knights_ride_down_spears_and_their_psiloi():
    battle = melee("3Kn", "4Sp", at("N2", "2Ps", 30, 31.5)).done("52")
    assert ("8 to 7" in battle.log(), battle.lost, battle.where("S1")) == (True, {"N1", "N2"}, (30, 33, 0))


@rule("DBA-120")
@pytest.mark.parametrize(
    ("front", "rear", "enemy", "total"),
    [
        ("4Pk", "4Pk", "4Bd", 6),
        ("4Pk", "4Pk", "3Kn", 7),
        ("4Pk", "4Pk", "3Cv", 4),
        ("4Pk", "4Pk", "4Bw", 3),
        ("4Wb", "4Wb", "4Bd", 4),
        ("4Wb", "4Wb", "2Ps", 3),
        ("4Sp", "4Sp", "4Sp", 5),
        ("4Sp", "4Sp", "4Bd", 4),
        ("4Bd", "2Ps", "4Wb", 6),
        ("4Bd", "2Ps", "4Sp", 5),
        ("4Pk", "2Ps", "3Kn", 4),
    ],
)
def test_rear_support(front, rear, enemy, total):
    assert melee(front, enemy, at("S2", rear, 30, 28.5)).totals("S1", "N1")[0] == total


@rule("DBA-120")
def test_a_second_rank_needs_good_going_and_to_be_lined_up():
    assert melee("4Pk", "4Bd", at("S2", "4Pk", 30.2, 28.5)).totals("S1", "N1")[0] == 3
    rough = [square("rough", 20, 20, 40, 27.5)]
    assert melee("4Pk", "4Bd", at("S2", "4Pk", 30, 28.5), terrain=rough).totals("S1", "N1")[0] == 3
    assert melee("4Sp", "3Kn", at("S2", "2Ps", 30, 28.5), terrain=rough).totals("S1", "N1")[0] == 5


@rule("DBA-120")
def test_question_1_spears_die_with_their_support_and_pikes_do_not():
    assert melee("4Sp", "3Kn", at("S2", "4Sp", 30, 28.5)).done("16").lost == {"S1", "S2"}
    assert melee("4Pk", "3Kn", at("S2", "4Pk", 30, 28.5)).done("16").lost == {"S1"}


@rule("DBA-120", "DBA-111")
def test_question_2_one_psiloi_supports_three_and_dies_only_with_the_middle():
    def line():
        pairs = [
            at(f"{side}{n}", code, 22 + 4 * n, 30) for n in (1, 2, 3) for side, code in (("S", "4Sp"), ("N", "3Kn"))
        ]
        return Battle(*pairs, at("SP", "2Ps", 30, 28.5)).done()

    assert [line().totals(f"S{n}", f"N{n}")[0] for n in (1, 2, 3)] == [5, 5, 5]
    assert (line().act(Resolve("S1"), "16").lost, line().act(Resolve("N2"), "16").lost) == ({"S1"}, {"S2", "SP"})


@rule("DBA-50")
def test_overlaps():
    def total(*others):
        return melee("4Bd", "4Bd", *others).totals("S1", "N1")[0]

    corner, engaged = at("N2", "4Bd", 34, 30), at("S2", "4Bd", 34, 30)
    assert (total(), total(corner), total(at("N2", "4Bd", 34, 30.1)), total(corner, engaged)) == (5, 4, 5, 5)
    assert total(at("N2", "4Bd", 34, 29), at("S2", "4Bd", 34, 29)) == 4  # side to side, though it has its own fight
    flank, rear = at("N2", "4Bd", 32, 28, 270), at("N3", "4Bd", 30, 28.5, 0)
    assert (total(flank), total(flank, at("N4", "4Bd", 34, 30)), total(rear, corner, at("N4", "4Bd", 26, 30))) == (
        4,
        4,
        2,
    )


@rule("DBA-121", "DBA-20")
def test_the_general_and_bad_going_even_on_a_road():
    assert Battle(at("S1", "3Cv", 30, 30, is_general=True), at("N1", "4Bd", 30, 30)).totals("S1", "N1") == (4, 3)
    assert melee("4Bd", "3Ax", terrain=[BOG, ROAD]).totals("S1", "N1") == (3, 3)
    edge = [square("marsh", 20, 30, 40, 40)]
    assert [melee(code, "4Wb", terrain=edge).totals("S1", "N1")[0] for code in ("3Cv", "4Bd")] == [1, 5]
    assert melee("3Cv", "3Cm", terrain=[square("dunes", 20, 20, 40, 40)]).totals("S1", "N1") == (1, 4)


@rule("DBA-25")
@pytest.mark.parametrize(("crest", "totals"), [(27, (6, 5)), (30, (5, 5)), (33, (5, 6)), (24.1, (6, 5)), (23, (5, 5))])
def test_uphill(crest, totals):
    assert melee("4Bd", "4Bd", terrain=[oval("gentle-hill", 30, crest, 10, 6)]).totals("S1", "N1") == totals


@rule("DBA-25")
def test_along_a_slope_neither_is_uphill():
    assert melee("4Bd", "4Bd", terrain=[oval("gentle-hill", 34, 30, 6, 12)]).totals("S1", "N1") == (5, 5)


@rule("DBA-25")
def test_the_crest_of_an_oval_runs_along_it():
    (hill,) = Battle(terrain=[oval("gentle-hill", 30, 30, 10, 6)]).field.terrain.hills
    assert sorted((round(x, 2), round(y, 2)) for x, y in hill.crest) == [(23, 30), (37, 30)]


@rule("DBA-21")
def test_a_bank_is_held_with_both_front_corners():
    def totals(y, river=3, *more):
        return Battle(at("S1", "4Bd", 20, y), at("N1", "4Bd", 20, y), terrain=[RIVER, *more], river=river).totals(
            "S1", "N1"
        )

    assert [totals(30), totals(34), totals(29.9), totals(31), totals(30, 2)] == [(6, 5), (5, 6), (5, 5), (5, 5), (5, 5)]
    assert melee("4Bd", "4Bd", terrain=[RIVER, ROAD], river=3).totals("S1", "N1") == (5, 5)
    askew = Battle(at("S1", "4Bd", 20, 29.65, 10), at("N1", "4Bd", 20, 29.65, 190), terrain=[RIVER], river=3)
    assert askew.totals("S1", "N1") == (5, 5)


@rule("DBA-122")
@pytest.mark.parametrize(
    ("loser", "winner", "in_good", "in_bad"),
    [
        ("El", "2Ps", (DIES, DIES), (DIES, DIES)),
        ("El", "4Bd", (RECOILS, DIES), (RECOILS, DIES)),
        ("SCh", "Art", (DIES, DIES), (DIES, DIES)),
        ("3Kn", "2LH", (DIES, DIES), (DIES, DIES)),
        ("3Kn", "4Bw", (RECOILS, DIES), (DIES, DIES)),
        ("3Cv", "4Pk", (RECOILS, FLEES), (FLEES, DIES)),
        ("3Cv", "SCh", (FLEES, DIES), (FLEES, DIES)),
        ("3Cv", "4Bd", (RECOILS, DIES), (FLEES, DIES)),
        ("2LH", "4Bd", (RECOILS, FLEES), (FLEES, DIES)),
        ("2LH", "2Ps", (RECOILS, DIES), (FLEES, DIES)),
        ("4Pk", "2LH", (DIES, DIES), (RECOILS, DIES)),
        ("4Bd", "El", (RECOILS, DIES), (RECOILS, DIES)),
        ("4Bd", "4Wb", (DIES, DIES), (DIES, DIES)),
        ("4Bd", "Art", (RECOILS, RECOILS), (RECOILS, RECOILS)),
        ("3Ax", "3Kn", (DIES, DIES), (RECOILS, DIES)),
        ("4Bw", "3Cv", (DIES, DIES), (DIES, DIES)),
        ("2Ps", "3Cv", (DIES, DIES), (RECOILS, FLEES)),
        ("2Ps", "2LH", (RECOILS, DIES), (RECOILS, FLEES)),
        ("2Ps", "4Bd", (RECOILS, FLEES), (RECOILS, FLEES)),
        ("2Ps", "3Ax", (RECOILS, DIES), (RECOILS, DIES)),
        ("4Wb", "3Kn", (DIES, DIES), (RECOILS, DIES)),
        ("7Hd", "4Bd", (STANDS, DIES), (STANDS, DIES)),
        ("7Hd", "El", (DIES, DIES), (STANDS, DIES)),
        ("WWg", "El", (DIES, DIES), (DIES, DIES)),
        ("Lit", "3Kn", (STANDS, DIES), (STANDS, DIES)),
        ("Art", "2Ps", (DIES, DIES), (DIES, DIES)),
    ],
)
def test_outcomes_when_beaten_and_when_doubled(loser, winner, in_good, in_bad):
    for terrain, expected in (([], in_good), ([BOG], in_bad)):
        battle = melee(loser, winner, terrain=terrain)
        assert combat.results(battle.field, battle["S1"], battle["N1"], False) == expected


@rule("DBA-122", "DBA-119")
def test_ties_doubles_and_knights_who_charge_bows():
    assert (melee("SCh", "4Sp").done("33").lost, melee("4Sp", "4Sp").done("33").where("S1")) == ({"S1"}, (30, 30, 0))
    assert (melee("4Sp", "4Sp").done("16").lost, melee("4Sp", "4Sp").done("15").lost) == ({"S1"}, set())
    charge = Battle(at("S1", "3Kn", 30, 25), at("N1", "4Bw", 30, 30)).move("S1", 30, 30)
    assert (charge.done("33").lost, melee("3Kn", "4Bw").done("33").lost) == ({"S1"}, set())
    assert melee("2Ps", "3Cm", terrain=[square("dunes", 20, 20, 40, 40)]).done("34").lost == {"S1"}


def at_the_camp(code="4Bd", *others):
    return Battle(
        at("S1", code, 30, 54), *others, *([] if any(each.post for each in others) else [followers()]), terrain=[CAMP]
    )


@rule("DBA-26", "DBA-28", "DBA-127")
def test_a_camp_is_stormed_by_the_winner_alone_and_counts_two():
    battle = at_the_camp("4Pk", at("S2", "4Pk", 30, 52.5), at("N2", "4Bd", 34, 52.5, 0))
    assert battle.totals("S1", "north-followers") == (6, 3)
    battle.done("13")
    assert (battle["S1"].post, battle["S1"].is_sacking, battle.where("S2")) == ("north-camp", False, (30, 52.5, 0))
    assert victory.losses(battle.field, "north") == 2
    assert at_the_camp().done("14").where("S1") == (30, 52.5, 0)


@rule("DBA-27", "DBA-121", "DBA-55")
def test_only_foot_hold_the_walls_and_nobody_recoils_inside():
    def held_by(code, *terrain):
        return Battle(at("S1", "4Bd", 30, 40), at("N1", code, 30, 43, post="bua"), terrain=[TOWN, *terrain], river=3)

    river, hill = Patch("river", "river", ((36, 0), (36, 60)), 4), oval("gentle-hill", 30, 44, 12, 8)
    assert [
        each.totals("N1", "S1")[0]
        for each in (held_by("4Sp"), held_by("3Cv"), held_by("4Sp", river), held_by("4Sp", hill))
    ] == [7, 3, 8, 7]
    assert held_by("3Cv").done("43").lost == {"N1"}


@rule("DBA-27", "DBA-126", "DBA-65")
def test_a_bua_is_attacked_one_by_one_and_then_sacked():
    pieces = at("S1", "4Bd", 30, 40), at("S2", "4Bd", 26, 44, 90), at("N1", "4Sp", 30, 43, post="bua")
    battle = Battle(*pieces, denizens(where=Where.RESERVE), terrain=[TOWN]).done().done("31 61")
    assert (battle.lost, battle["S2"].post, battle.where("S1")) == ({"N1", "denizens"}, "bua", (30, 40, 0))
    assert battle.done("4").bars("S2", 20, 44) == "DBA-126"
    assert battle.done().done("5").bars("S2", 22, 44, 270) is None


@rule("DBA-126")
def test_denizens_surrender_to_artillery_and_six_pips_win_them_back():
    battle = Battle(at("S1", "Art", 30, 30), denizens(), terrain=[TOWN]).done("43 6")
    assert (battle["denizens"].side, victory.losses(battle.field, "north")) == ("south", 2)
    assert GAME.allowed(battle.view, random.Random(0)) == [Revolt()]
    assert (battle.act(Revolt())["denizens"].side, battle.state.pips) == ("north", 0)
    assert Battle(at("S1", "Art", 30, 30), denizens(), terrain=[TOWN]).done("43 5").refuses(Revolt()) == "DBA-126"
    assert Battle(at("S1", "4Bw", 30, 36), denizens(), terrain=[TOWN]).done("61").lost == set()
    garrison = at("S1", "Art", 30, 30), at("N1", "2Ps", 30, 43, post="bua"), denizens(where=Where.RESERVE)
    shot = Battle(*garrison, terrain=[TOWN]).done("61")
    assert (shot.lost, shot["denizens"].where) == ({"N1"}, Where.TABLE)


@rule("DBA-127")
@pytest.mark.parametrize(
    ("south", "north", "winner"),
    [
        ("", "4Bd 4Bd 4Bd", None),
        ("", "4Bd 4Bd 4Bd 7Hd", "south"),
        ("", "4Bd 4Bd 4Bd SCh", None),
        ("4Bd 4Bd 4Bd 4Bd", "4Bd 4Bd 4Bd 4Bd", None),
        ("4Bd 4Bd 4Bd 4Bd 4Bd", "4Bd 4Bd 4Bd 4Bd", "north"),
        ("", "3Cv", "south"),
        ("4Bd", "3Cv", None),
    ],
)
def test_victory(south, north, winner):
    lost = [
        at(f"{side}{n}", code, 30, 30, where=Where.LOST, is_general=code == "3Cv")
        for side, codes in (("S", south), ("N", north))
        for n, code in enumerate(codes.split())
    ]
    battle = Battle(*lost)
    assert GAME.outcome(battle.state) is None, "only at the end of a bound"
    outcome = GAME.outcome(battle.done().state)
    assert (outcome and outcome.winner) == winner


@rule("DBA-128")
def test_nightfall_is_a_draw():
    battle = Battle(at("S1", "4Bd", 30, 30), turn=59).done()
    assert (GAME.outcome(battle.state), GAME.outcome(battle.done().state).winner) == (None, None)
