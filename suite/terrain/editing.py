"""Changes to one piece. Each returns a new feature, kept to a hundredth of a millimetre."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import shapely

from suite.terrain.geometry import TOLERANCE, Board, Edge, Rectangle, least_sum_rectangle, points_of, polygons_of
from suite.terrain.layout import Feature, Kind, Layout, Point, Points, without_repeats

SMALLEST_SIDE = 0.5


def with_points(feature: Feature, points: Iterable[Point]) -> Feature:
    rounded = tuple((round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in points)
    return replace(feature, points=without_repeats(rounded, closed=not feature.kind.is_strip))


def frame(feature: Feature, board: Board) -> Rectangle:
    """The rectangle that a piece is handled by: for an area or a camp, the one that the rules measure."""
    if feature.kind is Kind.WATERWAY:
        return _boxed(feature.points, 0 if board.edge_behind(feature.points).runs_east else 90)
    if feature.kind.is_strip:
        (x, y), (far_x, far_y) = feature.points[0], feature.points[-1]
        angle = round(math.degrees(math.atan2(far_y - y, far_x - x)), 6) % 180
        return Rectangle(((x + far_x) / 2, (y + far_y) / 2), math.hypot(far_x - x, far_y - y), feature.width, angle)
    return least_sum_rectangle(shapely.LineString(feature.points))


def _boxed(points: Points, angle: float) -> Rectangle:
    axes = Rectangle((0, 0), 0, 0, angle)
    along, across = zip(*map(axes.offsets, points), strict=True)
    centre = axes.at((min(along) + max(along)) / 2, (min(across) + max(across)) / 2)
    return Rectangle(centre, max(along) - min(along), max(across) - min(across), angle)


def moved(feature: Feature, east: float, north: float) -> Feature:
    return with_points(feature, ((x + east, y + north) for x, y in feature.points))


def turned(feature: Feature, degrees: float, about: Point) -> Feature:
    """Anticlockwise."""
    axes = Rectangle(about, 0, 0, degrees)
    return with_points(feature, (axes.at(x - about[0], y - about[1]) for x, y in feature.points))


def stretched(feature: Feature, old: Rectangle, new: Rectangle) -> Feature:
    """What filled one rectangle, filling another."""
    along, across = new.length / old.length, new.width / old.width
    return with_points(feature, (new.at(u * along, v * across) for u, v in map(old.offsets, feature.points)))


def resized(feature: Feature, length: float, width: float, board: Board) -> Feature:
    """The piece at exactly that size, about its centre. A waterway keeps to its edge."""
    box = frame(feature, board)
    if feature.kind.is_strip:
        return replace(stretched(feature, box, replace(box, length=length)), width=round(width, 3))
    if feature.kind is Kind.WATERWAY:
        edge = board.edge_behind(feature.points)
        centre = board.foot(edge, box.centre, board.inset(edge, box.centre) + (width - box.width) / 2)
        return stretched(feature, box, Rectangle(centre, length, width, box.angle))
    # Stretching can make a rectangle at another angle the least, so go on until the rules would measure this size.
    for _attempt in range(40):
        feature = stretched(feature, box, replace(box, length=length, width=width))
        length, width = max(length, width), min(length, width)
        box = frame(feature, board)
        if abs(box.length - length) + abs(box.width - width) < 0.004:
            break
    return feature


def along_edge(waterway: Feature, edge: Edge, board: Board) -> Feature:
    """The same coast, laid against that edge."""
    old = board.edge_behind(waterway.points)
    scale, gap = board.length(edge) / board.length(old), board.inset(old, board.nearest(old, waterway.points))
    return with_points(
        waterway,
        (board.at(edge, board.along(old, point) * scale, board.inset(old, point) - gap) for point in waterway.points),
    )


def with_point_at(feature: Feature, index: int, point: Point, pull: float = 0) -> Feature:
    """Moves one point. Others within `pull` follow part of the way, so that a curve stays smooth."""
    old = feature.points[index]
    east, north = point[0] - old[0], point[1] - old[1]

    def share(number: int) -> float:
        if number == index:
            return 1
        distance = math.dist(feature.points[number], old)
        is_end = feature.kind.is_strip and number in (0, len(feature.points) - 1)
        return (1 + math.cos(math.pi * distance / pull)) / 2 if distance < pull and not is_end else 0

    return with_points(
        feature, ((x + east * share(n), y + north * share(n)) for n, (x, y) in enumerate(feature.points))
    )


def with_point_after(feature: Feature, index: int, point: Point) -> Feature:
    return with_points(feature, (*feature.points[: index + 1], point, *feature.points[index + 1 :]))


def without_point(feature: Feature, index: int) -> Feature:
    return with_points(feature, feature.points[:index] + feature.points[index + 1 :])


def as_kind(feature: Feature, kind: Kind, layout: Layout) -> Feature:
    """A name that Castrum gave follows the kind; one that the user gave stays."""
    renamed = feature.serial and kind is not feature.kind
    return replace(feature, kind=kind, id=layout.fresh_id(kind) if renamed else feature.id)


def traced(stroke: Points, closed: bool) -> Points:
    """A freehand stroke with its tremor taken out, and the small loop where the hand overshot its start."""
    if not closed or len(set(stroke)) < 3:
        return points_of(shapely.LineString(stroke).simplify(TOLERANCE * 2))
    loops = polygons_of(shapely.make_valid(shapely.Polygon(stroke), method="structure"))
    main = max(loops, key=lambda loop: loop.area, default=None)
    if main is None or main.area < 0.95 * sum(loop.area for loop in loops):
        return stroke
    return points_of(shapely.Polygon(main.exterior).simplify(TOLERANCE * 2))[:-1]


def midpoints(feature: Feature) -> Points:
    """Half way along each side, in the order of the points that begin them."""
    points = feature.points if feature.kind.is_strip else (*feature.points, feature.points[0])
    return tuple(((x + far_x) / 2, (y + far_y) / 2) for (x, y), (far_x, far_y) in pairwise(points))


def piece_at(layout: Layout, point: Point, reach: float) -> Feature | None:
    """The topmost piece under a point, or else within reach of it."""
    place = shapely.Point(point)
    top_down = layout.bottom_to_top()[::-1]
    cores = [shapely.LineString(f.points) if f.kind.is_strip else shapely.Polygon(f.points) for f in top_down]
    gaps = {f: max(0, core.distance(place) - f.width / 2) for f, core in zip(top_down, cores, strict=True)}
    return min((feature for feature in gaps if gaps[feature] <= reach), key=gaps.__getitem__, default=None)
