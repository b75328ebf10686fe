"""How each kind of area looks. Every kind has marks of its own, so none depends on its colour."""

import cmath
import math
from collections.abc import Callable

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from suite.drawing.style import faded, pen
from suite.drawing.terrain import symbols
from suite.drawing.terrain.coats import (
    SHADOW,
    Art,
    Coat,
    Ground,
    lines_path,
    shape_path,
    stamped,
    stations,
    xy,
)
from suite.terrain.geometry import points_of, polygons_of
from suite.terrain.layout import Kind

SHALLOWS = "#7fb8cf"


def _base(ground: Ground, fill: str, edge: QPen) -> Art:
    return [Coat(ground.path.translated(0.1, 0.13), SHADOW), Coat(ground.path, QColor(fill), edge)]


def _woods(ground: Ground) -> Art:
    art: Art = _base(ground, "#486a34", pen("#27401f", 0.12))
    for spot in ground.scatter(1.6, ground.inner(0.7), 0.24):
        art += stamped(symbols.tree(spot.pick(4)), spot.at, 0.78 + 0.3 * spot.luck)
    return art


def _terraces(ground: Ground, colours: tuple[str, ...], contour: QPen, shade: float) -> Art:
    art: Art = []
    thickness = ground.thickness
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
            art.append(Coat(symbols.oval(spot.at[0], -spot.at[1], 0.28, 0.28), QColor(SHALLOWS), pen("#6b6353", 0.13)))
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


def _fort(ground: Ground) -> Art:
    art = _base(ground, "#a89f88", pen("#332d24", 0.08))
    walls = shape_path(ground.inner(0.45))
    art += [Coat(walls, line=pen(ink, width)) for ink, width in (("#332d24", 0.9), ("#d8d2c0", 0.65))]
    for size in (2.3, 1.2):
        art += stamped(symbols.tower(), xy(ground.centre), size * min(1.6, ground.thickness / 2))
    for ward in polygons_of(ground.inner(0.7)):
        for place, _heading in stations(ward.exterior, 5.5):
            art += stamped(symbols.tower(), xy(place), 1.4)
    return art


def _hamlet(ground: Ground) -> Art:
    art = _base(ground, "#c4bb86", pen("#5c4e33", 0.12, Qt.PenStyle.DashLine))
    for spot in ground.scatter(2.3, ground.inner(1), 0.22):
        if spot.pick(4):
            art += stamped(symbols.house(spot.pick(3)), spot.at, 1.1, 360 * spot.luck)
        else:
            art += stamped(symbols.tree(spot.pick(3)), spot.at, 0.7)
    return art


def _edifice(ground: Ground) -> Art:
    art = _base(ground, "#e4dcc4", pen("#6b6353", 0.14))
    return art + stamped(symbols.pyramid(), xy(ground.centre), ground.thickness * 0.6)


def _furrows(ground: Ground, spacing: float, degrees: float) -> QPainterPath:
    """Lines at an angle to the piece's first side."""
    first, second, *_rest = (complex(*point) for point in points_of(ground.shape))
    way = (second - first) / abs(second - first) * cmath.rect(1, math.radians(degrees))
    far = ground.shape.length / 2
    spacing = max(spacing, far / 60)
    middles = (ground.centre + 1j * way * spacing * n for n in range(-int(far / spacing), int(far / spacing) + 1))
    lines = shapely.MultiLineString([(xy(middle - way * far), xy(middle + way * far)) for middle in middles])
    return lines_path(map(points_of, shapely.get_parts(lines.intersection(ground.inner(0.25)))))


def _plough(ground: Ground) -> Art:
    art = _base(ground, "#a9824f", pen("#4f3a20", 0.1))
    return [*art, Coat(_furrows(ground, 0.7, 0), line=pen("#6b4c28", 0.26))]


def _enclosures(ground: Ground) -> Art:
    hedges = QPainterPath(ground.path)
    hedges.addPath(_furrows(ground, 3.6, 0))
    hedges.addPath(_furrows(ground, 4.6, 90))
    art = [*_base(ground, "#c9cf80", pen("#27401f", 0.1)), Coat(_furrows(ground, 0.6, 90), line=pen("#b2b866", 0.14))]
    return [*art, Coat(hedges, line=pen("#2f5228", 0.45)), Coat(hedges, line=pen("#5c9247", 0.25, Qt.PenStyle.DotLine))]


def _scrub(ground: Ground) -> Art:
    art = _base(ground, "#c2bd7e", pen("#4f5527", 0.13, Qt.PenStyle.DotLine))
    for spot in ground.scatter(1.45, ground.inner(0.55), 0.33):
        art += stamped(symbols.scrub() if spot.pick(4) else symbols.grass(), spot.at, 0.9 + 0.6 * spot.luck)
    return art


def _rocky(ground: Ground) -> Art:
    art = _base(ground, "#958d7c", pen("#453d30", 0.13, Qt.PenStyle.DashDotLine))
    for spot in ground.scatter(1.6, ground.inner(0.8), 0.3):
        art += stamped(symbols.boulder(spot.pick(2)), spot.at, 0.7 + 0.8 * spot.luck)
    return art


def _boggy(ground: Ground) -> Art:
    art = _base(ground, "#6f7548", pen("#33381e", 0.12, Qt.PenStyle.DashLine))
    for spot in ground.scatter(1.7, ground.inner(0.8), 0.3):
        puddle = symbols.oval(spot.at[0], -spot.at[1], 0.4 + 0.35 * spot.luck, 0.2)
        art += [Coat(puddle, QColor("#a9bdb0"))] if spot.pick(2) else stamped(symbols.grass(), spot.at, 1.9)
    return art


def _gully(ground: Ground) -> Art:
    art = _terraces(ground, ("#b0925e", "#846740", "#5d4629", "#3f2f1b"), pen("#33250f", 0.07), 0)
    reach = ground.thickness * 0.4
    rim = stations(shapely.orient_polygons(ground.shape).exterior, 0.8)
    return [*art, Coat(lines_path((xy(at), xy(at + 1j * way * reach)) for at, way in rim), line=pen("#33250f", 0.1))]


AREAS: dict[Kind, Callable[[Ground], Art]] = {
    Kind.WOODS: _woods,
    Kind.STEEP_HILL: _steep_hill,
    Kind.GENTLE_HILL: _gentle_hill,
    Kind.MARSH: _marsh,
    Kind.ROUGH: _rough,
    Kind.DUNES: _dunes,
    Kind.OASIS: _oasis,
    Kind.BUA: _bua,
    Kind.CAMP: _camp,
    Kind.FORT: _fort,
    Kind.HAMLET: _hamlet,
    Kind.EDIFICE: _edifice,
    Kind.PLOUGH: _plough,
    Kind.ENCLOSURES: _enclosures,
    Kind.SCRUB: _scrub,
    Kind.ROCKY: _rocky,
    Kind.BOGGY: _boggy,
    Kind.GULLY: _gully,
}
