"""Repair, generation, shading and other rules, in the window."""

import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDoubleSpinBox, QSpinBox, QToolButton

from suite.drawing.style import fit
from suite.drawing.terrain.board import framed_rect, paint_board
from suite.drawing.terrain.table import paint_plain_table
from suite.reports.pages import picture
from suite.terrain.collection import read_collection
from suite.terrain.generate import generate
from suite.terrain.geometry import Board
from suite.terrain.layout import Kind, Overrides
from suite.terrain.ruleset import ruleset
from suite.ui.terrain.collection import club_collection
from suite.ui.waiting import wait_for
from tests.terrain.helpers import broken_rules, oval, table
from tests.ui.driving import click, dialog, find, find_all, open_tab, select, settle, type_in, visible, words
from tests.ui.terrain.hands import Hands, opened

CROWDED = table(oval("woods", 12, 45), oval("marsh", 24.7, 45), oval("gentle-hill", 30, 15), topography="forest")


@pytest.fixture
def hands(shell, tmp_path):
    return opened(shell, tmp_path, CROWDED)


def repaired(hands, qtbot):
    click(hands.page, "Repair")
    qtbot.waitUntil(lambda: hands.page.editor.proposal is not None)


def test_a_repair_is_previewed_in_words_spares_locked_pieces_and_can_be_undone(shell, tmp_path, qtbot):
    hands = opened(shell, tmp_path, CROWDED.adding(replace(oval("marsh", 50, 35), id="fen")))
    hands.click((24.7, 45))
    hands.key(Qt.Key.Key_L)
    before = hands.stored
    repaired(hands, qtbot)
    assert "Move Woods 1 by 1.3 cm toward the defender's left." in hands.words
    assert hands.stored == before != hands.page.editor.shown
    click(hands.page, "Cancel")
    assert hands.page.editor.shown == before
    repaired(hands, qtbot)
    click(hands.page, "Apply")
    assert broken_rules(hands.stored) == set()
    click(hands.page, "Undo")
    hands.click((12, 45))
    click(hands.page, "Lock, so that a repair leaves it alone (L)")
    click(hands.page, "Repair")
    qtbot.waitUntil(lambda: shell.banner.message is not None)
    assert shell.banner.message.text.startswith("Woods 1 and Marsh 1 are locked, and break DBA-09")


def test_the_ground_where_a_piece_may_not_go_is_shaded(hands):
    def brightness():
        picture = hands.felt.grab().toImage()
        return [picture.pixelColor(hands.pixel(point)).value() for point in ((40, 22), (2, 38), (50, 45))]

    plain = brightness()
    hands.click((12, 45))
    near_the_hill, over_the_edge, free = (before - after for before, after in zip(plain, brightness(), strict=True))
    assert (near_the_hill > 20, over_the_edge > 20, free) == (True, True, 0)


def test_a_generated_table_is_chosen_from_six_and_can_keep_to_the_clubs_pieces(hands, shell, qtbot, saved_files):
    def offered():
        qtbot.waitUntil(lambda: visible(shell.window, QDialog) == [chooser])
        return find_all(chooser, "Table 2", QToolButton)

    click(hands.page, "Generate…")
    chooser = visible(shell.window, QDialog)[0]
    offered()
    type_in(find(chooser, "Seed", QSpinBox), 7, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: bool(offered()), timeout=30_000)  # the chooser starts afresh once the box has closed
    click(offered()[0])
    assert hands.stored == generate(CROWDED, (7, 2))

    click(hands.page, "Undo")
    click(hands.page, "Generate…")
    chooser = visible(shell.window, QDialog)[0]
    offered()
    click(chooser, "Only the club's pieces")
    assert not offered() and "too few pieces" in words(chooser)
    click(chooser, "The club's terrain…")
    box = dialog(chooser)
    click(box, "Add this table's pieces")
    select(find(box, "Kind of piece", QComboBox), "Woods")
    click(box, "Add")
    type_in(find(box, "Length", QDoubleSpinBox), 25, Qt.Key.Key_Return)
    assert "Left out under DBA 2.2, Tournament: Woods 1 is 25 cm long" in words(box)
    click(box, "Remove")
    click(box, "Undo")
    assert "4 pieces." in words(box)
    click(box, "Export…")
    click(box, "Close")
    qtbot.waitUntil(lambda: bool(offered()), timeout=30_000)  # the chooser starts afresh once the box has closed
    click(offered()[0])
    assert sorted(piece.kind for piece in hands.stored.features) == [Kind.GENTLE_HILL, Kind.MARSH, Kind.WOODS]
    assert hands.frame("woods-1").length == pytest.approx(10, abs=0.02)
    assert read_collection(saved_files[0]) == club_collection(shell.desk.library)


