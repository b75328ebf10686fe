"""A battle fought on Castrum's own table: what it is set up with, and the result that comes back."""

from typing import Any

from suite.campaign import sentences, staking, words
from suite.campaign.actions import BattleResult, PlayHere
from suite.campaign.games import game_of
from suite.campaign.games.contract import Combatant, Encounter
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Battle, Corner, Stage, State, View
from suite.engine.game import PUBLIC, REFEREE, Preview, Refusal
from suite.engine.hosting import Child
from suite.engine.phrases import Phrase, say
from suite.games.commands_colors.board import Edge


def _edge(corner: Corner) -> Edge:
    assert corner.edge is not None
    return corner.edge


def title(view: View, zone: str) -> Phrase:
    return say("Battle of {zone}", zone=words.zone_name(view.tables, zone))


def _encounter(view: View, battle: Battle) -> Encounter:
    """With the stakes that the viewer knows."""

    def combatant(corner: Corner) -> Combatant:
        force, stake = view.board.revealed(corner.army).force, view.stake(battle.zone, corner.side)
        breaks_at = None if stake is None else staking.breaks_at(view.tables, corner.side, force, stake)
        return Combatant(view.tables.side(corner.side), view.board.flag(corner.army).name, force, breaks_at)

    south, north = map(combatant, sorted(battle.corners, key=lambda corner: corner.edge is not Edge.SOUTH))
    roll_winner = _edge(battle.corner(battle.deploys_first))
    return Encounter(str(title(view, battle.zone)), battle.map_number, south, north, roll_winner, battle.in_pairs)


def check_playing(view: View, action: PlayHere) -> Preview | Refusal:
    battle, game = view.board.battle(action.zone), game_of(view.tables)
    if any(corner.lost.banners or corner.was_probed for corner in battle.corners):
        return Refusal(say("Banners have been counted, so this battle is being fought on your own board."), "SIC-24")
    if action.in_pairs and not game.has_cards:
        return Refusal(say("{game} is not played in pairs.", game=game.name), "CAM-120")
    return game.why_not(view.tables, _encounter(View(PUBLIC, view.tables, view.board, ()), battle)) or Preview()


def begin(now: Proceedings, action: PlayHere) -> None:
    now.set_battle(action.zone, stage=Stage.PLAYING, in_pairs=action.in_pairs)
    # Undoing this would let a side that is losing start the battle again.
    text = say(sentences.ON_THE_TABLE, zone=now.zone_name(action.zone))
    now.tell(text, "SIC-24", reveals=True)


def child(state: State, zone: str) -> Child | None:
    battle = next((each for each in state.board.battles if each.zone == zone and each.stage is Stage.PLAYING), None)
    if battle is None:
        return None
    view, game = state.view(REFEREE), game_of(state.tables)
    seats = {_edge(corner).value: corner.side for corner in battle.corners}
    return Child(game.rules, game.scenario(state.tables, _encounter(view, battle)), title(view, zone), seats)


def result(state: State, zone: str, final: Any) -> BattleResult:
    battle = state.board.battle(zone)
    verdict = game_of(state.tables).verdict(state.tables, _encounter(state.view(REFEREE), battle), final)
    first, second = (verdict.losses[_edge(corner)] for corner in battle.corners)
    winner = next(corner.side for corner in battle.corners if corner.edge is verdict.winner)
    return BattleResult(zone, winner, (first, second), verdict.ending)
