"""Clear lines, arc and range (DBA-60, DBA-61)."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product

from suite.engine.phrases import say
from suite.engine.plane import Point, clipped, direction, line_between, nearest_on
from suite.engine.table import Ink
from suite.games.dba.contact import HALF
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why, paces
from suite.games.dba.state import Element
from suite.games.dba.tables import BW, PACE, SLACK
from suite.games.dba.terrain import BUA, HILLS, Feature

Line = tuple[Point, Point]
_REAR = 2  # among a base's edges, clockwise from its front


@dataclass(frozen=True)
class Sighting:
    distance: float
    is_at_rear: bool


def crosses(line: Line, other: Sequence[Point]) -> bool:
    """Whether two lines cross, with the ends of the first well to either side of the second."""

    def side(start: Point, end: Point, point: Point) -> float:
        along = (end[0] - start[0], end[1] - start[1])
        return (along[0] * (point[1] - start[1]) - along[1] * (point[0] - start[0])) / (math.hypot(*along) or 1)

    first, second = (side(other[0], other[1], point) for point in line)
    is_astride = first * second < 0 and min(abs(first), abs(second)) > SLACK
    return is_astride and side(*line, other[0]) * side(*line, other[1]) <= 0


def _is_all_round(element: Element) -> bool:
    return bool(element.post) or element.kind == "WWg"


def _fans(field: Field, looker: Element, target: Element, all_round: bool) -> list[tuple[int, list[Line]]]:
    """For each edge of the target that is turned to the looker, the lines that must be clear.

    A target that points a corner at the looker shows no edge to both its corners, and then either edge will do.
    """
    corners, own = field.outline(target), field.outline(looker)
    if target.post:
        starts = [nearest_on(own, nearest_on(corners, looker.box.centre))] if all_round else own[:2]
        return [(0, [(start, nearest_on(corners, start)) for start in starts])]
    whole: list[tuple[int, list[Line]]] = []
    part: list[tuple[int, list[Line]]] = []
    out_x, out_y = direction(target.pose.facing)
    for edge in range(4):
        ends = corners[edge], corners[(edge + 1) % 4]
        starts = [nearest_on(own, end) for end in ends] if all_round else own[:2]
        seen = [(x - ends[0][0]) * out_x + (y - ends[0][1]) * out_y > -SLACK for x, y in starts]
        if any(seen):
            lines = list(zip(starts, ends, strict=True) if all_round else product(starts, ends))
            (whole if all(seen) else part).append((edge, lines))
        out_x, out_y = out_y, -out_x
    return whole or part


def _in_the_way(line: Line, others: Sequence[Element]) -> Element | None:
    (x, y), (to_x, to_y) = line
    far, ray = math.dist(*line) or 1, None
    for each in others:
        (at_x, at_y), radius = each.box.centre, each.box.radius
        if abs((to_x - x) * (at_y - y) - (to_y - y) * (at_x - x)) < radius * far:
            ray = ray or line_between(*line)
            if ray.is_near(each.box, 0) and ray.gap(each.box) < -SLACK:
                return each
    return None


def has_clear_lines(
    field: Field, looker: Element, target: Element, but: Collection[str] = (), why: Why | None = None
) -> bool:
    """DBA-30: from both its front corners to both corners of one edge, past every other element."""
    span = max(math.dist(corner, target.box.centre) for corner in looker.box.corners[:2])
    others = field.near(target.box, max(span - target.box.radius, 0), (looker.id, target.id, *but))
    fans = [lines for _edge, lines in _fans(field, looker, target, False)]
    clear = next((lines for lines in fans if not any(_in_the_way(line, others) for line in lines)), None)
    if why:
        for line in clear or min(fans, key=_least, default=[]):
            why.draw(Ink.BLOCKED if _in_the_way(line, others) else Ink.CLEAR, line)
    return clear is not None


def _least(lines: Sequence[Line]) -> float:
    return min(math.dist(*line) for line in lines)


def arc(field: Field, shooter: Element) -> tuple[Point, ...]:
    """The ground that it covers, for drawing."""
    reach = field.troop(shooter).range * PACE
    if _is_all_round(shooter):
        own = field.outline(shooter)
        ways = [direction(step * 6) for step in range(60)]
        tips = [max(own, key=lambda point: point[0] * x + point[1] * y) for x, y in ways]
        return tuple((x + way[0] * reach, y + way[1] * reach) for (x, y), way in zip(tips, ways, strict=True))
    widest = math.asin(min(BW / reach, 1))
    right = [(HALF + reach * math.sin(widest * step / 8), reach * math.cos(widest * step / 8)) for step in range(9)]
    right.append((right[-1][0], 0))
    return tuple(shooter.pose.world(x, y) for x, y in [(-x, y) for x, y in reversed(right)] + right)


def _is_in_arc(field: Field, shooter: Element, target: Element) -> bool:
    edge = HALF + BW + SLACK
    right, ahead = shooter.pose.local(target.box.centre)
    if abs(right) <= edge and ahead >= SLACK:
        return True
    part = [shooter.pose.local(point) for point in field.outline(target)]
    for origin, normal in (((0, SLACK), (0, 1)), ((edge, 0), (-1, 0)), ((-edge, 0), (1, 0))):
        part = clipped(part, origin, normal)
    return bool(part)


def _screen(
    field: Field, shooter: Element, target: Element, lines: Sequence[Line]
) -> tuple[Feature, list[Line]] | None:
    """DBA-60: the terrain that blocks the shot, and the lines that it cuts."""
    terrain = field.terrain
    kinds = ("woods", "oasis", "dunes", BUA) if field.options.more_cover else ("woods", "oasis")
    for feature in terrain.reached([point for line in lines for point in line], terrain.of(*kinds, *HILLS)):
        if feature.id in (shooter.post, target.post):
            continue
        if feature.crest:
            cut = [line for line in lines if crosses(line, feature.crest)]
            inside = [each for each in (shooter, target) if each.box.overlaps(line_between(*feature.crest))]
        else:
            cut = [line for line in lines if feature.length_inside(*line) > SLACK]
            inside = [each for each in (shooter, target) if feature in terrain.under(each.box)]
        peers_out = all(feature.crest or not all(map(feature.holds, each.box.corners[:2])) for each in inside)
        if cut and not (inside and peers_out and len(cut) < len(lines)):
            return feature, cut
    return None


def _is_behind(target: Element, lines: Sequence[Line]) -> bool:
    return all(target.pose.local(start)[1] <= SLACK - target.depth for start, _end in lines)


def _may_reach(field: Field, shooter: Element, target: Element, reach: float) -> bool:
    if shooter.post or target.post:
        inside, other = (shooter, target) if shooter.post else (target, shooter)
        return bool(other.post) or field.terrain.posts[inside.post].is_near(other.box.centre, reach + other.box.radius)
    return shooter.box.is_near(target.box, reach)


def sighting(field: Field, shooter: Element, target: Element, why: Why | None = None) -> Sighting | None:
    """Whether the target is in arc, in range and in sight. Who may shoot just now is another matter."""
    if not (why or _may_reach(field, shooter, target, field.troop(shooter).range * PACE + SLACK)):
        return None
    key = shooter.id, shooter.box, target.id, target.box
    if why or key not in field.survey:
        field.survey[key] = _sighting(field, shooter, target, why)
    found: Sighting | None = field.survey[key]
    return found


def _sighting(field: Field, shooter: Element, target: Element, why: Why | None) -> Sighting | None:
    reach, all_round = field.troop(shooter).range * PACE, _is_all_round(shooter)
    if why:
        why.draw(Ink.RANGE, arc(field, shooter))
    if not (all_round or _is_in_arc(field, shooter, target)):
        if why:
            text = say("No part of {target} is within a base width of straight ahead.", target=field.name(target))
            why.note(text, "DBA-61")
        return None
    fans = sorted(_fans(field, shooter, target, all_round), key=lambda fan: round(_least(fan[1]), 2))
    in_range = [(edge, lines) for edge, lines in fans if _least(lines) <= reach + SLACK]
    if not (in_range or why):
        return None
    ends = [point for _edge, lines in fans for line in lines for point in line] or [shooter.pose.point]
    span = max(math.dist(point, target.box.centre) for point in ends)
    others = field.near(target.box, max(span - target.box.radius, 0), (shooter.id, target.id))
    clear = [
        (edge, lines)
        for edge, lines in in_range
        if not any(_in_the_way(line, others) for line in lines) and not _screen(field, shooter, target, lines)
    ]
    if why and fans:
        _explain(field, shooter, target, (clear or fans)[0][1], others, why)
    if not clear:
        return None
    is_at_rear = not target.post and any(edge == _REAR and _is_behind(target, lines) for edge, lines in clear)
    return Sighting(_least(clear[0][1]), is_at_rear)


def _explain(
    field: Field, shooter: Element, target: Element, lines: list[Line], others: list[Element], why: Why
) -> None:
    reach, shortest = field.troop(shooter).range * PACE, min(lines, key=lambda line: math.dist(*line))
    screen = _screen(field, shooter, target, lines)
    blockers = [_in_the_way(line, others) for line in lines]
    for line, blocker in zip(lines, blockers, strict=True):
        why.draw(Ink.BLOCKED if blocker or (screen and line in screen[1]) else Ink.CLEAR, line)
    why.draw(Ink.MEASURE, shortest)
    lengths = {"far": paces(math.dist(*shortest)), "range": paces(reach)}
    if math.dist(*shortest) > reach + SLACK:
        why.note(say("The shortest line is {far}, beyond the range of {range}.", **lengths), "DBA-61")
    else:
        why.note(say("The shortest line is {far}, within the range of {range}.", **lengths), "DBA-61")
    if blocker := next(filter(None, blockers), None):
        why.note(say("{element} is in the way.", element=field.name(blocker)), "DBA-61")
    elif screen:
        what = say("a crest") if screen[0].crest else screen[0].name
        why.note(say("The shot is blocked by {terrain}.", terrain=what), "DBA-60")
    else:
        why.note(say("The lines to both corners of one edge are clear."), "DBA-61")
