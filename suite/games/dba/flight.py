"""Flight (DBA-124) and pursuit (DBA-51)."""

from suite.engine.phrases import say
from suite.engine.plane import Pose, direction
from suite.games.dba import contact, recoil, routes, support
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.pushing import Loss
from suite.games.dba.reasons import paces
from suite.games.dba.state import Element
from suite.games.dba.tables import SLACK
from suite.games.dba.terrain import BARRIERS, OPEN_BAD_GOING

_SWERVES = (0, *(turn * side for turn in range(15, 91, 15) for side in (1, -1)))


def _is_barred(field: Field, element: Element, to: Pose, fears_bad_going: bool) -> bool:
    """By barriers, and by thick going that it is not in already."""
    shunned = bad_going_for(element) - OPEN_BAD_GOING if fears_bad_going else frozenset()
    here = field.terrain.under(element.box)
    return any(
        each.kind in BARRIERS or (each.kind in shunned and each not in here)
        for each in field.terrain.crossed(element.box, to)
    )


def _run(field: Field, element: Element) -> tuple[Element, bool]:
    """Straight ahead as far as it can, and whether that is its whole move."""
    way, troop = direction(element.pose.facing), field.troop(element)
    whole = routes.allowance(field, element, ())
    whole = min(
        whole, routes.allowance(field, element, field.terrain.crossed(element.box, element.pose.shifted(way, whole)))
    )
    friends = [each.id for each in field.near(element.box, whole) if routes.may_pass(field, element, each)]
    far = routes.clear_run(field, element.box, way, whole, (element.id, *friends))[0]
    if any(
        element.box.at(element.pose.shifted(way, far)).overlaps(field[each].box)
        for each in friends
        if each != element.id
    ):
        far = routes.clear_run(field, element.box, way, whole, (element.id,))[0]
    fears = troop.id not in ("Ps", "LH")
    if _is_barred(field, element, element.pose.shifted(way, far), fears):
        far = routes.farthest(lambda gone: not _is_barred(field, element, element.pose.shifted(way, gone), fears), far)
    end = element.at(element.pose.shifted(way, far))
    if any(end.box.overlaps(each.box) for each in field.near(end.box, 0, (element.id,))):  # it stopped in a friend
        return element, False
    return end, far >= whole - SLACK


def flight(field: Field, element: Element) -> Element | Loss:
    """After its recoil it turns about and runs a whole move, swerving no more than it must."""
    about = element.at(contact.offset(element.pose, 0, -element.depth, 180))
    end, is_whole = _run(field, about)
    for turn in () if is_whole else _SWERVES[1:]:
        swerved = about.at(about.pose.swung(about.box.corners[turn > 0], turn))
        if field.has_room(swerved.box, (element.id,)) and (found := _run(field, swerved))[1]:
            about, end = swerved, found[0]
            break
    if not field.is_on_the_table(end.box):
        return Loss(element.id, say("it flees off the table"), "DBA-124")
    wades = routes.is_front_in_river(field, about.pose, end.pose) and not routes.is_on_road(
        field, (about.pose, end.pose)
    )
    if wades and not field.is_river_dry:
        return Loss(element.id, say("it flees into the river"), "DBA-124")
    return end


def pursue(field: Field, element: Element, second: Element | None) -> None:
    """DBA-51. `second` gave it rear support."""
    if element.post or not field.troop(element).impetuous or contact.is_engaged(field, element):
        return
    way = direction(element.pose.facing)
    far = routes.clear_run(field, element.box, way, recoil.distance(element) + SLACK, (element.id,))[0]
    far = max(far - 0.005, 0) if far < recoil.distance(element) + SLACK else recoil.distance(element)
    after = element.at(element.pose.shifted(way, far))
    if far <= SLACK or not field.has_room(after.box, (element.id,)) or _is_barred(field, element, after.pose, True):
        return
    follows = second and field.troop(second).impetuous and contact.is_behind(second, element)
    field.put(after)
    if second and follows and field.has_room((behind := second.at(second.pose.shifted(way, far))).box, (second.id,)):
        field.put(behind)
    field.tell(say("{element} pursues {far}.", element=field.name(element), far=paces(far)), "DBA-51", after)


def follow(field: Field, element: Element) -> None:
    """DBA-47: its opponent has broken off."""
    second = support.behind(field, element)
    pursue(field, element, second if second and second.supported == field.turn - 1 > 0 else None)
