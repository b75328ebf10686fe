"""Which stands fight and which support, and the combats that they make (WMA-33, WMA-40, WMA-140, WMA-143)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import ALIGNED, TOUCH, Part, Rect, is_parallel, meeting
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import LONG_EDGE, Arm, Special

FRONTAL = (Part.FRONT, Part.FRONT_CORNER)


@dataclass(frozen=True)
class Touch:
    """Between a stand and an enemy's."""

    enemy: str
    stand: Rect  # the enemy's
    own: Part
    theirs: Part

    @property
    def is_flanking(self) -> bool:
        """WMA-141: the enemy's front edge or corner is on this stand's side, rear or rear corner."""
        return self.theirs in FRONTAL and self.own not in FRONTAL


@dataclass(frozen=True)
class Support:
    unit: str  # that gives it
    to: str
    stand: int  # the place of the one that is supported
    is_from_behind: bool
    adds_attack: bool = False  # WMA-173: instead of counting toward the result


def touches_of(stand: Rect, enemies: Iterable[Unit]) -> list[Touch]:
    return [
        Touch(enemy.id, each, *parts)
        for enemy in enemies
        for each in enemy.shape.stands
        if stand.is_near(each, TOUCH) and (parts := meeting(stand, each))
    ]


@by_position
def touches(field: Field, unit: str) -> list[list[Touch]]:
    """Stand by stand."""
    enemies = [field[each] for each in field[unit].foes]
    return [touches_of(each, enemies) for each in field[unit].shape.stands]


def is_behind(stand: Rect, leader: Rect) -> bool:
    right, ahead = leader.pose.local(stand.pose.point)
    is_in_file = abs(right) <= abs(stand.width - leader.width) / 2 + ALIGNED
    return is_in_file and abs(ahead + leader.depth) <= ALIGNED and is_parallel(stand.pose, leader.pose)


def is_beside(stand: Rect, leader: Rect) -> bool:
    right, ahead = leader.pose.local(stand.pose.point)
    is_next = abs(abs(right) - (stand.width + leader.width) / 2) <= ALIGNED
    return is_next and abs(ahead) <= ALIGNED and is_parallel(stand.pose, leader.pose)


def may_support(field: Field, giver: Unit, taker: Unit, from_behind: bool) -> bool:
    """WMA-33: being confused is no bar. WMA-170 and WMA-173 narrow it for skirmishers and phalanxes."""
    if not (field.troop(giver).is_infantry and field.troop(taker).is_infantry):
        return False
    gives, takes = field.has(giver, Special.PHALANX), field.has(taker, Special.PHALANX)
    if from_behind:
        return not field.troop(giver).skirmishes and gives == takes and (not gives or giver.base[0] == LONG_EDGE)
    return not gives or takes or giver.base[0] == LONG_EDGE


def _given(field: Field, giver: Unit, stand: Rect, takers: Iterable[Unit]) -> Iterator[Support]:
    for taker in takers:
        for place, (leader, met) in enumerate(zip(taker.shape.stands, touches(field, taker.id), strict=True)):
            if leader is stand or not leader.is_near(stand, ALIGNED) or not any(each.own is Part.FRONT for each in met):
                continue
            behind = is_behind(stand, leader)
            if (behind or is_beside(stand, leader)) and may_support(field, giver, taker, behind):
                yield Support(giver.id, taker.id, place, behind, behind and field.has(taker, Special.PHALANX))


@by_position
def supports(field: Field) -> list[Support]:
    """One for each stand on the table that gives any."""
    fighters, found = [each for each in field.units.values() if each.foes and field.troop(each).is_infantry], []
    for giver in field.standing() if fighters else ():
        takers = [each for each in fighters if each.side == giver.side and giver.shape.is_near(each.shape, ALIGNED)]
        if takers and field.troop(giver).is_infantry:
            for stand, met in zip(giver.shape.stands, touches(field, giver.id), strict=True):
                if not met and (given := max(_given(field, giver, stand, takers), key=_rank, default=None)):
                    found.append(given)
    return found


def _rank(support: Support) -> bool:
    return support.is_from_behind


def riders_beside(field: Field, unit: Unit) -> list[Unit]:
    """WMA-183: the cavalry that hamippoi touch."""
    if not field.has(unit, Special.HAMIPPOI):
        return []
    return [each for each in field.within(unit, ALIGNED, unit.side) if field.troop(each).arm is Arm.CAVALRY]


@by_position
def combats(field: Field) -> list[tuple[str, ...]]:
    """WMA-40: all that are linked by contact or by support, in the armies' order."""
    links = {each.id: [*each.foes] for each in field.units.values() if each.foes}
    if not links:
        return []
    pairs = [(each.unit, each.to) for each in supports(field)]
    pairs += [(each.id, host.id) for each in field.standing() for host in riders_beside(field, each) if host.foes]
    for giver, taker in pairs:
        links.setdefault(giver, []).append(taker)
        links[taker].append(giver)
    found: list[tuple[str, ...]] = []
    while links:
        linked = [next(iter(links))]
        for each in linked:
            linked += [other for other in dict.fromkeys(links.pop(each)) if other not in linked]
        found.append(tuple(each for each in field.units if each in linked))
    return found


def combat_of(field: Field, unit: str) -> tuple[str, ...]:
    return next((each for each in combats(field) if unit in each), ())
