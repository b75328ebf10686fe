"""Players of Yankees & Rebels. They choose as the random player does, and act by real clicks."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from suite.engine.match import Match
from suite.games.yankees_rebels.game import YankeesRebels
from suite.store.matches import NewJournal
from suite.ui.shelves import BATTLES
from tests.ui.driving import click, dialog, find, open_tab, select, settle
from tests.ui.table.generals import Generals


class Rebels(Generals):
    def begin(self, scenario, mode="Standard", far="A person"):
        click(self.window, "New battle")
        open_tab(dialog(self.window), "Yankees & Rebels")
        select(find(dialog(self.window), "Rules", QComboBox), mode)
        select(find(dialog(self.window), "Far side", QComboBox), far)
        click(dialog(self.window), scenario)
        return self

    def open(self, start, **options):
        journal = NewJournal(self.shell.desk.library.database, BATTLES.kind, start.tables.name)
        Match.start(YankeesRebels(), start, journal, "club night", **options)
        self.shell.desk.item_wanted.emit(journal.item_id)
        settle()
        return self

    def unveil(self):
        click(self.screen, "Open my roster…")
        click(self.workspace.curtain, f"I am {self.battle.gauge(self.battle.seat).name}")
        return self

    def pick(self, unit):
        QTest.keyClick(self.screen.table, Qt.Key.Key_Escape)
        return self.click_on(self.piece(str(unit)).pose.point)

    def give(self, action):
        buttons = {choice.action: str(choice.label) for choice in self.battle.prompt.choices}
        if action in buttons:
            click(self.screen, buttons[action])
            return
        if not self.battle.prompt.about:
            self.pick(action.unit)
        if action.kind in ("withdraw", "recover"):
            click(self.screen, action.kind.capitalize())
        if action.kind != "recover":
            spot = next(spot for spot in self.screen.hand.spots if spot.action == action)
            self.click_on((spot.at[0] + 3.15 * spot.is_shared, spot.at[1]))  # beside a friend, and not on him
