"""All that a player can do, and all that the referee can change. A `piece` may be a group: its ids joined by "+"."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from suite.engine.plane import Point, Pose
from suite.engine.table import Ground

Compass = Literal["south", "west", "north", "east"]


@dataclass(frozen=True)
class Lay:
    """The defender's own table."""

    ground: Ground
    kind: Literal["lay"] = "lay"


@dataclass(frozen=True)
class LayAny:
    """A legal table of the defender's topography, generated from the seed or else from the battle's own."""

    seed: int | None = None
    kind: Literal["lay-any"] = "lay-any"


@dataclass(frozen=True)
class Prefer:
    edge: Compass
    kind: Literal["prefer"] = "prefer"


@dataclass(frozen=True)
class Pitch:
    x: float | None  # of the camp's middle; None for no camp
    kind: Literal["pitch"] = "pitch"


@dataclass(frozen=True)
class Deploy:
    piece: str
    to: Pose
    kind: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class DeployAll:
    kind: Literal["deploy-all"] = "deploy-all"


@dataclass(frozen=True)
class Embark:
    piece: str
    kind: Literal["embark"] = "embark"


@dataclass(frozen=True)
class Swap:
    piece: str
    other: str
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class Land:
    near: Point
    kind: Literal["land"] = "land"


@dataclass(frozen=True)
class Move:
    """Of one element."""

    piece: str
    to: Pose
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class March:
    """Of a group or column: it wheels, and then goes ahead."""

    piece: str
    ahead: float
    wheel: float = 0.0  # degrees to the right
    slide: float = 0.0  # to the right, to line up with an enemy
    kind: Literal["march"] = "march"


@dataclass(frozen=True)
class FormColumn:
    piece: str
    leader: str
    ahead: float
    kind: Literal["column"] = "column"


@dataclass(frozen=True)
class Enter:
    piece: str
    post: str
    kind: Literal["enter"] = "enter"


@dataclass(frozen=True)
class Dismount:
    piece: str
    kind: Literal["dismount"] = "dismount"


@dataclass(frozen=True)
class Revolt:
    kind: Literal["revolt"] = "revolt"


@dataclass(frozen=True)
class Aim:
    piece: str
    target: str
    kind: Literal["aim"] = "aim"


@dataclass(frozen=True)
class Resolve:
    """The shot or fight of this element comes next."""

    piece: str
    kind: Literal["resolve"] = "resolve"


@dataclass(frozen=True)
class GiveWay:
    piece: str
    passes: bool  # through the friend behind, or else pushes it
    kind: Literal["give-way"] = "give-way"


@dataclass(frozen=True)
class Done:
    """Ends a phase: rolls for aggression, keeps the agreed table, or resolves all that is left."""

    kind: Literal["done"] = "done"


Manoeuvre = Move | March | FormColumn | Enter | Dismount
Preparation = Lay | LayAny | Prefer | Pitch | Deploy | DeployAll | Embark | Swap
Action = Preparation | Manoeuvre | Land | Revolt | Aim | Resolve | GiveWay | Done


StoredAction = Annotated[Action, Field(discriminator="kind")]
