import shutil
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtGui import QFont, QPixmapCache
from PySide6.QtWidgets import QApplication

from suite.store.home import home as chosen_home
from suite.ui.application import Castrum


@pytest.fixture(autouse=True)
def english():
    """The tests read figures with a decimal point, whatever the machine's locale."""
    QLocale.setDefault(QLocale("en_GB"))


@pytest.fixture
def start(qtbot, home, tmp_path_factory):
    """Starts Castrum and returns its Shell. Calling it again quits and starts on the same library.

    To save time, a folder that is not there yet begins as a copy of what one real first start made.
    """
    running, first_start = [], tmp_path_factory.getbasetemp() / "first start"

    def stop():
        while running:
            castrum = running.pop()
            castrum.window.close()
            castrum.close()
            castrum.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start_castrum(*files):
        stop()
        if not (folder := chosen_home()).exists():
            if not first_start.exists():
                grid = launch(()).library_page.grid
                qtbot.waitUntil(lambda: all(map(grid.cards.thumbnails.of, grid.shown)), timeout=30_000)
                stop()
                shutil.copytree(folder, first_start, ignore=shutil.ignore_patterns("*.ini", "backups"))
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(first_start, folder)
        return launch(files)

    def launch(files):
        running.append(castrum := Castrum(files))
        castrum.window.resize(1366, 768)
        castrum.window.activateWindow()
        qtbot.waitUntil(lambda: castrum.body is not None and castrum.body.isVisible(), timeout=30_000)
        assert castrum.shell is not None, "the window did not start"
        return castrum.shell

    yield start_castrum
    stop()
    QPixmapCache.clear()
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == []


@pytest.fixture
def shell(start):
    """The running program: `shell.window`, `shell.desk`, `shell.current` (the workspace), `shell.banner.message`."""
    return start()


@pytest.fixture
def system_font(qapp):
    """Call it with a family and a size in points, before `start`."""
    usual = qapp.font()
    yield lambda family, points: qapp.setFont(QFont(family, points))
    qapp.setFont(usual)


@pytest.fixture
def saved_files(monkeypatch, tmp_path):
    """Answers every Save dialog with its own suggestion, in a scratch folder, and lists the files."""
    from suite.ui.desk import Desk

    paths = []

    def choose(_desk, suggestion, _export):
        paths.append(tmp_path / suggestion.name)
        return paths[-1]

    monkeypatch.setattr(Desk, "ask_where_to_save", choose)
    return paths


@pytest.fixture
def same_dice(monkeypatch):
    """Every match that the window starts has the same seed."""
    monkeypatch.setattr("suite.engine.match.secrets", SimpleNamespace(token_hex=lambda _bytes: "club night"))
