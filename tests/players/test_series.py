import multiprocessing
from concurrent.futures import CancelledError

import pytest

from suite.armies.roster import Entry, Roster
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.players.forecast import fixtures, forecast
from suite.players.series import Score, interval
from suite.scenarios import battle_of


# From Wilson's formula, with z = 1.96.
@pytest.mark.parametrize(
    ("won", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_the_interval(won, games, low, high):
    assert interval(won, games) == pytest.approx((low, high), abs=5e-5)
    assert interval(games - won, games) == pytest.approx((1 - high, 1 - low), abs=5e-5)


def test_a_draw_counts_as_half():
    assert Score.of([0, 0, None, 1, 0]) == Score(won=3, drawn=1, lost=1)
    assert Score(3, 1, 1).share == 0.7


@pytest.fixture(scope="module")
def one_sided():
    alamanni = shipped_lists(ARMY_RULES)["alamanni"]
    many = Roster("Many", alamanni, 100, (Entry("Warband", 6), Entry("Warband", 5), Entry("Warband", 4)))
    few = Roster("Few", alamanni, 100, (Entry("Warband", 1),))
    battles = [battle_of("", each, None) for each in ((many, few), (few, many))]
    return fixtures(battles[0].game, [each.start for each in battles], "novice", 4)


def test_a_forecast_follows_each_army_from_end_to_end_and_is_the_same_on_any_number_of_cores(one_sided):
    seen = []
    prospect = forecast(one_sided, 2, lambda done, total: seen.append((done, total)))
    assert prospect == forecast(one_sided, 1)
    assert [each.sides[0] for each in one_sided] == ["south", "north", "south", "north"]
    assert prospect.score == Score(4, 0, 0)
    assert [[toll.bases for toll in army] for army in prospect.tolls] == [[6, 5, 4], [1]]
    assert all(0 <= toll.lost <= toll.bases for army in prospect.tolls for toll in army)
    assert (seen[0], seen[-1], seen == sorted(seen)) == ((0, 4), (4, 4), True)


def test_a_cancelled_forecast_leaves_no_process(one_sided):
    def cancel(_done, _total):
        raise CancelledError

    with pytest.raises(CancelledError):
        forecast(one_sided * 100, 2, cancel)
    assert multiprocessing.active_children() == []
