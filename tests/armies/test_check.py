import re
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suite.armies.army_list import ArmyList, Commanders
from suite.armies.army_rules import ArmyRules
from suite.armies.check import check
from suite.armies.limits import Counted, Fixed, Limit
from suite.armies.troops import Troop
from suite.engine.findings import is_legal
from suite.engine.text import NOTATION
from tests.armies.helpers import army, list_of, read_list, said


@pytest.mark.rule("MA-02")
@pytest.mark.parametrize(
    ("bases", "expected"),
    [
        (14, ["MA-02 Warband: 84 points, needs 90 to 120; add 1 base"]),
        (15, []),
        (20, []),
        (21, ["MA-02 Warband: 126 points, needs 90 to 120; remove 1 base"]),
        (23, ["MA-02 Warband: 138 points, needs 90 to 120; remove 3 bases"]),
    ],
)
def test_warbands_take_60_to_80_percent(bases, expected):
    assert said(army(("Warband", bases))) == expected


@pytest.mark.rule("MA-02")
def test_a_troop_left_out_has_spent_nothing():
    [finding] = check(army(("Archers", 1)))
    assert finding.message == "Warband: 0 points, needs 90 to 120; add 15 bases"
    assert (finding.about, finding.measured, finding.allowed) == (("Warband",), 0, 90)


@pytest.mark.rule("MA-02")
@pytest.mark.parametrize(
    ("share", "agreed", "spent", "legal"),
    [
        ('[0, "1/3"]', 300, 100, True),
        ('[0, "1/3"]', 300, 101, False),
        ("[0, 33.33]", 300, 100, False),
        ("[0, 25]", 820, 205, True),
        ("[0, 25]", 820, 206, False),
        ("[25, 100]", 1250, 312, False),
        ("[25, 100]", 1250, 313, True),
        ("[0, 29]", 100, 29, True),  # 0.29 * 100 is just under 29 in floating point
        ("[7, 100]", 100, 7, True),  # and 0.07 * 100 just over 7
        ("[12.5, 12.5]", 200, 25, True),
    ],
)
def test_shares_are_exact_and_never_rounded(share, agreed, spent, legal):
    roster = army(("Foot", spent), points=agreed, of=list_of(Foot=f"cost = 1, share = {share}"))
    assert is_legal(check(roster)) == legal


@pytest.mark.rule("MA-02")
def test_shares_are_of_the_agreed_points_and_not_of_those_spent():
    of = list_of(Foot="cost = 1", Horse="cost = 1, share = [0, 50]")
    roster = army(("Horse", 1000), ("Foot", 999), points=2000, of=of)
    assert said(roster) == []
    assert said(replace(roster, points=1999)) == ["MA-02 Horse: 1000 points, at most 999.5; remove 1 base"]


@pytest.mark.rule("MA-02")
def test_two_troops_share_a_limit():
    shared = '{ name = "Horse", troops = ["Heavy", "Light"], share = [0, 50] }'
    of = list_of(shared, Heavy="cost = 10", Light="cost = 1")
    assert said(army(("Heavy", 65), ("Light", 350), points=2000, of=of)) == []
    assert said(army(("Heavy", 65), ("Light", 351), points=2000, of=of)) == [
        "MA-02 Horse: 1001 points, at most 1000; cut at least 1 point"
    ]


@pytest.mark.rule("MA-02")
def test_all_that_a_limit_covers_counts_toward_its_least():
    core = '{ name = "Core", troops = ["Foot", "Banner"], share = [25, 100] }'
    of = list_of(core, Foot="cost = 111", Banner="cost = 30")
    assert said(army(("Foot", 10), ("Banner", 1), points=4500, of=of)) == []
    assert said(army(("Foot", 10), points=4500, of=of)) == [
        "MA-02 Core: 1110 points, needs 1125 to 4500; spend at least 15 points more"
    ]


def test_so_many_for_each_full_thousand():
    of = list_of('{ name = "Beasts", troops = ["Beasts"], max_count = 1, per_points = 1000 }', Beasts="cost = 9")
    assert said(army(("Beasts", 2), points=2000, of=of)) == []
    assert said(army(("Beasts", 2), points=1500, of=of)) == [
        "MA-02 Beasts: 2 bases, at most 1 (1 for each full 1000 points); remove 1 base"
    ]


def test_so_many_for_each_base_of_other_troops():
    limit = '{ name = "Triarii", troops = ["Triarii"], max_count = "1/2", per_troops = ["Hastati"] }'
    of = list_of(limit, Triarii="cost = 7", Hastati="cost = 7")
    assert said(army(("Triarii", 3), ("Hastati", 6), of=of)) == []
    assert said(army(("Triarii", 3), ("Hastati", 5), of=of)) == [
        "MA-02 Triarii: 3 bases, at most 2 (1 for every 2 bases of Hastati); remove 1 base"
    ]


def test_halves_add_up():
    assert army(("Foot", 2), of=list_of(Foot="cost = 1.5")).spent == 3
    assert said(army(("Foot", 3), points=Fraction(3, 10), of=list_of(Foot="cost = 0.1"))) == []


@pytest.mark.rule("MA-03")
def test_the_total_includes_commanders():
    entries = ("Warband", 20, "Serapio"), ("Archers", 5)
    assert said(army(*entries, subordinates=("Serapio",))) == []
    dearer = replace(read_list(), commanders=Commanders(1, 10, 2))
    assert said(army(*entries, subordinates=("Serapio",), of=dearer)) == [
        "MA-03 Army: 151 points, at most 150; cut at least 1 point"
    ]


