"""Turning to face when movement ends (DBA-41, DBA-56, DBA-118)."""

from suite.engine.phrases import say
from suite.engine.plane import turn_between
from suite.games.dba import contact, pushing
from suite.games.dba.contact import HALF, SQUARE
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import SLACK


def _displaced(field: Field, turners: list[Element]) -> list[Element] | None:
    """DBA-56: the friends that are pushed back to make room; None if there is none to be made."""
    ids, moved = tuple(each.id for each in turners), dict[str, Element]()
    for turner in turners:
        for other in field.near(turner.box, 0, ids):
            if not turner.box.overlaps(other.box):
                continue
            if other.side != turner.side or contact.is_in_combat(field, other):
                return None
            far = max(-other.pose.local(corner)[1] for each in turners for corner in each.box.corners)
            done = pushing.push(field, other, far, ids)
            if done.stop or done.losses:
                return None
            moved |= {each.id: each for each in done.moved}
    everyone = [*turners, *moved.values()]
    gone = [each.id for each in everyone]
    if not all(field.has_room(each.box, gone) for each in everyone):
        return None
    is_clear = not any(a.box.overlaps(b.box) for at, a in enumerate(everyone) for b in everyone[:at])
    return list(moved.values()) if is_clear else None


def _second(field: Field, element: Element, attacker: Element) -> Element | None:
    """DBA-118: the rank behind, if the attacker's front is on that too."""
    for each in field.near(element.box, 2 * HALF, (element.id,), element.side):
        is_parallel = abs(turn_between(each.pose.facing, element.pose.facing)) <= SQUARE
        is_next = is_parallel and abs(element.pose.local(each.pose.point)[1] + element.depth) <= SLACK
        if is_next and contact.is_front_on(attacker, each) and not contact.is_engaged(field, each):
            return each
    return None


def _keep_in_touch(field: Field, attacker: Element, turners: list[Element]) -> None:
    """DBA-118: a second attacker closes up on what is now the flank or rear."""
    face = contact.face_faced(attacker, turners[0])
    there = attacker.at(contact.against(turners[-1 if face is Face.REAR else 0], face))
    if field.has_room(there.box, (attacker.id,)):
        field.put(there)


def _turn(field: Field, element: Element, attacker: Element) -> None:
    turners = [element.at(contact.against(attacker, Face.FRONT))]
    if second := _second(field, element, attacker):
        turners.append(second.at(contact.offset(turners[0].pose, 0, -element.depth)))
    pushed = _displaced(field, turners)
    if pushed is None and second:
        turners = turners[:1]
        pushed = _displaced(field, turners)
    if pushed is None:
        field.tell(say("{element} has no room to turn to face.", element=field.name(element)), "DBA-118", element)
        return
    others = [each for each in contact.flankers(field, element) if each.id != attacker.id]
    field.put(*turners, *pushed)
    for each in others:
        _keep_in_touch(field, each, turners)
    for each in turners:
        field.tell(
            say("{element} turns to face {enemy}.", element=field.name(each), enemy=field.name(attacker)),
            "DBA-41",
            each,
        )
    for each in pushed:
        field.tell(say("{element} is pushed back to make room.", element=field.name(each)), "DBA-56", each)


def turn_to_face(field: Field) -> None:
    """Each that is touched only on a flank or the rear turns to its first attacker. War wagons need not."""
    attacks = [each for each, (_target, face) in contact.contacts(field).items() if face is not Face.FRONT]
    for each in sorted(attacks, key=lambda each: field[each].arrived):
        hit = contact.contacts(field).get(each)
        if hit is None or hit[1] is Face.FRONT or (target := field[hit[0]]).kind == "WWg":
            continue
        if Face.FRONT not in contact.attackers(field, target) and not contact.assaulted_by(field, target):
            _turn(field, target, field[each])
