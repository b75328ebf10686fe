import pytest

from suite.engine.table import Ink
from suite.games.dba import shooting
from suite.games.dba.actions import Aim, Resolve
from suite.games.dba.reasons import Why
from tests.games.dba.positions import TOWN, Battle, at, melee, oval, square

rule = pytest.mark.rule


def can_shoot(x, y, *others, code="4Bw", facing=180, **options):
    battle = Battle(at("S1", code, 30, 30), at("N1", "4Bd", x, y, facing), *others, **options)
    return shooting.shot(battle.field, battle["S1"], battle["N1"]) is not None


@rule("DBA-61")
def test_range_and_arc():
    assert [
        can_shoot(30, 35),
        can_shoot(30, 35.1),
        can_shoot(30, 42.5, code="Art"),
        can_shoot(30, 42.6, code="Art"),
    ] == [True, False] * 2
    assert [can_shoot(38, 32), can_shoot(38.1, 32), can_shoot(30, 24)] == [True, False, False]
    assert [
        can_shoot(30, 17, code="WWg", facing=0),
        can_shoot(37, 26, code="WWg", facing=270),
        can_shoot(37.1, 26, code="WWg", facing=270),
    ] == [True, True, False]


@rule("DBA-61")
def test_every_line_to_one_edge_must_be_clear():
    assert [can_shoot(30, 35, at("S2", "4Bd", x, 33)) for x in (30, 33.8, 34)] == [False, False, True]


@rule("DBA-61", "DBA-28")
def test_a_garrison_shoots_all_round_from_its_walls():
    def from_the_town(y):
        battle = Battle(at("S1", "4Bw", 30, 45, post="bua"), at("N1", "4Bd", 30, y, 0), terrain=[TOWN])
        return shooting.shot(battle.field, battle["S1"], battle["N1"]) is not None

    assert (from_the_town(35), from_the_town(34.9)) == (True, False)


@rule("DBA-60")
def test_crests_woods_and_oases_block():
    def across(kind, **options):
        return can_shoot(30, 35, terrain=[square(kind, 20, 32, 40, 33)], **options)

    assert [across("woods"), across("oasis"), across("marsh"), across("dunes"), across("dunes", book=True)] == [
        False,
        False,
        True,
        True,
        False,
    ]
    assert [can_shoot(30, 35, terrain=[oval("gentle-hill", 30, y, 10, 6)]) for y in (32, 29, 36)] == [False, True, True]


@rule("DBA-60")
def test_a_front_corner_clear_of_the_wood_is_enough():
    assert [can_shoot(30, 35, terrain=[square("woods", 20, 20, east, 31)]) for east in (31, 33)] == [True, False]


@rule("DBA-61", "DBA-60")
def test_the_verdict_draws_its_lines():
    battle, why = Battle(at("S1", "4Bw", 30, 30), at("N1", "4Bd", 30, 35), at("S2", "4Bd", 33.5, 33)), Why()
    shooting.shot(battle.field, battle["S1"], battle["N1"], why=why)
    assert [str(each.text) for each in why.notes] == [
        "The shortest line is 200 paces, within the range of 200 paces.",
        "S2 is in the way.",
    ]
    inks = [each.ink for each in why.drawings]
    assert (inks.count(Ink.BLOCKED), inks.count(Ink.CLEAR), inks.count(Ink.MEASURE)) == (1, 3, 1)


@rule("DBA-125")
def test_worked_examples_1_and_2():
    bows = at("S1", "4Bw", 30, 30), at("S2", "4Bw", 34, 30)
    first = Battle(*bows, at("N1", "3Kn", 30, 35)).done("36")
    assert ("7 to 8" in first.log(), first.lost, first.where("S1")) == (True, set(), (30, 30, 0))
    second = Battle(*bows, at("N1", "4Bw", 30, 35)).done().done("52")
    assert ("7 to 3" in second.log(), second.lost) == (True, {"N1"})


