"""A dialog that offers one of several things."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from suite.engine.text import _, fold
from suite.ui.widgets import Dialog, choice_list, label, search_field

_FEW = 20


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
        if len(entries) > _FEW:
            self.body.addWidget(search_field(_("Search"), self._narrow))
        self.body.addWidget(self.rows, 1)
        self.resize(480, 500)

    def _narrow(self, wanted: str) -> None:
        found = [fold(wanted) in fold(name) for name, _job in self._entries]
        for place, is_found in enumerate(found):
            self.rows.setRowHidden(place, not is_found)
        self.rows.setCurrentRow(found.index(True) if any(found) else -1)
        self.confirm_button.setEnabled(any(found))

    def confirm(self) -> None:
        self.conclude(self._entries[self.rows.currentRow()][1])
