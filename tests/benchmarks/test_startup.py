"""Start-up against a bare PySide6 window. Each figure is from the launch of a new process to a paint."""

import os
import statistics
import subprocess
import sys
import time

import pytest

RUNS = 15

# Prints the time once the widget has painted, and leaves at once.
WATCH = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
        return False
application, watch = QApplication([]), Watch()
"""
BARE = WATCH + "w = QMainWindow(); w.resize(1440, 900); w.installEventFilter(watch); w.show(); application.exec()"
CASTRUM = WATCH + "import suite.main; from suite.ui.application import Castrum; castrum = Castrum()\n"
FIRST_PAINT = CASTRUM + "castrum.window.installEventFilter(watch); application.exec()"
LIBRARY = CASTRUM + (
    "cards = lambda: castrum.shell.library_page.grid.viewport()\n"
    "castrum.window.first_painted.connect(lambda: cards().installEventFilter(watch))\n"
    "application.exec()"
)
# It makes the library and its examples, and is given the time to paint their cards.
FIRST_START = CASTRUM + "QTimer.singleShot(5000, lambda: (print(0), application.quit())); application.exec()"


def seconds(script):
    # An installed program has its bytecode, as PySide6 and the other libraries do.
    as_installed = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.time()
    return (
        float(
            subprocess.run(
                [sys.executable, "-c", script], env=as_installed, capture_output=True, check=True, timeout=60
            ).stdout
        )
        - started
    )


@pytest.mark.parametrize(
    ("name", "ours", "bare", "target"),
    [("First paint", FIRST_PAINT, BARE, 1.5), ("Usable library", LIBRARY, "import shapely, sqlmodel" + BARE, 1.3)],
    ids=["first paint", "usable library"],
)
def test_start_up(capsys, name, ours, bare, target):
    seconds(FIRST_START)
    # In turns, so that a busy moment slows both alike.
    mine, theirs = map(statistics.median, zip(*[(seconds(ours), seconds(bare)) for _ in range(RUNS)], strict=True))
    with capsys.disabled():
        print(f"\n{name}: {mine:.3f} s against {theirs:.3f} s, {mine / theirs:.2f} times (target {target})")
    assert mine / theirs <= target
