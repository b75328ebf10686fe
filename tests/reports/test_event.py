import csv
import io
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF, QSize

from suite.engine.text import NOTATION
from suite.events.event import Place
from suite.reports.event import Part, pack_pdf, tables_csv
from suite.reports.pages import Paper, picture
from suite.reports.umpire import outline_pages
from suite.terrain.files import example_layouts
from suite.terrain.layout import Overrides
from suite.terrain.plan import placings
from suite.terrain.ruleset import amended
from tests.events.helpers import EVENT
from tests.terrain.helpers import block, coast, oval, road, table

pytestmark = pytest.mark.usefixtures("qapp")
FIRST = Place(0, 0)


def pages(event, *parts, paper=Paper.A4):
    data = pack_pdf(event, parts, range(len(event.rounds)), paper, lambda *_progress: None)
    return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def test_few_rulings_share_a_page_with_the_readings():
    [page] = pages(replace(EVENT, rulings="Be kind"), Part.RULINGS)
    assert all(words in page for words in ("Tablesare", "Bekind", "Howtherulesareread", "nearerbank"))


def test_each_topography_has_one_page_with_the_events_own_figures():
    rules = amended("dba-2.2", Overrides((("area_gap", 5.5),), ("DBA-17",)))
    event = replace(EVENT.with_rules(rules, (60, 60)), name="<i>Cup & {x}", rulings="Be <b>kind</b>\n" * 60)
    *checklists, rulings, more_rulings, readings = pages(event, Part.CHECKLISTS, Part.RULINGS, paper=Paper.Letter)
    assert len(checklists) == 7 and all("5.5cmapart" in page and "<i>Cup&{x}" in page for page in checklists)
    assert ["DBA-16" in page for page in checklists] == [True] + [False] * 5 + [True]
    assert "5.5cm,nottheusual4cm" in rulings and "DBA-17(BUAnearacorner)isnotapplied" in rulings
    assert (rulings + more_rulings).count("Be<b>kind</b>") == 60 and "nearerbank" in readings


def test_the_plan_gives_each_pieces_size_and_its_distances_from_two_edges():
    event = EVENT.with_layout(FIRST, table(block("bua", 7, 42, 19, 50), road((0, 45), (60, 40))))
    (plan,) = pages(event, Part.PLANS)
    assert "at1to4" in plan and "BUA112cmby8cmwest7cm;north10cm" in plan and "B10/45B260/40" in plan
    NOTATION.inches = True
    assert "west2.76in;north3.94in" in pages(event, Part.PLANS)[0]


def test_the_points_of_a_plan_fix_each_piece():
    wood, sea = placings(table(oval("woods", 20, 30, 14, 8, 90), coast((0, 6), (30, 9), (60, 6))))
    assert sorted(wood.pegs, key=lambda peg: peg[1]) == [pytest.approx((20, 23)), pytest.approx((20, 37))]
    assert sea.pegs == tuple(pytest.approx(peg, abs=0.02) for peg in ((0, 6), (30, 9), (60, 6)))


def test_an_outline_is_at_full_size():
    (page,) = outline_pages([table(block("bua", 7, 42, 19, 50))], Paper.A4)
    image = picture(QSize(688, 1000), lambda painter, _room: page(painter, QRectF(0, 0, 688, 996)))
    across = [x for x in range(688) if image.pixelColor(x, 500).value() < 110]
    down = [y for y in range(80, 996) if image.pixelColor(300, y).value() < 110]
    sides = [(max(dots) - min(dots)) * 2.54 / 96 for dots in (across, down)]
    assert sides == pytest.approx([8, 12], abs=0.05)


def test_a_long_piece_takes_several_sheets_and_repeated_tables_are_cut_once():
    once = EVENT.with_layout(FIRST, example_layouts()[0])
    sheets = pages(once.with_layout(Place(1, 0), example_layouts()[0]), Part.OUTLINES)
    assert len(sheets) == len(pages(once, Part.OUTLINES)) and any("Sheet3of3" in sheet for sheet in sheets)


@pytest.mark.parametrize(
    ("typed", "written"),
    [(text, f"'{text}") for text in ("=1+1", "+Ada", "-x", "@SUM(A1)", "007", "1/2", "1E5")]
    + [('Zoë, "Z"; 2', 'Zoë, "Z"; 2')],
)
def test_players_text_stays_text_in_the_spreadsheet(typed, written):
    event = EVENT.with_table(FIRST, replace(EVENT.table(FIRST), defender=typed, note=typed))
    row = next(csv.DictReader(io.StringIO(tables_csv(event).decode("utf-8-sig"))))
    assert (row["Round"], row["Defender"], row["Note"], row["Status"]) == ("1", written, written, "Unchecked")
