"""Where ordered pieces go."""

from suite.games.commands_colors import movement
from suite.games.commands_colors.actions import Move
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.cards import Card
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import LEADER_TROOP

WORTH_MOVING = 0.004
_WADING = 0.03
_NEAR = 3  # hexes from the enemy; a unit that is further off never thinks of going back


def ways(survey: Survey, piece: Piece, card: Card, may_battle: bool = True) -> list[tuple[float, tuple[int, ...]]]:
    """The uses of an order, each with its value and its path. The empty path is to stay."""
    field, gaps, is_unit = survey.field, survey.gaps, piece.troop != LEADER_TROOP

    def value(at: int, moved: int) -> float:
        return survey.acting(piece, at, card, moved) if may_battle and is_unit else survey.resting(piece, at)

    found: list[tuple[float, tuple[int, ...]]] = [(value(piece.at, piece.moved), ())]
    furthest = max(gaps[piece.at], _NEAR + (piece.blocks < 3)) if is_unit else max(gaps)
    goals = [at for army in field.tables.armies for at in army.objectives]
    for at, path in movement.moves(field, piece, card).items():
        is_idle = not is_unit and piece.at in field.units and at not in field.units  # he leaves a unit only for another
        if (gaps[at] <= furthest or at in goals) and not is_idle:
            found.append((value(at, len(path)) - WORTH_MOVING - _WADING * (field.terrain[at] is Terrain.MARSH), path))
    return found


def march(survey: Survey, pieces: list[Piece], card: Card, may_battle: bool) -> tuple[Move, ...]:
    """Moves them on the survey's own field, leaders first and then from the front, so that each makes room."""
    field, gaps, moves = survey.field, survey.gaps, []
    for waiting in sorted(pieces, key=lambda each: (each.troop != LEADER_TROOP, gaps[each.at], -each.blocks)):
        piece = field[waiting.id]
        if path := max(ways(survey, piece, card, may_battle))[1]:
            moves.append(Move(piece.id, path[-1]))
            piece = movement.suppose(field, piece, path)
            survey.look_again()
        if may_battle and piece.troop != LEADER_TROOP:
            _value, target, exchange = survey.attack(survey.fighter(piece, piece.at), piece.at, card, piece.moved)
            if target is not None:
                survey.mark(target, exchange)
    return tuple(moves)
