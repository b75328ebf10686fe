"""Undo and redo for an immutable document."""

from collections.abc import Callable
from typing import Generic, TypeVar

Document = TypeVar("Document")


class History(Generic[Document]):
    """`store` makes a document the present one, and says whether it could."""

    def __init__(self, store: Callable[[Document], bool]) -> None:
        self._store = store
        self.past: list[tuple[Document, str]] = []  # each with the name of the edit that left it
        self.future: list[tuple[Document, str]] = []
        self._gesture: object = None

    def edit(self, before: Document, after: Document, what: str, gesture: object = None) -> None:
        """Edits in a row with an equal `gesture`, such as key nudges, undo as one."""
        if after != before and self._store(after):
            if gesture is None or gesture != self._gesture:
                self.past.append((before, what))
            self.future, self._gesture = [], gesture

    def undo(self, present: Document) -> None:
        self._travel(present, self.past, self.future)

    def redo(self, present: Document) -> None:
        self._travel(present, self.future, self.past)

    def _travel(
        self, present: Document, source: list[tuple[Document, str]], behind: list[tuple[Document, str]]
    ) -> None:
        if source and self._store(source[-1][0]):
            behind.append((present, source.pop()[1]))
            self._gesture = None
