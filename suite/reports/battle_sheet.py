"""The sheet to play from at a real table: a game's turn, its tables, and both armies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.engine.table import AnyTableGame, Cell, Piece, Scene, Sheet
from suite.engine.text import _
from suite.reports.pages import Paint, Paper, html, html_height, paint_heading, paint_html, pdf

Roll = tuple[str, list[Piece]]  # an army's heading and pieces

_MOST_IN_HALF_A_PAGE, _MOST_ACROSS_A_PAGE = 3, 12  # columns
_SMALLEST = 0.85  # of the type's size; a sheet that would need smaller takes another page instead


def muster_rolls(scene: Scene) -> list[Roll]:
    """Allies share a side, and are told apart by their colours."""
    rolls = [(each, list[Piece]()) for each in scene.gauges]
    for piece in scene.pieces if rolls else ():
        of_its_side = [roll for roll in rolls if roll[0].side == piece.side]
        in_its_colour = [roll for roll in rolls if roll[0].colour == piece.colour]
        is_allied = in_its_colour and all(each.side != in_its_colour[0][0].side for each in scene.pieces)
        for _gauge, pieces in (in_its_colour if is_allied else of_its_side)[:1]:
            pieces.append(piece)
    return [(f"{gauge.name}: {gauge.caption}", pieces) for gauge, pieces in rolls]


def _value(cell: Cell) -> str:
    if cell.choices:
        return str(cell.choices[cell.value])
    return (_("yes") if cell.value else "–") if (cell.least, cell.most) == (0, 1) else str(cell.value)


def _in_words(sheet: Sheet, cells: Sequence[Cell]) -> list[tuple[str, str]]:
    """A row that is too long for a grid, as (columns, value): the exceptions, and then the usual value."""
    columns = defaultdict(list)
    for heading, cell in zip(sheet.columns, cells, strict=True):
        columns[_value(cell)].append(str(heading))
    *exceptions, usual = sorted(columns, key=lambda value: len(columns[value]))
    return [*((", ".join(columns[each]), each) for each in exceptions), (_("Otherwise") if exceptions else "", usual)]


def _parts(game: AnyTableGame, tables: Any, armies: Sequence[Roll]) -> list[str]:
    """The markup of each thing that must stay on one page."""
    part = partial(html, "battle-sheet.html", value=_value, in_words=_in_words)
    sheets = game.house_sheets(tables)
    halves: tuple[list[Sheet], list[Sheet]] = ([], [])
    for sheet in sorted(sheets, key=lambda each: -len(each.rows)):
        if len(sheet.columns) <= _MOST_IN_HALF_A_PAGE:
            min(halves, key=lambda half: sum(len(each.rows) + 1 for each in half)).append(sheet)
    wide = [each for each in sheets if len(each.columns) > _MOST_IN_HALF_A_PAGE]
    return [
        part(summary=game.summary()),
        *(part(grid=each) for each in wide if len(each.columns) <= _MOST_ACROSS_A_PAGE),
        part(halves=halves),
        *(part(told=each) for each in wide if len(each.columns) > _MOST_ACROSS_A_PAGE),
        *([part(armies=armies)] if armies else []),
    ]


def table_pages(name: str, game: AnyTableGame, tables: Any, armies: Sequence[Roll] = ()) -> Iterator[Paint]:
    waiting = _parts(game, tables, armies)

    def page(painter: QPainter, room: QRectF) -> None:
        subtitle = f"{name} · {game.provenance}"
        room, markup = paint_heading(painter, room, game.name, subtitle), waiting.pop(0)
        all_fits = html_height(markup + "".join(waiting), room.width() / _SMALLEST, 10) * _SMALLEST <= room.height()
        while waiting and (all_fits or html_height(markup + waiting[0], room.width(), 10) <= room.height()):
            markup += waiting.pop(0)
        paint_html(painter, room, markup, 10)

    while waiting:
        yield page


def sheet_pdf(name: str, game: AnyTableGame, opening: Any, tables: Any, paper: Paper) -> bytes:
    """`opening` is a view of the armies as they came to the field."""
    return pdf(name, table_pages(name, game, tables, muster_rolls(game.scene(opening))), paper)
