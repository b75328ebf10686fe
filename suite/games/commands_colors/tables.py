"""What a battle is played with. All of it is open to both sides; a Scenario adds what is not."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from suite.games.commands_colors.board import BattleMap, Terrain
from suite.games.commands_colors.cards import Card
from suite.games.commands_colors.grid import BESIDE, OFF, SOUTH
from suite.games.commands_colors.units import UnitType

GAME, NAME = "commands-colors", "Commands & Colors: Ancients"


@dataclass(frozen=True)
class Muster:
    troop: str
    at: int = OFF  # if its army deploys freely
    name: str = ""
    is_sacred: bool = False


@dataclass(frozen=True)
class Army:
    side: str
    name: str
    colour: str
    command: int
    musters: tuple[Muster, ...]
    objectives: tuple[int, ...] = ()  # hexes that are each worth a banner to it


@dataclass(frozen=True)
class Tables:
    name: str
    field: BattleMap
    armies: tuple[Army, Army]  # south and north
    first: str  # the side with the initiative
    banners: int | None  # that win; None if each side has a secret stake
    unit_types: tuple[UnitType, ...]
    cards: tuple[Card, ...]
    ramparts: tuple[tuple[int, int], ...] = ()  # the hex that is sheltered, and the neighbour that it faces
    deploys_freely: bool = False
    in_pairs: bool = False

    def army(self, side: str) -> Army:
        return self.armies[side != SOUTH]

    @cached_property
    def terrain(self) -> tuple[Terrain, ...]:
        return tuple(map(Terrain, "".join(self.field.rows)))

    @cached_property
    def types(self) -> dict[str, UnitType]:
        return {each.id: each for each in self.unit_types}

    @cached_property
    def card(self) -> dict[str, Card]:
        return {each.id: each for each in self.cards}

    @cached_property
    def deck(self) -> Counter[str]:
        return Counter({each.id: each.copies for each in self.cards})

    @cached_property
    def musters(self) -> dict[str, Muster]:
        """By the id of the piece."""
        return {f"{army.side}-{place}": each for army in self.armies for place, each in enumerate(army.musters, 1)}

    @cached_property
    def shelters(self) -> frozenset[int]:
        """The camps, and the hexes behind a rampart."""
        camps = (at for at, ground in enumerate(self.terrain) if ground is Terrain.CAMP)
        return frozenset((*camps, *(at for at, _facing in self.ramparts)))

    @cached_property
    def hills(self) -> dict[int, int]:
        """For each hill hex, one hex that stands for the whole connected hill."""
        found: dict[int, int] = {}
        for start in range(len(self.terrain)):
            waiting = [start]
            while waiting:
                if self.terrain[place := waiting.pop()] is Terrain.HILL and place not in found:
                    found[place] = start
                    waiting += BESIDE[place]
        return found


@dataclass(frozen=True)
class Scenario:
    tables: Tables
    stakes: tuple[int | None, int | None] = (None, None)  # if they are secret; None fights to the death
