"""A zone's name keeps out of the way of its paths, until the user drags it somewhere."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from suite.campaign.map import CampaignMap, Path, Point, Zone

BELOW = (0.0, 8.5)
_CLEARANCE = 1.5


def _spots(zone: Zone) -> list[Point]:
    """The best first. Flags stand above a zone."""
    half = zone.name_width / 2
    beside = ((half + 6.5, 0.0), (-half - 6.5, 0.0), (half + 3, BELOW[1]), (-half - 3, BELOW[1]))
    return [BELOW, *((round(x, 1), y) for x, y in beside)]


def _is_crossed(chart: CampaignMap, zone: Zone, spot: Point) -> bool:
    x, y = zone.x + spot[0], zone.y + spot[1]
    across, down = zone.name_width / 2 + _CLEARANCE, zone.name_size / 2 + _CLEARANCE
    if not across - _CLEARANCE <= x <= chart.size[0] - across + _CLEARANCE and spot != BELOW:
        return True  # by the frame
    legs = (leg for path in chart.paths if zone.id in path.ends for leg in pairwise(chart.course(*path.ends)))
    return any(
        abs(a[0] + (b[0] - a[0]) * step / steps - x) < across and abs(a[1] + (b[1] - a[1]) * step / steps - y) < down
        for a, b in legs
        for steps in [math.ceil(math.dist(a, b))]
        for step in range(steps)
    )


def with_name_clear(chart: CampaignMap, place: int, was: Zone) -> CampaignMap:
    """`was` is the zone at that place before the edit."""
    if was.name_at not in _spots(was):
        return chart
    zone = chart.zones[place]
    spot = next((spot for spot in _spots(zone) if not _is_crossed(chart, zone, spot)), BELOW)
    return replace(chart, zones=(*chart.zones[:place], replace(zone, name_at=spot), *chart.zones[place + 1 :]))


def with_ends_clear(chart: CampaignMap, paths: Iterable[Path]) -> CampaignMap:
    """After those paths have come or gone."""
    ends = {end for path in paths for end in path.ends}
    for place, zone in enumerate(chart.zones):
        if zone.id in ends:
            chart = with_name_clear(chart, place, zone)
    return chart
