"""What a campaign is played with: its map, sides, army cards, event cards, battlefields and settings."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from suite.campaign.force import LEADER, Force
from suite.campaign.map import CampaignMap
from suite.engine.codec import Codec
from suite.games.commands_colors.board import BattleMap
from suite.games.commands_colors.units import UnitType, unit_types

COMMANDS_COLORS = "commands-colors"


@dataclass(frozen=True)
class CardLine:
    troop: str  # a unit type's id, a troop's name in the side's army list, or LEADER
    cost: int
    core: int = 0
    bonus: int = 0


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    colour: str
    city: str  # where it starts, and what it must not lose
    naval: int  # where it starts on the track
    card: tuple[CardLine, ...]
    army_names: tuple[str, ...]  # offered to the player, who may write his own
    mercenaries: bool = False  # it rolls for loyalty (SIC-31)
    wins_ties: bool = False  # if neither side does, a tie is a draw
    army_list: str = ""  # the text of a list's file, for a game that is fought with lists

    @property
    def core(self) -> Force:
        return Force.of({line.troop: line.core for line in self.card})

    def cost(self, force: Force) -> int:
        return sum(line.cost * force.count(line.troop) for line in self.card)

    def units(self, force: Force) -> list[str]:
        """The troop of each, in the card's order."""
        return [line.troop for line in self.card if line.troop != LEADER for _each in range(force.count(line.troop))]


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
    POINTS_AT_LEAST = "points-at-least"
    ARMIES_AT_LEAST = "armies-at-least"
    ARMIES_AT_MOST = "armies-at-most"
    FROM_TURN = "from-turn"

    @property
    def reads(self) -> tuple[str, ...]:
        """The fields of a Clause that matter."""
        return _READS.get(self, ("side", "number"))

    @property
    def needs_track(self) -> bool:
        return self in (Test.LEADS_AT_SEA, Test.LEVEL_AT_MOST, Test.LEVEL_AT_LEAST)


class Does(StrEnum):
    POINTS = "points"  # gained, or lost if the number is negative
    REINFORCEMENTS = "reinforcements"  # of one troop, for the first army at the zone
    REPLACEMENTS = "replacements"  # for each army, toward its CORE
    LOSSES = "losses"  # for each army
    EXHAUSTION = "exhaustion"
    NEW_ARMY = "new-army"

    @property
    def reads(self) -> tuple[str, ...]:
        """The fields of an Effect that matter."""
        return _READS.get(self, ("side", "zone", "number"))


_READS: dict[Test | Does, tuple[str, ...]] = {
    Test.ALWAYS: (),
    Test.LEADS_AT_SEA: ("side",),
    Test.LEADS_ON_POINTS: ("side",),
    Test.HOLDS: ("side", "zone"),
    Test.FROM_TURN: ("number",),
    Does.POINTS: ("side", "number"),
    Does.REINFORCEMENTS: ("side", "zone", "number", "troop"),
    Does.EXHAUSTION: ("side", "zone"),
    Does.NEW_ARMY: ("side", "zone"),
}


@dataclass(frozen=True)
class Effect:
    does: Does
    side: str
    number: int = 1
    zone: str = ""  # none: anywhere; but a new army musters in its start city
    troop: str = ""


@dataclass(frozen=True)
class Clause:
    """If the test is true, the track changes and the effects follow. Tests read only what both sides know."""

    test: Test
    changes: tuple[int, int] = (0, 0)  # on the track, for the sides in their order
    side: str = ""
    zone: str = ""
    number: int = 0
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class NavalCard:
    """An event card, of the sea or not."""

    id: str
    name: str
    year: str
    story: str
    clauses: tuple[Clause, ...]  # the first that is true applies
    is_battle: bool = False


@dataclass(frozen=True)
class Battlefield:
    """What a BattleMap is to Commands & Colors, for the games that are played on a measured table."""

    number: int
    name: str
    description: str
    layout: str  # the text of a terrain layout's file


Field = BattleMap | Battlefield


