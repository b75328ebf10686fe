"""Dice are written l, m, h for the classes, L for a helmet, f for a flag and s for swords."""

from dataclasses import replace

import pytest

from suite.games.commands_colors.actions import Attack, Concede, Defence, Defend, Done, IgnoreFlags, Move
from suite.games.commands_colors.grid import OFF, named
from tests.games.commands_colors.positions import GAME, Battle, duel

rule = pytest.mark.rule


@rule("CCA-16", "CCA-24", "CCA-30", "CCA-31", "CCA-32", "CCA-33", "CCA-34", "CCA-35", "CCA-44", "CCA-06")
@pytest.mark.parametrize(
    ("south", "north", "ground", "card", "dice"),
    [
        ("HI", "MI", "", "two-centre", (5, 4)),
        ("HI", "MI", "F:E7", "two-centre", (2, 2)),
        ("HI", "MI", "F:E7", "clash", (4, 2)),
        ("HI", "MI", "H:E7", "two-centre", (2, 3)),
        ("HI", "MI", "H:F6", "two-centre", (3, 2)),
        ("HC", "HI", "H:F6 H:E7", "two-centre", (2, 3)),
        ("HI", "MI", "C:F6", "two-centre", (4, 4)),
        ("WA", "EL", "", "two-centre", (4, 3)),
        ("HI", "EL", "", "clash", (7, 5)),
        ("WA:3", "HCH", "", "two-centre", (3, 3)),
        ("HCH", "EL", "", "two-centre", (4, 3)),
        ("EL", "LI", "", "two-centre", (2, 2)),
        ("MC", "AX", "", "charge", (4, 3)),
        *(("HI", "MI", f"{letter}:F6", "two-centre", (2, 2)) for letter in "B=M"),
    ],
)
def test_dice_of_an_attack_and_of_the_battle_back(south, north, ground, card, dice):
    assert duel(south, north, ground, hand=card).dice("F6", "E7") == dice


@rule("CCA-17", "CCA-18", "CCA-06", "CCA-35")
@pytest.mark.parametrize(
    ("south", "north", "ground", "dice", "left"),
    [
        ("MI", "HI", "", "hsLl lllll", 2),
        ("MI leader:F5", "HI", "", "hsLl lllll", 1),
        ("MI leader:F4", "HI", "", "lmLl lllll", 4),
        ("HI*", "HI", "", "LLlll lllll", 2),
        ("LI", "HI", "", "ss mmmmm", 4),
        ("MI", "HCH", "", "ssll lll", 1),
        ("MI", "HI", "C:E7", "ssll llll", 3),
        ("MI", "HC", "C:E7", "ssll lll", 1),
        ("MI", "EL", "", "ssss llll", 2),
        ("HC", "EL", "", "hhll llll", 1),
    ],
)
def test_what_hits(south, north, ground, dice, left):
    assert duel(south, north, ground).attack("F6", "E7", dice).at("E7")[1] == left


@rule("CCA-36")
@pytest.mark.parametrize(("facing", "left"), [("F6", 3), ("F7", 2)])
def test_a_rampart_shelters_only_across_its_edge(facing, left):
    battle = duel("MI", "HI", ramparts=((named("E7"), named(facing)),))
    assert battle.attack("F6", "E7", "ssll lllll").at("E7")[1] == left


@rule("CCA-06", "CCA-18")
def test_warriors_battle_back_with_four_in_the_combat_that_first_hurts_them():
    assert duel("MI", "WA").attack("F6", "E7", "mlll mmml").at("F6") == ("MI", 1)


@rule("CCA-14", "CCA-15")
def test_shooting():
    battle = Battle("LB:G7 LI:G5", "HI:D6 MI:C7 MI:E5", hand="light").play("G7", "G5").move("G5", "G4")
    assert (battle.targets("G7"), battle.dice("G7", "D6"), battle.dice("G4", "E5")) == ({"D6", "E5"}, (2,), (1,))
    assert battle.attack("G7", "D6", "hs").at("D6") == ("HI", 3)
    assert duel("LB", "HI MI:D6").targets("F6") == {"E7"}


