"""All the rules, each ticked or with what is wrong."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QEnterEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from suite.engine.findings import is_legal
from suite.engine.text import _
from suite.terrain.verdict import Standing, checklist, verdict
from suite.ui.findings import rule_link
from suite.ui.icons import Sign
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.widgets import column, frame, label, row, scrolling, set_look


class _RuleRow(QFrame):
    """Pointing at a broken rule shows its marks alone; a click selects the piece at fault."""

    def __init__(self, standing: Standing, editor: Editor, table: QWidget) -> None:
        super().__init__()
        self.standing, self._editor, self._table = standing, editor, table
        self._sign, self._title, self._said = Sign("good", "good", 16), label(standing.title), label(wrap=True)
        self._said.setContentsMargins(22, 0, 0, 3)
        self._said.hide()
        heading = row(self._sign, self._title, None, rule_link(standing.rule), spacing=6)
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
    def __init__(self, editor: Editor, table: QWidget) -> None:
        super().__init__()
        self._editor = editor
        self.setAccessibleName(_("Checklist"))
        self._sign, self._verdict, self._rules = Sign("good", "good", 28), label(role="heading"), label(role="muted")
        self._rows = [_RuleRow(standing, editor, table) for standing in checklist(())]
        self._area = scrolling(frame(column(*self._rows, None, margin=10, spacing=2)))
        top = row(self._sign, column(self._verdict, self._rules, spacing=0), None, margin=10)
        self.setLayout(column(frame(top, "bar"), self._area, spacing=0))

    def refresh(self) -> None:
        findings = self._editor.findings
        sign = "error" if not is_legal(findings) else "warning" if findings else "good"
        if sign != self._sign.name:
            self._sign.show_icon(sign, sign)
        self._verdict.setText(verdict(findings))
        self._rules.setText(_(self._editor.rules.name))
        newly_broken = []
        for line, standing in zip(self._rows, checklist(findings), strict=True):
            if standing.findings and not line.standing.findings:
                newly_broken.append(line)
            line.show_standing(standing)
        if newly_broken:
            # Once the row has grown.
            QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(newly_broken[0], 0, 8))
