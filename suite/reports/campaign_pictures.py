"""Maps and battlefields for paper. As lines they are thousands of shapes: megabytes, which a phone is slow to show."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from suite.campaign.map import CampaignMap
from suite.campaign.state import View
from suite.campaign.tables import Field
from suite.drawing.campaign_battle import paint_field
from suite.drawing.campaign_map import map_bounds, paint_map
from suite.drawing.campaign_position import flag_places, paint_position
from suite.drawing.style import fit, saved
from suite.engine.memos import remembered
from suite.games.commands_colors.board import BattleMap
from suite.reports.pages import picture

_MAP_SIDE = 1800
_SHARPNESS = 2.5  # 240 dots to the inch


@remembered(1)
def map_plate(chart: CampaignMap) -> QImage:
    bounds = map_bounds(chart)

    def paint(painter: QPainter, rect: QRectF) -> None:
        fit(painter, bounds, rect)
        paint_map(painter, chart)

    return picture(bounds.size().scaled(_MAP_SIDE, _MAP_SIDE, Qt.AspectRatioMode.KeepAspectRatio).toSize(), paint)


def print_map(painter: QPainter, rect: QRectF, chart: CampaignMap) -> None:
    """It leaves the painter in the map's units."""
    fit(painter, map_bounds(chart), rect)
    painter.drawImage(map_bounds(chart), map_plate(chart))


def print_position(painter: QPainter, room: QRectF, view: View, tallest: float) -> QRectF:
    """At the top of the room. Returns the room left below."""
    size = map_bounds(view.tables.map).size().scaled(room.width(), tallest, Qt.AspectRatioMode.KeepAspectRatio)
    with saved(painter):
        print_map(painter, QRectF(room.left(), room.top(), room.width(), size.height()), view.tables.map)
        paint_position(painter, view, flag_places(view))
    return room.adjusted(0, size.height(), 0, 0)


def print_field(painter: QPainter, rect: QRectF, field: Field, north: str = "", south: str = "") -> None:
    def paint(easel: QPainter, _whole: QRectF) -> None:
        easel.scale(_SHARPNESS, _SHARPNESS)
        paint_field(easel, rect.translated(-rect.topLeft()), field, north, south)

    if isinstance(field, BattleMap):  # hexes are few shapes
        paint_field(painter, rect, field, north, south)
    else:
        painter.drawImage(rect, picture((rect.size() * _SHARPNESS).toSize(), paint))