@dataclass(frozen=True, kw_only=True)
class Tables:
    name: str
    about: str = ""
    game: str = COMMANDS_COLORS  # whose rules settle the battles
    turns: int
    max_armies: int
    max_points: int
    max_leaders: int
    max_stake: int = 6  # banners, in Commands & Colors
    top_naval_level: int = 0  # 0: the campaign has no track
    track_name: str = ""  # none: the naval level
    hands: tuple[int, ...] = (3, 4, 5, 6)  # cards, by the number of leaders, in Commands & Colors
    sizes: tuple[Size, ...]  # smallest first
    maps_by_roll: tuple[int, ...]  # for 2 to 12
    sides: tuple[Side, Side]
    naval_cards: tuple[NavalCard, ...] = ()  # one is drawn each turn, while they last
    map: CampaignMap
    battle_maps: tuple[BattleMap, ...] = ()  # for Commands & Colors
    battlefields: tuple[Battlefield, ...] = ()  # for the other games
    unit_types: tuple[UnitType, ...] = field(default_factory=unit_types)  # of Commands & Colors
    swaps_meet: bool = False  # the option of SIC-10
    forest_dice: int = 2  # SIC-12
    mountain_dice: int = 2  # SIC-13
    has_stakes: bool = True  # SIC-23; without them an army breaks where its game says
    max_pursuit: int | None = None  # the most units that SIC-27 takes; 0: nobody pursues
    scatters_below: int = 100  # SIC-28, as a percentage of the CORE's units
    loyalty_dice: int = 2  # SIC-31
    cities_fall: bool = True  # SIC-35: a side that loses its start city loses the campaign

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    def enemy(self, side_id: str) -> str:
        return next(side.id for side in self.sides if side.id != side_id)

    @property
    def side_ids(self) -> tuple[str, ...]:
        return tuple(side.id for side in self.sides)

    @property
    def has_track(self) -> bool:
        return self.top_naval_level > 0

    @property
    def is_naval(self) -> bool:
        return self.has_track and not self.track_name

    @property
    def fields(self) -> tuple[Field, ...]:
        """Where its battles are fought."""
        return self.battle_maps if self.game == COMMANDS_COLORS else self.battlefields

    @cached_property
    def troops(self) -> tuple[str, ...]:
        """In the order in which they are listed."""
        if self.game == COMMANDS_COLORS:
            return (*(unit.id for unit in self.unit_types), LEADER)
        carded = (line.troop for side in self.sides for line in side.card if line.troop != LEADER)
        return (*dict.fromkeys(carded), LEADER)

    def unit_type(self, troop: str) -> UnitType:
        return next(unit for unit in self.unit_types if unit.id == troop)

    def lines(self, force: Force) -> list[tuple[str, int]]:
        return [(troop, force.count(troop)) for troop in self.troops if force.count(troop)]

    def pieces(self, force: Force) -> list[str]:
        """The troop of each unit and leader."""
        return [troop for troop, count in self.lines(force) for _each in range(count)]

    def troops_of(self, side_id: str) -> tuple[str, ...]:
        """Those that the referee may give to its armies."""
        carded = [line.troop for line in self.side(side_id).card]
        return tuple(troop for troop in self.troops if self.game == COMMANDS_COLORS or troop in carded)

    def naval_card(self, card_id: str) -> NavalCard:
        return next(card for card in self.naval_cards if card.id == card_id)

    def battle_map(self, number: int) -> BattleMap:
        return next(each for each in self.battle_maps if each.number == number)

    def field_numbered(self, number: int) -> Field:
        return next(each for each in self.fields if each.number == number)

    def fewest_in_flight(self, side_id: str) -> int:
        """SIC-28: an army that flight or pursuit leaves with fewer units is destroyed."""
        return max(-(-self.side(side_id).core.units * self.scatters_below // 100), 1)

    def hand(self, force: Force) -> int:
        """SIC-41: 4, 5 or 6 cards for 1, 2 or 3 leaders."""
        return self.hands[min(force.leaders, len(self.hands) - 1)]


TABLES: Codec[Tables] = Codec(Tables)
