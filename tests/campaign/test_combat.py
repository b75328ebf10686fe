from fractions import Fraction
from itertools import permutations

import pytest

from suite.campaign.actions import (
    TO_THE_DEATH,
    BattleResult,
    ChooseEdge,
    EndBattle,
    Ending,
    Flee,
    Pursue,
    SendArmy,
    StakeBanners,
    StandingAnswers,
    StrikeOff,
)
from suite.campaign.flight import pursuit_toll
from suite.campaign.force import Force
from suite.campaign.state import Phase
from suite.engine.game import PUBLIC, REFEREE, Refusal
from suite.games.commands_colors.board import Edge
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, force

# Catana has roads to Tauromenium, Centuripae and Leontini. Enna has a forest path to Halaesa. Each CORE is 9 units.


def clash(rome=None, carthage=None, *others, zone="catana", dice="", sizes=(0, 0), **marks):
    return War(army("R1", zone, rome, sizes[0], **marks), army("C1", zone, carthage, sizes[1]), *others).march(dice)


def result(winner, rome=None, carthage=None, ending=Ending.BROKE):
    return BattleResult("catana", winner, (rome or Force(), carthage or Force()), ending)


@pytest.mark.rule("SIC-20")
def test_nobody_scores_until_the_battle_is_settled():
    war = clash()
    assert (war.board.phase, war.score(ROME)) == (Phase.COMBAT, 0)
    war.win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini")).act(ROME, Pursue("catana", False))
    assert (war.board.turn, war.score(ROME)) == (2, 2)  # Messana alone: the winner was not yet fortified


@pytest.mark.rule("SIC-20")
def test_several_armies_are_sent_in_secret_one_at_a_time():
    war = clash(None, None, army("R2", "catana", force(HI=10)), army("C2", "catana", force(EL=10)))
    assert war.refuses(ROME, SendArmy("catana", "R-home")) == "SIC-20"
    war.act(ROME, SendArmy("catana", "R2"))
    assert war.state.view(CARTHAGE).board.battle("catana").corner(ROME).army == ""
    war.act(CARTHAGE, SendArmy("catana", "C1"))
    assert "Heavy infantry" in war.log(CARTHAGE)
    assert "Elephants" not in war.log(ROME)

    war.win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini")).act(ROME, Pursue("catana", False))
    assert (war.asked(ROME), war.asked(CARTHAGE)) == (["send"], [])
    war.act(ROME, SendArmy("catana", "R1"))
    assert [corner.army for corner in war.board.battle("catana").corners] == ["R1", "C2"]


@pytest.mark.rule("SIC-21")
@pytest.mark.parametrize(
    ("dice", "number"),
    {
        "1 1": 2,
        "1 2": 6,
        "2 2": 7,
        "2 3": 5,
        "3 3": 1,
        "3 4": 8,
        "4 4": 10,
        "4 5": 9,
        "5 5": 4,
        "5 6": 3,
        "6 6": 2,
    }.items(),
)
def test_two_dice_pick_the_map(dice, number):
    assert clash(dice=dice).board.battle("catana").map_number == number


@pytest.mark.rule("SIC-22")
@pytest.mark.parametrize(("size", "bonus"), [(0, 3), (1, 1), (2, 0), (3, -1)])
def test_size_changes_the_deployment_roll_and_ties_roll_again(size, bonus):
    # Rome rolls 2 against a Medium army, so Carthage ties with 2 + bonus.
    def first(dice):
        return clash(sizes=(size, 2), dice=f"3 4 {dice}").board.battle("catana").deploys_first

    assert first(f"2 {3 + bonus}") == CARTHAGE
    assert first(f"3 {2 + bonus}") == ROME
    assert first(f"2 {2 + bonus} 1 6") == CARTHAGE


@pytest.mark.rule("SIC-22")
def test_more_leaders_add_one_and_the_winner_picks_the_edge():
    war = clash(force(MI=9, leader=1), force(MI=9, leader=3), dice="3 4 4 3 4 4")  # 4 ties 3 + 1, then loses to 4 + 1
    assert war.board.battle("catana").deploys_first == CARTHAGE
    assert isinstance(war.check(ROME, ChooseEdge("catana", Edge.SOUTH)), Refusal)
    war.act(CARTHAGE, ChooseEdge("catana", Edge.SOUTH))
    assert [corner.edge for corner in war.board.battle("catana").corners] == [Edge.NORTH, Edge.SOUTH]


@pytest.mark.rule("SIC-41")
def test_hand_sizes():
    assert [TABLES.hand(force(MI=1, leader=count)) for count in range(4)] == [3, 4, 5, 6]


@pytest.mark.rule("SIC-23")
@pytest.mark.parametrize(
    ("stake", "refusal"), [(2, "SIC-23"), (3, None), (6, None), (7, "SIC-23"), (TO_THE_DEATH, None)]
)
def test_two_leaders_stake_three_to_six(stake, refusal):
    assert clash(force(MI=9, leader=2)).refuses(ROME, StakeBanners("catana", stake)) == refusal


