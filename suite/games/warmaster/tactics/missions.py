"""What one brigade might be ordered to do in a turn, with the habitual thing first."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from suite.engine.game import Plan
from suite.engine.plane import Pose, bearing, turn_between
from suite.games.warmaster import play
from suite.games.warmaster.actions import Action, Charge, Order
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, Edge, apart, stepped
from suite.games.warmaster.state import Leave
from suite.games.warmaster.tables import CLOSE, MOST_ORDERS, enemy_of
from suite.games.warmaster.tactics import marching, survey
from suite.games.warmaster.tactics.marching import Body
from suite.games.warmaster.tactics.survey import Front

_STAND_OFF = CLOSE + 1.5  # out of reach of initiative, and of foot on one order
_WORTH_TURNING = 25  # points that a flank must promise
_FAR = 45.0  # cm; beyond this a brigade that has had an order may as well have another


class Prospect(NamedTuple):
    target: Front
    far: float
    gain: float  # by charging it
    risk: float  # of being charged by it


def passes(need: int) -> float:
    """The chance of that or less on two dice."""
    return sum(6 - abs(total - 7) for total in range(2, min(need, 12) + 1)) / 36


def leaders_of(field: Field, body: Body) -> list[Front]:
    ids = body.ids
    return [each for each in survey.fronts(field)[body.units[0].side] if each.unit.id in ids]


def prospects(field: Field, own: Front, count: int = 4) -> list[Prospect]:
    """Against the nearest enemies, the nearest first."""
    shape, found = own.unit.shape, []
    enemies = survey.fronts(field)[enemy_of(own.unit.side)]
    for enemy in sorted(enemies, key=lambda each: math.dist(shape.centre, each.unit.shape.centre))[:count]:
        theirs = enemy.unit.shape
        gain = survey.gain(own, enemy, theirs.frame.zone_of(shape.centre) is Edge.FRONT)
        risk = max(survey.gain(enemy, own, shape.frame.zone_of(theirs.centre) is Edge.FRONT), 0) if enemy.pace else 0
        found.append(Prospect(enemy, apart(shape, theirs), gain, risk))
    return sorted(found, key=lambda each: each.far)


def is_tempting(own: Front, prospect: Prospect) -> bool:
    """Better to charge than to be charged; but skirmishers and archers have better things to do."""
    if own.skirmishes or own.fighter.shots:
        return prospect.gain > 8
    return prospect.gain + 0.6 * prospect.risk > 0


def charges(field: Field, own: Front, reach: float) -> Iterator[Charge]:
    """The tempting ones in reach, the best first."""
    near = [each for each in prospects(field, own) if each.far <= reach and is_tempting(own, each)]
    for each in sorted(near, key=lambda each: each.far / 4 - each.gain):
        yield Charge(own.unit.id, each.target.unit.id)


def next_charge(field: Field) -> Charge | None:
    """By another unit of a brigade that is charging on its order."""
    if any(each.leave is Leave.CHARGE for each in field.placings.values()):
        for own in (each for each in survey.fronts(field)[field.active] if play.has_its_order(field, each.unit)):
            for charge in charges(field, own, field.placings[own.unit.id].reach):
                if not play.check(field, field.active, charge):
                    return charge
    return None


def _charge_now(field: Field, body: Body, leaders: Sequence[Front]) -> Iterator[Plan[Action]]:
    """The rest of the brigade then have the order, and charge as they can."""
    for own in leaders:
        for charge in charges(field, own, body.pace):
            if not play.check(field, own.unit.side, order := Order(body.commander, body.ids, charge=charge)):
                yield (order,)


def _attack(field: Field, body: Body, own: Front, prospect: Prospect, left: int) -> Plan[Action]:
    """It marches to where one more order takes it in, which is out of the enemy's initiative if it can be."""
    needed = max(math.ceil((prospect.far + 1) / body.pace), 2)
    if needed > left:
        return ()
    gap = min(max(prospect.far - (needed - 1) * body.pace + 3, body.pace - 7), body.pace - 2, prospect.far)
    orders, at = marching.march(field, body, marching.short_of(body, prospect.target.unit.shape.frame, gap), needed - 1)
    if not orders or prospect.target.unit.shape.distance_to(at.point) > body.pace + body.frame.width / 3:
        return ()
    return (*orders, Order(body.commander, body.ids, charge=Charge(own.unit.id, prospect.target.unit.id)))


def _close_up(
    field: Field, body: Body, near: Sequence[Prospect], target: Prospect, gap: float, left: int
) -> Plan[Action]:
    others = [each.target.unit.shape.frame for each in near if each.risk > 3]
    goal = marching.short_of(body, target.target.unit.shape.frame, gap, others)
    return tuple(marching.march(field, body, goal, left)[0])


