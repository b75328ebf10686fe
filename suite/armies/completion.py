"""Completes an army: keeps what the player chose, and adds what makes it legal and spends the most points."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from suite.armies import editing
from suite.armies.check import finding_of, too_many_subordinates
from suite.armies.collection import Collection
from suite.armies.limits import Counted, Exact, Item, Upgraded
from suite.armies.muster import Muster
from suite.armies.roster import CHIEF, MAX_COUNT, MAX_ENTRIES, Entry, Roster
from suite.engine.errors import CastrumError
from suite.engine.findings import Finding
from suite.engine.text import _

_FORMATION = 6  # bases in a handy formation
_OPEN_SHARE = Fraction(1, 5)  # of the points: the room that a troop with no maximum is taken to have


class Clash(CastrumError):
    """No legal army keeps what was chosen."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = findings
        reasons = ". ".join(f"{finding.message} ({finding.rule})".removesuffix(" ()") for finding in findings)
        super().__init__(_("No legal army keeps what was chosen. {reasons}.").format(reasons=reasons))
        self.rule = next((finding.rule for finding in findings if finding.rule), "")


def complete(roster: Roster, collection: Collection | None = None) -> Roster:
    """Raises Clash. With a collection, it adds only what there are bases for."""
    try:
        return _completed(roster, collection)
    except Clash:
        for promoted in _with_a_general(roster):
            with suppress(Clash):
                return _completed(promoted, collection)
        raise


def _with_a_general(roster: Roster) -> Iterator[Roster]:
    """Where no element is marked as the general's, each way of marking one that was chosen."""
    troops = roster.army_list.troops
    generals = {troop.code: troop.name for troop in troops if troop.is_general}
    if not any(map(roster.count, generals.values())):
        for troop in troops:
            if troop.code in generals and (count := roster.count(troop.name)):
                yield editing.with_counts(roster, {**roster.counts, troop.name: count - 1, generals[troop.code]: 1})


def _completed(roster: Roster, collection: Collection | None) -> Roster:
    if findings := [*too_many_subordinates(roster), *_past_mending(roster)]:
        raise Clash(findings)
    muster = Muster(roster, collection)
    values = _spending_most(muster)
    muster.spend_at_least(muster.spent(values))
    values = _balanced(muster, values)
    counts = {item: values[variable] for item, variable in muster.counts.items()}
    if not roster.rules.organisation:
        return editing.with_counts(roster, counts)
    for _each in range(values[muster.new_subordinates]):
        roster = editing.add_subordinate(roster)
    return _drawn_up(roster, counts)


def _past_mending(roster: Roster) -> list[Finding]:
    """Limits that are already exceeded, and that nothing added could bring back."""
    may_get_cheaper = any(upgrade.cost < 0 for upgrade in roster.army_list.upgrades)
    return [
        finding_of(reading, roster)
        for reading in roster.readings()
        if reading.is_over
        and not (reading.limit.is_relative or reading.limit.unless)
        and not (may_get_cheaper and reading.limit.counted is Counted.POINTS)
    ]


def _spending_most(muster: Muster) -> list[int]:
    """Commanders are the player's to choose, so one is added only if that spends more."""
    programme, roster = muster.programme, muster.roster
    near = {muster.counts[troop]: count for troop, count in _even_mix(roster, roster.points).items()}
    fullest = partial(programme.fullest, muster.spending, roster.points - roster.tally().commanders, near)
    room, programme.ceilings[muster.new_subordinates] = programme.ceilings[muster.new_subordinates], 0
    values = fullest()
    if values is None:
        raise Clash(muster.clash())
    if room and muster.spent(values) < roster.points:
        programme.ceilings[muster.new_subordinates] = room
        values = max(values, fullest() or values, key=muster.spent)
        programme.ceilings[muster.new_subordinates] = values[muster.new_subordinates]
    return values


def _balanced(muster: Muster, values: list[int]) -> list[int]:
    """Of the armies that spend as much, one with some of everything; or where there are choices, the first named."""
    programme, army_list = muster.programme, muster.roster.army_list
    if army_list.choices:
        return programme.improved(muster.later_choices, values)
    oddness: dict[int, Exact] = {}
    for troop, count in _even_mix(muster.roster, muster.spent(values)).items():
        variable, distance = muster.counts[troop], programme.variable(2 * MAX_COUNT)
        programme.require({distance: 1, variable: -1}, -count)
        programme.require({distance: 1, variable: 1}, count)
        values.append(abs(values[variable] - count))
        oddness[distance] = army_list.cost_of(troop) or 1
    for item, variable in muster.counts.items():
        if isinstance(item, Upgraded):
            oddness[variable] = 1 + max(army_list.cost_of(item), -army_list.cost_of(item))
    return programme.improved(oddness, values)


def _even_mix(roster: Roster, points: Exact) -> dict[str, int]:
    """Every troop the same part of the way from its fewest to its most, as far as the points go."""
    spans = {}
    owns = roster.own_readings()
    for troop in roster.army_list.troops:
        cost = float(troop.cost)
        least, most = 0.0, float(points * _OPEN_SHARE) / cost if cost else 0.0
        for counted, each in ((Counted.POINTS, cost), (Counted.PIECES, 1)):
            if (reading := owns[troop.name].get(counted)) and each:
                least = max(least, float(reading.least) / each)
                most = most + least if reading.most is None else float(reading.most) / each
        spans[troop.name] = least, most

    def mix(part: float) -> dict[str, float]:
        return {name: max(roster.count(name), low + part * (high - low)) for name, (low, high) in spans.items()}

    def cost_of(part: float) -> float:
        return sum(count * float(roster.army_list.cost_of(name)) for name, count in mix(part).items())

    part = 0.0
    for step in (0.5**halvings for halvings in range(1, 12)):
        part += step * (cost_of(part + step) <= points - roster.tally().commanders)
    return {name: min(round(count), MAX_COUNT) for name, count in mix(part).items()}


def _drawn_up(roster: Roster, counts: dict[Item, int]) -> Roster:
    """New bases make formations of a handy size while the list allows more, and otherwise join those there are."""
    entries = [entry for entry in roster.entries if entry.count]
    first_new, owns = len(entries), roster.own_readings()
    for troop in roster.army_list.by_name:
        places = [place for place, entry in enumerate(entries) if entry.troop == troop]
        extra, cap = counts[troop] - roster.count(troop), owns[troop].get(Counted.FORMATIONS)
        room = int(cap.most) - len(places) if cap and cap.most is not None else MAX_ENTRIES // len(counts)
        wanted = min(-(-counts[troop] // _FORMATION) - len(places), extra // 2 or (extra and not places), room)
        places += range(len(entries), len(entries) + wanted)
        entries += [Entry(troop, 0)] * wanted
        sizes = {place: entries[place].count for place in places}
        for _base in range(extra):
            sizes[min(sizes, key=sizes.__getitem__)] += 1
        for place, size in sizes.items():
            entries[place] = replace(entries[place], count=size)
    strength = dict.fromkeys((*roster.subordinates, CHIEF), 0)
    for place, entry in enumerate(entries):
        if place >= first_new:
            entries[place] = replace(entry, command=min(strength, key=strength.__getitem__))
        strength[entries[place].command] += entry.count
    return editing.with_entries(roster, entries)
