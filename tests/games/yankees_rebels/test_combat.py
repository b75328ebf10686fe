"""Reactions, fire, losses and retreats."""

import pytest

from suite.games.yankees_rebels.actions import Done, Habit, StandingOrder
from tests.games.yankees_rebels.positions import Battle, unit

SPARE = [unit("Spare", "I1")], [unit("Pickett", "A11")]  # so that a chit, and the battle, go on


def fight(union, rebels, ground=None, **more):
    return Battle(union + SPARE[0], rebels + SPARE[1], ground, **more).draw("I", "UUU")


@pytest.mark.rule("YR-22", "YR-24")
def test_a_die_for_each_point_own_and_double_flags_hit_and_crosses_kill():
    battle = fight([unit("A", "E5", 5), unit("B", "D6", 2)], [unit("Hood", "E6", 3)]).do("fire A E6", "UDCBH x-")
    assert (battle.strength("Hood"), battle.at("Hood")) == (2, "E6")
    assert battle.do("fire B E6", "UU xx").at("Hood") == "eliminated"
    assert battle.state.board.points == (3 + 1, 0)


@pytest.mark.rule("YR-22")
def test_a_confederate_hits_on_his_own_flag():
    battle = Battle([unit("A", "E5")], [unit("Hood", "E6", 3)]).draw("rebels", "CBBBB")
    assert battle.do("fire Hood E5", "UCD xx").strength("A") == 2


@pytest.mark.rule("YR-23")
@pytest.mark.parametrize(
    ("letter", "strength", "least", "dice"),
    [("G", 4, 1, 4), ("F", 4, 1, 3), ("H", 4, 1, 3), ("T", 4, 1, 3), ("X", 4, 1, 2), ("K", 2, 1, 1), ("K", 2, 0, 0)],
)
def test_cover_takes_dice(letter, strength, least, dice):
    battle = fight(
        [unit("A", "E5", strength)], [unit("Hood", "E6")], {"E6": letter, "E5": "K"}, house={"limits/least_dice": least}
    )
    assert len(battle.do("fire A E6", "B" * dice).events[-1].rolls[0].faces) == dice


@pytest.mark.rule("YR-20")
@pytest.mark.parametrize("kind", ["infantry", "cavalry"])
def test_foot_and_horse_move_and_then_fire_at_one_hex_before_the_next_unit_acts(kind):
    battle = fight([unit("A", "E4", 1, kind)], [unit("Hood", "E6")])
    assert battle.refusal("fire A E6") == "YR-20"
    battle.do("move A E5").act(Done())
    assert (battle.topic, battle.refusal("move Spare I2")) == ("fire", "YR-03")
    assert battle.do("fire A E6", "U x").strength("Hood") == 3


@pytest.mark.rule("YR-21")
@pytest.mark.parametrize("kind", ["artillery", "horse-artillery"])
def test_guns_reach_four_hexes_and_move_or_fire(kind):
    guns = [unit("A", "E2", 1, kind), unit("B", "E1", 1, kind), unit("C", "E4", 1, kind)]
    battle = fight(guns, [unit("Hood", "E6")])
    assert battle.refusal("fire B E6") == "YR-21"
    assert battle.do("fire A E6", "B").refusal("move A E3") == "YR-14"
    assert battle.do("move C E5").act(Done()).refusal("fire C E6") == "YR-14"


@pytest.mark.rule("YR-105")
@pytest.mark.parametrize(
    ("ground", "target", "is_seen"),
    [
        ({"E4": "F"}, "E6", False),
        ({"E4": "O", "E6": "F", "E2": "T"}, "E6", True),
        ({"E4": "F", "E2": "H"}, "E6", True),
        ({"E4": "H", "E2": "H"}, "E6", False),
        ({"D2": "F"}, "D3", True),
        ({"D2": "F", "E3": "T"}, "D3", False),
    ],
)
def test_line_of_sight(ground, target, is_seen):
    battle = fight([unit("A", "E2", kind="artillery"), unit("B", "E3")], [unit("Hood", target)], ground)
    assert (battle.refusal(f"fire A {target}") is None) == is_seen


@pytest.mark.rule("YR-12", "YR-14")
def test_a_defender_who_reacts_fires_at_the_same_time_and_has_then_acted():
    battle = fight([unit("A", "E4", 2)], [unit("Hood", "E6", 2)]).do("move A E5")
    assert (battle.asked, battle.do("pick Hood", "C").asked) == ("confederacy", "union")
    battle.do("fire A E6", "UU xx CC xx")
    assert (battle.at("A"), battle.at("Hood")) == ("eliminated", "eliminated")


@pytest.mark.rule("YR-12", "YR-14")
@pytest.mark.parametrize(("face", "reply", "later"), [("C", "C x", "YR-14"), ("D", "", None), ("U", "", None)])
def test_only_its_own_flag_reacts_even_to_a_unit_that_holds_its_fire(face, reply, later):
    battle = fight([unit("A", "E4")], [unit("Hood", "E6", 1)]).do("move A E5").do("pick Hood", face).act(Done(), reply)
    assert battle.strength("A") == 4 - bool(reply)
    assert battle.act(Done()).draw("rebels", "CCCCC").refusal("fire Hood E5") == later


@pytest.mark.rule("YR-12", "YR-14")
def test_no_reaction_to_fire_from_where_it_stood_nor_by_a_unit_that_has_acted():
    battle = Battle([unit("A", "E5", 1), unit("B", "C6")], [unit("Hood", "E6", 1)]).draw("rebels", "CBBBB")
    battle.do("fire Hood E5", "B").draw("I", "UUU")
    assert battle.do("fire A E6", "B").do("move B D6").topic == "fire"


