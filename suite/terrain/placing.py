"""Puts pieces where a hand would: roads from edge to edge, a waterway along one, a camp against one."""

import math

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from suite.terrain.editing import along_edge, frame, moved, turned, with_points
from suite.terrain.geometry import TOLERANCE, Board, Edge, points_of, shortest_line, towards
from suite.terrain.layout import Feature, Kind, Layout, Point
from suite.terrain.survey import Piece


def _waters(layout: Layout, but: str = "") -> list[shapely.Polygon]:
    return [shapely.Polygon(f.points) for f in layout.features if f.kind is Kind.WATERWAY and f.id != but]


def _land(layout: Layout) -> BaseGeometry:
    return Board(*layout.board).shape.difference(shapely.union_all(_waters(layout)))


def runs_through(feature: Feature, layout: Layout) -> bool:
    """Whether it is a road or river with both ends at an edge or a shore."""
    if not feature.kind.is_strip:
        return False
    inland = _land(layout).buffer(-TOLERANCE)
    return not any(inland.contains(shapely.Point(end)) for end in (feature.points[0], feature.points[-1]))


def run_through(strip: Feature, layout: Layout) -> Feature:
    """The strip, lengthened or cut so that it ends at the edges or the shore."""
    first, *_middle, last = strip.points
    far = math.dist(first, last) + math.hypot(*layout.board)
    line = shapely.LineString((towards(last, first, far), *strip.points, towards(first, last, far)))
    stations = [line.project(shapely.Point(point)) for point in points_of(line.intersection(_land(layout)))]
    if not stations or max(stations) - min(stations) < 1:
        return strip
    points = points_of(substring(line, min(stations), max(stations)))
    # An old end just inside a new one would only be a point to trip over.
    kept = (point for point in points[1:-1] if min(math.dist(point, points[0]), math.dist(point, points[-1])) > 0.5)
    return with_points(strip, (points[0], *kept, points[-1]))


def runs_east(strip: Feature, board: Board) -> bool:
    return abs(frame(strip, board).angle - 90) > 45


def slid(feature: Feature, east: float, north: float, layout: Layout) -> Feature:
    """Moves a piece. A road or river that crossed the table goes sideways only, and still crosses it."""
    if not runs_through(feature, layout):
        return moved(feature, east, north)
    is_eastward = runs_east(feature, Board(*layout.board))
    return run_through(moved(feature, 0, north) if is_eastward else moved(feature, east, 0), layout)


def swung(feature: Feature, degrees: float, layout: Layout) -> Feature:
    """Turns a piece about its centre. A road or river that crossed the table still crosses it."""
    result = turned(feature, degrees, frame(feature, Board(*layout.board)).centre)
    return run_through(result, layout) if runs_through(feature, layout) else result


def snapped_point(point: Point, layout: Layout, reach: float, but: str = "") -> Point:
    """The point, drawn on to an edge, a corner or a shore within reach. `but` is the piece that it belongs to."""
    for water in _waters(layout, but):
        if water.exterior.distance(shapely.Point(point)) <= reach:
            point = shortest_line(shapely.Point(point), water.exterior)[1]
    board = Board(*layout.board)
    for edge in Edge:
        if abs(board.inset(edge, point)) <= reach:
            point = board.foot(edge, point)
    return point


def snapped(feature: Feature, layout: Layout, reach: float) -> Feature:
    """An outlined piece, drawn against an edge or a shore within reach."""
    if feature.kind.is_strip:
        return feature
    board = Board(*layout.board)
    for water in _waters(layout, feature.id):
        feature = _against_shore(feature, water, board, reach)
    for edge in Edge:
        tip = board.nearest(edge, feature.points)
        if abs(board.inset(edge, tip)) <= reach:
            feature = _shifted(feature, tip, board.foot(edge, tip))
    return feature


def _against_shore(feature: Feature, water: shapely.Polygon, board: Board, reach: float) -> Feature:
    edge, tip = board.edge_behind(points_of(water)), feature.points[0]

    def inland(distance: float) -> Feature:
        return _shifted(feature, tip, board.foot(edge, tip, board.inset(edge, tip) + distance))

    def is_wet(distance: float) -> bool:
        return water.intersects(shapely.Polygon(inland(distance).points))

    wet, dry = 0 if is_wet(0) else -reach, reach
    if is_wet(dry) or not is_wet(wet):
        return feature
    while dry - wet > TOLERANCE / 10:
        half = (wet + dry) / 2
        wet, dry = (half, dry) if is_wet(half) else (wet, half)
    return inland(dry)


def _shifted(feature: Feature, start: Point, end: Point) -> Feature:
    return moved(feature, end[0] - start[0], end[1] - start[1])


def dropped(feature: Feature, point: Point, layout: Layout) -> Feature:
    """A ready-made piece, as it lies when let go at that point."""
    board = Board(*layout.board)
    edge = board.nearest_edge(point)
    if feature.kind is Kind.WATERWAY:
        return along_edge(feature, edge, board)
    feature = _shifted(feature, frame(feature, board).centre, point)
    if feature.kind.is_strip:
        # It runs in from the nearest edge, which keeps it farthest from the two beside it.
        feature = turned(feature, 90 if edge.runs_east else 0, point)
        middle = board.foot(edge, point, board.across(edge) / 2)
        return run_through(_shifted(feature, point, middle), layout)
    if feature.kind is Kind.CAMP:
        feature = turned(feature, 0 if edge.runs_east else 90, point)
    for side in Edge:
        tip = board.nearest(side, feature.points)
        if board.inset(side, tip) < 0 or (feature.kind is Kind.CAMP and side is edge):
            feature = _shifted(feature, tip, board.foot(side, tip))
    if feature.kind is Kind.CAMP:
        for water in _waters(layout):
            if board.edge_behind(points_of(water)) is edge:
                feature = _against_shore(feature, water, board, board.across(edge) / 2)
    return feature


def on_an_outline(point: Point, layout: Layout, reach: float) -> Point:
    """The nearest point of any piece's outline or of the board's edge, if one is within reach."""
    board, place = Board(*layout.board), shapely.Point(point)
    outlines = [board.shape.boundary, *(Piece(feature, board).ground.boundary for feature in layout.features)]
    nearest = min(outlines, key=place.distance)
    return shortest_line(place, nearest)[1] if place.distance(nearest) <= reach else point
