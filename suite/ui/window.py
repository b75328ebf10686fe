"""The window's frame. It imports little, so that it paints before the library loads."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QToolButton

from suite.engine.text import _
from suite.ui.icons import icon
from suite.ui.preferences import Preferences
from suite.ui.shelves import SHELVES
from suite.ui.theme import apply_theme
from suite.ui.widgets import column, frame, row

LIBRARY = "library"


class Window(QMainWindow):
    first_painted = Signal()
    resized = Signal()
    files_dropped = Signal(list)

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.preferences = Preferences(home)
        apply_theme(self.preferences.theme)
        self._has_painted = False
        self.setWindowTitle("Castrum")
        self.setWindowIcon(icon("application"))
        self.setAcceptDrops(True)
        self.tabs = {LIBRARY: _tab("library", _("Library"))}
        self.tabs |= {shelf.kind: _tab(shelf.icon, _(shelf.title)) for shelf in SHELVES.values()}
        self.rules_tab = _tab("rules", _("Rules"))
        self.pages = QStackedWidget()
        rail = frame(column(*self.tabs.values(), None, self.rules_tab, margin=6, spacing=4), "rail")
        self.body = frame(row(rail, self.pages, spacing=0))
        self.setCentralWidget(self.body)
        if not self.restoreGeometry(self.preferences.layout("window")):
            self.resize(QSize(1440, 900).boundedTo(self.screen().availableSize()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files_dropped.emit([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if (typing := QApplication.focusWidget()) is not None:
            typing.clearFocus()  # a field saves when it is left
        self.preferences.keep_layout("window", self.saveGeometry())
        self.preferences.settings.sync()
        super().closeEvent(event)


def _tab(icon_name: str, title: str) -> QToolButton:
    tab = QToolButton()
    tab.setText(title)
    tab.setIcon(icon(icon_name, "rail_text"))
    tab.setIconSize(QSize(26, 26))
    tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tab.setCheckable(True)
    tab.setFixedWidth(76)
    return tab
