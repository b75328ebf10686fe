"""A campaign that is refereed elsewhere: the player's latest briefing, and his answers to it."""

from dataclasses import replace

from PySide6.QtCore import QObject

from suite.campaign import words
from suite.campaign.actions import Action
from suite.campaign.annals import Annal
from suite.campaign.game import Campaign
from suite.campaign.post.letters import ANSWERS, BRIEFINGS, Briefing
from suite.campaign.post.outbox import Outbox
from suite.campaign.prompts import Question, awaited
from suite.campaign.state import View
from suite.engine.game import Event
from suite.engine.text import _
from suite.store.library import Library
from suite.ui.campaign.sitting import Change, Sitting, summary
from suite.ui.desk import Desk

_SAVED = "saved reply"


def held_briefing(library: Library, item_id: int) -> Briefing:
    return BRIEFINGS.load(library.body(item_id))


def briefing_summary(briefing: Briefing) -> str:
    side = words.side_name(briefing.view.tables, briefing.seat)
    return _("{side}, by file · {summary}").format(side=side, summary=summary(briefing.view))


class OpenBriefing(Sitting):
    def __init__(self, desk: Desk, item_id: int, parent: QObject) -> None:
        self.briefing = briefing = held_briefing(desk.library, item_id)
        super().__init__(desk, item_id, parent, Campaign(briefing.game))
        self._notes, self._topic = self.notes(briefing.seat), f"answers to {briefing.key}"
        self.outbox = self._stored_outbox()

    def view(self, viewer: str) -> View:
        view = self.outbox.view
        return view if viewer == self.home else replace(view, viewer=viewer, secrets=())

    def log(self, viewer: str) -> list[Event]:
        return [event for event in self.briefing.log if event.is_seen_by(viewer)]

    def annals(self, viewer: str) -> tuple[Annal, ...]:
        return tuple(annal.seen_by(viewer) for annal in self.briefing.annals)

    @property
    def home(self) -> str:
        return self.briefing.seat

    @property
    def seats(self) -> tuple[str, ...]:
        return (self.home,)

    @property
    def by_file(self) -> list[str]:
        return [self.home]

    @property
    def players_seed(self) -> str:
        return self.briefing.key

    @property
    def last_resolution(self) -> int:
        """The turn, so that a draft outlives a correction or a rewind, and need only be sealed again."""
        return self.briefing.view.board.turn

    @property
    def summary(self) -> str:
        return briefing_summary(self.briefing)

    @property
    def questions(self) -> list[Question]:
        unanswered = self.outbox.unanswered
        return [q for q in awaited(self.briefing.view) if q.seat != self.home or (q.topic, q.about) in unanswered]

    # Answers are drafts until they are sent, so Undo takes them back like any other

    def decide(self, seat: str, action: Action, by_referee: bool) -> None:
        self._keep(self.outbox.with_answer(action).answers)

    def withdraw(self, answer: Action) -> None:
        """Raises CastrumError."""
        self._keep(tuple(each for each in self.outbox.answers if each != answer))

    def _keep(self, answers: tuple[Action, ...]) -> None:
        self.keep_draft(self._notes, self._topic, ANSWERS.dump(answers))
        self.desk.message.emit(None)
        self._show_answers()

    def _redraft(self, source: list[Change], behind: list[Change]) -> None:
        super()._redraft(source, behind)
        self._show_answers()

    def _stored_outbox(self) -> Outbox:
        return Outbox(self.briefing, ANSWERS.load(self._notes.get(self._topic) or "[]"))

    def _show_answers(self) -> None:
        if (outbox := self._stored_outbox()).answers != self.outbox.answers:
            self.outbox = outbox
            self.changed.emit()

    @property
    def is_saved(self) -> bool:
        """Whether the reply, as it now stands, has been written to a file."""
        return self._notes.get(_SAVED) == f"{self.briefing.key} {self.outbox.reply.signature}"

    @property
    def was_saved(self) -> bool:
        return self._notes.get(_SAVED).startswith(self.briefing.key)

    def mark_saved(self) -> None:
        self._notes.put(_SAVED, f"{self.briefing.key} {self.outbox.reply.signature}")
        self.changed.emit()
