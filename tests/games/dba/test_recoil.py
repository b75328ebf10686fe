import pytest

from suite.engine.table import Ink
from suite.games.dba import recoil
from suite.games.dba.actions import GiveWay, March
from suite.games.dba.reasons import Why
from tests.games.dba.positions import RIVER, Battle, at, melee, square

rule = pytest.mark.rule


def driven(code, *others, y=30, passes=False, **options):
    """What S1's recoil would destroy, and where it would leave the rest."""
    battle = Battle(at("S1", code, 30, y), *others, **options)
    found = recoil.recoil(battle.field, battle["S1"], passes)
    return {each.element for each in found.losses}, {each.id: round(each.pose.y, 1) for each in found.moved}


@rule("DBA-52", "DBA-51")
def test_question_5_recoil_and_pursuit_are_a_depth_and_at_most_a_base_width():
    assert [driven(code)[1]["S1"] for code in ("4Bd", "3Cv", "6Kn")] == [28.5, 27, 26]
    assert melee("6Kn", "3Ax").done("32").where("S1") == (30, 34, 0)


@rule("DBA-52")
def test_it_pushes_friends_as_far_as_it_must():
    assert driven("3Cv", at("S2", "4Pk", 33, 26), at("S3", "4Pk", 33, 24.5)) == (
        set(),
        {"S1": 27, "S2": 24, "S3": 22.5},
    )
    assert driven("3Cv", at("S2", "4Pk", 34, 27), at("S3", "4Pk", 30, 24)) == (set(), {"S1": 27})


@rule("DBA-52")
def test_a_long_column_is_pushed_whole_and_a_neighbour_a_hair_askew_never_ends_overlapped():
    column = [at(f"S{n}", "4Pk", 30, 31.5 - 1.5 * n) for n in range(2, 13)]
    assert driven("4Pk", *column)[1] == {f"S{n}": 30 - 1.5 * n for n in range(1, 13)}
    melee("6Bd", "4Bd", at("S2", "6Bd", 34.005, 26.65, 0.66)).done("12")  # which finds no fault


@rule("DBA-52")
def test_the_front_of_a_column_pushes_it_round_a_bend():
    battle = Battle(*(at(f"S{n + 1}", "4Ax", 30, 20 - 2 * n) for n in range(3))).act(March("S1+S2+S3", 2.5, 30))
    found = recoil.recoil(battle.field, battle["S1"], False)
    assert (battle.where("S3")[2], found.losses, [each.id for each in found.moved]) == (0, (), ["S1", "S2", "S3"])
    assert not any(first.box.overlaps(second.box) for first in found.moved for second in found.moved if first != second)


@rule("DBA-52")
def test_the_recoiler_chooses_whether_to_pass_and_by_the_book_must():
    def beaten(**options):
        return melee("4Bd", "4Bd", at("S2", "4Sp", 30, 28.5), **options).done("12")

    assert (beaten().prompt.seat, beaten().prompt.about) == ("south", "S1")
    passed, pushed, book = beaten().act(GiveWay("S1", True)), beaten().act(GiveWay("S1", False)), beaten(book=True)
    assert [(each.where("S1")[1], each.where("S2")[1]) for each in (passed, pushed, book)] == [
        (27, 28.5),
        (28.5, 27),
        (27, 28.5),
    ]


@rule("DBA-52", "DBA-123")
def test_it_passes_one_friend_of_any_depth_and_only_the_right_kind():
    assert driven("2Ps", at("S2", "WWg", 30, 28), passes=True) == (set(), {"S1": 20})
    assert driven("2Ps", at("S2", "4Bd", 30, 28), at("S3", "4Bd", 30, 26.5), passes=True)[1] == {
        "S1": 28,
        "S2": 26,
        "S3": 24.5,
    }
    assert driven("3Cv", at("S2", "4Pk", 30, 27), passes=True)[1] == {"S1": 27, "S2": 24}
    assert driven("4Sp", at("S2", "El", 30, 28.5), passes=True) == ({"S1"}, {})


@rule("DBA-53")
def test_with_no_room_it_dies_having_pushed_what_it_could():
    water = [square("waterway", 0, 0, 60, 26)]
    assert driven("4Bd", at("S2", "4Bd", 30, 28.5), terrain=water) == ({"S1"}, {"S2": 27.5})
    assert (driven("4Bd", y=3), driven("4Bd", y=2.9)[0]) == ((set(), {"S1": 1.5}), {"S1"})


@rule("DBA-53")
def test_a_friend_is_pushed_off_the_table_but_not_by_the_book():
    assert driven("4Bd", at("S2", "4Ax", 30, 2.5), y=4) == ({"S2"}, {"S1": 2.5})
    assert driven("4Bd", at("S2", "4Ax", 30, 2.5), y=4, book=True) == ({"S1"}, {"S2": 2})


@rule("DBA-53")
@pytest.mark.parametrize(("code", "dice", "lost"), [("4Sp", "13", {"S1", "S2"}), ("4Pk", "14", {"S1"})])
def test_a_support_with_no_room_dies_too_unless_pikes(code, dice, lost):
    assert (
        melee(code, "4Sp", at("S2", code, 30, 28.5), terrain=[square("waterway", 0, 0, 60, 26.5)]).done(dice).lost
        == lost
    )


