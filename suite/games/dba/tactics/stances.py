"""An element in one place, with the figures that judging it there needs again and again."""

import math

from suite.engine.plane import Point, direction, nearest_on
from suite.games.dba import posts, routes
from suite.games.dba.contact import HALF
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import BW, PACE
from suite.games.dba.tactics.duels import Party
from suite.games.dba.terrain import BUA
from suite.games.dba.victory import POST_WORTH

GENERAL_WORTH = 3.2
_WORTH = {"SCh": 0.35, FOLK: 0.0}  # their loss does not count
Edge = tuple[Point, Point]  # where an attacker's left and right front corners go


def worth_of(element: Element) -> float:
    """In ordinary elements."""
    return GENERAL_WORTH if element.is_general else _WORTH.get(element.kind, 1.0)


def _key(x: float, y: float, facing: float) -> int:
    """Equal for corners that meet and face one way. The odd fractions keep round figures off the cells' borders."""
    return (int(x * 3 + 0.437) * 4096 + int(y * 3 + 0.437)) * 256 + int(facing / 2 + 0.437) % 180


class Stance:
    def __init__(self, field: Field, element: Element) -> None:
        pose, troop, depth = element.pose, field.troop(element), element.depth
        self.element, self.id, self.code, self.kind, self.troop = element, element.id, element.code, element.kind, troop
        self.x, self.y, self.depth = x, y, _depth = pose.x, pose.y, depth
        self.dx, self.dy = dx, dy = direction(pose.facing)
        self.left, self.right = left, right = (x - HALF * dy, y + HALF * dx), (x + HALF * dy, y - HALF * dx)
        self.left_key, self.right_key = _key(*left, pose.facing), _key(*right, pose.facing)
        self.rear_key = _key(left[0] - dx * depth, left[1] - dy * depth, pose.facing)
        self.is_in_bad = field.is_in_bad_going(element)
        self.reach = (troop.bad if self.is_in_bad else troop.good) * PACE
        self.worth, self.bonus = worth_of(element), field.figures.general * element.is_general
        self.can_charge = element.kind not in ("Art", "WWg", FOLK) and not element.post
        self.slope = 0  # 1 facing down a hill, and -1 up it
        if element.post:
            self._hold(field)
        for hill in () if element.post else field.terrain.hills:
            if hill.is_near((x, y), 0) and hill.holds((x, y)):
                ahead = self.local(*nearest_on(hill.crest, (x, y)))[1]
                self.slope = (ahead < -0.3) - (ahead > 0.3)
        if field.river > field.figures.dry_river and routes.is_front_in_river(field, pose):
            self.reach = min(self.reach, routes.river_limit(field))
        self.party = Party(self.code, self.bonus, self.is_in_bad, bool(element.post))

    def _hold(self, field: Field) -> None:
        post = field.terrain.posts[self.element.post]
        self.worth += POST_WORTH
        if posts.is_garrison(field, self.element):
            is_home = field.owner(post) == self.element.side
            self.bonus += field.figures.town if post.kind == BUA else field.figures.camp * is_home

    def local(self, x: float, y: float) -> Point:
        x, y = x - self.x, y - self.y
        return x * self.dy - y * self.dx, x * self.dx + y * self.dy

    def edge(self, face: Face) -> Edge:
        if face is Face.FRONT:
            return self.right, self.left
        back = self.depth if face is Face.REAR else BW
        left, right = ((x - self.dx * back, y - self.dy * back) for x, y in (self.left, self.right))
        return (left, right) if face is Face.REAR else (self.left, left) if face is Face.LEFT else (right, self.right)

    def way_to(self, edge: Edge) -> float:
        """How far the farther of its front corners has to go."""
        return max(math.dist(self.left, edge[0]), math.dist(self.right, edge[1]))


class Foe(Stance):
    """One of the side that is not moving, so its neighbours stay as they are."""

    def __init__(self, field: Field, element: Element) -> None:
        super().__init__(field, element)
        self.edges = {face: self.edge(face) for face in Face}
        self.beside: dict[Face, Foe] = {}
        self.second: Foe | None = None
        self.is_second = False
        self.opponent = ""  # whom its front is on
