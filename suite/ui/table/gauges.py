"""How each army stands: its losses or its points, and the chits left in the bag."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from suite.drawing.art import paint_art
from suite.drawing.dice import paint_face
from suite.drawing.style import pen, saved
from suite.drawing.troops import STANDARD, paint_symbol
from suite.engine.table import Gauge
from suite.engine.text import _
from suite.reports.battle import points_of
from suite.ui.parts import Picture, ShortLabel
from suite.ui.table.battle import Battle
from suite.ui.table.tray import OrderOfBattleDialog, bag
from suite.ui.theme import theme
from suite.ui.widgets import button, column, empty, label, row, show_at_once


def standard(gauge: Gauge, size: int = 24) -> QWidget:
    if gauge.flag:
        return Picture(size, size, lambda painter, rect: paint_art(painter, rect, gauge.flag))
    return Picture(size, size, lambda painter, rect: paint_symbol(painter, rect, STANDARD, gauge.colour))


class _Bar(QWidget):
    def __init__(self, gauge: Gauge) -> None:
        super().__init__()
        self._share = min(gauge.lost / gauge.breaks_at, 1) if gauge.breaks_at else 0
        self.setFixedHeight(9)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole = theme(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter, saved(painter):
            painter.fillRect(whole, QColor(colours.field))
            fill = colours.error if self._share >= 0.75 else colours.warning
            painter.fillRect(QRectF(0, 0, whole.width() * self._share, self.height()), QColor(fill))
            painter.setPen(pen(colours.edge, 1))
            painter.drawRect(whole)


def _banners(gauge: Gauge) -> QWidget:
    """A flag for each that is lost, and a faint one for each that it is known to have left."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        count = int(max(gauge.lost, gauge.breaks_at))
        for place in range(count):
            painter.setOpacity(1 if place < gauge.lost else 0.25)
            paint_face(painter, QRectF(place * min(23, (rect.width() - 22) / count), 0, 22, 22), "", "flag")

    return Picture(220, 22, paint)


def _measure(gauge: Gauge) -> QWidget:
    if gauge.score is None:
        return _banners(gauge) if gauge.in_banners else _Bar(gauge)
    return label(points_of(gauge))


class Gauges(QWidget):
    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self._battle, self._lines = battle, column(margin=10)
        self._shown: object = None
        self.setLayout(self._lines)

    def refresh(self) -> None:
        gauges, tray = self._battle.scene.gauges, self._battle.scene.tray
        if (shown := (gauges, tray and (tray.bag, tray.next_count))) != self._shown:
            self._shown = shown
            empty(self._lines)
            for gauge in reversed(gauges):  # as they sit at the table
                words = column(
                    ShortLabel(gauge.name, "strong"),
                    _measure(gauge),
                    label(gauge.caption, "muted", True),
                    spacing=1,
                )
                self._lines.addLayout(line := row(standard(gauge, 34), words))
                line.setStretch(1, 1)
            if tray and tray.next_count:
                self._lines.addWidget(label(tray.next_count, "muted", True))
            if tray:
                link = button(_("Order of battle…"), self._show_the_order_of_battle, role="link")
                self._lines.addLayout(row(label(_("In the bag") if tray.bag else "", "section"), None, link))
                self._lines.addWidget(bag(tray.bag))
            show_at_once(self._lines)

    def _show_the_order_of_battle(self) -> None:
        if muster := self._battle.muster:
            OrderOfBattleDialog(self, muster.order_of_battle(self._battle.view)).open()
