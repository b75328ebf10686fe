"""What a viewer knows of a battle, in words. The screen and the page both use it."""

from dataclasses import dataclass

from suite.campaign import staking, table, words
from suite.campaign.actions import TO_THE_DEATH
from suite.campaign.force import Force
from suite.campaign.games import game_of
from suite.campaign.games.contract import Fact
from suite.campaign.state import Corner, Stage, View
from suite.campaign.tables import Field
from suite.engine.phrases import Phrase, say
from suite.games.commands_colors.board import Edge


@dataclass(frozen=True)
class Contestant:
    side: str
    title: Phrase
    force: Force
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Briefing:
    title: Phrase
    field: Field
    north: str  # the captions of the map's edges, once they are chosen
    south: str
    contestants: tuple[Contestant, ...]


def has_briefing(view: View, zone: str) -> bool:
    return view.board.battle(zone).stage in (Stage.PREPARING, Stage.FIGHTING, Stage.PLAYING, Stage.REPORTING)


def briefing(view: View, zone: str) -> Briefing:
    battle, tables = view.board.battle(zone), view.tables
    held = {each.edge: words.side_name(tables, each.side) for each in battle.corners if game_of(tables).picks_edge}
    north = str(say("North edge: {side}", side=held[Edge.NORTH])) if Edge.NORTH in held else ""
    south = str(say("South edge: {side}", side=held[Edge.SOUTH])) if Edge.SOUTH in held else ""
    contestants = tuple(_contestant(view, zone, corner) for corner in battle.corners)
    return Briefing(table.title(view, zone), tables.field_numbered(battle.map_number), north, south, contestants)


def _contestant(view: View, zone: str, corner: Corner) -> Contestant:
    tables, seen, game = view.tables, view.board.revealed(corner.army), game_of(view.tables)
    numbers, won_the_roll = words.numbers(tables, seen.force), view.board.battle(zone).deploys_first == corner.side
    edge = say("Edge"), words.EDGES[corner.edge] if corner.edge else say("not yet chosen")
    facts = (
        (say("Army"), say("{size}, {strength}", size=words.size_name(tables, seen.size), strength=numbers)),
        *([edge] if game.picks_edge else []),
        *game.facts(tables, tables.side(corner.side), seen.force, corner.edge, won_the_roll),
        (say("Stake") if tables.has_stakes else say("Breaks at"), _stake_text(view, zone, corner)),
    )
    title = say("{side}: {army}", side=words.side_name(tables, corner.side), army=view.board.flag(corner.army).name)
    return Contestant(corner.side, title, seen.force, facts)


def _stake_text(view: View, zone: str, corner: Corner) -> Phrase:
    if (stake := view.stake(zone, corner.side)) is None:
        return say("secret") if corner.ready else say("not yet set")
    limit = staking.breaks_at(view.tables, corner.side, view.board.revealed(corner.army).force, stake)
    if stake == TO_THE_DEATH and limit is not None:
        return say("to the death, at {lost}", lost=words.stake(view.tables, limit))
    return words.stake(view.tables, stake)
