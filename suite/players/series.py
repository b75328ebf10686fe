"""Many games between two contenders, and what can be said from them."""

import math
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from suite.engine.game import AnyGame
from suite.players.playing import PLAYERS, Played, play_out

CORES = os.cpu_count() or 1
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Fixture:
    """One game. Each pair holds what is the first contender's, then what is the second's."""

    game: AnyGame
    start: Any
    sides: tuple[str, ...]
    players: tuple[str, ...]
    seed: str

    def play(self) -> Played:
        players = {side: PLAYERS[name] for side, name in zip(self.sides, self.players, strict=True)}
        return play_out(self.game, self.start, players, self.seed)

    def winner(self, played: Played) -> int | None:
        return None if played.winner is None else self.sides.index(played.winner)


def sides_of(game: AnyGame, start: Any, swapped: bool = False) -> tuple[str, ...]:
    sides = tuple(dict.fromkeys(game.seats(start).values()))
    return sides[::-1] if swapped else sides


def play_all(
    fixtures: Sequence[Fixture], cores: int = 1, pulse: Callable[[], object] = lambda: None
) -> Iterator[Played]:
    """In the fixtures' order, and the same on any number of cores. `pulse` may raise, which stops every game."""
    if cores == 1:
        yield from (fixture.play() for fixture in fixtures)
        return
    # Spawned, because a fork of a process with a window and threads may hang. Ctrl+C is for this process alone.
    spawning = multiprocessing.get_context("spawn")
    with spawning.Pool(min(cores, len(fixtures)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        games, left = pool.imap(Fixture.play, fixtures), len(fixtures)
        while left:
            pulse()
            with suppress(multiprocessing.TimeoutError):
                yield games.next(0.05)
                left -= 1


@dataclass(frozen=True)
class Score:
    """The first contender's."""

    won: int
    drawn: int
    lost: int

    @classmethod
    def of(cls, winners: Iterable[int | None]) -> "Score":
        return cls(*map(list(winners).count, (0, None, 1)))

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        """A draw counts as half."""
        return (self.won + self.drawn / 2) / self.games


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's, at 95 %. Unlike the usual formula it holds for few games, and for a clean sweep."""
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(middle - half, 0), min(middle + half, 1)
