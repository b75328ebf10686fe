"""Someone at the hex editor, with a mouse and a keyboard."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QListWidget

from tests.ui.driving import LEFT, click, dialog, find, open_tab, pick_row, select, settle, type_in

RIGHT = Qt.MouseButton.RightButton


class Designer:
    def __init__(self, shell):
        self.shell, self.window = shell, shell.window

    def begin(self, game, start="A blank map", size=None):
        click(self.window, "Scenarios")
        click(self.workspace, "New scenario")
        asking = dialog(self.window)
        select(find(asking, "Game", QComboBox), game)
        pick_row(find(asking, "Start from", QListWidget), start)
        for name, hexes in zip(("Hexes across", "Rows"), size or (), strict=False):
            type_in(find(asking, name), hexes)
        click(asking, "Create")
        self.window.activateWindow()
        settle()
        return self

    @property
    def workspace(self):
        return self.shell.workspaces["scenario"]

    @property
    def scenario(self):
        return self.workspace.document

    @property
    def view(self):
        return self.workspace.bench.view

    @property
    def editor(self):
        return self.workspace.bench.editor

    def tab(self, title):
        open_tab(self.workspace, title)
        return self

    def take(self, tool):
        self.tab("Map")
        pick_row(find(self.workspace, "Map tools", QListWidget), tool)
        return self

    def muster(self, side, tool, places):
        self.tab("Troops").choose("Side", side)
        pick_row(find(self.workspace, "Troops", QListWidget), tool)
        return self.click(places)

    def choose(self, name, entry):
        select(find(self.workspace, name, QComboBox), entry)
        return self

    def enter(self, name, text):
        type_in(find(self.workspace, name), text)
        return self

    def spot(self, place):
        """A hex by its name, or a point in hex widths."""
        return self.scenario.map.named(place).centre if isinstance(place, str) else place

    def pixel(self, place):
        return self.view.mapFromScene(QPointF(*self.spot(place)))

    def click(self, places, button=LEFT):
        for place in places.split() if isinstance(places, str) else [places]:
            QTest.mouseClick(self.view.viewport(), button, pos=self.pixel(place))
            settle()
        return self

    def drag(self, first, *places, button=LEFT, lets_go=True):
        QTest.mousePress(self.view.viewport(), button, pos=self.pixel(first))
        for place in places:
            QTest.mouseMove(self.view.viewport(), self.pixel(place))
        if lets_go:
            QTest.mouseRelease(self.view.viewport(), button, pos=self.pixel(places[-1]))
        settle()
        return self

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.view, key, modifier)
        settle()
        return self

    def where(self, land):
        return [each.name for each in self.scenario.map.hexes if self.scenario.map.land(each) == land]

    def lines(self, kind):
        return [f"{one.name} {other.name}" for one, other in getattr(self.scenario.map, kind)]

    def units(self):
        return [(side.id, unit.type, unit.at.name) for side, unit in self.scenario.units()]
