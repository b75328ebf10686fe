"""The keyboard's place: Tab goes through a window as it is read, and a ring shows where it has got to."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QFormLayout,
    QGraphicsView,
    QGridLayout,
    QLayout,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSlider,
    QTableView,
    QTextBrowser,
    QWidget,
)

from suite.ui.theme import theme

_OWN = Qt.FindChildOption.FindDirectChildrenOnly
_BY_TAB = Qt.WidgetAttribute.WA_KeyboardFocusChange  # Qt sets it on a window when Tab moves the focus
_RINGED = (QGraphicsView, QScrollArea, QTableView, QTextBrowser, QSlider, QAbstractButton)


def _cell(layout: QLayout, index: int) -> tuple[int, ...]:
    if isinstance(layout, QGridLayout):
        return tuple(layout.getItemPosition(index))[:2]  # type: ignore[arg-type]
    if isinstance(layout, QFormLayout):
        line, role = layout.getItemPosition(index)  # type: ignore[misc]
        return line, role.value  # type: ignore[has-type]
    return (index,)


def _place(layout: QLayout, widget: QWidget) -> tuple[int, ...]:
    """Empty if the layout does not hold it."""
    if (index := layout.indexOf(widget)) >= 0:
        return _cell(layout, index)
    for inner in layout.findChildren(QLayout, options=_OWN):
        if place := _place(inner, widget):
            return (*_cell(layout, layout.indexOf(inner)), *place)
    return ()


def _as_read(widget: QWidget, present: QWidget | None) -> Iterator[QWidget]:
    """All that shows inside it, and `present` even if that has just been hidden.

    A widget may name as its `tab_first` the parts that are to come before the rest.
    """
    layout = widget.layout()

    def order(child: QWidget) -> tuple[int, ...]:
        place = _place(layout, child) if layout else ()
        return (0, *place) if place else (1, child.y(), child.x())

    shown = (
        child
        for child in widget.findChildren(QWidget, options=_OWN)
        if not child.isWindow() and (child.isVisible() or (present and child.isAncestorOf(present)))
    )
    for child in (*getattr(widget, "tab_first", ()), *sorted(shown, key=order)):
        yield child
        yield from _as_read(child, present)


def _is_a_stop(widget: QWidget) -> bool:
    if not (widget.isVisible() and widget.isEnabled()):
        return False
    if isinstance(widget, QPushButton) and widget.group():  # Qt would leave all but one to the arrows, which press them
        return True
    if not widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return False
    if isinstance(widget, QScrollArea):  # only where there is no other way to scroll it
        return widget.verticalScrollBar().maximum() > 0 and first_stop(widget) is None
    return widget.focusProxy() is None


def first_stop(widget: QWidget) -> QWidget | None:
    return next(filter(_is_a_stop, _as_read(widget, None)), None)


def tab_on(window: QWidget, is_forward: bool) -> bool:
    """For `focusNextPrevChild`. Qt's own order is that of making, which a panel that is filled anew upsets."""
    present = window.focusWidget()
    widgets = list(dict.fromkeys(_as_read(window, present)))[:: 1 if is_forward else -1]
    start = widgets.index(present) + 1 if present in widgets else 0
    # When the last control goes, the keyboard steps back to its neighbour, and not round to the top of the window.
    has_gone = present is not None and start > 0 and not present.isVisible()
    if stop := next(filter(_is_a_stop, widgets[start:] + widgets[:start][:: -1 if has_gone else 1]), None):
        stop.setFocus(Qt.FocusReason.TabFocusReason if is_forward else Qt.FocusReason.BacktabFocusReason)
        for area in window.findChildren(QScrollArea):
            if area is not stop and area.isAncestorOf(stop):
                area.ensureWidgetVisible(stop)
    return stop is not None


class _Ring(QWidget):
    """In two tones, so that it shows on a map, a red button or the rail."""

    def __init__(self, around: QWidget) -> None:
        super().__init__(around)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(around.rect())
        around.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        elif event.type() == QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width, inset in ((theme().window, 1, 2.5), (theme().text, 2, 1)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 4, 4)


def _needs_a_ring(widget: QWidget) -> bool:
    """Fields, lists, links and tick boxes light their own edge."""
    if isinstance(widget, QCheckBox | QRadioButton) or widget.property("role") == "link":
        return False
    return isinstance(widget, _RINGED) or widget.property("role") == "card"


class FocusRing(QObject):
    """Rings whatever has the focus in a window or its dialogs, from the first Tab until the mouse moves the focus."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._is_tabbing = window, False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _owns(self, widget: QWidget | None) -> bool:
        return widget is not None and (widget.window() is self._window or self._owns(widget.window().parentWidget()))

    def _follow(self) -> None:
        focus = QApplication.focusWidget()
        if focus is None or not self._owns(focus):
            return
        is_by_tab = focus.window().testAttribute(_BY_TAB)
        self._is_tabbing = not QApplication.mouseButtons() and (self._is_tabbing or is_by_tab)
        if self._is_tabbing and _needs_a_ring(focus):
            _Ring(focus)
