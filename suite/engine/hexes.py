"""Pointy-top hexes in rows, each odd row set half a hex to the right, and maps made of them."""

import math
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase

from suite.engine.text import _

ROW_PITCH = math.sqrt(3) / 2  # from one row to the next, in hex widths
CORNER = 1 / math.sqrt(3)  # from a hex's centre to its corners
_ROW_NAMES = (*ascii_uppercase, *(2 * letter for letter in ascii_uppercase))


def row_name(row: int) -> str:
    return _ROW_NAMES[row]


@dataclass(frozen=True, order=True)
class Hex:
    row: int
    column: int

    @property
    def half_steps(self) -> int:
        """How far right it lies, in half hexes: the one measure that odd and even rows share."""
        return 2 * self.column + self.row % 2

    @property
    def centre(self) -> tuple[float, float]:
        """Right of and below the first hex's centre, in hex widths."""
        return self.half_steps / 2, self.row * ROW_PITCH

    def neighbours(self) -> tuple["Hex", ...]:
        """Clockwise from the east."""
        steps = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
        return tuple(Hex(self.row + down, (self.half_steps + right) // 2) for down, right in steps)

    def distance(self, other: "Hex") -> int:
        rows, across = abs(self.row - other.row), abs(self.half_steps - other.half_steps)
        return rows + max(across - rows, 0) // 2

    @property
    def name(self) -> str:
        """ "E7" is the seventh hex from the west in the fifth row from the north. After row Z comes AA, then BB."""
        return f"{row_name(self.row)}{self.column + 1}"


def hex_under(across: float, down: float) -> Hex:
    """The hex that holds a point, measured as a `centre` is. It may be off any map."""
    above = math.floor(down / ROW_PITCH)
    nearest = (Hex(row, round(across - row % 2 / 2)) for row in (above, above + 1))
    return min(nearest, key=lambda place: math.dist(place.centre, (across, down)))


Link = tuple[Hex, Hex]  # two neighbours


def link(one: Hex, other: Hex) -> Link:
    """The same whichever is named first."""
    return (one, other) if one < other else (other, one)


class Land(StrEnum):
    """What a hex can look like, by the letter that stands for it. What it does is for each game to say."""

    CLEAR = "."
    HILL = "H"
    FOREST = "F"
    BROKEN = "B"
    MARSH = "M"
    CAMP = "C"
    FORD = "="
    RIVER = "R"
    WATER = "W"
    STEEP = "S"
    TOWN = "T"
    ORCHARD = "O"
    GRAIN = "G"
    WOODED_HILL = "K"
    ROCKY_HILL = "X"


@dataclass(frozen=True, order=True)
class Label:
    at: Hex
    text: str


@dataclass(frozen=True)
class HexMap:
    """Its odd rows are one hex shorter than its even ones."""

    rows: tuple[str, ...]  # north to south, a letter of Land for each hex from west to east
    roads: tuple[Link, ...] = ()  # sorted links, each from centre to centre
    streams: tuple[Link, ...] = ()  # sorted links: the stream runs along the side that the two share
    ramparts: tuple[Link, ...] = ()  # the hex that is sheltered, and the neighbour that it faces
    labels: tuple[Label, ...] = ()
    sections: tuple[int, ...] = ()  # lines from north to south, in half hexes from the west

    @classmethod
    def blank(cls, columns: int, rows: int) -> "HexMap":
        return cls(tuple(Land.CLEAR * (columns - row % 2) for row in range(rows)))

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        return len(self.rows[0]), len(self.rows)

    @cached_property
    def hexes(self) -> tuple[Hex, ...]:
        """In the order of the letters."""
        return tuple(Hex(row, column) for row, letters in enumerate(self.rows) for column in range(len(letters)))

    def __contains__(self, place: Hex) -> bool:
        return 0 <= place.row < len(self.rows) and 0 <= place.column < len(self.rows[place.row])

    def land(self, place: Hex) -> Land:
        return Land(self.rows[place.row][place.column])

    def beside(self, place: Hex) -> tuple[Hex, ...]:
        return tuple(each for each in place.neighbours() if each in self)

    @cached_property
    def rim(self) -> frozenset[Hex]:
        """The hexes on the edge."""
        last = len(self.rows) - 1
        return frozenset(at for at in self.hexes if at.row in (0, last) or at.column in (0, len(self.rows[at.row]) - 1))

    def named(self, name: str) -> Hex:
        parts = re.fullmatch(r"([A-Z]+)0*([0-9]{1,3})", "".join(name.split()).upper())
        if parts and parts[1] in _ROW_NAMES and (place := Hex(_ROW_NAMES.index(parts[1]), int(parts[2]) - 1)) in self:
            return place
        raise ValueError(
            _("“{name}” is no hex; they run from A1 to {last}").format(name=name[:20], last=self.hexes[-1].name)
        )
