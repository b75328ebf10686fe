"""Camps and BUAs: who is in them, and how they change hands (DBA-26 to DBA-28, DBA-126)."""

import math

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Point, Pose
from suite.games.dba import contact
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import SOUTH
from suite.games.dba.terrain import BUA, CAMP, Feature

DENIZENS = "denizens"
MOST_ASSAULTS = {CAMP: 1, BUA: 3}  # DBA-26, DBA-27
REVOLT = 6  # PIPs


def name(field: Field, post: Feature) -> Phrase:
    if post.kind == BUA:
        return say("the BUA")
    return say("the camp of {army}", army=field.army_name(field.owner(post)))


def is_garrison(field: Field, element: Element) -> bool:
    """DBA-27: any element may occupy, but only foot hold the walls."""
    return bool(element.post) and not field.troop(element).mounted and not element.is_sacking


def seat(post: Feature, element: Element) -> Pose:
    """In the middle; sideways, if it is too deep to stand there otherwise."""
    facing = (0 if element.side == SOUTH else 180) + 90 * (element.depth > post.bounds[3] - post.bounds[1] + 0.01)
    return contact.offset(Pose(*post.middle, facing), 0, element.depth / 2)


def settle(field: Field, folk: str, side: str, post: str) -> None:
    element = Element(folk, side, FOLK, Pose(0, 0), post=post)
    field.put(element.at(seat(field.terrain.posts[post], element)))


def at_the_wall(post: Feature, point: Point) -> Pose:
    """The assault from that point outside."""
    x, y = post.edge_near(point)
    start = point if not post.holds(point) and math.dist(point, (x, y)) > 0.01 else None
    towards = (x - start[0], y - start[1]) if start else (post.middle[0] - x, post.middle[1] - y)
    return Pose.at((x, y), math.degrees(math.atan2(*towards)))


def why_shut(field: Field, element: Element, post: str) -> Refusal | None:
    if post not in field.terrain.posts or element.post:
        return Refusal(say("It must stand outside a camp or BUA to enter one."), "DBA-28")
    held = field.occupant(post)
    if held and held.side != element.side:
        return Refusal(say("The enemy holds it, so it must be stormed."), "DBA-28")
    if held and held.kind != FOLK:
        return Refusal(
            say("There is room for one element, and {element} is there.", element=field.name(held)), "DBA-28"
        )
    return None


def enter(field: Field, element: Element, post: Feature, sacks: bool = False) -> None:
    """DBA-26, DBA-27: followers are gone for good, and denizens stay behind the newcomer."""
    if folk := field.occupant(post.id):
        field.set(folk, where=Where.RESERVE if post.kind == BUA or not field.turn else Where.LOST)
    field.set(element, post=post.id, pose=seat(post, element), is_sacking=sacks, is_backing=False)


def vacated(field: Field, post: str, by_storm: bool = False) -> None:
    """DBA-126: the denizens take over, unless their garrison fell in close combat."""
    for folk in [each for each in field.elements.values() if each.post == post and each.where is Where.RESERVE]:
        field.set(folk, where=Where.LOST if by_storm else Where.TABLE)


def can_revolt(field: Field, side: str) -> bool:
    folk = field.elements.get(DENIZENS)
    return bool(folk and folk.where is Where.TABLE and side == field.defender != folk.side and field.pips >= REVOLT)


def taken(field: Field, side: str) -> list[Feature]:
    """Those of that side's that the enemy holds."""
    return [
        post
        for post in field.terrain.posts.values()
        if field.owner(post) == side and (held := field.occupant(post.id)) and held.side != side
    ]
