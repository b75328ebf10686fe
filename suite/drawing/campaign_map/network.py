"""Zones and the paths between them."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from shapely import LineString

from suite.campaign.map import Going, Zone
from suite.drawing.art import DARK_LEAF, DARK_ROCK, narrowed, paint_tree, polygon, stroke
from suite.drawing.campaign_map.layout import centre, name_rect, radius
from suite.drawing.style import INK, PARCHMENT, RED, faded, lettering, paint_lettering, pen, saved

BLUE = QColor("#2c5d92")
_WHITE = QColor("#fffaf0")


def paint_path(painter: QPainter, line: LineString, going: Going) -> None:
    """A road is a double line, a forest path is dashed and has trees, a mountain path is a row of peaks."""
    track = stroke(line.coords)
    if going is Going.ROAD:
        painter.strokePath(track, pen(DARK_ROCK, 2.1))
        painter.strokePath(track, pen("#fdf0c4", 1.15))
        return
    painter.strokePath(track, pen(faded(_WHITE, 0.55), 3.2))
    if going is Going.FOREST:
        dashes = pen(DARK_LEAF, 1.15)
        dashes.setDashPattern([1.7, 1.9])
        painter.strokePath(track, dashes)
        for spot in _along(line, 13):
            paint_tree(painter, spot, 4.6)
        return
    painter.strokePath(track, pen(DARK_ROCK, 0.35))
    with saved(painter):
        painter.setPen(pen(_WHITE, 0.25))
        painter.setBrush(QColor("#59331a"))
        for spot in _along(line, 3.9):
            painter.drawPolygon(polygon([(0, -1.8), (1.65, 1.1), (-1.65, 1.1)]).translated(spot))


def _along(line: LineString, spacing: float) -> list[QPointF]:
    count = max(2, round(line.length / spacing))
    return [QPointF(*line.interpolate(step / count, normalized=True).coords[0]) for step in range(1, count)]


def paint_zone(painter: QPainter, zone: Zone) -> None:
    """A red zone is a disc that shows its value; a blue one is a smaller lozenge."""
    size = radius(zone)
    with saved(painter):
        painter.translate(centre(zone))
        painter.setPen(pen(INK, 0.4))
        painter.setBrush(_WHITE)
        if not zone.red:
            painter.drawPolygon(polygon(_lozenge(size)))
            painter.fillPath(stroke(_lozenge(size - 1.05)), BLUE)
            return
        painter.drawEllipse(QPointF(), size, size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(RED)
        painter.drawEllipse(QPointF(), size - 0.75, size - 0.75)
        worth = str(zone.value) if zone.lesser_value is None else f"{zone.value}/{zone.lesser_value}"
        painter.fillPath(narrowed(lettering(worth, QPointF(), 5.6, bold=True), 2 * size - 3.2), _WHITE)


def _lozenge(size: float) -> list[tuple[float, float]]:
    return [(0, -size), (size, 0), (0, size), (-size, 0)]


def paint_name(painter: QPainter, zone: Zone) -> None:
    room = name_rect(zone)
    name = lettering(zone.name, room.center(), zone.name_size, serif=True, bold=True, italic=not zone.red)
    colour = INK if zone.red else BLUE.darker(125)
    paint_lettering(painter, narrowed(name, room.width()), colour, faded(PARCHMENT, 0.8), 1.3)
