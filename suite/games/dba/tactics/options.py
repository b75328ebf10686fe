"""The moves worth weighing, with where each would leave its movers. The rules are asked later, and only of the best."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from suite.engine.plane import Pose, turn_between
from suite.games.dba import approaches, contact, limits, posts, routes, support, zones
from suite.games.dba.actions import Dismount, Enter, Manoeuvre, Move
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import BW, PACE, SLACK
from suite.games.dba.tactics.stances import Foe
from suite.games.dba.tactics.survey import Spot, Survey


@dataclass(eq=False, slots=True)
class Option:
    action: Manoeuvre
    befores: Sequence[Spot]
    afters: Sequence[Spot]
    door: str = ""  # the enemy whose front must be engaged first


def stride(field: Field, element: Element, far: float, facing: float) -> float:
    """As much of that distance as the ground on that bearing allows."""
    start = Pose(*element.pose.point, facing)
    end = Pose(*start.world(0, far), facing)
    if field.river > field.figures.dry_river and routes.is_front_in_river(field, start, end):
        far = min(far, routes.river_limit(field))
    return min(far, routes.allowance(field, element, field.terrain.crossed(element.box, end)))


def of_one(survey: Survey, field: Field, spot: Spot, is_alone: bool) -> Iterator[Option]:
    element = field[spot.stance.id]
    if spot.hit or element.is_backing:
        poses: Iterable[Pose] = [contact.offset(element.pose, 0, -min(limits.BREAK_OFF, spot.stance.reach))]
    elif element.post:
        poses = _sallies(field, spot)
    elif holders := _holders(field, spot):
        yield from _attacks(survey, spot, holders)
        poses = [contact.offset(element.pose, 0, -stride(field, element, spot.stance.reach, element.pose.facing + 180))]
    else:
        yield from _attacks(survey, spot, survey.foes)
        yield from _entries(survey, field, spot)
        if (code := field.tables.musters[element.id].dismounts) not in ("", element.code) and spot.near:
            yield Option(Dismount(element.id), (spot,), (survey.spot(element.changed(code=code)),))
        poses = _steps(survey, field, spot, is_alone)
    yield from moves(survey, spot, poses)


def _holders(field: Field, spot: Spot) -> list[Foe]:
    """Those that pin it."""
    own = spot.stance
    close = (each for each in spot.near if math.hypot(each.x - own.x, each.y - own.y) < 2 * BW + own.depth)
    return [each for each in close if not each.element.post and zones.is_in_zone(field, own.element, each.element)]


def moves(survey: Survey, spot: Spot, poses: Iterable[Pose], door: str = "") -> Iterator[Option]:
    for pose in poses:
        element = spot.stance.element.changed(pose=pose, post="")
        after = survey.spot(element) if survey.field.is_on_the_table(element.box) else spot
        if after is not spot and not after.is_taken:
            yield Option(Move(element.id, pose), (spot,), (after,), door)


def _attacks(survey: Survey, spot: Spot, foes: Sequence[Foe]) -> Iterator[Option]:
    """Contacts and overlaps."""
    own, reach = spot.stance, spot.stance.reach + SLACK
    for foe in foes if own.can_charge else ():
        if math.hypot(foe.x - own.x, foe.y - own.y) > reach + 2 * BW:
            continue
        if foe.element.post:
            wall = posts.at_the_wall(survey.field.terrain.posts[foe.element.post], own.element.box.centre)
            yield from within_reach(survey, spot, [wall])
            continue
        right, ahead = foe.local(own.x, own.y)
        for face, edge in foe.edges.items():
            if face in foe.beside or (face is Face.REAR and foe.second) or (face is Face.FRONT and foe.is_second):
                continue
            is_facing = {Face.FRONT: ahead > -BW, Face.REAR: ahead < 0, Face.LEFT: right < 0, Face.RIGHT: right > 0}
            if is_facing[face] and own.way_to(edge) <= reach:
                yield from moves(survey, spot, [contact.against(foe.element, face)])
            elif abs(ahead) < BW and support.corner_met(own.element, foe.element) is face:
                yield from moves(survey, spot, [contact.against(foe.element, face)], foe.id)
        if not foe.is_second and ahead > -SLACK:
            sides = (across for side, across in ((Face.LEFT, -BW), (Face.RIGHT, BW)) if side not in foe.beside)
            yield from within_reach(survey, spot, [contact.offset(foe.element.pose, each, 0, 180) for each in sides])


def within_reach(survey: Survey, spot: Spot, poses: Iterable[Pose]) -> Iterator[Option]:
    element, reach = spot.stance.element, spot.stance.reach + SLACK
    near = (each for each in poses if math.dist(each.point, element.pose.point) <= reach)
    return moves(survey, spot, (each for each in near if routes.length(element.box, (element.pose, each)) <= reach))


def _entries(survey: Survey, field: Field, spot: Spot) -> Iterator[Option]:
    element = spot.stance.element
    for post in field.terrain.posts.values():
        if post.is_near(element.box.centre, spot.stance.reach + 1) and not posts.why_shut(field, element, post.id):
            after = element.changed(post=post.id, pose=posts.seat(post, element))
            yield Option(Enter(element.id, post.id), (spot,), (survey.spot(after),))


def _sallies(field: Field, spot: Spot) -> Iterator[Pose]:
    if spot.quarry:
        own, mark = spot.stance, (spot.quarry.x, spot.quarry.y)
        gate = Pose(*field.terrain.posts[own.element.post].edge_near(mark))
        yield contact.offset(Pose(*gate.point, approaches.bearing(gate, mark)), 0, min(own.depth + 2, own.reach))


def _steps(survey: Survey, field: Field, spot: Spot, is_alone: bool) -> Iterator[Pose]:
    """Towards its quarry or round what is in the way, and back out of harm."""
    own, element, pose = spot.stance, spot.stance.element, spot.stance.element.pose
    if spot.near:
        yield contact.offset(pose, 0, -stride(field, element, own.reach, pose.facing + 180))
    if not (quarry := spot.quarry):
        return
    gap = math.hypot(quarry.x - own.x, quarry.y - own.y)
    turn = approaches.bearing(pose, (quarry.x, quarry.y))
    is_free = is_alone or spot.lags or own.is_in_bad or survey.haste > 1
    turns = [0.0] if is_free or own.troop.loose or own.troop.mounted else []
    turns += [turn] * (abs(turn) > 15 and (is_free or abs(turn) > 50))
    # In a deep river it could be pinned too far from the enemy to reach him.
    far = stride(field, element, own.reach, pose.facing + turn) if field.river else own.reach
    most = gap - BW - 0.2 if far < gap - far <= BW + SLACK else gap - 1.5
    for each in turns:
        yield _towards(field, spot, pose.facing + each, pose.facing + each, most)
    if is_free:
        for swerve in (-55, 55):
            yield _towards(field, spot, pose.facing + turn + swerve, pose.facing + turn * (abs(turn) > 30), gap)
    if own.troop.range and gap < own.reach + own.troop.range * PACE + BW and not quarry.element.post:
        station = contact.offset(quarry.element.pose, 0, own.troop.range * PACE - 0.3, 180)
        if routes.length(element.box, (pose, station)) <= own.reach:
            yield station


def _towards(field: Field, spot: Spot, bearing: float, facing: float, most: float) -> Pose:
    """Turning takes the outer corner some of the move."""
    element = spot.stance.element
    box = element.box
    spent = 2 * box.radius * math.sin(math.radians(abs(turn_between(element.pose.facing, facing))) / 2)
    far = max(min(stride(field, element, spot.stance.reach, bearing) - spent, most), 0)
    return contact.offset(Pose(*Pose(*box.centre, bearing).world(0, far), facing), 0, element.depth / 2)


def rallies(survey: Survey, friends: Sequence[Spot], comers: Iterable[Spot]) -> Iterator[Option]:
    """Into line with those friends, or behind one that it can support."""
    lefts, rights = ({getattr(each.stance, key) for each in friends} for key in ("left_key", "right_key"))
    places: list[tuple[Pose, Spot, bool]] = []
    for friend in (each for each in friends if not each.stance.element.post):
        own, pose = friend.stance, friend.stance.element.pose
        places += [(contact.offset(pose, BW, 0), friend, False)] if own.right_key not in lefts else []
        places += [(contact.offset(pose, -BW, 0), friend, False)] if own.left_key not in rights else []
        if own.kind in ("Pk", "Wb") and own.rear_key not in lefts:
            places.append((contact.offset(pose, 0, -own.depth), friend, True))
    for comer in comers:
        own = comer.stance
        poses = [
            at for at, by, is_rear in places if by.stance.id != own.id and (not is_rear or by.stance.kind == own.kind)
        ]
        yield from within_reach(survey, comer, poses)
