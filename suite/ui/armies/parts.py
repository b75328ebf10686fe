"""Small widgets of the builder: a picture, a limit's bar, a name that gives way, and a layout that wraps."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from PySide6.QtCore import QPoint, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QLayout, QLayoutItem, QSizePolicy, QWidget

from suite.armies.limits import Exact, Reading
from suite.armies.model import MAX_POINTS
from suite.drawing.style import faded, pen, saved
from suite.engine.text import _
from suite.ui.theme import theme
from suite.ui.widgets import ignore_passing_wheel, tooltip


class Picture(QWidget):
    def __init__(self, width: int, height: int, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            self._paint(painter, QRectF(self.rect()))


class Bar(QWidget):
    """The allowed band is a box, and what the roster has is a bar that should end inside it."""

    def __init__(self) -> None:
        super().__init__()
        self.reading: Reading | None = None
        self.setFixedHeight(16)
        self.setMinimumWidth(80)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_reading(self, reading: Reading) -> None:
        self.reading = reading
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (reading := self.reading) is None:
            return
        colours = theme()
        end = max(reading.value, reading.least, reading.most or 0) * Fraction(9, 8) or 1
        most = end if reading.most is None else reading.most

        def stretch(start: Exact, stop: Exact, height: float) -> QRectF:
            left, right = (2 + float(at / end) * (self.width() - 4) for at in (start, stop))
            return QRectF(left, (self.height() - height) / 2, right - left, height)

        with QPainter(self) as painter, saved(painter):
            painter.fillRect(stretch(0, end, 6), QColor(colours.line))
            band = stretch(reading.least, max(most, reading.least), 14)
            painter.setPen(pen(colours.good, 1.2))
            painter.setBrush(faded(colours.good, 0.14))
            painter.drawRoundedRect(band if band.width() else band.adjusted(-1, 0, 1, 0), 2, 2)
            painter.fillRect(stretch(0, reading.value, 6), QColor(colours.good if reading.is_met else colours.error))
            if reading.is_over:
                painter.fillRect(stretch(most, reading.value, 14), QBrush(colours.error, Qt.BrushStyle.BDiagPattern))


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


class PointsField(QDoubleSpinBox):
    """Whole points, unless a file agreed on a fraction."""

    agreed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Agreed points"))
        self.setSingleStep(10)
        ignore_passing_wheel(self)
        self.valueChanged.connect(lambda: self.agreed.emit(self.points))

    @property
    def points(self) -> Exact:
        return round(self.value()) if self.value().is_integer() else Fraction(str(self.value()))

    def show_points(self, points: Exact) -> None:
        if points != self.points:  # else it is being typed
            with QSignalBlocker(self):
                self.setDecimals(0 if points.denominator == 1 else 2)
                self.setRange(0.01 if self.decimals() else 1, MAX_POINTS)
                self.setValue(float(points))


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
