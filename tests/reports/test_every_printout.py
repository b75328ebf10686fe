"""Every printout, on both papers, under awkward names."""

import io
import re
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFontDatabase, QImage

from suite import reports
from suite.campaign.annals import annals
from suite.campaign.chronicle import Chronicle
from suite.catalogue import GAMES, HEX_GAMES
from suite.engine.game import REFEREE
from suite.engine.match import Match
from suite.events.presets import with_generated_round
from suite.games.dba.judging.diagrams import diagrams
from suite.games.dba.judging.position import Position
from suite.games.dba.judging.questions import judge
from suite.games.dba.tables import shipped_house
from suite.reports import (
    battle,
    battle_sheet,
    briefing,
    campaign,
    campaign_design,
    dba,
    event,
    hexes,
    roster,
    terrain,
    umpire,
)
from suite.reports.chronicle.booklet import chronicle_pdf
from suite.reports.muster import muster_pdf
from suite.reports.order_sheet import order_sheet_pdf
from suite.reports.pages import MARGIN_MM, Paper
from suite.scenarios import find_scenario
from suite.ui.hexes.keeping import shipped
from tests.armies.helpers import AWKWARD, army, read_list
from tests.campaign.positions import ROME, TABLES
from tests.campaign.post.postal import Postal
from tests.design.designs import changed, valley, with_zone
from tests.engine.playing import MemoryJournal
from tests.events.helpers import EVENT
from tests.terrain.helpers import RULES, oval, table

pytestmark = pytest.mark.usefixtures("qapp")
NAME = f"{AWKWARD}, and then a very long way round by Łódź, Cádiz and Forlì"
DOTS = 36  # to the inch
LAYOUT = replace(table(oval("woods", 10, 10)), name=NAME)


@cache
def war():
    return Postal(turns=4).muster().meet().fight()


def opened(game):
    return GAMES[game], Match.start(GAMES[game], find_scenario(game).start, MemoryJournal(), "1")


def sheet(game, paper):
    game, match = opened(game)
    return battle_sheet.sheet_pdf(NAME, game, match.view(REFEREE), match.state.tables, paper)


def muster(paper):
    game, match = opened("yankees-rebels")
    return muster_pdf(NAME, game, match.state.tables, game.order_of_battle(match.view(REFEREE)), paper)


def scenario(game, paper):
    return hexes.scenario_pdf(replace(shipped(HEX_GAMES[game])[-1], name=NAME), paper)


def ruling(paper):
    position = replace(next(each for each in diagrams().values() if isinstance(each, Position)), name=NAME)
    return dba.ruling_pdf(position, judge(position), paper)


def pack(paper):
    laid = with_generated_round(replace(EVENT.resized(1, 1), name=NAME), 0, 1, None, lambda *_done: None)[0]
    return event.pack_pdf(laid, set(event.Part) - {event.Part.CHECKLISTS}, [0], paper, lambda *_done: None)


def design(paper):
    tables = changed(with_zone(valley(), AWKWARD, 5, 5), {"name": NAME, ("sides", 0, "name"): AWKWARD})
    return campaign_design.design_pdf(tables, paper)


def chronicle(paper):
    return chronicle_pdf(Chronicle(NAME, war().match.view(ROME), annals(war().match, ROME)), paper)


# By the function that prints. A battle's report and a campaign's have the same name.
NAMED = {
    "roster_pdf": lambda paper: roster.roster_pdf(replace(army(("Warband", 15)), name=NAME), paper),
    "list_pdf": lambda paper: roster.list_pdf(replace(read_list(), name=NAME), paper),
    "table_pdf": lambda paper: terrain.table_pdf(LAYOUT, RULES, paper),
    "laying_out_pdf": lambda paper: umpire.laying_out_pdf(LAYOUT, paper),
    "pack_pdf": pack,
    "ruling_pdf": ruling,
    "report_pdf battle": lambda paper: battle.report_pdf(NAME, NAME, battle.chapters(*opened("yankees-rebels")), paper),
    **{
        f"sheet_pdf {game}": lambda paper, game=game: sheet(game, paper)
        for game in ("magna-acies", "dba", "warmaster-ancients", "commands-colors")
    },
    "muster_pdf": muster,
    **{f"scenario_pdf {game}": lambda paper, game=game: scenario(game, paper) for game in HEX_GAMES},
    "design_pdf": design,
    "report_pdf campaign": lambda paper: campaign.report_pdf(
        NAME, war().match.view(ROME), war().match.log(ROME), paper
    ),
    "order_sheet_pdf": lambda paper: order_sheet_pdf(war().office.briefing(ROME, NAME), paper),
    "chronicle_pdf": chronicle,
}
PRINTOUTS = NAMED | {
    "checklists_pdf": lambda paper: umpire.checklists_pdf(RULES, paper),
    "odds_pdf": lambda paper: dba.odds_pdf(shipped_house(), paper),
    "cards_pdf": lambda paper: campaign.cards_pdf(TABLES, paper),
    "battle_maps_pdf": lambda paper: briefing.battle_maps_pdf(TABLES, TABLES.battle_maps[:3], paper),
    "briefing_pdf": lambda paper: briefing.briefing_pdf(Postal().muster().meet().match.view(ROME), "centuripae", paper),
}


@cache
def printed(printout, paper):
    return PRINTOUTS[printout](paper)


def test_no_printout_is_left_out():
    source = "".join(path.read_text("utf-8") for path in Path(reports.__file__).parent.rglob("*.py"))
    found = set(re.findall(r"^def ([a-z]\w*_pdf)\(", source, re.MULTILINE)) - {"flowing_pdf", "stacked_pdf"}
    assert found == {each.split()[0] for each in PRINTOUTS}


@pytest.mark.parametrize("printout", NAMED)
def test_a_name_is_printed_as_it_was_typed(printout):
    if not QFontDatabase.families():
        pytest.skip("no font is installed, so a page has no text")
    pages = PdfReader(io.BytesIO(printed(printout, Paper.A4))).pages
    assert any("".join(NAME.split()) in "".join(page.extract_text().split()) for page in pages)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="the pages are drawn by Poppler's pdftoppm")
@pytest.mark.parametrize(("paper", "mm"), [(Paper.A4, (210, 297)), (Paper.Letter, (216, 279))], ids=["A4", "Letter"])
@pytest.mark.parametrize("printout", PRINTOUTS)
def test_all_the_ink_is_inside_the_margins(printout, paper, mm, tmp_path):
    subprocess.run(
        ["pdftoppm", "-gray", "-r", str(DOTS), "-", tmp_path / "p"], input=printed(printout, paper), check=True
    )
    pages, dot = [QImage(str(path)) for path in sorted(tmp_path.glob("*.pgm"))], 25.4 / DOTS
    assert pages
    for page in pages:
        assert (page.width() * dot, page.height() * dot) == pytest.approx(mm, abs=1.5)
        greys = np.frombuffer(page.constBits(), np.uint8).reshape(page.height(), -1)[:, : page.width()]
        down, across = (places * dot for places in np.nonzero(greys < 250))
        assert min(across.min(), down.min(), mm[0] - across.max(), mm[1] - down.max()) > MARGIN_MM - 1


def test_dba_s_sheet_tells_its_outcomes_in_words_and_takes_a_second_page_sooner_than_shrink():
    if not QFontDatabase.families():
        pytest.skip("no font is installed, so a page has no text")
    _first, second = PdfReader(io.BytesIO(printed("sheet_pdf dba", Paper.A4))).pages
    assert "ElephantsByArt:Recoils.Otherwise:Destroyed." in "".join(second.extract_text().split())
