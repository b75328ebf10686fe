"""The first page: the jobs, and everything the user has made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from suite.engine.text import _
from suite.ui.desk import Desk
from suite.ui.icons import Sign
from suite.ui.item_grid import ItemGrid
from suite.ui.shelves import SHELVES, Shelf
from suite.ui.widgets import button, column, frame, label, row


class LibraryPage(QWidget):
    def __init__(self, desk: Desk, create: Callable[[Shelf], None]) -> None:
        super().__init__()
        self.grid = ItemGrid(desk)
        self.search, self._deleted = self.grid.search_field(), QCheckBox(_("Show deleted"))
        self._deleted.toggled.connect(self.grid.show_deleted)
        jobs = row(*(_job(shelf, partial(create, shelf)) for shelf in SHELVES.values() if shelf.is_job), spacing=14)
        importer = button(_("Import…"), desk.import_wanted.emit, "import")
        heading = row(label(_("Your library"), "heading"), None, self._deleted, self.search, importer, spacing=12)
        page = column(label("Castrum", "title"), jobs, heading, self.grid, margin=24, spacing=14)
        page.setStretchFactor(self.grid, 1)
        self.setLayout(page)


def _job(shelf: Shelf, start: Callable[[], None]) -> QWidget:
    words = column(
        label(_(shelf.title), "heading"),
        label(_(shelf.invitation), "muted", wrap=True),
        None,
        row(button(_(shelf.new), start, "plus", "primary"), None),
        spacing=6,
    )
    card = row(column(Sign(shelf.icon, "accent", 40), None), words, margin=14, spacing=14)
    card.setStretch(1, 1)
    widget = frame(card, "card")
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget
