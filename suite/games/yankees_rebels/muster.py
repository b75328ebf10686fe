"""The order of battle, as far as a viewer may read it."""

from suite.engine.counters import Listing, OrderOfBattle
from suite.engine.phrases import Phrase, say, term
from suite.games.yankees_rebels import victory
from suite.games.yankees_rebels.field import UNKNOWN, Field
from suite.games.yankees_rebels.state import ELIMINATED, TO_COME
from suite.games.yankees_rebels.tables import RESERVE, SIDES


def _whereabouts(field: Field, unit: int) -> Phrase:
    each, at = field.tables.units[unit], field.at[unit]
    if at == TO_COME:
        turn = max(each.arrives, field.hour + 1)
        return say("turn {turn}, at {place}", turn=turn, place=field.chart.names[each.at])
    return say("eliminated") if at == ELIMINATED else say("{place}", place=field.chart.names[at])


def _listing(field: Field, unit: int) -> Listing:
    tables, is_known = field.tables, field.strength[unit] != UNKNOWN
    return Listing(
        tables.corps_name(field.side(unit), tables.units[unit].corps),
        tables.names[unit],
        term(tables.troops[unit].name),
        _whereabouts(field, unit),
        field.strength[unit] if is_known else None,
        field.printed(unit) if is_known else None,
    )


def order_of_battle(field: Field) -> OrderOfBattle:
    tables = field.tables

    def by_corps(unit: int) -> tuple[bool, int]:
        return tables.units[unit].corps == RESERVE, tables.units[unit].corps

    armies = (
        (tables.army_names[side], tuple(_listing(field, unit) for unit in sorted(tables.ranks[side], key=by_corps)))
        for side in SIDES
    )
    return OrderOfBattle(tuple(victory.conditions(tables)), tuple(armies))
