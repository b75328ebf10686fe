"""Where the frozen program begins."""

import multiprocessing
import os
import sys
from collections.abc import MutableMapping


def hide_bundle(variables: MutableMapping[str, str]) -> None:
    """Or a PDF reader that Castrum opens on Linux would load Castrum's Qt in place of its own, and crash."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        variables.pop(name, None)
    if users := variables.pop("LD_LIBRARY_PATH_ORIG", None):
        variables["LD_LIBRARY_PATH"] = users
    variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so Castrum's own workers find the bundle afresh


if __name__ == "__main__":
    if sys.platform == "linux":
        hide_bundle(os.environ)
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further

    from suite.main import main

    main()
