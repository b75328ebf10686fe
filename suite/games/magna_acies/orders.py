"""The orders phase (MA-11 to MA-13, MA-18, MA-19)."""

import math

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say, say_n
from suite.engine.plane import TOLERANCE, Point
from suite.games.magna_acies import deployment, paths
from suite.games.magna_acies.actions import GiveOrder, Recall, Ride
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Commander, Formation, Order, Phase

ORDER_NAMES = {
    Order.HOLD: say("Hold"),
    Order.ATTACK: say("Attack"),
    Order.MOVE: say("Move"),
    Order.FIGHTING: say("In combat"),
    Order.FLIGHT: say("In flight"),
    Order.PURSUIT: say("Pursuing"),
}


def is_fighting(field: Field, commander: Commander) -> bool:
    return bool(commander.attached) and field[commander.attached].order is Order.FIGHTING


def _chief(field: Field, side: str) -> Commander:
    return field.commanders[field.tables.army(side).officers[0].id]


def payer(field: Field, commander_id: str) -> Commander | None:
    """MA-11: a subordinate's orders serve only his own command, so they are spent first."""
    own = field.commanders[commander_id]
    return next((each for each in (own, _chief(field, own.side)) if each.orders), None)


def commander_of(field: Field, formation: Formation) -> str:
    return field.tables.musters[formation.id].commander


def _no_orders(field: Field, commander_id: str) -> Refusal | None:
    if field.phase is Phase.DEPLOYMENT or payer(field, commander_id):
        return None
    return Refusal(say("Nobody who commands it has an order left."), "MA-11")


def _pay(field: Field, commander_id: str) -> None:
    if field.phase is Phase.ORDERS and (commander := payer(field, commander_id)):
        field.set_commander(commander, orders=commander.orders - 1)


def begin(field: Field) -> None:
    """MA-11: D6 orders for the commander-in-chief and D3 for a subordinate. MA-12: none for one who fights."""
    for commander in [each for each in field.commanders.values() if each.side == field.active and each.alive]:
        name, place = field.title(commander), field.place_of(commander)
        if is_fighting(field, commander):
            field.tell(say("{commander} is fighting, and gives no orders.", commander=name), "MA-12", place)
            continue
        roll = field.roll(1, commander.side, say("{commander} rolls for orders", commander=name))
        if commander == _chief(field, commander.side):
            count = roll.total
            text = say_n("{commander} has {count} order.", "{commander} has {count} orders.", count, commander=name)
        else:
            count = (roll.total + 1) // 2
            text = say_n(
                "{commander} has {count} order, on a D3.",
                "{commander} has {count} orders, on a D3.",
                count,
                commander=name,
            )
        field.set_commander(commander, orders=count)
        field.mention(text, "MA-11", place, roll)
    if any(each.orders for each in field.commanders.values()):
        field.waiting = (field.active,)


def resolve(field: Field) -> None:
    for commander in list(field.commanders.values()):
        if commander.orders or commander.has_ridden:
            field.set_commander(commander, orders=0, has_ridden=False)


def why_deaf(field: Field, formation: Formation) -> Refusal | None:
    """Why it can take no order at all."""
    name = field.name(formation)
    if formation.order is Order.FIGHTING:
        return Refusal(say("{formation} can take no orders while in combat.", formation=name), "MA-17")
    if formation.order is Order.FLIGHT:
        return Refusal(say("{formation} must first be recalled from flight.", formation=name), "MA-18")
    if formation.order is Order.PURSUIT:
        return Refusal(say("{formation} can take no orders until the pursuit stops.", formation=name), "MA-50")
    return _no_orders(field, commander_of(field, formation))


def check_order(field: Field, action: GiveOrder) -> Refusal | None:
    formation, target = field[action.piece], field.formations.get(action.target)
    if refusal := why_deaf(field, formation):
        return refusal
    if action.order not in GIVEN_ORDERS or (action.order is Order.ATTACK) != bool(action.target):
        return Refusal(say("The orders are Hold, Move, and Attack with its target."), "MA-13")
    if (action.order, action.target) == (formation.order, formation.target):
        return Refusal(say("It has that order already, and keeps it for nothing."), "MA-13")
    if action.order is Order.ATTACK:
        if target is None or target.side == formation.side or not target.bases:
            return Refusal(say("Name an enemy formation as the target."), "MA-15")
        if paths.aim(formation, target) is None:
            return Refusal(
                say(
                    "The target, {enemy}, is over 30 degrees off. Wheel first, under a Move order.",
                    enemy=field.name(target),
                ),
                "MA-15",
            )
    return None


def give_order(field: Field, action: GiveOrder) -> None:
    formation = field.set(field[action.piece], order=action.order, target=action.target)
    _pay(field, commander_of(field, formation))
    if action.target:
        text = say(
            "Order to {formation}: Attack {enemy}.",
            formation=field.name(formation),
            enemy=field.name(field[action.target]),
        )
    else:
        text = say("Order to {formation}: {order}.", formation=field.name(formation), order=ORDER_NAMES[action.order])
    field.mention(text, "MA-13", formation)


def check_recall(field: Field, action: Recall) -> Refusal | None:
    formation = field[action.piece]
    if formation.order is not Order.FLIGHT or formation.recalled:
        return Refusal(say("Only a fleeing formation is recalled, once a turn."), "MA-18")
    return _no_orders(field, commander_of(field, formation))


def recall(field: Field, action: Recall) -> None:
    formation = field.set(field[action.piece], recalled=True)
    _pay(field, commander_of(field, formation))
    field.tell(say("An order is spent on recalling {formation}.", formation=field.name(formation)), "MA-18", formation)


def why_stays(field: Field, commander: Commander) -> Refusal | None:
    if is_fighting(field, commander):
        return Refusal(say("He cannot leave a formation that is in combat."), "MA-12")
    if commander.has_ridden:
        return Refusal(say("He has moved in this turn already."), "MA-19")
    return _no_orders(field, commander.id)


def formation_at(field: Field, point: Point) -> Formation | None:
    return next((each for each in field.standing() if each.box.holds(point)), None)


def check_ride(field: Field, action: Ride) -> Refusal | None:
    commander, table = field.commanders[action.piece], field.tables.ground
    (x, y), reach = action.to, field.house.commander_move
    if not (0 <= x <= table.width and 0 <= y <= table.depth):
        return Refusal(say("A commander stays on the table."), "MA-01")
    if (host := formation_at(field, action.to)) and host.side != commander.side:
        return Refusal(say("He cannot stop among the enemy."), "MA-19")
    if field.phase is Phase.DEPLOYMENT:
        _west, south, _east, north = deployment.zone(field.tables, commander.side)
        return None if south <= y <= north else deployment.outside(field.tables)
    if math.dist(field.place_of(commander), action.to) > reach + TOLERANCE:
        return why_stays(field, commander) or Refusal(
            say("A commander moves up to {reach}.", reach=Length(reach)), "MA-19"
        )
    return why_stays(field, commander)


def ride(field: Field, action: Ride) -> None:
    commander, host = field.commanders[action.piece], formation_at(field, action.to)
    field.set_commander(
        commander, place=action.to, attached=host.id if host else "", has_ridden=field.phase is Phase.ORDERS
    )
    _pay(field, commander.id)
    name = field.title(commander)
    text = (
        say("{commander} joins {formation}.", commander=name, formation=field.name(host))
        if host
        else say("{commander} moves.", commander=name)
    )
    field.tell(text, "MA-19", action.to)
