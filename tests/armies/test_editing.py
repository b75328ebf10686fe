import pytest

from suite.armies import editing, revision
from suite.armies.roster import MAX_COUNT, MAX_ENTRIES, Entry
from suite.armies.roster_file import roster_as_text, roster_from_text
from suite.catalogue import ARMY_RULES
from suite.engine.errors import CastrumError
from tests.armies.helpers import LIST, army, read_list, said


def test_a_new_formation_has_the_bases_that_its_troop_still_needs():
    roster = army(("Warband", 11))
    for troop in ("Warband", "Warband", "Archers"):
        roster = editing.add_formation(roster, troop)
    assert [entry.count for entry in roster.entries] == [11, 4, 1, 1]


def test_splitting_and_merging_keep_every_base():
    roster = army(("Warband", 15, "A"), ("Archers", 2), subordinates=("A",))
    split = editing.split_formation(roster, 0)
    assert split.entries == (Entry("Warband", 8, "A"), Entry("Warband", 7, "A"), Entry("Archers", 2))
    assert editing.merge_formations(split, 0, into=1) == editing.merge_formations(split, 1, into=0) == roster


@pytest.mark.rule("MA-07")
def test_formations_follow_a_renamed_subordinate_and_outlast_a_removed_one():
    roster = army(("Warband", 8, "A"), ("Warband", 7, "B"), subordinates=("A", "B"))
    roster = editing.remove_subordinate(editing.rename_subordinate(roster, "A", " Serapio "), "B")
    assert roster == army(("Warband", 8, "Serapio"), ("Warband", 7), subordinates=("Serapio",))


@pytest.mark.parametrize("name", [" ", "b"])
def test_a_subordinate_needs_a_name_of_his_own(name):
    with pytest.raises(CastrumError):
        editing.rename_subordinate(army(subordinates=("A", "B")), "A", name)


def test_a_new_subordinate_takes_a_free_name():
    roster = editing.add_subordinate(army(subordinates=("subordinate 1",)))
    assert roster.subordinates == ("subordinate 1", "Subordinate 2")


def test_no_edit_outgrows_the_file_format():
    with pytest.raises(CastrumError, match="at most 1000 formations"):
        editing.add_formation(army(*[("Archers", 1)] * MAX_ENTRIES), "Archers")
    with pytest.raises(CastrumError, match="at most 10000 bases"):
        editing.merge_formations(army(("Archers", MAX_COUNT), ("Archers", 1)), 1, into=0)


def test_a_changed_list_keeps_flags_and_shows_what_changed():
    roster = army(("Warband", 15), ("Archers", 3))
    edition = read_list(LIST.replace("cost = 6", "cost = 7").replace("Archers", "Slingers"))
    assert revision.changes(roster, roster.army_list) == []
    assert revision.changes(roster, edition) == [
        "Slingers is new",
        "Warband costs 7 points, not 6 points",
        "Archers has left the list",
    ]
    revised = roster_from_text(roster_as_text(revision.revised(roster, edition)), ARMY_RULES)
    assert (revised.entries, revised.spent) == (roster.entries, 117)
    assert said(revised) == ["MA-02 Archers: 12 points, none allowed; remove 3 bases"]
    assert revision.changes(revised, edition) == []
