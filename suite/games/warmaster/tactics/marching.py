"""The orders that take a brigade to a place, or into an enemy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suite.engine.plane import Box, Pose, bearing, turn_between
from suite.games.warmaster import brigades, movement, play
from suite.games.warmaster.actions import Move, Order
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, Rect, arrayed, carried, stepped
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import Special

_LEAST = 2.0  # cm; a shorter move is not worth an order
_FAR = 55.0  # cm
_DRIFT = 0.35  # to the side, for each cm that it goes toward an enemy who is far off
_HOLDS_ON = 14  # degrees within which a phalanx goes straight ahead, and others do not trouble to turn
# Ways to try when the straight one is blocked: degrees to the right, and a share of the pace.
_SWERVES = ((0, 1.0), (30, 0.95), (-30, 0.95), (0, 0.55), (65, 0.9), (-65, 0.9))


@dataclass
class Body:
    """A brigade or a unit, with the commander who would order it."""

    units: list[Unit]
    commander: str
    need: int  # for its next order
    frame: Rect
    pace: float
    has_pikes: bool
    waiting: int  # other brigades that a failure would leave without orders

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.units)


def body_of(field: Field, units: list[Unit], commander: str, need: int, waiting: int) -> Body:
    has_pikes = any(field.has(each, Special.PHALANX) for each in units)
    return Body(units, commander, need, brigades.frame(units), min(movement.paces(field, units)), has_pikes, waiting)


def _step(body: Body, at: Pose, goal: Pose, reach: float) -> Pose:
    """As far toward the goal as no corner goes more than the reach. Turning comes first."""
    turn, (right, ahead) = turn_between(at.facing, goal.facing), at.local(goal.point)
    turn = turn if abs(turn) > _HOLDS_ON else 0
    if body.has_pikes:
        if not turn and abs(right) < 0.3 * ahead + 3 and ahead > 0:
            return stepped(at, 0, min(ahead, reach))
        reach = min(reach, 10)
    box = Box(at, body.frame.width, body.frame.depth)
    most = math.degrees(2 * math.asin(min(0.45 * reach / box.radius, 1)))
    turned = at.swung(box.centre, min(max(turn, -most), most))
    if (far := math.dist(turned.point, goal.point)) < 0.01:
        return turned
    way, run = ((goal.x - turned.x) / far, (goal.y - turned.y) / far), far
    for old, new in zip(box.corners, box.at(turned).corners, strict=True):
        east, north = new[0] - old[0], new[1] - old[1]
        along = east * way[0] + north * way[1]
        run = min(run, math.sqrt(max(along**2 - east**2 - north**2 + reach**2, 0)) - along - 0.02 * bool(turn))
    return turned.shifted(way, max(run, 0))


def _order(body: Body, to: Pose) -> Order:
    first = body.units[0]
    if first.shape.array is not Array.LINE and not body.units[1:]:
        moves: tuple[Move, ...] = (Move(first.id, arrayed(to, len(first.stands), first.base, Array.LINE)),)
    else:
        moves = tuple(Move(each.id, carried(each.stands, body.frame.pose, to)) for each in body.units)
    return Order(body.commander, body.ids, moves)


def _is_worthwhile(start: Pose, end: Pose) -> bool:
    return math.dist(start.point, end.point) >= _LEAST or abs(turn_between(start.facing, end.facing)) > _HOLDS_ON


def _first_steps(body: Body, goal: Pose) -> Iterator[Pose]:
    at = body.frame.pose
    is_ragged = body.units[0].shape.array is not Array.LINE and not body.units[1:]
    for turn, share in _SWERVES:
        aim = Pose(*goal.swung(at.point, turn).point, goal.facing)
        to = _step(body, at, aim, body.pace * share - 6 * is_ragged)
        if is_ragged or _is_worthwhile(at, to):
            yield to
    if is_ragged:
        yield from (stepped(at, 0, ahead) for ahead in (0, -2.5))


def march(field: Field, body: Body, goal: Pose, most: int) -> tuple[list[Order], Pose]:
    """Up to so many orders, and where they would leave it. Only the first is sure to be allowed."""
    side = body.units[0].side
    for at in _first_steps(body, goal) if most > 0 else ():
        if not play.check(field, side, order := _order(body, at)):
            break
    else:
        return [], body.frame.pose
    found, pace = [order], field.troop(body.units[0]).pace if not body.units[1:] else body.pace
    while len(found) < most and _is_worthwhile(at, to := _step(body, at, goal, pace)):
        found.append(_order(body, at := to))
    return found, at


def short_of(body: Body, target: Rect, gap: float, others: Sequence[Rect] = ()) -> Pose:
    """Facing the target, with its front that far from it; and no nearer than that to the others on its way."""
    start = body.frame.centre
    facing, square, own = bearing(start, target.centre), target.pose.facing + 180, body.frame.pose.facing
    is_far = math.dist(start, target.centre) > _FAR
    if is_far and abs(turn_between(facing, own)) < 50:
        facing = own  # a line that turns toward each distant enemy soon falls apart
    elif abs(turn_between(facing, square)) < 35:
        facing = square  # then each of its stands can meet one of theirs
    line = Pose(*target.centre, facing)
    nearest, (right, ahead) = min(line.local(corner)[1] for corner in target.points), line.local(start)
    slack = max(body.frame.width - target.width, 0) / 2 + 2
    slack = max(slack, abs(right) - _DRIFT * (nearest - gap - ahead)) if is_far else slack
    right = min(max(right, -slack), slack)
    for other in others:
        across, aheads = zip(*map(line.local, other.points), strict=True)
        if (
            min(across) < right + body.frame.width / 2 + gap / 3
            and max(across) > right - body.frame.width / 2 - gap / 3
        ):
            nearest = min(nearest, *aheads) if min(aheads) > line.local(start)[1] else nearest
    return stepped(line, right, nearest - gap)
