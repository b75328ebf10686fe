"""The course of a game: whatever needs no decision is done here, until something does."""

from collections.abc import Callable
from dataclasses import replace

from suite.engine.phrases import Phrase, say, say_n, series
from suite.games.yankees_rebels import combat, command, movement, victory
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import TO_COME, Board, Ending, Step, Task
from suite.games.yankees_rebels.tables import NOBODY, SIDES, Tables

_GETTING_READY = (*(Task(Step.READY, side) for side in SIDES), Task(Step.TURN))


def empty_board(tables: Tables) -> Board:
    units = len(tables.units)
    return Board(
        at=(TO_COME,) * units,
        acted=(False,) * units,
        shown=(0,) * units,
        hurt=(0,) * units,
        holders=tuple(each.holder for each in tables.objectives),
        points=tuple(each.head_start for each in tables.armies),
        lost=(0, 0),
        always_react=(False, False),
        no_shifts=(False, False),
        first_game=(),
        agenda=_GETTING_READY,
        turn=0,
        bag=(),
        command=None,
        reacting=(),
        ending=None,
    )


def deploy(field: Field) -> None:
    """YR-02. House tables may have left a unit no room in its own hex."""
    told = len(field.events)
    for unit, each in enumerate(field.tables.units):
        if not each.arrives and (place := movement.landing(field, unit, keeps_clear=False)) is not None:
            field.put(unit, place)
    del field.events[told:]  # nobody takes the objective that he begins in


def _arrive(field: Field) -> None:
    """YR-104"""
    tables, hour = field.tables, field.hour
    for side in SIDES:
        come: list[Phrase] = []
        for unit in tables.ranks[side]:
            is_due = field.at[unit] == TO_COME and tables.units[unit].arrives <= hour
            if is_due and (place := movement.landing(field, unit, keeps_clear=True)) is not None:
                field.put(unit, place)
                come.append(say("{unit} at {place}", unit=tables.names[unit], place=field.chart.names[place]))
                last = place
        if come:
            text = say("{army} brings on {units}.", army=tables.army_names[side], units=series(come))
            field.tell(text, "YR-104", last)


def _begin_the_second_game(field: Field) -> None:
    """YR-32"""
    board = replace(
        empty_board(field.tables),
        first_game=tuple(field.points),
        turn=field.turn,
        always_react=tuple(reversed(field.always_react)),
    )
    field.lay_out(board)
    field.strength = [strength for roster in field.rosters for strength in roster.at_first]
    deploy(field)


def _begin_a_turn(field: Field, task: Task) -> bool:
    if is_new_game := field.hour == field.tables.clock.turns:
        _begin_the_second_game(field)
    field.turn += 1
    if is_new_game:
        field.tell(say("The players change sides, and the armies are drawn up again."), "YR-32")
    field.acted, field.no_shifts = [False] * len(field.acted), [False, False]
    _arrive(field)
    command.fill_the_bag(field)
    field.agenda = [Task(Step.CHIT)]
    return False


def _draw_a_chit(field: Field, task: Task) -> bool:
    if field.bag:
        command.draw(field)
        return False
    clock, field.command = field.tables.clock, None  # YR-14: the turn is over
    if field.hour in clock.counts:
        victory.count_the_objectives(field)
    if field.hour == clock.turns:
        _end_the_game(field, NOBODY)
        return False
    if field.hour % clock.turns_a_day == 0 and clock.night_recovery:
        for unit in (unit for side in SIDES for unit in field.standing(side)):
            combat.regain(field, unit, clock.night_recovery)
        text = say_n(
            "Night falls. Each weakened unit regains {count} strength point.",
            "Night falls. Each weakened unit regains up to {count} strength points.",
            clock.night_recovery,
        )
        field.tell(text, "YR-108")
    field.agenda = [Task(Step.TURN)]
    return False


