"""Dice and draws: seeded, or given face by face when they are typed in, scripted or replayed."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from suite.engine.phrases import Phrase


@dataclass(frozen=True)
class Die:
    id: str
    faces: tuple[str, ...]


D6 = Die("d6", ("1", "2", "3", "4", "5", "6"))
DRAW = "draw"  # the id of a "die" whose faces are what is left in a deck or a bag


@dataclass(frozen=True)
class RollRequest:
    """Dice are thrown in the open, so the reason must hold no secret."""

    die: Die
    count: int
    seat: str
    reason: Phrase


@dataclass(frozen=True)
class Roll:
    die: str
    faces: tuple[str, ...]

    @property
    def total(self) -> int:
        return sum(map(int, self.faces))


class NeedRoll(Exception):
    """The faces given so far have run out."""

    def __init__(self, request: RollRequest) -> None:
        super().__init__(str(request.reason))
        self.request = request
        self.so_far: Sequence[Any] = ()  # the events that led up to it
        self.state_so_far: Any = None  # to look at, and never to store


class Dice(ABC):
    def __init__(self) -> None:
        self.faces: list[str] = []  # all that came up, in order

    def roll(self, die: Die, count: int, seat: str, reason: Phrase) -> Roll:
        faces = self.throw(RollRequest(die, count, seat, reason)) if count else ()
        self.faces += faces
        return Roll(die.id, faces)

    def draw(self, pool: Iterable[str], seat: str, reason: Phrase) -> str:
        """Decks are unordered pools, so no state ever holds the next card."""
        return self.roll(Die(DRAW, tuple(sorted(pool))), 1, seat, reason).faces[0]

    @abstractmethod
    def throw(self, request: RollRequest) -> tuple[str, ...]: ...


class SeededDice(Dice):
    def __init__(self, seed: str) -> None:
        super().__init__()
        self._random = random.Random(seed)

    def throw(self, request: RollRequest) -> tuple[str, ...]:
        faces = request.die.faces
        # Python promises the same sequence in every version for random() alone.
        return tuple(faces[int(self._random.random() * len(faces))] for _ in range(request.count))


class GivenDice(Dice):
    """Uses the given faces in order. After them it throws `then`, or raises NeedRoll."""

    def __init__(self, faces: Sequence[str], then: Dice | None = None) -> None:
        super().__init__()
        self._given, self._then = tuple(faces), then

    def throw(self, request: RollRequest) -> tuple[str, ...]:
        faces = self._given[len(self.faces) : len(self.faces) + request.count]
        if len(faces) == request.count and all(face in request.die.faces for face in faces):
            return faces
        # Faces that do not fit were meant for another roll, and so were all after them.
        self._given = ()
        if self._then is None:
            raise NeedRoll(request)
        return self._then.throw(request)
