"""What a formation does under a Move order: it evades, comes into range, works round a flank, or stays in support."""

import math
from collections.abc import Iterable

from suite.engine.plane import Pose, direction, turn_between
from suite.games.magna_acies import ground, movement, paths
from suite.games.magna_acies.actions import Reform, Turn
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Face, Formation, Order
from suite.games.magna_acies.tables import OBLIQUE
from suite.games.magna_acies.tactics import prospects, screening, wishes
from suite.games.magna_acies.tactics.drill import WORTH_MOVING, March, room_ahead
from suite.games.magna_acies.tactics.survey import Survey, lane

_ON_THE_FLANK = 55  # degrees from head-on, with some to spare over the 45 that make a flank attack
_IN_TOUCH = 8.0  # cm beyond its own reach, outside which it marches straight on
_NEARLY = 2.0  # cm out of range
_QUARRIES = 3


def shooting_distance(field: Field, shooter: Formation) -> float:
    """MA-30: range is measured from the centres of its bases."""
    return max(field.troop(shooter).range - shooter.rank_depth / 2 - 0.7, 0.5)


def best_going(field: Field, mover: Formation, obliques: Iterable[float]) -> float:
    """The first of those courses on which the ground would slow it least over its next two moves."""
    far = 2 * field.troop(mover).move
    if not ground.may_hinder(field.tables, mover, far):
        return next(iter(obliques))

    def pace(oblique: float) -> float:
        return min(ground.pace(field.tables, mover, mover.pose.shifted(direction(mover.pose.facing + oblique), far)), 1)

    return max(obliques, key=pace)


def steer(march: March, survey: Survey, mover: Formation, room: float) -> None:
    """`room` is how far it may go forward without leaving the line."""
    field = march.field
    enemy = survey.nearest(mover)[0]
    if _evades(march, survey, mover) or _unmasks(march, survey, mover, enemy):
        return
    is_far = paths.gap(mover.box, enemy.box) > max(field.troop(mover).move, field.troop(mover).range) + _IN_TOUCH
    if is_far and abs(bearing(mover, enemy)) < 45:
        course = best_going(field, mover, (0, -OBLIQUE, OBLIQUE)) if field.troop(mover).mounted else 0
        if any(
            march.advance(mover, each, min(room, room_ahead(field, mover, each))) for each in dict.fromkeys((course, 0))
        ):
            return
    quarry, is_for_the_flank = _quarry(survey, mover)
    if is_for_the_flank:
        outflank(march, mover, quarry, room)
        return
    angle = bearing(mover, quarry)
    if abs(angle) > 110:
        march.attempt(Turn(mover.id, 180))
    if paths.aim(mover := field[mover.id], quarry) is None:
        angle = bearing(mover, quarry)
        if not march.wheel(mover, angle - math.copysign(OBLIQUE / 2, angle)) and abs(angle) > 60:
            march.attempt(Turn(mover.id, 90 if angle > 0 else -90))
    elif mover.files == 1 and mover.bases > 2:
        march.attempt(Reform(mover.id, math.ceil(mover.bases / 2)))
    _approach(march, field[mover.id], quarry, room)


def bearing(mover: Formation, enemy: Formation) -> float:
    right, ahead = mover.pose.local(enemy.box.centre)
    return math.degrees(math.atan2(right, ahead + mover.box.depth / 2))


def moves_to(field: Field, mover: Formation, enemy: Formation) -> float:
    return max(paths.gap(mover.box, enemy.box), 0) / max(field.troop(mover).move, 1) + abs(bearing(mover, enemy)) / 90


def wheel_towards(march: March, mover: Formation, enemy: Formation) -> None:
    march.wheel(mover, bearing(mover, enemy))
    _approach(march, march.field[mover.id], enemy, math.inf)


def turn_towards(march: March, mover: Formation, enemy: Formation) -> None:
    if abs(angle := bearing(mover, enemy)) > _ON_THE_FLANK:
        march.attempt(Turn(mover.id, 180 if abs(angle) > 135 else 90 if angle > 0 else -90))
    _approach(march, march.field[mover.id], enemy, math.inf)


def _evades(march: March, survey: Survey, mover: Formation) -> bool:
    """Light horse rides away from a charge that it would lose, and turns to face again."""
    field, troop = march.field, march.field.troop(mover)
    if not (troop.mounted and wishes.is_shooter(field, mover)) or (enemy := survey.threat(mover)) is None:
        return False
    needed = field.troop(enemy).move + 1 - paths.gap(enemy.box, mover.box)
    is_able = abs(bearing(mover, enemy)) < 90 and needed + 2 * troop.turn <= movement.move_left(field, mover)
    if not is_able or survey.gain(mover, enemy, Face.FRONT) >= 0:
        return False
    if paths.clear_run(field, mover, direction(mover.pose.facing + 180), needed, passes=False).why:
        return False
    march.fall_back(mover, needed)
    return True


def _unmasks(march: March, survey: Survey, screen: Formation, enemy: Formation) -> bool:
    """Skirmishers who have had their shot, or are about to be charged, retire through the line."""
    field, troop = march.field, march.field.troop(screen)
    if (friend := screening.masked_by(field, screen)) is None:
        return False
    if paths.gap(screen.box, enemy.box) > troop.range + _NEARLY and not survey.threat(screen):
        return False
    if far := screening.way_back(field, screen, friend):  # otherwise they wait for the line to come up
        march.fall_back(screen, far)
    return True


