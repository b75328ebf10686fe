"""The order of play. It runs on until somebody must be asked."""

from dataclasses import replace

from suite.campaign import battles, flight, losses, movement, naval, raising, scoring, victory
from suite.campaign.actions import Pursue, Remedy, StrikeOff
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Phase, Stage


def carry_on(now: Proceedings) -> None:
    while True:
        if any(_give_a_standing_answer(now, side) for side in now.tables.side_ids):
            # The answer was a secret, so the decision that called for it can no longer be undone.
            now.events[-1] = replace(now.events[-1], reveals=True)
        elif not _finish_the_phase(now):
            return


def _finish_the_phase(now: Proceedings) -> bool:
    board = now.board
    all_sealed = len(board.sealed) == len(now.tables.sides)
    if board.phase is Phase.RAISING and all_sealed:
        raising.muster(now)
        _begin_a_turn(now)
    elif board.phase is Phase.ORDERS and all_sealed:
        now.set_board(phase=Phase.MOVEMENT, sealed=())
        movement.march(now)
    elif board.phase is Phase.MOVEMENT and not board.debts:
        if not victory.ends_early(now):
            movement.fortify_and_recover(now)
            now.set_board(phase=Phase.COMBAT)
            battles.open_combat(now)
    elif board.phase is Phase.COMBAT and not board.battles and not board.debts:
        if not victory.ends_early(now, after_combat=True):
            now.set_board(phase=Phase.SCORING)
            scoring.roll_for_loyalty(now)
    elif board.phase is Phase.SCORING and not board.grumbles:
        _score_and_draw(now)
    elif board.phase is Phase.EVENTS and not board.debts:
        _end_the_turn(now)
    else:
        return False
    return True


def _score_and_draw(now: Proceedings) -> None:
    scoring.score(now)
    if not victory.ends_early(now):
        now.set_board(phase=Phase.EVENTS)
        naval.draw_card(now)


def _end_the_turn(now: Proceedings) -> None:
    if victory.ends_early(now):
        return
    if now.board.turn == now.tables.turns:
        victory.end(now)
    else:
        _begin_a_turn(now)


def _begin_a_turn(now: Proceedings) -> None:
    flags = tuple(replace(flag, fled=False) for flag in now.board.flags)
    now.set_board(turn=now.board.turn + 1, phase=Phase.ORDERS, sealed=(), held=(), flags=flags)


def _give_a_standing_answer(now: Proceedings, side: str) -> bool:
    """Answers one question that the side has said it need not be asked."""
    standing, view = now.secrets(side).standing, now.view(side)
    for battle in now.board.battles:
        if battle.stage is Stage.PURSUING and battle.winner == side and standing.pursuit != "ask":
            flight.pursue(now, Pursue(battle.zone, standing.pursuit == "always"))
            return True
    for debt in now.board.debts:
        if now.board.flag(debt.army).side == side and standing.losses == "cheapest":
            units = losses.cheapest(view, debt.army, losses.owed(view, debt), debt.symbol)
            losses.strike_off(now, StrikeOff(debt.army, units))
            return True
    if scoring.grumbles_of(view, side) and standing.loyalty != "ask":
        answer = scoring.suggested_loyalty(view, Remedy.STRIKE if standing.loyalty == "strike" else Remedy.FORFEIT)
        if standing.loyalty != "trade" or all(each.remedy is Remedy.TRADE for each in answer.answers):
            scoring.settle_loyalty(now, side, answer)
            return True
    return False
