"""Giving an order, and what comes of failing: portents and blunders (WMA-06, WMA-115, WMA-118, WMA-152)."""

import math
from collections.abc import Sequence

from suite.engine.game import Note, Refusal
from suite.engine.phrases import Length, Phrase, Value, say
from suite.engine.plane import Pose, direction
from suite.games.warmaster import charging, commanders, losses, movement, orders, placing, pushing, sight
from suite.games.warmaster.actions import Charge, Move, Order
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import ALIGNED, Stands, apart, shape_of, shifted
from suite.games.warmaster.state import Commander, Leave, Phase, Placing, Task, Topic, Unit
from suite.games.warmaster.tables import SIGHT, Rank, enemy_of

_VERDICTS = {
    "obeyed": say("The order is obeyed."),
    "failed": say("The order fails."),
    "blunder": say("The order is a blunder."),
}


def leaves(field: Field, units: Sequence[Unit]) -> dict[str, Placing]:
    paces = zip(units, movement.paces(field, units), strict=True)
    return {each.id: Placing(each.id, Leave.MOVE, each.stands, pace) for each, pace in paces}


def check(field: Field, order: Order) -> Refusal | None:
    units = [field[each] for each in order.units]
    for unit in units:
        if refusal := orders.why_not_ordered(field, unit):
            return refusal
    if refusal := (orders.why_no_brigade(field, units) if units[1:] else None) or orders.why_not_by(
        field, field.commanders[order.commander], units
    ):
        return refusal
    movers = [each.unit for each in order.moves] + ([order.charge.unit] if order.charge else [])
    if not {*movers} <= {*order.units} or (order.moves and order.charge):
        return Refusal(say("Only the units that have the order may move on it."), "WMA-115")
    if order.charge:
        return charging.check(field, order.charge, leaves(field, units)[order.charge.unit].reach)
    return _why_not_moved(field, order.units, order.moves) if order.moves else None


@by_position
def _why_not_moved(field: Field, units: tuple[str, ...], moves: tuple[Move, ...]) -> Refusal | None:
    return placing.check(field, moves, leaves(field, field.present(units)))


def appoint(field: Field, commander: Commander) -> None:
    """WMA-115: one commander finishes before another begins."""
    if commander.id != field.commanding:
        if field.has_commanded:
            _finish(field, field.commanders[field.commanding])
        field.commanding, field.has_commanded = commander.id, False


def _finish(field: Field, commander: Commander) -> None:
    field.set_commander(commander, is_finished=True)
    field.commanding, field.has_commanded = "", False
    _spend(field, 0)


def _spend(field: Field, above: int) -> None:
    """A unit's orders come one after another, so those that have had more than this are done."""
    for unit in [each for each in field.units.values() if each.orders > above and not each.is_spent]:
        field.set(unit, is_spent=True)


def wording(field: Field, order: Order) -> Phrase:
    names: dict[str, Value] = {"commander": field.name(order.commander), "units": field.names(order.units)}
    if order.charge:
        return say("{commander} orders {units} to charge {enemy}.", enemy=field.name(order.charge.target), **names)
    return say("{commander} orders {units} to move.", **names)


def give(field: Field, order: Order) -> None:
    field.tell(wording(field, order), "WMA-15" if order.charge else "WMA-115", field[order.units[0]])
    appoint(field, field.commanders[order.commander])
    field.phase, field.placings, field.has_commanded = Phase.ORDERS, {}, True
    _spend(field, field[order.units[0]].orders)
    throw(field, order)


def throw(field: Field, order: Order) -> None:
    commander, units = field.commanders[order.commander], [field[each] for each in order.units]
    command, changes = field.tables.officers[commander.id].command, orders.modifiers(field, commander, units)
    need, name = command + sum(each.change for each in changes), field.name(commander)
    roll = field.roll(2, commander.side, say("{commander}'s order", commander=name))
    near_camels = roll.total > need and orders.fears_camels(field, units)
    verdict = orders.verdict(roll.total, need, orders.is_general(field, commander), near_camels)
    notes = [Note(say("Command {command}", command=command), "WMA-115"), *(each.note for each in changes)]
    notes.append(Note(say("Needs {need} or less", need=need), "", roll))
    notes += [Note(say("Horses will not face camels"), "WMA-180")] * near_camels
    field.tell(_VERDICTS[verdict], "WMA-118" if verdict == "blunder" else "WMA-115", units[0], notes=notes)
    if verdict == "obeyed":
        obey(field, order)
    else:
        task = Task(Topic.PORTENTS, commander.side, order.units, figure=verdict == "blunder", order=order)
        field.next_do(task) if commander.has_portents else fail(field, task)


def obey(field: Field, order: Order) -> None:
    units = [field.set(field[each], orders=field[each].orders + 1) for each in order.units]
    field.placings = leaves(field, units)
    if order.charge:
        charging.make(field, order.charge, field.placings[order.charge.unit].reach)
    elif order.moves:
        placing.place(field, order.moves)


