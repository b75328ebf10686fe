"""What a player does to a roster. Each edit gives a new one, legal or not, that its file format can hold."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count as counting

from suite.armies.army_list import ArmyList
from suite.armies.limits import Counted, Exact, Item, Upgraded
from suite.armies.roster import CHIEF, MAX_COUNT, MAX_ENTRIES, MAX_SUBORDINATES, Entry, Roster
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.errors import CastrumError
from suite.engine.text import _, fold, tidy


def new_roster(army_list: ArmyList, points: Exact | None = None) -> Roster:
    """In a game without formations it starts with the troops that the list insists on."""
    roster = Roster(army_list.title, army_list, points or army_list.rules.usual_points)
    if not roster.rules.organisation:
        for item, own in roster.own_readings().items():
            if isinstance(item, str) and Counted.PIECES in own and own[Counted.PIECES].least:
                roster = set_item_count(roster, item, min(int(own[Counted.PIECES].least), MAX_COUNT))
    return roster


def set_item_count(roster: Roster, item: Item, count: int) -> Roster:
    """For a game without formations, where a troop has one entry. Upgrades go when their pieces do."""
    counts = {**roster.counts, item: count}
    for other, held in roster.counts.items():
        if isinstance(other, Upgraded) and other.troop == item:
            counts[other] = min(held, count)
    return with_counts(roster, counts)


def with_counts(roster: Roster, counts: Mapping[Item, int]) -> Roster:
    """One entry for each troop that has any pieces or upgrades, in the list's order."""
    entries = []
    for troop in roster.army_list.by_name:
        bought = ((name, counts.get(Upgraded(name, troop), 0)) for name in roster.army_list.upgrades_by_name)
        upgrades = tuple((name, count) for name, count in bought if count)
        if counts.get(troop) or upgrades:
            entries.append(Entry(troop, counts.get(troop, 0), upgrades=upgrades))
    return with_entries(roster, entries)


def add_formation(roster: Roster, troop: str) -> Roster:
    """It starts with as many pieces as its troop still needs, and with at least one."""
    cost, share = roster.army_list.by_name[troop].cost, roster.own_readings()[troop].get(Counted.POINTS)
    needed = -((share.value - share.least) // cost) if share and cost else 0
    return with_entries(roster, [*roster.entries, Entry(troop, min(max(1, needed), MAX_COUNT))])


def set_count(roster: Roster, place: int, count: int) -> Roster:
    return _swap(roster, place, replace(roster.entries[place], count=count))


def remove_formation(roster: Roster, place: int) -> Roster:
    return _swap(roster, place)


def split_formation(roster: Roster, place: int) -> Roster:
    entry = roster.entries[place]
    half = entry.count // 2
    return _swap(roster, place, replace(entry, count=entry.count - half), replace(entry, count=half))


def merge_formations(roster: Roster, place: int, into: int) -> Roster:
    joined = roster.entries[place].count + roster.entries[into].count
    return remove_formation(set_count(roster, into, joined), place)


def assign(roster: Roster, place: int, command: str) -> Roster:
    return _swap(roster, place, replace(roster.entries[place], command=command))


def add_subordinate(roster: Roster) -> Roster:
    if len(roster.subordinates) >= MAX_SUBORDINATES:
        raise CastrumError(_("A roster holds at most {most} subordinates.").format(most=MAX_SUBORDINATES))
    taken = set(map(fold, roster.subordinates))
    names = (_("Subordinate {number}").format(number=number) for number in counting(1))
    return replace(roster, subordinates=(*roster.subordinates, next(n for n in names if fold(n) not in taken)))


def rename_subordinate(roster: Roster, old: str, new: str) -> Roster:
    new = tidy(tidy(new)[:MAX_NAME_LENGTH])
    if not new:
        raise CastrumError(_("A subordinate needs a name."))
    if any(fold(name) == fold(new) for name in roster.subordinates if name != old):
        raise CastrumError(_("Another subordinate is already called {name}.").format(name=new))
    subordinates = tuple(new if name == old else name for name in roster.subordinates)
    return replace(_hand_over(roster, old, new), subordinates=subordinates)


def remove_subordinate(roster: Roster, name: str) -> Roster:
    """His formations go back to the commander-in-chief."""
    subordinates = tuple(other for other in roster.subordinates if other != name)
    return replace(_hand_over(roster, name, CHIEF), subordinates=subordinates)


def _hand_over(roster: Roster, old: str, new: str) -> Roster:
    return with_entries(
        roster, [replace(entry, command=new) if entry.command == old else entry for entry in roster.entries]
    )


def _swap(roster: Roster, place: int, *entries: Entry) -> Roster:
    return with_entries(roster, [*roster.entries[:place], *entries, *roster.entries[place + 1 :]])


def with_entries(roster: Roster, entries: list[Entry]) -> Roster:
    if len(entries) > MAX_ENTRIES:
        raise CastrumError(_("A roster holds at most {most} formations.").format(most=MAX_ENTRIES))
    if any(entry.count > MAX_COUNT for entry in entries):
        raise CastrumError(_("A formation holds at most {most}.").format(most=roster.rules.pieces(MAX_COUNT)))
    return replace(roster, entries=tuple(entries))
