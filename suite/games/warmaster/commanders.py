"""How commanders move, join units, and fall (WMA-07, WMA-150, WMA-151)."""

import math

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Point, Pose
from suite.games.warmaster.actions import Ride
from suite.games.warmaster.field import Field
from suite.games.warmaster.ground import Agility, run_before
from suite.games.warmaster.shapes import Stands, shape_of
from suite.games.warmaster.state import Commander, Unit
from suite.games.warmaster.tables import COMMANDER_MOVE

ESCAPE = 30.0  # cm to the friends that an overrun commander may join
_JOINS = 0.5  # cm from a unit at which he is with it


def _agility(field: Field, commander: Commander) -> Agility:
    return Agility.HOOVES if field.tables.officers[commander.id].is_mounted else Agility.FOOT


def unit_at(field: Field, point: Point) -> Unit | None:
    near = [(each.shape.distance_to(point), each) for each in field.around(point, _JOINS)]
    far, unit = min(near, key=lambda each: each[0], default=(math.inf, None))
    return unit if far <= _JOINS else None


def start_of(field: Field, commander: Commander) -> Point:
    return commander.rode_from or field.place_of(commander)


def check(field: Field, ride: Ride) -> Refusal | None:
    commander, table, (x, y) = field.commanders[ride.commander], field.tables.ground, ride.to
    if not (0 <= x <= table.width and 0 <= y <= table.depth):
        return Refusal(say("That is off the table."), "WMA-150")
    if field.turn and math.dist(start_of(field, commander), ride.to) > COMMANDER_MOVE + 0.01:
        return Refusal(say("A commander moves up to {reach}.", reach=Length(COMMANDER_MOVE)), "WMA-150")
    if any(each.holds(ride.to) for each in field.terrain.barriers(_agility(field, commander))):
        return Refusal(say("He cannot enter that terrain."), "WMA-123")
    host = unit_at(field, ride.to)
    if host and field.tables.army_of[host.id] is not field.tables.army_of[commander.id]:
        return Refusal(say("He may join only a unit of his own army."), "WMA-151")
    return None


def ride(field: Field, action: Ride) -> None:
    commander, host = field.commanders[action.commander], unit_at(field, action.to)
    start = start_of(field, commander) if field.turn else None
    field.set_commander(commander, place=action.to, joined=host.id if host else "", rode_from=start)
    name = field.name(commander)
    if host:
        field.mention(say("{commander} joins {unit}.", commander=name, unit=field.name(host)), "WMA-151", action.to)
    else:
        field.mention(say("{commander} moves.", commander=name), "WMA-150", action.to)


def leave(field: Field, unit: Unit) -> None:
    """Those with it stay where they are."""
    for commander in field.joined_to(unit):
        field.set_commander(commander, place=Pose.at(field.place_of(commander), 0).point, joined="")


def march(field: Field, unit: Unit, stands: Stands, is_forced: bool = False) -> Unit:
    """Moves a unit. Its commanders go with it only if it is forced to move or is in combat."""
    start, end = unit.shape.centre, shape_of(stands, unit.base)
    if not is_forced:
        leave(field, unit)
    for commander in field.joined_to(unit):
        run = run_before(field.terrain.barriers(_agility(field, commander)), start, end.centre)
        if run < math.inf:  # WMA-07
            share = max(run - 0.1, 0) / math.dist(start, end.centre)
            edge = (start[0] + (end.centre[0] - start[0]) * share, start[1] + (end.centre[1] - start[1]) * share)
            field.set_commander(commander, place=Pose.at(edge, 0).point, joined="")
            text = say("{commander} cannot follow {unit}.", commander=field.name(commander), unit=field.name(unit))
            field.tell(text, "WMA-07", edge)
    before, unit = unit.shape, field.put(unit, stands)
    reach = math.dist(start, end.centre) + end.radius
    for commander in list(field.commanders.values()):
        is_alone = commander.side != unit.side and commander.is_alive and not commander.joined
        if is_alone and math.dist(commander.place, start) <= reach and commander in field.living(commander.side):
            paths = zip(before.stands, end.stands, strict=False)
            if end.distance_to(commander.place) <= _JOINS or any(
                _passes(first.centre, last.centre, commander.place, min(unit.base) / 2 + _JOINS)
                for first, last in paths
            ):
                _flee(field, commander)
    return unit


def _passes(start: Point, end: Point, point: Point, within: float) -> bool:
    run, rise, east, north = end[0] - start[0], end[1] - start[1], point[0] - start[0], point[1] - start[1]
    share = min(max((east * run + north * rise) / (run * run + rise * rise or 1), 0), 1)
    return math.hypot(east - run * share, north - rise * share) <= within


def _flee(field: Field, commander: Commander) -> None:
    """WMA-151: he goes to the nearest friends, and to those in combat only if there are no others."""
    army, place, name = field.tables.army_of[commander.id], commander.place, field.name(commander)
    friends = [
        each
        for each in field.around(place, ESCAPE)
        if field.tables.army_of[each.id] is army and each.shape.distance_to(place) <= ESCAPE
    ]
    if host := min(friends, key=lambda each: (bool(each.foes), each.shape.distance_to(place)), default=None):
        field.set_commander(commander, joined=host.id)
        text = say("{commander} is overrun, and escapes to {unit}.", commander=name, unit=field.name(host))
    else:
        field.set_commander(commander, is_alive=False)
        text = say("{commander} is overrun with no friends near, and is lost.", commander=name)
    field.tell(text, "WMA-151", place)


def fall_with(field: Field, unit: Unit) -> None:
    for commander in field.joined_to(unit):
        field.set_commander(commander, place=Pose.at(unit.shape.centre, 0).point, joined="", is_alive=False)
        text = say("{commander} falls with {unit}.", commander=field.name(commander), unit=field.name(unit))
        field.tell(text, "WMA-151", unit)
