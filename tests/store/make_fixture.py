"""Saves a library of this release's schema in fixtures/. Run it once for each new migration."""

import gzip
import os
import random
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from suite.armies.collection import Bases, Collection
from suite.campaign.actions import ChangeTracks, March, Order, StandingAnswers
from suite.campaign.post.office import Office
from suite.campaign.shipped import shipped_tables
from suite.catalogue import GAMES, HEX_GAMES
from suite.engine.codec import Codec
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.match import Match
from suite.engine.table import TableGame
from suite.events.entries import with_defender, with_lists, with_players
from suite.events.event import Place, Player
from suite.events.presets import with_generated_round
from suite.scenarios import find_scenario
from suite.store import schema
from suite.store.library import Library
from suite.store.matches import NewJournal, SeatNotes
from suite.terrain.collection import Owned
from suite.terrain.layout import Kind
from suite.ui.armies import keeping
from suite.ui.campaign.post.arrivals import file_briefing
from suite.ui.children import open_child
from suite.ui.hexes import keeping as hex_keeping
from suite.ui.matches import stored_match
from suite.ui.shelves import SHELVES
from suite.ui.table.sheets import keep_house_values
from suite.ui.terrain.collection import keep_collection
from tests.campaign.post.postal import Postal
from tests.engine.playing import MemoryJournal, play
from tests.events.helpers import CRASSUS, EVENT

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
    """Whole games that between them pass through every kind of prompt met, and one that waits for typed dice."""
    kind, seen = "battle" if isinstance(game, TableGame) else "campaign", {seed: set() for seed in range(8)}
    for seed, topics_seen in seen.items():
        played(game, MemoryJournal(), seed, topics_seen)
    unmet = set.union(*seen.values())
    while unmet:
        best = max(seen, key=lambda seed: len(seen[seed] & unmet))
        whole = played(game, NewJournal(library.database, kind, f"{game.id}, played out"), best, set())
        unmet -= seen[best]
    journal, last_seat = NewJournal(library.database, kind, f"{game.id}, waiting for dice"), seats_of(whole)[-1]
    played(game, journal, 0, set(), typed_dice=True, computers={last_seat: "veteran"})
    if kind == "campaign":
        whole.rewind(len(whole.steps) // 2, "A slip")
        whole.correct(ChangeTracks((50, 50), (2, 2), "Another"))
        whole.act("rome", StandingAnswers(pursuit="always"))
        notes = SeatNotes(library.database, journal.item_id, "rome")
        notes.set_passphrase("senatus")
        notes.put("orders 0", Codec(March).dump(March((Order("rome-1", ("mylae",)),))))


def add_documents(library):
    library.add_all((shelf.kind, each) for shelf in SHELVES.values() for each in shelf.workspace().examples())
    lists = keeping.house_lists()
    keeping.add_lists(library, list({each.rules.game: each for each in lists.values()}.values()))
    keeping.save_collection(library, Collection((Bases("Legionaries", 8, (("dba", "4Bd"),)),)))
    keep_collection(library, (Owned(Kind.WOODS, 14, 9, 2),))
    keep_house_values(library, "magna-acies", {"house/disorder": 3})
    event = with_players(with_lists(EVENT, [CRASSUS]), [Player("First player", army=CRASSUS.name)])
    event = with_generated_round(with_defender(event, Place(1, 0), "First player"), 0, 1, None, lambda *_done: None)[0]
    library.add("event", SHELVES["event"].workspace().filed(event))


def add_designs(library):
    for game in HEX_GAMES.values():
        library.add("scenario", hex_keeping.filed(hex_keeping.shipped(game)[0]))
    for name in ("sicily", "rhine"):
        library.add("design", SHELVES["design"].workspace().filed(shipped_tables(name)))


def add_play_by_file(library):
    """A referee's campaign, whose first briefing is out, and a player's copy of another."""
    journal = NewJournal(library.database, "campaign", "sicily, by file")
    match = Match.start(GAMES["sicily"], shipped_tables("sicily"), journal, "2")
    office = Office(match, SeatNotes(library.database, journal.item_id, REFEREE))
    office.set_by_file("rome", True)
    office.sent(office.briefing("rome", "sicily, by file"))
    file_briefing(library, Postal().muster().brief("rome"))


def add_a_battle_in_a_campaign(library, name):
    game, journal = GAMES["sicily"], NewJournal(library.database, "campaign", f"{name}, with a battle on the table")
    host = Match.start(game, find_scenario(name).start, journal, "1")
    play(host, seats_of(host), random.Random(1), until=lambda match: game.opening(match.view(PUBLIC)))
    host.act(PUBLIC, opening := game.opening(host.view(PUBLIC)))
    child = stored_match(library, open_child(library, journal.item_id, host, game.place_opened(opening)))
    play(child, seats_of(child), random.Random(1), until=lambda match: len(match.steps) > 20)


def main():
    QApplication([])
    revision = max((schema.MIGRATIONS / "versions").glob("[0-9]*.py")).name.partition("_")[0]
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        add_documents(library)
        add_designs(library)
        add_play_by_file(library)
        for name in ("sicily", "rhine"):
            add_a_battle_in_a_campaign(library, name)
        for game in GAMES.values():
            add_matches(library, game)
        FIXTURES.mkdir(exist_ok=True)
        (FIXTURES / f"{revision}.sqlite.gz").write_bytes(
            gzip.compress(library.database.back_up().read_bytes(), mtime=0)
        )
        library.database.close()


if __name__ == "__main__":
    main()
