"""Orders, movement, the 60 cards, and battles in pairs."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from suite.games.commands_colors import couriers
from suite.games.commands_colors.actions import Attack, Defence, Defend, Done, PlayCard
from suite.games.commands_colors.cards import shipped_cards
from suite.games.commands_colors.grid import SECTIONS, distances, named
from tests.games.commands_colors.positions import Battle

rule = pytest.mark.rule
FAR = "MI:A1"


def farthest(battle, name):
    return max((distances(named(name))[named(each)] for each in battle.reach(name)), default=0)


@rule("CCA-01")
def test_sections():
    assert Counter(SECTIONS["south"]) == {1: 36, 2: 31, 4: 36, 3: 5, 6: 5}
    assert (SECTIONS["south"][named("E1")], SECTIONS["north"][named("E1")]) == (1, 4)


@rule("CCA-03", "CCA-40")
def test_the_deck():
    kinds = Counter()
    for card in shipped_cards():
        kinds[card.kind.value] += card.copies
    assert (kinds.total(), kinds["section"], kinds["leadership"]) == (60, 27, 6)


@rule("CCA-03")
def test_the_discards_become_the_deck_when_it_runs_out():
    battle = Battle("HI:G7", FAR, hand="rally", enemy_hand="two-left two-left two-left")
    used = tuple((battle.state.tables.deck - Counter({"rally": 1, "two-left": 3, "clash": 1})).elements())
    battle.state = replace(battle.state, board=replace(battle.state.board, discards=used))
    battle.play().until("card")
    assert ("clash" in battle.state.secrets[0].hand, battle.state.board.discards) == (True, ())


@rule("CCA-05", "CCA-11", "CCA-13", "CCA-47", "CCA-50", "CCA-51")
@pytest.mark.parametrize(
    ("card", "moves"),
    [
        (
            "two-centre",
            {
                "LI": 2,
                "LB": 2,
                "LS": 2,
                "AX": 2,
                "WA": 1,
                "MI": 1,
                "HI": 1,
                "LC": 4,
                "MC": 3,
                "HC": 2,
                "HCH": 2,
                "EL": 2,
                "HWM": 1,
                "leader": 3,
            },
        ),
        ("double-time", {"HI": 2, "LI": 2, "HWM": 1}),
        ("line", {"LI": 1, "AX": 1}),
        ("charge", {"HC": 3, "HCH": 3, "EL": 3, "LC": 4}),
    ],
)
def test_how_far_each_moves(card, moves):
    assert {each: farthest(Battle(f"{each}:E7", FAR, hand=card).play("E7"), "E7") for each in moves} == moves


@rule("CCA-30", "CCA-31", "CCA-32", "CCA-33", "CCA-34", "CCA-37")
@pytest.mark.parametrize(
    ("troop", "stopped", "barred"),
    [("LI", "F=M", "RWS"), ("MC", "F=MB", "RWS"), ("leader", "F=MB", "RWS"), ("HWM", ".HCF=", "RWSBM")],
)
def test_terrain_stops_or_bars_a_move(troop, stopped, barred):
    for letter in ".HCF=MBRWS":
        reach = Battle(f"{troop}:E7", FAR, f"{letter}:E8 R:D7 R:F7 R:D6 R:F6").play("E7").reach("E7")
        assert ("E8" in reach, "E9" in reach) == (letter not in barred, letter not in stopped + barred)


@rule("CCA-34")
def test_a_marsh_may_cost_a_block_and_is_left_slowly():
    assert [Battle("MC:E7", FAR, "M:E8").play("E7").move("E7", "E8", die).at("E8")[1] for die in "ms"] == [2, 3]
    assert Battle("leader:E7", FAR, "M:E8").play("E7").move("E7", "E8", "L").field.lost("south") == 1
    assert farthest(Battle("LC:E7", FAR, "M:E7").play("E7"), "E7") == 1


@rule("CCA-12", "CCA-30", "CCA-32", "CCA-47")
@pytest.mark.parametrize(
    ("unit", "start", "ground", "card", "fights"),
    [
        ("AX", "G7", "", "two-centre", True),
        ("AX", "H7", "", "two-centre", False),
        ("AX", "H7", "", "double-time", True),
        ("HWM", "G7", "", "two-centre", False),
        ("AX", "G7", "F:F6", "two-centre", True),
        ("MI", "G7", "F:F6", "two-centre", False),
        ("MI", "G7", "B:F6", "two-centre", True),
        ("MC", "G7", "B:F6", "two-centre", False),
    ],
)
def test_who_may_battle_after_moving(unit, start, ground, card, fights):
    battle = Battle(f"{unit}:{start}", "MI:E7", ground, card).play(start).move(start, "F6")
    assert battle.targets("F6") == ({"E7"} if fights else set())


@rule("CCA-12")
def test_warriors_hurry_only_to_attack():
    battle = Battle("WA:H7", "MI:E7").play("H7")
    assert {"F6", "F7"} == {each for each in battle.reach("H7") if distances(named("H7"))[named(each)] == 2}
    assert battle.move("H7", "F6").until("battle").refuses(Done()) == "CCA-12"


@rule("CCA-10", "CCA-11", "CCA-13", "CCA-41")
def test_leaders_and_friends_in_the_way():
    lane = "R:D7 R:F7 R:D6 R:F6"
    assert "E9" not in Battle("LI:E7 MI:E8", FAR, lane).play("E7").reach("E7")
    assert "E9" in Battle("LI:E7 MI:E8", FAR, lane, "light").play("E7").reach("E7")
    assert {"E8", "E9"} & Battle("LI:E7 leader:E8", FAR, lane).play("E7").reach("E7") == {"E8"}
    assert {"E8", "E9"} & Battle("leader:E7 leader:E8", FAR, lane).play("E7").reach("E7") == {"E9"}
    assert Battle("HI:E7 leader:E7", FAR).play("E7").move("E7", "E8").id("E8+") == "south-2"
    assert Battle("HI:E7 leader:E7", FAR).play("E7", "E7+").move("E7", "E8").at("E7") == ("leader", 1)
    assert Battle("HI:E7 leader:E8", FAR).play("E7", "E8").move("E8", "E7").reach("E7") == set()


LINE = "LI:G2 MI:G5 HI:G6 leader:G6 MI:G7 AX:G8 MC:G9 LC:G12"


@rule("CCA-40", "CCA-41", "CCA-42", "CCA-46", "CCA-47", "CCA-50")
@pytest.mark.parametrize(
    ("card", "first", "then"),
    [
        ("two-left", "", "G2 G5 I1"),
        ("two-left", "G2 G5", ""),
        ("coordinated", "G5 G9 G2", ""),
        ("coordinated", "G5 G6", "G9 G12"),
        ("outflanked", "G2 I1", "G9 G12"),
        ("light", "", "G2 G8 G12"),
        ("medium", "G5 G7 G9", ""),
        ("heavy", "", "G6"),
        ("mounted", "", "G6+ G9 G12"),
        ("inspired-centre", "G6 G7", "G5 G8"),
        ("inspired-centre", "G7", ""),
        ("inspired-left", "G6", ""),
        ("inspired-centre", "G6 G7 G8 G9", "G5"),
        ("leadership", "G6 G7 G8 G9", ""),
        ("line", "G7 G8", "G6"),
        ("double-time", "G5 G6 G7", "G8"),
        ("first-strike", "", ""),
    ],
)
def test_what_a_card_may_order_next(card, first, then):
    assert Battle(LINE, FAR, hand=card).play(*first.split()).orderable() == set(then.split())


@rule("CCA-41")
@pytest.mark.parametrize("card", ["light", "heavy", "charge", "darken", "move-fire-move", "rally"])
def test_a_card_without_its_troops_orders_any_one_unit(card):
    battle = Battle("MI:F6", "MI:E7", hand=card).play()
    assert (battle.orderable(), battle.order("F6").prompt.topic, battle.dice("F6", "E7")) == (
        {"F6", "I1"},
        "move",
        (4, 4),
    )


@rule("CCA-45")
@pytest.mark.parametrize(("card", "first", "then"), [("two-left", "G2", "C2 C3"), ("heavy", "G2", "C3")])
def test_counter_attack_answers_on_the_same_side_of_the_board(card, first, then):
    battle = Battle("HI:G2", "MI:C2 HI:C3 MI:C12", hand=card, enemy_hand="counter").play(first).until("card")
    assert battle.play(card="counter").orderable() == set(then.split())


@rule("CCA-46", "CCA-52")
def test_darken_the_sky_and_move_fire_move():
    battle = Battle("LB:G7", "HI:E7", hand="darken").play().attack("G7", "E7", "hs").attack("G7", "E7", "hh")
    assert (battle.at("E7"), battle.asked) == (("HI", 1), ("north", "card"))
    battle = Battle("LI:H7", "HI:E7", hand="move-fire-move").play("H7").move("H7", "G7").attack("G7", "E7", "h")
    assert battle.move("G7", "F6").until("battle").asked == ("north", "card")


@rule("CCA-49", "CCA-53")
def test_spartacus_and_rally():
    battle = Battle("HI:F6 HI:F5 LI:G9 MC:G2", "MI:E7", hand="spartacus").play("F6", "F5", dice="hLl")
    assert (battle.orderable(), battle.dice("F6", "E7")) == ({"G9"}, (6, 4))
    assert battle.act(Done()).state.board.discards == ()
    battle = Battle("HI:G6:1 leader:G6 EL:G7:1 MI:G5:3 HI:G9:1", FAR, hand="rally").play(dice="hhs")
    assert (battle.orderable(), battle.order("G6", "G6").at("G6"), battle.prompt.topic) == ({"G6"}, ("HI", 3), "move")


def pairs(south, north, hand, enemy_hand="two-centre line"):
    return Battle(south, north, hand=hand, enemy_hand=enemy_hand, in_pairs=True)


def lay(battle, south, north=(("two-centre", False),), dice=""):
    for side, cards in (("south", south), ("north", north)):
        for card, is_sent in cards:
            battle.act(PlayCard(card, is_sent), seat=side)
        battle.act(Done(), dice if side == "north" else "", side)
    return battle


@rule("SIC-40", "SIC-42")
def test_a_general_lays_one_or_two_cards_that_his_commander_cannot_see():
    battle = pairs(LINE, FAR, "two-left heavy line")
    assert (battle.refuses(Done()), battle.refuses(PlayCard("two-left"))) == ("SIC-42", "SIC-40")
    assert battle.act(PlayCard("two-left", True)).act(PlayCard("heavy")).refuses(PlayCard("line")) == "SIC-42"
    assert battle.view("south-commander") == replace(battle.view("public"), viewer="south-commander")
    assert {event.secret_of for event in battle.events} == {"south"}


@rule("SIC-40", "SIC-43")
@pytest.mark.parametrize(
    ("card", "is_sent", "first", "then"),
    [
        ("light", False, "", "G8"),
        ("light", True, "", "G2 G12"),
        ("light", True, "G2", ""),
        ("three-centre", True, "G9", "G12"),
        ("coordinated", True, "G2", ""),
        ("outflanked", True, "G2", "G5 I1 G9 G12"),
    ],
)
def test_where_a_card_works_in_pairs(card, is_sent, first, then):
    battle = lay(pairs(LINE, FAR, card), [(card, is_sent)], dice="s" * is_sent)
    assert battle.asked == ("south-commander" if is_sent else "south", "order")
    assert battle.order(*first.split()).orderable() == set(then.split())


@rule("SIC-44")
@pytest.mark.parametrize(("dice", "silenced"), [("ssf", ()), ("sfl", ("south",)), ("lll", ("south",))])
def test_the_courier_rolls_the_hand_before_the_play(dice, silenced):
    battle = lay(pairs(LINE, FAR, "two-left heavy line"), [("two-left", True)], dice=dice)
    assert (battle.state.board.silenced, battle.asked) == (silenced, ("south-commander", "order"))
    assert 1 - couriers.chance_of_arriving(4) == Fraction(875, 1296)


@rule("SIC-45")
def test_both_sides_move_before_either_battles_and_each_draws_one():
    battle = lay(
        pairs("HI:F6 HI:F2", "MI:E7 MI:E2", "heavy two-left line"), [("heavy", False), ("two-left", True)], dice="sss"
    )
    asked = []
    for name in ("F6", "F2", "", "", "", "E7", "", "", "", ""):
        asked.append(" ".join(battle.asked))
        battle.order(name) if name else battle.act(Done())
    assert asked == [
        *("south order", "south-commander order", "south-commander order", "south move", "south-commander move"),
        *("north order", "north move", "south battle", "south-commander battle", "north battle"),
    ]
    assert (battle.state.board.held, battle.state.board.turn) == ((2, 2), 2)


@rule("SIC-45", "SIC-40")
def test_on_a_flank_the_commander_stands_and_then_the_general_may_strike_first():
    battle = lay(pairs("HI:F2", "LI:E2", "two-left", "two-centre first-strike"), [("two-left", True)], dice="s")
    assert battle.order("F2").until("battle").act(Attack("south-1", "north-1")).asked == ("north-commander", "defend")
    assert battle.refuses(Defend(Defence.FIRST_STRIKE)) == "CCA-48"
    assert battle.act(Defend(Defence.STAND)).asked == ("north", "first-strike")
    assert battle.act(Defend(Defence.FIRST_STRIKE), "hh mmmmm").at("F2") == ("HI", 2)
