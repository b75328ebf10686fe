"""What a game says about its armies, what a list offers, and what a player has chosen from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from suite.armies.limits import Counted, Exact, Limit, Reading, Tally

CHIEF = ""  # the commander-in-chief is always there, and needs no name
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


@dataclass(frozen=True)
class TroopType:
    id: str
    name: str
    symbol: str  # the picture on its bases
    mounted: bool
    factors: Mapping[str, int]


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
class ArmyRules:
    """All that the builder knows of a game."""

    game: str
    name: str
    pieces: Callable[[int], str] = field(compare=False)  # a count with the game's noun: "1 base", "3 units"
    organisation: Organisation | None = None
    types: Mapping[str, TroopType] = field(default_factory=dict)
    factors: tuple[Factor, ...] = ()
    usual_points: int = 0


@dataclass(frozen=True)
class Troop:
    name: str
    type: str  # the id of one of the game's troop types
    cost: Exact
    factors: Mapping[str, int] = field(default_factory=dict)  # where the list differs from the type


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
    id: str = ""  # of the shipped list that this is, or is a copy of
    period: str = ""
    note: str = ""
    opponent: str = ""  # a shipped list's id
    colour: str = DEFAULT_COLOUR
    house: bool = False  # made up for Castrum, not taken from the game's author

    @cached_property
    def by_name(self) -> dict[str, Troop]:
        return {troop.name: troop for troop in self.troops}

    def type_of(self, troop: Troop) -> TroopType:
        return self.rules.types[troop.type]

    def factors_of(self, troop: Troop) -> dict[str, int]:
        return {**self.type_of(troop).factors, **troop.factors}


@dataclass(frozen=True)
class Entry:
    """`count` pieces of one troop. In a game with formations, one formation."""

    troop: str
    count: int
    command: str = CHIEF  # or a subordinate's name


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

    def count(self, troop: str) -> int:
        return sum(entry.count for entry in self.entries if entry.troop == troop)

    def formations(self, troop: str) -> int:
        return sum(entry.troop == troop and entry.count > 0 for entry in self.entries)

    def cost(self, entry: Entry) -> Exact:
        return entry.count * self.army_list.by_name[entry.troop].cost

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
        pieces: dict[str, int] = {}
        formations: dict[str, int] = {}
        for entry in self.entries:
            pieces[entry.troop] = pieces.get(entry.troop, 0) + entry.count
            formations[entry.troop] = formations.get(entry.troop, 0) + (entry.count > 0)
        troops, commanders = self.army_list.by_name, self.army_list.commanders
        points = {name: count * troops[name].cost for name, count in pieces.items()}
        return Tally(
            self.points,
            commanders.chief_cost + len(self.subordinates) * commanders.subordinate_cost,
            {Counted.POINTS: points, Counted.PIECES: pieces, Counted.FORMATIONS: formations},
        )

    def readings(self) -> list[Reading]:
        """Every limit of the list, held against this roster."""
        tally = self.tally()
        return [limit.read(tally) for limit in self.army_list.limits]

    def own_readings(self) -> dict[str, dict[Counted, Reading]]:
        """For each troop, the limits on it alone. Several on one count are narrowed to what they all allow."""
        found: dict[str, dict[Counted, Reading]] = {troop.name: {} for troop in self.army_list.troops}
        for reading in self.readings():
            if len(reading.limit.troops) == 1:
                own, counted = found[reading.limit.troops[0]], reading.limit.counted
                own[counted] = own.get(counted, reading).narrowed(reading)
        return found
