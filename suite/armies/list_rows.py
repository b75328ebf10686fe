"""A table with a whole list in each row, written in a game's notation."""

import re
from collections.abc import Callable, Iterator, Sequence

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.columns import BLANKS
from suite.armies.drafts import Draft, noted_list
from suite.armies.grids import Grid, cell_place, cell_text, has_data, heading
from suite.armies.slips import Slip
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold, tidy

HEADINGS = {
    "name": ("name", "army", "armyname", "title", "listname"),
    "elements": ("list", "armylist", "elements", "troops", "composition", "notation"),
    "number": ("number", "no", "id", "ref", "book"),
    "period": ("period", "dates", "date", "years"),
}


def _keys_by_heading(rules: ArmyRules) -> dict[str, str]:
    words = {**HEADINGS, **{trait.id: (trait.id, _(trait.name), *trait.aliases) for trait in rules.traits}}
    return {heading(word): key for key, each in words.items() for word in each}


def table_score(rules: ArmyRules) -> Callable[[Sequence[object]], int]:
    known = _keys_by_heading(rules)

    def score(row: Sequence[object]) -> int:
        keys = {known.get(heading(cell)) for cell in row} - {None}
        return len(keys) if "elements" in keys and len(keys) > 1 else 0

    return score


def drafts_in_table(grid: Grid, rules: ArmyRules) -> Iterator[Draft]:
    known, score = _keys_by_heading(rules), table_score(rules)
    top = next(number for number, row in enumerate(grid, 1) if score(row))
    titles = [str(title) for title in grid[top - 1]]
    for number, row in enumerate(grid[top:], top + 1):
        if has_data(row) and not score(row):
            keys: dict[str, str] = {}
            for at, cell in enumerate(row):
                title = titles[min(at, len(titles) - 1)]  # commas in an unquoted list run on past the last heading
                key = known.get(heading(title), "note")
                if text := cell_text(cell) if isinstance(cell, float) else str(cell).strip():
                    text = f"{title}: {text}" if key == "note" and title.strip() else text
                    keys[key] = f"{keys[key]}, {text}" if key in keys else text
            name = tidy(f"{keys.pop('number', '')} {keys.get('name', '')}") or _("Row {row}").format(row=number)
            yield name, _row_reader(rules, {"elements": "", **keys, "name": name}, number)


def _with_plain_traits(keys: dict[str, str], rules: ArmyRules) -> dict[str, str]:
    """An aggression of "2.0" is 2, and one of "-" is not given."""
    traits = {trait.id for trait in rules.traits}
    plain = {key: re.sub(r"[.,]0*$", "", text) if key in traits else text for key, text in keys.items()}
    return {key: text for key, text in plain.items() if key not in traits or fold(text) not in BLANKS}


def _row_reader(rules: ArmyRules, keys: dict[str, str], number: int) -> Callable[[], ArmyList]:
    def read() -> ArmyList:
        assert rules.notation
        try:
            rules.notation.read(keys["elements"])
            return noted_list(rules, _with_plain_traits(keys, rules))
        except Slip as slip:
            where = _("letter {number} of the list").format(number=slip.start + 1)
            raise DocumentError(slip.cause, cell_place(number, where)) from slip
        except DocumentError as error:
            raise DocumentError(error.cause, cell_place(number, error.place)) from error

    return read
