"""What is happening on the map: marches, battles, and the zones that may be chosen."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from shapely import LineString, get_coordinates
from shapely.ops import substring

from suite.campaign.map import CampaignMap
from suite.drawing.art import paint_art, polygon, square, stroke
from suite.drawing.campaign_map.layout import centre, curve, radius
from suite.drawing.campaign_map.network import paint_name
from suite.drawing.style import INK, RED, faded, pen, saved

_HEAD = 6.0
_WHITE, _YELLOW = QColor("#fffaf0"), QColor("#ffd23f")


def paint_march(painter: QPainter, chart: CampaignMap, zones: Sequence[str], colour: QColor | str) -> None:
    """An arrow along each path from the first zone to the last. The zones themselves stay in view."""
    for start, end in pairwise(zones):
        # It keeps to the right, so that two armies on one path both show.
        course = curve(chart.course(start, end))
        beside = get_coordinates(course.offset_curve(1.3))
        line = LineString(beside) if len(beside) else course
        tip = line.length - radius(chart.zone(end)) - 0.6
        neck = max(tip - _HEAD, 0.1)
        shaft = substring(line, min(radius(chart.zone(start)) + 1.2, neck - 0.1), neck)
        aim = QLineF(QPointF(*shaft.coords[-1]), QPointF(*line.interpolate(tip).coords[0]))
        with saved(painter):
            painter.strokePath(stroke(shaft.coords), pen(_WHITE, 3.2))
            with saved(painter):
                painter.translate(aim.p1())
                painter.rotate(-aim.angle())
                painter.setPen(pen(_WHITE, 0.55))
                painter.setBrush(QColor(colour))
                painter.drawPolygon(polygon([(_HEAD, 0), (-1.2, 3.7), (0, 0), (-1.2, -3.7)]))
            painter.strokePath(stroke(shaft.coords), pen(colour, 2.1))


def paint_clash(painter: QPainter, chart: CampaignMap, zone_id: str) -> None:
    """Crossed swords in a burst, over the zone."""
    with saved(painter):
        painter.translate(centre(chart.zone(zone_id)))
        rays = [QLineF.fromPolar(5.4 if step % 2 else 7.2, step * 15).p2() for step in range(24)]
        painter.setPen(pen(RED, 0.55))
        painter.setBrush(QColor("#ffe9a3"))
        painter.drawPolygon(rays)
        paint_art(painter, square(QPointF(), 8.2), "swords")


def paint_target(painter: QPainter, chart: CampaignMap, zone_id: str) -> None:
    """A bright ring with four pointers, around a zone that may be clicked."""
    zone = chart.zone(zone_id)
    ring = radius(zone) + 1.5
    with saved(painter):
        painter.translate(centre(zone))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((faded(_YELLOW, 0.35), 4.6), (INK, 2.0), (_YELLOW, 1.3)):
            painter.setPen(pen(colour, width))
            painter.drawEllipse(QPointF(), ring, ring)
        painter.setPen(pen(INK, 0.35))
        painter.setBrush(_YELLOW)
        painter.rotate(45)
        for _quarter in range(4):
            painter.drawPolygon(polygon([(ring, 0), (ring + 3, 1.8), (ring + 3, -1.8)]))
            painter.rotate(90)
    paint_name(painter, zone)  # again, over the ring
