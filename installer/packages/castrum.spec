"""PyInstaller's recipe. `installer/launch.py package` runs it, once the icons are drawn."""

from installer.environment import ROOT
from installer.packages import contents, licences, macos, windows
from installer.packages.product import FROZEN, HERE, LICENCES, SYSTEM, WINDOW_EXE, WORK

LICENCES.touch()  # it is written below, when all that it must cover is known
found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.own_modules(),
    datas=list(contents.data_files()),
    hookspath=[str(HERE / "hooks")],
    excludes=contents.excluded_modules(),
)
files = [entry for entry in found.binaries + found.datas if contents.is_kept(*entry[:2])]
licences.write(source for _place, source, _kind in files)
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if SYSTEM == "windows":
    looks = {"icon": str(WORK / "castrum.ico"), "version": str(windows.version_file())}
    programs = [program("castrum", **looks), program(WINDOW_EXE, console=False, **looks)]
else:
    programs = [program("castrum", console=SYSTEM == "linux")]
folder = COLLECT(*programs, files, name="castrum", upx=False)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=FROZEN.name,
        icon=str(WORK / "castrum.icns"),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.properties(),
    )
