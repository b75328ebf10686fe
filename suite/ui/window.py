"""The window's frame. It imports little, so that it paints before the library loads."""

from pathlib import Path

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from suite.ui.focus import FocusRing, tab_on
from suite.ui.preferences import Preferences
from suite.ui.theme import chosen_theme, palette

_FRAME = QSize(8, 40)  # what the system draws round a window


class Window(QMainWindow):
    first_painted = Signal()
    resized = Signal()
    files_dropped = Signal(list)

    def __init__(self, home: Path) -> None:
        super().__init__()
        self.preferences = Preferences(home)
        QApplication.setPalette(palette(chosen_theme(self.preferences.theme)))
        self._has_painted = False
        self.setWindowTitle("Castrum")
        self.setAcceptDrops(True)
        FocusRing(self)
        if not self.restoreGeometry(self.preferences.layout("window")):
            self.resize(QSize(1440, 900).boundedTo(self.screen().availableSize() - _FRAME))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self, next)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files_dropped.emit([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.remember()
        super().closeEvent(event)

    def remember(self) -> None:
        if (typing := QApplication.focusWidget()) is not None:
            typing.clearFocus()  # a field saves when it is left
        self.preferences.keep_layout("window", self.saveGeometry())
        self.preferences.settings.sync()
