"""A position, as the library keeps it: elements, their ground, and the question that is asked of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from suite.engine.codec import Codec
from suite.engine.plane import Box, Pose
from suite.engine.table import Ground
from suite.engine.text import _
from suite.games.dba import posts, referee, sheets
from suite.games.dba.field import Field, placed
from suite.games.dba.state import Element
from suite.games.dba.tables import BOARD, BW, DEPTH_OF, SOUTH, shipped_house
from suite.games.dba.terrain import CAMP, terrain_of

MOST_ELEMENTS = 30
OPEN_FIELD = Ground(BOARD, BOARD, "arable")
GOAL = "goal"  # the id of the ghost that shows where an element would move to


@dataclass(frozen=True)
class Placed:
    side: str
    number: int
    code: str
    pose: Pose
    is_general: bool = False

    @property
    def id(self) -> str:
        return f"{self.side}-{self.number}"

    @property
    def name(self) -> str:
        return (_("Red {number}") if self.side == SOUTH else _("Blue {number}")).format(number=self.number)

    @property
    def box(self) -> Box:
        return Box(self.pose, BW, DEPTH_OF[self.code])


@dataclass(frozen=True)
class Position:
    name: str
    elements: tuple[Placed, ...] = ()
    question: str = "zone"
    first: str = ""  # the element that is asked about
    second: str = ""
    goal: Pose | None = None
    ground: Ground = OPEN_FIELD
    is_book: bool = False
    river: int = 3  # its die
    format: Literal[1] = 1

    def get(self, element: str) -> Placed | None:
        return next((each for each in self.elements if each.id == element), None)

    @property
    def destination(self) -> Pose | None:
        """Of the first element: a little way ahead, until it is put somewhere."""
        first = self.get(self.first)
        return (self.goal or Pose.at(first.pose.world(0, BW), first.pose.facing)) if first else None

    def putting(self, element: Placed) -> "Position":
        """A side has one general."""
        demoted = (
            replace(each, is_general=False) if element.is_general and each.side == element.side else each
            for each in self.elements
        )
        return replace(self, elements=tuple(element if each.id == element.id else each for each in demoted))

    def adding(self, side: str, code: str) -> "Position":
        """In free ground near the middle, facing the enemy."""
        number = next(n for n in count(1) if not self.get(f"{side}-{n}"))
        way, middle = 1 if side == SOUTH else -1, Pose(self.ground.width / 2, self.ground.depth / 2)
        places = (
            Placed(side, number, code, Pose.at(middle.world(5 * across, -way * (1.5 + 9 * back)), 90 - 90 * way))
            for back in count()
            for across in (0, 1, -1, 2, -2, 3, -3, 4, -4)
        )
        new = next(each for each in places if not any(each.box.overlaps(other.box) for other in self.elements))
        return replace(self, elements=(*self.elements, new)).with_subjects()

    def without(self, element: str) -> "Position":
        return replace(self, elements=tuple(each for each in self.elements if each.id != element)).with_subjects()

    def with_subjects(self, of_one_side: bool = False) -> "Position":
        """Keeps the two that are asked about, if they are there and suit the question."""
        first = self.get(self.first) or next(iter(self.elements), None)
        others = [each for each in self.elements if first and each is not first]
        others.sort(
            key=lambda each: (first is not None and (each.side == first.side) != of_one_side, each.id != self.second)
        )
        goal = self.goal if first and first.id == self.first else None
        return replace(self, first=first.id if first else "", second=others[0].id if others else "", goal=goal)

    def moving(self, element: str, to: Pose, snaps: bool) -> "Position":
        """It stays on the table. With `snaps`, nearly in contact or in line is taken to be so."""
        held = self.get(self.first if element == GOAL else element)
        if held is None:
            return self
        xs, ys = zip(*held.box.at(to).corners, strict=True)
        x = to.x - min(min(xs), 0) - max(max(xs) - self.ground.width, 0)
        to = Pose.at((x, to.y - min(min(ys), 0) - max(max(ys) - self.ground.depth, 0)), to.facing)
        if snaps:
            field = self.field()
            to = referee.snapped(field, field[held.id].changed(pose=to, post="")).pose
        return replace(self, goal=to) if element == GOAL else self.putting(replace(held, pose=to))

    def field(self, house_values: Mapping[str, int] | None = None) -> Field:
        """In a bound of the first element's side. One whose middle is in a camp or BUA holds it."""
        ground, elements = self.ground, list[Element]()
        for each in self.elements:
            element = Element(each.id, each.side, each.code, each.pose, each.is_general)
            post = next((at for at in terrain_of(self.ground).posts.values() if at.holds(each.box.centre)), None)
            if post:
                name = f"{each.side} {post.id}" if post.kind == CAMP else post.id  # a camp is its holder's own
                ground = replace(
                    ground, patches=tuple(replace(p, id=name) if p.id == post.id else p for p in ground.patches)
                )
                element = element.changed(post=name, pose=posts.seat(post, element))
            elements.append(element)
        first, names = self.get(self.first), {each.id: each.name for each in self.elements}
        field = placed(ground, elements, mover=first.side if first else SOUTH)
        tables = sheets.with_house_values(field.tables, house_values) if house_values else field.tables
        south, north = (
            replace(army, elements=tuple(replace(each, name=names[each.id]) for each in army.elements))
            for army in tables.armies
        )
        house = replace(tables.house, options=shipped_house(self.is_book).options)
        field.set_tables(replace(tables, armies=(south, north), house=house))
        field.river = self.river
        return field


STORED: Codec[Position] = Codec(Position)
