"""What lies under the pointer, and the ground that each thing covers."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from suite.campaign.design.parts import OUTLINES, Layer, Part, handles, line_of, parts, thing
from suite.campaign.map import SPREADS, CampaignMap, Point, Zone
from suite.drawing.campaign_map.country import shore
from suite.drawing.campaign_map.flags import first_flag_rect
from suite.drawing.campaign_map.layout import curve, footprint, name_rect, radius

NAME_HANDLE, FLAG_HANDLE = 0, 1


def shape_of(chart: CampaignMap, part: Part) -> BaseGeometry:
    it = thing(chart, part)
    if part.layer is Layer.ZONES:
        return shapely.Point(it.x, it.y).buffer(radius(it) + 1)
    if part.layer is Layer.PATHS:
        return curve(line_of(chart, part)).buffer(1.8)
    return shore(it) if part.layer in OUTLINES else footprint(it)


def zone_at(chart: CampaignMap, at: Point, reach: float) -> Zone | None:
    near = (zone for zone in reversed(chart.zones) if math.dist(at, (zone.x, zone.y)) <= radius(zone) + reach)
    return next(near, None)


def handle_at(chart: CampaignMap, part: Part, at: Point, reach: float) -> int | None:
    if part.layer is Layer.ZONES:
        return FLAG_HANDLE if first_flag_rect(thing(chart, part)).contains(*at) and not zone_at(chart, at, 0) else None
    distance, place = min(((math.dist(at, each), n) for n, each in enumerate(handles(chart, part))), default=(reach, 0))
    return place if distance < reach else None


def part_at(chart: CampaignMap, at: Point, reach: float) -> tuple[Part | None, int | None]:
    """With the handle, if it is a zone's name. Land and water are picked by their shores, so that a drag can pan."""
    if zone := zone_at(chart, at, reach / 2):
        return Part(Layer.ZONES, chart.zones.index(zone)), None
    for place, zone in enumerate(chart.zones):
        if name_rect(zone).contains(*at):
            return Part(Layer.ZONES, place), NAME_HANDLE
    point = shapely.Point(at)

    def is_hit(part: Part) -> bool:
        shape = shape_of(chart, part)
        if part.layer in OUTLINES:
            return not chart.picture and bool(shapely.dwithin(shape.boundary, point, reach))
        return shape.dwithin(point, reach / 2)

    def is_broad(part: Part) -> bool:
        return part.layer is Layer.DECORATIONS and thing(chart, part).kind in SPREADS

    return next(filter(is_hit, sorted(parts(chart), key=is_broad)), None), None
