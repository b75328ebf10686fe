"""What a game says about its armies, what a list offers, and what a player has chosen from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from suite.armies.limits import Counted, Exact, Limit, Reading, Tally


@dataclass(frozen=True)
class Factor:
    """A figure that the game's battles need of every troop."""

    id: str
    name: str
    meaning: str
    least: int
    most: int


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
    pieces: Callable[[int], str]  # a count with the game's noun: "1 base", "3 units"
    organisation: Organisation | None = None
    types: Mapping[str, TroopType] = field(default_factory=dict)
    factors: tuple[Factor, ...] = ()
    usual_points: int = 0


@dataclass(frozen=True)
class Troop:
    name: str
    type: str  # the id of one of the game's troop types
    cost: Exact
    factors: Mapping[str, int] = field(default_factory=dict)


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

    @cached_property
    def by_name(self) -> dict[str, Troop]:
        return {troop.name: troop for troop in self.troops}


@dataclass(frozen=True)
class Entry:
    """`count` pieces of one troop. In a game with formations, one formation."""

    troop: str
    count: int
    command: str = ""  # a subordinate's name; empty for the commander-in-chief's own command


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

    def cost(self, entry: Entry) -> Exact:
        return entry.count * self.army_list.by_name[entry.troop].cost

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
