"""Installs Castrum on Windows for real, upgrades it and removes it."""

import os
import shutil
import struct
import subprocess
import sys
import winreg
from pathlib import Path

from installer.packages import smoke
from installer.packages.product import OWN_KINDS, SHARED_SUFFIXES, WINDOW_EXE
from installer.packages.smoke import expect, wait_until
from suite.engine.errors import CastrumError

assert sys.platform == "win32"

_LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Castrum"
_NO_CONSOLE, _CONSOLE = 2, 3


def _value(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


def _class(name: str, value: str = "") -> str | None:
    return _value(rf"Software\Classes\{name}", value)


def _subsystem(program: Path) -> int:
    contents = program.read_bytes()
    (header,) = struct.unpack_from("<I", contents, 0x3C)
    return int(struct.unpack_from("<H", contents, header + 92)[0])


def install_and_remove(setup: Path, scratch: Path) -> None:
    local = Path(os.environ["LOCALAPPDATA"])
    folder, data = local / "Programs" / "Castrum", local / "Castrum"
    if _value(_LISTING, "DisplayName") or data.exists():
        raise CastrumError("This user has Castrum or a library already. Try the installer as a user who has neither.")
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Castrum.lnk")
    path, owners = _value("Environment", "Path"), [_class(suffix) for suffix in SHARED_SUFFIXES]
    program, window = folder / "castrum.exe", folder / WINDOW_EXE

    def install() -> int:
        return subprocess.run([setup, "/S"]).returncode

    expect(install() == 0 and shortcut.exists(), "it installs, with a shortcut")
    expect((_subsystem(program), _subsystem(window)) == (_CONSOLE, _NO_CONSOLE), "only the commands have a console")
    for kind in OWN_KINDS:
        command = _class(rf"{_class(kind.suffix)}\shell\open\command")
        expect(command == f'"{window}" "%1"', f"it opens {kind.suffix} files")
    expect([_class(suffix) for suffix in SHARED_SUFFIXES] == owners, "it takes over no one else's files")
    expect(_class(r".toml\OpenWithProgids", "Castrum.file") == "", "but offers to open them")
    smoke.check(program)

    trial = smoke.Trial(program, scratch, usual_home=data)
    with trial.window():
        wait_until((data / "doorbell").exists, "it makes a library in the user's own folder")
        expect(install() == 2 and (folder / "_internal/base_library.zip").exists(), "no upgrade while it is open")
    things = trial.stored("SELECT name FROM item")
    (stale := folder / "_internal" / "of-an-older-version.dll").touch()
    expect(install() == 0 and not stale.exists(), "an upgrade leaves none of the old files")
    longer = str(folder) if path is None else f"{path};{folder}"
    expect(_value("Environment", "Path") == longer, "it is on the PATH, once")

    subprocess.run([folder / "uninstall-castrum.exe", "/S"], check=True)  # it hands over to a copy of itself
    wait_until(lambda: not _value(_LISTING, "DisplayName"), "it uninstalls")
    expect(not folder.exists() and not shortcut.exists(), "and leaves no files")
    expect(not any(_class(kind.suffix) for kind in OWN_KINDS), "nor file types")
    expect(_value("Environment", "Path") == path, "the PATH is as it was")
    expect(things and trial.stored("SELECT name FROM item") == things, "the user's library is kept")
    shutil.rmtree(data)  # this trial made it
