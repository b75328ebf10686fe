import time
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSpinBox

from suite.campaign.design.blank import blank_design
from suite.campaign.design.reading import read_design
from suite.campaign.design.writing import design_text
from suite.campaign.map import Going, Ornament
from suite.campaign.shipped import shipped_tables
from suite.players.series import play_all
from suite.reports.campaign import map_picture
from suite.reports.campaign_design import design_pdf
from suite.ui.shelves import CAMPAIGNS, DESIGNS
from tests.design.designs import changed, valley, with_path, with_zone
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
    type_in,
    visible,
    words,
)

Key = Qt.Key


class Designer:
    def __init__(self, shell, folder):
        self.shell, self.folder = shell, folder

    @property
    def page(self):
        return self.shell.current

    @property
    def design(self):
        return self.page.document

    @property
    def board(self):
        return self.page.design.map.board

    def drop(self, path):
        self.shell.window.files_dropped.emit([path])
        settle()

    def open(self, tables, tab=""):
        (file := self.folder / "design.toml").write_text(design_text(tables), "utf-8")
        self.drop(file)
        if tab:
            open_tab(self.page, tab)
        return self

    def click(self, *points):
        for point in points:
            click_at(self.board, QPointF(*point))

    def double_click(self, point):
        self.click(point)
        QTest.mouseDClick(self.board.viewport(), LEFT, pos=self.board.mapFromScene(QPointF(*point)))
        settle()

    def drag(self, start, end):
        drag(self.board.viewport(), *(self.board.mapFromScene(QPointF(*each)) for each in (start, end)))

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key)
        settle()

    def type(self, name, text, kind=QLineEdit):
        type_in(find(self.page, name, kind), text)

    def choose(self, name, entry):
        select(find(self.page, name, QComboBox), entry)

    def export(self, label):
        self.page.export(next(each for each in self.page.exports() if each.label == label))


@pytest.fixture
def me(shell, tmp_path):
    return Designer(shell, tmp_path)


def near(point):
    return pytest.approx(point, abs=0.6)


def test_from_a_blank_sheet_to_a_campaign_in_play(me, saved_files):
    me.shell.create(DESIGNS)
    pick_row(dialog(me.shell.window).rows, "A blank sheet, for DBA")
    click(dialog(me.shell.window), "Choose")
    me.shell.window.activateWindow()
    click(me.page, "Red zone")
    for name, at in (("Ely", (60, 100)), ("York", (260, 100))):
        me.click(at)
        type_in(me.page.design.map.inspector.focusWidget(), name, Key.Key_Return)
    click(me.page, "Begin a campaign")
    assert me.shell.banner.message.text == "Red has no start city."
    assert "York cannot be reached from Ely." in words(me.page)

    click(me.page, "Forest path")
    me.click((60, 100), (160, 60), (260, 100))
    (path,) = me.design.map.paths
    assert (path.ends, path.going, path.bends[0]) == (("ely", "york"), Going.FOREST, near((160, 60)))
    for side, city in (("Red", "Ely"), ("Blue", "York")):
        click(me.page, f"Show: {side} has no start city.")
        select(me.page.focusWidget(), city)
    assert "Ready to play" in words(me.page)

    design = me.design
    click(me.page, "Begin a campaign")
    select(find(dialog(me.shell.window), "Blue", QComboBox), "Computer, novice")
    click(dialog(me.shell.window), "Begin")
    assert me.page.chair.view.tables == design
    me.export("Set-up as a campaign file")
    assert read_design(saved_files[0]) == design


def test_a_design_with_a_fault_is_kept_but_not_begun(me, start):
    me.open(with_zone(valley(), "Isle", 150, 30))
    click(me.page, "Show: Isle cannot be reached from West.")
    assert find(me.page.design, "Name", QLineEdit).text() == "Isle"
    shell = start()
    assert [item.summary for item in shell.desk.library.items(DESIGNS.kind)] == [
        "1 thing to mend · 8 turns · Commands & Colors: Ancients"
    ]
    shell.create(CAMPAIGNS)
    offered = find(form := dialog(shell.window), "Campaign")
    assert [offered.item(row).text()[:6] for row in range(offered.count())] == ["Sicily", "The Rh", "Border"]
    pick_row(offered, "Border war")
    click(form, "Begin")
    assert "Isle cannot be reached from West." in form.problem.text()
    assert shell.desk.library.items(CAMPAIGNS.kind) == []
    form.reject()


