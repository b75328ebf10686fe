"""A layout, as a battle is fought over it."""

import threading

import shapely

from suite.engine.plane import Point
from suite.engine.table import Ground, Patch
from suite.terrain.layout import Layout

# A prepared shape builds its index as it is used, and a computer player thinks beside the window's thread.
_PREPARED = threading.Lock()


def ground_of(layout: Layout) -> Ground:
    patches = tuple(Patch(each.id, each.kind.value, each.points, each.width) for each in layout.features)
    return Ground(*layout.board, layout.topography, patches)


def holds(shape: shapely.Geometry, point: Point) -> bool:
    with _PREPARED:
        return bool(shapely.intersects_xy(shape, *point))


def meets(shape: shapely.Geometry, other: shapely.Geometry) -> bool:
    with _PREPARED:
        return bool(shapely.intersects(shape, other))
