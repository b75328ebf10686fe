"""A test run: the campaign played many times by equal computer players, and what came of it."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from suite.campaign.state import State
from suite.campaign.tables import Tables
from suite.engine.game import AnyGame
from suite.players.series import Fixture, Score, interval, play_all

FAIR = (0.35, 0.65)  # the first side's share of the wins


@dataclass(frozen=True)
class Trial:
    score: Score  # the first side's
    points: tuple[float, ...]  # each side's, on average
    turns: float
    ended_early: int  # by a fallen city, or for want of armies

    @property
    def margin(self) -> tuple[float, float]:
        """The 95 % interval of the first side's share."""
        return interval(self.score.share * self.score.games, self.score.games)

    @property
    def is_fair(self) -> bool | None:
        """None while the interval lies across either bound."""
        low, high = self.margin
        if low > FAIR[1] or high < FAIR[0]:
            return False
        return True if FAIR[0] <= low and high <= FAIR[1] else None


def trial(
    game: AnyGame,
    tables: Tables,
    player: str,
    games: int,
    cores: int = 1,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Trial:
    """The seeds are 0, 1, 2..., so that the same design gives the same figures."""
    fixtures = [Fixture(game, tables, tables.side_ids, (player, player), str(seed)) for seed in range(games)]
    winners: list[int | None] = []
    ends: list[State] = []
    for played in play_all(fixtures, cores, lambda: progress(len(ends), games)):
        winners.append(fixtures[0].winner(played))
        ends.append(played.state)
        progress(len(ends), games)
    boards = [end.board for end in ends]
    return Trial(
        Score.of(winners),
        tuple(fmean(board.tracks_of(side).score for board in boards) for side in tables.side_ids),
        fmean(board.turn for board in boards),
        sum(bool(board.defeats) for board in boards),
    )
