"""How each kind of feature looks. Every kind has marks of its own, so none depends on its colour."""

import math
from collections.abc import Callable
from functools import lru_cache

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from suite.drawing.style import faded, pen, saved
from suite.drawing.terrain import symbols
from suite.drawing.terrain.coats import (
    SHADOW,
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
from suite.terrain.geometry import TOLERANCE, Board, Edge, points_of, polygons_of, towards
from suite.terrain.layout import Feature, Kind

_SHALLOWS = "#7fb8cf"


def _base(ground: Ground, fill: str, edge: QPen) -> Art:
    return [Coat(ground.path.translated(0.1, 0.13), SHADOW), Coat(ground.path, QColor(fill), edge)]


def _woods(ground: Ground) -> Art:
    art = _base(ground, "#486a34", pen("#27401f", 0.12))
    for spot in ground.scatter(1.6, ground.inner(0.7), 0.24):
        art += stamped(symbols.tree(spot.pick(4)), spot.at, 0.78 + 0.3 * spot.luck)
    return art


def _terraces(ground: Ground, colours: tuple[str, ...], contour: QPen, shade: float) -> Art:
    art, thickness = [], ground.thickness
    for level, colour in enumerate(colours):
        inset = thickness * level / (len(colours) + 0.1)
        path = shape_path(ground.inner(inset, (thickness - inset) * 0.6)) if level else ground.path
        art += [Coat(path.translated(shade, 1.2 * shade), faded(SHADOW, 0.2)), Coat(path, QColor(colour), contour)]
    return art


def _steep_hill(ground: Ground) -> Art:
    art = _terraces(ground, ("#96794a", "#ab8d58", "#bfa36b", "#d3ba83", "#e6d3a3"), pen("#5b4326", 0.09), 0.2)
    reach = min(1.5, ground.thickness * 0.3)
    hachures = (
        (xy(place - 0.11 * heading), xy(place + 0.11 * heading), xy(place + 1j * heading * reach / (1 + number % 2)))
        for number, (place, heading) in enumerate(stations(shapely.orient_polygons(ground.shape).exterior, 0.62))
    )
    art.append(Coat(lines_path(hachures, closed=True), faded("#4a3520", 0.85)))
    peak = shapely.maximum_inscribed_circle(ground.shape).coords[0]
    is_central = ground.inner(ground.thickness * 0.8).contains(ground.shape.centroid)
    return art + stamped(symbols.summit(), xy(ground.centre) if is_central else (peak[0], peak[1]))


def _gentle_hill(ground: Ground) -> Art:
    art = _terraces(ground, ("#a9b56a", "#bbc37b", "#cfd290"), pen("#6f7238", 0.08), 0.14)
    for spot in ground.scatter(2.9, ground.inner(0.7)):
        art += stamped(symbols.grass(), spot.at, 1.2)
    return art


def _marsh(ground: Ground) -> Art:
    art = _base(ground, "#7c9d7c", pen("#35564a", 0.12, Qt.PenStyle.DashLine))
    pools = QPainterPath()
    pools.setFillRule(Qt.FillRule.WindingFill)
    for spot in ground.scatter(2.3, ground.inner(1.25), 0.4):
        x, y = spot.at[0], -spot.at[1]
        pools.addPath(symbols.oval(x, y, 0.7 + 0.45 * spot.luck, 0.36))
        pools.addPath(symbols.oval(x + 0.7 * spot.luck - 0.35, y + 0.32, 0.6, 0.28))
    art += [Coat(pools, line=pen("#587f6c", 0.16)), Coat(pools, QColor("#9cc6cc"))]
    for spot in ground.scatter(1.9, ground.inner(0.7), 0.22):
        art += stamped(symbols.reeds(), (spot.at[0], spot.at[1] - 0.25), 0.8 + 0.25 * spot.luck)
    return art


def _rough(ground: Ground) -> Art:
    art = _base(ground, "#b19f74", pen("#5c4e33", 0.15, Qt.PenStyle.DotLine))
    grit = QPainterPath()
    for spot in ground.scatter(0.9, ground.inner(0.25), 0.45):
        grit.addRect(spot.at[0], -spot.at[1], 0.08 + 0.12 * spot.luck, 0.1)
    art.append(Coat(grit, QColor("#6d5f42")))
    for spot in ground.scatter(1.75, ground.inner(0.65), 0.33):
        symbol = symbols.boulder(spot.pick(2)) if spot.pick(3) else symbols.scrub()
        art += stamped(symbol, spot.at, 0.6 + 0.6 * spot.luck)
    return art


def _dunes(ground: Ground) -> Art:
    art = _base(ground, "#ecd79b", pen("#a07f42", 0.11))
    for spot in ground.scatter(2.35, ground.inner(1.1), 0.16):
        art += stamped(symbols.dune(), spot.at, 0.75 + 0.25 * spot.luck)
    return art


def _oasis(ground: Ground) -> Art:
    thickness = ground.thickness
    pool = ground.inner(thickness * 0.62, thickness * 0.25)
    art = _base(ground, "#d9cf8e", pen("#6d7638", 0.11))
    art.append(Coat(shape_path(ground.inner(thickness * 0.16, thickness * 0.4)), QColor("#9dbb68")))
    art.append(Coat(shape_path(pool), QColor("#62afcb"), pen("#ece2b0", 0.2)))
    for spot in ground.scatter(2, ground.inner(min(0.9, thickness / 3)).difference(pool.buffer(0.35)), 0.18):
        art += stamped(symbols.palm(2 * spot.pick(2) - 1), (spot.at[0], spot.at[1] + 0.3), 0.82 + 0.2 * spot.luck)
    return art


def _bua(ground: Ground) -> Art:
    art = _base(ground, "#d6c7a3", pen("#463f34", 0.06))
    for spot in ground.scatter(1.62, ground.inner(1.25), 0.07, stagger=0):
        # The middle of a town of any size is its market square.
        if abs(complex(*spot.at) - ground.centre) > 0.5 or ground.shape.area < 40:
            art += stamped(symbols.house(spot.pick(3)), spot.at, 1, ground.degrees + 90 * (spot.luck > 0.6))
        else:
            art.append(Coat(symbols.oval(spot.at[0], -spot.at[1], 0.28, 0.28), QColor(_SHALLOWS), pen("#6b6353", 0.13)))
    walls = ground.inner(0.25)
    art += [Coat(shape_path(walls), line=pen(ink, width)) for ink, width in (("#463f34", 0.5), ("#c4bda9", 0.34))]
    for ward in polygons_of(ground.inner(0.4)):
        for place, _heading in stations(ward.exterior, 4.6):
            art += stamped(symbols.tower(), xy(place))
    return art


def _camp(ground: Ground) -> Art:
    art = _base(ground, "#b99d6b", pen("#4a3520", 0.08))
    for spot in ground.scatter(1.65, ground.inner(1.05), 0.05):
        art += stamped(symbols.tent(), spot.at, 0.85)
    stakes = QPainterPath()
    stakes.setFillRule(Qt.FillRule.WindingFill)
    for yard in polygons_of(ground.inner(0.22)):
        for place, _heading in stations(yard.exterior, 0.42):
            stakes.addPath(symbols.oval(place.real, -place.imag, 0.19, 0.19))
    return [*art, Coat(stakes, QColor("#a9763c"), pen("#3a2612", 0.07))]


def _waterway(ground: Ground, board: Board) -> Art:
    # The sea goes on beyond the board, so only its shore gets a beach and shallows.
    shore = ground.shape.exterior.difference(board.shape.exterior.buffer(2 * TOLERANCE))
    coast = lines_path(map(points_of, shapely.get_parts(shapely.line_merge(shore)))) if shore.length else QPainterPath()
    art = [Coat(coast, line=pen(faded("#e9dba8", opacity), width)) for opacity, width in ((0.45, 3.2), (1, 2))]
    art.append(Coat(ground.path, QColor(_SHALLOWS)))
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
    art = [Coat(path, line=_flat("#6f5a38", width)), Coat(path, line=_flat("#dcc596", max(width - 0.22, width / 2)))]
    ruts = (0.2, (2.6, 0.5, 1.1, 0.4)), (-0.2, (1.4, 0.4, 3.1, 0.6))
    return art + [Coat(_beside(course, side * width), line=_flat("#a58a5a", 0.12, dashes)) for side, dashes in ruts]


def _river(course: shapely.LineString, width: float) -> Art:
    path = line_path(points_of(course))
    art = [Coat(path, line=_flat("#3d5b4c", width)), Coat(path, line=_flat(_SHALLOWS, max(width - 0.26, width / 2)))]
    art.append(Coat(path, line=_flat("#66a5c3", width * 0.55)))
    for number, (place, heading) in enumerate(stations(course, 2.3)):
        aside = 1j * heading * width * (0.17 if number % 2 else -0.17)
        degrees = math.degrees(math.atan2(heading.imag, heading.real))
        art += stamped(symbols.wave(), xy(place + aside), min(0.7, width / 3.5), degrees)
    return art


_AREAS: dict[Kind, Callable[[Ground], Art]] = {
    Kind.WOODS: _woods,
    Kind.STEEP_HILL: _steep_hill,
    Kind.GENTLE_HILL: _gentle_hill,
    Kind.MARSH: _marsh,
    Kind.ROUGH: _rough,
    Kind.DUNES: _dunes,
    Kind.OASIS: _oasis,
    Kind.BUA: _bua,
    Kind.CAMP: _camp,
}


@lru_cache(maxsize=128)
def _art(feature: Feature, board: Board) -> Art:
    if feature.kind.is_strip:
        return (_road if feature.kind is Kind.ROAD else _river)(_course(feature, board), feature.width)
    if feature.kind is Kind.WATERWAY:
        return _waterway(Ground(feature), board)
    return _AREAS[feature.kind](Ground(feature))


def is_cut_off(kind: Kind) -> bool:
    """Whether its art stops at the board's edge. Any other piece is seen to hang over."""
    return kind.is_strip or kind is Kind.WATERWAY


def paint_feature(painter: QPainter, feature: Feature, board: Board) -> None:
    with saved(painter):
        if is_cut_off(feature.kind):
            painter.setClipRect(board_rect(board), Qt.ClipOperation.IntersectClip)
        paint_art(painter, _art(feature, board))
