from dataclasses import replace
from itertools import product
from operator import mul

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.armies.check import check
from suite.armies.collection import Bases, Collection, collection_as_text, collection_from_text
from suite.armies.completion import Clash, complete
from suite.armies.knapsack import fullest
from suite.armies.muster import Muster
from suite.armies.programme import added
from suite.armies.prospects import list_warnings, prospect
from suite.armies.roster import Entry, Roster
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.errors import CastrumError
from suite.engine.findings import is_legal
from tests.armies.helpers import AWKWARD, LIST, SHIELDWALL, army, counted, dba_list, list_of, read_list, warmaster_list

MA, WMA = "magna-acies", "warmaster-ancients"


def clash(roster, collection=None):
    with pytest.raises(Clash) as caught:
        complete(roster, collection)
    return [finding.message for finding in caught.value.findings]


def best_of(rosters):
    return max((roster.spent for roster in rosters if is_legal(check(roster))), default=None)


def spent_or_none(roster):
    try:
        completed = complete(roster)
    except Clash as failure:
        assert failure.findings
        return None
    assert is_legal(check(completed)) and all(completed.count(item) >= n for item, n in roster.counts.items())
    return completed.spent


troops = st.tuples(st.sampled_from([4, 5, 6.5, 7, 11]), st.integers(0, 35), st.integers(35, 100), st.integers(0, 2))


@given(st.lists(troops, min_size=3, max_size=3), st.integers(10, 40), st.booleans())
def test_it_spends_as_much_as_any_army_that_keeps_the_choice(rows, points, is_tied):
    limits = '{ troops = ["A"], max_count = "1/2", per_troops = ["B"] }' * is_tied
    keys = {
        name: f"cost = {cost}, share = [{low}, {high}]" for name, (cost, low, high, _) in zip("ABC", rows, strict=True)
    }
    army_list = list_of(limits, **keys)

    def roster(counts):
        return army(*((name, n) for name, n in zip("ABC", counts, strict=True) if n), points=points, of=army_list)

    every = product(*(range(kept, int(points / cost) + 1) for cost, _, _, kept in rows))
    assert spent_or_none(roster([kept for *_, kept in rows])) == best_of(map(roster, every))


@given(st.lists(st.tuples(st.integers(1, 30), st.integers(0, 6), st.integers(0, 6)), max_size=4), st.integers(0, 150))
def test_the_knapsack_is_as_full_as_it_can_be(items, budget):
    prices, most, near = ({at: item[part] for at, item in enumerate(items)} for part in range(3))
    counts = fullest(prices, most, budget, near)
    totals = (sum(map(mul, prices.values(), each)) for each in product(*(range(n + 1) for n in most.values())))
    assert sum(prices[at] * counts[at] for at in prices) == max(total for total in totals if total <= budget)
    assert all(0 <= counts[at] <= most[at] for at in most)


def test_the_last_half_point_is_spent():
    army_list = list_of(
        A="cost = 16.5, share = [5, 41]", B="cost = 23.5, share = [0, 64]", C="cost = 9, share = [2, 67]"
    )
    roster = army(points=1500, of=army_list)
    assert complete(roster).spent == 1500
    muster = Muster(roster)  # the solver alone, as for a list with shared limits
    assert muster.spent(muster.programme.least(added((-1, muster.spending)))) == 1500


DEPENDENCE = [
    '{ troops = ["+Raw"], portion = "half or all", per_troops = ["Spears"] }',
    '{ troops = ["+Raw"], portion = "all or none", per_troops = ["Spears"] }',
    '{ troops = ["Horse"], needs = ["+Raw"] }',
    '{ troops = ["Horse"], excludes = ["Spears"] }',
]


