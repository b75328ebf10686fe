import json

import pytest

from suite.armies.check import check
from suite.armies.completion import complete
from suite.armies.editing import new_roster, set_item_count
from suite.armies.limits import Upgraded
from suite.armies.list_file import list_as_text, list_from_text
from suite.armies.revision import changes, revised
from suite.armies.roster_file import roster_as_text, roster_from_text
from suite.armies.selector import list_from_selector
from suite.armies.shipped import matched_pairs, shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.errors import DocumentError
from suite.games.warmaster.army import RULES, break_point
from tests.armies.helpers import SHIELDWALL, counted, outside_data, said, warmaster_list


def army(more=(), points=1000, limits=""):
    return counted(warmaster_list(f"{SHIELDWALL}limits = [{limits}]"), {"Spears": 4, "General": 1} | dict(more), points)


def broken(roster):
    return [finding.rule for finding in check(roster)]


@pytest.mark.rule("WMA-101")
def test_upgrades_count_toward_the_total():
    upgrades = {("Spears", "Guard"): 1, ("Spears", "Raw"): 2}
    assert army(upgrades).spent == 4 * 50 + 125 + 30 - 20
    assert (broken(army(upgrades, 335)), broken(army(upgrades, 334))) == ([], ["WMA-101"])


@pytest.mark.rule("WMA-102")
@pytest.mark.parametrize(
    ("agreed", "spears", "horse", "is_legal"),
    [
        (1000, 2, 1, True),
        (1000, 1, 1, False),
        (1500, 2, 2, False),
        (1999, 6, 1, True),
        (1999, 7, 1, False),
        (2000, 3, 0, False),
        (2000, 4, 2, True),
        (2000, 12, 3, False),
        (999, 0, 1, True),
        (999, 0, 2, False),
    ],
)
def test_limits_are_for_each_full_thousand_agreed(agreed, spears, horse, is_legal):
    assert broken(army({"Spears": spears, "Horse": horse}, agreed)) == ([] if is_legal else ["WMA-102"])


@pytest.mark.rule("WMA-102")
def test_agreed_2000_and_spent_1999_has_the_limits_of_2000():
    army_list = warmaster_list(SHIELDWALL.replace("cost = 125", "cost = 129"))
    roster = counted(army_list, {"Spears": 10, "Horse": 2, "Slingers": 40, "General": 1}, 2000)
    assert (roster.spent, said(roster)) == (1999, [])


def test_an_upgrade_counts_toward_its_troops_least_share():
    roster = {"Spears": 0, "Slingers": 37, ("Slingers", "Mail"): 3}  # 1110 and 30
    share = '{ troops = ["Slingers"], share = [25, 100] }'
    assert "WMA-106" not in broken(army(roster, 4500, share))
    assert "WMA-106" in broken(army(roster | {("Slingers", "Mail"): 1}, 4500, share))


@pytest.mark.rule("WMA-103", "WMA-104")
def test_limits_for_the_whole_army_do_not_grow():
    assert broken(army({"Scythes": 1, ("Spears", "Guard"): 1}, 2000)) == []
    assert broken(army({"Scythes": 2, ("Spears", "Guard"): 2}, 2000)) == ["WMA-103"] * 2
    assert broken(army({"General": 0})) == broken(army({"General": 2}, 2000)) == ["WMA-104"]


@pytest.mark.rule("WMA-105")
def test_a_piece_takes_one_change_one_mount_and_each_extra():
    assert broken(army({("Spears", "Guard"): 1, ("Spears", "Raw"): 3, ("Spears", "Banner"): 4})) == []
    for too_many in (
        {("Spears", "Guard"): 1, ("Spears", "Raw"): 4},
        {("Spears", "Banner"): 5},
        {("General", "Chariot"): 1, ("General", "Elephant"): 1},
    ):
        assert broken(army(too_many)) == ["WMA-105"]
    assert said(army({("General", "Mail"): 1})) == ["WMA-105 Mail (General): 1 unit, none allowed; remove 1 unit"]


def test_upgrades_go_with_their_units():
    assert set_item_count(army({("Spears", "Raw"): 4}), "Spears", 2).count(Upgraded("Raw")) == 2


@pytest.mark.rule("WMA-106")
@pytest.mark.parametrize(
    ("keys", "allowed"),
    [
        ('portion = "half or more"', {2, 3, 4, 5}),
        ('portion = "half or none"', {0, 2, 3}),
        ('portion = "half or all"', {0, 2, 3, 5}),
        ('portion = "all or none"', {0, 5}),
        ('max_count = "1/2"', {0, 1, 2}),
        ("min_count = 1", {5}),
    ],
)
def test_portions_of_five(keys, allowed):
    limit = f'{{ troops = ["+Raw"], per_troops = ["Spears"], {keys} }}'
    assert {n for n in range(6) if not check(army({"Spears": 5, ("Spears", "Raw"): n}, limits=limit))} == allowed


