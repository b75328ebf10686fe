"""A battle at one moment. It holds no secrets."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from suite.engine.plane import Point
from suite.games.warmaster.actions import Order
from suite.games.warmaster.shapes import Base, Shape, Stands, shape_of
from suite.games.warmaster.tables import SOUTH, Tables


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    INITIATIVE = "initiative"  # orders may be given too, and the first ends it
    ORDERS = "orders"
    COMMANDERS = "commanders"
    SHOOTING = "shooting"
    COMBAT = "combat"
    OVER = "over"


@dataclass(frozen=True)
class Unit:
    id: str
    side: str
    base: Base
    stands: Stands  # none once it is destroyed, or while it is off the table
    away: Stands = ()  # where it left the table
    hits: int = 0
    is_confused: bool = False
    blunders: int = 0  # each is -1 on its orders for good
    foes: tuple[str, ...] = ()  # the enemies that it touches, recorded whenever either moves
    # In this turn:
    orders: int = 0
    is_spent: bool = False  # it takes no more orders
    has_evaded: bool = False  # in this phase
    has_shot: bool = False  # at chargers, in this phase
    has_advanced: bool = False
    rounds: int = 0
    # In its present combat:
    is_charging: bool = False
    has_left_cover: bool = False
    has_fought: bool = False
    has_retreated: bool = False
    shot: int = 0  # hits taken as it charged
    pursuit: tuple[tuple[str, int], ...] = ()  # each enemy that it pursues, and how far that retreated
    aims: tuple[tuple[int, str], ...] = ()  # the enemy picked by each stand that had a choice

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.stands, self.base)

    @property
    def strength(self) -> int:
        return len(self.stands or self.away)

    def changed(self, **changes: Any) -> "Unit":
        """As `replace`, but several times as fast, and its shape is kept if that is the same."""
        copy = object.__new__(Unit)
        values = copy.__dict__
        values.update(self.__dict__)
        values.update(changes)
        if "stands" in changes:
            values.pop("shape", None)
        return copy


@dataclass(frozen=True)
class Commander:
    id: str
    side: str
    place: Point
    joined: str = ""  # this unit
    is_alive: bool = True
    has_portents: bool = False
    is_finished: bool = False  # with his orders, in this turn
    rode_from: Point | None = None


class Leave(StrEnum):
    """What a unit has been allowed to do."""

    DEPLOY = "deploy"
    MOVE = "move"
    CRAWL = "crawl"  # half pace and no charge, after a blunder
    CHARGE = "charge"
    PURSUIT = "pursuit"
    FALL_BACK = "fall back"
    RETURN = "return"
    ASIDE = "aside"  # out of a friend's way


@dataclass(frozen=True)
class Placing:
    """A unit may be put elsewhere within the same leave, until the game goes on."""

    unit: str
    leave: Leave
    origin: Stands
    reach: float
    is_loose: bool = False


class Topic(StrEnum):
    CHARGED = "charged"  # skirmishers: shoot or evade
    BALKED = "balked"  # their charger: stay or fall back
    PORTENTS = "portents"
    BLAME = "blame"  # which unit of a brigade bears a blunder
    SHOT_AT = "shot at"  # skirmishers: evade or be driven back
    DRIVEN = "driven"  # friends: make way or not
    COMBATS = "combats"  # which is next
    AIM = "aim"
    ROUND = "round"
    RETREAT = "retreat"  # friends: make way or not
    LOSS = "loss"  # which stand goes
    WON = "won"
    DRAWN = "drawn"
    TIDY = "tidy"


@dataclass(frozen=True)
class Task:
    """Business that is still to be done. It is put to its side only if there is a choice."""

    topic: Topic
    side: str
    units: tuple[str, ...] = ()
    enemies: tuple[str, ...] = ()
    figure: int = 0  # hits, a distance or a stand's place
    ways: tuple[Point, ...] = ()  # one for each unit
    steady: tuple[str, ...] = ()  # those that need not fall back after a draw
    roll: int = 0  # for a fall-back, once it is thrown
    order: Order | None = None
    stands: Stands = ()  # of a unit, before its loss
    aside: tuple[tuple[str, str], ...] = ()  # each friend that has stepped aside, and for whom


@dataclass(frozen=True)
class State:
    tables: Tables
    units: tuple[Unit, ...]
    commanders: tuple[Commander, ...]
    last_turn: int
    turn: int = 0  # each player's turn counts as one
    phase: Phase = Phase.DEPLOYMENT
    active: str = SOUTH
    commanding: str = ""  # the commander who is giving orders
    has_commanded: bool = False  # and whether he has given any
    placings: tuple[Placing, ...] = ()
    agenda: tuple[Task, ...] = ()
    withdrawn: tuple[str, ...] = ()  # armies
    sacked: tuple[str, ...] = ()  # encampments
