"""What can be drawn on the map, with its name and how to draw it."""

from dataclasses import dataclass

from suite.campaign.design.parts import OUTLINES, Layer, Part, thing
from suite.campaign.map import LINES, CampaignMap, Going, Ornament
from suite.engine.text import N_, _


@dataclass(frozen=True)
class Tool:
    name: str
    layer: Layer | None = None
    key: str = ""
    red: bool = True
    going: Going = Going.ROAD
    ornament: Ornament = Ornament.TITLE

    @property
    def traces(self) -> bool:
        return self.layer in OUTLINES or (self.layer is Layer.DECORATIONS and self.ornament in LINES)

    @property
    def advice(self) -> str:
        if self.layer is None:
            return _("Drag things, or their points. A double click adds a point, and Delete removes it.")
        if self.layer is Layer.PATHS:
            return _("Click a zone, then any bends, then the other zone.")
        if self.traces:
            return _("Drag to draw it freehand. Or click point after point, and double-click the last.")
        return _("Click where it should stand. By keyboard, move the cross with the arrows and press Space.")


def _ornament(name: str, kind: Ornament) -> Tool:
    return Tool(name, Layer.DECORATIONS, ornament=kind)


SELECT = Tool(N_("Select"), key="V")
RED_ZONE = Tool(N_("Red zone"), Layer.ZONES, "Z")
PATHS = {
    Going.ROAD: Tool(N_("Road"), Layer.PATHS, "R"),
    Going.FOREST: Tool(N_("Forest path"), Layer.PATHS, "F", going=Going.FOREST),
    Going.MOUNTAIN: Tool(N_("Mountain path"), Layer.PATHS, "M", going=Going.MOUNTAIN),
}
GROUPS = {
    N_("Zones and paths"): (
        SELECT,
        RED_ZONE,
        Tool(N_("Waypoint"), Layer.ZONES, "W", red=False),
        *PATHS.values(),
    ),
    N_("Country"): (
        Tool(N_("Land"), Layer.LAND),
        Tool(N_("Sea or lake"), Layer.WATERS),
        _ornament(N_("River"), Ornament.RIVER),
        _ornament(N_("Woods"), Ornament.FOREST),
        _ornament(N_("Hills"), Ornament.HILLS),
        _ornament(N_("Mountains"), Ornament.MOUNTAINS),
        _ornament(N_("Marsh"), Ornament.MARSH),
        _ornament(N_("Frontier"), Ornament.FRONTIER),
        _ornament(N_("Volcano"), Ornament.VOLCANO),
    ),
    N_("Names and ornaments"): (
        _ornament(N_("Title"), Ornament.TITLE),
        _ornament(N_("Name of a land"), Ornament.LAND_NAME),
        _ornament(N_("Name of a sea"), Ornament.SEA_NAME),
        _ornament(N_("Tower"), Ornament.TOWER),
        _ornament(N_("Galley"), Ornament.GALLEY),
        _ornament(N_("Compass"), Ornament.COMPASS),
        _ornament(N_("Scale"), Ornament.SCALE),
        _ornament(N_("Map key"), Ornament.KEY),
    ),
}
TOOLS = [tool for group in GROUPS.values() for tool in group]


def tool_of(chart: CampaignMap, part: Part) -> Tool:
    """The one that draws such a thing."""
    it = thing(chart, part)
    if part.layer is Layer.PATHS:
        return PATHS[it.going]
    red, kind = getattr(it, "red", True), getattr(it, "kind", Ornament.TITLE)
    return next(tool for tool in TOOLS if (tool.layer, tool.red, tool.ornament) == (part.layer, red, kind))


def part_name(chart: CampaignMap, part: Part) -> str:
    it, kind = thing(chart, part), _(tool_of(chart, part).name)
    if part.layer is Layer.PATHS:
        first, second = (chart.zone(end).name for end in it.ends)
        return _("{path}: {first} to {second}").format(path=kind, first=first, second=second)
    name = getattr(it, "name", "") or getattr(it, "text", "")
    return _("{kind}: {name}").format(kind=kind, name=name) if name else kind
