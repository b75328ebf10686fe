"""What every package says of Castrum, and where packages are made."""

import platform
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from installer.environment import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = PROJECT["version"]
SUMMARY: str = PROJECT["description"]
AUTHORS = "The Castrum authors"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
HERE = Path(__file__).parent
WORK = ROOT / "build" / "package" / SYSTEM
DIST = ROOT / "dist"
FROZEN = WORK / "frozen" / ("Castrum.app" if SYSTEM == "macos" else "castrum")
LICENCES = WORK / "licences.txt"
WINDOW_EXE = "castrum-window.exe"  # Windows gives a program a console always or never, so there are two


class FileKind(NamedTuple):
    """A kind of file that is Castrum's alone, so that a double click may open it."""

    word: str
    label: str
    container: str

    @property
    def suffix(self) -> str:
        return f".castrum-{self.word}"

    @property
    def mime(self) -> str:
        return f"application/x-castrum-{self.word}"


OWN_KINDS = (
    FileKind("briefing", "Castrum campaign briefing", "application/gzip"),
    FileKind("reply", "Castrum campaign reply", "application/gzip"),
    FileKind("library", "Castrum library", "application/vnd.sqlite3"),
)
SHARED_SUFFIXES = (".toml", ".json")  # other programs' too: offered under "Open with", and never taken over


def package_file(ending: str) -> Path:
    machine = {"amd64": "x86_64"}.get(platform.machine().lower(), platform.machine().lower())
    return DIST / f"castrum-{VERSION}-{SYSTEM}-{machine}{ending}"
