"""Moving on an order, and adjusting where a charge, a pursuit, a fall-back or a return put a unit."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.games.warmaster import aside, commanders, falling_back, movement, orders, returning, support
from suite.games.warmaster.actions import Move
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Part, Shape, is_parallel, shape_of
from suite.games.warmaster.state import Leave, Placing, Unit

MARCHES = (Leave.MOVE, Leave.CRAWL)


def check(field: Field, moves: Sequence[Move], placings: Mapping[str, Placing]) -> Refusal | None:
    moving = [each.unit for each in moves]
    ends = {each.unit: field[each.unit].changed(stands=each.stands) for each in moves}
    for move in moves:
        if (leave := placings.get(move.unit)) is None:
            return Refusal(say("{unit} needs an order to move.", unit=field.name(move.unit)), "WMA-115")
        unit, end = field[move.unit], ends[move.unit].shape
        if refusal := _why_not(field, unit, end, leave, moving):
            return refusal
    if any(first.shape.overlaps(second.shape) for first, second in combinations(ends.values(), 2)):
        return Refusal(say("Units may not overlap."), "WMA-121")
    if len(placings) > 1:  # WMA-117
        brigade = [(ends.get(each.unit) or field[each.unit], each) for each in placings.values()]
        if any(_outruns_its_riders(field, unit, each, [unit for unit, _each in brigade]) for unit, each in brigade):
            return Refusal(say("Beyond their own pace, runners must end touching those who carry them."), "WMA-183")
        moved = [unit for unit, each in brigade if each.leave is Leave.MOVE and unit.stands != each.origin]
        stayed = [unit for unit, each in brigade if each.leave is Leave.MOVE and unit.stands == each.origin]
        if moved[1:] and not any(orders.is_together(field, each) for each in (moved, moved + stayed)):
            return Refusal(say("The units of a brigade that move must end touching."), "WMA-117")
    return None


def _outruns_its_riders(field: Field, unit: Unit, leave: Placing, brigade: Sequence[Unit]) -> bool:
    pace = field.troop(unit).pace
    if leave.leave is not Leave.MOVE or leave.reach <= pace or not unit.stands:
        return False
    return movement.length_of(shape_of(leave.origin, unit.base), unit.shape) > pace + 0.01 and not any(
        each.stands and each.shape.is_within(unit.shape, ALIGNED) for each in movement.carriers(field, unit, brigade)
    )


def _why_not(field: Field, unit: Unit, end: Shape, leave: Placing, moving: Sequence[str]) -> Refusal | None:
    start = unit if unit.stands == leave.origin else unit.changed(stands=leave.origin)
    if leave.leave in MARCHES:
        reach = movement.reach_toward(field, start, leave.reach, end)
        return movement.why_not_there(field, unit, end, moving) or movement.why_not_reached(
            field, start, end, reach, moving
        )
    if leave.leave is Leave.FALL_BACK:
        return falling_back.why_not(field, start, end, leave.reach)
    if leave.leave is Leave.ASIDE:
        return aside.why_not(field, field.agenda[0], unit, end, leave)
    if leave.leave is Leave.RETURN:
        return movement.why_not_there(field, unit, end) or returning.why_not(field, unit, leave.origin, end)
    return movement.why_not_there(field, unit, end, may_touch=True) or _why_not_in_contact(
        field, unit, start, end, leave
    )


def _why_not_in_contact(field: Field, unit: Unit, start: Unit, end: Shape, leave: Placing) -> Refusal | None:
    """The stands that fight to their front stay. The others may go elsewhere, against the same enemies."""
    is_charge = leave.leave is Leave.CHARGE
    rule, enemies = "WMA-124" if is_charge else "WMA-146", field.around(end.centre, end.radius + TOUCH, unit.id)
    enemies = [each for each in enemies if each.side != unit.side]
    after = [support.touches_of(each, enemies) for each in end.stands]
    before = dict(zip(unit.stands, support.touches(field, unit.id), strict=True))
    facing = next((pose for pose, met in before.items() if any(each.own is Part.FRONT for each in met)), unit.stands[0])
    fixed = [
        pose for pose, met in before.items() if any(t.own is Part.FRONT for t in met) and is_parallel(pose, facing)
    ]
    if not {*(fixed or [facing])} <= {*end.poses}:
        return Refusal(say("The stands that met the enemy head on stay where they are."), rule)
    if {each.enemy for met in after for each in met} != {*unit.foes}:
        return Refusal(say("It must touch the same enemies."), rule)
    may_wrap = not is_charge or any(each.theirs is Part.FLANK for each in before[facing])
    for stand, met in zip(end.stands, after, strict=True):
        if stand.pose in before:
            continue
        is_square = any(each.own is Part.FRONT for each in met)
        if is_charge and not is_parallel(stand.pose, facing):
            can_follow = all(
                not field.troop(unit).is_infantry or not field.troop(field[t.enemy]).is_mounted for t in met
            )
            if not (may_wrap and is_square and can_follow):
                return Refusal(say("Charging stands all face the same way, unless they wrap round a flank."), "WMA-19")
        if not is_charge and met and not is_square:
            return Refusal(say("A pursuing stand may not be put corner to corner with the enemy."), "WMA-48")
        if not is_charge and meets_horses(field, unit, met):
            return Refusal(say("Pursuing infantry may not meet the front of cavalry or chariots."), "WMA-46")
        if start.shape.distance_to(stand.pose.point) > leave.reach + stand.radius:
            text = say("That is beyond its move of {reach}.", reach=Length(leave.reach))
            return Refusal(text, "WMA-22" if is_charge else "WMA-47")
    return None


def meets_horses(field: Field, unit: Unit, met: Sequence[support.Touch]) -> bool:
    """WMA-46: the front of riders who retreat from this combat, unless they slid along its edge and touch it still."""
    return field.troop(unit).is_infantry and any(
        each.theirs is Part.FRONT
        and field.troop(enemy := field[each.enemy]).is_mounted
        and enemy.has_retreated
        and enemy.id not in unit.foes
        for each in met
    )


def place(field: Field, moves: Sequence[Move]) -> None:
    leave = field.placings[moves[0].unit]
    far = movement.length_of(
        shape_of(leave.origin, field[leave.unit].base), shape_of(moves[0].stands, field[leave.unit].base)
    )
    names = field.names(each.unit for each in moves)
    if leave.leave in MARCHES:
        field.mention(
            say("{units}: a move of {far}.", units=names, far=Length(far)), "WMA-121", moves[0].stands[0].point
        )
    else:
        field.mention(say("{units}: the stands are adjusted.", units=names), "", moves[0].stands[0].point)
    for move in moves:
        is_forced = field.placings[move.unit].leave not in MARCHES
        field.set(commanders.march(field, field[move.unit], move.stands, is_forced), aims=())
