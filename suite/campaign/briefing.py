"""What a viewer knows of an army or a battle, in words. The screen, the page and the chat report all use it."""

from dataclasses import dataclass

from suite.campaign import words
from suite.campaign.force import Force
from suite.campaign.state import Corner, Flag, Phase, Stage, View
from suite.engine.phrases import Phrase, say, say_n, series
from suite.games.commands_colors.board import BattleMap, Edge


def moment(view: View) -> Phrase:
    phase = words.PHASES[view.board.phase]
    if view.board.phase in (Phase.RAISING, Phase.OVER):
        return phase
    return say("Turn {turn} of {turns} · {phase}", turn=view.board.turn, turns=view.tables.turns, phase=phase)


def score_line(view: View) -> Phrase:
    return series(
        say("{side} {score}", side=words.side_name(view.tables, t.side), score=t.score) for t in view.board.tracks
    )


def whereabouts(view: View, flag: Flag) -> Phrase:
    parts: list[str | Phrase] = [words.zone_name(view.tables, flag.zone)]
    if flag.heading:
        parts.append(say("bound for {zone}", zone=words.zone_name(view.tables, flag.heading)))
    parts += [
        mark for mark, applies in ((say("fortified"), flag.fortified), (say("exhausted"), flag.exhausted)) if applies
    ]
    return series(parts)


def known_troops(view: View, flag: Flag) -> tuple[Phrase, Force]:
    """How the viewer knows them, and what they are."""
    if army := view.army(flag.id):
        size = words.size_name(view.tables, army.size)
        return say("{size}, {strength}", size=size, strength=words.strength(army.force)), army.force
    if flag.seen:
        return say(
            "Seen in turn {turn} with {strength}", turn=flag.seen.turn, strength=words.strength(flag.seen.force)
        ), flag.seen.force
    return say("Troops unknown"), Force()


@dataclass(frozen=True)
class Contestant:
    side: str
    title: Phrase
    force: Force
    facts: tuple[tuple[Phrase, Phrase], ...]  # a heading and its value


@dataclass(frozen=True)
class Briefing:
    title: Phrase
    field: BattleMap
    north: str  # the captions of the map's edges, once they are chosen
    south: str
    contestants: tuple[Contestant, ...]


def has_briefing(view: View, zone: str) -> bool:
    return view.board.battle(zone).stage in (Stage.PREPARING, Stage.FIGHTING, Stage.PLAYING, Stage.REPORTING)


def briefing(view: View, zone: str) -> Briefing:
    battle, tables = view.board.battle(zone), view.tables
    edges = {
        corner.edge: str(
            say("{edge} edge: {side}", edge=words.EDGES[corner.edge], side=words.side_name(tables, corner.side))
        )
        for corner in battle.corners
        if corner.edge
    }
    north, south = (text[:1].upper() + text[1:] for text in (edges.get(edge, "") for edge in (Edge.NORTH, Edge.SOUTH)))
    title = say("Battle of {zone}", zone=words.zone_name(tables, zone))
    contestants = tuple(_contestant(view, zone, corner) for corner in battle.corners)
    return Briefing(title, tables.battle_map(battle.map_number), north, south, contestants)


def _contestant(view: View, zone: str, corner: Corner) -> Contestant:
    tables, seen, stake = view.tables, view.board.revealed(corner.army), view.stake(zone, corner.side)
    deploys_first = view.board.battle(zone).deploys_first == corner.side
    unknown = say("secret") if corner.ready else say("not yet set")
    facts = (
        (
            say("Army"),
            say("{size}, {strength}", size=words.size_name(tables, seen.size), strength=words.strength(seen.force)),
        ),
        (say("Deploys"), say("first") if deploys_first else say("second, and has the initiative")),
        (say("Edge"), words.EDGES[corner.edge] if corner.edge else say("not yet chosen")),
        (say("Hand"), say_n("{count} card", "{count} cards", tables.hand(seen.force))),
        (say("Stake"), unknown if stake is None else words.stake_name(stake)),
    )
    title = say("{side}: {army}", side=words.side_name(tables, corner.side), army=view.board.flag(corner.army).name)
    return Contestant(corner.side, title, seen.force, facts)
