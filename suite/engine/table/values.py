"""House tables and the referee's changes, as sheets of whole numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from suite.engine.phrases import Phrase


@dataclass(frozen=True)
class Cell:
    key: str
    value: int
    least: int
    most: int  # 0 to 1 is a tick box
    choices: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """A table of whole numbers, to be read, printed or changed."""

    title: Phrase
    note: Phrase
    columns: tuple[Phrase, ...]
    rows: tuple[tuple[Phrase, tuple[Cell, ...]], ...]
    is_lasting: bool = False  # its values suit any battle, so the user's changes can be kept for the next


@dataclass(frozen=True)
class SetValues:
    values: tuple[tuple[str, int], ...]  # by the keys of the referee's sheets
    reason: str = ""
    kind: Literal["values"] = "values"

    @classmethod
    def of(cls, values: Mapping[str, int], reason: str = "") -> Self:
        return cls(tuple(sorted(values.items())), reason)
