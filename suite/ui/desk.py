"""The gateway that every workspace goes through: it runs a change, reports failure, and tells the views."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from suite.engine.errors import CastrumError
from suite.engine.files import safe_name, write_whole
from suite.engine.text import _
from suite.store.failures import NeedsBackup
from suite.ui.preferences import Preferences

if TYPE_CHECKING:
    from suite.store.library import Library


@dataclass(frozen=True)
class Message:
    text: str
    is_error: bool = False
    rule: str = ""
    offer: tuple[str, Callable[[], object]] | None = None  # a button, such as Undo


@dataclass(frozen=True)
class FileKind:
    label: str  # "Roster file"
    suffix: str  # ".toml"


@dataclass(frozen=True)
class Export(FileKind):
    make: Callable[[], bytes]


class Desk(QObject):
    library_changed = Signal()
    cards_reworded = Signal()
    preferences_changed = Signal()  # theme, units or paper: show things again
    message = Signal(object)  # a Message, or None to clear
    rule_wanted = Signal(str)
    item_wanted = Signal(int)
    import_wanted = Signal()
    battle_wanted = Signal(int)  # with this roster or layout
    campaign_wanted = Signal(int)  # of this design
    backups_wanted = Signal()
    restart_wanted = Signal(object)  # a job to run while the library is closed, or None

    library: Library  # opened once the window has painted

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self.preferences = window, preferences

    @staticmethod
    def of(widget: QObject | None) -> Desk | None:
        while widget is not None and widget.parent() is not None:
            widget = widget.parent()
        return widget.findChild(Desk) if widget is not None else None

    def attempt(self, job: Callable[[], object]) -> bool:
        """Runs the job, and shows the user why if it could not be done."""
        try:
            job()
        except CastrumError as error:
            self.explain(error)
            return False
        return True

    def explain(self, error: CastrumError) -> None:
        offer = (_("Restore a backup…"), self.backups_wanted.emit) if isinstance(error, NeedsBackup) else None
        self.message.emit(Message(str(error), is_error=True, rule=error.rule, offer=offer))

    def change(self, job: Callable[[], object]) -> bool:
        """`attempt`, for a job that changes the library."""
        done = self.attempt(job)
        if done:
            self.library_changed.emit()
        return done

    def tell(self, text: str, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        self.message.emit(Message(text, offer=offer))

    def refuse(self, text: str, rule: str = "") -> None:
        self.message.emit(Message(text, is_error=True, rule=rule))

    def export(self, name: str, export: Export) -> None:
        """Asks where, and writes the file."""
        path = self.ask_where_to_save(self.suggestion(name, export.suffix), export)
        if path and self.attempt(lambda: write_whole(path, export.make())):
            self.saved(path)

    def suggestion(self, name: str, suffix: str) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(self.preferences.folder or documents) / (safe_name(name) + suffix)

    def saved(self, path: Path) -> None:
        self.preferences.folder = str(path.parent)
        self.tell(_("Saved {file}").format(file=path))

    def ask_where_to_save(self, suggestion: Path, kind: FileKind) -> Path | None:
        dialog = QFileDialog(self._window, kind.label, str(suggestion), f"{kind.label} (*{kind.suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(kind.suffix)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen

    def ask_what_to_open(self, suffixes: list[str]) -> list[Path]:
        kinds = _("Castrum files") + " (" + " ".join(f"*{suffix}" for suffix in suffixes) + ")"
        files, _kind = QFileDialog.getOpenFileNames(self._window, _("Import"), self.preferences.folder, kinds)
        return [Path(file) for file in files]
