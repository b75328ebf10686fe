"""A list as a player reads it: who they were, what they may field, and how their troops fight."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from suite.armies import listing, wording
from suite.armies.army_list import ArmyList
from suite.armies.limits import Exact
from suite.armies.roster import Roster
from suite.drawing.troops import paint_symbol
from suite.engine.text import _
from suite.ui.icons import Sign
from suite.ui.parts import Picture, ShortLabel
from suite.ui.widgets import Dialog, column, empty, label, scrolling, tooltip

_AROUND = 50  # a dialog's margins and a scroll bar


class ListSheet(QWidget):
    """`with_factors` adds a column for each of the game's factors. Past `widest` they get a table of their own."""

    def __init__(self, with_factors: bool, widest: int | None = None) -> None:
        super().__init__()
        self._with_factors, self._widest = with_factors, widest
        self._lines = column()
        self._lines.setContentsMargins(0, 0, 10, 0)
        self.setLayout(self._lines)

    def show_list(self, army_list: ArmyList, points: Exact | None = None) -> None:
        unraised = Roster("", army_list, points or army_list.rules.usual_points)
        empty(self._lines)
        period = army_list.word(army_list.period)
        about = " · ".join(filter(None, (army_list.rules.name, period, *wording.traits(army_list))))
        self._lines.addWidget(ShortLabel(about, "section"))
        if army_list.note:
            self._lines.addWidget(label(army_list.word(army_list.note), wrap=True))
        self._lines.addLayout(table := _table(unraised, with_terms=True, with_factors=self._with_factors))
        if self._widest is not None and table.minimumSize().width() > self._widest:
            empty(table)
            self._lines.addLayout(terms := _table(unraised, with_terms=True, with_factors=False))
            terms.setColumnStretch(terms.columnCount(), 2)  # which keeps the figures near their names
            self._lines.addLayout(_table(unraised, with_terms=False, with_factors=True))
        for term in listing.further_terms(unraised):
            self._lines.addWidget(label(term, wrap=True))
        self._lines.addWidget(label(wording.provenance(army_list), "muted", wrap=True))
        self._lines.addStretch(1)


def _table(unraised: Roster, with_terms: bool, with_factors: bool) -> QGridLayout:
    army_list = unraised.army_list
    headings = [(heading, "") for heading in listing.headings(army_list) if with_terms]
    if with_factors:
        headings += [(_(factor.name), _(factor.meaning)) for factor in army_list.rules.factors]
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(1, 1)
    grid.setColumnMinimumWidth(1, 150)
    for across, (heading, meaning) in enumerate(headings, 2):
        grid.addWidget(cell := _cell(heading, "muted"), 0, across)
        cell.setToolTip(meaning and tooltip(meaning))
    for down, listed in enumerate(listing.listing(unraised), 1):
        paint = partial(paint_symbol, symbol=listed.symbol, colour=army_list.colour)
        picture = Picture(40, 34, paint) if listed.symbol else Sign("upgrade", "muted")
        grid.addWidget(picture, down, 0, Qt.AlignmentFlag.AlignRight)
        words = column(ShortLabel(listed.name, "strong"), spacing=0)
        if about := " · ".join(filter(None, (listed.about, listed.note))):
            words.addWidget(ShortLabel(about, "muted"))
        grid.addLayout(words, down, 1)
        for across, text in enumerate(listed.terms * with_terms + listed.factors * with_factors, 2):
            grid.addWidget(_cell(text), down, across)
    return grid


def _cell(text: str, role: str = "") -> QLabel:
    cell = label(text, role)
    cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return cell


def show_list(parent: QWidget, roster: Roster) -> None:
    dialog = Dialog(parent, roster.army_list.title)
    sheet = ListSheet(with_factors=True, widest=parent.window().width() - _AROUND - 10)
    sheet.show_list(roster.army_list, roster.points)
    dialog.body.addWidget(scrolling(sheet))
    dialog.resize(max(sheet.minimumSizeHint().width() + _AROUND, 900), 560)
    dialog.open()
