"""A battle by formula, for use inside a search only. Banners fall one by one, more often to the stronger side."""

import math
import random
from collections import Counter

from suite.campaign import staking
from suite.campaign.actions import BattleResult
from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of
from suite.campaign.state import Corner, View
from suite.campaign.tactics.luck import luck
from suite.campaign.tactics.survey import survey

# Fitted to the order in which banners fell in battles between novices.
_QUALITY = 1.3
_NUMBERS = 0.3
_LEADER_FALLS = 0.05  # of the banners that an army loses, for each leader


class _Fighter:
    def __init__(self, view: View, zone: str, corner: Corner) -> None:
        tables, side, force = view.tables, corner.side, view.board.revealed(corner.army).force
        stake = view.stake(zone, side) or staking.usual(tables, side, force)
        self._counts = game_of(tables).weights(tables.side(side), force)
        self.units = [troop for troop, count in force.counts if troop != LEADER for _each in range(count)]
        self.lost: list[str] = []
        self._leaders, self._stake = force.leaders, staking.breaks_at(tables, side, force, stake) or math.inf
        self._quality = math.pow(survey(tables).strength(force) / force.units, _QUALITY)

    @property
    def is_beaten(self) -> bool:
        return not self.units or sum(self._counts[troop] for troop in self.lost) >= self._stake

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
    corners = view.board.battle(zone).corners
    first, second = (_Fighter(view, zone, corner) for corner in corners)
    dice = luck(rng, view.board.turn, *(corner.army for corner in corners))
    while not first.is_beaten and not second.is_beaten:
        share = first.weight / (first.weight + second.weight)
        (second if dice.random() < share else first).lose_a_banner(dice.random())
    losses = (Force.of(Counter(first.lost)), Force.of(Counter(second.lost)))
    return BattleResult(zone, corners[first.is_beaten].side, losses)
