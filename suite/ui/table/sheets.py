"""Sheets of numbers to read and change: house tables, and whatever the referee may put right."""

import json
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QStackedWidget, QTabWidget, QWidget

from suite.engine.table import Cell, Sheet
from suite.engine.text import _
from suite.store.library import Filed, Library
from suite.ui.widgets import Dialog, caption, choice_list, column, combo, counter, frame, label, row, scrolling

_MOST_ACROSS = 12  # columns that the dialog has room for


def own_house_values(library: Library, game: str) -> dict[str, int]:
    """The user's changes to a game's house tables, by their cells' keys."""
    body = library.sole(f"house values {game}")
    return dict(json.loads(body)["values"]) if body else {}


def keep_house_values(library: Library, game: str, values: Mapping[str, int]) -> None:
    kind = f"house values {game}"
    library.keep_sole(kind, Filed(kind, "", json.dumps({"format": 1, "values": values}, sort_keys=True)))


class SheetsDialog(Dialog):
    """Hands the values that were changed to `keep`, which may raise a CastrumError to refuse them."""

    def __init__(
        self, parent: QWidget, title: str, sheets: Sequence[Sheet], keep: Callable[[dict[str, int]], object]
    ) -> None:
        super().__init__(parent, title, _("Keep the changes"))
        self._keep = keep
        self._readers: dict[Cell, Callable[[], int]] = {}
        self._writers: dict[str, Callable[[int], None]] = {}
        tabs = QTabWidget()
        for sheet in sheets:
            page = self._row_by_row(sheet) if len(sheet.columns) > _MOST_ACROSS else scrolling(self._page(sheet))
            tabs.addTab(page, caption(sheet.title))
        self.body.addWidget(tabs, 1)
        self.resize(min(max(1080, tabs.tabBar().sizeHint().width() + 40), 1340), 640)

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
        names, pages = choice_list(str(sheet.title), (str(name) for name, _cells in sheet.rows)), QStackedWidget()
        for name, cells in sheet.rows:
            form = QFormLayout()
            form.setVerticalSpacing(3)
            for heading, cell in zip(sheet.columns, cells, strict=True):
                form.addRow(label(heading), self._field(f"{name}, {heading}", cell))
            pages.addWidget(scrolling(frame(form)))
        names.setFixedWidth(260)
        names.currentRowChanged.connect(pages.setCurrentIndex)
        names.setCurrentRow(0)
        return frame(column(label(sheet.note, "muted", True), row(names, pages), margin=10))

    def _field(self, title: str, cell: Cell) -> QWidget:
        if cell.choices:
            choice = combo(title, cell.choices, cell.value)
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            self._readers[cell], self._writers[cell.key] = choice.currentIndex, choice.setCurrentIndex
            return choice
        if (cell.least, cell.most) == (0, 1):
            box = QCheckBox()
            box.setAccessibleName(title)
            box.setChecked(bool(cell.value))
            self._readers[cell] = lambda: int(box.isChecked())
            self._writers[cell.key] = lambda value: box.setChecked(bool(value))
            return box
        field = counter(title, cell.value, cell.least, cell.most)
        field.setFixedWidth(70)
        self._readers[cell], self._writers[cell.key] = field.value, field.setValue
        return field

    def fill(self, values: Mapping[str, int]) -> None:
        for key, write in self._writers.items():
            write(values[key])

    def confirm(self) -> None:
        if changes := {cell.key: read() for cell, read in self._readers.items() if read() != cell.value}:
            self.conclude(lambda: self._keep(changes))
        else:
            self.accept()
