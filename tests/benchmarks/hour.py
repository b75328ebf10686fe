"""An hour at the window, in a process of its own. It prints a census after the warm-up and another at the end."""

import gc
import json
import random
import re
import sys
import time
from collections import Counter
from functools import _lru_cache_wrapper
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from PySide6.QtCore import QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox
from shiboken6 import createdByPython

from suite.catalogue import GAMES, HEX_GAMES
from suite.engine import match as matches
from suite.engine.game import PUBLIC
from suite.scenarios import TABLE_GAMES, find_scenario
from suite.ui.application import Castrum
from suite.ui.computer.opponent import PACES
from suite.ui.shelves import SHELVES
from tests.engine.playing import random_move
from tests.ui.campaign.club import Club
from tests.ui.driving import click, dialog, find, open_tab, select, settle
from tests.ui.table.generals import Generals
from tests.ui.table.rebels import Rebels

# An hour is 3 rounds of 6 sittings of 50 actions, the computer's included: 900, or one every 4 seconds with no pause.
WARM_UP, ROUNDS, SITTING = 1, 3, 50


def wait_until(is_so):
    while not is_so():
        settle()
        time.sleep(0.02)


class Evening:
    """Every round takes up the same battles and campaign where they were left, and begins anew any that is over."""

    def __init__(self, shell):
        self.shell, self.window, self.rng, self.actions = shell, shell.window, random.Random(1), 0
        self.documents = {item.kind: item.id for item in shell.desk.library.items()}
        self.untouched = [self.begin(game) for game in ("dba", "sicily")]
        self.running = {game: self.begin(game) for game in GAMES}

    def begin(self, game):
        click(self.window, "Library")
        if game in TABLE_GAMES:
            click(self.window, "New battle")
            open_tab(dialog(self.window), GAMES[game].name)
            select(find(dialog(self.window), "Far side", QComboBox), "Computer, veteran")
            click(dialog(self.window), find_scenario(game).name)
        else:
            Club(self.shell).begin()
        return self.shell.current.item_id

    def round(self):
        for game, item in self.running.items():
            self.shell.open_item(item)
            settle()
            left = SITTING
            while left > 0:
                played = self.fight(game, left) if game in TABLE_GAMES else self.wage(left)
                self.actions += played
                if (left := left - played) > 0:
                    self.running[game] = self.begin(game)
            self.shell.current.exports()[0].make()
        self.look_round()

    def fight(self, game, actions):
        """Against the computer. Hex games are played by clicks; elsewhere a click selects, and the move is given."""
        table = (Rebels if game == "yankees-rebels" else Generals)(self.shell)
        battle = table.battle
        start = len(battle.match.steps)
        for turn in count():
            wait_until(lambda: battle.computer_seat is None)
            if battle.outcome or len(battle.match.steps) - start >= actions:
                break
            if turn == 8:
                click(table.screen, "Hint")
                wait_until(lambda: battle.adviser.plan)
            action = self.rng.choice(battle.game.allowed(battle.match.view(battle.seat), self.rng))
            if game in HEX_GAMES:
                table.give(action)
                continue
            if battle.pieces:
                table.pick(piece := self.rng.choice(list(battle.pieces)))
                QTest.mouseMove(table.screen.table.viewport(), table.pixel(table.grip(piece)))
            assert battle.act(action)
            settle()
        return len(battle.match.steps) - start

    def wage(self, actions):
        """Two people, so that a screen is built and thrown away at every curtain."""
        club = Club(self.shell)
        campaign = club.workspace.campaign
        for done in range(actions):
            if campaign.match.outcome():
                return done
            seat, action = random_move(campaign.match.game, campaign.match.state, ("rome", "carthage"), self.rng)
            club.sit(seat.title())
            campaign.run(lambda match, seat=seat, action=action: match.act(seat, action))
            settle()
        click(club.sit(PUBLIC.title()).window, "Chronicle")
        dialog(self.window).reject()
        settle()
        return actions

    def look_round(self):
        for kind in ("battle", "campaign", "scenario", "design", "roster"):
            self.shell.create(SHELVES[kind])
            settle()
            dialog(self.window).reject()
        for item in (*self.documents.values(), *self.untouched):
            self.shell.open_item(item)
            settle()
            self.shell.current.close_item()
        for shown in (True, False):
            self.shell.show_rules(shown)
            settle()
        click(self.window, "Library")


def megabytes(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def census(evening):
    """Caches that have a limit are emptied before objects are counted, so one that has none counts as a leak."""
    QTest.qWait(1000)
    settle()
    resident = megabytes("VmRSS")
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) is _lru_cache_wrapper and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()
    roots = [QApplication.instance(), *(each for each in QApplication.topLevelWidgets() if each.parent() is None)]
    owned = (each for root in roots for each in (root, *root.findChildren(QObject)))
    qobjects = Counter(f"{type(each).__name__} of {type(each.parent()).__name__}" for each in owned)
    # Searching the window for a button, as this file does, leaves a wrapper for each one that Qt itself made.
    ours = (each for each in gc.get_objects() if not issubclass(type(each), QObject) or createdByPython(each))
    objects = Counter(type(each).__name__ for each in ours)
    figures = {"actions": evening.actions, "resident": resident, "peak": megabytes("VmHWM")}
    print(json.dumps(figures | {"objects": objects, "qobjects": qobjects}), flush=True)


def main():
    seeds = count()
    matches.secrets = SimpleNamespace(token_hex=lambda _bytes: str(next(seeds)))
    PACES["steady"] = ("Steady", 0)
    QApplication([])
    castrum = Castrum()
    castrum.window.resize(1366, 768)
    wait_until(lambda: castrum.body and castrum.body.isVisible())
    evening = Evening(castrum.shell)
    for rounds in (WARM_UP, ROUNDS):
        for _round in range(rounds):
            evening.round()
            print(f"{evening.actions} actions, {megabytes('VmRSS'):.0f} MB", file=sys.stderr)
        census(evening)
    castrum.close()


if __name__ == "__main__":
    main()
