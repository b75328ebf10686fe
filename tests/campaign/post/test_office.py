import gzip
import json
from dataclasses import replace

import pytest

from suite.campaign.actions import (
    BattleResult,
    ChangeTracks,
    ChooseEdge,
    EndBattle,
    Ending,
    Levy,
    March,
    Order,
    RaiseArmies,
    StakeBanners,
    StandingAnswers,
)
from suite.campaign.force import Force
from suite.campaign.post.files import MAX_BRIEFING_BYTES, packed, read_letter
from suite.campaign.post.letters import reply_to
from suite.campaign.post.office import Standing
from suite.campaign.post.outbox import Outbox, require_sound, require_successor
from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC
from suite.games.commands_colors.board import Edge
from tests.campaign.positions import CARTHAGE, ROME, TABLES
from tests.campaign.post.postal import SIDES, Postal, levies, march, twins


@pytest.fixture
def postal():
    return Postal().muster()


def refuses(postal, reply, why):
    before = (postal.match.state, len(postal.match.steps), postal.match.log("referee"))
    with pytest.raises(CastrumError, match=why):
        postal.office.take(reply)
    assert (postal.match.state, len(postal.match.steps), postal.match.log("referee")) == before


@pytest.mark.rule("SIC-06")
def test_twins_briefings_are_identical_byte_for_byte():
    first, second = twins()
    assert len(first.match.steps) < len(second.match.steps)
    assert packed(first.brief(CARTHAGE)) != packed(second.brief(CARTHAGE))
    assert packed(first.brief(ROME)) == packed(second.brief(ROME))


def test_a_briefing_holds_no_seed_time_or_key_of_the_enemy(postal):
    enemy, file = postal.brief(CARTHAGE), packed(postal.brief(ROME))
    text = gzip.decompress(file).decode()
    assert [secret for secret in ("club night", enemy.key, enemy.sender, '"forfeit"') if secret in text] == []
    assert file[4:8] == bytes(4)  # where gzip would put the time


def test_a_briefing_keeps_its_number_until_it_has_news(postal):
    assert [postal.brief(ROME).number for _twice in range(2)] == [2, 2]
    postal.exchange(CARTHAGE, StandingAnswers(pursuit="never"))
    assert postal.brief(ROME).number == 2
    postal.exchange(CARTHAGE, march(CARTHAGE))
    assert postal.brief(ROME).number == 3


def test_the_referee_sees_who_needs_a_briefing_and_whose_reply_is_awaited():
    postal = Postal(turns=1)

    def standings():
        return [postal.office.standing(side) for side in SIDES]

    assert standings() == [Standing.NEEDS_BRIEFING] * 2
    reply = postal.reply(ROME, levies(ROME))
    assert standings() == [Standing.OWES_REPLY, Standing.NEEDS_BRIEFING]
    postal.brief(CARTHAGE)
    postal.office.take(reply)
    assert standings() == [Standing.IDLE, Standing.OWES_REPLY]
    postal.exchange(CARTHAGE, levies(CARTHAGE)).brief(ROME)
    assert standings() == [Standing.OWES_REPLY, Standing.NEEDS_BRIEFING]
    postal.play_out().brief(CARTHAGE)
    assert standings() == [Standing.NEEDS_BRIEFING, Standing.IDLE]  # Rome has not heard how it ended


def test_a_reply_is_good_after_a_newer_briefing_that_asks_the_same(postal):
    reply = postal.reply(ROME, march(ROME, "mylae"))
    assert postal.exchange(CARTHAGE, march(CARTHAGE)).brief(ROME).number == reply.number + 1
    postal.office.take(reply)
    assert postal.board.flag("rome-2").zone == "mylae"


def test_a_reply_is_taken_once_and_never_for_a_later_turn(postal):
    reply, second_thoughts = postal.reply(ROME, march(ROME)), postal.reply(ROME, march(ROME, "mylae"))
    postal.office.take(reply)
    for _now_and_in_turn_two in range(2):
        refuses(postal, reply, "already been taken")
        refuses(postal, second_thoughts, "out of date")
        postal.exchange(CARTHAGE, march(CARTHAGE))


def test_second_thoughts_are_taken_once_the_referee_undoes_the_first(postal):
    first, second = postal.reply(ROME, march(ROME)), postal.reply(ROME, march(ROME, "mylae"))
    postal.office.take(first)
    postal.match.undo(ROME)
    assert postal.office.standing(ROME) is Standing.OWES_REPLY
    postal.office.take(second)
    assert postal.match.view(ROME).secrets[0].orders == march(ROME, "mylae")


def test_the_enemys_undo_does_not_spoil_a_reply(postal):
    reply = postal.exchange(CARTHAGE, march(CARTHAGE)).reply(ROME, march(ROME))
    postal.match.undo(CARTHAGE)
    postal.office.take(reply)
    assert postal.board.sealed == (ROME,)


@pytest.mark.parametrize("rewinds", [True, False])
def test_a_rewind_or_a_correction_calls_for_new_briefings(postal, rewinds):
    reply, step = postal.reply(ROME, march(ROME, "mylae")), postal.match.head.number
    if rewinds:
        postal.office.take(reply)
        postal.exchange(CARTHAGE, march(CARTHAGE)).match.rewind(step, "a slip")
    else:
        postal.match.correct(ChangeTracks((1, 0), (1, 3), "a slip"))
    assert postal.office.standing(ROME) is Standing.NEEDS_BRIEFING
    refuses(postal, reply, "corrected or rewound")
    assert postal.exchange(ROME, *reply.answers).board.sealed == (ROME,)


