"""The campaign map and what stands on it. Everything is painted in the map's own units."""

from suite.drawing.campaign_map.flags import Flag, flag_rects, paint_flag
from suite.drawing.campaign_map.layout import map_bounds, zone_rect
from suite.drawing.campaign_map.marks import paint_clash, paint_march, paint_target
from suite.drawing.campaign_map.sheet import paint_map

__all__ = [
    "Flag",
    "flag_rects",
    "map_bounds",
    "paint_clash",
    "paint_flag",
    "paint_map",
    "paint_march",
    "paint_target",
    "zone_rect",
]
