"""A battle by formula, for use inside a search only. Banners fall one by one, more often to the stronger side."""

import math
import random
from collections import Counter

from suite.campaign.actions import TO_THE_DEATH, BattleResult, Stake
from suite.campaign.force import LEADER, Force
from suite.campaign.state import Corner, View
from suite.campaign.tactics.luck import luck
from suite.campaign.tactics.survey import Survey, survey

# Fitted to the order in which banners fell in battles between novices.
_QUALITY = 1.3
_NUMBERS = 0.3
_LEADER_FALLS = 0.05  # of the banners that an army loses, for each leader


class _Fighter:
    def __init__(self, known: Survey, force: Force, stake: Stake) -> None:
        self.units = [troop for troop, count in force.counts if troop != LEADER for _each in range(count)]
        self.lost: list[str] = []
        self._leaders, self._stake = force.leaders, math.inf if stake == TO_THE_DEATH else stake
        self._quality = math.pow(known.strength(force) / force.units, _QUALITY)

    @property
    def is_beaten(self) -> bool:
        return not self.units or len(self.lost) >= self._stake

    @property
    def weight(self) -> float:
        return self._quality * math.pow(len(self.units), _NUMBERS)

    def lose_a_banner(self, which: float) -> None:
        if which < _LEADER_FALLS * self._leaders:
            self._leaders -= 1
            self.lost.append(LEADER)
        else:
            self.lost.append(self.units.pop(int(which * 1000) % len(self.units)))


def estimate(view: View, zone: str, rng: random.Random) -> BattleResult:
    def fighter(corner: Corner) -> _Fighter:
        stake = view.stake(zone, corner.side) or view.tables.max_stake
        return _Fighter(survey(view.tables), view.board.revealed(corner.army).force, stake)

    corners = view.board.battle(zone).corners
    first, second = map(fighter, corners)
    dice = luck(rng, view.board.turn, *(corner.army for corner in corners))
    while not first.is_beaten and not second.is_beaten:
        share = first.weight / (first.weight + second.weight)
        (second if dice.random() < share else first).lose_a_banner(dice.random())
    losses = (Force.of(Counter(first.lost)), Force.of(Counter(second.lost)))
    return BattleResult(zone, corners[first.is_beaten].side, losses)
