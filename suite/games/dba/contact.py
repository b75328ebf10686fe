"""Who touches whom (DBA-114). It is measured and not recorded, so it holds for freely placed elements too."""

import math
from collections.abc import Sequence

from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.engine.plane import Box, Point, Pose, nearest_on, turn_between
from suite.engine.table import Ink
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why
from suite.games.dba.state import Element, Face, Where
from suite.games.dba.tables import BW, SLACK, enemy_of
from suite.games.dba.terrain import Feature

HALF = BW / 2
_DEEPEST = 8.1
_TO_FLANK = math.hypot(HALF, HALF)
SQUARE = 1.0  # degrees within which two bases are parallel: a corner is then under the slack out of line


_BY_QUARTER_TURNS = Face.REAR, Face.LEFT, Face.FRONT, Face.RIGHT
FACE_NAMES = {
    Face.FRONT: say("front"),
    Face.LEFT: say("left flank"),
    Face.RIGHT: say("right flank"),
    Face.REAR: say("rear"),
}


def _place(target: Box, face: Face) -> tuple[float, float, float]:
    """Where an attacker's front stands, in the target's own terms: to the right, ahead, and turned."""
    if face is Face.FRONT:
        return 0, 0, 180
    if face is Face.REAR:
        return 0, -target.depth, 0
    return (-HALF, -HALF, 90) if face is Face.LEFT else (HALF, -HALF, -90)


def offset(pose: Pose, right: float, ahead: float, turn: float = 0) -> Pose:
    return Pose.at(pose.world(right, ahead), pose.facing + turn)


def against(target: Element, face: Face) -> Pose:
    """The one pose that is legal contact with that face."""
    return _against(target.box, face)


@remembered(1024)  # an element keeps its box for as long as it stands still
def _against(target: Box, face: Face) -> Pose:
    return offset(target.pose, *_place(target, face))


def is_at(element: Element, other: Element, right: float, ahead: float, turn: float = 0) -> bool:
    if abs(turn_between(other.pose.facing + turn, element.pose.facing)) > SQUARE:
        return False
    x, y = other.pose.local(element.pose.point)
    return abs(x - right) <= SLACK and abs(y - ahead) <= SLACK


def is_behind(element: Element, other: Element) -> bool:
    pose, depth = other.pose, other.box.depth
    is_close = abs(math.hypot(element.pose.x - pose.x, element.pose.y - pose.y) - depth) < 0.1
    return is_close and is_at(element, other, 0, -depth)


def is_beside(element: Element, other: Element) -> bool:
    return is_at(element, other, BW, 0) or is_at(element, other, -BW, 0)


def face_faced(attacker: Element, target: Element) -> Face:
    """The one that it would strike, facing as it does."""
    return _BY_QUARTER_TURNS[round((attacker.pose.facing - target.pose.facing) / 90) % 4]


def face_touched(attacker: Element, target: Element) -> Face | None:
    face = face_faced(attacker, target)
    return face if is_at(attacker, target, *_place(target.box, face)) else None


def _fronts(field: Field, side: str) -> list[tuple[Point, float, Element]]:
    found: list[tuple[Point, float, Element]] | None = field.memo.get(("fronts", side))
    if found is None:
        found = field.memo["fronts", side] = [((e.pose.x, e.pose.y), e.box.depth, e) for e in field.standing(side)]
    return found


def struck_by(field: Field, element: Element) -> tuple[Element, Face] | None:
    """The enemy that its front is in legal contact with, wherever it is put."""
    here = element.pose.point
    for there, depth, enemy in _fronts(field, enemy_of(element.side)):
        # Two fronts in contact are one of three distances apart, which rules out nearly all at once.
        if (far := math.dist(here, there)) > _DEEPEST:
            continue
        is_close = far < 0.1 or abs(far - _TO_FLANK) < 0.1 or abs(far - depth) < 0.1
        if is_close and (face := face_touched(element, enemy)):
            return enemy, face
    return None


def contacts(field: Field) -> dict[str, tuple[str, Face]]:
    """By the element whose front it is: the enemy, and its face. Only what has moved is measured again."""
    if field.stirred:
        moved = [field[each] for each in field.stirred if each in field.elements]
        found = {
            each: hit
            for each, hit in field.contacts.items()
            if each not in field.stirred and hit[0] not in field.stirred
        }
        for element in (each for each in moved if each.where is Where.TABLE and not each.post):
            here, own_depth = element.pose.point, element.box.depth
            for there, depth, enemy in _fronts(field, enemy_of(element.side)):
                if (far := math.dist(here, there)) > _DEEPEST:
                    continue
                is_close = far < 0.1 or abs(far - _TO_FLANK) < 0.1
                if (is_close or abs(far - depth) < 0.1) and (face := face_touched(element, enemy)):
                    found[element.id] = enemy.id, face
                if (is_close or abs(far - own_depth) < 0.1) and (face := face_touched(enemy, element)):
                    found[enemy.id] = element.id, face
        field.contacts, field.stirred = dict(sorted(found.items())), frozenset()
        field.memo["contacts"] = field.contacts, field.stirred
    return field.contacts


def attackers(field: Field, element: Element) -> dict[Face, Element]:
    """The enemies whose fronts are on it."""
    return {face: field[each] for each, (target, face) in contacts(field).items() if target == element.id}


def flankers(field: Field, element: Element) -> list[Element]:
    return [each for face, each in attackers(field, element).items() if face is not Face.FRONT]


def assaulted_by(field: Field, element: Element) -> Feature | None:
    """The camp or BUA, held by the enemy, that its front touches."""
    here = element.pose.point
    for post in field.terrain.posts.values():
        if post.is_near(here, HALF + SLACK) and not element.post:
            held = field.occupant(post.id)
            # A corner that only brushes it is no assault.
            front = (element.pose.world(0.2 - HALF, 0), element.pose.world(HALF - 0.2, 0))
            if held and held.side != element.side and post.gap(front) <= SLACK:
                return post
    return None


def assailants(field: Field, occupant: Element) -> list[Element]:
    post = field.terrain.posts[occupant.post]
    reach = post.radius + HALF + SLACK
    near = (
        each for there, _depth, each in _fronts(field, enemy_of(occupant.side)) if math.dist(there, post.middle) < reach
    )
    return [each for each in near if assaulted_by(field, each) is post]


def is_engaged(field: Field, element: Element) -> bool:
    """Its own front is on an enemy."""
    return element.id in contacts(field) or assaulted_by(field, element) is not None


def is_in_combat(field: Field, element: Element) -> bool:
    if element.post:
        return bool(assailants(field, element))
    return is_engaged(field, element) or bool(attackers(field, element))


def is_front_on(element: Element, other: Element) -> bool:
    """Its front edge touches the other anyhow, and by more than its very corner."""
    if not element.box.is_near(other.box, SLACK) or element.box.gap(other.box) > SLACK:
        return False
    front = (element.pose.world(0.2 - HALF, 0), element.pose.world(HALF - 0.2, 0))
    return distance(front, other.box.corners) <= SLACK


def shortest(first: Sequence[Point], second: Sequence[Point]) -> tuple[Point, Point]:
    """The shortest line between two convex outlines that do not cross."""
    lines = [(point, nearest_on(second, point)) for point in first]
    lines += [(nearest_on(first, point), point) for point in second]
    return min(lines, key=lambda line: math.dist(*line))


def distance(first: Sequence[Point], second: Sequence[Point]) -> float:
    return math.dist(*shortest(first, second))


def contact(field: Field, attacker: Element, target: Element, why: Why | None = None) -> Face | None:
    """Which face of the target, if any, the attacker's front is in legal contact with."""
    face = face_touched(attacker, target)
    if why:
        names = {"attacker": field.name(attacker), "target": field.name(target)}
        if face:
            why.note(
                say("{attacker} is in contact with the {face} of {target}.", face=FACE_NAMES[face], **names), "DBA-114"
            )
            why.draw(Ink.CLASH, (attacker.pose.point,))
        else:
            nearest = min(Face, key=lambda each: math.dist(against(target, each).point, attacker.pose.point))
            text = say(
                "{attacker} is not in contact with {target}: to be on its {face}, the corners must meet.",
                face=FACE_NAMES[nearest],
                **names,
            )
            why.note(text, "DBA-114")
            wanted = attacker.box.at(against(target, nearest)).corners
            for line in zip(attacker.box.corners[:2], wanted, strict=False):
                why.draw(Ink.MEASURE, line)
    return face
