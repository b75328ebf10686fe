"""The armies as a player takes them in: who is in the front rank, and who could charge whom."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from suite.engine.memos import remembered
from suite.games.warmaster import support
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import ALIGNED, REMEMBERED, Array, Edge, Shape, apart
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import CLOSE, SIDES, Arm
from suite.games.warmaster.tactics import duels
from suite.games.warmaster.tactics.duels import Fighter

# The chance that a unit which wants to charge does so: on initiative, and with one, two or three orders.
_INITIATIVE, _BY_ORDERS = 0.95, (0.62, 0.27, 0.06)
# Weights fitted to how 300 games went on: a flank that lies open is often out of sight or has no room.
_FRONTAL, _FLANKING, _SECOND = 1.25, 0.6, 0.2
_EVADES = 0.2  # of what a charge would gain against skirmishers who stood


class Front(NamedTuple):
    """A unit with no friend squarely before it."""

    unit: Unit
    fighter: Fighter
    pace: float  # 0 if it cannot charge
    skirmishes: bool


@remembered(REMEMBERED)
def stands_behind(shape: Shape, leader: Shape) -> int:
    if leader.frame.offset(shape.centre)[1] > -ALIGNED:
        return 0
    return sum(any(support.is_behind(each, ahead) for ahead in leader.stands) for each in shape.stands)


@by_position
def fronts(field: Field) -> dict[str, list[Front]]:
    """Their units are as they were when this position first came up."""
    return {side: list(_fronts(field, side)) for side in SIDES}


def _fronts(field: Field, side: str) -> Iterator[Front]:
    units, backing, rear = field.standing(side), dict[str, int](), set()
    for place, unit in enumerate(units):
        shape = unit.shape
        for other in units[:place]:
            if math.dist(shape.centre, other.shape.centre) < 9:
                for back, ahead in ((unit, other), (other, unit)):
                    if not back.foes and (count := stands_behind(back.shape, ahead.shape)):
                        rear.add(back.id)
                        backing[ahead.id] = count * support.may_support(field, back, ahead, True)
    for unit in units:
        if unit.id not in rear:
            troop = field.troop(unit)
            pace = 0 if troop.arm is Arm.ARTILLERY or unit.foes or unit.is_confused else troop.pace
            pace /= 2 if unit.shape.array is Array.IRREGULAR and not troop.skirmishes else 1
            yield Front(unit, duels.fighter(field, unit, backing.get(unit.id, 0)), pace, troop.skirmishes)


@remembered(4 * REMEMBERED)
def approach(shape: Shape, target: Shape, pace: float, sees_all_round: bool) -> tuple[float, bool]:
    """The weight of the threat to charge, and whether it would be on the front."""
    far = apart(shape, target)
    is_facing = sees_all_round or any(
        shape.frame.offset(each)[1] > shape.frame.depth / 2 for each in target.frame.points
    )
    needed = max(math.ceil(far / pace - 1e-6), 1) + (not is_facing and far <= pace)
    chance = _INITIATIVE if needed == 1 and far <= CLOSE else _BY_ORDERS[needed - 1] if needed <= 3 else 0
    is_frontal = target.frame.zone_of(shape.centre) is Edge.FRONT
    return chance * (_FRONTAL if is_frontal else _FLANKING), is_frontal


def gain(attacker: Front, target: Front, is_frontal: bool) -> float:
    found = duels.charge_gain(attacker.fighter, target.fighter, is_frontal)
    is_caught = attacker.skirmishes and (attacker.fighter.is_mounted or not target.fighter.is_mounted)
    if target.skirmishes and not (is_caught or target.unit.is_confused or target.unit.foes):
        return found * _EVADES if found > 0 else found
    return found + 12 if target.unit.foes else found  # it can hardly strike back


def menace(attackers: list[Front], targets: list[Front]) -> float:
    """What one side may expect from the charges that are open to it. A second on one target gains less."""
    best: dict[str, list[float]] = {}
    for attacker in (each for each in attackers if each.pace):
        shape, most, chosen = attacker.unit.shape, 0.0, ""
        reach, centre = 2 * attacker.pace + 12, shape.centre
        for target in targets:
            if math.dist(centre, target.unit.shape.centre) < reach:
                chance, is_frontal = approach(shape, target.unit.shape, attacker.pace, attacker.skirmishes)
                if (
                    chance
                    and not (target.unit.foes and is_frontal)
                    and (value := chance * gain(attacker, target, is_frontal)) > most
                ):
                    most, chosen = value, target.unit.id
        if chosen:
            best.setdefault(chosen, []).append(most)
    return sum(
        value * _SECOND**place for each in best.values() for place, value in enumerate(sorted(each, reverse=True))
    )


def volley_gain(shooter: Front, target: Front) -> float:
    """Hits seldom take a stand; most of the gain is in drive-backs and confusion."""
    return 0.7 * shooter.fighter.shots * target.fighter.wounds * (target.fighter.worth + 4)
