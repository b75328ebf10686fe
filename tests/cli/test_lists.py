import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from suite.cli.commands import castrum
from tests.armies.helpers import AWKWARD, LIST, ROSTER, write

ROMANS = "1x3Cv (Gen), 1x3Cv or 2LH, 6x4Bd, 2x4Sp, 2x2Ps"
UNITS = {
    "Foot": {"type": "Infantry", "points": 45, "min": 2, "upgrades": ["Immortals"]},
    "General": {"type": "General", "points": 125, "armyMin": 1, "armyMax": 1},
}
SELECTOR = {
    "name": "Mine",
    "units": UNITS,
    "upgrades": {"Immortals": {"type": "Infantry", "points": "+10", "armyMax": 1}},
}


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(castrum, list(map(str, arguments)), catch_exceptions=False)


def file(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def checked(path):
    [row] = json.loads(run("army", "check", path, "--json").stdout)
    return row["legal"], row["points"]


def test_one_bad_list_does_not_stop_the_others_and_no_file_replaces_another():
    rows = [f"{AWKWARD}\t1\tArable\t{ROMANS}", f"Short\t1\tDry\t{ROMANS[:-7]}", f"{AWKWARD.upper()}\t2\tDry\t{ROMANS}"]
    file("table.tsv", "\n".join(["name\taggression\ttopography\tlist", *rows]))
    arguments = ("list", "import", "missing.txt", "table.tsv", "--game", "dba", "-o", "out/lists", "--json")
    missing, first, short, twin = json.loads((result := run(*arguments)).stdout)
    assert result.exit_code == 2 and "missing.txt: cannot be opened" in missing["error"]
    assert short == {
        "name": "Short",
        "error": "table.tsv: row 3, letter 1 of the list: the list totals 10 elements, not 12",
    }
    assert first.keys() == {"name", "file"} and first["name"] == AWKWARD
    assert first["file"].casefold() != twin["file"].casefold()
    run(*arguments)
    assert len(list(Path("out/lists").iterdir())) == 4


def test_from_a_paste_to_a_completed_dba_army_that_opens_anywhere():
    result = run("list", "import", file("Romans.txt", ROMANS), "--game", "dba", "-o", ".", "--aggression", "0")
    assert result.exit_code == 0 and "--topography" in result.stderr and "--aggression" not in result.stderr
    file(
        "army.toml", 'format = 1\nname = "A"\nlist = "Romans.toml"\npoints = 12\nunits = [{ troop = "2LH", count = 1 }]'
    )
    assert checked("army.toml") == (False, 1)
    assert run("army", "complete", "army.toml", "-o", "done/army.toml").exit_code == 0
    Path("Romans.toml").unlink()
    assert checked("done/army.toml") == (True, 12)
    assert 'troop = "3Cv"\ncount = 1\ngeneral = true' in Path("done/army.toml").read_text("utf-8")


def test_a_warmaster_roster_may_name_a_selector_file():
    file("mine.json", json.dumps(SELECTOR))
    units = '{ troop = "Foot", count = 2, upgrades = { immortals = 1 } }, { troop = "General", count = 1 }'
    file("army.toml", f'format = 1\nname = "A"\nlist = "mine.json"\npoints = 1000\nunits = [{units}]')
    assert checked("army.toml") == (True, 225)
    run("army", "complete", "army.toml", "-o", "done.toml")
    assert checked("done.toml") == (True, 990)


@pytest.mark.parametrize("game", ["magna-acies", "dba", "warmaster-ancients"])
def test_the_template_imports(game):
    Path("mine.csv").write_bytes(run("list", "template", "--game", game).stdout_bytes)
    assert run("list", "import", "mine.csv", "--game", game, "-o", "out").exit_code == 0


def test_an_army_that_cannot_be_completed_names_the_limit_and_writes_nothing(tmp_path):
    result = run("army", "complete", write(tmp_path, ROSTER.replace("= 150", "= 100")), "-o", "out.toml")
    assert result.exit_code == 1 and "Warband: 90 points, needs 60 to 80" in result.stderr and "MA-02" in result.stderr
    assert not Path("out.toml").exists()
    assert run("army", "complete", "missing.toml", "-o", "out.toml").exit_code == 2


def test_completing_for_a_script(tmp_path):
    def completed(path):
        result = run("army", "complete", path, "-o", "out.toml", "--json")
        [row] = json.loads(result.stdout)
        assert row.pop("file") == str(path)
        return result.exit_code, row

    assert completed(write(tmp_path)) == (0, {"output": "out.toml", "points": 150})
    code, row = completed(write(tmp_path, ROSTER.replace("= 150", "= 100")))
    assert code == 1 and "MA-02" in row["reason"]
    code, row = completed("missing.toml")
    assert code == 2 and "cannot be opened" in row["error"]


@pytest.mark.parametrize(("output", "text"), [("host.toml", ROSTER), ("./tribe.toml", LIST)], ids=["roster", "list"])
def test_completing_never_overwrites_what_it_reads(tmp_path, output, text):
    assert run("army", "complete", write(tmp_path), "-o", output).exit_code == 2
    assert Path(output).read_text("utf-8") == text


def test_completing_from_an_exported_collection(tmp_path):
    file("mine.toml", 'format = 1\nminiatures = [{ name = "Men", count = 16, stands_for = { magna-acies = ["BG"] } }]')
    run("army", "complete", write(tmp_path), "-o", "out.toml", "--miniatures", "mine.toml")
    assert checked("out.toml") == (True, 16 * 6 + 2 * 10)
