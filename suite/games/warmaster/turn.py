"""The course of a turn (WMA-112). Whatever needs no decision is done here."""

from suite.engine.phrases import say
from suite.games.warmaster import business, charging, combat, encampment, placing, returning, shooting, victory
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, Task, Topic
from suite.games.warmaster.tables import NORTH, SIDES, SOUTH

PHASES = {
    Phase.INITIATIVE: say("Initiative"),
    Phase.ORDERS: say("Orders"),
    Phase.COMMANDERS: say("Commanders"),
    Phase.SHOOTING: say("Shooting"),
    Phase.COMBAT: say("Combat"),
}
COMMAND = (Phase.INITIATIVE, Phase.ORDERS)


def step(field: Field) -> Phase:
    """As the players would name it: with no enemy near, a turn begins with the orders."""
    if field.phase is not Phase.INITIATIVE or field.agenda:
        return field.phase
    return (
        field.phase
        if any(charging.provocations(field, each) for each in field.standing(field.active))
        else Phase.ORDERS
    )


def carry_on(field: Field) -> None:
    """As far as the next decision."""
    while field.phase is not Phase.OVER:
        if field.agenda:
            if not business.go_on(field):
                return
        elif field.phase is Phase.INITIATIVE and charging.rush(field):
            continue
        elif field.phase is Phase.ORDERS and _is_out_of_orders(field):
            field.phase, field.placings = Phase.COMMANDERS, {}
        elif field.phase is Phase.SHOOTING:
            _end_phase(field, Phase.COMBAT)
        elif field.phase is not Phase.COMBAT:
            return
        elif not (waiting := combat.waiting(field)):
            _end_turn(field)
        elif waiting[1:]:
            field.next_do(Task(Topic.COMBATS, field.active))
        else:
            combat.begin(field, waiting[0])


def _is_out_of_orders(field: Field) -> bool:
    is_moving = any(each.leave in placing.MARCHES for each in field.placings.values())
    return not is_moving and all(each.is_finished for each in field.living(field.active))


def finish(field: Field) -> None:
    """The side that is asked has done all that it wants to."""
    army = field.side_name(field.active)
    field.placings = {}
    if field.phase is Phase.DEPLOYMENT:
        field.mention(say("{army}: ready.", army=army), "WMA-162", None)
        if field.active == SOUTH:
            field.active = NORTH
        else:
            _begin_battle(field)
    elif field.phase in COMMAND:
        field.mention(say("{army}: no more orders.", army=army), "WMA-112", None)
        field.phase = Phase.COMMANDERS
    else:
        field.mention(say("{army}: the command phase ends.", army=army), "WMA-112", None)
        for unit in [each for each in field.units.values() if each.is_confused and each.side == field.active]:
            field.set(unit, is_confused=False)  # WMA-134
        _end_phase(field, Phase.SHOOTING)
        shooting.shoot(field)


def _begin_battle(field: Field) -> None:
    if not field.last_turn:
        roll = field.roll(1, SOUTH, say("The length of the battle"))
        field.last_turn = 2 * (5 + (roll.total + 1) // 2)
        field.tell(say("The battle will last {count} turns.", count=field.last_turn // 2), "WMA-160", None, roll)
    _begin_turn(field)


def _end_phase(field: Field, following: Phase) -> None:
    """WMA-131: hits that took no stand are forgotten, except in a combat. WMA-53: nobody reforms."""
    combat.tidy(field)
    for unit in list(field.units.values()):
        if (unit.hits and not unit.foes) or unit.has_evaded or unit.has_shot or unit.has_advanced:
            field.set(unit, hits=unit.hits if unit.foes else 0, has_evaded=False, has_shot=False, has_advanced=False)
    encampment.sack(field)
    field.phase = following


def _end_turn(field: Field) -> None:
    _end_phase(field, Phase.OVER)
    victory.withdraw(field)
    if field.turn >= field.last_turn or any(victory.has_withdrawn(field, side) for side in SIDES):
        field.tell(victory.outcome(field).reason, "WMA-161", None)
    else:
        _begin_turn(field)


def _begin_turn(field: Field) -> None:
    field.turn += 1
    field.active, field.phase = SIDES[(field.turn - 1) % 2], Phase.INITIATIVE
    field.commanding, field.has_commanded = "", False
    for unit in list(field.units.values()):
        if unit.orders or unit.is_spent or unit.rounds:
            field.set(unit, orders=0, is_spent=False, rounds=0)
    for commander in list(field.commanders.values()):
        if commander.is_finished or commander.rode_from:
            field.set_commander(commander, is_finished=False, rode_from=None)
    for unit in [each for each in field.units.values() if each.away and each.side == field.active]:
        if field.tables.army_of[unit.id].id not in field.withdrawn:
            returning.roll_for(field, unit)
