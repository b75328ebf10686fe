"""Variant 1: what the enemy learns of a unit's strength, and what he does not."""

import random

import pytest

from suite.engine.dice import GivenDice, SeededDice
from suite.engine.game import PUBLIC, Refusal
from suite.engine.table import SetValues
from tests.games.yankees_rebels.positions import GAME, Battle, unit
from tests.games.yankees_rebels.twins import skirmish, twin

pytestmark = pytest.mark.rule("YR-30")


def figures(battle, viewer):
    return [each.counter.figure for each in GAME.scene(battle.view(viewer)).pieces]


def test_only_the_dice_show_a_strength():
    army = [unit("A", "E5", 4), unit("B", "D6", 2), unit("C", "I1")]
    battle = Battle(army, [unit("Hood", "E6", 3)], {"E6": "F"}, secret_strengths=True).draw("I", "UUU")
    assert (figures(battle, "union"), figures(battle, PUBLIC)) == (["4", "2", "4", "?"], ["?"] * 4)
    battle.do("fire A E6", "BBB").do("fire B E6", "B")
    assert figures(battle, "confederacy") == ["4?", "?", "?", "3"]  # one die may be of a strength of 1 or 2
    battle.idle().draw("rebels", "CBBBB").do("fire Hood E5", "CBB x")
    assert (figures(battle, "confederacy")[0], figures(battle, "union")[3]) == ("3?", "3?")


def test_the_odds_give_hits_and_not_eliminations():
    battle = Battle([unit("A", "E5", 2)], [unit("Hood", "E6", 1)], secret_strengths=True).draw("I", "UUU")
    chances = {
        str(each.of): str(each.probability) for each in GAME.odds(battle.view(), battle.order("fire", "A", "E6"))
    }
    assert chances == {
        "0 hits": "1/4",
        "1 hit": "1/2",
        "2 hits": "1/4",
        "A cross or more": "11/36",
        "An arrow or more": "11/36",
    }
    assert GAME.odds(battle.view("confederacy"), battle.order("fire", "A", "E6")) == []


def test_a_try_to_recover_reads_the_same_whether_or_not_the_unit_was_weak():
    battles = [
        Battle([unit("A", "E5", each, printed=4)], [unit("Hood", "A1")], secret_strengths=True) for each in (3, 4)
    ]
    weak, whole = (each.draw("I", "BBB").do("recover A", "U") for each in battles)
    assert (weak.events, weak.view("confederacy")) == (whole.events, whole.view("confederacy"))
    assert (weak.strength("A"), whole.strength("A")) == (4, 4)


def test_the_referee_s_change_of_a_strength_is_told_to_its_owner_alone():
    battle = Battle([unit("A", "E5")], [unit("Hood", "A1")], secret_strengths=True).draw("I", "UUU")
    keys = {
        cell.key for sheet in GAME.referee_sheets(battle.view("union")) for _name, cells in sheet.rows for cell in cells
    }
    assert ("strength/0" in keys, "strength/1" in keys) == (True, False)
    _state, events = GAME.correct(battle.state, SetValues.of({"strength/0": 2}, ""))
    assert [(each.secret_of, len(each.notes)) for each in events] == [(None, 0), ("union", 1)]


@pytest.mark.parametrize("options", [{}, {"whole_corps": True, "is_match": True, "even_losses": True}])
@pytest.mark.parametrize("seed", range(4))
def test_twins_are_asked_the_same_and_answer_alike_unless_dice_or_an_elimination_part_them(options, seed):
    rng, dice = random.Random(seed), SeededDice(str(seed))
    state = GAME.setup(skirmish(secret_strengths=True, **options), dice)[0]
    while seat := GAME.asked(state):
        action, thrown = rng.choice(GAME.allowed(GAME.view(state, seat), rng)), len(dice.faces)
        after, events = GAME.apply(state, seat, action, dice)
        for keeper in state.tables.seats:
            other = twin(state, keeper)
            assert GAME.prompts(GAME.view(other, seat)) == GAME.prompts(GAME.view(state, seat))
            assert not isinstance(GAME.check(GAME.view(other, seat), action), Refusal)
            if not any(each.reveals for each in events):
                other, told = GAME.apply(other, seat, action, GivenDice(dice.faces[thrown:]))
                assert (other.board, told) == (after.board, events)
        state = after
