"""What one battle is played with: two armies, the ground, the house tables and the options."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property

import shapely

from suite.engine.codec import Codec
from suite.engine.resources import shipped_toml
from suite.engine.table import Ground

SOUTH, NORTH = "south", "north"
SIDES = (SOUTH, NORTH)  # the south is player A, and moves first

# From the rules, in centimetres at 25 m to the centimetre.
FRONTAGE = 4.0
OBLIQUE = 30  # degrees
RETREAT = 1.0  # for each point of damage
FLIGHT_ON_FOOT, FLIGHT_MOUNTED = 2.0, 4.0  # for each pip
EXHAUSTED_AT = 6
SEGMENTS = 12

# MA-102: terrain that other games add to a layout.
_COUNTS_AS = {
    **dict.fromkeys(("fort", "hamlet", "edifice"), "bua"),
    **dict.fromkeys(("enclosures", "scrub", "rocky", "gully"), "rough"),
    "boggy": "marsh",
}
_HARMLESS = "plough"

Points = int | Fraction


def enemy_of(side: str) -> str:
    return NORTH if side == SOUTH else SOUTH


@dataclass(frozen=True)
class Troop:
    name: str
    symbol: str
    mounted: bool
    cost: Points
    combat: int
    morale: int
    resistance: int
    shooting: int
    range: int
    move: int
    turn: int
    passes: int
    flanks: int
    rash: int
    loose: int
    depth: int  # millimetres

    @property
    def skirmishes(self) -> bool:
        return bool(self.range and self.passes and not self.mounted)


@dataclass(frozen=True)
class Muster:
    """A formation as it came to the field."""

    id: str
    name: str
    troop: int  # a place in its army's troops
    bases: int
    commander: str


@dataclass(frozen=True)
class Officer:
    id: str
    name: str  # none for the commander-in-chief
    cost: Points


@dataclass(frozen=True)
class Army:
    side: str
    name: str
    colour: str
    troops: tuple[Troop, ...]
    formations: tuple[Muster, ...]
    officers: tuple[Officer, ...]  # the commander-in-chief first
    breaks_at: int = 0  # a campaign's stake, in place of the half of MA-60


@dataclass(frozen=True)
class Effect:
    kind: str
    foot_pace: int
    mounted_pace: int
    foot_combat: int
    mounted_combat: int
    cover: int


@dataclass(frozen=True)
class House:
    depth_bonus: int
    disorder: int
    commander_bonus: int
    commander_risk: int
    commander_move: int
    commander_reach: int
    rein_in: int
    reform_cost: int
    trapped_damage: int
    rest: int
    deployment_depth: int
    terrain: tuple[Effect, ...]
    any_hit_shakes: int = 0  # the option of MA-34
    half_losses_test: int = 0  # the option of MA-47


@dataclass(frozen=True, eq=False)
class Feature:
    effect: Effect
    shape: shapely.Geometry
    bounds: tuple[float, float, float, float]


@dataclass(frozen=True)
class Tables:
    name: str
    armies: tuple[Army, Army]
    ground: Ground
    house: House

    def army(self, side: str) -> Army:
        return self.armies[SIDES.index(side)]

    @cached_property
    def musters(self) -> dict[str, Muster]:
        return {muster.id: muster for army in self.armies for muster in army.formations}

    @cached_property
    def troops(self) -> dict[str, Troop]:
        """By formation."""
        return {muster.id: army.troops[muster.troop] for army in self.armies for muster in army.formations}

    @cached_property
    def officers(self) -> dict[str, Officer]:
        return {officer.id: officer for army in self.armies for officer in army.officers}

    @cached_property
    def command_points(self) -> dict[str, Points]:
        points = {officer.id: officer.cost for officer in self.officers.values()}
        for muster in self.musters.values():
            points[muster.commander] += muster.bases * self.troops[muster.id].cost
        return points

    @cached_property
    def army_points(self) -> dict[str, Points]:
        return {army.side: sum(self.command_points[officer.id] for officer in army.officers) for army in self.armies}

    @cached_property
    def breaks_at(self) -> dict[str, Points]:
        return {army.side: army.breaks_at or Fraction(self.army_points[army.side], 2) for army in self.armies}

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        effects, features = {effect.kind: effect for effect in self.house.terrain}, []
        for patch in (each for each in self.ground.patches if each.kind != _HARMLESS):
            shape = (
                shapely.LineString(patch.points).buffer(patch.width / 2)
                if patch.width
                else shapely.Polygon(patch.points)
            )
            shapely.prepare(shape)
            features.append(Feature(effects[_COUNTS_AS.get(patch.kind, patch.kind)], shape, shape.bounds))
        return tuple(features)


@cache
def shipped_house() -> House:
    return Codec[House](House).build(shipped_toml("magna-acies", "house-tables.toml"))
