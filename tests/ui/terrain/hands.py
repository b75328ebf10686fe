"""Works the terrain editor with real events, in centimetres on the table."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDoubleSpinBox, QToolButton

from suite.drawing.terrain.coats import spot
from suite.terrain.editing import frame
from suite.terrain.files import layout_text, parse_layout
from suite.ui.terrain.handles import handles
from tests.ui.driving import LEFT, find, settle, type_in, words

PLAIN = Qt.KeyboardModifier.NoModifier


def opened(shell, tmp_path, layout):
    path = tmp_path / "given.json"
    path.write_text(layout_text(layout), "utf-8")
    shell.window.files_dropped.emit([path])
    settle()
    return Hands(shell)


class Hands:
    def __init__(self, shell):
        self.shell, self.page = shell, shell.current
        self.view, self.felt = self.page.bench.view, self.page.bench.view.viewport()

    @property
    def stored(self):
        return parse_layout(self.shell.desk.library.body(self.page.item_id))

    @property
    def words(self):
        return words(self.page)

    def piece(self, id):
        return self.stored.feature(id)

    def frame(self, id):
        return frame(self.piece(id), self.page.editor.board)

    def grips(self, grip):
        return [h.at for h in handles(self.page.editor, 1 / self.view.pixels_per_unit) if h.grip is grip]

    def pixel(self, point):
        return self.view.mapFromScene(spot(point))

    def click(self, *points):
        for point in points:
            QTest.mouseClick(self.felt, LEFT, pos=self.pixel(point))
        settle()

    def double_click(self, point):
        self.click(point)
        QTest.mouseDClick(self.felt, LEFT, pos=self.pixel(point))
        QTest.mouseRelease(self.felt, LEFT, pos=self.pixel(point))
        settle()

    def hold(self, start, *way):
        QTest.mousePress(self.felt, LEFT, pos=self.pixel(start))
        for point in way:
            QTest.mouseMove(self.felt, self.pixel(point))
        settle()

    def let_go(self, point, held=PLAIN):
        QTest.mouseRelease(self.felt, LEFT, held, self.pixel(point))
        settle()

    def drag(self, *way, held=PLAIN):
        self.hold(*way)
        self.let_go(way[-1], held)

    def carry_in(self, kind, point):
        """From the palette to a point of the table, or with None back on to the panel."""
        tile = find(self.page, kind, QToolButton)
        over, end = (tile.mapFromGlobal(self.felt.mapToGlobal(self.pixel(at))) for at in ((30, 30), point or (0, 0)))
        end = end if point else QPoint(0, -40)
        QTest.mousePress(tile, LEFT)
        for position in (over, end):
            QTest.mouseMove(tile, position)
        QTest.mouseRelease(tile, LEFT, pos=end)
        settle()

    def key(self, key, held=PLAIN, times=1):
        for _press in range(times):
            QTest.keyClick(self.view, key, held)
        settle()

    def figure(self, name):
        return find(self.page, name, QDoubleSpinBox)

    def type(self, **figures):
        for name, text in figures.items():
            type_in(self.figure(name), text, Qt.Key.Key_Return)
