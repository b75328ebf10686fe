"""Ready-made pieces, each a little different from the last."""

import math
import random
from dataclasses import dataclass, replace
from functools import cache

from suite.engine.resources import shipped_toml
from suite.terrain.checks import check_layout
from suite.terrain.editing import frame, moved, resized, turned, with_points
from suite.terrain.geometry import Board, Rectangle
from suite.terrain.layout import Feature, Kind, Layout, Point, Points
from suite.terrain.placing import dropped
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Piece

SQUARE_CUT = Kind.CAMP, Kind.FORT, Kind.PLOUGH, Kind.ENCLOSURES


@dataclass(frozen=True)
class Pattern:
    kind: Kind
    length: float
    width: float
    sway: float = 0

    def suited(self, rules: Ruleset, board: Board) -> "Pattern":
        """At the scale of the rules. What crosses the table is as long as the table."""
        length = board.width if self.kind.crosses else self.length * rules.scale
        return replace(self, length=length, width=self.width * rules.scale, sway=self.sway * rules.scale)

    def cut(self, id: str) -> Feature:
        """The piece, lying east and west. Its id decides its irregularities."""
        rng = random.Random(id)
        phases = rng.random() * math.tau, rng.random() * math.tau
        feature, board = Feature(id, self.kind, ()), Board(self.length, self.length)
        if self.kind in SQUARE_CUT:
            return with_points(feature, Rectangle((0, 0), self.length, self.width, 0).corners)
        if self.kind is Kind.WATERWAY:
            shore = self._wave(phases, 20)
            lift = self.width - max(y for _x, y in shore)
            return with_points(feature, ((self.length, 0), (0, 0), *((x, y + lift) for x, y in shore)))
        if self.kind.is_strip:
            return with_points(Feature(id, self.kind, (), self.width), self._wave(phases, 30 if self.sway else 4))
        oval = with_points(feature, self._oval(phases, 12 if self.kind.family is Kind.BUA else 28))
        oval = resized(oval, self.length, self.width, board)
        return turned(oval, -frame(oval, board).angle, (0, 0))

    def _wave(self, phases: tuple[float, float], steps: int) -> Points:
        def swing(share: float) -> float:
            return 0.75 * math.sin(11 * share + phases[0]) + 0.25 * math.sin(23 * share + phases[1])

        shares = [step / steps for step in range(steps + 1)]
        level = [swing(share) - (1 - share) * swing(0) - share * swing(1) for share in shares]
        scale = self.sway / max(map(abs, level))
        return tuple((self.length * share, scale * y) for share, y in zip(shares, level, strict=True))

    def _oval(self, phases: tuple[float, float], steps: int) -> Points:
        """Lopsided, but with a flat at each end and side, so that it is always measured by the same rectangle."""

        def point(turn: float) -> Point:
            cos, sin = math.cos(turn), math.sin(turn)
            off_axis = max(0.0, abs(math.sin(2 * turn)) - math.sin(math.tau / steps)) ** 2
            radius = 0.5 + 0.035 * off_axis * (1 + math.sin(3 * turn + phases[0]))
            x = radius * cos + 0.09 * math.cos(phases[sin > 0]) * max(0.0, abs(sin) - math.sin(math.pi / steps)) ** 3
            y = radius * sin + 0.07 * math.sin(phases[cos > 0]) * max(0.0, abs(cos) - math.sin(math.pi / steps)) ** 3
            return self.length * x, self.width * y

        return tuple(point(math.tau * (step + 0.5) / steps) for step in range(steps))


@cache
def patterns(kind: Kind) -> tuple[Pattern, ...]:
    """The usual size first."""
    entry = shipped_toml("terrain", "pieces.toml")[kind]
    return tuple(Pattern(kind, length, width, entry.get("sway", 0)) for length, width in entry["sizes"])


def sample(kind: Kind, board: Board) -> Feature:
    """A piece that fills a very small board, to show what its kind looks like."""
    if kind.crosses:
        pattern = Pattern(
            kind, board.width, board.depth * (0.45 if kind.is_strip else 0.7), 0.35 * (kind is not Kind.ROAD)
        )
        return moved(pattern.cut(kind), 0, board.depth / 2 * kind.is_strip)
    return moved(Pattern(kind, board.width - 1, board.depth - 0.8).cut(kind), *board.centre)


def laid_at(pattern: Pattern, point: Point, layout: Layout) -> Feature:
    return dropped(pattern.cut(layout.fresh_id(pattern.kind)), point, layout)


# Shares of the board's width and depth, the most natural first.
_SPOTS = [(x, y) for x in (0.2, 0.8) for y in (0.8, 0.2)] + [(0.5, 0.5), (0.5, 0.15), (0.5, 0.85), (0.15, 0.5)]
_SPOTS += [(0.85, 0.5), (0.1, 0.35), (0.1, 0.65), (0.35, 0.1), (0.65, 0.1), (0.25, 0.1), (0.75, 0.9)]


def laid_in_free_ground(feature: Feature, layout: Layout, rules: Ruleset) -> Feature:
    """The piece at whichever of a few spots breaks the fewest rules and covers the fewest other pieces."""
    board = Board(*layout.board)
    others = [Piece(other, board) for other in layout.features]

    def trouble(candidate: Feature) -> tuple[int, int, int]:
        findings = check_layout(layout.adding(candidate), rules)
        own = sum(candidate.id in finding.about for finding in findings)
        return own, len(findings), sum(map(Piece(candidate, board).touches, others))

    return min((dropped(feature, (x * board.width, y * board.depth), layout) for x, y in _SPOTS), key=trouble)
