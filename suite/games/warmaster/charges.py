"""Whether a charge can be made, and where its stands may go (WMA-16 to WMA-23, WMA-124)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import clipped, direction
from suite.games.warmaster import movement, sight, support
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.routes import Going
from suite.games.warmaster.shapes import ALIGNED, Edge, Part, Rect, Stands, apart, rect_at, shape_of, stepped
from suite.games.warmaster.slots import Site
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import Arm

_EVEN = 0.01  # of a unit's area, by which two shares may differ and still be even
_NO_ROOM = Refusal(say("No stand in that zone has 1 cm of its edge free, with room for the chargers."), "WMA-18")


@dataclass(frozen=True)
class Assault:
    edge: Edge
    rule: str  # that gives that edge
    placings: tuple[Stands, ...]  # the best first
    rival: "Assault | None" = None  # WMA-16: on the other edge, if a die must decide


def may_pursue(field: Field, unit: Unit, enemy: Unit) -> bool:
    """WMA-146, by the kinds of troops alone."""
    troop = field.troop(unit)
    is_outrun = troop.is_infantry and field.troop(enemy).is_mounted
    return troop.arm is not Arm.ARTILLERY and not is_outrun


def _area_in(block: Rect, stand: Rect, edge: Edge) -> float:
    middle, length = stand.against(edge)
    part = clipped(block.points, middle.world(-length / 2, 0), direction(middle.facing + 135))
    part = clipped(part, middle.world(length / 2, 0), direction(middle.facing - 135))
    part = clipped(part, middle.point, direction(middle.facing + 180))
    return abs(sum(x * part[place - 1][1] - y * part[place - 1][0] for place, (x, y) in enumerate(part))) / 2


def zones_held(unit: Unit, stand: Rect) -> list[Edge]:
    """WMA-16: the zone that most of the unit is in, or the two that it is evenly split between."""
    blocks = unit.shape.blocks
    if len(zones := {stand.zone_of(point) for each in blocks for point in each.points}) == 1:
        return [*zones]
    areas = {edge: sum(_area_in(each, stand, edge) for each in blocks) for edge in Edge}
    return [edge for edge, area in areas.items() if area >= max(areas.values()) - _EVEN * sum(areas.values())][:2]


def _is_pinned(field: Field, unit: Unit, target: Unit, edge: Edge) -> bool:
    """WMA-21: each stand is engaged, or shut off on that side by terrain."""
    barriers = field.terrain.barriers(field.troop(unit).agility)
    return bool(target.foes) and all(
        met or any(each.holds(stand.against(edge)[0].world(0, -unit.base[1] / 2)) for each in barriers)
        for stand, met in zip(target.shape.stands, support.touches(field, target.id), strict=True)
    )


def _approaches(field: Field, unit: Unit, target: Unit, nearest: Rect, edge: Edge) -> Iterator[tuple[Rect, Edge, str]]:
    """The edges to try from that zone. WMA-17: the nearest stand in sight comes first."""
    stands, rule = sorted(target.shape.stands, key=lambda each: _nearness(unit, each)), "WMA-16"
    is_walled = field.is_fortified(target) and field.terrain.is_fortified(nearest.against(edge)[0].point)
    if edge in (Edge.LEFT, Edge.RIGHT) and is_walled:
        edge, rule = Edge.FRONT, "WMA-20"
    yield nearest, edge, rule
    for each in stands:
        if each is not nearest and (rule == "WMA-20" or edge in zones_held(unit, each)):
            yield each, edge, "WMA-18"
    if _is_pinned(field, unit, target, edge):
        others = [(each, other, each.against(other)[0]) for each in stands for other in Edge if other is not edge]
        for each, other, middle in sorted(others, key=lambda each: unit.shape.distance_to(each[2].point)):
            if any(middle.local(corner)[1] < -ALIGNED for block in unit.shape.blocks for corner in block.points):
                yield each, other, "WMA-21"


def _nearness(unit: Unit, stand: Rect) -> tuple[float, float]:
    """Of stands that are as near as each other, the one that is most squarely ahead."""
    return round(min(each.distance(stand) for each in unit.shape.blocks), 1), math.dist(unit.shape.centre, stand.centre)


@by_position
def assault(field: Field, charger: str, enemy: str, reach: float) -> Assault | Refusal:
    unit, target = field[charger], field[enemy]
    if field.troop(unit).arm is Arm.ARTILLERY:
        return Refusal(say("Artillery cannot charge."), "WMA-124")
    if not movement.carriers(field, unit, field.present(target.foes)):  # WMA-183: runners charge only with them
        reach = min(reach, field.troop(unit).pace)
    if (far := apart(unit.shape, target.shape)) > reach + 0.01:
        text = say("It is {far} away, and the charge reaches {reach}.", far=Length(far), reach=Length(reach))
        return Refusal(text, movement.why_slowed(field, unit) or "WMA-124")
    if not sight.sees(field, charger, enemy):
        return Refusal(say("No stand of it can see {enemy}.", enemy=field.name(target)), "WMA-111")
    stands = sorted(target.shape.stands, key=lambda each: _nearness(unit, each))
    nearest = next((each for each in stands if sight.sees_block(field, unit, target, each)), stands[0])
    found = [_from_a_zone(field, unit, target, nearest, each, reach) for each in zones_held(unit, nearest)]
    possible = [each for each in found if isinstance(each, Assault)]
    if possible[1:] and possible[0].edge is not possible[1].edge:
        return replace(possible[0], rival=possible[1])
    return (possible or found)[0]


def _from_a_zone(field: Field, unit: Unit, target: Unit, nearest: Rect, zone: Edge, reach: float) -> Assault | Refusal:
    site, refusal = Site(field, unit, target.shape.centre, target.shape.radius), _NO_ROOM
    going = Going(field, unit, field.barriers(unit), reach, ())
    for stand, edge, rule in _approaches(field, unit, target, nearest, zone):
        for first in site.against(stand, edge, unit.shape.centre):
            if why := why_out_of_reach(going, unit, stand, first, reach):
                refusal = why
            elif placings := _placings(field, site, unit, target, first, edge, reach):
                return Assault(edge, rule, placings)
    return refusal


def why_out_of_reach(going: Going, unit: Unit, target: Rect, slot: Rect, reach: float) -> Refusal | None:
    """WMA-17: any stand may be the first. It must cover the gap, and any way round what is between."""
    refusal = Refusal(say("The nearest stand that it could charge is out of reach."), "WMA-124")
    for gap, stand in sorted(((each.distance(target), each) for each in unit.shape.stands), key=lambda each: each[0]):
        if gap <= reach + 0.01:
            if not isinstance(detour := going.detour(stand.centre, slot.centre, reach - gap), Refusal):
                return None
            refusal = detour
    return refusal


def _placings(
    field: Field, site: Site, unit: Unit, target: Unit, first: Rect, edge: Edge, reach: float
) -> tuple[Stands, ...]:
    count, width = len(unit.stands), unit.base[0]
    row = [site.rect(stepped(first.pose, step * width, 0)) if step else first for step in range(1 - count, count)]
    lines = [line for left in range(count) if all(map(site.is_free, line := row[left : left + count]))]
    if lines:
        fronts = [site.contact(line)[0] for line in lines]

        def rank(line: Sequence[Rect]) -> tuple[int, float]:
            """Squarely on the target, and then the nearest."""
            met = (touch for each in line for touch in site.touches(each))
            squarely = sum(touch.enemy == target.id and touch.own is Part.FRONT for touch in met)
            return -squarely, math.dist(line[count // 2].centre, unit.shape.centre)

        found = sorted((line for line, each in zip(lines, fronts, strict=True) if each == max(fronts)), key=rank)
    else:  # WMA-19: they all face the same way

        def slots(placed: Sequence[Rect]) -> Iterator[Rect]:
            return chain(site.beside([each for each in placed if each in row]), site.behind(placed))

        found = [stands] if (stands := site.filled([first], count, slots)) else []
    if found and edge in (Edge.LEFT, Edge.RIGHT) and may_pursue(field, unit, target):
        found = _enveloped(site, unit, target, found[0], reach) + found
    return tuple(tuple(each.pose for each in stands) for stands in found)


def _enveloped(site: Site, unit: Unit, target: Unit, stands: Sequence[Rect], reach: float) -> list[list[Rect]]:
    """WMA-22: spare stands wrap round, if they have the move."""
    touching = [each for each in stands if site.touches(each)]
    if len(touching) == len(stands) or any(
        touch.enemy != target.id for each in touching for touch in site.touches(each)
    ):
        return []

    def slots(placed: Sequence[Rect]) -> Iterator[Rect]:
        for slot in site.wrapping([target], placed):
            is_alone = all(touch.enemy == target.id for touch in site.touches(slot))
            if is_alone and max(math.dist(each.centre, slot.centre) for each in unit.shape.stands) <= reach:
                yield slot
        yield from (each for each in stands if any(map(each.touches, placed)))

    wrapped = site.filled(touching, len(stands), slots)
    return [wrapped] if wrapped and site.contact(wrapped)[1] > len(touching) else []


def supporter(field: Field, unit: Unit) -> Unit | None:
    """WMA-23: the one unit that stands directly behind it, and could support it."""
    if not field.troop(unit).is_infantry:
        return None
    for friend in field.within(unit, ALIGNED, unit.side):
        is_free = not (friend.foes or friend.is_confused or friend.is_charging or friend.has_left_cover)
        if is_free and support.may_support(field, friend, unit, True):
            pairs = ((own, leader) for own in friend.shape.stands for leader in unit.shape.stands)
            if any(support.is_behind(*each) for each in pairs):
                return friend
    return None


def in_support(field: Field, friend: Unit, unit: Unit) -> Stands | None:
    """Where the friend would stand behind a unit, touching no enemy."""
    site = Site(field, friend, unit.shape.centre, unit.shape.radius)

    def is_clear(stand: Rect) -> bool:
        return all(each.shape.distance_to(stand.centre) > 3 or _is_apart(stand, each) for each in site.enemies)

    met = zip(unit.shape.stands, support.touches(field, unit.id), strict=True)
    leaders = [stand for stand, touches in sorted(met, key=lambda each: not each[1])]
    files = [rect_at(stepped(each.pose, 0, -each.depth), friend.base) for each in leaders]
    first = next((each for each in files if site.is_free(each) and is_clear(each)), None)

    def slots(placed: Sequence[Rect]) -> Iterator[Rect]:
        next_to = (each for each in files if any(map(each.touches, placed)))
        return filter(is_clear, chain(next_to, site.beside(placed), site.behind(placed)))

    stands = site.filled([first], len(friend.stands), slots) if first else None
    poses = tuple(each.pose for each in stands or ())
    return poses if poses and not movement.why_not_there(field, friend, shape_of(poses, friend.base)) else None


def _is_apart(stand: Rect, enemy: Unit) -> bool:
    return not any(stand.touches(each, movement.CLEAR) for each in enemy.shape.blocks)
