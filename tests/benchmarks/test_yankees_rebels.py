"""Random play of the shipped scenarios, with nothing stored."""

import pytest

from suite.players.playing import play_out
from suite.players.searching import at_random
from suite.scenarios import find_scenario, shipped_scenarios

TARGET = 5000  # actions a second
SCENARIOS = list(shipped_scenarios("yankees-rebels"))


def play(game, start, seed, watch=None):
    return play_out(game, start, dict.fromkeys(game.seats(start), at_random), str(seed), watch)


@pytest.mark.parametrize("name", SCENARIOS)
def test_random_actions_a_second(benchmark, name):
    found = find_scenario(name)
    actions = benchmark.pedantic(
        lambda: sum(play(found.game, found.start, seed).actions for seed in range(5)), rounds=3
    )
    benchmark.extra_info["actions a second"] = rate = round(actions / benchmark.stats["min"])
    assert rate >= TARGET


def test_500_random_games_end_with_no_fault(capsys):
    """Every scenario in every mode, with and without the sharing of losses."""
    found, actions = [find_scenario(name) for name in SCENARIOS], 0
    game = found[0].game
    starts = [
        start
        for even in (0, 1)
        for each in found
        for _name, start in game.modes(game.with_house_values(each.start, {"options/even_losses": even}))
    ]

    def watch(state):
        assert game.faults(state) == []

    for seed in range(500):
        actions += play(game, starts[seed % len(starts)], seed, watch).actions
    with capsys.disabled():
        print(f"\nyankees-rebels: 500 random games, {actions} actions, no fault")
