"""The way that a stand takes round troops and terrain (WMA-11, WMA-121)."""

import heapq
import math
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

import shapely

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Point, line_between
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.ground import Area
from suite.games.warmaster.shapes import TOUCH, Rect, Shape, shortest_line
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import LONG_EDGE, SHORT_EDGE

_BERTH = SHORT_EDGE / 2 - TOUCH  # that the middle of a stand keeps from other stands
_MOST_TURNS = 6  # corners that are tried before a way is given up
NARROW = Refusal(say("A gap beside an enemy must be wider than {width}.", width=Length(LONG_EDGE)), "WMA-11")
BARRED = Refusal(say("These troops cannot enter that terrain, and have too little move to go round."), "WMA-123")
BLOCKED = Refusal(say("Other troops are in the way, and there is too little move to go round."), "WMA-121")


def _gate(start: Point, end: Point) -> Rect:
    line = line_between(start, end)
    return Rect(line.pose, 0, line.depth)


@by_position
def _gates_beside(field: Field, enemy: str, barriers: tuple[Area, ...]) -> list[Rect]:
    """WMA-11: lines across the gaps that are too narrow between it and impassable terrain."""
    shape, gates = field[enemy].shape, []
    for area in (each for each in barriers if each.is_near(shape.centre, shape.radius + LONG_EDGE)):
        for block in shape.blocks:
            start, end = shapely.shortest_line(shapely.Polygon(block.points), area.polygon).coords
            if 0 < math.dist(start, end) <= LONG_EDGE:
                gates.append(_gate((start[0], start[1]), (end[0], end[1])))
    return gates


def _gates_between(enemies: Sequence[Shape]) -> Iterator[Rect]:
    for first, second in combinations(enemies, 2):
        if first.is_within(second, LONG_EDGE) and not first.is_within(second, SHORT_EDGE / 2):
            yield _gate(*shortest_line(first, second))


class Going:
    """What is in a unit's way within reach of it. WMA-11 does not hold in a pursuit, so its gaps can be ignored."""

    def __init__(
        self, field: Field, unit: Unit, barriers: Sequence[Area], reach: float, but: Collection[str], gaps: bool = True
    ) -> None:
        shape, table = unit.shape, field.tables.ground
        near = field.around(shape.centre, shape.radius + reach + LONG_EDGE, unit.id)
        self._blocks = [block for each in near if each.id not in but for block in each.shape.blocks]
        self._barriers = tuple(each for each in barriers if each.is_near(shape.centre, shape.radius + reach))
        self._size, self._gates = (table.width, table.depth), []
        self._ends: tuple[Point, ...] = ()
        if gaps and (enemies := [each for each in near if each.side != unit.side]):
            self._gates = list(_gates_between([each.shape for each in enemies]))
            if self._barriers:
                self._gates += [gate for each in enemies for gate in _gates_beside(field, each.id, self._barriers)]

    def _obstacle(self, start: Point, end: Point) -> Rect | Area | None:
        middle, half = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), math.dist(start, end) / 2 + 2 * _BERTH
        for block in self._blocks:
            if math.dist(middle, block.centre) < half + block.radius and block.is_crossed(start, end, _BERTH):
                # A stand at an angle to it may begin or end nearer to its corner than the usual berth.
                is_close = any(each in self._ends and block.distance_to(each) < 1.5 * _BERTH for each in (start, end))
                if not is_close or block.is_crossed(start, end, _BERTH / 2):
                    return block
        for area in self._barriers:
            if any(enters for enters, _leaves in area.spans(start, end)):
                return area
        return next((gate for gate in self._gates if gate.is_crossed(start, end, 1e-6)), None)

    def _ways_round(self, obstacle: Rect | Area) -> list[Point]:
        if isinstance(obstacle, Area):
            points = obstacle.skirt
        else:
            half, berth = obstacle.width / 2 + SHORT_EDGE / 2, SHORT_EDGE / 2
            points = [obstacle.pose.world(x, y) for x in (-half, half) for y in (berth, -obstacle.depth - berth)]
        return [(x, y) for x, y in points if 0 < x < self._size[0] and 0 < y < self._size[1]]

    def detour(self, start: Point, end: Point, spare: float) -> float | Refusal:
        """How much longer than the straight line the shortest way is, if that is no more than there is to spare."""
        self._ends = start, end
        if (first := self._obstacle(start, end)) is None:
            return 0.0
        straight, met, reached = math.dist(start, end), [first], {start: 0.0}
        queue: list[tuple[float, float, Point, Point]] = []

        def consider(at: Point, points: Sequence[Point]) -> None:
            for point in points:
                gone = reached[at] + math.dist(at, point)
                if point not in reached and (whole := gone + math.dist(point, end)) <= straight + spare:
                    heapq.heappush(queue, (whole, gone, at, point))

        corners = self._ways_round(first)
        consider(start, corners)
        while queue and len(reached) <= _MOST_TURNS:
            _whole, gone, at, point = heapq.heappop(queue)
            if point in reached:
                continue
            if (obstacle := self._obstacle(at, point)) is None:
                if point == end:
                    return gone - straight
                reached[point] = gone
                consider(point, [end, *corners])
            elif obstacle not in met:
                met.append(obstacle)
                corners += (more := self._ways_round(obstacle))
                for each in reached:
                    consider(each, more)
        return BARRED if isinstance(first, Area) else BLOCKED if first.width else NARROW
