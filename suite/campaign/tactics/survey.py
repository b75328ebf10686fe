"""What can be worked out once from a campaign's tables: how far places are, and how strong troops are."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of
from suite.campaign.map import CampaignMap, Going
from suite.campaign.movement import path_dice
from suite.campaign.tables import Tables
from suite.engine.memos import remembered

Distances = dict[str, dict[str, float]]

FAR = 99.0
_MOUNTAIN_TOLL = 0.26  # turns that the risk of a loss is worth
_STEEPNESS = 4.5  # fitted to battles between novices


def _turns(tables: Tables) -> dict[Going, float]:
    """Each of a rough path's dice is passed 5 times in 6."""
    turns = {going: 1.2 ** path_dice(tables, going) for going in Going}
    turns[Going.MOUNTAIN] += _MOUNTAIN_TOLL * (tables.mountain_dice > 1)
    return {going: round(each, 2) for going, each in turns.items()}


def chance(own: float, enemy: float) -> float:
    """That one strength beats another, when both fight it out."""
    return 1 / (1 + math.pow(enemy / own, _STEEPNESS)) if own else 0.0


class Survey:
    def __init__(self, tables: Tables) -> None:
        self.turns = _distances(tables.map, _turns(tables))  # as a march goes on average
        self.steps = _distances(tables.map, dict.fromkeys(Going, 1.0))  # with the best of luck
        self.prizes = [zone for zone in tables.map.zones if zone.red]
        game = game_of(tables)
        offered = (each for side in tables.sides for each in game.offered(tables, side).items())
        self.worth = {troop: each.worth for troop, each in offered if troop != LEADER}
        self._per_leader = game.leadership
        self._standard = sum(self._might(side.core) for side in tables.sides) / len(tables.sides)
        self.strength = lru_cache(4096)(self._strength)

    def _might(self, force: Force) -> float:
        units = sum(self.worth[troop] * count for troop, count in force.counts if troop != LEADER)
        return units * (1 + self._per_leader * force.leaders)

    def gain(self, force: Force, troop: str) -> float:
        """The strength that one more of the troop would add."""
        leadership = 1 + self._per_leader * force.leaders
        if troop == LEADER:
            return self.strength(force) * self._per_leader / leadership
        return self.worth[troop] * leadership / self._standard

    def _strength(self, force: Force) -> float:
        """An army of CORE alone has about 1."""
        return self._might(force) / self._standard


def _distances(island: CampaignMap, costs: dict[Going, float]) -> Distances:
    zones = [zone.id for zone in island.zones]
    between = {start: {end: FAR * (start != end) for end in zones} for start in zones}
    for path in island.paths:
        first, second = path.ends
        between[first][second] = between[second][first] = costs[path.going]
    for via, start, end in product(zones, repeat=3):
        between[start][end] = min(between[start][end], between[start][via] + between[via][end])
    return between


@dataclass(frozen=True, eq=False)
class _Same:
    """Hashing whole tables would take longer than most of what is asked of a Survey."""

    tables: Tables

    def __hash__(self) -> int:
        return id(self.tables)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.tables is self.tables


@remembered(4)
def _surveyed(same: _Same) -> Survey:
    return Survey(same.tables)


def survey(tables: Tables) -> Survey:
    return _surveyed(_Same(tables))
