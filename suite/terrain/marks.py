"""How a broken rule is shown on the table, as data for any painter."""

from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from suite.engine.findings import Finding
from suite.terrain.geometry import Rectangle, points_of, polygons_of
from suite.terrain.layout import Point, Points
from suite.terrain.tape import Gauge


@dataclass(frozen=True)
class Span:
    """A measurement from one point to another."""

    start: Point
    end: Point
    label: str


@dataclass(frozen=True)
class Box:
    """A measuring rectangle, with the lengths of its sides."""

    rectangle: Rectangle


@dataclass(frozen=True)
class Zone:
    """Ground that is forbidden or, if `wanted`, where something should be."""

    rings: tuple[Points, ...]  # a ring inside another is a hole
    label: str = ""
    wanted: bool = False


@dataclass(frozen=True)
class Trace:
    """A line to compare with: the straight way, the nearest oval, the course that was measured."""

    points: Points
    label: str = ""


@dataclass(frozen=True)
class Note:
    at: Point
    label: str


Mark = Span | Box | Zone | Trace | Note


@dataclass(frozen=True)
class TerrainFinding(Finding):
    """`about` holds the ids of features."""

    marks: tuple[Mark, ...] = ()
    gauge: Gauge | None = None
    needs_tape: bool = False  # it is nearer its limit than the photo can tell


def zone(shape: BaseGeometry, label: str = "") -> Zone:
    rings = (ring for polygon in polygons_of(shape) for ring in shapely.get_rings(polygon))
    return Zone(tuple(map(points_of, rings)), label)
