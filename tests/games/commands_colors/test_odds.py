import json
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from suite.engine.dice import DRAW, GivenDice, NeedRoll
from suite.games.commands_colors import blows, odds
from suite.games.commands_colors.actions import Attack, Defence, Defend, IgnoreFlags
from suite.games.commands_colors.blows import Blow
from suite.games.commands_colors.dice import BATTLE_DIE
from suite.games.commands_colors.field import Field
from tests.cli.test_play import run
from tests.games.commands_colors.positions import GAME, duel


def between(*arguments):
    found = json.loads(run("odds", "commands-colors", *arguments, "--json").stdout)
    return {key: Fraction(chance) for key, chance in found.items()}


@pytest.mark.parametrize(
    ("arguments", "unharmed"),
    [
        (["LB", "HI", "--shoot"], Fraction(5, 6) ** 2),
        (["LB,moved", "HI", "--shoot"], Fraction(5, 6)),
        (["HI", "LI", "--evade"], Fraction(5, 6) ** 5),
        (["LI", "HI"], Fraction(5, 6) ** 2),
        (["MI", "HI"], Fraction(4, 6) ** 4),
        (["MI,leader", "HI"], Fraction(3, 6) ** 4),
        (["HI,clash", "MI,forest"], Fraction(4, 6) ** 4),
    ],
)
def test_the_chance_of_a_hit_on_each_die(arguments, unharmed):
    assert between(*arguments)["second_loses_0"] == unharmed


def test_a_leader_falls_once_in_36_or_once_in_6():
    assert between("LB,moved", "HI,leader", "--shoot")["second_leader_falls"] == Fraction(1, 6 * 36)
    assert between("LB,moved", "HI,leader,blocks=1", "--shoot")["second_leader_falls"] == Fraction(1, 6 * 6)


def test_a_lone_leader_with_nowhere_to_go_is_sure_to_fall():
    def falls(ground):
        view = duel("HI", "leader", ground).until("battle").view("south")
        return GAME.odds(view, Attack("south-1", "north-1"))[0].probability

    assert (falls("R:D6"), falls("R:D6 R:D7")) == (1 - Fraction(5, 6) ** 5, 1)


def test_an_elephants_die_is_worth_two_fifths_of_a_hit_and_a_fifth_of_a_flag():
    found = odds.tallies(Blow(1, "medium", swords=True, flags=True, rolls_swords_again=True), 30)
    means = [float(sum(each[place] * chance for each, chance in found.items())) for place in (0, 1)]
    assert means == pytest.approx([2 / 5, 1 / 5])


def played_out(state, action, faces=(), chance=Fraction(1)):
    """Every way in which the real rules can go, until the attack's own dice and flags are done with."""
    try:
        state = GAME.apply(state, "north", action, GivenDice(faces))[0]
    except NeedRoll as need:
        if faces.count("swords") >= 3 and str(need.request.reason).startswith("Eleph"):  # the cavalry is dead
            yield from played_out(state, action, (*faces, *["light"] * need.request.count), chance)
            return
        if need.request.die.id != DRAW and not str(need.request.reason).startswith(("Medium cav", "Auxilia")):
            for roll in combinations_with_replacement(BATTLE_DIE.faces, count := need.request.count):
                ways = Fraction(factorial(count), prod(map(factorial, Counter(roll).values())) * 6**count)
                yield from played_out(state, action, (*faces, *roll), chance * ways)
            return
        state = need.state_so_far
    asked = GAME.prompts(GAME.view(state, "north"))
    if asked and asked[0].topic == "flags":
        yield from played_out(state, IgnoreFlags(len(asked[0].choices) - 1), (), chance)
    else:
        yield Field(state), chance


@pytest.mark.parametrize(
    ("south", "north"),
    [("MI", "AX:3 leader:E7"), ("MI", "AX:2 leader:E7"), ("EL", "MC"), ("LI leader:F5", "AX MI:E6 MI:E8")],
)
def test_the_odds_are_those_of_the_real_combat(south, north):
    battle = duel(south, north, "R:D7 R:C6 R:C7").until("battle")
    field = battle.field
    attacker, defender = field["south-1"], field["north-1"]
    told = odds.of_a_blow(field, blows.new_fight(field, attacker, defender), attacker, defender)
    loses, retreats, falls = Counter(), 0, 0
    for after, chance in played_out(battle.act(Attack("south-1", "north-1")).state, Defend(Defence.STAND)):
        unit = after["north-1"]
        loses[defender.blocks - unit.blocks] += chance
        retreats += chance * (unit.blocks > 0 and unit.at != defender.at)
        falls += chance * (not after["north-2"].blocks)
    assert (told.loses, told.retreats) == (tuple(loses[each] for each in range(defender.blocks + 1)), retreats)
    assert told.leader_falls == falls


@pytest.mark.parametrize(
    "arguments",
    [["ZZ", "HI"], ["HI,blocks=5", "HI"], ["HI,forest,hill", "HI"], ["HI", "MI", "--shoot"], ["HI", "MI", "--evade"]],
)
def test_a_fight_that_makes_no_sense_is_refused(arguments):
    assert run("odds", "commands-colors", *arguments).exit_code == 2
