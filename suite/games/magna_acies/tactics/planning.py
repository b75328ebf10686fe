"""The plans for whatever is asked, and how far to look beyond them."""

from collections.abc import Iterator

from suite.engine.game import Outlook, Plan
from suite.games.magna_acies import flight, shooting
from suite.games.magna_acies.actions import Action, Aim, Done, Pursue
from suite.games.magna_acies.factors import total
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Phase, State
from suite.games.magna_acies.tactics import commanding, marching, prospects

_USUAL_SIZE = 14  # formations on the table


def candidates(field: Field, side: str) -> Iterator[Plan[Action]]:
    if field.routs and (winner := flight.next_to_decide(field)):
        if winner.side == side:
            yield from _pursuits(field, winner)
    elif field.waiting[:1] != (side,):
        return
    elif field.phase is Phase.MOVEMENT:
        yield from marching.plans(field, side)
    elif field.phase is Phase.SHOOTING:
        yield _aims(field, side)
    else:
        yield from commanding.plans(field, side)


def _pursuits(field: Field, winner: Formation) -> Iterator[Plan[Action]]:
    """Foot does not run after horse."""
    fugitive = field[field.routs[0].fugitive]
    pursues = flight.stride(field, winner) >= flight.stride(field, fugitive)
    yield (Pursue(winner.id, pursues),)
    yield (Pursue(winner.id, not pursues),)


def _aims(field: Field, side: str) -> Plan[Action]:
    def harm(volley: shooting.Volley) -> float:
        troop = field.troop(volley.target)
        hits = volley.shots * prospects.wins(total(volley.shooting) - total(volley.resistance))
        return hits * float(troop.cost) / (troop.morale - volley.target.damage / 2)

    aims = []
    for shooter in (each for each in field.standing(side) if each.target):
        best = max(shooting.volleys(field, shooter), key=harm, default=None)
        if best and best.target.id != shooter.target:
            aims.append(Aim(shooter.id, best.target.id))
    return (*aims, Done())


def outlook(field: Field) -> Outlook:
    turn = field.turn
    settled, answered, work = (
        (turn + 1, turn + 2, 60)
        if field.routs
        else {
            Phase.MOVEMENT: (turn, turn + 2, 300),
        }.get(field.phase, (turn + 2, turn + 4, 500))
    )

    def has_moved_in(last: int, state: State) -> bool:
        return state.turn > last or (state.turn == last and state.phase is not Phase.MOVEMENT)

    return Outlook(work, lambda state: has_moved_in(settled, state), lambda state: has_moved_in(answered, state))