@pytest.mark.rule("YR-13")
def test_defenders_try_one_at_a_time_and_may_stop_after_a_success():
    line = [unit("Hood", "E6", 1), unit("Law", "D5", 1), unit("Benning", "F5", 1)]
    battle = fight([unit("A", "E4", 3)], line).do("move A E5").do("pick Hood", "B")
    assert (battle.refusal("pick Hood"), battle.do("pick Law", "C").topic) == ("YR-03", "react")
    stopped, gone_on = battle.copy().act(Done()), battle.copy().do("pick Benning", "C")
    assert (stopped.act(Done(), "C x").strength("A"), gone_on.act(Done(), "C x C x").strength("A")) == (2, 1)


@pytest.mark.rule("YR-15")
def test_joining_a_friend_allows_a_new_reaction():
    battle = fight([unit("A", "E4"), unit("B", "E3")], [unit("Hood", "E6")])
    battle.do("move A E5").do("pick Hood", "B").act(Done())
    assert (battle.do("move B E5").topic, battle.refusal("pick Hood")) == ("react", None)


@pytest.mark.rule("YR-07", "YR-12")
def test_a_shift_into_a_zone_draws_a_reaction_and_does_not_fire():
    battle = Battle([unit("A", "E4", 1), *SPARE[0]], [unit("Hood", "E6")]).draw("I", "CUU").do("move Hood E5")
    assert (battle.do("pick A", "U U x").strength("Hood"), battle.topic, battle.asked) == (3, "command", "union")


@pytest.mark.rule("YR-107")
def test_a_standing_order_tries_every_reaction_until_it_is_taken_back():
    battle = fight([unit("A", "E4"), unit("B", "E3"), unit("C", "C6")], [unit("Hood", "E6")]).do("move A E5")
    battle.act(StandingOrder(Habit.ALWAYS_REACT), "B").act(Done())
    assert battle.do("move B E5", "B").topic == "fire"
    battle.act(Done()).act(Done()).draw("rebels", "CCCCC").act(StandingOrder(Habit.ASK_TO_REACT)).act(Done())
    assert battle.draw("black", "UUU").do("move C D6").topic == "react"


@pytest.mark.rule("YR-25")
def test_the_defender_shares_out_the_losses():
    battle = fight([unit("A", "E5", 3)], [unit("Hood", "E6", 2), unit("Law", "E6")]).do("fire A E6", "UUU xxx")
    assert battle.asked == "confederacy"
    battle.do("pick Hood").do("pick Hood")
    assert (battle.at("Hood"), battle.strength("Law"), battle.asked) == ("eliminated", 3, "union")


@pytest.mark.rule("YR-25")
def test_with_the_option_each_takes_one_before_any_takes_two():
    battle = fight([unit("A", "E5", 3)], [unit("Hood", "E6"), unit("Law", "E6")], even_losses=True)
    battle.do("fire A E6", "UUU xxx")
    assert (battle.strength("Hood"), battle.strength("Law")) == (3, 3)
    assert battle.do("pick Law").strength("Law") == 2


@pytest.mark.rule("YR-26", "YR-27")
def test_all_in_the_hex_retreat_a_hex_for_each_arrow_away_from_the_attacker_and_may_still_act():
    battle = fight([unit("A", "E5", 2)], [unit("Hood", "E6"), unit("Law", "E6")]).do("fire A E6", "UU >>")
    assert battle.lit("Hood") == {"C7", "D7", "E8", "F7", "G7"}
    assert battle.do("move Hood E8").refusal("move Law E7") == "YR-27"
    battle.do("move Law C7").act(Done()).draw("rebels", "CCCCC")
    assert (battle.strength("Hood"), battle.refusal("move Hood E9")) == (4, None)


@pytest.mark.rule("YR-27")
def test_a_retreat_may_near_another_enemy_and_not_enter_his_zone():
    battle = fight([unit("A", "E5", 1), unit("B", "E9"), unit("C", "C7")], [unit("Hood", "E6")]).do("fire A E6", "U >")
    assert battle.lit("Hood") == {"E7", "F6"}


@pytest.mark.rule("YR-27")
@pytest.mark.parametrize(
    ("place", "start", "arrows", "left", "end"),
    [("A11", "A10", 1, 3, "A11"), ("A10", "A9", 1, 4, None), ("A11", "A10", 4, 0, "eliminated")],
)
def test_each_hex_that_cannot_be_given_costs_a_point(place, start, arrows, left, end):
    battle = Battle([unit("A", start, arrows), *SPARE[0]], [unit("Hood", place), unit("Law", "I11")]).draw("I", "UUU")
    battle.do(f"fire A {place}", "U" * arrows + ">" * arrows)
    assert (battle.strength("Hood"), battle.at("Hood"), battle.topic) == (
        left,
        end or place,
        "command" if end else "retreat",
    )


@pytest.mark.rule("YR-27", "YR-103")
def test_a_retreat_goes_as_far_as_it_can_and_passes_but_does_not_stop_in_a_full_hex():
    lakes, friends = dict.fromkeys(("D6", "F6", "D7", "F7", "D8", "F8", "E9"), "W"), [unit("B", "E7"), unit("C", "E7")]
    battle = fight([unit("A", "E5", 3)], [unit("Hood", "E6"), *friends], lakes)
    one, three = battle.copy().do("fire A E6", "UBB >"), battle.copy().do("fire A E6", "UUU >>>")
    assert [(each.at("Hood"), each.strength("Hood")) for each in (one, three)] == [("E6", 3), ("E8", 3)]
