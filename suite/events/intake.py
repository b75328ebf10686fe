"""What the organiser brings in: a folder of rosters, rows from a spreadsheet, and photos of tables."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from suite.armies.army_list import ArmyList
from suite.armies.grids import grids_of, heading
from suite.armies.list_file import Games, is_a_list, list_from_text
from suite.armies.roster_file import read_roster, roster_as_text
from suite.engine.documents import MAX_FILE_BYTES, MAX_NAME_LENGTH, one_of, parse_toml, reading
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.text import N_, _, fold, tidy
from suite.events.event import Event, Place, Player
from suite.games.dba.army import GAME, TOPOGRAPHY
from suite.games.dba.spelling import start_of_elements

MAX_FILES = 5000
_COLUMNS = {
    "name": ("player", "players", "playername", "name", "fullname", "entrant", "firstname", "givenname"),
    "surname": ("surname", "lastname", "familyname"),
    "army": ("army", "armyname", "list", "armylist", "listname"),
    "topography": (TOPOGRAPHY.id, *map(heading, TOPOGRAPHY.aliases)),
    "elements": ("elements", "roster", "troops", "composition", "units"),
}
TITLES = {"name": N_("Player"), "army": N_("Army"), "topography": N_("Topography"), "elements": N_("Elements")}
_OTHER_TITLES = {"name": N_("Name"), "surname": N_("Surname"), "army": N_("List"), "elements": N_("Roster")}


@dataclass
class Intake:
    players: list[Player] = field(default_factory=list)
    lists: list[ArmyList] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def files_in(paths: Sequence[Path]) -> list[Path]:
    """The files, and those in the folders, with "table 2" before "table 10". Hidden ones are passed over."""

    def walk() -> Iterator[Path]:
        for path in paths:
            inside = (
                each for each in path.rglob("*") if not any(p.startswith(".") for p in each.relative_to(path).parts)
            )
            yield from filter(Path.is_file, inside) if path.is_dir() else [path]

    if len(files := list(islice(walk(), MAX_FILES + 1))) > MAX_FILES:
        raise CastrumError(
            _("That is more than {count} files. Drop only the event's own folder.").format(count=MAX_FILES)
        )
    return sorted(dict.fromkeys(files), key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), fold(str(path))))


def from_files(paths: Sequence[Path], games: Games, progress: Callable[[int, int], object]) -> Intake:
    """Rosters and lists. A player is named after his file, and after its folder too if that is not enough."""
    intake, stems = Intake(), [fold(path.stem) for path in paths]
    for number, path in enumerate(paths):
        progress(number, len(paths))
        try:
            with reading(path) as text:
                roster = None if is_a_list(parse_toml(text)) else read_roster(path, games)
                army_list = roster.army_list if roster else list_from_text(text, games)
                if army_list.rules.game != GAME:
                    raise DocumentError(_("is for {game}, and this is a DBA event").format(game=army_list.rules.name))
        except DocumentError as error:
            intake.errors.append(str(error))
            continue
        if roster is None:
            intake.lists.append(army_list)
            continue
        name = tidy(path.stem if stems.count(fold(path.stem)) == 1 else f"{path.parent.name} {path.stem}")
        intake.players.append(Player(name[:MAX_NAME_LENGTH] or roster.name, roster_as_text(roster)))
    return _without_twins(intake)


def from_rows(text: str, is_pasted: bool = True) -> Intake:
    """One player to a row. Without headings his name comes first, and the other cells are known by what they say.

    A spreadsheet puts tabs between pasted cells, so there a comma is part of a name unless headings show otherwise.
    """
    if len(text) > MAX_FILE_BYTES:
        raise DocumentError(_("The text is over the limit of {size} MB.").format(size=MAX_FILE_BYTES // 1_000_000))
    grids = [[[tidy(str(cell)) for cell in row] for row in grid] for grid in grids_of(text.lstrip("\ufeff"))]
    headed = [
        (grid, at, _headings(row)) for grid in grids for at, row in enumerate(grid[:5]) if "name" in _headings(row)
    ]
    # The grids come split at tabs first, and of equals the first is taken.
    split = (grid for grid in grids if any(len(row) > 1 for row in grid) and not is_pasted)
    rows, top, columns = max(headed, key=lambda found: len(found[2]), default=(next(split, grids[0]), -1, {}))
    filled = [(number, row) for number, row in enumerate(rows, 1) if number > top + 1 and _has_words(row)]
    if not columns and filled and _headings(filled[0][1]):
        why = _("These headings have no “{player}” column. Head the players' names with that word.")
        return Intake(errors=[why.format(player=_(TITLES["name"]))])
    intake = Intake()
    for number, row in filled:
        try:
            cells = {key: row[at] for key, at in columns.items() if at < len(row)} if columns else _by_content(row)
            intake.players.append(_player(cells))
        except ValueError as error:
            intake.errors.append(_("Row {number}: {why}").format(number=number, why=error))
    return _without_twins(intake)


def _has_words(row: list[str]) -> bool:
    """Not a blank or a ruled line, nor the fence that a chat puts round a table."""
    return any(map(str.isalnum, "".join(row))) and not row[0].startswith("```")


def _headings(row: list[str]) -> dict[str, int]:
    """In English or the window's language. Of two headings for one thing, the first of `_COLUMNS` wins."""
    titles = list(map(heading, row))
    found: dict[str, int] = {}
    translated = [(key, heading(_(title))) for key, title in (*TITLES.items(), *_OTHER_TITLES.items())]
    english = [(key, name) for key, names in _COLUMNS.items() for name in names]
    for key, name in (translated[0], *english, *translated):  # Player, in either language, comes before Name
        if name in titles and titles.index(name) not in found.values():
            found.setdefault(key, titles.index(name))
    return found


