"""What a brigade might be ordered to do, and what each order would gain if it were obeyed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from suite.games.warmaster import charges, commanding, orders, placing, sight, support
from suite.games.warmaster.actions import Charge, Move, Order
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, apart
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import CLOSE, MOST_ORDERS, Special
from suite.games.warmaster.tactics.veteran import matching, moving, trying
from suite.games.warmaster.tactics.veteran.board import Board
from suite.games.warmaster.tactics.veteran.fights import Grid
from suite.games.warmaster.tactics.veteran.threats import PASSES
from suite.games.warmaster.tactics.veteran.trying import Line

_LEAST = 1.5  # points that a move must gain
_REFORMED = 5.0  # points, for a unit that is in line again
_CHECKS = 6  # places that are put to the rules
_PROMISING = 12.0  # points that an attack must seem to be worth, to be thought through


@dataclass(frozen=True)
class Venture:
    """One order, or a move and then the order to charge."""

    units: Sequence[Unit]
    gains: tuple[float, ...]
    moves: tuple[Move, ...] = ()
    charge: Charge | None = None
    then: Field | None = None  # after the move, if a charge is to follow

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.units)


def _is_allowed(field: Field, units: Sequence[Unit], moves: tuple[Move, ...]) -> bool:
    return not placing.check(field, moves, commanding.leaves(field, units))


def _charging(board: Board, field: Field, units: Sequence[Unit]) -> Line | None:
    """The best charges that they could make on one order."""
    return trying.best_charges(trying.after(field, Order("", tuple(each.id for each in units))), board.stance)


def _supporting(board: Board, unit: Unit) -> Iterator[Venture]:
    """Behind a friend who is fighting."""
    field, backed = board.field, {each.to for each in support.supports(board.field) if each.is_from_behind}
    for friend in field.within(unit, field.troop(unit).pace, unit.side):
        if friend.foes and friend.id not in backed and support.may_support(field, unit, friend, True):
            stands = charges.in_support(field, unit, friend)
            if stands and _is_allowed(field, [unit], moves := (Move(unit.id, stands),)):
                then = trying.after(field, Order("", (unit.id,), moves))
                yield Venture([unit], (trying.worth(then, board.stance) - board.worth,), moves)


def ventures(board: Board, units: Sequence[Unit], need: int) -> list[Venture]:
    """`need` is for their next order from the best commander."""
    topic = (board.stance, need, units[0].orders, *(each.id for each in units))
    return matching.recalled(board.field, topic, lambda: list(_ventures(board, units, need)))


def _ventures(board: Board, units: Sequence[Unit], need: int) -> Iterator[Venture]:
    field, first = board.field, units[0]
    options = moving.moves_of(board, units)
    verdicts, ids = board.tried(units, options.places), tuple(each.id for each in units)
    is_ragged = first.shape.array is not Array.LINE
    gains = (verdicts.worth - board.worth + _REFORMED * is_ragged * bool(board.stance.own)).round(3)

    def best(scores: Grid, least: float) -> Iterator[tuple[int, tuple[Move, ...]]]:
        rows = [row for row in np.argsort(-scores, kind="stable") if scores[row] > least]
        tried = ((row, options.moves(row)) for row in rows[:_CHECKS] if row or is_ragged)
        return islice(((row, moves) for row, moves in tried if _is_allowed(field, units, moves)), 1)

    is_supporting = any(each.unit in ids for each in support.supports(field))
    is_tempted = verdicts.charges[0] > 0 or any(
        field[enemy].foes or apart(each.shape, field[enemy].shape) <= CLOSE
        for each in units
        for enemy in sight.enemies_within(field, each.id, field.troop(each).pace)
    )
    if is_tempted and (line := _charging(board, field, units)):
        charge = line.actions[0]
        assert isinstance(charge, Charge)
        yield Venture(units, (line.worth - board.worth,), charge=charge)
    if is_supporting:
        return
    yield from _supporting(board, first) if len(units) == 1 else ()
    plain = [Venture(units, (float(gains[row]),), moves) for row, moves in best(gains, _LEAST)]
    yield from plain
    if first.orders + 2 > MOST_ORDERS or need < 6:
        return
    second = PASSES[np.clip(need - 2 - field.has(first, Special.SLOW), 0, 11)]
    hopes = np.where(verdicts.charges > _PROMISING, second * verdicts.charges + (1 - second) * gains, -np.inf)
    for row, moves in best(hopes.round(3), max((0.7 * each.gains[0] for each in plain), default=0)):
        then = trying.after(field, Order("", ids, moves))
        if line := _charging(board, then, then.present(ids)):
            gain = float(gains[row])
            yield Venture(units, (gain, line.worth - board.worth - gain), moves, then=then)


def chances(field: Field, venture: Venture, commander: str) -> tuple[float, float]:
    """What it may be expected to gain under him, and the chance that he can then give another order."""
    gain, chance = 0.0, 1.0
    for step, at in zip(venture.gains, (field, venture.then), strict=False):
        assert at
        chance *= float(PASSES.take(orders.needed(at, at.commanders[commander], at.present(venture.ids)), mode="clip"))
        gain += chance * step
    return gain, chance
