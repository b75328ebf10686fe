"""Who shoots at whom, and with how many dice (WMA-30, WMA-130, WMA-133)."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from suite.engine.game import Note
from suite.engine.phrases import say
from suite.engine.plane import Point, clipped, direction, nearest_on
from suite.games.warmaster import casualties, losses, pushing, sight
from suite.games.warmaster.field import Field
from suite.games.warmaster.losses import TO_HIT, Blow
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Rect, apart
from suite.games.warmaster.state import Task, Topic, Unit
from suite.games.warmaster.tables import LONG_EDGE, Arm, Special, Troop

_MOST_PIERCED = 3  # stands, by one shot of light artillery
_NO_SAVES = (Note(say("Artillery allows no saves"), "WMA-182"),)


def half_arc(troop: Troop) -> int:
    """WMA-30: degrees to each side of straight ahead, from the corners of a stand."""
    if troop.skirmishes:
        return 180
    return 0 if troop.arm is Arm.ARTILLERY or Special.SHOCK in troop.special else 45


def _in_arc(stand: Rect, arc: int, target: Rect) -> Sequence[Point]:
    if arc == 180:
        return target.points
    facing, (left, right) = stand.pose.facing, stand.points[:2]
    part = clipped(target.points, left, direction(facing))
    part = clipped(part, left, direction(facing + 90 - arc))
    return clipped(part, right, direction(facing - 90 + arc))


def _mark(field: Field, unit: Unit, stand: Rect, enemy: Unit) -> Point | None:
    """The nearest point of the enemy that the stand has in range, in arc and in sight."""
    troop, blocks = field.troop(unit), sight.screens(field, unit.id, enemy.id)
    arc = half_arc(troop)
    if not unit.shape.is_straight or (arc < 180 and unit.shape.frame.depth > stand.depth + TOUCH):
        blocks = [*blocks, *(each for each in unit.shape.stands if each is not stand)]
    for block in enemy.shape.blocks:
        if not stand.is_near(block, troop.range) or not (part := _in_arc(stand, arc, block)):
            continue
        nearest = block.nearest(stand.centre) if arc == 180 else nearest_on(part, stand.pose.point)
        for point in (nearest, *part):
            if stand.distance_to(point) > troop.range + 1e-6:
                continue
            eyes = (stand.nearest(point), *(stand.points if arc == 180 else stand.points[:2]))
            if any(sight.is_clear(field, blocks, eye, point) for eye in eyes):
                return point
    return None


def _pierced(stand: Rect, first: tuple[Unit, Rect], units: Iterable[Unit]) -> list[tuple[Unit, Rect]]:
    """WMA-182: the touching stands that lie along the shot, whoever's they are."""
    (x, y), (east, north), found = stand.centre, first[1].centre, [first]
    share = 1 + _MOST_PIERCED * LONG_EDGE / math.dist((x, y), (east, north))
    end = x + (east - x) * share, y + (north - y) * share
    crossed = [
        (unit, each) for unit in units for each in unit.shape.stands if each.is_crossed((east, north), end, -TOUCH)
    ]
    for unit, each in sorted(crossed, key=lambda each: math.dist(each[1].centre, stand.centre)):
        if each.pose != first[1].pose and each.touches(found[-1][1], ALIGNED):
            found.append((unit, each))
    return found[:_MOST_PIERCED]


def _blows(field: Field, unit: Unit, enemy: Unit, shots: Sequence[tuple[Rect, Point]]) -> list[Blow]:
    troop, dice = field.troop(unit), Counter[tuple[str, int]]()
    for stand, point in shots:
        struck = [(enemy, min(enemy.shape.stands, key=lambda each: each.distance_to(point)))]
        if Special.LIGHT_ARTILLERY in troop.special:  # at a charger, it shoots before anyone has come up behind
            struck = _pierced(
                stand, struck[0], [enemy] if unit.foes else field.around(point, _MOST_PIERCED * LONG_EDGE)
            )
        for target, each in struck:
            dice[target.id, TO_HIT[losses.cover_of(field, target, each, stand)]] += troop.shots
    armour, notes = (0, _NO_SAVES) if troop.arm is Arm.ARTILLERY else (field.troop(enemy).armour, ())
    return [Blow(unit.id, target, count, needed, armour, notes) for (target, needed), count in sorted(dice.items())]


def volleys(field: Field, unit: Unit, only: Unit | None = None) -> list[Blow]:
    """WMA-130: at the nearest enemy. Stands that cannot shoot at that one shoot at the next."""
    troop = field.troop(unit)
    if not (troop.range and troop.shots) or unit.foes:
        return []
    stands, found = list(unit.shape.stands), []
    for enemy in [only] if only else map(field.__getitem__, sight.enemies_within(field, unit.id, troop.range)):
        if enemy.foes and not only:
            continue
        shots = [(each, point) for each in stands if (point := _mark(field, unit, each, enemy))]
        found += _blows(field, unit, enemy, shots)
        if not (stands := [each for each in stands if all(each is not shooter for shooter, _point in shots)]):
            break
    return found


def at_a_charger(field: Field, unit: Unit, charger: Unit) -> list[Blow]:
    """WMA-133: the stands that no other enemy touches shoot as it comes in, so `charger` is where it started."""
    troop = field.troop(unit)
    if not (troop.range and troop.shots) or unit.has_shot or Special.HEAVY_ARTILLERY in troop.special:
        return []
    others = [block for foe in unit.foes if foe != charger.id for block in field[foe].shape.blocks]
    arc, shots = half_arc(troop), []
    for stand in unit.shape.stands:
        blocks = (*charger.shape.blocks, *field[charger.id].shape.blocks)
        is_masked = arc < 180 and any(each.holds(stand.pose.world(0, 0.5)) for each in unit.shape.stands)
        in_arc = any(len({(round(x, 1), round(y, 1)) for x, y in _in_arc(stand, arc, b)}) > 2 for b in blocks)
        if in_arc and not is_masked and not any(map(stand.touches, others)):
            shots.append((stand, stand.centre))
    return _blows(field, unit, field[charger.id], shots)


def shoot(field: Field) -> None:
    """The whole phase's shooting. Drive-backs come after it all (WMA-132)."""
    by_target: dict[str, list[Blow]] = {}
    for unit in field.standing(field.active):
        for blow in volleys(field, unit):
            by_target.setdefault(blow.target, []).append(blow)
    tasks = [task for target, blows in by_target.items() for task in suffer(field, field[target], blows)]
    field.next_do(*sorted(tasks, key=lambda each: each.topic is not Topic.LOSS))


def suffer(field: Field, target: Unit, blows: Sequence[Blow]) -> list[Task]:
    """Gives the loss and the drive-back that follow. WMA-182: one in combat stays, and the hits count there."""
    shooters = field.present(each.unit for each in blows) or [target]  # a stray bolt may have destroyed them
    nearest = min(shooters, key=lambda each: apart(each.shape, target.shape))
    way = pushing.away_from(target, nearest)
    if not (hits := sum(losses.strike(field, each, "WMA-130") for each in blows)):
        return []
    if target.foes:
        return casualties.wound(field, field.set(target, shot=target.shot + hits), hits)
    driven = Task(Topic.SHOT_AT, target.side, (target.id,), (nearest.id,), hits, (way,))
    return [*casualties.wound(field, target, hits), driven]
