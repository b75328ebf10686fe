"""What the player can do with a piece at the table."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from suite.engine.game import Refusal
from suite.engine.phrases import say, series
from suite.engine.table import Grip, Handling, Offer
from suite.games.magna_acies import movement, orders, play, scene, shooting
from suite.games.magna_acies.actions import Action, Aim, Deploy, GiveOrder, Recall, Reform, Turn
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Commander, Formation, Order, Phase
from suite.games.magna_acies.tables import enemy_of


def _acting(field: Field, seat: str, side: str) -> Refusal | None:
    asked = play.prompt(field)
    if asked and asked.seat == seat == side and asked.topic != "pursue":
        return None
    return Refusal(say("It is not this side's turn to move or give orders."), "MA-10")


def handling(field: Field, seat: str, piece: str) -> Handling[Action]:
    if piece in field.commanders:
        return _of_a_commander(field, seat, field.commanders[piece])
    formation = field[piece]
    held: Handling[Action] = Handling(scene.facts(field, formation), tuple(scene.range_drawing(field, formation)))
    if refusal := _acting(field, seat, formation.side):
        return replace(held, why_fixed=refusal)
    if field.phase is Phase.DEPLOYMENT:
        arrays = _arrays(formation, partial(Deploy, piece, formation.pose))
        return replace(held, grips=(Grip.SLIDE, Grip.SPIN), offers=(*_order_offers(field, formation), *arrays))
    if field.phase is Phase.MOVEMENT:
        return _in_movement(field, formation, held)
    offers = _order_offers(field, formation) if field.phase is Phase.ORDERS else []
    if field.phase is Phase.SHOOTING and (volleys := shooting.volleys(field, formation)):
        offers = [
            Offer(say("Aim at…"), "A", targets=tuple((each.target.id, Aim(piece, each.target.id)) for each in volleys))
        ]
    return replace(
        held, offers=tuple(offers), why_fixed=Refusal(say("Formations move in the movement phase."), "MA-10")
    )


def _of_a_commander(field: Field, seat: str, commander: Commander) -> Handling[Action]:
    facts = [
        say(
            "Drag him on to a formation to join it. In combat he gives it +{bonus}, and no orders.",
            bonus=field.house.commander_bonus,
        )
    ]
    led = [field.name(each) for each in field.standing() if orders.commander_of(field, each) == commander.id]
    facts.insert(0, say("Leads: {formations}", formations=series(led)))
    if field.phase not in (Phase.DEPLOYMENT, Phase.ORDERS):
        return Handling(tuple(facts), why_fixed=Refusal(say("Commanders move in the orders phase."), "MA-19"))
    if refusal := _acting(field, seat, commander.side) or orders.why_stays(field, commander):
        return Handling(tuple(facts), why_fixed=refusal)
    reach = (scene.circle(field.place_of(commander), field.house.commander_move),) if field.turn else ()
    return Handling(tuple(facts), reach, (Grip.SLIDE,))


def _order_offers(field: Field, formation: Formation) -> list[Offer[Action]]:
    piece = formation.id
    if formation.order not in GIVEN_ORDERS:
        return [Offer(say("Recall"), "R", Recall(piece))] if formation.order is Order.FLIGHT else []
    enemies = sorted(
        field.standing(enemy_of(formation.side)), key=lambda each: math.dist(each.pose.point, formation.pose.point)
    )
    targets = tuple((each.id, GiveOrder(piece, Order.ATTACK, each.id)) for each in enemies)
    return [
        Offer(say("Hold"), "H", GiveOrder(piece, Order.HOLD), group="order"),
        Offer(say("Move"), "M", GiveOrder(piece, Order.MOVE), group="order"),
        Offer(say("Attack…"), "A", targets=targets, group="order"),
    ]


def _arrays(formation: Formation, forming: Callable[[int], Action]) -> list[Offer[Action]]:
    widths = (
        (say("Line"), "L", formation.bases, "array"),
        (say("Deep order"), "D", math.ceil(formation.bases / 2), "array"),
        (say("Column"), "C", 1, "array"),
        (say("Narrower"), "[", max(formation.files - 1, 1), "width"),
        (say("Wider"), "]", min(formation.files + 1, formation.bases), "width"),
    )
    return [Offer(name, key, forming(files), group=group) for name, key, files, group in widths]


def _in_movement(field: Field, formation: Formation, held: Handling[Action]) -> Handling[Action]:
    if refusal := movement.why_still(field, formation):
        return replace(held, why_fixed=refusal)
    offers: list[Offer[Action]] = [Offer(say("Advance in full"), "F", movement.full_advance(field, formation))]
    grips: tuple[Grip, ...] = (Grip.SLIDE,)
    if formation.order is Order.MOVE:
        grips += (Grip.WHEEL,)
        offers += [
            Offer(say("Turn left"), "Z", Turn(formation.id, -90), group="turn"),
            Offer(say("Turn about"), "X", Turn(formation.id, 180), group="turn"),
            Offer(say("Turn right"), "V", Turn(formation.id, 90), group="turn"),
            *_arrays(formation, partial(Reform, formation.id)),
        ]
    reach = scene.reach_drawing(formation, movement.move_left(field, formation))
    return replace(held, drawings=(reach, *held.drawings), grips=grips, offers=tuple(offers))
