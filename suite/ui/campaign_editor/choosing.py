"""A dialog that offers one of several things."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from suite.engine.text import _
from suite.ui.widgets import Dialog, choice_list, label


class ChoiceDialog(Dialog):
    """Each entry has its words, and what to do if it is chosen."""

    def __init__(
        self, parent: QWidget, title: str, about: str, entries: Sequence[tuple[str, Callable[[], object]]]
    ) -> None:
        super().__init__(parent.window(), title, _("Choose"))
        self._entries, self.rows = entries, choice_list(title, (name for name, _job in entries))
        self.rows.setCurrentRow(0)
        self.rows.itemDoubleClicked.connect(self.confirm)
        self.body.addWidget(label(about, "muted", wrap=True))
        self.body.addWidget(self.rows, 1)
        self.resize(480, 500)

    def confirm(self) -> None:
        self.conclude(self._entries[self.rows.currentRow()][1])
