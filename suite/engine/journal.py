"""A match's history, and what keeps it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from suite.engine.game import Event
from suite.engine.phrases import Phrase


@dataclass(frozen=True)
class Step:
    """Steps form a tree: undo and rewind leave a line behind, and erase nothing."""

    number: int
    parent: int | None
    kind: Literal["setup", "action", "correction"]
    seat: str
    given: str  # the scenario, action or edit, as JSON
    faces: tuple[str, ...]
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Snapshot:
    state: str
    tables: str


@dataclass(frozen=True)
class Notice:
    """Something done to the match and not in it. No undo or rewind takes it out of the log."""

    after: int  # the newest step at the time
    text: Phrase


@dataclass(frozen=True)
class Pending:
    """An action that waits for typed dice."""

    seat: str
    action: str
    faces: tuple[str, ...] = ()
    by_referee: bool = False
    last_typed: int = 0  # how many of the faces may be typed again


@dataclass(frozen=True)
class Bookmark:
    """Where the match stands, and how it gets its dice."""

    game: str
    seed: str
    typed_dice: bool = False
    head: int = 0
    pending: Pending | None = None
    computers: tuple[tuple[str, str], ...] = ()  # each seat that the computer plays, and as which player


@dataclass(frozen=True)
class Entry:
    """One change to a match."""

    bookmark: Bookmark
    step: tuple[Step, Snapshot] | None = None
    notice: Notice | None = None


class Journal(Protocol):
    def write(self, entry: Entry) -> None:
        """Keeps all of the entry, or raises and keeps none."""

    def read(self) -> tuple[Bookmark, list[Step], list[Notice]]: ...

    def snapshot(self, step: int) -> Snapshot: ...
