"""The figures that the rules are played with. An owner of the boxed game can change every one."""

from dataclasses import dataclass
from functools import cache

from suite.engine.codec import Codec
from suite.engine.hexes import Land
from suite.engine.resources import shipped_toml
from suite.games.yankees_rebels.dice import BlackDie, WhiteDie

GAME, NAME = "yankees-rebels", "Yankees & Rebels"
MOST_STRENGTH = 9


@dataclass(frozen=True)
class Troop:
    id: str
    name: str
    move: int  # YR-10
    range: int
    is_artillery: bool = False


@dataclass(frozen=True)
class Terrain:
    land: Land
    name: str
    cost: int  # 0 if no unit may enter
    cover: int = 0  # YR-23
    blocks_sight: bool = False
    is_high: bool = False


@dataclass(frozen=True)
class Limits:
    stacking: int
    road: int  # hexes for a movement point
    stream: int  # points more to cross one
    least_dice: int
    union_dice: int  # YR-03
    confederate_dice: int


@dataclass(frozen=True)
class House:
    white: WhiteDie
    black: BlackDie
    limits: Limits
    troops: tuple[Troop, ...]
    terrains: tuple[Terrain, ...]


@cache
def shipped_house() -> House:
    return Codec[House](House).build(shipped_toml(GAME, "house-tables.toml"))