def _end_the_game(field: Field, loser: int) -> None:
    field.bag, field.command = (), None
    if not field.tables.options.is_match:
        end(field, Ending(loser))
    elif field.first_game:
        end(field, Ending(NOBODY))
    else:
        first, second = field.points
        text = say(
            "The first game is over. The first player has {first}, and the second {second}.", first=first, second=second
        )
        field.tell(text, "YR-32")
        field.agenda, field.turn = [*_GETTING_READY], field.tables.clock.turns


def end(field: Field, ending: Ending) -> None:
    field.agenda, field.ending, field.bag, field.command = [], ending, (), None
    if outcome := victory.outcome(field):
        field.tell(outcome.reason, "YR-32" if field.tables.options.is_match else "YR-106")


def _has_ended_in_rout(field: Field) -> bool:
    """YR-106: the side that is left takes every objective, at every count still to come."""
    destroyed = [side for side in SIDES if victory.is_destroyed(field, side)]
    if len(destroyed) == 1:
        field.holders = [1 - destroyed[0]] * len(field.holders)
    if destroyed:
        victory.count_the_objectives(field, victory.counts_left(field))
        _end_the_game(field, NOBODY if destroyed[1:] else destroyed[0])
    return bool(destroyed)


def _waits_if(field: Field, has_a_choice: object) -> bool:
    if not has_a_choice:
        del field.agenda[0]
    return bool(has_a_choice)


def may_shift(field: Field, task: Task) -> list[int]:
    return [unit for unit in field.standing(task.side) if unit not in task.done]


def _offer_shifts(field: Field, task: Task) -> bool:
    if _has_ended_in_rout(field):
        return False
    is_wanted = len(task.done) < task.number and not field.no_shifts[task.side]
    return _waits_if(field, is_wanted and any(movement.shifts(field, unit) for unit in may_shift(field, task)))


def choose_corps(field: Field, corps: int) -> None:
    field.command = replace(field.in_play, corps=corps)
    del field.agenda[0]


def _offer_corps(field: Field, task: Task) -> bool:
    if len(choices := command.corps_to_choose(field, task.side)) == 1:
        choose_corps(field, choices[0])
        return False
    return _waits_if(field, choices)


def _offer_orders(field: Field, task: Task) -> bool:
    if _has_ended_in_rout(field):
        return False
    now = field.in_play
    able = command.ready(field, now) or command.within_bugle_call(field, now)
    if not (able or now.calls or now.bugles_blown):
        text = say("{army} has no unit that can act on those dice.", army=field.tables.army_names[task.side])
        field.tell(text, "", is_routine=True)
    return _waits_if(field, able)


def _offer_reactions(field: Field, task: Task) -> bool:
    """YR-13"""
    units = combat.may_react(field, task.side, field.at[task.unit], task.done)
    if units and field.always_react[task.side]:
        combat.try_to_react(field, task, units[0])
        return False
    return _waits_if(field, units)


def _offer_fire(field: Field, task: Task) -> bool:
    if task.step is Step.FIRE and combat.targets(field, task.unit, field.at[task.unit]):
        return True
    del field.agenda[0]
    combat.exchange(field, task.unit, None)
    return False


# Each says whether it waits for an answer.
_STEPS: dict[Step, Callable[[Field, Task], bool]] = {
    Step.READY: lambda _field, _task: True,
    Step.TURN: _begin_a_turn,
    Step.CHIT: _draw_a_chit,
    Step.SHIFT: _offer_shifts,
    Step.CORPS: _offer_corps,
    Step.COMMAND: _offer_orders,
    Step.REACT: _offer_reactions,
    Step.FIRE: _offer_fire,
    Step.ANSWER: _offer_fire,
    Step.LOSS: combat.share_losses,
    Step.RETREAT: combat.give_ground,
}


def carry_on(field: Field) -> None:
    while field.agenda and not _STEPS[field.agenda[0].step](field, field.agenda[0]):
        pass
