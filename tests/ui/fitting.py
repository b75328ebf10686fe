"""Finds clipped text, and windows too large for a small laptop."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QDialog, QHeaderView, QLabel, QScrollArea, QTabBar, QToolButton

from suite.ui.parts import ShortLabel
from suite.ui.preferences import Preferences
from suite.ui.widgets import ComboBox
from tests.ui.driving import settle, visible

ROOM = QSize(1366, 768) - QSize(8, 40 + 32)  # less the frame, a task bar and a title bar
TRANSLATIONS = ("it", "es", "pl")
_SLACK = 2  # pixels of padding that may be lost unseen
_RECOGNISED = 12  # the letters of a shortened name that must show


def start_in(language, start, home, *files):
    """The Shell in that language, as large as the laptop allows. `start` and `home` are the fixtures."""
    preferences = Preferences(home)
    preferences.language = language
    preferences.settings.sync()
    shell = start(*files)
    shell.window.resize(ROOM)
    settle()
    return shell


def misfits(widget):
    """What does not fit, in the widget and in the dialogs open over it, as one line for each fault."""
    settle()
    found = [fault for window in {widget.window(), *visible(widget, QDialog)} for fault in _too_large(window)]
    for kind, check in _CHECKS.items():
        found += [fault for each in visible(widget, kind) for fault in check(each)]
    return sorted(set(found))


def _too_large(window):
    needed = window.minimumSizeHint().expandedTo(window.minimumSize())
    if isinstance(window, QDialog):
        needed = needed.expandedTo(window.size())
    if needed.width() > ROOM.width() or needed.height() > ROOM.height():
        yield f"window {window.windowTitle()!r} needs {needed.width()} x {needed.height()}"


def _short(kind, text, needed, given):
    if text and needed > given + _SLACK:
        yield f"{kind} {text[:60]!r} lacks {needed - given} px"


def _label(label):
    if label.wordWrap():
        yield from _short("label's height", label.text(), label.heightForWidth(label.width()), label.height())
    if isinstance(label, ShortLabel):  # which may end in "…", and has the rest in its tooltip
        least = label.fontMetrics().horizontalAdvance(label.text()[:_RECOGNISED])
        yield from _short("name", label.text(), least, label.width())
    else:
        yield from _short("label", label.text(), label.minimumSizeHint().width(), label.width())


def _button(button):
    needed = button.sizeHint().width()
    if isinstance(button, QToolButton) and button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextUnderIcon:
        needed = button.fontMetrics().size(0, button.text()).width() + _SLACK
    yield from _short("button", button.text(), needed, button.width())
    yield from _short("button's height", button.text(), button.fontMetrics().height(), button.height())


def _drop_down(combo):
    if (shown := combo.shown_text()) != combo.currentText() and len(shown) <= _RECOGNISED:
        yield f"drop-down {combo.currentText()[:60]!r} shows only {shown!r}"


def _tabs(bar):
    titles = " | ".join(bar.tabText(index) for index in range(bar.count()))
    yield from _short("tabs", titles, bar.sizeHint().width(), bar.width())


def _headings(header):
    if header.orientation() == Qt.Orientation.Horizontal:
        for index in range(header.count()):
            if not header.isSectionHidden(index):
                text = str(header.model().headerData(index, header.orientation()) or "")
                yield from _short(
                    "heading", text, header.sectionSizeFromContents(index).width(), header.sectionSize(index)
                )


def _page(area):
    """A page that is wider than its area is cut off at the side, or scrolls sideways."""
    if area.widgetResizable() and area.widget() is not None:
        first = next((label.text() for label in visible(area, QLabel) if label.text()), "…")
        yield from _short("page", first, area.widget().width(), area.viewport().width())


_CHECKS = {
    QLabel: _label,
    QAbstractButton: _button,
    ComboBox: _drop_down,
    QTabBar: _tabs,
    QHeaderView: _headings,
    QScrollArea: _page,
}
