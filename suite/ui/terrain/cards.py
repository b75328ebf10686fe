"""What the checklist offers above its rules: a repair, and fields for the tape measure."""

from functools import partial

from PySide6.QtWidgets import QAbstractSpinBox, QLabel, QSizePolicy, QWidget

from suite.engine.findings import is_legal
from suite.engine.text import NOTATION, _, length
from suite.terrain.checks import figures_to_tape
from suite.terrain.repair import repair
from suite.terrain.tape import Figure
from suite.ui.desk import Desk
from suite.ui.terrain.editor import Editor
from suite.ui.terrain.figures import FigureField
from suite.ui.waiting import wait_for
from suite.ui.widgets import button, column, empty, frame, label, row, tool_button

_NOT_TYPED = -0.1


class RepairCard(QWidget):
    def __init__(self, editor: Editor, desk: Desk, table: QWidget) -> None:
        super().__init__()
        self._editor, self._desk, self._table = editor, desk, table
        self._ask = button(_("Repair"), self._propose, "repair", "primary")
        self._steps = label(wrap=True)
        self._apply = button(_("Apply"), self._accept, role="primary")
        note = label(_("The defender sits at the south edge. Lock a piece to have it left alone."), "muted", wrap=True)
        answers = row(None, button(_("Cancel"), editor.revert), self._apply)
        self._card = frame(
            column(label(_("The smallest repair"), "strong"), self._steps, note, answers, margin=8), "card"
        )
        self.setLayout(column(self._ask, self._card))

    def refresh(self) -> None:
        editor, proposal = self._editor, self._editor.proposal
        focus = self.window().focusWidget()
        if proposal is None and self._card.isAncestorOf(focus):
            self._table.setFocus()
        self._card.setVisible(proposal is not None)
        if proposal and focus is self._ask:
            self._apply.setFocus()
        self._ask.setVisible(proposal is None)
        self._ask.setEnabled(not is_legal(editor.findings))
        self._steps.setText("\n".join(f"• {words}" for words in proposal.sentences) if proposal else "")

    def _propose(self) -> None:
        wait_for(self._desk, _("Looking for a repair"), partial(repair, self._editor.layout), self._editor.propose)

    def _accept(self) -> None:
        if proposal := self._editor.proposal:
            self._editor.replace_table(proposal.layout, _("Repair"))


class TapeCard(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._shown = editor, object()
        self._lines = column(spacing=4)
        self._fields: dict[Figure, tuple[QLabel, FigureField, QWidget]] = {}
        self._doubt = label(role="muted", wrap=True)
        title = label(_("Measure with a tape"), "strong")
        self.setLayout(column(frame(column(title, self._doubt, self._lines, margin=8, spacing=4), "card")))
        self.hide()

    def refresh(self) -> None:
        layout = self._editor.layout
        if (shown := (layout, NOTATION.inches)) != self._shown:
            self._shown = shown
            words = _("This photo is good to about {doubt} (a house estimate).")
            self._doubt.setText(words.format(doubt=length(layout.doubt)))
            # The same fields stay, so that Tab goes from one to the next.
            if (figures := figures_to_tape(layout, self._editor.rules)) != list(self._fields):
                empty(self._lines)
                self._fields = {figure: self._ask_for(figure) for figure in figures}
            for figure, (question, field, forget) in self._fields.items():
                taped, words = figure.taped(layout), _("Type {figure}; the photo makes it {traced}.")
                question.setText(words.format(figure=figure.what, traced=length(max(figure.traced, 0))))
                field.show_length(_NOT_TYPED if taped is None else taped, _NOT_TYPED)
                forget.setEnabled(taped is not None)
        self.setVisible(bool(self._fields) and not self._editor.proposal)

    def _ask_for(self, figure: Figure) -> tuple[QLabel, FigureField, QWidget]:
        question, field = label(wrap=True), FigureField(figure.what, typed=partial(self._type, figure))
        field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        field.setSpecialValueText("?")
        field.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        field.setFixedWidth(110)
        forget = tool_button("close", _("Forget this measurement"), partial(self._type, figure, _NOT_TYPED), 14)
        self._lines.addLayout(column(question, row(field, forget, None, spacing=4), spacing=3))
        return question, field, forget

    def _type(self, figure: Figure, cm: float) -> None:
        layout = figure.typed(self._editor.layout, round(cm, 3) if cm >= 0 else None)
        self._editor.replace_table(layout, _("Type a measurement"))
