"""Keeps the process small through a long evening."""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPixmapCache

from suite.engine.memos import forget

_M_MMAP_THRESHOLD, _M_ARENA_MAX, _LARGE = -3, -8, 128 * 1024


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


class Housekeeper(QObject):
    """Throws away what only the last thing on the screen needed, when the user turns to another."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._shown: int | None = None
        self._later = QTimer(self, singleShot=True, interval=300)  # once the new thing has been painted
        self._later.timeout.connect(self._sweep)
        # Once glibc has freed one large picture it puts all others on its heap, which then seldom shrinks.
        _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
        _ask_glibc("mallopt", _M_ARENA_MAX, 1)  # or each thread keeps a heap of its own

    def turn_to(self, item_id: int | None) -> None:
        """A look at the library, and back, costs nothing."""
        if item_id is None:
            return
        if self._shown not in (None, item_id):
            forget()
            QPixmapCache.clear()
            self._later.start()
        self._shown = item_id

    def _sweep(self) -> None:
        gc.collect()  # a closed battle is a ring of objects, which Python may not come to for an hour
        _ask_glibc("malloc_trim", 0)
