"""Every figure in the terrain rules, and what a tournament may make of it."""

from dataclasses import dataclass
from enum import Enum, auto

from suite.engine.errors import CastrumError
from suite.engine.text import N_, _, length, number


@dataclass(frozen=True)
class Limits:
    """Lengths are in centimetres. A limit that a rule set does not have is 0."""

    board: float
    least_compulsory: int
    most_compulsory: int
    least_optional: int
    most_optional: int
    area_sides: float
    area_across: float
    area_proportion: float
    area_gap: float
    river_margin: float
    strip_width: float
    waterway_least: float
    waterway_most: float
    waterway_half: float
    bua_reach: float
    camp_sides: float
    camp_across: float
    camp_length: float = 0
    largest_board: float = 0
    repeats: int = 0
    alike: int = 0
    roads: int = 0
    quarters_with_terrain: int = 0
    quarters_with_obstacles: int = 0
    small_length: float = 0
    small_areas: int = 0
    gully_proportion: float = 0
    oval_misfit: float = 0
    edge_gap: float = 0
    road_stray: float = 0
    river_length: float = 0
    river_detour: float = 0
    deployed_apart: float = 0
    deployment_depth: float = 0

    @property
    def least_depth(self) -> float:
        return self.deployed_apart + 2 * self.deployment_depth


class Unit(Enum):
    LENGTH = auto()
    COUNT = auto()
    RATIO = auto()


@dataclass(frozen=True)
class Adjustable:
    label: str
    unit: Unit = Unit.LENGTH
    least: float = 1
    most: float = 300

    def written(self, value: float) -> str:
        return length(value) if self.unit is Unit.LENGTH else number(value)

    def checked(self, value: float) -> float:
        if self.least <= value <= self.most and (self.unit is not Unit.COUNT or value == int(value)):
            return int(value) if self.unit is Unit.COUNT else value
        message = _("“{limit}” must be from {least} to {most}, not {value}.")
        if self.unit is Unit.COUNT:
            message = _("“{limit}” must be a whole number from {least} to {most}, not {value}.")
        least, most, given = map(self.written, (self.least, self.most, value))
        raise CastrumError(message.format(limit=_(self.label), least=least, most=most, value=given))


ADJUSTABLE = {
    "board": Adjustable(N_("Side of the board"), least=30),
    "largest_board": Adjustable(N_("Side of the largest board"), least=30),
    "least_compulsory": Adjustable(N_("Fewest compulsory features"), Unit.COUNT, 0, 3),
    "most_compulsory": Adjustable(N_("Most compulsory features"), Unit.COUNT, 1, 3),
    "least_optional": Adjustable(N_("Fewest optional features"), Unit.COUNT, 0, 5),
    "most_optional": Adjustable(N_("Most optional features"), Unit.COUNT, 0, 5),
    "repeats": Adjustable(N_("Most optional features of one kind"), Unit.COUNT, 1, 5),
    "alike": Adjustable(N_("Most features of one kind"), Unit.COUNT, 1, 8),
    "roads": Adjustable(N_("Most roads"), Unit.COUNT, 1, 8),
    "quarters_with_terrain": Adjustable(N_("Quarters with terrain"), Unit.COUNT, 1, 4),
    "quarters_with_obstacles": Adjustable(N_("Quarters with bad going or water"), Unit.COUNT, 1, 4),
    "area_sides": Adjustable(N_("Most length plus width of an area"), least=8),
    "area_across": Adjustable(N_("Least width of an area")),
    "area_proportion": Adjustable(N_("Most length of an area, in widths"), Unit.RATIO, 1.1, 20),
    "gully_proportion": Adjustable(N_("Least length of a gully, in widths"), Unit.RATIO, 1, 8),
    "small_length": Adjustable(N_("Length under which an area is small")),
    "small_areas": Adjustable(N_("Most small areas"), Unit.COUNT, 0, 8),
    "oval_misfit": Adjustable(N_("Misfit with an oval that warns (house)"), Unit.RATIO, 0.01, 2),
    "area_gap": Adjustable(N_("Least gap between areas"), least=0),
    "edge_gap": Adjustable(N_("Least gap from an area to an edge"), least=0),
    "road_stray": Adjustable(N_("Most that a road may bend"), least=0),
    "river_length": Adjustable(N_("Most length of a river"), least=30, most=900),
    "river_detour": Adjustable(N_("Most length of a river, in straight ways"), Unit.RATIO, 1, 10),
    "river_margin": Adjustable(N_("Least gap from a river to an edge"), least=0),
    "strip_width": Adjustable(N_("Most width of a road or river")),
    "waterway_least": Adjustable(N_("Least depth of a waterway")),
    "waterway_most": Adjustable(N_("Most depth of a waterway")),
    "waterway_half": Adjustable(N_("Most depth for half of a waterway")),
    "bua_reach": Adjustable(N_("Farthest that a BUA reaches from two edges")),
    "camp_sides": Adjustable(N_("Most length plus width of a camp")),
    "camp_across": Adjustable(N_("Least width of a camp")),
    "camp_length": Adjustable(N_("Least length of a camp")),
}
# The first of each pair may not be more than the second.
RANGES = (
    ("least_compulsory", "most_compulsory"),
    ("least_optional", "most_optional"),
    ("waterway_least", "waterway_half"),
    ("waterway_half", "waterway_most"),
)
