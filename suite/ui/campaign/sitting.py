"""A campaign that is open in the window, whether it is refereed here or came as a briefing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.campaign import briefing, victory, words
from suite.campaign.actions import Action
from suite.campaign.annals import Annal
from suite.campaign.prompts import Question, awaited
from suite.campaign.state import View
from suite.engine.dice import RollRequest
from suite.engine.game import AnyGame, Event
from suite.store.matches import SeatNotes
from suite.ui.desk import Desk

Change = tuple[SeatNotes, str, str]  # a draft's topic, and the text to put back


def summary(view: View) -> str:
    """For the card in the library, which anybody may see."""
    if outcome := victory.outcome(view.tables, view.board):
        return str(outcome.reason)
    if view.board.turn:
        return f"{words.turn_name(view.board.turn)} · {briefing.score_line(view)}"
    return str(briefing.moment(view))


class Sitting(QObject):
    changed = Signal()  # the campaign has moved on
    drafted = Signal()  # only a draft has changed

    def __init__(self, desk: Desk, item_id: int, parent: QObject, game: AnyGame) -> None:
        super().__init__(parent)
        self.desk, self.item_id, self.game = desk, item_id, game
        self.name = desk.library.item(item_id).name
        # What the person now at the screen has drafted.
        self.past: list[Change] = []
        self.future: list[Change] = []

    # For each kind

    def view(self, viewer: str) -> View:
        raise NotImplementedError

    def log(self, viewer: str) -> list[Event]:
        raise NotImplementedError

    def annals(self, viewer: str) -> tuple[Annal, ...]:
        raise NotImplementedError

    def decide(self, seat: str, action: Action, by_referee: bool) -> None:
        """Raises CastrumError."""
        raise NotImplementedError

    @property
    def home(self) -> str:
        """The viewer who needs no curtain."""
        raise NotImplementedError

    @property
    def seats(self) -> tuple[str, ...]:
        """The viewers who may sit at this screen."""
        raise NotImplementedError

    @property
    def by_file(self) -> list[str]:
        """The sides that play by file."""
        raise NotImplementedError

    @property
    def players_seed(self) -> str:
        """For the guesses behind a hint."""
        raise NotImplementedError

    @property
    def last_resolution(self) -> int:
        """It tells this turn's draft of orders from any other."""
        raise NotImplementedError

    @property
    def summary(self) -> str:
        return summary(self.view(self.home))

    @property
    def questions(self) -> list[Question]:
        return awaited(self.view(self.home))

    @property
    def computers(self) -> dict[str, str]:
        return {}

    @property
    def needed_roll(self) -> RollRequest | None:
        return None

    def undoer(self, speaks_for: Callable[[str], bool]) -> Callable[[], Any] | None:
        """What Undo would do for such a viewer. Raises CastrumError when it is called."""
        return (lambda: self._redraft(self.past, self.future)) if self.past else None

    def redoer(self, speaks_for: Callable[[str], bool]) -> Callable[[], Any] | None:
        return (lambda: self._redraft(self.future, self.past)) if self.future else None

    # The same for both

    def describe(self, name: str) -> None:
        if self.desk.change(lambda: self.desk.library.describe(self.item_id, name, self.summary)):
            self.name = name

    def notes(self, seat: str) -> SeatNotes:
        return SeatNotes(self.desk.library.database, self.item_id, seat)

    def keep_draft(self, notes: SeatNotes, topic: str, text: str) -> None:
        """Raises CastrumError."""
        if (before := notes.get(topic)) != text:
            notes.put(topic, text)
            self.past.append((notes, topic, before))
            self.future = []
            self._drafted_anew()

    def _drafted_anew(self) -> None:
        pass

    def forget_drafting(self) -> None:
        self.past, self.future = [], []

    def _redraft(self, source: list[Change], behind: list[Change]) -> None:
        notes, topic, text = source[-1]
        present = notes.get(topic)
        notes.put(topic, text)
        source.pop()
        behind.append((notes, topic, present))
        self.drafted.emit()