@pytest.mark.rule("MA-04")
def test_a_formation_needs_a_base_and_an_army_a_formation():
    assert said(army(("Warband", 14), ("Warband", 1))) == []
    assert said(army(("Warband", 14), ("Warband", 1), ("Warband", 0))) == [
        "MA-04 Warband: a formation is empty; give it 1 base or remove it"
    ]
    assert said(army(of=list_of(Foot="cost = 1"))) == ["MA-04 Army: no formations; add at least one"]


@pytest.mark.rule("MA-05")
def test_formations_are_capped_across_all_commands():
    two = ("Warband", 8), ("Warband", 7, "Serapio")
    assert said(army(*two, subordinates=("Serapio",))) == []
    assert said(army(*two, ("Warband", 1), subordinates=("Serapio",))) == [
        "MA-05 Warband: 3 formations, at most 2; merge them into 2 formations"
    ]
    assert said(army(("Foot", 1), of=list_of(Foot="cost = 1, max_formations = 0"))) == [
        "MA-05 Foot: 1 formation, none allowed; remove 1 formation"
    ]


@pytest.mark.rule("MA-06")
def test_the_list_caps_subordinates():
    entries = ("Warband", 8, "A"), ("Warband", 7, "B")
    assert said(army(*entries, subordinates=("A", "B"))) == []
    assert said(army(*entries, ("Archers", 1, "C"), subordinates=("A", "B", "C"))) == [
        "MA-06 Commanders: 3 subordinates, at most 2; remove 1"
    ]


@pytest.mark.rule("MA-07")
def test_formations_given_to_no_subordinate_are_the_chiefs():
    roster = army(("Warband", 10, "Serapio"), ("Warband", 5), subordinates=("Serapio", "Vadomar"))
    assert [roster.command_cost(name) for name in ("", "Serapio", "Vadomar")] == [30, 70, 10]
    assert said(roster) == ["MA-07 Vadomar: commands no formation; give him one or remove him"]
    assert is_legal(check(roster))


def test_all_faults_are_reported_at_once():
    roster = army(*[("Warband", 9)] * 3, ("Archers", 0), subordinates=("A", "B", "C"))
    assert {finding.rule for finding in check(roster)} == {f"MA-0{number}" for number in range(2, 8)}


@pytest.mark.parametrize("bases", [1, 2])
def test_advice_says_so_when_no_whole_number_of_bases_fits(bases):
    [line] = said(army(("Beasts", bases), points=100, of=list_of(Beasts="cost = 12, share = [15, 20]")))
    assert line.endswith("needs 15 to 20; 1 base would be too few and 2 bases too many, so agree on another total")


def test_free_troops_cannot_fill_a_share():
    [line] = said(army(("Levy", 1), of=list_of(Levy="cost = 0, share = [10, 20]")))
    assert line.endswith("they cost nothing, so the list itself needs mending")


@settings(max_examples=300)
@given(st.integers(1, 40), st.integers(0, 60), st.integers(0, 15), st.integers(20, 300), st.integers(1, 40))
def test_advice_is_the_least_change_that_works(half_points, least, width, agreed, bases):
    of = list_of(Foot=f"cost = {half_points / 2}, share = [{least}, {least + width}]")
    fitting = [n for n in range(700) if least * agreed <= 50 * n * half_points <= (least + width) * agreed]
    lines = [line for line in said(army(("Foot", bases), points=agreed, of=of)) if line.startswith("MA-02")]
    assert bool(lines) == (bases not in fitting)
    if lines and fitting:
        verb, count = re.search(r"; (add|remove) (\d+) base", lines[0]).groups()
        assert bases + int(count) * (1 if verb == "add" else -1) == min(fitting, key=lambda n: abs(n - bases))
    elif lines:
        assert lines[0].endswith("agree on another total")


def test_a_near_miss_never_reads_as_the_limit_itself():
    roster = army(("Foot", 100), points=300, of=list_of(Foot="cost = 1, share = [0, 33.3333]"))
    assert said(roster) == ["MA-02 Foot: 100 points, at most 99.9999; remove 1 base"]
    NOTATION.decimal_point = ","
    assert "99,9999" in said(roster)[0]


def test_a_game_without_formations_is_held_to_its_limits_alone_in_its_own_words():
    limits = (
        Limit("X-1", Counted.PIECES, ("Foot",), least=Fixed(3)),
        Limit("X-2", Counted.PIECES, ("Foot",), most=Fixed(6)),
    )
    rules = ArmyRules("x", "X", lambda count: f"{count} units")
    card = ArmyList(rules, "Card", (Troop("Foot", "HI", 5), Troop("Leader", "L", 3)), limits)
    assert said(army(("Foot", 3), ("Leader", 0), of=card)) == []
    assert said(army(("Foot", 0), of=card)) == ["X-1 Foot: 0 units, needs at least 3; add 3 units"]
    assert said(army(("Foot", 8), of=card)) == ["X-2 Foot: 8 units, at most 6; remove 2 units"]
    both = army(of=card).own_readings()["Foot"][Counted.PIECES]
    assert (both.least, both.most) == (3, 6)
