"""The launcher's own virtual environment.

Its pins come from pyproject.toml. To remake them, run these in the project's root:

    PIN="uv pip compile --universal --python-version 3.11 --generate-hashes --no-header --no-annotate"
    $PIN pyproject.toml --group build --group older-arm -o installer/requirements.txt
    $PIN --group test --group lint -c installer/requirements.txt -o installer/requirements-dev.txt
    $PIN --group package -c installer/requirements.txt -o installer/requirements-package.txt
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from suite.engine.errors import CastrumError
from suite.engine.text import _

ROOT = Path(__file__).resolve().parent.parent
_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
# One for each Python and platform, since a checkout may be shared between them.
FOLDER = ROOT / "build" / "venv" / f"{_VERSION}-{sysconfig.get_platform()}"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

_PINS, _DEV_PINS = ROOT / "installer" / "requirements.txt", ROOT / "installer" / "requirements-dev.txt"
_PACKAGE_PINS = ROOT / "installer" / "requirements-package.txt"
_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input", "--no-deps")
_INSTALL_PINS = (*_INSTALL, "--force-reinstall", "--require-hashes", "--only-binary=:all:", "--requirement")


def variables() -> dict[str, str]:
    """The caller's environment variables, less those that would lead Python to other packages."""
    foreign = ("PYTHONPATH", "PYTHONHOME", "PIP_TARGET", "PIP_PREFIX")
    return {name: value for name, value in os.environ.items() if name not in foreign} | {"PIP_USER": "0"}


def tell(message: str) -> None:
    """All that the launcher says goes to stderr, because scripts read what Castrum prints."""
    print(message, file=sys.stderr, flush=True)


def prepare(*, for_development: bool = False, for_packaging: bool = False) -> None:
    """Does whichever steps were never finished, or were done for other pins."""
    steps = {
        "packages": (_digest(_PINS), _install_packages),
        "project": (_digest(ROOT / "pyproject.toml") + str(ROOT), _install_project),
    }
    if for_development:
        steps["tools"] = (_digest(_DEV_PINS), _install_tools)
    if for_packaging:
        steps["freezer"] = (_digest(_PACKAGE_PINS), _install_freezer)
    if all(_is_done(name, state) for name, (state, _step) in steps.items()):
        return
    try:
        with _one_at_a_time():
            for name, (state, step) in steps.items():
                if not _is_done(name, state):
                    _receipt(name).unlink(missing_ok=True)
                    step()
                    _receipt(name).write_bytes(os.fsencode(state))
    except OSError as error:
        message = _("Castrum cannot set itself up in {folder} ({why}). Move it to a folder that you may write to.")
        raise CastrumError(message.format(folder=FOLDER, why=error.strerror)) from error


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _receipt(step: str) -> Path:
    return FOLDER / f"{step}.done"


def _is_done(step: str, state: str) -> bool:
    # The link to Python breaks when the Python that made the environment is removed.
    return PYTHON.exists() and _receipt(step).exists() and _receipt(step).read_bytes() == os.fsencode(state)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """The system frees the lock when its holder ends, however it ends."""
    FOLDER.parent.mkdir(parents=True, exist_ok=True)
    with (FOLDER.parent / "setup.lock").open("wb") as file:
        if not _lock(file.fileno()):
            tell(_("Waiting for another launcher to finish setting up…"))
            while not _lock(file.fileno()):
                time.sleep(0.2)
        yield


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _install_packages() -> None:
    if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
        message = _("This Python cannot make environments. On Debian or Ubuntu, run this and start again:\n  {command}")
        raise CastrumError(message.format(command=f"sudo apt-get install python{_VERSION}-venv"))
    tell(_("Setting Castrum up in {folder}. This is done once, and needs the internet.").format(folder=FOLDER))
    _run(sys.executable, "-m", "venv", "--clear", FOLDER)
    _run(PYTHON, *_INSTALL_PINS, _PINS)


def _install_project() -> None:
    _run(PYTHON, *_INSTALL, "--no-index", "--no-build-isolation", "--editable", ROOT)


def _install_tools() -> None:
    tell(_("Installing the tools for tests and checks."))
    _run(PYTHON, *_INSTALL_PINS, _DEV_PINS)


def _install_freezer() -> None:
    tell(_("Installing the tools that build packages."))
    _run(PYTHON, *_INSTALL_PINS, _PACKAGE_PINS)


def _run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, env=variables(), stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        message = _(
            "Setting up failed; the lines above say why. Check the internet connection and start Castrum again.\n"
            "If they find no version of a package for this system, let pip choose the versions: pip install {folder}"
        )
        raise CastrumError(message.format(folder=f'"{ROOT}"'))
