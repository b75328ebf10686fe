"""How one army fares against another, when equal computer players command them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from suite.engine.game import AnyGame
from suite.engine.phrases import Phrase
from suite.engine.table import HasRosters, Strength
from suite.players.series import Fixture, Score, play_all, sides_of


@dataclass(frozen=True)
class Toll:
    name: Phrase
    bases: int
    lost: float  # on average


@dataclass(frozen=True)
class Prospect:
    score: Score
    tolls: tuple[tuple[Toll, ...], ...]  # of the first army, and of the second


def fixtures(game: AnyGame, starts: Sequence[Any], player: str, games: int) -> list[Fixture]:
    """`starts` has the first army on the first side, then on the second; they change ends after each game."""
    return [
        Fixture(game, starts[n % 2], sides_of(game, starts[n % 2], n % 2 == 1), (player, player), str(n))
        for n in range(games)
    ]


def forecast(
    matches: Sequence[Fixture], cores: int = 1, progress: Callable[[int, int], object] = lambda done, total: None
) -> Prospect:
    winners: list[int | None] = []
    armies: tuple[list[list[Strength]], ...] = ([], [])
    for place, played in enumerate(play_all(matches, cores, lambda: progress(len(winners), len(matches)))):
        fixture = matches[place]
        assert isinstance(fixture.game, HasRosters)
        winners.append(fixture.winner(played))
        strengths = fixture.game.strengths(played.state)
        for army, side in zip(armies, fixture.sides, strict=True):
            army.append([each for each in strengths if each.side == side])
        progress(len(winners), len(matches))
    return Prospect(Score.of(winners), tuple(tuple(map(_toll, zip(*army, strict=True))) for army in armies))


def _toll(ends: Sequence[Strength]) -> Toll:
    return Toll(ends[0].name, ends[0].began, fmean(each.began - each.left for each in ends))
