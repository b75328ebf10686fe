"""Kills a process at a random moment while it writes, and holds the library to all that it had confirmed."""

import hashlib
import multiprocessing
import random
import sqlite3
import time
from contextlib import closing, suppress

from suite.armies.roster_file import read_roster, roster_as_text
from suite.catalogue import ARMY_RULES, GAMES
from suite.engine.match import Match
from suite.engine.resources import RESOURCES
from suite.scenarios import find_scenario
from suite.store.library import Filed, Library
from suite.store.matches import NewJournal, StoredJournal
from tests.engine.playing import random_move

JOBS = ("battle", "campaign", "import")
BATCH = 7  # armies in one import
_STARTS = {"battle": find_scenario("commands-colors"), "campaign": find_scenario("sicily")}
_ROSTER = roster_as_text(read_roster(RESOURCES / "magna-acies" / "rosters" / "julian.toml", ARMY_RULES))


def _match(library, item):
    journal = StoredJournal(library.database, item)
    return Match(GAMES[journal.game()], journal)


def _digest(match, state):
    return hashlib.sha256(match.game.states.dump(state).encode()).hexdigest()


def _play(library, kind, rng, confirm):
    scenario, latest = _STARTS[kind], library.items(kind)
    item, seats = latest and latest[0].id, list(scenario.game.seats(scenario.start))
    match = item and _match(library, item)
    while True:
        if not match or match.outcome():
            match = Match.start(scenario.game, scenario.start, journal := NewJournal(library.database, kind, "Game"))
            item = journal.item_id
        else:
            match.act(*random_move(match.game, match.state, seats, rng))
        confirm((item, len(match.steps), _digest(match, match.state)))


def _import(library, confirm):
    while True:
        confirm(library.add_all([("roster", Filed("Army", "", _ROSTER))] * BATCH)[-1])


def write_until_killed(home, job, seed, pipe):
    library = Library(home)
    if job == "import":
        _import(library, pipe.send)
    else:
        _play(library, job, random.Random(seed), pipe.send)


def _context():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    return context


def kill_once(home, job, seed):
    """Returns whether the write in hand had gone in, though it was never confirmed."""
    context = _context()
    ours, theirs = context.Pipe(duplex=False)
    writer = context.Process(target=write_until_killed, args=(home, job, seed, theirs))
    writer.start()
    theirs.close()
    confirmed = ours.recv()
    time.sleep(random.Random(seed).uniform(0, 0.03))
    assert writer.is_alive()
    writer.kill()
    writer.join()
    with suppress(EOFError, OSError), ours:
        while True:
            confirmed = ours.recv()
    library = Library(home)
    try:
        with closing(sqlite3.connect(library.database.path)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
        return _check_import(library, confirmed) if job == "import" else _check_match(library, job, *confirmed)
    finally:
        library.database.close()


def _check_import(library, last):
    armies = [item.id for item in library.items("roster")]
    assert len(armies) % BATCH == 0 and max(armies) in (last, last + BATCH)
    assert library.body(last) == library.body(max(armies)) == _ROSTER
    return max(armies) > last


def _check_match(library, kind, item, steps, digest):
    match, latest = _match(library, item), _match(library, library.items(kind)[0].id)
    assert len(match.steps) in (steps, steps + 1) and match.head.number == len(match.steps) - 1
    assert _digest(match, match.state_at(steps - 1)) == digest
    assert list(latest.game.faults(latest.state)) == []
    return len(match.steps) > steps
