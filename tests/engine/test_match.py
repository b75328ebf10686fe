import random
from collections import Counter

import pytest

from suite.campaign.actions import Levy, March, Order, RaiseArmies, StandingAnswers
from suite.engine.dice import D6, GivenDice, NeedRoll, SeededDice
from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC, Refused
from suite.engine.match import Match
from suite.engine.phrases import say
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES
from tests.engine.playing import MemoryJournal, play

WHY = say("A test")


def at_turn_one(journal=None, **options):
    match = Match.start(GAME, TABLES, journal or MemoryJournal(), **options)
    for side in TABLES.sides:
        match.act(side.id, RaiseArmies((Levy("Army", side.core),)))
    return match


def test_seeded_dice_are_fair():
    counts = Counter(SeededDice("fair").roll(D6, 6000, ROME, WHY).faces)
    assert set(counts) == set(D6.faces)
    assert all(900 < count < 1100 for count in counts.values())


def test_a_draw_does_not_depend_on_the_order_of_the_pool():
    assert SeededDice("s").draw("abcdefgh", ROME, WHY) == SeededDice("s").draw("hgfedcba", ROME, WHY)


def test_given_dice_ask_for_what_they_lack_and_drop_faces_that_do_not_fit():
    dice = GivenDice(["3", "flag", "4"])
    assert dice.roll(D6, 1, ROME, WHY).total == 3
    with pytest.raises(NeedRoll) as need:
        dice.roll(D6, 2, CARTHAGE, WHY)
    assert (need.value.request.count, need.value.request.seat, dice.faces) == (2, CARTHAGE, ["3"])


def test_the_seed_is_128_random_bits_and_is_in_no_state():
    journals = [MemoryJournal(), MemoryJournal()]
    for journal in journals:
        play(at_turn_one(journal), (ROME, CARTHAGE), random.Random(0), until=lambda match: len(match.steps) > 6)
    first, second = (journal.bookmark.seed for journal in journals)
    assert (len(bytes.fromhex(first)), first == second) == (16, False)
    assert first not in repr((journals[0].snapshots, journals[0].steps))


def test_the_dice_do_not_depend_on_who_sealed_first_or_on_what_was_undone():
    plain, fussy = at_turn_one(seed="1"), at_turn_one(seed="1")
    orders = {ROME: March(), CARTHAGE: March((Order("carthage-1", ("hippana", "panormus")),))}
    for side in (ROME, CARTHAGE):
        plain.act(side, orders[side])
    fussy.act(CARTHAGE, March())
    fussy.undo(CARTHAGE)
    for side in (CARTHAGE, ROME):
        fussy.act(side, orders[side])
    assert (plain.state, plain.head.faces) == (fussy.state, fussy.head.faces)


def test_after_a_rewind_nobody_knows_the_dice():
    match, futures = at_turn_one(seed="1"), set()
    match.act(ROME, March())
    start = match.head.number
    for _try in range(4):
        match.act(CARTHAGE, March())
        futures.add(match.head.faces)
        match.rewind(start, "Again")
    assert len(futures) > 1


def test_undo_is_barred_once_another_seat_has_acted_and_redo_once_anybody_has():
    match = at_turn_one()
    match.act(ROME, March())
    match.act(CARTHAGE, StandingAnswers(pursuit="never"))
    assert not match.can_undo(ROME)
    match.undo(CARTHAGE)
    match.act(ROME, StandingAnswers(pursuit="never"))
    assert not match.can_redo(CARTHAGE)


def test_nothing_else_happens_while_typed_dice_are_awaited():
    match = at_turn_one(typed_dice=True)
    for side in (ROME, CARTHAGE):
        match.act(side, March())
    for attempt in (
        lambda: match.act(ROME, StandingAnswers()),
        lambda: match.undo(ROME),
        lambda: match.give_faces(["flag"]),
        lambda: match.give_faces(["flag", "6"]),
    ):
        with pytest.raises(Refused):
            attempt()
    match.give_faces(["light", "light"])
    match.give_faces(None)
    assert (match.needed_roll, match.state.board.turn) == (None, 2)


def test_a_failed_write_changes_nothing():
    journal = MemoryJournal()
    match = at_turn_one(journal)
    before = (match.state, list(match.steps), match.log(PUBLIC))

    def fail(_entry):
        raise CastrumError("The disk is full")

    journal.write = fail
    for attempt in (lambda: match.act(ROME, March()), lambda: match.rewind(0, "Why not"), lambda: match.announce(WHY)):
        with pytest.raises(CastrumError):
            attempt()
        assert (match.state, match.steps, match.log(PUBLIC)) == before


def test_a_rewind_cannot_erase_a_notice():
    match = at_turn_one()
    match.announce(say("The desk was opened."))
    match.rewind(0, "To hide that")
    assert "The desk was opened." in [str(event.text) for event in match.log(ROME)]
