"""What terrain does to a formation. All of it is house values (MA-102)."""

from collections.abc import Sequence

import shapely

from suite.engine.memos import remembered
from suite.engine.plane import TOLERANCE, Box, Point, Pose
from suite.games.magna_acies.state import REMEMBERED, Formation
from suite.games.magna_acies.tables import Effect, Feature, Tables, Troop
from suite.terrain.ground import holds, meets

ROAD = "road"
Features = tuple[Feature, ...]


def _touched(features: Features, points: Sequence[Point]) -> list[Effect]:
    """The features that the convex hull of the points reaches."""
    xs, ys = zip(*points, strict=True)
    west, south, east, north = min(xs), min(ys), max(xs), max(ys)
    close = [
        f
        for f in features
        if f.bounds[0] <= east and f.bounds[2] >= west and f.bounds[1] <= north and f.bounds[3] >= south
    ]
    if len(points) == 1:
        return [feature.effect for feature in close if holds(feature.shape, points[0])]
    if not close:
        return []
    hull = shapely.convex_hull(shapely.linestrings(points))
    return [feature.effect for feature in close if meets(feature.shape, hull)]


def _around(features: Features, centre: Point, radius: float) -> bool:
    """False only if all of them are surely farther off than that."""
    x, y = centre
    for feature in features:
        west, south, east, north = feature.bounds
        if west - radius <= x <= east + radius and south - radius <= y <= north + radius:
            return True
    return False


def _pace(effect: Effect, mounted: bool, loose: int) -> float:
    percent = effect.mounted_pace if mounted else effect.foot_pace
    return max(percent, 100) / 100 if loose and percent else percent / 100


@remembered(64)
def _sorted_out(features: Features, mounted: bool, loose: int) -> tuple[Features, Features, Features]:
    """For such troops: the barriers, the slow going and the roads."""
    return (
        tuple(each for each in features if not _pace(each.effect, mounted, loose)),
        tuple(each for each in features if 0 < _pace(each.effect, mounted, loose) < 1),
        tuple(each for each in features if each.effect.kind == ROAD),
    )


def _inner(box: Box) -> Sequence[Point]:
    """Just inside its edges, so that standing against a feature is not standing in it."""
    return Box(
        Pose(*box.pose.world(0, -TOLERANCE), box.pose.facing), box.width - 2 * TOLERANCE, box.depth - 2 * TOLERANCE
    ).corners


def is_barred(tables: Tables, troop: Troop, *boxes: Box) -> bool:
    """Whether it would be in impassable terrain at any of these places, or between them."""
    barriers = _sorted_out(tables.features, troop.mounted, troop.loose)[0]
    return bool(barriers and _touched(barriers, [corner for box in boxes for corner in _inner(box)]))


def is_barred_along(tables: Tables, troop: Troop, box: Box, way: Point, distance: float) -> bool:
    barriers = _sorted_out(tables.features, troop.mounted, troop.loose)[0]
    if not _around(barriers, box.centre, box.radius + abs(distance)):
        return False
    return is_barred(tables, troop, box, box.at(box.pose.shifted(way, distance)))


def may_hinder(tables: Tables, formation: Formation, distance: float) -> bool:
    """False only if its pace is surely the usual one for that far."""
    troop = tables.troops[formation.id]
    _barriers, slow, roads = _sorted_out(tables.features, troop.mounted, troop.loose)
    near = slow + roads if formation.files == 1 else slow
    return _around(near, formation.pose.point, formation.box.width / 2 + abs(distance))


def pace(tables: Tables, formation: Formation, to: Pose) -> float:
    """The share of its move that it makes: that of the worst terrain that its front crosses, or of a road in column."""
    troop = tables.troops[formation.id]
    return _pace_between(tables.features, troop.mounted, troop.loose, formation.files == 1, formation.box, to)


@remembered(REMEMBERED)
def _pace_between(features: Features, mounted: bool, loose: int, in_column: bool, box: Box, to: Pose) -> float:
    _barriers, slow, roads = _sorted_out(features, mounted, loose)
    if in_column and (road := _touched(roads, [box.pose.point])) and _touched(roads, [to.point]):
        return _pace(road[0], mounted, loose) or 1
    crossed = _touched(slow, [corner for each in (box, box.at(to)) for corner in _inner(each)[:2]]) if slow else []
    return min((_pace(effect, mounted, loose) for effect in crossed), default=1)


def under(tables: Tables, formation: Formation) -> tuple[Effect, ...]:
    """Each kind of terrain in which its middle stands."""
    return at(tables.features, formation.box.centre) if tables.features else ()


@remembered(REMEMBERED)
def at(features: Features, point: Point) -> tuple[Effect, ...]:
    return tuple(dict.fromkeys(_touched(features, [point])))


def combat_effect(effect: Effect, troop: Troop) -> int:
    value = effect.mounted_combat if troop.mounted else effect.foot_combat
    return max(value, 0) if troop.loose else value
