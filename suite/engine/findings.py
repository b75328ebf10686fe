"""What a check says about a document."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Finding:
    rule: str
    message: str
    severity: Severity = Severity.ERROR
    about: tuple[str, ...] = ()  # the names or ids of what it points at
    measured: float | Fraction | None = None
    allowed: float | Fraction | None = None

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR


def is_legal(findings: Iterable[Finding]) -> bool:
    """Only errors make a thing illegal."""
    return not any(finding.is_error for finding in findings)
