"""Briefings and replies as files: gzipped JSON, which no mail program rewrites or shows in a preview."""

import gzip
import json
import zlib
from pathlib import Path

from suite.campaign.post.letters import BRIEFINGS, REPLIES, Briefing, Reply
from suite.engine.documents import over_the_limit
from suite.engine.errors import DocumentError
from suite.engine.text import _

BRIEFING_SUFFIX, REPLY_SUFFIX = ".castrum-briefing", ".castrum-reply"
MAX_BRIEFING_BYTES = 16_000_000  # unpacked; a map may have a picture
MAX_REPLY_BYTES = 100_000


def packed(letter: Briefing | Reply) -> bytes:
    text = BRIEFINGS.dump(letter) if isinstance(letter, Briefing) else REPLIES.dump(letter)
    return gzip.compress(text.encode(), mtime=0)


def read_letter(path: Path) -> Briefing | Reply:
    """What it is depends on what is in it, and not on its name. Raises DocumentError."""
    try:
        with path.open("rb") as file:
            is_unpacked = file.read(1) == b"{"  # some browsers and mail programs do that unasked
        with (open if is_unpacked else gzip.open)(path, "rb") as file:
            text = file.read(MAX_BRIEFING_BYTES + 1)
        if len(text) > MAX_BRIEFING_BYTES:
            raise DocumentError(over_the_limit(MAX_BRIEFING_BYTES))
        return _letter(text)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise damaged() from error
    except OSError as error:
        raise DocumentError(_("cannot be opened ({why})").format(why=error.strerror)) from error


def is_a_letter(path: Path) -> bool:
    try:
        read_letter(path)
    except DocumentError:
        return False
    return True


def _letter(text: bytes) -> Briefing | Reply:
    match data := json.loads(text):
        case {"format": 1, "kind": "briefing"}:
            return BRIEFINGS.build(data)
        case {"format": 1, "kind": "reply"} if len(text) <= MAX_REPLY_BYTES:
            return REPLIES.build(data)
        case {"format": int(version)} if version > 1:
            raise DocumentError(_("It was written by a newer Castrum. Update yours to open it."))
        case _:
            raise damaged()


def damaged() -> DocumentError:
    return DocumentError(
        _("The file is damaged, or is not a briefing or a reply. Ask for it to be sent again, as an attachment.")
    )
