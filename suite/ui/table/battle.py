"""An open battle: its match, the moment being looked at, and who is to act."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.engine.counters import HasOrderOfBattle
from suite.engine.dice import DRAW
from suite.engine.game import PUBLIC, Preview, Prompt, Refusal
from suite.engine.phrases import say
from suite.engine.table import AnyTableGame, Foresight, Gauge, Piece, TableGame
from suite.engine.text import _, listed
from suite.store.children import host_of
from suite.store.matches import SeatNotes
from suite.ui.children import AnyMatch, Parent
from suite.ui.computer.hints import Adviser
from suite.ui.computer.opponent import Opponent
from suite.ui.curtain import Lock
from suite.ui.desk import Desk
from suite.ui.matches import stored_match


def table_game(match: AnyMatch) -> AnyTableGame:
    assert isinstance(match.game, TableGame)
    return match.game


def summary(match: AnyMatch) -> str:
    """For its card in the library."""
    game, view, outcome = table_game(match), match.view(PUBLIC), match.outcome()
    return str(outcome.reason if outcome else game.turn_name(view, game.scene(view).turn))


class Battle(QObject):
    """The people who play sit at one screen, so it always acts for whichever of them is asked.

    If the game has secrets, what it shows is the public's view, until the seat that is asked draws the curtain aside.
    A person who plays alone needs no curtain.
    """

    changed = Signal()
    foretold = Signal(object)  # a Foresight of a move that is not the player's own, or None
    curtain_wanted = Signal()
    editor_wanted = Signal()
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
        self.seats = self.game.seats(self.game.scenarios.load(self.match.steps[0].given))
        self.muster = self.game if isinstance(self.game, HasOrderOfBattle) else None
        self.has_secrets = (
            self.muster.hides_strengths(self.match.state.tables) if self.muster else self.game.has_secrets
        )
        self.has_cards = self.has_secrets and not self.muster
        self._unveiled = PUBLIC
        self.opponent = Opponent(self, desk, self.match, self._act_for, self._announce)
        self.adviser = Adviser(self, self.match)
        self._is_watched = True
        self._deal()
        self._look()

    def _deal(self) -> None:
        """Typing in a card would show it, and what is left in the deck, to both players."""
        while (request := self.match.needed_roll) and request.die.id == DRAW:
            self.match.give_faces(None)

    def _look(self) -> None:
        state = self.match.state_so_far if self.replaying is None else self.match.state_at(self.replaying)
        is_live = self.replaying is None and self.match.needed_roll is None
        asked = (question for seat in self.people for question in self.game.prompts(self.game.view(state, seat)))
        self.prompt: Prompt[Any] | None = next(asked, None) if is_live else None
        self.seat = self.prompt.seat if self.prompt else PUBLIC
        self.computer_seat = self.opponent.seat if is_live and not self.prompt else None
        self.is_solo = self.has_secrets and len(self.people) == 1 and not self.lock(self.people[0]).notes.is_locked
        if self._unveiled != self.seat:
            self._unveiled = PUBLIC
        self.viewer = self.people[0] if self.is_solo else self._unveiled if self.has_secrets else self.seat
        self.view, self.outcome = self.game.view(state, self.viewer), self.game.outcome(state)
        self.scene = self.game.scene(self.view)
        if self._unveiled != self.viewer and not any(card.offers for card in self.scene.hand):
            self.scene = replace(self.scene, hand=())  # to make room for the cards in play and the dice
        self.pieces: dict[str, Piece] = {piece.id: piece for piece in self.scene.pieces}

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.match.computers]

    def check(self, action: object) -> Preview | Refusal:
        return self.game.check(self.match.view(self.seat), action)

    def gauge(self, seat: str) -> Gauge:
        return next(each for each in self.scene.gauges if each.side == self.seats[seat])

    def seat_name(self, seat: str) -> str:
        name = self.gauge(seat).name
        return name if self.seats[seat] == seat else _("{side}'s commander").format(side=name)

    @property
    def can_unveil(self) -> bool:
        """Only a seat that bears its side's name keeps its secrets."""
        return self.viewer != self.seat and self.seats.get(self.seat) == self.seat

    @property
    def onlookers(self) -> str:
        """All who may not see the secrets of the seat that is asked."""
        side = self.seats[self.seat]
        names = [each.name for each in self.scene.gauges if each.side != side]
        return listed(names + [self.seat_name(each) for each in self.seats if self.seats[each] == side != each])

    @property
    def waits_for_the_curtain(self) -> bool:
        return self.prompt is not None and self.prompt.is_secret and self.viewer != self.seat

    def unveil(self, viewer: str) -> None:
        self._unveiled = viewer
        self.replay(self.replaying)

    def lock(self, seat: str) -> Lock:
        if self.campaign:
            return self.campaign.lock(self.seats[seat], self.match)
        return Lock(SeatNotes(self.desk.library.database, self.item_id, seat), self.match.announce)

    def run(self, job: Callable[[AnyMatch], object]) -> None:
        """Changes the match, which saves itself. Raises CastrumError."""
        was_secret = self.prompt is not None and self.prompt.is_secret
        job(self.match)
        self._deal()
        is_still_secret = was_secret and any(
            each.is_secret for each in self.game.prompts(self.match.view(self._unveiled))
        )
        if self.has_cards and not is_still_secret:  # a roster stays open for as long as its side is asked
            self._unveiled = PUBLIC  # both players will watch what comes next
        self.replay(None)
        self.describe(self.name)

    def attempt(self, job: Callable[[AnyMatch], object]) -> bool:
        self.desk.message.emit(None)
        return self.desk.attempt(lambda: self.run(job))

    def _act_for(self, seat: str, action: object) -> bool:
        return self.desk.attempt(lambda: self.run(lambda match: match.act(seat, action)))

    def _announce(self, seat: str, action: object) -> bool:
        """Shows what the computer is about to do, unless that is its secret. The last dice are worth a look too."""
        is_secret = any(each.is_secret for each in self.game.prompts(self.match.view(seat)))
        foresight = Foresight() if is_secret or self.prompt else self.game.foresee(self.match.view(PUBLIC), action)
        self.foretold.emit(foresight)
        has_rolled = any(event.rolls for event in self.match.head.events)
        return not self.prompt and bool(foresight.ghost or foresight.drawings or has_rolled)

    def set_watched(self, is_watched: bool) -> None:
        """The computer plays only while somebody is looking at the present."""
        self._is_watched = is_watched
        self.adviser.forget()
        self.opponent.hold(not is_watched or self.is_refereed or self.replaying is not None)

    def act(self, action: object) -> bool:
        return self.attempt(lambda match: match.act(self.seat, action))

    def replay(self, step: int | None) -> None:
        self.replaying = None if step == self.match.head.number else step
        self._look()
        self.changed.emit()
        self.set_watched(self._is_watched)

    def set_refereed(self, is_refereed: bool) -> None:
        def switch(match: AnyMatch) -> None:
            match.announce(say("The referee took over the table.") if is_refereed else say("The referee stood back."))
            self.is_refereed = is_refereed

        if self.desk.attempt(lambda: switch(self.match)):
            self.replay(self.replaying)

    def describe(self, name: str) -> None:
        if self.desk.change(lambda: self.desk.library.describe(self.item_id, name, summary(self.match))):
            self.name = name
