"""Battles that belong to a campaign.

A child belongs to the step of its host that opened it, and is open for as long as the host's present line is fighting
it. So the one write that records its result also closes it, and no rewind can leave the two disagreeing.
"""

from sqlmodel import Session

from suite.engine.game import REFEREE
from suite.store.database import Database
from suite.store.matches import NewJournal, SeatNotes
from suite.store.tables import SeatNoteRow

CHILD = "campaign battle"  # a kind that no shelf lists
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


def child_of(database: Database, host: int, step: int) -> int | None:
    text = SeatNotes(database, host, REFEREE).get(_topic(step))
    return int(text) if text else None


def host_of(database: Database, item_id: int) -> tuple[int, int] | None:
    """The host, and its step."""
    host, _space, step = SeatNotes(database, item_id, REFEREE).get(_HOST).partition(" ")
    return (int(host), int(step)) if host else None
