"""From a gesture to the nearest action that the rules might allow."""

import math
from collections.abc import Iterable, Sequence

from suite.engine.game import Refusal
from suite.engine.plane import Point, Pose, turn_between
from suite.engine.table import Grip, Steered
from suite.games.dba import approaches, contact, groups, movement, play, posts, zones
from suite.games.dba.actions import Action, Deploy, Enter, Land, March, Move, Pitch, Swap
from suite.games.dba.camps import CAMP_WIDTH
from suite.games.dba.contact import HALF
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.state import Element, Phase, Where
from suite.games.dba.tables import BW, SLACK

_TO_CONTACT, _TO_LINE, _STRAIGHT = 2.0, 0.9, 0.3  # cm within which a drag snaps
_TRIED = 4
Snaps = Sequence[Move | March | Enter]  # the likeliest first


def steer(field: Field, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
    to, body = Pose.at(to.point, to.facing), groups.body_of(field, piece)
    if isinstance(body, Refusal):
        return Steered(Move(piece, to))
    first = body.members[0]
    middle = body.frame.at(to).centre
    if field.phase is Phase.CAMPS:
        return Steered(Pitch(round(min(max(to.x, CAMP_WIDTH / 2), field.tables.ground.width - CAMP_WIDTH / 2), 1)))
    if field.phase is Phase.SWAPS:
        others = [each for each in field.present(first.side) if each.id != piece]
        return Steered(Swap(piece, min(others, key=lambda each: math.dist(each.box.centre, middle), default=first).id))
    if field.phase is Phase.DEPLOYMENT:
        return Steered(_in_deployment(field, body, grip, to))
    if first.where is Where.AFLOAT:
        return Steered(Land(Pose.at(middle, 0).point))
    wanted, snaps = _of_a_group(field, body, grip, to) if len(body.members) > 1 else _of_one(field, first, grip, to)
    for snap in snaps[:_TRIED]:
        if movement.plan(field, snap).refusal is None:
            return Steered(snap)
    refusal = movement.plan(field, wanted).refusal
    held = movement.as_far_as_allowed(field, wanted) if refusal else None
    if held is None:
        return Steered(snaps[0] if refusal and snaps else wanted)
    # What stopped it may be an enemy, and then the player means to attack.
    if isinstance(held, March):
        closing = _of_a_group(field, body, grip, _frame_after(body, held))[1]
    else:
        closing = _of_one(field, first, grip, held.to)[1]
    for snap in closing[:_TRIED]:
        if not (found := movement.plan(field, snap)).refusal and found.met.enemies:
            return Steered(snap)
    return Steered(held, refusal)


def _post_at(field: Field, element: Element, point: Point) -> list[Enter]:
    return [
        Enter(element.id, post.id)
        for post in field.terrain.posts.values()
        if post.id != element.post and post.holds(point)
    ]


def _nearest(element: Element, to: Pose, poses: Iterable[Pose], within: float) -> list[Pose]:
    """By the middle of the base, as a drag does not turn it."""
    middle = element.box.at(to).centre
    gaps = {pose: math.dist(element.box.at(pose).centre, middle) for pose in poses}
    return sorted((pose for pose, gap in gaps.items() if gap <= within), key=gaps.__getitem__)


def _in_deployment(field: Field, body: Body, grip: Grip, to: Pose) -> Action:
    first = body.members[0]
    if len(body.members) == 1 and grip is Grip.SLIDE:
        if entries := _post_at(field, first, first.box.at(to).centre):
            return entries[0]
        for pose in _nearest(first, to, approaches.stations(field, first.at(to), first.id, BW), _TO_LINE):
            if play.check(field, first.side, Deploy(first.id, pose)) is None:
                return Deploy(first.id, pose)
    return Deploy(body.id, to)


def _of_one(field: Field, element: Element, grip: Grip, to: Pose) -> tuple[Move, Snaps]:
    right, ahead = element.pose.local(to.point)
    is_square = abs(turn_between(element.pose.facing, to.facing)) < 0.01
    if is_square and (abs(right) < _STRAIGHT or (contact.is_engaged(field, element) and abs(right) < HALF)):
        to = contact.offset(element.pose, 0, ahead)
    there = element.changed(pose=to, post="")
    snaps: list[Move | March | Enter] = []
    if grip is Grip.SLIDE:
        snaps += [
            each for each in _post_at(field, element, there.box.centre) if not posts.why_shut(field, element, each.post)
        ]
        poses = _nearest(element, to, approaches.attacks(field, there, _TO_CONTACT), _TO_CONTACT)
        lines = [*approaches.stations(field, there, element.id, BW), *approaches.on_the_bank(field, there)]
        # Only an enemy's zone, which obliges it to, turns a base far round to line it up.
        turn = 90 if not element.post and zones.holders(field, element) else 45
        lines = [pose for pose in lines if abs(turn_between(to.facing, pose.facing)) <= turn]
        poses += _nearest(element, to, lines, _TO_LINE)
        snaps += [Move(element.id, pose) for pose in poses if math.dist(pose.point, element.pose.point) > SLACK]
    return Move(element.id, to), snaps


def _frame_after(body: Body, march: March) -> Pose:
    frame = body.frame
    return contact.offset(frame.pose.swung(frame.corners[march.wheel > 0], march.wheel), march.slide, march.ahead)


def _of_a_group(field: Field, body: Body, grip: Grip, to: Pose) -> tuple[March, Snaps]:
    frame, wheel = body.frame, round(turn_between(body.frame.pose.facing, to.facing), 2)
    right, ahead = frame.pose.swung(frame.corners[wheel > 0], wheel).local(to.point)
    wanted = March(body.id, round(ahead, 3) if abs(ahead) > SLACK else 0, wheel)
    end = _frame_after(body, wanted)

    def gap(march: March) -> float:
        there = _frame_after(body, march)
        return (
            abs(end.local(there.point)[1])
            + abs(turn_between(end.facing, there.facing)) / 30
            + abs(march.slide - right) / 10
        )

    if grip is not Grip.SLIDE:  # a wheel snaps to square with an enemy
        turns = (
            turn_between(frame.pose.facing, each.pose.facing + 180)
            for each in field.standing()
            if each.side != body.members[0].side
        )
        return wanted, [
            March(body.id, wanted.ahead, round(turn, 3)) for turn in turns if abs(turn - wheel) < 2 < abs(turn)
        ][:1]
    reach = max(ahead, 0) + _TO_CONTACT
    charges = sorted((each for each in approaches.charges(field, body, reach) if gap(each) <= _TO_CONTACT), key=gap)
    lines = []
    for member in body.front_rank:
        there = member.at(contact.offset(end, *frame.pose.local(member.pose.point)))
        for pose in approaches.stations(field, there, member.id, BW):
            march = approaches.march_to(body, member, pose)
            # Sideways it goes only where the player draws it.
            if (
                march
                and gap(march) <= _TO_LINE
                and abs(march.wheel - wheel) < 1
                and abs(march.slide - right) <= _TO_LINE
            ):
                lines.append(march)
    lines = [each for each in dict.fromkeys(lines) if each.ahead > _TO_LINE or each.slide]
    return wanted, [*charges[:2], *sorted(lines, key=gap)]
