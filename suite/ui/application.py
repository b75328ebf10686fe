"""Starts the window, and reports what nobody expected."""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.store.home import home
from suite.ui.theme import apply_theme
from suite.ui.window import Window

if TYPE_CHECKING:
    from suite.ui.body import Body
    from suite.ui.shell import Shell


class Castrum:
    """One run of the program. The window shows first; the library and all that it needs load behind it."""

    def __init__(self, files: Sequence[Path] = ()) -> None:
        self._home, self._files = home(), files
        self._lock = QLockFile(str(self._home / "library.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process is gone
        self.shell: Shell | None = None
        self.body: Body | None = None
        self.window = Window(self._home)
        self.window.first_painted.connect(self._load)
        self.window.show()

    def _load(self) -> None:
        # Importing makes no garbage, and searching it for some would take a tenth of the start.
        gc.disable()
        try:
            from suite.store.library import Library
            from suite.ui.body import Body
            from suite.ui.icons import icon
            from suite.ui.menus import Menus
            from suite.ui.shell import Shell
        finally:
            gc.freeze()
            gc.enable()

        apply_theme(self.window.preferences.theme)
        self.window.setWindowIcon(icon("application"))
        self.body = Body()
        self.window.setCentralWidget(self.body)
        try:
            self._claim_library()
            self.shell = Shell(self.window, self.body, Library(self._home))
        except CastrumError as error:
            self.body.give_up(str(error))
            return
        Menus(self.shell)
        if self._files:
            self.shell.import_files(self._files)

    def _claim_library(self) -> None:
        """Two windows would each overwrite what the other had saved."""
        try:
            self._home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CastrumError(f"{self._home}: {error.strerror}") from error
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            raise CastrumError(_("Castrum is already open in another window. Use that one, or close it first."))

    def report(self, error: BaseException) -> None:
        """Logs an error that no workspace handled, and shows it."""
        import logging

        log = self._home / "castrum.log"
        text = str(error)
        if not isinstance(error, CastrumError):
            text = _("Something went wrong in Castrum ({error}). Your work is saved. The details are in {log}.")
            text = text.format(error=type(error).__name__, log=log)
        if self.shell is not None:
            self.shell.desk.refuse(text)
        elif self.body is not None:
            self.body.give_up(text)
        handler = logging.FileHandler(log, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(logging.makeLogRecord({"msg": "Error", "exc_info": (type(error), error, error.__traceback__)}))
        handler.close()

    def close(self) -> None:
        if self.shell is not None:
            self.shell.desk.library.database.close()
        self._lock.unlock()


def run(files: Sequence[Path]) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Castrum")
    castrum = Castrum(files)
    sys.excepthook = partial(_uncaught, castrum)
    try:
        return application.exec()
    finally:
        castrum.close()


def _uncaught(castrum: Castrum, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, trace)
    if isinstance(error, KeyboardInterrupt):
        QApplication.quit()
    else:
        castrum.report(error)
