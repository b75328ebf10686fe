"""DBA-01 to DBA-09. A limit holds to within 0.05 cm, so each is tried at 0.05 and at 0.06 beyond it."""

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely.affinity import rotate

from suite.engine.findings import is_legal
from suite.engine.text import NOTATION
from suite.terrain.geometry import least_sum_rectangle
from suite.terrain.marks import Box, Span
from tests.terrain.helpers import block, coast, faults, oval, piece, river, road

rule = pytest.mark.rule
beyond = pytest.mark.parametrize(("by", "broken"), [(0, False), (0.05, False), (0.06, True)])


@rule("DBA-01")
@beyond
def test_a_piece_may_touch_the_edge(by, broken):
    assert bool(faults("DBA-01", block("woods", 50, 20, 60 + by, 30))) == broken
    assert bool(faults("DBA-01", block("camp", 20, -by, 26, 5))) == broken


@rule("DBA-02")
def test_a_littoral_table_is_asked_for_one_waterway_and_not_two():
    assert "has 0 and needs 1, chosen from Waterway" in faults("DBA-02", topography="littoral")[0].message


@rule("DBA-01")
@beyond
def test_the_board_is_sixty_square(by, broken):
    assert bool(faults("DBA-01", board=(60, 60 + by))) == broken
    assert bool(faults("DBA-01", board=(60 - by, 60))) == broken


@rule("DBA-01")
def test_roads_and_rivers_are_cut_off_at_the_edge():
    assert not faults("DBA-01", road((0, 0.5), (60, 0.5), width=4), river((-9, 20), (70, 40)))
    assert faults("DBA-01", road((0, 3), (30, -2), (60, 3)))[0].measured == 2
    assert faults("DBA-01", road((0, 70), (60, 70)))


def of_kinds(kinds):
    return [
        piece(kind, (0, 30), (60, 30), width=2) if kind in ("road", "river") else oval(kind, 30, 30)
        for kind in kinds.split()
    ]


@rule("DBA-02", "DBA-03")
@pytest.mark.parametrize(
    ("topography", "kinds", "broken"),
    [
        ("forest", "woods marsh river", ""),
        ("forest", "woods woods marsh marsh river camp camp", ""),
        ("forest", "marsh river", "DBA-02"),
        ("forest", "woods marsh camp", "DBA-02"),
        ("forest", "woods woods woods marsh river", "DBA-02"),
        ("forest", "woods marsh marsh river gentle-hill", "DBA-02"),
        ("forest", "woods marsh river road", "DBA-02"),
        ("forest", "woods marsh marsh marsh", "DBA-03"),
        ("forest", "woods river river", "DBA-03"),
        ("hilly", "steep-hill road road woods", ""),
        ("hilly", "steep-hill road road road", "DBA-03"),
        ("steppe", "gentle-hill rough bua river", ""),
        ("dry", "rough dunes dunes oasis", ""),
        ("dry", "rough oasis oasis", "DBA-03"),
        ("tropical", "woods marsh rough road", ""),
        ("arable", "road road road", ""),
        ("arable", "road road road road", ""),
        ("arable", "road road road road road", "DBA-03"),
        ("arable", "road road", "DBA-02"),
        ("arable", "bua road woods", ""),
        ("arable", "bua road woods woods river", ""),
        ("arable", "bua road road road woods", ""),
        ("arable", "bua road woods woods river waterway", "DBA-02"),
        ("arable", "bua bua woods river", "DBA-03"),
        ("littoral", "waterway marsh marsh dunes", ""),
        ("littoral", "waterway steep-hill woods bua", ""),
        ("littoral", "waterway steep-hill marsh", "DBA-02"),
        ("littoral", "waterway woods dunes", "DBA-02"),
        ("littoral", "waterway waterway woods river", "DBA-03"),
    ],
)
def test_the_choice_of_features(topography, kinds, broken):
    found = [id for id in ("DBA-02", "DBA-03") if faults(id, *of_kinds(kinds), topography=topography)]
    assert found == broken.split()


@rule("DBA-04")
@pytest.mark.parametrize(("by", "holds"), [(0, False), (0.04, False), (0.06, True)])
def test_touching_a_quarter_is_not_holding_it(by, holds):
    assert bool(faults("DBA-04", oval("woods", 10, 10), block("marsh", 20, 40, 30 + by, 50))) != holds
    assert bool(faults("DBA-04", road((0, 29 + by), (60, 29 + by)))) != holds  # by its verge


@rule("DBA-04")
def test_the_empty_quarters_are_named_and_camps_do_not_fill_them():
    (finding,) = faults("DBA-04", oval("woods", 10, 10), oval("woods", 10, 50), block("camp", 50, 0, 56, 5))
    assert (finding.measured, finding.allowed, len(finding.marks)) == (2, 3, 2)
    assert "north-east and south-east" in finding.message


@rule("DBA-05")
@pytest.mark.parametrize("kind", ["woods", "steep-hill", "marsh", "rough", "dunes", "oasis"])
def test_bad_going_must_reach_two_quarters(kind):
    assert faults("DBA-05", oval(kind, 15, 15))
    assert not faults("DBA-05", oval(kind, 30, 15))


@rule("DBA-05")
def test_water_counts_but_roads_towns_and_gentle_hills_do_not():
    assert not faults("DBA-05", river((0, 20), (60, 20)))
    assert not faults("DBA-05", coast((0, 8), (60, 8)))
    assert faults("DBA-05", road((0, 20), (60, 20)), oval("gentle-hill", 30, 45), oval("bua", 30, 10))


