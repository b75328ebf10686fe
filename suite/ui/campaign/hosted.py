"""A campaign that is refereed here: its match holds both sides' secrets."""

from collections.abc import Callable
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.campaign.actions import Action
from suite.campaign.annals import Annal, CampaignMatch, annals
from suite.campaign.post.letters import REPLIES, Reply
from suite.campaign.post.office import Office
from suite.campaign.state import View
from suite.engine.dice import RollRequest
from suite.engine.game import PUBLIC, REFEREE, Event
from suite.ui.campaign.sitting import Sitting
from suite.ui.desk import Desk
from suite.ui.matches import stored_match

_IN_HAND = "reply that waits for dice"


class OpenCampaign(Sitting):
    posted = Signal()  # a briefing has gone out

    def __init__(self, desk: Desk, item_id: int, parent: QObject) -> None:
        self.match: CampaignMatch = stored_match(desk.library, item_id)
        super().__init__(desk, item_id, parent, self.match.game)
        self.office = Office(self.match, self.notes(REFEREE))
        self._state_at = cache(self.match.state_at)

    def view(self, viewer: str) -> View:
        return self.match.view(viewer)

    def log(self, viewer: str) -> list[Event]:
        return self.match.log(viewer)

    def annals(self, viewer: str) -> tuple[Annal, ...]:
        return annals(self.match, viewer, self._state_at)

    @property
    def people(self) -> list[str]:
        """The sides that the computer does not play."""
        return [side for side in self.view(PUBLIC).tables.side_ids if side not in self.computers]

    @property
    def home(self) -> str:
        """A person who plays here alone and has set no passphrase, or else the public."""
        people = self.people
        is_alone = len(people) == 1 and not self.by_file
        return people[0] if is_alone and not self.notes(people[0]).is_locked else PUBLIC

    @property
    def seats(self) -> tuple[str, ...]:
        """A side that plays by file has no screen here, so nobody reads its secrets without its being told."""
        present = (side for side in self.people if side not in self.by_file)
        return (*[PUBLIC] * (self.home == PUBLIC), *present, REFEREE)

    @property
    def by_file(self) -> list[str]:
        return self.office.sides

    @property
    def players_seed(self) -> str:
        return self.match.players_seed

    @property
    def last_resolution(self) -> int:
        """The step that brought the present phase about. A rewind past it gives another."""
        return max((step.number for step in self.match.line() if any(e.is_heading for e in step.events)), default=0)

    @property
    def computers(self) -> dict[str, str]:
        return self.match.computers

    @property
    def needed_roll(self) -> RollRequest | None:
        return self.match.needed_roll

    # Changing it

    def run(self, job: Callable[[CampaignMatch], object]) -> None:
        """Changes the match, which saves itself. Raises CastrumError."""
        job(self.match)
        self.desk.message.emit(None)
        if not self.needed_roll and (rest := self.notes(REFEREE).get(_IN_HAND)):
            self.notes(REFEREE).put(_IN_HAND, "")
            self.desk.attempt(lambda: self._take(REPLIES.load(rest)))
        self.show_change()

    def show_change(self) -> None:
        self.forget_drafting()
        self.changed.emit()
        self.describe(self.name)

    def decide(self, seat: str, action: Action, by_referee: bool) -> None:
        self.run(lambda match: match.act(seat, action, by_referee))

    def take_reply(self, reply: Reply) -> None:
        """Raises CastrumError."""
        self.run(lambda _match: self._take(reply))

    def _take(self, reply: Reply) -> None:
        if not self.office.take(reply):
            self.notes(REFEREE).put(_IN_HAND, REPLIES.dump(reply))

    # Undo: first a draft, then the viewer's own last decision

    def undoer(self, speaks_for: Callable[[str], bool]) -> Callable[[], Any] | None:
        seat = self.match.head.seat
        if self.past or not (speaks_for(seat) and self.match.can_undo(seat)):
            return super().undoer(speaks_for)
        return lambda: self.run(lambda match: match.undo(seat))

    def redoer(self, speaks_for: Callable[[str], bool]) -> Callable[[], Any] | None:
        seats = (REFEREE, PUBLIC, *self.view(PUBLIC).tables.side_ids)
        seat = next((each for each in seats if speaks_for(each) and self.match.can_redo(each)), None)
        if self.future or seat is None:
            return super().redoer(speaks_for)
        return lambda: self.run(lambda match: match.redo(seat))

    def _drafted_anew(self) -> None:
        self.match.forget_undone()
