"""The Book, 25 mm, DBA 3.0, Magna Acies! and a tournament's overrides. A base width is 4 cm."""

import json
from dataclasses import replace

import pytest

from suite.engine.errors import DocumentError
from suite.engine.rulebook import rules_by_id
from suite.terrain.checks import CHECKS
from suite.terrain.demands import demands
from suite.terrain.files import layout_text, parse_layout
from suite.terrain.layout import Kind, Overrides
from suite.terrain.ruleset import RULESETS, ruleset
from tests.terrain.helpers import block, broken_rules, coast, faults, oval, river, road, table


def box(kind, length, width, x=5, y=5):
    return block(kind, x, y, x + length, y + width)


def some(*kinds):
    return [
        river((0, 30), (60, 30)) if kind == "river" else road((0, 9), (60, 9)) if kind == "road" else box(kind, 12, 8)
        for kind in kinds
    ]


THREE = [
    ("DBA-301", [], {"board": (80, 80)}, [], {"board": (80.1, 80.1)}),
    ("DBA-301", [], {"board": (60, 60)}, [], {"board": (60, 70)}),
    ("DBA-302", some("plough", "plough", "woods", "scrub"), {}, some("plough", "woods", "scrub"), {}),
    ("DBA-302", some("hamlet", "plough", "plough"), {}, some("fort", "plough"), {}),
    (
        "DBA-302",
        some(*["woods"] * 3),
        {"topography": "forest"},
        some("woods", "rough", "marsh"),
        {"topography": "forest"},
    ),
    ("DBA-303", some(*["woods"] * 3, "road", "road"), {}, some(*["woods"] * 4), {}),
    ("DBA-303", some("gully", "fort"), {}, some("hamlet", "fort"), {}),
    ("DBA-303", some("road", "road"), {}, some("road", "road", "road"), {}),
    ("DBA-304", some("scrub"), {}, some("plough", "gentle-hill", "bua", "road"), {}),
    ("DBA-305", [box("woods", 12, 8, 18)], {}, [box("woods", 12, 8, 18.2)], {}),
    ("DBA-305", [box("plough", 12, 8, 18.2)], {}, [box("plough", 12, 8, 18)], {}),
    ("DBA-305", [box("gentle-hill", 12, 8, 24, 22)], {}, [box("gentle-hill", 12, 8, 24, 23)], {}),
    ("DBA-306", [box("woods", 24, 12), box("woods", 20, 16), box("woods", 18, 18)], {}, [box("woods", 20, 20)], {}),
    ("DBA-306", [box("woods", 6, 4)], {}, [box("woods", 6, 3.9)], {}),
    ("DBA-307", [box("woods", 8, 8), box("woods", 12, 8)], {}, [box("woods", 8, 8), box("woods", 11.9, 8)], {}),
    ("DBA-308", [box("woods", 24, 12)], {}, [box("marsh", 28, 8)], {}),
    ("DBA-308", [box("gully", 32, 4), box("gully", 15, 5)], {}, [box("gully", 24, 12)], {}),
    ("DBA-309", [box("woods", 8, 8), box("scrub", 8, 8, 17)], {}, [box("woods", 8, 8), box("scrub", 8, 8, 16.9)], {}),
    ("DBA-310", [box("woods", 8, 8, 4, 48)], {}, [box("woods", 8, 8, 4, 48.1)], {}),
    ("DBA-311", [box("fort", 12, 8, 12, 16), box("hamlet", 12, 8, 20, 20)], {}, [box("fort", 12, 8, 12.1, 16)], {}),
    ("DBA-312", [coast((0, 4), (30, 12), (60, 16))], {}, [coast((0, 4), (29, 12.1), (60, 16))], {}),
    ("DBA-312", [coast((0, 4), (60, 4))], {}, [coast((0, 3.9), (60, 4))], {}),
    ("DBA-313", [river((0, 17), (15, 43), (30, 17), (45, 43), (60, 17))], {}, [river((0, 30), (59, 30))], {}),
    ("DBA-314", [river((0, 17), (60, 43))], {}, [river((0, 16.9), (60, 43))], {}),
    ("DBA-315", [river((0, 30), (60, 30), width=4)], {}, [*some("river"), box("hamlet", 12, 8, 5, 25)], {}),
    ("DBA-316", some("road"), {}, [road((0, 9), (50, 0))], {}),
    ("DBA-317", [box("camp", 4, 2), box("camp", 10, 6)], {}, [box("camp", 3.9, 2)], {}),
    ("DBA-318", [box("camp", 8, 4, 5, 0), box("plough", 12, 8, 5, 2)], {}, [box("camp", 8, 4, 5, 0.1)], {}),
]


