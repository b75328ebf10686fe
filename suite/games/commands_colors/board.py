"""The board, its sections and its terrain, and the battle maps laid out on it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from suite.engine.hexes import Hex, HexMap, Land
from suite.engine.text import N_

ROWS, COLUMNS = 9, 13
HEXES = tuple(Hex(row, column) for row in range(ROWS) for column in range(COLUMNS - row % 2))
SECTION_LINES = (8, 16)  # in half hexes from the west; a hex that a line cuts is in both sections
DEPLOYMENT_DEPTH = 3


class Edge(StrEnum):
    NORTH = "north"
    SOUTH = "south"


@cache
def deployment_zone(edge: Edge) -> tuple[Hex, ...]:
    """SIC-22: an army deploys within three hexes of its edge."""
    rows = range(DEPLOYMENT_DEPTH) if edge is Edge.NORTH else range(ROWS - DEPLOYMENT_DEPTH, ROWS)
    return tuple(place for place in HEXES if place.row in rows)


class Terrain(StrEnum):
    """The kinds of Land that this game has rules for."""

    CLEAR = Land.CLEAR
    HILL = Land.HILL
    FOREST = Land.FOREST
    BROKEN = Land.BROKEN
    MARSH = Land.MARSH
    CAMP = Land.CAMP
    FORD = Land.FORD
    RIVER = Land.RIVER
    WATER = Land.WATER
    STEEP = Land.STEEP

    @property
    def label(self) -> str:
        """Untranslated, as is `effect`."""
        return _WORDS[self][0]

    @property
    def effect(self) -> str:
        return _WORDS[self][1]


# The base game's effects, unconfirmed: they were compared with players' digests, not with the rulebook.
_WORDS = {
    Terrain.CLEAR: (N_("Open ground"), N_("No effect.")),
    Terrain.HILL: (
        N_("Hill"),
        N_("At most 2 dice uphill; from a hill, 3 for foot and 2 for mounted. Hides what lies behind it."),
    ),
    Terrain.FOREST: (
        N_("Forest"),
        N_("Ends a move. At most 2 dice in close combat, and 1 when shooting into it. Blocks sight."),
    ),
    Terrain.BROKEN: (
        N_("Broken ground"),
        N_("Mounted units halt and cannot battle that turn; no war machines. At most 2 dice in close combat."),
    ),
    Terrain.MARSH: (
        N_("Marsh"),
        N_("Ends a move and may cost a block; no war machines. At most 2 dice in close combat, 1 shooting out."),
    ),
    Terrain.CAMP: (
        N_("Camp"),
        N_("Foot inside ignore one swords and one flag. Any unit inside rolls 1 die fewer. Blocks sight."),
    ),
    Terrain.FORD: (N_("Ford"), N_("Ends a move. At most 2 dice in close combat, and 1 when shooting out of it.")),
    Terrain.RIVER: (N_("River"), N_("No unit may enter. Missiles pass over it.")),
    Terrain.WATER: (N_("Sea or lake"), N_("No unit may enter. Missiles pass over it.")),
    Terrain.STEEP: (N_("Steep hill"), N_("No unit may enter. Blocks sight.")),
}


@dataclass(frozen=True)
class BattleMap:
    number: int
    name: str
    description: str
    rows: tuple[str, ...]  # north to south, one Terrain letter for each hex from west to east

    def __post_init__(self) -> None:
        if [len(row) for row in self.rows] != [COLUMNS - row % 2 for row in range(ROWS)]:
            raise ValueError(
                f"battle map {self.number} needs {ROWS} rows, of {COLUMNS} and {COLUMNS - 1} hexes in turn"
            )

    @property
    def hex_map(self) -> HexMap:
        return HexMap(self.rows, sections=SECTION_LINES)

    def terrain(self, place: Hex) -> Terrain:
        return Terrain(self.rows[place.row][place.column])

    def tiles(self) -> dict[Terrain, int]:
        """How many tiles of each kind it takes to lay the map out."""
        letters = "".join(self.rows)
        return {kind: letters.count(kind) for kind in Terrain if kind is not Terrain.CLEAR and kind in letters}