def fail(field: Field, task: Task) -> None:
    """WMA-115: the commander is finished, and if he is the general so is his whole army."""
    assert task.order
    commander, armies = field.commanders[task.order.commander], field.tables.army_of
    units = [field.set(field[each], is_spent=True) for each in task.units]
    _finish(field, commander)
    if orders.is_general(field, commander):
        for each in field.living(commander.side):
            if armies[each.id] is armies[commander.id]:
                field.set_commander(each, is_finished=True)
    if task.figure:
        _blunder(field, commander, units)


def _blunder(field: Field, commander: Commander, units: Sequence[Unit]) -> None:
    roll = field.roll(1, commander.side, say("{commander}'s blunder", commander=field.name(commander)))
    is_junior = field.tables.officers[commander.id].rank is Rank.SUBORDINATE
    result, notes = roll.total + is_junior, [Note(say("+1 a subordinate"), "WMA-118")] * is_junior
    texts = (
        say("The troops lose heart, and will be harder to order for the rest of the battle."),
        say("The troops draw back from any enemy within their move."),
        say("The troops may move at half pace, but not charge."),
        say("The troops rush at the nearest enemy in sight."),
    )
    field.tell(texts[result // 2], "WMA-118", units[0], roll, notes=notes)
    if result == 1:
        field.next_do(Task(Topic.BLAME, commander.side, tuple(each.id for each in units)))
        return
    enemies = field.standing(enemy_of(commander.side))

    def nearness(unit: Unit) -> float:
        return min((apart(unit.shape, each.shape) for each in enemies), default=0)

    for ordered in sorted(units, key=nearness, reverse=result < 4):  # so that none is in the way of the next
        if not (unit := field[ordered.id]).stands or unit.foes:
            continue
        reach = movement.pace(field, unit)
        if result in (4, 5):
            half = reach if field.troop(unit).skirmishes else min(reach, field.troop(unit).pace / 2)
            field.allow(Placing(unit.id, Leave.CRAWL, unit.stands, half))
        elif result < 4:
            _draw_back(field, unit, reach)
        else:
            _rush(field, unit, reach)


def blame(field: Field, unit: Unit) -> None:
    field.set(unit, blunders=unit.blunders + 1)
    field.tell(say("{unit} is at −1 on all its orders from now on.", unit=field.name(unit)), "WMA-118", unit)


def _run(field: Field, unit: Unit, bearing: float, distance: float) -> Stands:
    way = direction(bearing)
    stands = shifted(unit.stands, way, pushing.clear_run(field, unit, way, distance))
    return unit.stands if movement.why_not_there(field, unit, shape_of(stands, unit.base)) else stands


def _stampede(field: Field, unit: Unit, stands: Stands, text: Phrase, rule: str) -> None:
    before, has_moved = field.within(unit, ALIGNED, unit.side), stands != unit.stands
    unit = commanders.march(field, unit, stands)
    field.tell(text, rule, unit)
    if has_moved:
        losses.trample(field, unit, dict.fromkeys(each.id for each in before + field.within(unit, ALIGNED, unit.side)))


def _bearing(unit: Unit, enemy: Unit) -> float:
    east, north = pushing.away_from(unit, enemy)
    return math.degrees(math.atan2(east, north))


def _draw_back(field: Field, unit: Unit, reach: float) -> None:
    """WMA-06: to a full move from every enemy, or as far from them as it can get."""
    full = field.troop(unit).pace
    if not (near := sight.enemies_within(field, unit.id, full)):
        return
    enemies, bearing = field.standing(enemy_of(unit.side)), _bearing(unit, field[near[0]])
    short = min(full - apart(unit.shape, field[near[0]].shape) + 0.1, reach)

    def clearance(stands: Stands) -> float:
        return min(full, *(apart(shape_of(stands, unit.base), each.shape) for each in enemies))

    tries = [_run(field, unit, bearing + turn, far) for far in (short, reach) for turn in (0, -45, 45)]
    stands = max([*tries, unit.stands], key=clearance)
    far = Length(math.dist(stands[0].point, unit.stands[0].point))
    _stampede(field, unit, stands, say("{unit} draws back {far}.", unit=field.name(unit), far=far), "WMA-06")


def _rush(field: Field, unit: Unit, reach: float) -> None:
    if not (seen := sight.nearest_seen(field, unit, SIGHT)):
        field.allow(Placing(unit.id, Leave.MOVE, unit.stands, reach))
    elif not charging.check(field, charge := Charge(unit.id, seen[0].id), reach):
        charging.make(field, charge, reach)
    else:
        stands = _run(field, unit, bearing := _bearing(unit, seen[0]) + 180, reach)
        if abs(Pose(0, 0, unit.stands[0].facing).local(direction(bearing))[0]) > 0.01:
            stands = _run(field, unit, bearing, movement.reach_toward(field, unit, reach, shape_of(stands, unit.base)))
        text = say("{unit} rushes toward {enemy}.", unit=field.name(unit), enemy=field.name(seen[0]))
        _stampede(field, unit, stands, text, "WMA-118")
