"""How the campaign ends (SIC-35, SIC-36)."""

from suite.campaign import words
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Board, Defeat, Phase
from suite.campaign.tables import Side, Tables
from suite.engine.game import Outcome
from suite.engine.phrases import say, series


def ends_early(now: Proceedings, after_combat: bool = False) -> bool:
    """SIC-35: ends the campaign if a side has no army or, after combat, has lost its city."""
    defeats = []
    for side in now.tables.sides:
        if not now.board.flags_of(side.id):
            defeats.append(Defeat(side.id, say("{side} has no army left", side=now.side_name(side.id))))
        elif after_combat and now.tables.cities_fall and _has_fallen(now, side):
            defeats.append(Defeat(side.id, say("{zone} has fallen", zone=now.zone_name(side.city))))
    if defeats:
        now.set_board(defeats=tuple(defeats))
        end(now)
    return bool(defeats)


def _has_fallen(now: Proceedings, side: Side) -> bool:
    """An army that has just fled into an empty city has not taken it."""
    intruders = now.board.flags_of(now.tables.enemy(side.id), side.city)
    return not now.board.flags_of(side.id, side.city) and any(not flag.fled for flag in intruders)


def end(now: Proceedings) -> None:
    now.set_board(phase=Phase.OVER, sealed=())
    result = outcome(now.tables, now.board)
    assert result is not None
    now.head(words.PHASES[Phase.OVER])
    now.tell(result.reason, "SIC-35" if now.board.defeats else "SIC-36")


def outcome(tables: Tables, board: Board) -> Outcome | None:
    if board.phase is not Phase.OVER:
        return None
    if len(board.defeats) == 1:
        winner = tables.enemy(board.defeats[0].side)
        return Outcome(
            winner, say("{side} wins: {cause}.", side=words.side_name(tables, winner), cause=board.defeats[0].cause)
        )
    # SIC-36, and both sides losing at once: points decide, and one side may win a tie.
    second, first = sorted(tables.sides, key=lambda side: (board.tracks_of(side.id).score, side.wins_ties))
    high, low, name = (
        board.tracks_of(first.id).score,
        board.tracks_of(second.id).score,
        words.side_name(tables, first.id),
    )
    is_drawn = high == low and first.wins_ties == second.wins_ties
    if is_drawn:
        text = say("A draw, at {points} each.", points=words.points(high))
    elif high > low:
        text = say("{side} wins on points, {high} to {low}.", side=name, high=high, low=low)
    else:
        text = say("{side} wins the tie at {points} each.", side=name, points=words.points(high))
    if board.defeats:
        text = say("{causes}. {result}", causes=series(defeat.cause for defeat in board.defeats), result=text)
    return Outcome(None if is_drawn else first.id, text)
