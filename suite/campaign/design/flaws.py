"""What makes a campaign's file unreadable: no editing could bring it about, and nothing could draw it."""

from collections.abc import Iterator, Sequence

from suite.campaign.design.addresses import Address
from suite.campaign.design.limits import MAX_POINTS_IN_ALL, SIZES
from suite.campaign.design.parts import handles, parts
from suite.campaign.map import LINES, CampaignMap, Decoration
from suite.campaign.tables import Tables
from suite.engine.documents import one_of
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.text import _, number


def flaws(tables: Tables) -> Iterator[tuple[Address, str]]:
    chart = tables.map
    yield from _repeats(("sides",), [side.id for side in tables.sides])
    for index, side in enumerate(tables.sides):
        if side.id in (PUBLIC, REFEREE):
            yield ("sides", index, "id"), _("“{id}” is a viewer, and cannot be a side").format(id=side.id)
        yield from _repeats(("sides", index, "card"), [line.troop for line in side.card])
    yield from _repeats(("naval_cards",), [card.id for card in tables.naval_cards])
    yield from _repeats(("battle_maps",), [each.number for each in tables.battle_maps])
    yield from _repeats(("battlefields",), [each.number for each in tables.battlefields])
    yield from _repeats(("map", "zones"), [zone.id for zone in chart.zones])
    yield from _path_flaws(chart)
    for index, decoration in enumerate(chart.decorations):
        yield from ((("map", "decorations", index, key), cause) for key, cause in _decoration_flaws(decoration))
    if sum(len(handles(chart, part)) for part in parts(chart)) > MAX_POINTS_IN_ALL:
        yield ("map",), _("may have at most {count} points in all").format(count=MAX_POINTS_IN_ALL)


def _repeats(address: Address, keys: Sequence[object]) -> Iterator[tuple[Address, str]]:
    for index, key in enumerate(keys):
        if key in keys[:index]:
            yield (*address, index), _("“{key}” is given twice").format(key=key)


def _path_flaws(chart: CampaignMap) -> Iterator[tuple[Address, str]]:
    zones = {zone.id: zone for zone in chart.zones}
    for index, path in enumerate(chart.paths):
        for end in (end for end in path.ends if end not in zones):
            try:
                one_of(end, zones, _("zone"))
            except ValueError as error:
                yield ("map", "paths", index, "ends"), str(error)
        if path.ends[0] == path.ends[1]:
            yield ("map", "paths", index, "ends"), _("must be two different zones")
    yield from _repeats(("map", "paths"), [", ".join(sorted(path.ends)) for path in chart.paths])


def _decoration_flaws(decoration: Decoration) -> Iterator[tuple[str, str]]:
    least, _usual, most = SIZES[decoration.kind]
    if not least <= decoration.size <= most:
        yield "size", _("must be from {least} to {most}").format(least=number(least), most=number(most))
    if decoration.kind in LINES and len(decoration.points) < 2:
        yield "points", _("needs at least {min_length} entries").format(min_length=2)
