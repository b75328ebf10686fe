"""The order of play (MA-10). It runs on until somebody must be asked."""

from collections.abc import Callable

from suite.engine.game import Event
from suite.engine.phrases import say
from suite.games.magna_acies import combat, flight, morale, movement, orders, recovery, shooting, victory
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Phase
from suite.games.magna_acies.tables import SEGMENTS

PHASES = {
    Phase.MOVEMENT: say("Movement"),
    Phase.SHOOTING: say("Shooting"),
    Phase.COMBAT: say("Combat"),
    Phase.ORDERS: say("Orders"),
    Phase.RECOVERY: say("Recovery"),
}
Step = Callable[[Field], None]
# A phase begins, which may leave a side awaited, and is resolved once nobody is.
_BEGIN: dict[Phase, Step] = {Phase.MOVEMENT: movement.begin, Phase.SHOOTING: shooting.begin, Phase.ORDERS: orders.begin}
_RESOLVE: dict[Phase, Step] = {
    Phase.DEPLOYMENT: movement.drop_stale_attacks,
    Phase.MOVEMENT: movement.resolve,
    Phase.SHOOTING: shooting.resolve,
    Phase.COMBAT: combat.resolve,
    Phase.ORDERS: orders.resolve,
    Phase.RECOVERY: recovery.resolve,
}


def carry_on(field: Field) -> None:
    while field.phase is not Phase.OVER:
        if field.routs:
            if flight.next_to_decide(field):
                return
            flight.resolve_rout(field)
        elif field.waiting:
            return
        elif not field.resolved:
            _headed(field, _RESOLVE[field.phase])
            field.resolved = True
        elif (is_broken := bool(victory.broken(field))) or not morale.shake_a_command(field):
            _next_phase(field, is_broken)


def _next_phase(field: Field, is_broken: bool) -> None:
    is_last_phase = field.phase in (Phase.DEPLOYMENT, Phase.RECOVERY)
    if is_broken or (is_last_phase and field.turn == 2 * SEGMENTS):
        field.phase = Phase.OVER
        field.tell(victory.outcome(field).reason, "MA-60" if is_broken else "MA-61", None)
        return
    if is_last_phase:
        field.turn += 1
        for formation in [each for each in field.formations.values() if each.busy or each.recalled]:
            field.set(formation, moved=0.0, busy=False, recalled=False)
    field.phase = Phase.MOVEMENT if is_last_phase else list(PHASES)[list(PHASES).index(field.phase) + 1]
    field.resolved = False
    if field.phase is Phase.ORDERS:
        movement.drop_stale_attacks(field)  # so that the player sees what needs a new order
    if field.phase in _BEGIN:
        _headed(field, _BEGIN[field.phase])


def _headed(field: Field, step: Step) -> None:
    """A phase has one heading in the log, and only if something happens in it."""
    start = len(field.events)
    step(field)
    is_first = step is _BEGIN.get(field.phase) or field.phase in (Phase.COMBAT, Phase.RECOVERY)
    is_first = is_first or (field.phase is Phase.SHOOTING and step is shooting.resolve)
    has_news = len(field.events) > start or (field.waiting and field.phase is not Phase.SHOOTING)
    if is_first and has_news:
        field.events.insert(start, Event(PHASES[field.phase], "MA-10", field.turn, is_heading=True))
