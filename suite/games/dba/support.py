"""What its neighbours and the ground do for an element in close combat."""

import math
from dataclasses import dataclass

from suite.engine.phrases import say
from suite.engine.plane import Point, nearest_on, turn_between
from suite.engine.table import Drawing, Ink
from suite.games.dba import contact, sight
from suite.games.dba.contact import FACE_NAMES, HALF, SQUARE
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import SLACK, enemy_of

_TOO_NIMBLE = ("Cv", "LH", "SCh", "Bw", "Ps")  # for a second rank of pikes or warband to tell
_STEP = 0.5  # cm behind a front at which its height is taken, as two fronts in contact are level
_WET = 0.3  # cm that a corner may stand in the water


def corner_met(element: Element, enemy: Element) -> Face | None:
    """The side of the enemy at which their like-named front corners touch."""
    own, theirs = element.box.corners, enemy.box.corners
    return next(
        (face for at, face in enumerate((Face.LEFT, Face.RIGHT)) if math.dist(own[at], theirs[at]) <= SLACK), None
    )


def _side_met(element: Element, enemy: Element) -> Face | None:
    """The side of the enemy along which one of its own sides lies."""
    if abs(turn_between(0, 2 * (element.pose.facing - enemy.pose.facing))) > 2 * SQUARE:
        return None
    right, ahead = enemy.pose.local(element.box.centre)
    shared = (element.depth + enemy.depth) / 2 - abs(ahead + enemy.depth / 2)
    if abs(abs(right) - 2 * HALF) > SLACK or shared <= SLACK:
        return None
    return Face.RIGHT if right > 0 else Face.LEFT


def overlapped_side(field: Field, element: Element, enemy: Element) -> Face | None:
    """DBA-50: where it overlaps that enemy, apart from contact by its own front."""
    return _side_met(element, enemy) or (None if contact.is_engaged(field, element) else corner_met(element, enemy))


def overlaps(
    field: Field, element: Element, opponent: Element | None = None, why: Why | None = None
) -> dict[Face, Element]:
    """DBA-50: the enemies, besides its opponent, that count against it: at most one on each side and the rear."""
    found: dict[Face, Element] = {}
    if element.post or (opponent and opponent.post):
        if why:
            why.note(say("There are no overlaps in a fight for a camp or BUA."), "DBA-28")
        return found
    for each in field.near(element.box, SLACK, (opponent.id,) if opponent else (), enemy_of(element.side)):
        face = contact.face_touched(each, element)
        if face and (opponent or face is not Face.FRONT):  # DBA-118: its fight may be on another edge
            found[face] = each
        elif not face and (side := overlapped_side(field, each, element)):
            found.setdefault(side, each)
        elif why and not face and corner_met(each, element):
            text = say("{enemy} touches only a corner, and has its own fight: no overlap.", enemy=field.name(each))
            why.note(text, "DBA-50")
    if why:
        for face, each in found.items():
            why.note(
                say(
                    "{enemy} counts against the {face} of {element}.",
                    enemy=field.name(each),
                    face=FACE_NAMES[face],
                    element=field.name(element),
                ),
                "DBA-50",
            )
            why.draw(Ink.AIM, (each.box.centre, element.box.centre))
        if not found:
            why.note(say("Nothing overlaps {element}.", element=field.name(element)), "DBA-50")
    return found


def gives_overlap(field: Field, element: Element) -> bool:
    """To a fight that is going on."""
    return any(
        contact.attackers(field, each) and overlapped_side(field, element, each)
        for each in field.near(element.box, SLACK, side=enemy_of(element.side))
    )


@dataclass(frozen=True)
class Support:
    giver: Element
    bonus: int
    shares_its_fate: bool


def behind(field: Field, element: Element) -> Element | None:
    near = field.near(element.box, SLACK, (element.id,), element.side)
    return next((each for each in near if contact.is_behind(each, element)), None)


def _support(field: Field, element: Element, opponent: Element) -> Support | None:
    figures, kind, second = field.figures, element.kind, behind(field, element)
    if second and second.kind == kind and not (field.is_in_bad_going(element) or field.is_in_bad_going(second)):
        if kind == "Pk" and opponent.kind not in _TOO_NIMBLE:
            return Support(second, figures.pike_support, False)
        if kind == "Wb" and opponent.kind not in _TOO_NIMBLE:
            return Support(second, figures.warband_support, True)
        if kind == "Sp" and opponent.kind in ("Kn", "Sp"):
            return Support(second, figures.spear_support, True)
    if kind in ("Sp", "Bd", "Ax") and (field.troop(opponent).mounted or opponent.kind == "Wb" or opponent.post):
        if second and second.kind == "Ps":
            return Support(second, figures.psiloi_support, True)
        for each in field.near(element.box, SLACK, (element.id,), element.side):
            if each.kind == kind and contact.is_beside(each, element):
                second = behind(field, each)
                if second and second.kind == "Ps":
                    return Support(second, figures.psiloi_support, False)
    return None


