"""From a phone's picture to a verdict."""

import sqlite3
from contextlib import closing

import pytest
import shapely
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QPushButton

from suite.engine.errors import DocumentError
from suite.terrain.layout import Kind
from suite.ui.terrain.photos import read_photo
from tests.terrain.helpers import oval, road, table
from tests.ui.driving import LEFT, choose, click, drag, find, select, settle, type_in, words
from tests.ui.terrain.camera import Camera
from tests.ui.terrain.hands import Hands

REAL = table(
    oval("woods", 13, 46, 16, 10, 25),
    oval("woods", 47, 12, 13, 9, 100),
    oval("marsh", 44, 47, 20, 8, 160),
    oval("rough", 14, 13, 14, 9, 60),
    road((0, 29), (60, 32), width=2.5),
    topography="tropical",
)


def dropped(shell, qtbot, path):
    shell.window.files_dropped.emit([path])
    qtbot.waitUntil(lambda: shell.current is not None and shell.current.item_id is not None)
    settle()
    return Hands(shell)


def worst_miss(hands, real=REAL):
    areas = [each for each in real.features if each.kind.is_area]
    rings = ((shapely.LinearRing(each.points), shapely.LinearRing(hands.piece(each.id).points)) for each in areas)
    return max(shapely.hausdorff_distance(*pair, densify=0.25) for pair in rings)


@pytest.mark.parametrize(
    ("camera", "order", "is_on_its_side"),
    [(Camera(45, -15, -6), (0, 2, 1, 3), False), (Camera(25, 10, 4, (1500, 2000)), (3, 2, 1, 0), True)],
    ids=["low, with crossed clicks", "upright phone, clockwise"],
)
def test_five_pieces_take_under_twenty_gestures_and_are_within_3_mm(
    shell, qtbot, tmp_path, camera, order, is_on_its_side
):
    hands = dropped(shell, qtbot, camera.shoot(REAL, tmp_path / "Table 4.JPG", is_on_its_side))
    bench = hands.page.bench
    camera.aim_at_corners(bench, order)  # 4
    select(find(hands.page, "Topography", QComboBox), "Tropical")  # 6
    for kind, point in (("Woods", (14, 45)), ("Woods", (46, 13)), ("Marsh", (42, 48))):  # 9
        hands.carry_in(kind, point)
    rough = [camera.on_screen(point, bench) for point in REAL.features[3].points]
    click(hands.page, "Rough")
    hands.drag(*rough, rough[0])  # 11
    hands.carry_in("Road", (3, 30.5))  # 12
    assert worst_miss(hands) < 0.3
    assert shell.desk.library.item(hands.page.item_id).summary == "Tropical · Legal"
    assert hands.stored.name == "Table 4"


def test_corners_clicked_without_aiming_stay_within_the_doubt_that_castrum_states(shell, qtbot, tmp_path):
    """How far they miss depends on where the screen's pixels fall, and so on the machine's fonts."""
    camera, real = Camera(45, -15, -6), table(*REAL.features[:1], topography="tropical")
    hands = dropped(shell, qtbot, camera.shoot(real, tmp_path / "low.jpg"))
    camera.click_corners(hands.page.bench)
    hands.carry_in("Woods", (14, 45))
    assert worst_miss(hands, real) < hands.stored.doubt < 1


@pytest.mark.rule("DBA-09")
def test_a_close_gap_asks_for_the_tape_and_the_photo_outlives_a_restart(start, qtbot, tmp_path):
    real, camera = table(oval("woods", 20, 40), oval("marsh", 34.1, 40), topography="forest"), Camera(size=(2000, 1500))
    shell = start()
    hands = dropped(shell, qtbot, camera.shoot(real, tmp_path / "close.png"))
    camera.click_corners(hands.page.bench)
    assert "Trace the pieces" in hands.words and "Illegal" not in hands.words
    hands.carry_in("Woods", (20, 40))
    hands.carry_in("Marsh", (34, 40))
    assert "Measure the gap between Woods 1 and Marsh 1 with a tape" in hands.words
    type_in(find(hands.page, "the gap between Woods 1 and Marsh 1", QDoubleSpinBox), "3,8", Qt.Key.Key_Return)
    assert "By the tape, the gap between Woods 1 and Marsh 1 is 3.8 cm, which misses the limit by 0.2 cm" in hands.words
    assert hands.page.focusWidget().accessibleName() == "the gap between Woods 1 and Marsh 1"
    type_in(find(hands.page, "the gap between Woods 1 and Marsh 1", QDoubleSpinBox), "4", Qt.Key.Key_Return)
    assert all(finding.rule != "DBA-09" for finding in hands.page.editor.findings)

    with closing(sqlite3.connect(shell.desk.library.database.back_up())) as backup:
        assert backup.execute("SELECT count(*) FROM photo").fetchone() == (1,)
    item, shell = hands.page.item_id, start()
    shell.desk.item_wanted.emit(item)
    settle()
    assert shell.current.editor.backdrop is not None
    assert find(shell.current, "the gap between Woods 1 and Marsh 1", QDoubleSpinBox).value() == 4


