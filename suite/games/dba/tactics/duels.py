"""The exact odds between two troop types, in floats, and remembered."""

from functools import cache
from itertools import product
from typing import NamedTuple

from suite.engine.memos import remembered
from suite.engine.plane import Pose
from suite.games.dba.fates import LOSERS, WINNERS, Result, result_of
from suite.games.dba.state import Element
from suite.games.dba.tables import House

_GROUND = 0.04  # of an element, for making the enemy give way


class Party(NamedTuple):
    code: str
    bonus: int = 0  # all but its own factor and the going
    is_in_bad: bool = False
    is_trapped: bool = False  # giving way would destroy it


class Odds(NamedTuple):
    kills: float
    dies: float
    drives: float  # the enemy gives way
    yields: float

    def worth(self, own: float, other: float) -> float:
        return self.kills * other - self.dies * own + (self.drives - self.yields) * _GROUND


def _kind(code: str) -> str:
    return Element("", "", code, Pose(0, 0)).kind


@remembered(4096)
def _tally(total: int, fates: tuple[Result, ...], other: int, others: tuple[Result, ...]) -> Odds:
    """The fates are those of a tie, of being beaten and of being doubled."""

    def share(own: int, foe: int, results: tuple[Result, ...], *wanted: Result) -> float:
        rolls = product(range(own + 1, own + 7), range(foe + 1, foe + 7))
        return sum(a <= b and results[(a < b) * (1 + (2 * a <= b))] in wanted for a, b in rolls) / 36

    own, theirs, ways = (total, other, fates), (other, total, others), (Result.RECOILS, Result.FLEES)
    return Odds(
        share(*theirs, Result.DESTROYED), share(*own, Result.DESTROYED), share(*theirs, *ways), share(*own, *ways)
    )


class Duels:
    def __init__(self, house: House) -> None:
        self._house = house
        self.fight, self.shot, self.support = cache(self._fight), cache(self._shot), cache(self._support)

    def _factor(self, own: Party, other: Party) -> int:
        troop = self._house.by_code[own.code]
        return (troop.horse if self._house.by_code[other.code].mounted else troop.foot) + own.bonus

    def _fates(self, loser: Party, winner: str, has_charged: bool = False) -> tuple[Result, ...]:
        row, column = LOSERS.index(_kind(loser.code)), WINNERS.index(winner)
        found = [
            result_of(fates[row][column], loser.is_in_bad, has_charged, False)
            for fates in (self._house.beaten, self._house.doubled)
        ]
        tie = Result.DESTROYED if loser.code == "SCh" and winner in LOSERS else Result.STANDS
        return tie, *(Result.DESTROYED if loser.is_trapped and each is not Result.STANDS else each for each in found)

    def _total(self, own: Party, other: Party) -> int:
        troop = self._house.by_code[own.code]
        is_mired = (own.is_in_bad and not troop.loose) or (troop.mounted and other.is_in_bad)
        return self._factor(own, other) - is_mired * self._house.figures.bad_going

    def _fight(self, attacker: Party, target: Party) -> Odds:
        return _tally(
            self._total(attacker, target),
            self._fates(attacker, _kind(target.code), True),
            self._total(target, attacker),
            self._fates(target, _kind(attacker.code)),
        )

    def _shot(self, shooter: Party, target: Party) -> Odds:
        """With no reply."""
        own, other = (
            (factor + first.bonus if (factor := self._house.by_code[first.code].shooting) else self._factor(first, to))
            for first, to in ((shooter, target), (target, shooter))
        )
        kind = _kind(shooter.code)
        fates = self._fates(target, f"{kind if kind in ('Art', 'WWg') else 'Bw'} shot")
        return _tally(own, (Result.STANDS,) * 3, other, fates)

    def _support(self, front: str, rear: str, enemy: str) -> tuple[int, bool]:
        """What a second rank adds in good going, and whether it falls with the first."""
        figures, (kind, second, foe) = self._house.figures, (_kind(each) for each in (front, rear, enemy))
        if kind == second and kind in ("Pk", "Wb") and foe not in ("Cv", "LH", "SCh", "Bw", "Ps"):
            return (figures.pike_support, False) if kind == "Pk" else (figures.warband_support, True)
        if kind == second == "Sp" and foe in ("Kn", "Sp"):
            return figures.spear_support, True
        if second == "Ps" and kind in ("Sp", "Bd", "Ax") and (self._house.by_code[enemy].mounted or foe == "Wb"):
            return figures.psiloi_support, True
        return 0, False


@remembered(4)
def duels_of(house: House) -> Duels:
    return Duels(house)
