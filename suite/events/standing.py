"""How each table stands with the umpire."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from suite.engine.findings import is_legal
from suite.engine.text import N_, NOTATION, _, language
from suite.events.event import MAX_ROUNDS, MAX_TABLES, Table
from suite.terrain.checks import check_layout
from suite.terrain.layout import Layout
from suite.terrain.marks import TerrainFinding
from suite.terrain.ruleset import rules_of
from suite.terrain.verdict import verdict


class Status(Enum):
    UNCHECKED = N_("Unchecked")
    LEGAL = N_("Legal")
    ILLEGAL = N_("Illegal")
    ACCEPTED = N_("Accepted")

    @property
    def label(self) -> str:
        return _(self.value)


@dataclass(frozen=True)
class Standing:
    status: Status
    why: str
    findings: tuple[TerrainFinding, ...] = ()

    @property
    def broken(self) -> list[str]:
        return list(dict.fromkeys(finding.rule for finding in self.findings if finding.is_error))


def standing(table: Table) -> Standing:
    is_laid = table.layout.features and not table.has_photo_waiting
    findings = _findings(table.layout, NOTATION.inches, language()) if is_laid else ()
    if table.is_accepted:
        return Standing(Status.ACCEPTED, _("Accepted by the umpire"), findings)
    if not is_laid:
        return Standing(Status.UNCHECKED, _("A photo is waiting") if table.has_photo_waiting else _("Not laid yet"))
    if not is_legal(findings):
        return Standing(Status.ILLEGAL, verdict(findings), findings)
    needs_tape = any(finding.needs_tape for finding in findings)
    return Standing(Status.UNCHECKED if needs_tape else Status.LEGAL, verdict(findings), findings)


@lru_cache(maxsize=MAX_TABLES * MAX_ROUNDS)
def _findings(layout: Layout, _in_inches: bool, _language: str) -> tuple[TerrainFinding, ...]:
    return check_layout(layout, rules_of(layout))
