import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from suite.cli.terrain import terrain
from suite.terrain.files import read_layout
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
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, cwd=Path(__file__).parents[2])
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "shapely" in loaded
    assert not loaded & {"PySide6", "sqlalchemy", "sqlmodel", "sqlite3"}
    assert not home.exists()


def run(*arguments):
    return CliRunner().invoke(terrain, list(map(str, arguments)))


def test_repair_writes_legal_files_of_the_same_names_and_says_what_it_did(files, tmp_path):
    out = tmp_path / "new" / "out"
    result = run("repair", files["illegal"], files["legal"], "-o", out)
    assert result.exit_code == 0 and "Move Rough 1 by 2.8 cm toward the defender's right." in result.stdout
    assert check(str(out / "illegal.json")).exit_code == 0
    assert read_layout(out / "legal.json") == read_layout(Path(files["legal"]))


def test_repair_says_why_it_cannot_and_a_bad_file_stops_nothing(files, tmp_path):
    stuck = tmp_path / "stuck.json"
    stuck.write_text(Path(files["illegal"]).read_text().replace('"id"', '"locked": true, "id"'))
    assert run("repair", stuck, "-o", tmp_path / "out").exit_code == 1
    result = run("repair", files["bad"], stuck, files["illegal"], "-o", tmp_path / "out", "--json")
    bad, locked, mended = json.loads(result.stdout)
    assert (result.exit_code, "error" in bad, len(mended["changes"])) == (2, True, 1)
    assert "are locked, and break DBA-09" in locked["reason"]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["illegal.json"]


def test_repair_overwrites_neither_an_input_nor_its_own_output(files, tmp_path):
    before = Path(files["illegal"]).read_text()
    (twin := tmp_path / "other" / "Illegal.json").parent.mkdir()
    twin.write_text(before)
    assert run("repair", files["illegal"], "-o", tmp_path / "other" / "..").exit_code == 2
    assert Path(files["illegal"]).read_text() == before
    assert run("repair", files["illegal"], twin, "-o", tmp_path / "out").exit_code == 0
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["Illegal (2).json", "illegal.json"]


def test_generate_writes_the_same_legal_tables_for_the_same_seed(tmp_path):
    def made(folder, count, seed):
        result = run("generate", "--topography", " Littoral", "--count", count, "--seed", seed, "-o", tmp_path / folder)
        assert result.exit_code == 0 and check(*result.stdout.splitlines()).exit_code == 0
        return [read_layout(path).features for path in sorted((tmp_path / folder).iterdir())]

    first = made("a", 4, 9)
    assert len(set(first)) == 4 and made("b", 2, 9) == first[:2] and made("c", 1, 10) != first[:1]


def test_generate_takes_other_rules_and_a_collection_and_names_what_is_wrong(tmp_path):
    (club := tmp_path / "club.json").write_text('{"format": 1, "pieces": [{"kind": "road", "width": 2}]}')
    start = "generate", "-o", tmp_path, "--topography"
    (row,) = json.loads(run(*start, "dry", "--rules", "DBA-3.0", "--json").stdout)
    assert read_layout(Path(row["file"])).rules == "dba-3.0"
    assert check(row["file"], "--rules", "dba-2.2").exit_code == 1
    lacking, misspelt = run(*start, "dry", "--collection", club), run(*start, "forrest")
    assert (lacking.exit_code, "too few pieces" in lacking.stderr) == (1, True)
    assert (misspelt.exit_code, "did you mean “forest”" in misspelt.stderr) == (2, True)
