"""What a drag comes to: an order with its move, a charge, an adjustment or an evade."""

import math
from collections.abc import Iterator, Sequence

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Pose, turn_between
from suite.engine.table import Grip, Steered
from suite.games.warmaster import (
    business,
    charges,
    commanders,
    commanding,
    encampment,
    movement,
    orders,
    pieces,
    placing,
    play,
    turn,
)
from suite.games.warmaster.actions import Action, Charge, Done, Evade, Move, Order, Pitch, Place, Ride
from suite.games.warmaster.field import Field
from suite.games.warmaster.pieces import Held
from suite.games.warmaster.shapes import Rect, carried, shape_of, stepped
from suite.games.warmaster.slots import Site
from suite.games.warmaster.state import Phase, Unit
from suite.games.warmaster.tables import COMMANDER_MOVE

_SNAP, _SQUARE = 1.2, 12  # cm and degrees within which a unit dresses on a friend
_STRAIGHT = 5  # degrees; a drag this near to straight ahead is meant to be
_STAND_SNAP = 3.0


def commander_for(field: Field, units: Sequence[Unit]) -> str:
    """If nobody can give the order, the one whose refusal says the most."""
    place = units[0].shape.centre
    others = sorted(
        field.living(units[0].side), key=lambda each: (each.is_finished, math.dist(field.place_of(each), place))
    )
    return next((each.id for each in (*orders.able(field, units), *others)), "")


def needs_an_order(field: Field, units: Sequence[Unit]) -> bool:
    """They have no leave that is still to be used, and it is the time to give orders."""
    leaves = [field.placings.get(each.id) for each in units]
    is_waiting = any(
        each and each.leave in placing.MARCHES and each.origin == field[each.unit].stands for each in leaves
    )
    return field.phase in turn.COMMAND and not field.agenda and not is_waiting


def moving(field: Field, units: Sequence[Unit], moves: Sequence[Move]) -> Action:
    """What the last order can still cover only adjusts that move. Anything else takes a new order."""
    is_covered = all(each.id in field.placings for each in units) and not placing.check(field, moves, field.placings)
    if is_covered or not needs_an_order(field, units):
        return Place(tuple(moves))
    return Order(commander_for(field, units), tuple(each.id for each in units), tuple(moves))


def charging_at(field: Field, units: Sequence[Unit], charge: Charge) -> Action:
    if not needs_an_order(field, units) or not isinstance(play.charge_reach(field, charge), Refusal):
        return charge
    return Order(commander_for(field, units), tuple(each.id for each in units), charge=charge)


def reach_of(field: Field, units: Sequence[Unit]) -> float:
    leaves = commanding.leaves(field, units) if needs_an_order(field, units) else field.placings
    return min((leaves[each.id].reach for each in units if each.id in leaves), default=math.inf)


def _moves(held: Held, to: Pose) -> list[Move]:
    return [Move(each.id, carried(each.stands, held.pose, to)) for each in held.units]


