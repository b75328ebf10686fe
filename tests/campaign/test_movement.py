from dataclasses import replace
from fractions import Fraction

import pytest

from suite.campaign.actions import March, Order, StandingAnswers, StrikeOff
from suite.campaign.force import Force
from suite.engine.game import PUBLIC
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, force


def order(name, route):
    return March((Order(name, tuple(route.split())),))


@pytest.mark.rule("SIC-10")
def test_nothing_moves_until_both_have_sealed_and_then_everything_does():
    war = War(army("R1", "messana"), army("C1", "agrigentum")).act(ROME, order("R1", "mylae"))
    assert (war.zone("R1"), war.asked(ROME), war.asked(CARTHAGE)) == ("messana", [], ["march"])
    assert "Mylae" not in war.log(CARTHAGE)
    war.act(CARTHAGE, order("C1", "heraclea"))
    assert (war.zone("R1"), war.zone("C1")) == ("mylae", "heraclea")


@pytest.mark.rule("SIC-10")
def test_it_does_not_matter_who_sealed_first():
    orders = {ROME: order("R1", "mylae"), CARTHAGE: order("C1", "heraclea")}
    wars = [War(army("R1", "messana"), army("C1", "agrigentum")) for _ in range(2)]
    for war, sides in zip(wars, ((ROME, CARTHAGE), (CARTHAGE, ROME)), strict=True):
        for side in sides:
            war.act(side, orders[side])
    assert wars[0].state == wars[1].state


@pytest.mark.rule("SIC-10")
def test_one_path_a_turn_for_ones_own_armies():
    war = War(army("R1", "messana"), army("C1", "enna"))
    assert war.refuses(ROME, order("R1", "tauromenium")) is None
    assert war.refuses(ROME, order("R1", "catana")) == "SIC-10"
    assert war.refuses(ROME, order("R1", "tauromenium catana")) == "SIC-10"
    assert war.refuses(ROME, order("C1", "centuripae")) == "SIC-10"
    assert war.refuses(ROME, March((Order("R1", ("mylae",)), Order("R1", ("tauromenium",))))) == "SIC-10"


@pytest.mark.rule("SIC-10")
def test_enemies_that_swap_zones_pass_each_other():
    war = War(army("R1", "catana"), army("C1", "leontini")).march(R1="leontini", C1="catana")
    assert (war.zone("R1"), war.zone("C1"), war.board.battles) == ("leontini", "catana", ())


@pytest.mark.rule("SIC-10")
@pytest.mark.parametrize(("die", "place"), [("3", "leontini"), ("4", "catana")])
def test_with_the_option_a_die_picks_where_they_meet(die, place):
    war = War(army("R1", "catana"), army("C1", "leontini"), tables=replace(TABLES, swaps_meet=True))
    war.march(die, R1="leontini", C1="catana")
    assert (war.zone("R1"), war.zone("C1"), war.board.battles[0].zone) == (place, place, place)


@pytest.mark.rule("SIC-10")
def test_a_swap_at_a_start_city_meets_in_the_city():
    war = War(army("R1", "messana", fortified=True), army("R2", "messana"), army("C1", "mylae"), homes=False)
    war.march(R1="mylae", R2="tauromenium", C1="messana")
    assert [war.zone(name) for name in ("R1", "R2", "C1")] == ["messana", "tauromenium", "messana"]
    assert war.flag("R1").fortified


@pytest.mark.rule("SIC-11")
def test_an_army_goes_on_through_a_blue_zone_without_a_new_order():
    war = War(army("R1", "mylae"))
    assert war.refuses(ROME, order("R1", "tyndaris")) == "SIC-10"
    war.march(R1="tyndaris halaesa")
    assert (war.zone("R1"), war.flag("R1").fortified) == ("tyndaris", False)
    assert war.refuses(ROME, order("R1", "mylae")) == "SIC-11"
    assert (war.march().zone("R1"), war.flag("R1").heading) == ("halaesa", "")


@pytest.mark.rule("SIC-11")
def test_each_half_of_a_slow_path_has_its_own_roll():
    war = War(army("R1", "leontini")).march("flag swords", R1="echetla camarina")
    assert war.march().zone("R1") == "leontini"  # held up in a red zone, it waits for a new order
    assert war.march("light light", R1="echetla camarina").zone("R1") == "echetla"
    assert war.march("swords flag").zone("R1") == "echetla"
    assert war.march("heavy leader").zone("R1") == "camarina"


@pytest.mark.rule("SIC-11")
def test_an_army_that_fled_into_a_blue_zone_is_ordered_to_either_end():
    war = War(army("R1", "tyndaris"))
    assert war.refuses(ROME, March()) == "SIC-11"
    assert [war.refuses(ROME, order("R1", end)) for end in ("mylae", "halaesa")] == [None, None]


