"""Small widgets that Qt lacks: a painted picture, labels and areas that fit their words, and a layout that wraps."""

from collections.abc import Callable, Iterable, Iterator
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QLayoutItem, QLineEdit, QScrollArea, QSizePolicy, QStackedWidget, QWidget

from suite.drawing.style import saved
from suite.engine.documents import MAX_NAME_LENGTH
from suite.ui.desk import Desk
from suite.ui.widgets import Dialog, frame, tooltip

_MOST_STEADY_LINES = 6  # or a very narrow one would make the window taller


class DeskDialog(Dialog):
    """A dialog that any page may open."""

    def __init__(self, desk: Desk, title: str, confirm: str = "") -> None:
        super().__init__(cast(QWidget, desk.parent()), title, confirm)
        self.desk = desk


def name_field(name: str) -> QLineEdit:
    """A title that can be typed over."""
    field = QLineEdit(maxLength=MAX_NAME_LENGTH)
    field.setProperty("role", "name")
    field.setAccessibleName(name)
    return field


class Picture(QWidget):
    def __init__(self, width: int, height: int, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            self._paint(painter, QRectF(self.rect()))


class ShortLabel(QLabel):
    """Ends in "…" where there is no room, so that a long name never widens the window."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.show_text(text)

    def show_text(self, text: str) -> None:
        self.setText(text)
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class SteadyLabel(QLabel):
    """Advice under a map. It is as high as the longest of `texts` needs, so that the map does not jump."""

    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__(wordWrap=True, margin=3)
        self._texts, self._text, self._map_width = [_run_on(text) for text in texts], "", 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "muted")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str) -> None:
        """Its lines run on where they do not fit apart."""
        self._text = text
        self.setText(text if self._height_of(text) <= self.height() else _run_on(text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        line, map_width = self.fontMetrics().height(), cast(QWidget, self.parent()).width()
        least = self.minimumHeight() if map_width == self._map_width else 2 * line + 2 * self.margin()
        self._map_width = map_width  # while that stays, a neighbour that comes and goes may only make this grow
        self.setFixedHeight(min(max(least, *map(self._height_of, self._texts)), _MOST_STEADY_LINES * line))
        self.show_text(self._text)

    def _height_of(self, text: str) -> int:
        room = QRect(0, 0, self.width() - 2 * self.margin(), 0)
        return self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + 2 * self.margin()


def _run_on(text: str) -> str:
    return text.replace("\n", " ")


class Stack(QStackedWidget):
    """It needs room only for the page that shows."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self._heed_only)

    def _heed_only(self, shown: int) -> None:
        for place, page in enumerate(filter(None, map(self.widget, range(self.count())))):
            policy = QSizePolicy.Policy.Preferred if place == shown else QSizePolicy.Policy.Ignored
            page.setSizePolicy(policy, policy)


class TallArea(QScrollArea):
    """It scrolls up and down only, so it is never narrower than its content."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setWidgetResizable(True)
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        width = self._content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


class SnugArea(QScrollArea):
    """As high as its content needs at its present width. Past `lines` of text it scrolls."""

    def __init__(self, content: QWidget, lines: int) -> None:
        super().__init__()
        self._content, self._lines = content, lines
        self.setWidgetResizable(True)
        self.setWidget(content)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            needed = self._content.heightForWidth(self.width())
            self.setFixedHeight(max(0, min(needed, self._lines * self.fontMetrics().lineSpacing())))
        return super().eventFilter(watched, event)


class Flow(QLayout):
    """Sets its widgets like words in a paragraph. If it `is_spread`, the last one stands at the right."""

    def __init__(self, gap: int, is_spread: bool = False) -> None:
        super().__init__()
        self._gap, self._is_spread = gap, is_spread
        self._items: list[QLayoutItem] = []

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() for _item, box in self._arranged(QRect(0, 0, width, 0))), default=0) + self._gap

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(max((item.sizeHint().width() for item in self._items), default=0) + 2 * self._gap, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._arranged(rect):
            item.setGeometry(box)

    def _arranged(self, room: QRect) -> Iterator[tuple[QLayoutItem, QRect]]:
        left, top = room.left() + self._gap, room.top() + self._gap
        x, foot = left, top
        for item in self._items:
            size = item.sizeHint()
            if x > left and x + size.width() > room.right():
                x, top = left, foot + self._gap
            if self._is_spread and item is self._items[-1] and x > left:
                x = max(x, room.right() - self._gap - size.width())
                size.setHeight(max(size.height(), foot - top))
            yield item, QRect(QPoint(x, top), size)
            x, foot = x + size.width() + self._gap, max(foot, top + size.height())


def two_ends(first: QLayout, last: QLayout, gap: int = 8) -> Flow:
    """A bar with a group at each end, or on two lines where there is no room for that."""
    bar = Flow(gap, is_spread=True)
    bar.addWidget(frame(first))
    bar.addWidget(frame(last))
    return bar