def steer(field: Field, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
    if commander := field.commanders.get(piece):
        start = commanders.start_of(field, commander)
        share = min(COMMANDER_MOVE / (math.dist(start, to.point) or 1), 1) if field.turn else 1
        end = Pose.at((start[0] + (to.x - start[0]) * share, start[1] + (to.y - start[1]) * share), 0).point
        return Steered(Ride(piece, end), commanders.check(field, Ride(piece, to.point)) if share < 1 else None)
    if piece in encampment.camps(field, field.active):
        return Steered(Pitch(piece, encampment.within_reach(field.tables, field.active, to.point)))
    if (held := pieces.held(field, piece)) is None:
        return Steered(Done())
    if held.stand is not None:
        return Steered(_one_stand(field, held.units[0], held.stand, to, grip))
    if field.agenda and (far := business.escapes(field, field.agenda[0])):
        return Steered(
            Evade(held.units[0].id, round(min(max(math.dist(held.pose.point, to.point), far[0]), far[-1]), 1))
        )
    if grip is Grip.SLIDE and field.phase in turn.COMMAND and (charge := _charge(field, held, to)):
        return Steered(charging_at(field, held.units, charge))
    limit = None
    if grip is Grip.SLIDE and field.turn:
        to, limit = _held_back(field, held, to)
    for dressed in _dressed(field, held, to) if grip is Grip.SLIDE else ():
        action = moving(field, held.units, _moves(held, dressed))
        if not play.check(field, held.units[0].side, action):
            return Steered(action, limit)
    return Steered(moving(field, held.units, _moves(held, to)), limit)


def _held_back(field: Field, held: Held, to: Pose) -> tuple[Pose, Refusal | None]:
    right, ahead = held.pose.local(to.point)
    right = 0 if abs(math.degrees(math.atan2(right, ahead))) < _STRAIGHT else right
    to, reach = stepped(held.pose, right, ahead), reach_of(field, held.units)
    for unit, move in zip(held.units, _moves(held, to), strict=True):
        reach = movement.reach_toward(field, unit, reach, shape_of(move.stands, unit.base))
    if (far := math.hypot(right, ahead)) <= reach:
        return to, None
    rule = next(filter(None, (movement.why_slowed(field, each) for each in held.units)), "WMA-120")
    return stepped(held.pose, right * reach / far, ahead * reach / far), Refusal(
        say("It may go {reach}.", reach=Length(reach)), rule
    )


def _dressed(field: Field, held: Held, to: Pose) -> list[Pose]:
    """Poses close by at which it would stand square beside, behind or before a friend; the nearest few."""
    found, own = [], {each.id for each in held.units}
    for unit, move in zip(held.units, _moves(held, to), strict=True):
        end = shape_of(move.stands, unit.base)
        for friend in field.around(end.centre, end.radius + _SNAP):
            if friend.side != unit.side or friend.id in own:
                continue
            for stand, slot in (
                (each, slot) for each in end.stands for o in friend.shape.stands for slot in _slots(each, o)
            ):
                far = math.dist(stand.pose.point, slot.point)
                if far <= _SNAP and abs(turn_between(stand.pose.facing, slot.facing)) <= _SQUARE:
                    found.append((round(far, 2), carried((to,), stand.pose, slot)[0]))
    return list(dict.fromkeys(pose for _far, pose in sorted(found, key=lambda each: each[0])))[:2]


def _slots(stand: Rect, friend: Rect) -> Iterator[Pose]:
    apart = (stand.width + friend.width) / 2
    if stand.is_near(friend, _SNAP):
        yield from (
            stepped(friend.pose, *step) for step in ((apart, 0), (-apart, 0), (0, -friend.depth), (0, stand.depth))
        )


def _charge(field: Field, held: Held, to: Pose) -> Charge | None:
    """If it has been dragged on to an enemy: in the placing that is nearest to where it is held."""
    ghosts = [(unit, shape_of(move.stands, unit.base)) for unit, move in zip(held.units, _moves(held, to), strict=True)]
    met = [
        (math.dist(ghost.centre, enemy.shape.centre), unit, ghost, enemy)
        for unit, ghost in ghosts
        for enemy in field.around(ghost.centre, ghost.radius + 1)
        if enemy.side != unit.side and (ghost.overlaps(enemy.shape) or ghost.is_within(enemy.shape, 1))
    ]
    reach = reach_of(field, held.units)
    met.sort(key=lambda each: each[0])
    for _far, unit, ghost, enemy in met:
        if not isinstance(found := charges.assault(field, unit.id, enemy.id, reach), Refusal):
            nearness = [round(math.dist(ghost.centre, shape_of(each, unit.base).centre) / 3) for each in found.placings]
            return Charge(unit.id, enemy.id, nearness.index(min(nearness)))
    return Charge(met[0][1].id, met[0][3].id) if met else None


def _one_stand(field: Field, unit: Unit, place: int, to: Pose, grip: Grip) -> Place:
    """It goes to the nearest place where it may stand against its fellows, if there is one close by."""
    others, site = (
        [each for n, each in enumerate(unit.shape.stands) if n != place],
        Site(field, unit, to.point, _STAND_SNAP),
    )

    def action(pose: Pose) -> Place:
        return Place((Move(unit.id, (*unit.stands[:place], pose, *unit.stands[place + 1 :])),))

    wanted = site.rect(Pose.at(to.point, to.facing))
    if grip is Grip.SLIDE:
        slots = [*site.wrapping(field.present(unit.foes), others), *site.beside(others), *site.behind(others)]
        slots += [site.rect(stepped(each.pose, 0, unit.base[1])) for each in others]
    else:  # it swings about the corner that it shares with a fellow
        turn_by = turn_between(unit.stands[place].facing, to.facing)
        slots = [site.rect(unit.stands[place].swung(corner, turn_by)) for corner in unit.shape.stands[place].points]
    for slot in sorted(slots, key=lambda each: math.dist(each.centre, wanted.centre)):
        is_close = grip is not Grip.SLIDE or math.dist(slot.centre, wanted.centre) <= _STAND_SNAP
        if is_close and not play.check(field, unit.side, action(slot.pose)):
            return action(slot.pose)
    return action(wanted.pose)


def is_adjustable(field: Field, unit: Unit) -> bool:
    return field.phase is Phase.DEPLOYMENT or unit.id in field.placings
