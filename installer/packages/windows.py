"""The installer for Windows, which castrum.nsi describes."""

import os
import shutil
import subprocess
from pathlib import Path

from installer.packages.product import (
    AUTHORS,
    HERE,
    OWN_KINDS,
    SHARED_SUFFIXES,
    VERSION,
    WINDOW_EXE,
    WORK,
    package_file,
)

ENDING = "-setup.exe"


def makensis() -> str:
    """NSIS does not put itself on the PATH."""
    return shutil.which("makensis") or os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")


def version_file() -> Path:
    """Windows calls a program by its description, in "Open with" and on the taskbar."""
    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    words = {"FileDescription": "Castrum", "ProductName": "Castrum", "ProductVersion": VERSION, "CompanyName": AUTHORS}
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in words.items())
    (path := WORK / "version.txt").write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), VarFileInfo([VarStruct('Translation', [1033, 1200])])"
        "])",
        "utf-8",
    )
    return path


def write_script() -> Path:
    """Its paths are relative, so that Linux's makensis can finish what was frozen under wine."""
    target = os.path.relpath(package_file(ENDING), WORK)
    values = {"VERSION": VERSION, "AUTHORS": AUTHORS, "WINDOW": WINDOW_EXE, "TARGET": target}
    lines = [
        *(f'!define {name} "{value}"' for name, value in values.items()),
        "!macro EachKind own shared",
        *(f'  !insertmacro ${{own}} "{kind.suffix}" "Castrum.{kind.word}" "{kind.label}"' for kind in OWN_KINDS),
        *(f'  !insertmacro ${{shared}} "{suffix}"' for suffix in SHARED_SUFFIXES),
        "!macroend",
    ]
    (WORK / "product.nsh").write_text("\n".join(lines) + "\n", "utf-8-sig")
    (script := WORK / "castrum.nsi").write_text((HERE / "castrum.nsi").read_text("utf-8"), "utf-8-sig")
    return script


def installer(script: Path) -> Path:
    subprocess.run([makensis(), "-V2", "-WX", script], check=True)
    return package_file(ENDING)
