"""Copies of the library, thinned by age."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

_STAMP = "%Y-%m-%d-%H%M%S"
DAILY = "daily"


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def copy(database: Path, target: Path) -> None:
    """Through SQLite's backup API, which also takes what is still in the write-ahead log."""
    draft = target.with_suffix(".part")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(draft)) as destination:
        source.backup(destination)
        destination.execute("PRAGMA journal_mode=DELETE")  # one file, safe to move about
    draft.replace(target)


def back_up(database: Path, why: str, now: datetime) -> Path:
    folder_of(database).mkdir(exist_ok=True)
    target = folder_of(database) / f"{why}-{now:{_STAMP}}.sqlite"
    copy(database, target)
    return target


def back_up_daily(database: Path, now: datetime) -> None:
    if all(made.date() != now.date() for made in _dailies(database, now)):
        back_up(database, DAILY, now)
        _thin(database, now)


def _dailies(database: Path, now: datetime) -> dict[datetime, Path]:
    found = folder_of(database).glob(f"{DAILY}-????-??-??-??????.sqlite")
    return {datetime.strptime(path.stem, f"{DAILY}-{_STAMP}").replace(tzinfo=now.tzinfo): path for path in found}


def _thin(database: Path, now: datetime) -> None:
    """Keeps the last seven, then the first of each week for eight weeks, then the first of each month."""
    periods: set[str] = set()
    for made, path in sorted(_dailies(database, now).items())[:-7]:
        covers = {f"{made:%Y-%m}", f"{made:%G week %V}"} if (now - made).days <= 56 else {f"{made:%Y-%m}"}
        if covers <= periods:
            path.unlink()
        periods |= covers
