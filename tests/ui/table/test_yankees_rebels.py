"""Yankees & Rebels on the table, by real events."""

from functools import partial

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QSpinBox

from suite.drawing.inks import on_screen
from suite.reports.pages import picture
from tests.games.yankees_rebels.positions import Battle, unit
from tests.games.yankees_rebels.twins import skirmish, twin
from tests.ui.driving import click, dialog, drag, find, find_all, open_tab, settle, tab, type_in, words
from tests.ui.table.rebels import Rebels


def type_dice(table, *faces):
    for face in faces:
        click(table.screen, face)
    click(table.screen, "Enter")


@pytest.fixture
def table(shell):
    """With typed dice, at a Union chit of two flags and a bugle."""
    armies = [unit("Geary", "E4", 3), unit("Hays", "E3", 2, printed=4)], [unit("Hood", "E6", 2), unit("Law", "A9")]
    table = Rebels(shell).open(Battle(*armies, {"E6": "F"}).start, typed_dice=True)
    click(table.screen, "Ready")
    click(table.screen, "Ready")
    type_dice(table, "Union, I Corps")
    type_dice(table, "Union flag", "Double flag", "Bugle")
    return table


def point(table, name):
    chart = table.battle.view.tables.chart
    return chart.points[chart.names.index(name)]


def place_of(table, name):
    view = table.battle.view
    return view.tables.chart.names[view.board.at[int(table.piece(name).id)]]


@pytest.mark.rule("YR-03", "YR-12", "YR-22")
def test_an_attack_with_typed_chit_and_dice_shows_its_odds_first(table):
    table.pick("Geary").click_on(point(table, "E5"))
    assert all(each in words(table.screen) for each in ("Geary has entered your zone", "17 times in 100"))
    click(table.screen, "Try with Hood")
    type_dice(table, "Bugle")
    table.screen.panel.show_trial()
    settle()
    assert all(
        each in words(table.screen.panel) for each in ("Geary fires 2 dice at Hood", "Woods: 1 die fewer", "Eliminated")
    )
    table.click_on(point(table, "E6"))
    type_dice(table, "Union flag", "Officer's hat")
    type_dice(table, "Cross")
    assert (table.piece("Hood").counter.figure, table.piece("Geary").counter.is_spent) == ("1", True)
    assert "1 victory point\n" in words(table.screen)


def test_a_click_on_a_friend_selects_him_and_a_drag_joins_him(table):
    table.pick("Hays").click_on(point(table, "E4"))
    assert (table.screen.hand.piece.id, place_of(table, "Hays")) == (table.piece("Geary").id, "E3")
    drag(table.screen.table.viewport(), table.pixel(point(table, "E3")), table.pixel(point(table, "E4")))
    assert place_of(table, "Hays") == "E4"
    assert table.pick("Hays").screen.hand.piece.id != table.pick("Geary").screen.hand.piece.id


