"""Where things lie on the map. No measure here depends on the fonts that are installed."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from shapely import LineString

from suite.campaign.map import CampaignMap, Point, Zone
from suite.drawing.art import square

FRAME = 3.0
_CURVE_STEPS = np.linspace(0, 1, 10, endpoint=False)[:, np.newaxis]


def sheet_rect(chart: CampaignMap) -> QRectF:
    """The country, inside the frame."""
    return QRectF(0, 0, *chart.size)


def map_bounds(chart: CampaignMap) -> QRectF:
    return sheet_rect(chart).adjusted(-FRAME, -FRAME, FRAME, FRAME)


def centre(zone: Zone) -> QPointF:
    return QPointF(zone.x, zone.y)


def radius(zone: Zone) -> float:
    if not zone.red:
        return 3.6
    return 4.6 if zone.lesser_value is None else 6.0


def zone_rect(chart: CampaignMap, zone_id: str) -> QRectF:
    """Where a click means this zone: somewhat more than its mark."""
    zone = chart.zone(zone_id)
    return square(centre(zone), 2 * max(radius(zone) + 1, 6.5))


def name_size(zone: Zone) -> float:
    return 5.0 if zone.red else 4.4


def name_rect(zone: Zone) -> QRectF:
    """The room kept for a zone's name. A wider font is narrowed to fit it."""
    rect = QRectF(0, 0, (len(zone.name) + 0.6) * name_size(zone) * (0.53 if zone.red else 0.48), name_size(zone))
    rect.moveCenter(centre(zone) + QPointF(*zone.name_at))
    return rect


def curve(points: Sequence[Point]) -> LineString:
    """A smooth line through the points."""
    knots = np.array(points)
    headings = np.gradient(knots, axis=0)
    t, spans = _CURVE_STEPS, []
    for (start, leaving), (end, arriving) in pairwise(zip(knots, headings, strict=True)):
        # Tied to the span's own length, so that a short span beside a long one does not loop.
        reach = np.linalg.norm(end - start) / 3
        first = start + leaving / np.linalg.norm(leaving) * reach
        second = end - arriving / np.linalg.norm(arriving) * reach
        spans.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end)
    return LineString(np.vstack([*spans, knots[-1]]))
