"""Choosing a list and the agreed points for a new army."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QWidget

from suite.armies.editing import new_roster
from suite.armies.model import ArmyList, Roster
from suite.armies.shipped import matched_pairs
from suite.drawing.style import font, pen, saved
from suite.drawing.troops import paint_symbol
from suite.engine.text import _
from suite.ui.armies.list_sheet import ListSheet
from suite.ui.armies.parts import PointsField
from suite.ui.theme import theme
from suite.ui.widgets import Dialog, button, column, frame, label, row, scrolling

_CARD = QSize(236, 70)


class _ListCard(QAbstractButton):
    def __init__(self, army_list: ArmyList, raise_it: Callable[[], None]) -> None:
        super().__init__()
        self.army_list, self._raise_it = army_list, raise_it
        self.setAccessibleName(army_list.name)
        self.setCheckable(True)
        self.setFixedSize(_CARD)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._raise_it()

    def paintEvent(self, event: QPaintEvent) -> None:
        army_list, colours = self.army_list, theme()
        symbols = list(dict.fromkeys(army_list.type_of(troop).symbol for troop in army_list.troops))
        with QPainter(self) as painter, saved(painter):
            painter.setPen(pen(colours.accent, 2) if self.isChecked() else pen(colours.line, 1))
            painter.setBrush(QColor(colours.chosen if self.isChecked() or self.underMouse() else colours.card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            paint_symbol(painter, QRectF(8, 8, 54, 54), symbols[0], army_list.colour)
            for place, symbol in enumerate(symbols[1:6]):
                paint_symbol(painter, QRectF(70 + 26 * place, 43, 23, 19), symbol, army_list.colour)
            for text, letters, colour, box in (
                (army_list.name, font(14, serif=True, bold=True), colours.text, QRectF(70, 6, 162, 20)),
                (army_list.period, font(11), colours.muted, QRectF(70, 25, 162, 16)),
            ):
                painter.setFont(letters)
                painter.setPen(QColor(colour))
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)


class ListPicker(Dialog):
    def __init__(
        self,
        parent: QWidget,
        lists: dict[str, ArmyList],
        chosen: Callable[[Roster], None],
        own_list: Callable[[], None],
    ) -> None:
        super().__init__(parent, _("Choose an army"), _("Raise this army"))
        self._chosen, self._own_list = chosen, own_list
        self._list = next(iter(lists.values()))
        self._title, self._sheet, self._points = label(role="title"), ListSheet(with_factors=False), PointsField()
        self._points.show_points(self._list.rules.usual_points)
        self._points.agreed.connect(lambda: self._show(self._list))
        cards, pairs = QButtonGroup(self), QGridLayout()
        for down, pair in enumerate(matched_pairs(lists)):
            for across, army_list in zip((0, 2), pair, strict=True):
                cards.addButton(card := _ListCard(army_list, self.confirm))
                card.toggled.connect(partial(self._card_toggled, army_list))
                pairs.addWidget(card, down, across)
            pairs.addWidget(label(_("against"), "muted"), down, 1)
        details = frame(column(self._title, scrolling(self._sheet), spacing=2))
        details.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 70))
        self.body.addLayout(row(column(pairs, None), details, spacing=20))
        self.buttons.insertWidget(0, button(_("Use a list file…"), self._use_own_list, "import"))
        self.buttons.insertLayout(2, row(label(_("Agreed points"), "strong"), self._points))
        self.buttons.insertSpacing(3, 16)
        cards.buttons()[0].setChecked(True)

    def _card_toggled(self, army_list: ArmyList, is_checked: bool) -> None:
        if is_checked:
            self._show(army_list)

    def _show(self, army_list: ArmyList) -> None:
        self._list = army_list
        self._title.setText(army_list.name)
        self._sheet.show_list(army_list, self._points.points)

    def _use_own_list(self) -> None:
        self.reject()
        self._own_list()

    def confirm(self) -> None:
        roster = replace(new_roster(self._list), points=self._points.points)
        self.accept()
        self._chosen(roster)
