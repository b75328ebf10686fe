"""Whole tables with known verdicts, and what must hold of any table."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.engine.rulebook import rules_by_id
from suite.terrain.checks import check_layout
from suite.terrain.files import example_layouts, layout_text, parse_layout
from suite.terrain.layout import Kind, shape_flaw
from tests.terrain.helpers import CASES, RULES, block, broken_rules, case_layouts, coast, oval, piece, table

LAYOUTS = case_layouts()


def turned_or_mirrored(layout):
    """The seven other ways in which the same table can stand."""
    for mirror in (True, False, False, False, True, False, False, False):
        width, depth = layout.board
        features = tuple(
            replace(f, points=tuple((width - x, y) if mirror else (depth - y, x) for x, y in f.points))
            for f in layout.features
        )
        layout = replace(layout, features=features, board=(width, depth) if mirror else (depth, width))
        yield layout


@pytest.mark.parametrize("index", range(len(CASES)))
def test_each_case_gets_exactly_its_verdict_however_it_stands(index):
    expected = {CASES[index]["breaks"]} - {None}
    for layout in (LAYOUTS[index], *turned_or_mirrored(LAYOUTS[index])):
        assert {finding.rule for finding in check_layout(layout, RULES)} == expected


# Whole and half centimetres, so that pieces often sit exactly on a limit.
figures = st.integers(-4, 124).map(lambda half: half / 2)
sizes = st.integers(6, 50).map(lambda half: half / 2)
points = st.tuples(figures, figures)
outlined = st.sampled_from([kind for kind in Kind if not kind.is_strip and kind is not Kind.WATERWAY])
strips = st.sampled_from(["road", "river"])
widths = st.sampled_from([1, 2, 4, 5])
depths = st.integers(8, 32).map(lambda half: half / 2)
features = st.one_of(
    st.builds(oval, outlined, figures, figures, sizes, sizes, st.integers(0, 179)),
    st.builds(lambda kind, at, a, b: block(kind, *at, at[0] + a, at[1] + b), outlined, points, sizes, sizes),
    st.builds(lambda kind, corners: piece(kind, *corners), outlined, st.lists(points, min_size=3, max_size=5)),
    st.builds(
        lambda kind, a, b, c, w: piece(kind, (0, a), b, (60, c), width=w), strips, figures, points, figures, widths
    ),
    st.builds(
        lambda kind, way, w: piece(kind, *way, width=w), strips, st.lists(points, min_size=2, max_size=4), widths
    ),
    st.builds(lambda a, b, c: coast((0, a), (25, b), (60, c)), depths, depths, depths),
).filter(lambda f: len(set(f.points)) == len(f.points) and not shape_flaw(f.points, not f.kind.is_strip))
tables = st.builds(
    lambda pieces, topography: table(*pieces, topography=topography),
    st.lists(features, min_size=1, max_size=7),
    st.sampled_from(sorted(RULES.topographies)),
)


@given(tables)
def test_turning_or_mirroring_a_table_never_changes_its_verdict(layout):
    assert all(broken_rules(other) == broken_rules(layout) for other in turned_or_mirrored(layout))


@given(tables)
def test_the_order_of_features_and_of_points_does_not_matter(layout):
    backwards = tuple(replace(feature, points=feature.points[::-1]) for feature in reversed(layout.features))
    assert broken_rules(replace(layout, features=backwards)) == broken_rules(layout)


@given(tables)
def test_every_finding_can_be_drawn_and_points_at_real_pieces(layout):
    for finding in check_layout(layout, RULES):
        assert finding.marks
        assert all(map(layout.feature, finding.about))
        assert "{" not in finding.message


@given(tables)
def test_a_written_layout_reads_back_the_same(layout):
    assert parse_layout(layout_text(layout)) == layout


def test_the_examples_are_legal_without_a_warning():
    examples = example_layouts()
    assert len({layout.topography for layout in examples}) == 3
    assert [check_layout(layout, RULES) for layout in examples] == [(), (), ()]


def test_every_rule_has_a_check_and_a_text():
    assert list(RULES.checks) == [f"DBA-{number:02}" for number in range(1, 20)]
    assert set(RULES.checks) <= set(rules_by_id())


def test_the_limits_that_are_passed_in_decide():
    layout = table(oval("woods", 10, 10), oval("marsh", 25, 10))  # 5 cm apart
    stricter = replace(RULES, limits=replace(RULES.limits, area_gap=6))
    assert "DBA-09" not in broken_rules(layout)
    assert [finding.allowed for finding in check_layout(layout, stricter) if finding.rule == "DBA-09"] == [6]
