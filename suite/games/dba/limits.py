"""What can forbid a move, apart from its length and its cost."""

import math
from collections.abc import Sequence
from itertools import combinations

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.games.dba import contact, posts, routes, zones
from suite.games.dba.actions import Dismount, Enter, FormColumn, Manoeuvre, March, Move
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field, collides
from suite.games.dba.groups import Body
from suite.games.dba.meeting import Meeting
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import BW, PACE, SLACK, enemy_of
from suite.games.dba.terrain import BARRIERS
from suite.games.dba.tracing import Leg

BREAK_OFF = 200 * PACE
_LEAST = 0.02  # cm or degrees


def why_still(field: Field, element: Element) -> Refusal | None:
    """Why it can make no move at all."""
    if element.kind == FOLK or element.where is not Where.TABLE:
        return Refusal(say("{element} cannot move.", element=field.name(element)), "DBA-105")
    if element.is_sacking:
        return Refusal(say("It is sacking the BUA until its side rolls 5 or 6 for PIPs."), "DBA-126")
    if element.post and contact.assailants(field, element):
        return Refusal(say("It cannot leave with the enemy at the walls."), "DBA-28")
    if contact.flankers(field, element):
        return Refusal(say("It cannot break off with an enemy's front on its flank or rear."), "DBA-47")
    if element.arrived and contact.is_engaged(field, element):
        return Refusal(say("It has moved into contact, and its moves are over."), "DBA-42")
    return None


def of_the_order(field: Field, body: Body, action: Manoeuvre) -> Refusal | None:
    """What is wrong before any route is traced."""
    for each in body.members:
        if refusal := why_still(field, each):
            return refusal
        if not isinstance(action, Move) and contact.is_engaged(field, each):
            text = say("{element} is in close combat, and can only break off, alone.", element=field.name(each))
            return Refusal(text, "DBA-47")
        if each.is_backing and not (isinstance(action, Move) and zones.is_straight_back(each.pose, action.to)):
            return Refusal(say("It recoiled into the river, and must go on backing until its front is out."), "DBA-22")
    first, is_group = body.members[0], len(body.members) > 1
    match action:
        case Move() | Enter() if is_group:
            return Refusal(say("Only a single element moves like that."), "DBA-113")
        case Move():
            return _of_a_single_move(field, first, action)
        case Enter():
            return posts.why_shut(field, first, action.post)
        case Dismount():
            if any(each.post or field.tables.musters[each.id].dismounts in ("", each.code) for each in body.members):
                return Refusal(say("Only an element that its list allows may dismount, once, in the open."), "DBA-115")
        case _ if not is_group:
            return Refusal(say("That is a move for a group."), "DBA-44")
        case _ if action.ahead < 0:
            return Refusal(say("A group or column never moves backward."), "DBA-43" if body.is_column else "DBA-44")
        case FormColumn():
            if body.is_column or action.leader not in [each.id for each in body.front_rank]:
                return Refusal(say("A column is formed from a wider group, behind one of its front rank."), "DBA-43")
        case March():
            if abs(action.slide) > BW / 2 + SLACK or abs(action.wheel) > (90 if body.is_column else 180):
                return Refusal(say("A group slides at most half a base, and a column wheels at most 90°."), "DBA-44")
            if action.ahead + abs(action.wheel) + abs(action.slide) < _LEAST:
                return Refusal(say("That is no move."), "DBA-44")
    return None


def _of_a_single_move(field: Field, element: Element, move: Move) -> Refusal | None:
    far = math.dist(element.pose.point, move.to.point)
    if contact.is_engaged(field, element) and not (
        zones.is_straight_back(element.pose, move.to) and far >= BREAK_OFF - SLACK
    ):
        return Refusal(say("It is in close combat, and can only break off: 200 paces or more straight back."), "DBA-47")
    if far + abs(element.pose.facing - move.to.facing) < _LEAST:
        return Refusal(say("That is no move."), "DBA-113")
    return None


def of_the_place(field: Field, legs: Sequence[Leg], may_collide: bool) -> Refusal | None:
    """Where the movers end."""
    movers = [leg.before.id for leg in legs]
    for after in (leg.after for leg in legs):
        if not field.is_on_the_table(after.box):
            return Refusal(say("It would leave the table."), "DBA-113")
        for other in field.near(after.box, 0, movers):
            if collides(after.box, other.box):
                return Refusal(say("There is no room: {element} stands there.", element=field.name(other)), "DBA-113")
        for feature in field.terrain.under(after.box):
            if feature.kind in BARRIERS:
                return Refusal(say("It cannot stand in {terrain}.", terrain=feature.name), "DBA-116")
    if may_collide and any(collides(first.after.box, second.after.box) for first, second in combinations(legs, 2)):
        return Refusal(say("The column has no room to turn so sharply."), "DBA-43")
    return None


def of_the_way(field: Field, legs: Sequence[Leg], is_column: bool) -> Refusal | None:
    movers = [leg.before.id for leg in legs]
    for leg in legs[:1] if is_column else legs:
        others = [] if leg.door else field.near(leg.after.box, leg.length, movers)
        if met := routes.obstacle(field, leg.before, leg.route, others):
            is_friend = met.side == leg.before.side
            text = say("{element} is in the way.", element=field.name(met))
            if is_friend and routes.may_pass(field, leg.before, met):
                text = say("It may pass through {element} only if directly in line with it.", element=field.name(met))
            return Refusal(text, "DBA-48" if is_friend else "DBA-113")
    return None


def _lines_up(field: Field, legs: Sequence[Leg]) -> bool:
    return any(
        zones.is_lined_up(leg.after, enemy)
        for leg in legs
        for enemy in field.near(leg.after.box, BW + SLACK, side=enemy_of(leg.after.side))
    )


def _is_only_shifted(field: Field, leg: Leg, met: Meeting) -> bool:
    """A group that squares up to the enemy takes along those whom that shifts within a zone."""
    return any(
        each in met.enemies or zones.square(each).gap(leg.after.box) <= SLACK
        for each in zones.holders(field, leg.before)
    )


def of_the_zones(field: Field, legs: Sequence[Leg], met: Meeting, slides: bool) -> Refusal | None:
    lines_up = slides and _lines_up(field, legs)
    if slides and not (lines_up or met.enemies):
        return Refusal(say("A group slides sideways only to line up with an enemy within a base width."), "DBA-44")
    movers = [leg.before.id for leg in legs]
    for leg in (each for each in legs if each.leads or zones.holders(field, each.before)):
        refusal = zones.refusal(field, leg.before, leg.after, leg.route, movers, leg.door)
        if refusal and not (len(legs) > 1 and (met.is_frontal or lines_up) and _is_only_shifted(field, leg, met)):
            return refusal
        if leg.before.post or (len(legs) > 1 and met.enemies):
            continue
        if not zones.hostile_posts(field, leg.before, leg.length + BW + SLACK):
            continue
        could_assault = len(legs) == 1 and _could_assault(field, leg.before)
        if refusal := zones.post_refusal(field, leg.before, leg.after, could_assault):
            return refusal
    return None


def _could_assault(field: Field, element: Element) -> bool:
    for post in zones.hostile_posts(field, element, BW + SLACK):
        there = element.at(posts.at_the_wall(post, element.box.centre))
        held = field.occupant(post.id)
        if (
            held
            and element.kind not in ("Art", "WWg")
            and len(contact.assailants(field, held)) < posts.MOST_ASSAULTS[post.kind]
        ):
            far = routes.length(element.box, (element.pose, there.pose))
            if far <= routes.allowance(field, element) and field.has_room(there.box, (element.id,)):
                return True
    return False
