"""All that a player can do, and all that the referee can change."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from suite.engine.plane import Point, Pose
from suite.games.magna_acies.state import Order


@dataclass(frozen=True)
class Deploy:
    piece: str
    pose: Pose
    files: int
    kind: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class DeployAll:
    """The whole army, in one of the usual orders of battle."""

    array: Literal["deep", "broad", "thin"] = "deep"  # of the foot; broad is the widest that has a second rank's bonus
    wing: Literal["left", "right"] = "right"  # of the best horse
    massed_horse: bool = False  # all of it on that wing
    screen: bool = True  # skirmishers in front
    reserve: bool = True  # a quarter of the foot in a second line
    shift: float = 0.0  # to the right of the table's middle
    set_back: float = 0.0  # from the front of the zone
    kind: Literal["deploy-all"] = "deploy-all"


@dataclass(frozen=True)
class Advance:
    piece: str
    distance: float
    oblique: float = 0.0  # degrees to the right
    kind: Literal["advance"] = "advance"


@dataclass(frozen=True)
class Wheel:
    piece: str
    degrees: float  # to the right
    kind: Literal["wheel"] = "wheel"


@dataclass(frozen=True)
class Turn:
    piece: str
    degrees: Literal[-90, 90, 180]
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True)
class Reform:
    piece: str
    files: int
    kind: Literal["reform"] = "reform"


@dataclass(frozen=True)
class Aim:
    piece: str
    target: str
    kind: Literal["aim"] = "aim"


@dataclass(frozen=True)
class GiveOrder:
    piece: str
    order: Order
    target: str = ""
    kind: Literal["order"] = "order"


@dataclass(frozen=True)
class Recall:
    piece: str
    kind: Literal["recall"] = "recall"


@dataclass(frozen=True)
class Ride:
    """A commander moves. If he stops on one of his side's formations he joins it."""

    piece: str
    to: Point
    kind: Literal["ride"] = "ride"


@dataclass(frozen=True)
class Pursue:
    piece: str
    pursues: bool
    kind: Literal["pursue"] = "pursue"


@dataclass(frozen=True)
class Done:
    kind: Literal["done"] = "done"


Manoeuvre = Advance | Wheel | Turn | Reform
Action = Deploy | DeployAll | Manoeuvre | Aim | GiveOrder | Recall | Ride | Pursue | Done


StoredAction = Annotated[Action, Field(discriminator="kind")]
