"""The order that each formation would like, and how badly."""

from dataclasses import dataclass

from suite.games.magna_acies import shooting
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order
from suite.games.magna_acies.tactics import prospects, screening
from suite.games.magna_acies.tactics.survey import IN_LINE, Lane, Survey

_TIRED = 2  # fatigue at which a formation would rather rest
_DARING = 0.25  # of its worth: the loss that a formation of the line accepts, so as to keep its place in it
_SURE = 0.3  # of its worth: the profit that tempts shooters and tired troops
_STRAIGHT = 8  # degrees of oblique that do not spoil the line
_PATIENCE = 10  # turns from the end, at which it stops waiting for the enemy to come
_CONSTANCY = 1.5  # points by which another target must be better


@dataclass(frozen=True)
class Wish:
    order: Order
    target: str = ""
    urgency: float = 0.0  # in points, roughly

    def is_met_by(self, formation: Formation) -> bool:
        return (self.order, self.target) == (formation.order, formation.target)


def is_shooter(field: Field, formation: Formation) -> bool:
    """It does more with its missiles than hand to hand."""
    troop = field.troop(formation)
    return troop.range > 0 and troop.shooting >= troop.combat


def _least_profit(survey: Survey, formation: Formation) -> float:
    """For which it will attack."""
    field = survey.field
    worth = prospects.worth(field, formation)
    if screening.is_hemmed_in(field, formation):
        return -worth
    if is_shooter(field, formation) or _is_weary(formation):
        return _SURE * worth
    if field.troop(formation).range:
        return _SURE / 2 * worth  # it shoots until the enemy is shaken
    return 0 if field.troop(formation).mounted else -_DARING * worth


def least_to_strike(survey: Survey, attacker: Formation) -> float:
    """Once the order is given, only those who could shoot instead ask for more than an even fight."""
    least = _least_profit(survey, attacker)
    return least if survey.field.troop(attacker).range and not is_shooter(survey.field, attacker) else min(least, 0)


def attacks(survey: Survey, formation: Formation) -> list[tuple[float, float, Lane]]:
    """Its lanes, the best first, each with its appeal and its profit. A long march takes from the appeal."""
    found, worth, move = [], prospects.worth(survey.field, formation), survey.field.troop(formation).move
    for way in survey.lanes(formation) if move else ():
        profit, moves = survey.profit(formation, way), max(way.distance / move - 1, 0)
        if moves and not _is_worth_a_march(survey.field, formation, way):
            continue
        appeal = profit / (1 + moves / 2) - worth * (0.05 * moves + 0.004 * abs(way.oblique) * min(moves, 2))
        found.append((appeal + _CONSTANCY * (way.enemy.id == formation.target), profit, way))
    return sorted(found, key=lambda each: -each[0])


def _is_weary(formation: Formation) -> bool:
    return formation.fatigue >= _TIRED or formation.disordered


def _has_a_shot(field: Field, formation: Formation) -> bool:
    return bool(field.troop(formation).range and shooting.volleys(field, formation.changed(order=Order.HOLD)))


def _is_worth_a_march(field: Field, formation: Formation, way: Lane) -> bool:
    """Nobody leaves his place to chase fugitives or skirmishers, or cuts across the front before the lines meet."""
    troop = field.troop(formation)
    if way.enemy.order is Order.FLIGHT or troop.skirmishes:
        return False
    if abs(way.oblique) <= _STRAIGHT:
        return True
    has_met = any(not field.troop(field[each.defender]).skirmishes for each in field.contacts)
    return not field.troop(way.enemy).skirmishes and (has_met or way.distance < 1.5 * troop.move)


def wish(survey: Survey, formation: Formation) -> Wish:
    field = survey.field
    worth, least = prospects.worth(field, formation), _least_profit(survey, formation)
    # Lancers with bows ride up under an Attack order, which does not leave them open as a Move does.
    out_of_range = least if is_shooter(field, formation) or _is_weary(formation) else min(least, 0)
    in_danger = survey.threat(formation) is not None
    # MA-16: nothing is worse than to be caught on the move.
    alarm = worth if in_danger and formation.order is Order.MOVE else 0
    for _appeal, profit, way in attacks(survey, formation):
        needed = least if way.distance <= field.troop(formation).range else out_of_range
        if profit >= needed and not _holds_good_ground(survey, formation, way):
            is_near = way.distance <= field.troop(formation).move
            return Wish(Order.ATTACK, way.enemy.id, alarm + (max(profit, 0) + 0.2 * worth) * (1 if is_near else 0.4))
    if in_danger:
        return Wish(Order.HOLD, urgency=alarm + 0.02 * worth)
    if friend := screening.masked_by(field, formation):
        return Wish(Order.MOVE, urgency=0.3 * prospects.worth(field, friend))  # so that it can fall back through him
    if _is_weary(formation):
        return Wish(Order.HOLD, urgency=0.1 * worth)
    if _has_a_shot(field, formation):
        return Wish(Order.HOLD, urgency=0.2 * worth)
    if awaits_attack(survey, formation):
        return Wish(Order.HOLD, urgency=0.15 * worth)
    return Wish(Order.MOVE, urgency=0.15 * worth)


def awaits_attack(survey: Survey, formation: Formation) -> bool:
    return survey.is_attacked(formation) and any(
        _holds_good_ground(survey, formation, way) for way in survey.lanes(formation)
    )


def _holds_good_ground(survey: Survey, formation: Formation, way: Lane) -> bool:
    """An enemy is coming at it, and it would fight worse where the lane ends than where it stands."""
    field = survey.field
    if not (field.tables.features and survey.is_attacked(formation) and prospects.turns_left(field) > _PATIENCE):
        return False
    if any(formation.pose.local(each.pose.point)[1] > IN_LINE for each in survey.foot()):
        return False  # the line has gone on
    return survey.strength(formation).factor > prospects.strength(field, way.end(formation)).factor
