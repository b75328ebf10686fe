"""What can be worked out once from a campaign's tables: how far places are, and how strong troops are."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from suite.campaign.force import LEADER, Force
from suite.campaign.map import CampaignMap, Going
from suite.campaign.tables import Tables
from suite.games.commands_colors.units import UnitType

Distances = dict[str, dict[str, float]]

FAR = 99.0
# A rough path is passed 25 times in 36, and the mountains take their toll besides.
_TURNS = {Going.ROAD: 1.0, Going.FOREST: 1.44, Going.MOUNTAIN: 1.7}
_ELEPHANT_DICE = 4
_PER_LEADER = 0.15
_STEEPNESS = 4.5  # fitted to battles between novices


def _unit_worth(unit: UnitType) -> float:
    dice = _ELEPHANT_DICE if unit.is_elephant else unit.dice
    return (dice + 1 + 0.5 * bool(unit.range)) * math.sqrt(unit.blocks) / 10


def chance(own: float, enemy: float) -> float:
    """That one strength beats another, when both fight it out."""
    return 1 / (1 + math.pow(enemy / own, _STEEPNESS)) if own else 0.0


class Survey:
    def __init__(self, tables: Tables) -> None:
        self.turns = _distances(tables.map, _TURNS)  # as a march goes on average
        self.steps = _distances(tables.map, dict.fromkeys(Going, 1.0))  # with the best of luck
        self.prizes = [zone for zone in tables.map.zones if zone.red]
        self.worth = {unit.id: _unit_worth(unit) for unit in tables.unit_types}
        self._standard = sum(self._might(side.core) for side in tables.sides) / len(tables.sides)
        self.strength = lru_cache(4096)(self._strength)

    def _might(self, force: Force) -> float:
        units = sum(self.worth[troop] * count for troop, count in force.counts if troop != LEADER)
        return units * (1 + _PER_LEADER * force.leaders)

    def gain(self, force: Force, troop: str) -> float:
        """The strength that one more of the troop would add."""
        leadership = 1 + _PER_LEADER * force.leaders
        if troop == LEADER:
            return self.strength(force) * _PER_LEADER / leadership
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


@lru_cache(4)
def _surveyed(same: _Same) -> Survey:
    return Survey(same.tables)


def survey(tables: Tables) -> Survey:
    return _surveyed(_Same(tables))
