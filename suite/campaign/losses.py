"""Losses that the owner picks (SIC-13, SIC-27, CAM-113), and armies that fall apart in flight (SIC-28)."""

from collections import Counter

from suite.campaign import words
from suite.campaign.actions import StrikeOff
from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of, troop_of
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Board, Debt, View
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import say

BY_EVENT = "CAM-113"


def debt_of(board: Board, army: str) -> Debt:
    return next(debt for debt in board.debts if debt.army == army)


def eligible(view: View, army: str, symbol: str = "") -> Force:
    """The army's units that may be given up: those of one class, or any. Never a leader."""
    units, side = view.force(army).with_count(LEADER, 0), view.board.flag(army).side
    return Force.of({t: n for t, n in units.counts if not symbol or troop_of(view.tables, side, t).face == symbol})


def owed(view: View, debt: Debt) -> int:
    """CAM-113: an event leaves an army its last unit, since destroying it would tell the enemy how few it had."""
    return min(debt.count, eligible(view, debt.army, debt.symbol).units - (debt.rule == BY_EVENT))


def cheapest(view: View, army: str, count: int, symbol: str = "") -> Force:
    side, units = view.tables.side(view.board.flag(army).side), view.tables.pieces(eligible(view, army, symbol))
    generals = game_of(view.tables).generals(view.tables, side)
    units.sort(key=lambda troop: (troop in generals, side.cost(Force.of({troop: 1}))))
    return Force.of(Counter(units[:count]))


def check_striking(view: View, action: StrikeOff) -> Preview | Refusal:
    debt = debt_of(view.board, action.army)
    if not eligible(view, debt.army, debt.symbol).holds(action.units):
        if debt.symbol:
            return Refusal(say("Pick one of the army's {symbol} units.", symbol=words.FACES[debt.symbol]), debt.rule)
        return Refusal(say("Pick units that the army has. Leaders are not units."), debt.rule)
    if action.units.units != owed(view, debt):
        text = say(
            "Pick {units}; you have picked {count}.",
            units=words.units(view.tables, owed(view, debt)),
            count=action.units.units,
        )
        return Refusal(text, debt.rule)
    left = view.force(action.army).less(action.units)
    if not left.units:
        return Preview(warnings=(say("That is its last unit, so the army is destroyed."),))
    return Preview((say("It is left with {strength}.", strength=words.numbers(view.tables, left)),))


def strike_off(now: Proceedings, action: StrikeOff) -> None:
    debt, flag = debt_of(now.board, action.army), now.board.flag(action.army)
    now.set_board(debts=tuple(each for each in now.board.debts if each != debt))
    now.mention(
        say("{side} has settled the losses of {army}.", side=now.side_name(flag.side), army=flag.name), debt.rule
    )
    if action.units.units:
        now.confide(
            flag.side, say("{army} lost {troops}.", army=flag.name, troops=words.troops(now.tables, action.units))
        )
    elif debt.symbol:
        now.confide(flag.side, say("{army} had no such unit, and lost nothing.", army=flag.name))
    else:
        now.confide(flag.side, say("{army} had nothing to spare.", army=flag.name))
    if flag.fled and debt.rule != BY_EVENT:
        lose_in_flight(now, flag.id, action.units)
    else:
        now.lose(flag.id, action.units)


def lose_in_flight(now: Proceedings, army: str, lost: Force) -> bool:
    """SIC-28: an army that flight or pursuit takes a unit from, and leaves below its CORE, is destroyed."""
    if lost.units and now.army(army).force.less(lost).units < now.tables.fewest_in_flight(now.board.flag(army).side):
        scatter(now, army)
        return False
    return now.lose(army, lost)


def scatter(now: Proceedings, army: str) -> None:
    flag = now.board.flag(army)
    fewest = words.units(now.tables, now.tables.fewest_in_flight(flag.side))
    if now.tables.scatters_below == 100:
        text = say("{army} falls below the {core} of its CORE, and is destroyed.", army=flag.name, core=fewest)
        now.destroy(army, text, "SIC-28")
    else:
        now.destroy(army, say("{army} falls below {units}, and is destroyed.", army=flag.name, units=fewest), "CAM-106")
