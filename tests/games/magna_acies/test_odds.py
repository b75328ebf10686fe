"""Shown odds against every roll of the real combat, and the play that the author describes."""

from collections import Counter
from fractions import Fraction

import pytest

from suite.engine.dice import GivenDice, NeedRoll, SeededDice
from suite.games.magna_acies import combat, flight, odds, shooting
from suite.games.magna_acies.actions import Pursue
from suite.games.magna_acies.calculator import between
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Order
from tests.games.magna_acies.positions import BOWS, FOOT, HORSE, Battle, melee, unit

NO_OPTIONS = {"any_hit_shakes": 0, "half_losses_test": 0}


def every_roll(state, phase, faces=()):
    """The field after the phase, for each way that its dice can fall, with the chance of that."""
    field = Field(state, GivenDice(faces))
    try:
        phase(field)
    except NeedRoll:
        for face in "123456":
            yield from every_roll(state, phase, (*faces, face))
    else:
        yield field, Fraction(1, 6 ** len(faces))


@pytest.mark.parametrize("option", [0, 1])
@pytest.mark.parametrize(
    ("south", "north"),
    [
        ({"damage": 3}, {"bases": 1, "disordered": True, "damage": 2}),
        ({"bases": 1, "fatigue": 1, "start": 2}, {"files": 1, "damage": 3}),
    ],
)
def test_the_odds_of_a_round_are_those_of_the_real_combat(south, north, option):
    battle = melee(south, north, half_losses_test=option)
    counted = Counter()
    for field, chance in every_roll(battle.state, combat.resolve):
        done, taken = (dict(field.events[0].text.values)[name] for name in ("done", "taken"))
        counted["draw" if done == taken else "first_wins" if done > taken else "second_wins"] += chance
        for key, name in (("first", "S1"), ("second", "N1")):
            counted[f"{key}_loses_a_base"] += chance * (field[name].bases < battle[name].bases)
            counted[f"{key}_flees"] += chance * (field[name].order is Order.FLIGHT)
    assert odds.of_a_round(Field(battle.state), battle.state.contacts[0]) == counted


@pytest.mark.parametrize("option", [0, 1])
def test_the_odds_of_a_volley_are_those_of_the_real_shooting(option):
    battle = Battle(unit("S1", 50, 50, troop=BOWS, target="N1"), unit("N1", 50, 55, damage=2), any_hit_shakes=option)
    counted = Counter()
    for field, chance in every_roll(battle.state, shooting.resolve):
        counted["any_hit"] += chance * (field["N1"] != battle["N1"])
        counted["loses_a_base"] += chance * (field["N1"].bases == 1)
        counted["disordered"] += chance * field["N1"].disordered
    field = Field(battle.state)
    assert odds.of_a_volley(field, shooting.volleys(field, field["S1"])[0]) == counted


@pytest.mark.parametrize(("troop", "chance"), [(FOOT, Fraction(21, 36)), (HORSE, Fraction(30, 36))])
def test_the_odds_of_a_pursuit_are_those_of_the_real_one(troop, chance):
    def pursue(field):
        flight.decide(field, Pursue("S1", True))
        flight.resolve_rout(field)

    state = melee({"troop": troop}, {"disordered": True}).done("66 11 5").state
    field = Field(state)
    assert sum(p for after, p in every_roll(state, pursue) if not after["N1"].bases) == chance
    assert odds.of_a_flight(field, field["N1"], field["S1"]) == chance


def test_one_base_against_its_equal():
    chances = between("FP", "1 x heavy INFANTRY", False, NO_OPTIONS)
    assert [chances[key] for key in ("first_wins", "draw", "second_wins")] == [
        Fraction(15, 36),
        Fraction(6, 36),
        Fraction(15, 36),
    ]


def wins(south, north, games=200):
    """How often the south is left standing, when the two fight until one flees or is destroyed."""
    state, won = melee(south, north).state, 0
    for seed in range(games):
        field = Field(state, SeededDice(str(seed)))
        while field.contacts:
            combat.resolve(field)
        won += field["S1"].bases > 0 and field["S1"].order is Order.HOLD
    return won / games


@pytest.mark.rule("MA-49")
def test_fresh_heavy_infantry_beats_the_same_with_five_fatigue_almost_always():
    assert between("4xFP", "4xFP,fatigue=5", False, NO_OPTIONS)["first_wins"] > 0.99
    assert wins({"bases": 4}, {"bases": 4, "fatigue": 5}) > 0.99


def test_disorder_is_close_to_fatal():
    assert wins({"bases": 4}, {"bases": 4, "disordered": True}) > 0.95


def test_a_second_line_pays():
    """Two lines of four bases against eight in one body: the first line loses, and the second then wins."""
    body, line, won, first_line_won = {"bases": 8, "files": 4}, {"bases": 4}, 0, 0
    for seed in range(200):
        field = Field(melee(line, body).state, SeededDice(str(seed)))
        while field.contacts:
            combat.resolve(field)
        victor = field["N1"]
        if victor.bases and victor.order is Order.HOLD:
            tired = {
                "bases": victor.bases,
                "files": victor.files,
                "start": 8,
                "fatigue": victor.fatigue,
                "damage": victor.damage,
            }
            field = Field(melee(line, tired).state, SeededDice(f"{seed} again"))
            while field.contacts:
                combat.resolve(field)
        else:
            first_line_won += 1
        won += field["S1"].bases > 0 and field["S1"].order is Order.HOLD
    assert first_line_won < 40
    assert won > 160
