"""What a recoil would come to (DBA-52 to DBA-55, DBA-123). Nothing here changes the field."""

from collections.abc import Collection
from dataclasses import dataclass

from suite.engine.phrases import Phrase, say
from suite.engine.plane import Box, direction, turn_between
from suite.engine.table import Ink
from suite.games.dba import contact, groups
from suite.games.dba.contact import SQUARE
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why, paces
from suite.games.dba.state import Element
from suite.games.dba.tables import BW, SLACK
from suite.games.dba.terrain import BAD_GOING, BARRIERS

_PASSED_BY = {"Bd": ("Bd", "Sp"), "Pk": ("Bd",), "Bw": ("Bd",)}


@dataclass(frozen=True)
class Loss:
    element: str
    cause: Phrase
    rule: str


@dataclass(frozen=True)
class Recoil:
    moved: tuple[Element, ...] = ()  # as they end; the recoiler first, if it lives
    losses: tuple[Loss, ...] = ()
    passed: str = ""

    def destroys(self, element: Element) -> bool:
        return any(each.element == element.id for each in self.losses)


@dataclass(frozen=True)
class Push:
    far: float
    moved: tuple[Element, ...] = ()
    losses: tuple[Loss, ...] = ()
    stop: tuple[Phrase, str] | None = None  # why it could not go the whole way


def distance(element: Element) -> float:
    """DBA-51, DBA-52: of a recoil or a pursuit."""
    return min(element.depth, BW)


def _back(element: Element, far: float) -> Element:
    return element.at(contact.offset(element.pose, 0, -far))


def _met(field: Field, element: Element, far: float, but: Collection[str]) -> list[tuple[float, Element]]:
    way = direction(element.pose.facing + 180)
    # A hair narrower, so that it slides past a neighbour that is in line only to within the slack.
    box = Box(element.pose, BW - 0.04, element.depth)
    spans = ((box.sweep(way, each.box), each) for each in field.near(box, far, (element.id, *but)))
    met = [(max(span[0] - 0.005, 0), each) for span, each in spans if span and span[0] < far - 0.01]
    return sorted(met, key=lambda pair: round(pair[0], 2))


def may_pass(field: Field, element: Element, friend: Element) -> bool:
    """DBA-123, by their types."""
    if field.troop(element).mounted:
        return element.kind != "El" and friend.kind not in ("Pk", "El")
    return friend.kind != "Ps" if element.kind == "Ps" else friend.kind in _PASSED_BY.get(element.kind, ())


def passage(field: Field, element: Element) -> tuple[Element, Element] | None:
    """DBA-52: the one friend that it could pass through, and itself as it would then stand."""
    if element.post or contact.flankers(field, element) or not (met := _met(field, element, distance(element), ())):
        return None
    friend = met[0][1]
    is_in_file = contact.is_at(friend, element, 0, element.pose.local(friend.pose.point)[1])
    if friend.side != element.side or not is_in_file or not may_pass(field, element, friend):
        return None
    after = element.at(contact.offset(friend.pose, 0, -friend.depth))
    return (friend, after) if field.has_room(after.box, (element.id,)) else None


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


def _ground_stop(field: Field, element: Element, far: float, is_pushed: bool) -> tuple[float, Phrase, str] | None:
    bogs = element.kind in ("Art", "WWg") and not field.options.wheels_recoil
    for feature in field.terrain.crossed(element.box, _back(element, far).pose):
        if feature.kind in BARRIERS or (bogs and feature.kind in BAD_GOING):
            low, high = 0.0, far
            for _step in range(8):
                is_in = feature in field.terrain.crossed(element.box, _back(element, (low + high) / 2).pose)
                low, high = (low, (low + high) / 2) if is_in else ((low + high) / 2, high)
            if is_pushed:
                return (
                    max(low - SLACK, 0),
                    say("{element} has no room behind it", element=field.name(element)),
                    "DBA-53",
                )
            return (
                low,
                say("it cannot recoil into {terrain}", terrain=feature.name),
                "DBA-55",
            )
    return None


def _clearance(pusher: Element, far: float, friend: Element) -> float:
    """How far a friend round the bend of a column must go back."""
    there, low, high = _back(pusher, far).box, 0.0, 3 * BW
    for _step in range(12):
        is_clear = there.gap(_back(friend, (low + high) / 2).box) >= 0
        low, high = (low, (low + high) / 2) if is_clear else ((low + high) / 2, high)
    return high


def _why_firm(field: Field, pusher: Element, friend: Element) -> tuple[Phrase, str] | None:
    name = field.name(friend)
    if abs(turn_between(pusher.pose.facing, friend.pose.facing)) > SQUARE and not groups.follows(friend, pusher):
        return say("{friend} is in the way, and faces another way", friend=name), "DBA-55"
    if friend.kind in ("El", "WWg") or contact.is_engaged(field, friend):
        return say("{friend} cannot be pushed back", friend=name), "DBA-123"
    return None


