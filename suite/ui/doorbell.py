"""A second start hands its files to the window that is already open. It does so by a note in the library's folder."""

import json
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from suite.engine.errors import CastrumError
from suite.engine.files import write_whole

_FOLDER = "doorbell"
_PATIENCE = 4.0  # seconds


def ring(home: Path, files: Sequence[Path]) -> bool:
    """Whether the other window answered."""
    note = home / _FOLDER / f"{secrets.token_hex(6)}.json"
    with suppress(CastrumError):
        write_whole(note, json.dumps([str(file.absolute()) for file in files]).encode())
        until = time.monotonic() + _PATIENCE
        while note.exists() and time.monotonic() < until:
            time.sleep(0.05)
        try:
            note.unlink()
        except FileNotFoundError:
            return True
    return False


class Doorbell(QObject):
    rung = Signal(list)

    def __init__(self, parent: QObject, home: Path) -> None:
        super().__init__(parent)
        self._folder = home / _FOLDER
        with suppress(OSError):  # then a second start only says that Castrum is open
            self._folder.mkdir(exist_ok=True)
            QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self._answer)

    def _answer(self) -> None:
        for note in self._folder.glob("*.json"):
            with suppress(FileNotFoundError):  # the caller gave up
                files = json.loads(note.read_bytes())
                note.unlink()
                self.rung.emit([Path(file) for file in files])
