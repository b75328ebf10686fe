"""What the side that is moving sees: the enemy as he stands, and what any place would mean for one of its elements."""

import math
from dataclasses import dataclass
from dataclasses import field as default
from statistics import median

from suite.engine.plane import Point
from suite.games.dba import contact, recoil, victory
from suite.games.dba.contact import HALF
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.state import Element, Face
from suite.games.dba.tables import BW, PACE, SIDES, SLACK, enemy_of
from suite.games.dba.tactics.duels import Party, duels_of
from suite.games.dba.tactics.stances import Foe, Stance
from suite.games.dba.terrain import BARRIERS, BUA, Feature

# All worths are in elements.
_STEP = 0.005  # a centimetre nearer to its quarry
_APPEAL = 0.25  # the share of a fight's worth that counts from afar
_LEAD = 7.0  # cm by which it may usefully go ahead of the army
_MIRED, _COVER, _HILL, _ASTRAY = 0.08, 0.015, 0.02, 0.03
_PATIENCE = 6  # bounds
_TOUCH = 2 * SLACK


@dataclass(eq=False, slots=True)
class Spot:
    """A stance, and how it stands to the enemy."""

    stance: Stance
    worth: float = 0.0  # whatever its friends do
    hit: tuple[Foe, Face] | None = None
    struck: list[tuple[Foe, Face]] = default(default_factory=list)
    abreast: list[tuple[Foe, Face, bool]] = default(default_factory=list)  # on that side of both; by corners only
    near: list[Foe] = default(default_factory=list)
    quarry: Foe | None = None
    lags: bool = False  # well behind the army
    is_taken: bool = False  # an enemy stands there
    memo: dict[object, float] = default(default_factory=dict)


