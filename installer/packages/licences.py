"""One text with the credits for map data and the licence of everything in a package."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from installer.environment import ROOT
from installer.packages.contents import dependencies, is_linux_library
from installer.packages.product import HERE, LICENCES, VERSION
from suite.engine.errors import CastrumError
from suite.engine.resources import RESOURCES

Section = tuple[str, str]  # a heading and its text

_QT = ("pyside6_essentials", "shiboken6")  # their wheels hold no licence
_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def write(bundled: Iterable[str]) -> None:
    sections = [
        *sections_for_all(),
        ("PyInstaller's starter", _notices(distribution("pyinstaller"))),
        *_linux_sections(filter(is_linux_library, bundled)),
    ]
    heading = f"Castrum {VERSION} is free software, and holds the work of others. This file has:\n\n"
    heading += "".join(f"  {title}\n" for title, _text in sections)
    parts = (f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections)
    LICENCES.write_text(heading + "".join(parts), "utf-8")


def sections_for_all() -> Iterator[Section]:
    qt = distribution(_QT[0]).version
    yield "Castrum", (ROOT / "LICENSE").read_text("utf-8")
    yield "Map data", _own("maps") + "".join(f"\n{line}\n" for line in _map_credits())
    yield f"Qt, PySide6 and Shiboken {qt}", _own("qt")
    yield f"Python {platform.python_version()}", f"{_own('python')}\n{_pythons_licence()}"
    for package in dependencies():
        if package.name.lower().replace("-", "_") not in _QT:
            yield f"{package.name} {package.version}", _notices(package) + _crates(package)
    yield "GNU Lesser General Public License, version 3", _own("LGPL-3.0")
    yield "GNU General Public License, version 3, on which that one builds", _own("GPL-3.0")
    yield "Apache License, version 2.0", _own("Apache-2.0")


def _own(name: str) -> str:
    return (HERE / "texts" / f"{name}.txt").read_text("utf-8")


def _map_credits() -> Iterator[str]:
    for path in sorted((RESOURCES / "campaigns").glob("*.toml")):
        campaign = tomllib.loads(path.read_text("utf-8"))
        if credit := campaign["map"].get("credits"):
            yield f"{campaign['name']}\n  {credit}"


def _pythons_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text("utf-8")
    raise CastrumError(f"This Python has no LICENSE.txt in {sys.base_prefix}, so it may not be passed on.")


def _notices(package: Distribution) -> str:
    files = [file for file in package.files or [] if file.parts[0].endswith(".dist-info")]
    notices = [file for file in files if _NOTICE.search("/".join(file.parts[1:]))]
    if not notices:
        raise CastrumError(f"{package.name} comes with no licence, so it may not be passed on.")
    return "\n".join(f"--- {'/'.join(file.parts[1:])}\n\n{file.read_text('utf-8')}" for file in notices)


def _crates(package: Distribution) -> str:
    """A wheel that is written in Rust lists what was compiled into it."""
    bills = [file for file in package.files or [] if file.name.endswith(".cyclonedx.json")]
    lines = [
        f"  {crate['name']} {crate['version']}: "
        + " OR ".join(each.get("expression") or each["license"]["name"] for each in crate.get("licenses", []))
        + (f"; by {crate['author']}" if "author" in crate else "")
        for bill in bills
        for crate in json.loads(bill.read_text("utf-8"))["components"]
    ]
    return "\n--- Built with these Rust libraries\n\n" + "\n".join(lines) if lines else ""


def _linux_sections(libraries: Iterable[str]) -> Iterator[Section]:
    def owner(library: str) -> str:
        return subprocess.check_output(["dpkg-query", "--search", f"*/{Path(library).name}"], text=True).split(":")[0]

    for name in sorted(set(map(owner, libraries))):
        yield name, Path("/usr/share/doc", name, "copyright").read_text("utf-8")
