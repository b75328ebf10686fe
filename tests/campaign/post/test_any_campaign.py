"""Campaigns with other maps, settings, events and games' armies, played to their end through the files."""

import random

import pytest

from suite.campaign.annals import annals
from suite.campaign.chronicle import Chronicle
from suite.campaign.post.files import packed, read_letter
from suite.campaign.post.letters import subject
from suite.campaign.post.office import Office, Standing
from suite.campaign.post.outbox import Outbox, require_sound
from suite.campaign.post.sheets import parts, standing_lines
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.match import Match
from suite.store.children import HeldJournal
from tests.campaign.invented import LISTS, invented
from tests.campaign.positions import GAME, TABLES
from tests.campaign.post.postal import Notes


def by_files(tables, file):
    match, rng = Match.start(GAME, tables, HeldJournal(), "seed"), random.Random(0)
    office = Office(match, Notes())

    def through_the_post(letter):
        file.write_bytes(packed(letter))
        return read_letter(file)

    for side in tables.side_ids:
        office.set_by_file(side, True)
    while (seat := GAME.asked(match.state)) is not None:
        if seat == PUBLIC:
            match.act(PUBLIC, rng.choice(list(GAME.allowed(match.view(PUBLIC), rng))))
            continue
        assert office.standing(seat) is Standing.NEEDS_BRIEFING
        office.sent(briefing := office.briefing(seat, "Invented"))
        outbox = Outbox(through_the_post(briefing))
        require_sound(outbox.briefing)
        view = outbox.briefing.view
        assert (len(parts(view)), bool(standing_lines(view))) == (len(outbox.unanswered), True)
        for answer in rng.sample(allowed := list(GAME.allowed(view, rng)), len(allowed)):
            if subject(answer) in outbox.unanswered:
                outbox = outbox.with_answer(answer)
        assert office.take(through_the_post(outbox.reply))
    return match


@pytest.mark.parametrize(("game", "seed"), list(zip((TABLES.game, *LISTS), (5, 2, 2, 6), strict=True)))
def test_any_campaign_can_be_played_by_file_and_told(game, seed, tmp_path):
    match = by_files(invented(game, seed), tmp_path / "file")
    told = Chronicle("Invented", match.view(REFEREE), annals(match, REFEREE))
    board = told.view.board
    assert [annal.turn for annal in told.annals] == list(range(board.turn + 1))
    careers = [career for side in told.view.tables.side_ids for career in told.careers(side)]
    assert {career.flag for career in careers if career.troops.units} == {*board.flags, *board.fallen}
