"""What a move costs in PIPs (DBA-40)."""

import math
from collections.abc import Sequence

from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.engine.plane import Box, Point
from suite.engine.table import Ink
from suite.games.dba import contact, sight
from suite.games.dba.field import Field
from suite.games.dba.reasons import Factor, Why, paces
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import PACE, SLACK
from suite.games.dba.terrain import BUA, CAMP

_BASIC = Factor(say("The move"), 1, "DBA-112")
_LOST = Factor(say("The general is lost"), 1, "DBA-40")
_MIRED = Factor(say("The general is in a BUA, camp, woods, oasis or marsh"), 1, "DBA-40")
_TOWN = Factor(say("Into, out of or through a BUA"), 1, "DBA-40")
_DISMOUNT = Factor(say("Dismounting"), 1, "DBA-115")
_THICK = ("woods", "oasis", "dunes")


def out_of_command(field: Field, element: Element, general: Element, why: Why | None = None) -> Factor | None:
    """The surcharge for its distance from the general, between their nearest points."""
    least = min(field.figures.hidden_command, field.figures.command) * PACE
    if not why and math.dist(element.box.centre, general.box.centre) <= least:
        return None
    key = "command", element.id, element.pose
    if why or key not in field.memo:
        field.memo[key] = _measured(field, element, general, why)
    found: Factor | None = field.memo[key]
    return found


@remembered(1024)
def _between(first: Box, second: Box) -> tuple[Point, Point]:
    return contact.shortest(first.corners, second.corners)


def _measured(field: Field, element: Element, general: Element, why: Why | None) -> Factor | None:
    near, far = field.figures.hidden_command * PACE + SLACK, field.figures.command * PACE + SLACK
    line = _between(element.box, general.box)
    distance, terrain, found = math.dist(*line), field.terrain, None
    if distance > far:
        found = Factor(say("Over {limit} from the general", limit=paces(far - SLACK)), 1, "DBA-40")
    elif distance > near:
        between = terrain.reached(line, terrain.of(*_THICK, BUA, CAMP))
        screens = [each for each in between if each.id not in (element.post, general.post)]
        screens += [each for each in terrain.under(element.box) if each.kind in _THICK]
        screens += [each for each in terrain.hills if sight.crosses(line, each.crest)]
        if screens:
            what = say("a crest") if screens[0].crest else screens[0].name
            name = say(
                "Over {limit} from the general, and hidden by {terrain}", limit=paces(near - SLACK), terrain=what
            )
            found = Factor(name, 1, "DBA-40")
    if why:
        why.draw(Ink.MEASURE, line)
        why.note(
            say("{element} is {far} from the general.", element=field.name(element), far=paces(distance)), "DBA-40"
        )
    return found


def pip_cost(
    field: Field, movers: Sequence[Element], by_town: bool = False, dismounts: bool = False, why: Why | None = None
) -> tuple[Factor, ...]:
    """Each part of the cost of moving these together, from where they stand."""
    parts = [_BASIC]
    if not field.is_first_bound:
        slow = next((each for each in movers if field.troop(each).slow), None)
        burdens = [Factor(say("{troops} are slow", troops=field.type_name(slow)), 1, "DBA-40")] if slow else []
        burdens += [_DISMOUNT] * dismounts + [_TOWN] * by_town
        parts += burdens[:1] if field.options.grouped_surcharges else burdens
        parts += _of_the_general(field, movers, why)
    if why:
        why.notes += [part.note for part in parts]
    return tuple(parts)


def _of_the_general(field: Field, movers: Sequence[Element], why: Why | None) -> list[Factor]:
    general = field.general(movers[0].side)
    if general is None or any(each.id == general.id for each in movers):
        return []
    if general.where is not Where.TABLE:
        return [_LOST]
    parts: list[Factor] = []
    # A group is in command if any of it is, so the nearest is asked first.
    for each in sorted(movers, key=lambda each: math.dist(each.box.centre, general.box.centre)):
        if (surcharge := out_of_command(field, each, general, None if parts else why)) is None:
            parts = []
            break
        parts = parts or [surcharge]
    if general.post or any(each.kind in ("woods", "oasis", "marsh") for each in field.terrain.under(general.box)):
        parts.append(_MIRED)
    return parts
