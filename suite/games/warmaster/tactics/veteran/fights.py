"""What a combat is likely to cost each side, through its pursuits and into the next turn.

It is fought many times at once. Each blow meets every part of its binomial distribution in due proportion, and always
in the same order, so two fights that are compared differ by no luck.
"""

import math
import random
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from suite.engine.memos import remembered
from suite.games.warmaster.shapes import REMEMBERED

Grid = NDArray[Any]

MOST_DICE = 40
_TIMES, _SHUFFLES = 192, 61
_LASTS = 0.55  # the weight of the next turn's rounds, in which others may join
_EAGER = 0.7  # winners pursue if they expect to make this share of the hits that they would take


class Fighter(NamedTuple):
    stands: int
    odd_hits: int
    hits: int  # of a stand
    attack: int
    armour: int
    losses: tuple[float, ...]  # the points that it would have lost, by the stands that it is left with
    leader: int  # a commander's dice
    is_foot: bool
    is_mounted: bool
    is_warband: bool
    is_elephant: bool


class Part(NamedTuple):
    """A unit's part in a fight."""

    fighter: Fighter
    is_first: bool  # which side it is on
    target: int  # the place of the part that it mainly attacks
    touching: int  # stands
    is_flanked: bool = False
    maniples: int = 0
    trapped: int = 0  # stands whose retreat is blocked


class Fight(NamedTuple):
    parts: tuple[Part, ...]
    blows: tuple[tuple[int, int, int, int], ...]  # of the coming round: the target, dice, score needed and armour
    lead: int  # that the first side has in that round, before any hits
    support: int  # and in the later ones
    sizes: tuple[int, int]  # each side's units, with those that support
    fought: int  # rounds in this turn
    rounds: int  # to look ahead


class Cost(NamedTuple):
    made: float  # points, by the first side
    taken: float
    left: tuple[float, ...]  # the share of each part that will be there when the turn ends
    free: tuple[float, ...]  # and out of combat


def wounds(needed: int, armour: int) -> float:
    """The chance that a die is a hit that stands."""
    return (7 - needed) / 6 * ((armour - 1) / 6 if armour else 1)


def binomial(dice: int, chance: float) -> list[float]:
    return [math.comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) for hits in range(dice + 1)]


@cache
def _hits() -> Grid:
    """By the score needed less 4, the armour and the dice: evenly spaced quantiles."""
    marks = (np.arange(_TIMES) + 0.5) / _TIMES
    return np.array(
        [
            np.searchsorted(np.cumsum(binomial(dice, wounds(needed, armour))), marks)
            for needed in (4, 5, 6)
            for armour in range(7)
            for dice in range(MOST_DICE + 1)
        ]
    ).reshape(3, 7, MOST_DICE + 1, _TIMES)


@cache
def _shuffles() -> Grid:
    rng = random.Random(0)
    return np.array([sorted(range(_TIMES), key=lambda _place: rng.random()) for _row in range(_SHUFFLES)])


