import math

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPushButton, QSpinBox

from suite.engine.plane import Pose
from suite.games.magna_acies.state import Order
from tests.ui.driving import (
    LEFT,
    choose,
    click,
    dialog,
    drag,
    find,
    open_card,
    open_tab,
    select,
    settle,
    type_in,
    words,
)
from tests.ui.table.players import Players

Key = Qt.Key
HORSE = "Light horse"  # 4 bases, with a move of 18 cm and a Move order


def formation(players, name):
    return next(each for each in players.battle.match.state.formations if each.id == players.piece(name).id)


def in_column(players):
    """In line, the light horse would brush the wood."""
    click(players.pick(HORSE).screen, "Column")
    return players.ready()


def told(players):
    players.screen.panel.show_trial()
    settle()
    return words(players.screen.panel)


def export(players, entry):
    menu = find(players.window, "More", QPushButton).menu()
    menu.popup(QPoint())
    choose(next(action.menu() for action in menu.actions() if action.menu()), entry)
    menu.close()


def test_a_whole_battle_by_real_events_with_a_restart(players, start, saved_files):
    players.ready()
    dragged = ordered = 0
    while not players.battle.outcome:
        battle = players.battle
        if battle.scene.turn == 6 and battle.prompt.topic == "orders" and not saved_files:
            before, shell = battle.match.state, start()
            open_card(shell.library_page.grid, "Strasbourg, AD 357")
            players = Players(shell)
            assert players.battle.match.state == before
            export(players, "Sheet of tables")
            continue
        own = [each for each in battle.scene.pieces if each.side == battle.seat and not each.is_token]
        if battle.prompt.topic == "movement":
            for piece in (each for each in own if each.is_awaited):
                steps = len(battle.match.steps)
                players.drag(piece.id, *Pose(0, 0, piece.pose.facing).world(0, 20))
                dragged += len(battle.match.steps) - steps
        elif battle.prompt.topic == "orders":
            for piece in (each for each in own if {mark.icon for mark in each.marks} & {"hold", "move"}):
                players.pick(piece.id).press("a")
                if targets := players.screen.hand.allowed_targets():
                    players.pick(targets[0])
                    ordered += 1
                players.press(Key.Key_Escape, Key.Key_Escape)
        if not battle.outcome:
            click(players.screen.prompt, str(battle.prompt.choices[-1].label))

    result = str(players.battle.outcome.reason)
    assert (dragged > 15, ordered > 5, "has lost half his points" in result) == (True, True, True)
    assert result in words(players.screen.prompt)
    assert players.shell.desk.library.items("battle")[0].summary == result

    click(players.screen.prompt, "Battle report…")
    export(players, "Web page")
    (sheet,), report, turns = PdfReader(saved_files[0]).pages, PdfReader(saved_files[1]), players.battle.scene.turn + 1
    assert all(
        each in " ".join(sheet.extract_text().split()) for each in ("Legionaries 1", "Warband", "Marsh", "Recovery")
    )
    assert sum(len(page.images) for page in report.pages) == saved_files[2].read_text("utf-8").count("<img") == turns


def test_deploying_by_drag_handle_and_button(players):
    start = players.piece(HORSE).pose
    players.drag(HORSE, 0, 5)
    assert (players.piece(HORSE).pose, players.shell.banner.message.rule) == (start, "MA-101")
    players.drag(HORSE, 0, -12)
    assert players.piece(HORSE).pose.y == pytest.approx(start.y - 12, abs=0.3)
    click(players.screen, "Column")
    (_grip, handle, _is_left), centre = players.screen.table.handles()[0], players.piece(HORSE).box.centre
    drag(players.screen.table.viewport(), players.pixel(handle), players.pixel((centre[0] + 9, centre[1])))
    click(players.screen, "Hold")
    moved = formation(players, HORSE)
    assert (moved.files, moved.pose.facing, moved.order) == (1, 90, Order.HOLD)
    click(players.screen, "Deploy for me")
    assert players.piece(HORSE).pose == start


