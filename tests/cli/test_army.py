import json
import subprocess
import sys

from click.testing import CliRunner

from suite.cli.army import army
from tests.armies.helpers import LIST, ROSTER, write

SHORT = ROSTER.replace("count = 5", "count = 4")


def run(*arguments):
    return CliRunner().invoke(army, ["check", *map(str, arguments)])


def test_a_legal_roster_exits_0(tmp_path):
    result = run(path := write(tmp_path))
    assert (result.exit_code, result.stdout) == (0, f"{path}: legal, 100 of 150 points, 15 bases\n")


def test_an_illegal_roster_exits_1_with_its_findings(tmp_path):
    result = run("--json", path := write(tmp_path, SHORT))
    finding = {"rule": "MA-02", "severity": "error", "message": "Warband: 84 points, needs 90 to 120; add 1 base"}
    assert result.exit_code == 1
    assert json.loads(result.stdout) == [{"file": str(path), "legal": False, "points": 94, "findings": [finding]}]


def test_an_unreadable_file_outranks_an_illegal_one_and_stops_no_other(tmp_path):
    bad = write(tmp_path, ROSTER.replace("count = 5", "count = -1"), name="bad.toml")
    result = run("--json", bad, tmp_path / "absent.toml", write(tmp_path, SHORT, name="short.toml"), write(tmp_path))
    rows = json.loads(result.stdout)
    assert result.exit_code == 2
    assert [row.get("legal") for row in rows] == [None, None, False, True]
    assert rows[0] == {"file": str(bad), "error": f"{bad}: units 2, count: must not be negative, and is -1"}


def test_points_are_a_json_number(tmp_path):
    result = run("--json", write(tmp_path, army_list=LIST.replace("cost = 6", "cost = 6.1")))
    assert json.loads(result.stdout)[0]["points"] == 101.5


def test_checking_needs_neither_qt_nor_sql_nor_the_library(tmp_path, home):
    command = [sys.executable, "-X", "importtime", "-m", "suite", "army", "check", str(write(tmp_path))]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in result.stderr.splitlines()}
    assert "pydantic" in imported
    assert not imported & {"PySide6", "sqlalchemy", "sqlmodel", "sqlite3"}
    assert not home.exists()
