"""The umpire's pages: checklists, rulings, scale plans, and outlines at full size."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from suite.drawing.style import FADED_INK, INK, font, pen, saved
from suite.drawing.terrain.plan import paint_outline, paint_plan
from suite.engine.errors import CastrumError
from suite.engine.rulebook import rules_by_id
from suite.engine.text import CM_PER_INCH, NOTATION, _, length, ngettext
from suite.reports.pages import DOTS_PER_INCH, MARGIN_MM, Paint, Paper, html, paint_heading, paint_html, pdf
from suite.terrain.demands import amendments, demands
from suite.terrain.geometry import points_of
from suite.terrain.layout import Layout, Point
from suite.terrain.plan import Placing, placings
from suite.terrain.ruleset import Ruleset, Topography, rules_of

DOTS_PER_CM = DOTS_PER_INCH / CM_PER_INCH
_PLAN_CM = 15  # the most that a plan takes of its page, each way
_OUTLINE_HEAD, _FOOT, _OVERLAP, _TRIM = 1.9, 0.6, 1.0, 0.6  # cm
_MOST_SHEETS = 60  # for one piece
_LINES_TO_A_PAGE, _LETTERS_TO_A_LINE = 44, 105
_LINES_ABOVE_READINGS = 8  # so few are not worth a page of their own


def checklists_pdf(rules: Ruleset, paper: Paper) -> bytes:
    return pdf(rules.label, checklist_pages(rules, rules.label), paper)


def laying_out_pdf(layout: Layout, paper: Paper) -> bytes:
    return pdf(layout.name, [plan_page(layout), *outline_pages([layout], paper)], paper)


def checklist_pages(rules: Ruleset, subtitle: str) -> list[Paint]:
    def page(topography: Topography, painter: QPainter, room: QRectF) -> None:
        title = _("{topography}: the umpire's checklist").format(topography=topography.label)
        lines = [(rule, _(rules_by_id()[rule].title), text) for rule, text in demands(rules, topography).items()]
        text = html("terrain-checklist.html", lines=lines, note=_(rules.note))
        paint_html(painter, paint_heading(painter, room, title, subtitle), text, 13)

    return [partial(page, topography) for topography in rules.topographies.values()]


def ruling_pages(name: str, rules: Ruleset, board: Point, rulings: str) -> list[Paint]:
    """The tournament's changes and the umpire's own words, and then how Castrum reads what the rules leave open."""

    def page(title: str, text: str, painter: QPainter, room: QRectF) -> None:
        paint_html(painter, paint_heading(painter, room, title, f"{name} · {rules.label}"), text, 12)

    size = _("Tables are {width} by {depth}.").format(width=length(board[0]), depth=length(board[1]))
    changes = [size, *amendments(rules)]
    sheets = list(_by_page(rulings, len(changes) + 5))
    readings = [rule for rule in map(rules_by_id().__getitem__, rules.checks) if rule.ruling or rule.house]
    text = partial(html, "terrain-rulings.html", changes=[], paragraphs=[], readings=[])
    if len(changes) + sum(_lines(paragraph) for sheet in sheets for paragraph in sheet) <= _LINES_ABOVE_READINGS:
        return [partial(page, _("The event's rulings"), text(changes=changes, paragraphs=sheets[0], readings=readings))]
    texts = [text(changes=[] if number else changes, paragraphs=sheet) for number, sheet in enumerate(sheets)]
    pages: list[Paint] = [partial(page, _("The event's rulings"), each) for each in texts]
    return [*pages, partial(page, _("How the rules are read"), text(readings=readings))]


def _lines(paragraph: str) -> float:
    return math.ceil(len(paragraph) / _LETTERS_TO_A_LINE) + 0.3


def _by_page(text: str, lines_used: float) -> Iterator[list[str]]:
    page: list[str] = []
    for paragraph in (part for line in text.splitlines() for part in textwrap.wrap(line, 20 * _LETTERS_TO_A_LINE)):
        lines = _lines(paragraph)
        if lines_used + lines > _LINES_TO_A_PAGE:
            yield page
            page, lines_used = [], 0
        page.append(paragraph)
        lines_used += lines
    yield page


def plan_page(layout: Layout, remarks: Sequence[str] = ()) -> Paint:
    def page(painter: QPainter, room: QRectF) -> None:
        rules, (width, depth), pieces = rules_of(layout), layout.board, placings(layout)
        ratio = math.ceil(max(width, depth) / _PLAN_CM)
        about = _("{width} by {depth}, at 1 to {ratio}").format(width=length(width), depth=length(depth), ratio=ratio)
        subtitle = " · ".join((rules.topographies[layout.topography].label, rules.label, about, *remarks))
        room = paint_heading(painter, room, layout.name, subtitle)
        scale = DOTS_PER_CM / ratio
        with saved(painter):
            painter.translate(room.center().x() - width * scale / 2, room.top() + 16 + depth * scale)
            painter.scale(scale, scale)
            paint_plan(painter, layout, pieces, 1 / scale)
        unit, unit_name = (CM_PER_INCH, _("in")) if NOTATION.inches else (1, _("cm"))
        text = html("terrain-plan.html", pieces=pieces, unit=unit, unit_name=unit_name)
        paint_html(painter, room.adjusted(0, depth * scale + 58, 0, 0), text, 11)

    return page


def outline_pages(layouts: Iterable[Layout], paper: Paper) -> list[Paint]:
    """Pieces that are the same on several tables are printed once."""
    millimetres = QPageSize(paper).size(QPageSize.Unit.Millimeter)
    sheet = (
        (millimetres.width() - 2 * MARGIN_MM) / 10,
        (millimetres.height() - 2 * MARGIN_MM) / 10 - _OUTLINE_HEAD - _FOOT,
    )
    cuts: dict[object, tuple[Placing, list[str]]] = {}
    for layout in layouts:
        for placing in placings(layout):
            cuts.setdefault((placing.letter, placing.feature), (placing, []))[1].append(layout.name)
    return [page for placing, tables in cuts.values() for page in _sheets(placing, tables, sheet)]


def _sheets(placing: Placing, tables: list[str], sheet: Point) -> Iterator[Paint]:
    if placing.ground.is_empty:
        return

    def laid(degrees: float) -> tuple[BaseGeometry, BaseGeometry, list[QRectF]]:
        shape, pegs = (
            affinity.rotate(each, degrees, (0, 0)) for each in (placing.ground, shapely.MultiPoint(placing.pegs))
        )
        return shape, pegs, _windows(shape, sheet)

    shape, pegs, windows = min((laid(turn - placing.box.angle) for turn in (90, 0)), key=lambda way: len(way[2]))
    if len(windows) > _MOST_SHEETS:
        words = _("{piece} would take {count} sheets at full size; the most is {most}.")
        raise CastrumError(words.format(piece=placing.feature.label, count=len(windows), most=_MOST_SHEETS))
    named, box = dict(zip(placing.named_pegs, points_of(pegs), strict=True)), placing.box
    title = _("{letter}: {piece}, {length} by {width}").format(
        letter=placing.letter, piece=placing.feature.label, length=length(box.length), width=length(box.width)
    )
    more = len(tables) - 1
    where = (
        ngettext("{table} and {n} more", "{table} and {n} more", more).format(table=tables[0], n=more)
        if more
        else tables[0]
    )

    def page(number: int, painter: QPainter, room: QRectF) -> None:
        advice = _("Print at 100 %, and cut with this side up.")
        if len(windows) > 1:
            joining = _("Sheet {number} of {count}: join them on the dashed lines.")
            advice += " " + joining.format(number=number + 1, count=len(windows))
        _paint_sheet_head(painter, room, (title, where, advice))
        painter.translate(room.left(), room.top() + _OUTLINE_HEAD * DOTS_PER_CM)
        painter.scale(DOTS_PER_CM, DOTS_PER_CM)
        painter.translate(-windows[number].topLeft())
        paint_outline(painter, shape, named, windows[number], 1 / DOTS_PER_CM, _OVERLAP * (len(windows) > 1))

    yield from (partial(page, number) for number in range(len(windows)))


def _windows(shape: BaseGeometry, sheet: Point) -> list[QRectF]:
    """The parts of the shape's plane that go on each sheet, as they are read."""
    west, south, east, north = shape.bounds

    def starts(low: float, high: float, size: float) -> list[float]:
        count = max(1, math.ceil((high - low + 2 * _TRIM - _OVERLAP) / (size - _OVERLAP)))
        first = (low + high - count * (size - _OVERLAP) - _OVERLAP) / 2
        return [first + number * (size - _OVERLAP) for number in range(count)]

    corners = product(starts(-north, -south, sheet[1]), starts(west, east, sheet[0]))
    return [
        QRectF(x, y, *sheet) for y, x in corners if shape.intersects(shapely.box(x, -y - sheet[1], x + sheet[0], -y))
    ]


def _paint_sheet_head(painter: QPainter, room: QRectF, lines: tuple[str, str, str]) -> None:
    """Three lines, and a bar by which the printer's scale is checked."""
    bar = 2 * CM_PER_INCH if NOTATION.inches else 5
    with saved(painter):
        end = QPointF(room.right() - 2, room.top() + 26)
        start = end - QPointF(bar * DOTS_PER_CM, 0)
        painter.setPen(pen(INK, 1))
        painter.drawLine(start, end)
        for tick in (start, end):
            painter.drawLine(tick - QPointF(0, 5), tick + QPointF(0, 5))
        painter.setFont(font(11))
        words = _("This must measure {length}").format(length=length(bar))
        painter.drawText(QRectF(start - QPointF(0, 24), end), Qt.AlignmentFlag.AlignCenter, words)
        for text, top, size, right in zip(
            lines, (0, 26, 46), (17, 12, 12), (start.x() - 10,) * 2 + (end.x(),), strict=True
        ):
            painter.setFont(font(size, serif=not top, bold=not top))
            painter.setPen(FADED_INK if top else INK)
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(right - room.left()))
            painter.drawText(QRectF(room.left(), room.top() + top, room.width(), 26), shown)
