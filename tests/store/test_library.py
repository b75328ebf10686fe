import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel, text

from suite.engine.errors import CastrumError
from suite.engine.match import Match
from suite.store import backups, schema
from suite.store.library import Filed, Library
from suite.store.matches import NewJournal, SeatNotes
from tests.campaign.positions import GAME, TABLES

AWKWARD = Filed("Éire / 100% <b>'; DROP TABLE item; --", "a & b", "body")


@pytest.fixture
def library(home):
    library = Library(home)
    yield library
    library.database.close()


def bodies(path):
    with closing(sqlite3.connect(path)) as connection:
        return [body for (body,) in connection.execute("SELECT body FROM document")]


def test_the_first_start_makes_a_durable_database_that_matches_the_tables(library):
    assert library.is_new
    with library.database.transaction() as session:
        settings = [
            session.exec(text(f"PRAGMA {name}")).scalar() for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
        assert settings == ["wal", 2, 1]
        assert compare_metadata(MigrationContext.configure(session.connection()), SQLModel.metadata) == []


def test_things_are_kept_as_written_and_deleting_only_hides(library, home):
    first, second = library.add("roster", AWKWARD), library.add("layout", Filed("Table", "", "{}"))
    library.save(second, Filed("Renamed", "", "[]"))
    library.set_deleted(first, True)
    library.database.close()

    again = Library(home)
    assert (again.is_new, [item.name for item in again.items()], again.body(second)) == (False, ["Renamed"], "[]")
    assert [item.name for item in again.items("roster", deleted=True)] == [AWKWARD.name]
    again.set_deleted(first, False)
    assert (again.items("roster")[0].summary, again.body(first)) == ("a & b", "body")
    again.database.close()


def test_a_change_that_fails_half_way_leaves_nothing(library):
    with pytest.raises(CastrumError, match="has not been changed"):
        library.add_all([("roster", AWKWARD), ("roster", Filed("No body", "", None))])
    assert library.items() == []


def test_what_was_saved_survives_the_death_of_the_process(home):
    script = (
        "import os, pathlib, sys; from suite.store.library import Filed, Library;"
        "library = Library(pathlib.Path(sys.argv[1])); library.add('roster', Filed('Kept', '', 'whole')); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, home], check=False).returncode == 9
    library = Library(home)
    assert library.body(library.items()[0].id) == "whole"
    library.database.close()


def test_tables_are_stored_once_however_many_matches_use_them(library):
    for name in ("One", "Two"):
        Match.start(GAME, TABLES, NewJournal(library.database, "campaign", name))
    with library.database.transaction() as session:
        assert session.exec(text("SELECT count(*) FROM game_tables")).scalar() == 1


def test_a_passphrase_is_one_seats_and_can_be_removed(library):
    Match.start(GAME, TABLES, journal := NewJournal(library.database, "campaign", "War"))
    rome, carthage = (SeatNotes(library.database, journal.item_id, seat) for seat in ("rome", "carthage"))
    rome.set_passphrase("Città eterna")
    assert [rome.admits(each) for each in ("Citta\u0300 eterna ", "città eterna", "")] == [True, False, False]
    assert (carthage.is_locked, carthage.admits("")) == (False, True)
    rome.set_passphrase("")
    assert not rome.is_locked


@pytest.mark.parametrize("damage", ["newer", "garbage"])
def test_a_newer_or_damaged_database_is_refused_untouched(library, home, damage):
    with library.database.transaction() as session:
        session.exec(text("UPDATE alembic_version SET version_num = '9999'"))
    library.database.close()
    if damage == "garbage":
        library.database.path.write_bytes(b"not a database" * 100)
    before = library.database.path.read_bytes()
    with pytest.raises(CastrumError, match="newer Castrum" if damage == "newer" else "is damaged"):
        Library(home)
    assert library.database.path.read_bytes() == before


def upgrade(library, tmp_path, statement):
    library.add("roster", AWKWARD)
    library.database.close()
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "100% migrations")
    last = max((migrations / "versions").glob("*.py")).name.partition("_")[0]
    source = f"from alembic import op\nrevision, down_revision = '9000', '{last}'\ndef upgrade():\n    {statement}\n"
    (migrations / "versions" / "9000_test.py").write_text(source)
    schema.make_current(library.database.path, migrations)


def test_an_upgrade_is_backed_up_first_and_keeps_child_rows(library, tmp_path):
    upgrade(
        library, tmp_path, "with op.batch_alter_table('item', recreate='always') as item: item.drop_column('summary')"
    )
    (backup,) = backups.folder_of(library.database.path).glob("before-upgrade-*")
    assert bodies(library.database.path) == bodies(backup) == ["body"]


@pytest.mark.parametrize("statement", ["DELETE FROM document", "UPDATE item SET id = 77"])
def test_an_upgrade_that_would_lose_rows_or_links_is_not_swapped_in(library, tmp_path, home, statement):
    with pytest.raises(CastrumError, match="would have lost data"):
        upgrade(library, tmp_path, f"op.execute({statement!r})")
    again = Library(home)
    assert again.body(again.items()[0].id) == "body"
    again.database.close()


def test_a_backup_holds_what_is_still_in_the_log(library):
    library.add("roster", AWKWARD)
    assert bodies(library.database.back_up()) == ["body"]


def test_daily_backups_are_made_once_a_day_and_thinned_by_age(library):
    path, first = library.database.path, datetime(2030, 1, 1, 9, tzinfo=UTC)
    requested = library.database.back_up()
    for day in range(120):
        for hour in (0, 8):
            backups.back_up_daily(path, first + timedelta(days=day, hours=hour))
    kept = sorted(each.name[11:16] for each in backups.folder_of(path).glob("daily-*"))
    firsts_of_months, last_seven = ["01-01", "02-01", "03-01", "04-01"], [f"04-{day}" for day in range(24, 31)]
    mondays = ["03-11", "03-18", "03-25", "04-08", "04-15", "04-22"]
    assert kept == sorted(firsts_of_months + mondays + last_seven)
    assert requested.exists()
