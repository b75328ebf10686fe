from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.armies.check import check
from suite.armies.completion import complete
from suite.armies.editing import new_roster
from suite.armies.importing import lists_in_file
from suite.armies.revision import changes, revised
from suite.armies.roster_file import roster_as_text, roster_from_text
from suite.armies.shipped import matched_pairs, shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.errors import DocumentError
from suite.games.dba.army import RULES
from tests.armies.helpers import counted, dba_list, outside_data, said

LIST = "1x3Cv or 4Bd (Gen), 3x3/4Ax or 2Ps, (4x4Pk + 1xEl) or 5x4Bd, 1x3Kn//4Bd, 2x2Ps"
LEGAL = {"3Cv (Gen)": 1, "3Ax": 1, "4Ax": 1, "2Ps": 3, "4Bd": 5, "3Kn//4Bd": 1}


def changed(**more):
    return counted(dba_list(LIST), LEGAL | more)


def from_file(*units, elements=LIST, points=12):
    rows = ", ".join(
        f'{{troop = "{code}", count = {count}, general = {str(bool(g)).lower()}}}' for code, count, *g in units
    )
    army_list = f'{{format = 1, game = "dba", name = "A", elements = "{elements}"}}'
    return roster_from_text(
        f'format = 1\nname = "B"\npoints = {points}\nlist = {army_list}\nunits = [{rows}]', ARMY_RULES
    )


@pytest.mark.rule("DBA-101")
def test_twelve_elements():
    assert said(changed()) == [] and changed().spent == 12
    assert "DBA-101 Army: 11 elements, needs exactly 12; add 1 element" in said(changed(**{"3Ax": 0}))
    assert "DBA-101 Army: 13 elements, needs exactly 12; remove 1 element" in said(changed(**{"3Ax": 2}))


@pytest.mark.rule("DBA-102")
def test_one_general_of_a_type_that_the_list_marks():
    assert said(changed(**{"3Cv (Gen)": 0, "4Bd (Gen)": 1})) == []
    assert "DBA-102 General: 2 elements, needs exactly 1; remove 1 element" in said(changed(**{"4Bd (Gen)": 1}))
    wrong = from_file(("2Ps", 1, "general"), ("3Cv", 1), ("2Ps", 4), ("4Bd", 5), ("3Kn", 1))
    assert "DBA-103 2Ps (Gen): 1 element, none allowed; remove 1 element" in said(wrong)
    assert roster_from_text(roster_as_text(wrong), ARMY_RULES) == wrong


@pytest.mark.rule("DBA-102")
@pytest.mark.parametrize(
    ("elements", "generals"),
    [("2x3Cv (Gen), 10x4Sp", {"3Cv"}), ("2x3Cv, 10x4Sp", {"3Cv", "4Sp"}), ("2x3Cv*, 8x4Sp, 2xEl*", {"3Cv", "El"})],
)
def test_who_may_be_the_general(elements, generals):
    army_list = dba_list(elements)
    assert {troop.code for troop in army_list.troops if troop.is_general} == generals
    assert complete(counted(army_list, {"3Cv (Gen)": 1})).count("3Cv") == 1


@pytest.mark.rule("DBA-103")
def test_a_bundle_is_taken_whole_or_not_at_all():
    assert said(changed(**{"4Bd": 0, "4Pk": 4, "El": 1})) == []
    assert said(changed(**{"4Bd": 1, "4Pk": 4})) == [
        "DBA-103 4Bd: 1 element, none allowed; remove 1 element, or take the list's other choice",
        "DBA-103 El: 0 elements, needs at least 1; add 1 element, or take the list's other choice",
    ]


@pytest.mark.rule("DBA-103")
@given(st.data())
def test_the_verdict_is_that_of_trying_every_choice(data):
    codes = ["4Sp", "2Ps", "3Ax", "El"]
    mixes = data.draw(
        st.lists(st.lists(st.sampled_from(codes), min_size=1, max_size=3, unique=True), min_size=3, max_size=3)
    )
    blocks = data.draw(st.lists(st.sampled_from(codes), min_size=2, max_size=2))
    entries = [f"2x{' or '.join(mix)}" for mix in mixes] + [" or ".join(f"5x{code}" for code in blocks)]
    army_list = dba_list(", ".join(["1x3Cv (Gen)", *entries, "1xCamp"])).admitting(
        dba_list("12x4Sp or 2Ps or 3Ax or El").troops
    )
    armies = {tuple(sorted([*picks, *[block] * 5])) for picks in product(*mixes * 2) for block in blocks}
    army = list(data.draw(st.sampled_from(sorted(armies))))
    army[data.draw(st.integers(0, 10))] = data.draw(st.sampled_from(codes))
    assert (check(counted(army_list, {"3Cv (Gen)": 1, **Counter(army)})) == []) == (tuple(sorted(army)) in armies)


def test_a_roster_file_may_spell_its_codes_loosely():
    roster = from_file(("cv", 1, "general"), ("3AX", 1), ("Aux", 1), ("Ps", 3), ("4bd", 2), ("Bd", 3), ("3Kn", 1))
    assert said(roster) == [] and roster.count("3Kn//4Bd") == 1
    assert said(from_file(("LCh", 1, "general"), ("LCh", 11), elements="6xLCh (Gen), 6xLCh//4Sp")) == []
    with pytest.raises(DocumentError, match="units 1, troop: “Dragon” is not an element"):
        from_file(("Dragon", 1))
    with pytest.raises(DocumentError, match="points: is always 12"):
        from_file(points=24)


@pytest.mark.rule("DBA-104")
def test_aggression_and_topography():
    assert dba_list(LIST, Aggression=4, topography=" Hilly").traits == {"aggression": "4", "topography": "hilly"}
    assert dba_list(LIST).traits == {}
    assert dba_list(LIST, aggression=0).traits == {"aggression": "0"}
    with pytest.raises(DocumentError, match="aggression: unknown aggression “5”"):
        dba_list(LIST, aggression=5)


def test_an_element_that_leaves_the_list_is_kept_and_flagged():
    edition = dba_list(LIST.replace("3Kn//4Bd", "SCh"), aggression=1)
    assert changes(changed(), edition) == ["SCh is new", "3Kn//4Bd has left the list", "Aggression: 1"]
    moved = revised(changed(), edition)
    assert "DBA-103 3Kn//4Bd: 1 element, none allowed; remove 1 element" in said(moved)
    assert roster_from_text(roster_as_text(moved), ARMY_RULES) == moved and changes(moved, edition) == []


def test_twelve_house_lists_in_six_pairs():
    lists = shipped_lists({RULES.game: RULES})
    assert (len(lists), len(matched_pairs(lists))) == (12, 6)
    for each in lists.values():
        assert each.house and each.note and len(each.traits) == 2 and lists[each.opponent].opponent == each.id
        assert check(complete(new_roster(each))) == []


def test_a_table_of_313_lists_as_they_were_typed():
    found = lists_in_file(outside_data("dba-lists/dba-2.2-books-1-2.tsv"), ARMY_RULES)
    slips = {each.name.split()[0]: each.error.cause for each in found if each.error}
    assert len(found) == 313 and slips == dict.fromkeys(["I/1c", "I/1d"], "the list totals 11 elements, not 12")
    for each in filter(None, (each.army_list for each in found)):
        assert len(each.traits) == 2 and check(complete(new_roster(each))) == []
