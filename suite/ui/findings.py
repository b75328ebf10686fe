"""Findings and refusals on screen, each linked to its rule."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from suite.engine.findings import Finding
from suite.engine.rulebook import rules_by_id
from suite.engine.text import _
from suite.ui.desk import Desk
from suite.ui.icons import Sign
from suite.ui.widgets import button, column, empty, label, row, tooltip

if TYPE_CHECKING:
    from suite.engine.game import Chance


def percent(chance: Fraction) -> str:
    """Never 0 or 100 for what is only unlikely, or nearly sure."""
    whole = round(100 * chance)
    figure = "<1" if whole == 0 < chance else ">99" if whole == 100 and chance < 1 else str(whole)
    return _("{percent} %").format(percent=figure)


def chances_text(chances: Sequence[Chance]) -> str:
    return ", ".join(f"{percent(each.probability)} {each.of}" for each in chances)


def rule_link(rule: str) -> QPushButton:
    """Opens the rule reference, from any widget inside the window."""
    link = button(rule, role="link")
    if rule in rules_by_id():
        link.setToolTip(tooltip(_(rules_by_id()[rule].title)))

    def follow() -> None:
        if desk := Desk.of(link):
            desk.rule_wanted.emit(rule)

    link.clicked.connect(follow)
    return link


class Remark(QWidget):
    """A sign, a sentence and its rule. `sign` is good, warning or error: an icon and a colour."""

    def __init__(self, sign: str, text: object, rule: str = "") -> None:
        super().__init__()
        self.text = str(text)
        line = row()
        line.addWidget(Sign(sign, sign), 0, Qt.AlignmentFlag.AlignTop)
        line.addWidget(label(text, wrap=True), 1)
        if rule:
            line.addWidget(rule_link(rule), 0, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)


class FindingsList(QWidget):
    def __init__(self, all_clear: str) -> None:
        super().__init__()
        self._all_clear = all_clear
        self._shown: list[tuple[str, str, str]] = []
        self._lines = column()
        self.setLayout(self._lines)

    def show_findings(self, findings: Sequence[Finding]) -> None:
        lines = [(finding.severity.value, finding.message, finding.rule) for finding in findings]
        lines = lines or [("good", self._all_clear, "")]
        if lines != self._shown:
            self._shown = lines
            empty(self._lines)
            for line in lines:
                self._lines.addWidget(Remark(*line))
