"""The referee's changes, and what must be true whatever he or the rules do."""

import math
from collections.abc import Iterator

from suite.engine.game import Refusal, Refused
from suite.engine.measured import Edit, MovePiece
from suite.engine.phrases import Phrase, say
from suite.engine.sheets import revision
from suite.engine.table import SetValues
from suite.games.dba import approaches, posts, sheets
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.state import Element, Phase, Where
from suite.games.dba.terrain import BARRIERS

_SNAP = 1.0  # cm


def correct(field: Field, edit: Edit) -> None:
    if field.phase is Phase.OVER:
        raise Refused(Refusal(say("The battle is over. Go back in the replay to change it.")))
    if field.sequels:
        raise Refused(Refusal(say("The question of the recoil must be answered first.")))
    field.underway = None
    if isinstance(edit, MovePiece):
        _move(field, edit)
    else:
        _set_values(field, edit)


def snapped(field: Field, element: Element) -> Element:
    """Put nearly in contact or in line, it is taken to be."""
    lines = approaches.stations(field, element, element.id, _SNAP)
    nearest = sorted(lines, key=lambda pose: math.dist(pose.point, element.pose.point))
    for pose in (*approaches.attacks(field, element, _SNAP), *nearest):
        there = element.at(pose)
        is_near = all(math.dist(*pair) <= _SNAP for pair in zip(element.box.corners, there.box.corners, strict=True))
        if is_near and field.has_room(there.box, (element.id,)):
            return there
    return element


def _move(field: Field, edit: MovePiece) -> None:
    element = field.elements.get(edit.piece)
    if element is None or element.kind == FOLK or element.where is not Where.TABLE:
        raise Refused(Refusal(say("Only an element of an army, on the table, can be moved.")))
    if not all(map(math.isfinite, (edit.pose.x, edit.pose.y, edit.pose.facing))):
        raise Refused(Refusal(say("That is not a place on the table.")))
    moved = snapped(field, element.changed(pose=edit.pose, post="", is_sacking=False))
    field.put(moved)
    if element.post:
        posts.vacated(field, element.post)
    for post in field.terrain.posts.values():
        if post.holds(moved.box.centre):
            if (held := field.occupant(post.id)) and held.kind != FOLK:
                raise Refused(
                    Refusal(say("There is room for one element, and {element} is there.", element=field.name(held)))
                )
            posts.enter(field, moved, post)
    field.tell(say("The referee moved {piece}.", piece=field.name(moved)), "", moved)


def _set_values(field: Field, edit: SetValues) -> None:
    values, text, changes = revision(sheets.referee_sheets(field), edit)
    field.tell(text, "", None, notes=changes)
    field.set_tables(sheets.with_house_values(field.tables, values))
    field.pips, field.river = values.get("pips", field.pips), values.get("river", field.river)
    for element in list(field.elements.values()):
        own = {
            key.partition("/")[2]: value for key, value in values.items() if key.startswith(f"element {element.id}/")
        }
        if "lost" in own:
            field.set(element, where=Where.LOST if own.pop("lost") else Where.TABLE, post="")
            if element.post:
                posts.vacated(field, element.post)
        if own:
            field.set(element, **{name: value if name == "moves" else bool(value) for name, value in own.items()})


def faults(field: Field) -> Iterator[Phrase]:
    for element in field.standing():
        if not field.is_on_the_table(element.box):
            yield say("{element} is off the table.", element=field.name(element))
        for other in field.near(element.box, 0, (element.id,)):
            if element.box.overlaps(other.box):
                yield say("{element} overlaps {other}.", element=field.name(element), other=field.name(other))
        for feature in field.terrain.under(element.box):
            if feature.kind in BARRIERS:
                yield say(
                    "{element} cannot stand in {terrain}.",
                    element=field.name(element),
                    terrain=feature.name,
                )
    inside = [each.post for each in field.present() if each.post]
    if len(inside) != len(set(inside)):
        yield say("Two elements are in one camp or BUA.")
    for element in (each for each in field.present() if each.is_sacking and not each.post):
        yield say("{element} is sacking, but is in no BUA.", element=field.name(element))
    if field.pips < 0:
        yield say("More PIPs have been spent than were rolled.")
