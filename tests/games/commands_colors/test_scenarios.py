"""Scenario files, whole battles, and the referee."""

import pytest

from suite.engine.errors import DocumentError
from suite.engine.game import Refused
from suite.engine.table import SetValues
from suite.games.commands_colors.actions import Attack, MovePiece
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import named
from suite.games.commands_colors.tables import Scenario
from suite.players.playing import play_out
from suite.players.searching import at_random
from suite.scenarios import read_scenario, shipped_scenarios
from tests.cli.test_play import games
from tests.games.commands_colors.positions import GAME, Battle, duel


@pytest.mark.parametrize("name", ["commands-colors", "crimisus", "panormus"])
def test_the_scenarios_play_to_an_end(name):
    assert all(game["winner"] in (0, 1) for game in games(name, 1))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"G3 G11"', '"G3 J11"', "south, units 2, at: “J11” is no hex"),
        ('"G3 G11"', '"G3 G5"', "G5 has room for one unit"),
        ('"G3 G11"', '"A12"', "cannot stand on that ground"),
        ('"AX"', '"AXE"', "did you mean “AX”"),
        (" S .", " X .", "hexes: “X” is no terrain"),
        (" S .", " S", "hexes: needs 9 rows"),
        ("C6 D5 D6", "C6 E5", "ramparts 1: name the sheltered hex"),
        ("banners", "baners", "baners: is not a key"),
    ],
)
def test_a_slip_in_a_scenario_file_is_named(tmp_path, old, new, cause):
    text = shipped_scenarios("commands-colors")["adys"].read_text("utf-8")
    (path := tmp_path / "mine.toml").write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(DocumentError, match=cause):
        read_scenario(path)


def test_the_referee_moves_pieces_and_changes_blocks_but_breaks_nothing():
    battle = duel("HI", "MI", stakes=(9, 1))
    moved = GAME.correct(battle.state, MovePiece("south-1", named("E7")))[0]
    assert "E7 has room for one unit" in str(GAME.faults(moved)[0])
    changed = GAME.correct(battle.state, SetValues.of({"north-1": 2, "HI/dice": 6}, ""))[0]
    assert (Field(changed)["north-1"].blocks, changed.tables.types["HI"].dice, GAME.faults(changed)) == (2, 6, [])
    assert GAME.outcome(GAME.correct(battle.state, SetValues.of({"north-1": 0}, ""))[0]).winner == "south"
    with pytest.raises(Refused, match="between two fights"):
        GAME.correct(battle.until("battle").act(Attack("south-1", "north-1")).state, MovePiece("north-1", 0))


def test_armies_that_can_never_meet_do_not_play_for_ever():
    river = " ".join(f"R:E{column}" for column in range(1, 14))
    scenario = Scenario(Battle("HI:G7", "HI:C7", river).state.tables)
    assert play_out(GAME, scenario, dict.fromkeys(("south", "north"), at_random), "1").state.board.defeat.conceded
