"""Starts the window, and reports what nobody expected."""

from __future__ import annotations

import builtins
import gc
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLockFile, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.store.home import home, library_file
from suite.ui.language import apply_language
from suite.ui.theme import apply_theme
from suite.ui.window import Window

if TYPE_CHECKING:
    from suite.ui.body import Body
    from suite.ui.desk import Desk
    from suite.ui.shell import Bookmark, Shell

WhileClosed = Callable[[], str]  # gives what the user should then be told


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "library.lock"))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock


def _is_taken(lock: QLockFile) -> bool:
    """Takes it if it is free. A folder that cannot hold it will not open as a library either, and say why."""
    return not lock.isLocked() and not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError


def import_plainly() -> None:
    """PySide reads and keeps the source of every module that is imported after it, to see who wants `__feature__`.

    Nothing here does, and that takes a twentieth of the start and over 20 MB.
    """
    builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]


class Castrum:
    """One run of the program. The window shows first; the library and all that it needs load behind it."""

    def __init__(self, files: Sequence[Path] = ()) -> None:
        import_plainly()
        self._home, self._files = home(), list(files)
        self._lock = _lock_of(self._home)
        self._bookmark: Bookmark | None = None
        self._open_window()

    def _open_window(self, first: WhileClosed | None = None) -> None:
        self.shell: Shell | None = None
        self.body: Body | None = None
        self._desk: Desk | None = None
        self.window = Window(self._home)
        self.window.first_painted.connect(partial(self._load, first))
        self.window.show()

    def _load(self, first: WhileClosed | None) -> None:
        apply_language(self.window.preferences.language)
        # Importing makes no garbage, and searching it for some would take a tenth of the start.
        gc.disable()
        try:
            from suite.store.failures import explained
            from suite.store.library import Library
            from suite.ui.body import Body
            from suite.ui.desk import Desk
            from suite.ui.doorbell import Doorbell
            from suite.ui.icons import icon
            from suite.ui.menus import Menus
            from suite.ui.shell import Shell
        finally:
            gc.freeze()
            gc.enable()

        apply_theme(self.window.preferences.theme)
        self.window.setWindowIcon(icon("application"))
        self.body, self._desk = Body(), Desk(self.window, self.window.preferences)
        self._desk.restart_wanted.connect(self._restart, Qt.ConnectionType.QueuedConnection)
        self.window.setCentralWidget(self.body)
        try:
            with explained(library_file(self._home)):
                self._home.mkdir(parents=True, exist_ok=True)
            if _is_taken(self._lock):  # two windows would each overwrite what the other had saved
                raise CastrumError(_("Castrum is already open in another window. Use that one, or close it first."))
            news = first() if first else ""
            self._desk.library = Library(self._home)
            self.shell = Shell(self.window, self.body, self._desk)
        except CastrumError as error:
            self._give_up(error)
            return
        Menus(self.shell)
        Doorbell(self.shell, self._home).rung.connect(self._answer_door)
        if self._bookmark:
            self.shell.resume(self._bookmark)
        if news:
            self._desk.tell(news)
        self.open_files([])

    def _give_up(self, error: CastrumError) -> None:
        from suite.ui.rescue import RescuePage

        if self.body is not None and self._desk is not None:
            self.body.give_up(RescuePage(self._desk, library_file(self._home), error))

    def _restart(self, first: WhileClosed | None) -> None:
        """A new window, since every page holds words of one language and things of one library."""
        self.window.remember()
        self._bookmark = self.shell.bookmark() if self.shell and not first else None  # `first` swaps the library
        self.window.hide()  # closing the last window would end the program
        self.window.destroyed.connect(lambda: QTimer.singleShot(0, partial(self._reopen, first)))
        if self.shell is not None:
            self.shell.backups.finish()
        self.window.deleteLater()

    def _reopen(self, first: WhileClosed | None) -> None:
        self._close_library()
        self._open_window(first)

    def open_files(self, files: Sequence[Path]) -> None:
        """They wait if the library is not open yet."""
        self._files += files
        if self.shell is not None and self._files:
            waiting, self._files = self._files, []
            self.shell.import_files(waiting)

    def _answer_door(self, files: list[Path]) -> None:
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()
        self.open_files(files)

    def report(self, error: BaseException) -> None:
        """Logs an error that no workspace handled, and shows it."""
        import logging

        log = self._home / "castrum.log"
        text = _("Something went wrong in Castrum ({error}). Your work is saved. The details are in {log}.")
        shown = CastrumError(text.format(error=type(error).__name__, log=log))
        shown = error if isinstance(error, CastrumError) else shown
        if self.shell is not None:
            self.shell.desk.explain(shown)
        else:
            self._give_up(shown)
        handler = logging.FileHandler(log, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(logging.makeLogRecord({"msg": "Error", "exc_info": (type(error), error, error.__traceback__)}))
        handler.close()

    def _close_library(self) -> None:
        if library := getattr(self._desk, "library", None):
            library.database.close()

    def close(self) -> None:
        if self.shell is not None:
            self.shell.backups.finish()
        self._close_library()
        self._lock.unlock()


class _Application(QApplication):
    file_opened = Signal(list)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS gives a double-clicked file so, and not as an argument
            self.file_opened.emit([Path(event.file())])
        return super().event(event)


def run(files: Sequence[Path]) -> int:
    if _is_taken(_lock_of(home())):
        from suite.ui.doorbell import ring

        if ring(home(), files):
            return 0
    application = _Application(sys.argv[:1])
    application.setApplicationName("Castrum")
    application.setDesktopFileName("castrum")
    castrum = Castrum(files)
    application.file_opened.connect(castrum.open_files)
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
