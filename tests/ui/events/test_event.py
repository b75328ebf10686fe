"""A tournament from its first player to its printed pack."""

import csv

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QPlainTextEdit, QPushButton, QSpinBox, QTableWidget

from suite.events.event import Place, parse_event
from tests.events.helpers import CRASSUS, roster_file
from tests.terrain.helpers import oval, table
from tests.ui.driving import LEFT, choose, click, dialog, find, open_tab, select, settle, type_in, visible, words
from tests.ui.terrain.camera import Camera
from tests.ui.terrain.hands import Hands


def new_event(shell):
    click(shell.window, "Events")
    click(shell.current, "New event")
    click(dialog(shell.window), "Create")
    return shell.current


def pick(page, round, table):
    grid = page.tables.grid
    QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualItemRect(grid.item(table - 1, round - 1)).center())
    settle()


def cell(page, round, table):
    return page.tables.grid.item(table - 1, round - 1).text().split("\n")


def drop(shell, qtbot, *paths):
    shell.banner.dismiss()
    shell.window.files_dropped.emit(list(paths))
    qtbot.waitUntil(lambda: shell.banner.message is not None)
    settle()
    return shell.banner.message.text


def roll(page):
    rows = find(page, "Players", QTableWidget)
    return [[rows.item(line, place).text() for place in range(4)] for line in range(rows.rowCount())]


@pytest.mark.rule("DBA-104")
def test_players_photos_acceptance_and_the_spreadsheet(start, qtbot, tmp_path, saved_files):
    shell = start()
    page = new_event(shell)
    (folder := tmp_path / "entries").mkdir()
    roster_file(folder / "Ada.toml")
    (folder / "torn.toml").write_text("units = [")
    assert "torn.toml: is not valid TOML" in drop(shell, qtbot, folder)
    click(page, "Paste…")
    find(dialog(shell.window), "Rows", QPlainTextEdit).setPlainText("Player\tTopography\n=Bo <b>\tForest\n")
    click(dialog(shell.window), "Enter them")
    assert roll(page) == [["Ada", CRASSUS.name, "Arable", "Legal"], ["=Bo <b>", "", "Forest", "Unchecked"]]

    open_tab(page, "Tables")
    pick(page, 1, 2)
    select(find(page, "Defender", QComboBox), "=Bo")
    assert cell(page, 1, 2) == ["Unchecked", "=Bo <b> · Forest", "Not laid yet"]
    camera, real = Camera(size=(1600, 1200)), table(oval("woods", 15, 45), oval("marsh", 45, 15))
    photos = [camera.shoot(real, tmp_path / name) for name in ("IMG_10.jpg", "IMG_9.jpg", "r2 t7.jpg")]
    assert drop(shell, qtbot, *photos) == "3 photos are waiting."
    assert [cell(page, *at)[-1] for at in ((1, 2), (1, 3), (2, 7))] == ["A photo is waiting"] * 3

    click(shell.banner, "Start")
    camera.click_corners(page.bench)
    hands = Hands(shell)
    hands.carry_in("Woods", (15, 45))
    hands.carry_in("Marsh", (45, 15))
    assert "Illegal: 2 rules broken" in words(page)
    click(page, "Accept as it is")
    assert "Write a note first" in shell.banner.message.text
    type_in(find(page, "The umpire's note", QLineEdit), "-1 piece, agreed")
    click(page, "Accept as it is")
    click(page, "Next photo (2)")
    assert "Round 1, table 3" in words(page) and "Click the board's four corners" in words(page)
    click(page, "All tables")
    assert cell(page, 1, 2) == ["Accepted", "=Bo <b> · Forest", "-1 piece, agreed"]

    type_in(find(page, "Number of rounds", QSpinBox), 1, Qt.Key.Key_Return)
    assert shell.banner.message.text == "Round 2, table 7 is in use. Clear it first."
    choose(find(page, "Export", QPushButton), "Tables as a spreadsheet")
    rows = list(csv.reader(saved_files[0].read_text("utf-8-sig").splitlines()))
    assert len(rows) == 1 + 3 * 8
    assert rows[2][3:8] + rows[2][9:] == ["'=Bo <b>", "", "Forest", "Accepted", "DBA-02 DBA-04", "'-1 piece, agreed"]

    item, event = page.item_id, page.document
    assert parse_event(start().desk.library.body(item)) == event


def test_a_preset_round_is_generated_repeated_and_printed(shell, qtbot, saved_files):
    page = new_event(shell)
    type_in(find(page, "Number of tables", QSpinBox), 2, Qt.Key.Key_Return)
    select(find(page, "Terrain of this round", QComboBox), "Preset")
    click(page, "Generate…")
    type_in(find(dialog(shell.window), "Seed", QSpinBox), 7)
    click(dialog(shell.window), "Generate")
    qtbot.waitUntil(lambda: cell(page, 1, 2)[0] == "Legal" and not visible(shell.window, QDialog))
    pick(page, 2, 1)
    select(find(page, "Terrain of this round", QComboBox), "Preset")
    click(page, "As last round")
    assert page.document.table(Place(1, 1)) == page.document.table(Place(0, 1))
    choose(find(page, "More", QPushButton), "Clear the table")
    assert "Legal: 3" in words(page)

    open_tab(page, "Rules")
    type_in(find(page, "The umpire's rulings", QPlainTextEdit), "No <b>dice</b> towers", None)
    click(page, "Change the rules…")
    select(find(dialog(shell.window), "Rule set", QComboBox), "DBA 2.2, Book")
    click(dialog(shell.window), "Apply")
    click(page, "Print to PDF")
    select(find(dialog(shell.window), "Rounds", QComboBox), "The tables of round 2")
    click(dialog(shell.window), "Make the PDF")
    qtbot.waitUntil(lambda: bool(saved_files), timeout=20_000)
    texts = ["".join(each.extract_text().split()) for each in PdfReader(saved_files[0]).pages]
    assert "No<b>dice</b>towers" in texts[7] and "DBA2.2,Book" in texts[7]
    assert ["Round2,table2" in text for text in texts[8:]] == [True] * len(texts[8:]) and len(texts[8:]) > 3
