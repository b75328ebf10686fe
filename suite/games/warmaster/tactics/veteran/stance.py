"""How the score and the hour bear on what a veteran will risk."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from suite.games.warmaster import victory
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import SIDES, enemy_of
from suite.games.warmaster.tactics.veteran import matching

_NEXT, _LATER = 0.9, 0.3  # of the chances of the side that moves next, and of the other
_MOST_HEEDED = 20  # units of each side
_DRAW, _LATE = 20.0, 8  # points by which a level score counts as behind; as much again in each of the last turns
_STAKE, _SWING = 50.0, 100.0  # points: half of what a fight risks, and the standard deviation of a turn


class Stance(NamedTuple):
    side: str
    caution: float  # -1 to 1: his own losses count this much more, and the enemy's this much less
    own: float  # the weight of the charges that he threatens
    theirs: float
    gap: float  # cm from the enemy within which a unit is near enough
    haste: float  # to get there
    heeded: frozenset[str] = frozenset()  # the only units that he thinks of, in a battle too large to take in at once

    def in_mind(self, units: list[Unit]) -> list[Unit]:
        return [each for each in units if each.id in self.heeded] if self.heeded else units

    def about(self, field: Field, units: Sequence[Unit]) -> "Stance":
        """Looking at their part of the field."""
        sides = [field.standing(each) for each in SIDES]
        if not units or max(map(len, sides)) <= _MOST_HEEDED:
            return self
        nearest = (sorted(each, key=lambda u: math.dist(u.shape.centre, units[0].shape.centre)) for each in sides)
        return self._replace(heeded=frozenset(u.id for each in (*nearest, units) for u in each[:_MOST_HEEDED]))

    def weigh(self, made: float, taken: float) -> float:
        return (1 - self.caution) * made - (1 + self.caution) * taken

    def fortunes(self, field: Field) -> float:
        """What has been lost, and what the combats on the table will cost."""
        total = self.weigh(matching.lost(field, enemy_of(self.side)), matching.lost(field, self.side))
        return total + sum(self.weigh(cost.made, cost.taken) for _units, cost in matching.combats(field, self.side))


def stance_of(field: Field, side: str) -> Stance:
    """One who is ahead as night comes on wants a quiet battle, and one who is not wants a fight."""
    enemy, turns = enemy_of(side), field.last_turn - field.turn
    points = float(victory.points_won(field, side) - victory.points_won(field, enemy))
    lead = 0.7 * points + 0.2 * (matching.lost(field, enemy) - matching.lost(field, side)) * (turns > 1) - _DRAW
    lead += sum(0.5 * (cost.made - cost.taken) for _units, cost in matching.combats(field, side))
    lead -= _DRAW * max(_LATE - turns, 0) * (points == 0)
    caution = 0.8 * math.tanh(lead * _STAKE / (_SWING**2 * (1 + turns / 1.5)) / 0.8)
    sooner, later = _NEXT * (turns > 0), _LATER * (turns > 1)
    own, theirs = (later, sooner) if field.active == side else (sooner, later)
    if lead > 0:
        return Stance(side, caution, own, theirs, 48, 0.7 * (turns > 3))
    return Stance(side, caution, own, theirs, min(8 + 3.2 * turns, 56), 1 + max(12 - turns, 0) / 2.5)
