"""One decision at a time, off the window's thread. It always ends in an allowed action."""

import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer

from suite.engine.game import Plan
from suite.players.playing import Player, allowed_plan, last_resort
from suite.players.searching import Decision

PATIENCE = 20.0  # seconds: several times the longest thought on a slow laptop


class _Thought:
    def __init__(self, player: Player, decision: Decision, then: Callable[[Plan[Any]], object]) -> None:
        self.decision, self.then, self.began = decision, then, time.monotonic()
        self.result: Future[Plan[Any]] = Future()
        self.is_dropped = False
        # A daemon, so that a player that hangs cannot keep Castrum from closing.
        threading.Thread(target=self._run, args=(player,), daemon=True).start()

    def drop(self) -> None:
        self.is_dropped = True

    def _pulse(self) -> None:
        if self.is_dropped:
            raise CancelledError

    def _run(self, player: Player) -> None:
        try:
            self.result.set_result(allowed_plan(player, replace(self.decision, pulse=self._pulse)))
        except Exception as error:
            self.result.set_exception(error)


class Thinker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thought: _Thought | None = None
        self._watch = QTimer(self, interval=10)
        self._watch.timeout.connect(self._look)
        # Qt calls into Python many times in a repaint, and each call waits this long for a thread that is thinking.
        sys.setswitchinterval(0.0005)

    @property
    def is_busy(self) -> bool:
        return self._thought is not None

    def think(self, player: Player, decision: Decision, then: Callable[[Plan[Any]], object]) -> None:
        self.cancel()
        self._thought = _Thought(player, decision, then)
        self._watch.start()

    def cancel(self) -> None:
        self._watch.stop()
        if self._thought:
            self._thought.drop()
        self._thought = None

    def _look(self) -> None:
        thought = self._thought
        if thought is None or not (thought.result.done() or time.monotonic() - thought.began > PATIENCE):
            return
        self.cancel()
        error = thought.result.exception() if thought.result.done() else TimeoutError()
        thought.then(last_resort(thought.decision) if error else thought.result.result())
        if error and not isinstance(error, TimeoutError | CancelledError):
            raise error  # the game has gone on, and the window's last handler now logs and shows it
