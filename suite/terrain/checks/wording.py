"""What the checks share in reporting a fault."""

from collections.abc import Iterable, Iterator

import shapely

from suite.engine.findings import Severity
from suite.engine.text import _
from suite.terrain.geometry import Edge, polygons_of
from suite.terrain.marks import Mark, TerrainFinding, Zone, zone
from suite.terrain.survey import Piece, Survey
from suite.terrain.tape import Figure, Gauge, at_most

Findings = Iterator[TerrainFinding]


def broken(
    message: str,
    pieces: Iterable[Piece],
    marks: Iterable[Mark],
    measured: float | None = None,
    allowed: float | None = None,
    gauge: Gauge | None = None,
    severity: Severity = Severity.ERROR,
) -> TerrainFinding:
    """The rule set gives it its rule's id."""
    ids = tuple(piece.id for piece in pieces)
    return TerrainFinding("", message, severity, ids, measured, allowed, tuple(marks), gauge)


def so_many(least: int, most: int) -> str:
    return _("{least} to {most}").format(least=least, most=most) if most > least else str(least)


def length_of(piece: Piece) -> Figure:
    return Figure(("length", piece.id), _("the length of {piece}").format(piece=piece.label), piece.rectangle.length)


def width_of(piece: Piece) -> Figure:
    width = piece.width if piece.kind.is_strip else piece.rectangle.width
    return Figure(("width", piece.id), _("the width of {piece}").format(piece=piece.label), width)


def gap_between(first: Piece, second: Piece, gap: float) -> Figure:
    what = _("the gap between {first} and {second}").format(first=first.label, second=second.label)
    return Figure(("gap", first.id, second.id), what, gap)


def gap_to_edge(piece: Piece, edge: Edge, gap: float) -> Figure:
    what = _("the gap between {piece} and the {edge} edge").format(piece=piece.label, edge=edge.label)
    return Figure(("gap to edge", piece.id, edge.name.lower()), what, gap)


def overlap(first: Piece, second: Piece) -> Zone:
    return zone(first.ground.intersection(second.ground), _("Overlap"))


def overlapping(table: Survey, message: str, first: Piece, second: Piece) -> TerrainFinding:
    """Of two pieces that may only touch."""
    gauge = None
    if table.is_traced and (shared := polygons_of(first.ground.intersection(second.ground))):
        depth = max(2 * shapely.maximum_inscribed_circle(part, 0.01).length for part in shared)
        what = _("how far {first} and {second} overlap").format(first=first.label, second=second.label)
        gauge = at_most(0, Figure(("overlap", first.id, second.id), what, depth))
    return broken(message, (first, second), [overlap(first, second)], gauge=gauge)
