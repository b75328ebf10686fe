"""Raising armies: as many as can be afforded or nearly, with the spare points shared out differently each time."""

import random
from collections.abc import Iterator

from suite.campaign import raising
from suite.campaign.actions import Levy, RaiseArmies
from suite.campaign.force import LEADER, Force
from suite.campaign.tables import CardLine, Side, Tables
from suite.campaign.tactics.survey import survey

_FEWER_ARMIES = (5, 3, 2)  # how often none, one or two are given up, to make the others stronger
_OFFERED = 3
_THRIFT = 2  # how much good value is preferred to variety


def levies(tables: Tables, side: Side, rng: random.Random) -> Iterator[RaiseArmies]:
    """A few to choose from, all with as many armies: a free choice would end in the same ones every time."""
    most = min(tables.max_armies, tables.max_points // side.cost(side.core))
    count = max(1, most - rng.choices(range(len(_FEWER_ARMIES)), _FEWER_ARMIES)[0])
    return (_shared_out(tables, side, count, rng) for _each in range(_OFFERED))


def _shared_out(tables: Tables, side: Side, count: int, rng: random.Random) -> RaiseArmies:
    forces, spare = [side.core] * count, tables.max_points - count * side.cost(side.core)
    shares = [rng.random() ** 3 + 0.01 for _army in forces]
    while any(shares):
        place = rng.choices(range(count), shares)[0]
        if line := _recruit(tables, side, forces[place], spare, rng):
            forces[place], spare = _with(forces[place], line), spare - line.cost
        else:
            shares[place] = 0
    return RaiseArmies(tuple(map(Levy, raising.flag_names(side, count), forces)))


def reinforced(tables: Tables, side: Side, points: float, rng: random.Random) -> Force:
    """A CORE, and up to so many points more."""
    force = side.core
    while line := _recruit(tables, side, force, points, rng):
        force, points = _with(force, line), points - line.cost
    return force


def _with(force: Force, line: CardLine) -> Force:
    return force.with_count(line.troop, force.count(line.troop) + 1)


def _recruit(tables: Tables, side: Side, force: Force, points: float, rng: random.Random) -> CardLine | None:
    """SIC-04, SIC-05: one more unit or leader that the army may have."""
    room = min(points, tables.sizes[-1].extra + side.cost(side.core) - side.cost(force))
    offered = [
        line
        for line in side.card
        if line.cost <= room
        and force.count(line.troop) < line.core + line.bonus
        and (line.troop != LEADER or force.leaders < tables.max_leaders)
    ]
    bargains = [(survey(tables).gain(force, line.troop) / line.cost) ** _THRIFT for line in offered]
    return rng.choices(offered, bargains)[0] if offered else None
