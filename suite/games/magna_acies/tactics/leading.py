"""Where commanders go: into a combat that their help would turn, after horse that will not stop, or behind the line."""

import math
from collections.abc import Iterator

from suite.engine.plane import Point, Pose
from suite.games.magna_acies import orders
from suite.games.magna_acies.actions import Ride
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Commander, Contact, Formation, Order, Phase
from suite.games.magna_acies.tactics import prospects
from suite.games.magna_acies.tactics.survey import Survey

_VOICE = 0.05  # of the worth of the formations that would have to do without his orders
_BEHIND = 8.0  # cm behind the middle of his troops
_STRAYED = 10.0  # cm from there, at which he follows


def free_commanders(field: Field, side: str) -> list[Commander]:
    own = [each for each in field.commanders.values() if each.side == side and each.alive]
    return [each for each in own if not orders.why_stays(field, each)]


def need(survey: Survey, commander: Commander) -> tuple[float, Ride] | None:
    """His most urgent ride, if any is worth an order."""
    rides = [*_joinings(survey, commander), *_reinings(survey, commander), *_followings(survey, commander)]
    return max((each for each in rides if each[0] > 0), key=lambda each: each[0], default=None)


def options(survey: Survey, commander: Commander) -> Iterator[tuple[float, Ride | None]]:
    """What else might be right: to stay out of a combat, or to join one against the odds."""
    joinings = sorted(_joinings(survey, commander), key=lambda each: -each[0])[:2]
    if joinings:
        yield 8, None
    yield from ((8 + profit, ride) for profit, ride in joinings)


def _towards(field: Field, commander: Commander, goal: Point) -> Ride:
    start = field.place_of(commander)
    far, reach = math.dist(start, goal), field.house.commander_move - 0.01
    part = 1 if far <= reach or field.phase is Phase.DEPLOYMENT else reach / far
    end = start[0] + (goal[0] - start[0]) * part, start[1] + (goal[1] - start[1]) * part
    return Ride(commander.id, Pose.at(end, 0).point)


def _led(survey: Survey, commander: Commander) -> list[Formation]:
    field, own = survey.field, survey.field.standing(survey.side)
    if field.tables.officers[commander.id].name:
        return [each for each in own if orders.commander_of(field, each) == commander.id]
    return own


def _joinings(survey: Survey, commander: Commander) -> Iterator[tuple[float, Ride]]:
    field, start = survey.field, survey.field.place_of(commander)
    hosts = [
        each
        for each in field.standing(survey.side)
        if each.order is Order.FIGHTING
        and math.dist(each.box.centre, start) < field.house.commander_move - 0.02
        and not field.attached_to(each.id)
    ]
    if not hosts:
        return
    silence = _VOICE * sum(
        prospects.worth(field, each) for each in _led(survey, commander) if each.order in GIVEN_ORDERS
    )
    for host in hosts:
        fights: list[Contact] = field.contacts_of(host.id)
        strengths = {each: survey.strength(field[each]) for fight in fights for each in (host.id, fight.other(host.id))}
        alone = prospects.of_a_melee(field, fights, strengths)
        strengths[host.id] = prospects.led_by(field, strengths[host.id], commander)
        profit = prospects.sign_of(survey.side) * (prospects.of_a_melee(field, fights, strengths) - alone)
        yield profit - silence, _towards(field, commander, host.box.centre)


def _reinings(survey: Survey, commander: Commander) -> Iterator[tuple[float, Ride]]:
    """MA-50."""
    field = survey.field
    for horse in (each for each in field.standing(survey.side) if each.order is Order.PURSUIT):
        far = math.dist(field.place_of(commander), horse.box.centre)
        if field.house.commander_reach < far <= field.house.commander_move + field.house.commander_reach:
            yield 0.2 * prospects.worth(field, horse), _towards(field, commander, horse.box.centre)


def _followings(survey: Survey, commander: Commander) -> Iterator[tuple[float, Ride]]:
    """He keeps within a ride of his troops, and leaves a formation that is fleeing or about to be struck."""
    field = survey.field
    led = [each for each in _led(survey, commander) if each.order not in (Order.FLIGHT, Order.PURSUIT)]
    if not led:
        return
    table, host = field.tables.ground, field.formations.get(commander.attached)
    x, y = (sum(each.box.centre[axis] for each in led) / len(led) for axis in (0, 1))
    y -= _BEHIND * prospects.sign_of(survey.side)
    if host is None and math.dist(commander.place, (x, y)) < _STRAYED:
        return
    urgency = 0.01 if host is None else 20 if host.order is Order.FLIGHT or survey.threat(host) else 2
    for right, ahead in ((0, 0), (0, -5), (6, 0), (-6, 0), (0, 5)):
        spot = min(max(x + right, 1), table.width - 1), min(max(y + ahead, 1), table.depth - 1)
        ride = _towards(field, commander, spot)
        is_taken = any(
            math.dist(ride.to, each.place) < 3 for each in field.commanders.values() if each is not commander
        )
        if not is_taken and orders.formation_at(field, ride.to) is None:
            yield urgency, ride
            return
