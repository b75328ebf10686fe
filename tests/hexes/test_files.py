from dataclasses import replace
from pathlib import Path

import pytest

from suite.catalogue import GAMES, HEX_GAMES
from suite.engine.dice import SeededDice
from suite.engine.errors import DocumentError
from suite.engine.findings import is_legal
from suite.engine.rulebook import rules_by_id
from suite.hexes.model import Feature, Setting
from suite.hexes.reading import parse_scenario, start_of
from suite.hexes.writing import scenario_text
from suite.scenarios import shipped_scenarios
from tests.hexes.scribbles import scribbled

ANCIENTS = HEX_GAMES["commands-colors"]
LINE = Feature(ANCIENTS.ramparts.name, ANCIENTS.ramparts.effect)
# A game that uses all that a file can hold.
WHOLE = replace(
    ANCIENTS,
    is_fixed_size=False,
    sections=(),
    roads=LINE,
    streams=LINE,
    has_corps=True,
    has_arrivals=True,
    objective_settings=(Setting("points", LINE.name, 1, 1, 9),),
)
TEXT = """
format = 1
game = "commands-colors"
name = "A lane"
banners = 2
hexes = '''
. H . .
 . f .
. . . C
'''
roads = ["A1 B1 B2", "b2, b1"]
streams = ["B2 A2 A3", "A2 B2"]
labels = [{ at = "A2", text = " The  Knoll" }]

[south]
name = "Rome"
colour = "#a32c22"
command = 5
corps = [{ name = "First" }]
objectives = [{ at = "A2 A3", points = 3 }]
units = [{ type = "Heavy infantry", at = "C1 C2", corps = "first", arrives = 2 }]

[north]
name = "Carthage"
colour = "#4b3a8c"
command = 4
"""


def read(text):
    return parse_scenario(text, {WHOLE.id: WHOLE})


def test_a_typed_file_is_read_whatever_its_case_and_repeats():
    scenario = read(TEXT)
    board, south = scenario.map, scenario.side("south")
    assert (board.rows, board.labels[0].text) == ((".H..", ".F.", "...C"), "The Knoll")
    assert [[(a.name, b.name) for a, b in each] for each in (board.roads, board.streams)] == [
        [("A1", "B1"), ("B1", "B2")],
        [("A2", "B2"), ("A3", "B2")],
    ]
    assert [(u.type, u.at.name, u.corps, u.arrives) for u in south.units] == [
        ("HI", at, "First", 2) for at in ("C1", "C2")
    ]
    assert [(each.at.name, each.values) for each in south.objectives] == [(at, {"points": 3}) for at in ("A2", "A3")]
    assert (scenario.values, scenario.side("north").units) == ({"banners": 2, "first": 0, "pairs": 0}, ())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("A1 B1 B2", "A1 B2", "roads 1: A1 and B2 are not neighbours"),
        ("A1 B1 B2", "A1", "roads 1: name two or more hexes"),
        ("B2 A2 A3", "B2 A4", "streams 1: name a hex, then the neighbours"),
        ("C1 C2", "C1 B4", "south, units 1, at: “B4” is no hex; they run from A1 to C4"),
        (" . f .", " . f . .", "hexes: needs 3 rows, of 4 and 3 hexes in turn"),
        (". . . C\n", "", "hexes: a map is from 3 to 50 hexes each way"),
        (". H . .", "." * 51, "hexes: a map is from 3 to 50 hexes each way"),
        ("points = 3", "points = 10", "points: must be at most 9"),
        ('Knoll" }', 'Knoll" }, { at = "a2", text = "Mill" }', "labels: A2 is named twice"),
        ('"First" }', '"First" }, { name = "FIRST" }', "south, corps: two corps have the same name"),
        ("C1 C2", "C1 " * 401, "south, units: may have at most 400"),
        ("banners = 2", 'banners = 2\nfirst = "east"', "first: unknown choice “east”"),
        ('"#a32c22"', '"red"', "colour: must be a colour such as"),
        ("banners = 2", "", "banners: is missing"),
        ("hexes =", "hexs =", "hexes: is missing"),
        ("commands-colors", "dba", "game: unknown game “dba”"),
    ],
)
def test_a_slip_is_named(old, new, cause):
    with pytest.raises(DocumentError, match=cause):
        read(TEXT.replace(old, new, 1))


def test_a_game_refuses_what_it_has_no_rule_for():
    text = shipped_scenarios(ANCIENTS.id)["adys"].read_text("utf-8")
    with pytest.raises(DocumentError, match="roads: is not a key"):
        parse_scenario(text.replace("banners", 'roads = ["A1 A2"]\nbanners', 1), HEX_GAMES)


@pytest.mark.parametrize("game", [*HEX_GAMES.values(), WHOLE], ids=[*HEX_GAMES, "whole"])
def test_whatever_is_edited_is_read_back_the_same(game):
    for seed in range(12):
        scenario = scribbled(game, seed)
        assert parse_scenario(scenario_text(scenario), {game.id: game}) == scenario


@pytest.mark.parametrize("game", HEX_GAMES.values(), ids=list(HEX_GAMES))
def test_checks_name_rules_and_hexes_and_what_they_pass_can_be_set_up(game):
    verdicts = set()
    for seed in range(80):
        scenario = scribbled(game, seed, edits=seed // 2)
        findings = list(game.check(scenario))
        assert all(each.rule in rules_by_id() for each in findings)
        assert {name for each in findings for name in each.about} <= {each.name for each in scenario.map.hexes}
        verdicts.add(is_legal(findings))
        if is_legal(findings):
            assert GAMES[game.id].faults(GAMES[game.id].setup(start_of(scenario), SeededDice(""))[0]) == []
        else:
            with pytest.raises(DocumentError):
                start_of(scenario)
    assert verdicts == {True, False}


@pytest.mark.parametrize("page", ["hex-editor", "commands-colors"])
def test_the_manuals_example_is_ready_to_play(page):
    manual = (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text("utf-8")
    scenario = parse_scenario(manual.split("```toml")[1].split("```")[0], HEX_GAMES)
    assert list(scenario.game.check(scenario)) == []
