"""The computer players' strength and speed, on seeds 0 to 99. The players change sides after each game, and the
scenario changes after every two. Times are of the processor, so a busy machine alters them little."""

import statistics
import time
from collections import Counter

import pytest

from suite.catalogue import GAMES
from suite.engine.game import PUBLIC
from suite.engine.table import TableGame
from suite.players.playing import PLAYERS, play_out
from suite.players.series import interval, sides_of
from suite.scenarios import find_scenario, shipped_scenarios

SEEDS = range(100)


class Timed:
    """A player, with its time in each turn. The novice fights a campaign's battles for it, to judge the map alone."""

    def __init__(self, player, game):
        self.player, self.game, self.turns = player, game, Counter()

    def __call__(self, decision):
        game, view, began = decision.game, decision.view, time.process_time()
        if game is not self.game:
            return PLAYERS["novice"](decision)
        plan = self.player(decision)
        seconds = time.process_time() - began
        self.turns[game.scene(view).turn if isinstance(game, TableGame) else view.board.turn] += seconds
        return plan

    @property
    def own_turns(self):
        """What it decides in the enemy's turn is charged to its own. A bag of chits is a turn of both sides'."""
        take_turns = isinstance(self.game, TableGame) and self.game.id != "yankees-rebels"
        return max(*self.turns, 1) / (2 if take_turns else 1)


def scenarios(game_id):
    return [find_scenario(name) for name in shipped_scenarios(game_id) or [game_id]]


def play(found, first, second, seed):
    """The first player's result, and whether anybody fought."""
    game, sides, fights = found.game, sides_of(found.game, found.start, seed % 2 == 1), []
    watch = None if isinstance(game, TableGame) else lambda state: fights.extend(state.board.battles)
    played = play_out(game, found.start, dict(zip(sides, (first, second), strict=True)), str(seed), watch)
    if isinstance(game, TableGame):
        fights = [gauge for gauge in game.scene(game.view(played.state, PUBLIC)).gauges if gauge.lost]
    return "drawn" if played.winner is None else "won" if played.winner == sides[0] else "lost", bool(fights)


@pytest.mark.parametrize(("opponent", "target"), [("random", 90), ("novice", 65)])
@pytest.mark.parametrize("game_id", GAMES)
def test_the_veteran(capsys, game_id, opponent, target):
    found, results, peaceful, spent, turns = scenarios(game_id), Counter(), 0, [], 0
    for seed in SEEDS:
        veteran = Timed(PLAYERS["veteran"], GAMES[game_id])
        result, fought = play(found[seed // 2 % len(found)], veteran, PLAYERS[opponent], seed)
        results[result] += 1
        peaceful += not fought
        spent, turns = [*spent, *veteran.turns.values()], turns + veteran.own_turns
    low, high = interval(results["won"], len(SEEDS))
    with capsys.disabled():
        print(
            f"\n{game_id}, veteran against {opponent}: {dict(results)}, wins {low:.0%} to {high:.0%}; "
            f"{peaceful} with no losses; a turn takes {sum(spent) / turns:.2f} s, at worst {max(spent):.2f} s"
        )
    assert results["won"] >= target
    assert peaceful < 10
    assert sum(spent) / turns <= 1
    assert max(spent) <= 3


@pytest.mark.parametrize(("game_id", "games", "target"), [("commands-colors", 30, 1), ("sicily", 10, 20)])
def test_a_whole_game_between_novices(capsys, game_id, games, target):
    found, seconds = scenarios(game_id), []
    for seed in range(games):
        began = time.process_time()
        play(found[seed // 2 % len(found)], PLAYERS["novice"], PLAYERS["novice"], seed)
        seconds.append(time.process_time() - began)
    with capsys.disabled():
        print(f"\n{game_id}, between novices: {statistics.mean(seconds):.2f} s, at worst {max(seconds):.2f} s")
    assert max(seconds) <= target