def rear_support(field: Field, element: Element, opponent: Element, why: Why | None = None) -> Support | None:
    """DBA-120"""
    found = None if element.post else _support(field, element, opponent)
    if why and found:
        names = {"giver": field.name(found.giver), "element": field.name(element)}
        why.note(say("{giver} gives {element} rear support of +{bonus}.", bonus=found.bonus, **names), "DBA-120")
        why.draw(Ink.AIM, (found.giver.box.centre, element.box.centre))
    elif why and (second := behind(field, element)):
        text = say(
            "{giver} is lined up behind, but gives no support to this type, against this enemy, on this ground.",
            giver=field.name(second),
        )
        why.note(text, "DBA-120")
    elif why:
        why.note(say("No friend is lined up directly behind {element}.", element=field.name(element)), "DBA-120")
    return found


def _front(element: Element, back: float) -> list[Point]:
    return [element.pose.world(HALF * step / 4, -back) for step in range(-4, 5)]


def is_uphill(field: Field, element: Element, enemy: Element, why: Why | None = None) -> bool:
    """DBA-25: the nearer to a hill's crest, the higher."""
    for hill in () if element.post or enemy.post else field.terrain.hills:  # DBA-27
        if not hill.is_near(element.pose.point, HALF + _STEP):
            continue
        own, theirs = (
            [
                (math.dist(at, top := nearest_on(hill.crest, at)), at, top)
                for at in _front(each, _STEP)
                if hill.holds(at)
            ]
            for each in (element, enemy)
        )
        if not own:
            continue
        left, right = element.box.corners[:2]
        is_astride = contact.distance((left, right), hill.crest) <= SLACK or sight.crosses((left, right), hill.crest)
        holds = not is_astride and (not theirs or min(own)[0] < min(theirs)[0] - 2 * SLACK)
        if why:
            why.draw(Ink.BLOCKED, hill.crest, say("Crest"))
            for _far, at, top in (min(each) for each in (own, theirs) if each):
                why.draw(Ink.MEASURE, (at, top))
            name = field.name(element)
            if is_astride:
                why.note(say("The fronts meet on the crest, so {element} is not uphill.", element=name), "DBA-25")
            elif holds:
                why.note(
                    say("{element} is uphill: part of its front is higher than all the enemy's.", element=name),
                    "DBA-25",
                )
            else:
                why.note(
                    say("No part of the front of {element} is higher than all the enemy's.", element=name), "DBA-25"
                )
        return holds
    if why:
        why.note(say("The front of {element} is not on a hill.", element=field.name(element)), "DBA-25")
    return False


def holds_bank(field: Field, element: Element, why: Why | None = None) -> bool:
    """DBA-21: it stands on dry land, with both front corners at the water's edge."""
    corners, holds = element.box.corners[:2], False
    text = say("There is no river before it.")
    for river in field.terrain.rivers:
        if element.post:  # DBA-27
            post = field.terrain.posts[element.post]
            holds = post.kind == "bua" and post.touches(river, SLACK)
            text = say("The river touches its BUA.") if holds else text
        elif river.is_near(element.pose.point, 2 * HALF):
            edges = [(corner, river.edge_near(corner)) for corner in corners]
            holds = not river.holds(element.box.centre) and all(
                math.dist(*line) <= (_WET if river.holds(line[0]) else SLACK) for line in edges
            )
            holds = holds and river.holds(element.pose.world(0, min(river.width / 2, 1)))
            text = (
                say("Both its front corners touch the bank.")
                if holds
                else say("Both front corners must touch the bank.")
            )
            if holds and any(road.holds(element.pose.point) for road in field.terrain.roads):
                holds, text = False, say("It is on a road, where the bank is no help.")
            if why:
                why.drawings += [Drawing(Ink.MEASURE, line) for line in edges]
    if holds and field.is_river_dry:
        holds, text = False, say("The river is dry, so its bank is no help.")
    if why:
        why.note(text, "DBA-21")
    return holds
