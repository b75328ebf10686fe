"""The page that stands in for a library that cannot be opened: why, and what can be done."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.store import backups
from suite.store.failures import NeedsBackup
from suite.ui.backups import BackupsDialog, restore, when
from suite.ui.desk import Desk, Message
from suite.ui.icons import Sign
from suite.ui.widgets import button, column, frame, label, row


class RescuePage(QWidget):
    def __init__(self, desk: Desk, database: Path, error: CastrumError) -> None:
        super().__init__()
        self._problem = label(role="error", wrap=True)
        desk.message.connect(self._show_problem)
        title = row(Sign("warning", "warning", 32), label(_("The library cannot be opened"), "title"), None)
        card = column(title, label(error, wrap=True), margin=28, spacing=12)
        choices: list[QWidget] = [button(_("Try again"), lambda: desk.restart_wanted.emit(None))]
        if isinstance(error, NeedsBackup):
            card.addWidget(label(_("Whatever you choose, nothing is deleted: a damaged file is kept."), "muted", True))
            choices = [*self._rescues(desk, database), *choices]
        folder = QUrl.fromLocalFile(database.parent)
        for choice in (*choices, button(_("Show the folder"), lambda: QDesktopServices.openUrl(folder))):
            card.addWidget(choice)
        card.addWidget(self._problem)
        box = frame(card, "card")
        box.setFixedWidth(620)
        self.setLayout(column(None, row(None, box, None), None))

    def _rescues(self, desk: Desk, database: Path) -> list[QWidget]:
        latest = [
            button(
                _("Restore the backup of {date}").format(date=when(each)),
                partial(restore, desk, database, each.path),
                role="primary",
            )
            for each in backups.listed(database)[:1]
        ]
        other = button(_("Choose another backup…"), lambda: BackupsDialog(desk, database).open())
        return [*latest, other, button(_("Start an empty library"), partial(restore, desk, database, None))]

    def _show_problem(self, message: Message | None) -> None:
        self._problem.setText(message.text if message else "")
