"""An event on paper, and as a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from enum import Enum, auto

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.events.entries import entry
from suite.events.event import Event
from suite.events.standing import standing
from suite.reports.pages import Paint, Paper, pdf
from suite.reports.umpire import checklist_pages, outline_pages, plan_page, ruling_pages


class Part(Enum):
    CHECKLISTS = auto()
    RULINGS = auto()
    PLANS = auto()
    OUTLINES = auto()


def pack_pdf(
    event: Event, parts: Collection[Part], rounds: Collection[int], paper: Paper, progress: Callable[[int, int], object]
) -> bytes:
    """Plans and outlines are of the tables that have been laid in those rounds."""
    laid = {
        replace(table.layout, name=place.label): [event.name, standing(table).status.label, table.defender]
        for place, table in event.tables()
        if place.round in rounds and table.layout.features
    }
    pages: list[Paint] = []
    if Part.CHECKLISTS in parts:
        pages += checklist_pages(event.rules, f"{event.name} · {event.rules.label}")
    if Part.RULINGS in parts:
        pages += ruling_pages(event.name, event.rules, event.blank.board, event.rulings)
    if Part.PLANS in parts:
        pages += [plan_page(layout, list(filter(None, remarks))) for layout, remarks in laid.items()]
    if Part.OUTLINES in parts:
        pages += outline_pages(laid, paper)
    if not pages:
        raise CastrumError(_("There is nothing to print: no table has been laid there."))

    def counted() -> Iterator[Paint]:
        for number, page in enumerate(pages):
            progress(number, len(pages))
            yield page

    return pdf(event.name, counted(), paper)


def tables_csv(event: Event) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    titles = _("Round"), _("Table"), _("Terrain"), _("Defender"), _("Army"), _("Topography"), _("Status")
    writer.writerow([*titles, _("Rules broken"), _("Findings"), _("Note")])
    for place, table in event.tables():
        player, stands = event.player(table.defender), standing(table)
        words = (
            _("Preset") if event.rounds[place.round].is_preset else _("Laid by the defender"),
            table.defender,
            entry(event, player).army if player else "",
            "" if table.is_bare else event.rules.topographies[table.layout.topography].label,
            stands.status.label,
            " ".join(stands.broken),
            " ".join(finding.message for finding in stands.findings),
            table.note,
        )
        writer.writerow([place.round + 1, place.table + 1, *map(_as_text, words)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet would run what starts like a formula, and turn "1/2" or "1E5" into a date or a number."""
    is_figures = re.search(r"\d", cell) and re.fullmatch(r"[\W\d]+(e[+-]?\d+)?", cell, re.IGNORECASE)
    return f"'{cell}" if is_figures or cell.lstrip().startswith(("=", "+", "-", "@")) else cell
