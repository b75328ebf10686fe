"""An hour of play in the window leaks nothing. hour.py plays it."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from suite.catalogue import HEX_GAMES
from suite.scenarios import find_scenario
from suite.store.library import Library
from suite.ui.hexes import keeping
from suite.ui.shelves import DESIGNS, SHELVES

PEAK, GROWTH = 300, 20  # MB; caches that have a limit are still filling, and the allocator keeps what it once needed
OBJECTS = 900  # one for each action
# As in the program, the games and workspaces are imported after the window has started.
HOUR = """
import runpy
from suite.ui.application import import_plainly
import_plainly()
runpy.run_module("tests.benchmarks.hour", run_name="__main__")
"""


def furnish(home):
    """A library that is already there, as on any evening but the first."""
    library = Library(home)
    library.add_all((shelf.kind, each) for shelf in SHELVES.values() for each in shelf.workspace().examples())
    library.add("scenario", keeping.filed(keeping.shipped(HEX_GAMES["yankees-rebels"])[0]))
    library.add("design", DESIGNS.workspace().filed(find_scenario("sicily").start))
    library.database.close()


@pytest.fixture(scope="module")
def censuses(tmp_path_factory, qapp):
    """After the warm-up, and at the end."""
    if sys.platform != "linux":
        pytest.skip("memory is read from /proc")
    furnish(home := tmp_path_factory.mktemp("home"))
    command, root = [sys.executable, "-c", HOUR], Path(__file__).parents[2]
    settings = os.environ | {"CASTRUM_HOME": str(home)}
    run = subprocess.run(command, cwd=root, env=settings, capture_output=True, text=True, check=False)
    assert run.returncode == 0 and "Traceback" not in run.stderr, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize(("kind", "most"), [("qobjects", 0), ("objects", OBJECTS)])
def test_objects_gained(censuses, capsys, kind, most):
    before, after = (Counter(each[kind]) for each in censuses)
    with capsys.disabled():
        print(f"\n{kind}: {before.total()}, then {after.total()}; most gained: {(after - before).most_common(8)}")
    assert after.total() - before.total() <= most


def test_memory_gained(censuses, capsys):
    with capsys.disabled():
        print("\n" + ", then ".join(f"{each['resident']:.0f} MB after {each['actions']} actions" for each in censuses))
    assert censuses[1]["resident"] - censuses[0]["resident"] < GROWTH


def test_peak(censuses, capsys):
    with capsys.disabled():
        print(f"\nMost memory: {censuses[1]['peak']:.0f} MB (target {PEAK})")
    assert censuses[1]["peak"] < PEAK