def test_the_mouse_draws_moves_and_reshapes_and_undo_takes_each_back(me):
    me.open(valley())
    me.drag((150, 100), (150, 140))
    assert (me.design.map.zones[1].x, me.design.map.zones[1].y) == near((150, 140))
    me.drag((150, 148.5), (170, 148.5))
    assert me.design.map.zones[1].name_at == near((20, 8.5))
    me.double_click((100, 120))
    assert me.design.map.paths[0].bends == (near((100, 120)),)

    click(me.page, "Sea or lake")
    me.click((20, 20), (90, 20), (90, 70), (300, 10))
    me.press(Key.Key_Backspace)
    me.double_click((20, 70))
    assert me.design.map.waters == (tuple(map(near, [(20, 20), (90, 20), (90, 70), (20, 70)])),)
    click(me.page, "River")
    me.drag((200, 20), (300, 60))
    (river,) = me.design.map.decorations
    assert (river.kind, river.points) == (Ornament.RIVER, (near((200, 20)), near((300, 60))))
    me.click((10, 200), (40, 200))
    me.press(Key.Key_Escape)

    for _edit in range(5):
        click(me.page, "Undo")
    assert me.design == valley()
    assert not me.page.can_undo()


def test_a_map_can_be_drawn_by_keyboard_alone(me):
    me.open(valley()).board.setFocus()
    me.press(Key.Key_Z, *[Key.Key_Down] * 10, Key.Key_Space)
    type_in(QApplication.focusWidget(), "South", Key.Key_Return)
    me.press(Key.Key_Escape, Key.Key_Left, Key.Key_Left)
    south = me.design.map.zone("south")
    assert (south.x, south.y) == near((345 / 2 - 2, 230 / 2 + 50))
    me.choose("New road to", "Ford")
    assert me.design.map.going("south", "ford") is Going.ROAD
    me.shell.window.activateWindow()
    me.board.setFocus()
    settle()
    me.press(Key.Key_Insert, Key.Key_Right)
    assert me.design.map.paths[2].bends == (near(((south.x + 150) / 2 + 1, (south.y + 100) / 2)),)
    me.press(Key.Key_Delete, Key.Key_PageUp, Key.Key_PageUp, Key.Key_PageUp, Key.Key_Delete)
    assert me.design == valley()


def test_an_event_is_picked_from_menus_and_read_back(me):
    me.open(valley(), "Sides and rules")
    me.type("Highest level", 5, QSpinBox)
    me.type("The track's name", "Supply")
    open_tab(me.page, "Event cards")
    click(me.page, "New card")
    type_in(find(me.page.design.events, "Name", QLineEdit), "Plague <b>")
    me.choose("Condition", "Has an army at")
    me.choose("Zone", "Ford")
    click(me.page, "Add an effect")
    me.choose("Effect", "Losses")
    me.choose("For", "Blue")
    me.type("How many", 2, QSpinBox)
    me.type("Change for Red", 1, QSpinBox)
    reading = next(line for line in words(me.page).splitlines() if line.startswith("If "))
    assert reading.startswith("If Red has an army at Ford: Red +1 (Supply)")
    assert "Blue" in reading and "2 units" in reading

    open_tab(me.page, "Map")
    me.click((150, 100))
    click(me.page, "Delete")
    click(me.page, "Show: A line of “Plague <b>” names no zone of the map.")
    assert me.page.focusWidget() is find(me.page, "Zone", QComboBox)
    assert "Something on it has yet to be chosen." in words(me.page)


def test_armies_lists_and_battle_maps_for_another_game(me):
    me.open(valley(), "Army cards").choose("Battles", "Magna Acies!")
    click(me.page, "Another list for Blue")
    pick_row(dialog(me.shell.window).rows, "Gauls")
    click(dialog(me.shell.window), "Choose")
    assert "From the list: Gauls" in words(me.page)
    me.type("Points for each side", 20, QSpinBox)
    assert "Blue cannot raise an army" in words(me.page)
    click(me.page, "Undo")

    open_tab(me.page, "Battle maps")
    click(me.page, "Add a map…")
    click(dialog(me.shell.window), "Choose")
    assert "No roll and no zone picks “New battlefield”." in words(me.page)
    me.choose("Roll of 7", "New battlefield")
    assert me.design.maps_by_roll[7 - 2] == me.design.battlefields[-1].number
    layouts = len(me.shell.desk.library.items("layout"))
    click(me.page, "Edit a copy")
    assert (me.page.document.name, len(me.shell.desk.library.items("layout"))) == ("New battlefield", layouts + 1)


