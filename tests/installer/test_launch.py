"""The real launcher, on a miniature project whose packages are on disk."""

import ast
import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from installer import environment, jobs
from installer.environment import ROOT

PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, shutil
def build_editable(folder, *others, **named):
    return pathlib.Path(shutil.copy("castrum-1-py3-none-any.whl", folder)).name
"""
CASTRUM = """
import json, os, sys, pinned
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "pinned": pinned.VERSION}))
sys.exit(2)
"""


def wheel(folder, name, version, files):
    path, info = folder / f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
        for file, text in files.items():
            archive.writestr(file, text)
    return path


def pin(project, version, digest=None):
    file = wheel(project.parent / "wheels", "pinned", version, {"pinned.py": f"VERSION = {version}"})
    digest = digest or hashlib.sha256(file.read_bytes()).hexdigest()
    (project / "installer" / "requirements.txt").write_text(f"pinned=={version} --hash=sha256:{digest}\n")


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "my games"
    for part in ("installer", "suite/engine"):
        shutil.copytree(ROOT / part, folder / part)
    for part in ("suite/__init__.py", "suite/main.py"):
        shutil.copy(ROOT / part, folder / part)
    for name, text in {"pyproject.toml": PROJECT, "backend.py": BACKEND, "suite/__main__.py": CASTRUM}.items():
        (folder / name).write_text(text)
    wheel(folder, "castrum", 1, {"castrum.pth": str(folder)})
    (tmp_path / "wheels").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "wheels").as_uri())
    monkeypatch.chdir(tmp_path)
    return folder


def start(project, *arguments):
    # -S leaves the launcher nothing but the standard library.
    command = [sys.executable, "-S", project / "installer" / "launch.py", *arguments]
    return subprocess.Popen(
        command, text=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def finish(process):
    printed, said = process.communicate(timeout=240)
    return process.returncode, json.loads(printed) if printed else None, said


def test_it_sets_up_once_and_again_for_new_pins_or_after_a_failure(project, tmp_path):
    (tmp_path / "pinned.py").write_text("VERSION = 'a file of the user that has the same name'")
    pin(project, 1)
    together = [start(project, "army", "check", "é & ü.toml", "--json") for _launcher in range(2)]
    results = [finish(process) for process in together]
    expected = {"arguments": ["army", "check", "é & ü.toml", "--json"], "folder": str(Path.cwd()), "pinned": 1}
    assert [result[:2] for result in results] == [(2, expected)] * 2
    assert sum("Setting Castrum up" in said for _code, _printed, said in results) == 1
    assert finish(start(project, "rules"))[2] == ""

    pin(project, 2, digest="0" * 64)
    code, printed, said = finish(start(project, "rules"))
    assert (code, printed) == (3, None)
    assert "Setting up failed" in said
    assert "Traceback" not in said

    pin(project, 2)
    assert finish(start(project, "rules"))[1]["pinned"] == 2


def test_a_folder_that_cannot_be_written_is_named(project):
    (project / "build").write_text("a file in the way")
    code, _printed, said = finish(start(project, "rules"))
    assert code == 3
    assert f"cannot set itself up in {project / 'build'}" in said


def test_an_old_python_is_told_what_it_needs():
    source = (ROOT / "installer" / "launch.py").read_text()
    ast.parse(source, feature_version=(3, 4))
    pretend = "import sys; sys.version_info = (3, 10, 9); sys.version = '3.10.9 (main)'\n"
    result = subprocess.run([sys.executable, "-c", pretend + source], capture_output=True, text=True)
    assert result.returncode != 0
    assert "needs Python 3.11 or later, and this is Python 3.10.9" in result.stderr


def test_a_python_without_venv_is_told_which_package_has_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(environment, "FOLDER", tmp_path / "venv")
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert jobs.main(["rules"]) == 3
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.fixture
def ran(monkeypatch):
    """The commands that the launcher ran. Those that name mypy fail."""
    commands = []

    def run(command, **options):
        assert (options["cwd"], options["env"]["QT_QPA_PLATFORM"]) == (ROOT, "offscreen")
        commands.append(" ".join(command[1:]))
        return subprocess.CompletedProcess(command, 5 * ("mypy" in command))

    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(jobs, "prepare", lambda for_development: None)
    monkeypatch.setattr(subprocess, "run", run)
    return commands


def test_tests_run_without_a_screen_and_give_their_exit_code(ran):
    assert jobs.main(["test", "-k", "mypy"]) == 5
    assert ran == ["-m pytest --numprocesses=auto --dist=worksteal --benchmark-disable -k mypy"]


def test_lint_goes_on_after_a_failure_and_names_it(ran, capsys):
    assert jobs.main(["lint"]) == 1
    assert len(ran) == 4
    assert "Failed: mypy." in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a screen or Qt's libraries")
@pytest.mark.parametrize(
    ("arguments", "window"),
    [([], True), (["roster.toml"], True), (["rules"], False), (["--help"], False), (["rulez"], False)],
)
def test_only_the_window_waits_for_libraries_and_a_screen(arguments, window, monkeypatch, capsys):
    asked = []
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(jobs.libraries, "require", asked.append)
    monkeypatch.setattr(jobs, "prepare", lambda: None)
    monkeypatch.setattr(os, "execve", lambda *command: sys.exit(0))
    with pytest.raises(SystemExit) as ended:
        sys.exit(jobs.main(arguments))
    assert (ended.value.code, asked) == ((3, ["xcb"]) if window else (0, []))
    assert ("no screen" in capsys.readouterr().err) == window
