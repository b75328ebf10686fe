"""So many units of each type, and leaders."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

LEADER = "leader"


@dataclass(frozen=True)
class Force:
    """Damaged units recover between battles (SIC-24), so units of one type need no names."""

    counts: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Force":
        return cls(tuple(sorted((troop, count) for troop, count in counts.items() if count)))

    def count(self, troop: str) -> int:
        return dict(self.counts).get(troop, 0)

    @property
    def leaders(self) -> int:
        return self.count(LEADER)

    @property
    def units(self) -> int:
        """Leaders are not units."""
        return self.banners - self.leaders

    @property
    def banners(self) -> int:
        """Each unit and each leader is worth one to the enemy."""
        return sum(count for _troop, count in self.counts)

    def weight(self, weights: Mapping[str, int]) -> int:
        return sum(weights.get(troop, 0) * count for troop, count in self.counts)

    def holds(self, part: "Force") -> bool:
        return all(0 <= count <= self.count(troop) for troop, count in part.counts) and part == Force.of(
            dict(part.counts)
        )

    def less(self, part: "Force") -> "Force":
        return Force.of(Counter(dict(self.counts)) - Counter(dict(part.counts)))

    def with_count(self, troop: str, count: int) -> "Force":
        return Force.of({**dict(self.counts), troop: count})
