"""What any release stored must open, whole, and play on."""

import gzip
import random

import pytest

from suite.campaign.post.letters import reply_to
from suite.campaign.post.office import Office
from suite.engine.game import REFEREE
from suite.store import schema
from suite.store.library import Library
from suite.store.matches import SeatNotes
from suite.store.post import is_briefing
from suite.ui.armies.keeping import load_collection
from suite.ui.children import open_child
from suite.ui.matches import stored_match
from suite.ui.shelves import SHELVES
from suite.ui.table.sheets import own_house_values
from suite.ui.terrain.collection import club_collection
from tests.campaign.post.postal import levies
from tests.engine.playing import random_move
from tests.store.make_fixture import FIXTURES, seats_of, topics
from tests.ui.conftest import start  # noqa: F401
from tests.ui.driving import settle


@pytest.fixture(params=sorted(FIXTURES.glob("*.gz")), ids=lambda path: path.name[:4])
def old_home(request, home):
    home.mkdir()
    (home / "library.sqlite").write_bytes(gzip.decompress(request.param.read_bytes()))
    return home


def test_every_schema_has_a_fixture():
    revisions = {path.name[:4] for path in (schema.MIGRATIONS / "versions").glob("[0-9]*.py")}
    assert revisions == {path.name[:4] for path in FIXTURES.glob("*.gz")}


def test_every_game_plays_on_from_each_kind_of_prompt(old_home):
    library, rng = Library(old_home), random.Random(0)
    for item in library.items("campaign") + library.items("battle"):
        if is_briefing(library.database, item.id):  # the next test opens it
            continue
        match = stored_match(library, item.id)
        if "by file" in item.name:
            office = Office(match, SeatNotes(library.database, item.id, REFEREE))
            office.take(reply_to(office.briefing("rome", item.name), (levies("rome"),)))
            assert match.state.board.sealed == ("rome",)
            continue
        if "on the table" in item.name:
            place = next(each.zone for each in match.state.board.battles if match.game.child(match.state, each.zone))
            child = stored_match(library, open_child(library, item.id, match, place))
            steps = len(child.steps)
            child.act(*random_move(child.game, child.state, seats_of(child), rng))
            assert len(child.steps) - 1 == steps > 20
            continue
        if match.needed_roll:
            assert list(match.computers.values()) == ["veteran"]
            steps = len(match.steps)
            while match.needed_roll:
                match.give_faces(None)
            assert len(match.steps) == steps + 1
            continue
        first_of_each = {}
        for step in list(match.steps):
            match.state = match.state_at(step.number)
            assert all(str(line.text) for event in step.events for line in (event, *event.notes))
            first_of_each |= dict.fromkeys(topics(match) - first_of_each.keys(), step.number)
        assert len(first_of_each) >= 3
        for step in first_of_each.values():
            match.rewind(step, "A test")
            match.act(*random_move(match.game, match.state, seats_of(match), rng))
            assert (match.game.faults(match.state), bool(match.log(REFEREE))) == ([], True)
    (locked,) = (item for item in library.items("campaign") if "waiting" in item.name)
    assert [SeatNotes(library.database, locked.id, "rome").admits(each) for each in ("senatus", "")] == [True, False]
    library.database.close()


def test_everything_opens_in_the_window(old_home, start):  # noqa: F811
    shell = start()
    for item in (each for each in shell.desk.library.items() if each.kind in SHELVES):
        shell.open_item(item.id)
        settle()
        assert (shell.current.item_id, shell.banner.message) == (item.id, None)


def test_the_latest_fixture_has_something_on_every_shelf(home):
    home.mkdir()
    (home / "library.sqlite").write_bytes(gzip.decompress(max(FIXTURES.glob("*.gz")).read_bytes()))
    library = Library(home)
    assert {item.kind for item in library.items()} >= set(SHELVES)
    library.database.close()


def test_old_armies_know_their_game_and_are_found_by_their_troops(old_home, start, qtbot):  # noqa: F811
    library = start().desk.library
    qtbot.waitUntil(lambda: not library.in_other_languages(1), timeout=30_000)
    assert [(each.name, each.game) for each in library.find(["roster"], "warband", False, 9)] == [
        ("Chnodomar's host", "magna-acies")
    ]


def test_collections_and_house_values_are_read(old_home):
    library = Library(old_home)
    assert [each.count for each in (*load_collection(library).sets, *club_collection(library))] == [8, 2]
    assert own_house_values(library, "magna-acies") == {"house/disorder": 3}
    library.database.close()
