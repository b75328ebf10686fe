"""What a campaign is played with: its map, sides, army cards, naval cards and limits."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from suite.campaign.force import LEADER, Force
from suite.campaign.map import CampaignMap, shipped_map
from suite.engine.codec import Codec
from suite.engine.resources import shipped_toml
from suite.games.commands_colors.board import BattleMap, shipped_battle_maps
from suite.games.commands_colors.units import UnitType, unit_types


@dataclass(frozen=True)
class CardLine:
    troop: str  # a unit type's id, or LEADER
    cost: int
    core: int = 0
    bonus: int = 0


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    colour: str
    city: str  # where it starts, and what it must not lose
    naval: int
    card: tuple[CardLine, ...]
    army_names: tuple[str, ...]  # offered to the player, who may write his own
    mercenaries: bool = False  # it rolls for loyalty (SIC-31)
    wins_ties: bool = False

    @property
    def core(self) -> Force:
        return Force.of({line.troop: line.core for line in self.card})

    def cost(self, force: Force) -> int:
        return sum(line.cost * force.count(line.troop) for line in self.card)


@dataclass(frozen=True)
class Size:
    name: str
    extra: int  # the most points above CORE
    deployment: int  # added to the roll of SIC-22


class Test(StrEnum):
    ALWAYS = "always"
    LEADS_AT_SEA = "leads-at-sea"
    LEVEL_AT_MOST = "level-at-most"
    LEVEL_AT_LEAST = "level-at-least"
    HOLDS = "holds"
    ZONES_AT_LEAST = "zones-at-least"
    LEADS_ON_POINTS = "leads-on-points"


@dataclass(frozen=True)
class Clause:
    """If the test is true of the side, the naval levels change. Tests read only what both sides know."""

    test: Test
    changes: tuple[int, int]  # for the sides, in their order
    side: str = ""
    zone: str = ""
    number: int = 0


@dataclass(frozen=True)
class NavalCard:
    id: str
    name: str
    year: str
    story: str
    clauses: tuple[Clause, ...]  # the first that is true applies
    is_battle: bool = False


@dataclass(frozen=True)
class Tables:
    name: str
    turns: int
    max_armies: int
    max_points: int
    max_leaders: int
    max_stake: int
    top_naval_level: int
    hands: tuple[int, ...]  # cards, by the number of leaders
    sizes: tuple[Size, ...]  # smallest first
    maps_by_roll: tuple[int, ...]  # for 2 to 12
    sides: tuple[Side, Side]
    naval_cards: tuple[NavalCard, ...]
    map: CampaignMap
    battle_maps: tuple[BattleMap, ...]
    unit_types: tuple[UnitType, ...]
    swaps_meet: bool = False  # the option of SIC-10

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    def enemy(self, side_id: str) -> str:
        return next(side.id for side in self.sides if side.id != side_id)

    @property
    def side_ids(self) -> tuple[str, ...]:
        return tuple(side.id for side in self.sides)

    @property
    def troops(self) -> tuple[str, ...]:
        """In the order in which they are listed."""
        return (*(unit.id for unit in self.unit_types), LEADER)

    def unit_type(self, troop: str) -> UnitType:
        return next(unit for unit in self.unit_types if unit.id == troop)

    def lines(self, force: Force) -> list[tuple[str, int]]:
        return [(troop, force.count(troop)) for troop in self.troops if force.count(troop)]

    def naval_card(self, card_id: str) -> NavalCard:
        return next(card for card in self.naval_cards if card.id == card_id)

    def battle_map(self, number: int) -> BattleMap:
        return next(each for each in self.battle_maps if each.number == number)

    def hand(self, force: Force) -> int:
        """SIC-41: 4, 5 or 6 cards for 1, 2 or 3 leaders."""
        return self.hands[min(force.leaders, len(self.hands) - 1)]


TABLES: Codec[Tables] = Codec(Tables)


@cache
def shipped_tables(campaign_id: str) -> Tables:
    return TABLES.build(
        {
            **shipped_toml("campaigns", campaign_id, "campaign.toml"),
            **shipped_toml("campaigns", campaign_id, "naval-cards.toml"),
            "map": shipped_map(campaign_id),
            "battle_maps": shipped_battle_maps(campaign_id),
            "unit_types": unit_types(),
        }
    )
