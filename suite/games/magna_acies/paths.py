"""How far a formation can go, what stops it, and the shapes that it can take."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from suite.engine.game import Refusal
from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.engine.plane import Box, Point, Pose, clipped
from suite.games.magna_acies import ground
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import REMEMBERED, Formation
from suite.games.magna_acies.tables import FRONTAGE, OBLIQUE

OFF_THE_TABLE = Refusal(say("A formation stays on the table."), "MA-01")
IMPASSABLE = Refusal(say("That terrain is impassable."), "MA-102")
_FINE = 0.02  # cm, to which a limit is searched for


@dataclass(frozen=True)
class Stop:
    distance: float
    why: Refusal | None = None  # none if it went the whole way
    enemy: Formation | None = None


sweep = remembered(REMEMBERED)(Box.sweep)
room = remembered(REMEMBERED)(Box.room)
gap = remembered(REMEMBERED)(Box.gap)


def farthest(is_fine: Callable[[float], bool], most: float, step: float = _FINE) -> float:
    """The limit of something that is fine up to a point and not beyond."""
    if is_fine(most):
        return most
    low = 0.0
    while abs(most - low) > step:
        middle = (low + most) / 2
        low, most = (middle, most) if is_fine(middle) else (low, middle)
    return low


def in_the_way(field: Field, mover: Formation, other: Formation) -> Refusal:
    name = field.name(other)
    if other.side != mover.side:
        return Refusal(say("The way is blocked by {enemy}. Only an Attack order makes contact.", enemy=name), "MA-16")
    if field.troop(mover).passes:
        return Refusal(say("It may pass through {friend}, but not stop there.", friend=name), "MA-23")
    return Refusal(
        say("The way is blocked by {friend}, and these troops do not pass through friends.", friend=name), "MA-23"
    )


def crossed(
    field: Field, box: Box, way: Point, distance: float, but: Sequence[str]
) -> list[tuple[tuple[float, float], Formation]]:
    """Those that a box would meet within that distance: after how far it would meet each, and be clear again."""
    (x, y), (dx, dy), found = box.centre, way, []
    for other in field.formations.values():
        if other.bases:
            theirs = other.box
            east, north, reach = theirs.centre[0] - x, theirs.centre[1] - y, box.radius + theirs.radius
            is_close = -reach < east * dy - north * dx < reach and -reach < east * dx + north * dy < distance + reach
            if is_close and other.id not in but and (span := sweep(box, way, theirs)) and span[0] <= distance:
                found.append((span, other))
    return found


def clear_run(
    field: Field, mover: Formation, way: Point, distance: float, passes: bool, but: Sequence[str] = ()
) -> Stop:
    """Straight that way, until an enemy, a friend, the table's edge or impassable terrain."""
    box, table, stop = mover.box, field.tables.ground, Stop(distance)
    if (to_the_edge := room(box, way, table.width, table.depth)) < distance:
        stop = Stop(to_the_edge, OFF_THE_TABLE)
    passed = []
    for span, other in crossed(field, box, way, distance, (mover.id, *but)):
        if passes and other.side == mover.side:
            passed.append((span, other))
        elif span[0] < stop.distance:
            stop = Stop(span[0], in_the_way(field, mover, other), other if other.side != mover.side else None)

    def is_open(far: float) -> bool:
        return not ground.is_barred_along(field.tables, field.troop(mover), box, way, far)

    if (open_for := farthest(is_open, stop.distance)) < stop.distance:
        stop = Stop(open_for, IMPASSABLE)
    for (meets, clears), friend in sorted(passed, key=lambda each: -each[0][0]):
        if meets < stop.distance < clears:  # MA-23: through, but not to a halt inside
            stop = Stop(meets, in_the_way(field, mover, friend))
    return stop


def obstacle(field: Field, mover: Formation, box: Box, through_friends: bool = False) -> Refusal | None:
    """Why the formation cannot stand there."""
    if not box.is_within(0, 0, field.tables.ground.width, field.tables.ground.depth):
        return OFF_THE_TABLE
    for other in field.near(box, 0, (mover.id,)):
        if box.overlaps(other.box) and not (through_friends and other.side == mover.side):
            return in_the_way(field, mover, other)
    return IMPASSABLE if ground.is_barred(field.tables, field.troop(mover), box) else None


def aim(attacker: Formation, target: Formation) -> tuple[float, float, float] | None:
    """MA-15: the least and the greatest oblique that would bring it to the target, and between them the best.

    None if the target is over 30 degrees off.
    """
    return _aim(attacker.box, target.box)


@remembered(REMEMBERED)
def _aim(attacker: Box, target: Box) -> tuple[float, float, float] | None:
    ahead = clipped([attacker.pose.local(corner) for corner in target.corners], (0, 1e-3), (0, 1))
    if not ahead:
        return None

    def obliques(half_width: float) -> tuple[float, float]:
        least = min(math.atan2(right - half_width, far) for right, far in ahead)
        most = max(math.atan2(right + half_width, far) for right, far in ahead)
        return math.degrees(least), math.degrees(most)

    least, most = obliques(attacker.width / 2 - 0.05)  # a graze is a miss
    if least > OBLIQUE or most < -OBLIQUE:
        return None
    least, most = max(least, -OBLIQUE), min(most, OBLIQUE)
    # As straight as it can, since an oblique runs into neighbours, but meeting by half a base at least.
    low, high = obliques(attacker.width / 2 - FRONTAGE / 2)
    return least, most, min(max(min(max(0, low), high), least), most)


def wheeled(formation: Formation, degrees: float) -> Pose:
    """Forward, about the front corner on the side to which it wheels."""
    return formation.pose.swung(formation.box.corners[degrees > 0], degrees)


def turned(formation: Formation, degrees: int) -> Formation:
    """MA-22: on as nearly the same ground as its bases allow."""
    box, files = formation.box, formation.files
    if degrees != 180:

        def ground_changed(files: int) -> float:
            width, depth = files * FRONTAGE, -(-formation.bases // files) * formation.rank_depth
            return width * depth + box.width * box.depth - 2 * min(width, box.depth) * min(depth, box.width)

        files = min(range(1, formation.bases + 1), key=ground_changed)
    facing, depth = formation.pose.facing + degrees, -(-formation.bases // files) * formation.rank_depth
    return formation.changed(files=files, pose=Pose.at(Pose(*box.centre, facing).world(0, depth / 2), facing))
