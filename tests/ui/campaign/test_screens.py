from dataclasses import replace

from pypdf import PdfReader
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSpinBox

from suite.campaign.actions import Order
from suite.campaign.force import Force
from suite.campaign.shipped import shipped_tables
from suite.drawing.campaign_map import zone_rect
from tests.campaign.neighbours import collide, neighbours
from tests.ui.campaign.club import Club, reopen
from tests.ui.driving import (
    LEFT,
    click,
    click_at,
    dialog,
    drag,
    find,
    open_tab,
    pick_row,
    select,
    settle,
    tab,
    type_in,
    words,
)
from tests.ui.fitting import misfits


def test_the_builder_says_what_is_wrong_and_the_draft_survives_a_restart(club, start):
    club.sit("Carthage")
    type_in(find(club.screen, "The flag's name", QLineEdit), "<i>Barca</i> & {sons}", then=None)
    for troop in ["Elephants"] * 3 + ["Leader"] * 2 + ["Heavy infantry"]:
        click(club.screen, f"Add {troop}")
    assert "69 of 300 points spent" in words(club.screen)
    assert "Too large" in words(club.screen)
    assert not find(club.screen, "Seal the armies").isEnabled()
    click(club.window, "Undo")
    assert "Large, 64 points" in words(club.screen)

    club = reopen(start).sit("Carthage")
    click(club.screen, "Seal the armies")
    club.raise_armies("Rome", [])
    assert "<i>Barca</i> & {sons}" in [flag.name for flag in club.board.flags]
    assert "<i>Barca</i> & {sons}: " in words(club.sit("Carthage").screen.log)


def test_orders_by_dragging_and_by_keyboard_and_taking_them_back(club):
    view = club.muster().sit("Rome").screen.map
    mylae = zone_rect(club.workspace.chair.view.tables.map, "mylae").center()
    drag(view.viewport(), view.mapFromScene(view.places["rome-1"].center()), view.mapFromScene(mylae))
    select(find(club.screen, "Order for Legio III", QComboBox), "To Tauromenium")
    assert club.screen.book.all_orders() == [Order("rome-1", ("mylae",)), Order("rome-3", ("tauromenium",))]

    club.send("rome-2", "enna")
    assert club.shell.banner.message.rule == "SIC-10"
    click(club.shell.banner, "SIC-10")
    assert club.shell.reference.chosen == "SIC-10"
    click(club.window, "Close the rules")
    club.send("rome-1", "messana")
    assert club.screen.book.all_orders() == [Order("rome-3", ("tauromenium",))]

    click(club.screen, "Seal the orders")
    click(club.window, "Undo")
    assert (club.board.sealed, len(club.screen.book.all_orders())) == ((), 1)
    click(club.window, "Redo")
    club.order("Carthage")
    assert not find(club.window, "Undo").isEnabled()


def test_typed_dice_wait_through_a_restart(shell, start):
    club = Club(shell).begin(typed_dice=True).raise_armies("Rome", []).raise_armies("Carthage", [], [])
    club.order("Rome").order("Carthage", _2="panormus")
    assert club.workspace.chair.viewer == "public"  # both players gather round for the dice
    assert "Hamilcar sets out for Hippana by mountain path" in words(club.screen)
    click(club.screen, "flag")
    assert not find(club.screen, "Enter").isEnabled()
    click(club.screen, "heavy")
    click(club.screen, "Enter")

    assert "Pick the heavy unit that Hamilcar lost in the mountains" in words(club.sit("Carthage").screen)
    click(club.screen, "Strike off")
    club.window.activateWindow()
    settle()
    for key in (Qt.Key.Key_1, Qt.Key.Key_6, Qt.Key.Key_Return):
        QTest.keyClick(club.window, key)
    club = reopen(start)
    assert "The loyalty of Hamilcar at Agrigentum" in words(club.screen)
    assert "Hanno at Agrigentum stays loyal" in words(club.screen.log)
    click(club.screen, "Enter the last roll again")
    assert "A roll was taken back" in words(club.screen.log)
    for name in ("light", "swords", "Enter", "leader", "leader", "Enter"):
        click(club.screen, name)
    select(find(club.screen, "The card drawn", QComboBox), "Across the Strait")
    click(club.screen, "Enter")

    assert [(tracks.score, tracks.naval) for tracks in club.board.tracks] == [(2, 2), (2, 3)]
    assert club.sit("Carthage").workspace.chair.view.force("carthage-2").count("HI") == 1
    rolls = [roll.faces for event in club.workspace.chair.log() for roll in event.rolls]
    assert rolls == [("flag", "heavy"), ("light", "swords"), ("leader", "leader")]


