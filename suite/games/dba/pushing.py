"""Driving an element back, with all that stands behind it (DBA-52 to DBA-55). Nothing here changes the field."""

from collections.abc import Collection
from dataclasses import dataclass

from suite.engine.phrases import Phrase, say
from suite.engine.plane import Box, Point, direction, turn_between
from suite.games.dba import contact, groups
from suite.games.dba.contact import SQUARE
from suite.games.dba.field import Field
from suite.games.dba.routes import farthest
from suite.games.dba.state import Element
from suite.games.dba.tables import BW, SLACK
from suite.games.dba.terrain import BAD_GOING, BARRIERS, Feature

Stop = tuple[Phrase, str]  # why it cannot go the whole way, and the rule


@dataclass(frozen=True)
class Loss:
    element: str
    cause: Phrase
    rule: str


@dataclass(frozen=True)
class Push:
    far: float
    moved: tuple[Element, ...] = ()
    losses: tuple[Loss, ...] = ()
    stop: Stop | None = None


def rearward(element: Element) -> Point:
    return direction(element.pose.facing + 180)


def _driven(element: Element, way: Point, far: float) -> Element:
    return element.at(element.pose.shifted(way, far))


def in_its_way(
    field: Field, element: Element, way: Point, far: float, but: Collection[str] = ()
) -> list[tuple[float, Element]]:
    """Each that it would meet, and after what distance; the nearest first."""
    # A hair narrower, so that it slides past a neighbour that is in line only to within rounding.
    box = Box(element.pose, BW - 0.02, element.depth)
    spans = ((box.sweep(way, each.box), each) for each in field.near(box, far, (element.id, *but)))
    met = [(max(span[0] - 0.005, 0), each) for span, each in spans if span and span[0] < far - 0.01]
    return sorted(met, key=lambda pair: round(pair[0], 2))


def _takes_with_it(element: Element, enemy: Element) -> bool:
    """DBA-55: whether an enemy that it has backed into is destroyed too."""
    turn = abs(turn_between(element.pose.facing, enemy.pose.facing))
    if turn <= SQUARE or abs(turn - 90) <= SQUARE or turn >= 180 - SQUARE:
        return turn >= 180 - SQUARE
    rear, theirs = element.box.corners[2:], enemy.box.corners
    gaps = [contact.distance(rear, (corner,)) for corner in theirs]
    if min(gaps) <= SLACK:
        return gaps.index(min(gaps)) >= 2
    return all(contact.distance(theirs[:2], (corner,)) > SLACK for corner in rear)


def _no_room(field: Field, element: Element) -> Stop:
    return say("{element} has no room behind it", element=field.name(element)), "DBA-53"


def _ground_stop(field: Field, element: Element, way: Point, far: float) -> tuple[float, Stop] | None:
    bogs = element.kind in ("Art", "WWg") and not field.options.wheels_recoil

    def bars(distance: float) -> list[Feature]:
        crossed = field.terrain.crossed(element.box, element.pose.shifted(way, distance))
        return [each for each in crossed if each.kind in BARRIERS or (bogs and each.kind in BAD_GOING)]

    if not (found := bars(far)):
        return None
    room = farthest(lambda distance: not bars(distance), far)
    return max(room - SLACK, 0), (say("it cannot recoil into {terrain}", terrain=found[0].name), "DBA-55")


def _is_parallel(first: Element, second: Element) -> bool:
    return abs(turn_between(first.pose.facing, second.pose.facing)) <= SQUARE


def _why_firm(field: Field, pusher: Element, friend: Element) -> Stop | None:
    name = field.name(friend)
    if not (_is_parallel(pusher, friend) or groups.follows(friend, pusher)):
        return say("{friend} is in the way, and faces another way", friend=name), "DBA-55"
    if friend.kind in ("El", "WWg") or contact.is_engaged(field, friend):
        return say("{friend} cannot be pushed back", friend=name), "DBA-123"
    return None


def _passed_on(
    field: Field, pusher: Element, way: Point, far: float, gap: float, friend: Element, chain: tuple[str, ...]
) -> Push:
    if _is_parallel(pusher, friend):
        return push(field, friend, far - gap, (*chain, pusher.id), way)
    # Round the bend of a column it goes back along its own line, until it is clear.
    there, back = _driven(pusher, way, far).box, rearward(friend)
    need = farthest(lambda distance: there.gap(_driven(friend, back, distance).box) < 0, 3 * BW, 12) + 0.005
    return push(field, friend, need, (*chain, pusher.id))


def push(field: Field, element: Element, far: float, chain: tuple[str, ...] = (), way: Point | None = None) -> Push:
    """`chain` is those that push it, and `way` is theirs if it is not its own."""
    ground, stop, fallen, way = field.tables.ground, None, list[Loss](), way or rearward(element)
    room = element.box.room(way, ground.width, ground.depth)
    if room < far - SLACK and chain and not field.options.edge_blocks_push:
        return Push(far, (), (Loss(element.id, say("it is pushed off the table"), "DBA-53"),))
    if room < far:
        far, stop = room, (say("there is no room before the table's edge"), "DBA-53") if room < far - SLACK else None
    if bar := _ground_stop(field, element, way, far):
        far, stop = bar[0], _no_room(field, element) if chain else bar[1]
    pushed: list[tuple[float, Element, float, Push]] = []
    for gap, other in in_its_way(field, element, way, far, chain):
        if gap >= far - 0.01:
            break
        if other.side != element.side:
            meets = say("it meets the enemy {enemy}", enemy=field.name(other)), "DBA-55"
            far, stop = gap, _no_room(field, element) if chain else meets
            if not chain and _takes_with_it(_driven(element, way, gap), other):
                fallen.append(
                    Loss(other.id, say("{element} recoils into its rear", element=field.name(element)), "DBA-55")
                )
        elif element.kind == "El" and not chain:
            fallen.append(Loss(other.id, say("it is trampled by recoiling elephants"), "DBA-123"))
            if other.kind == "El":
                far, stop = gap, (say("it runs into other elephants"), "DBA-123")
        elif firm := _why_firm(field, element, other):
            far, stop = gap, firm
        else:
            pushed.append((gap, other, far, behind := _passed_on(field, element, way, far, gap, other, chain)))
            if behind.stop:
                far, stop = min(gap + behind.far * _is_parallel(element, other), far), (behind.stop[0], "DBA-53")
    moved = {element.id: _driven(element, way, far)}
    for gap, other, tried, behind in (each for each in pushed if each[0] < far):
        behind = behind if tried == far else _passed_on(field, element, way, far, gap, other, chain)
        fallen += [each for each in behind.losses if each not in fallen]
        for each in behind.moved:  # one that two of them push goes the farther way
            if each.id not in moved or moved[each.id].pose.local(each.pose.point)[1] < 0:
                moved[each.id] = each
    return Push(far, tuple(moved.values()), tuple(fallen), stop)
