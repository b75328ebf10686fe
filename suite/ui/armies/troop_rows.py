"""The list's side of the builder: a row for each troop and for each limit on several."""

from collections.abc import Callable, Mapping
from typing import Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from suite.armies import editing, wording
from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.collection import Collection, bases_used
from suite.armies.limits import Counted, Exact, Item, Limit, Reading, Upgraded
from suite.armies.listing import Listed
from suite.armies.roster import MAX_COUNT, Roster
from suite.armies.troops import Troop
from suite.engine.text import _
from suite.ui.armies.parts import Bar
from suite.ui.icons import Sign
from suite.ui.parts import Picture, ShortLabel
from suite.ui.widgets import button, column, frame, label, row, set_look, tool_button, tooltip

SymbolPainter = Callable[[QPainter, QRectF, Troop], None]
OwnReadings = Mapping[Item, Mapping[Counted, Reading]]
_PICTURES = 260  # pixels of a compact row that are not words
_ON_ONE_LINE, _WITH_THE_BAR = 50, 35  # the digits' widths that its words need


class Edit(Protocol):
    def __call__(self, what: str, change: Callable[[Roster], Roster]) -> None:
        """Asks for a change to the roster on show. `what` names it for Undo."""


def enable_in(holder: QWidget, stepper: QWidget, is_enabled: bool) -> None:
    """Qt would pass the keyboard to the next button, and one more Space would change another troop."""
    if stepper.hasFocus() and not is_enabled:
        holder.setFocus()
    stepper.setEnabled(is_enabled)


def _each(cost: Exact) -> str:
    return _("{points} each").format(points=wording.points(cost))


class Owned(QLabel):
    """Bases used, of those that the player owns for the troop."""

    def __init__(self) -> None:
        super().__init__()
        self.hide()

    def show_use(self, roster: Roster, troop: Troop, collection: Collection, is_short: bool) -> None:
        used, owned = bases_used(roster, troop), collection.owned(troop, roster.army_list)
        words = _("Short: uses {used} of {owned} owned") if is_short else _("Uses {used} of {owned} owned")
        if is_short and used <= owned:
            words = _("Short: shares {owned} owned")
        self.setText(words.format(used=used, owned=owned))
        set_look(self, "role", "warning" if is_short else "muted")
        self.setVisible(bool(used or owned) and collection.has_any_for(roster.rules.game))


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

    def __init__(self, troop: Troop, name: str, paint: SymbolPainter, edit: Edit) -> None:
        super().__init__()
        self.troop, self.gauge, self.owned = troop, Gauge(), Owned()
        self.setProperty("role", "card")
        self.setAccessibleName(name)
        self._symbol = Picture(50, 50, lambda painter, rect: paint(painter, rect, troop))
        what = _("Add a formation of {troop}").format(troop=name)
        add = button(_("Add"), lambda: edit(what, lambda roster: editing.add_formation(roster, troop.name)), "plus")
        add.setAccessibleName(what)
        add.setToolTip(tooltip(what))
        add.setStyleSheet("padding: 1px 8px")
        top = row(ShortLabel(name, "strong"), label(_each(troop.cost), "muted"), add)
        top.setStretch(0, 1)
        self.setLayout(row(self._symbol, column(top, self.gauge, self.owned, spacing=2), margin=6, spacing=10))

    def show_troop(self, roster: Roster, own: OwnReadings) -> None:
        mine, army_list = own[self.troop.name], roster.army_list
        share, cap = mine[Counted.POINTS], mine.get(Counted.FORMATIONS)
        used = wording.formations_used(roster, self.troop.name, cap)
        self.gauge.show_reading(share, _against_band(share, roster), used, cap is None or cap.is_met)
        factors = zip(roster.rules.factors, wording.factors(army_list.profile(self.troop), roster.rules), strict=True)
        lines = [_("{factor}: {value}").format(factor=_(factor.name), value=value) for factor, value in factors]
        kind = _(army_list.type_of(self.troop).name)
        self._symbol.setToolTip(tooltip("\n".join([kind, *lines, wording.provenance(army_list)])))


