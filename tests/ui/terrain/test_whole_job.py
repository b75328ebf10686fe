"""A table from an empty board to its printed page."""

import math

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton

from suite.terrain.files import read_layout
from suite.ui.terrain.handles import Grip
from tests.terrain.helpers import broken_rules
from tests.ui.driving import choose, click, dialog, find, select, settle, type_in, words
from tests.ui.terrain.hands import Hands


def test_lay_check_mend_export_and_reopen_a_table(start, saved_files):
    shell = start()
    click(shell.window, "Terrain")
    click(shell.current, "New table")
    click(dialog(shell.window), "Create")
    hands = Hands(shell)
    type_in(find(hands.page, "Name", QLineEdit), "Trebia <b> & co")
    select(find(hands.page, "Topography", QComboBox), "Forest")
    assert "Not allowed in Forest" in hands.words
    assert "Compulsory features: the table has 0" in hands.words

    hands.carry_in("Woods", (15, 47))
    hands.carry_in("Marsh", (31, 47))
    assert "Woods 1 and Marsh 1 are 1." in hands.words
    hands.hold((31, 47), (35, 47), (45, 47))
    assert "apart" not in hands.words  # checked before the button is let go
    assert hands.frame("marsh-1").centre == pytest.approx((31, 47), abs=0.2)  # but not yet stored
    hands.let_go((45, 47))

    hands.carry_in("River", (2, 12))
    assert "of the south edge; it must keep 15 cm away" in hands.words
    click(hands.page, "DBA-14")
    assert "Measure to the nearer bank" in words(shell.reference)
    click(shell.window, "Rules")
    hands.type(Y="28")

    click(hands.page, "Draw")
    click(hands.page, "Gentle hill")
    hands.click(*((42 + 7 * math.cos(n * math.tau / 8), 11 + 5 * math.sin(n * math.tau / 8)) for n in range(8)))
    hands.key(Qt.Key.Key_Return)
    hands.type(Length="26", Width="12")
    assert "together 38 cm; the most is 36 cm" in hands.words
    click(hands.page, "Undo")
    click(hands.page, "Undo")
    hands.drag(*hands.grips(Grip.TURN), (50, 20))
    click(hands.page, "Camp")
    assert "\nLegal\n" in f"\n{hands.words}\n"

    for entry in ("Layout file", "Picture"):
        choose(find(hands.page, "Export", QPushButton), entry)
    click(hands.page, "Print to PDF")
    layout, picture, page = saved_files
    exported = read_layout(layout)
    assert [feature.id for feature in exported.features] == ["woods-1", "marsh-1", "river-1", "gentle-hill-1", "camp-1"]
    assert broken_rules(exported) == set()
    assert QImage(str(picture)).width() == 1800
    assert PdfReader(page).metadata.title == "Trebia <b> & co"

    item = hands.page.item_id
    shell = start()
    assert shell.desk.library.item(item).summary == "Forest · Legal"
    shell.desk.item_wanted.emit(item)
    settle()
    assert shell.current.editor.shown == exported
