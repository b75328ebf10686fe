"""A list typed in a spreadsheet, a row for each troop."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.columns import BLANKS, BOTH_QUOTAS, HOLDERS, KIND, SHARE, Column, Keys, troop_columns
from suite.armies.grids import Grid, cell_place, cell_text, has_data, heading
from suite.armies.list_file import list_from_table
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold

_ROW_NUMBERS = ("#", "no", "nr", "id", "row")
_COMMANDERS = {"commanderinchief": "chief_cost", "chief": "chief_cost", "general": "chief_cost"}
_COMMANDERS |= dict.fromkeys(("subordinate", "subordinates"), "subordinate_cost")


def _share_end(key: str, *words: str) -> Column:
    return Column(key, words[0], aliases=tuple(f for word in words for f in (word, f"{word} share", f"share {word}")))


_SHARE_ENDS = (_share_end("least", "min", "minimum", "from"), _share_end("most", "max", "maximum", "to"))


def _columns(rules: ArmyRules) -> dict[str, Column]:
    columns = [*troop_columns(rules), *(_SHARE_ENDS if rules.organisation else (HOLDERS, KIND, BOTH_QUOTAS))]
    # The first to claim a heading keeps it.
    return {heading(word): each for each in columns[::-1] for word in (each.key, _(each.title), *each.aliases)}


def heading_score(rules: ArmyRules) -> Callable[[Sequence[object]], int]:
    """How many of the game's columns a row names; 0 if it has not those of a troop's name and cost."""
    known = _columns(rules)

    def score(row: Sequence[object]) -> int:
        keys = {known[word].key for word in map(heading, row) if word in known}
        return len(keys) if keys >= {"name", "cost"} else 0

    return score


def list_from_grid(grid: Grid, name: str, rules: ArmyRules) -> ArmyList:
    table: dict[str, Any] = {"format": 1, "game": rules.game, "name": name}
    numbers: dict[str, list[int]] = {}
    cells: dict[str, str] = {}  # by a commander's key in a file
    for number, keys in _rows(grid, rules):
        commander = _COMMANDERS.get(heading(keys.get("type", keys.get("name", "")))) if rules.organisation else None
        if commander:
            most = keys.get("max_formations", keys.get("share", [None, None])[1])
            table.setdefault("commanders", {})[commander] = keys.get("cost", 0)
            cells[commander] = cell_place(number, "cost")
            if most and commander == "subordinate_cost":
                table["commanders"]["max_subordinates"] = most
                cells["max_subordinates"] = cell_place(number, "max_formations")
        else:
            section = "upgrades" if HOLDERS.key in keys else "troops"
            table.setdefault(section, []).append(keys)
            numbers.setdefault(section, []).append(number)
    try:
        return list_from_table(table, {rules.game: rules})
    except DocumentError as error:
        if found := re.match(r"(troops|upgrades) (\d+)(?:, (?:factors, )?(\w+))?", error.place):
            error.place = cell_place(numbers[found[1]][int(found[2]) - 1], found[3] or "name")
        error.place = cells.get(error.place.removeprefix("commanders, "), error.place)
        raise


def _rows(grid: Grid, rules: ArmyRules) -> Iterator[tuple[int, Keys]]:
    known, score = _columns(rules), heading_score(rules)
    top = next(number for number, row in enumerate(grid, 1) if score(row))
    titles = grid[top - 1]
    columns = _headed(grid, known, top)
    rows = {number: row for number, row in enumerate(grid[top:], top + 1) if has_data(row) and not score(row)}
    has_fractions = _are_fractions([cell for row in rows.values() for cell in _shares(row, columns)])
    for number, row in rows.items():
        keys: Keys = {}
        for at, cell in enumerate(row):
            try:
                if at in columns:
                    part = _part(cell) if has_fractions and _is_share(columns[at]) else None
                    columns[at].fill(keys, cell_text(cell) if part is None else _percent(part))
                elif (
                    str(cell).strip()
                    and not (at < len(titles) and heading(titles[at]))
                    and not _is_row_number(at, cell)
                ):
                    raise ValueError(_("“{given}” is under no heading").format(given=str(cell)[:40]))
            except ValueError as error:
                title = titles[at] if at in columns else _("column {number}").format(number=at + 1)
                raise DocumentError(str(error), cell_place(number, title)) from error
        yield number, _as_file_keys(keys, rules)


def _is_row_number(at: int, cell: object) -> bool:
    return at == 0 and cell_text(cell).rstrip(".").isdecimal()


def _headed(grid: Grid, known: Mapping[str, Column], number: int) -> dict[int, Column]:
    """A column of the player's own is passed over if it is only words. One with figures might be a limit."""
    columns: dict[int, Column] = {}
    for at, title in enumerate(grid[number - 1]):
        if column := known.get(word := heading(title)):
            if column in columns.values():
                raise DocumentError(_("means the same as an earlier heading"), cell_place(number, title))
            columns[at] = column
        elif word and not (at == 0 and word in _ROW_NUMBERS):
            has_figures = any(re.match(r"\W*\d", str(row[at])) for row in grid[number:] if at < len(row))
            if has_figures or get_close_matches(word, known, cutoff=0.8):
                names = ", ".join(dict.fromkeys(_(each.title) for each in reversed(list(known.values()))))
                cause = _("is not a known heading; rename it to one of {names}, or remove it").format(names=names)
                raise DocumentError(cause, cell_place(number, title))
    return columns


def _is_share(column: Column) -> bool:
    return column is SHARE or column in _SHARE_ENDS


def _shares(row: Sequence[object], columns: Mapping[int, Column]) -> list[object]:
    return [cell for at, cell in enumerate(row) if at in columns and _is_share(columns[at])]


def _part(cell: object) -> float | None:
    """A bare figure from 0 to 1."""
    text = str(cell).strip().replace(",", ".")
    return float(text) if re.fullmatch(r"0(\.\d+)?|\.\d+|1(\.0+)?", text) else None


def _are_fractions(shares: list[object]) -> bool:
    """A workbook keeps 60% as 0.6. So does a CSV file saved from it unformatted, and then in every cell."""
    parts = [(_part(cell), cell) for cell in shares if fold(str(cell)) not in BLANKS]
    between = [cell for part, cell in parts if part and part < 1]
    is_every_cell = all(part is not None for part, _cell in parts)
    return any(is_every_cell or isinstance(cell, float) for cell in between)


def _percent(part: float) -> str:
    """A cell of =1/3 is a third, and not a little less."""
    thirds = round(part * 3)
    return f"{thirds}/3" if 0 < thirds < 3 and abs(part * 3 - thirds) < 1e-12 else cell_text(part * 100)


def _as_file_keys(keys: Keys, rules: ArmyRules) -> Keys:
    if "least" in keys or "most" in keys:
        least, most = keys.get("share", (0, 100))
        keys["share"] = [keys.pop("least", least), keys.pop("most", most)]
    ends = zip(("min", "max"), keys.pop(BOTH_QUOTAS.key, ()), strict=False)
    keys |= {key: end for key, end in ends if end is not None}
    by_name = {fold(_(kind.name)): kind.id for kind in rules.types.values()}
    if kind := by_name.get(fold(keys.get("type", keys.get("name", "") * (HOLDERS.key not in keys)))):
        keys["type"] = kind
    factors, own = keys.get("factors", {}), rules.types[kind].factors if kind else {}
    if own.get("shots") == 0 and factors.get("range", "0") != "0":  # army books give a range, and mean one shot
        factors.setdefault("shots", "1")
    return keys
