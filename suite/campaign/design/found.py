"""Findings that point at a value of the design."""

from collections.abc import Iterator, Sequence

from suite.campaign.design.addresses import Address, pointer
from suite.engine.findings import Finding, Severity
from suite.engine.phrases import Phrase
from suite.engine.text import fold


def error(rule: str, message: Phrase, address: Address) -> Finding:
    return Finding(rule, str(message), Severity.ERROR, pointer(address))


def warning(rule: str, message: Phrase, address: Address) -> Finding:
    return Finding(rule, str(message), Severity.WARNING, pointer(address))


def namesakes(names: Sequence[str]) -> Iterator[int]:
    """The places of those that repeat an earlier name."""
    folded = [fold(name) for name in names]
    return (place for place, name in enumerate(folded) if name and name in folded[:place])
