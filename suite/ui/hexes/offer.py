"""The user's own scenarios, as a page of the New battle dialog."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from suite.catalogue import GAMES
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.hexes.reading import start_of
from suite.scenarios import Scenario
from suite.store.library import Library
from suite.ui.hexes.keeping import stored
from suite.ui.shelves import SCENARIOS
from suite.ui.widgets import choice_list, column, empty, frame, label, row, show_at_once


class OwnScenarios(QWidget):
    """`card` makes the picture that starts one. `chosen` is any item of the library."""

    changed = Signal()

    def __init__(self, library: Library, chosen: int | None, card: Callable[[Scenario], QWidget]) -> None:
        super().__init__()
        self._library, self._card, self._items = library, card, library.items(SCENARIOS.kind)
        self.scenario: Scenario | None = None
        ids = [item.id for item in self._items]
        if not ids:
            self.setLayout(
                column(label(_("Draw a map and set out troops under Scenarios first."), "muted"), None, margin=12)
            )
            return
        rows = choice_list(_("Your scenarios"), (f"{item.name}\n{item.summary}" for item in self._items))
        self._shown = column()
        room = frame(self._shown)
        room.setFixedWidth(280)
        self.setLayout(row(rows, room, margin=8, spacing=14))
        rows.currentRowChanged.connect(self._show)
        rows.setCurrentRow(ids.index(chosen) if chosen in ids else 0)

    def _show(self, place: int) -> None:
        empty(self._shown)
        try:
            own = stored(self._library, self._items[place].id)
            self.scenario = Scenario(GAMES[own.game.id], own.name, own.about[:300], start_of(own))
            self._shown.addWidget(self._card(self.scenario))
        except CastrumError as error:
            self.scenario = None
            self._shown.addLayout(
                column(label(_("This one cannot be played yet."), "strong"), label(error, "error", True), None)
            )
        show_at_once(self._shown)
        self.changed.emit()
