"""Who may move again in one bound (DBA-42)."""

from collections.abc import Sequence

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.games.dba import contact, support, zones
from suite.games.dba.field import Field
from suite.games.dba.state import Element
from suite.games.dba.tables import BW, SLACK, enemy_of
from suite.games.dba.tracing import Leg

_CHARGERS = ("SCh", "Wb")


def might_move_again(field: Field, element: Element) -> bool:
    return (
        element.kind == "LH"
        or (element.kind == "Ps" and field.is_first_bound)
        or (element.kind in _CHARGERS and element.moves <= 2)
        or any(road.is_near(element.pose.point, 0) and road.holds(element.pose.point) for road in field.terrain.roads)
    )


def _keeps_away(field: Field, leg: Leg) -> bool:
    """It is never within a base width of any enemy."""
    boxes = (leg.before.box, leg.after.box)
    ground = leg.before.box.corners + leg.after.box.corners
    path = list(zip(boxes[0].corners, boxes[1].corners, strict=True))
    for enemy in field.near(boxes[0], leg.length + BW + SLACK, side=enemy_of(leg.before.side)):
        outlines = (boxes[0].corners, boxes[1].corners, *path)
        if any(contact.distance(outline, enemy.box.corners) <= BW + SLACK for outline in outlines):
            return False
    return all(
        post.gap(ground) > BW + SLACK for post in zones.hostile_posts(field, leg.before, leg.length + BW + SLACK)
    )


def _joins_a_fight(field: Field, after: Element) -> bool:
    return bool(
        contact.struck_by(field, after) or contact.assaulted_by(field, after) or support.gives_overlap(field, after)
    )


def refusal(field: Field, legs: Sequence[Leg], made: int, is_on_road: bool, makes_contact: bool) -> Refusal | None:
    """`made` is 1 if this goes on with a move that is already counted."""
    for leg in legs:
        moves, kind = leg.before.moves - made, leg.before.kind
        if moves < 1 or (is_on_road and not makes_contact) or (kind == "Ps" and field.is_first_bound):
            continue
        name = field.name(leg.before)
        if kind == "LH":
            if not _keeps_away(field, leg):
                text = say(
                    "{element} has moved, and may move again only over a base width from any enemy.", element=name
                )
                return Refusal(text, "DBA-42")
        elif kind in _CHARGERS:
            is_second = moves == 1 and (makes_contact or any(_joins_a_fight(field, each.after) for each in legs))
            if not (is_second or (moves == 2 and leg.door)):
                text = say("{element} has moved, and may move once more only into contact or overlap.", element=name)
                return Refusal(text, "DBA-42")
        else:
            text = say("{element} has moved, and may move again only along a road, short of contact.", element=name)
            return Refusal(text, "DBA-42")
    return None
