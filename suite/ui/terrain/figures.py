"""A field for a length or an angle."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSizePolicy

from suite.engine.text import CM_PER_INCH, NOTATION, _
from suite.terrain.layout import MAX_CM
from suite.ui.decimals import DecimalField
from suite.ui.widgets import ignore_passing_wheel, tooltip


class FigureField(DecimalField):
    def __init__(self, name: str, about: str = "", typed: Callable[[float], object] | None = None) -> None:
        super().__init__()
        self._scale, self._shown = 1.0, 0.0
        self.setAccessibleName(name)
        self.setToolTip(tooltip(about or name))
        self.setKeyboardTracking(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        ignore_passing_wheel(self)
        if typed:
            self.valueChanged.connect(lambda value: typed(value * self._scale))

    @property
    def figure(self) -> float:
        """A length is in centimetres. One that was not touched is not rounded for having been shown in inches."""
        self.interpretText()
        is_untouched = round(self._shown / self._scale, self.decimals()) == self.value()
        return self._shown if is_untouched else round(self.value() * self._scale, 3)

    def show_length(self, cm: float, least: float = -MAX_CM, most: float = MAX_CM) -> None:
        self._scale = CM_PER_INCH if NOTATION.inches else 1
        self._show(
            cm, " " + (_("in") if NOTATION.inches else _("cm")), (least, most), 2, 0.25 if NOTATION.inches else 0.5
        )

    def show_angle(self, degrees: float) -> None:
        self._show(round(degrees, 1) % 180, "°", (-360, 360), 1, 5)

    def show_number(self, value: float, least: float, most: float, is_whole: bool) -> None:
        self._show(value, "", (least, most), 0 if is_whole else 2, 1 if is_whole else 0.05)

    def _show(self, value: float, suffix: str, bounds: tuple[float, float], decimals: int, step: float) -> None:
        self._shown = value
        with QSignalBlocker(self):
            # Setting even the same things again would wipe what is being typed.
            if suffix != self.suffix() or not suffix:
                self.setSuffix(suffix)
                self.setDecimals(decimals)
                self.setSingleStep(step)
                self.setRange(*(bound / self._scale for bound in bounds))
            if round(value / self._scale, self.decimals()) != self.value():
                self.setValue(value / self._scale)
