"""How a rule explains itself. Each geometric rule takes a `why`, and fills it in only when it is given one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from suite.engine.game import Note
from suite.engine.phrases import Phrase, say, signed
from suite.engine.plane import Point
from suite.engine.table import Drawing, Ink
from suite.games.dba.tables import PACE


class Why:
    def __init__(self) -> None:
        self.notes: list[Note] = []
        self.drawings: list[Drawing] = []

    def note(self, text: Phrase, rule: str) -> None:
        self.notes.append(Note(text, rule))

    def draw(self, ink: Ink, points: Iterable[Point], label: Phrase | None = None) -> None:
        self.drawings.append(Drawing(ink, tuple(points), label))


class Factor(NamedTuple):
    """A part of a total, or of a cost in PIPs."""

    name: Phrase
    value: int
    rule: str

    @property
    def note(self) -> Note:
        return Note(say("{name} {value}", name=self.name, value=signed(self.value)), self.rule)


def total(factors: Sequence[Factor]) -> int:
    return sum(factor.value for factor in factors)


def paces(cm: float) -> Phrase:
    return say("{paces} paces", paces=round(cm / PACE))
