"""Battles that belong to a campaign.

A child belongs to the step of its host that opened it, and is open for as long as the host's present line is fighting
it. So the one write that records its result also closes it, and no rewind can leave the two disagreeing.
"""

from sqlmodel import Session

from suite.engine.game import REFEREE
from suite.engine.journal import Bookmark, Entry, Journal, Notice, Snapshot, Step
from suite.store.database import Database
from suite.store.library import CHILD
from suite.store.matches import NewJournal, SeatNotes
from suite.store.tables import SeatNoteRow

_HOST = "host"


def _topic(step: int) -> str:
    return f"child of step {step}"


class ChildJournal(NewJournal):
    def __init__(self, database: Database, name: str, host: int, step: int) -> None:
        super().__init__(database, CHILD, name)
        self._host, self._step = host, step

    def joined(self, session: Session, item_id: int) -> None:
        session.add(SeatNoteRow(item_id=self._host, seat=REFEREE, topic=_topic(self._step), text=str(item_id)))
        session.add(SeatNoteRow(item_id=item_id, seat=REFEREE, topic=_HOST, text=f"{self._host} {self._step}"))


class HeldJournal:
    """Holds back what is written to it, so that a whole battle can be stored at once, or not at all."""

    def __init__(self, stored: Journal | None = None) -> None:
        self._stored = stored
        self.entries: list[Entry] = []

    def write(self, entry: Entry) -> None:
        self.entries.append(entry)

    def read(self) -> tuple[Bookmark, list[Step], list[Notice]]:
        bookmark, steps, notices = self._stored.read() if self._stored else (self.entries[0].bookmark, [], [])
        steps += [entry.step[0] for entry in self.entries if entry.step]
        notices += [entry.notice for entry in self.entries if entry.notice]
        return self.entries[-1].bookmark if self.entries else bookmark, steps, notices

    def snapshot(self, step: int) -> Snapshot:
        for entry in self.entries:
            if entry.step and entry.step[0].number == step:
                return entry.step[1]
        assert self._stored
        return self._stored.snapshot(step)


def child_of(database: Database, host: int, step: int) -> int | None:
    text = SeatNotes(database, host, REFEREE).get(_topic(step))
    return int(text) if text else None


def host_of(database: Database, item_id: int) -> tuple[int, int] | None:
    """The host, and its step."""
    host, _space, step = SeatNotes(database, item_id, REFEREE).get(_HOST).partition(" ")
    return (int(host), int(step)) if host else None
