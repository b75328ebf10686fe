import io
import re
from dataclasses import replace
from itertools import combinations

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from suite.drawing.terrain.table import paint_plain_table, paint_table
from suite.reports.pages import Paper, picture
from suite.reports.terrain import table_pdf, table_png
from suite.terrain.checks import check_layout
from suite.terrain.files import example_layouts
from suite.terrain.layout import Kind
from tests.terrain.helpers import CASES, RULES, block, case_layouts, oval, piece, table

pytestmark = pytest.mark.usefixtures("qapp")
SMALL = QSize(260, 260)


def pages(layout, paper=Paper.A4):
    return PdfReader(io.BytesIO(table_pdf(layout, RULES, paper))).pages


def said(page):
    return "".join(page.extract_text().split())


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.Letter, (612, 792))])
def test_the_page_has_the_name_the_pieces_the_faults_and_every_rule(paper, size):
    layout = table(replace(oval("woods", 10, 10), id="<b>R&D {x}"), oval("marsh", 22.5, 10))
    (page,) = pages(replace(layout, name="Zama <i> & 100%"), paper)
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    text = said(page)
    for words in ("Zama<i>&100%", "Woods“<b>R&D{x}”andMarsh1are2.5cmapart", "Illegal", *RULES.checks):
        assert words in text


def test_a_crowded_table_still_takes_one_page():
    (page,) = pages(table(*(block("bua", 2 * n, 2 * n, 2 * n + 3, 2 * n + 3) for n in range(25))))
    assert re.search("And5more.*DBA-19", said(page))


def test_the_picture_is_the_same_every_time():
    layout = example_layouts()[0]
    data = table_png(layout, RULES)
    assert QImage.fromData(data).size() == QSize(1800, 1800)
    assert data == table_png(layout, RULES)


def test_every_broken_rule_shows_on_the_table():
    layouts = dict(zip((case["breaks"] for case in CASES), case_layouts(), strict=True))
    layouts["DBA-08"] = table(block("woods", 5, 5, 15, 15))
    for rule in RULES.checks:
        findings = [finding for finding in check_layout(layouts[rule], RULES) if finding.rule == rule]
        plain, marked = (
            picture(
                SMALL,
                lambda painter, room, layout=layouts[rule], shown=shown: paint_table(painter, room, layout, shown),
            )
            for shown in ((), findings)
        )
        assert plain != marked, rule


def test_the_kinds_differ_without_colour():
    def in_grey(kind):
        shape = piece(kind, (0, 8), (16, 8), width=4) if kind.is_strip else oval(kind, 8, 8, 14, 11)
        image = picture(SMALL, lambda painter, room: paint_plain_table(painter, room, table(shape, board=(16, 16))))
        return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())

    greys = {kind: in_grey(kind) for kind in Kind}
    for first, second in combinations(Kind, 2):
        differing = sum(abs(a - b) > 30 for a, b in zip(greys[first][::7], greys[second][::7], strict=True))
        assert differing > 200, (first, second)


@pytest.mark.parametrize("kind", Kind)
def test_specks_slivers_and_giants_can_be_painted(kind):
    shapes = [(30, 30), (30.02, 30), (30, 30.02)], [(0, 0), (900, 900), (900, 900.01)], [(-99, -99), (999, 0), (0, 999)]
    layout = table(
        *(
            piece(kind, *shape, width=width * kind.is_strip)
            for shape, width in zip(shapes, (1e-3, 2, 1000), strict=True)
        )
    )
    image = picture(SMALL, lambda painter, room: paint_table(painter, room, layout, check_layout(layout, RULES)))
    assert image != picture(SMALL, lambda painter, room: paint_table(painter, room, table(), ()))
