"""Long work, off the window's thread, with progress and Cancel."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressBar

from suite.engine.text import _
from suite.ui.desk import Desk
from suite.ui.parts import DeskDialog

Result = TypeVar("Result")

_UNNOTICED = 0.12  # seconds: work that is done by then needs no dialog


class Progress:
    """The job calls it between steps, with how far it has got if it knows. Once cancelled, the call raises."""

    def __init__(self) -> None:
        self.done, self.total, self.is_cancelled = 0, 0, False

    def __call__(self, done: int = 0, total: int = 0) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.done, self.total = done, total


def wait_for(
    desk: Desk,
    title: str,
    job: Callable[[Progress], Result],
    then: Callable[[Result], object],
    over: QDialog | None = None,
) -> None:
    """The window is held meanwhile, so what the job began with is still so when `then` gets its result."""
    progress, worker = Progress(), ThreadPoolExecutor(1)
    future = worker.submit(job, progress)
    worker.shutdown(wait=False)
    if wait([future], _UNNOTICED).done:
        desk.attempt(lambda: then(future.result()))
        return
    dialog, bar = DeskDialog(desk, title), QProgressBar()
    if over:
        dialog.setParent(over, dialog.windowFlags())
    dialog.setMinimumWidth(380)
    dialog.body.addWidget(bar)
    dialog.close_button.setText(_("Cancel"))

    def cancel() -> None:
        progress.is_cancelled = True

    def look() -> None:
        bar.setRange(0, progress.total)
        bar.setValue(progress.done)
        if future.done() and not progress.is_cancelled:
            timer.stop()
            dialog.accept()
            desk.attempt(lambda: then(future.result()))

    dialog.rejected.connect(cancel)
    dialog.destroyed.connect(cancel)
    timer = QTimer(dialog, interval=40)
    timer.timeout.connect(look)
    timer.start()
    dialog.open()
