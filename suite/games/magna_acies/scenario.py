"""From two rosters and a layout to a battle's tables."""

from collections import Counter
from collections.abc import Sequence

from suite.armies.roster import CHIEF, Roster
from suite.engine.errors import CastrumError
from suite.engine.measured import look_alike
from suite.engine.table import Ground
from suite.engine.text import _
from suite.games.magna_acies.army import GAME
from suite.games.magna_acies.tables import SIDES, Army, Muster, Officer, Tables, Troop, shipped_house
from suite.terrain.ground import ground_of
from suite.terrain.layout import Layout

WIDTH_PER_POINT, DEPTH = 0.6, 90.0  # MA-01
MAX_BASES, MAX_FORMATIONS = 1500, 200  # a side
_SPARE_COLOURS = ("#a8452f", "#2f5f8f")


def open_field(points: float) -> Ground:
    """MA-01: the table grows with the points. It is never narrower than a formation needs to turn."""
    return Ground(min(max(round(points * WIDTH_PER_POINT, 1), 30.0), 1000.0), DEPTH, "arable")


def tables(name: str, rosters: Sequence[Roster], layout: Layout | None) -> Tables:
    """The first roster holds the south edge, and moves first. With no layout the field is open."""
    ground = open_field(float(max(roster.points for roster in rosters))) if layout is None else ground_of(layout)
    names, colours = [roster.name for roster in rosters], [roster.army_list.colour for roster in rosters]
    if names[0] == names[1]:
        names = [_("{army} (south)").format(army=names[0]), _("{army} (north)").format(army=names[1])]
    if look_alike(*colours):
        colours = list(_SPARE_COLOURS)
    shared = set.intersection(*({entry.troop for entry in roster.entries} for roster in rosters))
    south, north = (_army(*each, shared) for each in zip(SIDES, names, colours, rosters, strict=True))
    return Tables(name, (south, north), ground, shipped_house())


def _army(side: str, name: str, colour: str, roster: Roster, shared: set[str]) -> Army:
    entries, army_list = [entry for entry in roster.entries if entry.count], roster.army_list
    if roster.rules.game != GAME:
        raise CastrumError(_("{army}: this is not a Magna Acies! army.").format(army=roster.name))
    if not entries or roster.pieces > MAX_BASES or len(entries) > MAX_FORMATIONS:
        text = _("To fight, {army} must have from 1 to {formations} formations, of at most {bases} bases in all.")
        raise CastrumError(text.format(army=roster.name, formations=MAX_FORMATIONS, bases=MAX_BASES))
    used = [troop for troop in army_list.troops if roster.count(troop.name)]
    troops = tuple(
        Troop(
            each.name,
            army_list.type_of(each).symbol,
            army_list.type_of(each).mounted,
            each.cost,
            **army_list.factors_of(each),
        )
        for each in used
    )
    costs = army_list.commanders
    officers = {
        leader: Officer(f"{side}-commander-{place}", leader, costs.subordinate_cost if leader else costs.chief_cost)
        for place, leader in enumerate((CHIEF, *roster.subordinates))
    }
    counts, seen, formations = Counter(entry.troop for entry in entries), Counter[str](), []
    for place, entry in enumerate(entries, 1):
        seen[entry.troop] += 1
        # The log must never leave a doubt which formation it means.
        title = army_list.word(entry.troop) + (f" {seen[entry.troop]}" if counts[entry.troop] > 1 else "")
        title += f" ({_('S') if side == SIDES[0] else _('N')})" if entry.troop in shared else ""
        troop = [each.name for each in used].index(entry.troop)
        formations.append(Muster(f"{side}-{place}", title, troop, entry.count, officers[entry.command].id))
    return Army(side, name, colour, troops, tuple(formations), tuple(officers.values()))
