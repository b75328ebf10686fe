"""Small tables for tests, in centimetres."""

import json
import math
from dataclasses import replace
from pathlib import Path

from suite.terrain.checks import check_layout
from suite.terrain.files import parse_layout
from suite.terrain.layout import Feature, Kind, Layout
from suite.terrain.ruleset import DBA, rules_of, ruleset

RULES = ruleset(DBA)
CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]


def case_layouts():
    return [parse_layout(json.dumps(case["layout"])) for case in CASES]


def piece(kind, *points, width=0):
    return Feature("", Kind(kind), tuple(points), width)


def block(kind, west, south, east, north):
    return piece(kind, (west, south), (east, south), (east, north), (west, north))


def oval(kind, x, y, length=10, width=8, degrees=0):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    rim = [(length / 2 * math.cos(n * math.tau / 72), width / 2 * math.sin(n * math.tau / 72)) for n in range(72)]
    return piece(kind, *((x + u * cos - v * sin, y + u * sin + v * cos) for u, v in rim))


def road(*points, width=2):
    return piece("road", *points, width=width)


def river(*points, width=2):
    return piece("river", *points, width=width)


def coast(*shore):
    """A waterway along the south edge; its shore goes from west to east."""
    return piece("waterway", (60, 0), (0, 0), *shore)


def table(*features, topography="arable", board=(60, 60), rules=DBA):
    layout = Layout(rules, board, topography, name="Test table")
    for feature in features:
        layout = layout.adding(replace(feature, id=feature.id or layout.fresh_id(feature.kind)))
    return layout


def faults(rule, *features, **setting):
    """One rule's findings on a table of these features."""
    layout = table(*features, **setting)
    return [finding for finding in check_layout(layout, rules_of(layout)) if finding.rule == rule]


def broken_rules(layout):
    return {finding.rule for finding in check_layout(layout, rules_of(layout)) if finding.is_error}
