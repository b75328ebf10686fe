"""What a player makes of strengths that he cannot read (YR-30)."""

import random

from suite.games.yankees_rebels.field import UNKNOWN, Field
from suite.games.yankees_rebels.state import ELIMINATED, State, View
from suite.games.yankees_rebels.tables import SIDES, Roster


def _usual(field: Field, unit: int) -> int:
    return 4 if field.tables.units[unit].troop == "infantry" else 2


def _guess(field: Field, unit: int, error: int = 0) -> int:
    if field.at[unit] == ELIMINATED:
        return 0
    return max((field.shown[unit] or _usual(field, unit) + error) - field.hurt[unit], 1)


def strengths(field: Field) -> list[int]:
    if UNKNOWN not in field.strength:
        return field.strength
    return [_guess(field, unit) if known == UNKNOWN else known for unit, known in enumerate(field.strength)]


def imagine(view: View, rng: random.Random) -> State:
    known = {each.side: each for each in view.rosters}
    for side in (side for side in SIDES if side not in known):
        field, units = Field(view), view.tables.ranks[side]
        now = tuple(_guess(field, unit, rng.randint(-1, 1)) for unit in units)
        printed = tuple(max(strength, _usual(field, unit)) for unit, strength in zip(units, now, strict=True))
        known[side] = Roster(side, now, printed, printed)
    return State(view.tables, view.board, tuple(known[side] for side in SIDES))
