"""The roster format. The library stores the same text that an export writes."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictBool

from suite.armies.army_list import ArmyList
from suite.armies.editing import with_counts
from suite.armies.figures import Points, Whole, written
from suite.armies.list_file import Games, as_toml, is_a_list, list_as_table, list_from_table
from suite.armies.list_keys import Steps, Words, chosen, refuse_twins
from suite.armies.roster import CHIEF, MAX_COUNT, MAX_ENTRIES, MAX_SUBORDINATES, Entry, Roster
from suite.armies.selector import list_from_selector
from suite.armies.shipped import read_shipped, shipped_files
from suite.armies.troops import Troop
from suite.engine.documents import FileModel, Format, Name, parse_toml, place, reading, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold


class _Entry(FileModel):
    troop: Name
    count: Whole
    command: Words = CHIEF
    general: StrictBool = False
    upgrades: dict[str, Whole] = Field(default_factory=dict)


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
        if is_a_list(table):
            raise DocumentError(_("is an army list, not a roster; a roster names its list and its units"))
        return _roster(table, games, path.parent)


def files_of(path: Path, games: Games) -> list[Path]:
    """A roster file, and its list's unless it holds its own."""
    with reading(path) as text:
        given = validated(_Roster, parse_toml(text)).army_list
        return [path] if isinstance(given, dict) else [path, _list_path(given, games, path.parent)]


def roster_from_text(text: str, games: Games) -> Roster:
    """Reads what `roster_as_text` wrote."""
    return _roster(parse_toml(text), games, Path())


def _roster(table: dict[str, Any], games: Games, folder: Path) -> Roster:
    file = validated(_Roster, table)
    army_list = _its_list(file.army_list, games, folder)
    rules = army_list.rules
    if file.subordinates and not rules.organisation:
        raise DocumentError(_("has no meaning in {game}").format(game=rules.name), "subordinates")
    if rules.notation and file.points != rules.usual_points:
        raise DocumentError(_("is always {size} in {game}").format(size=rules.usual_points, game=rules.name), "points")
    refuse_twins(file.subordinates, ("subordinates",))
    troops = [_troop(unit, army_list, ("units", index)) for index, unit in enumerate(file.units)]
    entries = tuple(
        Entry(
            troop.name,
            unit.count,
            _commander(unit.command, file.subordinates, index),
            _upgrades(unit, army_list, ("units", index, "upgrades")),
        )
        for index, (unit, troop) in enumerate(zip(file.units, troops, strict=True))
    )
    roster = Roster(file.name, army_list.admitting(troops), file.points, entries, tuple(file.subordinates))
    if any(count > MAX_COUNT for count in roster.counts.values()) and not rules.organisation:
        raise DocumentError(_("may have at most {most} of one troop").format(most=MAX_COUNT), "units")
    return roster if rules.organisation else with_counts(roster, roster.counts)


def _troop(unit: _Entry, army_list: ArmyList, at: Steps) -> Troop:
    """A code that is the game's but not the list's is read, so that the check can say that it is not allowed."""
    if notation := army_list.rules.notation:
        try:
            return notation.troop(unit.troop, unit.general, army_list)
        except ValueError as error:
            raise DocumentError(str(error), place(*at, "troop")) from error
    if unit.general:
        raise DocumentError(_("has no meaning in {game}").format(game=army_list.rules.name), place(*at, "general"))
    return chosen(unit.troop, army_list.by_name, _("troop"), (*at, "troop"))


def _upgrades(unit: _Entry, army_list: ArmyList, at: Steps) -> tuple[tuple[str, int], ...]:
    if unit.upgrades and not army_list.upgrades:
        raise DocumentError(_("this list has no upgrades"), place(*at))
    refuse_twins(unit.upgrades, at)
    known = army_list.upgrades_by_name
    return tuple((chosen(name, known, _("upgrade"), at).name, count) for name, count in unit.upgrades.items())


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
    path = _list_path(given, games, folder)
    if path in shipped_files(games).values():
        return read_shipped(path, games)
    try:
        with reading(path) as text:
            if path.suffix.lower() == ".json":
                return list_from_selector(text, games)
            return list_from_table(parse_toml(text), games)
    except DocumentError as error:
        # Both files are named: the one that was asked for, and the one to mend.
        raise DocumentError(str(error), "list") from error


def _list_path(given: object, games: Games, folder: Path) -> Path:
    if not isinstance(given, str) or not given.strip():
        raise DocumentError(_("must be a list file's path or a shipped list's id, in quotes"), "list")
    shipped, path = shipped_files(games), _beside(folder, given)
    is_path = path.suffix or path.parent != folder or os.path.isfile(path)  # noqa: PTH113 (is_file can raise)
    return chosen(given, shipped, _("list"), ("list",)) if fold(given) in shipped or not is_path else path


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
        table["units"] = [_unit(entry, roster.army_list.by_name[entry.troop]) for entry in roster.entries]
    table["list"] = list_as_table(roster.army_list)
    return as_toml(table)


def _unit(entry: Entry, troop: Troop) -> dict[str, Any]:
    optional = {"command": entry.command, "general": troop.is_general, "upgrades": dict(entry.upgrades)}
    return {"troop": troop.code or troop.name, "count": entry.count} | {k: v for k, v in optional.items() if v}
