"""Brings a database to this release's schema, or refuses it untouched."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.store import backups

MIGRATIONS = Path(__file__).with_name("migrations")


def make_current(database: Path, migrations: Path = MIGRATIONS) -> None:
    # File names give the revisions, so that the usual start never imports Alembic.
    known = sorted(path.name.partition("_")[0] for path in (migrations / "versions").glob("[0-9]*.py"))
    revision = _revision(database) if database.exists() else None
    if revision == known[-1]:
        return
    if revision is not None and revision not in known:
        raise CastrumError(
            _("{file} was saved by a newer Castrum. It has not been changed; update Castrum to open it.").format(
                file=database
            )
        )
    draft = database.with_suffix(".upgrading")
    for leftover in (draft, Path(f"{draft}-journal")):
        leftover.unlink(missing_ok=True)
    try:
        if revision is not None:
            backups.back_up(database, "before-upgrade", datetime.now().astimezone())
            backups.copy(database, draft)
        _upgrade(draft, migrations)
        # The log of a database that was moved away would be replayed into the new one.
        for suffix in ("-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        draft.replace(database)
    finally:
        draft.unlink(missing_ok=True)


def _revision(database: Path) -> str:
    with closing(sqlite3.connect(database)) as connection:
        return str(connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])


def _upgrade(draft: Path, migrations: Path) -> None:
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
