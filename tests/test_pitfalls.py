"""The programmers' pages name only what exists."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_trap_names_tests_that_exist():
    lines = (ROOT / "docs" / "pitfalls.md").read_text("utf-8").splitlines()
    rows = [line for line in lines if line.startswith("| ") and not line.startswith("| Trap")]
    assert rows
    for row in rows:
        named = re.findall(r"`([^`]+)::([^`]+)`", row)
        assert named, row
        for file, test in named:
            assert f"\ndef {test}(" in (ROOT / "tests" / file).read_text("utf-8"), test


def test_adding_a_game_names_files_that_exist():
    paths = re.findall(
        r"`((?:suite|tests|resources)/[a-z_/.]+)`", (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    )
    assert paths and [path for path in paths if not (ROOT / path).exists()] == []