def test_a_picture_travels_in_the_file_and_shows_in_play(me, saved_files, qtbot):
    image = QImage(600, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("#2040c0"))
    image.save(str(me.folder / "scan.png"))
    me.open(valley()).drop(me.folder / "scan.png")
    qtbot.waitUntil(lambda: bool(me.design.map.picture))
    width, height = me.design.map.size
    assert (width / height, me.design.map.zones[0].x / width) == pytest.approx((2, 50 / 345), abs=0.01)
    me.export("Campaign file")
    me.drop(saved_files[0])
    click(me.page, "Begin a campaign")
    click(dialog(me.shell.window), "Begin")
    assert map_picture(me.page.chair.view).pixelColor(800, 100).getRgb()[:3] == pytest.approx((32, 64, 192), abs=4)

    text = saved_files[0].read_text("utf-8")
    saved_files[0].write_text(text[: text.index("picture = ")] + "picture = '/9j/AAAA'", "utf-8")
    me.drop(saved_files[0])
    assert "map, picture: is damaged" in me.shell.banner.message.text
    assert len(me.shell.desk.library.items(DESIGNS.kind)) == 2


def test_a_test_run_reports_the_balance_and_can_be_cancelled(me, qtbot, monkeypatch):
    """In one turn nobody can meet, and the West is worth more."""
    tables = with_path(with_zone(valley(), "Far", 300, 150), "east", "far")
    values = {"turns": 1, "max_armies": 1, ("sides", 1, "city"): "far"}
    me.open(changed(tables, values | {("map", "zones", place, "value"): 9 for place in (0, 1)}), "Test")
    monkeypatch.setattr("suite.campaign.design.trial.play_all", lambda games, _cores, _pulse: play_all(games))
    me.choose("Campaigns", "500")
    click(me.page, "Run the test")
    click(dialog(me.shell.window), "Cancel")
    assert "wins" not in words(me.page)
    me.choose("Campaigns", "20")
    click(me.page, "Run the test")
    # Qt's own waiting keeps Python's lock, and would starve the thread that waits for the games.
    qtbot.waitUntil(lambda: time.sleep(0.2) or "Red wins 100 %" in words(me.page), timeout=120_000)
    assert "Red would win 84 to 100 %" in words(me.page)  # Wilson: 20 / (20 + 1.96²)
    assert "Not balanced" in words(me.page) and "has changed" not in words(me.page)
    me.page.rename("Another")
    assert "The design has changed since this run." in words(me.page)


def test_a_design_prints_even_with_faults_and_every_control_has_a_name(me, saved_files):
    rhine = shipped_tables("rhine")
    me.open(replace(rhine, map=replace(rhine.map, decorations=()), battlefields=rhine.battlefields[2:3]))
    me.click((rhine.map.zones[4].x, rhine.map.zones[4].y))
    for tab in ("Sides", "Army", "Battle", "Event", "Test", "Map"):
        open_tab(me.page, tab)
        fields = [each for kind in (QComboBox, QSpinBox, QAbstractButton) for each in visible(me.page.design, kind)]
        assert all(each.accessibleName() or each.text() for each in fields)
    click(me.page, "Delete")
    click(me.page, "Print to PDF")
    text = " ".join(word for page in PdfReader(saved_files[0]).pages[1:] for word in page.extract_text().split())
    assert all(each in text for each in ("Warband", "Seven Kings", "Water Meadows"))


def test_a_blank_sheet_says_how_to_begin_and_names_keep_clear_of_roads(me):
    me.open(blank_design("Blank", "dba"))
    assert "Put down a red zone for each town" in find(me.page, "Campaign map").accessibleDescription()
    for name, at in (("Ely", (100, 50)), ("York", (100, 150)), ("Bath", (250, 50))):
        me.click(at)
        type_in(me.page.design.map.inspector.focusWidget(), name, Key.Key_Return)
    click(me.page, "Select")
    me.drag((250, 58.5), (235, 50))
    click(me.page, "Road")
    me.click((100, 50), (100, 150), (100, 50), (250, 50))
    ely, york, bath = me.design.map.zones
    # Roads leave Ely to the south and the east. Bath's name stays on the road, where it was put.
    assert (ely.name_at[0] < 0, ely.name_at[1], york.name_at, bath.name_at) == (True, 0, (0, 8.5), near((-15, 0)))


def test_the_country_follows_an_edit(me, qtbot):
    def is_blue():
        colour = me.board.grab().toImage().pixelColor(me.board.mapFromScene(QPointF(55, 45)))
        return colour.blue() > colour.red()

    me.open(valley())
    assert not is_blue()
    click(me.page, "Sea or lake")
    me.click((20, 20), (90, 20), (90, 70))
    me.double_click((20, 70))
    qtbot.waitUntil(lambda: time.sleep(0.1) or is_blue(), timeout=30_000)


def test_the_rhine_on_paper_is_small_enough_to_mail(qapp):
    assert len(design_pdf(shipped_tables("rhine"), QPageSize.PageSizeId.A4)) < 2_000_000
