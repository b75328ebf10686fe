"""What fills the window: the rail of tabs, and the page that is chosen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from suite.engine.text import _
from suite.ui.icons import icon
from suite.ui.parts import Stack
from suite.ui.shelves import SHELVES
from suite.ui.widgets import ToolButton, column, frame, row

LIBRARY = "library"
_SMALL_ICON, _ICON = 14, 24
_AROUND = 17  # a tab's height, besides its icon and its word
_MARGIN, _GAP = 6, 2


class Body(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tabs = {LIBRARY: _tab("library", _("Library"))}
        self.tabs |= {shelf.kind: _tab(shelf.icon, _(shelf.title)) for shelf in SHELVES.values()}
        self.rules_tab = _tab("rules", _("Rules"))
        self.pages = Stack()
        rail = frame(column(*self.tabs.values(), None, self.rules_tab, margin=_MARGIN, spacing=_GAP), "rail")
        layout = row(rail, self.pages, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen the icons shrink, so that every tab keeps its word."""
        super().resizeEvent(event)
        tabs = (*self.tabs.values(), self.rules_tab)
        room = (self.height() - 2 * _MARGIN) // len(tabs) - _GAP - _AROUND - self.fontMetrics().height()
        side = max(_SMALL_ICON, min(room, _ICON))
        for tab in tabs:
            tab.setIconSize(QSize(side, side))

    def give_up(self, page: QWidget) -> None:
        self.pages.setCurrentIndex(self.pages.addWidget(page))
        for tab in (*self.tabs.values(), self.rules_tab):
            tab.setEnabled(False)


def _tab(icon_name: str, title: str) -> QToolButton:
    tab = ToolButton()
    tab.setText(title)
    tab.setIcon(icon(icon_name, "rail_text"))
    tab.setIconSize(QSize(_ICON, _ICON))
    tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tab.setCheckable(True)
    tab.setMinimumSize(76, _SMALL_ICON + _AROUND + tab.fontMetrics().height())
    tab.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return tab
