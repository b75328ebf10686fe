"""From two rosters and perhaps a layout to a battle's tables."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from suite.armies.roster import Roster
from suite.engine.errors import CastrumError
from suite.engine.measured import look_alike
from suite.engine.table import Ground
from suite.engine.text import N_, _
from suite.games.dba.army import AGGRESSION, ELEMENTS, GAME, TOPOGRAPHY
from suite.games.dba.elements import TYPES
from suite.games.dba.field import COLOURS
from suite.games.dba.opening import without_camps
from suite.games.dba.tables import BOARD, SIDES, Army, Muster, Tables, shipped_house
from suite.terrain.checks import check_layout
from suite.terrain.ground import ground_of
from suite.terrain.layout import NO_OVERRIDES, Layout
from suite.terrain.ruleset import DBA, MAGNA_ACIES, rules_of

# The codes that players do not call by their type.
_OWN_NAMES = {"HCh": N_("Heavy chariots"), "LCh": N_("Light chariots"), "2Cm": N_("Light camelry")}


def tables(name: str, rosters: Sequence[Roster], layout: Layout | None) -> Tables:
    """The first roster sits at the south of the screen. A layout is a table that the defender may keep."""
    for roster in rosters:
        _check(roster)
    return fielded(name, rosters, layout)


def fielded(name: str, rosters: Sequence[Roster], layout: Layout | None) -> Tables:
    """With any number of elements, as a campaign leaves them."""
    names, colours = [roster.name for roster in rosters], [roster.army_list.colour for roster in rosters]
    if names[0] == names[1]:
        names = [_("{army} (south)").format(army=names[0]), _("{army} (north)").format(army=names[1])]
    if look_alike(*colours):
        colours = list(COLOURS.values())
    seen = Counter[str]()  # elements are numbered on through both armies, so that no two share a name
    south, north = (_army(*each, seen) for each in zip(SIDES, names, colours, rosters, strict=True))
    ground = _agreed(without_camps(layout)) if layout else Ground(BOARD, BOARD, south.topography)
    return Tables(name, (south, north), ground, shipped_house(), layout is not None)


def _check(roster: Roster) -> None:
    if roster.rules.game != GAME:
        raise CastrumError(_("{army} is not a DBA army.").format(army=roster.name))
    generals = sum(entry.count for entry in roster.entries if roster.army_list.by_name[entry.troop].is_general)
    if roster.pieces != ELEMENTS or generals != 1:
        raise CastrumError(
            _("To fight, {army} needs twelve elements, one of them the general.").format(army=roster.name)
        )


def _agreed(layout: Layout) -> Ground:
    """It must be legal for its own topography, so that both armies can deploy on it."""
    if layout.rules == MAGNA_ACIES or rules_of(layout).scale != 1 or min(layout.board) < BOARD:
        layout = replace(layout, rules=DBA, overrides=NO_OVERRIDES)
    for finding in check_layout(layout, rules_of(layout)):
        if finding.is_error:
            raise CastrumError(_("That is not a legal DBA table. {finding}").format(finding=finding.message))
    return ground_of(layout)


def _army(side: str, name: str, colour: str, roster: Roster, seen: Counter[str]) -> Army:
    troops = [roster.army_list.by_name[entry.troop] for entry in roster.entries for _each in range(entry.count)]
    elements = []
    for place, troop in enumerate(troops, 1):
        seen[kind := _OWN_NAMES.get(troop.type, TYPES[troop.type].name)] += 1
        title = _("{troops} {number} (general)") if troop.is_general else _("{troops} {number}")
        title = title.format(troops=_(kind), number=seen[kind])
        elements.append(Muster(f"{side}-{place}", title, troop.type, troop.is_general, troop.dismounts))
    traits = roster.army_list.traits  # DBA-104
    return Army(
        side, name, colour, int(traits.get(AGGRESSION.id, 0)), traits.get(TOPOGRAPHY.id, "arable"), tuple(elements)
    )
