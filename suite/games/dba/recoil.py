"""What a recoil would come to (DBA-52 to DBA-55, DBA-123). Nothing here changes the field."""

from dataclasses import dataclass

from suite.engine.phrases import Phrase, say
from suite.engine.table import Ink
from suite.games.dba import contact
from suite.games.dba.field import Field
from suite.games.dba.pushing import Loss, in_its_way, push, rearward
from suite.games.dba.reasons import Why, paces
from suite.games.dba.state import Element
from suite.games.dba.tables import BW

_PASSED_BY = {"Bd": ("Bd", "Sp"), "Pk": ("Bd",), "Bw": ("Bd",)}


@dataclass(frozen=True)
class Recoil:
    moved: tuple[Element, ...] = ()  # as they end; the recoiler first, if it lives
    losses: tuple[Loss, ...] = ()
    passed: str = ""

    def destroys(self, element: Element) -> bool:
        return any(each.element == element.id for each in self.losses)


def distance(element: Element) -> float:
    """DBA-51, DBA-52: of a recoil or a pursuit."""
    return min(element.depth, BW)


def may_pass(field: Field, element: Element, friend: Element) -> bool:
    """DBA-123, by their types."""
    if field.troop(element).mounted:
        return element.kind != "El" and friend.kind not in ("Pk", "El")
    return friend.kind != "Ps" if element.kind == "Ps" else friend.kind in _PASSED_BY.get(element.kind, ())


def passage(field: Field, element: Element) -> tuple[Element, Element] | None:
    """DBA-52: the one friend that it could pass through, and itself as it would then stand."""
    met = [] if element.post else in_its_way(field, element, rearward(element), distance(element))
    if not met or contact.flankers(field, element):
        return None
    friend = met[0][1]
    is_in_file = contact.is_at(friend, element, 0, element.pose.local(friend.pose.point)[1])
    if friend.side != element.side or not is_in_file or not may_pass(field, element, friend):
        return None
    after = element.at(contact.offset(friend.pose, 0, -friend.depth))
    return (friend, after) if field.has_room(after.box, (element.id,)) else None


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
    for each in (
        found.moved
        if not found.destroys(element)
        else (element.at(contact.offset(element.pose, 0, -distance(element))), *found.moved)
    ):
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
