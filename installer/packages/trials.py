"""`launch.py check-package`: takes the packages in dist/ as a user would, and tries the program in each."""

import plistlib
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from installer.environment import tell
from installer.packages import smoke
from installer.packages.product import OWN_KINDS, SYSTEM, package_file
from installer.packages.windows import ENDING
from suite.engine.errors import CastrumError


def try_out(programs: Sequence[str]) -> int:
    """Those programs, or else the packages."""
    try:
        for program in programs:
            smoke.check(_existing(Path(program).absolute()))
        if not programs:
            with TemporaryDirectory() as folder:
                {"linux": _linux, "windows": _windows, "macos": _macos}[SYSTEM](Path(folder))
    except (CastrumError, subprocess.SubprocessError) as error:
        tell(str(error))
        return 1
    tell("All is well.")
    return 0


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise CastrumError(f"There is no {path}. Build it first: launch.py package {SYSTEM}")
    return path


def _linux(folder: Path) -> None:
    subprocess.run(["dpkg-deb", "--extract", _existing(package_file(".deb")), folder], check=True)
    subprocess.run(["tar", "-xf", _existing(package_file(".tar.gz")), "-C", folder], check=True)
    smoke.check(folder / "usr" / "bin" / "castrum")
    comparing = ("diff", "-rq", "--exclude=licences.txt", folder / "usr" / "lib" / "castrum", folder / "castrum")
    smoke.expect(subprocess.run(comparing).returncode == 0, "the archive holds the same program")
    smoke.expect(smoke.Trial(folder / "castrum" / "castrum", folder).run("rules"), "which runs from there")


def _windows(folder: Path) -> None:
    if sys.platform == "win32":
        from installer.packages.windows_trial import install_and_remove

        install_and_remove(_existing(package_file(ENDING)), folder)


def _macos(folder: Path) -> None:
    volume, app = folder / "volume", folder / "Castrum.app"
    image = _existing(package_file(".dmg"))
    subprocess.run(["hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, image], check=True)
    try:
        subprocess.run(["ditto", volume / app.name, app], check=True)
    finally:
        subprocess.run(["hdiutil", "detach", "-force", volume], check=True)
    subprocess.run(["codesign", "--verify", "--deep", app], check=True)
    properties = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    smoke.expect(len(properties["UTExportedTypeDeclarations"]) == len(OWN_KINDS), "the app declares its files")
    smoke.check(app / "Contents" / "MacOS" / properties["CFBundleExecutable"])
