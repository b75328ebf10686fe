"""DBA-10 to DBA-19. A limit holds to within 0.05 cm, so each is tried at 0.05 and at 0.06 beyond it."""

import math

import pytest

from tests.terrain.helpers import block, coast, faults, oval, piece, river, road

rule = pytest.mark.rule
beyond = pytest.mark.parametrize(("by", "broken"), [(0, False), (0.05, False), (0.06, True)])
crossing = pytest.mark.parametrize(("strip", "id"), [(road, "DBA-10"), (river, "DBA-13")])
SEA = coast((0, 8), (60, 8))


@rule("DBA-10", "DBA-13")
@beyond
@crossing
def test_roads_and_rivers_reach_the_opposite_edge_or_its_shore(strip, id, by, broken):
    assert bool(faults(id, strip((0, 30), (60 - by, 35)))) == broken
    assert bool(faults(id, SEA, strip((30, 60), (30, 8 + by)))) == broken


@rule("DBA-10", "DBA-13")
@crossing
def test_which_edges_are_opposite(strip, id):
    assert faults(id, strip((0, 30), (30, 60)))
    assert faults(id, strip((0, 20), (30, 30), (0, 40)))
    assert faults(id, SEA, strip((0, 30), (30, 8)))  # the shore stands for the south edge, and for no other
    assert not faults(id, strip((0, 0), (60, 20)))  # a corner is on both its edges
    assert not faults(id, strip((-5, 30), (65, 30)))
    assert not faults(id, SEA, strip((30, 60), (30, 3)))


@rule("DBA-10")
def test_a_short_road_is_told_how_far_it_has_to_go():
    (finding,) = faults("DBA-10", SEA, road((30, 60), (30, 20)))
    assert finding.message == "Road 1 must join two opposite edges, and ends 12 cm short of the south edge."


def bent(by):
    return road((0, 30), (30, 30 + by), (60, 30))


@rule("DBA-11")
@beyond
def test_a_road_may_stray_a_base_width(by, broken):
    assert bool(faults("DBA-11", bent(4 + by))) == broken


@rule("DBA-11")
def test_what_excuses_a_bend():
    assert not faults("DBA-11", bent(9), oval("woods", 30, 26))  # its rim is on the straight line
    assert not faults("DBA-11", bent(9), oval("bua", 12, 48))
    assert faults("DBA-11", bent(9), oval("woods", 30, 25.9))
    assert faults("DBA-11", bent(9), river((30, 0), (30, 60)), block("camp", 0, 28, 5, 33))
    assert not faults("DBA-11", road((0, 5), (30, 30), (60, 55)))  # aslant, but straight


@rule("DBA-12")
@beyond
def test_every_road_touches_the_bua_with_its_verge(by, broken):
    found = faults("DBA-12", block("bua", 5, 5, 15, 15), road((10, 0), (10, 60)), road((0, 16 + by), (60, 16 + by)))
    assert [finding.about for finding in found] == [("road-2", "bua-1")] * broken


@rule("DBA-13")
@beyond
def test_a_river_is_at_most_ninety_long(by, broken):
    swing = math.sqrt(((90 + by) / 6) ** 2 - 10**2)  # six equal reaches
    assert bool(faults("DBA-13", river(*((10 * n, 24 + swing * (n % 2)) for n in range(7))))) == broken


@rule("DBA-13")
def test_what_is_drawn_beyond_the_board_is_not_river():
    assert not faults("DBA-13", river((-40, 30), (100, 30)))


@rule("DBA-14")
@beyond
def test_a_rivers_bank_keeps_fifteen_from_the_other_edges(by, broken):
    assert bool(faults("DBA-14", river((0, 30), (20, 16.5 - by), (60, 30), width=3))) == broken
    assert bool(faults("DBA-14", SEA, river((44 + by, 8), (30, 60)))) == broken


@rule("DBA-14")
def test_the_margin_is_from_the_edge_even_behind_a_waterway():
    assert not faults("DBA-14", SEA, river((0, 16), (60, 16)))


@rule("DBA-15")
@beyond
@pytest.mark.parametrize("strip", [road, river])
def test_roads_and_rivers_are_at_most_a_base_wide(strip, by, broken):
    assert bool(faults("DBA-15", strip((0, 30), (60, 30), width=4 + by))) == broken


