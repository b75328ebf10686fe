"""Where the shipped data lives."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data inside the package; a checkout holds it beside.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
ARMY_LISTS = _ROOT / "army_lists"
DOCS = _ROOT / "docs"


def shipped_toml(*parts: str) -> dict[str, Any]:
    import tomllib  # not before the window's first paint

    return tomllib.loads(RESOURCES.joinpath(*parts).read_text("utf-8"))
