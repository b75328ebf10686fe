"""A list that has been found, and is yet to be read."""

from collections.abc import Callable

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.list_file import list_from_table
from suite.engine.text import tidy

Draft = tuple[str, Callable[[], ArmyList]]  # a name, and what reads the list or raises DocumentError


def noted_list(rules: ArmyRules, keys: dict[str, str]) -> ArmyList:
    """One in the game's notation, from the keys that its file would have."""
    keys = {**keys, "elements": _tidied(keys["elements"])}
    return list_from_table({"format": 1, "game": rules.game, **keys}, {rules.game: rules})


def _tidied(elements: str) -> str:
    return "\n".join(filter(None, (tidy(line).lstrip(".,; ") for line in elements.splitlines())))