def test_the_referee_edits_the_cards_and_values_before_turn_1(club):
    click(club.raise_armies("Rome", []).sit("Referee").screen, "Cards and values…")
    editor = dialog(club.window)
    open_tab(editor, "Army cards")
    type_in(find(editor, "Rome, Elephants, CORE", QSpinBox), 1)
    open_tab(editor, "Map")
    for zone, value in (("messana", 7), ("syracusae", 2)):
        place = club.workspace.chair.view.tables.map.zone(zone)
        click_at(editor.pages.map.board, QPointF(place.x, place.y))
        type_in(find(editor, "Points a turn", QSpinBox), value)
    click(editor, "Keep these values")
    assert "The lesser value of Syracusae" in editor.problem.text()
    type_in(find(editor, "Points a turn", QSpinBox), 6)
    open_tab(editor, "Event cards")
    pick_row(editor.pages.events.entries, "Raids on Italy")
    select(find(editor, "Condition", QComboBox), "Has an army at")
    select(find(editor, "Zone", QComboBox), "Drepanum")
    type_in(find(editor, "Change for Rome", QSpinBox), -2)
    assert "If Carthage has an army at Drepanum: Rome −2, Carthage +1." in words(editor)
    click(editor, "Keep these values")

    tables = club.workspace.chair.view.tables
    assert (tables.side("rome").core.count("EL"), tables.naval_card("raids").clauses[0].zone) == (1, "drepanum")
    assert club.board.sealed == ()
    club.raise_armies("Carthage", []).raise_armies("Rome", [])
    assert club.workspace.chair.view.force("rome-1").count("EL") == 1
    club.turn()
    assert club.board.tracks_of("rome").score == 7
    assert not club.sit("Referee").offers("Cards and values…")


def test_the_desk_takes_both_sides_orders_and_two_battles_in_any_order(club):
    club.muster().sit("Referee")
    for army, zone in (
        ("Rome II:", "Enna"),
        ("Rome III:", "Catana"),
        ("Carthage II:", "Enna"),
        ("Carthage III:", "Leontini"),
    ):
        click(club.screen, "Change an army…")
        select(find(dialog(club.window), "Army", QComboBox), army)
        select(find(dialog(club.window), "Zone", QComboBox), zone)
        type_in(find(dialog(club.window), "Reason", QLineEdit), "A scenario")
        click(dialog(club.window), "Make the change")
    club.send("carthage-3", "catana")
    for _side in range(2):
        click(club.screen, "Seal the orders")
    while club.cards("Choose your edge"):
        club.answer("Choose your edge")
    while club.cards("Set your stake"):
        club.answer("Set your stake", "To the death")
    assert [card.accessibleName() for card in club.cards()] == [
        "Fight the battle at Catana",
        "Fight the battle at Enna",
    ]

    for zone, winner in (("Enna", "Carthage"), ("Catana", "Rome")):
        form = club.open_result(zone)
        club.fill_result(form, winner)
        select(find(form, "How it ended"), "The referee decided")
        assert "is destroyed" in words(form)
        click(form, "Confirm the result")
    assert [flag.id for flag in club.board.fallen] == ["rome-2", "carthage-3"]


def test_the_referee_changes_troops_and_scores_with_a_reason(club):
    click(club.muster().sit("Referee").screen, "Change an army…")
    form = dialog(club.window)
    type_in(find(form, "War machines", QSpinBox), 2)
    click(form, "Make the change")
    assert "Give a reason" in words(form)
    type_in(find(form, "Reason", QLineEdit), "Siege train")
    click(form, "Make the change")
    assert club.workspace.chair.view.force("rome-1") == Force.of(
        {"LI": 2, "AX": 2, "MI": 3, "HI": 1, "MC": 1, "HWM": 2, "leader": 1}
    )

    click(club.screen, "Scores…")
    type_in(find(dialog(club.window), "Carthage's score", QSpinBox), 12)
    type_in(find(dialog(club.window), "Reason", QLineEdit), "Painted army")
    click(dialog(club.window), "Make the change")
    assert "Carthage: 12 points" in words(club.sit("Rome").screen)
    assert "score from 0 to 12: Painted army" in words(club.screen)


