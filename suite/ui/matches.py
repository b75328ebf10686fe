"""Opens a stored match with its game."""

from typing import Any

from suite.catalogue import GAMES
from suite.engine.match import Match
from suite.store.library import Library
from suite.store.matches import StoredJournal


def stored_match(library: Library, item_id: int) -> Match[Any, Any, Any, Any]:
    journal = StoredJournal(library.database, item_id)
    return Match(GAMES[journal.game()], journal)
