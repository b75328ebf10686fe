"""Zones of control (DBA-30 to DBA-32)."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

from suite.engine.game import Refusal
from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.engine.plane import Box, Pose, turn_between
from suite.engine.table import Ink
from suite.games.dba import contact, sight
from suite.games.dba.contact import HALF, SQUARE
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import BW, SLACK, enemy_of
from suite.games.dba.terrain import Feature


def square(owner: Element, beyond: float = 0, wider: float = 0) -> Box:
    """The ground before its front, with margins at the far edge and at the other three."""
    return _square(owner.box, beyond, wider)


@remembered(1024)
def _square(owner: Box, beyond: float, wider: float) -> Box:
    far = BW + beyond
    return Box(Pose(*owner.pose.world(0, far), owner.pose.facing), BW + 2 * wider, far + wider)


def _zone(field: Field, owner: Element) -> Box:
    return _square(owner.box, SLACK, -SLACK if field.options.open_sides else SLACK)


def _touches(zone: Box, element: Element) -> bool:
    return zone.is_near(element.box, 0) and zone.gap(element.box) <= 0


def is_in_zone(field: Field, element: Element, owner: Element, why: Why | None = None) -> bool:
    """DBA-30"""
    zone = _zone(field, owner)
    touches = _touches(zone, element)
    holds = touches and sight.has_clear_lines(field, owner, element, why=why)
    if why:
        names = {"element": field.name(element), "owner": field.name(owner)}
        why.draw(Ink.ZONE, square(owner).corners)
        if holds:
            text = say("{element} is in the zone of {owner}: it reaches the square, and the lines are clear.", **names)
        elif touches:
            text = say("{element} reaches the square of {owner}, but another element screens it.", **names)
        elif square(owner, SLACK, SLACK).gap(element.box) <= 0:
            text = say("{element} touches only a side of the square of {owner}, which does not count.", **names)
        else:
            text = say("{element} is outside the square before {owner}.", **names)
            why.draw(Ink.MEASURE, contact.shortest(square(owner).corners, element.box.corners))
        why.note(text, "DBA-30")
    return holds


def holders(field: Field, element: Element) -> list[Element]:
    """The enemies in whose zones it is."""
    near = field.near(element.box, BW + SLACK, side=enemy_of(element.side))
    return [each for each in near if is_in_zone(field, element, each)]


def hostile_posts(field: Field, element: Element, reach: float) -> list[Feature]:
    return [
        post
        for post in field.terrain.posts.values()
        if post.is_near(element.box.centre, reach + element.box.radius)
        and (held := field.occupant(post.id))
        and held.side != element.side
    ]


def is_straight_back(start: Pose, end: Pose) -> bool:
    right, ahead = start.local(end.point)
    return abs(right) <= SLACK and ahead < 0 and abs(turn_between(start.facing, end.facing)) <= SQUARE / 10


def _stance(element: Element, owner: Element) -> tuple[float, float, float]:
    """How far it is from facing the owner, how much of that front it covers, and how far away it is."""
    across = [owner.pose.local(corner)[0] for corner in element.box.corners]
    cover = min(max(across), HALF) - max(min(across), -HALF)
    return abs(turn_between(owner.pose.facing + 180, element.pose.facing)), cover, element.box.gap(owner.box)


def is_lined_up(element: Element, owner: Element) -> bool:
    right, ahead = owner.pose.local(element.pose.point)
    return abs(right) <= SLACK and -SLACK <= ahead <= BW + SLACK and _stance(element, owner)[0] <= SQUARE


def _heeds(field: Field, before: Element, after: Element, owner: Element) -> bool:
    """DBA-31, for one that starts in the zone."""
    if contact.face_touched(after, owner) is Face.FRONT:
        return True
    if not _touches(_zone(field, owner), after):
        return False
    if is_lined_up(before, owner):
        return False
    (was_askew, covered, was_far), (askew, cover, far) = _stance(before, owner), _stance(after, owner)
    return askew <= was_askew + SQUARE / 10 and cover >= covered - SLACK and far <= was_far + SLACK


def _entry(box: Box, route: Sequence[Pose], zone: Box) -> tuple[float, Pose] | None:
    """How far along the route, and where, a base first reaches the zone."""
    gone = 0.0
    for start, end in pairwise(route):
        there, here = box.at(end), box.at(start)
        across, up = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        if (far := math.hypot(across, up)) > 1e-6:
            way = across / far, up / far
            if (span := here.sweep(way, zone)) and span[0] < far:
                return gone + span[0], start.shifted(way, span[0])
        gone += far
    return None


def refusal(
    field: Field, before: Element, after: Element, route: Sequence[Pose], movers: Collection[str], door: str = ""
) -> Refusal | None:
    """Why the enemy's zones forbid this route. `door` is the enemy on whose flank it closes from an overlap."""
    far = math.dist(before.box.centre, after.box.centre)
    near = field.near(before.box, far + BW + SLACK, side=enemy_of(before.side))
    near = [each for each in near if _zone(field, each).is_near(before.box, far + BW * (len(route) > 2))]
    if not near:
        return None
    # Clear lines are slow to test, so they are asked for only where the answer matters.
    squares = [each for each in near if not before.post and _touches(_zone(field, each), before)]
    is_backing = bool(squares) and is_straight_back(before.pose, after.pose)
    heeded = [each for each in squares if is_backing or each.id == door or _heeds(field, before, after, each)]
    if any(sight.has_clear_lines(field, each, before) for each in heeded):
        return None
    if owners := [each for each in squares if each not in heeded and sight.has_clear_lines(field, each, before)]:
        if lined := [each for each in owners if is_lined_up(before, each)]:
            text = say(
                "It is lined up with {enemy}, so it may only make contact or back away.", enemy=field.name(lined[0])
            )
        else:
            text = say(
                "In the zone of {enemy} it may only line up, make contact or back straight away.",
                enemy=field.name(owners[0]),
            )
        return Refusal(text, "DBA-31")
    entered = []
    for each in near if not door else ():
        is_flanked = contact.face_touched(after, each) not in (None, Face.FRONT)
        zone = square(each, SLACK, -SLACK) if is_flanked else _zone(field, each)
        if entry := _entry(before.box, route, zone):
            entered.append((*entry, _touches(zone, after), each))
    if all(stays for _gone, _at, stays, _owner in entered):
        return None
    held = [
        (gone, stays, each)
        for gone, at, stays, each in entered
        if sight.has_clear_lines(field, each, before.at(at), movers)
    ]
    first = min((gone for gone, _stays, _owner in held), default=0)
    if not held or any(stays for gone, stays, _owner in held if gone <= first + 2 * SLACK):
        return None
    owner = min(held, key=lambda each: each[0])[2]
    return Refusal(say("It would cross the zone of {enemy}, where it must stop.", enemy=field.name(owner)), "DBA-31")


def post_refusal(field: Field, before: Element, after: Element, could_reach: bool) -> Refusal | None:
    """DBA-32. `could_reach` is whether it has the paces and the right to make an assault."""
    far = math.dist(before.box.centre, after.box.centre)
    for post in hostile_posts(field, before, far + BW + SLACK):
        was, now = post.gap(before.box.corners), post.gap(after.box.corners)
        if was > BW + SLACK:
            if now > BW + SLACK and post.gap(before.box.corners + after.box.corners) < BW - SLACK:
                return Refusal(say("It would cross the zone of an enemy camp or BUA, where it must stop."), "DBA-32")
        elif not (
            contact.assaulted_by(field, after)
            or contact.struck_by(field, after)
            or is_straight_back(before.pose, after.pose)
            or (now < was and not could_reach)
        ):
            text = say(
                "In the zone of an enemy camp or BUA it must make contact, come as near as it can, or back away."
            )
            return Refusal(text, "DBA-32")
    return None