def test_the_battle_maps_and_the_cards_can_be_read_and_printed(club, saved_files):
    club.more("Battle maps")
    pick_row(dialog(club.window).maps, "Map 2:")
    assert "used when 2D6 give 2 and 12" in words(dialog(club.window))
    click(dialog(club.window), "Print them all")
    assert [page.extract_text().split(":")[0].split()[-1] for page in PdfReader(saved_files[0]).pages] == [
        str(n) for n in range(1, 11)
    ]
    click(dialog(club.window), "Close")

    club.more("Army and naval cards")
    assert "The CORE costs 36 points" in words(dialog(club.window))
    click(dialog(club.window), "Print to PDF")
    assert "Aegates" in PdfReader(saved_files[1]).pages[1].extract_text()
    click(dialog(club.window), "Close")


def test_renaming_a_campaign(club, start):
    type_in(club.workspace.name_field, "Winter & <war>", Qt.Key.Key_Return)
    assert reopen(start, "Winter & <war>").workspace.name_field.text() == "Winter & <war>"


def test_a_double_click_answers_one_question(club):
    club.sit("Referee")
    click(club.screen, "Seal the armies")
    seal = find(club.screen, "Seal the armies")
    second_click = QMouseEvent(
        QEvent.Type.MouseButtonDblClick, QPointF(5, 5), QPointF(), LEFT, LEFT, Qt.KeyboardModifier.NoModifier
    )
    QApplication.sendEvent(seal, second_click)
    QTest.mouseRelease(seal, LEFT, pos=QPoint(5, 5))
    assert club.board.sealed == ("rome",)


def test_orders_are_reached_and_sealed_by_the_keyboard_alone(club):
    club.muster().sit("Rome").window.activateWindow()
    settle()
    reached = []
    while len(reached) < 9 and "Seal the orders" not in reached:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.append(QApplication.focusWidget().accessibleName() or QApplication.focusWidget().text())
    assert reached[-5:] == ["Order for Legio I", "Order for Legio II", "Order for Legio III", "Hint", "Seal the orders"]
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert club.board.sealed == ("rome",)


def test_a_refuge_is_chosen_on_the_map_and_a_side_is_led_to_the_public_view_for_the_result(club):
    club.muster().march_to_battle().prepare()
    assert (club.offers("Show the public view"), club.offers("Enter the result…")) == (True, False)
    form = club.open_result("Centuripae")
    club.fill_result(form, "Rome")
    select(find(form, "How it ended"), "The loser conceded")
    click(form, "Confirm the result")
    click_at(club.sit("Carthage").screen.map, zone_rect(club.workspace.chair.view.tables.map, "catana").center())
    click(club.screen, "Confirm")
    assert club.board.flag("carthage-2").zone == "catana"


def test_a_battle_is_counted_and_its_result_entered_by_the_keyboard_alone(club, qtbot):
    sicily = neighbours(shipped_tables("sicily"))
    maps = tuple(replace(each, name=f"{each.name}, where the legions stood all day") for each in sicily.battle_maps)
    club.workspace._start("Neighbours", replace(sicily, battle_maps=maps), False, {})
    club.workspace.campaign.run(collide)
    club.window.activateWindow()
    qtbot.waitUntil(club.screen.agenda.hasFocus)
    for name in ("Count banners and couriers", "Lose Light infantry"):
        assert name in tab(12)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    settle()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    assert club.board.battles[0].corners[0].lost == Force.of({"LI": 2})
    assert misfits(club.window) == []
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(dialog(club.window).isActiveWindow)
    assert {"Rome won", "Carthage won"} <= set(tab(25))


def test_passing_through_a_flag_s_name_leaves_nothing_to_undo(club):
    QTest.keyClick(find(club.sit("Rome").screen, "The flag's name"), Qt.Key.Key_Return)
    assert not find(club.window, "Undo").isEnabled()
