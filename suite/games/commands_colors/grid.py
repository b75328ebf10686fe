"""The board's geometry, worked out once. A hex is its number in HEXES, which keeps a search quick."""

import re
from collections import defaultdict
from functools import cache

from suite.engine.hexes import Hex
from suite.engine.text import _
from suite.games.commands_colors.board import HEXES, ROWS, SECTION_LINES, Edge

SOUTH, NORTH = SIDES = (Edge.SOUTH.value, Edge.NORTH.value)
ENEMY = {SOUTH: NORTH, NORTH: SOUTH}
HOME_ROW = {SOUTH: ROWS - 1, NORTH: 0}
OFF = -1  # where a piece is that is not on the board
LEFT, CENTRE, RIGHT = 1, 2, 4  # bits, since a hex can be in two sections
FLANKS, WHOLE_FIELD = LEFT | RIGHT, LEFT | CENTRE | RIGHT

NUMBER = {place: number for number, place in enumerate(HEXES)}
NAMES = tuple(place.name for place in HEXES)
BESIDE = tuple(tuple(NUMBER[each] for each in place.neighbours() if each in NUMBER) for place in HEXES)
RING = tuple(map(frozenset, BESIDE))
HOMEWARD = {
    side: tuple(
        tuple(each for each in BESIDE[number] if HEXES[each].row == place.row + down)
        for number, place in enumerate(HEXES)
    )
    for side, down in ((SOUTH, 1), (NORTH, -1))
}


def _sections(place: Hex, west: int, east: int) -> int:
    """CCA-01."""
    x, (first, second) = place.half_steps, SECTION_LINES
    return west * (x <= first) | CENTRE * (first <= x <= second) | east * (x >= second)


SECTIONS = {
    SOUTH: tuple(_sections(place, LEFT, RIGHT) for place in HEXES),
    NORTH: tuple(_sections(place, RIGHT, LEFT) for place in HEXES),
}


def mirrored(sections: int) -> int:
    return sections & CENTRE | RIGHT * bool(sections & LEFT) | LEFT * bool(sections & RIGHT)


@cache
def distances(start: int) -> tuple[int, ...]:
    return tuple(map(HEXES[start].distance, HEXES))


def named(name: str) -> int:
    if (tidied := re.sub(r"\s", "", name).upper()) not in NAMES:
        raise ValueError(_("“{name}” is no hex; they run from A1 to I13").format(name=name[:20]))
    return NAMES.index(tidied)


@cache
def between(start: int, end: int) -> tuple[tuple[int, ...], ...]:
    """What a line from centre to centre passes: each hex that it cuts, and each pair whose common edge it follows."""
    # In half hexes across and thirds of a row down, every corner is a whole number, so nothing is rounded.
    (x0, y0), (x1, y1) = ((HEXES[each].half_steps, 3 * HEXES[each].row) for each in (start, end))
    far, cut, edges = distances(start)[end], list[tuple[int, ...]](), defaultdict(list)
    for number, place in enumerate(HEXES):
        if max(distances(start)[number], distances(end)[number]) >= far:
            continue
        offsets = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
        corners = [(place.half_steps + right, 3 * place.row + down) for right, down in offsets]
        sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in corners]
        if min(sides) < 0 < max(sides):
            cut.append((number,))
        elif sides.count(0) == 2:
            edges[frozenset(corner for corner, side in zip(corners, sides, strict=True) if not side)].append(number)
    return (*cut, *(tuple(pair) for pair in edges.values() if len(pair) == 2))
