"""Sea, land and rivers, or a picture of them: all that lies under the zones and paths."""

import base64
import math
import random
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import shapely
from PySide6.QtCore import QBuffer, QByteArray, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPainterPath, QRadialGradient
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from suite.campaign.map import SPREADS, CampaignMap, Decoration, Ornament, Point
from suite.drawing.art import DARK_ROCK, LEAF, ROCK_SHADE, polygon, stroke
from suite.drawing.campaign_map.layout import curve, river_name, sheet_rect
from suite.drawing.campaign_map.relief import paint_relief
from suite.drawing.style import RED, faded, lettering, pen, saved
from suite.engine.memos import remembered

SEA_INK = QColor("#44707c")
PICTURE_SIDE = 2400  # pixels, at most
_SHALLOWS, _LAND, _SHORE = QColor("#dcebe2"), QColor("#f0e2bb"), QColor("#b98f4a")
_TINTS = {Ornament.FOREST: LEAF, Ornament.MARSH: SEA_INK}
_SKETCHY = 8.0  # an outline with longer sides than this was clicked, and not traced
_BEYOND = 30.0  # how far an inland sheet's land runs on under the frame


def paint_country(painter: QPainter, chart: CampaignMap) -> None:
    sheet, land = sheet_rect(chart), land_of(chart)
    with saved(painter):
        painter.setClipRect(sheet, Qt.ClipOperation.IntersectClip)
        if chart.picture:
            painter.fillRect(sheet, _LAND)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(sheet, decoded(chart.picture))
        else:
            _paint_sea(painter, sheet, land)
            _paint_land(painter, chart, land)
        _paint_rivers(painter, [each for each in chart.decorations if each.kind is Ornament.RIVER], land)
        for frontier in (each for each in chart.decorations if each.kind is Ornament.FRONTIER):
            _paint_frontier(painter, frontier)
        painter.strokePath(outline(land), pen(DARK_ROCK, 0.5))
        paint_relief(painter, chart, land)


@remembered(2)
def decoded(picture: str) -> QImage:
    """Null if it is damaged, or larger than a map's picture may be."""
    data = QBuffer()
    data.setData(QByteArray(base64.b64decode(picture)))
    reader = QImageReader(data, b"jpeg")
    reader.setAutoDetectImageFormat(False)
    return reader.read() if max(reader.size().width(), reader.size().height()) <= PICTURE_SIDE else QImage()


def land_of(chart: CampaignMap) -> BaseGeometry:
    whole = shapely.box(-_BEYOND, -_BEYOND, chart.size[0] + _BEYOND, chart.size[1] + _BEYOND)
    if chart.picture:
        return whole
    land, waters = (shapely.union_all([shore(each) for each in shores]) for shores in (chart.land, chart.waters))
    return (whole - waters) | land if chart.inland else land - waters


@remembered(128)
def shore(points: Sequence[Point]) -> BaseGeometry:
    """What the outline encloses. A sketch of a few clicks is rounded, and given bays and capes."""
    ring: Sequence[Point] = (*points, points[0])
    if median(math.dist(*side) for side in pairwise(ring)) > _SKETCHY:
        chance = random.Random(len(points))
        for _pass in range(2):  # each cuts the corners off
            ring = [
                (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
                for a, b in pairwise(ring)
                for share in (0.15, 0.85)
            ]
            ring = [*ring, ring[0]]
        for _pass in range(5):
            ring = [ring[0], *(each for side in pairwise(ring) for each in _roughened(*side, chance))]
    pieces = shapely.get_parts(shapely.get_parts(shapely.make_valid(shapely.Polygon(ring))))
    return shapely.union_all([each for each in pieces if each.area])


def _roughened(start: Point, end: Point, chance: random.Random) -> tuple[Point, ...]:
    if (length := math.dist(start, end)) < 3:
        return (end,)
    aside = chance.uniform(-1, 1) * min(0.2, 3.5 / length)
    across, down = end[0] - start[0], end[1] - start[1]
    return (start[0] + across / 2 - down * aside, start[1] + down / 2 + across * aside), end


def outline(area: BaseGeometry) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(area)):
        path.addPolygon(polygon(ring.coords))
        path.closeSubpath()
    return path


def _paint_sea(painter: QPainter, sheet: QRectF, land: BaseGeometry) -> None:
    water = QRadialGradient(sheet.center(), sheet.width() * 0.62)
    water.setColorAt(0.3, QColor("#b7d2cf"))
    water.setColorAt(1, QColor("#9bbcbf"))
    painter.fillRect(sheet, water)
    # An engraver's water lines, which echo the shore ever more faintly.
    for distance, strength in ((8.5, 0.1), (5.4, 0.17), (3.1, 0.26), (1.4, 0.38)):
        echo = outline(land.buffer(distance + 2).buffer(-2))
        painter.fillPath(echo, faded(_SHALLOWS, 0.27))
        painter.strokePath(echo, pen(faded(SEA_INK, strength), 0.25))


def _paint_land(painter: QPainter, chart: CampaignMap, land: BaseGeometry) -> None:
    painter.fillPath(outline(land), _LAND)
    if chart.inland:  # with no sea to frame it, the paper darkens toward its edges
        sheet = sheet_rect(chart)
        age = QRadialGradient(sheet.center(), math.hypot(*chart.size) / 2)
        age.setColorAt(0.35, _LAND)
        age.setColorAt(1, QColor("#dbc290"))  # opaque, because a PDF's gradients are
        painter.fillPath(outline(land), age)
    for depth in (0.9, 2.0, 3.6):
        painter.fillPath(outline(land - land.buffer(-depth)), faded(_SHORE, 0.13))
    for decoration in (each for each in chart.decorations if each.kind in SPREADS):
        ridge = curve(decoration.points)
        for share in (0.5, 0.75, 1.0, 1.25):
            edge = shapely.get_exterior_ring(ridge.buffer(decoration.size * share, quad_segs=2).simplify(1.5))
            ground = shore(tuple(map(tuple, shapely.get_coordinates(edge)[1:].tolist()))) & land
            painter.fillPath(outline(ground), faded(_TINTS.get(decoration.kind, ROCK_SHADE), 0.05))


def _paint_rivers(painter: QPainter, rivers: Sequence[Decoration], land: BaseGeometry) -> None:
    """Each widens from its source. All the banks come first, so that none crosses a confluence."""
    for bank, colour in ((0.45, QColor("#6f979f")), (0, QColor("#9fc2c6"))):
        for river in (each for each in rivers if each.size or not bank):
            for start, share in ((0.0, 0.45), (0.15, 0.6), (0.3, 0.75), (0.5, 0.88), (0.7, 1.0)):
                for reach in shapely.get_parts(substring(curve(river.points), start, 1, normalized=True) & land):
                    ink = pen(colour if river.size else "#93b6bb", (river.size or 0.7) * share + bank)
                    painter.strokePath(stroke(reach.coords), ink)
    for river in (each for each in rivers if each.text):
        first, last, size = river_name(river)
        along = QLineF(QPointF(*first), QPointF(*last))
        with saved(painter):
            painter.translate(along.center())
            painter.rotate(-along.angle())
            painter.fillPath(lettering(river.text, QPointF(), size, serif=True, italic=True), SEA_INK.darker(115))


def _paint_frontier(painter: QPainter, frontier: Decoration) -> None:
    track, dashes = stroke(curve(frontier.points).coords), pen(faded(DARK_ROCK, 0.8), frontier.size / 5)
    dashes.setDashPattern([5, 3, 0.1, 3])
    painter.strokePath(track, pen(faded(RED, 0.12), frontier.size))
    painter.strokePath(track, dashes)
