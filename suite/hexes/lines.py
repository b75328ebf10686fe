"""Roads, which go from centre to centre, and streams, which go from corner to corner."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from suite.engine.hexes import Hex, Link, hex_under, link

Spot = tuple[float, float]  # measured as a hex's `centre` is
Corner = tuple[Hex, ...]  # the three hexes that meet there, sorted
Node = TypeVar("Node", bound=Hashable)


def runs(steps: Iterable[tuple[Node, Node]]) -> list[list[Node]]:
    """The steps joined into lines, each from an end or a fork to the next. A loop ends where it began."""
    onward: dict[Node, list[Node]] = defaultdict(list)
    for one, other in steps:
        onward[one].append(other)
        onward[other].append(one)
    passed = {node for node, others in onward.items() if len(others) == 2}
    found = []
    for start in sorted(onward, key=passed.__contains__):
        while onward[start]:
            run = [start]
            while onward[run[-1]] and (len(run) == 1 or run[-1] in passed):
                run.append(onward[run[-1]].pop(0))
                onward[run[-1]].remove(run[-2])
            found.append(run)
    return found


def corners(place: Hex) -> list[Corner]:
    around = place.neighbours()
    return [tuple(sorted((place, one, other))) for one, other in pairwise((*around, around[0]))]


def ends(edge: Link) -> tuple[Corner, Corner]:
    one, other = (each for each in corners(edge[0]) if edge[1] in each)
    return one, other


def middle(places: Sequence[Hex]) -> Spot:
    """Of a corner, or of the side between two hexes."""
    across, down = zip(*(each.centre for each in places), strict=True)
    return sum(across) / len(places), sum(down) / len(places)


def corner_near(spot: Spot) -> Corner:
    return min(corners(hex_under(*spot)), key=lambda corner: math.dist(middle(corner), spot))


def edge_near(spot: Spot) -> Link:
    """The hex that holds the spot, and the neighbour across its nearest side."""
    place = hex_under(*spot)
    return place, min(place.neighbours(), key=lambda other: math.dist(other.centre, spot))


def _off_line(spot: Spot, start: Spot, end: Spot) -> float:
    return abs((end[0] - start[0]) * (spot[1] - start[1]) - (end[1] - start[1]) * (spot[0] - start[0]))


def hexes_between(start: Hex, end: Hex) -> list[Hex]:
    """The straightest way, with both ends."""
    way = [start]
    while left := way[-1].distance(end):
        nearer = (each for each in way[-1].neighbours() if each.distance(end) < left)
        way.append(min(nearer, key=lambda each: _off_line(each.centre, start.centre, end.centre)))
    return way


def road_along(places: Iterable[Hex]) -> list[Link]:
    return [link(*step) for start, end in pairwise(places) for step in pairwise(hexes_between(start, end))]


def stream_along(points: Iterable[Corner]) -> list[Link]:
    """The sides of hexes that lead from each corner to the next."""
    found = []
    for here, end in pairwise(points):
        line = middle(here), middle(end)
        while here != end:
            left = math.dist(middle(here), line[1])
            edges = (link(here[0], here[1]), link(here[0], here[2]), link(here[1], here[2]))
            nearer = [(e, to) for e in edges for to in ends(e) if math.dist(middle(to), line[1]) < left - 1e-9]
            edge, here = min(nearer, key=lambda step: _off_line(middle(step[1]), *line))
            found.append(edge)
    return found
