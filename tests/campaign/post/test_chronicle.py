import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from suite.campaign import intelligence, sentences
from suite.campaign.actions import ChangeArmy, March, Order, StakeBanners
from suite.campaign.annals import Track, annals
from suite.campaign.chronicle import Chronicle
from suite.campaign.state import Wear
from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC, REFEREE
from suite.reports.chronicle.booklet import chronicle_pdf
from suite.reports.chronicle.web import chronicle_html
from suite.reports.order_sheet import order_sheet_pdf
from suite.reports.pages import Paper
from tests.campaign.positions import CARTHAGE, ROME, force
from tests.campaign.post.postal import Postal, twins

pytestmark = pytest.mark.usefixtures("qapp")


def chronicle(postal, reader, name="Winter league"):
    return Chronicle(name, postal.match.view(reader), annals(postal.match, reader))


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


@pytest.fixture(scope="module")
def finished():
    return Postal(turns=4).muster(EL=2).meet().fight().play_out()


def test_the_annals_hold_each_turns_marches_battles_and_losses(finished):
    told = chronicle(finished, PUBLIC)
    assert [annal.turn for annal in told.annals] == [0, 1, 2, 3, 4]
    assert told.annals[2].marches == (Track(ROME, "tauromenium", "catana"), Track(CARTHAGE, "motyum", "enna"))
    assert [annal.board.flag("carthage-2").zone for annal in told.annals[:3]] == ["agrigentum", "motyum", "enna"]
    ((turn, fight),) = told.fights
    assert (turn, fight.zone, fight.winner, fight.refuge) == (3, "centuripae", ROME, "enna")
    assert [(each.lost, each.stake) for each in fight.combatants] == [(force(AX=1), 5), (force(LI=2), 2)]
    figures = {str(heading): pair for heading, pair in told.reckoning()}
    assert (figures["Battles won"], figures["Units lost in battle"]) == ((1, 0), (1, 2))


def test_the_story_leaves_out_the_dice_and_joins_like_deeds():
    postal = Postal().muster()
    both = March((Order("rome-1", ("mylae",)), Order("rome-2", ("mylae",))))
    told = chronicle(postal.exchange(ROME, both).exchange(CARTHAGE, March()), PUBLIC)
    marches, works, *_rest = ([str(event.text) for event in each.events] for each in told.passages(told.annals[1]))
    assert marches == ["Legio I and Legio II march from Messana to Mylae."]
    assert works == ["These armies dig in: Legio I and Legio II at Mylae, Hanno and Hamilcar at Agrigentum."]


def test_the_story_drops_the_bookkeeping_that_the_log_has(finished):
    told = chronicle(finished, ROME)
    logged = {event.text.text for annal in told.annals for event in annal.events}
    retold = {event.text.text for annal in told.annals for each in told.passages(annal) for event in each.events}
    assert {sentences.RAISED, sentences.MUSTERED, sentences.ENEMIES_FACE, sentences.STAKE} <= logged - retold


def test_a_rewound_battle_leaves_the_chronicle():
    postal = Postal().muster().meet()
    step = postal.match.head.number
    postal.fight().match.rewind(step, "the wrong table")
    assert chronicle(postal, PUBLIC).fights == []


def test_the_whole_chronicle_waits_for_the_end():
    with pytest.raises(CastrumError, match="only once the campaign is over"):
        chronicle(Postal().muster(), REFEREE)


@pytest.mark.rule("SIC-06")
@pytest.mark.parametrize(("reader", "knows"), [(ROME, False), (PUBLIC, False), (CARTHAGE, True), (REFEREE, True)])
def test_troops_that_never_fought_are_only_in_their_owners_chronicle_and_the_whole(finished, reader, knows):
    assert ("Elephants" in chronicle_html(chronicle(finished, reader)).decode()) == knows


def test_the_pdf_tells_the_story(finished):
    text = text_of(chronicle_pdf(chronicle(finished, REFEREE), Paper.A4))
    parts = ("The whole story", "wins on points", "Battle of Centuripae", "Lost 2 × Light infantry", "2 × Elephants")
    assert [part for part in parts if part not in text] == []


def test_the_web_page_stands_alone_and_names_stay_text(finished):
    page = chronicle_html(chronicle(finished, PUBLIC, '<script src="x">&')).decode()
    assert "<script" not in page
    assert "<h1>&lt;script src=&#34;x&#34;&gt;&amp;</h1>" in page
    targets = re.findall(r' (?:href|src)="([^"]*)"', page)
    assert all(each.startswith("data:image/") or f'id="{each[1:]}"' in page for each in targets)
    assert page.count('href="#picture-map"') == 6  # the title, the muster and four turns


@pytest.mark.rule("SIC-06")
def test_twins_order_sheets_and_chronicles_are_identical_byte_for_byte():
    def papers(postal):
        told = [chronicle(postal, reader) for reader in (ROME, PUBLIC)]
        sheet = order_sheet_pdf(postal.brief(ROME), Paper.A4)
        return [sheet, *map(chronicle_html, told), *(chronicle_pdf(each, Paper.A4) for each in told)]

    first, second = map(papers, twins())
    assert first == second
    assert not any(b"Date" in pdf[:3000] for pdf in (first[0], *first[3:]))


def test_an_order_sheet_has_a_box_for_each_answer():
    postal = Postal()
    assert "Points, with the CORE" in text_of(order_sheet_pdf(postal.brief(ROME), Paper.Letter))
    text = text_of(order_sheet_pdf(postal.muster().brief(ROME), Paper.A4))
    assert ("Rome's order sheet 2" in text, text.count("☐ to Mylae by road"), text.count("☐ stay")) == (True, 2, 2)
    postal.meet().exchange(CARTHAGE, StakeBanners("centuripae", 4))
    assert "☐ 6 banners ☐ to the death" in text_of(order_sheet_pdf(postal.brief(ROME), Paper.A4))


def test_intelligence_says_what_was_learned_and_when(finished):
    view, past = finished.match.view(ROME), annals(finished.match, ROME)
    home, field = (intelligence.report(view, past, flag) for flag in view.board.flags_of(CARTHAGE))
    assert (str(home.position), str(home.troops)) == (
        "At Agrigentum, fortified, where it mustered",
        "Its troops have never been seen",
    )
    assert str(field.troops) == "Seen at Centuripae in turn 3: Small, 10 units and 1 leader"
    assert list(map(str, field.since)) == ["It lost 1 unit in turn 3"]  # to the pursuit
    worn = replace(view.board.flag("carthage-2"), wear=(Wear(3, 2), Wear(4, 1, is_certain=False)))
    assert list(map(str, intelligence.report(view, past, worn).since)) == [
        "It lost 2 units in turn 3",
        "It may have lost 1 unit in turn 4",
    ]


def test_intelligence_dates_a_march_and_a_fall():
    postal = Postal().muster().turn("", "motyum enna").turn()

    def position():
        view = postal.match.view(ROME)
        return str(intelligence.report(view, annals(postal.match, ROME), view.board.flag("carthage-2")).position)

    assert position() == "At Enna, fortified; it came from Motyum in turn 2"
    postal.match.correct(ChangeArmy("carthage-2", "Hamilcar", "", force(LI=1), 0, False, False, "plague"))
    assert position() == "Destroyed at Enna in turn 3"
    postal.turn().turn()
    assert position() == "Destroyed at Enna in turn 3"
