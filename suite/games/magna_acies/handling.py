"""What the player can do with a piece at the table, and what each gesture and button would come to."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from suite.engine.game import Chance, Refusal
from suite.engine.phrases import Length, Phrase, say, say_n, series
from suite.engine.plane import Pose, direction, turn_between
from suite.engine.table import Drawing, Forecast, Foresight, Grip, Handling, Ink, Offer, Steered
from suite.games.magna_acies import contact, movement, odds, orders, paths, play, scene, shooting
from suite.games.magna_acies.actions import (
    Action,
    Advance,
    Aim,
    Deploy,
    GiveOrder,
    Pursue,
    Recall,
    Reform,
    Ride,
    Turn,
    Wheel,
)
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Commander, Formation, Order, Phase
from suite.games.magna_acies.tables import OBLIQUE, enemy_of

_STRAIGHT = 3  # degrees; a drag this near to straight ahead is meant to be
_LENIENT = 20  # degrees past the oblique at which a drag is still brought back to it
_SNAP = 1.5  # cm short of an enemy at which an attack closes the gap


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
        (say("Deep"), "D", math.ceil(formation.bases / 2), "array"),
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
            Offer(say("About"), "X", Turn(formation.id, 180), group="turn"),
            Offer(say("Turn right"), "V", Turn(formation.id, 90), group="turn"),
            *_arrays(formation, partial(Reform, formation.id)),
        ]
    reach = scene.reach_drawing(formation, movement.move_left(field, formation))
    return replace(held, drawings=(reach, *held.drawings), grips=grips, offers=tuple(offers))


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


def foresee(field: Field, action: Action) -> Foresight:
    match action:
        case Advance() | Wheel() | Turn() | Reform():
            move = movement.plan(field, action)
            left = movement.move_left(field, field[action.piece]) - move.cost
            used = Length(field[action.piece].moved + move.cost)
            caption = say("{used} used, {left} left", used=used, left=Length(max(left, 0)))
            if move.strikes and not move.refusal:
                caption = say("{used} used: contact with {enemy}", used=used, enemy=field.name(move.strikes))
            return _ghost(field, move.after, caption)
        case Deploy():
            return _ghost(field, replace(field[action.piece], pose=action.pose, files=action.files), None)
        case Ride():
            commander = field.commanders[action.piece]
            far, host = Length(math.dist(field.place_of(commander), action.to)), orders.formation_at(field, action.to)
            caption = (
                say("{far}: joins {formation}", far=far, formation=field.name(host)) if host else say("{far}", far=far)
            )
            return Foresight(
                scene.commander_piece(field, replace(commander, place=action.to, attached="")), caption=caption
            )
        case GiveOrder() | Aim() if action.target in field.formations:
            return Foresight(
                drawings=(
                    scene.arrow(
                        Ink.SHOT if isinstance(action, Aim) else Ink.AIM, field[action.piece], field[action.target]
                    ),
                )
            )
        case _:
            return Foresight()


def _ghost(field: Field, formation: Formation, caption: Phrase | None) -> Foresight:
    drawings: list[Drawing] = scene.range_drawing(field, formation)
    drawings += [scene.arrow(Ink.SHOT, formation, each.target) for each in shooting.volleys(field, formation)]
    return Foresight(scene.formation_piece(field, formation), tuple(drawings), caption)


def forecasts(field: Field, seat: str, piece: str, action: Action | None) -> list[Forecast]:
    if piece not in field.formations or field.phase is Phase.OVER:
        return []
    if isinstance(action, Pursue):
        fugitive = field[field.routs[0].fugitive]
        chance = odds.of_a_flight(field, fugitive, field[piece] if action.pursues else None)
        return [
            Forecast(
                say("The flight of {enemy}", enemy=field.name(fugitive)),
                [Chance(say("that the enemy is destroyed"), chance)],
            )
        ]
    if action is not None:
        play.perform(field, seat, action)
    formation = field[piece]
    if formation.order is Order.ATTACK:
        return _of_an_attack(field, formation)
    contact.face_lone_enemies(field)
    found = [
        Forecast(
            say("Next round against {enemy}", enemy=field.name(field[fight.other(piece)])),
            odds.round_chances(field, fight, piece),
        )
        for fight in field.contacts_of(piece)
    ]
    for volley in shooting.volleys(field, formation) if formation.bases else ():
        if not isinstance(action, Aim) or volley.target.id == action.target:
            title = say_n(
                "{count} shot at {enemy}", "{count} shots at {enemy}", volley.shots, enemy=field.name(volley.target)
            )
            found.append(Forecast(title, odds.volley_chances(field, volley)))
    return found


def _of_an_attack(field: Field, attacker: Formation) -> list[Forecast]:
    """As if it came straight on, through any friends, and no enemy had moved meanwhile."""
    course = paths.aim(attacker, field[attacker.target])
    way = direction(attacker.pose.facing + (course[2] if course else 0))
    spans = [
        (span[0], each)
        for each in field.standing(enemy_of(attacker.side))
        if (span := attacker.box.sweep(way, each.box))
    ]
    if not (course and spans):
        return []
    far, first = min(spans, key=lambda each: each[0])
    contact.meet(field, field.set(attacker, pose=attacker.pose.shifted(way, far)), first)
    return [
        Forecast(
            say(
                "First round against {enemy}, {far} away, as things stand",
                enemy=field.name(field[fight.defender]),
                far=Length(far),
            ),
            odds.round_chances(field, fight, attacker.id),
        )
        for fight in field.contacts_of(attacker.id)
    ]
