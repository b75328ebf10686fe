"""The chronicle's pictures. Each is painted once, so that a file holds it once however often it shows."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from suite.campaign.annals import Annal
from suite.campaign.state import View
from suite.drawing.campaign_battle import paint_field, paint_troop
from suite.drawing.campaign_map import map_bounds
from suite.drawing.campaign_position import paint_annal, paint_emblem
from suite.drawing.style import PARCHMENT, fit, saved
from suite.reports.campaign_pictures import map_plate
from suite.reports.pages import Paint, picture

_SMALL = QSize(96, 96)
FIELD = QSize(540, 360)


Pulse = Callable[[int, int], None]  # is told how much is done, and of how much; it may raise, to cancel


def unwatched(_done: int, _total: int) -> None:
    """The Pulse of work that nobody waits for."""


def clear_picture(size: QSize, paint: Paint) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter, saved(painter):
        paint(painter, QRectF(image.rect()))
    return image


class Plates:
    def __init__(self, view: View) -> None:
        self._view, self._tables = view, view.tables
        self.bounds = map_bounds(view.tables.map)
        self.map = map_plate(view.tables.map)
        self.troop, self.emblem, self.field = cache(self._troop), cache(self._emblem), cache(self._field)

    def paint_turn(self, annal: Annal, painter: QPainter, rect: QRectF) -> None:
        """What lies over the map."""
        with saved(painter):
            fit(painter, self.bounds, rect)
            paint_annal(painter, self._view, annal)

    def _troop(self, side: str, troop: str) -> QImage:
        return clear_picture(_SMALL, lambda painter, rect: paint_troop(painter, rect, self._tables, side, troop))

    def _emblem(self, side: str, label: str = "") -> QImage:
        return clear_picture(_SMALL, lambda painter, rect: paint_emblem(painter, rect, self._tables, side, label))

    def _field(self, number: int) -> QImage:
        def paint(painter: QPainter, rect: QRectF) -> None:
            painter.fillRect(rect, PARCHMENT)
            paint_field(painter, rect, self._tables.field_numbered(number))

        return picture(FIELD, paint)
