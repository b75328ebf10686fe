"""What the checks share in reporting a fault."""

from collections.abc import Iterable, Iterator

from suite.engine.findings import Severity
from suite.terrain.marks import Mark, TerrainFinding
from suite.terrain.survey import Piece

Findings = Iterator[TerrainFinding]


def broken(
    rule: str,
    message: str,
    pieces: Iterable[Piece],
    marks: Iterable[Mark],
    measured: float | None = None,
    allowed: float | None = None,
    severity: Severity = Severity.ERROR,
) -> TerrainFinding:
    return TerrainFinding(rule, message, severity, tuple(piece.id for piece in pieces), measured, allowed, tuple(marks))
