"""Peaks, hills, trees and reeds, scattered clear of each other and of everything a player must read."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from suite.campaign.map import CampaignMap, Decoration, Ornament
from suite.drawing.art import DARK_ROCK, ROCK_SHADE, paint_hillock, paint_peak, paint_tree, stroke
from suite.drawing.campaign_map.layout import curve, footprint, name_rect, radius
from suite.drawing.style import faded, pen, saved

Spot = tuple[float, float, Ornament]

# The width of one of each kind, and how many widths apart they stand.
_SCATTERED = {
    Ornament.MOUNTAINS: (8.5, 0.68),
    Ornament.FOREST: (3.6, 0.95),
    Ornament.HILLS: (6.0, 1.3),
    Ornament.MARSH: (4.0, 1.2),
}
_FROM_OTHER_KINDS = 5.5
_CELL = 8.0  # more than any spacing
_MOST_TRIES = 120_000  # a map that is all forest is drawn thinner, and not slower


def paint_relief(painter: QPainter, chart: CampaignMap, land: BaseGeometry) -> None:
    chance = random.Random(0)  # the same hills at every painting
    for x, y, kind in sorted(_scatter(chart, land, chance), key=lambda spot: spot[1]):
        width = _SCATTERED[kind][0] * (0.85 + 0.3 * chance.random())
        with saved(painter):
            # Scenery stays paler than the paths, which use the same signs.
            painter.setOpacity(0.62 if kind is Ornament.FOREST else 0.8)
            if kind is Ornament.MOUNTAINS:
                paint_peak(painter, QPointF(x, y), width, 2 * chance.random() - 1)
            else:
                _PAINTERS[kind](painter, QPointF(x, y), width)
    for decoration in chart.decorations:
        if decoration.kind is Ornament.VOLCANO:
            _paint_volcano(painter, decoration)


def _scatter(chart: CampaignMap, land: BaseGeometry, chance: random.Random) -> Iterator[Spot]:
    free = land - _kept_clear(chart)
    cells: dict[tuple[int, int], list[Spot]] = defaultdict(list)
    allowance = _MOST_TRIES // max(1, sum(each.kind in _SCATTERED for each in chart.decorations))
    for kind, (width, apart) in _SCATTERED.items():
        room, spacing = free.buffer(-0.36 * width), width * apart
        for decoration in (decoration for decoration in chart.decorations if decoration.kind is kind):
            if (spread := footprint(decoration) & room).is_empty:
                continue
            west, north, east, south = spread.bounds
            tries = [
                (west + (east - west) * chance.random(), north + (south - north) * chance.random())
                for _ in range(min(allowance, 1 + int(10 * (east - west) * (south - north) / spacing**2)))
            ]
            for (x, y), fits in zip(tries, shapely.contains_xy(spread, tries), strict=True):
                column, row = int(x // _CELL), int(y // _CELL)
                if fits and all(
                    math.dist((x, y), (u, v)) > (spacing if other is kind else _FROM_OTHER_KINDS)
                    for across, down in product((0, -1, 1), repeat=2)
                    for u, v, other in cells[column + across, row + down]
                ):
                    cells[column, row].append((x, y, kind))
                    yield x, y, kind


def _kept_clear(chart: CampaignMap) -> BaseGeometry:
    shapes: list[BaseGeometry] = [curve(chart.course(*path.ends)).buffer(1.9) for path in chart.paths]
    if chart.credits:
        shapes.append(shapely.box(0, chart.size[1] - 5, 6 + 1.7 * len(chart.credits), chart.size[1]))
    for zone in chart.zones:
        name = name_rect(zone)
        shapes.append(shapely.box(name.left(), name.top(), name.right(), name.bottom()))
        shapes.append(shapely.Point(zone.x, zone.y).buffer(radius(zone) + 1))
    for decoration in chart.decorations:
        if decoration.kind not in _SCATTERED and (decoration.kind is not Ornament.RIVER or decoration.size):
            shapes.append(footprint(decoration))
    return shapely.union_all(shapes)


def _paint_reeds(painter: QPainter, centre: QPointF, width: float) -> None:
    painter.translate(centre)
    painter.scale(width, width)
    for line in (((-0.5, 0.2), (0.5, 0.2)), ((-0.25, 0.36), (0.25, 0.36))):
        painter.strokePath(stroke(line), pen("#5f8f98", 0.06))
    for lean, height in ((-0.3, -0.1), (-0.12, -0.28), (0.1, -0.32), (0.3, -0.12)):
        painter.strokePath(stroke([(lean / 2, 0.15), (lean, height)]), pen("#55703f", 0.06))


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


_PAINTERS = {Ornament.FOREST: paint_tree, Ornament.HILLS: paint_hillock, Ornament.MARSH: _paint_reeds}
