"""The order of a bound (DBA-111), and the steps that run by themselves."""

from suite.engine.game import Event
from suite.engine.phrases import Phrase, say, say_n
from suite.games.dba import combat, contact, facing, opening, recoil, resolving, routes, shooting, victory
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Phase
from suite.games.dba.tables import enemy_of

PHASES = {Phase.MOVEMENT: say("Movement"), Phase.SHOOTING: say("Shooting"), Phase.COMBAT: say("Close combat")}
_ENDS_A_SACK = 5


def turn_name(field: Field, turn: int) -> Phrase:
    if not turn:
        return say("Setting up")
    return say("Bound {bound}: {army}", bound=turn, army=field.army_name(field.invader if turn % 2 else field.defender))


def carry_on(field: Field) -> None:
    """Until somebody has something to decide."""
    while field.phase is not Phase.OVER:
        if field.sequels:
            if resolving.is_a_choice(field, field.sequels[0]):
                return
            resolving.next_sequel(field)
        elif field.phase is Phase.SHOOTING:
            field.waiting = tuple(side for side in field.waiting if _has_a_say_in_shooting(field, side))
            if field.waiting:
                return
            if exchanges := shooting.exchanges(field):
                resolving.shoot(field, exchanges[0])
            else:
                field.phase, field.waiting = Phase.COMBAT, (field.active,)
        elif field.phase is Phase.COMBAT:
            fights = combat.fights(field)
            if field.waiting and len(fights) > 1:
                return
            if fights:
                resolving.fight(field, *fights[0])
            else:
                _end_the_bound(field)
        elif field.waiting:
            return
        elif field.phase is Phase.MOVEMENT:
            facing.turn_to_face(field)
            field.phase, field.waiting, field.underway = Phase.SHOOTING, (enemy_of(field.active), field.active), None
        elif not opening.next_step(field):
            _begin_a_bound(field)


def _has_a_say_in_shooting(field: Field, side: str) -> bool:
    if not shooting.shooters(field):
        return False
    if any(len(shooting.targets(field, each)) > 1 for each in shooting.shooters(field, side)):
        return True
    return side == field.active and len(shooting.exchanges(field)) > 1


def _end_the_bound(field: Field) -> None:
    if victory.beaten(field) or field.turn >= field.figures.last_bound:
        field.phase, field.waiting = Phase.OVER, ()
        field.tell(victory.outcome(field).reason, "DBA-127" if victory.beaten(field) else "DBA-128", None)
    else:
        _begin_a_bound(field)


def _begin_a_bound(field: Field) -> None:
    field.turn += 1
    side = field.active
    field.phase, field.waiting, field.made, field.pips = Phase.MOVEMENT, (side,), 0, 0
    field.put(
        *(
            each.changed(
                arrived=0, target="", has_shot=False, was_shot=False, fights=0, moves=each.moves * (each.side != side)
            )
            for each in field.elements.values()
            if each.moves or each.arrived or each.fights or each.has_shot or each.was_shot or each.target
        )
    )
    field.events.append(Event(PHASES[field.phase], "DBA-111", field.turn, is_heading=True))
    roll = field.roll(side, say("PIPs for {army}", army=field.army_name(side)))
    field.pips = roll.total
    text = say_n("{count} PIP for {army}.", "{count} PIPs for {army}.", roll.total, army=field.army_name(side))
    field.tell(text, "DBA-112", None, roll)
    for each in [each.id for each in field.present(side) if each.is_sacking or each.is_backing]:
        element = field[each]
        if element.is_sacking and roll.total >= _ENDS_A_SACK:
            field.set(element, is_sacking=False)
            field.tell(say("{element} has finished sacking.", element=field.name(element)), "DBA-126", element)
        elif element.is_backing:
            _back_out(field, element)


def _back_out(field: Field, element: Element) -> None:
    """DBA-22"""
    if field.is_river_dry or not routes.is_front_in_river(field, element.pose):
        field.set(element, is_backing=False)
    elif not (contact.is_in_combat(field, element) or recoil.recoil(field, element, False).losses):
        field.tell(say("{element} goes on backing out of the river.", element=field.name(element)), "DBA-22", element)
        resolving.fall_back(field, element, False)
