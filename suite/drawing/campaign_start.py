"""A campaign's map before it begins, with each side's flag at its start city."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.campaign.tables import Tables
from suite.drawing.campaign_map import map_bounds, paint_map
from suite.drawing.campaign_map.flags import first_flag_rect
from suite.drawing.campaign_position import paint_emblem
from suite.drawing.style import fit, saved


def paint_start_cities(painter: QPainter, tables: Tables) -> None:
    for side in tables.sides:
        for zone in (zone for zone in tables.map.zones if zone.id == side.city):
            paint_emblem(painter, first_flag_rect(zone), tables, side.id)


def paint_start(painter: QPainter, rect: QRectF, tables: Tables) -> None:
    with saved(painter):
        fit(painter, map_bounds(tables.map), rect)
        paint_map(painter, tables.map)
        paint_start_cities(painter, tables)
