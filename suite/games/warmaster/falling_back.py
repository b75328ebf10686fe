"""Falling back from a combat (WMA-51, WMA-147)."""

import math
from collections.abc import Iterable, Sequence

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import direction
from suite.games.warmaster import commanders, losses, movement, pushing
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import TOUCH, Edge, Shape, Stands, shape_of, shifted
from suite.games.warmaster.state import Leave, Placing, Unit
from suite.games.warmaster.tables import enemy_of

LEAST = 1.0  # cm that it goes, and that it ends from the enemy


def why_not(field: Field, unit: Unit, end: Shape, reach: float) -> Refusal | None:
    """`unit` stands where it fought."""
    start, first = unit.stands[0], end.poses[0]
    east, north = first.x - start.x, first.y - start.y
    if not LEAST - 0.01 <= (far := math.hypot(east, north)) <= reach + 0.01:
        return Refusal(say("It falls back from {least} to {most}.", least=Length(LEAST), most=Length(reach)), "WMA-51")
    way = east / far, north / far
    is_rigid = all(
        math.dist(old.point, new.point) < TOUCH and old.facing == new.facing
        for old, new in zip(shifted(unit.stands, way, far), end.poses, strict=True)
    )
    if not is_rigid or not any(
        each.zone_of(each.pose.shifted(way, 100).point) is Edge.REAR for each in unit.shape.stands
    ):
        return Refusal(say("It falls back as it stands, into the zone behind one of its rear edges."), "WMA-51")
    if met := pushing.in_the_way(field, unit, way, far - 0.02):
        return Refusal(say("{unit} is in the way.", unit=field.name(met[0][1])), "WMA-147")
    if pushing.terrain_run(field, unit, way, far) < far:
        return Refusal(say("These troops cannot enter that terrain."), "WMA-123")
    if field.within(unit, LEAST - 0.01, enemy_of(unit.side), end):
        return Refusal(say("It must end {least} clear of the enemy.", least=Length(LEAST)), "WMA-51")
    return movement.why_not_there(field, unit, end)


def proposal(field: Field, unit: Unit, reach: float, is_short: bool) -> Stands | None:
    """Straight back if it can, or else at a slant."""
    facings = dict.fromkeys(each.facing for each in unit.stands)
    for way in (direction(facing + 180 + turn) for turn in (0, -40, 40) for facing in facings):
        run = pushing.clear_run(field, unit, way, reach)
        steps = [float(far) for far in range(1, math.ceil(run))] + [run]
        for far in (steps if is_short else steps[::-1])[:6]:
            stands = shifted(unit.stands, way, far)
            if not why_not(field, unit, shape_of(stands, unit.base), reach):
                return stands
    return None


def _can_keep_close(trial: Field, units: Sequence[Unit], reach: int) -> bool:
    """Whether the front ranks get clear if those behind them go no farther than they must."""
    stuck = list(units)
    for unit in (*units, *units):
        if unit in stuck and (stands := proposal(trial, trial[unit.id], reach, True)):
            trial.put(unit, stands)
            stuck.remove(unit)
    return not any(each.foes for each in stuck)


def fall_back(field: Field, units: Iterable[Unit], reach: int, is_short: bool) -> None:
    """The rear ranks go first. One that cannot get clear is confused, and fights on in the next turn."""
    waiting = sorted(units, key=lambda each: bool(each.foes))
    is_close = is_short and _can_keep_close(field.copy(), waiting, reach)
    for is_last_try in (False, True):
        for unit in [field[each.id] for each in waiting]:
            if stands := proposal(field, unit, reach, is_close or (is_short and bool(unit.foes))):
                far = Length(math.dist(stands[0].point, unit.stands[0].point))
                field.allow(Placing(unit.id, Leave.FALL_BACK, unit.stands, reach))
                commanders.march(field, unit, stands, is_forced=True)
                field.tell(say("{unit} falls back {far}.", unit=field.name(unit), far=far), "WMA-147", field[unit.id])
                waiting = [each for each in waiting if each.id != unit.id]
            elif is_last_try and unit.foes:
                losses.confuse(field, field.set(unit, rounds=2), say("it cannot fall back clear"), "WMA-51")
