"""What is added to a die, each part with its rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from suite.engine.dice import Roll
from suite.engine.game import Note
from suite.engine.phrases import Phrase, say, signed, term
from suite.games.magna_acies.tables import Effect
from suite.terrain.layout import Kind


@dataclass(frozen=True)
class Factor:
    name: Phrase
    value: int
    rule: str


def total(factors: Sequence[Factor]) -> int:
    return sum(factor.value for factor in factors)


def terrain_name(effect: Effect) -> Phrase:
    return term(Kind(effect.kind).label)


def notes(formation: str, factors: Sequence[Factor], roll: Roll) -> list[Note]:
    """For the log: a side's dice, and under them every part of what it adds."""
    dice = Note(say("{formation}, each die {total}", formation=formation, total=signed(total(factors))), roll=roll)
    return [
        dice,
        *(Note(say("{name} {value}", name=each.name, value=signed(each.value)), each.rule) for each in factors),
    ]
