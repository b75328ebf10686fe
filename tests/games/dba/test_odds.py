"""The figures here are other people's published ones, unless a test says otherwise."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from click.testing import CliRunner

from suite.cli.commands import castrum
from suite.games.dba import odds
from suite.games.dba.calculator import between, every_pair
from suite.games.dba.combat import Fighter
from suite.games.dba.fates import Result
from suite.games.dba.reasons import Factor
from tests.games.dba.positions import GAME, Battle, at, melee, square

pytestmark = pytest.mark.rule("DBA-119", "DBA-122")


def plain(first, second):
    """Out of 36: the first doubles, beats, ties, is beaten, is doubled."""
    pair = (Fighter(None, (Factor(None, each, ""),), Result.RECOILS, Result.DESTROYED) for each in (first, second))
    found = odds.chances(*pair)
    return [
        36 * found[key] for key in ("second_destroyed", "second_recoils", "nothing", "first_recoils", "first_destroyed")
    ]


def test_win_tie_and_lose_by_the_lead():
    found = [(a + b, tie, c + d) for a, b, tie, c, d in (plain(2 + lead, 2) for lead in range(7))]
    assert found == [(15, 6, 15), (21, 5, 10), (26, 4, 6), (30, 3, 3), (33, 2, 1), (35, 1, 0), (36, 0, 0)]


def test_doubling():
    assert [next(own for own in range(-4, 12) if plain(own, foe)[0]) for foe in range(1, 7)] == [-2, 0, 2, 4, 6, 8]
    assert plain(4, 2) == [9, 17, 4, 6, 0]
    assert ([plain(3, foe)[0] for foe in (3, 2, 1, 0)], [plain(4, foe)[0] for foe in (4, 3, 2, 1)]) == (
        [2, 6, 12, 18],
        [1, 4, 9, 15],
    )


def percents(found, *keys):
    return [round(100 * found[key]) for key in keys]


def test_knights_against_light_horse():
    keys = "second_destroyed", "second_recoils", "nothing", "first_destroyed", "first_recoils"
    assert percents(between("3Kn", "2LH"), *keys) == [25, 47, 11, 17, 0]


@pytest.mark.parametrize(
    ("foes", "row"),
    [
        ("4Ax 4Pk", [0, 28, 14, 47, 11, 0]),
        ("4Wb 3Kn", [28, 0, 14, 47, 11, 0]),
        ("4Bd 4Sp+4Sp", [6, 53, 14, 28, 0, 0]),
        ("4Bw 3Cm", [0, 17, 11, 47, 25, 0]),
        ("4Sp", [3, 39, 17, 39, 3, 0]),
    ],
)
def test_one_spear_against_each_foe(foes, row):
    keys = "first_destroyed", "first_recoils", "nothing", "second_recoils", "second_destroyed", "second_flees"
    assert [percents(between("4Sp", foe), *keys) for foe in foes.split()] == [row] * len(foes.split())


def test_the_table_of_every_pair_is_symmetric_and_whole():
    troops, rows = every_pair()
    assert len(troops) == 16
    for first, second in product(range(16), repeat=2):
        found = rows[first][second]
        assert list(found.values()) == list(rows[second][first].values())[::-1]
        assert sum(found.values()) == (Fraction(7, 6) if troops[first].id == troops[second].id == "SCh" else 1)


def test_the_command():
    def run(*arguments):
        return CliRunner().invoke(castrum, ["odds", "dba", *arguments])

    # 6 against 5, which is 1/20/5/10/0.
    assert json.loads(run("4Pk+4Pk", "4bd", "--json").stdout) == {
        "first_destroyed": "0",
        "first_flees": "0",
        "first_recoils": "5/18",
        "nothing": "5/36",
        "second_recoils": "5/9",
        "second_flees": "0",
        "second_destroyed": "1/36",
    }
    assert run("Cv,gen", "Ax").stdout == run("3Cv (Gen)", "4Ax").stdout != run("3Cv", "4Ax").stdout
    assert [run(each, "4Bd").exit_code for each in ("4Zz", "", "4Pk+", "4Pk+4Pk+4Pk")] == [2] * 4


POSITIONS = {
    "open": lambda book: melee("3Kn", "4Sp", at("N2", "2Ps", 30, 31.5), book=book),
    "trapped": lambda book: melee(
        "4Bd", "4Ax", at("S2", "4Bd", 32, 32, 270), terrain=[square("waterway", 0, 0, 60, 28)], book=book
    ),
    "flight": lambda book: Battle(at("S1", "2LH", 30, 12), at("N1", "4Sp", 30, 12), book=book),
    "shooting": lambda book: Battle(
        at("S1", "4Bw", 30, 30), at("N1", "4Bw", 30, 35), at("N2", "4Bd", 30, 39, 90), book=book
    ),
}


@pytest.mark.parametrize("book", [False, True], ids=["tournament", "book"])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_forecast_is_what_all_36_rolls_really_do(name, book):
    real = Counter()
    for dice in product("123456", repeat=2):
        battle = POSITIONS[name](book)
        before = battle.state
        battle.done("".join(dice))
        for each in (each for each in before.elements if each.id in ("S1", "N1")):
            has_given_way = each.pose.local(battle[each.id].pose.point)[1] < 0
            real[each.id, "lost" if each.id in battle.lost else "back" if has_given_way else ""] += Fraction(1, 36)
    shown = Counter()
    for chance in GAME.forecasts(POSITIONS[name](book).view, "S1", None)[0].chances:
        text = str(chance.of)
        shown[text[:2], "lost" if "destroyed" in text or "lost" in text else "back"] += chance.probability
    for key in product(("S1", "N1"), ("lost", "back")):
        assert shown[key] == real[key]
