"""Friends who make way by stepping aside (WMA-135). Only the stands that are in the path move."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, product

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Point
from suite.games.warmaster import commanders, driving, movement, pushing
from suite.games.warmaster.field import Field
from suite.games.warmaster.routes import Going
from suite.games.warmaster.shapes import TOUCH, Rect, Shape, Stands, joined, shape_of, stepped
from suite.games.warmaster.slots import Site
from suite.games.warmaster.state import Leave, Placing, Task, Topic, Unit

Path = tuple[Unit, Point, float]  # who goes, which way, and how far


def _paths(field: Field, task: Task) -> list[Path]:
    movers = [(field[each], way) for each, way in zip(task.units, task.ways, strict=True) if field[each].stands]
    is_driven = task.topic is Topic.DRIVEN
    return [
        (unit, way, driving.course(field, unit, way, task.figure)[0] if is_driven else task.figure)
        for unit, way in movers
    ]


def _in_the_path(paths: Sequence[Path], stand: Rect) -> bool:
    shape = shape_of((stand.pose,), (stand.width, stand.depth))
    return any(pushing.run_to(unit.shape.blocks, way, shape) < far - TOUCH / 6 for unit, way, far in paths)


def _in_the_way(field: Field, task: Task, paths: Sequence[Path]) -> dict[str, Path]:
    """The friends that are free to move, each with a path that it is in."""
    return {
        other.id: (unit, way, far)
        for unit, way, far in paths
        for _run, other in pushing.in_the_way(field, unit, way, far - 0.02)
        if other.side == unit.side and not other.foes and other.id not in task.units
    }


def _why_not_there(field: Field, paths: Sequence[Path], start: Unit, end: Shape, reach: float) -> Refusal | None:
    if any(_in_the_path(paths, each) for each in end.stands):
        return Refusal(say("It must end out of its friend's path."), "WMA-135")
    if refusal := movement.why_not_there(field, start, end):
        return refusal
    movers = [unit.id for unit, _way, _far in paths]
    if any(each.foes and each.id not in movers for each in field.within(start, TOUCH, start.side, end)):
        return Refusal(say("It may not make way into a combat."), "WMA-135")
    going = Going(field, start, field.barriers(start), reach, ())
    for first, last in zip(start.shape.stands, end.stands, strict=True):
        if (spare := reach - max(map(math.dist, first.points, last.points))) < -0.01:
            return Refusal(say("That is beyond its move of {reach}.", reach=Length(reach)), "WMA-135")
        if first is not last and isinstance(detour := going.detour(first.centre, last.centre, spare), Refusal):
            return detour
    return None


def _anchors(unit: Unit, paths: Sequence[Path], path: Path) -> Iterator[dict[int, Rect]]:
    """The stands that the others form on: those that are clear, or else the one that gets clear soonest."""
    stands = unit.shape.stands
    if clear := [each for each in stands if not _in_the_path(paths, each)]:
        parts = sorted((joined(clear[place:] + clear[:place]) for place in range(len(clear))), key=len, reverse=True)
        yield from ({stands.index(each): each for each in part} for part in parts)
        return
    (east, north), found = path[1], []
    for side in ((north, -east), (-north, east)):
        for place, stand in enumerate(stands):
            near = min(x * side[0] + y * side[1] for x, y in stand.points)
            for mover, _way, _far in paths:
                edge = max(x * side[0] + y * side[1] for block in mover.shape.blocks for x, y in block.points)
                moved = Rect(stand.pose.shifted(side, edge - near), *unit.base)
                if edge > near and not _in_the_path(paths, moved):
                    found.append((round(edge - near, 2), place, moved))
    yield from ({place: moved} for _far, place, moved in sorted(found, key=lambda each: each[:2])[:4])


def _formed_on(site: Site, unit: Unit, anchors: dict[int, Rect], paths: Sequence[Path], in_line: bool) -> Stands | None:
    def slots(placed: Sequence[Rect]) -> Iterator[Rect]:
        ahead = (site.rect(stepped(each.pose, 0, each.depth)) for each in placed)
        found = chain(site.beside(placed) if in_line else (), site.behind(placed), ahead)
        return (each for each in found if not _in_the_path(paths, each))

    if not (placed := site.filled([*anchors.values()], len(unit.stands), slots)):
        return None
    # The stand that has farthest to come takes the nearest place.
    others = [place for place in range(len(unit.stands)) if place not in anchors]
    others.sort(key=lambda place: -math.dist(unit.stands[place].point, placed[0].centre))
    places = dict(zip((*anchors, *others), placed, strict=True))
    return tuple(places[place].pose for place in sorted(places))


def _proposal(field: Field, unit: Unit, paths: Sequence[Path], path: Path) -> Stands | None:
    reach = movement.pace(field, unit)
    site = Site(field, unit, unit.shape.centre, unit.shape.radius + reach)
    for anchors, in_line in product(_anchors(unit, paths, path), (True, False)):
        stands = _formed_on(site, unit, anchors, paths, in_line)
        if stands and not _why_not_there(field, paths, unit, shape_of(stands, unit.base), reach):
            return stands
    return None


def proposals(field: Field, task: Task) -> dict[str, Stands]:
    """Where each friend that can step aside would stand. They do so once."""
    if task.aside or not (friends := _in_the_way(field, task, paths := _paths(field, task))):
        return {}
    trial, found = field.copy(), {}
    for friend, path in friends.items():
        if stands := _proposal(trial, trial[friend], paths, path):
            found[friend] = trial.put(trial[friend], stands).stands
    return found


def step(field: Field, task: Task) -> Task:
    """Gives the task with those that have stepped aside on record."""
    friends, stepped_aside = _in_the_way(field, task, _paths(field, task)), []
    for friend, stands in proposals(field, task).items():
        unit = field[friend]
        field.allow(Placing(friend, Leave.ASIDE, unit.stands, movement.pace(field, unit), is_loose=True))
        commanders.march(field, unit, stands, is_forced=True)
        field.tell(say("{unit} steps aside.", unit=field.name(unit)), "WMA-135", field[friend])
        stepped_aside.append((friend, friends[friend][0].id))
    return replace(task, aside=(*task.aside, *stepped_aside))


def why_not(field: Field, task: Task, unit: Unit, end: Shape, leave: Placing) -> Refusal | None:
    """Of an adjustment. The stands that the others formed on stay."""
    fixed = [place for place, each in enumerate(unit.stands) if each == leave.origin[place]] or [
        min(range(len(unit.stands)), key=lambda place: math.dist(unit.stands[place].point, leave.origin[place].point))
    ]
    if any(end.poses[place] != unit.stands[place] for place in fixed):
        return Refusal(say("The others form on that stand, so it stays where it is."), "WMA-135")
    return _why_not_there(field, _paths(field, task), unit.changed(stands=leave.origin), end, leave.reach)
