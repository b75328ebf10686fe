"""What a move ends against: legal contact, an enemy that conforms, or a touch that is neither."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.games.dba import contact, groups, posts, support
from suite.games.dba.contact import HALF
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import SLACK, enemy_of

_NO_CONTACT = Refusal(say("Artillery and war wagons may not move into contact."), "DBA-114")


class Meeting(NamedTuple):
    enemies: tuple[Element, ...] = ()
    is_frontal: bool = False
    conforms: Element | None = None  # as it will stand


def _conforming(field: Field, movers: Sequence[Element], enemy: Element) -> Element | None:
    """DBA-41. One that holds a bank stays, and the attacker must line up with it (DBA-21)."""
    is_light = enemy.kind == "LH" or (enemy.kind == "Ps" and not field.is_in_bad_going(enemy))
    if not is_light or not groups.is_alone(field, enemy) or contact.is_in_combat(field, enemy):
        return None
    if support.holds_bank(field, enemy):
        return None
    for mover in sorted(movers, key=lambda each: round(math.dist(each.pose.point, enemy.box.centre), 2)):
        if _runs_into(mover, enemy):
            turned = enemy.at(contact.against(mover, Face.FRONT))
            is_free = field.has_room(turned.box, (enemy.id, *(each.id for each in movers)))
            if is_free and not any(turned.box.overlaps(each.box) for each in movers):
                return turned
    return None


def _runs_into(mover: Element, enemy: Element) -> bool:
    if not mover.box.is_near(enemy.box, SLACK) or mover.box.gap(enemy.box) > SLACK:
        return False
    places = [mover.pose.local(corner) for corner in enemy.box.corners]
    is_across = min(x for x, _y in places) < HALF - SLACK and max(x for x, _y in places) > SLACK - HALF
    return is_across and contact.distance(mover.box.corners[:2], enemy.box.corners) <= SLACK


def meeting(field: Field, movers: Sequence[Element]) -> Meeting | Refusal:
    """Of the movers as they would stand."""
    enemies, is_frontal, askew, conforms = [], False, None, None
    for mover in movers:
        hit, post = contact.struck_by(field, mover), contact.assaulted_by(field, mover)
        if (hit or post) and mover.kind in ("Art", "WWg"):
            return _NO_CONTACT
        if hit:
            enemies.append(hit[0])
            is_frontal |= hit[1] is Face.FRONT
        elif post and (held := field.occupant(post.id)):
            there = len(contact.assailants(field, held)) + sum(each.id == held.id for each in enemies)
            if there >= posts.MOST_ASSAULTS[post.kind]:
                rule = "DBA-26" if post.kind == "camp" else "DBA-27"
                return Refusal(say("One enemy at a time may attack a camp, and three a BUA."), rule)
            enemies.append(held)
            is_frontal = True
        else:
            for enemy in field.near(mover.box, SLACK, side=enemy_of(mover.side)):
                may_conform = len(movers) > 1 and not conforms and mover.kind not in ("Art", "WWg")
                if may_conform and (conforms := _conforming(field, movers, enemy)):
                    enemies.append(enemy)
                    is_frontal = True
                elif contact.face_touched(enemy, mover):
                    if mover.kind in ("Art", "WWg"):
                        return _NO_CONTACT
                    askew = enemy
                elif contact.is_front_on(mover, enemy):
                    askew = enemy
    if askew and not enemies:
        text = say("To make contact with {enemy}, its front edge and corners must line up.", enemy=field.name(askew))
        return Refusal(text, "DBA-114")
    return Meeting(tuple(enemies), is_frontal, conforms)
