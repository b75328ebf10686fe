"""Groups and columns (DBA-43, DBA-44)."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.engine.plane import Box, Pose, direction, turn_between
from suite.engine.table import Ink
from suite.games.dba import contact
from suite.games.dba.contact import HALF, SQUARE
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import BW, SLACK

JOIN = "+"
_FARTHEST = 9.0  # between the middles of two bases that touch


@dataclass(frozen=True)
class Body:
    """One element, or several that move as one. A column is in its order of march, and its frame is its leader's."""

    members: tuple[Element, ...]
    frame: Box
    is_column: bool

    @cached_property
    def id(self) -> str:
        return piece_id(each.id for each in self.members)

    @cached_property
    def front_rank(self) -> list[Element]:
        if self.is_column:
            return [self.members[0]]
        return [
            each
            for each in self.members
            if self.frame.pose.local(each.pose.point)[1] > -1
            or not any(contact.is_behind(each, other) for other in self.members)
        ]


def piece_id(ids: Iterable[str]) -> str:
    return JOIN.join(sorted(ids))


def members_of(field: Field, piece: str) -> list[Element]:
    """None at all if it names anything that is no element."""
    ids = piece.split(JOIN)
    return [field[each] for each in ids] if len(set(ids)) == len(ids) and all(i in field.elements for i in ids) else []


def follows(element: Element, leader: Element) -> bool:
    """It is next behind in a column, which may be going round a bend."""
    turn = abs(turn_between(element.pose.facing, leader.pose.facing))
    if turn <= SQUARE:
        return contact.is_behind(element, leader)
    if turn > 90 + SQUARE or not element.box.is_near(leader.box, SLACK) or element.box.gap(leader.box) > SLACK:
        return False
    # Both wheeled on one spot, so their inner edges meet between the leader's front and the follower's.
    inner = HALF if turn_between(element.pose.facing, leader.pose.facing) > 0 else -HALF
    (front, _ahead), (rear, ahead) = (element.pose.local(leader.pose.world(inner, back)) for back in (0, -leader.depth))
    return (front - inner) * inner >= -2 * SLACK and (rear - inner) * inner <= 2 * SLACK and abs(ahead) <= 2 * SLACK


def _are_joined(first: Element, second: Element) -> bool:
    far = math.hypot(first.pose.x - second.pose.x, first.pose.y - second.pose.y)
    if min(abs(far - BW), abs(far - first.box.depth), abs(far - second.box.depth)) > 2 * SLACK:
        return False
    if abs(turn_between(first.pose.facing, second.pose.facing)) > SQUARE:
        return False
    right, ahead = first.pose.local(second.pose.point)
    if abs(right) <= SLACK:
        return abs(ahead + first.depth) <= SLACK or abs(ahead - second.depth) <= SLACK
    return abs(abs(right) - 2 * HALF) <= SLACK and abs(ahead) <= SLACK


def _linked(first: Element, others: Iterable[Element], link: Callable[[Element, Element], bool]) -> list[Element]:
    found, left = [first], [each for each in others if each.id != first.id]
    for member in found:
        here = member.box.centre
        joined = [each for each in left if math.dist(here, each.box.centre) < _FARTHEST and link(member, each)]
        if joined:
            found += joined
            left = [each for each in left if not any(each is other for other in joined)]
    return found


def _column(members: Sequence[Element]) -> list[Element] | None:
    leaders = [each for each in members if not any(other is not each and follows(each, other) for other in members)]
    if len(leaders) != 1:
        return None
    order = leaders
    while len(order) < len(members):
        taken = {each.id for each in order}
        if (
            behind := next((each for each in members if each.id not in taken and follows(each, order[-1])), None)
        ) is None:
            return None
        order.append(behind)
    return order


def frame_of(members: Sequence[Element]) -> Box:
    first = members[0].pose
    places = [(*first.local(each.pose.point), each.depth) for each in members]
    left, right = min(x for x, _y, _depth in places) - HALF, max(x for x, _y, _depth in places) + HALF
    front, rear = max(y for _x, y, _depth in places), min(y - depth for _x, y, depth in places)
    return Box(contact.offset(first, (left + right) / 2, front), right - left, front - rear)


def body(members: Sequence[Element], why: Why | None = None) -> Body | Refusal:
    """Whether these are a group."""
    found: Body | Refusal
    first = members[0]
    if len(members) == 1:
        found = Body((first,), first.box, True)
    elif any(each.side != first.side or each.where is not Where.TABLE or each.post for each in members):
        found = Refusal(say("A group is of one side's elements, in the open field."), "DBA-44")
    else:
        is_joined = len(_linked(first, members, _are_joined)) == len(members)
        frame = frame_of(members)
        if (not is_joined or frame.width < 3 * HALF) and (order := _column(members)):
            found = Body(tuple(order), order[0].box, True)
        elif is_joined:
            found = Body(tuple(members), frame, False)
        else:
            text = say("They are no group: all must face one way, and touch edge to edge and corner to corner.")
            found = Refusal(text, "DBA-44")
    if why and isinstance(found, Refusal):
        why.note(found.reason, found.rule)
    elif why and isinstance(found, Body):
        if found.is_column:
            why.note(say("They are a column, which holds together even in bad going."), "DBA-43")
        else:
            why.note(say("They are a group: they face one way, and touch by edges and corners."), "DBA-44")
            why.draw(Ink.REACH, found.frame.corners)
    return found


def body_of(field: Field, piece: str) -> Body | Refusal:
    found: Body | Refusal | None = field.memo.get(("body", piece))
    if found is None:
        members = members_of(field, piece)
        found = body(members) if members else Refusal(say("There is no such element."), "DBA-111")
        field.memo["body", piece] = found
    return found


def fellows(element: Element, among: Sequence[Element]) -> list[Element]:
    """The largest group or column of those that it is part of."""
    group = _linked(element, among, _are_joined)
    if any(abs(element.pose.local(each.pose.point)[0]) > HALF for each in group):
        return group
    return max(group, column_of(element, among), key=len)


def column_of(element: Element, among: Sequence[Element]) -> list[Element]:
    column = _linked(element, among, lambda first, second: follows(first, second) or follows(second, first))
    return _column(column) or [element]


def is_alone(field: Field, element: Element) -> bool:
    return not any(_are_joined(element, each) for each in field.near(element.box, SLACK, (element.id,), element.side))


def trailing(element: Element, leader: Element) -> Pose:
    """DBA-43: where it comes to by following a leader that has moved. It wheels only where the leader did."""
    flush = contact.offset(leader.pose, 0, -leader.depth)
    turn = turn_between(element.pose.facing, leader.pose.facing)
    inner = HALF if turn > 0 else -HALF
    if abs(turn) <= SQUARE or (element.pose.local(flush.world(inner, 0))[0] - inner) * inner >= -SLACK:
        return flush
    way = direction(element.pose.facing)
    span = element.box.sweep(way, leader.box)
    return element.pose.shifted(way, span[0]) if span else flush
