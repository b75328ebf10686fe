"""What goes into the frozen program, beyond what PyInstaller finds by following imports, and what stays out."""

import re
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer.environment import ROOT
from installer.packages.product import LICENCES, PROJECT, VERSION, WORK
from suite.engine.text import LANGUAGES

_PLUGINS = {
    "platforms": "qxcb|qwayland.*|qwindows|qcocoa|qoffscreen",
    "platformthemes": "qxdgdesktopportal",
    "platforminputcontexts": "(compose|ibus)platforminputcontextplugin",
    "imageformats": "qjpeg|qsvg|qwebp|qmacheif",
    "iconengines": "qsvgicon",
    "wayland-decoration-client": ".*",
    "wayland-shell-integration": "xdg-shell",
}
_UNUSED_MODULES = (
    "PySide6.QtNetwork", "_ssl", "ssl", "bz2", "_bz2", "lzma", "_lzma", "readline", "curses", "tkinter", "unittest",
    "pydoc", "doctest", "pdb", "xmlrpc", "alembic.testing", "numpy.f2py", "numpy.testing",
)  # fmt: skip
# Windows has these itself, and nothing is drawn through OpenGL.
_WINDOWS_SPARES = re.compile(r"(api-ms-win-.*|ucrtbase|icu\w*|opengl32sw|d3dcompiler_\d+)\.dll", re.IGNORECASE)
# Linux's own libraries must match its drivers and its fonts. These few are often absent, and match anything.
_LINUX_EXTRAS = re.compile(r"lib(python3.*|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so.*")
_LINUX_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")


def dependencies() -> list[Distribution]:
    """All that Castrum needs on this system, directly or not."""
    found: dict[str, Distribution] = {}
    waiting = list(PROJECT["dependencies"])
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (wanted.marker is None or wanted.marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            waiting += found[name].requires or []
    return [found[name] for name in sorted(found)]


def own_modules() -> list[str]:
    """Every one, since workspaces are imported by name, and migrations import what they like."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "suite").rglob("*.py")))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths if path.stem != "__main__")
    return [name for name in names if all(part.isidentifier() for part in name.split("."))]


def excluded_modules() -> list[str]:
    """Libraries import test and build tools if they find them, so the result would depend on what is installed."""
    needed = {each.name for each in dependencies()} | {PROJECT["name"]}
    others = {module for module, owners in packages_distributions().items() if needed.isdisjoint(owners)}
    return sorted(others - {"PyInstaller"} | set(_UNUSED_MODULES))


def data_files() -> Iterator[tuple[str, str]]:
    """Each file and its folder, laid out as in the wheel. Alembic reads migrations from their source."""
    for folder in ("resources", "army_lists", "docs", "suite/store/migrations"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.is_file() and path.suffix not in (".po", ".pyc"):
                yield str(path), "suite/" + path.parent.relative_to(ROOT).as_posix().removeprefix("suite/")
    yield str(LICENCES), "suite/resources"
    # For --version. The real record of an installed checkout holds the builder's paths.
    record = WORK / "METADATA"
    record.write_text(f"Metadata-Version: 2.1\nName: castrum\nVersion: {VERSION}\n", "utf-8")
    yield str(record), f"castrum-{VERSION}.dist-info"


def is_used_plugin(file: str) -> bool:
    path = PurePath(file)
    return bool(re.fullmatch(_PLUGINS.get(path.parent.name, ""), path.stem.removeprefix("lib")))


def is_linux_library(source: str) -> bool:
    path = PurePath(source)
    is_pythons = any(part.startswith("python3") for part in path.parts[:-1])
    return not is_pythons and any(path.is_relative_to(folder) for folder in _LINUX_FOLDERS)


def is_kept(place: str, source: str) -> bool:
    """Judges a file that PyInstaller found, by its place in the bundle and by where it came from."""
    name = Path(place).name
    if name.endswith(".qm"):
        return name in (f"qtbase_{code}.qm" for code in LANGUAGES)
    if is_linux_library(source):
        return bool(_LINUX_EXTRAS.fullmatch(name))
    return not _WINDOWS_SPARES.fullmatch(name)