def test_several_questions_may_be_answered_in_one_reply_or_in_two(postal):
    side = postal.meet().board.battle("centuripae").deploys_first
    briefing, edge, stake = postal.brief(side), ChooseEdge("centuripae", Edge.SOUTH), StakeBanners("centuripae", 3)
    refuses(postal, reply_to(briefing, (edge, replace(stake, stake=9))), "stakes")  # not even the good half
    postal.office.take(reply_to(briefing, (edge,)))
    assert postal.office.standing(side) is Standing.OWES_REPLY
    refuses(postal, reply_to(briefing, (replace(edge, edge=Edge.NORTH), stake)), "out of date")
    postal.office.take(reply_to(briefing, (edge, stake)))
    assert (postal.match.view(side).stake("centuripae", side), postal.office.standing(side)) == (3, Standing.IDLE)


def test_old_standing_answers_do_not_replace_newer_ones(postal):
    old = postal.reply(ROME, StandingAnswers(pursuit="never"))
    postal.turn().exchange(ROME, StandingAnswers(pursuit="always"))
    refuses(postal, old, "out of date")


def test_a_player_cannot_speak_for_the_enemy(postal):
    own, enemys = postal.brief(ROME), postal.brief(CARTHAGE)
    forged = replace(reply_to(own, (march(CARTHAGE, "enna"),)), seat=CARTHAGE, number=enemys.number)
    refuses(postal, forged, "made from Rome's briefing")
    refuses(postal, replace(reply_to(enemys, (march(CARTHAGE),)), answers=forged.answers), "altered")
    refuses(postal, replace(reply_to(own, (march(ROME),)), number=1), "altered")


def test_a_player_cannot_report_a_battle_or_answer_twice(postal):
    refuses(postal, postal.reply(ROME, march(ROME), march(ROME, "mylae")), "does not answer")
    refuses(postal, postal.reply(ROME), "does not answer")
    first = postal.meet().board.battle("centuripae").deploys_first
    postal.exchange(first, ChooseEdge("centuripae", Edge.NORTH))
    for side in SIDES:
        postal.exchange(side, StakeBanners("centuripae", 3))
    refuses(postal, postal.reply(ROME, EndBattle("centuripae")), "does not answer")
    postal.match.act(PUBLIC, EndBattle("centuripae"))
    victory = BattleResult("centuripae", ROME, (Force(), Force()), Ending.CONCEDED)
    refuses(postal, postal.reply(ROME, victory), "does not answer")
    with pytest.raises(CastrumError, match="not being asked"):
        Outbox(postal.brief(ROME)).with_answer(victory)


def test_a_reply_to_another_campaign_or_from_a_side_at_the_screen_is_refused(postal):
    refuses(postal, Postal("another night").muster().reply(ROME, march(ROME)), "another campaign")
    reply = postal.reply(ROME, march(ROME))
    postal.office.set_by_file(ROME, False)
    refuses(postal, reply, "no longer plays by file")


def test_a_player_opens_only_a_newer_briefing_of_his_own(postal):
    old, enemys = postal.brief(ROME), postal.brief(CARTHAGE)
    new = postal.turn().brief(ROME)
    require_successor(old, new)
    require_successor(new, old, going_back=True)
    for held, come, why in (
        (new, old, f"briefing {old.number}, and you already have briefing {new.number}"),
        (old, enemys, "for Carthage, and you play Rome"),
        (old, replace(new, sender=enemys.sender), "does not come from"),
    ):
        with pytest.raises(CastrumError, match=why):
            require_successor(held, come)


def test_a_briefing_whose_parts_do_not_fit_is_refused(postal):
    good = postal.brief(ROME)
    require_sound(good)
    lost = replace(good.view.board, flags=(replace(good.view.board.flags[0], zone="atlantis"),))
    for bad in (replace(good, seat=CARTHAGE), replace(good, view=replace(good.view, board=lost))):
        with pytest.raises(CastrumError, match="damaged"):
            require_sound(bad)


def test_no_damage_to_a_file_goes_unnoticed(postal, tmp_path):
    reply, path = postal.reply(ROME, march(ROME, "mylae")), tmp_path / "reply"
    good = packed(reply)
    path.write_bytes(good)
    assert (read_letter(path), len(good) < 500) == (reply, True)
    # gzip's first ten bytes say nothing of the contents, and the last byte of its stream may have spare bits.
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in range(10, len(good))]
    others = [b"Dear referee,", gzip.compress(b"[]"), gzip.compress(b"[" * 99_999), gzip.compress(b"\xff\xfe{")]
    for bad in (*flipped, *(good[:length] for length in range(len(good))), *others):
        path.write_bytes(bad)
        with pytest.raises(CastrumError, match="damaged"):
            read_letter(path)


def test_a_file_that_is_too_new_or_too_large_says_so(tmp_path):
    for text, why in ((json.dumps({"format": 2}), "newer Castrum"), (" " * (MAX_BRIEFING_BYTES + 1), "16 MB")):
        (tmp_path / "file").write_bytes(gzip.compress(text.encode(), 1))
        with pytest.raises(CastrumError, match=why):
            read_letter(tmp_path / "file")


def test_a_signed_reply_is_still_held_to_the_rules():
    postal, core = Postal(), TABLES.side(ROME).core
    for troops in (
        core.with_count("LB", -5),
        core.with_count("HI", 10**30),
        core.with_count("dragons", 1),
        Force((("LI", 90), *core.counts)),
    ):
        refuses(postal, postal.reply(ROME, RaiseArmies((Levy("Legio I", troops),))), "Legio I|points")
    postal.muster()
    for order in (Order("rome-2", ()), Order("rome-2", ("atlantis",)), Order("carthage-2", ("heraclea",))):
        refuses(postal, postal.reply(ROME, March((order,))), "one path|one order")
