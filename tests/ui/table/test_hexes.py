"""Commands & Colors on the table, by real events."""

import random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from tests.games.commands_colors.twins import twin
from tests.ui.driving import choose, click, find, find_all, open_card, words
from tests.ui.table.generals import Generals


@pytest.fixture
def generals(shell, same_dice):
    return Generals(shell).begin("Adys, 256 BC")


@pytest.mark.parametrize("mode", ["One", "In pairs"])
def test_a_battle_by_clicks_to_a_concession_and_its_report_names_no_drawn_card(shell, same_dice, saved_files, mode):
    generals = Generals(shell).begin("Panormus, 250 BC", mode)
    generals.play(until=lambda battle: battle.scene.turn > 6)
    generals.concede()
    assert "concedes" in words(generals.screen)
    for export in generals.workspace.exports():
        generals.workspace.export(export)
    report = " ".join(word for page in PdfReader(saved_files[0]).pages for word in page.extract_text().split())
    assert (" plays " in report or " sends " in report, "draws" in report, "face down" in report) == (
        True,
        False,
        False,
    )


def test_the_hand_is_behind_the_curtain_and_goes_back_once_a_card_is_played(generals):
    held = [str(card.name) for card in generals.unveil().battle.scene.hand]
    assert len(held) == 6 and all(name in words(generals.screen.cards) for name in held)
    QApplication.sendEvent(find(generals.screen, f"Play: {held[0]}"), QFocusEvent(QEvent.Type.FocusIn))
    lit = {each.points[0] for each in generals.screen.hand.trial.foresight.drawings}
    click(generals.screen, f"Play: {held[0]}")
    assert lit == {spot.at for spot in generals.screen.hand.spots} != set()
    assert [name for name in held if name in words(generals.workspace)] == [held[0]] * held.count(held[0])
    assert not generals.workspace.can_undo()
    click(generals.screen, "Rome's cards…")
    click(generals.workspace.curtain, "I am Rome")
    assert held[-1] in words(generals.workspace)
    click(generals.window, "Terrain")
    click(generals.window, "Battle")
    assert held[-1] not in words(generals.workspace)


@pytest.mark.parametrize("mode", ["One", "In pairs"])
def test_a_hand_opened_during_a_turn_is_hidden_again_when_the_next_turn_is_its_own(shell, same_dice, mode):
    generals, turns_begun = Generals(shell).begin("Panormus, 250 BC", mode), 0
    battle, rng = generals.battle, random.Random(1)
    while not turns_begun:
        seat, was_secret = battle.seat, battle.prompt.is_secret
        battle.unveil(seat)
        battle.act(rng.choice(battle.game.allowed(battle.match.view(seat), rng)))
        turns_begun += not was_secret and battle.prompt.is_secret and battle.seat == seat
    assert (battle.waits_for_the_curtain, battle.scene.hand) == (True, ())


@pytest.mark.parametrize("moment", ["card", "defend", "replay", "referee", "enemy's hand"])
def test_twins_look_the_same(generals, moment):
    if moment == "defend":
        generals.play(until=lambda battle: (battle.seat, battle.prompt.topic) == ("north", "defend"))
    elif moment == "enemy's hand":
        generals.unveil()
    elif moment == "referee":
        click(generals.window, "Referee")
    elif moment == "replay":
        generals.play(until=lambda battle: battle.scene.turn == 2).unveil().screen.slider.setValue(0)
        assert (generals.battle.viewer, "draws" in words(generals.workspace)) == ("public", False)
    generals.all_that_is_shown()  # Qt draws a glyph slightly differently the first time
    first, match = generals.all_that_is_shown(), generals.battle.match
    match.state = twin(match.state, "north")
    assert generals.all_that_is_shown() == first


def test_hexes_and_targets_are_lit_and_the_odds_come_before_the_attack(generals, qtbot):
    generals.play(until=lambda battle: battle.prompt.topic == "move")
    piece = next(each for each in generals.battle.scene.pieces if each.is_awaited)
    generals.click_on(piece.pose.point).press(Qt.Key.Key_Right)
    to = generals.screen.hand.spot.at
    assert generals.press(Qt.Key.Key_Return).piece(piece.id).pose.point == to
    click(generals.window, "Undo")
    generals.drag(piece.id, to[0] - piece.pose.x, to[1] - piece.pose.y)
    assert generals.piece(piece.id).pose.point == to
    generals.play(until=lambda battle: battle.prompt.topic == "battle").press("N", Qt.Key.Key_Right)
    assert generals.screen.hand.spot.is_target
    qtbot.waitUntil(lambda: "no loss" in words(generals.screen.panel))


def test_typed_dice_are_asked_for_but_cards_are_dealt(generals):
    choose(find(generals.window, "More"), "We roll our own")
    generals.play(until=lambda battle: battle.match.needed_roll)
    assert find_all(generals.screen.prompt, "swords")
    generals.play(until=lambda battle: battle.scene.turn > 5)
    assert generals.battle.view.board.held[0] >= 5


def test_a_half_played_battle_opens_behind_the_curtain(generals, start):
    state = generals.play(until=lambda battle: battle.scene.turn == 3).unveil().battle.match.state
    shell = start()
    open_card(shell.library_page.grid, "Adys, 256 BC")
    assert (Generals(shell).battle.match.state, Generals(shell).battle.scene.hand) == (state, ())


def test_in_pairs_the_commander_looks_away_and_a_laid_card_is_taken_back_only_behind_the_curtain(shell, same_dice):
    generals = Generals(shell).begin("Adys, 256 BC", "In pairs")
    click(generals.screen, "Hand over to Rome")
    assert "Carthage and Rome's commander should look away" in words(generals.workspace)
    click(generals.workspace.curtain, "I am Rome")
    card = next(each for each in generals.battle.scene.hand if each.offers[-1].action.to_commander)
    click(generals.screen, f"Send: {card.name}")
    assert generals.workspace.can_undo()
    click(generals.screen, "Hide my cards")
    assert (generals.workspace.can_undo(), str(card.name) in words(generals.workspace)) == (False, False)
    generals.play(until=lambda battle: battle.seat.endswith("commander"))
    assert ("Commander: " in words(generals.screen.prompt), generals.battle.can_unveil) == (True, False)


def test_the_arrows_go_the_way_that_they_point_and_left_or_right_passes_every_lit_hex(generals):
    hand = generals.play(until=lambda battle: battle.prompt.topic == "move").press("N").screen.hand
    for way in (1, -1):
        start = hand.piece.pose.point
        assert way * (generals.press(Qt.Key.Key_Up).screen.hand.spot.at[1] - start[1]) > 0
        generals.press(Qt.Key.Key_Escape)
        click(generals.window, "Turn the table")
    assert {generals.press(Qt.Key.Key_Left).screen.hand.spot for _spot in hand.spots} == set(hand.spots)
