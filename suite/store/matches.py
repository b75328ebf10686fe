"""Matches in the library: the Journal, and what each seat keeps beside it."""

import hashlib
import secrets
import time
import zlib
from collections.abc import Sequence

from sqlmodel import Session, col, select

from suite.engine.codec import Codec
from suite.engine.journal import Bookmark, Entry, Notice, Pending, Snapshot, Step
from suite.engine.text import tidy
from suite.store.database import Database
from suite.store.library import add_item
from suite.store.tables import ItemRow, MatchRow, NoticeRow, SeatNoteRow, StepRow, TablesRow

_STEPS: Codec[Step] = Codec(Step)
_NOTICES: Codec[Notice] = Codec(Notice)
_PENDING: Codec[Pending] = Codec(Pending)
_COMPUTERS: Codec[tuple[tuple[str, str], ...]] = Codec(tuple[tuple[str, str], ...])
_PASSPHRASE = "passphrase"


class StoredJournal:
    def __init__(self, database: Database, item_id: int) -> None:
        self._database, self.item_id = database, item_id

    def write(self, entry: Entry) -> None:
        self.write_all([entry])

    def write_all(self, entries: Sequence[Entry]) -> None:
        """Keeps all of them, or none."""
        with self._database.transaction() as session:
            _write(session, self.item_id, entries)

    def game(self) -> str:
        with self._database.transaction() as session:
            return session.get_one(MatchRow, self.item_id).game

    def read(self) -> tuple[Bookmark, list[Step], list[Notice]]:
        steps = select(StepRow.step).where(StepRow.item_id == self.item_id).order_by(col(StepRow.number))
        notices = select(NoticeRow.notice).where(NoticeRow.item_id == self.item_id).order_by(col(NoticeRow.id))
        with self._database.transaction() as session:
            row = session.get_one(MatchRow, self.item_id)
            pending = _PENDING.load(row.pending) if row.pending else None
            return (
                Bookmark(row.game, row.seed, row.typed_dice, row.head, pending, _COMPUTERS.load(row.computers)),
                [_STEPS.load(text) for text in session.exec(steps)],
                [_NOTICES.load(text) for text in session.exec(notices)],
            )

    def snapshot(self, step: int) -> Snapshot:
        with self._database.transaction() as session:
            row = session.get_one(StepRow, (self.item_id, step))
            tables = session.get_one(TablesRow, row.tables_digest)
            return Snapshot(zlib.decompress(row.packed_state).decode(), zlib.decompress(tables.packed).decode())


class NewJournal(StoredJournal):
    """Joins the library with its first entry, so that no match is ever listed without a state."""

    def __init__(self, database: Database, kind: str, name: str) -> None:
        super().__init__(database, 0)
        self._kind, self._name = kind, name

    def write_all(self, entries: Sequence[Entry]) -> None:
        with self._database.transaction() as session:
            item_id = self.item_id or add_item(session, self._kind, self._name, "")
            _write(session, item_id, entries)
            if not self.item_id:
                self.joined(session, item_id)
        self.item_id = item_id

    def joined(self, session: Session, item_id: int) -> None:
        """Whatever else must be written with the first entry."""


def _write(session: Session, item_id: int, entries: Sequence[Entry]) -> None:
    mark = entries[-1].bookmark
    pending = _PENDING.dump(mark.pending) if mark.pending else None
    session.get_one(ItemRow, item_id).changed = time.time()
    session.merge(
        MatchRow(
            item_id=item_id,
            game=mark.game,
            seed=mark.seed,
            typed_dice=mark.typed_dice,
            head=mark.head,
            pending=pending,
            computers=_COMPUTERS.dump(mark.computers),
        )
    )
    steps = [entry.step for entry in entries if entry.step]
    digests = {text: hashlib.sha256(text.encode()).hexdigest() for text in {each.tables for _step, each in steps}}
    for text, digest in digests.items():
        if session.get(TablesRow, digest) is None:
            session.add(TablesRow(digest=digest, packed=zlib.compress(text.encode())))
    session.flush()  # the rows that a step points at go in first
    for step, snapshot in steps:
        state, digest = zlib.compress(snapshot.state.encode()), digests[snapshot.tables]
        session.add(
            StepRow(
                item_id=item_id, number=step.number, step=_STEPS.dump(step), packed_state=state, tables_digest=digest
            )
        )
    session.add_all(NoticeRow(item_id=item_id, notice=_NOTICES.dump(each.notice)) for each in entries if each.notice)


class SeatNotes:
    """A seat's drafts and passphrase. A passphrase gates the screen and encrypts nothing, so it can lose nothing."""

    def __init__(self, database: Database, item_id: int, seat: str) -> None:
        self._database, self._item_id, self._seat = database, item_id, seat

    def get(self, topic: str) -> str:
        with self._database.transaction() as session:
            row = session.get(SeatNoteRow, (self._item_id, self._seat, topic))
            return row.text if row else ""

    def put(self, topic: str, text: str) -> None:
        with self._database.transaction() as session:
            session.merge(SeatNoteRow(item_id=self._item_id, seat=self._seat, topic=topic, text=text))

    @property
    def is_locked(self) -> bool:
        return bool(self.get(_PASSPHRASE))

    def set_passphrase(self, passphrase: str) -> None:
        """An empty one removes the lock."""
        self.put(_PASSPHRASE, _hashed(passphrase, secrets.token_hex(16)) if tidy(passphrase) else "")

    def admits(self, passphrase: str) -> bool:
        stored = self.get(_PASSPHRASE)
        return not stored or secrets.compare_digest(stored, _hashed(passphrase, stored.split(":")[1]))


def _hashed(passphrase: str, salt: str) -> str:
    # Slow and salted, because people reuse passphrases that guard more than a wargame.
    key = hashlib.scrypt(tidy(passphrase).encode(), salt=salt.encode(), n=2**14, r=8, p=1)
    return f"scrypt:{salt}:{key.hex()}"
