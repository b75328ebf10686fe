"""The kinds of troops that a game has, and the troops and upgrades that a list offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from suite.armies.limits import Exact


@dataclass(frozen=True)
class Factor:
    """A figure that the game's battles need of every troop."""

    id: str
    name: str
    meaning: str
    least: int
    most: int
    write: Callable[[int], str] = str  # as a player reads it, with its unit
    aliases: tuple[str, ...] = ()  # other headings that army books give it
    is_minor: bool = False  # left out where there is only a line for a troop's factors

    @property
    def is_flag(self) -> bool:
        return (self.least, self.most) == (0, 1)


@dataclass(frozen=True)
class TroopType:
    id: str
    name: str
    symbol: str  # the picture on its bases
    mounted: bool
    factors: Mapping[str, int]
    is_general: bool = False
    house: bool = False  # not one of the game's own


@dataclass(frozen=True)
class Troop:
    name: str
    type: str  # the id of one of the game's troop types
    cost: Exact
    factors: Mapping[str, int] = field(default_factory=dict)  # where the list differs from the type
    special: tuple[str, ...] = ()  # the names of its special rules
    note: str = ""
    code: str = ""  # what a roster file calls it, in a game with a notation
    is_general: bool = False
    dismounts: str = ""  # the type that it may become


class UpgradeKind(StrEnum):
    """A piece takes at most one change and one mount."""

    CHANGE = "change"  # its factors replace the troop's
    MOUNT = "mount"  # its factors are added, as are an extra's
    EXTRA = "extra"


@dataclass(frozen=True)
class Upgrade:
    name: str
    cost: Exact  # may be negative
    troops: tuple[str, ...]  # that may take it
    kind: UpgradeKind = UpgradeKind.CHANGE
    type: str = ""  # if it changes the troop's
    factors: Mapping[str, int] = field(default_factory=dict)
    special: tuple[str, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Profile:
    """How a troop fights, with the upgrade that changes it if it has one."""

    name: str
    type: TroopType
    factors: Mapping[str, int]
    special: tuple[str, ...]
    upgrade: Upgrade | None = None

    @property
    def bases(self) -> int:
        """That one piece stands on."""
        return self.factors.get("size", 1)
