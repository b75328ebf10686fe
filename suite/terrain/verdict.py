"""Findings summed up, for the checklist on screen and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from suite.engine.findings import is_legal
from suite.engine.rulebook import rules_by_id
from suite.engine.text import _, ngettext
from suite.terrain.marks import TerrainFinding
from suite.terrain.ruleset import Ruleset

_MOST_MESSAGES = 4


@dataclass(frozen=True)
class Standing:
    """How a table stands with one rule."""

    rule: str
    findings: tuple[TerrainFinding, ...]

    @property
    def title(self) -> str:
        return _(rules_by_id()[self.rule].title)

    @property
    def sign(self) -> str:
        return "good" if not self.findings else "warning" if is_legal(self.findings) else "error"

    @property
    def messages(self) -> list[str]:
        return first_few([finding.message for finding in self.findings])


def first_few(messages: Sequence[str]) -> list[str]:
    shown, more = list(messages[:_MOST_MESSAGES]), len(messages) - _MOST_MESSAGES
    return [*shown, ngettext("And {n} more.", "And {n} more.", more).format(n=more)] if more > 0 else shown


def checklist(findings: Sequence[TerrainFinding], rules: Ruleset) -> list[Standing]:
    return [Standing(rule, tuple(finding for finding in findings if finding.rule == rule)) for rule in rules.checks]


def verdict(findings: Sequence[TerrainFinding]) -> str:
    if broken := len({finding.rule for finding in findings if finding.is_error}):
        return ngettext("Illegal: {n} rule broken", "Illegal: {n} rules broken", broken).format(n=broken)
    if doubts := sum(finding.needs_tape for finding in findings):
        return ngettext("Needs the tape: {n} doubt", "Needs the tape: {n} doubts", doubts).format(n=doubts)
    if findings:
        return ngettext("Legal, with {n} warning", "Legal, with {n} warnings", len(findings)).format(n=len(findings))
    return _("Legal")
