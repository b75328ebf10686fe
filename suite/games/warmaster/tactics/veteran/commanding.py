"""A veteran's command phase: his initiative, and then which commander gives which order, and in what sequence."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from suite.engine.game import Plan
from suite.games.warmaster import charging, evading, orders, play, pushing, sight
from suite.games.warmaster.actions import Action, Charge, Done, Evade, Order, Place
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import apart
from suite.games.warmaster.state import Commander, Phase, Unit
from suite.games.warmaster.tables import CLOSE
from suite.games.warmaster.tactics import duels, missions, ordering, survey
from suite.games.warmaster.tactics.veteran import trying, ventures
from suite.games.warmaster.tactics.veteran.board import Board
from suite.games.warmaster.tactics.veteran.stance import Stance
from suite.games.warmaster.tactics.veteran.ventures import Venture

_APART = 42.0  # cm from the enemy within which a brigade may be split
_HOPELESS, _AT_ONCE = 4, 10
_LEAST = 0.7  # points that an order must add to what its commander may expect


class _Body(NamedTuple):
    units: list[Unit]
    able: list[Commander]
    need: int  # from the best of them


class _Duty(NamedTuple):
    venture: Venture
    gain: float
    chance: float


def _initiatives(field: Field) -> Iterator[Action]:
    for unit in field.standing(field.active):
        if enemies := charging.provocations(field, unit):
            charges = (Charge(unit.id, each.id) for each in enemies)
            yield from (each for each in charges if not play.check(field, unit.side, each))
            ways = evading.distances(field, unit.id, pushing.away_from(unit, enemies[0]))
            enough = float(math.ceil(CLOSE + 2 - apart(unit.shape, enemies[0].shape)))  # to be out of his initiative
            evades = (Evade(unit.id, far) for far in (ways and dict.fromkeys((min(enough, ways[-1]), ways[-1]))))
            yield from (each for each in evades if not play.check(field, unit.side, each))


def _bodies(field: Field) -> Iterator[list[Unit]]:
    """Each brigade; and near the enemy its files, and the units that stand behind others."""
    for units in ordering.brigades_of(field, field.active):
        yield units
        if units[1:] and any(sight.enemies_within(field, each.id, _APART) for each in units):
            rear = {b.id: a.id for a in units for b in units if survey.stands_behind(b.shape, a.shape)}
            files = [[a, *(b for b in units if rear.get(b.id) == a.id)] for a in units if a.id not in rear]
            yield from (each for each in files if len(each) < len(units))
            yield from ([each] for each in units if each.id in rear)


def _in_sequence(duties: Sequence[_Duty]) -> list[_Duty]:
    """A failure ends his turn, so the best gain for the risk goes first. A unit's orders come one after another."""
    return sorted(duties, key=lambda each: (-each.venture.units[0].orders, -each.gain / (1.001 - each.chance)))


def _expected(duties: Sequence[_Duty]) -> float:
    total = 0.0
    for each in reversed(_in_sequence(duties)):
        total = each.gain + each.chance * total
    return total


def _first_order(board: Board, bodies: Sequence[_Body]) -> Order | None:
    """Each venture in turn, the best first, goes to the commander whose expected gain it raises most."""
    field, offers = board.field, []
    for units, able, need in bodies:
        for venture in ventures.ventures(board, units, need):
            offers.append({each.id: _Duty(venture, *ventures.chances(field, venture, each.id)) for each in able})
    duties: dict[str, list[_Duty]] = {each.id: [] for each in field.living(field.active)}
    taken: set[str] = set()
    for offer in sorted(offers, key=lambda each: -max(duty.gain for duty in each.values())):
        rises = {id: _expected([*duties[id], duty]) - _expected(duties[id]) for id, duty in offer.items()}
        chosen = max(rises, key=rises.__getitem__)
        if rises[chosen] > _LEAST and taken.isdisjoint(ids := offer[chosen].venture.ids):
            duties[chosen].append(offer[chosen])
            taken.update(ids)
    busy = [each for each in field.living(field.active) if duties[each.id]]
    if not busy:
        return None
    leader = min(busy, key=lambda each: (each.id != field.commanding, orders.is_general(field, each)))
    venture = _in_sequence(duties[leader.id])[0].venture
    return Order(leader.id, venture.ids, venture.moves, venture.charge)


def _waiting(field: Field) -> list[_Body]:
    """Those whose turn is soonest first: by their likeliest commander, and then by how much depends on them."""
    found = []
    for units in _bodies(field):
        able = orders.able(field, units)
        if (need := max((orders.needed(field, each, units) for each in able), default=0)) < _HOPELESS:
            continue
        fit = next(each for each in able if orders.needed(field, each, units) >= need - 1)
        is_near = any(sight.enemies_within(field, each.id, _APART) for each in units)
        weight = sum(duels.worth(field, each.id) for each in units) ** 0.5 * missions.passes(need) * (1 + is_near)
        key = (-units[0].orders, fit.id != field.commanding, orders.is_general(field, fit), -weight)
        found.append((key, _Body(units, able, need)))
    return [body for _key, body in sorted(found, key=lambda each: each[0])]


def _next_order(field: Field, stance: Stance) -> Order | None:
    """He weighs a few bodies at a time, and fewer as a long turn goes on."""
    waiting, given = _waiting(field), sum(each.orders for each in field.standing(stance.side))
    while waiting:
        local = stance.about(field, waiting[0].units)
        some = [each for each in waiting if local.in_mind(each.units) == each.units]
        some = some[: max(_AT_ONCE - given // 3, _AT_ONCE // 2)]
        if order := _first_order(Board(field, local), some):
            return order
        waiting = [each for each in waiting if each not in some]
    return None


def _follow_up(field: Field, stance: Stance) -> Plan[Action]:
    """By the rest of a brigade whose order one unit has used to charge: they charge too, or move."""
    if not (units := [each for each in field.present(field.placings) if play.has_its_order(field, each)]):
        return ()
    board = Board(field, stance.about(field, units))
    if (line := trying.best_charges(field, board.stance)) and line.worth > board.worth:
        return line.actions
    for unit in units:
        moves = [each for each in ventures.ventures(board, [unit], 0) if each.moves and each.gains[0] > _LEAST]
        for venture in sorted(moves, key=lambda each: -each.gains[0]):
            if not play.check(field, unit.side, place := Place(venture.moves)):
                return (place,)
    return ()


def plan(field: Field, stance: Stance) -> Plan[Action]:
    if field.phase is Phase.INITIATIVE:
        actions = trying.best_chain(field, stance, _initiatives)
    else:
        actions = _follow_up(field, stance)
    return actions or (_next_order(field, stance) or Done(),)
