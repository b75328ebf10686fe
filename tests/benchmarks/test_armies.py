"""The targets: a roster check within 1 ms, and completing an army within 0.2 s."""

from dataclasses import replace

import pytest

from suite.armies.check import check
from suite.armies.completion import complete
from suite.armies.importing import lists_in_text
from suite.armies.roster import Roster
from suite.armies.roster_file import read_roster
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.resources import RESOURCES
from tests.armies.helpers import list_of

JULIAN = read_roster(RESOURCES / "magna-acies" / "rosters" / "julian.toml", ARMY_RULES)
ROSTERS = {
    "legal": JULIAN,
    "most limits broken": replace(JULIAN, points=50, entries=JULIAN.entries * 3),
    "ten times the size": replace(JULIAN, points=1500, entries=JULIAN.entries * 10),
}


@pytest.mark.parametrize("name", ROSTERS)
def test_roster_check(benchmark, name):
    assert bool(benchmark(check, ROSTERS[name])) == (name != "legal")


@pytest.mark.parametrize("army_list", shipped_lists(ARMY_RULES).values(), ids=lambda each: each.id)
def test_completion_at_ten_times_the_usual_points(benchmark, army_list):
    roster = Roster("", army_list, army_list.rules.usual_points * (1 if army_list.rules.notation else 10))
    assert check(benchmark(complete, roster)) == []


def test_completion_with_costs_in_hundredths(benchmark):
    army_list = list_of(
        A="cost = 10.89, share = [0, 40]",
        B="cost = 38, share = [0, 8]",
        C="cost = 3.34, share = [0, 37]",
        D="cost = 19, share = [0, 47]",
    )
    assert benchmark(complete, Roster("", army_list, 1500)).spent == 1500


@pytest.mark.parametrize("piece", ["(", "1x", "3/", "4Bd/", "a or ", ",\n", "1x3Cv or 2LH, ", " ", "Ag "], ids=repr)
def test_the_longest_notation_is_answered_quickly(benchmark, piece):
    assert benchmark(lists_in_text, "1x" + piece * (3990 // len(piece)), "", ARMY_RULES)[0].error