def push(field: Field, element: Element, far: float, chain: tuple[str, ...] = ()) -> Push:
    """Straight back, with all that it pushes. `chain` is those that push it."""
    ground, stop, fallen = field.tables.ground, None, list[Loss]()
    room = element.box.room(direction(element.pose.facing + 180), ground.width, ground.depth)
    if room < far - SLACK and chain and not field.options.edge_blocks_push:
        return Push(far, (), (Loss(element.id, say("it is pushed off the table"), "DBA-53"),))
    if room < far - 0.02:
        far, stop = room, (say("there is no room before the table's edge"), "DBA-53") if room < far - SLACK else None
    if bar := _ground_stop(field, element, far, bool(chain)):
        far, stop = bar[0], bar[1:]
    pushed: list[tuple[float, Element]] = []
    for gap, other in _met(field, element, far, chain):
        if gap >= far - 0.01:
            break
        if other.side != element.side:
            far, stop = gap, (say("it meets the enemy {enemy}", enemy=field.name(other)), "DBA-55")
            if chain:
                stop = say("{element} has no room behind it", element=field.name(element)), "DBA-53"
            elif _takes_with_it(_back(element, gap), other):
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
            need = _need(element, far, gap, other)
            if (behind := push(field, other, need, (*chain, element.id))).stop:
                is_parallel = abs(turn_between(element.pose.facing, other.pose.facing)) <= SQUARE
                far, stop = min(gap + behind.far * is_parallel, far), (behind.stop[0], "DBA-53")
            pushed.append((gap, other))
    moved = {element.id: _back(element, far)}
    for gap, other in (each for each in pushed if each[0] < far):
        behind = push(field, other, _need(element, far, gap, other), (*chain, element.id))
        fallen += [each for each in behind.losses if each not in fallen]
        for each in behind.moved:  # one that two of them push goes the farther way
            if each.id not in moved or moved[each.id].pose.local(each.pose.point)[1] < 0:
                moved[each.id] = each
    return Push(far, tuple(moved.values()), tuple(fallen), stop)


def _need(pusher: Element, far: float, gap: float, friend: Element) -> float:
    is_parallel = abs(turn_between(pusher.pose.facing, friend.pose.facing)) <= SQUARE
    return far - gap if is_parallel else _clearance(pusher, far, friend)


def _outcome(field: Field, element: Element, passes: bool, support: Element | None) -> Recoil:
    if element.post:
        return Recoil(losses=(Loss(element.id, say("there is no recoiling in a camp or BUA"), "DBA-55"),))
    if flankers := contact.flankers(field, element):
        cause = say("{enemy} has its front on its flank or rear", enemy=field.name(flankers[0]))
        return Recoil(losses=(Loss(element.id, cause, "DBA-55"),))
    if passes and (way := passage(field, element)):
        return Recoil((way[1],), passed=way[0].id)
    done = push(field, element, distance(element))
    if done.stop is None:
        return Recoil(done.moved, done.losses)
    losses = [Loss(element.id, *done.stop), *done.losses]
    if support and support.kind != "Pk" and support.id not in [each.element for each in losses]:
        losses.append(Loss(support.id, say("it has no room, and falls with the rank before it"), "DBA-53"))
    gone = [each.element for each in losses]
    return Recoil(tuple(each for each in done.moved if each.id not in gone), tuple(losses))


def recoil(
    field: Field, element: Element, passes: bool = True, support: Element | None = None, why: Why | None = None
) -> Recoil:
    """With `passes`, it goes through a friend if it can. `support` gave it rear support from directly behind."""
    found = _outcome(field, element, passes, support)
    if why:
        _explain(field, element, found, why)
    return found


def _explain(field: Field, element: Element, found: Recoil, why: Why) -> None:
    name = field.name(element)
    for each in found.moved if not found.destroys(element) else (_back(element, distance(element)), *found.moved):
        if not each.post:
            why.draw(Ink.PATH, (*field[each.id].box.corners[:1:-1], *each.box.corners[2:]))
    if found.passed:
        why.note(
            say("{element} passes through {friend}.", element=name, friend=field.name(field[found.passed])), "DBA-52"
        )
    elif not found.destroys(element):
        why.note(say("{element} recoils {far}.", element=name, far=paces(distance(element))), "DBA-52")
        why.draw(Ink.MEASURE, (element.box.corners[2], found.moved[0].box.corners[2]))
    for each in (each for each in found.moved if each.id != element.id):
        far = paces(-field[each.id].pose.local(each.pose.point)[1])
        why.note(say("{element} is pushed back {far}.", element=field.name(each), far=far), "DBA-52")
    for loss in found.losses:
        why.note(obituary(field, loss), loss.rule)


def obituary(field: Field, loss: Loss) -> Phrase:
    return say("{element} is destroyed: {cause}.", element=field.name(field[loss.element]), cause=loss.cause)
