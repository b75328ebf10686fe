"""DBA: actions a second, and 500 random games."""

import time
from collections import Counter
from typing import get_args

from suite.engine.dice import SeededDice
from suite.games.dba.actions import Action, Revolt
from suite.players.playing import play_out
from suite.players.searching import at_random
from tests.games.dba.battles import random_battle, shipped
from tests.games.dba.positions import GAME

RANDOM = {"south": at_random, "north": at_random}


def report(capsys, text):
    with capsys.disabled():
        print(f"\n{text}")


def test_actions_a_second(capsys):
    """Whole games, with their set-up and the random player's search for an allowed move."""
    scenarios, started = shipped(), time.process_time()
    actions = sum(play_out(GAME, scenarios[seed % 3], RANDOM, str(seed)).actions for seed in range(150))
    rate = actions / (time.process_time() - started)
    report(capsys, f"DBA, random play: {rate:.0f} actions a second over {actions} actions")
    assert rate >= 1000


def test_checks_and_applies_a_second(capsys):
    """What a search pays for an action that it has chosen."""
    steps = [
        (state, action) for seed in range(0, 90, 3) for state, action in random_battle(seed) if action and state.turn
    ]
    dice = SeededDice("")
    for state, _action in steps:
        known = state.memo["contacts"]
        state.memo.clear()
        state.memo["contacts"] = known  # as `apply` hands a state on
    started = time.process_time()
    for state, action in steps:
        GAME.check(GAME.view(state, GAME.asked(state)), action)
        GAME.apply(state, GAME.asked(state), action, dice)
    rate = len(steps) / (time.process_time() - started)
    report(capsys, f"DBA, check and apply: {rate:.0f} actions a second over {len(steps)} actions")
    assert rate >= 1000


def test_500_random_games_end_with_no_fault(capsys):
    kinds, won = Counter(), 0
    for seed in range(500):
        *steps, (last, _none) = random_battle(seed)
        kinds.update(type(action) for _state, action in steps)
        won += GAME.outcome(last).winner is not None
    report(capsys, f"500 random games: {won} won before nightfall; { {kind.__name__: n for kind, n in kinds.items()} }")
    assert won > 400
    assert set(kinds) >= set(get_args(Action)) - {Revolt}  # which needs artillery to win a town, and then a 6
