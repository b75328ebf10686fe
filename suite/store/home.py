"""The user's data folder."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("CASTRUM_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("Castrum", appauthor=False)


def library_file(folder: Path) -> Path:
    return folder / "library.sqlite"
