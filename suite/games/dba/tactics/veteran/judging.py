"""The veteran's appraisal. Unlike the habit's, it counts what one fight does for the next, whom he pins, and where a
pursuit would take him."""

import math
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from suite.games.dba.state import Face
from suite.games.dba.tactics.appraisal import IN_LINE, Appraisal, in_file, shots_of
from suite.games.dba.tactics.duels import Odds
from suite.games.dba.tactics.stances import Foe, Stance
from suite.games.dba.tactics.survey import Spot, Survey
from suite.games.dba.tactics.veteran.fights import Fight, Fights
from suite.games.dba.tactics.veteran.threats import Flank, Threats

_KEENNESS = 0.005  # of an element, for each fight; it grows fast once his patience ends
_FURTHER = 0.9  # each further attack of the enemy's is less likely to find a PIP
_OPEN, _GUARDED, _BROKEN = Flank


class _Line(NamedTuple):
    """Some places, by the keys of their front corners."""

    by_left: dict[int, Spot]
    by_right: dict[int, Spot]

    def neighbours(self, own: Stance) -> tuple[Spot | None, Spot | None]:
        return self.by_right.get(own.left_key), self.by_left.get(own.right_key)

    def second(self, own: Stance) -> str:
        return found.stance.code if (found := self.by_left.get(own.rear_key)) else ""


def _line_of(spots: Collection[Spot]) -> _Line:
    return _Line({each.stance.left_key: each for each in spots}, {each.stance.right_key: each for each in spots})


class Judge:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._fights, self._threats = survey, Fights(survey), Threats(survey)
        self._shots = cache(lambda spot: shots_of(survey, spot))
        self._care = 1 / math.sqrt(survey.haste)

    def appraise(self, spots: Collection[Spot]) -> Appraisal:
        line, rears = _line_of(spots), {each.stance.rear_key for each in spots}
        places = order = blows = 0.0
        fronts = []
        for spot in spots:
            own = spot.stance
            places += spot.worth
            if own.right_key in line.by_left and not own.is_in_bad:
                order += IN_LINE
            if second := line.by_left.get(own.rear_key):
                order += in_file(own, second.stance)
            if spot.near and own.left_key not in rears:
                blows += self._shots(spot)
                fronts.append(spot)
        fights, fought = self._fights_of(spots, line), dict[Spot | None, Odds]()
        for spot, fight in fights.items():
            fought[spot] = odds = self._fights.odds(fight, *self._earlier(spot, fights, line))
            blows += odds.worth(fight.stake, fight.prize)
        places += _KEENNESS * self._survey.haste**2 * len(fights)
        return Appraisal(
            places, self._care * order, blows, len(fights), self._care * self._danger(fronts, line, fought)
        )

    def sequence(self, spots: Collection[Spot]) -> list[str]:
        """Those that have a fight, in the order to take them."""
        line = _line_of(spots)
        fights = self._fights_of(spots, line)

        def wait(spot: Spot) -> int:
            pairs = zip(line.neighbours(spot.stance), self._earlier(spot, fights, line), strict=True)
            return max((1 + wait(other) for other, is_earlier in pairs if other and is_earlier), default=0)

        def doubt(spot: Spot) -> float:
            odds = self._fights.odds(fights[spot], None, None)
            return odds.dies + odds.yields - odds.kills - odds.drives

        return [each.stance.id for each in sorted(fights, key=lambda each: (wait(each), doubt(each)))]

    def _earlier(self, spot: Spot, fights: dict[Spot, Fight], line: _Line) -> tuple[Fight | None, Fight | None]:
        """The fights on its left and right, if they should come before its own."""
        left, right = (fights.get(each) if each else None for each in line.neighbours(spot.stance))
        own, goes_first = fights[spot], self._fights.goes_first
        return left if left and goes_first(left, own) else None, right if right and not goes_first(own, right) else None

    def _fights_of(self, spots: Collection[Spot], line: _Line) -> dict[Spot, Fight]:
        attacks: dict[Foe, dict[Face, Spot]] = {}
        overlaps: dict[Foe, set[Face]] = {}
        for spot in spots:
            if spot.hit:
                attacks.setdefault(spot.hit[0], {}).setdefault(spot.hit[1], spot)
            for foe, side, by_corners in spot.abreast:
                if not (by_corners and spot.hit):
                    overlaps.setdefault(foe, set()).add(side)
        fights: dict[Spot, Fight] = {}
        for foe, faces in attacks.items():
            spot = faces.get(Face.FRONT) or next(iter(faces.values()))
            free = [side for each, side, corner in spot.abreast if not (corner and (each in attacks or each.opponent))]
            struck, beside = frozenset(faces), frozenset(overlaps.get(foe, ()))
            fights[spot] = self._fights.of(spot, foe, line.second(spot.stance), struck, beside, frozenset(free))
        return fights

    def _danger(self, fronts: list[Spot], line: _Line, fought: dict[Spot | None, Odds]) -> float:
        """What the enemy may gain in his bound. Each of his elements attacks only once."""
        threats, engaged, pinned = self._threats, 0, 0
        for spot in fronts:
            pinned |= threats.exposure(spot).pins
            engaged |= threats.bits[spot.hit[0]] if spot.hit else 0
        danger, blows = 0.0, dict[Foe | None, float]()
        for spot in fronts:
            if not (exposure := threats.exposure(spot)).attackers:
                continue
            (west, east), second = line.neighbours(spot.stance), line.second(spot.stance)
            left, right = _GUARDED if west else _OPEN, _GUARDED if east else _OPEN
            held = (engaged | pinned & ~exposure.pins) & exposure.watched
            now, foe = threats.worst(spot, left, right, second, held)
            worth = now
            if odds := fought.get(west):
                worth += (odds.dies + odds.yields) * (threats.worst(spot, _BROKEN, right, second, held)[0] - now)
            if odds := fought.get(east):
                worth += (odds.dies + odds.yields) * (threats.worst(spot, left, _BROKEN, second, held)[0] - now)
            if spot.hit and (odds := fought.get(spot)):
                worth *= 1 - odds.dies - (odds.kills + odds.yields) / 2
                if spot.stance.troop.impetuous:
                    worse = max(threats.in_pursuit(spot, spot.hit[0], second) - now, 0)
                    danger += (odds.drives + odds.kills / 2) * worse
            blows[foe] = max(blows.get(foe, 0), worth)
        return danger + sum(each * _FURTHER**at for at, each in enumerate(sorted(blows.values(), reverse=True)))