def test_a_drag_shows_a_ghost_with_the_distance_and_stops_at_the_limit(players):
    table, start = in_column(players).screen.table.viewport(), players.piece(HORSE).pose
    x, y = players.grip(HORSE)
    QTest.mousePress(table, LEFT, pos=players.pixel((x, y)))
    QTest.mouseMove(table, players.pixel((x, y + 40)))
    foresight = players.screen.hand.trial.foresight
    assert (str(foresight.caption), foresight.ghost.pose.y) == ("18 cm used, 0 cm left", start.y + 18)
    assert "range" in [drawing.ink for drawing in foresight.drawings]
    assert "it has 18 cm left" in told(players)
    QTest.mouseMove(table, players.pixel((x + 8, y)))
    assert "up to 30 degrees" in told(players)
    QTest.mouseRelease(table, LEFT, pos=players.pixel((x + 8, y)))
    assert (players.piece(HORSE).pose, players.shell.banner.message.rule) == (start, "MA-20")


@pytest.mark.parametrize(("zoom", "is_turned"), [(1, False), (1.6, False), (1, True)])
def test_one_drag_ends_in_one_place_at_any_zoom_and_from_either_side(players, zoom, is_turned):
    start = in_column(players).piece(HORSE).pose
    if is_turned:
        click(players.window, "Turn the table")
    players.screen.table.zoom(zoom, players.pixel(start.point))
    assert math.dist(players.drag(HORSE, 3, 9).piece(HORSE).pose.point, (start.x + 3, start.y + 9)) < 0.3


def test_wheeling_by_its_handle_and_moving_by_keys_with_undo(players):
    start = players.ready().pick(HORSE).piece(HORSE)
    (_grip, handle, _is_left), pivot = players.screen.table.handles()[0], start.box.corners[1]
    drag(players.screen.table.viewport(), players.pixel(handle), players.pixel(Pose(*handle).swung(pivot, 20).point))
    assert players.piece(HORSE).pose.facing == pytest.approx(20, abs=1)
    click(players.window, "Undo")
    players.press(Key.Key_Up, Key.Key_Up, Key.Key_Up, Key.Key_Return, Key.Key_Q, Key.Key_Q, Key.Key_Return)
    assert (players.piece(HORSE).pose.facing, formation(players, HORSE).moved) == (
        350,
        pytest.approx(3 + 16 * math.radians(10), abs=0.01),
    )
    click(players.screen, "End movement")
    assert not find(players.window, "Undo").isEnabled()  # the orders have been rolled


def test_a_piece_that_cannot_move_says_why(players):
    players.pick(HORSE).press("h").ready().drag(HORSE, 0, 5)
    assert players.shell.banner.message.rule == "MA-14"
    players.drag("Warband 1", 0, -5)
    assert players.shell.banner.message.rule == "MA-10"


def test_the_odds_of_an_attack_show_before_it_is_ordered_and_orders_are_counted(players):
    click(players.ready().screen, "End movement")
    orders = {each.id: each.orders for each in players.battle.match.state.commanders}
    assert f"Severus: {orders['south-commander-1']} order" in words(players.screen.prompt)
    players.pick(HORSE).press("a")
    assert "wins the round" in told(players)
    players.press(Key.Key_Return)
    assert (formation(players, HORSE).order, players.battle.match.state.commanders[1].orders) == (
        Order.ATTACK,
        orders["south-commander-1"] - 1,
    )


def test_the_tape_measures(players):
    click(players.window, "Measure")
    drag(players.screen.table.viewport(), players.pixel((10, 40)), players.pixel((40, 80)))
    tape = players.screen.table.tape
    assert math.dist(tape.start, tape.end) == pytest.approx(50, abs=0.3)


