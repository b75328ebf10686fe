"""The parts of a package that can be checked without building one. `launch.py check-package` tries the whole."""

import plistlib
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from installer import jobs
from installer.environment import ROOT
from installer.packages import build, contents, icons, licences, linux, macos
from installer.packages.product import OWN_KINDS, SYSTEM
from installer.packages.start import hide_bundle
from suite.campaign.post.files import BRIEFING_SUFFIX, REPLY_SUFFIX
from suite.engine.errors import CastrumError
from suite.ui.backups import LIBRARY_SUFFIXES
from suite.ui.shelves import SHELVES

OWN = {BRIEFING_SUFFIX, REPLY_SUFFIX, LIBRARY_SUFFIXES[0]}


def test_each_system_takes_castrums_own_files_and_no_others():
    assert {kind.suffix for kind in OWN_KINDS} == OWN

    types = ElementTree.fromstring(linux.mime_types())
    assert {glob.get("pattern") for glob in types.iterfind(".//{*}glob")} == {f"*{suffix}" for suffix in OWN}
    assert f"\nMimeType={''.join(each.get('type') + ';' for each in types)}\n" in linux.DESKTOP_ENTRY

    app = plistlib.loads(plistlib.dumps(macos.properties()))
    declared = {each["UTTypeIdentifier"]: each["UTTypeTagSpecification"] for each in app["UTExportedTypeDeclarations"]}
    owned = [each["LSItemContentTypes"] for each in app["CFBundleDocumentTypes"] if each["LSHandlerRank"] == "Owner"]
    assert {"." + declared[name]["public.filename-extension"][0] for (name,) in owned} == OWN


def test_what_is_loaded_by_name_is_bundled(tmp_path, monkeypatch):
    assert {shelf.opener.partition(":")[0] for shelf in SHELVES.values()} <= set(contents.own_modules())
    monkeypatch.setattr(contents, "WORK", tmp_path)
    places = {f"{folder}/{Path(file).name}" for file, folder in contents.data_files()}
    assert {
        "suite/store/migrations/env.py",
        "suite/store/migrations/versions/0001_library.py",
        "suite/army_lists/dba/dba-hannibal.toml",
        "suite/docs/images/armies.png",
        "suite/resources/licences.txt",
    } <= places


def test_the_tools_that_are_installed_stay_out():
    excluded = set(contents.excluded_modules())
    assert {"pytest", "hypothesis", "babel"} <= excluded
    assert not {"suite", "PySide6", "shiboken6", "mako", "pydantic_core", "numpy"} & excluded


@pytest.mark.parametrize(
    ("file", "used"),
    [
        ("platforms/libqxcb.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("platforms/libqvnc.so", False),
        ("imageformats/qjpeg.dll", True),
        ("imageformats/qpdf.dll", False),
        ("generic/libqtuiotouchplugin.so", False),
    ],
)
def test_plugins(file, used):
    assert contents.is_used_plugin(f"PySide6/plugins/{file}") == used


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("/usr/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("/lib/x86_64-linux-gnu/libxcb.so.1", False),
        ("/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", True),
        ("/usr/lib/python3.11/lib-dynload/_sqlite3.so", True),
        ("venv/PySide6/Qt/lib/libicuuc.so.73", True),
        ("System32/icuuc.dll", False),
        ("venv/PySide6/translations/qtbase_pl.qm", True),
        ("venv/PySide6/translations/qtbase_de.qm", False),
    ],
)
def test_libraries_and_translations(source, kept):
    assert contents.is_kept(Path(source).name, source) == kept


def test_every_package_has_its_licence_and_every_map_its_credit():
    sections = dict(licences.sections_for_all())
    assert all(len(text) > 400 for text in sections.values())
    titles = " ".join(sections).lower()
    assert all(name in titles for name in ("pyside6", "shiboken", "numpy", "mako", "markupsafe", "pydantic_core"))
    assert "GEOS" in next(text for title, text in sections.items() if title.startswith("shapely"))
    assert "Sicily, 264 to 241 BC" in sections["Map data"]


@pytest.mark.parametrize(("make", "kind", "largest"), [(icons.ico, b"ico", 256), (icons.icns, b"icns", 1024)])
def test_icons_can_be_read_back(qapp, make, kind, largest):
    data = QByteArray(make())
    reader = QImageReader(_buffer := QBuffer(data), kind)
    pictures = [reader.read() for place in range(reader.imageCount()) if reader.jumpToImage(place)]
    picture = max(pictures, key=lambda each: each.width())
    assert (len(pictures), picture.width()) == (6, largest)
    assert picture.pixelColor(largest // 2, largest // 2).name() == "#f4ead2"


@pytest.mark.parametrize("users", [{}, {"LD_LIBRARY_PATH": "/opt/mine"}])
def test_other_programs_get_the_users_libraries_and_not_castrums(users):
    variables = {f"{name}_ORIG": value for name, value in users.items()}
    variables |= {"LD_LIBRARY_PATH": "/castrum/_internal:/opt/mine", "QT_PLUGIN_PATH": "/castrum/_internal/plugins"}
    hide_bundle(variables)
    assert variables == {**users, "PYINSTALLER_RESET_ENVIRONMENT": "1"}


def test_another_systems_package_is_refused():
    with pytest.raises(CastrumError, match="can only be built on"):
        build.build("linux" if SYSTEM != "linux" else "windows")


def test_the_check_fails_on_a_program_that_is_not_there(tmp_path, capsys):
    assert jobs.main(["check-package", str(tmp_path / "castrum")]) == 1
    assert "There is no" in capsys.readouterr().err


def test_commands_print_utf8_on_windows_whatever_its_code_page(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (roster := tmp_path / "Żubry.toml").write_text('format = 1\nname = "A"\nlist = "alamanni"\npoints = 150\n')
    pretend = "import sys, suite.cli.commands, suite.main; sys.platform = 'win32'; suite.main.main()"
    done = subprocess.run([sys.executable, "-c", pretend, "army", "check", roster], capture_output=True, cwd=ROOT)
    assert "Żubry.toml: illegal" in done.stdout.decode("utf-8")
