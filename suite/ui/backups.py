"""Backups from the window: making them, going back to one, and taking the library to another computer."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, QTimer, Signal

from suite.engine.errors import CastrumError
from suite.engine.text import N_, _, language, ngettext
from suite.store import backups, restoring
from suite.store.backups import Backup
from suite.ui.desk import Desk, FileKind
from suite.ui.parts import DeskDialog
from suite.ui.waiting import wait_for
from suite.ui.widgets import button, choice_list, label

LIBRARY_SUFFIXES = (".castrum-library", ".sqlite")
_HOUR = 3_600_000
_WHY = {
    backups.DAILY: N_("Daily backup"),
    backups.REQUESTED: N_("Made at your request"),
    backups.BEFORE_UPGRADE: N_("Before an upgrade"),
    backups.BEFORE_RESTORE: N_("Before a backup was restored"),
}


class DailyBackups(QObject):
    """Soon after the start, then hourly for a laptop left open. A large library takes seconds, so on a thread."""

    _finished = Signal(object)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._worker = desk, ThreadPoolExecutor(1)
        self._finished.connect(self._report)
        self.timer = QTimer(self, interval=2000)
        self.timer.timeout.connect(self._begin)
        self.timer.start()

    def _begin(self) -> None:
        self.timer.setInterval(_HOUR)
        self._worker.submit(self._desk.library.database.back_up_daily).add_done_callback(self._finished.emit)

    def _report(self, job: Future[None]) -> None:
        self._desk.attempt(job.result)

    def finish(self) -> None:
        self.timer.stop()
        self._worker.shutdown()


def back_up_now(desk: Desk) -> None:
    def tell(file: Path) -> None:
        desk.tell(_("Saved {file}").format(file=file))

    wait_for(desk, _("Backing up the library"), lambda _progress: desk.library.database.back_up(), tell)


def save_for_another_computer(desk: Desk) -> None:
    kind = FileKind(_("Castrum library"), LIBRARY_SUFFIXES[0])
    if path := desk.ask_where_to_save(desk.suggestion(kind.label, kind.suffix), kind):
        copy = desk.library.database.copy_to
        wait_for(desk, _("Saving the library"), lambda _progress: copy(path), lambda _none: desk.saved(path))


def when(backup: Backup) -> str:
    return QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp())), "d MMM yyyy, HH:mm")


def restore(desk: Desk, database: Path, source: Path | None) -> None:
    """No source gives an empty library. The window opens again on the new one."""

    def swap(draft: Path) -> str:
        kept = restoring.replace_library(draft, database)
        return _("The library that was here before is kept as {file}").format(file=kept) if kept else ""

    def restart(draft: Path) -> None:
        desk.restart_wanted.emit(partial(swap, draft))

    wait_for(desk, _("Checking the library"), lambda _progress: restoring.prepare(source, database), restart)


def _things(file: Path) -> str:
    count = restoring.things_in(file)
    return ngettext("{n} thing", "{n} things", count).format(n=count)


def _assurance() -> str:
    return _("The library as it is now is backed up first, so you can come back to it.")


class BackupsDialog(DeskDialog):
    def __init__(self, desk: Desk, database: Path) -> None:
        super().__init__(desk, _("Restore a backup"), _("Restore"))
        self._database, self._backups = database, backups.listed(database)
        self._list = choice_list(_("Backups"), map(self._line, self._backups))
        self._list.setCurrentRow(0)
        self.body.addWidget(label(_("The whole library goes back to the moment that you choose."), wrap=True))
        self.body.addWidget(self._list if self._backups else label(_("There are no backups yet."), "muted"))
        self.body.addWidget(label(_assurance(), "muted", wrap=True))
        self.buttons.insertWidget(0, button(_("Choose a file…"), self._choose_file, "import"))
        self.buttons.setStretch(1, 1)
        self.confirm_button.setEnabled(bool(self._backups))
        self.setMinimumWidth(560)

    @staticmethod
    def _line(backup: Backup) -> str:
        try:
            things = _things(backup.path)
        except CastrumError:  # restoring it says why
            things = _("cannot be read")
        return f"{when(backup)} · {_(_WHY[backup.why])} · {things}"

    def _choose_file(self) -> None:
        for file in self.desk.ask_what_to_open(list(LIBRARY_SUFFIXES))[:1]:
            self.conclude(partial(offer_library, self.desk, self._database, file))

    def confirm(self) -> None:
        self.accept()
        restore(self.desk, self._database, self._backups[self._list.currentRow()].path)


def offer_library(desk: Desk, database: Path, file: Path) -> None:
    """Asks before a library from elsewhere takes the place of this one. Raises if it is none."""
    text = _("“{file}” is a whole library, with {things}. It will take the place of the one on this computer.")
    text = text.format(file=file.name, things=_things(file))
    dialog = DeskDialog(desk, _("Open another library"), _("Replace my library"))
    dialog.body.addWidget(label(text, wrap=True))
    dialog.body.addWidget(label(_assurance(), "muted", wrap=True))
    dialog.accepted.connect(partial(restore, desk, database, file))
    dialog.setMinimumWidth(520)
    dialog.open()