def test_the_referee_moves_anything_and_it_is_logged_and_a_line_of_the_log_shows_its_place(players):
    click(players.ready().window, "Referee")
    start = players.piece("Warband 1").pose
    assert players.drag("Warband 1", 0, 12).piece("Warband 1").pose.y == pytest.approx(start.y + 12, abs=0.3)
    click(players.window, "Change…")
    type_in(find(dialog(players.window), "Legionaries 1, Fatigue", QSpinBox), 6)
    type_in(find(dialog(players.window), "Reason", QLineEdit), "A <b>long</b> march")
    click(dialog(players.window), "Keep the changes")
    assert [mark.figure for mark in players.piece("Legionaries 1").marks if mark.icon == "fatigue"] == ["6"]
    log = players.screen.log.text
    assert all(
        each in log.toPlainText() for each in ("took over the table", "A <b>long</b> march", "Fatigue: from 0 to 6")
    )

    line = log.document().find("moved Warband 1")
    line.setPosition(line.selectionStart() + 3)
    QTest.mouseClick(log.viewport(), LEFT, pos=log.cursorRect(line).center())
    assert players.screen.table.spot == players.piece("Warband 1").pose.point


def test_the_replay_shows_the_past_and_only_the_referee_plays_on_from_it(players):
    start = players.ready().piece(HORSE).pose
    moved = players.drag(HORSE, 0, 10).piece(HORSE).pose
    click(players.screen, "End movement")
    for _step in range(2):
        QTest.keyClick(players.screen.slider, Key.Key_Left)
    assert players.drag(HORSE, 0, 5).piece(HORSE).pose == start
    assert "Play on from here" not in words(players.screen)
    click(players.screen, "Back to the battle")
    assert players.piece(HORSE).pose == moved

    click(players.window, "Referee")
    for _step in range(2):
        QTest.keyClick(players.screen.slider, Key.Key_Left)
    settle()
    click(players.screen, "Play on from here")
    assert (players.piece(HORSE).pose, players.battle.prompt.topic, players.battle.replaying) == (
        start,
        "movement",
        None,
    )


def test_own_armies_and_table_with_typed_dice_and_own_house_values(shell):
    open_card(shell.library_page.grid, "Chnodomar's host")
    click(shell.window, "Fight a battle")
    click(form := dialog(shell.window), "Options and house tables…")
    click(next(box for box in dialog(shell.window).findChildren(QCheckBox) if "MA-47" in box.accessibleName()))
    open_tab(dialog(shell.window), "Terrain")
    type_in(find(dialog(shell.window), "Woods, Cover", QSpinBox), 4)
    click(dialog(shell.window), "Keep the changes")
    select(find(form, "Table", QComboBox), "River valley")
    select(find(form, "Dice", QComboBox), "We roll")
    click(form, "Begin")

    players = Players(shell).ready()
    tables = players.battle.match.state.tables
    assert (
        tables.armies[0].name,
        tables.ground.width,
        tables.house.half_losses_test,
        tables.house.terrain[0].cover,
    ) == ("Chnodomar's host", 60, 1, 4)
    click(players.screen, "End movement")
    for face in ("6", "5"):
        assert "rolls for orders" in words(players.screen.prompt)
        click(players.screen.prompt, face)
        click(players.screen.prompt, "Enter")
    assert all(
        each in words(players.screen.prompt) for each in ("commander-in-chief: 6 orders left", "Serapio: 3 orders left")
    )


def test_a_move_made_with_the_keys_is_not_lost_by_the_next_key_or_button(players):
    start = players.ready().pick(HORSE).piece(HORSE).pose
    players.press(Key.Key_Up, Key.Key_Up, Key.Key_E)
    assert players.piece(HORSE).pose.y == start.y + 2
    click(players.screen, "End movement")
    assert (players.battle.prompt.topic, "Press Enter" in words(players.shell.banner)) == ("movement", True)


def test_while_dice_are_typed_the_table_shows_what_led_to_them(players):
    start = players.piece("Legionaries 1").pose
    choose(find(players.window, "More", QPushButton), "We roll")
    click(players.ready().screen, "End movement")
    assert (players.battle.match.needed_roll.count, players.piece("Legionaries 1").pose.y) == (1, start.y + 6)
    choose(find(players.window, "More", QPushButton), "We roll")
    assert players.battle.prompt.topic == "orders"