def test_a_tournament_changes_the_rules(hands, shell):
    click(hands.page, "Rules of this table")
    rules = dialog(shell.window)
    click(rules, "A tournament's own changes…")
    type_in(find(rules, "Least gap between areas", QDoubleSpinBox), "2.5")
    open_tab(rules, "Rules applied")
    click(find(rules, "DBA-05  Obstacles in 2 quarters", QCheckBox))
    open_tab(rules, "Kinds allowed")
    click(find(rules, "Waterway", QCheckBox))
    click(rules, "Apply")
    assert "Littoral terrain has no compulsory feature left" in words(rules)
    click(find(rules, "Waterway", QCheckBox))
    click(find(rules, "BUA", QCheckBox))
    click(rules, "Apply")
    assert hands.stored.overrides == Overrides((("area_gap", 2.5),), ("DBA-05",), (Kind.BUA,))
    assert (
        "Legal" in hands.words.split("\n")
        and "DBA 2.2, Tournament, amended" in hands.words
        and "DBA-05" not in hands.words
    )


def new_table(shell, rules):
    click(shell.window, "Terrain")
    click(shell.current, "New table")
    select(find(dialog(shell.window), "Rule set", QComboBox), rules)
    return dialog(shell.window)


@pytest.mark.rule("DBA-301", "DBA-302")
def test_a_dba_3_table_has_its_own_pieces_board_and_rules(shell):
    asking = new_table(shell, "DBA 3.0")
    type_in(find(asking, "Board width", QDoubleSpinBox), 76)
    click(asking, "Create")
    hands = Hands(shell)
    for kind in ("Hamlet", "Scrub", "Waterway"):
        click(hands.page, kind)
    assert hands.stored.board == (76, 76) and "Legal" in hands.words.split("\n")
    assert "DBA-305" in hands.words and not find_all(hands.page, "Rough")


@pytest.mark.rule("MA-01")
def test_a_magna_acies_table_is_sized_by_points_takes_any_piece_and_goes_to_battle(shell):
    asking = new_table(shell, "Magna Acies!")
    type_in(find(asking, "Army points", QSpinBox), 200)
    click(asking, "Create")
    hands, wanted = Hands(shell), []
    for kind in ("Oasis", "Oasis", "Waterway"):
        click(hands.page, kind)
    assert hands.stored.board == (120, 90) and "Legal" in hands.words.split("\n")
    assert hands.frame("waterway-1").length in (90, 120)
    hands.click(hands.frame("oasis-1").centre)
    hands.type(X="119")
    assert [finding.rule for finding in hands.page.editor.findings] == ["MA-01"]
    shell.desk.battle_wanted.disconnect()
    shell.desk.battle_wanted.connect(wanted.append)
    click(hands.page, "Fight a battle")
    assert wanted == [hands.page.item_id]


def test_long_work_leaves_the_window_alive_and_can_be_cancelled(shell, qtbot):
    ended, results = [], []

    def endless(progress):
        try:
            while True:
                progress(1, 2)
                time.sleep(0.01)
        finally:
            ended.append(True)

    wait_for(shell.desk, "Working", endless, results.append)
    settle()
    click(dialog(shell.window), "Cancel")
    qtbot.waitUntil(lambda: bool(ended))
    assert results == []


@pytest.mark.parametrize(("rules", "has_lines"), [("dba-2.2", True), ("dba-3.0", True), ("magna-acies", False)])
def test_quarter_lines_are_drawn_only_where_quarters_count(qapp, rules, has_lines):
    layout, board = ruleset(rules).empty_table("", (60, 60)), Board(60, 60)

    def bare_board(painter, room):
        fit(painter, framed_rect(board), room)
        painter.setClipRect(framed_rect(board))
        paint_board(painter, board, layout.topography)

    drawn = picture(QSize(400, 400), lambda painter, room: paint_plain_table(painter, room, layout))
    assert (drawn != picture(QSize(400, 400), bare_board)) == has_lines
