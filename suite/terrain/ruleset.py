"""The limits and topographies that a table is judged by."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from suite.engine.resources import shipped_toml
from suite.engine.text import _
from suite.terrain.layout import Kind, Layout

DBA = "dba-2.2"
RULESETS = (DBA,)


@dataclass(frozen=True)
class Topography:
    name: str
    compulsory: tuple[Kind, ...]
    optional: tuple[Kind, ...]
    not_both: tuple[tuple[Kind, Kind], ...] = ()

    @property
    def label(self) -> str:
        return _(self.name)

    def allows(self, kind: Kind) -> bool:
        return kind in self.compulsory or kind in self.optional


@dataclass(frozen=True)
class Kinds:
    bad_going: frozenset[Kind]
    good_going: frozenset[Kind]
    only_once: frozenset[Kind]
    may_be_long: frozenset[Kind]
    bar_rivers: frozenset[Kind]


@dataclass(frozen=True)
class Limits:
    """Lengths are in centimetres; a pair is the least and the most."""

    board: float
    compulsory: tuple[int, int]
    optional: tuple[int, int]
    repeats: int
    quarters_with_terrain: int
    quarters_with_obstacles: int
    area_sides: float
    area_across: float
    area_proportion: float
    oval_misfit: float
    area_gap: float
    road_stray: float
    river_length: float
    river_margin: float
    strip_width: float
    waterway_depth: tuple[float, float]
    waterway_half_depth: float
    bua_reach: float
    camp_sides: float
    camp_across: float


@dataclass(frozen=True)
class Ruleset:
    id: str
    name: str
    kinds: Kinds
    limits: Limits
    topographies: Mapping[str, Topography]

    def empty_table(self, name: str) -> Layout:
        return Layout(self.id, (self.limits.board, self.limits.board), next(iter(self.topographies)), name=name)


@cache
def ruleset(id: str) -> Ruleset:
    return TypeAdapter(Ruleset).validate_python(shipped_toml("terrain", f"{id}.toml"))
