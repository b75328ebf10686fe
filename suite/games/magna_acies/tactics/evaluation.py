"""How well a side stands."""

import math

from suite.games.magna_acies import combat, ground, paths, shooting, victory
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Formation, Order, Phase
from suite.games.magna_acies.tables import enemy_of
from suite.games.magna_acies.tactics import prospects
from suite.games.magna_acies.tactics.survey import Survey, lane

_VICTORY = 0.15  # of the army's points
_DECISIVE = 0.3  # of the army's points: a lead that wins about nine battles in ten
_HOPE = 0.25  # of such a lead, which it trusts to better play
_DISORDER = 0.12  # of a formation's worth
_IDLE = 0.003  # of a formation's worth, for each centimetre between it and the nearest enemy
_CLOSE = 8.0  # cm, within which it is not idle
_NEXT, _LATER = 0.8, 0.5  # how surely an attack is made by the side that moves next, and by the other
_VOLLEYS = 1.5  # that a shooter may expect at the same target
_FOOTING = 0.04  # of a formation's worth, for each point that the ground adds
_RIDE = (5, 12, 19, 26)  # cm ahead
_LATE = 5  # turns from the end, at which condition and position start to matter less


def evaluate(field: Field, side: str) -> float:
    """A battle is won only once, so a side that is ahead prefers a sure gain to a gamble on a greater one."""
    return math.tanh(in_points(field, side) / (_DECISIVE * float(field.tables.army_points[side]) or 1) + _HOPE)


def future(field: Field) -> float:
    """How much condition and position still matter."""
    return min(prospects.turns_left(field) / _LATE, 1)


def in_points(field: Field, side: str) -> float:
    """Points destroyed, and those that the combats, attacks, flights and weariness of the moment are likely to cost."""
    lost, enemy = victory.points_lost(field), enemy_of(side)
    score = float(lost[enemy] - lost[side])
    if field.phase is Phase.OVER:
        winner = victory.outcome(field).winner
        return score + _VICTORY * float(field.tables.army_points[side]) * ((winner == side) - (winner == enemy))
    later = future(field)
    for formation in field.standing():
        worth = prospects.worth(field, formation)
        harm = formation.bases * float(field.troop(formation).cost) - worth + worth * later * _spent(formation)
        score += harm if formation.side == enemy else -harm
    survey = Survey(field, side)
    strengths = {each.id: survey.strength(each) for each in field.standing() if each.order is Order.FIGHTING}
    for melee in combat.melees(field):
        score += prospects.sign_of(side) * prospects.of_a_melee(field, melee, strengths)
    for formation in field.standing():
        promise = charge(survey, formation) + _shots(field, formation) + later * _footing(field, formation)
        score += promise if formation.side == side else -promise
    return score - later * _idleness(field, side)


def _shots(field: Field, shooter: Formation) -> float:
    best = max((prospects.of_a_volley(field, each) for each in shooting.volleys(field, shooter)), default=0)
    return best * min(prospects.turns_left(field), _VOLLEYS)


def _footing(field: Field, formation: Formation) -> float:
    """What the ground would add in a fight: where it stands, or for horse at the start, the ground that it faces."""
    troop, features = field.troop(formation), field.tables.features
    if not features or formation.order not in GIVEN_ORDERS:
        return 0
    spots = [formation.box.centre]
    if troop.mounted and field.turn <= 1:
        spots = [formation.pose.world(0, ahead) for ahead in _RIDE]
    effect = sum(ground.combat_effect(each, troop) for spot in spots for each in ground.at(features, spot))
    return _FOOTING * prospects.worth(field, formation) * effect / len(spots)


def charge(survey: Survey, attacker: Formation) -> float:
    """What an attack promises that could strike in its next move. One that would lose need not be pressed."""
    if attacker.order is not Order.ATTACK:
        return 0
    field, target = survey.field, survey.field[attacker.target]
    is_next = (attacker.side == field.active) == (field.phase is Phase.MOVEMENT)
    move = field.troop(attacker).move
    if not target.bases or paths.gap(attacker.box, target.box) > move or prospects.turns_left(field) < 1 - is_next:
        return 0
    if (way := lane(field, attacker, target)) is None or way.distance > move:
        return 0
    return max(survey.profit(attacker, way, at_once=is_next), 0) * (_NEXT if is_next else _LATER)


def _spent(formation: Formation) -> float:
    if formation.order is Order.FLIGHT:
        return prospects.LOST_IN_FLIGHT
    is_loose = formation.order is Order.PURSUIT or (formation.disordered and formation.order is not Order.FIGHTING)
    return prospects.WORN * min(formation.fatigue, 8) + _DISORDER * is_loose


def _idleness(field: Field, side: str) -> float:
    """A battle is not won from afar. Only the side's own distance counts, or closing would gain it nothing."""
    if field.turn <= 1:
        return 0  # it says nothing of a deployment
    enemies = [each.box.centre for each in field.standing(enemy_of(side))]
    return _IDLE * sum(
        prospects.worth(field, each)
        * max(min((math.dist(each.pose.point, at) for at in enemies), default=0) - _CLOSE, 0)
        for each in field.standing(side)
        if each.order is not Order.FIGHTING
    )
