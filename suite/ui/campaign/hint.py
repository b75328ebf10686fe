"""What the veteran would answer. Taking it only fills the form in, so the decision stays the player's."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from suite.campaign.actions import Action
from suite.engine.text import _
from suite.ui.campaign.chair import Chair
from suite.ui.widgets import button, column, empty, label, row


class Hint(QWidget):
    done = Signal()  # it was taken or left by the keyboard, whose button has now gone

    def __init__(
        self, chair: Chair, in_words: Callable[[Action], Iterable[object]], take: Callable[[Action], object]
    ) -> None:
        super().__init__()
        self._seat, self._in_words, self._take = chair.viewer, in_words, take
        self._adviser, self._lines = chair.adviser(self), column(spacing=3)
        self._adviser.changed.connect(self._refresh)
        self.setAccessibleName(_("The hint"))
        self.setLayout(self._lines)
        self.hide()

    def ask(self) -> None:
        self._adviser.ask(self._seat)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._adviser.forget()

    def _refresh(self) -> None:
        plan = self._adviser.plan
        empty(self._lines)
        self.setVisible(bool(plan) or self._adviser.is_thinking)
        self._lines.addWidget(label(_("The veteran's choice") if plan else _("Thinking…"), "section"))
        if plan:
            self._lines.addWidget(label("\n".join(map(str, self._in_words(plan[0]))), wrap=True))
            leave = button(_("No"), self._close, role="link")
            self._lines.addLayout(row(button(_("Fill it in"), self._fill_in), None, leave))
            QTimer.singleShot(30, self, self._bring_within_reach)  # once the form has grown

    def _fill_in(self) -> None:
        self._close(self._adviser.plan[0])

    def _close(self, taken: Action | None = None) -> None:
        had_focus = self.isAncestorOf(QApplication.focusWidget() or self.window())
        self._adviser.forget()
        if taken:
            self._take(taken)
        if had_focus:
            self.done.emit()

    def _bring_within_reach(self) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None:
            area.ensureWidgetVisible(self, 0, 20)
