"""Costs, zones, stacks and arrivals."""

import pytest

from tests.games.yankees_rebels.positions import Battle, unit

FAR_OFF = [unit("Hood", "A11")]


def farthest(kind="infantry", ground=None, **more):
    """Along row E from its first hex, with lakes to either side."""
    lakes = {f"{row}{column}": "W" for row in "DF" for column in range(1, 11)}
    battle = Battle([unit("A", "E1", kind=kind)], FAR_OFF, lakes | (ground or {}), **more).draw("I", "UUU")
    return max((int(each[1:]) - 1 for each in battle.lit("A")), default=0)


@pytest.mark.rule("YR-10")
def test_movement_points():
    assert [farthest(kind) for kind in ("infantry", "artillery", "horse-artillery", "cavalry")] == [2, 2, 3, 4]


@pytest.mark.rule("YR-10", "YR-102")
@pytest.mark.parametrize(
    ("letter", "horse", "foot"), [("G", 4, 2), ("F", 3, 1), ("H", 3, 1), ("T", 3, 1), ("R", 1, 1), ("W", 0, 0)]
)
def test_terrain_costs_and_one_hex_is_always_allowed(letter, horse, foot):
    assert (farthest("cavalry", {"E2": letter}), farthest("infantry", {"E2": letter})) == (horse, foot)


@pytest.mark.rule("YR-102")
def test_roads_and_streams():
    assert farthest(ground={"E3": "F"}) == farthest(streams=["E2 E3"]) == 1
    assert farthest("cavalry", streams=["E2 E3"]) == 3
    assert farthest(ground={"E3": "F"}, streams=["E2 E3"], roads=["E1 E2 E3 E4 E5 E6"]) == 4
    assert farthest(roads=["E1 E2 E3"]) == 3
    assert farthest(ground={"E2": "F"}, house={"terrain/F/cost": 1}) == 2


@pytest.mark.rule("YR-11")
def test_a_unit_stops_in_a_zone_and_may_leave_one():
    battle = Battle([unit("A", "E3", kind="cavalry"), unit("B", "D5")], [unit("Hood", "E5")], {"D4": "W", "F4": "W"})
    battle.draw("I", "UUU")
    assert [battle.refusal(f"move A {to}") for to in ("E4", "E5", "F5", "E6")] == [None, "YR-10", None, "YR-10"]
    assert [battle.refusal(f"move B {to}") for to in ("E6", "F5", "B5")] == [None, "YR-10", None]


@pytest.mark.rule("YR-103")
@pytest.mark.parametrize(("most", "refusal"), [(2, "YR-103"), (3, None)])
def test_a_full_hex_may_be_crossed_and_not_stopped_in(most, refusal):
    army = [unit("A", "E1"), unit("B", "E2"), unit("C", "E2"), unit("D", "D1")]
    battle = Battle(army, FAR_OFF, house={"limits/stacking": most}).draw("I", "UUU")
    assert [battle.refusal(f"move A {to}") for to in ("E2", "E3", "D1")] == [refusal, None, None]


@pytest.mark.rule("YR-104")
def test_units_come_on_in_their_turn_and_beside_an_entry_that_is_full_or_in_a_zone():
    late = [unit(name, "I1", corps="II Corps", arrives=2) for name in "BCD"]
    battle = Battle([unit("A", "E1"), *late, unit("E", "A10", arrives=2)], FAR_OFF)
    assert (battle.at("B"), "union-2-II" in battle.need.die.faces) == (None, False)
    battle.idle()
    assert [battle.at(each) for each in "BCDE"] == ["I1", "I1", "I2", "A9"]
    assert battle.draw("II", "UUU").refusal("move B H1") is None
