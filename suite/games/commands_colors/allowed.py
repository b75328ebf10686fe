"""Allowed answers, picked by chance. They lean towards the enemy, or random battles would never end."""

import random

from suite.games.commands_colors import blows, orders, play, turn
from suite.games.commands_colors.actions import Action, Attack, Concede, Defence, Defend, Done, Move, Order, PlayCard
from suite.games.commands_colors.cards import FIRST_STRIKE
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import distances
from suite.games.commands_colors.state import Piece, Step, Task, View

_BOLDNESS = 0.8
_PATIENCE = 1000  # turns; on some maps the armies can never meet


def some(view: View, rng: random.Random) -> list[Action]:
    if not play.is_asked(view.board, view.viewer):
        return []
    field, seat = Field(view), view.viewer
    task = field.agenda[0]
    match task.step:
        case Step.CARD | Step.PLAN if field.turn > _PATIENCE:
            return [Concede()]
        case Step.CARD | Step.PLAN:
            secrets = field.secrets[seat]
            if secrets.laid and (len(secrets.hand) < 3 or len(secrets.laid) == play.MOST_LAID or rng.random() < 0.8):
                return [Done()]
            ways = (False, True) if task.step is Step.PLAN else (False,)
            cards = [PlayCard(card, way) for card in play.unlaid(secrets) for way in ways]
            return [each for each in cards if len(ways) == 1 or play.check(field, seat, each) is None]
        case Step.ORDER:
            return [Order(each.id) for each in orders.orderable(field, field.plays[task.number])]
        case Step.MOVE:
            waiting = [each for each in field.ordered(task.number) if not each.halted]
            rng.shuffle(waiting)
            return next(([move] for each in waiting if (move := _march(field, task, each, rng))), [Done()])
        case Step.BATTLE:
            ordered = field.ordered(task.number)
            return [Attack(each.id, target.id) for each in ordered for target in blows.targets(field, each)]
    asked = play.prompt(view)
    found = [choice.action for choice in asked.choices] if asked else []
    if task.step in (Step.DEFEND, Step.FIRST_STRIKE):
        return found + [Defend(Defence.FIRST_STRIKE)] * any(FIRST_STRIKE in each.hand for each in view.secrets)
    piece = field[task.piece] if task.piece else rng.choice(field.standing(seat))
    places = list(turn.destinations(field, task, piece))
    found += [Move(piece.id, to) for to in (places if task.piece else rng.sample(places, min(len(places), 1)))]
    return found + [Attack(piece.id, each.id) for each in turn.targets(field, task, piece)]


def _march(field: Field, task: Task, piece: Piece, rng: random.Random) -> Move | None:
    is_bold = rng.random() < _BOLDNESS
    if (is_bold and field.is_engaged(piece)) or not (places := list(turn.destinations(field, task, piece))):
        return None
    if not is_bold:
        return Move(piece.id, rng.choice(places))
    foes = (place for place, each in field.units.items() if each.side != piece.side)
    nearest = min(foes, key=distances(piece.at).__getitem__)
    return Move(piece.id, min(places, key=distances(nearest).__getitem__))
