"""What one battle is played with: the armies, the ground and the house tables."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property

from suite.engine.codec import Codec
from suite.engine.resources import shipped_toml
from suite.engine.table import Ground
from suite.games.warmaster.ground import Agility, Effect, Terrain
from suite.games.warmaster.shapes import Base

SOUTH, NORTH = "south", "north"
SIDES = (SOUTH, NORTH)  # the south deploys first and moves first

# From the rules, in centimetres.
SIGHT = 60.0
CLOSE = 20.0  # initiative, an advance, and each step of a commander's distance
DEPLOYED_APART = 90.0
COMMANDER_MOVE = 60.0
LONG_EDGE, SHORT_EDGE = 4.0, 2.0
MOST_ORDERS, MOST_IN_A_BRIGADE = 3, 4

Points = int | Fraction


def enemy_of(side: str) -> str:
    return NORTH if side == SOUTH else SOUTH


class Arm(StrEnum):
    INFANTRY = "Infantry"
    CAVALRY = "Cavalry"
    CHARIOT = "Chariot"
    ELEPHANT = "Elephant"
    ARTILLERY = "Artillery"


class Rank(StrEnum):
    GENERAL = "General"
    LEADER = "Leader"
    SUBORDINATE = "Subordinate"


class Special(StrEnum):
    SKIRMISH = "skirmish"
    SHOCK = "shock"
    WARBAND = "warband"
    RESTRICTED = "restricted"  # a warband that has no bonus in a brigade
    PHALANX = "phalanx"
    LEGION = "legion"
    MANIPLE = "maniple"
    TRIARII = "triarii"
    SHIELDWALL = "shieldwall"
    SLOW = "slow"
    UNRELIABLE = "unreliable"
    FANATICS = "fanatics"
    CAMELS = "camels"
    HEAVY_CHARIOTS = "heavy chariots"
    SCYTHED = "scythed chariots"
    LIGHT_ARTILLERY = "light artillery"
    HEAVY_ARTILLERY = "heavy artillery"
    RUNNERS = "chariot runners"
    HAMIPPOI = "hamippoi"
    ENCAMPMENT = "encampment"
    NOT_CORE = "not core"


_PACES = {Arm.INFANTRY: 20.0, Arm.ELEPHANT: 20.0, Arm.CAVALRY: 30.0, Arm.CHARIOT: 30.0, Arm.ARTILLERY: 10.0}
COMMAND_RANGES = {Rank.GENERAL: 100.0, Rank.LEADER: 60.0, Rank.SUBORDINATE: 20.0}


@dataclass(frozen=True)
class Troop:
    name: str
    arm: Arm
    symbol: str
    cost: Points
    attack: int
    shots: int
    range: int
    hits: int
    armour: int
    size: int
    special: tuple[Special, ...] = ()
    unenforced: tuple[str, ...] = ()  # WMA-185

    @cached_property
    def skirmishes(self) -> bool:
        return Special.SKIRMISH in self.special

    @cached_property
    def is_infantry(self) -> bool:
        return self.arm is Arm.INFANTRY

    @cached_property
    def is_mounted(self) -> bool:
        return self.arm in (Arm.CAVALRY, Arm.CHARIOT)

    @cached_property
    def pace(self) -> float:
        return _PACES[self.arm]

    @cached_property
    def agility(self) -> Agility:
        if self.arm in (Arm.CHARIOT, Arm.ARTILLERY):
            return Agility.WHEELS
        if not self.is_infantry or Special.PHALANX in self.special:
            return Agility.HOOVES
        return Agility.SKIRMISHERS if self.skirmishes else Agility.FOOT

    def base(self, long_edges: int) -> Base:
        """WMA-110"""
        if Special.HEAVY_CHARIOTS in self.special or Special.SCYTHED in self.special:
            return LONG_EDGE, LONG_EDGE
        is_dense = not long_edges and (Special.SHOCK in self.special or Special.PHALANX in self.special)
        is_narrow = is_dense or self.arm not in (Arm.INFANTRY, Arm.CAVALRY)
        return (SHORT_EDGE, LONG_EDGE) if is_narrow else (LONG_EDGE, SHORT_EDGE)


@dataclass(frozen=True)
class Muster:
    """A unit as it came to the field."""

    id: str
    name: str
    troop: int  # a place in its army's troops


@dataclass(frozen=True)
class Officer:
    id: str
    name: str
    rank: Rank
    cost: Points
    command: int
    attack: int
    is_mounted: bool = False  # on a chariot or an elephant
    has_portents: bool = False
    unenforced: tuple[str, ...] = ()


@dataclass(frozen=True)
class Army:
    id: str
    side: str
    name: str
    colour: str
    troops: tuple[Troop, ...]
    units: tuple[Muster, ...]
    officers: tuple[Officer, ...]  # the general first
    breaks_at: int = 0  # a campaign's stake, in place of WMA-107

    @cached_property
    def is_skirmishing(self) -> bool:
        return 2 * sum(self.troops[each.troop].skirmishes for each in self.units) > len(self.units)

    @cached_property
    def core(self) -> tuple[str, ...]:
        """WMA-107"""
        return tuple(
            each.id
            for each in self.units
            if not {Special.SCYTHED, Special.NOT_CORE} & set((troop := self.troops[each.troop]).special)
            and (self.is_skirmishing or troop.armour or not troop.skirmishes)
        )

    @property
    def break_point(self) -> int:
        return self.breaks_at or max((len(self.core) + 1) // 2, 1)

    @cached_property
    def has_camels(self) -> bool:
        return any(Special.CAMELS in each.special for each in self.troops)


@dataclass(frozen=True)
class House:
    turns: int  # 0 to roll for them
    long_edges: int  # shock cavalry and phalanxes face the long edges of their stands
    deep_river: int  # cm; a narrower one is a stream
    terrain: tuple[Effect, ...]


@dataclass(frozen=True)
class Tables:
    name: str
    armies: tuple[Army, ...]  # the south's, the north's, and then any allies
    ground: Ground
    house: House

    def main_army(self, side: str) -> Army:
        return self.armies[SIDES.index(side)]

    @cached_property
    def army_of(self) -> dict[str, Army]:
        """By unit or commander."""
        return {each.id: army for army in self.armies for each in army.units} | {
            each.id: army for army in self.armies for each in army.officers
        }

    @cached_property
    def names(self) -> dict[str, str]:
        units = {each.id: each.name for army in self.armies for each in army.units}
        return units | {id: each.name for id, each in self.officers.items()}

    @cached_property
    def troops(self) -> dict[str, Troop]:
        """By unit."""
        return {each.id: army.troops[each.troop] for army in self.armies for each in army.units}

    @cached_property
    def officers(self) -> dict[str, Officer]:
        return {each.id: each for army in self.armies for each in army.officers}

    @cached_property
    def stakes(self) -> dict[str, float]:
        """The share of its army's break point that each unit's loss would be."""
        return {
            id: (id in self.army_of[id].core) * (1 + (Special.TRIARII in troop.special)) / self.army_of[id].break_point
            for id, troop in self.troops.items()
        }

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.ground.patches, self.house.terrain, self.house.deep_river)


@cache
def shipped_house() -> House:
    return Codec[House](House).build(shipped_toml("warmaster-ancients", "house-tables.toml"))
