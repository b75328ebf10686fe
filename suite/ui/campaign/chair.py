"""The one way in which a screen reaches a campaign: as a viewer."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from suite.campaign import results
from suite.campaign.actions import Action, BattleResult, EndBattle, PlayHere
from suite.campaign.annals import Annal, Track, marches
from suite.campaign.chronicle import Chronicle
from suite.campaign.movement import opens_orders
from suite.campaign.prompts import Question
from suite.campaign.state import Phase, View
from suite.engine.codec import Codec
from suite.engine.dice import RollRequest
from suite.engine.game import PUBLIC, REFEREE, Chance, Event, Preview, Refusal
from suite.store.children import child_of
from suite.store.matches import SeatNotes
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.sitting import Sitting
from suite.ui.children import open_child
from suite.ui.computer.hints import Adviser

Value = TypeVar("Value")


class Chair:
    """A viewer's place at the campaign. Nothing that it hands out holds another's secrets."""

    def __init__(self, campaign: Sitting, viewer: str, by_referee: bool = False) -> None:
        self._campaign, self.viewer, self.by_referee = campaign, viewer, by_referee
        self.desk, self.changed, self.drafted = campaign.desk, campaign.changed, campaign.drafted
        self._game = campaign.game

    @property
    def name(self) -> str:
        return self._campaign.name

    @property
    def view(self) -> View:
        return self._campaign.view(self.viewer)

    @property
    def questions(self) -> list[Question]:
        """Every one that is open, whoever's it is."""
        return self._campaign.questions

    @property
    def needed_roll(self) -> RollRequest | None:
        return self._campaign.needed_roll

    def log(self) -> list[Event]:
        return self._campaign.log(self.viewer)

    def annals(self) -> tuple[Annal, ...]:
        return self._campaign.annals(self.viewer)

    @property
    def computers(self) -> dict[str, str]:
        return self._campaign.computers

    @property
    def is_refereed_here(self) -> bool:
        return isinstance(self._campaign, OpenCampaign)

    @property
    def is_by_file(self) -> bool:
        """Somebody is not at this computer, so no battle can be played on its table."""
        return bool(self._campaign.by_file)

    def can_hand_over(self, side: str) -> bool:
        return side in self._campaign.seats

    @property
    def can_be_shared(self) -> bool:
        """Whether all the people who play may look at this screen."""
        return self.is_refereed_here and (self.viewer in (PUBLIC, REFEREE) or self._hosted.people == [self.viewer])

    def adviser(self, parent: QObject) -> Adviser:
        return Adviser(parent, self._campaign)

    def last_marches(self) -> tuple[Track, ...]:
        """When orders were last opened, those that nobody here saw given."""
        if not self.is_refereed_here:
            return next((annal.marches for annal in self.annals()[-1:]), ())
        match, unseen = self._hosted.match, (*self.computers, *self._campaign.by_file)
        step = next((step for step in match.line()[::-1] if any(map(opens_orders, step.events))), None)
        if not unseen or step is None or step.parent is None:
            return ()
        before, after = (match.state_at(number).board for number in (step.parent, step.number))
        return tuple(track for track in marches(before, after) if track.side in unseen)

    def fought_here(self) -> list[tuple[Event, int]]:
        """The battles that were played to their end on Castrum's table: each one's result, and its item."""
        campaign, opened, fought = self._hosted, {}, []
        for step in (step for step in campaign.match.line() if step.kind == "action"):
            action = self._game.actions.load(step.given)
            if isinstance(action, PlayHere):
                opened[action.zone] = child_of(self.desk.library.database, campaign.item_id, step.number)
            elif isinstance(action, EndBattle):  # the referee stopped it
                opened.pop(action.zone, None)
            elif isinstance(action, BattleResult) and (item_id := opened.pop(action.zone, None)):
                fought.append((results.announcement(step.events), item_id))
        return fought

    # The chronicle, and a side's notes

    @property
    def readers(self) -> list[str]:
        """Those whose chronicle this viewer may read. The referee's is the whole, and waits for the end."""
        sides = self.view.tables.side_ids
        if self.is_refereed_here and self.view.board.phase is Phase.OVER:
            return [REFEREE, PUBLIC, *sides]
        return [self.viewer, PUBLIC] if self.viewer in sides else [PUBLIC, *filter(self.may_speak_for, sides)]

    def chronicle(self, reader: str) -> Chronicle:
        assert reader in self.readers
        return Chronicle(self.name, self._campaign.view(reader), self._campaign.annals(reader))

    @property
    def keeps_notes(self) -> bool:
        """Not even the referee reads a side's."""
        return self.viewer not in (PUBLIC, REFEREE) and not self.by_referee

    def note(self, about: str) -> str:
        return self._campaign.notes(self.viewer).get(f"note {about}") if self.keeps_notes else ""

    def keep_note(self, about: str, text: str) -> None:
        assert self.keeps_notes
        self.desk.attempt(lambda: self._campaign.notes(self.viewer).put(f"note {about}", text))

    # Deciding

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
        self._campaign.decide(self.viewer, action, self.by_referee)

    def act(self, action: Action) -> bool:
        return self.desk.attempt(lambda: self.decide(action))

    @property
    def last_resolution(self) -> int:
        return self._campaign.last_resolution

    def draft(self, topic: str, codec: Codec[Value], blank: Value) -> "Draft[Value]":
        return Draft(self._campaign, self._campaign.notes(self.viewer), topic, codec, blank)

    # Only where the campaign is refereed

    @property
    def _hosted(self) -> OpenCampaign:
        assert isinstance(self._campaign, OpenCampaign)
        return self._campaign

    def as_referee(self) -> OpenCampaign:
        assert self.viewer == REFEREE
        return self._hosted

    def go_to_the_table(self, zone: str) -> None:
        campaign, desk = self._hosted, self.desk
        desk.attempt(lambda: desk.item_wanted.emit(open_child(desk.library, campaign.item_id, campaign.match, zone)))

    def give_faces(self, faces: Sequence[str] | None) -> None:
        self.desk.attempt(lambda: self._hosted.run(lambda match: match.give_faces(faces)))

    @property
    def can_retype(self) -> bool:
        return self._hosted.match.can_retype

    def retype(self) -> None:
        self.desk.attempt(lambda: self._hosted.run(lambda match: match.retype()))


class Draft(Generic[Value]):
    """Armies or orders that are not sealed yet. They are saved at every change, outside the game."""

    def __init__(self, campaign: Sitting, notes: SeatNotes, topic: str, codec: Codec[Value], blank: Value) -> None:
        self._campaign, self._notes, self._topic, self._codec, self._blank = campaign, notes, topic, codec, blank

    def get(self) -> Value:
        text = self._notes.get(self._topic)
        return self._codec.load(text) if text else self._blank

    def put(self, value: Value) -> None:
        campaign = self._campaign
        campaign.desk.attempt(lambda: campaign.keep_draft(self._notes, self._topic, self._codec.dump(value)))
        campaign.drafted.emit()
