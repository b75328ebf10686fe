"""The odds that are shown, against every roll of the real fire; and the command."""

import json
from collections import Counter
from fractions import Fraction

import pytest
from click.testing import CliRunner

from suite.cli.odds import odds
from suite.engine.dice import GivenDice, NeedRoll
from suite.games.yankees_rebels.actions import Recover
from tests.games.yankees_rebels.positions import GAME, Battle, unit


def every_way(battle, action, faces=(), chance=Fraction(1)):
    """Each end of the action, by adding a die at a time."""
    try:
        yield GAME.apply(battle.state, battle.asked, action, GivenDice(faces))[0], chance
    except NeedRoll as need:
        for face, count in Counter(need.request.die.faces).items():
            yield from every_way(battle, action, (*faces, face), chance * Fraction(count, 6))


@pytest.mark.rule("YR-22", "YR-23", "YR-24", "YR-27")
@pytest.mark.parametrize(
    ("ground", "house"),
    [
        ({}, {}),
        ({"E6": "F"}, {"white/double": 0, "white/union": 2, "white/hat": 2, "black/save": 1, "black/cross": 3}),
        (dict.fromkeys(("D6", "E7", "F6"), "W"), {}),
        (dict.fromkeys(("D6", "F6", "D7", "F7", "E8"), "W"), {}),
    ],
    ids=["open", "other dice", "cut off", "one hex of room"],
)
def test_shown_odds_are_those_of_the_real_fire(ground, house):
    armies = [unit("A", "E5", 3), unit("B", "I1")], [unit("Hood", "E6", 2), unit("Law", "A11")]
    battle = Battle(*armies, ground, house).draw("I", "UUU")
    action, found = battle.order("fire", "A", "E6"), Counter()
    for state, chance in every_way(battle, action):
        left, retreats = (
            state.rosters[1].now[0],
            state.board.agenda[0].step == "retreat" or state.board.at[2] not in (action.at, -2),
        )
        found["Eliminated"] += chance * (left == 0)
        found["Loses 1 strength point"] += chance * (left == 1)
        found["Retreats, hurt or not"] += chance * retreats
        found["No effect"] += chance * (left == 2 and not retreats)
    assert {str(each.of): each.probability for each in GAME.odds(battle.view(), action)} == dict(found)


@pytest.mark.rule("YR-12", "YR-28")
@pytest.mark.parametrize("doubles", [0, 1])
def test_the_shown_chance_to_recover_is_the_real_one(doubles):
    armies = [unit("A", "C2", 2, printed=3), unit("B", "I1")], [unit("Law", "A11")]
    battle = Battle(*armies, house={"options/doubles_count": doubles}).draw("I", "BBB")
    action = Recover(0)
    real = sum(chance for state, chance in every_way(battle, action) if state.rosters[0].now[0] == 3)
    assert [each.probability for each in GAME.odds(battle.view(), action)] == [real] != [0]


def run(*arguments):
    return CliRunner().invoke(odds, ["yankees-rebels", *arguments])


def test_the_command():
    """A die is a cross one time in 6, and an arrow as often."""
    assert json.loads(run("3", "2, Woods", "--json").output) == {
        "first_hits_0": "1/4",
        "first_hits_1": "1/2",
        "first_hits_2": "1/4",
        "second_loses_0": "25/36",
        "second_loses_1": "5/18",
        "second_eliminated": "1/36",
        "second_retreats": "11/36",
    }
    assert json.loads(run("1", "1,cut-off", "--json").output)["second_eliminated"] == "1/3"
    assert json.loads(run("1,rocky hill", "4", "--reacts", "--json").output)["first_eliminated"] == "11/36"
    assert list(json.loads(run("1", "secret", "--json").output)) == ["first_hits_0", "first_hits_1"]


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("0", "2", "from 1 to 9"),
        ("4", "2,swamp", "swamp"),
        ("4", "2,hill,town", "one terrain"),
        ("secret", "2", "needs a strength"),
    ],
)
def test_the_command_says_what_is_wrong(first, second, cause):
    result = run(first, second)
    assert (result.exit_code, cause in result.output) == (2, True)
