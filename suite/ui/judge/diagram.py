"""A rule's diagram, which the reader can rearrange to see where the rule begins and ends."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QWidget

from suite.engine.rulebook import rules_by_id
from suite.engine.text import _
from suite.games.dba.judging.position import Position
from suite.games.dba.judging.questions import wording
from suite.terrain.layout import Layout
from suite.ui.canvas import Canvas
from suite.ui.desk import Desk
from suite.ui.findings import Remark
from suite.ui.judge.panels import verdict_line
from suite.ui.judge.view import JudgeView
from suite.ui.judge.workspace import JudgeWorkspace
from suite.ui.parts import ShortLabel
from suite.ui.terrain.editor import Editor
from suite.ui.terrain.view import TableView
from suite.ui.widgets import button, column, empty, label, row

HEIGHT = 346
_LETTERS = 150  # that there is room for


class Diagram(QFrame):
    def __init__(self, view: Canvas, height: int, advice: str, *links: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.view, self.words = view, column(spacing=2)
        view.setFixedHeight(height)
        view.hold_still()
        foot = row(ShortLabel(advice, "muted"), button(_("Reset"), self.reset, role="link"), *links)
        foot.setStretch(0, 1)
        self.setLayout(column(view, self.words, None, foot, margin=5, spacing=3))

    def reset(self) -> None:
        raise NotImplementedError


class PositionDiagram(Diagram):
    def __init__(self, rule: str, position: Position) -> None:
        self._rule, self._start, self._view = rule, position, JudgeView(position)
        super().__init__(self._view, 215, _("Drag any base."), button(_("Open in the judge"), self._open, role="link"))
        self._view.judged.connect(self._show_ruling)
        self._view.close_in(2.5)
        self.reset()

    def reset(self) -> None:
        self._view.show_position(self._start)

    def _show_ruling(self) -> None:
        ruling = self._view.ruling
        factors = [each for each in (ruling.odds.notes if ruling.odds else ()) if each.rule not in ("", "DBA-105")]
        notes = sorted(ruling.notes or factors, key=lambda each: each.rule != self._rule)
        empty(self.words)
        self.words.addWidget(ShortLabel(wording(self._view.position), "muted"))
        self.words.addWidget(verdict_line(ruling, "strong"))
        told = [str(each.text) for each in notes[:2]]
        self.words.addWidget(label(" ".join(told if len("".join(told)) < _LETTERS else told[:1]), wrap=True))

    def _open(self) -> None:
        if desk := Desk.of(self):
            filed = JudgeWorkspace.filed(replace(self._view.position, name=_(rules_by_id()[self._rule].title)))
            desk.change(lambda: desk.item_wanted.emit(desk.library.add(JudgeWorkspace.shelf.kind, filed)))


class TerrainDiagram(Diagram):
    def __init__(self, layout: Layout) -> None:
        self._start = layout
        self._editor = Editor(
            lambda moved, _what, _gesture: self._editor.load(moved), lambda _flaw: None, self._show_findings
        )
        self._view = TableView(self._editor)
        super().__init__(self._view, 262, _("Drag a piece, or its handles."))
        self.reset()

    def reset(self) -> None:
        self._editor.load(self._start)

    def _show_findings(self) -> None:
        self._view.refresh()
        empty(self.words)
        remarks = [(each.severity.value, each.message) for each in self._editor.findings]
        self.words.addWidget(Remark(*next(iter(remarks), ("good", _("This table keeps the rule.")))))


def diagram(rule: str, subject: Position | Layout) -> Diagram:
    return PositionDiagram(rule, subject) if isinstance(subject, Position) else TerrainDiagram(subject)
