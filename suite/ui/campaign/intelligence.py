"""What a side has learned of the enemy's flags, with its own notes."""

from collections.abc import Iterator

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from suite.campaign import intelligence
from suite.campaign.state import Flag
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.panels import CardsPanel
from suite.ui.parts import ShortLabel
from suite.ui.widgets import column, frame, label, row

_LINES = (1, 8)  # a note's box grows between these


class _Note(QPlainTextEdit):
    """Saved at every change."""

    def __init__(self, chair: Chair, about: str, name: str) -> None:
        super().__init__(chair.note(about))
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setTabChangesFocus(True)
        self.textChanged.connect(lambda: chair.keep_note(about, self.toPlainText()))
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        lines = min(max(self.document().lineCount(), _LINES[0]), _LINES[1])
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 22)


class IntelligencePanel(CardsPanel):
    def _cards(self) -> Iterator[QWidget]:
        view, annals = self._chair.view, self._chair.annals()
        enemy = view.tables.enemy(view.viewer)
        for flag in view.board.flags_of(enemy):
            yield self._card(flag, intelligence.report(view, annals, flag))
        for flag in (flag for flag in view.board.fallen if flag.side == enemy):
            yield self._card(flag, intelligence.report(view, annals, flag))
        yield _Note(self._chair, "", _("Your notes on the campaign"))
        yield label(_("Your notes show on no other screen, and in no file that is sent."), "muted", wrap=True)

    def _card(self, flag: Flag, report: intelligence.Report) -> QWidget:
        tables = self._chair.view.tables
        top = row(pieces.flag_picture(tables, flag), ShortLabel(flag.name, "strong"))
        top.setStretch(1, 1)
        lines = column(top, label(report.position, wrap=True), label(report.troops, "muted", True), margin=8, spacing=2)
        if flag.seen and report.stands:
            lines.addWidget(pieces.blocks(tables, flag.side, flag.seen.force))
        for line in report.since:
            lines.addWidget(label(line, "muted", wrap=True))
        lines.addWidget(_Note(self._chair, flag.id, _("Your notes on {army}").format(army=flag.name)))
        card = frame(lines, "card")
        card.setAccessibleName(flag.name)
        return card