class Survey:
    def __init__(self, field: Field, side: str, patience: int = _PATIENCE) -> None:
        self.field, self.side, self.duels = field, side, duels_of(field.house)
        self.foes = [Foe(field, each) for each in field.present(enemy_of(side))]
        self._link_foes()
        self._fronts = [each for each in self.foes if not each.is_second]
        self._spots: dict[object, Spot] = {}
        self._appeals: dict[tuple[str, str], list[float]] = {}
        self._trapped: dict[Stance, bool] = {}
        own = [each for each in field.present(side) if each.kind != FOLK]
        self._general = next((each.pose.point for each in own if each.is_general), None)
        points = [each.pose.point for each in own] or [(0.0, 0.0)]
        self._middle = median(x for x, _y in points), median(y for _x, y in points)
        armed = [(each.x, each.y) for each in self.foes if not each.element.post]
        self._enough = median(min((math.dist(at, each) for each in armed), default=0) for at in points) - _LEAD
        quiet = field.turn - (side != field.active) - patience - 2 * sum(victory.losses(field, each) for each in SIDES)
        self.haste = 1 + max(quiet, 0) / 4  # somebody has to attack
        self._rounds = [(each, _radius(each)) for each in field.terrain.features if _is_round(each)]
        self.spots = {each.id: self.spot(each) for each in own}

    def _link_foes(self) -> None:
        by_left = {each.left_key: each for each in self.foes}
        for each in self.foes:
            if other := by_left.get(each.right_key):
                each.beside[Face.RIGHT], other.beside[Face.LEFT] = other, each
            if second := by_left.get(each.rear_key):
                each.second, second.is_second = second, True
            if hit := contact.contacts(self.field).get(each.id):
                each.opponent = hit[0]

    def is_trapped(self, stance: Stance) -> bool:
        """By what is behind it now."""
        if (found := self._trapped.get(stance)) is None:
            element = stance.element
            found = self._trapped[stance] = bool(element.post) or recoil.recoil(self.field, element).destroys(element)
        return found

    def spot(self, element: Element) -> Spot:
        pose = element.pose
        key = element.id, round(pose.x, 2), round(pose.y, 2), round(pose.facing, 1), element.code, element.post
        if (found := self._spots.get(key)) is None:
            found = self._spots[key] = Spot(Stance(self.field, element))
            if not element.post:
                self._meet(found)
            found.worth = self._draw(found) + self._ground(found.stance) + self._command(found.stance)
        return found

    def _meet(self, spot: Spot) -> None:
        own, element = spot.stance, spot.stance.element
        for foe in self.foes:
            far = math.hypot(foe.x - own.x, foe.y - own.y)
            if foe.element.post:
                if far < 16 and (post := contact.assaulted_by(self.field, element)) and post.id == foe.element.post:
                    spot.hit = foe, Face.FRONT
            elif far > BW + 1 + max(foe.reach, (foe.troop.range or own.troop.range) * PACE, own.troop.range * PACE):
                continue
            spot.near.append(foe)
            if far > BW + max(own.depth, foe.depth) or foe.element.post:
                continue
            if (gap := element.box.gap(foe.element.box)) > _TOUCH:
                continue
            spot.is_taken |= gap < -SLACK
            right, ahead = own.local(foe.x, foe.y)
            if face := contact.face_touched(element, foe.element):
                spot.hit = foe, face
            elif face := contact.face_touched(foe.element, element):
                spot.struck.append((foe, face))
            elif own.dx * foe.dx + own.dy * foe.dy < -0.999 and abs(abs(right) - BW) < _TOUCH:
                spot.abreast.append((foe, Face.RIGHT if right > 0 else Face.LEFT, ahead > -SLACK))

    def _appeal(self, own: Stance) -> list[float]:
        """Of each enemy, as somebody to go and fight."""
        if (found := self._appeals.get((own.id, own.code))) is None:
            found = self._appeals[own.id, own.code] = []
            for foe in self._fronts:
                bonus = self.duels.support(foe.code, foe.second.code, own.code)[0] if foe.second else 0
                party = Party(own.code, own.bonus + 2 * (own.kind == "Pk"), foe.is_in_bad)
                odds = self.duels.fight(party, foe.party._replace(bonus=foe.bonus + bonus + (foe.slope > 0)))
                appeal = min(max(odds.worth(own.worth, foe.worth), -0.3), 0.25)
                # The line has better things to do than to make for a camp.
                found.append(_APPEAL * (appeal - 0.3 * (bool(foe.element.post) and own.kind not in ("LH", "Cv"))))
        return found

    def _draw(self, spot: Spot) -> float:
        """The pull of the enemy that it had best go for."""
        own, step, best, way = spot.stance, _STEP * self.haste, -math.inf, 0.0
        enough = max(self._enough - own.reach / 2, 0.8 * own.troop.range * PACE)
        left, right, dist = own.left, own.right, math.dist
        for foe, appeal in zip(self._fronts, self._appeal(own), strict=True):
            x, y = own.x - foe.x, own.y - foe.y
            if foe.element.post:
                far = math.hypot(x, y) - 3
            elif x * foe.dx + y * foe.dy > -SLACK:
                far = max(dist(left, foe.right), dist(right, foe.left))
            else:
                far = min(own.way_to(foe.edges[face]) for face in (Face.LEFT, Face.RIGHT, Face.REAR))
            if (worth := appeal - step * far) > best:
                best, way, spot.quarry = worth, far, foe
        if (quarry := spot.quarry) is None:
            return 0
        spot.lags = way > max(self._enough, 0) + 2 * _LEAD
        extra = 1.4 * max(enough - way, 0) + 1.2 * spot.lags * (way - max(self._enough, 0) - 2 * _LEAD)
        if way > BW:
            across, ahead = own.local(quarry.x, quarry.y)
            extra += 3 * (1 - ahead / (math.hypot(across, ahead) or 1)) + self._detour(own, quarry)
        return best - step * extra

    def _detour(self, own: Stance, quarry: Foe) -> float:
        """Round what it should not cross, each taken as a circle."""
        x, y, extra = quarry.x - own.x, quarry.y - own.y, 0.0
        far, shunned = math.hypot(x, y) or 1, () if own.troop.loose else bad_going_for(own.element)
        for feature, radius in self._rounds:
            if (feature.kind in shunned or feature.kind in BARRIERS) and feature.id != quarry.element.post:
                to_x, to_y = feature.middle[0] - own.x, feature.middle[1] - own.y
                if 0 < (to_x * x + to_y * y) / far < far:
                    extra += max(radius + HALF - abs(to_x * y - to_y * x) / far, 0)
        return extra

    def _ground(self, own: Stance) -> float:
        if own.element.post:
            return self._of_a_post(own, self.field.terrain.posts[own.element.post])
        going = (_COVER if own.troop.loose else -_MIRED * (own.worth + own.troop.mounted)) if own.is_in_bad else 0
        return going + _HILL * (own.slope > 0)

    def _of_a_post(self, own: Stance, post: Feature) -> float:
        """Holding the enemy's, or guarding its own from whoever is near."""
        if self.field.owner(post) != self.side:
            return victory.POST_WORTH
        figures, danger = self.field.figures, 0.0
        folk = Party(FOLK, figures.town if post.kind == BUA else figures.camp, False, True)
        for foe in self.foes:
            if foe.can_charge and math.dist(post.middle, (foe.x, foe.y)) < 5 + 1.5 * foe.reach:
                bare = self.duels.fight(foe.party, folk).worth(foe.worth, victory.POST_WORTH)
                danger = max(danger, bare - max(self.duels.fight(foe.party, own.party).worth(foe.worth, own.worth), 0))
        return danger + 0.15 * (post.kind == BUA and not own.troop.mounted)

    def _command(self, own: Stance) -> float:
        field, here = self.field, (own.x, own.y)
        if own.element.is_general:
            is_hidden = own.element.post or (own.is_in_bad and field.terrain.under(own.element.box)[0].kind != "rough")
            return -0.004 * max(math.dist(here, self._middle) - 12, 0) - 0.4 * bool(is_hidden)
        return -_ASTRAY * _is_beyond(self._general, here, field.figures.command * PACE + BW)


def _is_beyond(general: Point | None, point: Point, limit: float) -> bool:
    return general is not None and math.dist(general, point) > limit


def _is_round(feature: Feature) -> bool:
    return not feature.width and feature.kind != "waterway"


def _radius(feature: Feature) -> float:
    west, south, east, north = feature.bounds
    return (east - west + north - south) / 4
