"""Lists that offer choices, "2 of these or those". What a roster gets wrong about them is said as plain limits."""

from dataclasses import dataclass

from suite.armies.allotment import Allotment
from suite.armies.limits import Counted, Fixed, Limit, Reading, Tally


@dataclass(frozen=True)
class Slot:
    """`count` pieces, in any mix of these troops."""

    count: int
    troops: tuple[str, ...]


Pattern = tuple[Slot, ...]


@dataclass(frozen=True)
class Choices:
    """An army fills every slot of one pattern, and has nothing over."""

    rule: str
    patterns: tuple[Pattern, ...]

    def span(self, troop: str) -> Limit:
        """The fewest and the most of a troop in any army."""
        least = min(sum(slot.count for slot in each if slot.troops == (troop,)) for each in self.patterns)
        most = max(sum(slot.count for slot in each if troop in slot.troops) for each in self.patterns)
        return Limit(self.rule, Counted.PIECES, (troop,), Fixed(least), Fixed(most))

    def binds_every_army(self, reading: Reading) -> bool:
        """Whether one of `faults` would stand whichever pattern were followed."""
        troops = set(reading.limit.troops)
        if reading.is_short:
            return all(sum(s.count for s in each if troops >= set(s.troops)) > reading.value for each in self.patterns)
        return all(sum(s.count for s in each if troops & set(s.troops)) < reading.value for each in self.patterns)

    def faults(self, tally: Tally) -> list[Reading]:
        """The limits that the roster breaks in the pattern which it is nearest to."""
        counts = {str(troop): int(count) for troop, count in tally.by_troop[Counted.PIECES].items() if count}
        pattern = min(self.patterns, key=lambda each: sum(_seated(counts, each).unmet.values()))
        limits = [
            Limit(self.rule, Counted.PIECES, tuple(troops), most=Fixed(sum(pattern[at].count for at in slots)))
            for troops, slots in _seated(counts, pattern).shortages()
        ]
        filled = Allotment(_room(pattern), counts, lambda at, troop: troop in pattern[at].troops)
        for slots, _troops in filled.shortages():
            wanted = tuple(dict.fromkeys(troop for at in slots for troop in pattern[at].troops))
            limits.append(Limit(self.rule, Counted.PIECES, wanted, Fixed(sum(pattern[at].count for at in slots))))
        return [limit.read(tally) for limit in limits]


def _room(pattern: Pattern) -> dict[int, int]:
    return {at: slot.count for at, slot in enumerate(pattern)}


def _seated(counts: dict[str, int], pattern: Pattern) -> Allotment[str, int]:
    return Allotment(counts, _room(pattern), lambda troop, at: troop in pattern[at].troops)
