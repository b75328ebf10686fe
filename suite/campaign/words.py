"""How the campaign names things."""

from suite.campaign.actions import TO_THE_DEATH, Stake
from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of
from suite.campaign.map import Going
from suite.campaign.state import Phase
from suite.campaign.tables import COMMANDS_COLORS, Tables
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.phrases import Phrase, say, say_n, series, term
from suite.games.commands_colors.board import Edge
from suite.games.commands_colors.dice import FLAG, HEAVY, LIGHT, MEDIUM, SWORDS
from suite.games.commands_colors.dice import LEADER as HELMET

GOINGS = {Going.ROAD: say("by road"), Going.FOREST: say("by forest path"), Going.MOUNTAIN: say("by mountain path")}
EDGES = {Edge.NORTH: say("north"), Edge.SOUTH: say("south")}
FACES = {
    LIGHT: say("light"),
    MEDIUM: say("medium"),
    HEAVY: say("heavy"),
    HELMET: say("leader"),
    FLAG: say("flag"),
    SWORDS: say("swords"),
}
PHASES = {
    Phase.RAISING: say("Raising armies"),
    Phase.ORDERS: say("Orders"),
    Phase.MOVEMENT: say("Movement"),
    Phase.COMBAT: say("Combat"),
    Phase.SCORING: say("Scoring"),
    Phase.EVENTS: say("Events"),
    Phase.OVER: say("The war is over"),
}


def side_name(tables: Tables, viewer: str) -> Phrase:
    if viewer in (REFEREE, PUBLIC):
        return say("Referee") if viewer == REFEREE else say("Public")
    return term(tables.side(viewer).name)


def zone_name(tables: Tables, zone: str) -> str:
    return tables.map.zone(zone).name


def troop_name(tables: Tables, troop: str) -> Phrase:
    if troop == LEADER:
        return game_of(tables).wording.leader
    return term(tables.unit_type(troop).name if tables.game == COMMANDS_COLORS else troop)


def track_name(tables: Tables) -> Phrase:
    return term(tables.track_name) if tables.track_name else say("Naval level")


def level(tables: Tables, place: int) -> Phrase:
    return say("{track} {level}", track=track_name(tables), level=place)


def cards_name(tables: Tables) -> Phrase:
    if not tables.naval_cards:
        return say("Army cards")
    return say("Army and naval cards") if tables.is_naval else say("Army and event cards")


def deck_name(tables: Tables) -> Phrase:
    return say("Naval cards") if tables.is_naval else say("Event cards")


def size_name(tables: Tables, size: int) -> Phrase:
    return term(tables.sizes[size].name)


def troops(tables: Tables, force: Force) -> Phrase:
    return series(
        say("{count}\N{NBSP}×\N{NBSP}{troop}", count=count, troop=troop_name(tables, troop))
        for troop, count in tables.lines(force)
    )


def units(tables: Tables, count: int) -> Phrase:
    return game_of(tables).wording.units(count)


def points(count: int) -> Phrase:
    return say_n("{count} point", "{count} points", count)


def grievances(tables: Tables, count: int) -> Phrase:
    """The bad faces of a loyalty roll."""
    return game_of(tables).hazard.grievances(count)


def numbers(tables: Tables, force: Force) -> Phrase:
    if (leaders := game_of(tables).wording.leaders) is None:
        return units(tables, force.units)
    return say("{units} and {leaders}", units=units(tables, force.units), leaders=leaders(force.leaders))


def stake(tables: Tables, amount: Stake) -> Phrase:
    """Also of losses that count against one."""
    return say("to the death") if amount == TO_THE_DEATH else game_of(tables).wording.stake(amount)


def turn_name(turn: int) -> Phrase:
    return say("Turn {turn}", turn=turn) if turn else say("Before the war")
