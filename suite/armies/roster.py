"""What a player has chosen from a list."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.limits import Counted, Exact, Fixed, Item, Limit, Reading, Tally, Upgraded
from suite.armies.troops import Profile, UpgradeKind

CHIEF = ""  # the commander-in-chief is always there, and needs no name

# Limits of size, far above any real army.
MAX_POINTS = 100_000
MAX_COUNT = 10_000
MAX_ENTRIES = 1000
MAX_SUBORDINATES = 100


@dataclass(frozen=True)
class Entry:
    """`count` pieces of one troop. In a game with formations, one formation."""

    troop: str
    count: int
    command: str = CHIEF  # or a subordinate's name
    upgrades: tuple[tuple[str, int], ...] = ()  # how many of the pieces have each, by name


@dataclass(frozen=True)
class Roster:
    """It holds its own list, so nothing that happens to a list file changes it."""

    name: str
    army_list: ArmyList
    points: Exact  # agreed
    entries: tuple[Entry, ...] = ()
    subordinates: tuple[str, ...] = ()

    @property
    def rules(self) -> ArmyRules:
        return self.army_list.rules

    @property
    def spent(self) -> Exact:
        return self.tally().of(Counted.POINTS, ())

    @property
    def pieces(self) -> int:
        return sum(entry.count for entry in self.entries)

    def count(self, item: Item) -> int:
        return self.counts.get(item, 0)

    @cached_property
    def counts(self) -> dict[Item, int]:
        found: dict[Item, int] = {}
        for entry in self.entries:
            found[entry.troop] = found.get(entry.troop, 0) + entry.count
            for name, count in entry.upgrades:
                for item in (Upgraded(name, entry.troop), Upgraded(name)):
                    found[item] = found.get(item, 0) + count
        return found

    def profiles(self, entry: Entry) -> Iterator[tuple[Profile, int]]:
        """The entry's pieces by how they fight: the plain ones, then those of each change."""
        army_list, plain, changed = self.army_list, entry.count, []
        troop = army_list.by_name[entry.troop]
        for name, count in entry.upgrades:
            if (upgrade := army_list.upgrades_by_name[name]).kind is UpgradeKind.CHANGE and plain:
                changed.append((army_list.profile(troop, upgrade), min(count, plain)))
                plain -= changed[-1][1]
        if plain or not changed:
            yield army_list.profile(troop), plain
        yield from changed

    def offered_upgrades(self) -> list[Upgraded]:
        """Each upgrade with each troop that may take it, or has it all the same."""
        allowed = [Upgraded(upgrade.name, troop) for upgrade in self.army_list.upgrades for troop in upgrade.troops]
        held = [Upgraded(name, entry.troop) for entry in self.entries for name, _count in entry.upgrades]
        return list(dict.fromkeys(allowed + held))

    def formations(self, troop: str) -> int:
        return sum(entry.troop == troop and entry.count > 0 for entry in self.entries)

    def cost(self, entry: Entry) -> Exact:
        upgrades = sum(count * self.army_list.upgrades_by_name[name].cost for name, count in entry.upgrades)
        return entry.count * self.army_list.by_name[entry.troop].cost + upgrades

    def command(self, commander: str) -> dict[int, Entry]:
        """A commander's entries, by their place in the roster."""
        return {place: entry for place, entry in enumerate(self.entries) if entry.command == commander}

    def commander_cost(self, commander: str) -> Exact:
        costs = self.army_list.commanders
        return costs.chief_cost if commander == CHIEF else costs.subordinate_cost

    def command_cost(self, commander: str) -> Exact:
        """The commander and all that he leads."""
        return self.commander_cost(commander) + sum(map(self.cost, self.command(commander).values()))

    def tally(self) -> Tally:
        points: dict[Item, Exact] = {}
        formations: dict[Item, int] = {}
        for entry in self.entries:
            points[entry.troop] = points.get(entry.troop, 0) + self.cost(entry)
            formations[entry.troop] = formations.get(entry.troop, 0) + (entry.count > 0)
        commanders = self.army_list.commanders
        return Tally(
            self.points,
            commanders.chief_cost + len(self.subordinates) * commanders.subordinate_cost,
            {Counted.POINTS: points, Counted.PIECES: self.counts, Counted.FORMATIONS: formations},
        )

    def limits(self) -> list[Limit]:
        """The list's, and a ban on each upgrade that is on a troop which may not take it."""
        army_list, quotas = self.army_list, self.rules.quotas
        return list(army_list.limits) + [
            Limit(quotas.upgrades, Counted.PIECES, (item,), most=Fixed(0))
            for item in self.offered_upgrades()
            if quotas and item.troop not in army_list.upgrades_by_name[item.upgrade].troops
        ]

    def readings(self) -> list[Reading]:
        """Every limit, held against this roster."""
        tally = self.tally()
        return [limit.read(tally) for limit in self.limits()]

    def own_readings(self) -> dict[Item, dict[Counted, Reading]]:
        """For each troop and upgrade, the limits on it alone. Several on one count are narrowed to what all allow."""
        army_list, tally = self.army_list, self.tally()
        found: dict[Item, dict[Counted, Reading]] = {troop.name: {} for troop in army_list.troops}
        spans = [army_list.choices.span(troop.name) for troop in army_list.troops] if army_list.choices else []
        for limit in (*self.limits(), *spans):
            if len(limit.troops) == 1 and not limit.unless:
                own, reading = found.setdefault(limit.troops[0], {}), limit.read(tally)
                own[limit.counted] = own.get(limit.counted, reading).narrowed(reading)
        return found
