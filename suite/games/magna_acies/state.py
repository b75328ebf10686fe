"""A battle at one moment. Orders lie face up (MA-13), so it holds no secrets."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from suite.engine.memos import remembered
from suite.engine.plane import Box, Point, Pose
from suite.games.magna_acies.tables import FRONTAGE, SIDES, Tables


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    COMBAT = "combat"
    ORDERS = "orders"
    RECOVERY = "recovery"
    OVER = "over"


class Order(StrEnum):
    HOLD = "hold"
    ATTACK = "attack"
    MOVE = "move"
    # What takes an order's place (MA-17).
    FIGHTING = "fighting"
    FLIGHT = "flight"
    PURSUIT = "pursuit"


GIVEN_ORDERS = (Order.HOLD, Order.ATTACK, Order.MOVE)
REMEMBERED = 1 << 12  # answers that each geometrical question keeps, as a search asks the same ones again and again


@remembered(REMEMBERED)
def box_at(pose: Pose, width: float, depth: float) -> Box:
    """Equal boxes are one object, so that what is worked out for one serves for all."""
    return Box(pose, width, depth)


@dataclass(frozen=True)
class Formation:
    id: str
    side: str
    pose: Pose
    bases: int  # none once it is lost
    files: int
    rank_depth: float
    order: Order = Order.HOLD
    target: str = ""  # of its attack, or in the shooting phase of its shots
    damage: int = 0
    fatigue: int = 0
    disordered: bool = False
    # In this turn:
    moved: float = 0.0  # how much of its move it has used
    busy: bool = False  # it has moved, fought, fled or pursued
    recalled: bool = False

    @property
    def ranks(self) -> int:
        return -(-self.bases // self.files)

    @property
    def second_rank(self) -> int:
        return min(self.files, self.bases - self.files)

    @property
    def last_rank(self) -> int:
        return self.bases - self.files * (self.ranks - 1)

    @cached_property
    def box(self) -> Box:
        """A short last rank still covers the whole width."""
        return box_at(self.pose, self.files * FRONTAGE, self.ranks * self.rank_depth)

    def changed(self, **changes: Any) -> "Formation":
        """As `replace`, but several times as fast, and its box is kept if that is the same."""
        copy = object.__new__(Formation)
        values = copy.__dict__
        values.update(self.__dict__)
        values.update(changes)
        if "pose" in changes or "files" in changes or "bases" in changes:
            values.pop("box", None)
        return copy


@dataclass(frozen=True)
class Commander:
    id: str
    side: str
    place: Point
    attached: str = ""  # to this formation
    alive: bool = True
    orders: int = 0
    has_ridden: bool = False


class Face(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


@dataclass(frozen=True)
class Contact:
    """Recorded when it is made, and ended only by flight or removal. The attacker fights with its front."""

    attacker: str
    defender: str
    face: Face = Face.FRONT

    def other(self, formation: str) -> str:
        return self.defender if formation == self.attacker else self.attacker

    def face_of(self, formation: str) -> Face:
        return Face.FRONT if formation == self.attacker else self.face


@dataclass(frozen=True)
class Rout:
    """A formation about to flee, and the winners that might follow it."""

    fugitive: str
    undecided: tuple[str, ...] = ()
    pursuers: tuple[str, ...] = ()


@dataclass(frozen=True)
class State:
    tables: Tables
    formations: tuple[Formation, ...]
    commanders: tuple[Commander, ...]
    turn: int = 0  # two to a segment
    phase: Phase = Phase.DEPLOYMENT
    waiting: tuple[str, ...] = SIDES  # who has yet to finish the phase, in order
    resolved: bool = False  # the phase's own business is done, and only its routs remain
    contacts: tuple[Contact, ...] = ()
    routs: tuple[Rout, ...] = ()
    shocks: tuple[str, ...] = ()  # the losses that commands have tested for already
