import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from installer import libraries
from suite.engine.errors import CastrumError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")


class System:
    """A Linux with one package manager, that lacks two libraries until something is installed."""

    def __init__(self, monkeypatch):
        self.manager, self.user, self.fonts, self.installs = "apt-get", 1000, True, True
        self.lacking, self.ran = {"libEGL.so.1", "libxcb-cursor.so.0"}, []
        self._monkeypatch = monkeypatch
        monkeypatch.setattr(libraries, "_loads", lambda name: name not in self.lacking)
        monkeypatch.setattr(libraries, "_has_fonts", lambda: self.fonts)
        monkeypatch.setattr(shutil, "which", lambda name: name in (self.manager, "sudo"))
        monkeypatch.setattr(os, "geteuid", lambda: self.user)
        monkeypatch.setattr(subprocess, "run", self._run)
        self.types("y\n", terminal=False)

    def _run(self, command, **options):
        self.ran.append(" ".join(command))
        if self.installs:
            self.lacking = set()

    def types(self, text, terminal=True):
        keyboard = io.StringIO(text)
        keyboard.isatty = lambda: terminal
        self._monkeypatch.setattr(sys, "stdin", keyboard)


@pytest.fixture
def system(monkeypatch):
    return System(monkeypatch)


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libegl1 libxcb-cursor0"),
        ("dnf", "sudo dnf install -y libglvnd-egl xcb-util-cursor"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd xcb-util-cursor"),
    ],
)
def test_without_a_terminal_it_prints_the_command_and_stops(system, capsys, manager, command):
    system.manager = manager
    with pytest.raises(CastrumError, match="Run that command"):
        libraries.require("xcb")
    printed, said = capsys.readouterr()
    assert command in said
    assert (printed, system.ran) == ("", [])


def test_yes_installs_only_what_is_needed(system):
    system.types("Y\n")
    libraries.require("offscreen")
    assert system.ran == ["sudo apt-get update", "sudo apt-get install -y --no-install-recommends libegl1"]


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_any_other_answer_installs_nothing(system, answer):
    system.types(answer)
    with pytest.raises(CastrumError):
        libraries.require("xcb")
    assert system.ran == []


def test_root_needs_no_sudo_and_a_failed_install_is_reported(system):
    system.user, system.installs = 0, False
    with pytest.raises(CastrumError, match=r"Still missing: libEGL\.so\.1"):
        libraries.require("offscreen", ask=False)
    assert system.ran[0] == "apt-get update"


def test_an_unknown_system_is_given_all_three_lists(system):
    system.manager = "zypper"
    with pytest.raises(CastrumError, match=r"apt: libegl1\n  dnf: libglvnd-egl\n  pacman: libglvnd"):
        libraries.require("offscreen")


def test_a_whole_system_hears_nothing_but_one_without_fonts_does(system, capsys):
    system.lacking = set()
    libraries.require("xcb")
    assert capsys.readouterr() == ("", "")
    system.fonts = False
    with pytest.raises(CastrumError):
        libraries.require("offscreen")
    assert "fonts-dejavu-core" in capsys.readouterr().err


def test_fontconfig_is_really_asked(tmp_path):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    script = "from installer.libraries import missing; print([need.name for need in missing('offscreen')])"
    fontless = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    root = Path(libraries.__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, env=fontless, text=True) == "['fonts']\n"


@pytest.mark.parametrize(
    ("chosen", "wayland", "platform"),
    [("", "", "xcb"), ("", "wayland-0", "wayland"), ("xcb", "wayland-0", "xcb"), ("wayland;xcb", "", "wayland")],
)
def test_the_platform_is_the_one_that_qt_would_choose(monkeypatch, chosen, wayland, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", chosen)
    monkeypatch.setenv("WAYLAND_DISPLAY", wayland)
    assert libraries.window_platform() == platform


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
@pytest.mark.parametrize("platform", ["offscreen", "xcb", "wayland"])
def test_the_table_holds_all_that_this_qt_links_to(platform):
    qt = Path(PySide6.__file__).parent / "Qt"
    waiting = [min((qt / "plugins" / "platforms").glob(f"libq{platform}*.so"), key=lambda plugin: "egl" in plugin.name)]
    waiting += [qt / "lib" / f"libQt6{module}.so.6" for module in ("Widgets", "Svg", "Test")]
    linked = set()
    while waiting:
        names = set(
            re.findall(r"NEEDED.*\[(.+)\]", subprocess.check_output(["readelf", "-d", waiting.pop()], text=True))
        )
        waiting += [qt / "lib" / name for name in names - linked if (qt / "lib" / name).exists()]
        linked |= names
    everywhere = r"ld-linux|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|z|zstd)\.so"
    outside = {name for name in linked if not (qt / "lib" / name).exists() and not re.match(everywhere, name)}
    assert "libEGL.so.1" in outside
    assert outside <= {need.name for need in (*libraries.ALWAYS, *libraries.BY_PLATFORM.get(platform, ()))}
