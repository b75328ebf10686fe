"""The plans for whatever is asked, and how far to look beyond them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from suite.engine.game import Outlook, Plan
from suite.games.magna_acies import flight, shooting
from suite.games.magna_acies.actions import Action, Aim, Done, Pursue
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Phase, State
from suite.games.magna_acies.tactics import commanding, deploying, marching, posting, prospects

_USUAL_SIZE = 14  # formations on the table
_CROWDED = 2  # times that size, beyond which a veteran takes a shorter look


class _Effort(NamedTuple):
    glance: int  # the actions that a novice tries
    work: int  # and a veteran
    turns: int  # that he looks ahead; a few long trials tell him more than many short ones


_EFFORT = {
    Phase.DEPLOYMENT: _Effort(160, 2400, 9),
    Phase.MOVEMENT: _Effort(36, 520, 6),
    Phase.ORDERS: _Effort(68, 800, 6),
}
_PURSUIT = _Effort(8, 80, 2)


def candidates(field: Field, side: str) -> Iterator[Plan[Action]]:
    if winner := flight.next_to_decide(field):
        if winner.side == side:
            yield from _pursuits(field, winner)
    elif field.waiting[:1] != (side,):
        return
    elif field.phase is Phase.MOVEMENT:
        yield from marching.plans(field, side)
    elif field.phase is Phase.SHOOTING:
        yield _aims(field, side)
    elif field.phase is Phase.DEPLOYMENT:
        yield from deploying.plans(field, side)
    else:
        yield from commanding.plans(field, side)


def _pursuits(field: Field, winner: Formation) -> Iterator[Plan[Action]]:
    """Foot does not run after horse."""
    fugitive = field[field.routs[0].fugitive]
    pursues = flight.stride(field, winner) >= flight.stride(field, fugitive)
    yield (Pursue(winner.id, pursues),)
    yield (Pursue(winner.id, not pursues),)


def _aims(field: Field, side: str) -> Plan[Action]:
    aims = []
    for shooter in (each for each in field.standing(side) if each.target):
        best = max(shooting.volleys(field, shooter), key=lambda each: prospects.of_a_volley(field, each), default=None)
        if best and best.target.id != shooter.target:
            aims.append(Aim(shooter.id, best.target.id))
    return (*aims, Done())


def outlook(field: Field) -> Outlook:
    """A decision is settled with its phase, and answered once the enemy has moved against what came of it."""
    turn, phase, waiting = field.turn, field.phase, field.waiting
    glance, work, turns = _PURSUIT if field.routs else _EFFORT.get(phase, _PURSUIT)
    size = max(len(field.standing()) / _USUAL_SIZE, 1)  # an action costs more among more formations

    def is_settled(state: State) -> bool:
        return not state.routs and (state.turn, state.phase, state.waiting) != (turn, phase, waiting)

    def is_answered(state: State) -> bool:
        return not state.routs and state.turn >= turn + (turns if size <= _CROWDED else max(turns // 2, 2))

    def shortlist() -> dict[Plan[Action], float]:
        posted = [posting.plan(field, waiting[0])] if phase is Phase.MOVEMENT else []
        return dict.fromkeys([*posted, *candidates(field, waiting[0])], 0)

    has_time = size <= _CROWDED and bool(waiting) and not field.routs
    return Outlook(
        round(work / size),
        is_settled,
        is_answered,
        glance=math.ceil(glance / size),
        shortlist=shortlist if has_time else None,
    )
