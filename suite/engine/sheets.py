"""Between a game's records and the Sheets that show and change them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from suite.engine.game import Note, Refusal, Refused
from suite.engine.phrases import Phrase, say, series
from suite.engine.table import Cell, SetValues, Sheet
from suite.engine.text import tidy

Record = TypeVar("Record")
Columns = dict[str, tuple[Phrase, int, int]]  # by field: its heading, least and most


def cells(prefix: str, record: object, columns: Columns) -> tuple[Cell, ...]:
    return tuple(
        Cell(f"{prefix}/{name}", int(getattr(record, name)), least, most)
        for name, (_title, least, most) in columns.items()
    )


def headings(columns: Columns) -> tuple[Phrase, ...]:
    return tuple(heading for heading, _least, _most in columns.values())


def changed(prefix: str, record: Record, values: Mapping[str, int]) -> Record:
    """The record with those of the values that are its own."""
    frozen: Any = record
    own = {
        name: type(getattr(record, name))(value)
        for key, value in values.items()
        if (name := key.removeprefix(f"{prefix}/")) != key
    }
    result: Record = replace(frozen, **own)
    return result


def _shown(cell: Cell, value: int) -> Phrase | int:
    return cell.choices[value] if cell.choices else value


def revision(sheets: Iterable[Sheet], edit: SetValues) -> tuple[dict[str, int], Phrase, list[Note]]:
    """The values that the referee has changed, with the log's line and its notes. Raises Refused."""
    wanted, values, notes = dict(edit.values), {}, []
    for sheet in sheets:
        for row, line in sheet.rows:
            for place, cell in enumerate(line):
                if (value := wanted.get(cell.key, cell.value)) == cell.value:
                    continue
                what = series([row, *sheet.columns[place : place + 1]])
                if not cell.least <= value <= cell.most:
                    text = say("{what} must be from {least} to {most}.", what=what, least=cell.least, most=cell.most)
                    raise Refused(Refusal(text))
                values[cell.key], old, new = value, _shown(cell, cell.value), _shown(cell, value)
                notes.append(Note(say("{what}: from {old} to {new}", what=what, old=old, new=new)))
    if not values:
        raise Refused(Refusal(say("Nothing has been changed.")))
    reason = tidy(edit.reason)
    text = say("The referee made changes: {reason}", reason=reason) if reason else say("The referee made changes.")
    return values, text, notes
