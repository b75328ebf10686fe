import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from suite.cli.terrain import terrain
from tests.terrain.helpers import CASES


@pytest.fixture
def files(tmp_path):
    paths = {name: tmp_path / f"{name}.json" for name in ("legal", "illegal", "bad")}
    for name, breaks in (("legal", None), ("illegal", "DBA-09")):
        paths[name].write_text(json.dumps(next(case["layout"] for case in CASES if case["breaks"] == breaks)))
    paths["bad"].write_text("{")
    return {name: str(path) for name, path in paths.items()}


def check(*arguments):
    return CliRunner().invoke(terrain, ["check", *arguments])


@pytest.mark.parametrize(("names", "code"), [("legal", 0), ("legal illegal", 1), ("bad illegal legal", 2)])
def test_the_exit_code_is_that_of_the_worst_file(files, names, code):
    assert check(*(files[name] for name in names.split())).exit_code == code


def test_a_person_is_told_the_rule_and_the_figures(files):
    assert "DBA-09 error: Rough 1 and Rough 2 are 1.3 cm apart; they need 4 cm." in check(files["illegal"]).stdout


def test_a_script_gets_a_row_for_every_file(files):
    bad, illegal, legal = json.loads(check(files["bad"], files["illegal"], files["legal"], "--json").stdout)
    assert set(bad) == {"file", "error"} and "bad.json: line 1" in bad["error"]
    assert legal == {"file": files["legal"], "legal": True, "findings": []}
    assert illegal["legal"] is False
    assert [(finding["rule"], finding["severity"]) for finding in illegal["findings"]] == [("DBA-09", "error")]


def test_the_command_loads_neither_qt_nor_sql_and_opens_no_library(files, home):
    command = [sys.executable, "-X", "importtime", "-m", "suite", "terrain", "check", files["legal"]]
    result = subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2])
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "shapely" in loaded
    assert not loaded & {"PySide6", "sqlalchemy", "sqlmodel", "sqlite3"}
    assert not home.exists()
