"""All the rules, each ticked or with what is wrong."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QEnterEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from suite.engine.findings import is_legal
from suite.engine.text import _
from suite.terrain.verdict import Standing, checklist, verdict
from suite.ui.findings import rule_link
from suite.ui.icons import Sign
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.widgets import button, caption, column, empty, frame, label, row, scrolling, set_look


class _RuleRow(QFrame):
    """Pointing at a broken rule shows its marks alone; a click selects the piece at fault."""

    def __init__(self, standing: Standing, editor: Editor, table: QWidget) -> None:
        super().__init__()
        self.standing, self._editor, self._table = standing, editor, table
        self._sign, self._title = Sign("good", "good", 16), label(standing.title, wrap=True)
        self._said = label(wrap=True)
        self._said.setContentsMargins(22, 0, 0, 3)
        self._said.hide()
        heading = row(self._sign, self._title, rule_link(standing.rule), spacing=6)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self._said, spacing=0))
        self.setAccessibleName(standing.title)

    def show_standing(self, standing: Standing) -> None:
        if standing == self.standing:
            return
        self.standing = standing
        self._sign.show_icon(standing.sign, standing.sign)
        set_look(self._title, "role", "strong" if standing.findings else "")
        set_look(self._said, "role", standing.sign)
        self._said.setText("\n".join(standing.messages))
        self._said.setVisible(bool(standing.findings))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._editor.spotlight(self.standing.rule)

    def leaveEvent(self, event: QEvent) -> None:
        self._editor.spotlight("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        ids = list(dict.fromkeys(id for finding in self.standing.findings for id in finding.about))
        if ids and event.button() == Qt.MouseButton.LeftButton and self._editor.tool in (Tool.SELECT, Tool.POINTS):
            self._table.setFocus()
            selected = self._editor.selected
            self._editor.select(ids[(ids.index(selected) + 1) % len(ids)] if selected in ids else ids[0])


class Checklist(QWidget):
    def __init__(self, editor: Editor, table: QWidget, choose_rules: Callable[[], object], *cards: QWidget) -> None:
        """`cards` go above the rules."""
        super().__init__()
        self._editor, self._table = editor, table
        self.setAccessibleName(_("Checklist"))
        self._sign = Sign("good", "good", 28)
        self._verdict = label(role="heading", wrap=True)  # or a long one would shift the table under a drag
        self._rules = button("", choose_rules, role="link")
        self._rules.setAccessibleName(_("Rules of this table"))
        self._rows: list[_RuleRow] = []
        self._lines = column(spacing=2)
        self._area = scrolling(frame(column(*cards, self._lines, None, margin=10)))
        top = row(self._sign, column(self._verdict, row(self._rules, None), spacing=0), margin=10)
        top.setStretch(1, 1)
        self.setLayout(column(frame(top, "bar"), self._area, spacing=0))

    def refresh(self) -> None:
        findings, rules = self._editor.findings, self._editor.rules
        sign = "error" if not is_legal(findings) else "warning" if findings else "good"
        words, colour = _("Legal once repaired") if self._editor.proposal else verdict(findings), sign
        if self._editor.is_untraced:
            words, sign, colour = _("Trace the pieces"), "waiting", "muted"
        if sign != self._sign.name:
            self._sign.show_icon(sign, colour)
        self._verdict.setText(words)
        self._rules.setText(caption(rules.label))
        if [line.standing.rule for line in self._rows] != list(rules.checks):
            empty(self._lines)
            self._rows = [_RuleRow(standing, self._editor, self._table) for standing in checklist((), rules)]
            for line in self._rows:
                self._lines.addWidget(line)
        newly_broken = []
        for line, standing in zip(self._rows, checklist(findings, self._editor.rules), strict=True):
            if standing.findings and not line.standing.findings:
                newly_broken.append(line)
            line.show_standing(standing)
            line.setVisible(not self._editor.is_untraced)
        if self._editor.proposal or any(finding.needs_tape for finding in findings):
            if newly_broken or self._editor.proposal:
                self._area.verticalScrollBar().setValue(0)
        elif newly_broken:
            # Once the row has grown.
            QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(newly_broken[0], 0, 8))
