"""All that a campaign needs to know of the game that settles its battles."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from suite.campaign.actions import Ending
from suite.campaign.force import Force
from suite.campaign.tables import Side, Tables
from suite.engine.dice import Die
from suite.engine.game import AnyGame, Refusal
from suite.engine.phrases import Phrase
from suite.games.commands_colors.board import Edge

Fact = tuple[Phrase, Phrase]  # a heading and its value


@dataclass(frozen=True)
class Troop:
    """Something that an army card may offer."""

    name: Phrase
    cost: int  # the usual one; the card has the last word
    picture: str
    face: str = ""  # on which it is lost in flight (SIC-26), and which is its class in the mountains (SIC-13)
    is_cavalry: bool = False
    worth: float = 0.0  # to a computer player, beside the game's other troops


@dataclass(frozen=True)
class Hazard:
    """The die that is rolled on the map."""

    die: Die
    bad: str  # holds an army up (SIC-12), and is a grievance of mercenaries (SIC-31)
    tolls: Mapping[str, str]  # the faces that cost a unit beside it (SIC-13), each with the class, or "" for any
    grievances: Callable[[int], Phrase]


@dataclass(frozen=True)
class Combatant:
    side: Side
    army: str  # its name
    force: Force
    breaks_at: int | None  # None: only once it has no units left


@dataclass(frozen=True)
class Encounter:
    name: str
    field: int
    south: Combatant
    north: Combatant
    roll_winner: Edge  # of SIC-22
    in_pairs: bool = False

    @property
    def by_edge(self) -> dict[Edge, Combatant]:
        """An edge's value is its side in the battle."""
        return {Edge.SOUTH: self.south, Edge.NORTH: self.north}


@dataclass(frozen=True)
class Verdict:
    winner: Edge
    losses: Mapping[Edge, Force]
    ending: Ending


@dataclass(frozen=True)
class Wording:
    """The game's own words. Sentences have the fields that are noted."""

    units: Callable[[int], Phrase]
    leader: Phrase
    leaders: Callable[[int], Phrase] | None  # None where a general is one of the units
    stake: Callable[[int], Phrase]
    won_the_roll: str  # side, other
    casualties: Phrase  # over the counters of a result
    recovery: Phrase  # what is not lost for good
    short_count: str = ""  # army, lost, stake; where an army can be beaten with less than its stake struck off


class BattleGame(Protocol):
    rules: AnyGame
    name: str
    hazard: Hazard
    wording: Wording
    has_cards: bool  # hands and couriers; and stakes that stay secret while it is fought
    picks_edge: bool  # the winner of SIC-22 does
    leadership: float  # the share of its strength that each leader adds to an army, to a computer player

    def offered(self, tables: Tables, side: Side) -> Mapping[str, Troop]:
        """By id, with LEADER if the game has leaders. Raises CastrumError if the side's list cannot be read."""

    def generals(self, tables: Tables, side: Side) -> Collection[str]:
        """The troops that are a general's own unit. An army has one at most, and gives it up last."""

    def weights(self, side: Side, force: Force) -> Mapping[str, int]:
        """For each of the army's troops, what the loss of one counts against its stake."""

    def stakes(self, tables: Tables, side: Side, force: Force) -> Sequence[int]:
        """Rising to the one at which the army usually breaks."""

    def last_stand(self, tables: Tables, side: Side, force: Force) -> int | None:
        """Where an army that fights to the death breaks, if it ever does."""

    def facts(self, tables: Tables, side: Side, force: Force, edge: Edge | None, won_the_roll: bool) -> Sequence[Fact]:
        """For a briefing: how the army comes to the field."""

    def why_not(self, tables: Tables, encounter: Encounter) -> Refusal | None:
        """Why it could not be set up on Castrum's table. It must not depend on the stakes."""

    def scenario(self, tables: Tables, encounter: Encounter) -> Any: ...

    def verdict(self, tables: Tables, encounter: Encounter, final: Any) -> Verdict: ...

    def faults(self, tables: Tables) -> Iterator[Phrase]:
        """In the cards, lists and battlefields."""
