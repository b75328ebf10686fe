"""Adding things to a map, renaming them and taking them away."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from suite.campaign.design.addresses import free_id, with_value
from suite.campaign.design.cards import lines
from suite.campaign.design.lettering import BELOW, with_ends_clear, with_name_clear
from suite.campaign.design.limits import SHEET_SIDES, SIZES
from suite.campaign.design.parts import MAX_POINTS, MOST, Layer, Part, near_sheet, next_part, thing, with_thing
from suite.campaign.map import NAMES, CampaignMap, Decoration, Going, Ornament, Path, Point, Zone
from suite.campaign.tables import Tables
from suite.engine.errors import CastrumError
from suite.engine.text import _, tidy

_GONE = "?"  # no zone's id; an effect with no zone at all would strike everywhere


def _added(chart: CampaignMap, layer: Layer, new: Any) -> tuple[CampaignMap, Part]:
    part = next_part(chart, layer)
    if part.place >= MOST[layer]:
        raise CastrumError(_("The map has no room for more of these: the limit is {most}.").format(most=MOST[layer]))
    return with_thing(chart, part, new), part


def _traced(chart: CampaignMap, points: Sequence[Point]) -> tuple[Point, ...]:
    return tuple(near_sheet(chart, each) for each in points[:MAX_POINTS])


def add_zone(chart: CampaignMap, at: Point, red: bool) -> tuple[CampaignMap, Part]:
    wording, taken = _("Town {number}") if red else _("Waypoint {number}"), [zone.name for zone in chart.zones]
    name = next(each for each in (wording.format(number=number) for number in count(1)) if each not in taken)
    zone_id = free_id(name, [zone.id for zone in chart.zones])
    return _added(chart, Layer.ZONES, Zone(zone_id, name, *near_sheet(chart, at, 0), red, int(red), None, BELOW))


def add_path(
    chart: CampaignMap, start: str, end: str, going: Going, bends: Sequence[Point] = ()
) -> tuple[CampaignMap, Part]:
    """In place of the one that joined them, if any did."""
    path = Path((start, end), going, _traced(chart, bends))
    for place, old in enumerate(chart.paths):
        if set(old.ends) == {start, end}:
            part = Part(Layer.PATHS, place)
            return with_thing(chart, part, path if bends else replace(old, going=going)), part
    chart, part = _added(chart, Layer.PATHS, path)
    return with_ends_clear(chart, [path]), part


def add_outline(chart: CampaignMap, layer: Layer, points: Sequence[Point]) -> tuple[CampaignMap, Part]:
    """The first land drawn on a sheet that is all land is an island, and would not show."""
    if layer is Layer.LAND and not chart.land and not chart.waters:
        chart = replace(chart, inland=False)
    return _added(chart, layer, _traced(chart, points))


def add_decoration(chart: CampaignMap, kind: Ornament, points: Sequence[Point]) -> tuple[CampaignMap, Part]:
    decoration = Decoration(kind, _traced(chart, points), SIZES[kind][1], _("Name") if kind in NAMES else "")
    return _added(chart, Layer.DECORATIONS, decoration)


def remove(tables: Tables, part: Part) -> Tables:
    """A zone takes its paths with it. The checks point out any side or card that named it."""
    chart = with_thing(tables.map, part)
    if part.layer is Layer.ZONES:
        gone = thing(tables.map, part).id
        chart = replace(chart, paths=tuple(path for path in chart.paths if gone not in path.ends))
        tables = _repointed(tables, gone, _GONE)
    return replace(tables, map=with_ends_clear(chart, set(tables.map.paths) - set(chart.paths)))


def rename_zone(tables: Tables, part: Part, name: str) -> Tables:
    """Its id follows its name, so that the file can be read."""
    chart, zone = tables.map, thing(tables.map, part)
    new = free_id(name, [each.id for each in chart.zones if each is not zone])
    paths = [
        replace(path, ends=(new if first == zone.id else first, new if second == zone.id else second))
        for path in chart.paths
        for first, second in [path.ends]
    ]
    chart = replace(with_thing(chart, part, replace(zone, id=new, name=tidy(name))), paths=tuple(paths))
    return _repointed(replace(tables, map=with_name_clear(chart, part.place, zone)), zone.id, new)


def _repointed(tables: Tables, old: str, new: str) -> Tables:
    naming = [("sides", place, "city") for place, side in enumerate(tables.sides) if side.city == old]
    for address in (*naming, *((*address, "zone") for address, line in lines(tables) if line.zone == old)):
        tables = with_value(tables, address, new)
    return tables


def recolour_zone(chart: CampaignMap, part: Part, red: bool) -> CampaignMap:
    return with_thing(chart, part, replace(thing(chart, part), red=red, value=int(red), lesser_value=None))


def with_picture(chart: CampaignMap, picture: str, width: int, height: int) -> CampaignMap:
    """The sheet takes the picture's shape and keeps its area, and what is on it keeps its place in proportion."""
    least, most = SHEET_SIDES
    scale = min(math.sqrt(chart.size[0] * chart.size[1] / (width * height)), most / max(width, height))
    scale = max(scale, least / min(width, height))
    if round(scale * max(width, height)) > most:
        text = _("That picture is too long and narrow: one side may be at most {ratio} times the other.")
        raise CastrumError(text.format(ratio=most // least))
    fitted = replace(chart, picture=picture, size=(float(round(width * scale)), float(round(height * scale))))
    across, down = (new / old for new, old in zip(fitted.size, chart.size, strict=True))

    def stretched(points: Sequence[Point]) -> tuple[Point, ...]:
        return _traced(fitted, [(x * across, y * down) for x, y in points])

    return replace(
        fitted,
        zones=tuple(replace(z, x=x, y=y) for z in chart.zones for x, y in stretched([(z.x, z.y)])),
        paths=tuple(replace(path, bends=stretched(path.bends)) for path in chart.paths),
        decorations=tuple(replace(each, points=stretched(each.points)) for each in chart.decorations),
        land=tuple(map(stretched, chart.land)),
        waters=tuple(map(stretched, chart.waters)),
    )