@rule("CCA-15", "CCA-37")
@pytest.mark.parametrize(
    ("target", "friends", "ground", "is_seen"),
    [
        ("G9", "", "", True),
        ("G9", "MI:G8", "", False),
        ("G9", "leader:G8", "", False),
        *(("G9", "", f"{letter}:G8", letter in "BM=RW") for letter in "FHCSBM=RW"),
        ("G9", "", "F:G7 F:G9", True),
        ("G9", "", "H:G7 H:G8 H:G9", True),
        ("G9", "", "H:G7 H:G8", False),
        ("E7", "MI:F6", "", True),
        ("E7", "MI:F7", "", True),
        ("E7", "MI:F6", "F:F7", False),
    ],
)
def test_line_of_sight(target, friends, ground, is_seen):
    battle = Battle(f"LB:G7 {friends}", f"HI:{target}", ground).play("G7")
    assert battle.targets("G7") == ({target} if is_seen else set())


@rule("CCA-20")
@pytest.mark.parametrize(
    ("north", "evaded"),
    [("LI", "HI MC LC EL"), ("MC", "HI EL HC HCH"), ("HC", "HI EL"), ("HCH", "HI EL"), ("AX", ""), ("EL", "")],
)
def test_who_may_evade_whom(north, evaded):
    for south in ("HI", "EL") if north == "LI" else ("HI", "LC", "MC", "HC", "HCH", "EL"):
        battle = duel(south, north).until("battle").act(Attack("south-1", "north-1"))
        assert (battle.refuses(Defend(Defence.EVADE)) is None) == (south in evaded.split())


@rule("CCA-20")
def test_an_evader_is_hit_only_by_its_symbol_and_goes_two_hexes_or_one():
    battle = duel("HI leader:F6", "LI").attack("F6", "E7", "lsLff", Defence.EVADE)
    assert battle.reach("E7") == {"C6", "C7", "C8"}
    assert (battle.move("E7", "C6").at("C6"), battle.asked) == (("LI", 3), ("north", "card"))
    assert duel("HI", "LI", "R:C6 R:C7 R:D7").attack("F6", "E7", "sssss", Defence.EVADE).at("D6") == ("LI", 4)
    shut = duel("HI", "LI MI:D6", "R:D7").until("battle").act(Attack("south-1", "north-1"))
    assert shut.refuses(Defend(Defence.EVADE)) == "CCA-20"


@rule("CCA-20")
def test_war_machines_that_evade_leave_for_no_banner():
    battle = duel("HI", "HWM").attack("F6", "E7", "sssss", Defence.EVADE).move("E7", "C7")
    assert (battle.at("C7"), battle.field.lost("north")) == (None, 0)


@rule("CCA-21")
@pytest.mark.parametrize(
    ("north", "ground", "most"),
    [
        ("MI MI:E6", "", 0),
        ("MI MI:E6 leader:E8", "", 1),
        ("MI leader:E7 MI:E6 MI:E8", "", 2),
        ("WA leader:E7 MI:E6 MI:E8", "C:E7", 4),
        ("WA:3", "", 0),
        ("HI*", "", 1),
    ],
)
def test_flags_that_may_be_ignored(north, ground, most):
    battle = duel("HI", north, ground).attack("F6", "E7", "fffff")
    assert (len(battle.prompt.choices) - 1 if battle.prompt.topic == "flags" else 0) == most


@rule("CCA-21", "CCA-18", "CCA-22")
def test_ignoring_is_a_choice_and_a_unit_that_stays_battles_back():
    battle = duel("HI", "MI leader:E7").attack("F6", "E7", "fllll")
    assert battle.refuses(IgnoreFlags(2)) == "CCA-21"
    assert battle.act(IgnoreFlags(1), "Llll").at("F6") == ("HI", 3)
    battle = duel("HI", "MI leader:E7").attack("F6", "E7", "fllll").act(IgnoreFlags(0)).move("E7", "D7")
    assert (battle.id("D7+"), battle.asked) == ("north-2", ("south", "advance"))