@rule("DBA-06")
@beyond
def test_an_area_has_a_largest_and_a_smallest_size(by, broken):
    assert bool(faults("DBA-06", oval("woods", 30, 30, 24 + by, 12, degrees=33))) == broken
    assert bool(faults("DBA-06", block("bua", 0, 0, 18, 18 + by))) == broken
    assert bool(faults("DBA-06", block("marsh", 0, 0, 30, 4 - by))) == broken


@rule("DBA-06")
def test_the_rectangle_is_that_of_least_sum_and_not_of_least_area():
    # On its base this triangle is 21.4 by 14: sum 35.4, area 300. On its longest side, 25.6 by 10.9: 36.5 and 280.
    assert not faults("DBA-06", piece("bua", (0, 0), (20, 0), (21.4, 14)))
    assert faults("DBA-06", piece("bua", (0, 0), (20, 0), (21.4, 15)))[0].measured == pytest.approx(36.4)


@rule("DBA-06")
@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40)), min_size=3, max_size=9, unique=True))
def test_no_angle_gives_a_smaller_rectangle(points):
    shape = shapely.LineString(points)
    box = least_sum_rectangle(shape)
    assert shapely.LineString([*box.corners, box.corners[0]]).convex_hull.buffer(1e-4).covers(shape)
    for degrees in range(90):
        west, south, east, north = rotate(shape, degrees).bounds
        assert box.length + box.width <= east - west + north - south + 1e-6


@rule("DBA-07")
@beyond
def test_an_area_is_at_most_twice_as_long_as_wide(by, broken):
    assert bool(faults("DBA-07", oval("woods", 30, 30, 16 + by, 8, degrees=70))) == broken
    assert bool(faults("DBA-07", block("bua", 0, 0, 5, 10 + by))) == broken


@rule("DBA-06", "DBA-07")
@pytest.mark.parametrize("kind", ["marsh", "rough"])
def test_marsh_and_rough_may_be_strips(kind):
    assert not faults("DBA-07", oval(kind, 30, 30, 32, 4))
    assert not faults("DBA-06", oval(kind, 30, 30, 32, 4))
    (box,) = faults("DBA-06", oval(kind, 30, 30, 32.1, 4))[0].marks
    assert isinstance(box, Box) and (box.rectangle.length, box.rectangle.width) == pytest.approx((32.1, 4), abs=0.02)


@rule("DBA-08")
@pytest.mark.parametrize(
    "outline",
    [
        [(0, 0), (12, 0), (12, 8), (0, 8)],
        [(0, 0), (12, 0), (6, 10)],
        [(0, 0), (12, 0), (12, 4), (4, 4), (4, 12), (0, 12)],
    ],
)
def test_a_shape_that_is_no_oval_is_only_warned_of(outline):
    findings = faults("DBA-08", piece("woods", *outline))
    assert findings and is_legal(findings)
    assert not faults("DBA-08", piece("bua", *outline), piece("camp", *outline))


@rule("DBA-08")
def test_rough_ovals_pass():
    pentagon = piece("woods", (5, 40), (12, 37), (18, 42), (13, 48), (6, 46))
    assert not faults("DBA-08", pentagon, oval("marsh", 30, 30, 32, 4, degrees=20))


@rule("DBA-09")
@beyond
def test_areas_keep_a_base_width_apart(by, broken):
    assert bool(faults("DBA-09", oval("woods", 10, 10), oval("bua", 24 - by, 10))) == broken


@rule("DBA-09")
def test_the_gap_is_told_and_drawn_in_the_users_unit():
    pieces = oval("woods", 10, 10), oval("marsh", 22.54, 10)
    (finding,) = faults("DBA-09", *pieces)
    assert finding.message == "Woods 1 and Marsh 1 are 2.5 cm apart; they need 4 cm."
    assert (finding.about, finding.measured, finding.allowed) == (("woods-1", "marsh-1"), pytest.approx(2.54), 4)
    (span,) = finding.marks
    assert isinstance(span, Span) and (*span.start, *span.end) == pytest.approx((15, 10, 17.54, 10))
    NOTATION.inches = True
    assert faults("DBA-09", *pieces)[0].marks[0].label == "1 in"


@rule("DBA-09")
def test_roads_water_and_camps_need_no_gap():
    others = road((0, 12), (60, 12)), river((10, 0), (10, 60)), coast((0, 8), (60, 8)), block("camp", 15, 8, 20, 14)
    assert not faults("DBA-09", oval("woods", 10, 12), *others)


@rule("DBA-09")
@beyond
@pytest.mark.parametrize("hill", ["steep-hill", "gentle-hill"])
def test_a_bua_may_stand_wholly_on_a_hill(hill, by, broken):
    assert bool(faults("DBA-09", block("bua", 8, 8, 20 + by, 15), block(hill, 5, 5, 20, 20))) == broken


@rule("DBA-09")
def test_nothing_else_may_stand_on_anything():
    assert faults("DBA-09", oval("bua", 20, 20, 6, 5), oval("woods", 20, 20, 18, 16))
    assert faults("DBA-09", oval("woods", 20, 20, 6, 5), oval("gentle-hill", 20, 20, 18, 16))
    assert faults("DBA-09", oval("gentle-hill", 20, 20, 6, 5), oval("bua", 20, 20, 18, 16))
