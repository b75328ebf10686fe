"""Turns a drag into the nearest action that the rules might allow."""

import math

from suite.engine.plane import Pose, turn_between
from suite.engine.table import Grip, Steered
from suite.games.magna_acies import movement, orders, paths
from suite.games.magna_acies.actions import Action, Advance, Deploy, Ride, Wheel
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order, Phase
from suite.games.magna_acies.tables import OBLIQUE

_STRAIGHT = 3  # degrees; a drag this near to straight ahead is meant to be
_LENIENT = 20  # degrees past the oblique at which a drag is still brought back to it
_SNAP = 1.5  # cm short of an enemy at which an attack closes the gap


def steer(field: Field, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
    if commander := field.commanders.get(piece):
        start, reach = field.place_of(commander), field.house.commander_move
        far = math.dist(start, to.point)
        if not field.turn or far <= reach:
            return Steered(Ride(piece, Pose.at(to.point, 0).point))
        end = (start[0] + (to.x - start[0]) * reach / far, start[1] + (to.y - start[1]) * reach / far)
        return Steered(Ride(piece, Pose.at(end, 0).point), orders.check_ride(field, Ride(piece, to.point)))
    formation = field[piece]
    if field.phase is Phase.DEPLOYMENT:
        return Steered(Deploy(piece, Pose.at(to.point, to.facing), formation.files))
    if grip is Grip.WHEEL:
        wanted = turn_between(formation.pose.facing, to.facing)
        refusal = movement.plan(field, Wheel(piece, wanted)).refusal
        allowed = (
            paths.farthest(lambda turn: not movement.plan(field, Wheel(piece, turn)).refusal, wanted, 0.25)
            if refusal
            else wanted
        )
        return Steered(Wheel(piece, allowed), refusal) if allowed else Steered(Wheel(piece, wanted))
    return _steer_ahead(field, formation, to)


def _steer_ahead(field: Field, formation: Formation, to: Pose) -> Steered[Action]:
    right, ahead = formation.pose.local(to.point)
    far, angle = math.hypot(right, ahead), math.degrees(math.atan2(right, ahead))
    wanted = Advance(formation.id, round(far, 3), round(angle, 2))
    if abs(angle) > OBLIQUE + _LENIENT:
        return Steered(wanted)
    course = paths.aim(formation, field[formation.target]) if formation.order is Order.ATTACK else None
    least, most = (course[0] + 0.01, course[1] - 0.01) if course else (-OBLIQUE, OBLIQUE)
    oblique = round(min(max(0 if abs(angle) < _STRAIGHT else angle, least), most), 2)
    if course and movement.plan(field, closing := movement.longest(field, formation, oblique, far + _SNAP)).strikes:
        return Steered(closing)
    allowed = movement.longest(field, formation, oblique, far)
    if movement.plan(field, allowed).refusal:
        return Steered(wanted)
    return Steered(allowed, movement.plan(field, wanted).refusal)
