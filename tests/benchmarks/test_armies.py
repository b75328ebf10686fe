"""The target: a roster check within 1 ms."""

from dataclasses import replace

import pytest

from suite.armies.check import check
from suite.armies.roster_file import read_roster
from suite.catalogue import ARMY_RULES
from suite.engine.resources import RESOURCES

JULIAN = read_roster(RESOURCES / "magna-acies" / "rosters" / "julian.toml", ARMY_RULES)
ROSTERS = {
    "legal": JULIAN,
    "most limits broken": replace(JULIAN, points=50, entries=JULIAN.entries * 3),
    "ten times the size": replace(JULIAN, points=1500, entries=JULIAN.entries * 10),
}


@pytest.mark.parametrize("name", ROSTERS)
def test_roster_check(benchmark, name):
    assert bool(benchmark(check, ROSTERS[name])) == (name != "legal")
