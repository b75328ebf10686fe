"""Whole tables with known verdicts, and what must hold of any table."""

from dataclasses import replace

import pytest
from hypothesis import given

from suite.engine.rulebook import rules_by_id
from suite.terrain.checks import check_layout
from suite.terrain.files import example_layouts, layout_text, parse_layout
from suite.terrain.ruleset import rules_of
from tests.terrain.helpers import CASES, RULES, broken_rules, case_layouts, oval, table
from tests.terrain.strategies import tables, tables_under_any_rules, turned_or_mirrored

LAYOUTS = case_layouts()


@pytest.mark.parametrize("index", range(len(CASES)))
def test_each_case_gets_exactly_its_verdict_however_it_stands(index):
    expected = {CASES[index]["breaks"]} - {None}
    for layout in (LAYOUTS[index], *turned_or_mirrored(LAYOUTS[index])):
        assert {finding.rule for finding in check_layout(layout, RULES)} == expected


@given(tables_under_any_rules)
def test_turning_or_mirroring_a_table_never_changes_its_verdict(layout):
    assert all(broken_rules(other) == broken_rules(layout) for other in turned_or_mirrored(layout))


@given(tables)
def test_the_order_of_features_and_of_points_does_not_matter(layout):
    backwards = tuple(replace(feature, points=feature.points[::-1]) for feature in reversed(layout.features))
    assert broken_rules(replace(layout, features=backwards)) == broken_rules(layout)


@given(tables_under_any_rules)
def test_every_finding_can_be_drawn_and_points_at_real_pieces(layout):
    for finding in check_layout(layout, rules_of(layout)):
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
