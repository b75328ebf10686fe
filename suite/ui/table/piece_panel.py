"""The selected piece: what it is, what can be done with it, and the odds of what it is in for."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from suite.drawing.battle import paint_mark
from suite.drawing.blocks import paint_block
from suite.drawing.counters import paint_counter
from suite.drawing.troops import paint_symbol
from suite.engine.game import Note
from suite.engine.table import Forecast, Grip, Mark, Offer, Piece
from suite.engine.text import _
from suite.ui.findings import Remark, percent, rule_link
from suite.ui.parts import Picture
from suite.ui.table.hand import Hand
from suite.ui.widgets import button, column, empty, frame, label, row, tooltip

_GAP, _TRIM = 4, 20  # between buttons; for margins and a scroll bar


def in_lines(controls: Iterable[QWidget], room: int) -> list[list[QWidget]]:
    """As many to a line as there is room for."""
    lines: list[list[QWidget]] = []
    for control in controls:
        if lines and sum(each.sizeHint().width() + _GAP for each in (*lines[-1], control)) <= room:
            lines[-1].append(control)
        else:
            lines.append([control])
    return lines


class Hover(QObject):
    """Shows what a button would do while the pointer or the focus is on it."""

    def __init__(self, control: QWidget, hand: Hand, action: Any) -> None:
        super().__init__(control)
        self._hand, self._action = hand, action
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        trial = self._hand.trial
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn) and not self._hand.aiming:
            self._hand.try_action(self._action)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut) and trial and trial.action == self._action:
            self._hand.let_go()
        return False


class PiecePanel(QScrollArea):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self._hand = hand
        self._about, self._remark, self._odds = column(spacing=4), column(), column(spacing=4)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(frame(column(self._about, self._remark, self._odds, None, margin=4)))
        # Odds and words wait for the hand to pause, so that they never hold a drag up.
        self._pause = QTimer(self, singleShot=True, interval=50)
        self._pause.timeout.connect(self.show_trial)
        hand.selected.connect(self._show_piece)
        hand.tried.connect(self._pause.start)

    def _show_piece(self) -> None:
        piece, handling = self._hand.piece, self._hand.handling
        empty(self._about)
        if not self._hand.battle.pieces:
            return
        if piece is None and self._hand.battle.outcome:
            return
        if piece is None:
            hint = _("Click a formation or a commander, or press N for the next. Hold Shift and drag to measure.")
            if self._hand.has_groups:
                hint = _(
                    "Click a piece, or press N for the next. Double-click or press G for its whole group; hold Ctrl "
                    "and click or drag for a part of one. Hold Shift and drag to measure."
                )
            elif self._hand.battle.scene.ground.map:
                hint = _(
                    "Click a piece, or press N for the next. Arrows go through the lit hexes, and Enter takes one."
                )
            self._about.addWidget(label(hint, "muted", True))
            return
        self._about.addLayout(_title(piece))
        for mark in piece.marks:
            self._about.addLayout(_mark_line(mark))
        room = self.width() - _TRIM
        for _group, offers in groupby(handling.offers, key=lambda offer: offer.group):
            for controls in in_lines(map(self._offer_button, offers), room):
                self._about.addLayout(row(*controls, spacing=_GAP))
        for line in (*handling.facts, _how_to_move(handling.grips)):
            if line:
                self._about.addWidget(label(line, "muted", True))

    def _offer_button(self, offer: Offer[Any]) -> QWidget:
        control = button(offer.label, partial(self._take, offer))
        control.setToolTip(tooltip(_("Key: {key}").format(key=offer.key)))
        if offer.action is not None:
            Hover(control, self._hand, offer.action)
        return control

    def _take(self, offer: Offer[Any]) -> None:
        if (table := self.focusProxy()) is not None:
            table.setFocus()
        self._hand.take_offer(offer)

    def show_trial(self) -> None:
        self._pause.stop()
        hand, trial = self._hand, self._hand.trial
        empty(self._remark)
        empty(self._odds)
        if hand.aiming:
            self._remark.addWidget(label(_("Click the target. Or use the arrow keys and Enter."), "strong", True))
        if trial and (why := trial.refusal or trial.limit):
            self._remark.addWidget(Remark("error" if trial.refusal else "warning", why.reason, why.rule))
        if trial and trial.foresight.notes:
            self._remark.addWidget(frame(column(*map(note_line, trial.foresight.notes), margin=8, spacing=0), "card"))
        if hand.piece and not (trial and (trial.refusal or trial.is_edit)):
            for forecast in hand.battle.game.forecasts(
                hand.battle.view, hand.piece.id, trial.action if trial else None
            ):
                self._odds.addWidget(odds_card(forecast))


def _title(piece: Piece) -> QLayout:
    paint = paint_block if piece.is_block else paint_symbol
    picture = Picture(34, 30, lambda painter, rect: paint(painter, rect, piece.symbol, piece.colour))
    if piece.counter:
        whole = replace(piece, base=(5, 4), is_awaited=False)
        picture = Picture(62, 50, lambda painter, rect: paint_counter(painter, rect.adjusted(1, 1, -3, -3), whole))
    line = row(picture, label(piece.name, "heading", True))
    line.setStretch(1, 1)
    return line


def _mark_line(mark: Mark) -> QLayout:
    line = row(
        Picture(20, 20, lambda painter, rect: paint_mark(painter, rect, replace(mark, figure=""))),
        label(mark.meaning, wrap=True),
    )
    line.setStretch(1, 1)
    return line


def _how_to_move(grips: tuple[Grip, ...]) -> str:
    if Grip.WHEEL in grips or Grip.SPIN in grips:
        return _("Drag it, or its handles to swing it. Keys: arrows, Q and E, then Enter.")
    return _("Drag it. Keys: arrows, then Enter.") if grips else ""


def note_line(note: Note) -> QLayout:
    """One with no rule heads those that follow."""
    line = row(label(note.text, "" if note.rule else "strong", True), *([rule_link(note.rule)] if note.rule else []))
    line.setStretch(0, 1)
    return line


def odds_card(forecast: Forecast) -> QWidget:
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(8)
    grid.setColumnStretch(1, 1)
    for place, chance in enumerate(each for each in forecast.chances if each.probability):
        figure = label(percent(chance.probability), "strong")
        figure.setToolTip(tooltip(_("Exactly {fraction}").format(fraction=chance.probability)))
        grid.addWidget(figure, place, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(chance.of, wrap=True), place, 1)
    return frame(
        column(label(forecast.title, "section", True), *map(note_line, forecast.notes), grid, margin=8, spacing=2),
        "card",
    )
