"""Littoral landings (DBA-24)."""

import math
from collections.abc import Sequence

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say, series
from suite.engine.plane import Point, Pose
from suite.games.dba import array, contact, meeting, posts, routes
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import BW, SLACK, SOUTH
from suite.games.dba.terrain import Feature

MOST = 4
_OFFSHORE = 25.0  # cm inland from which the party is backed up to the water


def afloat(field: Field, side: str) -> list[Element]:
    return [each for each in field.elements.values() if each.where is Where.AFLOAT and each.side == side]


def is_possible(field: Field, side: str) -> bool:
    return field.tables.army(side).topography == "littoral" and bool(field.terrain.waters)


def check_embarking(field: Field, element: Element) -> Refusal | None:
    if not is_possible(field, element.side):
        return Refusal(say("Only a littoral army can land, and only from a waterway."), "DBA-24")
    if element.where is Where.AFLOAT or len(afloat(field, element.side)) >= MOST:
        return Refusal(say("Up to four elements may be kept back to land."), "DBA-24")
    return None


def _inland(field: Field, water: Feature) -> tuple[Pose, float]:
    """The middle of the edge that it lies along, facing inland, and that edge's length."""
    width, depth = field.tables.ground.width, field.tables.ground.depth
    edges = (Pose(width / 2, 0, 0), Pose(0, depth / 2, 90), Pose(width / 2, depth, 180), Pose(width, depth / 2, 270))
    edge = min(edges, key=lambda each: each.local(water.middle)[1])
    return edge, depth if edge.facing % 180 else width


def embark(field: Field, element: Element) -> None:
    """They wait off the shore, at their own end of it."""
    edge, length = _inland(field, field.terrain.waters[0])
    home = (0, 0) if element.side == SOUTH else (field.tables.ground.width, field.tables.ground.depth)
    end = math.copysign(1, edge.local(home)[0])
    berths = [
        contact.offset(edge, end * (length / 2 - 3 - 4.5 * at), min(element.depth + 0.3, 5)) for at in range(MOST)
    ]
    taken = [each.pose.point for each in field.elements.values() if each.where is Where.AFLOAT]
    berth = max(berths, key=lambda pose: min([math.dist(pose.point, each) for each in taken] + [BW]))
    field.set(element, where=Where.AFLOAT, pose=berth, post="")
    if element.post:
        posts.vacated(field, element.post)
    field.tell(say("{element} is kept back to land.", element=field.name(element)), "DBA-24", None)


def _backed(water: Feature, rear: Sequence[Element], line: Pose) -> tuple[Pose, float]:
    """Their front, once they have backed up to the water; and how much nearer to it the first is than the last."""

    def gaps(front: Pose) -> list[float]:
        poses = (Pose(*front.world(BW * (at - (len(rear) - 1) / 2), 0), front.facing) for at in range(len(rear)))
        return [water.gap(each.box.at(pose).corners) for each, pose in zip(rear, poses, strict=True)]

    front = Pose(*line.world(0, _OFFSHORE), line.facing)
    for _step in range(20):
        if min(found := gaps(front)) < 0.01:
            break
        front = Pose(*front.world(0, 0.005 - min(found)), front.facing)
    return front, found[-1] - found[0]


def landed(field: Field, side: str, near: Point) -> list[Element]:
    """Two abreast with their backs to the water, turned until both touch it, and the rest in front of them."""
    party = sorted(afloat(field, side), key=lambda each: each.depth)
    water = field.terrain.waters[0]
    edge, length = _inland(field, water)
    along = min(max(edge.local(near)[0], BW + 1 - length / 2), length / 2 - BW - 1)
    shore = edge.world(along, water.length_inside(edge.world(along, 0), edge.world(along, length)))
    low, high = -60.0, 60.0
    for _step in range(14):
        front, lean = _backed(water, party[:2], Pose(*shore, edge.facing + (low + high) / 2))
        if abs(lean) < SLACK / 2:
            break
        low, high = ((low + high) / 2, high) if lean > 0 else (low, (low + high) / 2)
    across = [BW * (at % 2 - (min(len(party), 2) - 1) / 2) for at in range(len(party))]
    return [
        each.changed(pose=contact.offset(front, across[at], each.depth * (at > 1)), where=Where.TABLE, moves=1)
        for at, each in enumerate(party)
    ]


def check(field: Field, side: str, near: Point) -> Refusal | None:
    party = landed(field, side, near)
    if any(field.terrain.waters[0].gap(each.box.corners) > SLACK for each in party[:2]):
        return Refusal(say("Two of them must touch the shore, and here they cannot."), "DBA-24")
    if not all(field.has_room(each.box) and routes.allowance(field, each) for each in party):
        return Refusal(say("There is no room to land there."), "DBA-24")
    met = meeting.meeting(field, party)
    if isinstance(met, Refusal) or met.enemies:
        return Refusal(say("They may not land in contact with the enemy."), "DBA-24")
    return None


def beaches(field: Field, side: str) -> list[Point]:
    """A place to land in each third of the shore that has one, from the left as seen from the water."""
    found: list[Point] | None = field.memo.get("beaches")
    if found is None:
        edge, length = _inland(field, field.terrain.waters[0])
        thirds = (
            [edge.world(length * (third / 3 + part / 15), 0) for part in (0, 1, -1, 2, -2)] for third in (-1, 0, 1)
        )
        sites = (
            next((Pose.at(at, 0).point for at in third if not check(field, side, Pose.at(at, 0).point)), None)
            for third in thirds
        )
        found = field.memo["beaches"] = [each for each in sites if each]
    return found


def beach_name(field: Field, side: str, beach: Point) -> Phrase:
    """As the side sees it from its own edge."""
    ground = field.tables.ground
    right, ahead = Pose(ground.width / 2, ground.depth / 2, 0 if side == SOUTH else 180).local(beach)
    edge, length = _inland(field, field.terrain.waters[0])
    if abs(edge.local(beach)[0]) < length / 6:
        return say("Land in the middle")
    if edge.facing % 180:
        return say("Land at the enemy's end") if ahead > 0 else say("Land at your own end")
    return say("Land on your right") if right > 0 else say("Land on your left")


def land(field: Field, side: str, near: Point | None) -> None:
    """With nowhere to land, they join their own army."""
    party = afloat(field, side)
    names = series(field.name(each) for each in party)
    field.pips -= 1
    if near is None:
        for each in party:
            field.put(array.anywhere(field, each).changed(moves=1))
        field.tell(say("These find no beach, and join their army: {elements}.", elements=names), "DBA-24", None)
    else:
        field.put(*landed(field, side, near))
        field.tell(say("These land: {elements}.", elements=names), "DBA-24", field[party[0].id])