@pytest.mark.rule("WMA-106")
def test_only_with_and_never_with():
    needs, excludes = (f'{{ troops = ["Horse"], {key} = ["Scythes", "+Guard"] }}' for key in ("needs", "excludes"))
    alone, together = {"Horse": 1}, {"Horse": 1, ("Spears", "Guard"): 1}
    assert said(army(together, limits=needs)) == said(army(alone, limits=excludes)) == said(army(limits=needs)) == []
    assert "none allowed without Scythes or Guard" in said(army(alone, limits=needs))[0]
    assert "none allowed beside Scythes or Guard" in said(army(together, limits=excludes))[0]


@pytest.mark.rule("WMA-107")
@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"Spears": 17}, 9),
        ({"Spears": 18}, 9),
        ({"Spears": 19}, 10),
        ({"Scythes": 1}, 2),
        ({"Slingers": 4}, 2),
        ({"Slingers": 4, ("Slingers", "Mail"): 1}, 3),
        ({"Slingers": 5}, 5),
    ],
)
def test_break_point(more, expected):
    assert break_point(army(more)) == expected


def test_a_roster_shows_and_keeps_what_its_list_has_lost():
    roster = army({("Spears", "Guard"): 1, "Horse": 1})
    edition = warmaster_list(SHIELDWALL.replace('"Guard"', '"Elite"').replace("cost = 85", "cost = 90"))
    assert {"Elite is new", "Horse costs 90 points, not 85 points", "Guard has left the list"} <= set(
        changes(roster, edition)
    )
    moved = revised(roster, edition)
    assert moved.spent == roster.spent + 5 and "WMA-103 Guard: 1 unit, none allowed; remove 1 unit" in said(moved)
    assert roster_from_text(roster_as_text(moved), ARMY_RULES) == moved and changes(moved, edition) == []


def test_eight_house_lists_in_four_pairs():
    lists = shipped_lists({RULES.game: RULES})
    assert (len(lists), len(matched_pairs(lists))) == (8, 4)
    for each in lists.values():
        assert each.house and each.note and lists[each.opponent].opponent == each.id
        for points in (1000, 2000):
            roster = complete(new_roster(each, points))
            assert (check(roster), roster.spent) == ([], points)


def selector(**changes):
    unit = {"type": "Infantry", "attack": "2/1", "range": "15cm", "hits": 3, "armour": "5+", "size": 3, "points": 40}
    general = {"type": "General", "attack": "+2", "command": 9, "size": 1, "points": 125, "armyMin": 1, "armyMax": 1}
    upgrade = {"type": "Infantry", "attack": 3, "hits": 3, "points": "-5", "max": "Up to Half"}
    file = {"name": "Mine", "units": {"Foot": unit | {"upgrades": ["Raw"]} | changes, "General": general}}
    rules = {"Raw": {"text": ["Green&mdash;<i>very</i>."]}}
    return list_from_selector(json.dumps(file | {"upgrades": {"Raw": upgrade}, "specialRules": rules}), ARMY_RULES)


def test_a_selector_file_gives_factors_limits_and_notes():
    army_list = selector(min=2)
    foot, raw = army_list.by_name["Foot"], army_list.upgrades[0]
    assert [army_list.factors_of(foot)[key] for key in ("attack", "shots", "range", "armour")] == [2, 1, 15, 5]
    assert (raw.cost, raw.note, army_list.profile(foot, raw).factors["armour"]) == (-5, "Green—very.", 0)
    assert broken(counted(army_list, {"Foot": 1, ("Foot", "Raw"): 1})) == ["WMA-102", "WMA-104", "WMA-106"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"max": "Some"}, "units, Foot, max: “some” is not a limit"),
        ({"upgrades": ["Lost"]}, "units, Foot, upgrades: unknown upgrade “Lost”"),
        ({"homologousUnits": ["General"]}, "belongs to another Warmaster game"),
        ({"type": "Monster"}, "units, Foot, type: unknown troop type “Monster”"),
        ({"points": -5}, "units, Foot, cost: must not be negative"),
    ],
)
def test_what_a_selector_file_says_is_never_passed_over(change, message):
    with pytest.raises(DocumentError, match=message):
        selector(**change)


def test_the_selectors_58_lists_and_its_verdicts():
    folder = outside_data("warmaster-lists")
    lists = {
        f"{path.parent.name}/{path.stem}": list_from_selector(path.read_text("utf-8"), ARMY_RULES)
        for path in folder.glob("*/*.json")
    }
    assert len(lists) == 58
    for each in lists.values():
        assert list_from_text(list_as_text(each), ARMY_RULES) == each
        assert check(complete(new_roster(each, 2000))) == []
    for line in (folder / "verdicts.jsonl").read_text("utf-8").splitlines():
        theirs = json.loads(line)
        upgrades = {(troop, name): n for troop, each in theirs["upgrades"].items() for name, n in each.items()}
        roster = counted(lists[theirs["army"]], theirs["units"] | upgrades, theirs["points"])
        assert (roster.spent, not check(roster)) == (theirs["points"], not theirs["errors"]), theirs
