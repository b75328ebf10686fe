"""What a game says about its armies, what a list offers, and what a player has chosen from it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from suite.armies.limits import Counted, Exact, Fixed, Item, Limit, Reading, Tally, Upgraded
from suite.armies.slots import Choices
from suite.engine.text import _

CHIEF = ""  # the commander-in-chief is always there, and needs no name
OWN = "own-"  # how the id of a list in the library starts
DEFAULT_COLOUR = "#56657a"

# Limits of size, far above any real army.
MAX_POINTS = 100_000
MAX_COUNT = 10_000
MAX_ENTRIES = 1000
MAX_SUBORDINATES = 100


@dataclass(frozen=True)
class Factor:
    """A figure that the game's battles need of every troop."""

    id: str
    name: str
    meaning: str
    least: int
    most: int
    write: Callable[[int], str] = str  # as a player reads it, with its unit
    aliases: tuple[str, ...] = ()  # other headings that army books give it
    is_minor: bool = False  # left out where there is only a line for a troop's factors

    @property
    def is_flag(self) -> bool:
        return (self.least, self.most) == (0, 1)


@dataclass(frozen=True)
class Trait:
    """Something that a list says of the whole army, such as its home ground."""

    id: str
    name: str
    choices: Mapping[str, str]  # as stored, and as a player reads it
    aliases: tuple[str, ...] = ()  # what else players call it


@dataclass(frozen=True)
class TroopType:
    id: str
    name: str
    symbol: str  # the picture on its bases
    mounted: bool
    factors: Mapping[str, int]
    is_general: bool = False
    house: bool = False  # not one of the game's own


@dataclass(frozen=True)
class Organisation:
    """The rule ids of a game whose armies are divided into formations under commanders."""

    shares: str
    total: str
    formations: str
    formation_caps: str
    commanders: str
    commands: str


@dataclass(frozen=True)
class Quotas:
    """The rule ids of a game whose lists allow so many units for each step of the agreed points."""

    step: int
    total: str
    per_step: str
    per_army: str
    general: str
    upgrades: str
    dependence: str


@dataclass(frozen=True)
class Notation:
    """How a game whose lists are one line of codes reads them. Its armies are all of one size."""

    read: Callable[[str], tuple[tuple["Troop", ...], tuple[Limit, ...], Choices]]  # raises Slip
    troop: Callable[[str, bool, "ArmyList"], "Troop"]  # what a roster means by a code, and general; or ValueError
    start: Callable[[str], int | None]  # where in a line of running text its elements begin, if it has any
    names_general: Callable[[str], bool]
    example: str


@dataclass(frozen=True)
class ArmyRules:
    """All that the builder knows of a game. Its lists are written by `organisation`, `quotas` or `notation`."""

    game: str
    name: str
    pieces: Callable[[int], str] = field(compare=False)  # a count with the game's noun: "1 base", "3 units"
    organisation: Organisation | None = None
    types: Mapping[str, TroopType] = field(default_factory=dict)
    factors: tuple[Factor, ...] = ()
    usual_points: int = 0
    points_step: int = 50  # between the sizes that players agree on
    quotas: Quotas | None = None
    notation: Notation | None = None
    traits: tuple[Trait, ...] = ()
    source: str = ""  # whose figures its types' factors are, if not Castrum's house values
    remarks: Callable[["Roster"], list[str]] | None = None  # what the game works out of an army, such as a break point
    symbol: Callable[["Profile"], str] | None = None  # where a troop's type does not settle its picture


@dataclass(frozen=True)
class Troop:
    name: str
    type: str  # the id of one of the game's troop types
    cost: Exact
    factors: Mapping[str, int] = field(default_factory=dict)  # where the list differs from the type
    special: tuple[str, ...] = ()  # the names of its special rules
    note: str = ""
    code: str = ""  # what a roster file calls it, in a game with a notation
    is_general: bool = False
    dismounts: str = ""  # the type that it may become


class UpgradeKind(StrEnum):
    """A piece takes at most one change and one mount."""

    CHANGE = "change"  # its factors replace the troop's
    MOUNT = "mount"  # its factors are added, as are an extra's
    EXTRA = "extra"


@dataclass(frozen=True)
class Upgrade:
    name: str
    cost: Exact  # may be negative
    troops: tuple[str, ...]  # that may take it
    kind: UpgradeKind = UpgradeKind.CHANGE
    type: str = ""  # if it changes the troop's
    factors: Mapping[str, int] = field(default_factory=dict)
    special: tuple[str, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Profile:
    """How a troop fights, with the upgrade that changes it if it has one."""

    name: str
    type: TroopType
    factors: Mapping[str, int]
    special: tuple[str, ...]
    upgrade: Upgrade | None = None

    @property
    def bases(self) -> int:
        """That one piece stands on."""
        return self.factors.get("size", 1)


@dataclass(frozen=True)
class Commanders:
    chief_cost: Exact = 0
    subordinate_cost: Exact = 0
    max_subordinates: int = 0


@dataclass(frozen=True)
class ArmyList:
    rules: ArmyRules
    name: str
    troops: tuple[Troop, ...]
    limits: tuple[Limit, ...]
    commanders: Commanders = Commanders()
    id: str = ""  # of the shipped or library list that this is, or is a copy of
    period: str = ""
    note: str = ""
    opponent: str = ""  # a shipped list's id
    colour: str = DEFAULT_COLOUR
    house: bool = False  # made up for Castrum, not taken from the game's author
    upgrades: tuple[Upgrade, ...] = ()
    choices: Choices | None = None
    traits: Mapping[str, str] = field(default_factory=dict)  # those of the game's that it gives
    written: Mapping[str, Any] = field(default_factory=dict)  # its troops and limits, in a file's keys

    @cached_property
    def upgrades_by_name(self) -> dict[str, Upgrade]:
        return {upgrade.name: upgrade for upgrade in self.upgrades}

    @cached_property
    def by_name(self) -> dict[str, Troop]:
        return {troop.name: troop for troop in self.troops}

    def word(self, text: str) -> str:
        """One of its names or notes, to be read: Castrum's own lists are translated, and a player's never."""
        return _(text) if self.house and self.id and not self.id.startswith(OWN) else text

    @property
    def title(self) -> str:
        return self.word(self.name)

    def type_of(self, troop: Troop) -> TroopType:
        return self.rules.types[troop.type]

    def factors_of(self, troop: Troop) -> dict[str, int]:
        return {**self.type_of(troop).factors, **troop.factors}

    def profile(self, troop: Troop, change: Upgrade | None = None) -> Profile:
        if change is None:
            return Profile(troop.name, self.type_of(troop), self.factors_of(troop), troop.special)
        factors = {**self.factors_of(troop), **change.factors}
        return Profile(change.name, self.rules.types[change.type or troop.type], factors, change.special, change)

    def symbol_of(self, profile: Profile) -> str:
        return self.rules.symbol(profile) if self.rules.symbol else profile.type.symbol

    def admitting(self, troops: Iterable[Troop]) -> "ArmyList":
        """With troops that none of its choices has room for."""
        strangers = {troop.name: troop for troop in troops if troop.name not in self.by_name}
        return replace(self, troops=(*self.troops, *sorted(strangers.values(), key=lambda troop: troop.name)))

    def cost_of(self, item: Item) -> Exact:
        return self.by_name[item].cost if isinstance(item, str) else self.upgrades_by_name[item.upgrade].cost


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
