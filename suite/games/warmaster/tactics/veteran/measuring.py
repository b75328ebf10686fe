"""Distances, zones, screens and terrain, for many places at once.

A point is a complex number, east and north. Seen from a unit, the real part is ahead and the other is to its left.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from suite.engine.memos import remembered
from suite.engine.plane import direction
from suite.games.warmaster.ground import Cover, Screen, Terrain
from suite.games.warmaster.shapes import ALIGNED, Rect
from suite.games.warmaster.tactics.veteran.fights import Grid

_LANE = 4.0  # cm to each side of the line between two units, that others must fill to screen them
_ALONG = np.array([0.15, 0.38, 0.62, 0.85])  # where terrain is looked for on that line


class Places(NamedTuple):
    centre: Grid
    ahead: Grid
    size: Grid  # half the depth, and half the width

    @classmethod
    def of(cls, frames: Sequence[Rect]) -> "Places":
        rows = [
            (complex(*each.centre), complex(*direction(each.pose.facing)), complex(each.depth, each.width) / 2)
            for each in frames
        ]
        return cls(*np.array(rows, complex).reshape(-1, 3).T)

    def at(self, *index: Any) -> "Places":
        return Places(self.centre[index], self.ahead[index], self.size[index])

    def local(self, points: Grid) -> Grid:
        found: Grid = (points - self.centre) * self.ahead.conj()
        return found

    def distance_to(self, points: Grid) -> Grid:
        return _outside(self.local(points), self.size)

    @property
    def corners(self) -> Grid:
        """On a new first axis."""
        first, second = self.ahead * self.size, self.ahead * self.size.conj()
        found: Grid = self.centre + np.array([first, second, -first, -second])
        return found


def _outside(local: Grid, size: Grid) -> Grid:
    along, across = np.maximum(abs(local.real) - size.real, 0), np.maximum(abs(local.imag) - size.imag, 0)
    found: Grid = np.sqrt(along * along + across * across)
    return found


def look(own: Places, other: Places) -> tuple[Grid, Grid, Grid]:
    """How far the other's nearest corner is, whether any is ahead, and whether it is in the front zone."""
    corners, middle, size = own.local(other.corners), own.local(other.centre), own.size
    is_frontal = (middle.real > 0) & (middle.real - size.real >= abs(middle.imag) - size.imag)
    return _outside(corners, size).min(0), corners.real.max(0) > size.real + 1, is_frontal


def screening(start: Grid, end: Grid, screens: Places) -> Grid:
    """The share of the lane from start to end that each of the screens fills, on a new last axis."""
    length = abs(end - start)[..., None] + 1e-9
    way = ((end - start).conj())[..., None] / length
    middle, turn = (screens.centre - start[..., None]) * way, screens.ahead * way
    half = abs(turn.real) * screens.size.imag + abs(turn.imag) * screens.size.real
    filled = np.maximum(np.minimum(middle.imag + half, _LANE) - np.maximum(middle.imag - half, -_LANE), 0)
    found: Grid = filled * ((middle.real > 0.3) & (middle.real < length - 0.3)) / (2 * _LANE)
    return found


def dressing(own: Places, other: Places) -> tuple[Grid, Grid]:
    """Whether the other stands squarely behind, and whether beside."""
    middle, (size, theirs) = own.local(other.centre), (own.size, other.size)
    is_parallel = (own.ahead * other.ahead.conj()).real > 0.9994
    behind = (abs(middle.real + size.real + theirs.real) < ALIGNED) & (abs(middle.imag) < size.imag * 0.7)
    beside = (abs(abs(middle.imag) - size.imag - theirs.imag) < ALIGNED) & (abs(middle.real) < 1.1)
    return is_parallel & behind, is_parallel & beside


class Chart:
    """The terrain by square centimetres."""

    def __init__(self, terrain: Terrain, width: float, depth: float) -> None:
        self.width, self.depth = width, depth
        east, north = np.mgrid[: int(width) + 1, : int(depth) + 1] + 0.5
        self.entry, self.dense, self.cover, self.screen = layers = np.zeros((4, east.size), np.int8)
        for area in terrain.areas:
            inside, effect = shapely.contains_xy(area.polygon, east, north).ravel(), area.effect
            values = np.array([[effect.entry], [effect.dense], [effect.cover], [effect.screen]])
            layers[:, inside] = np.maximum(layers[:, inside], values)

    def cells(self, points: Grid) -> Grid:
        east, north = points.real.clip(0, self.width).astype(int), points.imag.clip(0, self.depth).astype(int)
        found: Grid = east * (int(self.depth) + 1) + north
        return found

    def under(self, places: Places, ahead: Grid | float = 0) -> Grid:
        """The cells of its middle and of each wing, on a new first axis."""
        middle, wing = places.centre + places.ahead * ahead, places.ahead * places.size.imag * 0.67j
        return self.cells(np.array([middle, middle + wing, middle - wing]))

    def is_covered(self, places: Places) -> Grid:
        """WMA-142: most of it, if it is foot and is charged in front."""
        own, theirs = self.cover[self.under(places)], self.cover[self.under(places, places.size.real + 1)]
        is_higher, is_on_a_bank = (own == Cover.HIGHER) & (theirs != own), (theirs == Cover.BANK) & (theirs != own)
        found: Grid = ((own == Cover.DEFENDED) | (own == Cover.FORTIFIED) | is_higher | is_on_a_bank).sum(0) > 1
        return found

    def between(self, start: Grid, end: Grid) -> tuple[Grid, Grid]:
        """Whether terrain hides one from the other, and the agility that the way needs."""
        cells = self.cells(start + np.multiply.outer(_ALONG, end - start))
        screen, on_a_hill = self.screen[cells].max(0), self.screen[self.cells(start)] | self.screen[self.cells(end)]
        return (screen == Screen.WOODS) | ((screen == Screen.HILL) & (on_a_hill == 0)), self.entry[cells].max(0)

    def from_the_edge(self, points: Grid) -> Grid:
        east, north = points.real, points.imag
        found: Grid = np.minimum(np.minimum(east, self.width - east), np.minimum(north, self.depth - north))
        return found


chart_of = remembered(8)(Chart)
