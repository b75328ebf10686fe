"""What a game says about its armies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from suite.armies.limits import Limit
from suite.armies.slots import Choices
from suite.armies.troops import Factor, Profile, Troop, TroopType

if TYPE_CHECKING:
    from suite.armies.army_list import ArmyList
    from suite.armies.roster import Roster


@dataclass(frozen=True)
class Trait:
    """Something that a list says of the whole army, such as its home ground."""

    id: str
    name: str
    choices: Mapping[str, str]  # as stored, and as a player reads it
    aliases: tuple[str, ...] = ()  # what else players call it


@dataclass(frozen=True)
class Organisation:
    """The rule ids of a game whose armies are divided into formations under commanders."""

    shares: str
    total: str
    formations: str
    formation_caps: str
    commanders: str
    commands: str


@dataclass(frozen=True)
class Quotas:
    """The rule ids of a game whose lists allow so many units for each step of the agreed points."""

    step: int
    total: str
    per_step: str
    per_army: str
    general: str
    upgrades: str
    dependence: str


@dataclass(frozen=True)
class Notation:
    """How a game whose lists are one line of codes reads them. Its armies are all of one size."""

    read: Callable[[str], tuple[tuple[Troop, ...], tuple[Limit, ...], Choices]]  # raises Slip
    troop: Callable[[str, bool, "ArmyList"], Troop]  # what a roster means by a code, and general; or ValueError
    start: Callable[[str], int | None]  # where in a line of running text its elements begin, if it has any
    names_general: Callable[[str], bool]
    example: str


@dataclass(frozen=True)
class ArmyRules:
    """All that the builder knows of a game. Its lists are written by `organisation`, `quotas` or `notation`."""

    game: str
    name: str
    pieces: Callable[[int], str] = field(compare=False)  # a count with the game's noun: "1 base", "3 units"
    organisation: Organisation | None = None
    types: Mapping[str, TroopType] = field(default_factory=dict)
    factors: tuple[Factor, ...] = ()
    usual_points: int = 0
    points_step: int = 50  # between the sizes that players agree on
    quotas: Quotas | None = None
    notation: Notation | None = None
    traits: tuple[Trait, ...] = ()
    source: str = ""  # whose figures its types' factors are, if not Castrum's house values
    remarks: Callable[["Roster"], list[str]] | None = None  # what the game works out of an army, such as a break point
    symbol: Callable[[Profile], str] | None = None  # where a troop's type does not settle its picture
