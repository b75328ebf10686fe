"""Saves a library of this release's schema in fixtures/. Run it once for each new migration."""

import gzip
import os
import random
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from suite.campaign.actions import ChangeTracks, March, Order, StandingAnswers
from suite.catalogue import GAMES
from suite.engine.codec import Codec
from suite.engine.match import Match
from suite.engine.table import TableGame
from suite.scenarios import find_scenario
from suite.store import schema
from suite.store.library import Library
from suite.store.matches import NewJournal, SeatNotes
from suite.ui.shelves import SHELVES
from tests.engine.playing import MemoryJournal, play

FIXTURES = Path(__file__).with_name("fixtures")


def topics(match):
    game, seats = match.game, seats_of(match)
    return {prompt.topic for seat in seats for prompt in game.prompts(match.view(seat))}


def seats_of(match):
    return list(match.game.seats(match.game.scenarios.load(match.steps[0].given)))


def played(game, journal, seed, seen, **options):
    match = Match.start(game, find_scenario(game.id).start, journal, str(seed), **options)
    return play(match, seats_of(match), random.Random(seed), until=lambda m: seen.update(topics(m)) or m.needed_roll)


def add_matches(library, game):
    """One whole game that passes through the most kinds of prompt, and one that waits for typed dice."""
    kind, seen = "battle" if isinstance(game, TableGame) else "campaign", {seed: set() for seed in range(12)}
    for seed, topics_seen in seen.items():
        played(game, MemoryJournal(), seed, topics_seen)
    best = max(seen, key=lambda seed: len(seen[seed]))
    assert seen[best] == set.union(*seen.values())
    whole = played(game, NewJournal(library.database, kind, f"{game.id}, played out"), best, set())
    played(
        game, journal := NewJournal(library.database, kind, f"{game.id}, waiting for dice"), 0, set(), typed_dice=True
    )
    if kind == "campaign":
        whole.rewind(len(whole.steps) // 2, "A slip")
        whole.correct(ChangeTracks((50, 50), (2, 2), "Another"))
        whole.act("rome", StandingAnswers(pursuit="always"))
        notes = SeatNotes(library.database, journal.item_id, "rome")
        notes.set_passphrase("senatus")
        notes.put("orders 0", Codec(March).dump(March((Order("rome-1", ("mylae",)),))))


def main():
    QApplication([])
    revision = max((schema.MIGRATIONS / "versions").glob("[0-9]*.py")).name.partition("_")[0]
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        library.add_all((shelf.kind, each) for shelf in SHELVES.values() for each in shelf.workspace().examples())
        for game in GAMES.values():
            add_matches(library, game)
        FIXTURES.mkdir(exist_ok=True)
        (FIXTURES / f"{revision}.sqlite.gz").write_bytes(
            gzip.compress(library.database.back_up().read_bytes(), mtime=0)
        )
        library.database.close()


if __name__ == "__main__":
    main()