@rule("CCA-22", "CCA-18")
def test_a_retreat_takes_a_whole_way_if_it_can_and_else_pays_for_each_hex():
    assert duel("HI", "MI", "R:C6 R:C7").attack("F6", "E7", "fflll").at("C8") == ("MI", 4)
    assert duel("HI", "MI", "R:C6 R:C7 R:D7").attack("F6", "E7", "fffll").at("D6") == ("MI", 2)
    blocked = duel("HI", "MI MI:D6", "R:D7").attack("F6", "E7", "fllll hlll")
    assert (blocked.at("E7"), blocked.at("F6")) == (("MI", 3), ("HI", 3))
    off_the_edge = duel("HI", "LC").attack("F6", "E7", "ffmmm").move("E7", "A7")
    assert off_the_edge.field.lost("north") == 1
    assert duel("HI", "LC leader:D6", "R:D7").attack("F6", "E7", "ffmmm").at("D6") == ("LC", 3)


@rule("CCA-23")
@pytest.mark.parametrize(
    ("south", "dice", "asked"),
    [("HI", "mllll", "card"), ("HI leader:F6", "mllll", "bonus"), ("WA", "mlll", "bonus"), ("MC", "mll", "ride-on")],
)
def test_who_presses_on_after_advancing(south, dice, asked):
    assert duel(south, "MI:1 MI:D7").attack("F6", "E7", dice).move("F6", "E7").prompt.topic == asked


@rule("CCA-23", "CCA-30", "CCA-33")
def test_a_bonus_attack_earns_one_last_advance():
    battle = duel("MC", "MI:1 MI:C7:1 MI:B7").attack("F6", "E7", "mll").move("F6", "E7").move("E7", "D7")
    assert battle.attack("D7", "C7", "mll").move("D7", "C7").asked == ("north", "card")
    assert duel("MC", "MI:1 MI:D7", "F:E7").attack("F6", "E7", "ml").move("F6", "E7").asked == ("north", "card")
    waded = Battle("HI:G7", "MI:E7:1", "=:F6").play("G7").move("G7", "F6").attack("F6", "E7", "ml")
    assert (waded.asked, duel("HI", "MI:1", "=:F6").attack("F6", "E7", "ml").asked[1]) == (("north", "card"), "advance")


@rule("CCA-24")
def test_elephants_roll_their_swords_again_and_frighten_horses():
    assert duel("EL leader:F6", "MI").attack("F6", "E7", "sLLl s m llll").at("E7") == ("MI", 1)
    assert duel("EL", "HCH").attack("F6", "E7", "sll lll").at("E7") == ("HCH", 2)
    assert duel("EL", "HC").attack("F6", "E7", "flll").reach("E7") == {"B5", "B6", "B7", "B8"}


@rule("CCA-25")
def test_elephants_rampage_and_trample():
    # Their neighbours are rolled at clockwise from the east: F6, D6, D7.
    battle = duel("HI", "EL MI:D6 LI:D7").attack("F6", "E7", "fllll hh ms ss mmmmm")
    assert [battle.at(each)[1] for each in ("F6", "D6", "D7", "E7")] == [2, 2, 3, 2]
    assert duel("HI", "EL", "R:D6 R:D7").attack("F6", "E7", "fllll ll mmmmm").at("E7") == ("EL", 1)


@rule("CCA-26", "CCA-27", "CCA-28")
def test_a_leaders_risks():
    assert duel("HI", "MI leader:E7").attack("F6", "E7", "mllll Ls llll").field.lost("north") == 0
    assert duel("HI", "MI leader:E7").attack("F6", "E7", "mllll LL llll").field.lost("north") == 1
    assert duel("HI", "MI:1 leader:E7").attack("F6", "E7", "mllll L").field.lost("north") == 2
    assert duel("HI", "leader").attack("F6", "E7", "sssLs").field.lost("north") == 1
    alone = duel("HI", "leader").attack("F6", "E7", "sssss")
    assert (len(alone.reach("E7")), alone.move("E7", "B5").asked) == (2 + 3 + 4, ("north", "card"))


@rule("CCA-26", "CCA-22")
def test_a_blocked_retreat_tests_a_leader_who_has_not_been_tested_in_that_combat():
    def cornered(blocks, first, second):
        battle = duel("HI", f"MI:{blocks} leader:E7", "R:D6 R:D7").attack("F6", "E7", first)
        return battle.act(IgnoreFlags(0), second)

    assert cornered(4, "fllll", "LL llll").field.lost("north") == 1
    assert cornered(4, "fllll", "Ls llll").field.lost("north") == 0
    assert cornered(4, "fmlll Ls", "llll").at("E7") == ("MI", 2)


