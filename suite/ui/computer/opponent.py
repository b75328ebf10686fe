"""Plays a Match's computer seats, at a pace that a person can follow."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from suite.engine.game import AnyGame, Plan
from suite.engine.match import Match
from suite.engine.text import N_
from suite.players.playing import PLAYERS, Intentions
from suite.players.searching import Decision
from suite.ui.computer.thinker import Thinker
from suite.ui.desk import Desk

# With the milliseconds for which each move is shown.
PACES = {"slow": (N_("Slow"), 1600), "steady": (N_("Steady"), 700), "brisk": (N_("Brisk"), 200)}


def pace(desk: Desk) -> int:
    return PACES.get(desk.preferences.pace, PACES["steady"])[1]


class Sight(Protocol):
    """All that a player may use of a Match."""

    @property
    def game(self) -> AnyGame: ...

    @property
    def players_seed(self) -> str: ...

    def view(self, viewer: str) -> Any: ...


def decision_of(match: Sight, seat: str) -> Decision:
    return Decision(match.game, seat, match.view(seat), random.Random(f"{match.players_seed}:{seat}"))


class Opponent(QObject):
    """Its owner calls `wake` after every change to the match, and `hold` while it should not play.

    `act` carries an action out, and says whether it could. `announce` is told of each beforehand, and says whether
    there is anything to look at meanwhile.
    """

    changed = Signal()  # it began or ceased to play, or was paused

    def __init__(
        self,
        parent: QObject,
        desk: Desk,
        match: Match[Any, Any, Any, Any],
        act: Callable[[str, Any], bool],
        announce: Callable[[str, Any], bool],
    ) -> None:
        super().__init__(parent)
        self.desk, self._match, self._act, self._announce = desk, match, act, announce
        self.is_paused = self.is_skipping = self._is_held = False
        self._thinker, self._intentions = Thinker(self), Intentions(match.game)
        self._planned_for: int | None = None  # the step after which its intentions hold
        self._next: tuple[str, Any] | None = None
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._move)

    @property
    def seat(self) -> str | None:
        """A seat of the computer's that owes a decision."""
        match = self._match
        owing = (
            seat for seat in match.computers if any(each.seat == seat for each in match.game.prompts(match.view(seat)))
        )
        return None if match.needed_roll else next(owing, None)

    @property
    def is_thinking(self) -> bool:
        return self._thinker.is_busy

    def wake(self) -> None:
        """Whatever it was about to do may no longer suit, so it starts afresh."""
        self._thinker.cancel()
        self._delay.stop()
        seat, match = self.seat, self._match
        if seat is None:
            self.is_skipping &= match.needed_roll is not None
        elif not (self.is_paused or self._is_held):
            is_current = self._planned_for == match.head.number
            if is_current and (action := self._intentions.take(seat, match.view(seat))) is not None:
                self._prepare(seat, action)
            else:
                self._thinker.think(
                    PLAYERS[match.computers[seat]], decision_of(match, seat), partial(self._adopt, seat)
                )
        self._planned_for = None
        self.changed.emit()

    def hold(self, is_held: bool) -> None:
        self._is_held = is_held
        self.wake()

    def pause(self, is_paused: bool) -> None:
        self.is_paused, self.is_skipping = is_paused, False
        self.wake()

    def skip(self) -> None:
        """It plays without a wait until a person is next asked something."""
        self.is_skipping = True
        if self._delay.isActive():
            self._delay.start(0)
        self.changed.emit()

    def _adopt(self, seat: str, plan: Plan[Any]) -> None:
        self._intentions.adopt(seat, plan[1:])
        self._prepare(seat, plan[0])
        self.changed.emit()

    def _prepare(self, seat: str, action: Any) -> None:
        self._next = (seat, action)
        is_watched = not self.is_skipping and self._announce(seat, action)
        self._delay.start(pace(self.desk) if is_watched else 0)

    def _move(self) -> None:
        assert self._next
        self._planned_for = len(self._match.steps)
        is_done = False
        try:
            is_done = self._act(*self._next)
        finally:
            if not is_done:  # such as on a full disk, where trying for ever would not help
                self.pause(True)
