"""Where ordered pieces go."""

from suite.games.commands_colors import movement
from suite.games.commands_colors.actions import Action, Done, Move
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.cards import Card
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import LEADER_TROOP

_WORTH_MOVING = 0.004
_NEAR = 3  # hexes from the enemy; a unit that is further off never thinks of going back


def best_move(survey: Survey, piece: Piece, card: Card, may_battle: bool = True) -> tuple[float, tuple[int, ...]]:
    """The value of the best use of an order, and the path for it, which is empty if the piece should stay."""
    field, gaps, is_unit = survey.field, survey.gaps, piece.troop != LEADER_TROOP

    def value(at: int, moved: int) -> float:
        return survey.acting(piece, at, card, moved) if may_battle and is_unit else survey.resting(piece, at)

    best: tuple[float, tuple[int, ...]] = (value(piece.at, piece.moved), ())
    gap = gaps[piece.at]
    furthest = max(gap, _NEAR + 1 if piece.blocks < 3 else _NEAR) if is_unit else max(gaps)
    for at, path in movement.moves(field, piece, card).items():
        if gaps[at] <= furthest and (found := value(at, len(path)) - _WORTH_MOVING) > best[0]:
            found -= 0.03 * (field.terrain[at] is Terrain.MARSH)
            best = max(best, (found, path))
    return best


def march(survey: Survey, pieces: list[Piece], card: Card, may_battle: bool = True) -> list[Action]:
    """Moves them on the survey's own field, leaders first and then from the front, so that each makes room."""
    field, gaps, actions = survey.field, survey.gaps, list[Action]()
    for waiting in sorted(pieces, key=lambda each: (each.troop != LEADER_TROOP, gaps[each.at], -each.blocks)):
        piece = field[waiting.id]
        if path := best_move(survey, piece, card, may_battle)[1]:
            actions.append(Move(piece.id, path[-1]))
            piece = movement.suppose(field, piece, path)
            survey.look_again()
        if may_battle and piece.troop != LEADER_TROOP:
            _value, target, exchange = survey.attack(survey.fighter(piece, piece.at), piece.at, card, piece.moved)
            if target is not None:
                survey.marked[target] = 1 - (1 - survey.marked.get(target, 0)) * (1 - exchange.kills)
    return [*actions, Done()]
