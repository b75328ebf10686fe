"""A battle fought on Castrum's own table: what it is set up with, and the result that comes back."""

from collections import Counter

from suite.campaign import words
from suite.campaign.actions import TO_THE_DEATH, BattleResult, Ending, PlayHere
from suite.campaign.force import Force
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Battle, Corner, Stage, State, View
from suite.engine.game import REFEREE, Preview, Refusal
from suite.engine.hosting import Child
from suite.engine.phrases import say
from suite.games.commands_colors import deployment
from suite.games.commands_colors import state as battle_state
from suite.games.commands_colors import tables as battle_tables
from suite.games.commands_colors.board import Edge
from suite.games.commands_colors.cards import shipped_cards
from suite.games.commands_colors.game import CommandsColors


def _edge(corner: Corner) -> Edge:
    assert corner.edge is not None
    return corner.edge


def check_playing(view: View, action: PlayHere) -> Preview | Refusal:
    battle = view.board.battle(action.zone)
    for corner in battle.corners:
        if corner.lost.banners or corner.was_probed:
            return Refusal(
                say("Banners have been counted, so this battle is being fought on your own board."), "SIC-24"
            )
        room = deployment.room(view.tables.battle_map(battle.map_number), _edge(corner))
        if view.board.revealed(corner.army).force.units > room:
            text = say(
                "{army} is too large: there is room for {units}.",
                army=view.board.flag(corner.army).name,
                units=words.units(room),
            )
            return Refusal(text, "SIC-22")
    return Preview()


def begin(now: Proceedings, action: PlayHere) -> None:
    now.set_battle(action.zone, stage=Stage.PLAYING, in_pairs=action.in_pairs)
    # Undoing this would let a side that is losing start the battle again.
    text = say("The battle at {zone} is played on Castrum's table.", zone=now.zone_name(action.zone))
    now.tell(text, "SIC-24", reveals=True)


def _army(view: View, corner: Corner) -> battle_tables.Army:
    tables, force = view.tables, view.force(corner.army)
    musters = tuple(battle_tables.Muster(troop) for troop, count in tables.lines(force) for _each in range(count))
    side = tables.side(corner.side)
    return battle_tables.Army(_edge(corner).value, side.name, side.colour, tables.hand(force), musters)


def _scenario(view: View, battle: Battle, name: str) -> battle_tables.Scenario:
    corners = sorted(battle.corners, key=lambda corner: corner.edge is not Edge.SOUTH)
    south, north = (_army(view, corner) for corner in corners)
    first, second = (None if (own := view.stake(battle.zone, each.side)) == TO_THE_DEATH else own for each in corners)
    tables = battle_tables.Tables(
        name,
        view.tables.battle_map(battle.map_number),
        (south, north),
        _edge(battle.against(battle.deploys_first)).value,
        None,
        view.tables.unit_types,
        shipped_cards(),
        deploys_freely=True,
        in_pairs=battle.in_pairs,
    )
    return battle_tables.Scenario(tables, (first, second))


def child(state: State, zone: str) -> Child | None:
    """SIC-21 to SIC-23, SIC-41: the rolled map, both armies, who deploys first, the hands and the stakes."""
    battle = next((each for each in state.board.battles if each.zone == zone and each.stage is Stage.PLAYING), None)
    if battle is None:
        return None
    name = say("Battle of {zone}", zone=words.zone_name(state.tables, zone))
    seats = {_edge(corner).value: corner.side for corner in battle.corners}
    return Child(CommandsColors(), _scenario(state.view(REFEREE), battle, str(name)), name, seats)


def result(state: State, zone: str, final: battle_state.State) -> BattleResult:
    """SIC-24: only what was eliminated is lost. The damaged, and those who left the board, are whole again."""
    corners, defeat = state.board.battle(zone).corners, final.board.defeat
    assert defeat is not None
    first, second = (
        Force.of(Counter(each.troop for each in final.board.pieces if each.side == corner.edge and not each.blocks))
        for corner in corners
    )
    winner = next(corner.side for corner in corners if corner.edge != defeat.side)
    return BattleResult(zone, winner, (first, second), Ending.CONCEDED if defeat.conceded else Ending.BROKE)