@given(st.sampled_from(DEPENDENCE), st.integers(100, 330), st.integers(0, 2), st.integers(0, 1))
def test_with_upgrades_and_troops_that_depend_on_others(limit, points, spears, horse):
    army_list = warmaster_list(
        """troops = [{ name = "Spears", type = "Infantry", cost = 53 }, { name = "Horse", type = "Cavalry", cost = 71 }]
        upgrades = [{ name = "Raw", troops = ["Spears"], cost = -9 }]\n"""
        f"limits = [{limit}]"
    )
    every = product(range(spears, 8), range(horse, 5), range(8))
    best = best_of(counted(army_list, {"Spears": s, "Horse": h, ("Spears", "Raw"): r}, points) for s, h, r in every)
    assert spent_or_none(counted(army_list, {"Spears": spears, "Horse": horse}, points)) == best


@pytest.mark.parametrize("times", [1, 10])
def test_magna_acies_lists_complete_with_some_of_everything_in_handy_formations(times):
    for army_list in shipped_lists({MA: ARMY_RULES[MA]}).values():
        roster = complete(Roster("", army_list, 150 * times))
        assert (check(roster), roster.spent, roster.subordinates) == ([], 150 * times, ())
        assert len({entry.troop for entry in roster.entries}) >= len(army_list.troops) - 1
        assert all(entry.count > 1 or roster.count(entry.troop) == 1 for entry in roster.entries)
        assert complete(roster) == roster


def test_formations_and_commands_are_kept_and_an_idle_subordinate_is_given_troops():
    roster = complete(army(("Warband", 10), ("Warband", 2), ("Archers", 0), subordinates=("Serapio",)))
    assert roster.entries[0] == Entry("Warband", 10) and roster.formations("Warband") == 2
    assert (roster.spent, check(roster)) == (150, [])


def test_a_subordinate_is_added_only_to_spend_more():
    only_warband = read_list(LIST.replace('[0, "1/3"]', "[0, 0]").replace("max_formations = 2", "max_formations = 4"))
    roster = complete(army(of=only_warband))
    assert (roster.spent, len(roster.subordinates), check(roster)) == (120 + 20, 2, [])


def test_what_is_already_too_much_is_named():
    assert clash(army(("Warband", 21))) == ["Warband: 126 points, needs 90 to 120; remove 1 base"]
    assert "merge them" in clash(army(*[("Warband", 5)] * 3))[0]
    assert "3 subordinates" in clash(army(subordinates=("A", "B", "C")))[0]


def test_only_the_limits_that_clash_are_named():
    army_list = list_of(Foot="cost = 5, share = [60, 100]", Horse="cost = 9, share = [0, 50]", Bows="cost = 2")
    assert clash(army(("Horse", 5), ("Bows", 1), points=100, of=army_list)) == [
        "Foot: needs 60 to 100 points, at 5 each",
        "Army: at most 100 points",
        "Horse: you chose 5 bases",
    ]


def test_dba_fills_the_twelve_around_the_players_choice():
    army_list = dba_list("1x3Cv or El (Gen), (4x4Pk + 1xEl) or 5x4Bd, 6x3Ax or 2Ps")
    assert complete(counted(army_list, {})).counts == {"3Cv (Gen)": 1, "4Pk": 4, "El": 1, "3Ax": 6}
    assert complete(counted(army_list, {"4Bd": 1, "2Ps": 1})).counts == {"3Cv (Gen)": 1, "4Bd": 5, "2Ps": 6}
    assert sorted(clash(counted(army_list, {"4Bd": 1, "4Pk": 1}))) == [
        "4Bd: you chose 1 element",
        "4Pk: you chose 1 element",
        "The list offers these as alternatives, not together",
    ]


@pytest.mark.rule("DBA-102")
def test_one_of_the_chosen_elements_is_made_general_if_no_other_can_be():
    army_list = dba_list("6x4Bd, 4x4Sp, 2x3Cv")
    completed = complete(counted(army_list, {"4Bd": 6, "4Sp": 4, "3Cv": 2}))
    assert (check(completed), completed.counts) == ([], {"4Bd (Gen)": 1, "4Bd": 5, "4Sp": 4, "3Cv": 2})
    assert complete(counted(army_list, {"4Bd": 6, "4Sp": 4, "3Cv": 1})).count("3Cv (Gen)") == 1
    assert clash(counted(army_list, {"4Bd": 7}))


