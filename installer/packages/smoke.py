"""Works a built Castrum from outside, through each thing that freezing can break. It needs only Python."""

import gzip
import json
import os
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from installer.environment import ROOT, tell, variables
from installer.packages.product import SYSTEM, VERSION, WINDOW_EXE
from suite.engine.errors import CastrumError
from suite.engine.text import ENGLISH, LANGUAGES

NAME = "Żubry Chnodomara"  # not in Windows' western code page
_ROSTER = f'format = 1\nname = "{NAME}"\nlist = "alamanni"\npoints = 150\n[[units]]\ntroop = "Warband"\ncount = 14\n'
_OLD_LIBRARY = ROOT / "tests" / "store" / "fixtures" / "0001.sqlite.gz"
_PATIENCE = 180  # seconds


def expect(holds: object, what: str) -> None:
    if not holds:
        raise CastrumError(f"FAILED: {what}")
    tell(f"ok: {what}")


def wait_until(holds: Callable[[], object], what: str, patience: float = _PATIENCE) -> None:
    until = time.monotonic() + patience
    while not holds() and time.monotonic() < until:
        time.sleep(0.25)
    expect(holds(), what)


class Trial:
    def __init__(self, program: Path, folder: Path, usual_home: Path | None = None) -> None:
        """Castrum is told where to keep its library, unless it should find `usual_home` by itself."""
        self.program, self.folder, self.home = program, folder, usual_home or folder / "home"
        self.window_program = program.with_name(WINDOW_EXE) if SYSTEM == "windows" else program
        platform = os.environ.get("QT_QPA_PLATFORM", "offscreen")
        self._variables = variables() | {
            "CASTRUM_HOME": "" if usual_home else str(self.home),
            "QT_QPA_PLATFORM": platform,
        }

    def run(self, *arguments: str, code: int = 0, language: str = ENGLISH) -> str:
        done = subprocess.run(
            [self.program, *arguments],
            cwd=self.folder,
            env=self._variables | {"CASTRUM_LANGUAGE": language},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE,
        )
        if done.returncode != code or b"Traceback" in done.stderr:
            said = done.stderr.decode(errors="replace")
            raise CastrumError(f"FAILED: castrum {' '.join(arguments)} ended with {done.returncode}\n{said}")
        return done.stdout.decode("utf-8")

    def start(self, *files: str) -> subprocess.Popen[bytes]:
        command = [str(self.window_program), *files]
        return subprocess.Popen(command, cwd=self.folder, env=self._variables, stdin=subprocess.DEVNULL)

    @contextmanager
    def window(self, *files: str) -> Iterator[None]:
        """It is killed at the end, so the next one must also get past the lock that it leaves."""
        process, log = self.start(*files), self.home / "castrum.log"
        try:
            yield
            expect(process.poll() is None and not log.exists(), "the window is still open, and has logged no error")
        finally:
            process.kill()
            process.wait()
            if log.exists():
                tell(log.read_text("utf-8"))

    def stored(self, query: str) -> list[str]:
        if (library := self.home / "library.sqlite").exists():
            with suppress(sqlite3.OperationalError), closing(sqlite3.connect(library)) as connection:
                return [value for (value,) in connection.execute(query)]
        return []


def check(program: Path) -> None:
    """Raises CastrumError at the first thing that is wrong."""
    _files(program.resolve())
    with TemporaryDirectory(prefix="castrum żółw ", ignore_cleanup_errors=True) as folder:
        trial = Trial(program, Path(folder))
        _commands(trial)
        _new_library(trial)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _old_library(Trial(program, Path(folder)))


def _files(program: Path) -> None:
    """What is read only on demand, and whose absence nothing else here would show."""
    bundle = program.parent.parent if SYSTEM == "macos" else program.parent
    found = {path.name: path for path in bundle.rglob("*")}
    pages = {path.name for path in (ROOT / "docs").rglob("*.*")}
    expect(pages <= found.keys(), "the manual and its pictures are there")
    expect(all(f"qtbase_{code}.qm" in found for code in LANGUAGES), "Qt's own words are there, in each language")
    for word in ("qjpeg", "qwebp", "qsvg", "python_calamine"):
        expect(any(word in name for name in found), f"{word} is there")
    expect(not any(word in name for name in found for word in ("Network", "Qml", "setuptools")), "nothing spare is")
    licences = found["licences.txt"].read_text("utf-8")
    named = ("GNU LESSER", "GEOS", "PYTHON SOFTWARE FOUNDATION", "HiGHS", "Natural Earth", "Pleiades")
    expect(all(words in licences for words in named), "the licences and credits are there")


def _commands(trial: Trial) -> None:
    run = trial.run
    expect(VERSION in run("--version"), "it knows its version")
    expect("MA-02 " in run("rules"), "it prints the rules")
    for code in LANGUAGES:
        expect("MA-02" in run("rules", "MA-02", language=code), f"it loads the language {code}")
    (trial.folder / f"{NAME}.toml").write_text(_ROSTER, "utf-8")
    expect(run("army", "check", f"{NAME}.toml", code=1).startswith(f"{NAME}.toml: illegal"), "it checks an army")
    run("army", "complete", f"{NAME}.toml", "-o", "ready.toml")
    expect(json.loads(run("army", "check", "ready.toml", "--json"))[0]["legal"], "it completes an army")
    run("terrain", "generate", "--topography", "arable", "--count", "1", "--seed", "1", "-o", "tables")
    next((trial.folder / "tables").iterdir()).rename(trial.folder / "table.json")
    expect(json.loads(run("terrain", "check", "table.json", "--json"))[0]["legal"], "it lays out a legal table")
    expect("first_wins" in json.loads(run("odds", "magna-acies", "8xBG", "4xFP", "--json")), "it works out odds")
    series = ("play", "commands-colors", "--players", "random,random", "--games", "2", "--seed", "1", "--json")
    expect(run(*series, "--cores", "2") == run(*series, "--cores", "1"), "its workers play the same games as it does")


def _new_library(trial: Trial) -> None:
    """A first start loads every workspace, to ask for its examples."""
    layouts = "SELECT name FROM item WHERE kind = 'layout'"
    with trial.window("ready.toml"):
        wait_until(lambda: NAME in trial.stored("SELECT name FROM item"), "the window opens, and imports an army")
        before = len(trial.stored(layouts))
        second = trial.start("table.json")
        try:
            wait_until(lambda: second.poll() == 0, "a second start ends")
        finally:
            second.kill()
        wait_until(lambda: len(trial.stored(layouts)) == before + 1, "having given its file to the first")
    with trial.window("table.json"):
        wait_until(lambda: len(trial.stored(layouts)) == before + 2, "the window opens again after being killed")


def _old_library(trial: Trial) -> None:
    trial.home.mkdir()
    (trial.home / "library.sqlite").write_bytes(gzip.decompress(_OLD_LIBRARY.read_bytes()))
    things = trial.stored("SELECT id FROM item")
    latest = max(path.name[:4] for path in (ROOT / "suite/store/migrations/versions").glob("[0-9]*.py"))
    with trial.window():
        # The library is not read meanwhile, since Windows cannot replace a file that is open.
        wait_until((trial.home / "doorbell").exists, "the window opens on the first release's library")
        expect(trial.stored("SELECT version_num FROM alembic_version") == [latest], "which it has upgraded")
        expect(things and set(things) <= set(trial.stored("SELECT id FROM item")), "and kept whole")
