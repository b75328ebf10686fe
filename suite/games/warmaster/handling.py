"""What the player can do with the piece or brigade that he has selected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Pose, direction
from suite.engine.table import Drawing, Grip, Group, Handling, Ink, Offer
from suite.games.warmaster import (
    brigades,
    business,
    charges,
    charging,
    elephants,
    encampment,
    evading,
    movement,
    orders,
    pieces,
    play,
    pushing,
    returning,
    scene,
    sight,
    steering,
    turn,
)
from suite.games.warmaster.actions import (
    Action,
    Answer,
    Appoint,
    Charge,
    Evade,
    Loosen,
    Move,
    Order,
    Place,
    Reply,
    Split,
)
from suite.games.warmaster.commanders import start_of
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, arrayed, carried, shape_of, shifted
from suite.games.warmaster.state import Commander, Leave, Phase, Topic, Unit
from suite.games.warmaster.tables import CLOSE, COMMANDER_MOVE

_BOTH = (Grip.SLIDE, Grip.SPIN)
_REPLIES = (
    (say("Pursue"), "P", Reply.PURSUE, "on"),
    (say("Support"), "U", Reply.SUPPORT, "on"),
    (say("Advance"), "A", Reply.ADVANCE, "on"),
    (say("Stand"), "S", Reply.STAND, "back"),
    (say("Fall back"), "B", Reply.FALL_BACK, "back"),
)


def group(field: Field, ids: Sequence[str]) -> Group | Refusal:
    units = pieces.units_of(field, ids)
    if not units or any(each.side != units[0].side for each in units):
        return Refusal(say("A brigade is made of one army's units."), "WMA-117")
    if field.turn and (refusal := orders.why_no_brigade(field, units)):
        return refusal
    return Group(pieces.frame(field, units), tuple(each for unit in units for each in pieces.ids_of(field, unit)))


def handling(field: Field, seat: str, piece: str) -> Handling[Action]:
    if piece in field.commanders:
        return _of_a_commander(field, seat, field.commanders[piece])
    if piece in encampment.camps(field, seat) and field.phase is Phase.DEPLOYMENT:
        fact = say("A village that counts as a unit. It is lost if only the enemy is in it.")
        return Handling((fact,), grips=(Grip.SLIDE,))
    if (held := pieces.held(field, piece)) is None:
        return Handling(())
    units, first = held.units, held.units[0]
    facts = (field.names(each.id for each in units),) if units[1:] else tuple(scene.facts(field, first))
    shown: Handling[Action] = Handling(facts, () if units[1:] else tuple(scene.range_drawings(field, first)))
    offers = list(_answers(field, first)) if field.agenda and play.asked(field) == seat and not units[1:] else []
    if not play.asked(field) == seat == first.side:
        return replace(shown, offers=tuple(offers), why_fixed=Refusal(say("It is not this side's turn."), "WMA-112"))
    if held.stand is None:
        offers += _manoeuvres(field, units)
    offers += _adjustments(field, first) if not units[1:] else ()
    shown = replace(shown, offers=tuple(offers))
    if held.stand is not None or field.phase is Phase.DEPLOYMENT:
        return replace(shown, grips=_BOTH)
    if refusal := _why_fixed(field, units):
        return replace(shown, why_fixed=refusal)
    if field.agenda:
        return replace(shown, grips=(Grip.SLIDE,))
    box, reach = brigades.frame(units), steering.reach_of(field, units)
    drawings = (Drawing(Ink.REACH, scene.fan(box.pose, box.width, box.depth, reach, 180)),) if reach < 100 else ()
    return replace(shown, grips=_BOTH, drawings=(*drawings, *shown.drawings))


def _why_fixed(field: Field, units: Sequence[Unit]) -> Refusal | None:
    leaves = [field.placings[each.id].leave if each.id in field.placings else None for each in units]
    if all(each in (Leave.MOVE, Leave.CRAWL, Leave.FALL_BACK) for each in leaves):
        return None
    if field.agenda and field.agenda[0].units == (units[0].id,) and business.escapes(field, field.agenda[0]):
        return None
    if field.agenda or field.phase not in turn.COMMAND:
        return Refusal(say("Units are moved on initiative or by orders, in the command phase."), "WMA-112")
    return next(filter(None, (orders.why_not_ordered(field, each) for each in units)), None)


def _of_a_commander(field: Field, seat: str, commander: Commander) -> Handling[Action]:
    place = field.place_of(commander)
    shown: Handling[Action] = Handling(
        tuple(scene.facts_of_a_commander(field, commander)), (scene.circle(place, CLOSE, Ink.RANGE),)
    )
    if not play.asked(field) == seat == commander.side:
        return replace(shown, why_fixed=Refusal(say("It is not this side's turn."), "WMA-112"))
    if field.phase in (Phase.DEPLOYMENT, Phase.COMMANDERS):
        reach = (scene.circle(start_of(field, commander), COMMANDER_MOVE),) if field.turn else ()
        return replace(shown, drawings=(*reach, *shown.drawings), grips=(Grip.SLIDE,))
    offer: Offer[Action] = Offer(say("Give the next orders"), "O", Appoint(commander.id))
    offers = () if play.check(field, seat, Appoint(commander.id)) else (offer,)
    return replace(
        shown, offers=offers, why_fixed=Refusal(say("Commanders move when all the orders have been given."), "WMA-150")
    )


def _answers(field: Field, unit: Unit) -> Iterator[Offer[Action]]:
    task = field.agenda[0]
    if task.topic is Topic.COMBATS and not business.check(field, task, pick := Answer(Reply.PICK, unit.id)):
        yield Offer(say("Fight this combat"), "F", pick)
    for label, key, reply, line in _REPLIES if task.topic in business.AFTER_A_ROUND and unit.id in task.units else ():
        if not business.check(field, task, Answer(reply, unit.id)):
            yield Offer(label, key, Answer(reply, unit.id), group=line)


def _adjustments(field: Field, unit: Unit) -> Iterator[Offer[Action]]:
    leave = field.placings.get(unit.id)
    if not steering.is_adjustable(field, unit) or (leave and leave.leave in (Leave.FALL_BACK, Leave.RETURN)):
        return
    if unit.stands[1:] and not play.check(field, unit.side, Loosen(unit.id)):
        label = say("Move it as one") if pieces.is_loose(field, unit) else say("Adjust its stands")
        yield Offer(label, "J", Loosen(unit.id), group="stands")
    if field.phase is Phase.DEPLOYMENT and elephants.is_herd(field.troop(unit)):
        yield Offer(say("Field the elephants singly"), "S", Split(unit.id), group="split")


def _manoeuvres(field: Field, units: Sequence[Unit]) -> Iterator[Offer[Action]]:
    first, leave = units[0], field.placings.get(units[0].id)
    if leave and leave.leave is Leave.RETURN and not units[1:]:
        for stands in (each for each in returning.places(field, first, leave.origin) if each != first.stands):
            is_line = shape_of(stands, first.base).array is Array.LINE
            yield Offer(
                say("Come on in line") if is_line else say("Come on in column"), "R", Place((Move(first.id, stands),))
            )
    if field.agenda or (field.turn and _why_fixed(field, units)):
        return
    if field.turn:
        yield from _attacks(field, units)
    box = brigades.frame(units)
    if not units[1:]:
        for label, key, array in ((say("Line"), "L", Array.LINE), (say("Column"), "K", Array.COLUMN)):
            if first.shape.array is not array and first.stands[1:]:
                stands = arrayed(Pose.at(box.pose.point, box.pose.facing), len(first.stands), first.base, array)
                yield Offer(label, key, steering.moving(field, units, [Move(first.id, stands)]), group="array")
        about = Move(first.id, carried(first.stands, box.pose, box.pose.swung(box.centre, 180)))
        yield Offer(say("Face about"), "X", steering.moving(field, units, [about]), group="array")
    if steering.needs_an_order(field, units) and not any(orders.why_not_ordered(field, each) for each in units):
        for place, commander in enumerate(orders.able(field, units)[:2], 1):
            label = say(
                "{commander} orders: {need} or less",
                commander=field.name(commander),
                need=orders.needed(field, commander, units),
            )
            yield Offer(label, str(place), Order(commander.id, tuple(each.id for each in units)), group=commander.id)


def _attacks(field: Field, units: Sequence[Unit]) -> Iterator[Offer[Action]]:
    first, reach = units[0], steering.reach_of(field, units)
    way = direction(first.stands[0].facing)
    far = min(movement.reach_toward(field, each, reach, each.shape) for each in units)
    far = (
        min([far, *(pushing.clear_run(_without(field, units, each), each, way, far) for each in units)])
        if far < 100
        else 0
    )
    if far > 0.5:
        moves = [Move(each.id, shifted(each.stands, way, far)) for each in units]
        yield Offer(say("Go ahead"), "F", steering.moving(field, units, moves), group="go")
    for label, key, is_supported in ((say("Charge…"), "C", True), (say("Charge without its support…"), "V", False)):
        found: dict[str, Action] = {}
        for unit in (each for each in units if is_supported or charges.supporter(field, each)):
            for enemy in sight.enemies_within(field, unit.id, min(reach, 100)):
                action = steering.charging_at(field, units, Charge(unit.id, enemy, is_supported=is_supported))
                if enemy not in found or play.check(field, unit.side, found[enemy]):
                    found[enemy] = action
        if found:
            targets = tuple(
                (piece, each) for enemy, each in found.items() for piece in pieces.ids_of(field, field[enemy])
            )
            yield Offer(label, key, targets=targets, group="go" if is_supported else "alone")
    if not units[1:] and field.phase is Phase.INITIATIVE and (enemies := charging.provocations(field, first)):
        for key, run in zip(
            "ZY", evading.distances(field, first.id, pushing.away_from(first, enemies[0])), strict=False
        ):
            yield Offer(say("Evade {far}", far=Length(run)), key, Evade(first.id, run), group="evade")


def _without(field: Field, units: Sequence[Unit], kept: Unit) -> Field:
    """The field with the rest of a brigade out of the way, as they move too."""
    if not units[1:]:
        return field
    ghost = field.copy()
    for unit in (each for each in units if each is not kept):
        ghost.put(unit, ())
    return ghost
