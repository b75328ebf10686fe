"""The builder's body, for any game. It knows nothing of the library: it is shown a roster and asks for another."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from suite.armies import editing, wording
from suite.armies.check import check
from suite.armies.limits import Counted, Reading
from suite.armies.model import ArmyList, Roster, Troop
from suite.drawing.troops import paint_symbol as paint_troop_symbol
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.ui.armies.field import Field
from suite.ui.armies.troop_rows import CompactRow, GroupRow, SymbolPainter, TotalRow, TroopRow
from suite.ui.findings import FindingsList
from suite.ui.widgets import button, column, empty, frame, label, row, scrolling

_LIST_WIDTH = 58  # in digits, so that it grows with the font
_FINDINGS_LINES = 5  # more than these scroll


class ArmyBuilder(QWidget):
    """Its owner answers `edited` by calling `show_roster` with the roster that then stands.

    `paint_symbol(painter, rect, troop)` draws a troop's picture, for a game whose troop types have none.
    `verdict=False` leaves out the total bar and the findings, for an owner that shows its own.
    """

    edited = Signal(object, str)  # the new Roster, and the edit's name for Undo
    refused = Signal(str)  # why an edit could not be made

    roster: Roster  # once one is shown

    def __init__(self, paint_symbol: SymbolPainter | None = None, verdict: bool = True) -> None:
        super().__init__()
        self._paint_symbol = paint_symbol or self._paint_type
        self._has_verdict = verdict
        self._built_for: ArmyList | None = None
        self.rows: dict[str, TroopRow | CompactRow] = {}
        self._groups: list[GroupRow] = []
        self._rows = column(spacing=4)
        self.total, self.findings = TotalRow(), FindingsList(_("This army is legal."))
        self.field = Field(self._edit)
        self._terms = label(role="muted", wrap=True)
        self._troops = frame(column(self.total, scrolling(frame(column(self._rows, None, spacing=0)))))
        commanders = row(self._terms, button(_("Add a subordinate"), self._add_subordinate, "flag"))
        commanders.setStretch(0, 1)
        self._commanders = frame(commanders)
        self._verdict = scrolling(frame(column(self.findings, None, margin=4, spacing=0)))
        self._army = column(self._commanders, self.field, self._verdict)
        self._army.setStretch(1, 1)
        self._panes = row(self._troops, self._army, spacing=12)
        self.setLayout(self._panes)
        self.total.setVisible(verdict)
        self._verdict.setVisible(verdict)

    def show_roster(self, roster: Roster) -> None:
        self.roster = roster
        if roster.army_list != self._built_for:
            self._build(roster)
        for name, own in roster.own_readings().items():
            self.rows[name].show_troop(roster, own)
        for group, reading in zip(self._groups, _shared(roster), strict=True):
            group.show_group(roster, reading)
        if roster.rules.organisation:
            self.field.show_roster(roster)
        if self._has_verdict:
            self.total.show_total(roster)
            self.findings.show_findings(findings := check(roster))
            lines = min(max(len(findings), 1), _FINDINGS_LINES)
            self._verdict.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 11) + 4)

    def _build(self, roster: Roster) -> None:
        self._built_for = army_list = roster.army_list
        has_formations = roster.rules.organisation is not None
        kind = TroopRow if has_formations else CompactRow
        self.rows = {troop.name: kind(troop, self._paint_symbol, self._edit) for troop in army_list.troops}
        self._groups = [GroupRow(wording.subject(reading.limit)) for reading in _shared(roster)]
        empty(self._rows)
        for each in (*self.rows.values(), *self._groups):
            self._rows.addWidget(each)
        self._terms.setText(wording.terms(army_list))
        self.field.setVisible(has_formations)
        self._commanders.setVisible(has_formations)
        # Without a field to stand beside, the troops take the whole width and the findings go under them.
        direction = self._panes.Direction
        self._panes.setDirection(direction.LeftToRight if has_formations else direction.TopToBottom)
        self._panes.setStretch(0, int(not has_formations))
        self._panes.setStretch(1, int(has_formations))
        self._troops.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * _LIST_WIDTH))

    def _paint_type(self, painter: QPainter, rect: QRectF, troop: Troop) -> None:
        army_list = self.roster.army_list
        paint_troop_symbol(painter, rect, army_list.type_of(troop).symbol, army_list.colour)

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
        if len(reading.limit.troops) > 1
        or (reading.limit.name and reading.limit.troops and reading.limit.counted is not on_own_bar)
    ]
