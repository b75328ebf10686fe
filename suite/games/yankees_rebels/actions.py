"""All that a player can do, and all that the referee can change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from suite.engine.plane import Point
from suite.engine.table import SetValues


@dataclass(frozen=True)
class Move:
    """Also a free shift, or a retreat."""

    unit: int
    to: int
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Fire:
    unit: int
    at: int
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True)
class Withdraw:
    unit: int
    to: int
    kind: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class Recover:
    unit: int
    kind: Literal["recover"] = "recover"


@dataclass(frozen=True)
class Pick:
    """The unit that tries to react, or that takes a loss."""

    unit: int
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True)
class ChooseCorps:
    corps: int
    kind: Literal["corps"] = "corps"


class Habit(StrEnum):
    ALWAYS_REACT = "always-react"
    ASK_TO_REACT = "ask-to-react"
    NO_SHIFTS = "no-shifts"


@dataclass(frozen=True)
class StandingOrder:
    """YR-107: an answer given beforehand to a question that comes often."""

    habit: Habit
    kind: Literal["standing"] = "standing"


@dataclass(frozen=True)
class Done:
    kind: Literal["done"] = "done"


@dataclass(frozen=True)
class Concede:
    kind: Literal["concede"] = "concede"


Action = Move | Fire | Withdraw | Recover | Pick | ChooseCorps | StandingOrder | Done | Concede


@dataclass(frozen=True)
class MoveUnit:
    unit: int
    to: Point  # on the table: it goes to the nearest hex
    kind: Literal["move"] = "move"


Edit = MoveUnit | SetValues

StoredAction = Annotated[Action, Field(discriminator="kind")]
StoredEdit = Annotated[Edit, Field(discriminator="kind")]