def test_costs_too_fine_to_be_exact_are_refused():
    with pytest.raises(CastrumError, match="too finely divided"):
        complete(army(of=list_of(A="cost = 3.33333333333333", B="cost = 7")))


def test_a_list_with_no_legal_army_is_warned_of():
    assert list_warnings(read_list()) == []
    never = [
        each.message for each in list_warnings(list_of(A="cost = 5, share = [60, 80]", B="cost = 5, share = [50, 80]"))
    ]
    assert "or at up to four times that" in never[0] and len(never) == 4
    assert "though one does at 200" in list_warnings(list_of(A="cost = 100, share = [50, 60]"))[0].message


# Miniatures


def owning(*sets, game=MA):
    return Collection(
        tuple(Bases(f"Set {n}", count, tuple((game, r) for r in roles)) for n, (count, *roles) in enumerate(sets))
    )


def test_a_base_stands_in_for_one_troop_at_a_time():
    roster = army(("Warband", 15), ("Archers", 5))
    assert owning((5, "BG", "Ar"), (15, "warband")).shortfalls(roster) == []
    [short] = owning((5, "BG", "Ar"), (14, "BG")).shortfalls(roster)
    assert (short.message, short.is_error) == ("Warband and Archers: 20 bases used, and you own 19; 1 short", False)
    assert owning((1, "4Bd"), game="dba").shortfalls(roster) == []


def test_a_warmaster_unit_needs_a_base_for_each_stand():
    roster = counted(warmaster_list(SHIELDWALL), {"Spears": 2, "General": 1})
    assert owning((6, "Infantry"), (1, "General"), game=WMA).shortfalls(roster) == []
    assert len(owning((5, "Infantry"), (1, "General"), game=WMA).shortfalls(roster)) == 1


def test_completing_from_the_collection():
    collection = owning((16, "BG"), (3, "Ar"))
    roster = complete(
        army(of=replace(read_list(), commanders=replace(read_list().commanders, max_subordinates=0))), collection
    )
    assert roster.counts == {"Warband": 16, "Archers": 3} and collection.shortfalls(roster) == []
    assert clash(army(), owning((14, "BG"))) == [
        "Warband: needs 90 to 120 points, at 6 each",
        "Warband: you own 14 bases",
    ]


def test_what_can_be_fielded_and_what_a_near_miss_lacks():
    army_list = list_of(Foot="cost = 5, share = [50, 100]", Horse="cost = 10, share = [20, 50]")
    found = prospect(army_list, owning((30, "Foot"), (4, "Horse")))
    assert (found.points, found.lacking) == (200, {})
    found = prospect(army_list, owning((30, "Foot"), (2, "Horse")))
    assert (found.points, found.lacking) == (100, {"Horse": 1})
    assert prospect(army_list, owning((2, "Foot"))) is None
    hoplites = dba_list("1x4Sp (Gen), 9x4Sp, 2x2Ps or 3Ax")
    assert prospect(hoplites, owning((10, "4Sp"), (2, "3Ax"), game="dba")).points == 12
    found = prospect(hoplites, owning((9, "4Sp"), (2, "3Ax"), game="dba"))
    assert (found.points, sum(found.lacking.values())) == (0, 1)


def test_a_collection_survives_writing():
    collection = Collection((Bases(AWKWARD, 3, (("dba", "4Bd"), (MA, "LG"), (MA, AWKWARD))), Bases("Unpainted", 0)))
    assert collection_from_text(collection_as_text(collection), ARMY_RULES) == collection
    assert collection_from_text(collection_as_text(Collection()), ARMY_RULES) == Collection()
