"""A map with its hexes numbered, and all that follows from its ground alone. A set of hexes is a number's bits."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush

from suite.engine.hexes import Hex, HexMap, hex_under, link
from suite.engine.memos import remembered
from suite.engine.plane import Point
from suite.engine.table import hex_point
from suite.games.yankees_rebels.house import House

POINT = 6  # costs are kept in sixths of a movement point, so that a road may halve or third them
FAR = 9999
_MOST_KEPT = 40_000
_NUDGE = 1e-4


@cache
def _crossed(odd: int, down: int, right: int) -> tuple[tuple[Hex, ...], ...]:
    """The hexes between two, just to either side of the line. The first is in row `odd` and column 0."""
    start, end = Hex(odd, 0), Hex(odd + down, right)
    (x, y), (far_x, far_y), steps = start.centre, end.centre, start.distance(end)
    return tuple(
        tuple(
            hex_under(x + (far_x - x) * step / steps + nudge, y + (far_y - y) * step / steps + 2 * nudge)
            for step in range(1, steps)
        )
        for nudge in (_NUDGE, -_NUDGE)
    )


class Chart:
    def __init__(self, board: HexMap, house: House) -> None:
        kinds = {each.land: each for each in house.terrains}
        self.hexes = board.hexes
        self.number = {place: at for at, place in enumerate(self.hexes)}
        self.names = tuple(place.name for place in self.hexes)
        self.points = tuple(map(hex_point, self.hexes))
        self.labels = {self.number[each.at]: each.text for each in board.labels}
        self.terrain = tuple(kinds[board.land(place)] for place in self.hexes)
        self.cover = tuple(each.cover for each in self.terrain)
        around = [[self.number[each] for each in board.beside(place)] for place in self.hexes]
        self.ring = tuple(sum(1 << each for each in six) for six in around)
        self.beside = tuple(tuple(each for each in six if self.terrain[each].cost) for six in around)  # and passable
        roads, streams = set(board.roads), set(board.streams)

        def cost(start: int, end: int) -> int:
            """YR-10, YR-102"""
            if (step := link(self.hexes[start], self.hexes[end])) in roads:
                return POINT // house.limits.road
            return POINT * (self.terrain[end].cost + house.limits.stream * (step in streams))

        self.steps = tuple(tuple((to, cost(at, to)) for to in six) for at, six in enumerate(self.beside))
        self._distances: dict[int, tuple[int, ...]] = {}
        self._ranges: dict[tuple[int, int], tuple[dict[int, int], int]] = {}
        self._reaches: dict[tuple[int, int, int, int], dict[int, int]] = {}
        self._marches: dict[int, tuple[int, ...]] = {}
        self._fields: dict[tuple[int, int, int], dict[int, bool]] = {}
        self._sights: dict[tuple[int, int], tuple[int, ...]] = {}

    def hex_at(self, point: Point) -> int:
        x, y = point
        return min(
            range(len(self.points)), key=lambda at: (self.points[at][0] - x) ** 2 + (self.points[at][1] - y) ** 2
        )

    def distances(self, at: int) -> tuple[int, ...]:
        if (found := self._distances.get(at)) is None:
            found = self._distances[at] = tuple(map(self.hexes[at].distance, self.hexes))
        return found

    def reach(self, start: int, move: int, zone: int = 0, enemies: int = 0) -> dict[int, int]:
        """The cost of each hex that a unit can get to. Most moves meet no enemy, or the same as before."""
        if (known := self._ranges.get((start, move))) is None:
            free = self._walk(start, move * POINT, 0, 0)
            known = self._ranges[start, move] = (free, sum(1 << each for each in free))
        free, within = known
        if not (zone | enemies) & within:
            return free
        key = (start, move, zone & within, enemies & within)
        if (found := self._reaches.get(key)) is None:
            if len(self._reaches) > _MOST_KEPT:
                self._reaches = {}
            found = self._reaches[key] = self._walk(start, move * POINT, zone, enemies)
        return found

    def _walk(self, start: int, points: int, zone: int, enemies: int) -> dict[int, int]:
        spent, waiting = {start: 0}, [(0, start)]
        while waiting:
            so_far, at = heappop(waiting)
            if so_far > spent[at] or (so_far and zone >> at & 1):  # YR-11
                continue
            for to, cost in self.steps[at]:
                # YR-102: one hex is always allowed, and takes all the points if it costs more.
                total = so_far + cost if so_far else min(cost, points)
                if total <= points and total < spent.get(to, FAR) and not enemies >> to & 1:
                    spent[to] = total
                    heappush(waiting, (total, to))
        del spent[start]
        return dict(sorted(spent.items()))

    def marches(self, goal: int) -> tuple[int, ...]:
        """Roughly the cost of the way between each hex and the goal, with no enemy about."""
        if (found := self._marches.get(goal)) is None:
            costs = self._walk(goal, FAR - 1, 0, 0) | {goal: 0}
            found = self._marches[goal] = tuple(costs.get(at, FAR) for at in range(len(self.hexes)))
        return found

    def field_of_fire(self, start: int, move: int, reach: int) -> dict[int, bool]:
        """What a unit could fire at, with no enemy about, and whether it must move first."""
        if (found := self._fields.get((start, move, reach))) is None:
            found = {each: True for at in (self.reach(start, move) if move else ()) for each in self.sight(at, reach)}
            found = self._fields[start, move, reach] = found | dict.fromkeys(self.sight(start, reach), False)
        return found

    def sight(self, start: int, reach: int) -> tuple[int, ...]:
        """The hexes that a unit there can fire at."""
        if (found := self._sights.get((start, reach))) is None:
            near = (at for at, far in enumerate(self.distances(start)) if 0 < far <= reach)
            found = self._sights[start, reach] = tuple(at for at in near if self._sees(start, at))
        return found

    def _sees(self, start: int, end: int) -> bool:
        """YR-105: to or from high ground, only other high ground is in the way."""
        is_raised = self.terrain[start].is_high or self.terrain[end].is_high
        return any(
            not any(
                ground.blocks_sight and (ground.is_high or not is_raised)
                for ground in map(self.terrain.__getitem__, line)
            )
            for line in self._lines(self.hexes[start], self.hexes[end])
        )

    def _lines(self, start: Hex, end: Hex) -> Iterator[list[int]]:
        odd = start.row % 2
        for line in _crossed(odd, end.row - start.row, end.column - start.column):
            places = (Hex(each.row - odd + start.row, each.column + start.column) for each in line)
            yield [self.number[each] for each in places if each in self.number]


@remembered(6)
def chart_of(board: HexMap, house: House) -> Chart:
    return Chart(board, house)