class CompactRow(QFrame):
    """For a game without formations: how many of a troop or upgrade, between the fewest and the most allowed.

    With `listed` it has a second line of figures, in place of the bar and the points spent.
    """

    def __init__(
        self, item: Item, army_list: ArmyList, paint: SymbolPainter, edit: Edit, listed: Listed | None
    ) -> None:
        super().__init__()
        self.item, self._edit, self.bar, self.owned = item, edit, Bar(), Owned()
        self.setProperty("role", "card")
        self.setAccessibleName(name := wording.names([item], army_list))
        self._fewer = self._stepper("minus", _("Remove {troop}").format(troop=name), -1)
        self._more = self._stepper("plus", _("Add {troop}").format(troop=name), 1)
        self.count, self._allowed, self._spent = label(role="heading"), label(role="muted"), label()
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._spent.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        price = army_list.cost_of(item)
        cost = label(
            _each(price) if isinstance(item, str) else _("{points} each").format(points=wording.signed(price)), "muted"
        )
        # Equal widths in every row make columns of them.
        for widget, digits in ((cost, 14), (self._allowed, 8), (self.count, 3), (self._spent, 9)):
            widget.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * digits))
        if isinstance(item, str):
            symbol: QWidget = Picture(42, 38 if listed else 30, lambda p, rect: paint(p, rect, army_list.by_name[item]))
        else:
            symbol = frame(row(None, Sign("upgrade", "muted")))
            symbol.setFixedWidth(42)
        self._naming = row(ShortLabel(army_list.word(str(item)), "strong"), cost)
        self._naming.setStretch(0, 1)
        self._is_listed = listed is not None
        top = row(self._naming, self.bar, self._allowed)
        top.setStretch(0, 5)
        top.setStretch(1, 1)
        words = column(top, spacing=0)
        line = row(symbol, words, self._fewer, self.count, self._more, self._spent)
        line.setContentsMargins(3, 2, 4 if listed else 10, 2)
        line.setStretch(1, 1)
        self.setLayout(line)
        if listed:
            figures = row(ShortLabel(_figures(listed, army_list.rules), "muted"), self.owned)
            figures.setStretch(0, 1)
            words.addLayout(figures)
            self.bar.hide()
            self._spent.hide()
            cost.setHidden(bool(army_list.rules.notation))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow row the cost goes under the name, and then the bar gives way, so that the name can be read."""
        super().resizeEvent(event)
        if self._is_listed:
            return
        digits = (self.width() - _PICTURES) / self.fontMetrics().horizontalAdvance("0")
        is_narrow = digits < _ON_ONE_LINE
        self.bar.setVisible(digits >= _WITH_THE_BAR)
        self._naming.setDirection(QBoxLayout.Direction.TopToBottom if is_narrow else QBoxLayout.Direction.LeftToRight)
        self._naming.setSpacing(0 if is_narrow else 8)

    def _stepper(self, icon: str, what: str, step: int) -> QWidget:
        def change(roster: Roster) -> Roster:
            return editing.set_item_count(roster, self.item, roster.count(self.item) + step)

        return tool_button(icon, what, lambda: self._edit(what, change))

    def show_troop(self, roster: Roster, own: OwnReadings) -> None:
        item, count = self.item, roster.count(self.item)
        counted_in = [item] if isinstance(item, str) else [Upgraded(item.upgrade), item]
        readings = [reading for each in counted_in if (reading := own.get(each, {}).get(Counted.PIECES))]
        has_room = count < (MAX_COUNT if isinstance(item, str) else roster.count(item.troop))
        self.count.setText(str(count))
        self._spent.setText(wording.points(count * roster.army_list.cost_of(item)) if count else "")
        is_at_least = isinstance(item, str) and bool(readings) and count <= readings[0].least
        has_room = has_room and all(each.most is None or each.value < each.most for each in readings)
        enable_in(self, self._fewer, count > 0 and not is_at_least)
        enable_in(self, self._more, has_room)
        if readings:
            self.bar.show_reading(readings[0])
            self._allowed.setText(wording.span(readings[0]))
            set_look(self._allowed, "role", "muted" if all(each.is_met for each in readings) else "error")


def _figures(listed: Listed, rules: ArmyRules) -> str:
    named = zip(rules.factors, listed.factors, strict=True)
    figures = [f"{_(factor.name)} {value}" for factor, value in named if value.strip("–") and not factor.is_minor]
    return " · ".join(filter(None, (listed.about, listed.note if rules.notation else "", *figures)))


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
        self.top = row(self._list)  # the owner may add a link
        self.top.setStretch(0, 1)
        self.setLayout(column(self.top, self.title, self.gauge, spacing=2))

    def show_total(self, roster: Roster) -> None:
        reading = Reading(
            Limit("", Counted.POINTS), roster.spent, roster.points if roster.rules.notation else 0, roster.points
        )
        left = roster.points - reading.value
        gap = max(left, -left)
        amount = roster.rules.pieces(int(gap)) if roster.rules.notation else wording.points(gap)
        words = _("{points} over") if reading.is_over else _("{points} left")
        self._list.show_text(f"{roster.army_list.title} · {roster.rules.name}")
        self.title.setText(wording.summary(roster))
        formations = wording.formations(len(roster.entries)) if roster.rules.organisation else ""
        self.gauge.show_reading(reading, words.format(points=amount), formations)
