"""The .deb, and the archive that runs from any folder."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path

from installer.packages import icons
from installer.packages.product import AUTHORS, FROZEN, LICENCES, OWN_KINDS, SUMMARY, VERSION, WORK, package_file

_HOME = "usr/lib/castrum"

# It lists no shared type: Castrum would become the program for every JSON file on a system that has no other.
DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name=Castrum
Comment={SUMMARY}
Comment[es]=Ejércitos, terreno y campañas para wargames históricos
Comment[it]=Eserciti, terreno e campagne per wargame storici
Comment[pl]=Armie, teren i kampanie do historycznych gier bitewnych
Exec=castrum %F
Icon=castrum
Terminal=false
Categories=Game;StrategyGame;BoardGame;
Keywords=wargame;army;terrain;campaign;DBA;Warmaster;
MimeType={"".join(f"{kind.mime};" for kind in OWN_KINDS)}
StartupWMClass=Castrum
"""


def mime_types() -> str:
    types = "".join(
        f"""  <mime-type type="{kind.mime}">
    <comment>{kind.label}</comment>
    <sub-class-of type="{kind.container}"/>
    <icon name="castrum"/>
    <glob pattern="*{kind.suffix}"/>
  </mime-type>
"""
        for kind in OWN_KINDS
    )
    namespace = "http://www.freedesktop.org/standards/shared-mime-info"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<mime-info xmlns="{namespace}">\n{types}</mime-info>\n'


def deb() -> Path:
    """It needs no scripts: the desktop's own packages notice a new entry, type or icon."""
    tree = WORK / "debian" / "castrum"
    shutil.copytree(FROZEN, tree / _HOME, symlinks=True)
    files = {
        "applications/castrum.desktop": DESKTOP_ENTRY.encode(),
        "mime/packages/castrum.xml": mime_types().encode(),
        "doc/castrum/copyright": LICENCES.read_bytes(),
        "icons/hicolor/scalable/apps/castrum.svg": icons.DRAWING.read_bytes(),
        **{f"icons/hicolor/{size}x{size}/apps/castrum.png": icons.png(size) for size in (48, 256)},
    }
    for name, contents in files.items():
        (path := tree / "usr" / "share" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "castrum").symlink_to("../lib/castrum/castrum")
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(_control(tree), "utf-8")
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)  # whatever the builder's umask
    target = package_file(".deb")
    packing = ("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, target)
    subprocess.run(packing, check=True, stdout=subprocess.DEVNULL)
    return target


def _control(tree: Path) -> str:
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    return f"""\
Package: castrum
Version: {VERSION}
Architecture: {subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()}
Maintainer: {os.environ.get("DEBEMAIL", AUTHORS)}
Installed-Size: {sum(path.stat().st_size for path in files) // 1024}
Depends: {_needed_packages(tree, files)}, fonts-dejavu-core | fonts-noto-core
Recommends: xdg-utils
Section: games
Priority: optional
Description: armies, terrain and campaigns for historical wargames
 Castrum builds army lists, checks tournament terrain, keeps the rules of a
 battle on screen, referees a campaign and plays the other side. It works
 offline, and carries its own Python and Qt.
"""


def _needed_packages(tree: Path, files: list[Path]) -> str:
    """Read from the programs themselves, with the least version of each that will do."""
    (tree.parent / "control").touch()  # dpkg-shlibdeps insists on one
    programs = [path for path in files if ".so" in path.suffixes] + [tree / _HOME / "castrum"]
    folders = sorted({f"-l{path.parent}" for path in programs})
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *folders, *map(str, programs)]
    return subprocess.check_output(command, cwd=WORK, text=True).strip().removeprefix("shlibs:Depends=")


def archive() -> Path:
    def unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        entry.mode = 0o755 if entry.mode & 0o100 else 0o644
        return entry

    target = package_file(".tar.gz")
    with tarfile.open(target, "w:gz", compresslevel=6) as packed:
        packed.add(FROZEN, "castrum", filter=unowned)
        packed.add(LICENCES, "castrum/licences.txt", filter=unowned)
    return target
