"""One open battle: the table between its two panels."""

from collections.abc import Callable

from PySide6.QtWidgets import QSplitter, QWidget

from suite.ui.log import LogPanel
from suite.ui.table.battle import Battle
from suite.ui.table.cards import CardTray
from suite.ui.table.gauges import Gauges
from suite.ui.table.hand import Hand
from suite.ui.table.piece_panel import PiecePanel
from suite.ui.table.replay import ReplayBar
from suite.ui.table.status import PhaseStrip, PromptCard
from suite.ui.table.view import TableView
from suite.ui.widgets import column, frame, row


class Screen(QWidget):
    def __init__(self, battle: Battle, split: Callable[..., QSplitter]) -> None:
        super().__init__()
        self.battle, self.hand = battle, Hand(battle, self)
        self.prompt, self.panel = PromptCard(battle, self.hand), PiecePanel(self.hand)
        self.table = TableView(self.hand)
        self._strip, self._gauges = PhaseStrip(battle), Gauges(battle)
        self.log = LogPanel(battle.desk, lambda turn: battle.game.turn_name(battle.view, turn))
        self.log.place_wanted.connect(self.table.show_place)
        self.replay = ReplayBar(battle)
        self.slider = self.replay.slider
        for part in (self, self.panel, self.prompt.hint):
            part.setFocusProxy(self.table)
        left = frame(column(self.prompt, self.panel, margin=8))
        middle = column(self._strip, self.table, row(self.replay, self.table.give_up_zoomer(), spacing=0), spacing=0)
        middle.setStretch(1, 1)
        self.cards = CardTray(self.hand) if battle.has_cards else None
        if self.cards:
            middle.insertWidget(2, self.cards)
        self.tab_first = [part for part in (self.table, self.cards, left) if part]  # from the table to what is asked
        news = column(self._gauges, self.log, spacing=0)
        news.setStretch(1, 1)
        right = frame(news)
        for side in (left, right):
            side.setMinimumWidth(290)
        self.setLayout(column(split("table", (left, 310), (frame(middle), 0), (right, 320))))
        battle.changed.connect(self.refresh)
        battle.desk.preferences_changed.connect(battle.changed)
        battle.changed.emit()
        if {battle.gauge(seat).facing for seat in battle.people} == {180}:
            self.table.turn_round()

    def refresh(self) -> None:
        battle = self.battle
        if any(
            part and part.isAncestorOf(self.focusWidget() or self) for part in (self.prompt, self.panel, self.cards)
        ):
            self.table.setFocus()  # the button that had it is about to go
        self._strip.refresh()
        self.prompt.refresh()
        self._gauges.refresh()
        log = battle.match.log(battle.viewer, battle.replaying)
        if self.cards:
            self.cards.refresh(log)
        self.log.show_log(log, max(battle.scene.turn, log[-1].turn))
        self.replay.refresh()