@pytest.mark.rule("YR-05")
def test_a_withdrawal_by_keys_spends_the_bugle_and_no_flag(table):
    for key in (Qt.Key.Key_N, Qt.Key.Key_W, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(table.screen.table, key)
        settle()
    assert (place_of(table, "Geary"), len(find_all(table.screen, "Bugle, used"))) == ("E3", 1)
    assert "Flags: 2 units of I Corps" in words(table.screen)


def test_the_referee_drags_a_unit_and_changes_a_strength(table):
    click(table.window, "Referee")
    view = table.screen.table
    drag(view.viewport(), table.pixel(point(table, "A9")), view.mapFromScene(on_screen(point(table, "C9"))))
    click(table.window, "Change…")
    type_in(find(dialog(table.window), "Hays, Strength", QSpinBox), 4)
    click(dialog(table.window), "Keep the changes")
    assert (place_of(table, "Law"), table.piece("Hays").counter.figure) == ("C9", "4")


@pytest.mark.rule("YR-32")
def test_a_match_by_clicks_to_its_end_and_its_report(shell, saved_files):
    armies = [unit("Geary", "E5"), unit("Hays", "E4")], [unit("Hood", "E6"), unit("Law", "E6")]
    table = Rebels(shell).open(Battle(*armies, turns=1, mode="Match of two games, variant 2").start).play()
    assert all(
        each in words(table.screen) for each in ("Game 2, turn 1 of 1", "First player: Confederacy", "First game")
    )
    assert str(table.battle.outcome.reason) in words(table.screen.prompt)
    table.workspace.export(table.workspace.exports()[1])
    assert "Game 1, turn 1 of 1" in saved_files[0].read_text("utf-8")


@pytest.mark.rule("YR-30")
def test_twins_look_the_same_and_print_the_same(shell, saved_files):
    table = Rebels(shell).open(skirmish(secret_strengths=True))
    table.play(until=lambda battle: (battle.seat, battle.prompt.topic) == ("union", "command"))
    assert all("?" in each.counter.figure for each in table.battle.scene.pieces)
    table.unveil().pick("Doles")
    assert {each.side for each in table.battle.scene.pieces if "?" in each.counter.figure} == {"confederacy"}

    def shown():
        screen = table.all_that_is_shown()
        click(table.screen, "Order of battle…")
        listed = words(dialog(table.window))
        click(dialog(table.window), "Close")
        table.workspace.export(table.workspace.exports()[-1])
        return screen, listed, [page.extract_text() for page in PdfReader(saved_files[-1]).pages]

    shown()  # Qt draws a glyph slightly differently the first time
    first, match = shown(), table.battle.match
    match.state = twin(match.state, "confederacy")
    assert shown() == first
    assert all(each in first[2][1] for each in ("Robinson", "secret", "□"))


def test_an_owner_enters_his_own_values_and_chooses_the_options(shell):
    click(shell.window, "New battle")
    open_tab(new := dialog(shell.window), "Yankees & Rebels")
    click(new, "Options and house tables…")
    sheets = dialog(shell.window)
    click(find(sheets, "No unit of a stack takes a second loss before each has taken one", QCheckBox))
    open_tab(sheets, "White die")
    type_in(find(sheets, "Double flag", QSpinBox), 1)
    click(sheets, "Keep the changes")
    assert "must add up to 6, not 5" in words(sheets)
    type_in(find(sheets, "Bugle", QSpinBox), 2)
    open_tab(sheets, "Gettysburg, the second day")
    type_in(find(sheets, "Union: Geary, Strength at the start", QSpinBox), 5)
    click(sheets, "Keep the changes")
    click(new, "Close")
    table = Rebels(shell).begin("Gettysburg, the second day", "Variant 2")
    tables = table.battle.view.tables
    assert (tables.options.even_losses, tables.options.whole_corps, tables.house.white.bugle) == (True, True, 2)
    assert table.piece("Geary").counter.figure == "5"


@pytest.mark.rule("YR-30")
def test_a_strength_that_never_fires_is_in_no_tooltip_replay_report_or_thumbnail(shell):
    def all_shown(hidden):
        rebels = [unit("Hood", "E6", 9), unit("Law", "A11", hidden, corps="", printed=hidden + 1)]
        start = Battle([unit("Geary", "E5", 9)], rebels, turns=1, secret_strengths=True).start
        table = Rebels(shell).open(start)
        while not table.battle.outcome:
            shots = [each for each in table.pick("Geary").screen.hand.spots if each.is_target]
            table.battle.act((shots or table.battle.prompt.choices)[-1].action)
        battle, moments = table.battle, []
        for step in battle.match.line():
            battle.replay(step.number)
            table.pick("Law").screen.panel.show_trial()
            tip = table.screen.table.about(table.piece("Law").pose.point)
            moments.append((battle.scene, words(table.screen), tip))
        paint = partial(table.workspace.paint_thumbnail, library=shell.desk.library, item_id=battle.item_id)
        return moments, table.workspace.exports()[1].make(), picture(QSize(230, 135), paint)

    weak = all_shown(1)
    assert b"Geary fires" in weak[1] and weak == all_shown(6)


def test_the_pointer_tells_of_a_hex_and_the_panel_of_the_next_count(shell):
    table = Rebels(shell).begin("Gettysburg, the first day")
    assert [str(each) for each in table.screen.table.about(point(table, "K11"))] == [
        "Cemetery Hill (K11): Hill. Cost 2, cover 1. It blocks the guns' sight.",
        "An objective: 2 to Union, 5 to Confederacy.",
    ]
    assert table.screen.table.about((-20, 20)) == []
    assert "After turn 3 the objectives score. As they stand: 14 to Union, 0 to Confederacy." in words(table.screen)


def test_a_button_shows_what_it_would_do(table):
    table.pick("Geary").click_on(point(table, "E5"))
    click(table.screen, "Do not react")
    QApplication.sendEvent(fire := find(table.screen, "Fire at E6"), QFocusEvent(QEvent.Type.FocusIn))
    assert table.screen.hand.foretold.drawings[0].points == (point(table, "E5"), point(table, "E6"))
    QApplication.sendEvent(fire, QFocusEvent(QEvent.Type.FocusOut))
    assert table.screen.hand.foretold is None


@pytest.mark.rule("YR-32")
def test_conceding_needs_no_roster_and_says_that_it_costs_the_match(shell):
    start = Battle([unit("Geary", "E5")], [unit("Hood", "A1")], mode="Match of two games, variants 1 and 2").start
    table = Rebels(shell).open(start).play(until=lambda battle: battle.prompt.topic == "command")
    loser = table.battle.seat
    click(table.screen, "Concede…")
    assert "the whole match" in words(dialog(shell.window))
    click(dialog(shell.window), "Concede")
    assert {loser, table.battle.outcome.winner} == {"first", "second"}


def test_tab_leads_from_the_table_to_the_answers(table):
    table.window.activateWindow()
    table.pick("Geary").click_on(point(table, "E5"))
    for _stop in ("the rule", "the first answer"):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert QApplication.focusWidget().text() == "Do not react"
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    assert table.battle.prompt.topic == "fire"


def test_a_hint_says_what_to_try_and_not_how_some_dice_might_fall(table):
    table.pick("Geary").click_on(point(table, "E5"))
    table.battle.adviser.offer((table.battle.prompt.choices[-1].action,))
    settle()
    assert "Hood tries to react." in words(table.screen.prompt.hint)


def test_backspace_takes_back_one_typed_die_and_enter_still_presses_roll_for_me(table, qtbot):
    table.window.activateWindow()
    click(table.screen, str(table.battle.prompt.choices[-1].label))
    qtbot.waitUntil(table.screen.table.hasFocus)
    assert find(table.press("1").screen, "Enter").isEnabled()
    assert not find(table.press(Qt.Key.Key_Backspace).screen, "Enter").isEnabled()
    assert "Draw for me" in tab(20)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    settle()
    assert find_all(table.screen, "Roll for me")
