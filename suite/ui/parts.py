"""Small widgets that Qt lacks: a painted picture, a name that gives way, a snug area, and a layout that wraps."""

from collections.abc import Callable, Iterator
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QLayoutItem, QLineEdit, QScrollArea, QSizePolicy, QWidget

from suite.drawing.style import saved
from suite.engine.documents import MAX_NAME_LENGTH
from suite.ui.desk import Desk
from suite.ui.widgets import Dialog, tooltip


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
    """Sets its widgets like words in a paragraph."""

    def __init__(self, gap: int) -> None:
        super().__init__()
        self._gap = gap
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
            yield item, QRect(QPoint(x, top), size)
            x, foot = x + size.width() + self._gap, max(foot, top + size.height())
