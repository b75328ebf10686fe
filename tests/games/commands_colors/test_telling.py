"""What the table and the log say."""

import pytest

from suite.games.commands_colors.actions import Attack, Defence, Done, PlayCard
from tests.games.commands_colors.positions import GAME, Battle, duel


def log(battle):
    return [str(event.text) for event in battle.events]


def tallies(battle, viewer="public"):
    return list(map(str, GAME.scene(battle.view(viewer)).tallies))


def remarks(battle, side):
    return [card.remark and str(card.remark) for card in GAME.scene(battle.view(side)).hand]


def test_passing_reads_as_a_sentence():
    told = log(duel("HI", "MI:1").attack("F6", "E7", "mllll").act(Done()))
    assert {"south ends its movement.", "Heavy infantry (south, F6) does not advance."} <= set(told)


def test_each_roll_says_what_it_is():
    answered = log(duel("HI", "MI").attack("F6", "E7", "mllll hhll"))
    assert "Heavy infantry (south, F6) scores 1 hit and 0 flags." in answered
    assert "Medium infantry (north, E7) battles back: 2 hits and 0 flags." in answered
    forestalled = duel("HI", "MI", enemy_hand="first-strike").attack("F6", "E7", "hlll lllll", Defence.FIRST_STRIKE)
    assert "Medium infantry (north, E7) strikes first: 1 hit and 0 flags." in log(forestalled)
    assert "Heavy infantry (south, F6) rolls 1 helmet." in log(duel("HI", "leader").attack("F6", "E7", "Lllll"))


def test_a_card_says_beforehand_if_it_will_not_do_what_it_reads():
    battle = Battle("MI:F6 leader:F6", "MI:A1", hand="two-right two-centre light rally spartacus", enemy_hand="counter")
    assert remarks(battle, "south") == ["Orders nothing", None, "Any one unit", "Orders nothing", None]
    assert "Two Units Right finds nothing to order." in log(battle.play())
    assert remarks(battle, "north")[0] == "As Two Units Left"


def test_the_command_and_the_orders_given_are_shown():
    battle = Battle("MI:F6 MI:F7", "MI:A1", hand="medium")
    assert tallies(battle, "south") == ["Your Command is 3."]
    assert "Orders given: 1 of 3." in tallies(battle.play("F6"))


@pytest.mark.rule("CCA-12")
def test_warriors_that_must_attack_are_named():
    battle = Battle("WA:G7", "MI:D7").play("G7").move("G7", "E7").until("battle")
    assert (battle.prompt.choices, tallies(battle)) == ((), ["Warriors (south, E7) charged, and must attack."])


def test_the_odds_say_why_the_dice_are_so_few():
    view = duel("HI", "MI", "F:E7").until("battle").view("public")
    forecast = GAME.forecasts(view, "south-1", Attack("south-1", "north-1"))[0]
    assert str(forecast.title) == "2 dice at Medium infantry (Forest: at most 2)"


@pytest.mark.rule("SIC-23")
def test_the_end_shows_both_stakes_and_no_hand():
    battle = duel("HI", "MI:1", stakes=(4, 1)).attack("F6", "E7", "mllll")
    assert [gauge.breaks_at for gauge in GAME.scene(battle.view("public")).gauges] == [4, 1]
    assert [each.hand for each in battle.view("south").secrets] == [(), ()]


@pytest.mark.rule("SIC-43")
@pytest.mark.parametrize(("card", "is_told"), [("medium", True), ("outflanked", False)])
def test_a_commander_is_told_when_he_must_pick_a_flank(card, is_told):
    battle = Battle("MI:F1 MI:F12", "MI:A1", hand=card, in_pairs=True)
    for laid, couriers in ((card, ""), ("two-left", "s s")):
        battle.act(PlayCard(laid, to_commander=True)).act(Done(), couriers)
    assert any("One flank only" in each for each in tallies(battle)) == is_told
