"""All that a player can do, and all that the referee can change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from suite.engine.plane import Point
from suite.games.warmaster.shapes import Stands


@dataclass(frozen=True)
class Move:
    unit: str
    stands: Stands


@dataclass(frozen=True)
class Place:
    """Deploys units, moves those that have their order, or adjusts where the last move left them."""

    moves: tuple[Move, ...]
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class DeployAll:
    array: Literal["deep", "broad", "massed"] = "deep"
    kind: Literal["deploy-all"] = "deploy-all"


@dataclass(frozen=True)
class Charge:
    """On initiative, unless the unit has an order."""

    unit: str
    target: str
    placing: int = 0  # a place among the legal ones
    is_supported: bool = True  # by the unit behind it, if there is one
    kind: Literal["charge"] = "charge"


@dataclass(frozen=True)
class Evade:
    unit: str
    distance: float
    kind: Literal["evade"] = "evade"


@dataclass(frozen=True)
class Order:
    """The moves or the charge follow at once if it succeeds. Without them, the units wait to be moved."""

    commander: str
    units: tuple[str, ...]
    moves: tuple[Move, ...] = ()
    charge: Charge | None = None
    kind: Literal["order"] = "order"


@dataclass(frozen=True)
class Appoint:
    """This commander gives the next orders."""

    commander: str
    kind: Literal["appoint"] = "appoint"


@dataclass(frozen=True)
class Loosen:
    """Shows a unit that is being placed as single stands, or as one piece again."""

    unit: str
    kind: Literal["loosen"] = "loosen"


@dataclass(frozen=True)
class Ride:
    """A commander moves. If he stops on one of his army's units he joins it."""

    commander: str
    to: Point
    kind: Literal["ride"] = "ride"


@dataclass(frozen=True)
class Keep:
    """The stands that are left of a unit after a loss."""

    unit: str
    stands: Stands
    kind: Literal["keep"] = "keep"


@dataclass(frozen=True)
class Split:
    """In deployment: all the elephants of this unit's army are fielded as single stands."""

    unit: str
    kind: Literal["split"] = "split"


@dataclass(frozen=True)
class Pitch:
    """In deployment: where the middle of an encampment goes."""

    camp: str
    at: Point
    kind: Literal["pitch"] = "pitch"


class Reply(StrEnum):
    STAND = "stand"
    YES = "yes"
    ASIDE = "aside"
    PICK = "pick"
    PURSUE = "pursue"
    SUPPORT = "support"
    FALL_BACK = "fall back"
    STEP_BACK = "step back"  # the shortest fall-back
    ADVANCE = "advance"


@dataclass(frozen=True)
class Answer:
    """To the question that is open. With no unit it is for all that the question is about."""

    reply: Reply
    unit: str = ""
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Done:
    kind: Literal["done"] = "done"


Action = Place | DeployAll | Charge | Evade | Order | Appoint | Loosen | Ride | Keep | Split | Pitch | Answer | Done


StoredAction = Annotated[Action, Field(discriminator="kind")]
