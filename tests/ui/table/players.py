"""Two players at the battle table, with a mouse and a keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from suite.drawing.inks import on_screen
from tests.ui.driving import click, click_at, dialog, drag, settle


class Players:
    def __init__(self, shell):
        self.shell, self.window = shell, shell.window

    def begin(self, scenario="Strasbourg, AD 357"):
        click(self.window, "New battle")
        click(dialog(self.window), scenario)
        return self

    @property
    def screen(self):
        return self.shell.workspaces["battle"].shown

    @property
    def battle(self):
        return self.screen.battle

    def piece(self, name):
        return next(each for each in self.battle.scene.pieces if name in (each.id, str(each.name)))

    def pixel(self, point):
        return self.screen.table.mapFromScene(on_screen(point))

    def grip(self, name):
        """A point of the piece that no commander stands on."""
        piece = self.piece(name)
        return piece.pose.point if piece.is_token else piece.pose.world(0.8 - piece.box.width / 2, -piece.box.depth / 2)

    def pick(self, name):
        click_at(self.screen.table, on_screen(self.grip(name)))
        return self

    def drag(self, name, east, north):
        x, y = self.grip(name)
        drag(self.screen.table.viewport(), self.pixel((x, y)), self.pixel((x + east, y + north)))
        return self

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.screen.table, key if isinstance(key, str) else Qt.Key(key))
        settle()
        return self

    def ready(self):
        for _side in range(2):
            click(self.screen, "Ready")
        return self
