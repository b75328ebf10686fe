"""An open battle: its match, the moment being looked at, and who is to act."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.engine.game import PUBLIC, Prompt
from suite.engine.match import Match
from suite.engine.phrases import say
from suite.engine.table import AnyTableGame, Piece, TableGame
from suite.ui.desk import Desk
from suite.ui.matches import stored_match

AnyMatch = Match[Any, Any, Any, Any]


def table_game(match: AnyMatch) -> AnyTableGame:
    assert isinstance(match.game, TableGame)
    return match.game


class Battle(QObject):
    """Both players sit at one screen, so it always acts for whichever of them is asked."""

    changed = Signal()

    def __init__(self, desk: Desk, item_id: int, parent: QObject) -> None:
        self.match = stored_match(desk.library, item_id)
        super().__init__(parent)
        self.desk, self.item_id, self.game = desk, item_id, table_game(self.match)
        self.name = desk.library.item(item_id).name
        self.replaying: int | None = None  # the step shown, if it is not the present
        self.is_refereed = False
        self._seats = list(self.game.seats(self.game.scenarios.load(self.match.steps[0].given)))
        self._look()

    def _look(self) -> None:
        state = self.match.state_so_far if self.replaying is None else self.match.state_at(self.replaying)
        is_live = self.replaying is None and self.match.needed_roll is None
        asked = (question for seat in self._seats for question in self.game.prompts(self.game.view(state, seat)))
        self.prompt: Prompt[Any] | None = next(asked, None) if is_live else None
        self.seat = self.prompt.seat if self.prompt else PUBLIC
        self.view, self.outcome = self.game.view(state, self.seat), self.game.outcome(state)
        self.scene = self.game.scene(self.view)
        self.pieces: dict[str, Piece] = {piece.id: piece for piece in self.scene.pieces}

    def run(self, job: Callable[[AnyMatch], object]) -> None:
        """Changes the match, which saves itself. Raises CastrumError."""
        job(self.match)
        self.desk.message.emit(None)
        self.replay(None)
        self.describe(self.name)

    def attempt(self, job: Callable[[AnyMatch], object]) -> bool:
        return self.desk.attempt(lambda: self.run(job))

    def act(self, action: object) -> bool:
        return self.attempt(lambda match: match.act(self.seat, action))

    def replay(self, step: int | None) -> None:
        self.replaying = None if step == self.match.head.number else step
        self._look()
        self.changed.emit()

    def set_refereed(self, is_refereed: bool) -> None:
        def switch(match: AnyMatch) -> None:
            match.announce(say("The referee took over the table.") if is_refereed else say("The referee stood back."))
            self.is_refereed = is_refereed

        if self.desk.attempt(lambda: switch(self.match)):
            self.replay(self.replaying)

    def describe(self, name: str) -> None:
        view, outcome = self.match.view(PUBLIC), self.match.outcome()
        summary = str(outcome.reason if outcome else self.game.turn_name(view, self.game.scene(view).turn))
        if self.desk.change(lambda: self.desk.library.describe(self.item_id, name, summary)):
            self.name = name
