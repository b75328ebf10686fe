import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.terrain import editing, placing
from suite.terrain.checks import check_layout
from suite.terrain.geometry import Board, Edge
from suite.terrain.layout import Kind, shape_flaw
from suite.terrain.pieces import laid_at, laid_in_free_ground, patterns
from tests.terrain.helpers import RULES, block, broken_rules, coast, oval, river, road, table

BOARD = Board(60, 60)
SEA = coast((0, 6), (60, 9))
OF_THE_WHOLE_TABLE = {"DBA-02", "DBA-03", "DBA-04", "DBA-05"}


@pytest.mark.parametrize("kind", RULES.pieces)
def test_every_ready_made_piece_is_legal_in_itself(kind):
    for pattern in patterns(kind):
        for serial in range(1, 5):
            piece = laid_in_free_ground(pattern.cut(f"{kind}-{serial}"), table(), RULES)
            assert {finding.rule for finding in check_layout(table(piece), RULES)} <= OF_THE_WHOLE_TABLE
            box = editing.frame(piece, BOARD)
            assert (box.length, box.width) == pytest.approx((pattern.length, pattern.width), abs=0.02)


@pytest.mark.parametrize(
    ("topography", "kinds"),
    [
        ("arable", "bua road river woods camp camp"),
        ("forest", "woods woods marsh gentle-hill river"),
        ("dry", "rough rough dunes oasis bua camp"),
        ("littoral", "waterway river woods bua camp camp"),
    ],
)
def test_pieces_clicked_in_one_by_one_make_a_legal_table(topography, kinds):
    layout = table(topography=topography)
    for kind in map(Kind, kinds.split()):
        layout = layout.adding(laid_in_free_ground(patterns(kind)[0].cut(layout.fresh_id(kind)), layout, RULES))
    assert broken_rules(layout) == set()


@given(st.sampled_from([kind for kind in Kind if kind.is_area]), st.integers(8, 44), st.integers(8, 44))
def test_a_typed_size_is_the_size_that_the_rules_measure(kind, a, b):
    piece = editing.turned(patterns(kind)[0].cut(kind), 25, (0, 0))
    box = editing.frame(editing.resized(piece, a / 2, b / 2, BOARD), BOARD)
    assert (box.length, box.width) == pytest.approx((max(a, b) / 2, min(a, b) / 2), abs=0.005)


def test_a_waterway_keeps_to_its_edge_when_resized_or_sent_to_another():
    for edge in Edge:
        water = editing.resized(editing.along_edge(SEA, edge, BOARD), 60, 10, BOARD)
        assert BOARD.edge_behind(water.points) is edge
        assert BOARD.inset(edge, BOARD.farthest(edge, water.points)) == pytest.approx(10)
        assert "DBA-16" not in broken_rules(table(water))


def test_a_road_that_crosses_the_table_still_does_when_slid_or_turned():
    layout = table(SEA, road((30, 60), (30, 7.5)))
    strip = layout.features[1]
    assert placing.slid(strip, 10, 5, layout).points[::2] == ((40, 60),)
    assert placing.slid(strip, 10, 5, layout).points[-1] == (40, 8)
    assert "DBA-10" not in broken_rules(layout.replacing(strip.id, placing.swung(strip, 20, layout)))


def test_a_loose_road_moves_freely():
    assert placing.slid(road((10, 10), (20, 10)), 3, 4, table()).points == ((13, 14), (23, 14))


def test_a_camp_is_drawn_against_a_near_edge_or_shore():
    assert placing.snapped(block("camp", 20, 54.6, 26, 59.6), table(), 0.7).points[2] == (26, 60)
    assert placing.snapped(block("camp", 20, 54, 26, 59), table(), 0.7).points[2] == (26, 59)
    layout = table(SEA)
    for camp in (
        placing.snapped(block("camp", 20, 7.8, 26, 13), layout, 0.7),
        laid_at(patterns(Kind.CAMP)[0], (30, 3), layout),
    ):
        assert "DBA-19" not in broken_rules(layout.adding(camp))


def test_pulling_a_point_bends_its_neighbours_but_not_the_ends():
    bent = editing.with_point_at(river((0, 30), (4, 30), (8, 30), (12, 30), (60, 30)), 1, (4, 34), pull=8)
    assert bent.points == ((0, 30), (4, 34), (8, 32), (12, 30), (60, 30))


def test_a_freehand_loop_may_overshoot_but_a_figure_of_eight_is_not_mended():
    turns = [step * math.tau / 60 for step in range(64)]
    loop = tuple((30 + 8 * math.cos(turn), 30 + 6 * math.sin(turn) + turn / 20) for turn in turns)
    assert shape_flaw(loop, closed=True)
    assert not shape_flaw(editing.traced(loop, closed=True), closed=True)
    eight = tuple((30 + 8 * math.cos(turn), 30 + 6 * math.sin(2 * turn)) for turn in turns[:60])
    assert "crosses itself" in shape_flaw(editing.traced(eight, closed=True), closed=True)


def test_the_topmost_piece_is_picked():
    layout = table(oval("bua", 20, 20, 6, 5), oval("gentle-hill", 20, 20, 18, 16))
    picked = [editing.piece_at(layout, (x, 20), 0.5) for x in (20, 26, 29.4, 30)]
    assert [piece and piece.id for piece in picked] == ["bua-1", "gentle-hill-1", "gentle-hill-1", None]
