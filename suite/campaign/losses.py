"""Losses that the owner picks (SIC-13, SIC-27), and armies that fall apart in flight (SIC-28)."""

from collections import Counter

from suite.campaign import words
from suite.campaign.actions import StrikeOff
from suite.campaign.force import LEADER, Force
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Board, Debt, View
from suite.campaign.tables import Tables
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import say


def debt_of(board: Board, army: str) -> Debt:
    return next(debt for debt in board.debts if debt.army == army)


def eligible(view: View, army: str, symbol: str = "") -> Force:
    """The army's units that may be given up: those of one class, or any. Never a leader."""
    units = {troop: count for troop, count in view.force(army).counts if troop != LEADER}
    return Force.of({troop: n for troop, n in units.items() if symbol in ("", view.tables.unit_type(troop).symbol)})


def owed(view: View, debt: Debt) -> int:
    return min(debt.count, eligible(view, debt.army, debt.symbol).units)


def cheapest(view: View, army: str, count: int, symbol: str = "") -> Force:
    side = view.tables.side(view.board.flag(army).side)
    units = [troop for troop, held in view.tables.lines(eligible(view, army, symbol)) for _each in range(held)]
    return Force.of(Counter(sorted(units, key=lambda troop: side.cost(Force.of({troop: 1})))[:count]))


def check_striking(view: View, action: StrikeOff) -> Preview | Refusal:
    debt = debt_of(view.board, action.army)
    if not eligible(view, debt.army, debt.symbol).holds(action.units):
        if debt.symbol:
            return Refusal(say("Pick one of the army's {symbol} units.", symbol=words.FACES[debt.symbol]), debt.rule)
        return Refusal(say("Pick units that the army has. Leaders are not units."), debt.rule)
    if action.units.units != owed(view, debt):
        text = say(
            "Pick {units}; you have picked {count}.", units=words.units(owed(view, debt)), count=action.units.units
        )
        return Refusal(text, debt.rule)
    left = view.force(action.army).less(action.units)
    if not left.units:
        return Preview(warnings=(say("That is its last unit, so the army is destroyed."),))
    return Preview((say("It is left with {strength}.", strength=words.strength(left)),))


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
    else:
        now.confide(flag.side, say("{army} had no such unit, and lost nothing.", army=flag.name))
    if flag.fled:
        lose_in_flight(now, flag.id, action.units)
    else:
        now.lose(flag.id, action.units)


def is_below_core(tables: Tables, side: str, units: int) -> bool:
    return units < tables.side(side).core.units


def lose_in_flight(now: Proceedings, army: str, lost: Force) -> bool:
    """SIC-28: an army that flight or pursuit takes a unit from, and leaves below its CORE, is destroyed."""
    if lost.units and is_below_core(now.tables, now.board.flag(army).side, now.army(army).force.less(lost).units):
        scatter(now, army)
        return False
    return now.lose(army, lost)


def scatter(now: Proceedings, army: str) -> None:
    flag = now.board.flag(army)
    core = words.units(now.tables.side(flag.side).core.units)
    now.destroy(
        army, say("{army} falls below the {core} of its CORE, and is destroyed.", army=flag.name, core=core), "SIC-28"
    )
