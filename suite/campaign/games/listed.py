"""What the games that are fought with army lists on a measured table have in common (CAM-120 to CAM-126)."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.list_file import list_from_text
from suite.armies.roster import Roster
from suite.campaign.actions import Ending
from suite.campaign.force import Force
from suite.campaign.games.contract import Combatant, Encounter, Fact, Hazard, Troop, Verdict, Wording
from suite.campaign.tables import Battlefield, Side, Tables
from suite.engine.dice import D6, SeededDice
from suite.engine.errors import CastrumError
from suite.engine.game import AnyGame, Refusal
from suite.engine.memos import remembered
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import N_, _
from suite.games.commands_colors.board import Edge
from suite.terrain.files import parse_layout
from suite.terrain.layout import Layout

ONE = "1"
PICKS_ITS_EDGE = N_("{side} chooses its edge, and {other} takes the other. The south deploys and moves first.")
_STAKES = (Fraction(1, 2), Fraction(3, 4), 1)  # of the army's usual break point
_LAST_STAND = Fraction(3, 2)


def commanders(count: int) -> Phrase:
    return say_n("{count} commander", "{count} commanders", count)


def south_first(edge: Edge | None) -> Fact:
    order = {Edge.SOUTH: say("first, and moves first"), Edge.NORTH: say("second"), None: say("first, if in the south")}
    return say("Deploys"), order[edge]


@remembered(32)
def _parsed(text: str) -> Layout:
    return parse_layout(text)


def layout_of(field: Battlefield) -> Layout:
    """Raises CastrumError."""
    return _parsed(field.layout)


class ListedGame(ABC):
    rules: AnyGame
    army_rules: ArmyRules
    name: str
    wording: Wording
    hazard = Hazard(D6, ONE, dict.fromkeys("234", ""), lambda n: say_n("{count} grievance", "{count} grievances", n))
    has_cards, picks_edge = False, True
    leadership = 0.05
    # On a new card: its leaders, and the fewest of a troop in a usual army for the CORE to have any.
    core_leaders, fewest_in_core = 1, 1

    def __init__(self) -> None:
        self.name = self.army_rules.name
        self._read = lru_cache(16)(lambda text: list_from_text(text, {self.army_rules.game: self.army_rules}))
        self._offered = lru_cache(16)(lambda text: self.troops(self._read(text)))

    # What each game says

    @abstractmethod
    def troops(self, army_list: ArmyList) -> dict[str, Troop]: ...

    @abstractmethod
    def weights(self, side: Side, force: Force) -> Mapping[str, int]: ...

    @abstractmethod
    def break_point(self, side: Side, force: Force) -> int:
        """By the game's own rule, for an army of this size."""

    @abstractmethod
    def facts(
        self, tables: Tables, side: Side, force: Force, edge: Edge | None, won_the_roll: bool
    ) -> Sequence[Fact]: ...

    @abstractmethod
    def roster(self, side: Side, force: Force) -> Roster:
        """The army as it takes the field, however little of a legal list is left."""

    @abstractmethod
    def battle(self, encounter: Encounter, rosters: Sequence[Roster], layout: Layout) -> Any:
        """The game's Tables, with the south's army first."""

    @abstractmethod
    def broken(self, final: Any) -> Collection[str]: ...

    @abstractmethod
    def lost(self, own: Combatant, edge: Edge, final: Any) -> Force: ...

    @abstractmethod
    def sample_layout(self, number: int) -> Layout:
        """A battlefield for a new campaign."""

    # What follows from it

    def army_list(self, side: Side) -> ArmyList:
        return self._read(side.army_list)

    def offered(self, tables: Tables, side: Side) -> Mapping[str, Troop]:
        return self._offered(side.army_list)

    def generals(self, tables: Tables, side: Side) -> list[str]:
        return [troop.name for troop in self.army_list(side).troops if troop.is_general]

    def stakes(self, tables: Tables, side: Side, force: Force) -> list[int]:
        """CAM-123."""
        return sorted({max(math.ceil(self.break_point(side, force) * share), 1) for share in _STAKES})

    def last_stand(self, tables: Tables, side: Side, force: Force) -> int:
        """CAM-123: none of these games is made to be fought to the last man."""
        longer = math.ceil(self.break_point(side, force) * _LAST_STAND)
        return max(min(longer, force.weight(self.weights(side, force))), 1)

    def why_not(self, tables: Tables, encounter: Encounter) -> Refusal | None:
        try:
            self.rules.setup(self.scenario(tables, encounter), SeededDice(""))
        except CastrumError as error:
            return Refusal(say("{finding}", finding=str(error)), "CAM-122")
        return None

    def scenario(self, tables: Tables, encounter: Encounter) -> Any:
        def in_colours(own: Combatant) -> Roster:
            roster = self.roster(own.side, own.force)
            return replace(roster, name=_(own.side.name), army_list=replace(roster.army_list, colour=own.side.colour))

        field = next(each for each in tables.battlefields if each.number == encounter.field)
        made = self.battle(encounter, list(map(in_colours, encounter.by_edge.values())), layout_of(field))
        staked = zip(made.armies, encounter.by_edge.values(), strict=True)
        return replace(made, armies=tuple(replace(army, breaks_at=own.breaks_at) for army, own in staked))

    def verdict(self, tables: Tables, encounter: Encounter, final: Any) -> Verdict:
        """CAM-125: unless one army alone broke, the field goes to the game's winner, or to the smaller loss."""
        armies = encounter.by_edge
        losses = {edge: self.lost(own, edge, final) for edge, own in armies.items()}
        steady = [edge for edge in armies if edge not in self.broken(final)]
        outcome = self.rules.outcome(final)

        def claim(edge: Edge) -> tuple[bool, bool, Fraction, bool]:
            own = armies[edge]
            share = Fraction(own.side.cost(losses[edge]), own.side.cost(own.force))
            return edge in steady, bool(outcome and outcome.winner == edge), -share, edge is encounter.roll_winner

        winner = max(armies, key=claim)
        if not armies[winner].force.less(losses[winner]).units:  # somebody is left to hold the field
            losses[winner] = losses[winner].less(Force.of({armies[winner].side.units(losses[winner])[0]: 1}))
        return Verdict(winner, losses, Ending.BROKE if len(steady) == 1 else Ending.NIGHTFALL)

    def faults(self, tables: Tables) -> Iterator[Phrase]:
        if faults := [fault for side in tables.sides for fault in self._card_faults(tables, side)]:
            yield from faults
        elif all(side.core.units > 0 for side in tables.sides):
            south, north = (Combatant(side, side.name, _largest(tables, side), 1) for side in tables.sides)
            for field in tables.battlefields:
                if refusal := self.why_not(tables, Encounter(tables.name, field.number, south, north, Edge.SOUTH)):
                    yield say("No battle can be set up on “{name}”. {why}", name=term(field.name), why=refusal.reason)

    def _card_faults(self, tables: Tables, side: Side) -> Iterator[Phrase]:
        name = term(side.name)
        try:
            offered = self.offered(tables, side)
        except CastrumError as error:
            yield say("{side} needs an army list for {game}: {why}", side=name, game=self.name, why=str(error))
            return
        for line in (line for line in side.card if line.troop not in offered):
            yield say("{side}'s card has “{troop}”, which its army list does not offer.", side=name, troop=line.troop)
        if sum(line.core + line.bonus for line in side.card if line.troop in self.generals(tables, side)) > 1:
            yield say("{side}'s card must not allow an army more than one general.", side=name)


def _largest(tables: Tables, side: Side) -> Force:
    """The army of the most units that the card allows."""
    force, room = side.core, tables.sizes[-1].extra if tables.sizes else 0
    for line in sorted(side.card, key=lambda line: line.cost):
        more = max(min(line.bonus, room // max(line.cost, 1)), 0)
        force, room = force.with_count(line.troop, line.core + more), room - more * line.cost
    return force
