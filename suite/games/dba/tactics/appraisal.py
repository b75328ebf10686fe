"""What a position is worth to the side that has just moved: its fights and shots, the enemy's reply, and its order."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from suite.games.dba.contact import HALF
from suite.games.dba.state import Face
from suite.games.dba.tables import BW, PACE
from suite.games.dba.tactics.duels import Party
from suite.games.dba.tactics.stances import Foe, Stance
from suite.games.dba.tactics.survey import Spot, Survey

# All worths are in elements.
IN_LINE, _IN_FILE = 0.03, 0.012
_SECOND_RANK = {("Pk", "Pk"): 0.12, ("Wb", "Wb"): 0.05} | {(kind, "Ps"): 0.025 for kind in ("Bd", "Sp", "Ax")}
_REPLY, _MOST_DANGER = 0.6, 3.0  # the enemy has not the PIPs for all that he might do
_KEENNESS = 0.02
_LEFT, _RIGHT, _FRONT = Face.LEFT, Face.RIGHT, Face.FRONT


class Temper(NamedTuple):
    """How much a general minds each thing."""

    caution: float = 1.0
    order: float = 1.0
    eagerness: float = 1.0  # to come to grips
    keenness: float = 0.0  # for each fight, whatever its odds


EVEN = Temper()


class Appraisal(NamedTuple):
    places: float
    order: float
    blows: float  # to be struck in this bound
    fights: int
    danger: float

    def worth(self, temper: Temper = EVEN) -> float:
        held = self.places * temper.eagerness + self.order * temper.order
        return held + self.blows + self.fights * temper.keenness - self.danger * temper.caution


def appraise(survey: Survey, spots: Collection[Spot]) -> Appraisal:
    by_left = {each.stance.left_key: each.stance for each in spots}
    rights, rears = {each.stance.right_key for each in spots}, {each.stance.rear_key for each in spots}
    attacks: dict[Foe, list[Spot]] = {}
    overlaps: dict[Foe, set[Face]] = {}
    places = order = blows = danger = 0.0
    for spot in spots:
        own = spot.stance
        has_right, second = own.right_key in by_left, by_left.get(own.rear_key)
        places += spot.worth
        if has_right and not own.is_in_bad:
            order += IN_LINE
        if second:
            order += in_file(own, second)
        if not spot.near:
            continue
        if own.left_key not in rears:
            key = own.left_key in rights, has_right, second.code if second else ""
            if (known := spot.memo.get(key)) is None:
                known = spot.memo[key] = _threat(survey, spot, *key)
            if (shots := spot.memo.get("shots")) is None:
                shots = spot.memo["shots"] = shots_of(survey, spot)
            blows, danger = blows + shots, danger + known
        if spot.hit:
            attacks.setdefault(spot.hit[0], []).append(spot)
        for foe, side, by_corners in spot.abreast:
            if not (by_corners and spot.hit):
                overlaps.setdefault(foe, set()).add(side)
    for foe, attackers in attacks.items():
        blows += _fight(survey, foe, attackers, overlaps.get(foe, ()), attacks, by_left)
    care = 1 / math.sqrt(survey.haste)
    places += _KEENNESS * survey.haste * len(attacks)
    return Appraisal(places, order * care, blows, len(attacks), care * _REPLY * danger / (1 + danger / _MOST_DANGER))


def in_file(own: Stance, second: Stance) -> float:
    return _SECOND_RANK.get((own.kind, second.kind), _IN_FILE)


def ranked(survey: Survey, own: Stance, second: str, enemy: Stance) -> tuple[int, float]:
    """Its bonus and what it stakes, with that rank behind it."""
    if not second or own.is_in_bad:
        return own.bonus, own.worth
    bonus, is_shared = survey.duels.support(own.code, second, enemy.code)
    return own.bonus + bonus, own.worth + is_shared


def _fight(
    survey: Survey,
    foe: Foe,
    attackers: list[Spot],
    overlaps: Collection[Face],
    engaged: Collection[Foe],
    by_left: dict[int, Stance],
) -> float:
    faces = {each.hit[1]: each for each in attackers if each.hit}
    spot = faces.get(_FRONT) or attackers[0]
    own, second, is_frontal = spot.stance, by_left.get(spot.stance.rear_key), _FRONT in faces
    bonus, stake = ranked(survey, own, second.code if second else "", foe)
    theirs, prize = ranked(survey, foe, foe.second.code if foe.second and Face.REAR not in faces else "", own)
    if foe.element.post:
        prize /= len(attackers) ** 0.5  # it falls only once
    elif is_frontal:
        theirs += (foe.slope > 0) - len({*overlaps, *faces}) + 1
        sides = {side for other, side, corner in spot.abreast if not (corner and (other in engaged or other.opponent))}
        bonus += (own.slope > 0) - len(sides.union(face for _foe, face in spot.struck))
    else:
        theirs -= len(faces) - 1
    key = bonus, stake, theirs, prize, len(faces), is_frontal
    if (worth := spot.memo.get(key)) is None:
        odds = survey.duels.fight(
            Party(own.code, bonus, own.is_in_bad, bool(spot.struck) or survey.is_trapped(own)),
            Party(foe.code, theirs, foe.is_in_bad, len(faces) > 1 or (is_frontal and survey.is_trapped(foe))),
        )
        worth = spot.memo[key] = odds.worth(stake, prize)
    return worth * len(attackers) if foe.element.post else worth


def _threat(survey: Survey, spot: Spot, has_left: bool, has_right: bool, second: str) -> float:
    """The most that the enemy could gain by attacking it in his bound."""
    own, worst = spot.stance, 0.0
    able = [each for each in spot.near if each.can_charge and not each.is_second]
    front, guarded = own.edge(_FRONT), {_LEFT: has_left, _RIGHT: has_right}
    flankers = {side: list(flankers_of(own, side, able)) for side, is_guarded in guarded.items() if not is_guarded}
    for foe in [spot.hit[0]] if spot.hit and spot.hit[0] in able else able:
        is_frontal = foe.way_to(front) <= foe.reach + 0.1 and own.local(foe.x, foe.y)[1] > -0.1
        if not (is_frontal or any(foe is each and closes for side in flankers.values() for each, closes in side)):
            continue
        bonus, stake = ranked(survey, own, second, foe)
        theirs, risk = ranked(survey, foe, foe.second.code if foe.second else "", own)
        bonus, theirs, is_shut_in = bonus + (own.slope > 0), theirs + (own.slope < 0), False
        for side, is_guarded in guarded.items() if is_frontal else ():
            if is_guarded:
                theirs -= side not in foe.beside
            elif helpers := [closes for each, closes in flankers[side] if each is not foe]:
                bonus, is_shut_in = bonus - 1, is_shut_in or any(helpers)
        attacker = Party(foe.code, theirs, foe.is_in_bad or own.is_in_bad)
        worth = survey.duels.fight(attacker, Party(own.code, bonus, own.is_in_bad)).worth(risk, stake)
        if is_shut_in:
            worth += 0.6 * (
                survey.duels.fight(attacker, Party(own.code, bonus, own.is_in_bad, True)).worth(risk, stake) - worth
            )
        worst = max(worst, worth * (0.5 if foe.opponent not in ("", own.id) else 1))
    return worst


def flankers_of(own: Stance, side: Face, able: list[Foe]) -> Iterator[tuple[Foe, bool]]:
    """Who could overlap it on that side, and whether he could close on the flank instead."""
    flank, (corner, sign) = own.edge(side), (own.left, -BW) if side is _LEFT else (own.right, BW)
    outer = corner[0] + sign * own.dy, corner[1] - sign * own.dx
    for foe in able:
        right, ahead = own.local(foe.x, foe.y)
        if right * sign < 0 or foe.opponent:
            continue
        is_round = abs(right) > HALF and (ahead < 0.1 or abs(right) > BW + 0.1)
        if is_round and foe.way_to(flank) <= max(foe.reach, 1.5 * BW):
            yield foe, True
        elif foe.way_to((corner, outer) if side is _LEFT else (outer, corner)) <= foe.reach + 0.1:
            yield foe, False


def _bears_on(shooter: Stance, target: Stance) -> bool:
    right, ahead = shooter.local(target.x, target.y)
    reach = shooter.troop.range * PACE
    if shooter.kind == "WWg" or shooter.element.post:
        return right * right + ahead * ahead <= (reach + BW) ** 2
    return 0 < ahead <= reach + 0.05 and abs(right) < 2 * BW - 0.5


def shots_of(survey: Survey, spot: Spot) -> float:
    """Given and taken, in this bound and perhaps in the next."""
    own, worth, shot = spot.stance, 0.0, survey.duels.shot
    if spot.hit or spot.struck or spot.abreast:
        return 0
    if own.troop.range:
        marks = [each for each in spot.near if not (each.opponent or each.is_second) and _bears_on(own, each)]
        worth = max((shot(Party(own.code), each.party).worth(0, each.worth) for each in marks), default=0)
        if own.kind == "Art":
            worth *= 0.4 if own.element.pose != survey.field[own.id].pose or own.element.moves else 1
    if shooters := [each for each in spot.near if each.troop.range and not each.opponent and _bears_on(each, own)]:
        target = Party(own.code, own.bonus - (len(shooters) > 1), own.is_in_bad)
        worth -= shot(Party(shooters[0].code), target).worth(0, own.worth) * 0.7
    return 1.4 * worth
