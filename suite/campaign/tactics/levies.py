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
_HOSTS_OFFERED, _KEEN_THRIFT = 6, 10
_SPARED = 5  # a veteran does without one army in so many


def levies(tables: Tables, side: Side, rng: random.Random) -> Iterator[RaiseArmies]:
    """A few to choose from, all with as many armies: a free choice would end in the same ones every time."""
    count = max(1, raising.most_armies(tables, side) - rng.choices(range(len(_FEWER_ARMIES)), _FEWER_ARMIES)[0])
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


def hosts(tables: Tables, side: Side) -> Iterator[RaiseArmies]:
    """A veteran's way: half the armies are made as strong as may be, to win battles, and the rest hold ground."""
    most = raising.most_armies(tables, side)
    count = most - most // _SPARED
    for variant in range(_HOSTS_OFFERED):
        rng, forces = random.Random(variant), [side.core] * count
        spare = tables.max_points - count * side.cost(side.core)
        for growing in (list(range((count + 1) // 2)), list(range(count))):
            while growing:
                place = min(growing, key=lambda place: side.cost(forces[place]))
                if line := _recruit(tables, side, forces[place], spare, rng, _KEEN_THRIFT):
                    forces[place], spare = _with(forces[place], line), spare - line.cost
                else:
                    growing.remove(place)
        rng.shuffle(forces)  # or the numerals would tell which are the strong ones
        yield RaiseArmies(tuple(map(Levy, raising.flag_names(side, count), forces)))


def reinforced(tables: Tables, side: Side, points: float, rng: random.Random) -> Force:
    """A CORE, and up to so many points more."""
    force = side.core
    while line := _recruit(tables, side, force, points, rng):
        force, points = _with(force, line), points - line.cost
    return force


def _with(force: Force, line: CardLine) -> Force:
    return force.with_count(line.troop, force.count(line.troop) + 1)


def _recruit(
    tables: Tables, side: Side, force: Force, points: float, rng: random.Random, thrift: int = _THRIFT
) -> CardLine | None:
    """SIC-04, SIC-05: one more unit or leader that the army may have."""
    room = min(points, tables.sizes[-1].extra + side.cost(side.core) - side.cost(force))
    offered = [
        line
        for line in side.card
        if line.cost <= room
        and force.count(line.troop) < line.core + line.bonus
        and (line.troop != LEADER or force.leaders < tables.max_leaders)
    ]
    bargains = [(survey(tables).gain(force, line.troop) / line.cost) ** thrift for line in offered]
    return rng.choices(offered, bargains)[0] if offered else None
