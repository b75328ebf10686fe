import io
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontDatabase

from suite.armies.completion import complete
from suite.catalogue import ARMY_RULES
from suite.drawing.troops import STANDARD, paint_symbol
from suite.games.magna_acies.army import RULES
from suite.reports.pages import MARGIN_MM, Paper, picture
from suite.reports.roster import roster_pdf
from tests.armies.helpers import AWKWARD, SHIELDWALL, army, counted, dba_list, list_of, warmaster_list

pytestmark = pytest.mark.usefixtures("qapp")


def only_page(roster, paper=Paper.A4):
    if not QFontDatabase.families():
        pytest.skip("no font is installed, so a page has no text")
    [page] = PdfReader(io.BytesIO(roster_pdf(roster, paper))).pages
    return page


def letters(text):
    """How a page is split into words depends on the font."""
    return "".join(text.split())


def vast():
    troops = [f"Troop{number}" + "x" * 60 * (number == 1) for number in range(40)]
    names = tuple(f"General {number}" for number in range(20))
    entries = [(troops[place % 40], place % 7 + 1, names[place % 19]) for place in range(300)]
    of = list_of(**dict.fromkeys(troops, "cost = 5, max_formations = 2"))
    return replace(army(*entries, points=9000, of=of, subordinates=names), name="Long name " * 19)


def dba():
    return complete(counted(dba_list("1x3Kn//4Bd (Gen), 11x4Sp"), {}))


def warmaster():
    return complete(counted(warmaster_list(SHIELDWALL), {("Spears", "Guard"): 1, ("General", "Chariot"): 1}, 10_000))


def test_there_is_a_box_for_each_base_element_or_stand():
    spears = counted(warmaster_list(SHIELDWALL), {"Spears": 4, ("Spears", "Guard"): 1, "General": 1})
    for roster, boxes in ((army(("Warband", 10), ("Warband", 4)), 14), (dba(), 12), (spears, 13)):
        assert only_page(roster).extract_text().count("□") == boxes
    assert letters("Break point: 2 of 4 core units") in letters(only_page(spears).extract_text())


def test_the_page_has_the_army_its_verdict_and_names_as_typed():
    roster = replace(army(("Warband", 10, AWKWARD), ("Warband", 4), subordinates=(AWKWARD,)), name=AWKWARD)
    text = letters(only_page(roster).extract_text())
    assert text.count(letters(AWKWARD)) >= 2
    for expected in ("94 of 150 points, 14 bases", "not legal", "add 1 base", "90 to 120", "2 of 2", "house values"):
        assert letters(expected) in text


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.Letter, (612, 792))])
@pytest.mark.parametrize("make", [army, dba, warmaster, lambda: army(("Warband", 10_000), ("Archers", 0)), vast])
def test_any_roster_is_one_page_inside_the_margins(paper, size, make):
    roster, starts = make(), []
    page = only_page(roster, paper)

    def note(text, page_matrix, text_matrix, *_font):
        (a, b, c, d, e, f), (x, y) = page_matrix, text_matrix[4:]
        if text.strip():
            starts.append((a * x + c * y + e, b * x + d * y + f))

    text, margin = page.extract_text(visitor_text=note), MARGIN_MM * 72 / 25.4 - 1
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(size, abs=1)
    assert starts and all(margin <= x <= size[0] - margin and margin <= y <= size[1] - margin for x, y in starts)
    assert all(letters(name) in letters(text) for name in (*roster.subordinates, *map(str, roster.counts)))


def test_every_troop_type_has_a_picture_of_its_own():
    def drawn(symbol):
        image = picture(QSize(40, 40), lambda painter, _: paint_symbol(painter, QRectF(0, 0, 40, 40), symbol, "#000"))
        return bytes(image.constBits())

    symbols = [STANDARD, "no such symbol", *(kind.symbol for kind in RULES.types.values())]
    symbols += {kind.symbol for rules in ARMY_RULES.values() for kind in rules.types.values()} - set(symbols)
    assert len(set(map(drawn, symbols))) == len(symbols)