@pytest.mark.parametrize(
    ("rule", "legal", "setting", "illegal", "other_setting"),
    [pytest.param(*case, marks=pytest.mark.rule(case[0]), id=case[0]) for case in THREE],
)
def test_dba_3_on_both_sides_of_each_limit(rule, legal, setting, illegal, other_setting):
    assert faults(rule, *legal, rules="dba-3.0", **setting) == []
    assert faults(rule, *illegal, rules="dba-3.0", **other_setting)


@pytest.mark.rule("DBA-13", "DBA-18")
def test_the_book_measures_a_river_by_its_ends_and_allows_a_narrower_camp():
    slanting = river((0, 17), (20, 43), (40, 17), (60, 43))  # 98.4 cm, with ends 65.4 apart: 98.1 is allowed
    gentler = river((0, 17), (20, 42), (40, 17), (60, 43))  # 96.8 cm
    assert faults("DBA-13", gentler) and faults("DBA-13", slanting, rules="dba-2.2-book")
    assert not faults("DBA-13", gentler, rules="dba-2.2-book")
    assert faults("DBA-18", box("camp", 4, 2)) and not faults("DBA-18", box("camp", 4, 2), rules="dba-2.2-book")


@pytest.mark.rule("DBA-01", "DBA-09", "DBA-14")
def test_25_mm_has_a_base_width_of_6_cm_and_4_cm_to_100_paces():
    large = {"rules": "dba-2.2-25mm", "board": (90, 90)}
    assert faults("DBA-01", rules="dba-2.2-25mm") and not faults("DBA-01", **large)
    assert [bool(faults("DBA-09", box("woods", 8, 8), box("marsh", 8, 8, x), **large)) for x in (18.9, 19)] == [
        True,
        False,
    ]
    assert [bool(faults("DBA-14", river((0, y), (90, y)), **large)) for y in (24.9, 25)] == [True, False]


@pytest.mark.rule("MA-01")
def test_magna_acies_asks_only_that_all_is_on_the_board():
    heap = [box(kind, 70, 2, 50) for kind in Kind if not kind.is_strip]
    assert broken_rules(table(*heap, rules="magna-acies", board=(120, 90))) == set()
    assert broken_rules(table(*heap, rules="magna-acies", board=(119, 90))) == {"MA-01"}


def with_overrides(overrides, *pieces):
    return parse_layout(json.dumps(json.loads(layout_text(table(*pieces))) | {"overrides": overrides}))


def test_overrides_are_read_applied_and_written():
    pieces = oval("bua", 10, 10), oval("woods", 22, 10), oval("woods", 45, 12)
    layout = with_overrides({"Limits": {"AREA_GAP": 2}, "waived": ["dba-04"]}, *pieces)
    assert (broken_rules(table(*pieces)), broken_rules(layout)) == ({"DBA-04", "DBA-09"}, set())
    assert parse_layout(layout_text(layout)) == layout
    assert "DBA-02" in broken_rules(replace(layout, overrides=Overrides(banned=(Kind.BUA,))))


@pytest.mark.parametrize(
    ("overrides", "said"),
    [
        ({"limits": {"area_gaps": 2}}, "did you mean “area_gap”"),
        ({"limits": {"area_gap": -1}}, "must be from 0 cm to 300 cm"),
        ({"limits": {"repeats": 1.5}}, "must be a whole number"),
        ({"limits": {"least_optional": 4}}, "is more than “Most optional features”"),
        ({"waived": ["DBA-301"]}, "unknown rule"),
    ],
)
def test_a_bad_override_is_refused_with_the_cause(overrides, said):
    with pytest.raises(DocumentError, match=f"overrides: .*{said}"):
        with_overrides(overrides)


def test_dba_3_names_are_read():
    text = layout_text(table(box("steep-hill", 9, 9))).replace('"steep-hill",', '"Difficult hill",')
    assert parse_layout(text).features[0].kind is Kind.STEEP_HILL


@pytest.mark.parametrize("id", RULESETS)
def test_every_rule_of_every_set_has_a_check_a_text_and_a_line_on_the_arable_checklist(id):
    rules = ruleset(id)
    assert set(rules.checks.values()) <= set(CHECKS) and set(rules.checks) <= set(rules_by_id())
    assert list(demands(rules, rules.topographies["arable"])) == list(rules.checks)
