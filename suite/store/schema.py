"""Brings a database to this release's schema, or refuses it untouched."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.store import backups
from suite.store.failures import damaged

MIGRATIONS = Path(__file__).with_name("migrations")


def make_current(database: Path, migrations: Path = MIGRATIONS) -> None:
    if database.exists() and is_current(database, migrations):
        return
    draft = database.with_suffix(".upgrading")
    try:
        backups.remove(draft)
        if database.exists():
            backups.copy(backups.back_up(database, backups.BEFORE_UPGRADE, datetime.now().astimezone()), draft)
        upgrade(draft, migrations)
        swap_in(draft, database)
    finally:
        backups.remove(draft)


def swap_in(draft: Path, database: Path) -> None:
    """Nothing may have the database open. Its log goes first, or it would be replayed into the new one."""
    if database.exists():
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(database)) as old:
            old.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # so that it is whole if the swap never comes
    for log in backups.logs_of(database):
        log.unlink(missing_ok=True)
    draft.replace(database)


def is_current(database: Path, migrations: Path = MIGRATIONS) -> bool:
    """Raises if it is newer, or no library at all."""
    # File names give the revisions, so that the usual start never imports Alembic.
    known = sorted(path.name.partition("_")[0] for path in (migrations / "versions").glob("[0-9]*.py"))
    with backups.reader(database) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'seat_note'").fetchone():
            raise damaged(database)
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in known:
        raise CastrumError(
            _("{file} was saved by a newer Castrum. It has not been changed; update Castrum to open it.").format(
                file=database
            )
        )
    return bool(revision == known[-1])


def upgrade(draft: Path, migrations: Path = MIGRATIONS) -> None:
    """Foreign keys stay off: with them on, rebuilding a table would delete its children's rows."""
    from alembic import command
    from alembic.config import Config

    before = _row_counts(draft)
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    with create_engine(URL.create("sqlite", database=str(draft)), poolclass=NullPool).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    after = _row_counts(draft)
    with closing(sqlite3.connect(draft)) as check:
        orphans = check.execute("PRAGMA foreign_key_check").fetchall()
    if orphans or any(after.get(table, rows) < rows for table, rows in before.items()):
        raise CastrumError(_("Upgrading the library would have lost data, so it has been left as it was."))


def _row_counts(database: Path) -> dict[str, int]:
    with closing(sqlite3.connect(database)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: connection.execute(f'SELECT count(*) FROM "{table}"').fetchone()[0] for table in tables}