@rule("DBA-125", "DBA-121")
def test_a_general_counts_only_when_shot_at():
    def totals(code):
        battle = Battle(at("S1", "4Bw", 30, 30, is_general=True), at("N1", code, 30, 35))
        return [each.total for each in shooting.fighters(battle.field, shooting.exchanges(battle.field)[0])]

    assert (totals("4Bd"), totals("4Bw"), totals("Art")) == ([2, 5], [3, 2], [3, 4])


@rule("DBA-62")
def test_a_recoil_from_shooting_all_at_the_rear_destroys():
    behind, target = at("S1", "4Bw", 30, 40, 180), at("N1", "3Ax", 30, 34)
    assert Battle(behind, target).done("41").lost == {"N1"}
    mixed = Battle(behind, target, at("S2", "4Bw", 30, 29.5)).done("42")
    assert (mixed.lost, mixed.where("N1")) == (set(), (30, 36, 180))


@rule("DBA-63")
def test_each_is_shot_at_once_and_replies_only_to_its_front():
    battle = Battle(at("S1", "4Bw", 30, 30), at("S2", "4Bw", 34, 30), at("N1", "4Bd", 30, 35)).done()
    assert battle.log().count("shoots at") == 1
    turned = Battle(at("S1", "4Bw", 30, 30), at("N1", "4Bw", 30, 35, 0)).done("16")
    assert ("S1 shoots at N1" in turned.log(), turned.lost) == (True, set())
    spent = Battle(at("S1", "4Bw", 30, 30), at("N1", "4Bw", 30, 35, has_shot=True)).done("16")
    assert (spent.lost, Battle(at("S1", "4Bw", 30, 30), at("N1", "4Bw", 30, 35)).done("16").lost) == (set(), {"S1"})


@rule("DBA-64")
def test_artillery():
    def log(*elements):
        return Battle(*elements).done().log()

    assert "shoots at" in log(at("S1", "Art", 30, 30), at("N1", "4Bd", 30, 40))
    assert "shoots at" not in log(at("S1", "Art", 30, 30, moves=1), at("N1", "4Bd", 30, 40))
    assert "shoots at" not in log(at("S1", "4Bd", 30, 30), at("N1", "Art", 30, 40))
    assert "shoots at" in log(at("S1", "4Bd", 30, 30), at("N1", "4Bw", 30, 35))
    assert "exchange" in log(at("S1", "4Bw", 30, 30), at("N1", "Art", 30, 35))
    assert "exchange" not in log(at("S1", "4Bw", 30, 30), at("N1", "Art", 30, 35, moves=1))


@rule("DBA-65")
def test_those_who_fight_overlap_or_sack_neither_shoot_nor_are_shot_at():
    def shots(battle):
        return len(shooting.exchanges(battle.field))

    target = at("N2", "4Bd", 38, 34.5)
    assert [shots(melee("4Bd", "4Bd", at("S2", "4Bw", x, 30), target)) for x in (34, 34.5)] == [0, 1]
    assert [shots(melee("4Bd", "4Bd", at("N2", "4Bd", x, 30), at("S2", "4Bw", 35, 25.5))) for x in (34, 35)] == [0, 1]
    sack = [
        Battle(at("S1", "4Bw", 30, 36), at("N1", "4Bw", 30, 43, post="bua", is_sacking=each), terrain=[TOWN])
        for each in (True, False)
    ]
    assert list(map(shots, sack)) == [0, 1]


@rule("DBA-66")
def test_the_choice_of_target():
    def facing(code):
        return Battle(at("S1", "4Bw", 30, 30), at("N1", "4Bd", 28, 34), at("N2", code, 33, 34.4))

    free = facing("4Bd").done()
    assert "S1 shoots at N1" in facing("4Bd").done().done().log()
    assert "S1 shoots at N2" in free.act(Aim("S1", "N2")).act(Resolve("S1")).log()
    assert "S1 and N2 exchange shots" in facing("4Bw").done().log()
    mixed = Battle(at("S1", "4Bw", 30, 30), at("S2", "Art", 34, 28), at("N1", "4Bd", 30, 35))
    assert shooting.fighters(mixed.field, shooting.exchanges(mixed.field)[0])[0].total == 2
