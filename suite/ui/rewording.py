"""Words the library's cards again after a change of language, a few at a time, while the window is idle."""

import time
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from suite.engine.errors import CastrumError
from suite.store.library import Item
from suite.ui.desk import Desk
from suite.ui.shelves import SHELVES

_SLICE = 0.03  # seconds of work that nobody notices
_BATCH = 50


class Rewording(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._timer = QTimer(self, singleShot=True, interval=50)
        self._timer.timeout.connect(lambda: desk.attempt(self._reword_some))
        self._timer.start()

    def _reword_some(self) -> None:
        library, cards, until = self._desk.library, [], time.monotonic() + _SLICE
        for item in library.in_other_languages(_BATCH):
            cards.append((item, *self._card(item)))
            if time.monotonic() > until:
                break
        if cards:
            library.reword(cards)
            self._desk.cards_reworded.emit()
            self._timer.start()

    def _card(self, item: Item) -> tuple[str, str]:
        if item.kind in SHELVES:
            with suppress(CastrumError):  # opening it says why
                return SHELVES[item.kind].workspace().card(self._desk.library, item)
        return item.summary, ""
