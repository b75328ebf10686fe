"""Where an army may deploy (DBA-24, DBA-109), and a battle line to start from."""

from collections.abc import Iterator, Sequence
from functools import cache

from suite.engine.errors import CastrumError
from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.engine.plane import Box, Point, Pose
from suite.engine.text import _
from suite.games.dba import contact, posts, routes
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import BW, PACE, SLACK, SOUTH, enemy_of
from suite.games.dba.terrain import Feature

DEPTH, MARGIN = 600 * PACE, 300 * PACE
_LIGHT = ("Ax", "Ps")
_CENTRE_FIRST = ("Pk", "Bd", "Sp", "Wb", "WWg", "Art", "Bw", "Hd", "El")
_INSIDE_FIRST = ("SCh", "Kn", "Cm", "Cv", "LH")
File = list[Element]


def home_water(field: Field, side: str) -> Feature | None:
    """The waterway along that side's own edge."""
    ground = field.tables.ground
    y = 0.5 if side == SOUTH else ground.depth - 0.5
    return next((each for each in field.terrain.waters if each.holds((ground.width / 2, y))), None)


def _line(field: Field, side: str, x: float, up: float) -> Pose:
    return Pose.at((x, up), 0) if side == SOUTH else Pose.at((x, field.tables.ground.depth - up), 180)


def shore_depth(field: Field, side: str, x: float) -> float:
    water, far = home_water(field, side), field.tables.ground.depth / 2
    return water.length_inside(_line(field, side, x, 0).point, _line(field, side, x, far).point) if water else 0


def zone(field: Field, side: str) -> tuple[Point, ...]:
    """For drawing."""
    span = field.tables.ground.width - 2 * MARGIN
    shore = [(x := MARGIN + span * step / 18, shore_depth(field, side, x)) for step in range(19)]
    return tuple(_line(field, side, x, up).point for x, up in shore + [(x, up + DEPTH) for x, up in reversed(shore)])


def why_not_there(field: Field, element: Element, but: Sequence[str] = ()) -> Refusal | None:
    ground, water, corners = field.tables.ground, home_water(field, element.side), element.box.corners
    if water:
        is_within = all(water.gap([corner]) <= DEPTH + SLACK for corner in corners)
    else:
        is_within = all((y if element.side == SOUTH else ground.depth - y) <= DEPTH + SLACK for _x, y in corners)
    if not is_within:
        return Refusal(say("An army deploys within 600 paces of its edge or shore."), "DBA-24" if water else "DBA-109")
    if not all(MARGIN - SLACK <= x <= ground.width - MARGIN + SLACK for x, _y in corners):
        return Refusal(say("An army deploys 300 paces or more from the side edges."), "DBA-109")
    if not field.has_room(element.box, (element.id, *but)) or contact.assaulted_by(field, element):
        return Refusal(say("There is no room there."), "DBA-109")
    if not routes.allowance(field, element) and not any(road.holds(element.pose.point) for road in field.terrain.roads):
        return Refusal(say("{element} can be in bad going only on a road.", element=field.name(element)), "DBA-116")
    return None


def _files(field: Field, elements: Sequence[Element]) -> tuple[list[File], list[File], list[File]]:
    """The centre, the mounted and the light troops. Rear ranks go where they will give support."""
    enemy = [each for each in field.elements.values() if each.side == enemy_of(elements[0].side)]
    of = {kind: [each for each in elements if each.kind == kind] for kind in (*_CENTRE_FIRST, *_INSIDE_FIRST, *_LIGHT)}
    centre: list[File] = []
    for kind in _CENTRE_FIRST:
        ranks = sorted(of[kind], key=lambda each: not each.is_general)
        pairs = len(ranks) // 2 if kind in ("Pk", "Wb") else 0
        if kind == "Sp" and sum(each.kind in ("Kn", "Sp") for each in enemy) >= 3:
            pairs = len(ranks) // 4
        fronts = ranks[: len(ranks) - pairs]
        centre += [[each, *ranks[len(fronts) + at : len(fronts) + at + 1]] for at, each in enumerate(fronts)]
    if sum(field.troop(each).mounted or each.kind == "Wb" for each in enemy) >= 4 and len(of["Ps"]) > 1:
        for file in [each for each in centre if len(each) == 1 and each[0].kind in ("Bd", "Sp")][:1]:
            file.append(of["Ps"].pop())
    mounted = [[each] for kind in _INSIDE_FIRST for each in sorted(of[kind], key=lambda each: not each.is_general)]
    return centre[1::2][::-1] + centre[::2], mounted, [[each] for kind in _LIGHT for each in of[kind]]


