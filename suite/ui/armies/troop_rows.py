"""The list's side of the builder: a row for each troop and for each limit on several."""

from collections.abc import Callable, Mapping
from typing import Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QWidget

from suite.armies import editing, wording
from suite.armies.limits import Counted, Limit, Reading
from suite.armies.model import MAX_COUNT, Roster, Troop
from suite.engine.text import _
from suite.ui.armies.parts import Bar
from suite.ui.icons import Sign
from suite.ui.parts import Picture, ShortLabel
from suite.ui.widgets import button, column, label, row, set_look, tool_button, tooltip

SymbolPainter = Callable[[QPainter, QRectF, Troop], None]


class Edit(Protocol):
    def __call__(self, what: str, change: Callable[[Roster], Roster]) -> None:
        """Asks for a change to the roster on show. `what` names it for Undo."""


def _each(troop: Troop) -> str:
    return _("{points} each").format(points=wording.points(troop.cost))


class Gauge(QWidget):
    """A bar, and under it the same in words."""

    def __init__(self) -> None:
        super().__init__()
        self.bar, self._sign = Bar(), Sign("good", "good", 14)
        self.words, self.aside = ShortLabel(), label(role="muted")
        line = row(self._sign, self.words, self.aside, spacing=5)
        line.setStretch(1, 1)
        self.setLayout(column(self.bar, line, spacing=1))

    def show_reading(self, reading: Reading, words: str, aside: str = "", aside_is_met: bool = True) -> None:
        self.bar.show_reading(reading)
        sign = "good" if reading.is_met and aside_is_met else "error"
        self._sign.show_icon(sign, sign)
        self.words.show_text(words)
        set_look(self.words, "role", "" if reading.is_met else "error")
        self.aside.setText(aside)
        set_look(self.aside, "role", "muted" if aside_is_met else "error")


def _against_band(reading: Reading, roster: Roster) -> str:
    return _("{amount} ({allowed})").format(amount=wording.amount(reading, roster.rules), allowed=wording.span(reading))


class TroopRow(QFrame):
    """For a game with formations: the troop's share of the points, and a button that raises a formation."""

    def __init__(self, troop: Troop, paint: SymbolPainter, edit: Edit) -> None:
        super().__init__()
        self.troop, self.gauge = troop, Gauge()
        self.setProperty("role", "card")
        self.setAccessibleName(troop.name)
        self._symbol = Picture(50, 50, lambda painter, rect: paint(painter, rect, troop))
        what = _("Add a formation of {troop}").format(troop=troop.name)
        add = button(_("Add"), lambda: edit(what, lambda roster: editing.add_formation(roster, troop.name)), "plus")
        add.setAccessibleName(what)
        add.setToolTip(tooltip(what))
        add.setStyleSheet("padding: 1px 8px")
        top = row(ShortLabel(troop.name, "strong"), label(_each(troop), "muted"), add)
        top.setStretch(0, 1)
        self.setLayout(row(self._symbol, column(top, self.gauge, spacing=2), margin=6, spacing=10))

    def show_troop(self, roster: Roster, own: Mapping[Counted, Reading]) -> None:
        share, cap, army_list = own[Counted.POINTS], own.get(Counted.FORMATIONS), roster.army_list
        used = wording.formations_used(roster, self.troop.name, cap)
        self.gauge.show_reading(share, _against_band(share, roster), used, cap is None or cap.is_met)
        factors = zip(roster.rules.factors, wording.factors(army_list.profile(self.troop), roster.rules), strict=True)
        lines = [_("{factor}: {value}").format(factor=_(factor.name), value=value) for factor, value in factors]
        kind = _(army_list.type_of(self.troop).name)
        self._symbol.setToolTip(tooltip("\n".join([kind, *lines, wording.provenance(army_list)])))


class CompactRow(QFrame):
    """For a game without formations: how many of the troop, between the fewest and the most that it allows."""

    def __init__(self, troop: Troop, paint: SymbolPainter, edit: Edit) -> None:
        super().__init__()
        self.troop, self._edit, self.bar = troop, edit, Bar()
        self.setProperty("role", "card")
        self.setAccessibleName(troop.name)
        self._fewer = self._stepper("minus", _("Remove {troop}"), -1)
        self._more = self._stepper("plus", _("Add {troop}"), 1)
        self.count, self._allowed, self._spent = label(role="heading"), label(role="muted"), label()
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._spent.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        cost = label(_each(troop), "muted")
        # Equal widths in every row make columns of them.
        for widget, digits in ((cost, 13), (self._allowed, 8), (self.count, 3), (self._spent, 9)):
            widget.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * digits))
        symbol = Picture(42, 30, lambda painter, rect: paint(painter, rect, troop))
        name = ShortLabel(troop.name, "strong")
        line = row(symbol, name, cost, self.bar, self._allowed, self._fewer, self.count, self._more, self._spent)
        line.setContentsMargins(3, 2, 10, 2)
        line.setStretch(1, 5)
        line.setStretch(3, 4)
        self.setLayout(line)

    def _stepper(self, icon: str, words: str, step: int) -> QWidget:
        name, what = self.troop.name, words.format(troop=self.troop.name)

        def change(roster: Roster) -> Roster:
            return editing.set_item_count(roster, name, roster.count(name) + step)

        return tool_button(icon, what, lambda: self._edit(what, change))

    def show_troop(self, roster: Roster, own: Mapping[Counted, Reading]) -> None:
        count, reading = roster.count(self.troop.name), own.get(Counted.PIECES)
        least, most = (reading.least, reading.most) if reading else (0, None)
        self.count.setText(str(count))
        self._spent.setText(wording.points(count * self.troop.cost) if count else "")
        self._fewer.setEnabled(count > least)
        self._more.setEnabled(count < (MAX_COUNT if most is None else most))
        if reading:
            self.bar.show_reading(reading)
            self._allowed.setText(wording.span(reading))
            set_look(self._allowed, "role", "muted" if reading.is_met else "error")


class GroupRow(QFrame):
    """A limit that several troops share."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.gauge = Gauge()
        self.setProperty("role", "card")
        self.setAccessibleName(name)
        self.setLayout(column(ShortLabel(name, "strong"), self.gauge, margin=6, spacing=2))

    def show_group(self, roster: Roster, reading: Reading) -> None:
        self.gauge.show_reading(reading, _against_band(reading, roster))


class TotalRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.gauge, self.title = Gauge(), label(role="heading")
        self._list = ShortLabel(role="section")
        self.setLayout(column(self._list, self.title, self.gauge, spacing=2))

    def show_total(self, roster: Roster) -> None:
        reading = Reading(Limit("", Counted.POINTS), roster.spent, 0, roster.points)
        left = roster.points - reading.value
        words = _("{points} over") if reading.is_over else _("{points} left")
        self._list.show_text(f"{roster.army_list.name} · {roster.rules.name}")
        self._list.setVisible(roster.rules.organisation is not None)
        self.title.setText(wording.summary(roster))
        formations = wording.formations(len(roster.entries)) if roster.rules.organisation else ""
        self.gauge.show_reading(reading, words.format(points=wording.points(max(left, -left))), formations)
