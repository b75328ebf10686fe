"""Any campaign, with its first battle in turn 1."""

import random

from suite.campaign.actions import Levy, March, Order, RaiseArmies
from suite.campaign.map import Going
from suite.engine.game import PUBLIC
from tests.campaign.positions import GAME, with_side


def neighbours(tables):
    """The second side starts one road from the first."""
    chart, home = tables.map, tables.sides[0].city
    city = next(zone.id for zone in chart.zones if zone.red and chart.going(home, zone.id) is Going.ROAD)
    return with_side(tables, tables.side_ids[1], city=city)


def collide(match):
    """The first side marches on the second, and both make ready to fight."""
    first, second = match.state.tables.sides
    for side in (first, second):
        match.act(side.id, RaiseArmies((Levy(side.army_names[0], side.core),)))
    match.act(first.id, March((Order(f"{first.id}-1", (second.city,)),)))
    match.act(second.id, March())
    while (seat := GAME.asked(match.state)) != PUBLIC:
        match.act(seat, next(iter(GAME.allowed(match.view(seat), random.Random(0)))))
