"""Checks of the map (CAM-01 to CAM-05)."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations
from typing import TypeVar

from suite.campaign.design.found import error, namesakes, warning
from suite.campaign.map import CampaignMap
from suite.campaign.tables import Tables
from suite.engine.findings import Finding
from suite.engine.phrases import say, say_n, term

Place = TypeVar("Place", bound=Hashable)
CLOSEST = 12  # between the middles of two zones, or their marks overlap


def check_map(tables: Tables) -> Iterator[Finding]:
    yield from _start_cities(tables)
    yield from _unreachable(tables)
    for check in (_waypoints, _legibility, _values):
        yield from check(tables.map)


def reach(start: Place, neighbours: Callable[[Place], Iterable[Place]]) -> set[Place]:
    found, edge = {start}, [start]
    while edge:
        new = set(neighbours(edge.pop())) - found
        found |= new
        edge += new
    return found


def _start_cities(tables: Tables) -> Iterator[Finding]:
    zones = {zone.id: zone for zone in tables.map.zones}
    for place, side in enumerate(tables.sides):
        at, name = ("sides", place, "city"), term(side.name)
        if side.city not in zones:
            yield error("CAM-01", say("{side} has no start city.", side=name), at)
        elif not zones[side.city].red:
            text = say("{side} starts at {zone}, which must be a red zone.", side=name, zone=zones[side.city].name)
            yield error("CAM-01", text, at)
        elif place and side.city == tables.sides[0].city:
            yield error("CAM-01", say("Both sides start at {zone}.", zone=zones[side.city].name), at)


def _unreachable(tables: Tables) -> Iterator[Finding]:
    """The largest group of joined zones is taken to be the country, so that the few are blamed and not the many."""
    chart, cities = tables.map, {side.city for side in tables.sides}
    groups = [reach(zone.id, chart.neighbours) for zone in chart.zones]
    country = max(groups, key=lambda group: (len(group), len(group & cities)), default=set())
    joined = sorted((zone for zone in chart.zones if zone.id in country), key=lambda zone: zone.id not in cities)
    for place, zone in enumerate(chart.zones):
        if zone.id not in country:
            text = say("{zone} cannot be reached from {start}.", zone=zone.name, start=joined[0].name)
            yield error("CAM-02", text, ("map", "zones", place))


def _waypoints(chart: CampaignMap) -> Iterator[Finding]:
    for place, zone in enumerate(chart.zones):
        ends = [] if zone.red else [chart.zone(end) for end in chart.neighbours(zone.id)]
        if not zone.red and len(ends) != 2:
            text = say_n(
                "The waypoint {zone} has {count} path, and needs two.",
                "The waypoint {zone} has {count} paths, and needs two.",
                len(ends),
                zone=zone.name,
            )
            yield error("CAM-03", text, ("map", "zones", place))
        for end in (end for end in ends if not end.red and chart.zones.index(end) < place):
            text = say(
                "The waypoints {first} and {second} need a red zone between them.", first=end.name, second=zone.name
            )
            yield error("CAM-03", text, ("map", "zones", place))


def _legibility(chart: CampaignMap) -> Iterator[Finding]:
    for place, zone in enumerate(chart.zones):
        if not zone.name:
            yield error("CAM-04", say("A zone has no name."), ("map", "zones", place, "name"))
        if not (0 <= zone.x <= chart.size[0] and 0 <= zone.y <= chart.size[1]):
            yield error("CAM-04", say("{zone} lies off the sheet.", zone=zone.name), ("map", "zones", place))
    for place in namesakes([zone.name for zone in chart.zones]):
        text = say("Two zones are called “{name}”.", name=chart.zones[place].name)
        yield error("CAM-04", text, ("map", "zones", place, "name"))
    crowded = {
        place: first
        for (_earlier, first), (place, second) in combinations(enumerate(chart.zones), 2)
        if math.dist((first.x, first.y), (second.x, second.y)) < CLOSEST
    }
    for place, other in crowded.items():
        text = say("{zone} is too close to {other} to tell them apart.", zone=chart.zones[place].name, other=other.name)
        yield error("CAM-04", text, ("map", "zones", place))


def _values(chart: CampaignMap) -> Iterator[Finding]:
    for place, zone in enumerate(chart.zones):
        if not zone.red and (zone.value or zone.lesser_value is not None):
            text = say("The waypoint {zone} cannot be worth points.", zone=zone.name)
            yield error("CAM-05", text, ("map", "zones", place, "red"))
        elif (zone.lesser_value or 0) > zone.value:
            text = say("The lesser value of {zone} must lie between 0 and its full value.", zone=zone.name)
            yield error("CAM-05", text, ("map", "zones", place, "lesser_value"))
    if chart.zones and not any(zone.value for zone in chart.zones):
        yield warning("CAM-05", say("No zone is worth any points."), ("map",))
