"""The whole map, as it would be printed before any army stands on it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from suite.campaign.map import CampaignMap
from suite.drawing.campaign_map.country import paint_country
from suite.drawing.campaign_map.layout import curve, sheet_rect
from suite.drawing.campaign_map.margins import paint_frame, paint_margins
from suite.drawing.campaign_map.network import paint_name, paint_path, paint_zone
from suite.drawing.style import saved


def paint_map(painter: QPainter, chart: CampaignMap) -> None:
    """Fills `map_bounds`. It is too slow to paint at every frame, so a view should cache it."""
    paint_country(painter, chart)
    paint_over_country(painter, chart)


def paint_over_country(painter: QPainter, chart: CampaignMap) -> None:
    """All the rest, which is quick."""
    with saved(painter):
        painter.setClipRect(sheet_rect(chart), Qt.ClipOperation.IntersectClip)
        paint_margins(painter, chart)
        for path in chart.paths:
            paint_path(painter, curve(chart.course(*path.ends)), path.going)
        for zone in chart.zones:
            paint_name(painter, zone)
            paint_zone(painter, zone)
    with saved(painter):
        paint_frame(painter, chart)