def _outflank(field: Field, body: Body, own: Front, prospect: Prospect, left: int) -> Plan[Action]:
    """To the edge of the target's flank zone, and then in."""
    frame, half = prospect.target.unit.shape.frame, body.frame.width / 2
    side = math.copysign(1, frame.offset(body.frame.centre)[0])
    corner = stepped(frame.pose, side * frame.width / 2, 0)
    goal = Pose(*corner.world(side * (half + 9), half + 3), frame.pose.facing + side * 215)
    needed = math.ceil(math.dist(goal.point, body.frame.pose.point) / body.pace + 0.1)
    if needed >= left or needed > 2:
        return ()
    orders, _at = marching.march(field, body, goal, needed)
    return (*orders, Order(body.commander, body.ids, charge=Charge(own.unit.id, prospect.target.unit.id)))


def _orders_worth_trying(body: Body) -> int:
    """A later order is harder, and its failure ends the commander's turn."""
    left = MOST_ORDERS - body.units[0].orders
    least = 5 + 2 * min(body.waiting, 1) + (body.waiting > 1)
    return 1 + sum(body.need - later >= least for later in range(1, left))


def habitual(field: Field, body: Body) -> Plan[Action]:
    """Empty if it does best to stay."""
    if not (leaders := leaders_of(field, body)) or not (near := prospects(field, own := leaders[0])):
        return ()
    if plan := next(_charge_now(field, body, leaders), ()):
        return plan
    first, left = body.units[0], _orders_worth_trying(body)
    if first.orders and (near[0].far < _FAR or body.need < 6 or body.waiting):
        return ()
    reach = field.troop(first).range
    if reach and (own.skirmishes or own.fighter.attack < 3):
        free = [each for each in near if not each.target.unit.foes] or near
        if free[0].far <= reach and (own.skirmishes or _faces(body, free[0])):
            return ()
        return _close_up(field, body, (), free[0], min(reach - 2, free[0].far), left)
    best = max(near, key=lambda each: min(each.gain, 30) - each.far * 0.8 - 12 * each.target.skirmishes)
    if best.far <= 2 * body.pace and own.pace and not best.target.skirmishes:
        second = passes(body.need - 1 - (best.far < body.pace + CLOSE - 2))
        impatience = field.turn * 0.8
        if second * best.gain - (1 - second) * best.risk + impatience > 0 and (
            plan := _attack(field, body, own, best, 2)
        ):
            return plan
    is_ragged = first.shape.array is not Array.LINE
    if near[0].far > _STAND_OFF + 4 or is_ragged or not _faces(body, near[0]) or near[0].target.skirmishes:
        gap = 8 if near[0].target.skirmishes else min(_STAND_OFF, near[0].far)
        return _close_up(field, body, near, best if near[0].far > _STAND_OFF else near[0], gap, left)
    return ()


def _faces(body: Body, prospect: Prospect) -> bool:
    toward = bearing(body.frame.centre, prospect.target.unit.shape.centre)
    return abs(turn_between(body.frame.pose.facing, toward)) < 50


def _attacks(field: Field, body: Body) -> Iterator[Plan[Action]]:
    """Every way in which it might charge in this turn, in front or round a flank. Some may be empty."""
    leaders, left = [each for each in leaders_of(field, body) if each.pace], MOST_ORDERS - body.units[0].orders
    for part, leader in zip(_parts(field, body, leaders), leaders, strict=True):
        for each in prospects(field, leader, 3):
            if each.far <= body.pace and each.gain > -20:
                yield (Order(body.commander, body.ids, charge=Charge(leader.unit.id, each.target.unit.id)),)
            elif leader is leaders[0] and each.gain > 0 and not each.target.unit.foes:
                yield _attack(field, body, leader, each, left)
            if not each.target.skirmishes and survey.gain(leader, each.target, False) > _WORTH_TURNING:
                yield _outflank(field, part, leader, each, left)


def others(field: Field, body: Body) -> Iterator[Plan[Action]]:
    """Warier and bolder things than the habit. Some may be empty."""
    if (leaders := leaders_of(field, body)) and (near := prospects(field, leaders[0])):
        yield _close_up(field, body, near, near[0], _STAND_OFF, 1)
        yield _close_up(field, body, near, near[0], _STAND_OFF, MOST_ORDERS - body.units[0].orders)
        yield from _attacks(field, body) if near[0].far < _FAR else ()


def _parts(field: Field, body: Body, leaders: Sequence[Front]) -> Iterator[Body]:
    """Each file of a brigade: a front unit, with the one that backs it."""
    for leader in leaders:
        behind = [each for each in body.units if survey.stands_behind(each.shape, leader.unit.shape)]
        yield marching.body_of(field, [field[leader.unit.id], *behind[:1]], body.commander, body.need, body.waiting)
