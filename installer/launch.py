"""Starts Castrum from a checkout, in an environment of its own that the first run makes.

python3 installer/launch.py [ARGS]              the window, or `castrum ARGS`
python3 installer/launch.py test [ARGS]         the tests, without a screen; ARGS go to pytest
python3 installer/launch.py benchmark [ARGS]    the benchmarks; ARGS go to pytest
python3 installer/launch.py lint                ruff, mypy and import-linter
python3 installer/launch.py package SYSTEM      the packages for linux, windows or macos, in dist/, on that system
python3 installer/launch.py check-package [EXE] tries out what is in dist/, or an installed castrum
python3 installer/launch.py install-libraries   the system packages that Qt lacks, without asking
"""

import sys

# An old Python must get as far as this message, so this file holds nothing that one could not parse.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Castrum needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one from python.org or your system's packages, and run this file with it."
    )

if __name__ == "__main__":
    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from installer.jobs import main

    sys.exit(main(sys.argv[1:]))
