import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import event

from suite.engine.errors import CastrumError
from suite.engine.match import Match
from suite.scenarios import find_scenario
from suite.store import backups, restoring
from suite.store.failures import NeedsBackup
from suite.store.library import Filed, Library
from suite.store.matches import NewJournal
from suite.ui.matches import stored_match
from tests.engine.playing import play, random_move
from tests.store.killing import JOBS, kill_once
from tests.store.test_library import library  # noqa: F401
from tests.store.wear import fill_the_disk, scribble_on


def names(library):  # noqa: F811
    return sorted(item.name for item in library.items())


@pytest.mark.parametrize("job", JOBS)
def test_a_killed_writer_loses_nothing_that_it_confirmed(home, job):
    for seed in range(3):
        kill_once(home, job, seed)


def test_a_full_disk_refuses_the_move_and_the_game_goes_on_once_there_is_room(library):  # noqa: F811
    scenario, rng = find_scenario("sicily"), random.Random(0)
    match = Match.start(scenario.game, scenario.start, journal := NewJournal(library.database, "campaign", "War"))
    seats, free = list(scenario.game.seats(scenario.start)), fill_the_disk(library)
    with pytest.raises(CastrumError, match="is full"):
        play(match, seats, rng)
    stored = stored_match(library, journal.item_id)
    assert (stored.state, stored.steps) == (match.state, match.steps)
    free()
    match.act(*random_move(match.game, match.state, seats, rng))
    assert len(stored_match(library, journal.item_id).steps) == len(stored.steps) + 1


def test_a_library_that_turns_read_only_can_still_be_read(library):  # noqa: F811
    library.add("roster", Filed("Kept", "", ""))
    library.database.close()
    event.listen(library.database._engine, "connect", lambda db, _record: db.execute("PRAGMA query_only=ON"))
    with pytest.raises(CastrumError, match="may not write"):
        library.add("roster", Filed("Refused", "", ""))
    assert names(library) == ["Kept"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ignores a folder's read-only mark")
def test_a_read_only_folder_is_named_as_the_cause():
    script = (
        "import os, pathlib, sys; from suite.store.library import Library\n"
        "if os.geteuid() == 0: os.setuid(65534)\n"  # root may write anywhere
        "Library(pathlib.Path(sys.argv[1])).items()"
    )
    with tempfile.TemporaryDirectory() as folder:
        made = Library(Path(folder))
        made.add("roster", Filed("Kept", "", ""))
        made.database.close()
        before = made.database.path.read_bytes()
        os.chmod(folder, 0o555)  # noqa: PTH101
        said = subprocess.run([sys.executable, "-c", script, folder], capture_output=True, text=True, check=False)
        assert f"may not write in {folder}" in said.stderr
        assert made.database.path.read_bytes() == before


def test_a_damaged_library_is_never_backed_up_over_good_copies(library):  # noqa: F811
    library.add_all([("roster", Filed(f"Army {n}", "", "x" * 500)) for n in range(200)])
    path, now = library.database.path, datetime.now().astimezone()
    backups.back_up_daily(path, now - timedelta(days=1))
    library.database.close()
    scribble_on(path)
    with pytest.raises(NeedsBackup):
        library.database.back_up_daily()
    assert len(list(backups.folder_of(path).iterdir())) == 1


def test_a_missing_library_is_not_quietly_replaced_by_an_empty_one(library, home):  # noqa: F811
    library.database.back_up()
    library.database.close()
    library.database.path.unlink()
    with pytest.raises(NeedsBackup, match="is missing"):
        Library(home)


def test_restoring_keeps_the_library_that_it_replaces(library, home):  # noqa: F811
    library.add("roster", Filed("Old", "", ""))
    backup = library.database.back_up()
    library.add("roster", Filed("New", "", ""))
    for expected in (["Old"], ["New", "Old"], ["Old"]):
        draft = restoring.prepare(backup, library.database.path)
        library.database.close()
        backup = restoring.replace_library(draft, library.database.path)
        library = Library(home)
        assert names(library) == expected
    library.database.close()


@pytest.mark.parametrize("content", [b"", b"a letter", "another database", "cut short", "scribbled"])
def test_what_is_not_a_whole_library_is_never_restored(library, tmp_path, content):  # noqa: F811
    library.add_all([("roster", Filed("Kept", "", "x" * 500))] * 200)
    file = tmp_path / "brought.castrum-library"
    if content == "another database":
        with closing(sqlite3.connect(file)) as other:
            other.execute("CREATE TABLE letters (text)")
    elif isinstance(content, bytes):
        file.write_bytes(content)
    else:
        library.database.copy_to(file)
        scribble_on(file) if content == "scribbled" else file.write_bytes(file.read_bytes()[:-9000])
    with pytest.raises(NeedsBackup, match="brought"):
        restoring.prepare(file, library.database.path)
    assert names(library) == ["Kept"] * 200
