"""How well a side stands."""

from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY, OFF
from suite.games.commands_colors.state import Step, View, side_of
from suite.games.commands_colors.tactics import exchanges, hand
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import LEADER_TROOP

_VICTORY = 1.5  # beyond the last banner
_LATER = 0.4  # the weight of a threat that its victim has a turn to meet


def _material(field: Field, side: str) -> float:
    """Nothing for a whole army, and less for each loss."""
    total = -float(sum(taker != side for taker, _place in field.taken))
    for piece in field.pieces.values():
        if piece.side != side:
            continue
        if piece.troop == LEADER_TROOP:
            total -= exchanges.LEADER_WORTH - 1 * bool(piece.blocks) if piece.at == OFF else 0
        elif piece.blocks < (kind := field.kind(piece)).blocks:
            total -= exchanges.worth(kind, kind.blocks) - exchanges.worth(kind, piece.blocks)
    return total


def _prospects(survey: Survey, is_own: bool, exposure: float) -> float:
    """The attacks that it has still to make, less those that it must expect; and for the viewer, his order of battle."""
    field, total = survey.field, 0.0
    battling = {task.number for task in field.agenda if task.step is Step.BATTLE}
    for piece in field.standing(survey.side):
        if piece.troop == LEADER_TROOP:
            total += survey.post(piece, piece.at) if is_own else 0
            continue
        own = survey.fighter(piece, piece.at)
        if piece.play in battling and not piece.battles:
            value, target, exchange = survey.attack(own, piece.at, field.card_of(piece), piece.moved)
            total += value
            if target is not None:
                survey.marked[target] = exchange.kills
        total -= exposure * survey.caution * survey.danger(own, piece.at)
        total += survey.station(piece, own, piece.at) + 0.05 if is_own else 0
    return total


def evaluate(view: View) -> float:
    field, side = Field(view), side_of(view.viewer)
    enemy = ENEMY[side]
    value = _material(field, side) - _material(field, enemy)
    if field.defeat:
        return value + (-_VICTORY if field.defeat.side == side else _VICTORY)
    if not field.turn:
        return value
    task = field.agenda[0]
    moves_next = ENEMY[side_of(field.plays[0].seat)] if field.plays else task.seat
    value += _prospects(Survey(field, side), True, _LATER if moves_next == side else 1)
    value -= _prospects(Survey(field, enemy), False, _LATER if moves_next == enemy else 1)
    cards = field.secrets[side].hand if side in field.secrets else ()
    return value + sum(hand.keeping(field, side, each) - 0.15 for each in cards)
