"""Small widgets of the builder: a limit's bar, and the field for the agreed points."""

from fractions import Fraction

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from suite.armies.limits import Exact, Reading
from suite.armies.roster import MAX_POINTS
from suite.drawing.style import faded, pen, saved
from suite.engine.text import _
from suite.ui.decimals import DecimalField
from suite.ui.theme import theme
from suite.ui.widgets import ignore_passing_wheel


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


class PointsField(DecimalField):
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
