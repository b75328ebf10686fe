"""The builder's body, for any game. It knows nothing of the library: it is shown a roster and asks for another."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from suite.armies import editing, wording
from suite.armies.check import check
from suite.armies.collection import Collection
from suite.armies.limits import Counted, Item, Reading, Upgraded
from suite.armies.listing import further_terms, listing
from suite.armies.roster import Roster
from suite.armies.troops import Troop
from suite.drawing.troops import paint_symbol as paint_troop_symbol
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.ui.armies.field import Field, Parade
from suite.ui.armies.troop_rows import CompactRow, GroupRow, SymbolPainter, TotalRow, TroopRow
from suite.ui.findings import FindingsList
from suite.ui.parts import SnugArea
from suite.ui.widgets import button, column, empty, frame, label, row, scrolling, tooltip

_LIST_WIDTH = 56  # in digits, so that it grows with the font
_WIDE_LIST = 82
_FINDINGS_LINES = 9  # more than these scroll


class ArmyBuilder(QWidget):
    """Its owner answers `edited` by calling `show_roster` with the roster that then stands.

    `paint_symbol(painter, rect, troop)` draws a troop's picture, for a game whose troop types have none.
    `verdict=False` leaves out the total bar and the findings, for an owner that shows its own.
    The owner may put buttons in `tools`, and set `collection` to the player's miniatures.
    """

    edited = Signal(object, str)  # the new Roster, and the edit's name for Undo
    refused = Signal(str)  # why an edit could not be made

    roster: Roster  # once one is shown

    def __init__(self, paint_symbol: SymbolPainter | None = None, verdict: bool = True) -> None:
        super().__init__()
        self._paint_symbol = paint_symbol or self._paint_type
        self._has_verdict, self._has_ground = verdict, paint_symbol is None
        self._built_for: object = None
        self.collection = Collection()
        self.rows: dict[Item, TroopRow | CompactRow] = {}
        self._groups: list[GroupRow] = []
        self._rows = column(spacing=4)
        self.total, self.findings = TotalRow(), FindingsList(_("This army is legal."))
        self.field, self._parade = Field(self._edit), Parade(_("Press + beside a troop to add it."))
        self._terms, self._remarks = label(role="muted", wrap=True), label(role="strong")
        self._troops = frame(column(self.total, scrolling(frame(column(self._rows, None, spacing=0)))))
        self.tools = row()
        self._more_commanders = button(_("Add a subordinate"), self._add_subordinate, "flag")
        self._bar = frame(column(row(self.tools, None, self._remarks, self._more_commanders), self._terms, spacing=4))
        self._verdict = SnugArea(frame(column(self.findings, None, margin=4, spacing=0)), _FINDINGS_LINES)
        army = column(self._bar, self.field, self._parade, self._verdict)
        army.setStretch(1, 1)
        army.setStretch(2, 1)
        # Without ground to stand beside, the troops take the whole width and the findings go under them.
        panes = (row if self._has_ground else column)(self._troops, army, spacing=12)
        panes.setStretch(int(self._has_ground), 1)
        self.setLayout(panes)
        self.total.setVisible(verdict)
        self._verdict.setVisible(verdict)
        self._bar.setVisible(self._has_ground)

    def show_roster(self, roster: Roster) -> None:
        self.roster = roster
        if (offered := (roster.army_list, roster.offered_upgrades())) != self._built_for:
            self._built_for = offered
            self._build(roster)
        own, shortfalls = roster.own_readings(), self.collection.shortfalls(roster)
        for each in self.rows.values():
            each.show_troop(roster, own)
        for name, troop in roster.army_list.by_name.items() if self._has_ground else ():
            is_short = any(name in finding.about for finding in shortfalls)
            self.rows[name].owned.show_use(roster, troop, self.collection, is_short)
        for group, reading in zip(self._groups, _shared(roster), strict=True):
            group.show_group(roster, reading)
        (self.field if roster.rules.organisation else self._parade).show_roster(roster)
        self._remarks.setText(" · ".join(wording.remarks(roster)))
        if self._has_verdict:
            self.total.show_total(roster)
            self.findings.show_findings(check(roster) + shortfalls)

    def _build(self, roster: Roster) -> None:
        army_list, has_formations = roster.army_list, roster.rules.organisation is not None
        paint, edit = self._paint_symbol, self._edit
        if has_formations:
            self.rows = {each.name: TroopRow(each, army_list.word(each.name), paint, edit) for each in army_list.troops}
        elif self._has_ground:
            listed = {each.item: each for each in listing(roster) if each.symbol or not isinstance(each.item, str)}
            self.rows = {item: CompactRow(item, army_list, paint, edit, each) for item, each in listed.items()}
        else:
            self.rows = {name: CompactRow(name, army_list, paint, edit, None) for name in army_list.by_name}
        self._groups = [GroupRow(wording.subject(reading.limit, army_list)) for reading in _shared(roster)]
        empty(self._rows)
        for each in (*self.rows.values(), *self._groups):
            self._rows.addWidget(each)
        self._terms.setText(" ".join(further_terms(roster)) if roster.rules.notation else "")
        self._terms.setVisible(bool(self._terms.text()))
        self._remarks.clear()  # the last army's, beside this one's button, would widen the window for good
        self._more_commanders.setToolTip(tooltip(wording.terms(army_list)))
        self._more_commanders.setVisible(has_formations)
        self.field.setVisible(has_formations)
        self._parade.setVisible(self._has_ground and not has_formations)
        digits = _WIDE_LIST if self._has_ground and not has_formations else _LIST_WIDTH
        self._troops.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * digits))

    def _paint_type(self, painter: QPainter, rect: QRectF, troop: Troop) -> None:
        army_list = self.roster.army_list
        paint_troop_symbol(painter, rect, army_list.symbol_of(army_list.profile(troop)), army_list.colour)

    def _edit(self, what: str, change: Callable[[Roster], Roster]) -> None:
        self.field.finish_naming()  # buttons take no focus, so a name may be half typed
        before = self.roster
        try:
            self.edited.emit(change(before), what)
        except CastrumError as error:
            self.refused.emit(str(error))
        if self.field.formations and self.roster.entries[:-1] == before.entries:
            self.field.reveal(self.field.formations[-1])

    def _add_subordinate(self) -> None:
        count = len(self.roster.subordinates)
        self._edit(_("Add a subordinate"), editing.add_subordinate)
        if len(self.roster.subordinates) > count:
            self.field.commands[-1].start_naming()
            self.field.reveal(self.field.commands[-1])


def _shared(roster: Roster) -> list[Reading]:
    """The limits that no troop's own bar shows."""
    on_own_bar = Counted.POINTS if roster.rules.organisation else Counted.PIECES
    return [
        reading
        for reading in roster.readings()
        if not (limit := reading.limit).unless
        and not roster.rules.notation
        and not any(isinstance(item, Upgraded) and item.troop for item in limit.troops)
        and (len(limit.troops) > 1 or (limit.name and limit.troops and limit.counted is not on_own_bar))
    ]