@rule("DBA-15")
@pytest.mark.parametrize(("by", "broken"), [(0, False), (0.04, False), (0.06, True)])
@pytest.mark.parametrize("kind", ["steep-hill", "gentle-hill", "dunes", "oasis", "bua"])
def test_water_may_touch_what_it_may_not_cross(kind, by, broken):
    assert bool(faults("DBA-15", river((0, 30), (60, 30)), block(kind, 10, 31 - by, 20, 40))) == broken
    assert bool(faults("DBA-15", SEA, block(kind, 10, 8 - by, 20, 16))) == broken


@rule("DBA-15")
@pytest.mark.parametrize("kind", ["woods", "marsh", "rough"])
def test_a_river_may_cross_the_other_areas_but_the_sea_holds_none(kind):
    assert not faults("DBA-15", river((0, 30), (60, 30)), oval(kind, 30, 30))
    assert faults("DBA-15", SEA, oval(kind, 30, 4, 6, 5))


@rule("DBA-16")
@beyond
def test_a_waterway_is_five_to_fifteen_deep(by, broken):
    assert bool(faults("DBA-16", coast((0, 8), (30, 5 - by), (60, 8)))) == broken
    assert bool(faults("DBA-16", coast((0, 8), (25, 8), (30, 15 + by), (35, 8), (60, 8)))) == broken
    assert bool(faults("DBA-16", coast((0, 10 + by), (60, 10 + by)))) == broken


@rule("DBA-16")
@beyond
def test_half_of_a_waterway_is_at_most_ten_deep(by, broken):
    two_bays = coast((0, 14), (10, 14), (10, 9), (40 - by, 9), (40 - by, 14), (60, 14))
    assert bool(faults("DBA-16", two_bays)) == broken


@rule("DBA-16")
@beyond
def test_a_waterway_lies_along_a_whole_edge(by, broken):
    assert bool(faults("DBA-16", block("waterway", 52, by, 60, 60))) == broken
    assert bool(faults("DBA-16", block("waterway", 0, 52, 60, 60 - by))) == broken


@rule("DBA-16")
def test_odd_waterways():
    assert faults("DBA-16", oval("waterway", 30, 30))
    assert faults("DBA-16", coast((5, 8), (55, 8)))  # it dwindles to nothing at the corners
    assert faults("DBA-16", piece("waterway", (0, 0), (60, 0), (60, 8), (8, 8), (8, 60), (0, 60)))
    # A creek that hooks back over its own mouth is deep for 20 cm, however often it passes.
    hook = coast((0, 6), (10, 6), (10, 14), (30, 14), (30, 11), (12, 11), (12, 6), (60, 6))
    assert not faults("DBA-16", hook)


@rule("DBA-17")
@beyond
def test_all_of_a_bua_is_near_two_adjacent_edges(by, broken):
    assert bool(faults("DBA-17", block("bua", 12, 12, 22.5 + by, 22.5))) == broken
    assert bool(faults("DBA-17", block("bua", 37.5, 37.5 - by, 48, 48))) == broken


@rule("DBA-17")
def test_one_edge_is_not_enough_and_a_shore_is_no_edge_here():
    assert faults("DBA-17", block("bua", 25, 0, 35, 8))
    assert faults("DBA-17", SEA, block("bua", 5, 18, 15, 28))


@rule("DBA-18")
@beyond
def test_a_camp_has_a_largest_and_a_smallest_size(by, broken):
    assert bool(faults("DBA-18", block("camp", 0, 0, 12 + by, 4))) == broken
    assert bool(faults("DBA-18", block("camp", 0, 0, 4, 4 - by))) == broken


@rule("DBA-19")
@beyond
def test_a_camp_touches_any_edge_or_a_shore(by, broken):
    assert bool(faults("DBA-19", block("camp", 55 - by, 20, 60 - by, 26))) == broken
    assert bool(faults("DBA-19", SEA, block("camp", 20, 8 + by, 26, 13))) == broken


@rule("DBA-19")
def test_a_camp_stands_in_good_going():
    camp = block("camp", 27, 0, 33, 5)
    assert not faults("DBA-19", camp, oval("gentle-hill", 30, 5), road((30, 0), (30, 60)), block("woods", 33, 0, 43, 8))
    for other in (oval("woods", 30, 8), oval("rough", 30, 8), oval("bua", 30, 8), river((30, 0), (30, 60)), SEA):
        assert faults("DBA-19", camp, other)
