"""Units taken together (WMA-117)."""

from collections.abc import Callable, Sequence

from suite.engine.plane import Pose
from suite.games.warmaster import orders
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import ALIGNED, Rect
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import LONG_EDGE, MOST_IN_A_BRIGADE


@by_position
def neighbours(field: Field, unit: str) -> list[str]:
    own = field[unit]
    near = field.within(own, LONG_EDGE if orders.is_lone_elephant(field, own) else ALIGNED, own.side)
    return [each.id for each in near]


def fellows(field: Field, unit: Unit, suits: Callable[[Unit], bool] = lambda other: True) -> list[Unit]:
    """The largest brigade that it could be ordered with, the nearest first."""
    found, armies = [unit], field.tables.army_of
    for each in found:
        for other in map(field.__getitem__, neighbours(field, each.id)):
            if other.orders != unit.orders or armies[other.id] is not armies[unit.id] or any(other is u for u in found):
                continue
            more = [*found, other]
            is_free = bool(orders.why_not_ordered(field, other)) == bool(orders.why_not_ordered(field, unit))
            is_small = len(more) <= MOST_IN_A_BRIGADE or orders.brigade_size(field, more) <= MOST_IN_A_BRIGADE
            if is_free and is_small and suits(other) and orders.is_together(field, more):
                found.append(other)
    return found


def frame(units: Sequence[Unit]) -> Rect:
    """The rectangle that holds them, facing as the first does."""
    if len(units) == 1 and units[0].shape.is_straight:
        return units[0].shape.frame
    first = units[0].stands[0]
    corners = (first.local(corner) for each in units for block in each.shape.blocks for corner in block.points)
    rights, aheads = zip(*corners, strict=True)
    front = Pose(*first.world((min(rights) + max(rights)) / 2, max(aheads)), first.facing)
    return Rect(front, max(rights) - min(rights), max(aheads) - min(aheads))
