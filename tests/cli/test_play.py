import json
import shutil

import pytest
from click.testing import CliRunner

from suite.cli.commands import castrum
from suite.engine.resources import RESOURCES


def run(*arguments):
    return CliRunner().invoke(castrum, [str(each) for each in arguments])


def games(scenario, seed, count=2):
    return json.loads(
        run("play", scenario, "--players", "random,random", "--games", count, "--seed", seed, "--json").stdout
    )


@pytest.mark.parametrize("scenario", ["magna-acies", "Trebia", "sicily"])
def test_the_same_seed_gives_the_same_games(scenario):
    first, second = games(scenario, 1)
    assert games(scenario, 1) == [first, second] != games(scenario, 2)
    assert (set(first), first["digest"] == second["digest"]) == ({"winner", "actions", "digest"}, False)


@pytest.fixture
def scenario(tmp_path):
    """The south has one base of archers, and always loses."""
    shutil.copy(RESOURCES / "magna-acies" / "rosters" / "julian.toml", tmp_path)
    (tmp_path / "few.toml").write_text(
        'format = 1\nname = "Few"\nlist = "alamanni"\npoints = 150\nunits = [{troop = "Archers", count = 1}]'
    )
    (path := tmp_path / "battle.toml").write_text(
        'format = 1\ngame = "magna-acies"\nname = "Test"\nrosters = ["few.toml", "julian.toml"]'
    )
    return path


def test_the_players_change_sides_each_game(scenario):
    assert [game["winner"] for game in games(scenario, 1, 4)] == [1, 0, 1, 0]
    assert run("play", scenario, "--games", 2, "--seed", 1).stdout.endswith(
        "First player 1, second player 1, drawn 0.\n"
    )


def test_what_cannot_be_played_is_named(scenario):
    scenario.with_name("few.toml").unlink()
    for arguments, cause in (
        ([scenario], "few.toml: cannot be opened"),
        (["agincourt"], "use one of: hydaspes"),
        (["trebia", "--players", "random"], "two players"),
    ):
        result = run("play", *arguments)
        assert (result.exit_code, cause in result.stderr) == (2, True)


def test_odds_are_exact_fractions():
    # Shooting 3 against Resistance 4 hits when the shooter's die is 2 or more higher: 10 ways in 36.
    assert json.loads(run("odds", "magna-acies", "Ar", "4xFP,damage=3", "--shoot", "--json").stdout) == {
        "any_hit": "5/18",
        "loses_a_base": "5/18",
        "disordered": "5/54",
    }
    assert "first wins" in run("odds", "magna-acies", "8xBG,deep", "4xFP,commander").stdout


@pytest.mark.parametrize(
    "first", ["4xZZ", "0xFP", "61xFP", "4xFP,fatigue", "4xFP,deep=2", "4xFP,front=5", "4xFP,damage=4", "", "FP,tired"]
)
def test_a_formation_that_makes_no_sense_is_refused(first):
    result = run("odds", "magna-acies", first, "FP")
    assert (result.exit_code, f"Error: {first}: " in result.stderr) == (2, True)
