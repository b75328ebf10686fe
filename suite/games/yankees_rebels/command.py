"""The bag, and what the dice of a chit can pay for."""

from collections import Counter

from suite.engine.dice import Die
from suite.engine.game import PUBLIC
from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.games.yankees_rebels.dice import BUGLE, CHIT, FLAGS, HAT, flags_for
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import Command, Step, Task
from suite.games.yankees_rebels.tables import ANY_CORPS, RESERVE, UNION

Calls = tuple[tuple[int, bool], ...]
_ALL = 999
_ELSEWHERE = -1
_DRAW = say("Draw a chit from the bag.")


def fill_the_bag(field: Field) -> None:
    """YR-101: with the chits of every corps that has a unit on the map, and the black ones."""
    present = {(unit.side, unit.corps) for unit, at in zip(field.tables.units, field.at, strict=True) if at >= 0}
    present |= {(side, ANY_CORPS) for side, _corps in present}
    field.bag = tuple(
        place
        for place, chit in enumerate(field.tables.chits)
        if (chit.side, chit.corps) in present
        for _copy in range(chit.copies)
    )


def draw(field: Field) -> None:
    """YR-03"""
    tables, bag = field.tables, field.bag
    faces = tuple([tables.chits[each].face for each in bag])
    field.command = None
    drawn = field.dice.roll(Die(CHIT, faces), 1, PUBLIC, _DRAW)
    place = faces.index(drawn.faces[0])
    chit, limits = tables.chits[bag[place]], tables.house.limits
    field.bag, field.command = bag[:place] + bag[place + 1 :], Command(bag[place], chit.side, chit.corps, ())
    count = limits.union_dice if chit.side == UNION else limits.confederate_dice
    reason = say("The command dice of {chit}.", chit=chit.name)
    roll = field.dice.roll(tables.house.white.die, count, field.seat(chit.side), reason)
    field.command = Command(bag[place], chit.side, chit.corps, roll.faces)
    field.tell(chit.name, "YR-08" if chit.corps == ANY_CORPS else "YR-03", rolls=(drawn, roll), is_routine=True)
    field.first(Task(Step.COMMAND, chit.side))
    if tables.options.whole_corps:  # YR-31
        field.first(*[Task(Step.CORPS, chit.side)] * (chit.corps == ANY_CORPS))
    elif shifts := roll.faces.count(FLAGS[1 - chit.side]):  # YR-07
        field.first(Task(Step.SHIFT, 1 - chit.side, number=shifts))


@remembered(4096)
def _hatted(flags: int, hats: int, calls: Calls) -> frozenset[int] | None:
    """The hexes on which hats are spent, if the dice can pay for all the units called.

    A flag pays for a unit of the corps (YR-04), and a hat for all in one hex (YR-06). Which pays for which is settled
    anew after each unit, in the player's favour, so he is never asked.
    """
    hatted = {place for place, is_own in calls if not is_own}
    crowds = Counter(place for place, _is_own in calls if place not in hatted)
    unpaid = crowds.total()
    for place, count in crowds.most_common():
        if unpaid > flags:
            hatted.add(place)
            unpaid -= count
    return frozenset(hatted) if len(hatted) <= hats else None


def _means(field: Field, command: Command) -> tuple[int, int]:
    flags = _ALL if field.tables.options.whole_corps else flags_for(command.side, command.faces)
    return flags, command.faces.count(HAT)


def dice_left(field: Field, command: Command) -> tuple[int, int, int]:
    """Flags, hats and bugles."""
    flags, hats = _means(field, command)
    hatted = _hatted(flags, hats, command.calls) or frozenset()
    flagged = sum(place not in hatted for place, _is_own in command.calls)
    return flags - flagged, hats - len(hatted), bugles_left(command)


def bugles_left(command: Command) -> int:
    return command.faces.count(BUGLE) - command.bugles_blown


def is_of_the_corps(field: Field, command: Command, unit: int) -> bool:
    """YR-08: the black chit is every corps's, but not the reserve's."""
    corps = field.tables.units[unit].corps
    return corps != RESERVE and command.corps in (corps, ANY_CORPS)


def fresh(field: Field, side: int) -> list[int]:
    """YR-14: those that have not yet acted this turn."""
    at, acted = field.at, field.acted
    return [unit for unit in field.tables.ranks[side] if at[unit] >= 0 and not acted[unit]]


def is_fresh(field: Field, side: int, unit: int) -> bool:
    return unit in field.tables.ranks[side] and field.at[unit] >= 0 and not field.acted[unit]


def can_activate(field: Field, command: Command, unit: int) -> bool:
    if not is_fresh(field, command.side, unit):
        return False
    call = (field.at[unit], is_of_the_corps(field, command, unit))
    return _hatted(*_means(field, command), (*command.calls, call)) is not None


def ready(field: Field, command: Command) -> list[int]:
    """All that can be activated."""
    flags, hats = _means(field, command)
    calls, units, at = command.calls, field.tables.units, field.at
    if _hatted(flags, hats, (*calls, (_ELSEWHERE, False))) is not None:
        return fresh(field, command.side)
    has_flag = _hatted(flags, hats, (*calls, (_ELSEWHERE, True))) is not None
    called, is_black = {place for place, _is_own in calls}, command.corps == ANY_CORPS
    return [
        unit
        for unit in fresh(field, command.side)
        if (has_flag and (units[unit].corps == command.corps or is_black) and units[unit].corps != RESERVE)
        or (hats and at[unit] in called and can_activate(field, command, unit))
    ]


def can_hear_the_bugle(field: Field, command: Command, unit: int) -> bool:
    """YR-05"""
    return bugles_left(command) > 0 and is_fresh(field, command.side, unit) and is_of_the_corps(field, command, unit)


def within_bugle_call(field: Field, command: Command) -> list[int]:
    if not bugles_left(command):
        return []
    return [unit for unit in fresh(field, command.side) if is_of_the_corps(field, command, unit)]


def activate(field: Field, unit: int) -> None:
    old = field.in_play
    calls = (*old.calls, (field.at[unit], is_of_the_corps(field, old, unit)))
    field.command, field.acted[unit] = Command(old.chit, old.side, old.corps, old.faces, calls, old.bugles_blown), True


def blow_the_bugle(field: Field, unit: int) -> None:
    old = field.in_play
    field.command = Command(old.chit, old.side, old.corps, old.faces, old.calls, old.bugles_blown + 1)
    field.acted[unit] = True


def corps_to_choose(field: Field, side: int) -> list[int]:
    return sorted({field.tables.units[unit].corps for unit in fresh(field, side)} - {RESERVE})
