"""The shipped scenarios, users' files, and an owner's own values."""

import math

import pytest

from suite.engine.dice import SeededDice
from suite.engine.documents import parse_toml
from suite.games.yankees_rebels.scenario import HEXES
from suite.hexes.reading import scenario_from
from suite.scenarios import find_scenario, shipped_scenarios
from tests.games.yankees_rebels.positions import GAME, Battle, document, unit


def shipped():
    return {
        name: scenario_from(parse_toml(path.read_text("utf-8")), HEXES)
        for name, path in shipped_scenarios(GAME.id).items()
    }


@pytest.mark.rule("YR-02")
def test_three_scenarios_with_nothing_amiss():
    assert {name: list(HEXES.check(each)) for name, each in shipped().items()} == {
        "first-day": [],
        "second-day": [],
        "three-days": [],
    }


@pytest.mark.rule("YR-01")
def test_the_places_of_gettysburg_lie_within_a_hex_of_where_they_are():
    places = {
        "McPherson's Ridge": (39.8370, -77.2513),
        "Oak Hill": (39.8457, -77.2450),
        "Barlow's Knoll": (39.8450, -77.2265),
        "Cemetery Hill": (39.8217, -77.2295),
        "Culp's Hill": (39.8198, -77.2211),
        "The Angle": (39.8134, -77.2364),
        "Peach Orchard": (39.8010, -77.2482),
        "Devil's Den": (39.7914, -77.2426),
        "Little Round Top": (39.7918, -77.2362),
    }
    labels = {each.text: each.at.centre for each in shipped()["three-days"].map.labels}
    x, y = labels["Gettysburg"]
    for name, (north, east) in places.items():
        assert math.dist(labels[name], (x + (east + 77.2311) * 85.4 / 0.45, y - (north - 39.8309) * 111 / 0.45)) < 1, (
            name
        )


@pytest.mark.rule("YR-01")
def test_the_blank_map_wants_only_armies():
    blank = HEXES.blank("Antietam")
    assert set("".join(blank.map.rows)) == {"."}
    assert [each.message for each in HEXES.check(blank)] == [
        "Union needs at least one unit.",
        "Confederacy needs at least one unit.",
    ]
    assert "after 8 turns" in str(next(iter(HEXES.victory(blank))))


@pytest.mark.parametrize(
    ("wrong", "rule", "is_error"),
    [
        (unit("A", "A1"), "YR-102", True),
        (unit("A", "E6"), "YR-103", True),
        (unit("A", "E1 E1 E1"), "YR-103", False),
        (unit("A", "E1", 4, printed=3), "YR-28", True),
        (unit("A", "E1", corps="IX Corps"), "YR-03", True),
        (unit("A", "E1", corps=""), "YR-06", False),
        (unit("A", "E1", arrives=4), "YR-104", False),
    ],
)
def test_what_is_wrong_with_a_scenario_is_found(wrong, rule, is_error):
    scenario = scenario_from(document([wrong], [unit("Hood", "E6")], {"A1": "W"}), HEXES)
    assert [(each.rule, each.is_error) for each in HEXES.check(scenario)] == [(rule, is_error)]


def test_a_stack_that_the_house_tables_forbid_begins_spread_out():
    battle = Battle([unit("A", "E1"), unit("B", "E1")], [unit("Hood", "E6")], house={"limits/stacking": 1})
    assert (battle.at("A"), battle.at("B")) == ("E1", "D1")


def test_an_owner_s_strength_holds_for_that_unit_of_that_scenario():
    first, whole = find_scenario("first-day").start, find_scenario("three-days").start
    _name, (strength, _printed) = GAME.house_sheets(first)[-1].rows[0]
    state = GAME.setup(GAME.with_house_values(first, {strength.key: 5}), SeededDice(""))[0]
    assert (state.rosters[0].now[0], state.rosters[0].printed[0]) == (5, 5)
    assert GAME.with_house_values(whole, {strength.key: 5}) == whole
