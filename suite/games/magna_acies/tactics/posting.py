"""A veteran's second look at the formations under a Move order: each tries other ways, and keeps the best."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from suite.engine.game import Plan
from suite.games.magna_acies import movement, paths
from suite.games.magna_acies.actions import Action, Done, Manoeuvre, Reform
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Face, Formation, Order
from suite.games.magna_acies.tables import OBLIQUE, enemy_of
from suite.games.magna_acies.tactics import evaluation, marching, prospects, steering
from suite.games.magna_acies.tactics.drill import March
from suite.games.magna_acies.tactics.survey import Survey

# Shares of a profit that is in sight, fitted to the results of 3,600 games.
_LANE, _FLANK, _MATCH = 0.36, 0.09, 0.09
_TURNED = 0.06  # of its worth, when the nearest enemy is beside or behind it
_IN_TOUCH = 3  # moves from an enemy
_BETTER = 0.4  # points, for which it leaves its habit


def plan(field: Field, side: str) -> Plan[Action]:
    survey, best = Survey(field, side), _marched(field, marching.habit(field, side))
    value = _value(best.field, side)
    for mover in field.standing(side):
        if mover.order is not Order.MOVE or not movement.can_move(field, mover):
            continue
        enemies = survey.nearest(mover)[:2]
        if not enemies or paths.gap(mover.box, enemies[0].box) > _IN_TOUCH * field.troop(mover).move:
            continue
        others, tried = _marched(field, (each for each in best.made if each.piece != mover.id)), [best.made]
        for way in _ways(field, mover, enemies):
            march = March(Field(others.field.state()))
            march.made += others.made
            way(march)
            if march.made not in tried:
                tried.append(march.made)
                if (found := _value(march.field, side)) > value + _BETTER:
                    best, value = march, found
    return (*best.made, Done())


def _marched(field: Field, manoeuvres: Iterable[Manoeuvre]) -> March:
    march = March(Field(field.state()))
    for each in manoeuvres:
        march.attempt(each)
    return march


def _ways(field: Field, mover: Formation, enemies: list[Formation]) -> Iterator[Callable[[March], object]]:
    troop = field.troop(mover)
    for oblique, far in ((0, 0), (0, troop.move / 2), (0, math.inf), (-OBLIQUE, math.inf), (OBLIQUE, math.inf)):
        yield partial(March.advance, formation=mover, oblique=oblique, wanted=far)
    for enemy in enemies:
        for way in (steering.wheel_towards, steering.turn_towards):
            yield partial(way, mover=mover, enemy=enemy)
        yield partial(steering.outflank, mover=mover, enemy=enemy, room=math.inf)
    yield partial(March.fall_back, formation=mover, distance=troop.move - 2 * troop.turn)
    for files in (mover.bases, max(2 * mover.bases // 3, 1)):
        yield partial(March.attempt, action=Reform(mover.id, files))


def _value(moved: Field, side: str) -> float:
    """As the enemy will find things. A trial would show the same, but only by chance and many turns later."""
    field = Field(moved.state())
    field.turn += 1
    ours, theirs = (_promise(Survey(field, each)) for each in (side, enemy_of(side)))
    return evaluation.in_points(field, side) + evaluation.future(field) * (ours - theirs)


def _promise(survey: Survey) -> float:
    """Of the charges that a side's free formations could be ordered to make."""
    field, total = survey.field, 0.0
    for each in field.standing(survey.side) if survey.enemies else ():
        if each.order not in GIVEN_ORDERS or not (move := field.troop(each).move):
            continue
        nearest = survey.nearest(each)[:3]
        lanes = (survey.profit(each, way) / max(way.distance / move, 1) for way in survey.lanes(each))
        total += _LANE * max(max(lanes, default=0) - evaluation.charge(survey, each), 0)
        flanks = (
            survey.gain(each, enemy, Face.LEFT) / (1 + steering.moves_to(field, each, enemy))
            for enemy in nearest
            if enemy.order is Order.FIGHTING and steering.is_flank_open(field, each, enemy)
        )
        total += _FLANK * max((0, *flanks))
        if nearest[0].order not in (Order.FIGHTING, Order.FLIGHT):
            total += (
                _MATCH * survey.gain(each, nearest[0], Face.FRONT) / (1 + steering.moves_to(field, each, nearest[0]))
            )
        total -= _TURNED * prospects.worth(field, each) * (abs(steering.bearing(each, nearest[0])) > 70)
    return total
