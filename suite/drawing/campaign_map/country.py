"""Sea, land and relief: all that lies under the zones and paths."""

import random

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from suite.campaign.map import CampaignMap, Decoration, Ornament
from suite.drawing.art import DARK_ROCK, LEAF, ROCK_SHADE, paint_hillock, paint_peak, paint_tree, polygon, stroke
from suite.drawing.campaign_map.layout import curve, name_rect, radius, sheet_rect
from suite.drawing.style import faded, pen, saved

SEA_INK = QColor("#44707c")
_SHALLOWS, _LAND = QColor("#dcebe2"), QColor("#f0e2bb")
# For each kind that is scattered: the width of one in km, and the tint of the ground beneath.
_SCATTERED = {Ornament.MOUNTAINS: (8.5, ROCK_SHADE), Ornament.FOREST: (3.6, LEAF), Ornament.HILLS: (6.0, ROCK_SHADE)}


def paint_country(painter: QPainter, chart: CampaignMap) -> None:
    land = shapely.union_all([shapely.Polygon(shore) for shore in chart.land])
    coast = _outline(land)
    _paint_sea(painter, sheet_rect(chart), land)
    painter.fillPath(coast, _LAND)
    for depth in (0.9, 2.0, 3.6):
        painter.fillPath(_outline(land - land.buffer(-depth)), faded("#b98f4a", 0.13))
    for decoration in chart.decorations:
        if decoration.kind in _SCATTERED:
            for share in (0.5, 0.75, 1.0, 1.25):
                ground = curve(decoration.points).buffer(decoration.size * share) & land
                painter.fillPath(_outline(ground), faded(_SCATTERED[decoration.kind][1], 0.05))
        elif decoration.kind is Ornament.RIVER:
            _paint_river(painter, decoration, land)
    painter.strokePath(coast, pen(DARK_ROCK, 0.5))
    _paint_relief(painter, chart, land)


def _outline(area: BaseGeometry) -> QPainterPath:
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
        echo = _outline(land.buffer(distance + 2).buffer(-2))
        painter.fillPath(echo, faded(_SHALLOWS, 0.27))
        painter.strokePath(echo, pen(faded(SEA_INK, strength), 0.25))


def _paint_river(painter: QPainter, river: Decoration, land: BaseGeometry) -> None:
    line = curve(river.points)
    for start, width in ((0.0, 0.3), (0.3, 0.5), (0.65, 0.7)):
        for reach in shapely.get_parts(substring(line, start, 1, normalized=True) & land):
            painter.strokePath(stroke(reach.coords), pen("#93b6bb", width))


def _paint_relief(painter: QPainter, chart: CampaignMap, land: BaseGeometry) -> None:
    chance = random.Random(0)  # the same hills at every painting
    for x, y, kind in sorted(_scatter(chart, land, chance), key=lambda spot: spot[1]):
        width = _SCATTERED[kind][0] * (0.85 + 0.3 * chance.random())
        with saved(painter):
            # Scenery stays paler than the paths, which use the same signs.
            painter.setOpacity(0.62 if kind is Ornament.FOREST else 0.8)
            if kind is Ornament.MOUNTAINS:
                paint_peak(painter, QPointF(x, y), width, 2 * chance.random() - 1)
            elif kind is Ornament.FOREST:
                paint_tree(painter, QPointF(x, y), width)
            else:
                paint_hillock(painter, QPointF(x, y), width)
    for decoration in chart.decorations:
        if decoration.kind is Ornament.VOLCANO:
            _paint_volcano(painter, decoration)


def _scatter(chart: CampaignMap, land: BaseGeometry, chance: random.Random) -> list[tuple[float, float, Ornament]]:
    """Places for peaks, trees and hills, clear of each other and of everything a player must read."""
    free = land - _kept_clear(chart)
    spots: list[tuple[float, float, Ornament]] = []
    for kind, (width, _tint) in _SCATTERED.items():
        room = free.buffer(-0.36 * width)
        spacing = width * (1.3 if kind is Ornament.HILLS else 0.68 if kind is Ornament.MOUNTAINS else 0.95)
        for decoration in (decoration for decoration in chart.decorations if decoration.kind is kind):
            spread = curve(decoration.points).buffer(decoration.size)
            west, north, east, south = spread.bounds
            tries = [
                (west + (east - west) * chance.random(), north + (south - north) * chance.random())
                for _ in range(int(10 * (east - west) * (south - north) / spacing**2))
            ]
            for (x, y), fits in zip(tries, shapely.contains_xy(spread & room, tries), strict=True):
                if fits and all(
                    (x - u) ** 2 + (y - v) ** 2 > (spacing if other is kind else 5.5) ** 2 for u, v, other in spots
                ):
                    spots.append((x, y, kind))
    return spots


def _kept_clear(chart: CampaignMap) -> BaseGeometry:
    shapes = [curve(chart.course(*path.ends)).buffer(1.9) for path in chart.paths]
    for zone in chart.zones:
        name = name_rect(zone)
        shapes.append(shapely.box(name.left(), name.top(), name.right(), name.bottom()))
        shapes.append(shapely.Point(zone.x, zone.y).buffer(radius(zone) + 1))
    for decoration in chart.decorations:
        x, y = decoration.points[0]
        if decoration.kind is Ornament.VOLCANO:
            shapes.append(shapely.Point(x, y).buffer(decoration.size * 0.45))
        elif decoration.kind is Ornament.LAND_NAME:
            half = decoration.size * len(decoration.text) / 2
            shapes.append(shapely.LineString([(x - half, y), (x + half, y)]).buffer(decoration.size * 0.6))
    return shapely.union_all(shapes)


def _paint_volcano(painter: QPainter, volcano: Decoration) -> None:
    with saved(painter):
        painter.translate(*volcano.points[0])
        painter.scale(volcano.size / 100, volcano.size / 100)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded("#6f675e", 0.4))
        for x, y, size in ((1, -33, 4), (6, -38, 5.5), (14, -41, 6.5), (24, -42, 5.5), (32, -41, 3.5)):
            painter.drawEllipse(QPointF(x, y), size * 1.2, size)
        cone = QPainterPath(QPointF(-50, 26))
        cone.quadTo(-20, 8, -8, -26)
        cone.quadTo(0, -22, 8, -26)
        cone.quadTo(20, 8, 50, 26)
        painter.fillPath(cone, QColor("#cdb791"))
        shade = QPainterPath(QPointF(8, -26))
        shade.quadTo(20, 8, 50, 26)
        shade.lineTo(12, 28)
        shade.quadTo(2, 4, 2, -24)
        painter.fillPath(shade, QColor("#8e7553"))
        snow = [(-8, -26), (0, -24), (8, -26), (15, -9), (8, -13), (4, -5), (-2, -13), (-8, -6), (-10, -12), (-15, -9)]
        painter.fillPath(stroke(snow), faded("#fffaf0", 0.85))
        for gully in (((-12, 2), (-24, 21)), ((-4, 3), (-8, 22))):
            painter.strokePath(stroke(gully), pen(ROCK_SHADE, 1.4))
        painter.strokePath(cone, pen(DARK_ROCK, 1.8))
        painter.strokePath(stroke([(-5, -26), (0, -25), (5, -26)]), pen("#c4482a", 2.6))
