"""What the hex editor says of a scenario."""

from dataclasses import replace

import pytest

from suite.engine.hexes import Land
from suite.games.commands_colors.scenario import HEXES
from suite.hexes import editing
from suite.hexes.model import Unit

BLANK = replace(HEXES.blank("Test"), values={"banners": 1, "first": 0, "pairs": 0})
at = BLANK.map.named


def armies(south, north="MI A1", **values):
    scenario = BLANK
    for side, text in (("south", south), ("north", north)):
        parts = [each.split() for each in text.split(",") if each]
        units = tuple(
            Unit(kind, at(place), values={"sacred": 0} | (values if side == "south" else {})) for kind, place in parts
        )
        scenario = editing.with_side(scenario, side, units=units)
    return scenario


def said(scenario):
    return [(each.rule, each.is_error, *each.about) for each in HEXES.check(scenario)]


@pytest.mark.rule("CCA-11")
def test_a_hex_holds_one_unit_and_one_leader_of_one_side():
    assert said(armies("MI E5,leader E5")) == []
    for south in ("MI E5,HI E5", "MI I1,leader E5,leader E5"):
        assert said(armies(south)) == [("CCA-11", True, "E5")]
    assert said(armies("MI E5,leader A1")) == [("CCA-11", True, "A1")]


@pytest.mark.parametrize(
    ("kind", "land", "rule"),
    [
        ("HWM", "B", "CCA-32"),
        ("HWM", "M", "CCA-34"),
        ("leader", "S", "CCA-37"),
        ("MI", "W", "CCA-37"),
        ("MI", "M", ""),
        ("MC", "=", ""),
    ],
)
def test_closed_ground(kind, land, rule):
    scenario = editing.painted(armies(f"MI I1,{kind} E5"), [at("E5")], Land(land))
    assert said(scenario) == [(rule, True, "E5")] * bool(rule)


@pytest.mark.rule("CCA-06")
def test_only_heavy_infantry_is_sacred():
    assert (said(armies("HI E5", sacred=1)), said(armies("MI E5", sacred=1))) == ([], [("CCA-06", True, "E5")])


def test_a_leader_is_no_army():
    assert said(armies("leader E5")) == [("CCA-05", True)]


@pytest.mark.rule("CCA-04")
def test_a_side_is_warned_if_there_are_too_few_banners_to_take():
    scenario = replace(armies("MI E5,MI E6"), values=BLANK.values | {"banners": 2})
    assert said(scenario) == [("CCA-04", False)]
    scenario = editing.with_objective(scenario, "south", at("C3"), {})
    assert said(scenario) == []
    assert said(editing.painted(scenario, [at("C3")], Land.WATER)) == [("CCA-37", False, "C3"), ("CCA-04", False)]
