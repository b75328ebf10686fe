"""`launch.py package SYSTEM`: freezes Castrum with its own Python, and packs the result into dist/."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from installer.environment import tell
from installer.packages import icons, linux, macos, windows
from installer.packages.product import DIST, FROZEN, HERE, SYSTEM, WORK
from suite.engine.errors import CastrumError


def build(system: str, *, installer: bool = True) -> list[Path]:
    if system != SYSTEM:
        raise CastrumError(f"A package for {system} can only be built on {system}. See docs/installing.md.")
    tools = {"linux": ["dpkg-deb", "dpkg-shlibdeps", "objdump"], "windows": [windows.makensis()], "macos": ["hdiutil"]}
    if installer and (lacking := [tool for tool in tools[system] if not shutil.which(tool)]):
        raise CastrumError(f"Install these first: {', '.join(lacking)}. See docs/installing.md.")
    _freeze()
    if system == "windows":
        script = windows.write_script()
        return [windows.installer(script)] if installer else []
    if not installer:
        return []
    return [linux.deb(), linux.archive()] if system == "linux" else [macos.disk_image()]


def _freeze() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    (WORK / "castrum.ico").write_bytes(icons.ico())
    (WORK / "side.bmp").write_bytes(icons.installer_side())
    (WORK / "castrum.icns").write_bytes(icons.icns())
    tell("Freezing Castrum. This takes a few minutes.")
    folders = ("--workpath", WORK / "analysis", "--distpath", FROZEN.parent)
    command = (sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *folders, HERE / "castrum.spec")
    subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="launch.py package")
    parser.add_argument("system", choices=("linux", "windows", "macos"))
    parser.add_argument("--no-installer", action="store_true", help="stop at the frozen program, in build/package")
    options = parser.parse_args()
    try:
        for file in build(options.system, installer=not options.no_installer):
            print(f"{file} ({file.stat().st_size / 1e6:.0f} MB)")
    except (CastrumError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
