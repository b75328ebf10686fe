"""Sheets of numbers to read and change: house tables, and whatever the referee may put right."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QTabWidget, QWidget

from suite.engine.table import Cell, Sheet
from suite.engine.text import _
from suite.store.library import Filed, Library
from suite.ui.widgets import (
    Dialog,
    caption,
    choice_list,
    column,
    combo,
    counter,
    empty,
    frame,
    label,
    row,
    scrolling,
    show_at_once,
)

_MOST_ACROSS = 12  # columns that the dialog has room for


def own_house_values(library: Library, game: str) -> dict[str, int]:
    """The user's changes to a game's house tables, by their cells' keys."""
    body = library.sole(f"house values {game}")
    return dict(json.loads(body)["values"]) if body else {}


def keep_house_values(library: Library, game: str, values: Mapping[str, int]) -> None:
    kind = f"house values {game}"
    library.keep_sole(kind, Filed(kind, "", json.dumps({"format": 1, "values": values}, sort_keys=True)))


def values_of(sheets: Iterable[Sheet]) -> dict[str, int]:
    return {cell.key: cell.value for sheet in sheets for _name, cells in sheet.rows for cell in cells}


class SheetsDialog(Dialog):
    """Hands the values that were changed to `keep`, which may raise a CastrumError to refuse them."""

    def __init__(
        self, parent: QWidget, title: str, sheets: Sequence[Sheet], keep: Callable[[dict[str, int]], object]
    ) -> None:
        super().__init__(parent, title, _("Keep the changes"))
        self._keep = keep
        self._sheets, self._tabs = sheets, QTabWidget()
        self._values = values_of(sheets)
        for sheet in sheets:
            self._tabs.addTab(frame(column()), caption(sheet.title))
        self._tabs.currentChanged.connect(self._show_sheet)
        self._show_sheet()
        self.body.addWidget(self._tabs, 1)
        self.resize(min(max(1080, self._tabs.tabBar().sizeHint().width() + 40), 1340), 640)

    def _show_sheet(self) -> None:
        """Its fields are made only now, since a game may have a thousand."""
        sheet, room = self._sheets[self._tabs.currentIndex()], self._tabs.currentWidget().layout()
        assert room
        empty(room)
        room.addWidget(self._row_by_row(sheet) if len(sheet.columns) > _MOST_ACROSS else scrolling(self._page(sheet)))
        show_at_once(room)

    def _page(self, sheet: Sheet) -> QWidget:
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for across, heading in enumerate(sheet.columns, 1):
            grid.addWidget(label(heading, "section", True), 0, across, Qt.AlignmentFlag.AlignBottom)
        for down, (name, cells) in enumerate(sheet.rows, 1):
            grid.addWidget(label(name), down, 0)
            for across, cell in enumerate(cells):
                title = f"{name}, {sheet.columns[across]}" if sheet.columns else str(name)
                grid.addWidget(self._field(title, cell), down, across + 1, Qt.AlignmentFlag.AlignLeft)
        grid.setColumnStretch(grid.columnCount(), 1)
        return frame(column(label(sheet.note, "muted", True), grid, None, margin=10))

    def _row_by_row(self, sheet: Sheet) -> QWidget:
        """For a sheet that is too wide to be seen whole: its rows in a list, and the chosen one's cells beside it."""
        names, area = choice_list(str(sheet.title), (str(name) for name, _cells in sheet.rows)), scrolling(QWidget())

        def show(place: int) -> None:
            (name, cells), form = sheet.rows[place], QFormLayout()
            form.setVerticalSpacing(3)
            for heading, cell in zip(sheet.columns, cells, strict=True):
                form.addRow(label(heading), self._field(f"{name}, {heading}", cell))
            area.setWidget(frame(form))

        names.setFixedWidth(260)
        names.currentRowChanged.connect(show)
        names.setCurrentRow(0)
        return frame(column(label(sheet.note, "muted", True), row(names, area), margin=10))

    def _field(self, title: str, cell: Cell) -> QWidget:
        value = self._values[cell.key]

        def write(new: int) -> None:
            self._values[cell.key] = int(new)

        if cell.choices:
            choice = combo(title, cell.choices, value)
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            choice.currentIndexChanged.connect(write)
            return choice
        if (cell.least, cell.most) == (0, 1):
            box = QCheckBox()
            box.setAccessibleName(title)
            box.setChecked(bool(value))
            box.toggled.connect(write)
            return box
        field = counter(title, value, cell.least, cell.most)
        field.setFixedWidth(70)
        field.valueChanged.connect(write)
        return field

    def fill(self, values: Mapping[str, int]) -> None:
        self._values = {key: values[key] for key in self._values}
        self._show_sheet()

    def confirm(self) -> None:
        before = values_of(self._sheets)
        if changes := {key: value for key, value in self._values.items() if value != before[key]}:
            self.conclude(lambda: self._keep(changes))
        else:
            self.accept()
