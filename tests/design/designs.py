"""Small designs, made with the editor's own operations."""

from dataclasses import replace
from functools import cache

from suite.campaign.design import mapping
from suite.campaign.design.addresses import with_value
from suite.campaign.design.blank import blank_design
from suite.campaign.design.checks import check_design
from suite.campaign.map import Going
from suite.campaign.tables import COMMANDS_COLORS, NavalCard


def with_zone(tables, name, x, y, red=True):
    chart, part = mapping.add_zone(tables.map, (x, y), red)
    return mapping.rename_zone(replace(tables, map=chart), part, name)


def with_path(tables, start, end, going=Going.ROAD):
    return replace(tables, map=mapping.add_path(tables.map, start, end, going)[0])


@cache
def blank(game):
    return blank_design("Border war", game)


def valley(game=COMMANDS_COLORS):
    """West, Ford and East in a row. The sides are "first" and "second"."""
    tables = blank(game)
    for name, x in (("West", 50), ("Ford", 150), ("East", 250)):
        tables = with_zone(tables, name, x, 100)
    tables = with_path(with_path(tables, "west", "ford"), "ford", "east")
    return changed(tables, {("sides", 0, "city"): "west", ("sides", 1, "city"): "east"})


def changed(tables, values):
    for address, value in values.items():
        tables = with_value(tables, address if isinstance(address, tuple) else (address,), value)
    return tables


def with_card(tables, *clauses):
    return replace(tables, turns=1, naval_cards=(NavalCard("omen", "Omen", "", "", clauses),))


def found(tables):
    return [(each.rule, each.severity.value, "/".join(each.about)) for each in check_design(tables)]
