"""Two players at one screen. They read what it shows, and work it by real events."""

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPushButton, QSpinBox

from suite.drawing.campaign_map import zone_rect
from suite.ui.campaign.forms import Card
from tests.ui.driving import choose, click, click_at, dialog, find, find_all, open_card, select, type_in, visible


class Club:
    def __init__(self, shell):
        self.shell, self.window = shell, shell.window

    @property
    def workspace(self):
        return self.shell.workspaces["campaign"]

    @property
    def screen(self):
        return self.workspace.shown

    @property
    def board(self):
        return self.workspace.chair.view.board

    def begin(self, name="Tuesday league", typed_dice=False, **computers):
        """Carthage="novice"."""
        click(self.window, "New campaign")
        type_in(find(dialog(self.window), "Name", QLineEdit), name)
        for side, level in computers.items():
            select(find(dialog(self.window), side, QComboBox), f"Computer, {level}")
        if typed_dice:
            select(find(dialog(self.window), "Dice", QComboBox), "We roll")
        click(dialog(self.window), "Begin")
        return self

    def sit(self, viewer, passphrase=""):
        if self.workspace.chair.viewer != viewer.lower():
            click(self.window, f"Screen: {viewer}")
            if passphrase:
                type_in(self.screen.passphrase, passphrase)
            if viewer != "Public":
                click(self.screen, "Open the desk" if viewer == "Referee" else f"I am {viewer}")
        return self

    def more(self, entry):
        choose(find(self.window, "More", QPushButton), entry)

    def cards(self, start=""):
        return [card for card in visible(self.screen.agenda, Card) if start in card.accessibleName()]

    def raise_armies(self, side, *armies):
        """Each army is the troops that it adds to its CORE."""
        self.sit(side)
        for place, extras in enumerate(armies):
            if place:
                click(self.screen, "Add an army")
            for troop in extras:
                click(self.screen, f"Add {troop}")
        click(self.screen, "Seal the armies")
        return self

    def muster(self):
        self.raise_armies("Rome", [], ["Heavy infantry", "Heavy infantry", "Leader", "Light cavalry"], ["Auxilia"])
        return self.raise_armies("Carthage", [], ["Elephants", "Elephants", "Light cavalry"], ["Warriors"])

    def send(self, army, zone):
        view = self.screen.map
        click_at(view, view.places[army].center())
        click_at(view, zone_rect(self.workspace.chair.view.tables.map, zone).center())

    def order(self, side, **moves):
        """_2="mylae" sends the side's second army there."""
        self.sit(side)
        for number, zone in moves.items():
            self.send(f"{side.lower()}-{number[1:]}", zone)
        click(self.screen, "Seal the orders")
        return self

    def answer(self, question, choice=None):
        """The first choice, unless one is named."""
        card = self.cards(question)[0]
        options = [each for each in visible(card, QAbstractButton) if each.isCheckable()]
        click(next(each for each in options if each.text().startswith(choice or "")))
        click(card, "Confirm")

    def prepare(self, **stakes):
        for side in ("Rome", "Carthage"):
            self.sit(side)
            while self.cards("Choose your edge"):
                self.answer("Choose your edge")
            while self.cards("Set your stake"):
                self.answer("Set your stake", stakes.get(side.lower()))

    def open_result(self, zone):
        if self.offers("Show the public view"):
            click(self.screen, "Show the public view")
        click(self.cards(f"Fight the battle at {zone}")[0], "Enter the result…")
        click(dialog(self.window), "Show the stakes")
        return dialog(self.window)

    def fill_result(self, form, winner, **losses):
        """Rome={"Auxilia": 2}."""
        for side, lost in losses.items():
            for troop, count in lost.items():
                type_in(find(find(form, side), troop, QSpinBox), count)
        click(form, f"{winner} won")

    def settle_loyalty(self):
        if self.board.grumbles:
            self.sit("Carthage")
            click(self.cards("Answer the mercenaries")[0], "Confirm")
        return self

    def turn(self, rome=None, carthage=None):
        return self.order("Rome", **rome or {}).order("Carthage", **carthage or {}).settle_loyalty()

    def march_to_battle(self):
        """The second armies meet at Centuripae in turn 3, by road all the way."""
        self.turn({"_2": "tauromenium", "_3": "mylae"}, {"_2": "enna", "_3": "heraclea"})
        self.turn({"_2": "catana"})
        return self.order("Rome", _2="centuripae").order("Carthage", _2="centuripae")

    def offers(self, name):
        return bool(find_all(self.window, name, QAbstractButton))


def reopen(start, name="Tuesday league"):
    """Quits, starts again, and opens the campaign from its card in the library."""
    shell = start()
    open_card(shell.library_page.grid, name)
    return Club(shell)
