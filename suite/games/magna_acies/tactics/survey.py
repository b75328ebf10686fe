"""What a commander sees: whom each formation could strike and to what profit, and who could strike it."""

import math
from dataclasses import dataclass

from suite.engine.plane import direction
from suite.games.magna_acies import contact, ground, paths
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Contact, Face, Formation, Order
from suite.games.magna_acies.tables import enemy_of
from suite.games.magna_acies.tactics import prospects

_LOOKED_AT = 3  # enemies for each formation, the nearest first
_SCREENED = 8.0  # cm behind skirmishers
_EDGE = 1.0  # degrees inside the limits of a course, so that rounding cannot turn it into a miss


@dataclass(frozen=True)
class Lane:
    """A clear run at an enemy."""

    enemy: Formation
    oblique: float
    distance: float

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

    def threat(self, formation: Formation) -> Formation | None:
        """An enemy whose attack could strike it in his next move, whoever is its target."""
        for enemy in self.enemies:
            if enemy.order is Order.ATTACK and enemy.box.is_near(formation.box, move := self.field.troop(enemy).move):
                if enemy.target == formation.id and paths.gap(enemy.box, formation.box) <= move:
                    return enemy
                if (span := paths.sweep(enemy.box, direction(enemy.pose.facing), formation.box)) and span[0] <= move:
                    return enemy
        return None

    def masked_by(self, screen: Formation) -> Formation | None:
        """The friend behind a screen of skirmishers, who cannot get at the enemy while they stand there."""
        if not self.field.troop(screen).skirmishes:
            return None
        behind = paths.crossed(self.field, screen.box, direction(screen.pose.facing + 180), _SCREENED, (screen.id,))
        friends = (
            other
            for _span, other in sorted(behind, key=lambda each: each[0])
            if other.side == self.side and not self.field.troop(other).skirmishes
        )
        return next(friends, None)

    def strength(self, formation: Formation) -> prospects.Strength:
        if formation.id not in self._strengths:
            self._strengths[formation.id] = prospects.strength(self.field, formation)
        return self._strengths[formation.id]

    def profit(self, attacker: Formation, way: Lane, *, at_once: bool = False) -> float:
        """The points that it should gain by going down the lane. `at_once`: the enemy has no time for new orders."""
        arrived = way.end(attacker)
        own = prospects.strength(self.field, arrived) if self.field.tables.features else self.strength(attacker)
        is_unready = at_once and way.enemy.order in (Order.MOVE, Order.PURSUIT)
        return self.gain(attacker, way.enemy, contact.face_struck(arrived, way.enemy), own, is_unready=is_unready)

    def gain(
        self,
        attacker: Formation,
        enemy: Formation,
        face: Face,
        own: prospects.Strength | None = None,
        *,
        is_unready: bool = False,
    ) -> float:
        """By striking that face, over what the enemy's combat would come to without it."""
        field = self.field
        if enemy.order is Order.FLIGHT:
            return prospects.worth(field, enemy) * (1 - prospects.LOST_IN_FLIGHT)
        fights = field.contacts_of(enemy.id)
        strengths = {(other := each.other(enemy.id)): self.strength(field[other]) for each in fights}
        strengths[enemy.id] = theirs = self.strength(enemy)
        before = prospects.of_a_melee(field, fights, strengths) if fights else 0
        if not fights and face is not Face.FRONT:
            files = enemy.files if face is Face.REAR else 1
            strengths[enemy.id], face = theirs._replace(disordered=True, files=files), Face.FRONT
        elif is_unready:
            strengths[enemy.id] = theirs._replace(disordered=True)
        strengths[attacker.id] = own or self.strength(attacker)
        after = prospects.of_a_melee(field, [*fights, Contact(attacker.id, enemy.id, face)], strengths)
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
        far = span[0]
        for (meets, clears), other in paths.crossed(field, box, way, far, (attacker.id, enemy.id)):
            is_passed = troop.passes and other.side == attacker.side and clears <= far
            may_be_gone = far > troop.move and other.order is not Order.FIGHTING and field.troop(other).skirmishes
            if meets < far - 0.05 and not (is_passed or may_be_gone):
                break
        else:
            table = field.tables.ground
            if paths.room(box, way, table.width, table.depth) >= far and not ground.is_barred_along(
                field.tables, troop, box, way, far
            ):
                return Lane(enemy, oblique, far)
    return None
