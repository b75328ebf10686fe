"""Choosing a list and the agreed points for a new army."""

import re
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QTabWidget, QWidget

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.limits import Exact
from suite.armies.shipped import matched_pairs
from suite.catalogue import ARMY_RULES
from suite.drawing.style import font, pen, saved
from suite.drawing.troops import paint_symbol
from suite.engine.text import _, fold
from suite.store.library import Library
from suite.ui.armies.keeping import house_lists, own_lists
from suite.ui.armies.list_sheet import ListSheet
from suite.ui.armies.parts import PointsField
from suite.ui.parts import ShortLabel, TallArea
from suite.ui.theme import theme
from suite.ui.widgets import Dialog, button, caption, choice_list, column, frame, label, row, search_field

_CARD = QSize(270, 70)


class _ListCard(QAbstractButton):
    def __init__(self, army_list: ArmyList, raise_it: Callable[[], None]) -> None:
        super().__init__()
        self.army_list, self._raise_it = army_list, raise_it
        self.setAccessibleName(army_list.title)
        self.setCheckable(True)
        self.setFixedSize(_CARD)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._raise_it()

    def paintEvent(self, event: QPaintEvent) -> None:
        army_list, colours = self.army_list, theme()
        symbols = list(dict.fromkeys(army_list.symbol_of(army_list.profile(troop)) for troop in army_list.troops))
        with QPainter(self) as painter, saved(painter):
            painter.setPen(pen(colours.accent, 2) if self.isChecked() else pen(colours.line, 1))
            painter.setBrush(QColor(colours.chosen if self.isChecked() or self.underMouse() else colours.card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            paint_symbol(painter, QRectF(8, 8, 54, 54), symbols[0], army_list.colour)
            for place, symbol in enumerate(symbols[1:6]):
                paint_symbol(painter, QRectF(70 + 26 * place, 43, 23, 19), symbol, army_list.colour)
            for text, letters, colour, box in (
                (army_list.title, font(14, serif=True, bold=True), colours.text, QRectF(70, 6, 196, 20)),
                (army_list.word(army_list.period), font(11), colours.muted, QRectF(70, 25, 196, 16)),
            ):
                painter.setFont(letters)
                painter.setPen(QColor(colour))
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)


class ListPicker(Dialog):
    """`chosen` gets the list and the points. More buttons may be put in `offers`."""

    def __init__(
        self, parent: QWidget, library: Library, title: str, confirm: str, chosen: Callable[[ArmyList, Exact], None]
    ) -> None:
        super().__init__(parent, title, confirm)
        self._chosen = chosen
        self.army_list: ArmyList = next(iter(house_lists().values()))
        self._title, self._sheet, self._points = ShortLabel(role="title"), ListSheet(with_factors=False), PointsField()
        self._points.agreed.connect(lambda: self._show(self.army_list))
        self._agreed = frame(row(label(_("Agreed points"), "strong"), self._points))
        self._tabs, self._cards = QTabWidget(), QButtonGroup(self)
        for rules in ARMY_RULES.values():
            self._tabs.addTab(self._pairs(rules), caption(rules.name))
        self._own = sorted(own_lists(library).values(), key=lambda each: _in_order(each.name))
        self._names = choice_list(_("Your lists"), (f"{each.name} · {each.rules.name}" for each in self._own))
        if self._own:
            self._tabs.addTab(self._own_page(), _("Your lists"))
        self._tabs.currentChanged.connect(self._tab_changed)
        details = column(self._title, TallArea(self._sheet), spacing=2)
        details.addStrut(min(self.fontMetrics().horizontalAdvance("0" * 70), 2 * _CARD.width()))
        self.body.addLayout(row(self._tabs, details, spacing=20))
        self.offers = row()
        self.buttons.insertLayout(0, self.offers)
        self.buttons.insertWidget(2, self._agreed)
        self.buttons.insertSpacing(3, 16)
        self._points.show_points(self.army_list.rules.usual_points)
        self._tab_changed()

    def offer(self, text: str, icon: str, job: Callable[[], object]) -> None:
        """A button that leaves the picker for something else."""

        def leave() -> None:
            self.reject()
            job()

        self.offers.addWidget(button(text, leave, icon))

    def _pairs(self, rules: ArmyRules) -> QWidget:
        pairs = QGridLayout()
        for down, pair in enumerate(pair for pair in matched_pairs(house_lists()) if pair[0].rules == rules):
            for across, army_list in zip((0, 2), pair, strict=True):
                self._cards.addButton(card := _ListCard(army_list, self.confirm))
                card.toggled.connect(lambda is_checked, each=army_list: self._show(each) if is_checked else None)
                pairs.addWidget(card, down, across)
            pairs.addWidget(label(_("against"), "muted"), down, 1)
        return frame(column(pairs, None, margin=6))

    def _own_page(self) -> QWidget:
        self._names.setCurrentRow(0)
        self._names.currentRowChanged.connect(lambda at: self._show(self._own[at]))
        self._names.itemDoubleClicked.connect(self.confirm)
        return frame(column(search_field(_("Search"), self._narrow), self._names, margin=6))

    def _narrow(self, search: str) -> None:
        for at in range(self._names.count()):
            is_shown = all(word in fold(self._names.item(at).text()) for word in fold(search).split())
            self._names.setRowHidden(at, not is_shown)
        shown = (at for at in range(self._names.count()) if not self._names.isRowHidden(at))
        self._names.setCurrentRow(next(shown, self._names.currentRow()))

    def _tab_changed(self) -> None:
        cards = self._tabs.currentWidget().findChildren(_ListCard)
        if cards:
            cards[0].setChecked(True)
        self._show(cards[0].army_list if cards else self._own[self._names.currentRow()])

    def _show(self, army_list: ArmyList) -> None:
        if army_list.rules != self.army_list.rules:
            self._points.show_points(army_list.rules.usual_points)
        self.army_list = army_list
        self._agreed.setVisible(not army_list.rules.notation)
        self._title.show_text(army_list.title)
        self._sheet.show_list(army_list, self._points.points)

    def confirm(self) -> None:
        army_list, points = self.army_list, self._points.points
        self.accept()
        self._chosen(army_list, points)


def _in_order(name: str) -> str:
    """So that I/2 comes before I/10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), fold(name))
