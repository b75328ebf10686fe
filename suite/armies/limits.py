"""The one kind of limit that every list is made of: what is counted, over which troops, against what."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

Exact = int | Fraction


class Counted(StrEnum):
    POINTS = "points"
    PIECES = "pieces"  # whatever the game buys one at a time: bases, units, elements
    FORMATIONS = "formations"


@dataclass(frozen=True)
class Upgraded:
    """The pieces that have an upgrade: those of one troop, or of any."""

    upgrade: str
    troop: str = ""

    def __str__(self) -> str:
        return self.upgrade


Item = str | Upgraded  # what can be counted; a bare name is a troop's


@dataclass(frozen=True)
class Tally:
    """A roster added up. A troop's points include its upgrades'."""

    agreed: Exact
    commanders: Exact  # points, which count only toward the whole army's
    by_troop: Mapping[Counted, Mapping[Item, Exact]]

    def of(self, counted: Counted, troops: tuple[Item, ...]) -> Exact:
        """The sum over those troops, or with none named over the whole army."""
        amounts = self.by_troop[counted]
        if troops:
            return sum(amounts.get(troop, 0) for troop in troops)
        of_troops = (amount for item, amount in amounts.items() if isinstance(item, str))
        return sum(of_troops, self.commanders if counted is Counted.POINTS else 0)


@dataclass(frozen=True)
class Fixed:
    amount: Exact

    def value(self, tally: Tally) -> Exact:
        return self.amount


@dataclass(frozen=True)
class Share:
    """Of the agreed points, whatever has been spent. 1 is all of them."""

    part: Exact

    def value(self, tally: Tally) -> Exact:
        return self.part * tally.agreed


@dataclass(frozen=True)
class PerPoints:
    """So many for each full step of the agreed points."""

    amount: Exact
    step: Exact
    least_steps: int = 0  # an army smaller than one step may count as one

    def value(self, tally: Tally) -> Exact:
        return self.amount * max(tally.agreed // self.step, self.least_steps)


@dataclass(frozen=True)
class PerPiece:
    """So many for each piece of other troops."""

    amount: Exact
    troops: tuple[Item, ...]
    spare: Exact = 0  # added, so that the half of an odd number may go either way

    def value(self, tally: Tally) -> Exact:
        return self.amount * tally.of(Counted.PIECES, self.troops) + self.spare


Bound = Fixed | Share | PerPoints | PerPiece


@dataclass(frozen=True)
class Limit:
    """Both ends are allowed. An end that is None is open."""

    rule: str
    counted: Counted
    troops: tuple[Item, ...] = ()  # none: the whole army
    least: Bound | None = None
    most: Bound | None = None
    name: str = ""  # what findings call a group of troops
    unless: tuple["Limit", ...] = ()  # meeting any of these will do instead

    @property
    def is_relative(self) -> bool:
        """Whether what it allows depends on what else is in the army."""
        return isinstance(self.least, PerPiece) or isinstance(self.most, PerPiece)

    def read(self, tally: Tally) -> "Reading":
        least = self.least.value(tally) if self.least else 0
        most = self.most.value(tally) if self.most else None
        if self.counted is not Counted.POINTS:
            # No one fields half a base, so "at most 2.5" is "at most 2".
            least, most = -(-least // 1), None if most is None else most // 1
        is_excused = any(other.read(tally).is_met for other in self.unless)
        return Reading(self, tally.of(self.counted, self.troops), least, most, is_excused)


@dataclass(frozen=True)
class Reading:
    """A limit held against one roster."""

    limit: Limit
    value: Exact
    least: Exact
    most: Exact | None
    is_excused: bool = False

    @property
    def is_short(self) -> bool:
        return self.value < self.least

    @property
    def is_over(self) -> bool:
        return self.most is not None and self.value > self.most

    @property
    def is_met(self) -> bool:
        return self.is_excused or not (self.is_short or self.is_over)

    def narrowed(self, other: "Reading") -> "Reading":
        ceilings = [most for most in (self.most, other.most) if most is not None]
        return Reading(self.limit, self.value, max(self.least, other.least), min(ceilings, default=None))