@pytest.mark.rule("SIC-23")
def test_the_result_form_cannot_be_used_to_guess_a_stake():
    low, high = clash().stake("catana", carthage=2), clash().stake("catana", carthage=5)
    for viewer in (ROME, PUBLIC):
        guess = result(ROME, carthage=force(MI=2))
        assert isinstance(low.check(viewer, guess), Refusal)
        assert (low.check(viewer, guess), low.log(viewer)) == (high.check(viewer, guess), high.log(viewer))
    assert "Carthage 5 banners" in high.act(PUBLIC, EndBattle("catana")).log(ROME)


@pytest.mark.rule("SIC-24")
@pytest.mark.parametrize(
    ("rome", "carthage", "ending", "is_sense"),
    [
        (force(MI=2), force(MI=4), Ending.BROKE, True),
        (force(MI=2), force(MI=3, leader=1), Ending.BROKE, True),
        (force(MI=2), force(MI=3), Ending.BROKE, False),  # it had not lost its stake
        (force(MI=3), force(MI=4), Ending.BROKE, False),  # the winner had
        (None, force(MI=3, EL=1), Ending.BROKE, False),
        (force(leader=2), force(MI=4), Ending.BROKE, False),
        (Force((("MI", -1),)), force(MI=4), Ending.BROKE, False),
        (None, force(MI=3), Ending.CONCEDED, True),
        (None, force(MI=4), Ending.CONCEDED, False),
    ],
)
def test_a_result_is_checked_for_sense(rome, carthage, ending, is_sense):
    war = clash().fought("catana", rome=3, carthage=4)
    assert war.refuses(PUBLIC, result(ROME, rome, carthage, ending)) == (None if is_sense else "SIC-24")


@pytest.mark.rule("SIC-24")
def test_only_the_referee_decides_an_unfinished_battle():
    war, decided = clash().fought("catana"), result(ROME, force(MI=1), force(MI=1), Ending.DECIDED)
    assert [war.refuses(seat, decided) for seat in (ROME, PUBLIC, REFEREE)] == ["SIC-24", "SIC-24", None]


@pytest.mark.rule("SIC-24")
def test_the_preview_tells_the_consequences_and_doubts_a_surplus():
    war = clash().fought("catana", carthage=2)
    preview = war.check(PUBLIC, result(ROME, force(MI=1), force(MI=2, leader=1)))
    assert [str(line) for line in preview.consequences] == [
        "R1 holds the field with 11 units and 1 leader.",
        "C1 flees with 10 units and 0 leaders: to Leontini by road, to Tauromenium by road, to Centuripae by road.",
    ]
    assert preview.warnings == ()
    assert war.check(PUBLIC, result(ROME, carthage=force(MI=3))).warnings


@pytest.mark.rule("SIC-24", "SIC-22")
def test_losses_are_for_good_and_the_army_keeps_its_size():
    war = clash(sizes=(3, 3)).fought("catana", carthage=4).act(PUBLIC, result(ROME, force(MI=2), force(MI=3, leader=1)))
    assert (war.force("R1"), war.force("C1")) == (force(MI=10, leader=1), force(MI=9))
    assert war.state.view(ROME).army("R1").size == 3


@pytest.mark.rule("SIC-24")
def test_an_army_with_no_units_is_destroyed_whatever_it_staked():
    war = clash(None, force(MI=2, leader=1)).fought("catana")
    assert war.refuses(PUBLIC, result(CARTHAGE, force(MI=6), force(MI=2))) == "SIC-24"
    assert war.act(PUBLIC, result(ROME, carthage=force(MI=2))).zone("C1") is None


@pytest.mark.rule("SIC-23")
def test_an_army_that_fights_to_the_death_never_flees():
    war = clash().fought("catana", carthage=TO_THE_DEATH)
    assert war.refuses(PUBLIC, result(ROME, carthage=force(MI=11))) == "SIC-24"
    assert war.refuses(PUBLIC, result(CARTHAGE, force(MI=6), force(MI=11))) is None
    assert war.refuses(PUBLIC, result(ROME, carthage=force(MI=12))) is None
    assert war.act(PUBLIC, result(ROME, ending=Ending.CONCEDED)).zone("C1") is None


@pytest.mark.rule("SIC-25", "SIC-14")
def test_flight_is_to_a_neighbour_without_enemies():
    war = clash(None, None, army("C2", "leontini"), army("R2", "centuripae"), fortified=True).win("catana", CARTHAGE)
    allowed = {
        zone: war.refuses(ROME, Flee("catana", zone)) for zone in ("tauromenium", "centuripae", "leontini", "enna")
    }
    assert allowed == {"tauromenium": None, "centuripae": None, "leontini": "SIC-25", "enna": "SIC-25"}
    war.act(ROME, Flee("catana", "centuripae")).act(CARTHAGE, Pursue("catana", False))
    assert (war.zone("R1"), war.flag("R1").fortified) == ("centuripae", False)


