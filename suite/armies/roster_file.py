"""The roster format. The library stores the same text that an export writes."""

import os
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

import tomlkit
from pydantic import Field
from tomlkit.items import Float, Trivia

from suite.armies.editing import new_roster
from suite.armies.figures import Points, Whole, written
from suite.armies.list_file import Games, Words, chosen, list_as_table, list_from_table, refuse_twins
from suite.armies.model import CHIEF, MAX_ENTRIES, MAX_SUBORDINATES, ArmyList, Entry, Roster
from suite.armies.shipped import read_shipped, shipped_files
from suite.engine.documents import FileModel, Format, Name, parse_toml, place, reading, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold


class _Entry(FileModel):
    troop: Name
    count: Whole
    command: Words = CHIEF


class _Roster(FileModel):
    format: Format
    name: Name
    army_list: Any = Field(alias="list")
    points: Points
    subordinates: Annotated[list[Name], Field(max_length=MAX_SUBORDINATES)] = Field(default_factory=list)
    units: Annotated[list[_Entry], Field(max_length=MAX_ENTRIES)] = Field(default_factory=list)


def read_roster(path: Path, games: Games) -> Roster:
    with reading(path) as text:
        table = parse_toml(text)
        if _is_a_list(table):
            raise DocumentError(_("is an army list, not a roster; a roster names its list and its units"))
        return _roster(table, games, path.parent)


def read_roster_or_list(path: Path, games: Games) -> Roster:
    """The roster in a roster file, or a new one from a list file."""
    with reading(path) as text:
        table = parse_toml(text)
        return new_roster(list_from_table(table, games)) if _is_a_list(table) else _roster(table, games, path.parent)


def roster_from_text(text: str, games: Games) -> Roster:
    """Reads what `roster_as_text` wrote."""
    return _roster(parse_toml(text), games, Path())


def _is_a_list(table: dict[str, Any]) -> bool:
    keys = set(map(fold, table))
    return bool(keys & {"game", "troops"}) and not keys & {"list", "units"}


def _roster(table: dict[str, Any], games: Games, folder: Path) -> Roster:
    file = validated(_Roster, table)
    army_list = _its_list(file.army_list, games, folder)
    refuse_twins(file.subordinates, ("subordinates",))
    entries = tuple(
        Entry(
            chosen(unit.troop, army_list.by_name, _("troop"), ("units", index, "troop")).name,
            unit.count,
            _commander(unit.command, file.subordinates, index),
        )
        for index, unit in enumerate(file.units)
    )
    return Roster(file.name, army_list, file.points, entries, tuple(file.subordinates))


def _commander(name: str, subordinates: list[str], index: int) -> str:
    if name == CHIEF:
        return CHIEF
    if not subordinates:
        cause = _("“{name}” is not a subordinate; add him to subordinates, or leave command out").format(name=name)
        raise DocumentError(cause, place("units", index, "command"))
    return chosen(name, {each: each for each in subordinates}, _("subordinate"), ("units", index, "command"))


def _its_list(given: object, games: Games, folder: Path) -> ArmyList:
    if isinstance(given, dict):
        return list_from_table(given, games, ("list",))
    if not isinstance(given, str) or not given.strip():
        raise DocumentError(_("must be a list file's path or a shipped list's id, in quotes"), "list")
    shipped, path = shipped_files(games), _beside(folder, given)
    is_path = path.suffix or path.parent != folder or os.path.isfile(path)  # noqa: PTH113 (is_file can raise)
    if fold(given) in shipped or not is_path:
        return read_shipped(chosen(given, shipped, _("list"), ("list",)), games)
    try:
        with reading(path) as text:
            return list_from_table(parse_toml(text), games)
    except DocumentError as error:
        # Both files are named: the one that was asked for, and the one to mend.
        raise DocumentError(str(error), "list") from error


def _beside(folder: Path, given: str) -> Path:
    """A path that opens on Windows, with backslashes or in other letter case, opens on an organiser's Linux too."""
    path = folder / given.strip().replace("\\", "/")
    with suppress(OSError, ValueError):  # reading it says why
        if not path.exists():
            [path] = (each for each in path.parent.iterdir() if fold(each.name) == fold(path.name))
    return path


def roster_as_text(roster: Roster) -> str:
    """TOML with the list embedded, so that it opens wherever it is put."""
    table: dict[str, Any] = {"format": 1, "name": roster.name, "points": written(roster.points)}
    if roster.subordinates:
        table["subordinates"] = list(roster.subordinates)
    if roster.entries:
        table["units"] = [
            {"troop": entry.troop, "count": entry.count} | ({"command": entry.command} if entry.command else {})
            for entry in roster.entries
        ]
    table["list"] = list_as_table(roster.army_list)
    return tomlkit.dumps(_with_exact_decimals(table))


def _with_exact_decimals(value: Any) -> Any:
    match value:
        case Decimal():
            return Float(float(value), Trivia(), f"{value:f}")
        case dict():
            return {key: _with_exact_decimals(item) for key, item in value.items()}
        case list():
            return [_with_exact_decimals(item) for item in value]
    return value
