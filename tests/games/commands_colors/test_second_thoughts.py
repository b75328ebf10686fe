"""What only the veteran thinks of: the cards that may come next, and where a fight leaves the whole army."""

import random
from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from suite.games.commands_colors.actions import Attack, Defence, Defend, Done, Move, PlayCard
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import named
from suite.games.commands_colors.tactics import evaluation, replies
from suite.games.commands_colors.tactics.survey import Survey
from suite.players.searching import Decision, novice, veteran
from tests.games.commands_colors.positions import GAME, Battle, duel


def worth(battle, card):
    """Of south's attacks with that card."""
    field = battle.field
    return replies.Reply(Survey(field, "south"), Survey(field, "north"), {}).worth(field.tables.card[card])


def shortlist(battle):
    return list(GAME.outlook(battle.view(battle.prompt.seat)).shortlist())


@pytest.mark.parametrize(
    ("unit", "card", "furthest"),
    [
        ("HI", "two-centre", "E"),
        ("HI", "double-time", "F"),
        ("WA", "line", "E"),
        ("WA", "double-time", "G"),
        ("HC", "two-centre", "F"),
        ("HC", "charge", "G"),
    ],
)
def test_a_reply_reaches_as_far_as_its_card(unit, card, furthest):
    assert worth(Battle(f"{unit}:{furthest}7", "MI:C7:1"), card) > 0
    assert worth(Battle(f"{unit}:{chr(ord(furthest) + 1)}7", "MI:C7:1"), card) == 0


def test_a_reply_needs_a_card_for_that_section_and_those_troops():
    battle = Battle("HI:F7", "MI:E7")
    cards = ("two-left", "two-centre", "medium", "heavy", "mounted", "clash")
    assert [card for card in cards if worth(battle, card)] == ["two-centre", "heavy", "clash"]
    assert worth(battle, "clash") > worth(battle, "heavy")


def test_two_cannot_attack_through_one_gap():
    pass_ = "W:D6 W:C6 W:C8 W:B6 W:B7"
    assert worth(Battle("HI:E7 HI:E8", "MI:C7", pass_), "heavy") == worth(Battle("HI:E7", "MI:C7", pass_), "heavy") > 0
    assert worth(Battle("HI:E7 HI:E8", "MI:C7"), "heavy") > worth(Battle("HI:E7", "MI:C7"), "heavy")


@pytest.mark.parametrize("held", [1, 3, 6])
def test_the_best_card_of_a_hand_agrees_with_every_deal(held):
    deals = combinations([5, 2, 2, 0, 0, 0], held)
    assert replies.best_of([(2, 2), (5, 1), (0, 3)], held) == pytest.approx(mean(map(max, deals)))


def test_it_fears_only_the_cards_that_the_enemy_may_hold():
    field = Field(Battle("MI:F7:1", "HI:C7").play().view("south"))
    feared = evaluation.evaluate(field, "south", replies.by_the_cards)
    field.discards += ("double-time", "double-time")
    assert evaluation.evaluate(field, "south", replies.by_the_cards) > feared + 0.03


def test_an_attack_counts_the_same_until_its_dice_are_rolled():
    battle = duel("HI", "MI").until("battle")
    before = GAME.evaluate(battle.view("south"))
    battle.act(Attack("south-1", "north-1"))
    assert battle.asked == ("north", "defend")
    assert GAME.evaluate(battle.view("south")) == pytest.approx(before)


def test_only_close_rivals_are_played_out():
    hand = "two-left two-right"
    assert {plan[0].card for plan in shortlist(Battle("HI:F2 HI:F11", "MI:D2 MI:D11", hand=hand))} == {*hand.split()}
    assert {plan[0].card for plan in shortlist(Battle("HI:F2 HI:I11", "MI:D2:1", hand=hand))} == {"two-left"}


def test_a_card_that_begins_with_a_roll_is_played_when_it_is_best():
    battle = Battle("HI:F6 MI:F7 HI:F8", "MI:E6:2 MI:E7:2 MI:E8:2", hand="spartacus two-left")
    assert shortlist(battle) == [(PlayCard("spartacus"),)]


@pytest.mark.parametrize(("others", "advances"), [("MI:D7:1", True), ("HI:D6 HI:D7 HI:E8", False)])
def test_it_presses_on_only_where_it_pays(others, advances):
    battle = duel("WA:2", f"MI:1 {others}").attack("F6", "E7", "mll")
    assert shortlist(battle) == [(Move("south-1", named("E7")) if advances else Done(),)]


@pytest.mark.parametrize(("attacker", "defender", "how"), [("HI", "LI", Defence.EVADE), ("LI", "HC", Defence.STAND)])
def test_it_evades_only_the_stronger(attacker, defender, how):
    assert shortlist(duel(attacker, defender).until("battle").act(Attack("south-1", "north-1"))) == [(Defend(how),)]


@pytest.mark.parametrize(("threat", "refuge"), [("E5", "D7"), ("E9", "D6")])
def test_it_retreats_away_from_the_next_attack(threat, refuge):
    battle = duel(f"MI HI:{threat}", "MI:2").attack("F6", "E7", "flll")
    assert shortlist(battle) == [(Move("north-1", named(refuge)),)]


def test_the_novice_owes_nothing_to_the_veterans_work(monkeypatch):
    view = Battle("HI:F2 MI:F7 HI:F11", "MI:D2 MI:D7 MI:D11", hand="two-left two-centre two-right").view("south")

    def pulses(player):
        counted = []
        player(Decision(GAME, "south", view, random.Random(1), lambda: counted.append(1)))
        return len(counted)

    before, outlook = (pulses(novice), pulses(veteran)), GAME.outlook(view)
    monkeypatch.setattr(GAME, "outlook", lambda _view: replace(outlook, work=1))
    assert pulses(novice) == before[0]
    assert pulses(veteran) < before[1]
