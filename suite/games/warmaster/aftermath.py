"""What winners do, and both sides after a draw (WMA-50, WMA-53, WMA-146 to WMA-148)."""

from collections.abc import Sequence
from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.games.warmaster import charges, charging, falling_back, losses, pursuit, sight, support
from suite.games.warmaster.actions import Charge, Reply
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Task, Topic, Unit
from suite.games.warmaster.tables import CLOSE, Special

FALLS = (Reply.FALL_BACK, Reply.STEP_BACK)
_NOT_NOW = Refusal(say("That is not one of its choices now."), "WMA-146")


def advance_of(field: Field, unit: Unit) -> Charge | Refusal:
    """WMA-50: at the nearest enemy in sight, within 20 cm."""
    if unit.has_advanced or unit.foes:
        return Refusal(say("A unit advances once in a turn, and only when it is clear of the enemy."), "WMA-148")
    refusal = Refusal(say("It sees no enemy within 20 cm."), "WMA-50")
    for enemy in sight.nearest_seen(field, unit, CLOSE):
        if not isinstance(found := charges.assault(field, unit.id, enemy.id, CLOSE), Refusal):
            return Charge(unit.id, enemy.id)
        refusal = found
    return refusal


def may_stay(field: Field, unit: Unit) -> bool:
    """WMA-144: after a draw, a unit that is defended or fortified need not fall back; nor need those behind it."""
    if not unit.foes:  # one that losses have left out of contact has nothing to fall back from
        takers = {each.to for each in support.supports(field) if each.unit == unit.id}
        return all(may_stay(field, field[each]) for each in takers)
    met = zip(unit.shape.stands, support.touches(field, unit.id), strict=True)
    return any(losses.cover_of(field, unit, stand, each.stand) for stand, touches in met for each in touches)


def why_not(field: Field, task: Task, unit: Unit, reply: Reply) -> Refusal | None:
    if reply in FALLS:
        return None
    if reply is Reply.STAND:
        is_bound = task.topic is Topic.DRAWN and unit.id not in task.steady
        return Refusal(say("After a draw, only defended troops may stay."), "WMA-144") if is_bound else None
    if task.topic is not Topic.WON:
        return _NOT_NOW
    is_rout = not field.present(task.enemies)
    if reply is Reply.ADVANCE and is_rout:
        return found if isinstance(found := advance_of(field, unit), Refusal) else None
    if is_rout or reply not in (Reply.PURSUE, Reply.SUPPORT):
        return _NOT_NOW
    if field.is_fortified(unit):
        return Refusal(say("Fortified troops do not pursue."), "WMA-146")
    if reply is Reply.PURSUE:
        return stands if isinstance(stands := pursuit.pursuit(field, unit.id, task.enemies), Refusal) else None
    if pursuit.into_support(field, unit, [each.id for each in field.standing(unit.side) if each.pursuit]):
        return None
    return Refusal(say("Going straight ahead would not bring it into support of a pursuer."), "WMA-48")


def _fall_back(field: Field, task: Task, units: Sequence[Unit], reply: Reply) -> Task:
    """WMA-147: one roll serves the whole side."""
    if units and not task.roll:
        roll = field.roll(3, task.side, say("How far {army} may fall back", army=field.side_name(task.side)))
        field.tell(say("The dice for falling back."), "WMA-147", units[0], roll)
        task = replace(task, roll=roll.total)
    falling_back.fall_back(field, units, task.roll, reply is Reply.STEP_BACK)
    return task


def _press_on(field: Field, task: Task, unit: Unit, reply: Reply) -> None:
    if reply is Reply.ADVANCE:
        charge = advance_of(field, unit)
        assert isinstance(charge, Charge)
        friend = charges.supporter(field, unit)
        for each in (unit, friend) if friend else (unit,):
            field.set(each, has_advanced=True, rounds=0, has_fought=False, has_retreated=False)
        charging.make(field, charge, CLOSE, is_advance=True)
    elif reply is Reply.PURSUE:
        stands = pursuit.pursuit(field, unit.id, task.enemies)
        assert not isinstance(stands, Refusal)
        pursuit.follow(field, unit, stands, task, False)
    elif spot := pursuit.into_support(field, unit, [each.id for each in field.standing(unit.side) if each.pursuit]):
        pursuit.follow(field, unit, spot, task, True)


def decide(field: Field, task: Task, unit: Unit, reply: Reply) -> None:
    """For one unit. The question stays open, so that the others can follow and its stands can be adjusted."""
    later, field.agenda = field.agenda, ()
    if reply in FALLS:
        task = _fall_back(field, task, [unit], reply)
    elif reply is not Reply.STAND:
        _press_on(field, task, unit, reply)
    field.agenda += (replace(task, units=tuple(each for each in task.units if each != unit.id)), *later)


def in_order(field: Field, task: Task) -> list[Unit]:
    """The nearest to the enemy first, but hamippoi after their cavalry (WMA-183)."""
    enemies = field.present(task.enemies)

    def rank(unit: Unit) -> tuple[bool, int]:
        far = min((round(unit.shape.distance_to(each.shape.centre)) for each in enemies), default=0)
        return field.has(unit, Special.HAMIPPOI), far

    return sorted(field.present(task.units), key=rank)


def decide_all(field: Field, task: Task, reply: Reply) -> None:
    """Each does so if it can, and stands if it cannot. Infantry that can support a pursuer does that."""
    if reply in FALLS:
        _fall_back(field, task, field.present(task.units), reply)
    elif reply is Reply.STAND:
        _fall_back(
            field, task, [u for u in field.present(task.units) if why_not(field, task, u, reply)], Reply.STEP_BACK
        )
    for each in in_order(field, task) if reply in (Reply.PURSUE, Reply.ADVANCE) else ():
        if not (unit := field[each.id]).stands:
            continue
        tried = (Reply.PURSUE, Reply.SUPPORT) if reply is Reply.PURSUE else (reply,)
        if reply is Reply.PURSUE and not why_not(field, task, unit, Reply.SUPPORT) and _is_screened(field, unit):
            tried = (Reply.SUPPORT,)
        if choice := next((way for way in tried if not why_not(field, task, unit, way)), None):
            _press_on(field, task, unit, choice)


def _is_screened(field: Field, unit: Unit) -> bool:
    ahead = unit.shape.frame.pose.world(0, CLOSE)
    return any(
        block.is_crossed(unit.shape.centre, ahead, 0)
        for each in field.standing(unit.side)
        if each.pursuit and each.id != unit.id
        for block in each.shape.blocks
    )


def compelled(field: Field, task: Task) -> tuple[Unit, Reply] | None:
    """WMA-178: fanatics pursue and advance whenever they can, and before the others."""
    for unit in field.present(task.units) if task.topic is Topic.WON else ():
        for reply in (Reply.PURSUE, Reply.ADVANCE) if field.has(unit, Special.FANATICS) else ():
            if not why_not(field, task, unit, reply):
                return unit, reply
    return None
