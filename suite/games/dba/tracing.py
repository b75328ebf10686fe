"""From an action to the route of each element that it moves. Whether that is allowed is for movement.py."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from suite.engine.plane import Pose, turn_between
from suite.games.dba import contact, groups, routes, support
from suite.games.dba.actions import Enter, FormColumn, Manoeuvre, March, Move
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.routes import Route
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import BW, SLACK


class Leg(NamedTuple):
    before: Element
    after: Element
    route: Route
    length: float
    leads: bool = True  # nothing of its own group is in front of it
    door: str = ""  # the enemy on whose flank it closes from an overlap
    is_unmeasured: bool = False  # DBA-45: it may exceed its move


def _leg(element: Element, route: Route, leads: bool = True) -> Leg:
    return Leg(element, element.at(route[-1]), route, routes.length(element.box, route), leads)


def door(field: Field, element: Element, after: Element) -> str:
    """DBA-45: from a corner overlap on to that flank."""
    if math.dist(element.pose.point, after.pose.point) > BW + SLACK:
        return ""
    hit = contact.struck_by(field, after)
    is_door = hit and support.corner_met(element, hit[0]) is hit[1] and Face.FRONT in contact.attackers(field, hit[0])
    return hit[0].id if hit and is_door else ""


def _comes_abreast(field: Field, element: Element, after: Element) -> bool:
    """DBA-45: from behind a friend to beside it."""
    is_parallel = abs(turn_between(element.pose.facing, after.pose.facing)) <= 2 * contact.SQUARE
    return (
        is_parallel
        and abs(abs(element.pose.local(after.pose.point)[0]) - BW) <= 2 * SLACK
        and any(
            contact.is_behind(element, each) and contact.is_beside(after, each)
            for each in field.near(element.box, SLACK, (element.id,), element.side)
        )
    )


def _of_one(field: Field, element: Element, to: Pose) -> Iterator[list[Leg]]:
    after, start = element.changed(pose=to, post=""), element.pose
    if element.post:  # DBA-40: the ground inside takes no paces
        start = Pose(*field.terrain.posts[element.post].edge_near(to.point), to.facing)
    elif enemy := door(field, element, after):
        yield [Leg(element, after, (start, to), routes.length(element.box, (start, to)), True, enemy, True)]
        return
    is_free = not element.post and _comes_abreast(field, element, after)
    for route in routes.ways(start, to):
        yield [Leg(element, after, route, routes.length(element.box, route), is_unmeasured=is_free)]


def _of_a_march(body: Body, march: March) -> Iterator[list[Leg]]:
    frame = body.frame
    wheel = routes.wheeling(frame.pose, frame.corners[march.wheel > 0], march.wheel)
    end = contact.offset(wheel[-1], march.slide, march.ahead)
    for way in routes.ways(wheel[-1], end):
        route = [*wheel, *way[1:]]
        if body.is_column:
            legs = [_leg(body.members[0], route)]
            for each in body.members[1:]:
                to = groups.trailing(each, legs[-1].after)
                legs.append(Leg(each, each.at(to), (each.pose, to), legs[0].length, False))
        else:
            legs, leaders = [], {each.id for each in body.front_rank}
            for each in body.members:
                place = frame.pose.local(each.pose.point)
                own = [each.pose, *(contact.offset(pose, *place) for pose in route[1:])]
                legs.append(_leg(each, own, each.id in leaders))
        yield legs


def _of_a_column(body: Body, forming: FormColumn) -> list[Leg]:
    """DBA-43: the others fall in behind the leader, the nearest first."""
    leader = next(each for each in body.members if each.id == forming.leader)
    legs = [_leg(leader, (leader.pose, contact.offset(leader.pose, 0, forming.ahead)))]
    for each in sorted(body.members, key=lambda each: round(math.dist(each.pose.point, leader.pose.point), 2))[1:]:
        before = legs[-1].after
        legs.append(_leg(each, (each.pose, contact.offset(before.pose, 0, -before.depth))))
    return legs


def _of_an_entry(field: Field, element: Element, post: str) -> Leg:
    """As far as the gate."""
    start, end = field.terrain.posts[post].gap_line(element.box.corners)
    return _leg(element, (element.pose, element.pose.shifted((end[0] - start[0], end[1] - start[1]), 1)))


def tracings(field: Field, body: Body, action: Manoeuvre) -> Iterator[list[Leg]]:
    """Each way in which it could be done, the shortest first."""
    match action:
        case Move():
            yield from _of_one(field, body.members[0], action.to)
        case March():
            yield from _of_a_march(body, action)
        case FormColumn():
            yield _of_a_column(body, action)
        case Enter():
            yield [_of_an_entry(field, body.members[0], action.post)]
        case _:
            codes = ((each, field.tables.musters[each.id].dismounts) for each in body.members)
            yield [Leg(each, each.changed(code=code), (each.pose, each.pose), 0) for each, code in codes]


def part_of(field: Field, action: Move | March, part: float) -> Move | March:
    """The same move, broken off after that share of it. A group finishes its wheel before it goes ahead."""
    if isinstance(action, March):
        body = groups.body_of(field, action.piece)
        wheel = math.radians(abs(action.wheel)) * body.frame.width if isinstance(body, Body) else 0
        gone = (wheel + action.ahead) * part
        turned = action.wheel * min(gone / wheel, 1) if wheel else 0
        return replace(action, wheel=round(turned, 3), ahead=round(max(gone - wheel, 0), 3), slide=0)
    element, end = field[action.piece], action.to
    start = Pose(*field.terrain.posts[element.post].edge_near(end.point), end.facing) if element.post else element.pose
    (x, y), (to_x, to_y) = element.box.at(start).centre, element.box.at(end).centre
    middle = Pose(
        x + (to_x - x) * part, y + (to_y - y) * part, start.facing + turn_between(start.facing, end.facing) * part
    )
    return replace(action, to=contact.offset(middle, 0, element.depth / 2))
