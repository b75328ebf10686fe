"""Battles by Magna Acies! A campaign's unit is a base, and its stakes are points (CAM-130)."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from suite.armies.army_list import ArmyList, Commanders
from suite.armies.limits import Counted
from suite.armies.roster import CHIEF, Entry, Roster
from suite.campaign.force import LEADER, Force
from suite.campaign.games.contract import Combatant, Encounter, Fact, Troop, Wording
from suite.campaign.games.listed import ONE, PICKS_ITS_EDGE, ListedGame, commanders, south_first
from suite.campaign.games.warmaster import rolled_layout
from suite.campaign.tables import Side, Tables
from suite.engine.phrases import say, say_n, series, term
from suite.engine.text import N_, _
from suite.games.commands_colors.board import Edge
from suite.games.magna_acies import army, scenario, victory
from suite.games.magna_acies import tables as battle
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.game import MagnaAcies
from suite.games.magna_acies.state import State
from suite.terrain.layout import Layout
from suite.terrain.ruleset import MAGNA_ACIES

_FORMATION = 6  # bases; more of one troop are divided, as far as the list allows
_NOT_CAVALRY = ("CG", "El")
_BOARD = (120.0, 90.0)


class MagnaAciesBattles(ListedGame):
    rules = MagnaAcies()
    army_rules = army.RULES
    wording = Wording(
        units=lambda count: say_n("{count} base", "{count} bases", count),
        leader=say("Commander"),
        leaders=commanders,
        stake=lambda count: say_n("{count} point", "{count} points", count),
        won_the_roll=PICKS_ITS_EDGE,
        casualties=say("Bases and commanders lost"),
        recovery=say("Bases that fled off the table are lost; damage, fatigue and disorder are forgotten."),
        short_count=N_("{army} staked {stake} but has lost {lost}. Check the count."),
    )

    fewest_in_core = 3

    def troops(self, army_list: ArmyList) -> dict[str, Troop]:
        offered = {}
        for each in army_list.troops:
            kind, cost = army_list.type_of(each), max(math.ceil(each.cost), 1)
            is_cavalry = kind.mounted and kind.id not in _NOT_CAVALRY
            offered[each.name] = Troop(term(each.name), cost, kind.symbol, ONE, is_cavalry, cost)
        cost = max(math.ceil(army_list.commanders.subordinate_cost), 1)
        return offered | {LEADER: Troop(self.wording.leader, cost, "standard")}

    def weights(self, side: Side, force: Force) -> dict[str, int]:
        return {line.troop: line.cost for line in side.card}

    def break_point(self, side: Side, force: Force) -> int:
        """MA-60."""
        return math.ceil(side.cost(force) / 2)

    def facts(self, tables: Tables, side: Side, force: Force, edge: Edge | None, won_the_roll: bool) -> list[Fact]:
        roster = self.roster(side, force)
        facts = [south_first(edge)]
        for place, commander in enumerate((CHIEF, *roster.subordinates), 1):
            led = (
                say("{count}\N{NBSP}×\N{NBSP}{troop}", count=entry.count, troop=term(entry.troop))
                for entry in roster.command(commander).values()
            )
            facts.append((say("Command {number}", number=place), series(led)))
        return facts

    def roster(self, side: Side, force: Force) -> Roster:
        """CAM-130: at the card's costs, in even formations, which the commanders share in the card's order."""
        army_list, costs = self.army_list(side), {line.troop: line.cost for line in side.card}
        army_list = replace(
            army_list,
            troops=tuple(replace(each, cost=costs.get(each.name, each.cost)) for each in army_list.troops),
            commanders=Commanders(costs[LEADER] if force.leaders else 0, costs.get(LEADER, 0), force.leaders),
        )
        roster = Roster(side.name, army_list, side.cost(force))
        limits, formations = roster.own_readings(), []
        for troop, bases in Counter(side.units(force)).items():
            parts = math.ceil(bases / _FORMATION)
            if (limit := limits[troop].get(Counted.FORMATIONS)) and limit.most:
                parts = min(parts, int(limit.most))
            formations += [(troop, len(range(part, bases, parts))) for part in range(parts)]
        names = (CHIEF, *(_("Commander {number}").format(number=n) for n in range(2, force.leaders + 1)))
        busy = min(len(names), len(formations))
        entries = (Entry(*each, names[place * busy // len(formations)]) for place, each in enumerate(formations))
        return replace(roster, entries=tuple(entries), subordinates=names[1:])

    def battle(self, encounter: Encounter, rosters: Sequence[Roster], layout: Layout) -> battle.Tables:
        return scenario.tables(encounter.name, rosters, layout)

    def broken(self, final: State) -> list[str]:
        return victory.broken(Field(final))

    def lost(self, own: Combatant, edge: Edge, final: State) -> Force:
        lost = Counter[str]()
        for each in (each for each in final.formations if each.side == edge):
            lost[final.tables.troops[each.id].name] += max(final.tables.musters[each.id].bases - each.bases, 0)
        lost[LEADER] = min(sum(not each.alive for each in final.commanders if each.side == edge), own.force.leaders)
        return Force.of(lost)

    def sample_layout(self, number: int) -> Layout:
        return replace(rolled_layout(number, _BOARD), rules=MAGNA_ACIES, topography="arable")
