"""Paints any feature, and has the art of those that cross the table."""

import math

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from suite.drawing.style import faded, pen, saved
from suite.drawing.terrain import symbols
from suite.drawing.terrain.areas import AREAS, SHALLOWS
from suite.drawing.terrain.coats import (
    Art,
    Coat,
    Ground,
    board_rect,
    line_path,
    lines_path,
    paint_art,
    shape_path,
    stamped,
    stations,
    xy,
)
from suite.engine.memos import remembered
from suite.terrain.geometry import TOLERANCE, Board, Edge, points_of, towards
from suite.terrain.layout import Feature, Kind


def _waterway(ground: Ground, board: Board) -> Art:
    # The sea goes on beyond the board, so only its shore gets a beach and shallows.
    shore = ground.shape.exterior.difference(board.shape.exterior.buffer(2 * TOLERANCE))
    coast = lines_path(map(points_of, shapely.get_parts(shapely.line_merge(shore)))) if shore.length else QPainterPath()
    art: Art = [Coat(coast, line=pen(faded("#e9dba8", opacity), width)) for opacity, width in ((0.45, 3.2), (1, 2))]
    art.append(Coat(ground.path, QColor(SHALLOWS)))
    for distance, colour in ((0.9, "#66a5c3"), (2.2, "#5193b7"), (4.2, "#4383aa")):
        art.append(Coat(shape_path(ground.shape.difference(shore.buffer(distance, quad_segs=4))), QColor(colour)))
    art.append(Coat(coast, line=pen("#f4fafa", 0.2)))
    for spot in ground.scatter(3.6, ground.inner(1.1), 0.22):
        art += stamped(symbols.wave(), spot.at, 0.75 + 0.3 * spot.luck)
    return art


def _course(strip: Feature, board: Board) -> shapely.LineString:
    """An end at the board's edge is carried on past it, so that the edge cuts it off cleanly."""
    points = list(strip.points)
    for end, inner in ((0, 1), (-1, -2)):
        if any(abs(board.inset(edge, points[end])) <= TOLERANCE for edge in Edge):
            points[end] = towards(points[end], points[inner], -strip.width)
    return shapely.LineString(points)


def _flat(colour: QColor | str, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    line = pen(colour, width)
    line.setCapStyle(Qt.PenCapStyle.FlatCap)
    if dashes:
        line.setDashPattern([dash / width for dash in dashes])
    return line


def _beside(course: shapely.LineString, offset: float) -> QPainterPath:
    return lines_path(map(points_of, shapely.get_parts(course.offset_curve(offset, quad_segs=3))))


def _road(course: shapely.LineString, width: float) -> Art:
    path = line_path(points_of(course))
    art: Art = [
        Coat(path, line=_flat("#6f5a38", width)),
        Coat(path, line=_flat("#dcc596", max(width - 0.22, width / 2))),
    ]
    ruts = (0.2, (2.6, 0.5, 1.1, 0.4)), (-0.2, (1.4, 0.4, 3.1, 0.6))
    return art + [Coat(_beside(course, side * width), line=_flat("#a58a5a", 0.12, dashes)) for side, dashes in ruts]


def _river(course: shapely.LineString, width: float) -> Art:
    path = line_path(points_of(course))
    art: Art = [
        Coat(path, line=_flat("#3d5b4c", width)),
        Coat(path, line=_flat(SHALLOWS, max(width - 0.26, width / 2))),
    ]
    art.append(Coat(path, line=_flat("#66a5c3", width * 0.55)))
    for number, (place, heading) in enumerate(stations(course, 2.3)):
        aside = 1j * heading * width * (0.17 if number % 2 else -0.17)
        degrees = math.degrees(math.atan2(heading.imag, heading.real))
        art += stamped(symbols.wave(), xy(place + aside), min(0.7, width / 3.5), degrees)
    return art


@remembered(128)
def _art(feature: Feature, board: Board) -> Art:
    if feature.kind.is_strip:
        return (_road if feature.kind is Kind.ROAD else _river)(_course(feature, board), feature.width)
    if feature.kind is Kind.WATERWAY:
        return _waterway(Ground(feature), board)
    return AREAS[feature.kind](Ground(feature))


def paint_feature(painter: QPainter, feature: Feature, board: Board) -> None:
    with saved(painter):
        if feature.kind.crosses:
            painter.setClipRect(board_rect(board), Qt.ClipOperation.IntersectClip)
        paint_art(painter, _art(feature, board))