def _orders(centre: list[File], mounted: list[File], light: list[File]) -> Iterator[list[File]]:
    """From west to east: balanced, or with the light troops on one wing."""
    west, east = mounted[1::2][::-1], mounted[::2]
    yield [*west, *light[1::2][::-1], *centre, *light[::2], *east]
    for wing in ([*light[::-1], *west, *centre, *east], [*light[::-1], *centre, *mounted]):
        yield wing
        yield wing[::-1]


def _stand(field: Field, file: File, x: float, up: float) -> list[Element]:
    placed = []
    for each in file:
        placed.append(each.changed(pose=_line(field, each.side, x, up), where=Where.TABLE, post=""))
        up -= each.depth
    return placed


def draw_up(field: Field, side: str) -> None:
    """Foot in the centre, mounted on the wings, and light troops where the going is bad."""
    own = [
        e
        for e in field.elements.values()
        if e.side == side and e.kind != FOLK and e.where in (Where.TABLE, Where.RESERVE)
    ]
    field.put(*(each.changed(where=Where.RESERVE, post="") for each in own))
    for post in {each.post for each in own if each.post}:
        posts.vacated(field, post)
    width = field.tables.ground.width
    front = DEPTH + min(shore_depth(field, side, MARGIN + (width - 2 * MARGIN) * step / 18) for step in range(19))
    files, kinds = _files(field, own), {each.code: each for each in own}

    @cache
    def trouble(code: str, x: float) -> float:
        element = _stand(field, [kinds[code]], x, front)[0]
        if why_not_there(field, element):
            return 20
        ahead = field.terrain.under(Box(_line(field, side, x, front + 10), BW, 10))
        bad = [
            any(each.kind in bad_going_for(element) for each in at) for at in (field.terrain.under(element.box), ahead)
        ]
        return (
            -bad[0] - bad[1]
            if element.kind in _LIGHT
            else (6 * bad[0] + 3 * bad[1]) / (1 + 2 * field.troop(element).loose)
        )

    def cost(line: tuple[list[File], float]) -> float:
        order, west = line
        off_centre = abs(west + BW * (len(order) - 1) / 2 - width / 2)
        return sum(trouble(file[0].code, west + BW * at) for at, file in enumerate(order)) + off_centre / 4

    most, orders = int((width - 2 * MARGIN) // BW), list(_orders(*files))
    lines = [
        (order[:most], MARGIN + BW / 2 + step + 0.5)
        for order in orders
        for step in range(0, int(width - 2 * MARGIN - BW * min(len(order), most)) + 1, 2)
    ]
    order, west = min(lines, key=cost)
    for at, file in enumerate(order):
        for each in _stand(field, file, west + BW * at, front):
            if why_not_there(field, each):
                break
            field.put(each)
    for each in own:
        if field[each.id].where is Where.RESERVE:
            field.put(anywhere(field, each, front))


def anywhere(field: Field, element: Element, front: float = 2 * DEPTH) -> Element:
    """In a second line, as near the middle as there is room; failing that, out of the zone."""
    ground = field.tables.ground
    xs = sorted(range(2, int(ground.width) - 1, 2), key=lambda x: abs(x - ground.width / 2))
    ups = sorted(range(2, int(ground.depth / 2)), key=lambda up: abs(up - front + 6))
    for is_strict in (True, False):
        for there in (_stand(field, [element], x, up)[0] for up in ups for x in xs):
            if field.has_room(there.box, (element.id,)) and not (is_strict and why_not_there(field, there)):
                return there
    raise CastrumError(_("{army} does not fit on this table.").format(army=field.tables.army(element.side).name))
