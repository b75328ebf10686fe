import pytest

from suite.armies.check import check
from suite.armies.limits import Counted
from suite.armies.roster import Entry, Roster
from suite.armies.roster_file import read_roster, roster_as_text, roster_from_text
from suite.armies.shipped import matched_pairs, shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.resources import RESOURCES
from suite.engine.rulebook import rules_by_id
from suite.games.magna_acies.army import RULES

LISTS = shipped_lists({RULES.game: RULES})


def armies(army_list, points):
    """One army for each pair of points spent and bases fielded that the shares allow."""
    found = {(army_list.commanders.chief_cost, 0): ()}
    for name, own in Roster("", army_list, points).own_readings().items():
        cost, share = army_list.by_name[name].cost, own[Counted.POINTS]
        counts = [count for count in range(points // cost + 1) if share.least <= count * cost <= share.most]
        found = {
            (spent + count * cost, bases + count): entries + ((Entry(name, count),) if count else ())
            for (spent, bases), entries in found.items()
            for count in counts
            if spent + count * cost <= points
        }
    return {key: Roster("", army_list, points, entries) for key, entries in found.items()}


def test_twelve_house_lists_make_six_pairs():
    pairs = matched_pairs(LISTS)
    assert len(LISTS) == 12 and len(pairs) == 6
    assert (LISTS["alamanni"], LISTS["late-romans"]) in pairs
    assert all(second.opponent == first.id for first, second in pairs)
    assert all(each.house and each.note and each.period for each in LISTS.values())


@pytest.mark.rule("MA-01")
@pytest.mark.parametrize("list_id", LISTS)
def test_150_points_field_any_of_25_to_30_bases(list_id):
    nearly_all_spent = {bases: each for (spent, bases), each in armies(LISTS[list_id], 150).items() if spent >= 145}
    for bases in range(25, 31):
        assert nearly_all_spent[bases].pieces == bases
        assert check(nearly_all_spent[bases]) == []


@pytest.mark.parametrize("list_id", LISTS)
def test_a_legal_army_spends_every_point_from_100_to_300(list_id):
    for points in range(100, 301, 50):
        found = armies(LISTS[list_id], points)
        assert check(found[max(found)]) == []
        assert found[max(found)].spent == points


@pytest.mark.parametrize("list_id", LISTS)
def test_every_troop_can_be_fielded_at_the_usual_points(list_id):
    army_list = LISTS[list_id]
    for name, own in Roster("", army_list, 150).own_readings().items():
        assert own[Counted.POINTS].most >= army_list.by_name[name].cost and own[Counted.FORMATIONS].most


@pytest.mark.rule("MA-02", "MA-05")
def test_the_figures_that_the_author_gives():
    warband = Roster("", LISTS["alamanni"], 150).own_readings()["Warband"]
    troop = LISTS["alamanni"].by_name["Warband"]
    assert (troop.type, troop.cost) == ("BG", 6)
    assert (warband[Counted.POINTS].least, warband[Counted.POINTS].most) == (90, 120)
    assert warband[Counted.FORMATIONS].most == 2
    assert RULES.types["FP"].factors["morale"] == 4
    assert RULES.types["CL"].mounted and not RULES.types["Ar"].mounted


def test_every_type_has_usable_factors():
    for kind in RULES.types.values():
        assert all(factor.least <= kind.factors[factor.id] <= factor.most for factor in RULES.factors)
        assert bool(kind.factors["shooting"]) == bool(kind.factors["range"])
    assert len({code.casefold() for code in RULES.types}) == len(RULES.types)


def test_every_finding_has_a_rule_to_link_to():
    assert set(vars(RULES.organisation).values()) <= rules_by_id().keys()


@pytest.mark.parametrize("name", ["chnodomar", "julian"])
def test_the_examples_are_legal_and_survive_the_library(name):
    roster = read_roster(RESOURCES / "magna-acies" / "rosters" / f"{name}.toml", ARMY_RULES)
    assert check(roster) == [] and 25 <= roster.pieces <= 30
    assert roster_from_text(roster_as_text(roster), ARMY_RULES) == roster
