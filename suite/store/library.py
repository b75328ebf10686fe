"""The user's things. Each change is one transaction, so there is nothing to save."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from sqlmodel import Session, col, select

from suite.store.database import Database
from suite.store.tables import DocumentRow, ItemRow


@dataclass(frozen=True)
class Item:
    id: int
    kind: str
    name: str
    summary: str
    changed: float


@dataclass(frozen=True)
class Filed:
    """A document as the library takes it."""

    name: str
    summary: str
    body: str


class Library:
    def __init__(self, folder: Path) -> None:
        self.is_new = not (folder / "library.sqlite").exists()
        self.database = Database(folder)

    def items(self, kind: str | None = None, deleted: bool = False) -> list[Item]:
        """The most recently changed first."""
        query = select(ItemRow).where(ItemRow.deleted == deleted).order_by(col(ItemRow.changed).desc())
        with self.database.transaction() as session:
            return [_item(row) for row in session.exec(query.where(ItemRow.kind == kind) if kind else query)]

    def item(self, item_id: int) -> Item:
        with self.database.transaction() as session:
            return _item(session.get_one(ItemRow, item_id))

    def body(self, item_id: int) -> str:
        with self.database.transaction() as session:
            return session.get_one(DocumentRow, item_id).body

    def add(self, kind: str, document: Filed) -> int:
        return self.add_all([(kind, document)])[0]

    def add_all(self, documents: Iterable[tuple[str, Filed]]) -> list[int]:
        with self.database.transaction() as session:
            ids = []
            for kind, document in documents:
                ids.append(add_item(session, kind, document.name, document.summary))
                session.add(DocumentRow(item_id=ids[-1], body=document.body))
            return ids

    def save(self, item_id: int, document: Filed) -> None:
        with self.database.transaction() as session:
            row = session.get_one(ItemRow, item_id)
            row.name, row.summary, row.changed = document.name, document.summary, time.time()
            session.get_one(DocumentRow, item_id).body = document.body

    def sole(self, kind: str) -> str | None:
        """The body of a document that the library has one of and lists no card for, such as a collection."""
        items = self.items(kind)
        return self.body(items[0].id) if items else None

    def keep_sole(self, kind: str, document: Filed) -> None:
        if items := self.items(kind):
            self.save(items[0].id, document)
        else:
            self.add(kind, document)

    def describe(self, item_id: int, name: str, summary: str) -> None:
        """How the library lists a match."""
        with self.database.transaction() as session:
            row = session.get_one(ItemRow, item_id)
            row.name, row.summary = name, summary

    def set_deleted(self, item_id: int, deleted: bool) -> None:
        """Deleting only hides: everything can be brought back."""
        with self.database.transaction() as session:
            session.get_one(ItemRow, item_id).deleted = deleted


def add_item(session: Session, kind: str, name: str, summary: str) -> int:
    row = ItemRow(kind=kind, name=name, summary=summary, changed=time.time())
    session.add(row)
    session.flush()
    return _item(row).id


def _item(row: ItemRow) -> Item:
    assert row.id is not None
    return Item(row.id, row.kind, row.name, row.summary, row.changed)
