import math

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from suite.ui.terrain.handles import Grip
from tests.terrain.helpers import RULES, block, broken_rules, coast, oval, river, table
from tests.ui.driving import click, find, select, settle, type_in
from tests.ui.terrain.hands import opened

Key, SHIFT, CONTROL = Qt.Key, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
GIVEN = table(
    block("bua", 8, 42, 20, 50),
    oval("woods", 45, 45, 12, 8),
    river((0, 30), (30, 31), (60, 30)),
    coast((0, 8), (60, 8)),
)


def near(figures):
    """To within a pixel or two."""
    return pytest.approx(figures, abs=0.25)


@pytest.fixture
def hands(shell, tmp_path):
    return opened(shell, tmp_path, GIVEN)


def test_a_new_library_has_legal_examples_and_the_checklist_links_every_rule(shell, hands):
    summaries = [item.summary for item in shell.desk.library.items("layout") if item.id != hands.page.item_id]
    assert sorted(summaries) == ["Arable · Legal", "Dry · Legal", "Littoral · Legal"]
    assert set(RULES.checks) <= set(hands.words.split("\n"))


def test_a_drag_ends_in_the_same_place_at_any_zoom_and_is_one_step_to_undo(hands):
    for zoom in (1, 1.5):
        hands.view.zoom(zoom)
        hands.drag((45, 45), (42, 44), (35, 40))
        assert hands.frame("woods-1").centre == near((35, 40))
        click(hands.page, "Undo")
        assert hands.stored == GIVEN
    click(hands.page, "Redo")
    assert hands.frame("woods-1").centre == near((35, 40))


def test_a_click_escape_or_a_piece_put_back_changes_nothing(hands):
    hands.click((45, 45))
    hands.hold((14, 46), (30, 20))
    hands.key(Key.Key_Escape)
    hands.let_go((30, 20))
    hands.carry_in("Road", None)
    assert hands.stored == hands.page.editor.shown == GIVEN
    assert not hands.page.can_undo()


def test_handles_resize_and_turn(hands):
    hands.click((14, 46))
    hands.drag((20, 50), (24, 51))
    assert sorted(hands.piece("bua-1").points)[::3] == [near((8, 42)), near((24, 51))]
    (x, y), (knob,) = hands.frame("bua-1").centre, hands.grips(Grip.TURN)
    hands.drag(knob, (x - 5, y + 9), held=SHIFT)  # 29 degrees, taken to the nearest 15
    assert hands.frame("bua-1").angle == pytest.approx(30, abs=0.01)


def test_rivers_slide_and_widen_and_a_waterway_changes_its_edge(hands):
    hands.drag((10, 30), (16, 25))
    assert hands.piece("river-1").points[0] == near((0, 25))
    ((x, y),) = hands.grips(Grip.SIZE)
    hands.drag((x, y), (x, y + 1.5))
    assert "River 1 is " in hands.words and hands.piece("river-1").width == near(5)
    hands.drag((30, 4), (56, 30))
    hands.drag(*hands.grips(Grip.SIZE), (54, 30))
    assert sorted(hands.piece("waterway-1").points) == [near((54, 0)), near((54, 60)), (60, 0), (60, 60)]
    select(find(hands.page, "Edge", QComboBox), "west")
    assert hands.frame("waterway-1").centre == near((3, 30))


def test_a_piece_snaps_to_the_edge_unless_control_is_held(hands):
    hands.drag((14, 46), (6.4, 46))
    assert hands.piece("bua-1").points[0][0] == 0
    hands.drag((6, 46), (9, 46), (6.4, 46), held=CONTROL)
    assert hands.piece("bua-1").points[0][0] == near(0.4)


def test_the_keyboard_alone_edits_a_piece(hands):
    hands.key(Key.Key_Space)
    hands.key(Key.Key_Right, times=2)
    hands.key(Key.Key_Up, SHIFT)
    hands.key(Key.Key_Right, CONTROL)
    hands.key(Key.Key_R, SHIFT, times=3)
    box = hands.frame("bua-1")
    assert (*box.centre, box.length, box.width, box.angle) == pytest.approx((16, 46.1, 13, 8, 15), abs=0.02)
    hands.key(Key.Key_D, CONTROL)
    assert "BUA is on the table 2 times" in hands.words
    hands.key(Key.Key_Delete)
    assert hands.piece("bua-2") is None
    for _step in range(5):  # delete, duplicate, the turns, the stretch, the nudges
        click(hands.page, "Undo")
    assert hands.stored == GIVEN


def test_points_are_moved_added_typed_and_removed(hands):
    hands.double_click((14, 46))
    hands.drag((20, 50), (21, 52))
    hands.drag((14, 42), (14, 39))
    assert hands.piece("bua-1").points == ((8, 42), near((14, 39)), (20, 42), near((21, 52)), (8, 50))
    hands.type(X="13", Y="40")
    assert hands.piece("bua-1").points[1] == (13, 40)
    click(hands.page, "Add")
    assert hands.piece("bua-1").points[2] == (16.5, 41)
    hands.key(Key.Key_Delete, times=3)
    assert len(hands.piece("bua-1").points) == 3
    hands.click(hands.piece("bua-1").points[0])
    click(hands.page, "Remove")
    assert "needs at least 3 different points" in hands.shell.banner.message.text
    assert len(hands.piece("bua-1").points) == 3


