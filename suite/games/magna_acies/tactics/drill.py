"""Single manoeuvres, cut down to what the rules and the neighbours allow."""

import math

from suite.engine.plane import direction
from suite.games.magna_acies import movement, paths
from suite.games.magna_acies.actions import Manoeuvre, Turn, Wheel
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order

_SUPPORT = 4.0  # cm left behind a friend, for him to give ground in
_SCREEN = 1.0  # and behind skirmishers, who retire through it
WORTH_MOVING = 0.5  # cm


class March:
    """Makes manoeuvres on a trial field, and keeps those that were allowed."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.made: list[Manoeuvre] = []

    def attempt(self, action: Manoeuvre) -> bool:
        move = movement.plan(self.field, action)
        if not move.refusal:
            movement.make(self.field, action, move)
            self.made.append(action)
        return not move.refusal

    def advance(self, formation: Formation, oblique: float, wanted: float) -> bool:
        """An attacker that is left alone goes its whole way, so one that should wait takes the least step."""
        formation = self.field[formation.id]
        if formation.order is Order.ATTACK:
            if wanted < movement.SHORTEST and formation.busy:
                return False
            return self.attempt(movement.longest(self.field, formation, oblique, max(wanted, movement.SHORTEST)))
        if min(wanted, movement.move_left(self.field, formation)) < WORTH_MOVING:
            return False
        action = movement.longest(self.field, formation, oblique, wanted)
        return action.distance >= WORTH_MOVING and self.attempt(action)

    def fall_back(self, formation: Formation, distance: float) -> None:
        """And face the enemy again."""
        if self.attempt(Turn(formation.id, 180)):
            self.advance(formation, 0, distance)
            self.attempt(Turn(formation.id, 180))

    def would_strike(self, attacker: Formation) -> bool:
        return movement.plan(self.field, movement.full_advance(self.field, attacker)).strikes is not None

    def close_up(self, attacker: Formation, wanted: float) -> None:
        """With its lane blocked, it follows the friend ahead or strikes the enemy between."""
        if course := paths.aim(attacker, self.field[attacker.target]):
            oblique = round(course[2], 2)
            self.advance(attacker, oblique, min(wanted, room_ahead(self.field, attacker, oblique)))

    def wheel(self, formation: Formation, degrees: float) -> bool:
        """As far round as its move allows."""
        formation = self.field[formation.id]
        most = math.degrees((movement.move_left(self.field, formation) - 0.01) / formation.box.width)
        degrees = math.copysign(min(abs(degrees), most), degrees)
        return any(
            abs(degrees * part) >= 3 and self.attempt(Wheel(formation.id, round(degrees * part, 1)))
            for part in (1, 0.5)
        )


def room_ahead(field: Field, formation: Formation, oblique: float) -> float:
    """How far it can go and still leave its friends their room."""
    way, slant = direction(formation.pose.facing + oblique), 1 / math.cos(math.radians(oblique))
    met = paths.crossed(field, formation.box, way, field.troop(formation).move + _SUPPORT * slant, (formation.id,))
    friends = [(span[0], other) for span, other in met if other.side == formation.side]
    return min(
        (far - slant * (_SCREEN if field.troop(other).skirmishes else _SUPPORT) for far, other in friends),
        default=math.inf,
    )
