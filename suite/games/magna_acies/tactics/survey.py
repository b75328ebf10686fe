"""What a commander sees: whom each formation could strike and to what profit, and who could strike it."""

import math
from dataclasses import dataclass

from suite.engine.plane import direction
from suite.games.magna_acies import contact, ground, morale, paths
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Contact, Face, Formation, Order
from suite.games.magna_acies.tables import FRONTAGE, enemy_of
from suite.games.magna_acies.tactics import prospects

IN_LINE = 4.0  # cm behind the foremost
_SLOWEST = 4  # cm a turn; the line does not wait for engines
_LOOKED_AT = 3  # enemies for each formation, the nearest first
_TOUCH = 0.1  # cm
_EDGE = 1.0  # degrees inside the limits of a course, so that rounding cannot turn it into a miss


@dataclass(frozen=True)
class Lane:
    """A clear run at an enemy."""

    enemy: Formation
    oblique: float
    distance: float
    beside: tuple[Formation, ...]  # his neighbours, whom the same front would strike (MA-40)

    def end(self, attacker: Formation) -> Formation:
        heading = direction(attacker.pose.facing + self.oblique)
        return attacker.changed(pose=attacker.pose.shifted(heading, self.distance))


class Survey:
    """Of one side, at one moment. It remembers what it has worked out."""

    def __init__(self, field: Field, side: str) -> None:
        self.field, self.side = field, side
        self.enemies = field.standing(enemy_of(side))
        self._strengths: dict[str, prospects.Strength] = {}
        self._lanes: dict[str, list[Lane]] = {}

    def foot(self) -> list[Formation]:
        """Those that make the line."""
        troops = ((each, self.field.troop(each)) for each in self.field.standing(self.side))
        return [each for each, troop in troops if not (troop.mounted or troop.skirmishes) and troop.move >= _SLOWEST]

    def nearest(self, formation: Formation) -> list[Formation]:
        front = formation.pose.point
        return sorted(self.enemies, key=lambda each: math.dist(each.box.centre, front) - each.box.width / 4)

    def lanes(self, formation: Formation) -> list[Lane]:
        if formation.id not in self._lanes:
            enemies = self.nearest(formation)[:_LOOKED_AT]
            if formation.order is Order.ATTACK and all(each.id != formation.target for each in enemies):
                enemies.append(self.field[formation.target])
            self._lanes[formation.id] = [way for each in enemies if (way := lane(self.field, formation, each))]
        return self._lanes[formation.id]

    def is_attacked(self, formation: Formation) -> bool:
        """Orders lie face up."""
        return any(each.order is Order.ATTACK and each.target == formation.id for each in self.enemies)

    def is_enemy_coming(self) -> bool:
        """If he is not, nothing is gained by waiting for him."""
        return any(each.order is Order.ATTACK for each in self.enemies)

    def threat(self, formation: Formation) -> Formation | None:
        """An enemy whose attack could strike it in his next move, whoever is its target."""
        for enemy in self.enemies:
            if enemy.order is Order.ATTACK and enemy.box.is_near(formation.box, move := self.field.troop(enemy).move):
                if enemy.target == formation.id and paths.gap(enemy.box, formation.box) <= move:
                    return enemy
                if (span := paths.sweep(enemy.box, direction(enemy.pose.facing), formation.box)) and span[0] <= move:
                    return enemy
        return None

    def strength(self, formation: Formation) -> prospects.Strength:
        if formation.id not in self._strengths:
            self._strengths[formation.id] = prospects.strength(self.field, formation)
        return self._strengths[formation.id]

    def profit(self, attacker: Formation, way: Lane, *, at_once: bool = False) -> float:
        """The points that it should gain by going down the lane. `at_once`: the enemy has no time for new orders."""
        arrived = way.end(attacker)
        own = prospects.strength(self.field, arrived) if self.field.tables.features else self.strength(attacker)
        struck = [(each, contact.face_struck(arrived, each)) for each in (way.enemy, *way.beside)]
        return self._gain(attacker, own, struck, at_once)

    def gain(self, attacker: Formation, enemy: Formation, face: Face) -> float:
        """If it could strike that face."""
        return self._gain(attacker, self.strength(attacker), [(enemy, face)], at_once=False)

    def _gain(
        self, attacker: Formation, own: prospects.Strength, struck: list[tuple[Formation, Face]], at_once: bool
    ) -> float:
        """Over what the combats of those that it strikes would come to without it."""
        field = self.field
        if (first := struck[0][0]).order is Order.FLIGHT:
            return prospects.worth(field, first) * (1 - prospects.LOST_IN_FLIGHT)
        fights = [fight for enemy, _face in struck for fight in field.contacts_of(enemy.id)]
        strengths = {each: self.strength(field[each]) for fight in fights for each in (fight.attacker, fight.defender)}
        before = prospects.of_a_melee(field, fights, strengths) if fights else 0
        for enemy, face in struck:
            theirs, turns = self.strength(enemy), face is not Face.FRONT and enemy.order is not Order.FIGHTING
            if turns:  # MA-44
                files = enemy.files if face is Face.REAR else max(round(enemy.box.depth / FRONTAGE), 1)
                theirs = theirs._replace(disordered=True, files=files)
            elif at_once and morale.is_unready(enemy):
                theirs = theirs._replace(disordered=True)
            strengths[enemy.id] = theirs
            fights.append(Contact(attacker.id, enemy.id, Face.FRONT if turns else face))
        after = prospects.of_a_melee(field, fights, strengths | {attacker.id: own})
        return prospects.sign_of(attacker.side) * (after - before)


def lane(field: Field, attacker: Formation, enemy: Formation) -> Lane | None:
    """The straightest course that nothing else blocks. Skirmishers are not counted until the last move."""
    if (course := paths.aim(attacker, enemy)) is None:
        return None
    least, most, best = course
    box, troop = attacker.box, field.troop(attacker)
    others = [best] if most - least < 2 * _EDGE else sorted((least + _EDGE, most - _EDGE), key=abs)
    for oblique in dict.fromkeys(round(each, 2) for each in (best, *others)):
        way = direction(attacker.pose.facing + oblique)
        if (span := paths.sweep(box, way, enemy.box)) is None:
            continue
        far, beside = span[0], []
        for (meets, clears), other in paths.crossed(field, box, way, far + _TOUCH, (attacker.id, enemy.id)):
            is_passed = troop.passes and other.side == attacker.side and clears <= far
            may_be_gone = far > troop.move and other.order is not Order.FIGHTING and field.troop(other).skirmishes
            if meets >= far - _TOUCH / 2:
                beside += [other] if other.side == enemy.side else []
            elif not (is_passed or may_be_gone):
                break
        else:
            table = field.tables.ground
            is_barred = ground.is_barred_along(field.tables, troop, box, way, far)
            if not is_barred and paths.room(box, way, table.width, table.depth) >= far:
                return Lane(enemy, oblique, far, tuple(beside))
    return None
