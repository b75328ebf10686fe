"""The system libraries that Qt needs on Linux and that pip does not bring. Without one, Qt aborts."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

from installer.environment import tell
from suite.engine.errors import CastrumError
from suite.engine.text import _


class Need(NamedTuple):
    """A library, and the package that holds it under each package manager."""

    name: str
    apt: str
    dnf: str
    pacman: str


FONTCONFIG = Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig")
FONTS = Need("fonts", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
ALWAYS = (
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libX11.so.6", "libx11-6", "libX11", "libx11"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    FONTCONFIG,
    Need("libfreetype.so.6", "libfreetype6", "freetype", "freetype2"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libgthread-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
)
BY_PLATFORM = {
    "wayland": (
        Need("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
        Need("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
    ),
    "xcb": (
        Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
        Need("libxcb.so.1", "libxcb1", "libxcb", "libxcb"),
        Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
        Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
        Need("libxcb-render.so.0", "libxcb-render0", "libxcb", "libxcb"),
        Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
        Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
        Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb", "libxcb"),
        Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
        Need("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
        Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
        Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
        Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    ),
}
_INSTALLERS = {
    "apt": ("apt-get", "install", "-y", "--no-install-recommends"),
    "dnf": ("dnf", "install", "-y"),
    "pacman": ("pacman", "-S", "--needed", "--noconfirm"),
}


def window_platform() -> str:
    """The way that Qt will try first to reach the screen."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "").split(";")[0].split(":")[0]
    return chosen or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def missing(platform: str) -> list[Need]:
    if not sys.platform.startswith("linux"):
        return []
    lacking = [need for need in (*ALWAYS, *BY_PLATFORM.get(platform, ())) if not _loads(need.name)]
    return [*lacking, FONTS] if FONTCONFIG in lacking or not _has_fonts() else lacking


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_fonts() -> bool:
    """Asks fontconfig, as Qt will."""
    get_fonts = ctypes.CDLL(FONTCONFIG.name).FcConfigGetFonts
    get_fonts.restype = ctypes.POINTER(ctypes.c_int)  # a font set begins with its size
    fonts = get_fonts(None, 0)
    return bool(fonts and fonts[0])


def require(platform: str, *, ask: bool = True) -> None:
    """Returns once Qt has all that it needs, installing what it lacks if the user agrees."""
    lacking = missing(platform)
    if not lacking:
        return
    tell(_("Castrum's toolkit, Qt, needs what this system lacks: {names}.").format(names=_names(lacking)))
    manager = next((name for name, command in _INSTALLERS.items() if shutil.which(command[0])), None)
    if manager is None:
        lists = "".join(f"\n  {name}: {' '.join(_packages(name, lacking))}" for name in _INSTALLERS)
        raise CastrumError(_("Install your system's match for these packages, and start again:") + lists)
    commands = _commands(manager, lacking)
    tell(_("This installs them:\n  {command}").format(command=" && ".join(map(shlex.join, commands))))
    if ask and not _agrees():
        raise CastrumError(_("Run that command, and start again."))
    for command in commands:
        # One dead source fails `apt-get update` and harms nothing, so only the result is judged.
        if shutil.which(command[0]):
            subprocess.run(command, stdout=sys.stderr)
    if lacking := missing(platform):
        message = _("Still missing: {names}. Run the command above as an administrator, and start again.")
        raise CastrumError(message.format(names=_names(lacking)))


def _names(needs: Sequence[Need]) -> str:
    return ", ".join(need.name for need in needs)


def _packages(manager: str, needs: Sequence[Need]) -> list[str]:
    return sorted({getattr(need, manager) for need in needs})


def _commands(manager: str, needs: Sequence[Need]) -> list[list[str]]:
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    refresh = [[*as_root, "apt-get", "update"]] if manager == "apt" else []
    return [*refresh, [*as_root, *_INSTALLERS[manager], *_packages(manager, needs)]]


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    tell(_("Run it now? [y/N]"))
    return sys.stdin.readline().strip().lower() in ("y", "yes")
