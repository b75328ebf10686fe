"""Puts another library in the place of this one: a backup, one from another computer, or an empty one."""

import shutil
from datetime import datetime
from pathlib import Path

from suite.store import backups, schema
from suite.store.failures import NeedsBackup, explained

DAMAGED = "damaged"


def things_in(source: Path) -> int:
    """Raises unless this Castrum could open it. It reads little, so `prepare` may still find damage."""
    with explained(source):
        schema.is_current(source)
        with backups.reader(source) as connection:
            return int(connection.execute("SELECT count(*) FROM item WHERE NOT deleted").fetchone()[0])


def prepare(source: Path | None, database: Path) -> Path:
    """A checked and upgraded copy, beside the library, which may stay open meanwhile."""
    draft = database.with_suffix(".restoring")
    if source:
        things_in(source)
    with explained(source or database):
        backups.remove(draft)
        if source:
            backups.copy(source, draft)
        if not source or not schema.is_current(draft):
            schema.upgrade(draft)
    return draft


def replace_library(draft: Path, database: Path) -> Path | None:
    """The library must be closed. Returns where it has been kept, whole or damaged."""
    with explained(database):
        kept = _keep(database, datetime.now().astimezone()) if database.exists() else None
        schema.swap_in(draft, database)
    return kept


def _keep(database: Path, now: datetime) -> Path:
    try:
        with explained(database):
            things_in(database)
            return backups.back_up(database, backups.BEFORE_RESTORE, now)
    except NeedsBackup:
        target = backups.free_place(database, DAMAGED, now)
        for part, copy in zip((database, *backups.logs_of(database)), (target, *backups.logs_of(target)), strict=True):
            if part.exists():
                shutil.copyfile(part, copy)
        return target
