"""What a photo cannot tell, and the tape measure can.

On a traced table a check reports every measurement with its gauge, passing or not; the gauge has the last word.
"""

import math
from dataclasses import dataclass, replace

from suite.terrain.geometry import TOLERANCE
from suite.terrain.layout import Layout, Taped

_UNCHANGED = 0.02  # cm. Once a piece has been moved, the figure that was typed is of another table.


@dataclass(frozen=True)
class Figure:
    """Something that can be measured on the real table."""

    of: tuple[str, ...]  # what it is, and the ids of its pieces
    what: str  # "the gap between Woods 1 and Marsh 1"
    traced: float
    spread: float = 1  # how many times the photo's doubt it may be out by

    def taped(self, layout: Layout) -> float | None:
        own = (each for each in layout.tape if each.of == self.of and abs(each.traced - self.traced) <= _UNCHANGED)
        return next((each.taped for each in own), None)

    def typed(self, layout: Layout, cm: float | None) -> Layout:
        """The layout with this figure from the tape, or with None without one."""
        others = tuple(each for each in layout.tape if each.of != self.of)
        return replace(layout, tape=others if cm is None else (*others, Taped(self.of, round(self.traced, 3), cm)))


@dataclass(frozen=True)
class Gauge:
    """A rule as a sum: these figures, each times its weight, may come to `limit`."""

    terms: tuple[tuple[float, Figure], ...]
    limit: float

    def excess(self, layout: Layout) -> float:
        taped = ((weight, figure, figure.taped(layout)) for weight, figure in self.terms)
        return sum(weight * (figure.traced if cm is None else cm) for weight, figure, cm in taped) - self.limit

    def hidden_excess(self, layout: Layout) -> float:
        """How much worse the tape finds it than the photo does."""
        return self.excess(layout) - self.excess(replace(layout, tape=()))

    def untaped(self, layout: Layout) -> list[Figure]:
        return [figure for _weight, figure in self.terms if figure.taped(layout) is None]

    def is_in_doubt(self, layout: Layout) -> bool:
        untaped = self.untaped(layout)
        spread = math.hypot(*(weight * figure.spread for weight, figure in self.terms if figure in untaped))
        return abs(self.excess(layout) - TOLERANCE) < layout.doubt * spread


def at_most(limit: float, *figures: Figure) -> Gauge:
    return Gauge(tuple((1, figure) for figure in figures), limit)


def at_least(limit: float, figure: Figure) -> Gauge:
    return Gauge(((-1, figure),), -limit)
