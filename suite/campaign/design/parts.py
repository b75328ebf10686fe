"""The things on a map, seen alike: each has points that can be moved, and some take more."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from typing import Any

from suite.campaign.map import LINES, CampaignMap, Point, Zone

MAX_POINTS = 2000  # of one line or outline
OVERHANG = 60.0  # how far past the sheet's edge a point may lie, so that a coast can run off the map


class Layer(StrEnum):
    """Each value is the map's field. What comes first lies on top."""

    ZONES = "zones"
    PATHS = "paths"
    DECORATIONS = "decorations"
    WATERS = "waters"
    LAND = "land"


MOST = {Layer.ZONES: 60, Layer.PATHS: 150, Layer.DECORATIONS: 200, Layer.WATERS: 50, Layer.LAND: 50}
OUTLINES = (Layer.WATERS, Layer.LAND)


@dataclass(frozen=True)
class Part:
    layer: Layer
    place: int


def parts(chart: CampaignMap) -> Iterator[Part]:
    return (Part(layer, place) for layer in Layer for place in range(len(getattr(chart, layer))))


def thing(chart: CampaignMap, part: Part) -> Any:
    return getattr(chart, part.layer)[part.place]


def with_thing(chart: CampaignMap, part: Part, *new: Any) -> CampaignMap:
    """Replaces the part; or adds it, if it is one past the last; or removes it, if nothing is given."""
    things = getattr(chart, part.layer)
    changes: dict[str, Any] = {part.layer: (*things[: part.place], *new, *things[part.place + 1 :])}
    return replace(chart, **changes)


def next_part(chart: CampaignMap, layer: Layer) -> Part:
    return Part(layer, len(getattr(chart, layer)))


def rounded(point: Point) -> Point:
    return round(point[0], 1) + 0.0, round(point[1], 1) + 0.0


def near_sheet(chart: CampaignMap, point: Point, overhang: float = OVERHANG) -> Point:
    x, y = (min(max(each, -overhang), side + overhang) for each, side in zip(point, chart.size, strict=True))
    return rounded((x, y))


def handles(chart: CampaignMap, part: Part) -> tuple[Point, ...]:
    """A zone's are its name and its first flag; a path's are its bends."""
    it = thing(chart, part)
    if part.layer is Layer.ZONES:
        return tuple((it.x + across, it.y + down) for across, down in (it.name_at, it.flags_at))
    points: tuple[Point, ...] = it if part.layer in OUTLINES else it.bends if part.layer is Layer.PATHS else it.points
    return points


def with_handles(chart: CampaignMap, part: Part, wanted: Sequence[Point]) -> CampaignMap:
    it, points = thing(chart, part), tuple(near_sheet(chart, each) for each in wanted)
    if part.layer is Layer.ZONES:
        name_at, flags_at = (rounded((x - it.x, y - it.y)) for x, y in points)
        return with_thing(chart, part, replace(it, name_at=name_at, flags_at=flags_at))
    if part.layer in OUTLINES:
        return with_thing(chart, part, points)
    return with_thing(
        chart, part, replace(it, bends=points) if part.layer is Layer.PATHS else replace(it, points=points)
    )


def line_of(chart: CampaignMap, part: Part) -> tuple[Point, ...]:
    """The points that it runs through, or the one that it stands on."""
    it = thing(chart, part)
    if part.layer is Layer.ZONES:
        return ((it.x, it.y),)
    if part.layer is Layer.PATHS:
        return chart.course(*it.ends)
    points = handles(chart, part)
    return (*points, points[0]) if part.layer in OUTLINES else points


def fewest_handles(chart: CampaignMap, part: Part) -> int | None:
    """None if their number is fixed."""
    if part.layer is Layer.DECORATIONS:
        return 2 if thing(chart, part).kind in LINES else None
    return {Layer.ZONES: None, Layer.PATHS: 0}.get(part.layer, 3)


def moved(chart: CampaignMap, part: Part, by: Point, handle: int | None = None) -> CampaignMap:
    """The whole part, or one of its handles."""
    if part.layer is Layer.ZONES and handle is None:
        zone: Zone = thing(chart, part)
        x, y = near_sheet(chart, (zone.x + by[0], zone.y + by[1]), 0)
        return with_thing(chart, part, replace(zone, x=x, y=y))
    points = handles(chart, part)
    if handle is None and points:  # it stops at the edge, and is not squashed against it
        across, down = (
            min(max(step, min(0, -OVERHANG - min(values))), max(0, side + OVERHANG - max(values)))
            for step, side, values in zip(by, chart.size, zip(*points, strict=True), strict=True)
        )
        by = across, down
    shifted = [(x + by[0], y + by[1]) if handle in (None, place) else (x, y) for place, (x, y) in enumerate(points)]
    return with_handles(chart, part, shifted)


def with_new_handle(chart: CampaignMap, part: Part, point: Point) -> tuple[CampaignMap, int | None]:
    """In the stretch that it lengthens least."""
    points = handles(chart, part)
    if fewest_handles(chart, part) is None or len(points) >= MAX_POINTS:
        return chart, None
    detours = [math.dist(a, point) + math.dist(point, b) - math.dist(a, b) for a, b in pairwise(line_of(chart, part))]
    place = detours.index(min(detours)) + (part.layer is not Layer.PATHS)
    return with_handles(chart, part, (*points[:place], point, *points[place:])), place


def without_handle(chart: CampaignMap, part: Part, handle: int) -> CampaignMap | None:
    """None if the part cannot spare it."""
    points, fewest = handles(chart, part), fewest_handles(chart, part)
    if fewest is None or len(points) <= fewest:
        return None
    return with_handles(chart, part, (*points[:handle], *points[handle + 1 :]))
