"""The club's terrain pieces: kept in the library, and listed for editing."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QLabel, QLineEdit, QWidget

from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.text import _, ngettext, tidy
from suite.store.library import Filed, Library
from suite.terrain.collection import MAX_COUNT, Collection, Owned, collection_text, parse_collection, with_pieces_of
from suite.terrain.generate import unusable_because
from suite.terrain.layout import Kind, Layout
from suite.terrain.pieces import patterns
from suite.terrain.ruleset import rules_of
from suite.ui.desk import Desk, Export
from suite.ui.parts import DeskDialog
from suite.ui.terrain.figures import FigureField
from suite.ui.widgets import button, column, combo, counter, empty, frame, label, row, scrolling, tool_button

CLUB_TERRAIN = "terrain-collection"  # it has no shelf: there is one, and it has no card
_SIDES = 0.5, 300


def club_collection(library: Library) -> Collection:
    body = library.sole(CLUB_TERRAIN)
    return parse_collection(body) if body else ()


def keep_collection(library: Library, collection: Collection) -> None:
    filed = Filed(_("The club's terrain"), "", collection_text(collection))
    parse_collection(filed.body)  # never store what could not be opened again
    library.keep_sole(CLUB_TERRAIN, filed)


class CollectionDialog(DeskDialog):
    """Each change is kept at once. Sizes are judged by the rules of `table`, whose pieces can be taken in."""

    def __init__(self, desk: Desk, table: Layout) -> None:
        super().__init__(desk, _("The club's terrain"))
        self._table, self._rules, self._collection = table, rules_of(table), club_collection(desk.library)
        self._kinds = [kind for kind in self._rules.pieces if kind is not Kind.CAMP]
        self._new_kind = combo(_("Kind of piece"), (kind.label for kind in self._kinds))
        self._grid, self._total = QGridLayout(), label(role="muted", wrap=True)
        self._faults: list[QLabel] = []
        self._grid.setColumnStretch(1, 1)
        for place in (2, 3):
            self._grid.setColumnMinimumWidth(place, 100)
        take = button(_("Add this table's pieces"), self._take_table)
        take.setVisible(bool(table.features))
        self._past: list[Collection] = []
        self._undo = tool_button("undo", _("Undo"), self._go_back)
        save = button(_("Export…"), self._export, "export")
        self.body.addLayout(row(self._new_kind, button(_("Add"), self._add, "plus"), take, None, self._undo, save))
        self.body.addWidget(scrolling(frame(column(self._grid, None))), 1)
        self.body.addWidget(self._total)
        self.resize(720, 560)
        self._list()

    def _list(self) -> None:
        empty(self._grid)
        self._faults = []
        for place, title in enumerate((_("Kind"), _("Name"), _("Length"), _("Width"), _("How many"))):
            self._grid.addWidget(label(title, "section"), 0, place)
        for at, owned in enumerate(self._collection):
            for place, cell in enumerate(self._cells(at, owned)):
                self._grid.addWidget(cell, 2 * at + 1, place)
            self._faults.append(label(role="warning", wrap=True))
            self._grid.addWidget(self._faults[-1], 2 * at + 2, 1, 1, 5)
        self._sum_up()

    def _cells(self, at: int, owned: Owned) -> list[QWidget]:
        name = QLineEdit(owned.name, maxLength=MAX_NAME_LENGTH, placeholderText=_("Optional, such as its box"))
        name.setAccessibleName(_("Name"))
        name.editingFinished.connect(lambda: self._change(at, name=tidy(name.text())))
        length = FigureField(_("Length"), typed=lambda cm: self._change(at, length=round(cm, 2)))
        width = FigureField(_("Width"), typed=lambda cm: self._change(at, width=round(cm, 2)))
        for field, cm in ((length, owned.length), (width, owned.width)):
            field.show_length(cm, *_SIDES)
            field.setReadOnly(bool(owned.outline))  # a traced piece has the size of its outline
        count = counter(_("How many"), owned.count, 1, MAX_COUNT)
        count.valueChanged.connect(lambda value: self._change(at, count=value))
        remove = tool_button("delete", _("Remove"), partial(self._remove, at))
        return [
            label(owned.kind.label),
            name,
            label(_("any"), "muted") if owned.kind.crosses else length,
            width,
            count,
            remove,
        ]

    def _sum_up(self) -> None:
        for line, owned in zip(self._faults, self._collection, strict=True):
            fault = unusable_because(owned, self._rules)
            line.setText(_("Left out under {rules}: {fault}").format(rules=self._rules.label, fault=fault))
            line.setVisible(bool(fault))
        self._undo.setEnabled(bool(self._past))
        total = sum(owned.count for owned in self._collection)
        words = ngettext("{n} piece.", "{n} pieces.", total).format(n=total)
        self._total.setText(
            words if total else _("Nothing yet. Add the pieces in the club's boxes, or trace them on a table.")
        )

    def _add(self) -> None:
        self._finish_typing()
        kind = self._kinds[self._new_kind.currentIndex()]
        usual, scale = patterns(kind)[0], self._rules.scale
        self._keep((Owned(kind, usual.length * scale, usual.width * scale), *self._collection))

    def _remove(self, at: int) -> None:
        self._new_kind.setFocus()  # from a field, which then saves, or from the button that is about to go
        self._keep(self._collection[:at] + self._collection[at + 1 :])

    def _go_back(self) -> None:
        self._finish_typing()
        *earlier, last = self._past
        self._keep(last)
        self._past = earlier
        self._sum_up()

    def _export(self) -> None:
        self._finish_typing()
        data = collection_text(self._collection).encode()
        self.desk.export(_("The club's terrain"), Export(_("Terrain collection"), ".json", lambda: data))

    def _take_table(self) -> None:
        self._finish_typing()
        self._keep(with_pieces_of(self._collection, self._table))

    def _finish_typing(self) -> None:
        """Before the rows change places. A field saves when it is left."""
        if isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox):
            self._new_kind.setFocus()

    def _change(self, at: int, **changes: Any) -> None:
        changed = replace(self._collection[at], **changes)
        self._keep((*self._collection[:at], changed, *self._collection[at + 1 :]), is_listed=True)

    def _keep(self, collection: Collection, is_listed: bool = False) -> None:
        if self.desk.attempt(lambda: keep_collection(self.desk.library, collection)):
            self._past += [self._collection] * (collection != self._collection)
            self._collection = collection
        (self._sum_up if is_listed else self._list)()
