"""A battle at one moment. It holds no secrets."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Literal

from suite.engine.plane import Box, Pose
from suite.games.dba.tables import BW, DEPTH_OF, SOUTH, TYPE_OF, Tables

_KIND_OF = {code: "WWg" if kind == "Lit" else kind for code, kind in TYPE_OF.items()}


class Phase(StrEnum):
    AGGRESSION = "aggression"
    TERRAIN = "terrain"
    EDGE = "edge"
    CAMPS = "camps"
    DEPLOYMENT = "deployment"
    SWAPS = "swaps"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    COMBAT = "combat"
    OVER = "over"


class Face(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


class Where(StrEnum):
    TABLE = "table"
    RESERVE = "reserve"  # not yet deployed; or denizens, behind a garrison
    AFLOAT = "afloat"
    LOST = "lost"


@dataclass(frozen=True)
class Element:
    """Camp followers and denizens are elements too, which never leave their post."""

    id: str
    side: str
    code: str  # such as 4Bd
    pose: Pose
    is_general: bool = False
    where: Where = Where.TABLE
    post: str = ""  # the camp or BUA that it is in
    is_sacking: bool = False
    is_backing: bool = False  # out of a river
    supported: int = 0  # the last bound in which it gave rear support
    moves: int = 0  # in its side's latest bound
    # In this bound:
    arrived: int = 0  # the number of the move that brought it here
    target: str = ""
    has_shot: bool = False
    was_shot: bool = False
    fights: int = 0

    @cached_property
    def box(self) -> Box:
        return Box(self.pose, BW, DEPTH_OF[self.code])

    @property
    def kind(self) -> str:
        """Its type, such as Bd. A litter fights as war wagons."""
        return _KIND_OF[self.code]

    @property
    def depth(self) -> float:
        return DEPTH_OF[self.code]

    def changed(self, **changes: Any) -> "Element":
        """As `dataclasses.replace`, which is three times slower; and an unmoved base keeps its box."""
        new, values = object.__new__(Element), self.__dict__ | changes
        if "pose" in changes or "code" in changes:
            values["box"] = Box(values["pose"], BW, DEPTH_OF[values["code"]])
        object.__setattr__(new, "__dict__", values)
        return new

    def at(self, pose: Pose) -> "Element":
        return self.changed(pose=pose)


@dataclass(frozen=True)
class Underway:
    """The latest move, which may go on for no more PIPs until something else moves (DBA-113)."""

    piece: str
    used: tuple[float, ...]  # by each mover
    limits: tuple[float, ...]  # off the road
    is_on_road: bool
    is_backing: bool = False  # out of a zone, so it can go on only straight back (DBA-31)


@dataclass(frozen=True)
class Sequel:
    """An outcome move that is still to be made."""

    kind: Literal["recoil", "flee", "pursue"]
    element: str
    support: str = ""  # which shares its fate, or follows it


@dataclass(frozen=True)
class State:
    tables: Tables
    elements: tuple[Element, ...]
    phase: Phase = Phase.AGGRESSION
    waiting: tuple[str, ...] = (SOUTH,)  # who has yet to finish the phase, in order
    invader: str = SOUTH
    turn: int = 0  # the bound
    pips: int = 0
    made: int = 0  # moves in this bound, or swaps before the first
    underway: Underway | None = None
    seed: int = 0  # for a table that is laid by the program
    river: int = 0  # its die, once it is tested
    sequels: tuple[Sequel, ...] = ()

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """What has been worked out about this position, so that `apply` need not repeat `check`."""
        return {}
