"""A layout, as a battle is fought over it."""

from suite.engine.table import Ground, Patch
from suite.terrain.layout import Layout


def ground_of(layout: Layout) -> Ground:
    patches = tuple(Patch(each.id, each.kind.value, each.points, each.width) for each in layout.features)
    return Ground(*layout.board, layout.topography, patches)
