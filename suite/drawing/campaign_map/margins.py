"""What a mapmaker puts around the country: names of seas, a title, a compass, a scale, a key and a frame."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely import LineString

from suite.campaign.map import NAMES, CampaignMap, Decoration, Going, Ornament, Zone
from suite.drawing.art import DARK_ROCK, narrowed, paint_art, polygon, square
from suite.drawing.campaign_map.country import SEA_INK
from suite.drawing.campaign_map.layout import FRAME, KEY, map_bounds, sheet_rect
from suite.drawing.campaign_map.network import paint_path, paint_zone
from suite.drawing.style import FADED_INK, INK, PARCHMENT, RED, faded, lettering, paint_lettering, pen, saved
from suite.engine.text import N_, _, number

_GOINGS = {Going.ROAD: N_("Road"), Going.FOREST: N_("Forest path"), Going.MOUNTAIN: N_("Mountain path")}


def paint_margins(painter: QPainter, chart: CampaignMap) -> None:
    for decoration in chart.decorations:
        with saved(painter):
            painter.translate(*decoration.points[0])
            painter.rotate(decoration.angle if decoration.kind in NAMES else 0)
            if decoration.kind is Ornament.SCALE:
                _paint_scale(painter, decoration, chart.km)
            elif paint := _PAINTERS.get(decoration.kind):
                paint(painter, decoration)
    sheet = sheet_rect(chart)
    credit = _from_left(_(chart.credits), 4, sheet.bottom() - 3.6, 3.1, sheet.width() - 8)
    paint_lettering(
        painter, credit, SEA_INK.darker(170), faded(PARCHMENT, 0.8) if chart.picture or chart.inland else None, 1
    )


def paint_frame(painter: QPainter, chart: CampaignMap) -> None:
    sheet, border = sheet_rect(chart), QPainterPath()
    border.addRect(map_bounds(chart))
    border.addRect(sheet)
    painter.fillPath(border, PARCHMENT)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    bars = pen(DARK_ROCK, 1.1)
    bars.setCapStyle(Qt.PenCapStyle.FlatCap)
    bars.setDashPattern([9, 9])
    for out, line in ((0, pen(INK, 0.3)), (0.55, bars), (1.1, pen(INK, 0.3)), (FRAME - 0.35, pen(INK, 0.7))):
        line.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.setPen(line)
        painter.drawRect(sheet.adjusted(-out, -out, out, out))


def _from_left(text: str, x: float, y: float, size: float, width: float) -> QPainterPath:
    outline = narrowed(lettering(text, QPointF(0, y), size, serif=True), width)
    return outline.translated(x - outline.boundingRect().left(), 0)


def _spaced(text: str, size: float, *, italic: bool = False, bold: bool = False) -> QPainterPath:
    """Capitals set wide apart, at most `size` to a letter."""
    letters = lettering(" ".join(text.upper()), QPointF(), size, serif=True, italic=italic, bold=bold)
    return narrowed(letters, size * len(text))


def _paint_sea_name(painter: QPainter, name: Decoration) -> None:
    painter.fillPath(_spaced(name.text, name.size, italic=True), SEA_INK)


def _paint_land_name(painter: QPainter, name: Decoration) -> None:
    painter.fillPath(_spaced(name.text, name.size), FADED_INK)


def _paint_title(painter: QPainter, title: Decoration) -> None:
    letters = _spaced(title.text, title.size, bold=True)
    painter.fillPath(letters.translated(0.35, 0.35), faded(PARCHMENT, 0.9))
    painter.fillPath(letters, RED.darker(125))


def _paint_galley(painter: QPainter, galley: Decoration) -> None:
    paint_art(painter, square(QPointF(), galley.size), "galley")


def _paint_tower(painter: QPainter, tower: Decoration) -> None:
    painter.scale(tower.size / 100, tower.size / 100)
    painter.setPen(pen(DARK_ROCK, 5))
    for colour, corners in (
        ("#e3d8c0", [(-27, 55), (-22, -15), (22, -15), (27, 55)]),
        ("#a98f66", [(-38, -12), (-38, -30), (38, -30), (38, -12)]),
        ("#b5583c", [(-34, -30), (0, -60), (34, -30)]),
    ):
        painter.setBrush(QColor(colour))
        painter.drawPolygon(polygon(corners))
    painter.fillRect(QRectF(-8, 26, 16, 29), DARK_ROCK)


def _paint_compass(painter: QPainter, compass: Decoration) -> None:
    painter.scale(compass.size / 100, compass.size / 100)
    painter.setBrush(faded(PARCHMENT, 0.5))
    painter.setPen(pen(DARK_ROCK, 0.9))
    for ring in (35, 31):
        painter.drawEllipse(QPointF(), ring, ring)
    for angle in (45, 135, 225, 315, 90, 180, 270, 0):
        reach, half = (30, 6) if angle % 90 else (50, 8)
        with saved(painter):
            painter.rotate(angle)
            for side, colour in ((-half, PARCHMENT), (half, DARK_ROCK if angle else RED)):
                painter.setBrush(colour)
                painter.drawPolygon(polygon([(0, 0), (side, -half), (0, -reach)]))
    north = _("N")  # north, on a compass
    painter.fillPath(lettering(north, QPointF(0, -60), 17, serif=True, bold=True), DARK_ROCK)


def _paint_scale(painter: QPainter, scale: Decoration, km: float) -> None:
    painter.setPen(pen(DARK_ROCK, 0.3))
    step = scale.size / 5
    for index in range(5):
        painter.setBrush(PARCHMENT if index % 2 else DARK_ROCK)
        painter.drawRect(QRectF(index * step, 0, step, 1.4))
    for x, text in (
        (0, "0"),
        (scale.size, _("{distance} km").format(distance=number(scale.size * km, 0 if scale.size * km > 10 else 1))),
    ):
        painter.fillPath(lettering(text, QPointF(x, -3), 4, serif=True), INK)


def _paint_key(painter: QPainter, key: Decoration) -> None:
    painter.scale(key.size / KEY.width(), key.size / KEY.width())
    painter.setBrush(QColor("#f3e8cb"))
    for inset, width in ((0, 0.5), (1, 0.2)):
        painter.setPen(pen(DARK_ROCK, width))
        painter.drawRect(KEY.adjusted(inset, inset, -inset, -inset))
    for y, (going, name) in zip((7, 14.5, 22), _GOINGS.items(), strict=True):
        paint_path(painter, LineString([(5, y), (21, y)]), going)
        painter.fillPath(_from_left(_(name), 24.5, y, 4.3, 30), INK)
    for zone in (Zone("", _("Victory points"), 63, 9.5, True, 2), Zone("", _("Waypoint"), 63, 20.5, False)):
        paint_zone(painter, zone)
        painter.fillPath(_from_left(zone.name, 70.5, zone.y, 4.3, 30), INK)


_PAINTERS = {
    Ornament.SEA_NAME: _paint_sea_name,
    Ornament.LAND_NAME: _paint_land_name,
    Ornament.TITLE: _paint_title,
    Ornament.GALLEY: _paint_galley,
    Ornament.TOWER: _paint_tower,
    Ornament.COMPASS: _paint_compass,
    Ornament.KEY: _paint_key,
}
