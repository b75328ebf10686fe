"""Pointy-top hexes in rows, each odd row set half a hex to the right."""

import math
from dataclasses import dataclass

ROW_PITCH = math.sqrt(3) / 2  # from one row to the next, in hex widths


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
