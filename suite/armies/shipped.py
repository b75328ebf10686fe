"""The lists that come with Castrum: one folder a game, one file a list, named by its id."""

from dataclasses import replace
from pathlib import Path

from suite.armies.army_list import ArmyList
from suite.armies.list_file import Games, list_from_table
from suite.engine.documents import parse_toml, reading
from suite.engine.resources import ARMY_LISTS


def shipped_files(games: Games) -> dict[str, Path]:
    return {path.stem: path for game in games for path in sorted((ARMY_LISTS / game).glob("*.toml"))}


def read_shipped(path: Path, games: Games) -> ArmyList:
    with reading(path) as text:
        return replace(list_from_table(parse_toml(text), games), id=path.stem)


def shipped_lists(games: Games) -> dict[str, ArmyList]:
    return {list_id: read_shipped(path, games) for list_id, path in shipped_files(games).items()}


def matched_pairs(lists: dict[str, ArmyList]) -> list[tuple[ArmyList, ArmyList]]:
    """Each list with its historical opponent, once."""
    return [(first, lists[first.opponent]) for first in lists.values() if first.id < first.opponent]
