"""The one SQLite file, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, event
from sqlmodel import Session, create_engine

from suite.engine.text import _
from suite.store import backups, schema
from suite.store.failures import NeedsBackup, explained
from suite.store.home import library_file


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = library_file(folder)
        with explained(self.path):
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists() and backups.listed(self.path):  # an empty one would look like total loss
                raise NeedsBackup(_("{file} is missing, but its backups are there.").format(file=self.path))
            schema.make_current(self.path)
        self._engine = create_engine(URL.create("sqlite", database=str(self.path)))
        event.listen(self._engine, "connect", _make_durable)

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        with explained(self.path), Session(self._engine) as session, session.begin():
            yield session

    def back_up(self) -> Path:
        with explained(self.path):
            return backups.back_up(self.path, backups.REQUESTED, datetime.now().astimezone())

    def back_up_daily(self) -> None:
        with explained(self.path):
            backups.back_up_daily(self.path, datetime.now().astimezone())

    def copy_to(self, target: Path) -> None:
        with explained(target):
            backups.copy(self.path, target)

    def close(self) -> None:
        self._engine.dispose()


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # Without fullfsync, macOS confirms a write that is still in the drive's cache.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
