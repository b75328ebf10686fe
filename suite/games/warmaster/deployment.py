"""Where armies may deploy, and the deployments that Castrum offers (WMA-62, WMA-162)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from suite.engine.errors import CastrumError
from suite.engine.game import Refusal
from suite.engine.memos import remembered
from suite.engine.phrases import Length, say
from suite.engine.plane import TOLERANCE, Point, Pose
from suite.engine.text import _
from suite.games.warmaster import commanders, movement
from suite.games.warmaster.actions import Move, Ride
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, arrayed, shape_of, stepped
from suite.games.warmaster.state import Commander, State, Unit
from suite.games.warmaster.tables import (
    DEPLOYED_APART,
    MOST_IN_A_BRIGADE,
    SIDES,
    SOUTH,
    Arm,
    Special,
    Tables,
    Troop,
)

_GAP = 2.0  # cm between brigades
_POST = 11.0  # and from the front to the commanders
_TOO_FAR = Refusal(
    say("Armies deploy more than {far} apart, so keep to the lit ground.", far=Length(DEPLOYED_APART)), "WMA-62"
)

Brigade = list[list[Unit]]  # rank by rank


def zone(tables: Tables, side: str) -> tuple[float, float, float, float]:
    """West, south, east and north. The two are a millimetre more than 90 cm apart."""
    table = tables.ground
    deep = (table.depth - DEPLOYED_APART) / 2 - 0.05 - TOLERANCE
    return (0, 0, table.width, deep) if side == SOUTH else (0, table.depth - deep, table.width, table.depth)


def check(field: Field, moves: Sequence[Move]) -> Refusal | None:
    moving = [each.unit for each in moves]
    ends = [shape_of(each.stands, field[each.unit].base) for each in moves]
    for unit, end in zip(map(field.__getitem__, moving), ends, strict=True):
        if refusal := movement.why_not_there(field, unit, end, moving):
            return refusal
        if not all(each.is_within(*zone(field.tables, unit.side)) for each in end.blocks):
            return _TOO_FAR
    is_heaped = any(first.overlaps(second) for first, second in combinations(ends, 2))
    return Refusal(say("Units may not overlap."), "WMA-121") if is_heaped else None


def check_ride(field: Field, ride: Ride) -> Refusal | None:
    _west, south, _east, north = zone(field.tables, field.commanders[ride.commander].side)
    return commanders.check(field, ride) or (None if south <= ride.to[1] <= north else _TOO_FAR)


def role(troop: Troop) -> tuple[int, bool, bool, bool]:
    """Troops that are alike in this are brigaded together. The first figure is 0 for the line of foot."""
    kind = 3 if troop.is_mounted else 2 if troop.arm is Arm.ARTILLERY else 1 if troop.skirmishes else 0
    kind += troop.is_mounted and troop.skirmishes
    return kind, troop.arm is Arm.ELEPHANT, Special.PHALANX in troop.special, Special.WARBAND in troop.special


def _brigades(field: Field, side: str, is_broad: bool) -> Iterator[tuple[int, Brigade]]:
    def kind(unit: Unit) -> tuple[str, tuple[int, bool, bool, bool]]:
        return field.tables.army_of[unit.id].id, role(field.troop(unit))

    units = [each for each in field.units.values() if each.side == side and not field.has(each, Special.ENCAMPMENT)]
    for (_army, (place, *_rest)), group in groupby(sorted(units, key=kind), key=kind):
        alike = sorted(
            group,
            key=lambda each: (field.has(each, Special.UNRELIABLE), -field.troop(each).attack, -field.troop(each).cost),
        )
        count = -(-len(alike) // MOST_IN_A_BRIGADE)
        for members in (alike[first::count] for first in range(count)):
            is_deep = place == 0 and not field.has(members[0], Special.PHALANX) and field.troop(members[0]).is_infantry
            wide = sum(each.base[0] * field.troop(each).size for each in members)
            front = (len(members) + 1) // 2 if (is_deep and not is_broad) or wide > 24 + 24 * is_broad else len(members)
            yield place, [rank for rank in (members[:front], members[front:]) if rank]


def _width(field: Field, rank: Sequence[Unit]) -> float:
    return sum(each.base[0] * field.troop(each).size for each in rank)


def _moves(field: Field, brigade: Brigade, front: Pose) -> list[Move]:
    moves, back = [], 0.0
    for rank in brigade:
        left = -_width(field, brigade[0]) / 2
        for unit in rank:
            size = len(unit.stands) or field.troop(unit).size
            moves.append(
                Move(
                    unit.id, arrayed(stepped(front, left + size * unit.base[0] / 2, -back), size, unit.base, Array.LINE)
                )
            )
            left += size * unit.base[0]
        back += max(each.base[1] for each in rank)
    return moves


@remembered(16)
def _nearest_first(width: int, depth: int) -> list[tuple[int, int]]:
    steps = ((2 * x, y) for x in range(-width // 2, width // 2) for y in range(0, depth - 1, 2))
    return sorted(steps, key=lambda at: abs(at[0]) + 2 * at[1])


def _put_near(field: Field, brigade: Brigade, origin: Pose, right: float) -> bool:
    """At the nearest place with room; apart from other brigades and out of dense terrain if it can be."""
    west, south, east, north = zone(field.tables, brigade[0][0].side)
    right = min(max(right, (west - east) / 2), (east - west) / 2)
    tries = _nearest_first(int(east - west), int(north - south))
    for gap in (_GAP / 2, 0):
        for x, y in (each for each in tries if abs(right + each[0]) < (east - west) / 2):
            moves = _moves(field, brigade, stepped(origin, right + x, -y))
            shapes = [shape_of(each.stands, field[each.unit].base) for each in moves]
            is_crowded = gap and any(
                field.within(field[move.unit], gap, field[move.unit].side, shape)
                or any(field.terrain.is_dense(each.centre) for each in shape.stands)
                for move, shape in zip(moves, shapes, strict=True)
            )
            if not is_crowded and not check(field, moves):
                for move in moves:
                    field.put(field[move.unit], move.stands)
                return True
    return False


def _origin(field: Field, side: str) -> Pose:
    west, south, east, north = zone(field.tables, side)
    return Pose((west + east) / 2, north, 0) if side == SOUTH else Pose((west + east) / 2, south, 180)


def resettle(field: Field, unit: Unit) -> bool:
    """Near to where it stands. False if there is no room."""
    origin = _origin(field, unit.side)
    field.placings.pop(unit.id, None)
    return _put_near(field, [[unit]], origin, origin.local(unit.shape.centre)[0])


def draw_up(field: Field, side: str, array: str) -> bool:
    """Foot in the middle, then its skirmishers and engines, and horse on the wings. False if there is no room."""
    (west, _south, east, _north), origin = zone(field.tables, side), _origin(field, side)
    for commander in field.living(side):
        field.set_commander(commander, joined="")
    for unit in field.standing(side):
        field.put(unit, ())
    brigades = list(_brigades(field, side, array == "broad"))
    line = [each for place, each in brigades if place == 0]
    middle = sum(_width(field, each[0]) + _GAP for each in line) / 2
    for turn, (place, each) in enumerate(sorted((each for each in brigades if each[0]), key=lambda each: each[0])):
        if turn % 2 or (array == "massed" and place > 2):
            line.append(each)
        else:
            line.insert(0, each)
            middle += _width(field, each[0]) + _GAP
    whole, half = sum(_width(field, each[0]) + _GAP for each in line), (east - west) / 2
    left, places = -min(max(middle, whole - half), half) if whole < 2 * half else -whole / 2, []
    for brigade in line:
        wide = _width(field, brigade[0]) + _GAP
        places.append((brigade, left + wide / 2))
        left += wide
    places.sort(key=lambda each: abs(each[1]))  # so that those for whom the front has no room go behind the wings
    for brigade, right in places:
        if not _put_near(field, brigade, origin, right) and not all(
            _put_near(field, [[unit]], origin, right) for rank in brigade for unit in rank
        ):
            return False
    _post_commanders(field, side, origin)
    return True


def _post_commanders(field: Field, side: str, origin: Pose) -> None:
    """Each behind an equal share of his army, with the general's in the middle."""
    _west, south, _east, north = zone(field.tables, side)
    for army in (each for each in field.tables.armies if each.side == side):
        rights = sorted(
            origin.local(each.shape.centre)[0] for each in field.present(each.id for each in army.units)
        ) or [0]
        officers = [*army.officers[1::2], army.officers[0], *army.officers[2::2]]
        for place, officer in enumerate(officers):
            right = rights[int((place + 0.5) * len(rights) / len(officers))]
            spots: list[Point] = [
                Pose.at(origin.world(right + x, max(2 - (north - south), -_POST)), 0).point for x in (0, -4, 4, -12, 12)
            ]
            spot = next((each for each in spots if not commanders.check(field, Ride(officer.id, each))), spots[0])
            field.set_commander(field.commanders[officer.id], place=spot)


def opening(tables: Tables) -> Field:
    """Both sides drawn up as Castrum would."""
    units = tuple(
        Unit(each.id, army.side, army.troops[each.troop].base(tables.house.long_edges), ())
        for army in tables.armies
        for each in army.units
    )
    leaders = tuple(
        Commander(each.id, army.side, (0, 0), has_portents=each.has_portents)
        for army in tables.armies
        for each in army.officers
    )
    field = Field(State(tables, units, leaders, 2 * tables.house.turns))
    for side in SIDES:
        if not draw_up(field, side, "deep"):
            raise CastrumError(_("{army} has no room to deploy on this table.").format(army=field.side_name(side)))
    return field
