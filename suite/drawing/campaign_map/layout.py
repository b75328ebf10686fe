"""Where things lie on the map. No measure here depends on the fonts that are installed."""

import math
from itertools import groupby, pairwise

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from shapely import LineString, affinity, box
from shapely.geometry.base import BaseGeometry

from suite.campaign.map import LINES, NAMES, SPREADS, CampaignMap, Decoration, Ornament, Point, Zone
from suite.drawing.art import square
from suite.engine.memos import remembered

FRAME = 3.0
KEY = QRectF(0, 0, 104, 29)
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


def name_rect(zone: Zone) -> QRectF:
    """The room kept for a zone's name. A wider font is narrowed to fit it."""
    rect = QRectF(0, 0, zone.name_width, zone.name_size)
    rect.moveCenter(centre(zone) + QPointF(*zone.name_at))
    return rect


def footprint(decoration: Decoration) -> BaseGeometry:
    """The ground that it covers."""
    kind, size, (x, y) = decoration.kind, decoration.size, decoration.points[0]
    if kind in LINES:
        ground: BaseGeometry = curve(decoration.points).buffer(size if kind in SPREADS else size / 2 + 0.2)
        if kind is Ornament.RIVER and decoration.text:
            *ends, height = river_name(decoration)
            ground |= LineString(ends).buffer(height / 2)
        return ground
    if kind in NAMES:
        half = size * max(len(decoration.text), 1) / 2
        return affinity.rotate(box(x - half, y - 0.6 * size, x + half, y + 0.6 * size), decoration.angle)
    if kind is Ornament.KEY:
        return box(x, y, x + size, y + size * KEY.height() / KEY.width())
    if kind is Ornament.SCALE:
        return box(x - 2, y - 6, x + size + 7, y + 2)
    return LineString([(x, y - size / 5 * (kind is Ornament.COMPASS)), (x, y)]).buffer(size * 0.45)


def river_name(river: Decoration) -> tuple[Point, Point, float]:
    """Where it starts and ends, and how tall it is: above the river's middle point, and never upside down."""
    size, line = 3.6 + min(river.size, 4) / 2, curve(river.points)
    middle = line.project(shapely.Point(river.points[len(river.points) // 2])) if river.points[2:] else line.length / 2
    half = len(river.text) * size / 4
    (x, y), (u, v) = sorted(line.interpolate(max(middle + step, 0)).coords[0][:2] for step in (-half, half))
    lift = (river.size / 2 + 0.8 * size) / (math.dist((x, y), (u, v)) or 1)
    across, down = (v - y) * lift, (x - u) * lift
    return (x + across, y + down), (u + across, v + down), size


@remembered(512)
def curve(points: tuple[Point, ...]) -> LineString:
    """A smooth line through the points."""
    knots = np.array([point for point, _repeats in groupby(points)], dtype=float)
    if len(knots) < 2:
        return LineString([knots[0], knots[0] + (0.1, 0)])
    headings = np.gradient(knots, axis=0)
    headings[~headings.any(axis=1)] = 1, 0  # where it doubles back on itself
    t, spans = _CURVE_STEPS, []
    for (start, leaving), (end, arriving) in pairwise(zip(knots, headings, strict=True)):
        # Tied to the span's own length, so that a short span beside a long one does not loop.
        reach = np.linalg.norm(end - start) / 3
        first = start + leaving / np.linalg.norm(leaving) * reach
        second = end - arriving / np.linalg.norm(arriving) * reach
        spans.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end)
    return LineString(np.vstack([*spans, knots[-1]]))
