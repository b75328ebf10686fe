"""Break points, allies and victory points (WMA-63, WMA-64, WMA-107, WMA-160, WMA-161)."""

import math

from suite.engine.game import Outcome
from suite.engine.phrases import Figure, say
from suite.games.warmaster import commanders
from suite.games.warmaster.field import Field
from suite.games.warmaster.tables import SIDES, Army, Points, Special, enemy_of


def share_lost(field: Field, unit: str) -> float:
    """All of it, half for a unit of three that is down to one stand, or none."""
    troop, left = field.troops[unit], field[unit].strength
    if Special.ENCAMPMENT in troop.special:
        return float(unit in field.sacked)
    return 1.0 if not left else 0.5 if left == 1 and troop.size >= 3 else 0.0


def units_lost(field: Field, army: Army) -> int:
    return sum(share_lost(field, each.id) == 1 for each in army.units)


def core_lost(field: Field, army: Army) -> float:
    """WMA-175: triarii count twice."""
    return sum(share_lost(field, each) * (1 + (Special.TRIARII in field.troops[each].special)) for each in army.core)


def is_broken(field: Field, army: Army) -> bool:
    return not field.commanders[army.officers[0].id].is_alive or core_lost(field, army) >= army.break_point


def points_won(field: Field, side: str) -> Points:
    won: Points = 0
    for army in (each for each in field.tables.armies if each.side != side):
        won += sum(each.cost for each in army.officers if not field.commanders[each.id].is_alive)
        for unit in army.units:
            if share := share_lost(field, unit.id):
                cost = field.troops[unit.id].cost
                won += cost if share == 1 else 5 * math.ceil(cost / 10)
    return won


def has_withdrawn(field: Field, side: str) -> bool:
    return all(each.id in field.withdrawn for each in field.tables.armies if each.side == side)


def withdraw(field: Field) -> None:
    """WMA-63: only as a turn ends. WMA-64: each army by its own losses; if the battle goes on, its troops go."""
    broken = [each for each in field.tables.armies if each.id not in field.withdrawn and is_broken(field, each)]
    field.withdrawn += tuple(each.id for each in broken)
    goes_on = not any(has_withdrawn(field, side) for side in SIDES)
    for army in broken:
        if field.commanders[army.officers[0].id].is_alive:
            text = say("{army}: the army has reached its break point, and withdraws.", army=army.name)
        else:
            text = say("{army}: the general is lost, and the army withdraws.", army=army.name)
        field.tell(text, "WMA-64" if goes_on else "WMA-160", None)
        for unit in field.present(each.id for each in army.units) if goes_on else ():
            commanders.leave(field, unit)
            field.put(field.set(unit, away=unit.stands), ())


def outcome(field: Field) -> Outcome:
    points = {side: points_won(field, side) for side in SIDES}
    leader = max(SIDES, key=points.__getitem__)
    other = enemy_of(leader)
    score = {"first": Figure(float(points[leader])), "second": Figure(float(points[other]))}
    army, enemy = field.side_name(leader), field.side_name(other)
    if all(has_withdrawn(field, side) for side in SIDES):
        return Outcome(None, say("A draw: both armies have withdrawn."))
    if points[leader] == points[other]:
        return Outcome(None, say("A draw, with {first} victory points each.", first=score["first"]))
    if has_withdrawn(field, leader):
        return Outcome(None, say("A draw: {army} leads by {first} to {second}, but has withdrawn.", army=army, **score))
    if has_withdrawn(field, other):
        text = say(
            "{army} wins by {first} victory points to {second}: {enemy} has withdrawn.", army=army, enemy=enemy, **score
        )
        return Outcome(leader, text)
    return Outcome(leader, say("{army} wins at nightfall, by {first} victory points to {second}.", army=army, **score))
