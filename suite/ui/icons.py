"""The line icons of resources/icons, in the theme's colours."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from suite.engine.resources import RESOURCES
from suite.ui.theme import theme

_DRAWN_AT = b'<svg width="72" height="72" '  # sharp up to 4K


def icon(name: str, colour: str = "text") -> QIcon:
    """`colour` is a field of Theme."""
    return _coloured(name, getattr(theme(), colour), theme().edge)


@cache
def _coloured(name: str, colour: str, disabled: str) -> QIcon:
    made = QIcon(_drawn(name, colour))
    made.addPixmap(_drawn(name, disabled), QIcon.Mode.Disabled)  # Qt's own grey is as bright as a dark theme's text
    return made


@cache
def _drawn(name: str, colour: str) -> QPixmap:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.replace(b"currentColor", colour.encode()).replace(b"<svg ", _DRAWN_AT, 1))
    return pixmap.copy()  # a picture that has been painted on keeps its paint engine, of some 160 kB


def painted(paint: Callable[[QPainter, QRectF], None]) -> QPixmap:
    """A small square picture, sharp up to 4K."""
    pixmap = QPixmap(72, 72)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(pixmap.rect()))
    return pixmap.copy()


def set_icon(button: QAbstractButton, name: str, colour: str = "text") -> None:
    """The icon follows later changes of theme."""
    button.setProperty("themed_icon", f"{name} {colour}")
    button.setIcon(icon(name, colour))


def recolour_icons() -> None:
    for widget in QApplication.allWidgets():
        if isinstance(widget, QAbstractButton) and (themed := widget.property("themed_icon")):
            widget.setIcon(icon(*themed.split()))


class Sign(QWidget):
    """An icon that is not a button."""

    def __init__(self, name: str, colour: str = "text", size: int = 18) -> None:
        super().__init__()
        self.name, self._colour = name, colour
        self.setFixedSize(QSize(size, size))

    def show_icon(self, name: str, colour: str = "text") -> None:
        self.name, self._colour = name, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self.name, self._colour).paint(painter, self.rect())
