"""The inks and lettering of maps and pages. They are the same in the light theme, the dark one and on paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

INK = QColor("#2b2219")
FADED_INK = QColor("#6b5d4a")
PARCHMENT = QColor("#f4ead2")
RED = QColor("#a32c22")
GREEN = QColor("#2f6b3a")
AMBER = QColor("#9a6200")
GOLD = QColor("#c9a13b")

SERIF = ["Palatino Linotype", "Palatino", "P052", "Georgia", "Noto Serif", "DejaVu Serif"]
SANS = ["Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]
_OUTLINE_SIZE = 100


def font(pixels: int, *, serif: bool = False, bold: bool = False, italic: bool = False) -> QFont:
    """Sized in the painter's units and not in points, so that it is the same on a screen and on a page."""
    chosen = QFont()
    chosen.setFamilies(SERIF if serif else SANS)
    chosen.setStyleHint(QFont.StyleHint.Serif if serif else QFont.StyleHint.SansSerif)
    chosen.setPixelSize(pixels)
    chosen.setBold(bold)
    chosen.setItalic(italic)
    return chosen


def pen(colour: QColor | str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield
    finally:
        painter.restore()


def fit(painter: QPainter, drawing: QRectF, target: QRectF) -> None:
    """Scales and moves the painter so that `drawing` fills the middle of `target`, undistorted."""
    scale = min(target.width() / drawing.width(), target.height() / drawing.height())
    painter.translate(target.center())
    painter.scale(scale, scale)
    painter.translate(-drawing.center())


def lettering(
    text: str, centre: QPointF, size: float, *, serif: bool = False, bold: bool = False, italic: bool = False
) -> QPainterPath:
    """One line as outlines, which keep their shape at any size and zoom, such as 0.8 cm on a table."""
    outline = _outline(text, serif, bold, italic)
    scale = size / _OUTLINE_SIZE
    placed = QTransform().translate(centre.x(), centre.y()).scale(scale, scale)
    return placed.translate(-outline.boundingRect().center().x(), 0.35 * _OUTLINE_SIZE).map(outline)


@lru_cache(maxsize=4096)
def _outline(text: str, serif: bool, bold: bool, italic: bool) -> QPainterPath:
    """Kept, because FreeType rounds an outline by what it drew last, and one page should always give the same file."""
    outline = QPainterPath()
    outline.addText(0, 0, _outline_font(serif, bold, italic), text)
    return outline


@cache
def _outline_font(serif: bool, bold: bool, italic: bool) -> QFont:
    chosen = font(_OUTLINE_SIZE, serif=serif, bold=bold, italic=italic)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return chosen


def paint_lettering(
    painter: QPainter, outline: QPainterPath, colour: QColor = INK, halo: QColor | None = None, halo_width: float = 0
) -> None:
    if halo is not None:
        painter.strokePath(outline, pen(halo, halo_width))
    painter.fillPath(outline, colour)
