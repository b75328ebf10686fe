"""What the workspaces share: a landing page, the header of an open item, and what the shell asks of each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSplitter, QStackedLayout, QWidget

from suite.engine.text import _, tidy
from suite.store.library import Filed, Item, Library
from suite.ui.desk import Desk, Export
from suite.ui.item_grid import ItemGrid
from suite.ui.parts import name_field
from suite.ui.shelves import Shelf
from suite.ui.widgets import button, caption, column, frame, label, row, tool_button, tooltip


class Workspace(QWidget):
    """Shows one open item, or else its shelf of the library."""

    shelf: ClassVar[Shelf]
    commands_changed = Signal()  # what can be undone or exported is different

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.item_id: int | None = None
        self.pages = QStackedLayout(self)
        self._grid = ItemGrid(desk, self.shelf.kind)
        self._new_button = button(_(self.shelf.new), self.create_item, "plus", "primary")
        self.pages.addWidget(self._landing())
        self.tools: QHBoxLayout = row()
        self.name_field = name_field(_("Name"))
        self.name_field.editingFinished.connect(self._finish_naming)
        self._undo_button = tool_button("undo", _("Undo"), self.undo)
        self._redo_button = tool_button("redo", _("Redo"), self.redo)

    def _landing(self) -> QWidget:
        words = column(label(_(self.shelf.title), "title"), label(_(self.shelf.invitation), "muted"), spacing=2)
        top = row(words, None)
        if self.shelf.suffixes:
            top.addWidget(button(_("Import…"), self.desk.import_wanted.emit, "import"))
        top.addWidget(self._new_button)
        page = column(top, self._grid, margin=24, spacing=16)
        if tools := self.landing_tools():
            page.insertLayout(1, row(*tools, None, self._grid.search_field()))
        return frame(page)

    def landing_tools(self) -> list[QWidget]:
        """Buttons for the shelf's page, which then has a search field too."""
        return []

    def set_body(self, body: QWidget, *last_tools: QWidget) -> None:
        """The page of an open item: a header, with `tools` before Undo and `last_tools` after, over the body."""
        back = tool_button("back", _("Close"), self.close_item)
        header = row(back, self.name_field, self.tools, self._undo_button, self._redo_button, *last_tools, margin=8)
        header.setStretch(1, 1)
        page = column(frame(header, "bar"), body, spacing=0)
        page.setStretch(1, 1)
        self.pages.addWidget(frame(page))

    def show_header(self, undo: str = "", redo: str = "") -> None:
        """`undo` and `redo` name what those buttons would do."""
        if self.item_id is not None and not self.name_field.isModified():
            self.name_field.setText(self.desk.library.item(self.item_id).name)
            self.name_field.setCursorPosition(0)
        self._undo_button.setEnabled(self.can_undo())
        self._redo_button.setEnabled(self.can_redo())
        self._undo_button.setToolTip(tooltip(_("Undo: {edit}").format(edit=undo) if undo else _("Undo")))
        self._redo_button.setToolTip(tooltip(_("Redo: {edit}").format(edit=redo) if redo else _("Redo")))
        self.commands_changed.emit()

    def _finish_naming(self) -> None:
        """Buttons take no focus, so the name may still be in its field when one is clicked."""
        if self.item_id is not None and self.name_field.isModified():
            self.name_field.setModified(False)
            self.rename(tidy(self.name_field.text()) or self.desk.library.item(self.item_id).name)

    def rename(self, name: str) -> None:
        raise NotImplementedError

    def create_item(self) -> None:
        raise NotImplementedError

    def open_item(self, item_id: int) -> None:
        raise NotImplementedError

    def close_item(self) -> None:
        self._finish_naming()
        self.item_id = None
        had_the_keyboard = self.isAncestorOf(self.window().focusWidget())
        self.pages.setCurrentIndex(0)
        if had_the_keyboard:
            self.take_the_keyboard()
        self.commands_changed.emit()

    def take_the_keyboard(self) -> None:
        """On an empty shelf there is only one thing to do."""
        (self if self.item_id is not None else self._grid if self._grid.shown else self._new_button).setFocus()

    def can_undo(self) -> bool:
        raise NotImplementedError

    def can_redo(self) -> bool:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def exports(self) -> Sequence[Export]:
        """What the open item can be saved as. The first PDF is what Print makes."""
        raise NotImplementedError

    def export(self, export: Export) -> None:
        if self.item_id is not None:
            self.desk.export(self.desk.library.item(self.item_id).name, export)

    def fill_export_menu(self, menu: QMenu) -> None:
        self._finish_naming()
        menu.clear()
        for export in self.exports():
            menu.addAction(caption(f"{export.label}…"), partial(self.export, export))

    def print_item(self) -> None:
        self._finish_naming()
        self.export(next(export for export in self.exports() if export.suffix == ".pdf"))

    def take_files(self, paths: list[Path]) -> list[Path]:
        """Files dropped on this workspace are offered to it first. It returns those that are not for it."""
        return paths

    @classmethod
    def recognises(cls, path: Path) -> bool:
        """Where shelves share a suffix, the first that recognises the file imports it. Raises DocumentError."""
        return True

    def import_file(self, path: Path) -> int | None:
        """The new item, or None if the workspace has put a question to the user instead. Raises DocumentError."""
        return self.desk.library.add(self.shelf.kind, self.read_file(path))

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        """A file with one of the shelf's suffixes, ready for the library. Raises DocumentError."""
        raise NotImplementedError

    @classmethod
    def card_offers(cls, desk: Desk, item: Item) -> dict[str, Callable[[], object]]:
        """What the menu of a card has besides Open and Delete."""
        return {}

    @classmethod
    def card(cls, library: Library, item: Item) -> tuple[str, str]:
        """Its summary in the present language, and what else a search finds it by."""
        return item.summary, ""

    @classmethod
    def examples(cls) -> Sequence[Filed]:
        """What a new library starts with."""
        return ()

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        """Fills the picture of the item's card in the library, about 230 by 135."""
        raise NotImplementedError

    def splitter(self, name: str, *panes: tuple[QWidget, int]) -> QSplitter:
        """Side by side, with remembered widths. Each pane has its first width, or 0 to take what is left."""
        splitter = QSplitter(Qt.Orientation.Horizontal)
        splitter.setChildrenCollapsible(False)
        for index, (pane, width) in enumerate(panes):
            splitter.addWidget(pane)
            splitter.setStretchFactor(index, int(not width))
        splitter.setSizes([width or 1 for _pane, width in panes])
        splitter.restoreState(self.desk.preferences.layout(name))
        splitter.setHandleWidth(1)
        splitter.splitterMoved.connect(lambda: self.desk.preferences.keep_layout(name, splitter.saveState()))
        return splitter