@rule("DBA-54", "DBA-55")
def test_question_3_the_flanker_recoils_if_the_fight_is_lost_and_kills_if_it_is_won():
    def flanked():
        return melee("4Sp", "4Wb", at("S2", "4Sp", 32, 32, 270), at("S3", "4Sp", 26, 30))

    lost = flanked().done("16")
    assert (lost.lost, lost.where("S2"), lost.where("S3")) == ({"S1"}, (33.5, 32, 270), (26, 30, 0))
    assert flanked().done("14").where("S2") == (32, 32, 270)
    assert flanked().done("13").lost == {"N1"}


@rule("DBA-55")
@pytest.mark.parametrize(
    ("enemy", "lost"),
    [
        ((30, 25, 180), {"S1", "N1"}),  # question 4: its rear edge, 10 mm behind
        ((31, 27, 0), {"S1"}),  # its front
        ((31, 25, 90), {"S1"}),  # flush on its side
        ((30, 24.2, 150), {"S1", "N1"}),  # a rear corner
        ((30, 26, 30), {"S1"}),  # a front corner
        ((30, 24, 180), set()),
    ],
)
def test_recoiling_into_an_enemy(enemy, lost):
    assert driven("4Ax", at("N1", "4Ax", *enemy))[0] == lost


@rule("DBA-55")
def test_friends_askew_camps_and_bad_going_for_wheels():
    assert [driven("4Bd", at("S2", "4Bd", 30, 27.5, turn))[0] for turn in (0, 10)] == [set(), {"S1"}]
    assert driven("4Bd", terrain=[square("camp", 26, 22, 34, 28, "south-camp")])[0] == {"S1"}
    wood = [square("woods", 20, 15, 40, 25)]
    assert [
        driven("Art", terrain=wood)[0],
        driven("Art", terrain=wood, book=True)[0],
        driven("El", terrain=wood)[0],
    ] == [{"S1"}, set(), set()]


@rule("DBA-123")
def test_question_6_recoiling_elephants():
    assert driven("El", at("S2", "4Sp", 30, 25)) == ({"S2"}, {"S1": 26})
    assert driven("El", at("S2", "El", 30, 25))[0] == {"S1", "S2"}


@rule("DBA-55")
def test_the_verdict_draws_the_path_and_names_the_cause():
    battle, why = Battle(at("S1", "4Ax", 30, 30), at("N1", "4Ax", 31, 27, 0)), Why()
    recoil.recoil(battle.field, battle["S1"], why=why)
    assert [(str(each.text), each.rule) for each in why.notes] == [
        ("S1 is destroyed: it meets the enemy N1.", "DBA-55")
    ]
    assert [(each.ink, sorted(each.points)) for each in why.drawings] == [
        (Ink.PATH, [(28, 26), (28, 28), (32, 26), (32, 28)])
    ]


@rule("DBA-22")
def test_one_that_recoils_into_a_river_goes_on_backing():
    def beaten(**options):
        return Battle(at("S1", "4Bd", 20, 34), at("N1", "4Bd", 20, 34), terrain=[RIVER], river=3, **options).done("11")

    battle = beaten().done()
    assert (battle.where("S1")[1], battle.bars("S1", 20, 32), battle.bars("S1", 20, 30.5)) == (31, "DBA-22", None)
    assert (battle.done().done().where("S1")[1], battle.bars("S1", 18, 29)) == (29.5, None)
    assert beaten(book=True).done().where("S1")[1] == 32.5


@rule("DBA-51")
def test_pursuit():
    def pursuer(*others, **options):
        return melee("4Wb", "3Ax", *others, **options).done("43")

    assert [pursuer(at("S2", "3Wb", 30, 28.5)).where(name)[1] for name in ("S1", "S2")] == [31.5, 30]
    assert [pursuer(terrain=[square(kind, 20, 30.5, 40, 40)]).where("S1")[1] for kind in ("woods", "rough")] == [
        30,
        31.5,
    ]
    assert melee("4Bd", "3Ax").done("23").where("S1")[1] == 30
    assert Battle(at("S1", "3Kn", 30, 58), at("N1", "3Ax", 30, 58)).done("43").where("S1")[1] == 58


@rule("DBA-124")
def test_flight_is_a_recoil_a_turn_and_a_whole_move():
    def fled(*others, y=30, **options):
        return Battle(at("S1", "2LH", 30, y), at("N1", "4Sp", 30, y), *others, **options).done("16")

    assert fled().where("S1") == (30, 11.5, 180)  # 3 back, its own depth of 3, and 12.5
    assert (fled(y=18.6).lost, fled(y=18.4).lost) == (set(), {"S1"})
    assert (fled(y=45, terrain=[RIVER], river=3).lost, fled(y=45, terrain=[RIVER], river=1).lost) == ({"S1"}, set())
    assert fled(at("S2", "4Bd", 33, 16)).where("S1")[2] == 195
    assert fled(at("S2", "2Ps", 30, 20)).where("S1") == (30, 11.5, 180)
