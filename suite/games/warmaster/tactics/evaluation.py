"""How well a side stands, in points."""

import math
from collections.abc import Sequence

from suite.games.warmaster import support, victory
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import Part, apart
from suite.games.warmaster.state import Phase, Unit
from suite.games.warmaster.tables import SIDES, Rank, enemy_of
from suite.games.warmaster.tactics import duels, survey
from suite.games.warmaster.tactics.duels import Fighter

_VICTORY, _BREAKING, _GENERAL = 200.0, 200.0, 500.0
_LATER = 0.35  # of the chances of the side that does not move next
_STRIDE = 0.0035  # of a unit's worth, for each cm that it has still to go to the fighting
_NEAR_ENOUGH = 28.0
_UNORDERED = 0.55  # of a move, for a unit that a commander may yet order in this turn


def evaluate(field: Field, side: str) -> float:
    return _standing(field, side) + _orders_to_come(field, side)


def _standing(field: Field, side: str) -> float:
    """As if the side that is giving orders gave no more."""
    enemy = enemy_of(side)
    total = _strength(field, side) - _strength(field, enemy)
    if field.phase is Phase.OVER:
        winner = victory.outcome(field).winner
        return total + (0 if winner is None else _VICTORY if winner == side else -_VICTORY)
    total += sum(_combat(field, field.present(each), side) for each in support.combats(field))
    is_fresh = field.phase is Phase.INITIATIVE and field.active != side and not field.agenda  # the enemy's turn begins
    mover = field.active if is_fresh else enemy_of(field.active)
    turns_left = field.last_turn - field.turn + is_fresh if field.turn else 2
    for whose in SIDES:
        charges, shots = _threats(field, whose)
        share = (turns_left > 0) * 1.0 if whose == mover else (turns_left > 1) * _LATER
        value = share * charges + shots * (1 if whose == field.active else 0.6)
        total += value if whose == side else -value
    return total - sum(far * stride for _unit, far, stride in _marches(field, side))


@by_position
def _threats(field: Field, side: str) -> tuple[float, float]:
    own, theirs = survey.fronts(field)[side], survey.fronts(field)[enemy_of(side)]
    return survey.menace(own, theirs), _shooting(field, own, theirs)


def _strength(field: Field, side: str) -> float:
    total = 0.0
    for army in (each for each in field.tables.armies if each.side == side):
        for unit in (field[each.id] for each in army.units):
            if left := unit.strength:
                troop = field.troop(unit)
                share = (left - 0.6 * unit.hits / troop.hits * bool(unit.foes)) / troop.size
                share = (0.75 + 0.25 * (1 - share)) * (share - 1) + 1 - 0.08 * unit.is_confused - 0.3 * bool(unit.away)
                total += duels.worth(field, unit.id) * share
        for officer in (each for each in army.officers if field.commanders[each.id].is_alive):
            total += float(officer.cost) + _GENERAL * (officer.rank is Rank.GENERAL)
        nearness = victory.core_lost(field, army) / army.break_point
        total -= _BREAKING * (2 if victory.is_broken(field, army) else nearness**3)
    return total


def _merged(field: Field, units: Sequence[Unit], backing: int) -> tuple[Fighter, float]:
    """Those that touch the enemy as one, and their dice."""
    fighters, dice = [duels.fighter(field, each) for each in units], 0.0
    for unit, own in zip(units, fighters, strict=True):
        bonus = own.shock * unit.is_charging + (1 + unit.pursuit[0][1] // 3 if unit.pursuit else 0)
        for met in filter(None, support.touches(field, unit.id)):
            is_turned = own.has_pikes and not any(each.own in (Part.FRONT, Part.FRONT_CORNER) for each in met)
            dice += max(own.attack * (not is_turned) + bonus - any(each.is_flanking for each in met), 0.3)
        dice += max((field.tables.officers[each.id].attack for each in field.joined_to(unit)), default=0)
    stands, first = sum(each.stands for each in fighters), fighters[0]
    attack, wounds, worth = (sum(each[place] * each.stands for each in fighters) / stands for place in (0, 3, 4))
    backing += sum(int(each.support) for unit, each in zip(units, fighters, strict=True) if not unit.has_fought)
    return first._replace(attack=attack, stands=stands, wounds=wounds, worth=worth, support=backing), dice


def _combat(field: Field, units: Sequence[Unit], side: str) -> float:
    sides = []
    for whose in (side, enemy_of(side)):
        engaged = [each for each in units if each.side == whose and each.foes]
        ids = {each.id for each in engaged}
        sides.append(_merged(field, engaged, sum(each.to in ids for each in support.supports(field))))
    (own, out), (theirs, back) = sides
    return duels.swing(own, theirs, out * theirs.wounds, back * own.wounds)


def _shooting(field: Field, own: Sequence[survey.Front], theirs: Sequence[survey.Front]) -> float:
    total = 0.0
    for shooter in (each for each in own if each.fighter.shots and not each.unit.foes):
        shape, reach = shooter.unit.shape, field.troop(shooter.unit).range
        near = [each for each in theirs if not each.unit.foes and shape.is_within(each.unit.shape, reach)]
        if target := min(near, key=lambda each: apart(shape, each.unit.shape), default=None):
            right, ahead = shape.frame.offset(target.unit.shape.centre)
            total += survey.volley_gain(shooter, target) * (shooter.skirmishes or abs(right) < ahead + 10)
    return total


@by_position
def _marches(field: Field, side: str) -> list[tuple[str, float, float]]:
    """Troops that are far from the enemy are no use yet: each unit, how far it has to go, and the cost of a cm."""
    enemies = [each.shape.centre for each in field.standing(enemy_of(side))]
    return [
        (unit.id, far, _STRIDE * duels.worth(field, unit.id))
        for unit in field.standing(side)
        if enemies and (far := min(math.dist(unit.shape.centre, each) for each in enemies) - _NEAR_ENOUGH) > 0
    ]


def _orders_to_come(field: Field, side: str) -> float:
    if field.active != side or field.phase not in (Phase.INITIATIVE, Phase.ORDERS):
        return 0
    places = [field.place_of(each) for each in field.living(side) if not each.is_finished]
    return sum(
        _UNORDERED * min(1.5 * field.troops[id].pace, far) * stride
        for id, far, stride in _marches(field, side)
        if not ((unit := field[id]).orders or unit.is_spent)
        and any(math.dist(unit.shape.centre, each) < 45 for each in places)
    )
