import pytest
from pydantic import TypeAdapter

from suite.campaign.shipped import shipped_tables
from suite.engine.hexes import Hex
from suite.games.commands_colors.board import HEXES, SECTION_LINES, BattleMap, Edge, Terrain, deployment_zone

MAPS = shipped_tables("sicily").battle_maps
IMPASSABLE = (Terrain.RIVER, Terrain.WATER, Terrain.STEEP)
each_map = pytest.mark.parametrize("field", MAPS, ids=lambda field: str(field.number))


def reached(field, start, allowed=HEXES):
    found, waiting = set(), list(start)
    while waiting:
        place = waiting.pop()
        if place not in found and place in allowed and field.terrain(place) not in IMPASSABLE:
            found.add(place)
            waiting += place.neighbours()
    return found


def test_the_board_has_113_hexes_and_ten_lie_in_two_sections():
    assert len(set(HEXES)) == 113
    assert Hex(0, 12) in HEXES
    assert Hex(1, 12) not in HEXES
    assert sum(place.half_steps in SECTION_LINES for place in HEXES) == 10


@pytest.mark.rule("SIC-22")
def test_armies_deploy_within_three_hexes_of_their_edge():
    assert {place.row for place in deployment_zone(Edge.NORTH)} == {0, 1, 2}
    assert {place.row for place in deployment_zone(Edge.SOUTH)} == {6, 7, 8}
    assert len(deployment_zone(Edge.NORTH)) == len(deployment_zone(Edge.SOUTH)) == 13 + 12 + 13


def test_a_map_reads_from_the_north_west_and_counts_its_tiles():
    field = BattleMap(1, "", "", ("HH" + "." * 11, "." * 11 + "F", *["." * 13, "." * 12] * 3, "." * 13))
    assert field.terrain(Hex(0, 1)) is Terrain.HILL
    assert field.terrain(Hex(1, 11)) is Terrain.FOREST
    assert field.tiles() == {Terrain.HILL: 2, Terrain.FOREST: 1}


def test_a_map_of_the_wrong_shape_is_refused():
    with pytest.raises(ValueError, match="needs 9 rows"):
        BattleMap(1, "", "", ("." * 13,) * 9)


def test_every_terrain_is_explained_and_used():
    assert all(kind.label and kind.effect for kind in Terrain)
    assert {field.terrain(place) for field in MAPS for place in HEXES} == set(Terrain)


@pytest.mark.rule("SIC-21")
def test_there_are_ten_maps_and_the_likeliest_are_the_most_open():
    assert [field.number for field in MAPS] == list(range(1, 11))
    by_openness = sorted(MAPS, key=lambda field: sum(field.tiles().values()))
    assert {field.number for field in by_openness[:3]} == {8, 1, 10}  # rolls of 7, 6 and 8


@each_map
def test_each_edge_has_room_for_twenty_units_on_open_ground(field):
    room = [sum(field.terrain(place) is Terrain.CLEAR for place in deployment_zone(edge)) for edge in Edge]
    assert min(room) >= 30
    assert max(room) - min(room) <= 4


@each_map
def test_every_section_has_a_way_across_and_no_hex_is_cut_off(field):
    for west, east in ((0, 8), (8, 16), (16, 24)):
        section = [place for place in HEXES if west <= place.half_steps <= east]
        assert any(place.row == 8 for place in reached(field, [place for place in section if place.row == 0], section))
    assert reached(field, [Hex(0, 6)]) == {place for place in HEXES if field.terrain(place) not in IMPASSABLE}


@each_map
def test_the_choice_of_edge_matters(field):
    assert field.rows != field.rows[::-1]
    assert field.rows != tuple(row[::-1] for row in field.rows[::-1])


def test_maps_survive_storage():
    adapter = TypeAdapter(tuple[BattleMap, ...])
    assert adapter.validate_json(adapter.dump_json(MAPS)) == MAPS
