"""Why the library could not be read or written, in words that say what to do."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from suite.engine.errors import CastrumError
from suite.engine.text import _

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_FORBIDDEN = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)


class NeedsBackup(CastrumError):
    """The library is damaged or gone, so trying again will not help."""


def damaged(file: Path) -> NeedsBackup:
    return NeedsBackup(_("{file} is damaged, or is not a Castrum library. It has not been changed.").format(file=file))


@contextmanager
def explained(file: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = getattr(error, "orig", error)
        code, number = getattr(cause, "sqlite_errorcode", 0) & 0xFF, getattr(cause, "errno", 0)
        if code in _DAMAGED:
            raise damaged(file) from error
        if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
            text = _("The disk that holds {folder} is full. Free some space and try again; nothing earlier is lost.")
        elif code in _FORBIDDEN or number in (errno.EACCES, errno.EPERM, errno.EROFS):
            text = _("Castrum may not write in {folder}. Make it writable and try again; nothing earlier is lost.")
        else:
            text = _("The library {file} could not be read or written ({why}). What it held has not been changed.")
        raise CastrumError(text.format(file=file, folder=file.parent, why=cause)) from error
