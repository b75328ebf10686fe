"""The moves that players mean: into contact, into line, up to a bank. They may or may not be allowed."""

import math
from collections.abc import Iterator

from suite.engine.plane import Point, Pose, direction, turn_between
from suite.games.dba import contact, posts, routes, zones
from suite.games.dba.actions import FormColumn, March, Move
from suite.games.dba.contact import HALF
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import BW, PACE, SLACK, enemy_of

_FACINGS = {Face.FRONT: 180, Face.LEFT: 90, Face.RIGHT: -90, Face.REAR: 0}


def reach(field: Field, body: Body) -> float:
    """Its move off the road, from where it stands, and in any river that lies just ahead."""
    most = min(routes.allowance(field, each) for each in body.members)
    if (wading := routes.river_limit(field)) < most:
        ahead = ((each.pose, contact.offset(each.pose, 0, most)) for each in body.front_rank)
        return wading if any(routes.is_front_in_river(field, *route) for route in ahead) else most
    return most


def longest(field: Field, body: Body) -> float:
    """No move of it is longer."""
    return min(max(field.troop(each).good, field.troop(each).road) for each in body.members) * PACE


def straight(body: Body, far: float) -> Move | March:
    if len(body.members) > 1:
        return March(body.id, round(far, 3))
    return Move(body.id, contact.offset(body.frame.pose, 0, far))


def attacks(field: Field, element: Element, within: float, turn: float = 180) -> Iterator[Pose]:
    """Each legal contact that is about that near, and within that turn: front, flanks, rear, and an enemy's walls."""
    near = field.near(element.box, within, side=enemy_of(element.side))
    taken = [hit for each, hit in contact.contacts(field).items() if each != element.id] if near else []
    for enemy in near:
        for face, facing in _FACINGS.items():
            is_within = abs(turn_between(element.pose.facing, enemy.pose.facing + facing)) <= turn
            if is_within and (enemy.id, face) not in taken:
                yield contact.against(enemy, face)
    for post in zones.hostile_posts(field, element, within):
        yield posts.at_the_wall(post, element.box.centre)


def stations(field: Field, element: Element, but: str, within: float) -> Iterator[Pose]:
    """Beside, behind and before each friend; in overlap on each enemy; and lined up with it at this distance."""
    for other in field.near(element.box, within, (but,)):
        if other.side == element.side:
            places = ((BW, 0), (-BW, 0), (0, -other.depth), (0, element.depth))
            yield from (contact.offset(other.pose, *place) for place in places)
        else:
            yield from (contact.offset(other.pose, right, 0, 180) for right in (BW, -BW))
            if 0 < (ahead := other.pose.local(element.pose.point)[1]) <= BW:
                yield contact.offset(other.pose, 0, ahead, 180)


def on_the_bank(field: Field, element: Element) -> Iterator[Pose]:
    """DBA-21: with both front corners at the water, if they are near it."""
    for river in field.terrain.rivers:
        pose = element.pose
        if river.holds(element.box.centre) or river.gap([pose.point]) > HALF:
            continue
        for _step in range(4):
            left, right = (river.edge_near(corner) for corner in element.box.at(pose).corners[:2])
            facing = math.degrees(math.atan2(right[0] - left[0], right[1] - left[1])) - 90
            pose = Pose.at(((left[0] + right[0]) / 2, (left[1] + right[1]) / 2), facing)
        if abs(turn_between(element.pose.facing, pose.facing)) < 60:
            yield pose


def march_to(body: Body, member: Element, pose: Pose) -> March | None:
    """The wheel, advance and slide that would bring one of a group to that pose, if a group can move so."""
    frame, wheel = body.frame, turn_between(member.pose.facing, pose.facing)
    if abs(wheel) > 90:
        return None
    wheel = round(wheel, 3) if abs(wheel) > 0.005 else 0
    right, ahead = (member.pose.swung(frame.corners[wheel > 0], wheel) if wheel else member.pose).local(pose.point)
    if abs(right) > HALF + SLACK or ahead < -0.01:
        return None
    return March(body.id, round(max(ahead, 0), 3), wheel, round(right, 3) if abs(right) > 0.005 else 0)


def charges(field: Field, body: Body, within: float) -> list[March]:
    """The marches that bring one of its front rank into contact, the shortest first."""
    found: dict[tuple[float, ...], March] = {}
    # A wheel that would take its outer corner farther than it can go is no use.
    most = 90 if body.is_column else min(math.degrees((within + SLACK) / body.frame.width), 90)
    for member in body.front_rank:
        for pose in attacks(field, member, within, most):
            if (march := march_to(body, member, pose)) and march.ahead <= within + SLACK:
                found.setdefault((round(march.ahead, 1), round(march.wheel), round(march.slide, 1)), march)
    far, enemy = run(field, body, within)
    if enemy and enemy.side != body.members[0].side:  # a lone skirmisher would conform
        found.setdefault((round(far, 1), 0, 0), March(body.id, round(far, 3)))
    return sorted(found.values(), key=lambda march: (round(march.ahead + abs(march.wheel) / 10, 1), abs(march.slide)))


def run(field: Field, body: Body, far: float) -> tuple[float, Element | None]:
    """How far it can go straight ahead before it meets an element that it cannot pass, and which."""
    way, ids, met = direction(body.frame.pose.facing), [each.id for each in body.members], None
    for member in body.front_rank:
        far, found = routes.clear_run(field, member.box, way, far, ids)
        met = found or met
    return max(far - 0.005, 0) if met else far, met


def columns(field: Field, body: Body) -> Iterator[FormColumn]:
    """DBA-43: behind the left or the right of its front rank, going so far ahead that the last has least to do."""
    if body.is_column:
        return
    rank = sorted(body.front_rank, key=lambda each: body.frame.pose.local(each.pose.point)[0])
    tail = sum(each.depth for each in body.members)
    for leader in dict.fromkeys((rank[0], rank[len(rank) // 2], rank[-1])):
        yield FormColumn(body.id, leader.id, round(min(tail - body.frame.depth, reach(field, body)), 3))


def bearing(pose: Pose, point: Point) -> float:
    """Degrees to the right of straight ahead."""
    return math.degrees(math.atan2(*pose.local(point)))
