"""The bag, and what each symbol allows."""

import pytest

from suite.engine.game import Refusal
from suite.games.yankees_rebels.actions import ChooseCorps, Done, Habit, StandingOrder
from tests.games.yankees_rebels.positions import GAME, Battle, unit

ARMY = [
    unit("A", "C2"),
    unit("B", "E2"),
    unit("C", "G2"),
    unit("Other", "I2", corps="II Corps"),
    unit("Taft", "A2", corps=""),
]
REBELS = [unit("Hood", "C10"), unit("Law", "G10")]
V2 = "Variant 2: whole corps"


@pytest.mark.rule("YR-03", "YR-101")
def test_the_bag_holds_the_chits_of_corps_on_the_map_and_the_union_rolls_three_dice_to_five():
    battle = Battle(ARMY, REBELS, sides=({}, {"corps": [{"name": "I Corps", "chits": 2}, {"name": "II Corps"}]}))
    assert sorted(battle.need.die.faces) == [
        "confederacy-0-",
        *["confederacy-1-I"] * 2,
        "union-0-",
        "union-1-I",
        "union-2-II",
    ]
    assert (battle.draw("I", "UUU").asked, battle.act(Done()).need.die.faces.count("union-1-I")) == ("union", 0)
    assert battle.draw("rebels", "CCCCC").asked == "confederacy"
    assert battle.act(Done()).need.die.faces.count("confederacy-1-I") == 1


@pytest.mark.rule("YR-04")
def test_each_own_or_double_flag_activates_one_unit_of_that_corps():
    battle = Battle(ARMY, REBELS).draw("I", "UDB")
    assert (battle.refusal("move Other I3"), battle.refusal("move Taft A3"), battle.refusal("move Hood C9")) == (
        "YR-04",
        "YR-04",
        "YR-03",
    )
    assert battle.do("move A C3").refusal("move C G3") is None
    assert battle.do("move B E3").refusal("move C G3") == "YR-04"


@pytest.mark.rule("YR-14")
def test_a_unit_acts_once_until_the_bag_is_empty():
    battle = Battle(ARMY, REBELS).draw("I", "UUU").do("move A C3")
    assert battle.refusal("move A C4") == "YR-14"
    assert battle.act(Done()).draw("black", "UHB").refusal("move A C4") == battle.refusal("withdraw A C2") == "YR-14"
    assert battle.idle().draw("I", "UUU").refusal("move A C4") is None
    assert battle.state.board.turn == 2


@pytest.mark.rule("YR-05")
def test_a_bugle_withdraws_a_unit_of_the_corps_up_to_three_hexes_over_any_ground():
    battle = Battle([unit("A", "E6"), *ARMY[2:]], [unit("Hood", "E7")], {"E5": "F", "E4": "F"}).draw("I", "BUU")
    assert [battle.refusal(f"withdraw A {to}") for to in ("E5", "E3", "E2", "D6")] == [None, None, "YR-05", "YR-05"]
    assert battle.refusal("withdraw Other I1") == "YR-05"
    assert battle.do("withdraw A E3").refusal("withdraw C G1") == "YR-05"
    assert battle.refusal("move A E2") == "YR-14"


@pytest.mark.rule("YR-05")
def test_a_bugle_is_no_way_to_advance():
    battle = Battle(ARMY, REBELS).draw("I", "BBB")
    assert (battle.refusal("withdraw A C3"), battle.refusal("withdraw A C1")) == ("YR-05", None)


@pytest.mark.rule("YR-05", "YR-28")
@pytest.mark.parametrize(
    ("face", "doubles", "after"), [("U", 0, 3), ("D", 0, 2), ("D", 1, 3), ("C", 1, 2), ("B", 0, 2)]
)
def test_a_unit_that_began_weak_recovers_on_its_own_flag(face, doubles, after):
    battle = Battle([unit("A", "C2", 2, printed=3), *ARMY[1:]], REBELS, house={"options/doubles_count": doubles})
    assert battle.draw("I", "BBB").refusal("recover B") == "YR-28"
    assert battle.do("recover A", face).strength("A") == after
    assert battle.idle().draw("I", "BBB").refusal("recover A") == (None if after == 2 else "YR-28")


@pytest.mark.rule("YR-06")
def test_a_hat_moves_one_reserve_unit():
    battle = Battle([*ARMY, unit("Huntington", "A5", corps="")], REBELS).draw("I", "HUU").do("move Taft A3")
    assert (battle.refusal("move Huntington A6"), battle.refusal("move A C3")) == ("YR-04", None)


@pytest.mark.rule("YR-06")
def test_a_hat_moves_all_in_one_hex_and_gives_back_the_flag_that_the_first_had_used():
    battle = Battle([*ARMY, unit("Mate", "C2", corps="II Corps")], REBELS).draw("I", "HUB")
    battle.do("move A C3").do("move Mate D2")
    assert (battle.refusal("move Other I3"), battle.refusal("move B E3")) == ("YR-04", None)
    assert [each.is_used for each in GAME.scene(battle.view()).tray.drawn] == [False, False, True, False]
    assert battle.do("move B E3").refusal("move C G3") == "YR-04"


@pytest.mark.rule("YR-07")
def test_each_enemy_flag_shifts_another_unit_one_hex_first_and_that_is_no_activation():
    battle = Battle(ARMY, REBELS).draw("I", "UUU").do("move A C3").act(Done()).draw("rebels", "UUDDC")
    assert (battle.asked, battle.refusal("move A C5")) == ("union", "YR-07")
    assert battle.do("move A C4").refusal("move A C5") == "YR-07"
    assert battle.do("move B E3").asked == "confederacy"
    assert battle.act(Done()).draw("black", "UUU").refusal("move B E4") is None


@pytest.mark.rule("YR-08")
def test_the_black_chit_activates_any_corps_but_not_the_reserve():
    battle = Battle(ARMY, REBELS).draw("black", "UUU").do("move A C3").do("move Other I3")
    assert (battle.refusal("move Taft A3"), battle.refusal("move B E3")) == ("YR-04", None)


@pytest.mark.rule("YR-107")
def test_no_more_shifts_holds_for_one_turn():
    battle = Battle(ARMY, REBELS).draw("rebels", "UCCCC").act(StandingOrder(Habit.NO_SHIFTS)).act(Done())
    assert battle.draw("black rebels", "UUUUC").asked == "confederacy"
    assert battle.idle().draw("rebels", "UCCCC").topic == "shift"


@pytest.mark.rule("YR-31")
def test_under_variant_2_the_whole_corps_acts_and_only_hats_and_bugles_count():
    battle = Battle(ARMY, REBELS, mode=V2).draw("I", "CCB")
    assert (battle.asked, battle.refusal("move Taft A3"), battle.refusal("withdraw C G1")) == ("union", "YR-04", None)
    assert battle.do("move A C3").do("move B E3").do("move C G3").topic == "chit"
    assert battle.draw("II", "CCH").do("move Taft A3").refusal("move Other I3") is None


@pytest.mark.rule("YR-31")
def test_under_variant_2_the_black_chit_picks_one_corps():
    battle = Battle(ARMY, REBELS, mode=V2).draw("black", "UUU")
    assert [str(each.label) for each in battle.prompt.choices] == ["I Corps", "II Corps"]
    assert isinstance(battle.check(ChooseCorps(-1)), Refusal)
    assert (battle.act(ChooseCorps(0)).refusal("move Other I3"), battle.refusal("move A C3")) == ("YR-04", None)