def test_an_outline_that_would_cross_itself_is_refused_with_the_reason(hands):
    hands.double_click((14, 46))
    hands.hold((20, 50), (14, 36))
    assert "BUA 1 cannot have that shape: it crosses itself" in hands.words
    hands.let_go((14, 36))
    assert "crosses itself" in hands.shell.banner.message.text
    assert hands.stored == hands.page.editor.shown == GIVEN


def test_drawing_by_corners_survives_a_slip(hands):
    click(hands.page, "Draw")
    hands.click((10, 12), (20, 12), (10, 22), (20, 22))
    hands.key(Key.Key_Return)
    assert "crosses itself" in hands.shell.banner.message.text and hands.stored == GIVEN
    hands.key(Key.Key_Backspace, times=2)
    hands.click((20, 22), (10, 22), (10, 12))
    assert hands.piece("woods-2").points == (near((10, 12)), near((20, 12)), near((20, 22)), near((10, 22)))
    assert "may not pass as an oval" in hands.words and hands.shell.banner.message is None


def test_drawing_freehand_and_drawing_a_road_from_shore_to_edge(hands):
    hands.key(Key.Key_D)
    hands.drag(*((40 + 7 * math.cos(n / 6), 18 + 5 * math.sin(n / 6)) for n in range(40)))
    assert (hands.frame("woods-2").length, hands.frame("woods-2").width) == pytest.approx((14, 10), abs=0.4)
    hands.key(Key.Key_D)
    click(hands.page, "Road")
    hands.click((15, 8.4), (14, 30))
    hands.double_click((15, 59.6))
    assert len(hands.piece("road-1").points) == 3
    assert "DBA-10" not in broken_rules(hands.stored)


def test_the_tape_measures_between_outlines(hands):
    click(hands.page, "Measure")
    hands.drag((20.3, 45), (38.8, 45))
    assert math.dist(*hands.page.editor.tape) == pytest.approx(19, abs=0.02)
    assert hands.stored == GIVEN


def test_sizes_are_typed_in_inches_with_either_decimal_sign(shell, hands):
    shell.desk.preferences.units = "inches"
    shell.apply_preferences()
    hands.click((14, 46))
    hands.figure("Length").setLocale(QLocale("de_DE"))
    hands.type(Length="5.5", Width="2,5", X="6", Angle="90")
    box = hands.frame("bua-1")
    assert (box.length, box.width, box.centre[0], box.angle) == pytest.approx((13.97, 6.35, 15.24, 90), abs=0.002)
    assert "BUA 1 is 5.5 in long; at 2.5 in wide it may be 5 in long." in hands.words


def test_a_piece_changes_its_kind_and_its_name(hands):
    hands.click((45, 45))
    select(find(hands.page, "Kind", QComboBox), "Marsh")
    assert "Marsh 1 does not belong in Arable terrain" in hands.words
    name = find(hands.page, "Name of the piece", QLineEdit)
    type_in(name, "BUA-1", Key.Key_Return)
    assert "already called" in hands.shell.banner.message.text
    type_in(name, "<b>Fen", Key.Key_Return)
    assert "Marsh “<b>Fen” does not belong" in hands.words
    hands.click((14, 46))
    click(find(hands.page, "Choice of features", QFrame))
    assert name.text() == "<b>Fen"


def test_a_wrong_board_can_be_put_right(shell, tmp_path):
    hands = opened(shell, tmp_path, table(board=(90, 60)))
    assert "The board is 90 cm by 60 cm" in hands.words
    click(hands.page, "Use the standard board")
    assert hands.stored.board == (60, 60)


def test_a_bad_file_is_refused_and_nothing_changes(shell, hands, tmp_path):
    before = shell.desk.library.items()
    path = tmp_path / "given.json"
    path.write_text(path.read_text("utf-8").replace('"woods"', '"lava"'), "utf-8")
    shell.window.files_dropped.emit([path])
    settle()
    assert "given.json: features 2, kind: unknown kind “lava”" in shell.banner.message.text
    assert shell.desk.library.items() == before


def test_the_screen_follows_a_move_a_turn_and_their_undoing(hands):
    def felt_at(point):
        return hands.felt.grab().toImage().pixelColor(hands.pixel(point))

    bare, wooded = felt_at((40, 18)), felt_at((45, 45))
    hands.drag((45, 45), (40, 18))
    assert felt_at((40, 18)) != bare and felt_at((45, 45)) != wooded
    beside = felt_at((41.5, 22.8))
    hands.type(Angle="90")
    assert felt_at((41.5, 22.8)) != beside
    click(hands.page, "Undo")
    click(hands.page, "Undo")
    assert felt_at((40, 18)) == bare
