"""The command phase: initiative first, and then which commander orders which brigade."""

import math
from collections.abc import Iterator
from functools import partial

from suite.engine.game import Plan
from suite.games.warmaster import brigades, charging, deployment, evading, movement, orders, play, pushing
from suite.games.warmaster.actions import Action, Charge, Done, Evade
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, is_parallel
from suite.games.warmaster.state import Phase, Unit
from suite.games.warmaster.tables import CLOSE, COMMAND_RANGES
from suite.games.warmaster.tactics import duels, marching, missions, survey
from suite.games.warmaster.tactics.marching import Body

_HOPELESS = 3  # an order that needs less than this is not tried


def brigades_of(field: Field, side: str) -> Iterator[list[Unit]]:
    """Of like troops that stand in line and face the same way."""
    taken: set[str] = set()

    def suits(unit: Unit, other: Unit) -> bool:
        is_alike = other.id not in taken and deployment.role(field.troop(other)) == deployment.role(field.troop(unit))
        return is_alike and other.shape.array is Array.LINE and is_parallel(other.stands[0], unit.stands[0])

    for unit in field.standing(side):
        if unit.id in taken or unit.foes or unit.is_spent or orders.why_not_ordered(field, unit):
            continue
        units = brigades.fellows(field, unit, partial(suits, unit)) if unit.shape.array is Array.LINE else [unit]
        taken.update(each.id for each in units)
        yield units


def _shares(field: Field, side: str) -> Iterator[tuple[tuple[float, ...], list[Unit], str]]:
    """Each brigade goes to the commander who is best placed for it, and the general comes last."""
    able = [
        (each, field.tables.officers[each.id], field.place_of(each))
        for each in field.living(side)
        if not each.is_finished
    ]
    enemies = [each.shape.centre for each in field.standing() if each.side != side] or [(0, 0)]
    for units in brigades_of(field, side) if able else ():
        army, options = field.tables.army_of[units[0].id], []
        for commander, officer, place in able:
            far = max(each.shape.distance_to(place) for each in units)
            is_his = field.tables.army_of[commander.id] is army and (
                not units[0].orders or commander.id == field.commanding
            )
            if is_his and far <= COMMAND_RANGES[officer.rank]:
                is_general = orders.is_general(field, commander)
                options.append((officer.command - orders.steps_away(far) - 1.2 * is_general, is_general, commander.id))
        if options:
            score, is_general, chosen = max(options)
            far = min(math.dist(units[0].shape.centre, each) for each in enemies)
            weight = sum(duels.worth(field, each.id) for each in units) * (1.5 if far < 45 else 1)
            weight *= 1.4**score * (0.5 if field.troop(units[0]).skirmishes and far < 45 else 1)
            rank = list(field.commanders).index(chosen)
            yield (chosen != field.commanding, is_general, rank, -units[0].orders, -weight), units, chosen


def bodies(field: Field, side: str) -> Iterator[Body]:
    shares = sorted(_shares(field, side), key=lambda each: each[0])
    for place, (_key, units, chosen) in enumerate(shares, 1):
        if (need := orders.needed(field, field.commanders[chosen], units)) >= _HOPELESS:
            yield marching.body_of(field, units, chosen, need, sum(each[2] == chosen for each in shares[place:]))


def _initiatives(field: Field, side: str) -> Iterator[tuple[float, Action]]:
    """Each with how keen the unit is. Those that are not keen come only as other things to try."""
    for own in survey.fronts(field)[side]:
        unit = field[own.unit.id]
        if not own.pace or unit.is_spent or not (enemies := charging.provocations(field, unit)):
            continue
        near = [each for each in missions.prospects(field, own, 6) if each.target.unit.id in {e.id for e in enemies}]
        for prospect in sorted(near, key=lambda each: -each.gain):
            if prospect.far <= movement.pace(field, unit):
                keenness = abs(prospect.gain) + 1 if missions.is_tempting(own, prospect) else -abs(prospect.gain) - 1
                yield keenness, Charge(unit.id, prospect.target.unit.id)
        if near and near[0].risk > 15 and not missions.is_tempting(own, near[0]):
            for far in evading.distances(field, unit.id, pushing.away_from(unit, enemies[0]))[-1:]:
                yield 0.5 if far + near[0].far > CLOSE else -1, Evade(unit.id, far)


def _initiative(field: Field, side: str) -> Iterator[tuple[float, Action]]:
    options = sorted(_initiatives(field, side), key=lambda each: -each[0]) if field.phase is Phase.INITIATIVE else []
    return ((keenness, each) for keenness, each in options if not play.check(field, side, each))


def urgent(field: Field, side: str) -> Action | None:
    """What comes before any new order."""
    keenness, action = next(_initiative(field, side), (0, None))
    return missions.next_charge(field) or (action if keenness > 0 else None)


def plans(field: Field, side: str) -> Iterator[Plan[Action]]:
    if action := urgent(field, side):
        yield (action,)
        return
    habits = ((each, plan) for each in bodies(field, side) if (plan := missions.habitual(field, each)))
    if (first := next(habits, None)) is None:
        yield (Done(),)
    else:  # the brigade may do something else, or the next may go instead
        yield first[1]
        yield from (each for each in missions.others(field, first[0]) if each and not play.check(field, side, each[0]))
        yield next((plan for _body, plan in habits), (Done(),))
    yield from ((each,) for _keenness, each in _initiative(field, side))