@pytest.mark.rule("SIC-12")
@pytest.mark.parametrize(("dice", "zone"), [("light swords", "halaesa"), ("light flag", "enna"), ("flag flag", "enna")])
def test_a_flag_holds_an_army_up_in_the_forest_at_no_cost(dice, zone):
    war = War(army("R1", "enna", force(LI=9))).march(dice, R1="halaesa")
    assert (war.zone("R1"), war.force("R1"), war.board.turn) == (zone, force(LI=9), 2)


@pytest.mark.rule("SIC-12", "SIC-13")
def test_the_odds_of_the_paths():
    view = War(army("R1", "tauromenium")).state.view(ROME)
    odds = {
        zone: [c.probability for c in GAME.odds(view, order("R1", zone))] for zone in ("catana", "centuripae", "mylae")
    }
    assert odds == {"catana": [], "centuripae": [Fraction(11, 36)], "mylae": [Fraction(11, 36), Fraction(6, 36)]}


@pytest.mark.rule("SIC-13")
@pytest.mark.parametrize(
    ("dice", "zone"),
    [
        ("light heavy", "mylae"),
        ("flag leader", "tauromenium"),
        ("flag swords", "tauromenium"),
        ("flag flag", "tauromenium"),
    ],
)
def test_mountain_rolls_that_cost_nothing(dice, zone):
    war = War(army("R1", "tauromenium", force(LI=4, HI=5, leader=1))).march(dice, R1="mylae")
    assert (war.zone("R1"), war.force("R1").banners, war.board.turn) == (zone, 10, 2)


@pytest.mark.rule("SIC-13")
def test_a_flag_with_a_symbol_costs_a_unit_of_that_class_which_the_owner_picks():
    war = War(army("R1", "tauromenium", force(LI=2, LC=1, HI=2, leader=1))).march("light flag", R1="mylae")
    for wrong in (force(HI=1), force(leader=1), force(LI=2), Force(), force(AX=1)):
        assert war.refuses(ROME, StrikeOff("R1", wrong)) == "SIC-13"
    war.act(ROME, StrikeOff("R1", force(LC=1)))
    # It is below its CORE, and stands: SIC-28 is for flight alone.
    assert (war.zone("R1"), war.force("R1")) == ("tauromenium", force(LI=2, HI=2, leader=1))
    assert "Light cavalry" in war.log(ROME)


@pytest.mark.rule("SIC-13", "SIC-06")
def test_the_enemy_cannot_tell_whether_the_mountains_took_anything():
    with_heavy, without = (War(army("R1", "tauromenium", troops)) for troops in (force(LI=2, HI=1), force(LI=3)))
    for war, lost in ((with_heavy, force(HI=1)), (without, Force())):
        assert war.march("flag heavy", R1="mylae").asked(ROME) == ["strike-off"]
        war.act(ROME, StrikeOff("R1", lost))
    for viewer in (CARTHAGE, PUBLIC):
        assert with_heavy.log(viewer) == without.log(viewer)
        assert with_heavy.state.view(viewer) == without.state.view(viewer)


@pytest.mark.rule("SIC-13", "SIC-24")
def test_a_standing_answer_gives_up_the_cheapest_and_the_last_unit_takes_the_leaders_with_it():
    war = War(army("R1", "tauromenium", force(AX=1, LI=1, leader=2))).act(ROME, StandingAnswers(losses="cheapest"))
    assert war.march("flag light", R1="mylae").force("R1") == force(AX=1, leader=2)
    assert war.march("flag light", R1="mylae").zone("R1") is None


@pytest.mark.rule("SIC-14")
def test_armies_fortify_on_arriving_among_friends_and_not_among_enemies():
    war = War(
        army("R1", "messana"),
        army("R2", "messana"),
        army("R3", "catana", fortified=True),
        army("C1", "leontini", fortified=True),
    )
    war.march(R1="mylae", R2="mylae", R3="leontini")
    assert [war.flag(name).fortified for name in ("R1", "R2", "R3", "C1")] == [True, True, False, True]


@pytest.mark.rule("SIC-15", "SIC-29")
def test_an_exhausted_army_misses_one_movement_and_one_fortification():
    war = War(army("R1", "catana", exhausted=True), army("R2", "tyndaris", exhausted=True, heading="halaesa"))
    assert war.refuses(ROME, order("R1", "leontini")) == "SIC-29"
    war.march()
    assert (war.flag("R1").fortified, war.flag("R1").exhausted, war.zone("R2")) == (False, False, "tyndaris")
    assert war.refuses(ROME, order("R1", "leontini")) is None
    war.march()
    assert (war.flag("R1").fortified, war.zone("R2")) == (True, "halaesa")


def test_leaving_the_city_open_to_a_near_enemy_is_warned_of():
    war = War(army("R1", "messana"), army("C1", "mylae"), homes=False)
    assert "Messana will be unguarded" in str(war.check(ROME, order("R1", "tauromenium")).warnings[0])
    assert war.check(ROME, March()).warnings == ()
