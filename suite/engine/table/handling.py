"""A selected piece: what can be done with it, and what that would come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from suite.engine.game import Action, Chance, Note, Refusal
from suite.engine.phrases import Phrase
from suite.engine.table.scene import (
    Drawing,
    Offer,
    Piece,
    Spot,
)


class Grip(StrEnum):
    """How a piece is being moved."""

    SLIDE = "slide"
    WHEEL = "wheel"  # about a front corner
    SPIN = "spin"  # about its middle


@dataclass(frozen=True)
class Handling(Generic[Action]):
    """All about one piece, for whoever has selected it."""

    facts: tuple[Phrase, ...]
    drawings: tuple[Drawing, ...] = ()
    grips: tuple[Grip, ...] = ()
    offers: tuple[Offer[Action], ...] = ()
    why_fixed: Refusal | None = None  # for an attempt to drag it
    spots: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Steered(Generic[Action]):
    """The nearest thing to a gesture that the rules might allow, and what held it back."""

    action: Action
    limit: Refusal | None = None


@dataclass(frozen=True)
class Foresight:
    ghost: Piece | None = None
    drawings: tuple[Drawing, ...] = ()
    caption: Phrase | None = None  # the distance used and left
    others: tuple[Piece, ...] = ()  # ghosts of whatever else would move
    notes: tuple[Note, ...] = ()  # such as each part of its cost


@dataclass(frozen=True)
class Forecast:
    title: Phrase
    chances: Sequence[Chance]
    notes: tuple[Note, ...] = ()  # the factors behind them


@dataclass(frozen=True)
class Group:
    frame: Piece  # never drawn: its box holds the members, and its id stands for them wherever a piece's may
    members: tuple[str, ...]
