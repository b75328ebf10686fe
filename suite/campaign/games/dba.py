"""Battles by DBA. A campaign's unit is an element, and so is its general (CAM-131)."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from suite.armies.army_list import ArmyList
from suite.armies.roster import Entry, Roster
from suite.campaign.force import Force
from suite.campaign.games.contract import Combatant, Encounter, Fact, Troop, Wording
from suite.campaign.games.listed import ONE, ListedGame
from suite.campaign.tables import Side, Tables
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import N_
from suite.games.commands_colors.board import Edge
from suite.games.dba import army, scenario, victory
from suite.games.dba import tables as battle
from suite.games.dba.elements import element
from suite.games.dba.field import Field
from suite.games.dba.game import Dba
from suite.games.dba.state import State, Where
from suite.terrain.generate import generate
from suite.terrain.layout import Layout
from suite.terrain.ruleset import DBA

_EXPENDABLE = "SCh"  # DBA-127
_CAVALRY = ("Cv", "Kn", "LH", "Cm")
_TOPOGRAPHIES = ("arable", "steppe", "hilly", "arable", "forest", "dry")


def _elements(count: int) -> Phrase:
    return say_n("{count} element", "{count} elements", count)


class DbaBattles(ListedGame):
    rules = Dba()
    army_rules = army.RULES
    wording = Wording(
        units=_elements,
        leader=say("General"),
        leaders=None,
        stake=_elements,
        won_the_roll=N_("{side} defends, and {other} invades."),
        casualties=say("Elements lost"),
        recovery=say("Camp followers and denizens are not counted."),
        short_count=N_(
            "{army} staked {stake} but has lost {lost}. Check the count, unless it lost its general, its camp or a BUA."
        ),
    )
    picks_edge = False
    core_leaders = 0

    def troops(self, army_list: ArmyList) -> dict[str, Troop]:
        offered = {}
        for each in army_list.troops:
            kind, factors = army_list.type_of(each), army_list.factors_of(each)
            worth = 10 + factors["foot"] + factors["horse"] + 2 * kind.mounted + 6 * each.is_general
            offered[each.name] = Troop(term(each.name), 1, kind.symbol, ONE, kind.id.endswith(_CAVALRY), worth)
        return offered

    def weights(self, side: Side, force: Force) -> dict[str, int]:
        return {troop.name: int(troop.type != _EXPENDABLE) for troop in self.army_list(side).troops}

    def break_point(self, side: Side, force: Force) -> int:
        """CAM-131: a third, as four is of twelve."""
        return math.ceil(force.units / 3)

    def _general(self, side: Side, force: Force) -> int:
        """CAM-131: his place among the army's elements. If his own is lost, the first takes command."""
        troops = self.army_list(side).by_name
        return next((place for place, troop in enumerate(side.units(force)) if troops[troop].is_general), 0)

    def facts(self, tables: Tables, side: Side, force: Force, edge: Edge | None, won_the_roll: bool) -> list[Fact]:
        general = self.army_list(side).by_name[side.units(force)[self._general(side, force)]]
        return [
            (
                say("Role"),
                say("defends, and deploys first") if won_the_roll else say("invades, and dices for its edge"),
            ),
            (
                say("General"),
                term(general.code) if general.is_general else say("{troop}, newly promoted", troop=general.code),
            ),
        ]

    def roster(self, side: Side, force: Force) -> Roster:
        army_list, general = self.army_list(side), self._general(side, force)
        troops = [
            element(army_list.by_name[troop].code, place == general) for place, troop in enumerate(side.units(force))
        ]
        return Roster(side.name, army_list.admitting(troops), army.ELEMENTS, tuple(Entry(t.name, 1) for t in troops))

    def battle(self, encounter: Encounter, rosters: Sequence[Roster], layout: Layout) -> battle.Tables:
        made = scenario.fielded(encounter.name, rosters, layout)
        return replace(made, invader=battle.enemy_of(encounter.roll_winner.value))

    def broken(self, final: State) -> list[str]:
        return [side] if (side := victory.beaten(Field(final))) else []

    def lost(self, own: Combatant, edge: Edge, final: State) -> Force:
        gone = {each.id for each in final.elements if each.where is Where.LOST}
        came = zip(own.side.units(own.force), final.tables.army(edge.value).elements, strict=True)
        return Force.of(Counter(troop for troop, muster in came if muster.id in gone))

    def sample_layout(self, number: int) -> Layout:
        return generate(Layout(DBA, (battle.BOARD,) * 2, _TOPOGRAPHIES[number % len(_TOPOGRAPHIES)]), (number,))
