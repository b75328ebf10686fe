"""The exact chances of a unit's fire."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from suite.engine.game import Chance, Note
from suite.engine.memos import remembered
from suite.engine.phrases import say, say_n
from suite.engine.table import Forecast
from suite.games.yankees_rebels import combat, movement
from suite.games.yankees_rebels.dice import ARROW, CROSS, FACES_TO_A_DIE, BlackDie, WhiteDie, flags_for
from suite.games.yankees_rebels.field import UNKNOWN, Field
from suite.games.yankees_rebels.tables import Tables


class Tally(NamedTuple):
    hits: int
    crosses: int
    arrows: int


@remembered(256)
def tallies(white: WhiteDie, black: BlackDie, side: int, dice: int) -> dict[Tally, Fraction]:
    """YR-22, YR-24"""
    if not dice:
        return {Tally(0, 0, 0): Fraction(1)}
    found: dict[Tally, Fraction] = defaultdict(Fraction)
    for (so_far, chance), face, result in product(
        tallies(white, black, side, dice - 1).items(), white.die.faces, black.die.faces
    ):
        hit = flags_for(side, (face,))
        tally = Tally(
            so_far.hits + hit, so_far.crosses + hit * (result == CROSS), so_far.arrows + hit * (result == ARROW)
        )
        found[tally] += chance / FACES_TO_A_DIE**2
    return dict(found)


@dataclass(frozen=True)
class Fate:
    """Of a unit alone in its hex."""

    loses: tuple[Fraction, ...]  # by the number of strength points; the last is all of them
    retreats: Fraction  # and lives
    untouched: Fraction


def fate(chances: dict[Tally, Fraction], strength: int, room: Callable[[int], int]) -> Fate:
    """`room` says how many of so many hexes it can give; it loses a point for each of the rest (YR-27)."""
    loses, retreats, untouched = [Fraction(0)] * (strength + 1), Fraction(0), Fraction(0)
    for tally, chance in chances.items():
        given = room(tally.arrows)
        lost = min(tally.crosses + tally.arrows - given, strength)
        loses[lost] += chance
        retreats += chance * (given > 0 and lost < strength)
        untouched += chance * (not lost and not given)
    return Fate(tuple(loses), retreats, untouched)


def by_hits(chances: dict[Tally, Fraction]) -> list[Fraction]:
    found = [Fraction(0)] * (1 + max(each.hits for each in chances))
    for tally, chance in chances.items():
        found[tally.hits] += chance
    return found


def chance_that(chances: dict[Tally, Fraction], holds: Callable[[Tally], object]) -> Fraction:
    return sum((chance for tally, chance in chances.items() if holds(tally)), Fraction(0))


def luck(tables: Tables, side: int) -> Fraction:
    """The chance that a unit reacts, or recovers."""
    return Fraction(sum(face in tables.lucky_faces(side) for face in tables.house.white.die.faces), FACES_TO_A_DIE)


def _of_the_dice(chances: dict[Tally, Fraction]) -> list[Chance]:
    return [
        *(Chance(say_n("{count} hit", "{count} hits", hits), each) for hits, each in enumerate(by_hits(chances))),
        Chance(say("A cross or more"), chance_that(chances, lambda each: each.crosses)),
        Chance(say("An arrow or more"), chance_that(chances, lambda each: each.arrows)),
    ]


def _of_the_unit(result: Fate) -> list[Chance]:
    losses = (
        Chance(say_n("Loses {count} strength point", "Loses {count} strength points", count), chance)
        for count, chance in enumerate(result.loses[1:-1], 1)
    )
    return [
        Chance(say("No effect"), result.untouched),
        *losses,
        Chance(say("Eliminated"), result.loses[-1]),
        Chance(say("Retreats, hurt or not"), result.retreats),
    ]


def forecast(field: Field, unit: int, target: int, is_answer: bool = False) -> Forecast:
    """It gives hits alone where more would betray a strength (YR-30), or hang on what a player has yet to choose."""
    tables, side, stack = field.tables, field.side(unit), field.stack(target)
    names = {"unit": tables.names[unit], "target": combat.target_name(field, target)}
    if field.strength[unit] == UNKNOWN:
        return Forecast(say("{unit} fires at {target}", **names), (), (Note(say("Its strength is secret."), "YR-30"),))
    dice = combat.dice_for(tables.house, field.strength[unit], field.chart.cover[target])
    chances = tallies(tables.house.white, tables.house.black, side, dice)
    title = say_n("{unit} fires {count} die at {target}", "{unit} fires {count} dice at {target}", dice, **names)
    notes = [combat.cover_note(field, target)] if field.chart.cover[target] else []
    if is_answer or len(stack) > 1 or tables.options.secret_strengths:
        return Forecast(title, _of_the_dice(chances), tuple(notes))
    room = [movement.retreats(field, 1 - side, target, hexes, field.at[unit])[0] for hexes in range(dice + 2)]
    if not room[1]:
        notes.append(Note(say("It has no way back"), "YR-27"))
    return Forecast(title, _of_the_unit(fate(chances, field.strength[stack[0]], room.__getitem__)), tuple(notes))
