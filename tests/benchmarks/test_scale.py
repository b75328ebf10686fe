"""A club's library of many years against a new one, which holds only the examples."""

import json
import random
import statistics
import subprocess
import sys
from dataclasses import replace

import pytest

from suite.armies.completion import complete
from suite.armies.roster import Roster
from suite.engine.match import Match
from suite.scenarios import TABLE_GAMES, find_scenario
from suite.store.children import HeldJournal
from suite.store.library import Library
from suite.store.matches import NewJournal
from suite.ui.armies import keeping
from suite.ui.shelves import LAYOUTS, SHELVES
from tests.benchmarks.test_startup import CASTRUM, FIRST_START, LIBRARY, RUNS, seconds
from tests.engine.playing import play

ROSTERS, TABLES, BATTLES = 5000, 1000, 500
TARGET, MEMORY = 1.2, 300  # times; MB
SEARCHES = ("julian", "river valley", "warband", "late romans 150", "zebra")

# Types each search a letter at a time, and times every key until its cards are painted. The first round makes the
# pictures, and is counted apart. Then it opens one thing of each kind, and New battle, which lists every army.
SEARCH = (
    CASTRUM
    + f"""
import json, resource, statistics
from PySide6.QtTest import QTest
castrum.window.resize(1366, 768)
QTest.qWait(2500)
shell = castrum.shell
page, keys = shell.library_page, {{}}
for round in range(8):
    for text in {SEARCHES!r}:
        page.search.clear()
        for count, letter in enumerate(text, 1):
            QTest.qWait(2 if round else 150)
            began = time.process_time()
            QTest.keyClick(page.search, letter)
            application.processEvents()
            keys.setdefault(text[:count], []).append(time.process_time() - began)
for kind in ("roster", "layout", "battle"):
    for item in shell.desk.library.find([kind], "", False, 1):
        shell.open_item(item.id)
        QTest.qWait(200)
shell.workspace("battle").create_item()
QTest.qWait(200)
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
first, later = [each[0] for each in keys.values()], [statistics.median(each[1:]) for each in keys.values()]
print(json.dumps([statistics.mean(first), statistics.mean(later), max(first + later), int(peak) / 1024]), flush=True)
os._exit(0)
"""
)


def fill(folder):
    library = Library(folder)
    library.add_all((shelf.kind, each) for shelf in SHELVES.values() for each in shelf.workspace().examples())
    armies = [
        keeping.filed_roster(complete(Roster(each.name, each, each.rules.usual_points)))
        for each in keeping.house_lists().values()
    ]
    for kind, models, count in (("roster", armies, ROSTERS), ("layout", LAYOUTS.workspace().examples(), TABLES)):
        copies = (models[n % len(models)] for n in range(count))
        library.add_all((kind, replace(each, name=f"{each.name} {n}")) for n, each in enumerate(copies))
    for game in TABLE_GAMES:
        scenario, held = find_scenario(game), HeldJournal()
        match = Match.start(scenario.game, scenario.start, held, "1")
        play(match, list(scenario.game.seats(scenario.start)), random.Random(1), lambda each: len(each.steps) >= 200)
        for number in range(BATTLES // len(TABLE_GAMES)):
            NewJournal(library.database, "battle", f"{scenario.name} {number}").write_all(held.entries)
    library.database.close()


@pytest.fixture(scope="module")
def homes(tmp_path_factory, qapp):
    new, old = tmp_path_factory.mktemp("new"), tmp_path_factory.mktemp("old")
    fill(old)
    for home in (new, old):
        in_home(home, seconds, FIRST_START)
    return new, old


def in_home(home, job, script):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CASTRUM_HOME", str(home))
        return job(script)


def test_start_up(homes, capsys):
    times = [[in_home(home, seconds, LIBRARY) for home in homes] for _ in range(RUNS)]
    new, old = map(statistics.median, zip(*times, strict=True))
    with capsys.disabled():
        size = (homes[1] / "library.sqlite").stat().st_size / 2**20
        print(f"\nStart-up on {size:.0f} MB: {old:.3f} s against {new:.3f} s, {old / new:.2f} times (target {TARGET})")
    assert old / new <= TARGET


@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_search_and_memory(homes, capsys):
    def run(script):
        return json.loads(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)

    runs = [[in_home(home, run, SEARCH) for home in homes] for _ in range(5)]  # in turns, as the machine's pace drifts
    new, old = ([*map(statistics.median, zip(*each, strict=True))] for each in zip(*runs, strict=True))
    ratio, memory = old[1] / new[1], old[3]
    with capsys.disabled():
        for name, large, small in zip(("first typed", "typed again", "at worst"), old, new, strict=False):
            print(f"\nA key, {name}: {1000 * large:.1f} ms against {1000 * small:.1f} ms, {large / small:.2f} times")
        print(f"Most memory: {memory:.0f} MB (target {MEMORY})")
    assert memory <= MEMORY
    assert ratio <= TARGET
