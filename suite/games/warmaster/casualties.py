"""Which stands a unit loses (WMA-131). Its owner is asked only if each choice gives up something."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations, islice

from suite.engine.phrases import Phrase, say, say_n, series
from suite.games.warmaster import losses, pushing, support
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Array, Part, Stands, joined, shape_of
from suite.games.warmaster.state import Task, Topic, Unit

_MOST_CHOICES = 6
_MOST_DRIVEN = 6  # cm for each hit


def wound(field: Field, unit: Unit, hits: int) -> list[Task]:
    """Takes the stands off at once. The task, which must come before anything moves, may put it otherwise."""
    unit = field[unit.id]
    lost, left = divmod(unit.hits + hits, field.troop(unit).hits)
    if lost >= len(unit.stands):
        losses.destroy(field, unit, say("{unit} is destroyed.", unit=field.name(unit)), "WMA-131")
        return []
    unit = field.set(unit, hits=left)
    if not lost:
        return []
    field.set(field.put(unit, survivors(field, unit, lost)), aims=())
    text = say_n("{unit} loses {count} stand.", "{unit} loses {count} stands.", lost, unit=field.name(unit))
    field.tell(text, "WMA-131", unit)
    return [Task(Topic.LOSS, unit.side, (unit.id,), stands=unit.stands)]


def survivors(field: Field, unit: Unit, lost: int) -> Stands:
    """The unit stays in one piece, and keeps those stands that touch the enemy for as long as it can."""
    kept, enemies = list(unit.shape.stands), [each for foe in unit.foes for each in field[foe].shape.stands]
    for _stand in range(lost):
        for stand in sorted(kept, key=lambda each: (sum(map(each.touches, enemies)), -kept.index(each))):
            if len(joined(rest := [each for each in kept if each is not stand])) == len(rest):
                kept = rest
                break
    return tuple(each.pose for each in kept)


def remainders(field: Field, task: Task) -> list[Stands]:
    """What may be left: in one piece, and against as many enemy units as it can be. What is left now comes first."""
    unit = field[task.units[0]]
    whole = (each for each in combinations(task.stands, len(unit.stands)) if shape_of(each, unit.base).is_whole)
    found = list(dict.fromkeys((unit.stands, *islice(whole, _MOST_CHOICES))))
    enemies = _near(field, unit, task)
    foes = [
        sum(other.side != unit.side and shape_of(each, unit.base).is_within(other.shape, TOUCH) for other in enemies)
        for each in found
    ]
    return [each for each, count in zip(found, foes, strict=True) if count == max(foes)]


def _near(field: Field, unit: Unit, task: Task) -> list[Unit]:
    before = shape_of(task.stands, unit.base)
    return field.around(before.centre, before.radius + ALIGNED, unit.id)


def _merits(field: Field, unit: Unit, task: Task) -> Iterator[Hashable]:
    """Each thing that an owner would rather have than not, once for every stand that has it."""
    near, shape = _near(field, unit, task), unit.shape
    enemies = [each for each in near if each.side != unit.side]
    yield from (each.id for each in near if each.side == unit.side and shape.is_within(each.shape, ALIGNED))
    yield from ["regular"] * (shape.array is not Array.IRREGULAR)
    pushes = [
        (way, each.figure * (_MOST_DRIVEN if each.topic is Topic.SHOT_AT else 1), each.units)
        for each in field.agenda
        for mover, way in zip(each.units, each.ways, strict=False)
        if mover == unit.id
    ]
    for stand in shape.stands:
        met = support.touches_of(stand, enemies)
        yield from {("fights", each.enemy) for each in met} | {"front" for each in met if each.own is Part.FRONT}
        yield from ["unflanked"] * (not any(each.is_flanking for each in met))
        yield from ["covered"] * any(each.effect.cover and each.holds(stand.centre) for each in field.terrain.areas)
        for way, far, moving in pushes:
            others = (each for each in field.around(stand.centre, far + stand.radius) if each.id not in moving)
            runs = (pushing.run_to([stand], way, each.shape) for each in others)
            yield from ["free"] * (min(pushing.stand_run(field, unit, stand, way, far), *runs, math.inf) > far)


def propose(field: Field, task: Task) -> bool:
    """Leaves the best on the table, and says whether any other has something that it lacks."""
    unit = field[task.units[0]]
    merits = {each: Counter(_merits(field, unit.changed(stands=each), task)) for each in remainders(field, task)}
    best = max(merits, key=lambda each: merits[each].total())
    if best != unit.stands:
        field.put(unit, best)
    return not all(each <= merits[best] for each in merits.values())


def naming(unit: Unit, before: Stands, left: Stands) -> Phrase:
    """Of the stands that would go, by their places as the unit faces."""
    frame = shape_of(before, unit.base).frame
    places = [frame.offset(each.centre) for each in shape_of(before, unit.base).stands]
    names = []
    for pose, (right, ahead) in zip(before, places, strict=True):
        if pose not in left:
            across = _side(right, [each[0] for each in places])
            names.append(_PLACES[across, _side(ahead, [each[1] for each in places])])
    return series(names)


def _side(own: float, others: list[float]) -> int:
    """-1 or 1 at either end of them, and 0 in the middle or if they are level."""
    return (own > max(others) - ALIGNED) - (own < min(others) + ALIGNED)


_PLACES = {
    (-1, 1): say("Front left"),
    (0, 1): say("Front"),
    (1, 1): say("Front right"),
    (-1, 0): say("Left"),
    (0, 0): say("Middle"),
    (1, 0): say("Right"),
    (-1, -1): say("Rear left"),
    (0, -1): say("Rear"),
    (1, -1): say("Rear right"),
}