@rule("CCA-26")
def test_a_leader_who_has_passed_his_test_escapes_without_another():
    battle = duel("HI", "MI:2 leader:E7 MI:D6 MI:D7").attack("F6", "E7", "fmlll Ls").act(IgnoreFlags(0))
    assert (battle.field.lost("north"), battle.asked) == (1, ("north", "escape"))


@rule("CCA-26", "CCA-34")
def test_a_block_lost_in_a_marsh_tests_the_leader():
    def wade(blocks, dice):
        return Battle(f"MI:F6:{blocks} leader:F6", "MI:A1", "M:E7").play("F6").move("F6", "E7", dice)

    assert [wade(4, dice).field.lost("south") for dice in ("s", "m Ls", "m LL")] == [0, 0, 1]
    assert (wade(1, "m L").field.lost("south"), wade(1, "m s").asked) == (2, ("south", "escape"))


@rule("CCA-28")
def test_a_leaders_escape():
    through = duel("HI MI:D6", "leader", "R:D7").attack("F6", "E7", "sssss").move("E7", "C7", "sssL")
    assert through.field.lost("north") == 1
    assert duel("HI", "leader", "R:D6 R:D7").attack("F6", "E7", "sssss").field.lost("north") == 1
    home = Battle("HI:C7", "leader:B7").play("C7").attack("C7", "B7", "sssss").act(Move("north-1", OFF))
    assert (home.field.lost("north"), home.field["north-1"].at) == (0, OFF)


@rule("CCA-04", "SIC-24")
@pytest.mark.parametrize(("stake", "winner"), [(1, "south"), (2, None), (None, None)])
def test_a_side_breaks_the_moment_that_it_has_lost_its_stake(stake, winner):
    battle = duel("HI", "MI:1", stakes=(1, stake)).attack("F6", "E7", "mllll")
    outcome = GAME.outcome(battle.state)
    assert (outcome and outcome.winner, any("stake was" in str(e.text) for e in battle.events)) == (
        winner,
        bool(winner),
    )
    assert any(event.reveals for event in battle.events[-3:])


@rule("CCA-04")
def test_conceding():
    assert GAME.outcome(Battle("HI:F6", "MI:E7").act(Concede()).state).winner == "north"


@rule("CCA-48")
def test_first_strike():
    battle = duel("HI:1", "MI", enemy_hand="first-strike").attack("F6", "E7", "hlll", Defence.FIRST_STRIKE)
    assert (battle.at("F6"), battle.at("E7"), battle.state.board.held) == (None, ("MI", 4), (3, 3))
    assert [e.secret_of for e in battle.events if e.secret_of] == ["north"] * 3 + ["south"] * 3
    battle = duel("HI", "MI", enemy_hand="first-strike").attack("F6", "E7", "hlll mmlll", Defence.FIRST_STRIKE)
    assert (battle.at("F6"), battle.at("E7"), battle.asked) == (("HI", 3), ("MI", 2), ("north", "card"))


@rule("CCA-48")
def test_the_defender_is_asked_alike_whether_or_not_he_holds_first_strike():
    holder, other = (
        duel("HI", "MI", enemy_hand=card).until("battle").act(Attack("south-1", "north-1"))
        for card in ("first-strike", "rally")
    )
    assert (holder.prompt, holder.events) == (other.prompt, other.events)
    assert (holder.asked, other.refuses(Defend(Defence.FIRST_STRIKE))) == (("north", "defend"), "CCA-48")
    assert other.refuses(Done()) == "CCA-03"


@rule("CCA-04")
def test_an_objective_is_one_banner_for_the_first_unit_to_stop_on_it():
    battle = Battle("LI:G7 LI:G6 leader:G8", "MI:A1")
    south, north = battle.state.tables.armies
    armies = (replace(south, objectives=(named("F6"), named("F8"))), north)
    battle.state = replace(battle.state, tables=replace(battle.state.tables, armies=armies))
    assert battle.play("G6", "G7", "G8").move("G8", "F8").field.lost("north") == 0
    assert (battle.move("G7", "F6").field.lost("north"), battle.field.lost("south")) == (1, 0)
