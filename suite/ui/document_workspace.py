"""A workspace whose item is an immutable document: its undo, its saving and its Export button."""

from typing import Generic, TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from suite.engine.text import _
from suite.store.library import Filed, Item, Library
from suite.ui.desk import Desk
from suite.ui.history import History
from suite.ui.widgets import button
from suite.ui.workspace import Workspace

Document = TypeVar("Document")


class DocumentWorkspace(Workspace, Generic[Document]):
    """Edits an immutable document. Each edit is saved before it is shown.

    A subclass builds its body, passes it to `set_body`, puts its own controls in `tools`, and calls `edit`.
    """

    document: Document  # once an item is open

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._history = History(self._store)
        desk.preferences_changed.connect(self._show)

    def set_body(self, body: QWidget, *last_tools: QWidget) -> None:
        export = button(_("Export"), icon="export")
        menu = QMenu(export)
        menu.aboutToShow.connect(lambda: self.fill_export_menu(menu))
        export.setMenu(menu)
        super().set_body(body, *last_tools, export, button(_("Print to PDF"), self.print_item, "print"))

    # For each kind of document

    @classmethod
    def filed(cls, document: Document) -> Filed:
        """Its name, a line for its card, and the text of its exported file."""
        raise NotImplementedError

    @classmethod
    def parse(cls, body: str) -> Document:
        raise NotImplementedError

    def renamed(self, document: Document, name: str) -> Document:
        raise NotImplementedError

    def show_document(self, document: Document) -> None:
        """Called after opening, every edit, undo and redo, and a change of theme or units."""
        raise NotImplementedError

    # The same for all

    @classmethod
    def card(cls, library: Library, item: Item) -> tuple[str, str]:
        filed = cls.filed(cls.parse(library.body(item.id)))
        return filed.summary, filed.contents

    def add(self, document: Document) -> None:
        """Puts a new document in the library and opens it."""
        self.desk.change(
            lambda: self.desk.item_wanted.emit(self.desk.library.add(self.shelf.kind, self.filed(document)))
        )

    def open_item(self, item_id: int) -> None:
        if item_id != self.item_id:
            self.document = self.parse(self.desk.library.body(item_id))
            self.item_id, self._history = item_id, History(self._store)
        self.pages.setCurrentIndex(1)
        self._show()
        self.setFocus()

    def edit(self, document: Document, what: str, gesture: object = None) -> None:
        """`what` names it for Undo."""
        self._history.edit(self.document, document, what, gesture)
        self._show()

    def can_undo(self) -> bool:
        return self.item_id is not None and bool(self._history.past)

    def can_redo(self) -> bool:
        return self.item_id is not None and bool(self._history.future)

    def undo(self) -> None:
        self._history.undo(self.document)
        self._show()

    def redo(self) -> None:
        self._history.redo(self.document)
        self._show()

    def _store(self, document: Document) -> bool:
        def save() -> None:
            assert self.item_id is not None
            filed = self.filed(document)
            self.parse(filed.body)  # never store what could not be opened again
            self.desk.library.save(self.item_id, filed)
            self.document = document

        return self.desk.change(save)

    def rename(self, name: str) -> None:
        self.edit(self.renamed(self.document, name), _("Rename"))

    def _show(self) -> None:
        if self.item_id is not None:
            self.show_document(self.document)
            self.show_header(*(each[-1][1] if each else "" for each in (self._history.past, self._history.future)))