def test_impossible_corners_are_refused_and_corners_can_be_set_again(shell, qtbot, tmp_path):
    camera = Camera(size=(1600, 1200))
    hands = dropped(shell, qtbot, camera.shoot(REAL, tmp_path / "table.jpg"))
    view = hands.page.bench.corners.view
    camera.click_corners(hands.page.bench, (0, 1, 2))
    inside, corner = (view.mapFromScene(camera.sees(point)) for point in ((40, 20), (0, 60)))
    QTest.mouseClick(view.viewport(), LEFT, pos=inside)
    assert "cannot be a board's corners" in hands.words
    drag(view.viewport(), inside, corner)
    click(hands.page, "Done")
    hands.carry_in("Woods", (13, 46))

    choose(find(hands.page, "Photo", QPushButton), "Set the corners again")
    click(hands.page, "Next edge for the defender")
    click(hands.page, "Done")
    assert hands.frame("woods-1").centre == pytest.approx((46, 47), abs=0.3)  # the east edge is now the south
    choose(find(hands.page, "Photo", QPushButton), "Remove the photo")
    assert (hands.stored.photo, hands.stored.doubt, hands.piece("woods-1").kind) == (None, 0, Kind.WOODS)


def test_a_held_corner_moves_at_the_magnifiers_scale(shell, qtbot, tmp_path):
    hands = dropped(shell, qtbot, Camera(size=(1600, 1200)).shoot(REAL, tmp_path / "table.jpg"))
    view = hands.page.bench.corners.view
    drag(view.viewport(), QPoint(300, 300), QPoint(320, 300))
    assert view.clicks[0][0] == pytest.approx(view.mapToScene(QPoint(304, 300)).x(), abs=0.1)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("IMG_1.HEIC", b"\0\0\0\x18ftypheic" + bytes(99), "is a HEIC picture"),
        ("renamed.jpg", b"\0\0\0\x18ftypheic" + bytes(99), "is a HEIC picture"),
        ("torn.jpg", b"\xff\xd8\xff\xe0", "is damaged"),
    ],
)
def test_a_picture_that_cannot_be_read_says_why(qapp, tmp_path, name, data, said):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(DocumentError, match=f"{name}: {said}"):
        read_photo(tmp_path / name)


def test_a_very_large_picture_is_scaled_down_and_a_tiny_one_refused(qapp, tmp_path):
    for name, size in (("huge.jpg", (12000, 9000)), ("tiny.png", (90, 60))):
        image = QImage(*size, QImage.Format.Format_Grayscale8)
        image.fill(120)
        image.save(str(tmp_path / name))
    assert QImage.fromData(read_photo(tmp_path / "huge.jpg")).size().toTuple() == (2400, 1800)
    with pytest.raises(DocumentError, match="too small"):
        read_photo(tmp_path / "tiny.png")


def test_a_bad_photo_is_named_and_the_others_are_taken(shell, qtbot, tmp_path):
    (tmp_path / "a.heic").write_bytes(b"\0\0\0\x18ftypheic")
    shell.window.files_dropped.emit([tmp_path / "a.heic", Camera(size=(800, 600)).shoot(REAL, tmp_path / "b.jpg")])
    qtbot.waitUntil(lambda: shell.banner.message is not None)
    assert "a.heic: is a HEIC picture" in shell.banner.message.text
    assert "Click the board's four corners" in words(shell.current)
