"""Brings in lists from whatever a player has: a paste, a spreadsheet, the Army Selector's JSON or Castrum's TOML."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.drafts import Draft
from suite.armies.grids import Grid, cell_text, grids_of, sheets_of
from suite.armies.list_file import Games, list_from_text
from suite.armies.list_rows import drafts_in_table, table_score
from suite.armies.pasted import drafts_in_text
from suite.armies.selector import list_from_selector
from suite.armies.spreadsheet import heading_score, list_from_grid
from suite.engine.documents import MAX_FILE_BYTES, MAX_NAME_LENGTH, over_the_limit, reading
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold, tidy

WORKBOOK = ".xlsx"
MAX_LISTS = 5000
_TOP_ROWS = 100  # the headings are among these
_MAX_LINES = 50_000


@dataclass(frozen=True)
class Found:
    """A list, or why it could not be read."""

    name: str
    army_list: ArmyList | None = None
    error: DocumentError | None = None


def lists_in_file(path: Path, games: Games, only: ArmyRules | None = None) -> list[Found]:
    """Unless `only` names the game, the content tells which it is."""
    name = tidy(path.stem)[:MAX_NAME_LENGTH] or _("Imported list")
    try:
        if path.suffix.lower() == WORKBOOK:
            found = _read(_drafts_in_workbook(path, name, _candidates(games, only)), only)
        else:
            with reading(path) as text:
                found = _read(_drafts(text, name, path.suffix.lower(), games, only), only)
    except DocumentError as error:
        found = [Found(name, error=error)]
    for each in found:
        if each.error:
            each.error.file = str(path)
    return found


def lists_in_text(text: str, name: str, games: Games) -> list[Found]:
    """`name` is for a list that has no title."""
    try:
        if len(text) > MAX_FILE_BYTES:
            raise DocumentError(over_the_limit())
        return _read(_drafts(text, name, "", games, None), None)
    except DocumentError as error:
        return [Found(name, error=error)]


def _candidates(games: Games, only: ArmyRules | None) -> list[ArmyRules]:
    return [only] if only else list(games.values())


def _read(drafts: Iterable[Draft], only: ArmyRules | None) -> list[Found]:
    drafts, found = list(drafts), []
    if not 0 < len(drafts) <= MAX_LISTS:
        raise DocumentError(_("holds more than {most} lists").format(most=MAX_LISTS) if drafts else _("holds no list"))
    for name, read in drafts:
        try:
            army_list = read()
            if only and army_list.rules != only:
                cause = _("is a list for {game}, not for {wanted}")
                raise DocumentError(cause.format(game=army_list.rules.name, wanted=only.name))
            found.append(Found(army_list.name, army_list))
        except DocumentError as error:
            found.append(Found(name, error=error))
    return found


def _drafts(text: str, name: str, suffix: str, games: Games, only: ArmyRules | None) -> Iterable[Draft]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MAX_LINES and suffix not in (".json", ".toml"):
        raise DocumentError(_("has more than {most} lines").format(most=_MAX_LINES))
    if suffix == ".json" or text.lstrip().startswith("{"):
        return [(name, partial(list_from_selector, text, games))]
    if suffix == ".toml" or re.search(r"^[ \t]{0,9}format *=", text, re.IGNORECASE | re.MULTILINE):
        return [(name, partial(list_from_text, text, games))]
    candidates = _candidates(games, only)
    grid = max(grids_of(text), key=lambda grid: max(_headings(grid, rules) for rules in candidates))
    return _drafts_in_grid(grid, text, name, candidates)


def _headings(grid: Grid, rules: ArmyRules) -> int:
    score = table_score(rules) if rules.notation else heading_score(rules)
    return max(map(score, grid[:_TOP_ROWS]), default=0)


def _drafts_in_grid(grid: Grid, text: str, name: str, candidates: list[ArmyRules]) -> Iterable[Draft]:
    def fit(rules: ArmyRules) -> int:
        types = {fold(word) for kind in rules.types.values() for word in (kind.id, _(kind.name))}
        return _headings(grid, rules) + sum(fold(str(cell)) in types for row in grid[:_TOP_ROWS] for cell in row)

    if headed := [rules for rules in candidates if _headings(grid, rules)]:
        rules = max(headed, key=lambda rules: (not rules.notation, fit(rules)))
        return drafts_in_table(grid, rules) if rules.notation else [(name, partial(list_from_grid, grid, name, rules))]
    for rules in candidates:
        if rules.notation:
            return drafts_in_text(text, name, rules)
    raise DocumentError(_("has no row of headings; it needs at least Name, Type and Cost, as in the template"))


def _drafts_in_workbook(path: Path, name: str, candidates: list[ArmyRules]) -> Iterator[Draft]:
    """A list or a table of them on each sheet. Sheets with no headings, of notes say, are passed over if any has."""
    sheets = {title: grid for title, grid in sheets_of(path) if any(str(cell).strip() for row in grid for cell in row)}
    sheets = {title: grid for title, grid in sheets.items() if any(_headings(grid, r) for r in candidates)} or sheets
    for title, grid in sheets.items():
        text = "\n".join("\t".join(cell_text(c) if isinstance(c, float) else str(c) for c in row) for row in grid)
        yield from _drafts_in_grid(grid, text, title if len(sheets) > 1 else name, candidates)
