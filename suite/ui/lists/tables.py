"""The list editor's grid for troops, upgrades or limits."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from suite.armies.columns import Column, Keys, figure
from suite.engine.text import _, fold
from suite.ui.theme import theme
from suite.ui.widgets import combo, tooltip

Index = QModelIndex | QPersistentModelIndex

_IMPLIED = Qt.ItemDataRole.UserRole  # what a blank cell stands for
_WIDE = {"name": 170, "troops": 170, "type": 145, "special": 130, "share": 90, "portion": 130, "kind": 80}
_WIDE |= dict.fromkeys(("per_troops", "needs", "excludes"), 130)
_LEAST = 50  # per cent of those widths: rather than go under it, the grid scrolls sideways
_FIGURE = 40  # pixels, for three digits
_LOOK = """
QTableView { gridline-color: rgba(140, 128, 108, 90) }  /* shows in both themes */
QHeaderView::section:horizontal { padding: 4px 0 }
"""


def _choice_name(key: str, name: str) -> str:
    return _(name) if len(key) > 3 else f"{key} {_(name)}"


def _on_two_lines(title: str) -> str:
    words = title.split()
    breaks = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return "\n".join(min(breaks, key=lambda lines: max(map(len, lines)), default=[title]))


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: "RowGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        choices = self._grid.columns[index.column()].choices or {}
        for key, name in choices.items():
            if fold(key) == fold(option.text):
                option.text = _choice_name(key, name)
        if not option.text:
            option.text = index.data(_IMPLIED) or ""
            option.font.setItalic(True)
            option.palette.setColor(option.palette.ColorRole.Text, QColor(theme().muted))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._grid.columns[index.column()]
        if not column.choices:
            return super().createEditor(parent, option, index)
        box = combo(_(column.title), ["", *(_choice_name(key, name) for key, name in column.choices.items())])
        box.setParent(parent)
        box.activated.connect(lambda: self.commitData.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            keys = ["", *map(fold, self._grid.columns[index.column()].choices or ())]
            editor.setCurrentIndex(keys.index(fold(index.data())) if fold(index.data()) in keys else 0)
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, ["", *(self._grid.columns[index.column()].choices or ())][editor.currentIndex()])
        else:
            super().setModelData(editor, model, index)


class RowGrid(QTableWidget):
    typed = Signal(int, object, str)  # a row, its Column, and the text

    def __init__(self, name: str) -> None:
        super().__init__()
        self.columns: list[Column] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_Cells(self))
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.editTriggers() | self.EditTrigger.SelectedClicked)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)  # while a cell is being typed, Tab still goes on to the next
        self.setCornerButtonEnabled(False)
        self.setStyleSheet(_LOOK)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.itemChanged.connect(lambda item: self.typed.emit(item.row(), self.columns[item.column()], item.text()))

    def set_columns(self, columns: list[Column]) -> None:
        self.columns = columns
        self.setRowCount(0)
        self.setColumnCount(len(columns))
        for at, column in enumerate(columns):
            self.setHorizontalHeaderItem(at, heading := QTableWidgetItem(_on_two_lines(_(column.title))))
            heading.setToolTip(column.meaning and tooltip(_(column.meaning)))
        self._share_the_width()

    def _share_the_width(self) -> None:
        """No heading is cut short. The columns of words give way, so that every column is in sight."""
        needed = [max(self.horizontalHeader().sectionSizeHint(at), _FIGURE) for at in range(len(self.columns))]
        for percent in range(100, _LEAST - 1, -2):
            wanted = (_WIDE.get(column.key, 0) * percent // 100 for column in self.columns)
            if sum(widths := list(map(max, needed, wanted))) <= self.viewport().width():
                break
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._share_the_width()

    def show_rows(self, rows: list[Keys], implied: Callable[[Keys], Mapping[str, object]]) -> None:
        with QSignalBlocker(self):
            self.setRowCount(len(rows))
            for down, keys in enumerate(rows):
                for across, column in enumerate(self.columns):
                    if (item := self.item(down, across)) is None:
                        self.setItem(down, across, item := QTableWidgetItem())
                    item.setText(column.text(keys))
                    item.setData(_IMPLIED, str(implied(keys).get(column.key, "")))
                    if column.read is figure or column.is_factor:
                        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)

    def finish_typing(self) -> None:
        """Buttons take no focus, so a cell may be half typed when one is clicked."""
        if self.state() == self.State.EditingState and (editor := self.indexWidget(self.currentIndex())):
            self.commitData(editor)
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.currentItem():
            self.currentItem().setText("")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() != self.State.EditingState:
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)
