import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from suite.cli.commands import castrum
from suite.main import COMMANDS, opens_window


def rules(*arguments):
    return CliRunner().invoke(castrum, ["rules", *arguments])


def test_one_rule_by_its_id_in_any_case():
    (rule,) = json.loads(rules("sic-36", "--json").stdout)
    assert rule == {
        "id": "SIC-36",
        "text": "After the last turn the side with more points wins. Equal points are a win for Rome.",
    }


def test_one_game_or_all():
    dba, everything = ([rule["id"] for rule in json.loads(rules(*which, "--json").stdout)] for which in (["DBA"], []))
    assert dba[:19] == [f"DBA-{number:02}" for number in range(1, 20)] and "DBA-101" in dba
    assert {*dba, "MA-02", "SIC-01"} <= set(everything)
    assert rules("magna-acies").stdout.startswith("MA-01")


def test_an_unknown_rule_says_what_would_do():
    result = rules("sicilly")
    assert (result.exit_code, "did you mean “sicily”?" in result.stderr) == (1, True)


def test_main_knows_every_command():
    assert set(castrum.commands) == COMMANDS


@pytest.mark.parametrize(
    ("arguments", "is_window"),
    [([], True), (["army.toml"], True), (["rules"], False), (["--help"], False), (["amry"], False)],
)
def test_what_opens_the_window(arguments, is_window):
    assert opens_window(arguments) is is_window


def test_a_command_needs_no_screen_and_opens_no_library(home):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "suite", "rules"], capture_output=True, encoding="utf-8", check=True
    )
    assert "PySide6" not in done.stderr
    assert "sqlalchemy" not in done.stderr
    assert not home.exists()
