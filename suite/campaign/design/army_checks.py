"""Checks of the sides, their army cards and the sizes of armies (CAM-06 to CAM-08)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from suite.campaign.design.found import error, namesakes, warning
from suite.campaign.force import LEADER
from suite.campaign.games import game_of
from suite.campaign.tables import Side, Tables
from suite.engine.findings import Finding, is_legal
from suite.engine.phrases import Phrase, say, say_n, term

_MOST_UNITS = 100
_FEWER_UNITS = {"warmaster-ancients": 40}  # more take too long to draw up


def check_armies(tables: Tables) -> Iterator[Finding]:
    yield from _sides(tables)
    for place in range(len(tables.sides)):
        yield from _card(tables, place)
    yield from _sizes(tables)


def _sides(tables: Tables) -> Iterator[Finding]:
    first, second = tables.sides
    for place, side in enumerate(tables.sides):
        if not side.name:
            yield error("CAM-06", say("A side has no name."), ("sides", place, "name"))
        if side.naval > tables.top_naval_level:
            text = say(
                "{side} starts at {level} on a track that ends at {top}.",
                side=term(side.name),
                level=side.naval,
                top=tables.top_naval_level,
            )
            yield error("CAM-06", text, ("sides", place, "naval"))
        if not all(side.army_names):
            text = say("One of the names for {side}'s armies is empty.", side=term(side.name))
            yield error("CAM-06", text, ("sides", place, "army_names"))
    for place in namesakes([first.name, second.name]):
        yield error("CAM-06", say("Both sides are called “{name}”.", name=second.name), ("sides", place, "name"))
    if first.wins_ties and second.wins_ties:
        yield error("CAM-06", say("Only one side can win a tie."), ("sides", 1, "wins_ties"))
    if first.colour == second.colour:
        yield warning("CAM-06", say("Both sides have the same colour."), ("sides", 1, "colour"))


def game_faults(tables: Tables, place: int) -> list[Phrase]:
    """What the battles' game has against one side's card and list."""
    side = tables.sides[place]
    return list(dict.fromkeys(game_of(tables).faults(replace(tables, sides=(side, side), battlefields=()))))


def has_sound_cards(tables: Tables) -> bool:
    return is_legal(finding for place in (0, 1) for finding in _card(tables, place))


def most_units(tables: Tables, side: Side) -> int:
    units, points = side.core.units, max(size.extra for size in tables.sizes)
    for line in sorted((line for line in side.card if line.troop != LEADER), key=lambda line: line.cost):
        more = min(line.bonus, points // line.cost)
        units, points = units + more, points - more * line.cost
    return units


def _card(tables: Tables, place: int) -> Iterator[Finding]:
    side, at = tables.sides[place], ("sides", place, "card")
    name, cost = term(side.name), side.cost(side.core)
    if faults := game_faults(tables, place):
        yield from (error("CAM-07", fault, at) for fault in faults)
        return
    if side.core.units < 1:
        yield error("CAM-07", say("{side}'s CORE needs at least one unit.", side=name), at)
    if side.core.leaders > tables.max_leaders:
        text = say(
            "{side}'s CORE has more leaders than an army may: {has}, against {most}.",
            side=name,
            has=side.core.leaders,
            most=tables.max_leaders,
        )
        yield error("CAM-07", text, (*at, LEADER))
    if (units := most_units(tables, side)) > (most := _FEWER_UNITS.get(tables.game, _MOST_UNITS)):
        text = say(
            "An army of {side} could have {units}, and the limit is {most}.",
            side=name,
            units=game_of(tables).wording.units(units),
            most=most,
        )
        yield error("CAM-07", text, at)
    if cost > tables.max_points:
        text = say_n(
            "{side} cannot raise an army: its CORE costs {count} point, and it has {most}.",
            "{side} cannot raise an army: its CORE costs {count} points, and it has {most}.",
            cost,
            side=name,
            most=tables.max_points,
        )
        yield error("CAM-07", text, at)
        return
    room = min(max(size.extra for size in tables.sizes), tables.max_points - cost)
    for line in (line for line in side.card if line.bonus and line.cost > room):
        troop = game_of(tables).offered(tables, side)[line.troop].name
        text = say(
            "No army of {side} can add {troop}: the cost is {cost}, and there is room for {room}.",
            side=name,
            troop=troop,
            cost=line.cost,
            room=room,
        )
        yield warning("CAM-07", text, (*at, line.troop))


def _sizes(tables: Tables) -> Iterator[Finding]:
    if tables.sizes[0].extra:
        yield error("CAM-08", say("The smallest size is the CORE alone, with no points added."), ("sizes", 0, "extra"))
    for place, (smaller, larger) in enumerate(pairwise(tables.sizes), 1):
        if larger.extra <= smaller.extra:
            text = say(
                "“{size}” must add more points than “{other}”.", size=term(larger.name), other=term(smaller.name)
            )
            yield error("CAM-08", text, ("sizes", place, "extra"))
    for place in (place for place, size in enumerate(tables.sizes) if not size.name):
        yield error("CAM-08", say("A size has no name."), ("sizes", place, "name"))
