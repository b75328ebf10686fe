"""Battles by Commands & Colors: Ancients, for which the campaign's rules were written."""

import math
from collections import Counter
from collections.abc import Iterator

from suite.campaign.actions import Ending
from suite.campaign.force import LEADER, Force
from suite.campaign.games.contract import Combatant, Encounter, Fact, Hazard, Troop, Verdict, Wording
from suite.campaign.tables import Side, Tables
from suite.engine.game import AnyGame, Refusal
from suite.engine.memos import remembered
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import N_
from suite.games.commands_colors import deployment
from suite.games.commands_colors import tables as battle
from suite.games.commands_colors.board import Edge
from suite.games.commands_colors.cards import shipped_cards
from suite.games.commands_colors.dice import BATTLE_DIE, FLAG, UNIT_SYMBOLS
from suite.games.commands_colors.game import CommandsColors
from suite.games.commands_colors.state import State
from suite.games.commands_colors.units import UnitType

_ELEPHANT_DICE = 4
_LEADER_COST = 5
_COST_OF_WORTH = 4  # gives about the house costs of the shipped cards


@remembered(8)
def _troops(units: tuple[UnitType, ...]) -> dict[str, Troop]:
    def troop(unit: UnitType) -> Troop:
        dice = _ELEPHANT_DICE if unit.is_elephant else unit.dice
        worth = (dice + 1 + 0.5 * bool(unit.range)) * math.sqrt(unit.blocks) / 10
        return Troop(term(unit.name), round(_COST_OF_WORTH * worth), unit.id, unit.symbol, unit.is_cavalry, worth)

    return {unit.id: troop(unit) for unit in units} | {LEADER: Troop(say("Leader"), _LEADER_COST, LEADER)}


class CommandsColorsBattles:
    rules: AnyGame = CommandsColors()
    name = CommandsColors.name
    hazard = Hazard(
        BATTLE_DIE, FLAG, {face: face for face in UNIT_SYMBOLS}, lambda n: say_n("{count} flag", "{count} flags", n)
    )
    wording = Wording(
        units=lambda count: say_n("{count} unit", "{count} units", count),
        leader=say("Leader"),
        leaders=lambda count: say_n("{count} leader", "{count} leaders", count),
        stake=lambda count: say_n("{count} banner", "{count} banners", count),
        won_the_roll=N_("{side} deploys first; {other} has the initiative."),
        casualties=say("Units and leaders eliminated"),
        recovery=say("Damaged units recover."),
    )
    has_cards = picks_edge = True
    leadership = 0.15

    def offered(self, tables: Tables, side: Side) -> dict[str, Troop]:
        return _troops(tables.unit_types)

    def generals(self, tables: Tables, side: Side) -> tuple[str, ...]:
        return ()

    def weights(self, side: Side, force: Force) -> dict[str, int]:
        return {troop: 1 for troop, _count in force.counts}

    def stakes(self, tables: Tables, side: Side, force: Force) -> range:
        """SIC-23: from one more than the army's leaders."""
        return range(min(force.leaders + 1, tables.max_stake), tables.max_stake + 1)

    def last_stand(self, tables: Tables, side: Side, force: Force) -> None:
        return None

    def facts(self, tables: Tables, side: Side, force: Force, edge: Edge | None, won_the_roll: bool) -> list[Fact]:
        return [
            (say("Deploys"), say("first") if won_the_roll else say("second, and has the initiative")),
            (say("Hand"), say_n("{count} card", "{count} cards", tables.hand(force))),
        ]

    def why_not(self, tables: Tables, encounter: Encounter) -> Refusal | None:
        for edge, each in encounter.by_edge.items():
            if each.force.units > (room := deployment.room(tables.battle_map(encounter.field), edge)):
                text = say(
                    "{army} is too large: there is room for {units}.", army=each.army, units=self.wording.units(room)
                )
                return Refusal(text, "SIC-22")
        return None

    def scenario(self, tables: Tables, encounter: Encounter) -> battle.Scenario:
        """SIC-21 to SIC-23, SIC-41: the rolled map, both armies, who deploys first, the hands and the stakes."""

        def army(edge: Edge, own: Combatant) -> battle.Army:
            musters = tuple(map(battle.Muster, tables.pieces(own.force)))
            return battle.Army(edge.value, own.side.name, own.side.colour, tables.hand(own.force), musters)

        made = battle.Tables(
            encounter.name,
            tables.battle_map(encounter.field),
            (army(Edge.SOUTH, encounter.south), army(Edge.NORTH, encounter.north)),
            next(edge.value for edge in Edge if edge is not encounter.roll_winner),
            None,
            tables.unit_types,
            shipped_cards(),
            deploys_freely=True,
            in_pairs=encounter.in_pairs,
        )
        return battle.Scenario(made, (encounter.south.breaks_at, encounter.north.breaks_at))

    def verdict(self, tables: Tables, encounter: Encounter, final: State) -> Verdict:
        """SIC-24: only what was eliminated is lost. The damaged, and those who left the board, are whole again."""
        defeat, fallen = final.board.defeat, [each for each in final.board.pieces if not each.blocks]
        assert defeat is not None
        losses = {edge: Force.of(Counter(each.troop for each in fallen if each.side == edge)) for edge in Edge}
        winner = next(edge for edge in Edge if edge != defeat.side)
        return Verdict(winner, losses, Ending.CONCEDED if defeat.conceded else Ending.BROKE)

    def faults(self, tables: Tables) -> Iterator[Phrase]:
        for side in tables.sides:
            for line in (line for line in side.card if line.troop not in self.offered(tables, side)):
                yield say(
                    "{side}'s card has “{troop}”, which is no type of unit.", side=term(side.name), troop=line.troop
                )
