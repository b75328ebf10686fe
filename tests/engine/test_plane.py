"""The plain arithmetic of boxes, against shapely."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import Polygon

from suite.engine.plane import Box, Pose, clipped, direction, nearest_on

places, angles, sizes = st.integers(-100, 100).map(lambda n: n / 10), st.integers(0, 359), st.integers(1, 12)
boxes = st.builds(Box, st.builds(Pose, places, places, angles), sizes, sizes)


@given(boxes, boxes)
def test_overlap_agrees_with_shapely(first, second):
    a, b = Polygon(first.corners), Polygon(second.corners)
    assert a.intersects(b) if first.overlaps(second) else not a.buffer(-0.05).intersects(b.buffer(-0.05))
    assert first.gap(second) <= a.distance(b) + 1e-9


@given(boxes, angles)
def test_bases_placed_flush_at_any_angle_neither_overlap_nor_block(box, facing):
    box = box.at(Pose.at(box.pose.point, facing + 0.123))
    neighbour = box.at(Pose.at(box.pose.world(box.width, 0), box.pose.facing))
    assert not box.overlaps(neighbour)
    assert box.sweep(direction(box.pose.facing), neighbour) is None


@given(boxes, boxes, angles)
def test_a_sweep_stops_at_a_touch_and_comes_out_clear(first, second, bearing):
    way = direction(bearing)
    if first.gap(second) > 0 and (span := first.sweep(way, second)):
        for distance in span:
            assert first.at(first.pose.shifted(way, distance)).gap(second) == pytest.approx(0, abs=0.01)


def test_poses():
    pose = Pose(10, 10, 90)
    assert pose.world(2, 5) == pytest.approx((15, 8))
    assert pose.local((15, 8)) == pytest.approx((2, 5))
    assert pose.swung((10, 6), 90) == Pose(14, 6, 180)


def test_clipping_and_nearness():
    kept = clipped([(0, 0), (4, 0), (4, 4), (0, 4)], (0, 3), (0, 1))
    assert sorted(kept) == [(0, 3), (0, 4), (4, 3), (4, 4)]
    assert nearest_on(kept, (1, 0)) == (1, 3)
