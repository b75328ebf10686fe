"""Players at a table of hexes. They choose as the random player does, and act by real clicks."""

import random

from PySide6.QtWidgets import QComboBox, QWidget

from suite.drawing.inks import on_screen
from tests.ui.driving import click, click_at, dialog, find, open_tab, select, settle, words
from tests.ui.table.players import Players


class Generals(Players):
    def begin(self, scenario, mode="One"):
        click(self.window, "New battle")
        open_tab(dialog(self.window), "Commands & Colors")
        select(find(dialog(self.window), "Rules", QComboBox), mode)
        click(dialog(self.window), scenario)
        return self

    @property
    def workspace(self):
        return self.shell.workspaces["battle"]

    def click_on(self, point):
        click_at(self.screen.table, on_screen(point))
        return self

    def unveil(self):
        name = self.battle.gauge(self.battle.seat).name
        click(self.screen, f"Hand over to {name}" if self.battle.prompt.is_secret else f"{name}'s cards…")
        click(self.workspace.curtain, f"I am {name}")
        return self

    def all_that_is_shown(self):
        self.battle.replay(self.battle.replaying)
        settle()
        tips = [(each.toolTip(), each.accessibleName()) for each in self.workspace.findChildren(QWidget)]
        return words(self.workspace), sorted(tips), self.workspace.grab().toImage()

    def concede(self):
        self.play(until=lambda battle: battle.waits_for_the_curtain).unveil()
        click(self.screen, "Concede…")
        click(dialog(self.window), "Concede")

    def play(self, until=lambda battle: False):
        battle, rng = self.battle, random.Random(1)
        while not (battle.outcome or until(battle)):
            if battle.match.needed_roll:
                click(self.screen, "Roll for me")
                continue
            steps = len(battle.match.steps)
            action = rng.choice(battle.game.allowed(battle.match.view(battle.seat), rng))
            self.give(action)
            if not battle.match.needed_roll:
                assert battle.game.actions.load(battle.match.steps[steps].given) == action
        return self

    def give(self, action):
        battle = self.battle
        if battle.waits_for_the_curtain or (getattr(action, "how", "") == "first-strike" and not battle.is_solo):
            self.unveil()
        buttons = {choice.action: str(choice.label) for choice in battle.prompt.choices}
        buttons |= {offer.action: f"{offer.label}: {card.name}" for card in battle.scene.hand for offer in card.offers}
        if action in buttons:
            click(self.screen, buttons[action])
            return
        if action.kind == "order" or not battle.prompt.about:
            self.click_on(self.piece(action.piece).pose.point)
        if action.kind != "order":
            self.click_on(next(spot.at for spot in self.screen.hand.spots if spot.action == action))
