"""An open battle: its match, the moment being looked at, and who is to act."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.engine.dice import DRAW
from suite.engine.game import PUBLIC, Preview, Prompt, Refusal
from suite.engine.phrases import say
from suite.engine.table import AnyTableGame, Gauge, Piece, TableGame
from suite.engine.text import _, listed
from suite.store.children import host_of
from suite.store.matches import SeatNotes
from suite.ui.children import AnyMatch, Parent
from suite.ui.curtain import Lock
from suite.ui.desk import Desk
from suite.ui.matches import stored_match


def table_game(match: AnyMatch) -> AnyTableGame:
    assert isinstance(match.game, TableGame)
    return match.game


class Battle(QObject):
    """Both players sit at one screen, so it always acts for whichever of them is asked.

    If the game has secrets, what it shows is the public's view, until the seat that is asked draws the curtain aside.
    """

    changed = Signal()
    curtain_wanted = Signal()
    campaign_wanted = Signal()

    def __init__(self, desk: Desk, item_id: int, parent: QObject) -> None:
        self.match = stored_match(desk.library, item_id)
        host = host_of(desk.library.database, item_id)
        self.campaign = Parent(desk.library, *host) if host else None
        super().__init__(parent)
        self.desk, self.item_id, self.game = desk, item_id, table_game(self.match)
        self.name = desk.library.item(item_id).name
        self.replaying: int | None = None  # the step shown, if it is not the present
        self.is_refereed = False
        self._seats = self.game.seats(self.game.scenarios.load(self.match.steps[0].given))
        self._unveiled = PUBLIC
        self._deal()
        self._look()

    def _deal(self) -> None:
        """Typing in a card would show it, and what is left in the deck, to both players."""
        while (request := self.match.needed_roll) and request.die.id == DRAW:
            self.match.give_faces(None)

    def _look(self) -> None:
        state = self.match.state_so_far if self.replaying is None else self.match.state_at(self.replaying)
        is_live = self.replaying is None and self.match.needed_roll is None
        asked = (question for seat in self._seats for question in self.game.prompts(self.game.view(state, seat)))
        self.prompt: Prompt[Any] | None = next(asked, None) if is_live else None
        self.seat = self.prompt.seat if self.prompt else PUBLIC
        if self._unveiled != self.seat:
            self._unveiled = PUBLIC
        self.viewer = self._unveiled if self.game.has_secrets else self.seat
        self.view, self.outcome = self.game.view(state, self.viewer), self.game.outcome(state)
        self.scene = self.game.scene(self.view)
        self.pieces: dict[str, Piece] = {piece.id: piece for piece in self.scene.pieces}

    def check(self, action: object) -> Preview | Refusal:
        return self.game.check(self.match.view(self.seat), action)

    def gauge(self, seat: str) -> Gauge:
        return next(each for each in self.scene.gauges if each.side == self._seats[seat])

    @property
    def can_unveil(self) -> bool:
        """Only a seat that bears its side's name keeps its secrets."""
        return self.viewer != self.seat and self._seats.get(self.seat) == self.seat

    @property
    def onlookers(self) -> str:
        """All who may not see the secrets of the seat that is asked."""
        side = self._seats[self.seat]
        names = [each.name for each in self.scene.gauges if each.side != side]
        is_paired = list(self._seats.values()).count(side) > 1
        return listed(names + [_("{side}'s commander").format(side=self.gauge(side).name)] * is_paired)

    @property
    def waits_for_the_curtain(self) -> bool:
        return self.prompt is not None and self.prompt.is_secret and self.viewer != self.seat

    def unveil(self, viewer: str) -> None:
        self._unveiled = viewer
        self.replay(self.replaying)

    def lock(self) -> Lock:
        if self.campaign:
            return self.campaign.lock(self.seat, self.match)
        return Lock(SeatNotes(self.desk.library.database, self.item_id, self.seat), self.match.announce)

    def run(self, job: Callable[[AnyMatch], object]) -> None:
        """Changes the match, which saves itself. Raises CastrumError."""
        was_secret = self.prompt is not None and self.prompt.is_secret
        job(self.match)
        self._deal()
        if not (was_secret and any(each.is_secret for each in self.game.prompts(self.match.view(self._unveiled)))):
            self._unveiled = PUBLIC  # both players will watch what comes next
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
