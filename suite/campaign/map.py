"""The campaign map (SIC-01): zones joined by paths, and the country drawn around them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

Point = tuple[float, float]  # east and south of the map's top left corner, in units of which a red zone is 9 wide


class Going(StrEnum):
    ROAD = "road"
    FOREST = "forest"
    MOUNTAIN = "mountain"


@dataclass(frozen=True)
class Zone:
    """A red zone is worth victory points. A blue one is a waypoint between two red ones."""

    id: str
    name: str
    x: float
    y: float
    red: bool
    value: int = 0
    lesser_value: int | None = None  # its worth to a holder without the most red zones (SIC-33)
    name_at: Point = (0.0, 8.0)  # the middle of its name, from the zone
    flags_at: Point = (0.0, -11.5)  # the middle of the first row of flags, from the zone
    battle_map: int = 0  # the number of the one on which it is always fought for; 0: the dice pick it (SIC-21)

    @property
    def name_size(self) -> float:
        return 5.0 if self.red else 4.4

    @property
    def name_width(self) -> float:
        return (len(self.name) + 0.6) * self.name_size * (0.53 if self.red else 0.48)


@dataclass(frozen=True)
class Path:
    ends: tuple[str, str]
    going: Going
    bends: tuple[Point, ...] = ()  # from the first end to the second


class Ornament(StrEnum):
    MOUNTAINS = "mountains"
    HILLS = "hills"
    FOREST = "forest"
    MARSH = "marsh"
    RIVER = "river"
    FRONTIER = "frontier"
    VOLCANO = "volcano"
    SEA_NAME = "sea-name"
    LAND_NAME = "land-name"
    GALLEY = "galley"
    TOWER = "tower"
    TITLE = "title"
    COMPASS = "compass"
    SCALE = "scale"
    KEY = "key"


SPREADS = (Ornament.MOUNTAINS, Ornament.HILLS, Ornament.FOREST, Ornament.MARSH)
LINES = (*SPREADS, Ornament.RIVER, Ornament.FRONTIER)
NAMES = (Ornament.TITLE, Ornament.LAND_NAME, Ornament.SEA_NAME)


@dataclass(frozen=True)
class Decoration:
    """Something drawn that no rule reads. LINES follow their points; the rest stand on the first."""

    kind: Ornament
    points: tuple[Point, ...]
    size: float = 0.0  # how far a range or wood spreads, how tall letters are, how wide anything else is
    text: str = ""  # of NAMES, and of a river
    angle: int = 0  # of NAMES, in degrees clockwise


@dataclass(frozen=True)
class CampaignMap:
    zones: tuple[Zone, ...]
    paths: tuple[Path, ...]
    size: tuple[float, float] = (345.0, 230.0)
    land: tuple[tuple[Point, ...], ...] = ()
    decorations: tuple[Decoration, ...] = ()
    credits: str = ""
    waters: tuple[tuple[Point, ...], ...] = ()  # seas and lakes
    inland: bool = False  # the sheet is land with waters in it, and not sea with land in it
    km: float = 1.0  # to a unit, for the scale
    picture: str = ""  # a JPEG in base64, in place of the land and the sea

    def zone(self, zone_id: str) -> Zone:
        return self._zones[zone_id]

    def neighbours(self, zone_id: str) -> tuple[str, ...]:
        return tuple(self._exits[zone_id])

    def going(self, start: str, end: str) -> Going | None:
        """None if no path joins the two."""
        path = self._exits[start].get(end)
        return path.going if path else None

    def course(self, start: str, end: str) -> tuple[Point, ...]:
        """The points of the path from a zone to its neighbour, both included."""
        path, first, last = self._exits[start][end], self.zone(start), self.zone(end)
        bends = path.bends if path.ends[0] == start else path.bends[::-1]
        return ((first.x, first.y), *bends, (last.x, last.y))

    @cached_property
    def _zones(self) -> dict[str, Zone]:
        return {zone.id: zone for zone in self.zones}

    @cached_property
    def _exits(self) -> dict[str, dict[str, Path]]:
        exits: dict[str, dict[str, Path]] = {zone.id: {} for zone in self.zones}
        for path in self.paths:
            first, second = path.ends
            exits[first][second] = exits[second][first] = path
        return exits