def _quarry(survey: Survey, mover: Formation) -> tuple[Formation, bool]:
    """The enemy that it makes for, and whether for his flank."""
    field, nearest = survey.field, survey.nearest(mover)
    nearest = [each for each in nearest if each.order is not Order.FLIGHT] or nearest
    move, worth = max(field.troop(mover).move, 1), prospects.worth(field, mover)
    options = []
    farthest = paths.gap(mover.box, nearest[0].box) + 2 * move
    for enemy in (each for each in nearest[:_QUARRIES] if paths.gap(mover.box, each.box) <= farthest):
        is_open = is_flank_open(field, mover, enemy)
        moves = moves_to(field, mover, enemy)
        if is_open:
            profit = survey.gain(mover, enemy, Face.LEFT) / (1 if enemy.order is Order.FIGHTING else 2)  # he may turn
        elif wishes.is_shooter(field, mover):
            profit = 0 if enemy.order is Order.FIGHTING else 0.4 * worth
        else:
            profit = 0 if enemy.order is Order.FIGHTING else survey.gain(mover, enemy, Face.FRONT) / 2
        options.append((profit / (1 + moves / 2) - 0.15 * worth * moves, enemy, is_open))
    return max(options, key=lambda each: each[0])[1:]


def is_flank_open(field: Field, mover: Formation, enemy: Formation) -> bool:
    """It stands wide of an enemy who is pinned or slower, and nothing guards that end of him."""
    if enemy.order is not Order.FIGHTING and (
        wishes.is_shooter(field, mover) or field.troop(mover).move < 1.5 * field.troop(enemy).move
    ):
        return False
    right = enemy.pose.local(mover.box.centre)[0]
    if abs(right) < enemy.box.width / 2 + mover.box.depth / 2:
        return False
    outward = direction(enemy.pose.facing + math.copysign(90, right))
    reach = abs(right) - enemy.box.width / 2
    guards = paths.crossed(field, enemy.box, outward, reach, (enemy.id, mover.id))
    return not any(span[0] < reach for span, _guard in guards)


def outflank(march: March, mover: Formation, enemy: Formation, room: float) -> None:
    """Forward until it is level with his front, and then round."""
    field = march.field
    side = math.copysign(1, enemy.pose.local(mover.box.centre)[0])
    inward = enemy.pose.facing - 90 * side
    if abs(turn_between(mover.pose.facing, inward)) > 135 or abs(bearing(mover, enemy)) > 135:
        march.attempt(Turn(mover.id, 180))
        mover = field[mover.id]
    corners = [enemy.pose.local(corner) for corner in mover.box.corners[:2]]
    wide, ahead = min((side * right - enemy.box.width / 2, ahead) for right, ahead in corners)
    if ahead > 0 and abs(turn_between(mover.pose.facing, enemy.pose.facing)) > 180 - _ON_THE_FLANK:
        # The inner corner makes for a spot just off the end of his front.
        spot = enemy.pose.world(side * (enemy.box.width / 2 + min(max(wide, 1), 5)), -0.5)
        corner = enemy.pose.world(side * (enemy.box.width / 2 + wide), ahead)
        right, far = Pose(*corner, mover.pose.facing).local(spot)
        oblique = round(min(max(math.degrees(math.atan2(right, far)), -OBLIQUE), OBLIQUE), 1)
        needed = far / math.cos(math.radians(oblique))
        if needed >= WORTH_MOVING:
            wanted = min(needed, room) if enemy.order is not Order.FIGHTING else needed
            if not march.advance(mover, oblique, wanted):
                march.advance(mover, 0, min(far, wanted))
            if Pose(*spot, mover.pose.facing).local(field[mover.id].pose.point)[1] < -WORTH_MOVING:
                return
    mover = field[mover.id]
    turn = turn_between(
        mover.pose.facing, inward if ahead > -enemy.box.depth - 2 else mover.pose.facing + bearing(mover, enemy)
    )
    needed = turn - math.copysign(min(abs(turn), 90 - _ON_THE_FLANK - 10), turn)
    if abs(needed) >= 3 and not march.wheel(mover, needed) and not mover.busy and abs(turn) > 45:
        march.attempt(Turn(mover.id, 90 if turn > 0 else -90))
    _approach(march, field[mover.id], enemy, math.inf)


def _approach(march: March, mover: Formation, enemy: Formation, room: float) -> None:
    """To within a shot or a charge. Behind a friend it keeps its distance, and edges towards his nearer end."""
    field, troop = march.field, march.field.troop(mover)
    if movement.move_left(field, mover) < WORTH_MOVING:
        return
    is_shooting = troop.range and enemy.order is not Order.FIGHTING
    short = shooting_distance(field, mover) if is_shooting else min(troop.move / 2, 3)
    if way := lane(field, mover, enemy):
        march.advance(mover, way.oblique, min(way.distance - short, room, room_ahead(field, mover, way.oblique)))
        return
    angle = bearing(mover, enemy)
    if abs(angle) > 70:
        return
    oblique = 0.0
    ahead = paths.crossed(field, mover.box, direction(mover.pose.facing), 3 * troop.move, (mover.id,))
    if not ahead:
        oblique = round(min(max(angle, -OBLIQUE), OBLIQUE), 1)
    else:
        blocker = min(ahead, key=lambda each: each[0])[1]
        right = mover.pose.local(blocker.box.centre)[0]
        if blocker.order is Order.FIGHTING or abs(right) > max(blocker.box.width, mover.box.width) / 2:
            oblique = -math.copysign(OBLIQUE, right)
    wanted = min(room, room_ahead(field, mover, oblique), paths.gap(mover.box, enemy.box) - short)
    if not march.advance(mover, oblique, wanted) and oblique:
        march.advance(mover, 0, min(room, room_ahead(field, mover, 0), paths.gap(mover.box, enemy.box) - short))
