"""Armies on the map: a named flag and nothing of what is under it (SIC-06)."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from suite.campaign.map import CampaignMap, Zone
from suite.drawing.art import DARK_ROCK, narrowed, polygon, square, stroke
from suite.drawing.campaign_map.layout import centre, name_rect, radius, sheet_rect
from suite.drawing.style import GOLD, INK, faded, fit, lettering, pen, saved

_WIDTH, _HEIGHT, _GAP = 10.0, 13.0, 0.3
_REACH = range(-4, 5)  # rows and columns of places around a zone
_LAST_RESORT = 1e7  # on a crowded map, a flag hides something rather than go missing
_DRAWING = QRectF(-50, 0, 100, 130)
_WHITE = QColor("#fffaf0")


@dataclass(frozen=True)
class Flag:
    id: str
    label: str  # one to three letters
    name: str
    zone: str
    colour: str
    shape: int  # 0 is a square banner, 1 a disc under a crescent
    fortified: bool = False
    exhausted: bool = False


def flag_rects(chart: CampaignMap, flags: Iterable[Flag]) -> dict[str, QRectF]:
    """A place for each flag, by its id, that hides no zone, name or other flag."""
    camps: dict[str, list[Flag]] = defaultdict(list)
    for flag in flags:
        camps[flag.zone].append(flag)
    taken = [rect for zone in chart.zones for rect in (name_rect(zone), square(centre(zone), 2 * radius(zone)))]
    rects: dict[str, QRectF] = {}
    # Small camps choose first, so that a crowd next door never pushes a lone flag away from its zone.
    for zone_id, camp in sorted(camps.items(), key=lambda entry: (len(entry[1]), entry[0])):
        places = _places(chart, chart.zone(zone_id), len(camp), taken)
        taken += places
        places.sort(key=lambda place: (place.left(), place.top()))
        rects.update(zip((flag.id for flag in sorted(camp, key=lambda flag: flag.shape)), places, strict=True))
    return rects


def first_flag_rect(zone: Zone) -> QRectF:
    return QRectF(zone.x + zone.flags_at[0] - _WIDTH / 2, zone.y + zone.flags_at[1] - _HEIGHT / 2, _WIDTH, _HEIGHT)


def _places(chart: CampaignMap, zone: Zone, count: int, taken: list[QRectF]) -> list[QRectF]:
    """The best free cells of a grid around the zone, set either square on its first place or astride it."""
    first, sheet = centre(zone) + QPointF(*zone.flags_at), sheet_rect(chart)
    rivals = [(other.x, other.y) for other in chart.zones if other is not zone]
    rivals = sorted(rivals, key=lambda rival: math.dist(rival, (zone.x, zone.y)))[:4]

    def cost(place: QRectF) -> float:
        spot = (place.center().x(), place.center().y())
        own = math.dist(spot, (zone.x, zone.y))
        astray = max(0.0, own + 4 - min((math.dist(spot, rival) for rival in rivals), default=math.inf))
        is_free = sheet.contains(place) and not any(map(place.intersects, taken))
        return (own + math.dist(spot, (first.x(), first.y())) + 3 * astray) ** 2 + (0 if is_free else _LAST_RESORT)

    def best(shift: float) -> list[QRectF]:
        corner = first_flag_rect(zone)
        cells = (
            corner.translated((column + shift) * (_WIDTH + _GAP), row * (_HEIGHT + _GAP))
            for row, column in product(_REACH, _REACH)
        )
        return sorted(cells, key=cost)[:count]

    return min(best(0), best(0.5), key=lambda places: sum(map(cost, places)))


def paint_flag(painter: QPainter, rect: QRectF, flag: Flag, selected: bool = False) -> None:
    """A fortified army stands behind a wall. An exhausted one is pale, and marked with a Z."""
    colour = QColor(flag.colour)
    with saved(painter):
        fit(painter, _DRAWING, rect)
        if selected:
            painter.setPen(pen(INK, 4))
            painter.setBrush(QColor("#ffe27a"))
            painter.drawRoundedRect(_DRAWING.adjusted(-5, -5, 5, 3), 16, 16)
        painter.setPen(pen(faded(INK, 0), 0))
        painter.setBrush(faded(INK, 0.3))
        painter.drawEllipse(QPointF(0, 123), 22, 6)
        painter.strokePath(stroke([(0, 20), (0, 121)]), pen(DARK_ROCK, 8))
        cloth = _paint_disc_head(painter) if flag.shape else _paint_banner_head(painter)
        painter.setPen(pen(colour if flag.exhausted else colour.darker(220), 6 if flag.exhausted else 4))
        painter.setBrush(QColor("#e6dfd2") if flag.exhausted else colour)
        painter.drawPath(cloth)
        label = narrowed(lettering(flag.label, QPointF(0, 62), 54, serif=True, bold=True), 68)
        painter.fillPath(label, colour.darker(130) if flag.exhausted else _WHITE)
        if flag.fortified:
            _paint_wall(painter)
        if flag.exhausted:
            painter.setPen(pen(_WHITE, 3))
            painter.setBrush(INK)
            painter.drawEllipse(QPointF(29, 21), 20, 20)
            painter.strokePath(stroke([(21, 12), (37, 12), (21, 30), (37, 30)]), pen(_WHITE, 5.5))


def _paint_banner_head(painter: QPainter) -> QPainterPath:
    """A vexillum's spearhead, bar and fringe. Returns the shape of its cloth."""
    painter.setPen(pen(DARK_ROCK, 3))
    painter.setBrush(GOLD.lighter(115))
    painter.drawPolygon(polygon([(0, 1), (10, 14), (0, 25), (-10, 14)]))
    painter.drawRoundedRect(QRectF(-48, 21, 96, 9), 4, 4)
    fringe = [(-42 + 7 * step, 98 if step % 2 else 106) for step in range(13)]
    painter.drawPolygon(polygon([(-42, 90), *fringe, (42, 90)]))
    cloth = QPainterPath()
    cloth.addRect(QRectF(-42, 30, 84, 64))
    return cloth


def _paint_disc_head(painter: QPainter) -> QPainterPath:
    """A Punic standard's crescent and streamers. Returns the shape of its disc."""
    painter.setPen(pen(DARK_ROCK, 3))
    painter.setBrush(GOLD.lighter(115))
    for side in (-1, 1):
        painter.drawPolygon(polygon([(side * 8, 96), (side * 30, 88), (side * 36, 114), (side * 24, 109)]))
    crescent = QPainterPath(QPointF(-27, 2))
    crescent.cubicTo(-24, 32, 24, 32, 27, 2)
    crescent.cubicTo(14, 16, -14, 16, -27, 2)
    painter.drawPath(crescent)
    disc = QPainterPath()
    disc.addEllipse(QPointF(0, 63), 44, 40)
    return disc


def _paint_wall(painter: QPainter) -> None:
    top = []
    for left in (-47, -12, 23):
        top += [(left, 108), (left, 94), (left + 24, 94), (left + 24, 108)]
    painter.setPen(pen(INK, 4))
    painter.setBrush(QColor("#d9d6cf"))
    painter.drawPolygon(polygon([(-47, 128), *top, (47, 128)]))
    painter.fillRect(QRectF(-7, 113, 14, 15), INK)
