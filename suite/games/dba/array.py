"""Where an army may deploy (DBA-24, DBA-109), and a battle line to start from."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import takewhile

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
from suite.games.dba.terrain import BARRIERS, Feature

DEPTH, MARGIN = 600 * PACE, 300 * PACE
_LIGHT = ("Ax", "Ps")
_CENTRE_FIRST = ("Pk", "Bd", "Sp", "Wb", "WWg", "Art", "Bw", "Hd", "El")
_INSIDE_FIRST = ("SCh", "Kn", "Cm", "Cv", "LH")
_UNFIT = 6  # the trouble of heavy troops that stand in bad going
File = list[Element]
Line = list[tuple[File, float]]  # from west to east, each with its x


def home_water(field: Field, side: str) -> Feature | None:
    """The waterway along that side's own edge."""
    ground = field.tables.ground
    y = 0.5 if side == SOUTH else ground.depth - 0.5
    return next((each for each in field.terrain.waters if each.holds((ground.width / 2, y))), None)


def _line(field: Field, side: str, x: float, up: float) -> Pose:
    return Pose.at((x, up), 0) if side == SOUTH else Pose.at((x, field.tables.ground.depth - up), 180)


def _shore(field: Field, side: str) -> list[Point]:
    """How far the water reaches in from that side's edge, across its deployment zone."""
    ground, water = field.tables.ground, home_water(field, side)
    if water is None:
        return [(MARGIN, 0), (ground.width - MARGIN, 0)]
    xs = [MARGIN + (ground.width - 2 * MARGIN) * step / 18 for step in range(19)]
    return [(x, water.length_inside(_line(field, side, x, 0).point, (x, ground.depth / 2))) for x in xs]


def zone(field: Field, side: str) -> tuple[Point, ...]:
    """For drawing."""
    shore = _shore(field, side)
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


def _round_bad_going(files: tuple[list[File], list[File], list[File]], slots: list[float], bad: list[float]) -> Line:
    """Light troops hold the bad going, the rest fill the open ground, and those left over are a reserve."""
    centre, mounted, light = map(list, files)
    held = [(light.pop(), x) for x in bad[: len(light)]]
    good = [x for x in slots if x not in bad]
    while len(centre) + len(mounted) + len(light) > len(good):
        (light or max(centre, mounted, key=len)).pop()
    order = next(_orders(centre, mounted, light))
    return sorted([*held, *zip(order, good[(len(good) - len(order)) // 2 :], strict=False)], key=lambda each: each[1])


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
    front = DEPTH + min(up for _x, up in _shore(field, side))
    files = _files(field, own)

    @cache
    def ground_at(x: float) -> tuple[set[str], set[str]]:
        """Under a file that stands there, and before it."""
        under, ahead = (Box(_line(field, side, x, front + far), BW, far or 3) for far in (0, 10))
        return {each.kind for each in field.terrain.under(under)}, {each.kind for each in field.terrain.under(ahead)}

    @cache
    def trouble(element: str, x: float) -> float:
        if not BARRIERS.isdisjoint(ground_at(x)[0]):
            return 20
        under, ahead = (not bad_going_for(field[element]).isdisjoint(kinds) for kinds in ground_at(x))
        if field[element].kind in _LIGHT:
            return -under - ahead
        return (_UNFIT * under + 3 * ahead) / (1 + 2 * field.troop(field[element]).loose)

    def cost(line: Line) -> float:
        off_centre = abs(line[0][1] + line[-1][1] - width) / 2
        left_out = len(own) - sum(len(file) for file, _x in line)
        gaps = (line[-1][1] - line[0][1]) / BW + 1 - len(line)
        return (
            sum(trouble(file[0].id, x) for file, x in line if any(ground_at(x)))
            + off_centre / 4
            + 2 * left_out
            + gaps / 2
        )

    lines: list[Line] = []
    for start in (0.5, 2.5):
        slots = [MARGIN + start + BW * (at + 0.5) for at in range(int((width - 2 * MARGIN - start) // BW))]
        for order in _orders(*files):
            lines += [list(zip(order, slots[at:], strict=False)) for at in range(max(len(slots) - len(order), 0) + 1)]
        heavy = min(own, key=lambda each: field.troop(each).loose)
        lines.append(_round_bad_going(files, slots, [x for x in slots if trouble(heavy.id, x) >= _UNFIT]))
    ranks = [_stand(field, file, x, front) for file, x in min(filter(None, lines), key=cost)]
    field.put(*[each for file in ranks for each in takewhile(lambda each: not why_not_there(field, each), file)])
    for each in sorted(own, key=lambda each: -each.depth):  # the hardest to fit first
        if field[each.id].where is Where.RESERVE:
            field.put(anywhere(field, each, front))


def anywhere(field: Field, element: Element, front: float = 2 * DEPTH) -> Element:
    """In a second line, as near the middle as there is good going; failing that, wherever there is room."""
    ground = field.tables.ground
    xs = sorted(range(2, int(ground.width) - 1, 2), key=lambda x: abs(x - ground.width / 2))
    ups = sorted(range(2, int(ground.depth / 2)), key=lambda up: abs(up - front + 5))
    tests: tuple[Callable[[Element], object], ...] = (
        lambda there: field.is_in_bad_going(there) or why_not_there(field, there),
        lambda there: why_not_there(field, there),
        lambda there: field.is_in_bad_going(there) or not field.has_room(there.box, (element.id,)),
        lambda there: not field.has_room(there.box, (element.id,)),
    )
    for is_unfit in tests:
        for there in (_stand(field, [element], x, up)[0] for up in ups for x in xs):
            if not is_unfit(there):
                return there
    raise CastrumError(_("{army} does not fit on this table.").format(army=field.tables.army(element.side).name))
