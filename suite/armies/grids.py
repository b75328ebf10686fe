"""Rows of cells, from text or a workbook, whatever they hold."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from suite.engine.documents import over_the_limit
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold, tidy

Grid = Sequence[Sequence[object]]
_DELIMITERS = "\t;,|"
_MAX_UNPACKED_BYTES = 50_000_000
_MAX_CELLS = 1_000_000
_SUMS = ("total", "totals", "sum")


def heading(text: object) -> str:
    """What "Max. formations", "max_formations" and "Max formations (each)" have in common."""
    bare = re.sub(r"[\W_]", "", re.sub(r"\(.*?\)|\[.*?\]", "", words := fold(str(text)[:80])))
    return bare or words


def cell_text(cell: object) -> str:
    if isinstance(cell, date | time | timedelta):
        raise ValueError(_("the spreadsheet has turned this into a date; write a range as 10 to 20"))
    return f"{Decimal(f'{cell:.12g}'):f}" if isinstance(cell, float) else tidy(str(cell))


def has_data(row: Sequence[object]) -> bool:
    """Not if it is empty, a ruled line or a sum."""
    words = [heading(cell) for cell in row if re.search(r"[^\W_]", str(cell))]
    return bool(words) and words[0] not in _SUMS


def grids_of(text: str) -> list[Grid]:
    """Split at each sign that tables are saved with."""
    try:
        lines = list(io.StringIO(text, newline=None))
        return [list(csv.reader(lines, delimiter=sign, skipinitialspace=True)) for sign in _DELIMITERS]
    except csv.Error as error:
        raise DocumentError(_("is not a table: {why}").format(why=error)) from error


def sheets_of(path: Path) -> list[tuple[str, Grid]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise DocumentError(over_the_limit(_MAX_UNPACKED_BYTES))
        book = CalamineWorkbook.from_filelike(io.BytesIO(path.read_bytes()))
        sheets = [book.get_sheet_by_name(title, load_merged_cells=False) for title in book.sheet_names]
        if any(sheet.total_height * sheet.total_width > _MAX_CELLS for sheet in sheets):
            raise DocumentError(_("has a sheet of over {most} cells").format(most=_MAX_CELLS))
        return [(sheet.name, sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except (BadZipFile, CalamineError) as error:
        raise DocumentError(_("is not a workbook that can be read ({why})").format(why=error)) from error
    except OSError as error:
        raise DocumentError(_("cannot be opened ({why})").format(why=error.strerror or error)) from error


def cell_place(row: int, column: object) -> str:
    return _("row {row}, {column}").format(row=row, column=tidy(str(column)))
