"""House content gives each side 35 to 65 % between novices, on seeds 0 to 99. A draw counts as half."""

import pytest

from suite.armies.completion import complete
from suite.armies.roster import Roster
from suite.armies.shipped import shipped_lists
from suite.campaign.shipped import shipped_campaigns
from suite.catalogue import ARMY_RULES, BATTLES
from suite.players.forecast import fixtures
from suite.players.series import Fixture, Score, interval, play_all, sides_of
from suite.scenarios import TABLE_GAMES, battle_of, find_scenario, shipped_scenarios

GAMES = 100
LISTS = {name: each for name, each in shipped_lists(ARMY_RULES).items() if each.rules.game in BATTLES}
PAIRS = sorted({tuple(sorted((name, each.opponent))) for name, each in LISTS.items()})


def judge(capsys, name, matches):
    score = Score.of(each.winner(played) for each, played in zip(matches, play_all(matches), strict=True))
    low, high = interval(score.share * GAMES, GAMES)
    with capsys.disabled():
        print(f"\n{name}: {score.share:.1%} ({low:.0%} to {high:.0%}), {score}")
    assert 0.35 <= score.share <= 0.65


@pytest.mark.parametrize("name", [*shipped_scenarios(*TABLE_GAMES), *shipped_campaigns()])
def test_scenario(capsys, name):
    found = find_scenario(name)
    sides = sides_of(found.game, found.start)
    matches = [Fixture(found.game, found.start, sides, ("novice", "novice"), str(seed)) for seed in range(GAMES)]
    judge(capsys, f"{name}, {sides[0]}", matches)


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_pair_of_lists(capsys, pair):
    """Castrum completes both armies at the usual points, and they change ends after each game."""
    rosters = [complete(Roster(name, LISTS[name], LISTS[name].rules.usual_points)) for name in pair]
    battles = [battle_of("", each, None) for each in (rosters, rosters[::-1])]
    judge(capsys, " against ".join(pair), fixtures(battles[0].game, [each.start for each in battles], "novice", GAMES))