class _Fought:
    """Each array has a row for each part, and a column for each time that the fight is fought."""

    def __init__(self, fight: Fight) -> None:
        self.fight, parts, self._thrown = fight, fight.parts, 0

        def follows(part: Part, enemy: Part) -> bool:
            return not (part.fighter.is_foot and enemy.fighter.is_mounted)

        rows = [
            (
                *(own.stands, own.stands * own.hits - own.odd_hits, own.hits, own.armour, own.leader, own.is_warband),
                own.attack - (parts[part.target].fighter.is_elephant and not own.is_elephant),
                *(1 if part.is_first else -1, part.target, part.touching, part.is_flanked, part.maniples),
                part.trapped,
                follows(part, parts[part.target]),
                any(follows(each, part) for each in parts if each.is_first != part.is_first),
            )
            for part in parts
            for own in [part.fighter]
        ]
        columns: list[Grid] = list(np.array(rows).T[:, :, None])
        self.began, left, self.hits, self.armour, self.leader, self.warband, self.attack = columns[:7]
        self.sign, self.target, self.touching, self.flanked, self.maniples = columns[7:12]
        self.trapped, self.follows, self.followed = columns[12:]
        self.left, self.stands = left.repeat(_TIMES, 1), self.began.repeat(_TIMES, 1)
        self.engaged = self.left > 0

    def _luck(self, count: int) -> Grid:
        self._thrown += count
        rows: Grid = _shuffles().take(range(self._thrown - count, self._thrown), 0, mode="wrap")
        return rows

    def first_hits(self) -> Grid:
        hits, blows = np.zeros(self.left.shape, int), self.fight.blows
        for (target, dice, needed, armour), luck in zip(blows, self._luck(len(blows)), strict=True):
            hits[target] += _hits()[needed - 4, armour, min(dice, MOST_DICE), luck]
        return hits

    def _lose(self, hits: Grid) -> Grid:
        hits = np.minimum(hits, self.left)
        self.left = self.left - hits
        self.stands = -(-self.left // self.hits)
        return hits

    def suffer(self, hits: Grid, lead: int) -> Grid:
        """Gives the first side's margin."""
        if self.maniples.any():
            hits = np.maximum(hits - _hits()[2, 0, self.maniples, self._luck(len(hits))], 0)
        margin: Grid = lead - (self.sign * self._lose(hits)).sum(0)
        return margin

    def next_hits(self, margin: Grid, is_retreat: bool) -> Grid:
        """WMA-145 and WMA-146 after a first round, and WMA-52 after a second."""
        wins, times = self.sign * margin > 0, np.arange(_TIMES)
        if is_retreat and self.trapped.any():
            self._lose(self.trapped * self.hits * (self.sign * margin < 0))
            self.trapped = 0 * self.trapped
        self.engaged &= self.left > 0
        bonus = 1 + self.warband
        if is_retreat:
            self.engaged &= (np.where(wins, self.follows, self.followed) > 0) & (margin != 0)
            bonus = bonus + -(-abs(margin) // np.where(margin > 0, self.fight.sizes[1], self.fight.sizes[0])) // 3
        first, second = ((self.engaged & (self.sign == sign)) for sign in (1, -1))
        self.engaged &= first.any(0) & second.any(0)
        other = np.where(self.sign > 0, second.argmax(0), first.argmax(0))  # for one whose own enemy is gone
        target = np.where(self.engaged[self.target[:, 0]], self.target, other)
        held = np.minimum(self.stands, self.touching) * np.maximum(self.attack - self.flanked - self.warband, 0)
        dice = np.clip(np.where(wins, self.stands * (self.attack + bonus), held) + self.leader, 1, MOST_DICE)
        if is_retreat:
            dice_of_winners, dice_of_losers = ((dice * (self.engaged & each)).sum(0) for each in (wins, ~wins))
            self.engaged &= dice_of_winners >= _EAGER * dice_of_losers
        made = _hits()[0, self.armour[target, 0], dice * self.engaged, self._luck(len(dice))]
        sums = np.bincount((target * _TIMES + times).ravel(), made.ravel(), made.size)
        hits: Grid = sums.astype(int).reshape(made.shape)
        return hits

    def losses(self) -> Grid:
        rows = zip(self.fight.parts, self.stands, strict=True)
        return np.array([np.take(part.fighter.losses, stands).sum() / _TIMES for part, stands in rows])


@remembered(REMEMBERED)
def cost_of(fight: Fight) -> Cost:
    fought, last = _Fought(fight), fight.fought + fight.rounds
    hits, lead, losses = fought.first_hits(), fight.lead, np.zeros(len(fight.parts))
    left, free = np.ones(len(fight.parts)), np.zeros(len(fight.parts))
    for number in range(fight.fought + 1, last + 1):
        margin, lead = fought.suffer(hits, lead), fight.support
        if number < max(last, 3):
            hits = fought.next_hits(margin, number % 2 == 1)
        if number == min(last, 2):  # the turn ends
            shares = fought.stands / fought.began
            losses, left, free = fought.losses(), shares.mean(1), (shares * ~fought.engaged).mean(1)
    losses += _LASTS * (fought.losses() - losses)
    taken = float(losses[fought.sign[:, 0] > 0].sum())
    return Cost(float(losses.sum()) - taken, taken, tuple(left), tuple(free))
