"""Some allowed actions of every kind, wise or not, for the random player."""

import math
import random
from collections.abc import Iterator

from suite.engine.plane import Pose, direction
from suite.games.warmaster import (
    brigades,
    business,
    charging,
    encampment,
    evading,
    movement,
    orders,
    play,
    prompts,
    sight,
    turn,
)
from suite.games.warmaster.actions import (
    Action,
    Answer,
    Appoint,
    Charge,
    Done,
    Evade,
    Loosen,
    Move,
    Order,
    Pitch,
    Place,
    Reply,
    Ride,
    Split,
)
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, arrayed, carried, stepped
from suite.games.warmaster.state import Phase, Unit
from suite.games.warmaster.tables import COMMANDER_MOVE, SOUTH

_TRIES = 2  # units in the command phase


def some(field: Field, seat: str, rng: random.Random) -> list[Action]:
    if play.asked(field) != seat:
        return []
    if field.agenda:
        task, asked = field.agenda[0], prompts.prompt(field)
        assert asked
        sure: list[Action] = [each.action for each in asked.choices]
        units = task.units if task.topic in business.AFTER_A_ROUND else ()
        tried: list[Action] = [Answer(rng.choice(list(Reply)), each) for each in units]
    else:
        sure, tried = [Done()], list(_in_a_phase(field, seat, rng))
    tried += _adjustments(field, seat, rng)
    found = [each for each in tried if not play.check(field, seat, each)]
    # An army that stopped at every fourth order would seldom reach the enemy.
    is_busy = field.phase in turn.COMMAND and not field.agenda and found and rng.random() < 0.9
    return found if is_busy else sure + found


def _in_a_phase(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    units, leaders = field.standing(seat), field.living(seat)
    if field.phase in (Phase.DEPLOYMENT, Phase.COMMANDERS):
        for leader in leaders[:3]:
            spot = Pose(*field.place_of(leader), rng.uniform(0, 360)).world(0, rng.uniform(0, COMMANDER_MOVE / 2))
            yield Ride(
                leader.id, Pose.at(rng.choice(units).shape.centre if units and rng.random() < 0.7 else spot, 0).point
            )
        if field.phase is Phase.DEPLOYMENT and units:
            yield Place(_moves([rng.choice(units)], rng, 6))
            yield Split(rng.choice(units).id)
            for camp, (_x, y) in encampment.camps(field, seat).items():
                yield Pitch(camp, (round(rng.uniform(0, field.tables.ground.width)), y))
        return
    if leaders and rng.random() < 0.1:
        yield Appoint(rng.choice(leaders).id)
    free = [each for each in units if not orders.why_not_ordered(field, each)]
    for unit in rng.sample(free, min(len(free), _TRIES)):
        near = sight.enemies_within(field, unit.id, movement.pace(field, unit))
        if field.phase is Phase.INITIATIVE and (enemies := charging.provocations(field, unit)):
            way = play.way_to_evade(field, unit)
            if rng.random() < 0.3 and isinstance(way, tuple):
                yield from (Evade(unit.id, far) for far in evading.distances(field, unit.id, way)[:1])
            else:
                yield Charge(unit.id, enemies[0].id, rng.choice((0, 0, 1)))
            continue
        group = brigades.fellows(field, unit) if rng.random() < 0.5 else [unit]
        able = [each for each in leaders if not orders.why_not_by(field, each, group)]
        if not able:
            continue
        leader = min(
            able, key=lambda each: (each.id != field.commanding, math.dist(field.place_of(each), unit.shape.centre))
        )
        ids = tuple(each.id for each in group)
        if near and rng.random() < 0.7:
            yield Order(leader.id, ids, charge=Charge(unit.id, rng.choice(near[:2]), is_supported=rng.random() < 0.8))
        else:
            yield Order(leader.id, ids, _moves(group, rng, movement.pace(field, unit)) if rng.random() < 0.9 else ())


def _moves(units: list[Unit], rng: random.Random, reach: float) -> tuple[Move, ...]:
    """Most go toward the enemy's side of the table."""
    first = units[0]
    old, bearing = first.shape.frame.pose, (0 if first.side == SOUTH else 180) + rng.gauss(0, 25)
    moved = old.shifted(direction(bearing), reach * rng.uniform(0.5, 0.95))
    new = Pose.at(moved.point, moved.facing + rng.choice((0, 0, 0, rng.gauss(0, 25))))
    if len(units) == 1 and rng.random() < 0.15:
        return (Move(first.id, arrayed(new, len(first.stands), first.base, rng.choice((Array.LINE, Array.COLUMN)))),)
    return tuple(Move(each.id, carried(each.stands, old, new)) for each in units)


def _adjustments(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    own = [field[each] for each in field.placings if field[each].side == seat and field[each].stands]
    if not own:
        return
    unit = rng.choice(own)
    if play.has_its_order(field, unit):
        yield Place(_moves([unit], rng, field.placings[unit.id].reach))
        yield from (Charge(unit.id, each) for each in sight.enemies_within(field, unit.id, 30)[:1])
    elif rng.random() < 0.1 and unit.stands[1:]:
        step = rng.choice(((0, -1), (1, 0), (-1, 0), (1, -0.5)))
        last = stepped(unit.stands[-2], step[0] * unit.base[0], step[1] * unit.base[1])
        yield rng.choice((Loosen(unit.id), Place((Move(unit.id, (*unit.stands[:-1], last)),))))
