"""Copies of the library, thinned by age."""

import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from suite.store.failures import damaged

_STAMP = "%Y-%m-%d-%H%M%S"
DAILY, REQUESTED, BEFORE_UPGRADE, BEFORE_RESTORE = "daily", "requested", "before-upgrade", "before-restore"
_NAME = re.compile(rf"({DAILY}|{REQUESTED}|{BEFORE_UPGRADE}|{BEFORE_RESTORE})-(\d{{4}}-\d\d-\d\d-\d{{6}})")


@dataclass(frozen=True)
class Backup:
    path: Path
    why: str
    made: datetime


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def listed(database: Path) -> list[Backup]:
    """The latest first."""
    names = ((path, _NAME.fullmatch(path.stem)) for path in folder_of(database).glob("*.sqlite"))
    found = [Backup(path, name[1], datetime.strptime(name[2], _STAMP).astimezone()) for path, name in names if name]
    return sorted(found, key=lambda each: each.made, reverse=True)


def reader(database: Path) -> closing[sqlite3.Connection]:
    database.stat()  # SQLite would make a file that is not there
    return closing(sqlite3.connect(database))


def copy(database: Path, target: Path) -> None:
    """Through SQLite's backup API, which also takes what is still in the write-ahead log."""
    draft = target.with_name(f"{target.name}.part")
    try:
        remove(draft)
        with reader(database) as source, closing(sqlite3.connect(draft)) as destination:
            source.backup(destination)
            destination.execute("PRAGMA journal_mode=DELETE")  # one file, safe to move about
            # Or damaged copies would, week by week, take the places of the good ones.
            if destination.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise damaged(database)
        draft.replace(target)
    finally:
        remove(draft)


def logs_of(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in ("-wal", "-shm", "-journal")]


def remove(database: Path) -> None:
    for path in (database, *logs_of(database)):
        if path.exists():
            path.unlink()


def free_place(database: Path, why: str, now: datetime) -> Path:
    """Two made in one second are both kept."""
    folder_of(database).mkdir(exist_ok=True)
    while (target := folder_of(database) / f"{why}-{now:{_STAMP}}.sqlite").exists():
        now += timedelta(seconds=1)
    return target


def back_up(database: Path, why: str, now: datetime) -> Path:
    copy(database, target := free_place(database, why, now))
    return target


def back_up_daily(database: Path, now: datetime) -> None:
    if all(each.made.date() != now.date() for each in _dailies(database)):
        back_up(database, DAILY, now)
        _thin(database, now)


def _dailies(database: Path) -> list[Backup]:
    return [each for each in listed(database) if each.why == DAILY]


def _thin(database: Path, now: datetime) -> None:
    """Keeps the last seven, then the first of each week for eight weeks, then the first of each month."""
    periods: set[str] = set()
    for backup in reversed(_dailies(database)[7:]):
        month, week = f"{backup.made:%Y-%m}", f"{backup.made:%G week %V}"
        covers = {month, week} if (now.date() - backup.made.date()).days <= 56 else {month}
        if covers <= periods:
            backup.path.unlink()
        periods |= covers
