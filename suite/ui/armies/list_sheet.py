"""A list as a player reads it: who they were, what they may field, and how their troops fight."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from suite.armies import wording
from suite.armies.limits import Counted, Exact, Reading
from suite.armies.model import ArmyList, Roster
from suite.drawing.troops import paint_symbol
from suite.engine.text import _, number
from suite.ui.parts import Picture, ShortLabel
from suite.ui.widgets import Dialog, column, empty, label, scrolling, tooltip


class ListSheet(QWidget):
    """`with_factors` adds a column for each of the game's factors, which needs a wide window."""

    def __init__(self, with_factors: bool) -> None:
        super().__init__()
        self._with_factors = with_factors
        self._lines = column()
        self.setLayout(self._lines)

    def show_list(self, army_list: ArmyList, points: Exact) -> None:
        empty(self._lines)
        about = " · ".join(filter(None, (army_list.rules.name, army_list.period)))
        self._lines.addWidget(ShortLabel(about, "section"))
        self._lines.addWidget(label(army_list.note, wrap=True))
        self._lines.addLayout(self._table(Roster("", army_list, points)))
        self._lines.addWidget(label(wording.terms(army_list), wrap=True))
        self._lines.addWidget(label(wording.provenance(army_list), "muted", wrap=True))
        self._lines.addStretch(1)

    def _table(self, unraised: Roster) -> QGridLayout:
        army_list = unraised.army_list
        headings = [(_("Cost"), ""), (_("Share"), ""), (_("Points"), ""), (_("Formations"), "")]
        if self._with_factors:
            headings += [(_(factor.name), _(factor.meaning)) for factor in army_list.rules.factors]
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(1, 150)
        for across, (heading, meaning) in enumerate(headings, 2):
            grid.addWidget(cell := _cell(heading, "section"), 0, across)
            cell.setToolTip(meaning and tooltip(meaning))
        for down, (name, own) in enumerate(unraised.own_readings().items(), 1):
            troop, share, cap = army_list.by_name[name], own[Counted.POINTS], own.get(Counted.FORMATIONS)
            kind = army_list.type_of(troop)
            grid.addWidget(Picture(40, 34, partial(paint_symbol, symbol=kind.symbol, colour=army_list.colour)), down, 0)
            arm = _("{type}, mounted") if kind.mounted else _("{type}, on foot")
            names = column(ShortLabel(name, "strong"), ShortLabel(arm.format(type=_(kind.name)), "muted"), spacing=0)
            grid.addLayout(names, down, 1)
            cells = [number(troop.cost), _percent(share, unraised.points), wording.span(share)]
            cells.append(str(cap.most) if cap else _("any"))
            for across, text in enumerate(
                cells + wording.factors(army_list.profile(troop), army_list.rules) * self._with_factors, 2
            ):
                grid.addWidget(_cell(text), down, across)
        return grid


def _cell(text: str, role: str = "") -> QLabel:
    cell = label(text, role)
    cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return cell


def _percent(share: Reading, points: Exact) -> str:
    least, most = (number(float(100 * (end or 0) / points), 1) for end in (share.least, share.most))
    return _("{least} to {most} %").format(least=least, most=most)


def show_list(parent: QWidget, roster: Roster) -> None:
    dialog, sheet = Dialog(parent, roster.army_list.name), ListSheet(with_factors=True)
    sheet.show_list(roster.army_list, roster.points)
    dialog.body.addWidget(scrolling(sheet))
    dialog.resize(max(sheet.minimumSizeHint().width() + 130, 900), 560)
    dialog.open()
