"""How a veteran commands. Orders fail, so an army that advances arrives piecemeal: he lets the enemy do that.

No trial that there is time for looks so many turns ahead, so this is decided by rule and not by search.
"""

from suite.engine.game import Plan
from suite.games.warmaster import sight, victory
from suite.games.warmaster.actions import Action, Done, Order
from suite.games.warmaster.field import Field
from suite.games.warmaster.tables import enemy_of
from suite.games.warmaster.tactics import missions, ordering, reckoning

_STRIKING, _COMING = 40.0, 60.0  # cm within which an enemy may be attacked, and is on his way
_WORTH_IT = 20.0  # points that an attack must promise, for a brigade to leave the line
_IN_FORCE = 0.2  # of his units, for each turn that he has been waited for
_TURNS_TO_CROSS, _TURNS_TO_FIGHT = 6, 3  # that are left when he stops waiting


def _holds(field: Field) -> bool:
    """Unless he is ahead, he attacks while there is still time: at once if the enemy does not come in force."""
    side, left = field.active, (field.last_turn - field.turn) // 2 + 1
    won, lost = (victory.points_won(field, each) for each in (side, enemy_of(side)))
    if won > lost or left > _TURNS_TO_CROSS:
        return True
    coming = {enemy for each in field.standing(side) for enemy in sight.enemies_within(field, each.id, _COMING)}
    share = (_TURNS_TO_CROSS - left + 1) * _IN_FORCE
    return left > _TURNS_TO_FIGHT and len(coming) >= share * len(field.standing(enemy_of(side)))


def plan(field: Field) -> Plan[Action]:
    if action := ordering.urgent(field, field.active):
        return (action,)
    holds = _holds(field)
    for body in ordering.bodies(field, field.active):
        usual = missions.habitual(field, body, holds)
        is_near = any(sight.enemies_within(field, each, _STRIKING) for each in body.ids)
        attack = reckoning.best_attack(field, body) if is_near else None
        would_charge = any(isinstance(each, Order) and each.charge for each in usual)
        if attack and (would_charge or not holds or attack.gain > _WORTH_IT):
            return attack.plan
        if usual:
            return usual
    return (Done(),)
