"""Choosing one of the library's armies or tables, of which there may be thousands."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QCompleter, QListView, QMenu

from suite.engine.text import _
from suite.store.library import Item
from suite.ui.desk import Desk
from suite.ui.parts import DeskDialog
from suite.ui.shelves import LAYOUTS
from suite.ui.widgets import caption, choice_list, combo, search_field, tooltip

FEW = 20  # can be read through; more are searched
_MOST_FOUND = 200


def picker(name: str, entries: Iterable[str], chosen: int = 0) -> QComboBox:
    """A combo. With more than a few entries, typing in it lists those that hold the text."""
    entries = list(entries)
    box = combo(name, entries[:FEW])
    if entries[FEW:]:
        _make_searchable(box)
        box.addItems(entries[FEW:])
    box.setCurrentIndex(chosen)
    return box


def _make_searchable(box: QComboBox) -> None:
    box.setEditable(True)
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    box.setToolTip(tooltip(_("Type part of a name to search.")))
    field, completer = box.lineEdit(), box.completer()
    assert field and completer
    completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    completer.setMaxVisibleItems(FEW)
    for view in (box.view(), completer.popup()):
        assert isinstance(view, QListView)
        view.setUniformItemSizes(True)

    def show_choice() -> None:
        """From its start, and ready to be typed over. A search that was left half typed goes."""
        field.setText(text := box.itemText(box.currentIndex()))
        field.setSelection(len(text), -len(text))
        if not box.hasFocus():
            field.deselect()

    soon = QTimer(box, singleShot=True, interval=0)
    soon.timeout.connect(lambda: None if field.isModified() else show_choice())
    field.editingFinished.connect(show_choice)
    box.currentIndexChanged.connect(lambda: soon.start())
    field.cursorPositionChanged.connect(lambda: field.hasSelectedText() or not box.hasFocus() or soon.start())
    soon.start()


def offer_tables(menu: QMenu, desk: Desk, take: Callable[[int], object]) -> None:
    """Adds the latest tables, and a search for the rest. `take` gets the item's id."""

    def attempt(item_id: int) -> None:
        desk.attempt(partial(take, item_id))

    latest = desk.library.find([LAYOUTS.kind], "", False, FEW + 1)
    for item in latest[:FEW]:
        menu.addAction(caption(item.name), partial(attempt, item.id))
    if latest[FEW:]:
        menu.addSeparator()
        menu.addAction(_("Find a table…"), lambda: _TableSearch(desk, attempt).open())


class _TableSearch(DeskDialog):
    def __init__(self, desk: Desk, take: Callable[[int], object]) -> None:
        super().__init__(desk, _("Find a table"), _("Choose"))
        self._take, self._rows = take, choice_list(_("Tables"))
        self._found: list[Item] = []
        self._rows.itemDoubleClicked.connect(self.confirm)
        self.body.addWidget(search := search_field(_("Search"), self._list))
        self.body.addWidget(self._rows)
        self.resize(620, 520)
        self._list("")
        search.setFocus()

    def _list(self, text: str) -> None:
        self._found = self.desk.library.find([LAYOUTS.kind], text, False, _MOST_FOUND)
        self._rows.clear()
        self._rows.addItems([f"{item.name} · {item.summary}" for item in self._found])
        self._rows.setCurrentRow(0)
        self.confirm_button.setEnabled(bool(self._found))

    def confirm(self) -> None:
        item = self._found[self._rows.currentRow()]
        self.accept()
        self._take(item.id)