@pytest.mark.rule("SIC-25")
def test_with_one_way_out_it_is_taken_and_with_none_the_army_is_destroyed():
    ring = [army(f"R{n}", zone) for n, zone in enumerate(("leontini", "centuripae", "tauromenium"), 2)]
    assert clash(None, None, *ring[:2]).win("catana", ROME).zone("C1") == "tauromenium"
    assert clash(None, None, *ring).win("catana", ROME).zone("C1") is None


@pytest.mark.rule("SIC-25")
def test_battles_may_be_settled_in_any_order_and_fugitives_that_meet_fight_next_turn():
    ends = []
    for order in permutations([("catana", ROME, CARTHAGE), ("syracusae", CARTHAGE, ROME)]):
        war = clash(None, None, army("R2", "syracusae"), army("C2", "syracusae"))
        for zone, winner, loser in order:
            war.win(zone, winner).act(loser, Flee(zone, "leontini")).act(winner, Pursue(zone, False))
        ends.append(war.state)
    assert ends[0] == ends[1]
    assert (war.board.turn, war.board.battles) == (2, ())
    assert [battle.zone for battle in war.march().board.battles] == ["leontini"]


@pytest.mark.rule("SIC-26", "SIC-28")
@pytest.mark.parametrize(
    ("light", "heavy", "left"),
    [
        ("heavy medium flag", "light " * 7, force(LI=3, HI=7, leader=1)),
        ("light swords leader", "flag " * 7, force(LI=2, HI=7, leader=1)),
        ("light swords leader", "heavy " + "flag " * 6, None),
    ],
)
def test_in_the_forest_each_unit_is_lost_on_its_own_symbol(light, heavy, left):
    war = clash(None, force(LI=3, HI=7, leader=1), zone="enna").win("enna", ROME)
    assert GAME.odds(war.state.view(CARTHAGE), Flee("enna", "halaesa"))[0].probability == Fraction(5, 6) ** 10
    war.act(CARTHAGE, Flee("enna", "halaesa"), f"{light} {heavy}")
    assert (war.force("C1") if war.zone("C1") else None) == left
    assert war.board.turn == 2  # nobody was asked to pursue


@pytest.mark.rule("SIC-27")
@pytest.mark.parametrize(
    ("pursuer", "fugitive", "toll"),
    [
        (force(MI=12), force(MI=10), 2),
        (force(MI=10, leader=3), force(MI=10), 0),
        (force(MI=8), force(MI=10), 0),
        (force(MI=7, LC=1), force(MI=10), 1),
        (force(MI=10, MC=2), force(MI=9, LC=1), 3),
        (force(MI=10, MC=1), force(MI=9, HC=1), 1),
        (force(MI=8, EL=1, HCH=1), force(MI=10), 0),
        (force(MI=10), force(MI=2), 2),
    ],
)
def test_the_toll_of_a_pursuit(pursuer, fugitive, toll):
    assert pursuit_toll(TABLES, ROME, pursuer, fugitive) == toll


def pursued(rome, carthage):
    return (
        clash(rome, carthage)
        .win("catana", ROME)
        .act(CARTHAGE, Flee("catana", "leontini"))
        .act(ROME, Pursue("catana", True))
    )


@pytest.mark.rule("SIC-27", "SIC-28", "SIC-29")
def test_the_fugitive_picks_its_losses_and_stands_at_exactly_its_core():
    war = pursued(force(MI=13), force(MI=9, WA=1, LI=1, leader=1))
    for wrong in (force(MI=1), force(MI=3), force(MI=1, leader=1), force(WA=2)):
        assert war.refuses(CARTHAGE, StrikeOff("C1", wrong)) == "SIC-27"
    war.act(CARTHAGE, StrikeOff("C1", force(WA=1, LI=1)))
    assert (war.force("C1"), war.zone("C1")) == (force(MI=9, leader=1), "leontini")
    assert (war.zone("R1"), war.flag("R1").exhausted) == ("catana", True)
    assert war.state.view(ROME).board.flag("C1").seen.force.units == 11  # Rome does not see which were picked


@pytest.mark.rule("SIC-28")
def test_below_core_destroys_only_when_the_pursuit_took_something():
    assert pursued(force(MI=10), force(MI=9)).zone("C1") is None
    assert pursued(force(MI=5), force(MI=5)).zone("C1") == "leontini"


@pytest.mark.rule("SIC-29")
def test_an_exhausted_army_fights_again_cannot_pursue_again_and_scores_if_fortified():
    war = clash(None, None, army("C2", "catana"), fortified=True).act(CARTHAGE, SendArmy("catana", "C1"))
    war.win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini")).act(ROME, Pursue("catana", True))
    war.win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini"))
    assert (war.board.turn, war.score(ROME)) == (2, 2 + 2)


@pytest.mark.rule("SIC-27")
@pytest.mark.parametrize(("answer", "units"), [("always", 11), ("never", 12)])
def test_standing_answers_settle_a_pursuit_unasked(answer, units):
    war = clash(force(MI=13), force(MI=11, LI=1)).act(ROME, StandingAnswers(pursuit=answer))
    war.act(CARTHAGE, StandingAnswers(losses="cheapest")).win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini"))
    assert (war.board.turn, war.force("C1").units, war.force("C1").count("MI")) == (2, units, 11)
