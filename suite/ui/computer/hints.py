"""What the veteran would do in a person's place, knowing only what he knows."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.engine.game import Plan
from suite.players.playing import PLAYERS
from suite.ui.computer.opponent import Sight, decision_of
from suite.ui.computer.thinker import Thinker


class Adviser(QObject):
    """Its owner calls `forget` after every change to the match, or to who is looking."""

    changed = Signal()

    def __init__(self, parent: QObject, match: Sight) -> None:
        super().__init__(parent)
        self._match, self._thinker = match, Thinker(self)
        self.plan: Plan[Any] = ()

    @property
    def is_thinking(self) -> bool:
        return self._thinker.is_busy

    def ask(self, seat: str) -> None:
        self._thinker.think(PLAYERS["veteran"], decision_of(self._match, seat), self.offer)
        self.offer(())

    def offer(self, plan: Plan[Any]) -> None:
        self.plan = plan
        self.changed.emit()

    def forget(self) -> None:
        if self.plan or self.is_thinking:
            self._thinker.cancel()
            self.offer(())
