"""What the enemy could do to one element in his next bound."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from suite.games.dba.contact import HALF
from suite.games.dba.state import Face
from suite.games.dba.tables import BW
from suite.games.dba.tactics.appraisal import flankers_of, ranked
from suite.games.dba.tactics.duels import Party
from suite.games.dba.tactics.stances import Foe, Stance
from suite.games.dba.tactics.survey import Spot, Survey

_SHUT, _SHUT_LATER = 0.6, 0.35  # the chance that he closes on an open flank, and on one that a fight has opened
_TIED, _BUSY = 0.3, 0.5  # of the threat from one whom others hold, and from one who has a fight already


class Flank(IntEnum):
    OPEN = 0
    GUARDED = 1
    BROKEN = 2  # the neighbour has given way


class Exposure(NamedTuple):
    """Of a place, whatever friends do. A set of enemies is a sum of their bits."""

    pins: int
    watched: int
    attackers: list[tuple[Foe, bool]]  # and whether on its front
    flankers: list[list[tuple[Foe, bool]]]  # on the left and on the right, and whether he could close


class Threats:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self.bits = {each: 1 << at for at, each in enumerate(survey.foes)}
        self.exposure, self.worst, self.in_pursuit = cache(self._exposure), cache(self._worst), cache(self._in_pursuit)

    def _exposure(self, spot: Spot) -> Exposure:
        own, able = spot.stance, [each for each in spot.near if each.can_charge and not each.is_second]
        flankers = [list(flankers_of(own, side, able)) for side in (Face.LEFT, Face.RIGHT)]
        front, pins, attackers = own.edge(Face.FRONT), 0, dict[Foe, bool]()
        for foe in able:
            right, ahead = own.local(foe.x, foe.y)
            if abs(right) < HALF * (1 + abs(own.dx * foe.dx + own.dy * foe.dy)) - 0.1 and -0.1 < ahead < BW + 0.05:
                pins |= self.bits[foe]
            if ahead > -0.1 and foe.way_to(front) <= foe.reach + 0.1:
                attackers[foe] = True
            elif any((foe, True) in side for side in flankers):
                attackers[foe] = False
        if spot.hit and spot.hit[0] in able:
            attackers = {spot.hit[0]: True}
        watched = {*attackers, *(foe for side in flankers for foe, _closes in side)}
        return Exposure(pins, sum(self.bits[each] for each in watched), list(attackers.items()), flankers)

    def _worst(self, spot: Spot, left: Flank, right: Flank, second: str, held: int) -> tuple[float, Foe | None]:
        """The best attack on it, and whose that is. `held` are those whom its friends fight or pin."""
        own, exposure, bits, worst, by = spot.stance, self.exposure(spot), self.bits, 0.0, None
        sides = list(zip((left, right), exposure.flankers, (Face.RIGHT, Face.LEFT), strict=True))
        for foe, is_frontal in exposure.attackers:
            if not (is_frontal or any(flank is Flank.OPEN and (foe, True) in near for flank, near, _his in sides)):
                continue
            mine, his, shut = 0, 0, 0.0
            for flank, near, his_side in sides if is_frontal else ():
                if flank is Flank.GUARDED:
                    his += his_side not in foe.beside
                elif flank is Flank.BROKEN:
                    mine, shut = mine + 1, max(shut, _SHUT_LATER)
                elif helpers := [closes for each, closes in near if each is not foe and not held & bits[each]]:
                    mine, shut = mine + 1, max(shut, _SHUT * any(helpers))
                else:
                    mine += his_side in foe.beside
            if is_frontal and (spot.struck or self._survey.is_trapped(own)):
                mine, shut = max(mine, len(spot.struck)), 1
            is_tied = held & bits[foe] & ~exposure.pins and not (spot.hit and spot.hit[0] is foe)
            share = _TIED if is_tied else _BUSY if foe.opponent not in ("", own.id) else 1
            if (worth := share * self._blow(own, second, foe, mine, his, shut)) > worst:
                worst, by = worth, foe
        return worst, by

    def _in_pursuit(self, spot: Spot, foe: Foe, second: str) -> float:
        """If it follows him in among his neighbours."""
        return self._blow(spot.stance, second, foe, len(foe.beside), 0, _SHUT * len(foe.beside) / 2)

    def _blow(self, own: Stance, second: str, foe: Foe, mine: int, his: int, shut: float) -> float:
        """To the enemy, with so many overlaps against each, and that chance that it could not recoil."""
        survey = self._survey
        bonus, stake = ranked(survey, own, second, foe)
        theirs, risk = ranked(survey, foe, foe.second.code if foe.second else "", own)
        attacker = Party(foe.code, theirs + (own.slope < 0) - his, foe.is_in_bad or own.is_in_bad)
        bonus += (own.slope > 0) - mine
        free = survey.duels.fight(attacker, Party(own.code, bonus, own.is_in_bad)).worth(risk, stake)
        trapped = survey.duels.fight(attacker, Party(own.code, bonus, own.is_in_bad, True)).worth(risk, stake)
        return free + shut * (trapped - free)