def _topographies() -> dict[str, str]:
    """By their names in English and in the window's language."""
    return {fold(word): id for id, name in TOPOGRAPHY.choices.items() for word in (_(name), id)}


def _by_content(row: list[str]) -> dict[str, str]:
    cells = {"name": row[0]}
    for cell in filter(None, row[1:]):
        key = "topography" if fold(cell) in _topographies() else "elements" if start_of_elements(cell) == 0 else "army"
        if cells.setdefault(key, cell) != cell:
            raise ValueError(_("it is not clear what “{cell}” is; copy the headings too").format(cell=cell[:40]))
    return cells


def _player(cells: dict[str, str]) -> Player:
    name, surname = cells.get("name", ""), cells.pop("surname", "")
    if f" {fold(surname)} " not in f" {fold(name)} ":
        cells["name"] = tidy(f"{name} {surname}")
    if not cells.get("name"):
        raise ValueError(_("the player has no name"))
    if max(len(cells["name"]), len(cells.get("army", ""))) > MAX_NAME_LENGTH:
        raise ValueError(_("a name is longer than {count} letters").format(count=MAX_NAME_LENGTH))
    if cells.get("topography"):
        cells["topography"] = one_of(cells["topography"], _topographies(), _("topography"))
    return Player(**cells)


def _without_twins(intake: Intake) -> Intake:
    firsts: dict[str, Player] = {}
    for player in intake.players:
        if firsts.setdefault(fold(player.name), player) != player:
            intake.errors.append(_("“{name}” comes twice. Only the first was taken.").format(name=player.name))
    return Intake(list(firsts.values()), intake.lists, intake.errors)


_ROUND = re.compile(r"(?<![a-z])(?:round|runda|ronda|turno|r)[ _-]?(\d{1,3})(?!\d)")
_TABLE = re.compile(r"(?<![a-z])(?:table|tavolo|mesa|st[oó][lł]|t)[ _-]?(\d{1,3})(?!\d)")


def places_for(photos: Sequence[Path], event: Event, start: Place) -> dict[Path, Place]:
    """A photo named like "r2 t7" or "table 7" goes there. The rest queue, from `start`, at the round's free tables.

    One with nowhere to go is left out. No photo takes the place of another.
    """
    taken = {place for place, table in event.tables() if table.layout.photo}
    places: dict[Path, Place] = {}
    named = {path: table for path in photos if (table := _TABLE.search(fold(path.stem)))}
    for path, table in named.items():
        said = _ROUND.search(fold(path.stem)) or _ROUND.search(fold(path.parent.name))
        place = Place(int(said[1]) - 1 if said else start.round, int(table[1]) - 1)
        if 0 <= place.round < len(event.rounds) and 0 <= place.table < event.table_count and place not in taken:
            places[path] = place
            taken.add(place)
    queue = (Place(start.round, (start.table + step) % event.table_count) for step in range(event.table_count))
    free = (place for place in queue if place not in taken)
    return places | dict(zip((path for path in photos if path not in named), free, strict=False))
