"""What is wrong with the design. Each finding leads to its cause."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from suite.campaign.design.addresses import Address, pointed_at
from suite.engine.findings import Finding, is_legal
from suite.engine.text import _, ngettext
from suite.ui.findings import rule_link
from suite.ui.icons import Sign
from suite.ui.widgets import button, column, empty, frame, label, row, scrolling, show_at_once

_SHOWN = 20


def standing(findings: Sequence[Finding]) -> str:
    errors = sum(finding.is_error for finding in findings)
    if errors:
        return ngettext("{count} thing to mend", "{count} things to mend", errors).format(count=errors)
    return _("Ready to play")


class Checklist(QWidget):
    def __init__(self, go_to: Callable[[Address], object]) -> None:
        super().__init__()
        self.setAccessibleName(_("Checklist"))
        self._go_to = go_to
        self._shown: Sequence[Finding] | None = None
        self._sign, self._verdict, self._lines = Sign("good", "good", 24), label(role="heading"), column(spacing=6)
        top = frame(row(self._sign, self._verdict, None, margin=9), "bar")
        self.setLayout(column(top, scrolling(frame(column(self._lines, None, margin=10))), spacing=0))

    def show_findings(self, findings: Sequence[Finding]) -> None:
        if findings == self._shown:
            return
        self._shown, sign = findings, "error" if not is_legal(findings) else "warning" if findings else "good"
        self._sign.show_icon(sign, sign)
        self._verdict.setText(standing(findings))
        empty(self._lines)
        for finding in findings[:_SHOWN]:
            self._lines.addWidget(self._line(finding))
        if (more := len(findings) - _SHOWN) > 0:
            self._lines.addWidget(label(ngettext("And {n} more.", "And {n} more.", more).format(n=more), "muted"))
        if not findings:
            self._lines.addWidget(label(_("Every check is passed. A test run shows the balance."), "muted", True))
        show_at_once(self._lines)

    def _line(self, finding: Finding) -> QWidget:
        show = button(_("Show me"), partial(self._go_to, pointed_at(finding.about)), role="link")
        show.setAccessibleName(_("Show: {finding}").format(finding=finding.message))
        line = row(spacing=6)
        line.addWidget(Sign(finding.severity.value, finding.severity.value), 0, Qt.AlignmentFlag.AlignTop)
        line.addLayout(
            column(label(finding.message, wrap=True), row(show, None, rule_link(finding.rule)), spacing=0), 1
        )
        return frame(line)
