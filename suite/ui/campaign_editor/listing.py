"""A page with a list of cards or maps, and the fields of the one that is chosen."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from suite.campaign.design.addresses import Address, pointed_at, value_at, without_entry
from suite.campaign.design.limits import limit_at
from suite.campaign.tables import Tables
from suite.engine.text import _
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.form import Form
from suite.ui.icons import icon
from suite.ui.widgets import choice_list, column, frame, label, row, tool_button

_SIDE = 230


class EntryForm(Form):
    entry: Address = ()  # none, while the list is empty


class ListPage(QWidget):
    def __init__(self, editor: Editor, name: str, form: EntryForm) -> None:
        super().__init__()
        self.editor, self.form = editor, form
        self.entries, self._note = choice_list(name), label(role="muted", wrap=True)
        self._remove = tool_button("delete", _("Delete"), self._remove_entry)
        self._buttons = row(None, self._remove, spacing=4)
        self._side = side = frame(column(self._note, self.entries, self._buttons, margin=12))
        side.setFixedWidth(_SIDE)
        self.columns = row(side, form, spacing=0)
        self.setLayout(self.columns)
        self.entries.currentRowChanged.connect(self.refresh)

    def address(self) -> Address:
        """Of the list."""
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    def without(self, place: int) -> Tables:
        return without_entry(self.editor.tables, self.address(), place)

    def offer(self, *buttons: QWidget) -> None:
        for place, each in enumerate(buttons):
            self._buttons.insertWidget(place, each)
        self._side.setFixedWidth(max(_SIDE, self._side.minimumSizeHint().width()))

    def refresh(self) -> None:
        address, rows = self.address(), self.entries
        entries, chosen = value_at(self.editor.tables, address), rows.currentRow()
        with QSignalBlocker(rows):
            while rows.count() > len(entries):
                rows.takeItem(rows.count() - 1)
            rows.addItems([""] * (len(entries) - rows.count()))
            for place, entry in enumerate(entries):
                found = [each for each in self.editor.findings if pointed_at(each.about)[:2] == (*address, place)]
                sign = min((each.severity.value for each in found), default="")
                rows.item(place).setText(_(entry.name))
                rows.item(place).setIcon(icon(sign, sign) if sign else QIcon())
            rows.setCurrentRow(min(max(chosen, 0), len(entries) - 1))
        self._note.setText(self.note())
        self._remove.setEnabled(bool(entries))
        self.form.entry = (*address, rows.currentRow()) if entries else ()
        self.form.refresh()

    def grow(self, grown: Callable[[], Tables], what: str) -> None:
        """Adds an entry at the end, and offers its name for typing over."""
        count, most = self.entries.count(), limit_at(self.editor.tables, self.address()).entries[0][1]
        if count >= most:
            self.editor.desk.refuse(_("A campaign may have at most {most} of these.").format(most=most))
        elif self.editor.desk.attempt(lambda: self.editor.edit(grown(), what)) and self.entries.count() > count:
            self.point_at((*self.address(), count, "name"))

    def _remove_entry(self) -> None:
        self.editor.edit(self.without(self.entries.currentRow()), _("Delete"))

    def point_at(self, address: Address) -> None:
        self.entries.setFocus()
        if address[:1] == self.address() and address[1:]:
            self.entries.setCurrentRow(int(address[1]))
        self.form.point_at(address)
