"""The user's things. Each change is one transaction, so there is nothing to save."""

import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import Select
from sqlmodel import Session, col, or_, select

from suite.engine.text import fold, language
from suite.store.database import Database
from suite.store.tables import DocumentRow, ItemRow

CHILD = "campaign battle"  # a kind that no shelf lists
_MOST_WORDS, _LONGEST_WORD = 50, 1000


class Item(NamedTuple):
    id: int
    kind: str
    name: str
    summary: str
    changed: float
    game: str = ""


# Plain columns: thousands of model objects take ten times as long to make.
_COLUMNS = [getattr(ItemRow, name) for name in Item._fields]
_ITEMS: Select[Any] = sqlalchemy.select(*_COLUMNS).order_by(col(ItemRow.changed).desc())


@dataclass(frozen=True)
class Filed:
    """A document as the library takes it."""

    name: str
    summary: str
    body: str
    contents: str = ""  # what a search finds it by, besides its card
    game: str = ""


@dataclass(frozen=True)
class Sifted:
    """What a wider search has just found, and whether it stopped short of the oldest item."""

    found: Sequence[Item]
    has_more: bool


class Library:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)

    @property
    def is_new(self) -> bool:
        with self.database.transaction() as session:
            return session.exec(select(ItemRow.id).limit(1)).first() is None

    def items(self, kind: str | None = None, deleted: bool = False) -> list[Item]:
        """The most recently changed first."""
        query = _ITEMS.where(col(ItemRow.deleted) == deleted)
        return self._read(query.where(col(ItemRow.kind) == kind) if kind else query)

    def find(
        self, kinds: Collection[str], text: str, deleted: bool, most: int, sifted: Sifted | None = None
    ) -> list[Item]:
        """The most recently changed of those that have every word of the text.

        What was sifted out is not read again, so all the keys of a search together read the library once.
        """
        words = fold(text).split()[:_MOST_WORDS]
        has_words = [col(ItemRow.words).contains(word[:_LONGEST_WORD], autoescape=True) for word in words]
        # An expression, or SQLite would take the index of kinds, and then sort them all.
        query = _ITEMS.where(col(ItemRow.deleted) == deleted, *has_words, (col(ItemRow.kind) + "").in_(kinds))
        if sifted is None:
            return self._read(query.limit(most))
        changed, times = col(ItemRow.changed), [each.changed for each in sifted.found[:most]]
        with self.database.transaction() as session:
            found = _items(session, query.where(changed.in_(times)).limit(most))
            if len(found) < most and (sifted.has_more or sifted.found[most:]):
                found += _items(session, query.where(changed < times[-1]).limit(most - len(found)))
        return found

    def _read(self, query: Select[Any]) -> list[Item]:
        with self.database.transaction() as session:
            return _items(session, query)

    def in_other_languages(self, most: int) -> list[Item]:
        """Those whose cards were not worded in the present language."""
        own = col(ItemRow.language)
        differs = or_(own < language(), own > language())  # unlike !=, it uses the index
        return self._read(_ITEMS.where(differs).order_by(None).limit(most))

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
                ids.append(add_item(session, kind, document.name, document.summary, document.contents, document.game))
                session.add(DocumentRow(item_id=ids[-1], body=document.body))
            return ids

    def save(self, item_id: int, document: Filed) -> None:
        with self.database.transaction() as session:
            row = session.get_one(ItemRow, item_id)
            row.changed, row.game = time.time(), document.game
            word_card(row, document.name, document.summary, document.contents)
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
            word_card(session.get_one(ItemRow, item_id), name, summary)

    def reword(self, cards: Iterable[tuple[Item, str, str]]) -> None:
        """Gives each item that summary and those contents, unless it has been changed since it was read."""
        with self.database.transaction() as session:
            for item, summary, contents in cards:
                if _item(row := session.get_one(ItemRow, item.id)) == item:
                    word_card(row, item.name, summary, contents)

    def set_deleted(self, item_id: int, deleted: bool) -> None:
        """Deleting only hides: everything can be brought back."""
        with self.database.transaction() as session:
            session.get_one(ItemRow, item_id).deleted = deleted


def word_card(row: ItemRow, name: str, summary: str, contents: str = "") -> None:
    row.name, row.summary, row.language = name, summary, language()
    row.words = " ".join(dict.fromkeys(fold(f"{name} {summary} {contents}").split()))


def add_item(session: Session, kind: str, name: str, summary: str, contents: str = "", game: str = "") -> int:
    row = ItemRow(kind=kind, name=name, summary=summary, changed=time.time(), game=game)
    word_card(row, name, summary, contents)
    session.add(row)
    session.flush()
    return _item(row).id


def _items(session: Session, query: Select[Any]) -> list[Item]:
    return list(map(Item._make, session.connection().execute(query).all()))


def _item(row: ItemRow) -> Item:
    assert row.id is not None
    return Item(row.id, row.kind, row.name, row.summary, row.changed, row.game)
