"""What the launcher can be asked to do."""

import os
import subprocess
import sys
from collections.abc import Sequence

from installer import libraries
from installer.environment import PYTHON, ROOT, prepare, tell, variables
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.main import opens_window

NOT_STARTED = 3  # Castrum's own commands exit with 0, 1 and 2, and each says something about the user's files
INTERRUPTED = 130

_CHECKS = {
    "ruff check": ("-m", "ruff", "check"),
    "ruff format": ("-m", "ruff", "format", "--check"),
    "mypy": ("-m", "mypy"),
    "lint-imports": ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
}


def main(arguments: Sequence[str]) -> int:
    try:
        match arguments:
            case ["test", *options]:
                return _pytest("--numprocesses=auto", "--dist=worksteal", "--benchmark-disable", *options)
            case ["benchmark", *options]:
                return _pytest("--override-ini=testpaths=tests/benchmarks", *options)
            case ["lint"]:
                return _lint()
            case ["translate"]:
                prepare(for_development=True)
                return _python("-m", "installer.translations")
            case ["package", *options]:
                for platform in libraries.BY_PLATFORM:  # a package names the libraries that it finds here
                    libraries.require(platform)
                prepare(for_packaging=True)
                return _python("-m", "installer.packages.build", *options)
            case ["check-package", *programs]:
                from installer.packages.trials import try_out

                return try_out(programs)
            case ["install-libraries"]:
                libraries.require(libraries.window_platform(), ask=False)
                return 0
            case _:
                return _castrum(arguments)
    except CastrumError as error:
        tell(str(error))
        return NOT_STARTED
    except KeyboardInterrupt:
        return INTERRUPTED


def _castrum(arguments: Sequence[str]) -> int:
    if opens_window(arguments):
        platform = libraries.window_platform()
        libraries.require(platform)
        if sys.platform == "linux" and platform == "xcb" and not os.environ.get("DISPLAY"):
            raise CastrumError(_("There is no screen to open the window on. Add --help to see what works without one."))
    prepare()
    # -P keeps the caller's folder out of Python's search for modules.
    command = [str(PYTHON), "-P", "-m", "suite", *arguments]
    if sys.platform != "win32":
        os.execve(PYTHON, command, variables())  # so that a signal to the launcher reaches Castrum
    return subprocess.run(command, env=variables()).returncode


def _pytest(*options: str) -> int:
    libraries.require("offscreen")
    prepare(for_development=True)
    return _python("-m", "pytest", *options)


def _lint() -> int:
    """Runs every check, whatever became of the others."""
    prepare(for_development=True)
    failed = [name for name, check in _CHECKS.items() if _python(*check)]
    if failed:
        tell(_("Failed: {checks}.").format(checks=", ".join(failed)))
    return 1 if failed else 0


def _python(*arguments: str) -> int:
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, env=variables() | {"QT_QPA_PLATFORM": "offscreen"}).returncode
