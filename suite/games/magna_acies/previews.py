"""What an action would come to: its ghost and its odds."""

import math
from dataclasses import replace

from suite.engine.game import Chance
from suite.engine.phrases import Length, Phrase, say, say_n
from suite.engine.plane import direction
from suite.engine.table import Drawing, Forecast, Foresight, Ink
from suite.games.magna_acies import contact, movement, odds, orders, paths, play, scene, shooting
from suite.games.magna_acies.actions import Action, Advance, Aim, Deploy, GiveOrder, Pursue, Reform, Ride, Turn, Wheel
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order, Phase
from suite.games.magna_acies.tables import enemy_of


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
