"""What terrain does to a formation. All of it is house values (MA-102)."""

from collections.abc import Sequence

import shapely

from suite.engine.plane import TOLERANCE, Box, Point, Pose
from suite.games.magna_acies.state import Formation
from suite.games.magna_acies.tables import Effect, Feature, Tables, Troop

ROAD = "road"


def _touched(features: Sequence[Feature], points: Sequence[Point]) -> list[Effect]:
    """The features that the convex hull of the points reaches."""
    xs, ys = [x for x, _y in points], [y for _x, y in points]
    west, south, east, north = min(xs), min(ys), max(xs), max(ys)
    close = [
        f
        for f in features
        if f.bounds[0] <= east and f.bounds[2] >= west and f.bounds[1] <= north and f.bounds[3] >= south
    ]
    if len(points) == 1:
        return [feature.effect for feature in close if shapely.contains_xy(feature.shape, *points[0])]
    hull = shapely.convex_hull(shapely.linestrings(points)) if close else None
    return [feature.effect for feature in close if shapely.intersects(feature.shape, hull)]


def _pace(effect: Effect, troop: Troop) -> float:
    percent = effect.mounted_pace if troop.mounted else effect.foot_pace
    return max(percent, 100) / 100 if troop.loose and percent else percent / 100


def _inner(box: Box) -> Sequence[Point]:
    """Just inside its edges, so that standing against a feature is not standing in it."""
    return Box(
        Pose(*box.pose.world(0, -TOLERANCE), box.pose.facing), box.width - 2 * TOLERANCE, box.depth - 2 * TOLERANCE
    ).corners


def is_barred(tables: Tables, troop: Troop, *boxes: Box) -> bool:
    """Whether it would be in impassable terrain at any of these places, or between them."""
    barriers = [feature for feature in tables.features if not _pace(feature.effect, troop)]
    return bool(barriers and _touched(barriers, [corner for box in boxes for corner in _inner(box)]))


def is_barred_along(tables: Tables, troop: Troop, box: Box, way: Point, distance: float) -> bool:
    return bool(tables.features) and is_barred(tables, troop, box, box.at(box.pose.shifted(way, distance)))


def pace(tables: Tables, formation: Formation, to: Pose) -> float:
    """The share of its move that it makes: that of the worst terrain that its front crosses, or of a road in column."""
    troop = tables.troops[formation.id]
    roads = [feature for feature in tables.features if feature.effect.kind == ROAD] if formation.files == 1 else []
    if roads and (road := _touched(roads, [formation.pose.point])) and _touched(roads, [to.point]):
        return _pace(road[0], troop) or 1
    slow = [feature for feature in tables.features if 0 < _pace(feature.effect, troop) < 1]
    fronts = [corner for box in (formation.box, formation.box.at(to)) for corner in _inner(box)[:2]] if slow else []
    return min((_pace(effect, troop) for effect in _touched(slow, fronts)), default=1) if slow else 1


def under(tables: Tables, formation: Formation) -> list[Effect]:
    """Each kind of terrain in which its middle stands."""
    return list(dict.fromkeys(_touched(tables.features, [formation.box.centre]))) if tables.features else []


def combat_effect(effect: Effect, troop: Troop) -> int:
    value = effect.mounted_combat if troop.mounted else effect.foot_combat
    return max(value, 0) if troop.loose else value
