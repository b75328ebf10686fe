"""The one SQLite file, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.store import backups, schema


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "library.sqlite"
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            schema.make_current(self.path)
        self._engine = create_engine(URL.create("sqlite", database=str(self.path)))
        event.listen(self._engine, "connect", _make_durable)

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        with self._explained(), Session(self._engine) as session, session.begin():
            yield session

    def back_up(self) -> Path:
        with self._explained():
            return backups.back_up(self.path, "requested", datetime.now().astimezone())

    def back_up_daily(self) -> None:
        with self._explained():
            backups.back_up_daily(self.path, datetime.now().astimezone())

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, OSError) as error:
            text = _("The library {file} could not be read or written ({why}). What it held has not been changed.")
            raise CastrumError(text.format(file=self.path, why=getattr(error, "orig", error))) from error


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
