"""Allowed actions, picked by chance but bent on a fight."""

import math
import random
from collections.abc import Iterator

from suite.engine.plane import Pose
from suite.games.magna_acies import movement, orders, paths, play, shooting
from suite.games.magna_acies.actions import Action, Aim, Done, GiveOrder, Recall, Reform, Ride, Turn, Wheel
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order, Phase
from suite.games.magna_acies.tables import enemy_of

_LOOKED_AT = 3  # formations for each action, so that a large army costs no more than its size


def some(field: Field, seat: str, rng: random.Random) -> list[Action]:
    asked = play.prompt(field)
    if asked is None or asked.seat != seat:
        return []
    if asked.topic == "pursue" or field.phase is Phase.DEPLOYMENT:
        return [choice.action for choice in asked.choices]
    wishes = {Phase.MOVEMENT: _moves, Phase.SHOOTING: _aims, Phase.ORDERS: _orders}[field.phase]
    able = [each for each in field.standing(seat) if _may_act(field, each)]
    for formation in rng.sample(able, min(len(able), _LOOKED_AT)):
        for action in wishes(field, formation, rng):
            if play.check(field, seat, action) is None:
                return [action]
    return [Done()]


def _may_act(field: Field, formation: Formation) -> bool:
    if field.phase is Phase.MOVEMENT:
        return formation.order in (Order.MOVE, Order.ATTACK) and movement.move_left(field, formation) >= 1
    if field.phase is Phase.SHOOTING:
        return bool(formation.target) and shooting.can_shoot(field, formation)
    is_idle = formation.order in (Order.HOLD, Order.MOVE) or (
        formation.order is Order.FLIGHT and not formation.recalled
    )
    return is_idle and orders.payer(field, orders.commander_of(field, formation)) is not None


def _nearest(field: Field, formation: Formation) -> list[Formation]:
    return sorted(
        field.standing(enemy_of(formation.side)), key=lambda each: math.dist(each.box.centre, formation.pose.point)
    )


def _moves(field: Field, formation: Formation, rng: random.Random) -> Iterator[Action]:
    if formation.order is Order.MOVE and (enemies := _nearest(field, formation)):
        bearing = math.degrees(math.atan2(*formation.pose.local(enemies[0].box.centre)))
        if abs(bearing) > 80:
            yield Turn(formation.id, 180 if abs(bearing) > 135 else 90 if bearing > 0 else -90)
        if abs(bearing) > 25:
            most = math.degrees(movement.move_left(field, formation) / formation.box.width)
            yield Wheel(formation.id, round(math.copysign(min(abs(bearing), most * rng.uniform(0.5, 1)), bearing), 2))
        if rng.random() < 0.04:
            yield Reform(formation.id, rng.randint(1, formation.bases))
    yield movement.full_advance(field, formation)


def _aims(field: Field, formation: Formation, rng: random.Random) -> Iterator[Action]:
    if rng.random() < 0.2:
        yield from (
            Aim(formation.id, each.target.id)
            for each in shooting.volleys(field, formation)
            if each.target.id != formation.target
        )


def _orders(field: Field, formation: Formation, rng: random.Random) -> Iterator[Action]:
    if formation.order is Order.FLIGHT:
        yield Recall(formation.id)
        return
    if rng.random() < 0.08:
        yield Ride(orders.commander_of(field, formation), Pose.at(formation.box.centre, 0).point)
    is_busy = shooting.volleys(field, formation) or formation.fatigue > 2
    if is_busy and rng.random() < 0.8:
        yield GiveOrder(formation.id, Order.HOLD)
        return
    if not field.troop(formation).range or rng.random() < 0.2:
        in_front = (each for each in _nearest(field, formation)[:4] if paths.aim(formation, each))
        yield from (GiveOrder(formation.id, Order.ATTACK, each.id) for each in in_front)
    yield GiveOrder(formation.id, Order.MOVE)
