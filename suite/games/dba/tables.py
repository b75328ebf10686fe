"""What one battle is played with: two armies, the ground, the tables of factors and outcomes, and the options."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from suite.engine.phrases import Phrase, say
from suite.engine.resources import shipped_toml
from suite.engine.table import Ground
from suite.engine.text import N_
from suite.games.dba.fates import FOLK, LOSERS, WINNERS, Fate
from suite.games.dba.terrain import Terrain, terrain_of

SOUTH, NORTH = "south", "north"
SIDES = (SOUTH, NORTH)

BW = 4.0  # a base width, in cm
PACE = 0.025  # cm
SLACK = 0.05  # a limit includes its end, to within this
BOARD = 60.0

_TYPES = shipped_toml("dba", "troop-types.toml")
_FOLK = {
    "id": FOLK,
    "name": N_("Camp followers and denizens"),
    "symbol": "levy",
    "mounted": False,
    "depths": {FOLK: 20},
}
_ROWS: list[dict[str, Any]] = [*_TYPES["types"], _FOLK | {"good": 0, "bad": 0, "road": 0, "foot": 1, "horse": 1}]
TYPE_OF: dict[str, str] = {code: row["id"] for row in _ROWS for code in row["depths"]}
DEPTH_OF: dict[str, float] = {code: depth / 10 for row in _ROWS for code, depth in row["depths"].items()}
SYMBOL_OF: dict[str, str] = {code: row["symbol"] for row in _ROWS for code in row["depths"]} | _TYPES["symbols"]


def enemy_of(side: str) -> str:
    return NORTH if side == SOUTH else SOUTH


@dataclass(frozen=True)
class Troop:
    """DBA-105. Moves and ranges are paces, and a move of 0 is barred."""

    id: str
    name: str
    mounted: bool
    foot: int
    horse: int
    shooting: int  # its factor when shooting or shot at, if that differs
    good: int
    bad: int
    road: int
    range: int
    slow: int
    impetuous: int
    loose: int


@dataclass(frozen=True)
class Figures:
    pike_support: int
    warband_support: int
    spear_support: int
    psiloi_support: int
    town: int
    camp: int
    general: int
    uphill: int
    bank: int
    bad_going: int
    command: int
    hidden_command: int
    dry_river: int
    deep_river: int
    shallow_move: int
    deep_move: int
    losses: int
    last_bound: int


@dataclass(frozen=True)
class Options:
    """All off is the Tournament, and all on is the Book."""

    open_sides: int = 0  # DBA-30
    grouped_surcharges: int = 0  # DBA-40
    must_pass: int = 0  # DBA-52
    edge_blocks_push: int = 0  # DBA-53
    no_backing: int = 0  # DBA-22
    wheels_recoil: int = 0  # DBA-55
    more_cover: int = 0  # DBA-60
    book_terrain: int = 0  # DBA-13, DBA-18


Fates = tuple[tuple[int, ...], ...]  # by LOSERS, then by WINNERS


@dataclass(frozen=True)
class House:
    troops: tuple[Troop, ...]
    figures: Figures
    beaten: Fates
    doubled: Fates
    options: Options = Options()

    @cached_property
    def by_code(self) -> dict[str, Troop]:
        types = {troop.id: troop for troop in self.troops}
        return {code: types[kind] for code, kind in TYPE_OF.items()}


@dataclass(frozen=True)
class Muster:
    """An element as it came to the field."""

    id: str
    name: str
    code: str
    is_general: bool = False
    dismounts: str = ""  # the code that it may become


@dataclass(frozen=True)
class Army:
    side: str
    name: str
    colour: str
    aggression: int
    topography: str
    elements: tuple[Muster, ...]
    breaks_at: int = 0  # a campaign's stake, in place of the losses of DBA-127


@dataclass(frozen=True)
class Tables:
    name: str
    armies: tuple[Army, Army]
    ground: Ground  # laid, turned and given its camps as the set-up goes on
    house: House
    is_agreed: bool = False  # the ground came with the scenario, so the defender may keep it
    invader: str = ""  # where a campaign has settled that, and the ground

    def army(self, side: str) -> Army:
        return self.armies[side == NORTH]

    def breaks_at(self, side: str) -> int:
        return self.army(side).breaks_at or self.house.figures.losses

    @cached_property
    def musters(self) -> dict[str, Muster]:
        return {muster.id: muster for army in self.armies for muster in army.elements}

    @cached_property
    def names(self) -> dict[str, Phrase]:
        return {muster.id: say("{name}", name=muster.name) for muster in self.musters.values()}

    @cached_property
    def terrain(self) -> Terrain:
        return terrain_of(self.ground)


def _fates(rows: dict[str, dict[str, Any]]) -> Fates:
    def fate(row: dict[str, Any], winner: str) -> int:
        named = (name for name, winners in row.items() if name != "usual" and winner in winners)
        return Fate[next(named, row["usual"]).upper()].value

    return tuple(tuple(fate(rows[loser], winner) for winner in WINNERS) for loser in LOSERS)


@cache
def shipped_house(book: bool = False) -> House:
    data = shipped_toml("dba", "play-tables.toml")
    troops = tuple(
        Troop(
            row["id"],
            row["name"],
            row["mounted"],
            *(row.get(name, 0) for name in ("foot", "horse", "shooting", "good", "bad", "road", "range")),
            *(int(row["id"] in data[name]) for name in ("slow", "impetuous", "loose")),
        )
        for row in _ROWS
    )
    house = House(troops, Figures(**data["figures"]), _fates(data["beaten"]), _fates(data["doubled"]))
    return replace(house, options=Options(**data["book"])) if book else house
