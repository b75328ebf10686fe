"""All that a player can do, and all that the referee can change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from suite.engine.table import SetValues


@dataclass(frozen=True)
class PlayCard:
    card: str
    to_commander: bool = False
    kind: Literal["card"] = "card"


@dataclass(frozen=True)
class Order:
    piece: str
    kind: Literal["order"] = "order"


@dataclass(frozen=True)
class Move:
    """Also a deployment, a retreat, an evasion or an advance."""

    piece: str
    to: int
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Attack:
    """Close combat if they are neighbours, and otherwise a shot."""

    piece: str
    target: str
    kind: Literal["attack"] = "attack"


class Defence(StrEnum):
    STAND = "stand"
    EVADE = "evade"
    FIRST_STRIKE = "first-strike"


@dataclass(frozen=True)
class Defend:
    how: Defence
    kind: Literal["defend"] = "defend"


@dataclass(frozen=True)
class IgnoreFlags:
    count: int
    kind: Literal["ignore"] = "ignore"


@dataclass(frozen=True)
class Done:
    kind: Literal["done"] = "done"


@dataclass(frozen=True)
class Concede:
    kind: Literal["concede"] = "concede"


Action = PlayCard | Order | Move | Attack | Defend | IgnoreFlags | Done | Concede


@dataclass(frozen=True)
class MovePiece:
    piece: str
    to: int
    kind: Literal["move"] = "move"


Edit = MovePiece | SetValues

StoredAction = Annotated[Action, Field(discriminator="kind")]
StoredEdit = Annotated[Edit, Field(discriminator="kind")]
