"""The fights of a bound, in their best order: whoever gives way leaves his neighbours overlapped."""

from functools import cache
from typing import NamedTuple

from suite.games.dba.state import Face
from suite.games.dba.tactics.appraisal import ranked
from suite.games.dba.tactics.duels import Odds, Party
from suite.games.dba.tactics.stances import Foe
from suite.games.dba.tactics.survey import Spot, Survey

_LEFT, _RIGHT, _FRONT = Face.LEFT, Face.RIGHT, Face.FRONT
Faces = frozenset[Face]


class Fight(NamedTuple):
    own: Party
    other: Party
    stake: float
    prize: float
    own_clear: tuple[bool, bool] = (False, False)  # not yet overlapped, on our left and on our right
    his_clear: tuple[bool, bool] = (False, False)


class Fights:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._duel = survey, survey.duels.fight
        self.of, self.odds, self.goes_first = cache(self._of), cache(self._odds), cache(self._goes_first)

    def _of(self, spot: Spot, foe: Foe, second: str, faces: Faces, overlaps: Faces, free: Faces) -> Fight:
        """`faces` and `overlaps` are where the enemy is struck and overlapped, and `free` where he overlaps."""
        survey, own, is_frontal = self._survey, spot.stance, _FRONT in faces
        is_backed = is_frontal and Face.REAR not in faces
        bonus, stake = ranked(survey, own, second, foe)
        theirs, prize = ranked(survey, foe, foe.second.code if foe.second and is_backed else "", own)
        mine, his = frozenset(face for _foe, face in spot.struck), faces
        if is_open := is_frontal and not foe.element.post:
            mine, his = mine | free, faces | overlaps
            bonus, theirs = bonus + (own.slope > 0), theirs + (foe.slope > 0)
        is_shut_in = len(faces) > 1 or (is_frontal and survey.is_trapped(foe))
        return Fight(
            Party(own.code, bonus - len(mine), own.is_in_bad, bool(spot.struck) or survey.is_trapped(own)),
            Party(foe.code, theirs - len(his) + 1, foe.is_in_bad, is_shut_in),
            stake,
            prize,
            (is_open and _LEFT not in mine, is_open and _RIGHT not in mine),
            (is_open and _RIGHT not in his, is_open and _LEFT not in his),
        )

    def _odds(self, fight: Fight, left: Fight | None, right: Fight | None) -> Odds:
        """After those of its neighbours."""
        cases = [(1.0, fight.own, fight.other)]
        for before, own_clear, his_clear in zip((left, right), fight.own_clear, fight.his_clear, strict=True):
            if before:
                odds = self._duel(before.own, before.other)
                won, lost = (odds.kills + odds.drives) * his_clear, (odds.dies + odds.yields) * own_clear
                cases = [
                    (chance * share, own._replace(bonus=own.bonus - mine), other._replace(bonus=other.bonus - his))
                    for chance, own, other in cases
                    for share, mine, his in ((won, 0, 1), (lost, 1, 0), (1 - won - lost, 0, 0))
                    if share
                ]
        found = [[chance * each for each in self._duel(own, other)] for chance, own, other in cases]
        return Odds(*map(sum, zip(*found, strict=True)))

    def _goes_first(self, left: Fight, right: Fight) -> bool:
        """Whether the left one of two neighbours should."""

        def worth(fight: Fight, *before: Fight | None) -> float:
            return self.odds(fight, *before).worth(fight.stake, fight.prize)

        return worth(right, left, None) - worth(right, None, None) >= worth(left, None, right) - worth(left, None, None)
