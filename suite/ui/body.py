"""What fills the window: the rail of tabs, and the page that is chosen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QToolButton, QWidget

from suite.engine.text import _
from suite.ui.icons import icon
from suite.ui.shelves import SHELVES
from suite.ui.widgets import column, frame, row

LIBRARY = "library"


class Body(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tabs = {LIBRARY: _tab("library", _("Library"))}
        self.tabs |= {shelf.kind: _tab(shelf.icon, _(shelf.title)) for shelf in SHELVES.values()}
        self.rules_tab = _tab("rules", _("Rules"))
        self.pages = QStackedWidget()
        rail = frame(column(*self.tabs.values(), None, self.rules_tab, margin=6, spacing=2), "rail")
        layout = row(rail, self.pages, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def give_up(self, page: QWidget) -> None:
        self.pages.setCurrentIndex(self.pages.addWidget(page))
        for tab in (*self.tabs.values(), self.rules_tab):
            tab.setEnabled(False)


def _tab(icon_name: str, title: str) -> QToolButton:
    tab = QToolButton()
    tab.setText(title)
    tab.setIcon(icon(icon_name, "rail_text"))
    tab.setIconSize(QSize(24, 24))
    tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tab.setCheckable(True)
    tab.setMinimumWidth(76)
    tab.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return tab
