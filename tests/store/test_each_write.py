import shutil
from itertools import count

import pytest

from suite.engine.match import Match
from suite.scenarios import find_scenario
from suite.store.library import Filed, Library
from suite.store.matches import NewJournal
from tests.store.dying import CHANGES, die_at
from tests.store.killing import _context, _match


def contents(home):
    library = Library(home)
    armies = sorted((item.name, library.body(item.id)) for item in library.items("roster"))
    matches = [_match(library, item.id) for kind in ("battle", "campaign") for item in library.items(kind)]
    library.database.close()
    return armies, [(match.state, match.steps, match.head) for match in matches]


@pytest.mark.parametrize("change", CHANGES)
def test_killed_at_each_write_the_library_is_as_before_or_as_after(home, tmp_path, change):
    library = Library(home)
    library.add("roster", Filed("Army", "", "before"))
    if scenario := {"battle": "yankees-rebels", "campaign": "sicily"}.get(change):
        scenario = find_scenario(scenario)
        Match.start(scenario.game, scenario.start, NewJournal(library.database, change, "Game"), "1")
    library.database.close()
    before, found = contents(home), []
    for write in count():
        writer = _context().Process(
            target=die_at, args=(copy := shutil.copytree(home, tmp_path / str(write)), change, write)
        )
        writer.start()
        writer.join()
        found.append(contents(copy))
        if writer.exitcode != 9:
            break
    assert (writer.exitcode, found[0]) == (0, before)
    assert len(found) > 2 and found[-1] != before
    assert all(each in (before, found[-1]) for each in found)
