"""Random actions through view, prompt, check and apply, with nothing stored: a computer player searches so."""

from dataclasses import replace

import pytest

from suite.players.playing import play_out
from suite.players.searching import at_random
from suite.scenarios import find_scenario

TARGET = 5000  # actions a second


@pytest.mark.parametrize("in_pairs", [False, True])
def test_random_actions_a_second(benchmark, in_pairs):
    found = find_scenario("adys")
    start = replace(found.start, tables=replace(found.start.tables, in_pairs=in_pairs))
    players = dict.fromkeys(("south", "north"), at_random)
    actions = benchmark.pedantic(
        lambda: sum(play_out(found.game, start, players, str(seed)).actions for seed in range(10)), rounds=5
    )
    benchmark.extra_info["actions a second"] = rate = round(actions / benchmark.stats["min"])
    assert rate >= TARGET
