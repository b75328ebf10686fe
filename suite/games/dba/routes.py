"""The way that a base takes from one place to another: how long it is, what is in it, and what it goes over."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise

from suite.engine.phrases import say
from suite.engine.plane import Box, Point, Pose, direction, turn_between
from suite.engine.table import Ink
from suite.games.dba.contact import HALF, SQUARE
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.reasons import Why, paces
from suite.games.dba.state import Element
from suite.games.dba.tables import BW, PACE, SLACK
from suite.games.dba.terrain import Feature, inner

Route = Sequence[Pose]
_WHEEL_STEP = 15  # degrees; the chords of such steps are within the slack of the arc


def _put(box: Box, pose: Pose) -> Box:
    return box if pose is box.pose else box.at(pose)


def length(box: Box, route: Route, why: Why | None = None) -> float:
    """DBA-45: the longest path of any corner."""
    if not why and route[0].facing == route[-1].facing:
        return sum(math.hypot(end.x - start.x, end.y - start.y) for start, end in pairwise(route))
    paths = list(zip(*(_put(box, pose).corners for pose in route), strict=True))
    lengths = [sum(math.dist(*leg) for leg in pairwise(path)) for path in paths]
    if why:
        for leg in pairwise(paths[lengths.index(max(lengths))]):
            why.draw(Ink.MEASURE, leg)
        why.note(say("The corner that goes farthest goes {far}.", far=paces(max(lengths))), "DBA-45")
    return max(lengths)


def farthest(holds: Callable[[float], object], most: float, steps: int = 8) -> float:
    """By halving: the last distance at which something holds that holds at first and not at `most`."""
    low, high = 0.0, most
    for _step in range(steps):
        low, high = ((low + high) / 2, high) if holds((low + high) / 2) else (low, (low + high) / 2)
    return low


def wheeling(pose: Pose, pivot: Point, degrees: float) -> list[Pose]:
    steps = math.ceil(abs(degrees) / _WHEEL_STEP)
    return [pose, *(pose.swung(pivot, degrees * step / steps) for step in range(1, steps + 1))]


def ways(start: Pose, end: Pose) -> Iterator[Route]:
    """Straight there, or else round a corner."""
    yield start, end
    right, ahead = end.local(start.point)
    if abs(right) > SLACK and abs(ahead) > SLACK:
        yield start, Pose(*end.world(0, ahead), end.facing), end
        yield start, Pose(*end.world(right, 0), end.facing), end


def may_pass(field: Field, mover: Element, friend: Element) -> bool:
    """DBA-48, by their types."""
    return mover.side == friend.side and (mover.kind == "Ps" or (friend.kind == "Ps" and field.troop(mover).mounted))


def _is_in_file(friend: Element, *poses: Pose) -> bool:
    return all(
        abs(friend.pose.local(pose.point)[0]) <= SLACK
        and abs(turn_between(0, 2 * (pose.facing - friend.pose.facing))) <= 2 * SQUARE
        for pose in poses
    )


def _is_by_the_way(box: Box, way: Point, far: float, other: Box) -> bool:
    """False only if a box that goes so far that way surely misses the other."""
    x, y, reach = other.centre[0] - box.centre[0], other.centre[1] - box.centre[1], box.radius + other.radius
    if box.pose.facing == other.pose.facing and abs(box.pose.local(other.centre)[0]) >= BW - 0.002:
        ahead = direction(box.pose.facing)
        if abs(ahead[0] * way[1] - ahead[1] * way[0]) < 1e-3:  # along a neighbour's side
            return False
    return abs(x * way[1] - y * way[0]) < reach and -reach < x * way[0] + y * way[1] < far + reach


def obstacle(field: Field, mover: Element, route: Route, others: Sequence[Element]) -> Element | None:
    """The first of the others in the way. It may turn at either end of a leg, and clip a corner as it does."""
    for start, end in pairwise(route) if others else ():
        here, there = _put(mover.box, start), mover.box.at(end)
        across, up = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        if (far := math.hypot(across, up)) < 1e-6:
            continue
        tries = [(here, (across / far, up / far))]
        if start.facing != end.facing:
            tries.append((there, (-across / far, -up / far)))
        met = None
        for box, way in tries:
            met = next(
                (
                    each
                    for each in others
                    if _is_by_the_way(box, way, far, each.box)
                    and (span := box.sweep(way, each.box))
                    and span[0] < far - SLACK
                    and box.at(box.pose.shifted(way, (span[0] + min(span[1], far)) / 2)).gap(each.box) < -SLACK
                    and not (may_pass(field, mover, each) and _is_in_file(each, start, end))
                ),
                None,
            )
            if met is None:
                break
        if met:
            return met
    return None


def clear_run(field: Field, box: Box, way: Point, far: float, but: Collection[str]) -> tuple[float, Element | None]:
    """How far a base can go straight that way, and what stops it."""
    met = None
    for each in field.near(box, far, but):
        if _is_by_the_way(box, way, far, each.box) and (span := box.sweep(way, each.box)) and span[0] < far:
            far, met = span[0], each
    return far, met


def features(field: Field, box: Box, route: Route) -> list[Feature]:
    return [each for start, end in pairwise(route) for each in field.terrain.crossed(_put(box, start), end)]


def is_front_in_river(field: Field, *poses: Pose) -> bool:
    """DBA-22: at any of these places or between them. A front that is at the bank is not in it."""
    far = math.dist(poses[0].point, poses[-1].point) * (len(poses) - 1) + BW
    rivers = [each for each in field.terrain.rivers if each.is_near(poses[0].point, far)]
    if not rivers:
        return False
    # Its corners are tested, a little behind the front: a bank may bulge between them.
    points = [point for pose in poses for point in inner(Pose(*pose.world(0, -0.3), pose.facing), BW, 1)[:2]]
    return bool(field.terrain.reached(points, rivers))


def is_on_road(field: Field, route: Route) -> bool:
    """DBA-116: the middle of its front starts and ends on one road, and it faces the way that it went."""
    start, end = route[0], route[-1]
    for road in field.terrain.roads:
        if (
            road.is_near(end.point, 0)
            and road.is_near(start.point, 0)
            and road.holds(start.point)
            and road.holds(end.point)
        ):
            right, ahead = end.local(start.point)
            middle = (start.x + end.x) / 2, (start.y + end.y) / 2
            if -ahead >= abs(right) and -ahead > SLACK and road.gap([middle]) <= HALF / 2 and _runs_along(road, end):
                return True
    return False


def _runs_along(road: Feature, pose: Pose) -> bool:
    """Or an element that only steps across a road would be on it."""
    reach = road.width + 1
    return min(road.gap([pose.world(0, reach)]), road.gap([pose.world(0, -reach)])) <= SLACK


def river_limit(field: Field) -> float:
    """DBA-117. An untested river is hoped to be dry."""
    figures = field.figures
    if field.river <= figures.dry_river:
        return math.inf
    return (figures.deep_move if field.river >= figures.deep_river else figures.shallow_move) * PACE


def allowance(field: Field, element: Element, crossed: Sequence[Feature] | None = None) -> float:
    """DBA-46: off the road, over these features, or else from where it stands."""
    troop, bad = field.troop(element), bad_going_for(element)
    crossed = field.terrain.under(element.box) if crossed is None else crossed
    return (troop.bad if any(each.kind in bad for each in crossed) else troop.good) * PACE
