"""Putting stands down one by one against an enemy, for a charge or a pursuit."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from suite.engine.plane import Point, Pose
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Edge, Part, Rect, rect_at, stepped
from suite.games.warmaster.state import Unit
from suite.games.warmaster.support import Touch, touches_of
from suite.games.warmaster.tables import LONG_EDGE

LEAST_EDGE = 1.0  # cm of contact (WMA-18)


class Site:
    """The ground round a place, where a unit's stands are to go."""

    def __init__(self, field: Field, unit: Unit, at: Point, radius: float) -> None:
        radius += (len(unit.stands) + 1) * LONG_EDGE
        near = field.around(at, radius, unit.id)
        self.base, self._table = unit.base, field.tables.ground
        self.enemies = [each for each in near if each.side != unit.side]
        self.blocks = [block for each in near for block in each.shape.blocks]
        self._barriers = [each for each in field.barriers(unit) if each.is_near(at, radius)]
        self._free: dict[Rect, bool] = {}

    def rect(self, pose: Pose) -> Rect:
        return rect_at(pose, self.base)

    def is_free(self, stand: Rect, placed: Iterable[Rect] = ()) -> bool:
        if (is_free := self._free.get(stand)) is None:
            is_free = self._free[stand] = (
                not any(map(stand.overlaps, self.blocks))
                and stand.is_within(0, 0, self._table.width, self._table.depth)
                and not any(each.holds(stand.centre) for each in self._barriers)
            )
        return is_free and not any(map(stand.overlaps, placed))

    def touches(self, stand: Rect) -> list[Touch]:
        return touches_of(stand, [each for each in self.enemies if each.shape.distance_to(stand.centre) < 3])

    def against(self, target: Rect, edge: Edge, toward: Point) -> Iterator[Rect]:
        """WMA-18: centre to centre, or else as near to that as there is room, with 1 cm of the edge."""
        middle, length = target.against(edge)
        if self.is_free(first := self.rect(middle)):
            yield first
            return
        half, shifts = self.base[0] / 2, set()
        most = length / 2 + half - LEAST_EDGE
        for block in (each for each in self.blocks if each.is_near(first, most)):
            rights = [middle.local(corner)[0] for corner in block.points]
            shifts |= {round(min(rights) - half, 3), round(max(rights) + half, 3)}
        shifts |= {side * step / 2 for side in (-1, 1) for step in range(1, int(2 * most) + 1)}
        side = math.copysign(1, middle.local(toward)[0])
        for shift in sorted(shifts, key=lambda each: (abs(each), -each * side)):
            if abs(shift) <= most + TOUCH / 6 and self.is_free(stand := self.rect(stepped(middle, shift, 0))):
                yield stand
                return

    def beside(self, placed: Sequence[Rect]) -> Iterator[Rect]:
        for each in placed:
            yield self.rect(stepped(each.pose, -self.base[0], 0))
            yield self.rect(stepped(each.pose, self.base[0], 0))

    def behind(self, placed: Sequence[Rect]) -> Iterator[Rect]:
        """Straight behind, and then stepped back."""
        for right in (0, -self.base[0] / 2, self.base[0] / 2, -self.base[0], self.base[0]):
            for each in placed:
                yield self.rect(stepped(each.pose, right, -self.base[1]))

    def wrapping(self, enemies: Iterable[Unit], placed: Sequence[Rect]) -> Iterator[Rect]:
        """Square against any edge of those enemies, and touching a stand that is down already."""
        for target in (each for enemy in enemies for each in enemy.shape.stands):
            if not any(target.is_near(each, ALIGNED) for each in placed):
                continue
            for edge in Edge:
                middle, length = target.against(edge)
                spare = (length - self.base[0]) / 2
                for shift in dict.fromkeys((-spare, spare)):
                    stand = self.rect(stepped(middle, shift, 0))
                    if self.is_free(stand, placed) and any(stand.touches(each) for each in placed):
                        yield stand

    def filled(
        self, placed: Sequence[Rect], count: int, slots: Callable[[Sequence[Rect]], Iterable[Rect]]
    ) -> list[Rect] | None:
        """With the other stands, each in the first of the slots that is free. None if one finds no room."""
        stands = list(placed)
        while len(stands) < count:
            if (stand := next((each for each in slots(stands) if self.is_free(each, stands)), None)) is None:
                return None
            stands.append(stand)
        return stands

    def contact(self, stands: Iterable[Rect]) -> tuple[int, int]:
        """How many have an enemy on their front, and how many touch one at all."""
        met = [self.touches(each) for each in stands]
        return sum(any(touch.own is Part.FRONT for touch in each) for each in met), sum(map(bool, met))
