"""An open campaign, and the one way in which a screen reaches it: as a viewer."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from suite.campaign import briefing, results, words
from suite.campaign.actions import Action, BattleResult, Edit, EndBattle, PlayHere
from suite.campaign.movement import opens_orders
from suite.campaign.prompts import Question
from suite.campaign.state import State, View
from suite.engine.codec import Codec
from suite.engine.dice import RollRequest
from suite.engine.game import PUBLIC, REFEREE, Chance, Event, Preview, Refusal
from suite.engine.match import Match
from suite.store.children import child_of
from suite.store.matches import SeatNotes
from suite.ui.children import open_child
from suite.ui.computer.hints import Adviser
from suite.ui.desk import Desk
from suite.ui.matches import stored_match

CampaignMatch = Match[State, View, Action, Edit]
Value = TypeVar("Value")


class OpenCampaign(QObject):
    changed = Signal()  # the campaign has moved on
    drafted = Signal()  # only a draft has changed

    def __init__(self, desk: Desk, item_id: int, parent: QObject) -> None:
        self.match: CampaignMatch = stored_match(desk.library, item_id)
        super().__init__(parent)
        self.desk, self.item_id = desk, item_id
        self.name = desk.library.item(item_id).name
        # What the person now at the screen has drafted, as the texts to put back.
        self.past: list[tuple[SeatNotes, str, str]] = []
        self.future: list[tuple[SeatNotes, str, str]] = []

    @property
    def people(self) -> list[str]:
        """The sides that the computer does not play."""
        return [side for side in self.match.view(PUBLIC).tables.side_ids if side not in self.match.computers]

    @property
    def home(self) -> str:
        """The viewer who needs no curtain: a person who plays alone and has set no passphrase, or else the public."""
        people = self.people
        return people[0] if len(people) == 1 and not self.notes(people[0]).is_locked else PUBLIC

    def run(self, job: Callable[[CampaignMatch], object]) -> None:
        """Changes the match, which saves itself. Raises CastrumError."""
        job(self.match)
        self.desk.message.emit(None)
        self.show_change()

    def show_change(self) -> None:
        self.forget_drafting()
        self.changed.emit()
        self.describe(self.name)

    def describe(self, name: str) -> None:
        public = self.match.view(PUBLIC)
        outcome = self.match.outcome()
        summary = str(outcome.reason) if outcome else str(briefing.moment(public))
        if public.board.turn and not outcome:
            summary = f"{words.turn_name(public.board.turn)} · {briefing.score_line(public)}"
        if self.desk.change(lambda: self.desk.library.describe(self.item_id, name, summary)):
            self.name = name

    def notes(self, seat: str) -> SeatNotes:
        return SeatNotes(self.desk.library.database, self.item_id, seat)

    def forget_drafting(self) -> None:
        self.past, self.future = [], []

    def redraft(self, source: list[tuple[SeatNotes, str, str]], behind: list[tuple[SeatNotes, str, str]]) -> None:
        """Undoes or redoes one change to a draft."""
        notes, topic, text = source[-1]
        present = notes.get(topic)
        notes.put(topic, text)
        source.pop()
        behind.append((notes, topic, present))
        self.drafted.emit()


class Chair:
    """A viewer's place at the campaign. Nothing that it hands out holds another's secrets."""

    def __init__(self, campaign: OpenCampaign, viewer: str, by_referee: bool = False) -> None:
        self._campaign, self.viewer, self.by_referee = campaign, viewer, by_referee
        self.desk, self.changed, self.drafted = campaign.desk, campaign.changed, campaign.drafted
        self._game = campaign.match.game

    @property
    def name(self) -> str:
        return self._campaign.name

    @property
    def view(self) -> View:
        return self._campaign.match.view(self.viewer)

    @property
    def needed_roll(self) -> RollRequest | None:
        return self._campaign.match.needed_roll

    def log(self) -> list[Event]:
        return self._campaign.match.log(self.viewer)

    @property
    def computers(self) -> dict[str, str]:
        return self._campaign.match.computers

    @property
    def can_be_shared(self) -> bool:
        """Whether all the people who play may look at this screen."""
        return self.viewer in (PUBLIC, REFEREE) or self._campaign.people == [self.viewer]

    def adviser(self, parent: QObject) -> Adviser:
        return Adviser(parent, self._campaign.match)

    def last_marches(self) -> list[tuple[str, str, str]]:
        """The side, start and end of every march when orders were last opened."""
        match = self._campaign.match
        step = next((step for step in match.line()[::-1] if any(map(opens_orders, step.events))), None)
        if step is None or step.parent is None:
            return []
        before, after = (match.state_at(number).board for number in (step.parent, step.number))
        moves = ((flag.side, flag.zone, after.flag(flag.id).zone) for flag in before.flags)
        return sorted({(side, start, end) for side, start, end in moves if start != end})

    def fought_here(self) -> list[tuple[Event, int]]:
        """The battles that were played to their end on Castrum's table: each one's result, and its item."""
        campaign, opened, fought = self._campaign, {}, []
        for step in (step for step in campaign.match.line() if step.kind == "action"):
            action = self._game.actions.load(step.given)
            if isinstance(action, PlayHere):
                opened[action.zone] = child_of(self.desk.library.database, campaign.item_id, step.number)
            elif isinstance(action, EndBattle):  # the referee stopped it
                opened.pop(action.zone, None)
            elif isinstance(action, BattleResult) and (item_id := opened.pop(action.zone, None)):
                fought.append((next(event for event in step.events if event.rule == results.RULE), item_id))
        return fought

    def may_speak_for(self, seat: str) -> bool:
        return self.viewer in (seat, REFEREE) or seat == PUBLIC

    def chair_of(self, seat: str) -> "Chair":
        """The referee may take any side's place, and anybody the public's."""
        assert self.may_speak_for(seat)
        return self if seat == self.viewer else Chair(self._campaign, seat, by_referee=self.viewer == REFEREE)

    def answering(self, question: Question) -> "Chair":
        return self if question.seat == PUBLIC else self.chair_of(question.seat)

    def check(self, action: Action) -> Preview | Refusal:
        return self._game.check(self.view, action)

    def odds(self, action: Action) -> Sequence[Chance]:
        return self._game.odds(self.view, action)

    def decide(self, action: Action) -> None:
        """Raises CastrumError."""
        self._campaign.run(lambda match: match.act(self.viewer, action, self.by_referee))

    def act(self, action: Action) -> bool:
        return self.desk.attempt(lambda: self.decide(action))

    def go_to_the_table(self, zone: str) -> None:
        campaign, desk = self._campaign, self.desk
        desk.attempt(lambda: desk.item_wanted.emit(open_child(desk.library, campaign.item_id, campaign.match, zone)))

    def give_faces(self, faces: Sequence[str] | None) -> None:
        self.desk.attempt(lambda: self._campaign.run(lambda match: match.give_faces(faces)))

    @property
    def can_retype(self) -> bool:
        return self._campaign.match.can_retype

    def retype(self) -> None:
        self.desk.attempt(lambda: self._campaign.run(lambda match: match.retype()))

    @property
    def last_resolution(self) -> int:
        """The step that brought the present phase about. A rewind past it gives another."""
        return max(
            (step.number for step in self._campaign.match.line() if any(e.is_heading for e in step.events)), default=0
        )

    def as_referee(self) -> OpenCampaign:
        assert self.viewer == REFEREE
        return self._campaign

    def draft(self, topic: str, codec: Codec[Value], blank: Value) -> "Draft[Value]":
        return Draft(self._campaign, self._campaign.notes(self.viewer), topic, codec, blank)


class Draft(Generic[Value]):
    """Armies or orders that are not sealed yet. They are saved at every change, outside the game."""

    def __init__(self, campaign: OpenCampaign, notes: SeatNotes, topic: str, codec: Codec[Value], blank: Value) -> None:
        self._campaign, self._notes, self._topic, self._codec, self._blank = campaign, notes, topic, codec, blank

    def get(self) -> Value:
        text = self._notes.get(self._topic)
        return self._codec.load(text) if text else self._blank

    def put(self, value: Value) -> None:
        campaign, before, text = self._campaign, self._notes.get(self._topic), self._codec.dump(value)
        if text != before and campaign.desk.attempt(lambda: self._notes.put(self._topic, text)):
            campaign.past.append((self._notes, self._topic, before))
            campaign.future = []
            campaign.match.forget_undone()
        campaign.drafted.emit()
