"""What a game of cardboard counters, chits and arrivals tells the battle table besides."""

from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from suite.engine.phrases import Phrase


@dataclass(frozen=True)
class Counter:
    """What is printed on a piece."""

    figure: str  # its strength, or the viewer's guess
    tag: str = ""  # its corps
    is_spent: bool = False


@dataclass(frozen=True)
class Face:
    """Of a die or a chit."""

    die: str
    face: str
    name: Phrase
    is_used: bool = False


@dataclass(frozen=True)
class Tray:
    drawn: tuple[Face, ...]  # the chit in play, and its dice
    bag: tuple[Face, ...]
    chits: tuple[Face, ...]  # one of each that there is
    next_count: Phrase | None = None  # when the objectives next score, and for how much as they stand


@dataclass(frozen=True)
class Listing:
    corps: Phrase
    name: Phrase
    troop: Phrase
    whereabouts: Phrase
    strength: int | None  # None if the viewer does not know it
    printed: int | None


@dataclass(frozen=True)
class OrderOfBattle:
    conditions: tuple[Phrase, ...]
    armies: tuple[tuple[Phrase, tuple[Listing, ...]], ...]


@runtime_checkable
class HasOrderOfBattle(Protocol):
    """A TableGame whose units are not all on the table, and whose only secrets are their strengths."""

    def order_of_battle(self, view: Any) -> OrderOfBattle: ...

    def hides_strengths(self, tables: Any) -> bool: ...
