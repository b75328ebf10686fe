"""Writes files whole or not at all."""

import os
import re
import secrets
from collections.abc import Container
from itertools import chain, count
from pathlib import Path

from suite.engine.errors import CastrumError
from suite.engine.text import _, fold, tidy

_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".castrum-{secrets.token_hex(6)}.part")
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CastrumError(_("{file} could not be written ({why}).").format(file=path, why=error.strerror)) from error


def safe_name(name: str) -> str:
    """A user's name for a thing, as a file name that every platform takes."""
    stem = tidy(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", name))[:60].strip(". ")
    return f"_{stem}" if not stem or _DEVICES.fullmatch(stem) else stem


def free_name(stem: str, suffix: str, taken: Container[str]) -> str:
    """The file name, numbered if need be. `taken` holds folded names, since some disks ignore letter case."""
    names = chain([stem + suffix], (f"{stem} ({number}){suffix}" for number in count(2)))
    return next(name for name in names if fold(name) not in taken)
