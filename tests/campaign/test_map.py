from collections import Counter
from dataclasses import replace

import pytest
import shapely
from pydantic import TypeAdapter

from suite.campaign.map import CampaignMap, Going
from suite.campaign.shipped import shipped_tables

pytestmark = pytest.mark.rule("SIC-01")

SICILY = shipped_tables("sicily").map
RED = [zone for zone in SICILY.zones if zone.red]
BLUE = [zone for zone in SICILY.zones if not zone.red]


def test_red_zones_are_worth_points_and_only_syracuse_has_two_values():
    assert len(RED) == 19
    assert all(zone.value > 0 for zone in RED)
    assert [(zone.id, zone.value, zone.lesser_value) for zone in RED if zone.lesser_value] == [("syracusae", 5, 3)]


def test_a_blue_zone_is_a_worthless_halt_between_two_red_ones():
    assert len(BLUE) == 8
    for zone in BLUE:
        first, second = SICILY.neighbours(zone.id)
        assert zone.value == 0
        assert SICILY.zone(first).red
        assert SICILY.zone(second).red
        assert SICILY.going(first, zone.id) is SICILY.going(zone.id, second)


def test_paths_run_both_ways_and_say_their_going():
    assert set(SICILY.neighbours("messana")) == {"mylae", "tauromenium"}
    assert SICILY.going("messana", "mylae") is SICILY.going("mylae", "messana") is Going.ROAD
    assert SICILY.going("segesta", "selinus") is Going.FOREST
    assert SICILY.going("tauromenium", "mylae") is Going.MOUNTAIN
    assert SICILY.going("messana", "agrigentum") is None
    assert SICILY.going("enna", "enna") is None
    assert Counter(path.going for path in SICILY.paths) == {Going.ROAD: 23, Going.FOREST: 7, Going.MOUNTAIN: 7}


def test_a_course_runs_from_the_zone_asked_for():
    there = SICILY.course("lilybaeum", "selinus")
    assert there[0] == (SICILY.zone("lilybaeum").x, SICILY.zone("lilybaeum").y)
    assert SICILY.course("selinus", "lilybaeum") == there[::-1]


def test_every_zone_can_be_reached():
    found = {"messana"}
    for _step in SICILY.zones:
        found |= {other for zone in found for other in SICILY.neighbours(zone)}
    assert len(found) == len(SICILY.zones)


def test_cities_stand_on_the_real_island():
    island = shapely.Polygon(SICILY.land[0])
    assert island.area == pytest.approx(25_500, rel=0.02)
    assert all(island.distance(shapely.Point(zone.x, zone.y)) < 0.3 for zone in SICILY.zones)
    assert all(credit in SICILY.credits for credit in ("Natural Earth", "Pleiades", "CC BY", "house values"))


def test_a_map_that_was_used_survives_storage():
    SICILY.neighbours(SICILY.zone("enna").id)
    adapter = TypeAdapter(CampaignMap)
    assert adapter.validate_json(adapter.dump_json(SICILY)) == SICILY


def test_an_edited_copy_answers_with_its_own_values():
    assert SICILY.zone("enna").value == 3
    edited = replace(SICILY, zones=tuple(replace(zone, value=9) for zone in SICILY.zones))
    assert edited.zone("enna").value == 9
