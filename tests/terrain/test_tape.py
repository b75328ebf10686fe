"""A traced table, good to 0.4 cm, and the figures that the tape settles."""

from dataclasses import replace

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from suite.terrain.checks import check_layout, figures_to_tape
from suite.terrain.editing import moved
from suite.terrain.files import layout_text, parse_layout
from suite.terrain.repair import repair
from suite.terrain.ruleset import rules_of, ruleset
from tests.terrain.careless import careless_table
from tests.terrain.helpers import block, broken_rules, coast, oval, river, road, table


def traced(*pieces, **setting):
    return replace(table(*pieces, **setting), doubt=0.4)


def said(layout, rule):
    return [
        "tape" if each.needs_tape else "error" for each in check_layout(layout, rules_of(layout)) if each.rule == rule
    ]


def taped(layout, **typed):
    for figure in figures_to_tape(layout, rules_of(layout)):
        if (cm := typed.get(figure.of[0].replace(" ", "_"))) is not None:
            layout = figure.typed(layout, cm)
    return parse_layout(layout_text(layout))


@pytest.mark.rule("DBA-09")
@pytest.mark.parametrize(("gap", "verdict"), [(3.5, ["error"]), (3.6, ["tape"]), (4.3, ["tape"]), (4.4, [])])
def test_the_tape_is_asked_for_on_either_side_of_a_limit(gap, verdict):
    assert said(traced(oval("woods", 10, 10), oval("marsh", 20 + gap, 10)), "DBA-09") == verdict


@pytest.mark.parametrize(
    ("rule", "pieces", "passing", "failing"),
    [
        ("DBA-01", [oval("woods", 4.8, 10)], {"overhang": 0}, {"overhang": 0.2}),
        ("DBA-05", [oval("woods", 24.9, 10)], {"reach": 0.2}, {"reach": 0}),
        ("DBA-06", [block("woods", 0, 0, 20, 15.8)], {"length": 20, "width": 16}, {"length": 20.2, "width": 16}),
        ("DBA-07", [block("woods", 0, 0, 16.5, 8)], {"length": 16.4, "width": 8.2}, {"length": 16, "width": 7.9}),
        ("DBA-09", [oval("woods", 10, 10), oval("marsh", 23.8, 10)], {"gap": 4}, {"gap": 3.9}),
        ("DBA-10", [road((0, 9), (59.8, 9))], {"shortfall": 0}, {"shortfall": 0.3}),
        ("DBA-11", [road((0, 9), (30, 12.9), (60, 9))], {"bend": 4}, {"bend": 4.1}),
        ("DBA-12", [road((0, 15.2), (60, 15.2)), oval("bua", 10, 10)], {"gap": 0}, {"gap": 0.2}),
        ("DBA-13", [river((0, 20), (20, 42), (40, 20), (60, 42))], {"length": 90}, {"length": 90.5}),
        ("DBA-14", [river((0, 16.2), (60, 20))], {"gap_to_edge": 15}, {"gap_to_edge": 14.9}),
        ("DBA-15", [river((0, 30), (60, 30)), oval("dunes", 20, 25.2)], {"overlap": 0}, {"overlap": 0.3}),
        ("DBA-16", [coast((0, 9.9), (60, 9.9))], {"half_depth": 10}, {"half_depth": 10.2}),
        ("DBA-16", [coast((0, 5.2), (60, 8))], {"least_depth": 5}, {"least_depth": 4.8}),
        ("DBA-17", [oval("bua", 17.3, 10)], {"reach": 22.5}, {"reach": 22.7}),
        ("DBA-19", [block("camp", 20, 0.2, 28, 5)], {"gap_to_edge": 0}, {"gap_to_edge": 0.2}),
    ],
)
def test_the_typed_figure_settles_it(rule, pieces, passing, failing):
    layout = traced(*pieces)
    assert [said(each, rule) for each in (layout, taped(layout, **passing), taped(layout, **failing))] == [
        ["tape"],
        [],
        ["error"],
    ]


def test_a_figure_lapses_when_its_piece_is_moved():
    layout = taped(traced(oval("woods", 10, 10), oval("marsh", 23.8, 10)), gap=3.9)
    assert said(layout.replacing("marsh-1", moved(layout.features[1], 0.3, 0)), "DBA-09") == ["tape"]


@pytest.mark.rule("DBA-09")
def test_the_mark_and_the_repair_go_by_the_tape():
    pieces = oval("woods", 10, 10), oval("marsh", 24.3, 10), oval("gentle-hill", 45, 45), oval("marsh", 45, 15)
    layout = taped(traced(*pieces, topography="forest"), gap=3.5)
    (finding,) = check_layout(layout, rules_of(layout))
    assert finding.marks[0].label == "3.5 cm"
    woods, marsh = (shapely.Polygon(each.points) for each in repair(layout).layout.features[:2])
    assert 0.5 <= woods.distance(marsh) - 4.3 < 0.6


@given(st.integers(0, 10**6), st.sampled_from(["dba-2.2", "dba-2.2-book", "dba-3.0"]))
def test_a_photo_never_condemns_a_legal_table_nor_passes_an_illegal_one_unasked(seed, rules):
    layout = careless_table(seed, ruleset(rules))
    findings = check_layout(replace(layout, doubt=0.4), ruleset(rules))
    errors, doubts = (
        {each.rule for each in findings if each.is_error},
        {each.rule for each in findings if each.needs_tape},
    )
    assert errors <= broken_rules(layout) <= errors | doubts
