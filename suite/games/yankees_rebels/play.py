"""Whether a side's answer is allowed, and what it does. Nothing here that refuses reads a secret."""

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say, say_n
from suite.games.yankees_rebels import combat, command, movement, turn
from suite.games.yankees_rebels.actions import (
    Action,
    ChooseCorps,
    Concede,
    Done,
    Fire,
    Habit,
    Move,
    Pick,
    Recover,
    StandingOrder,
    Withdraw,
)
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import Ending, Step, Task

NOT_NOW = Refusal(say("That is not being asked of you now."), "YR-03")
_NOT_YOURS = Refusal(say("That is not one of your units on the map."), "YR-03")
_NO_ROOM = Refusal(say("That hex has no room for another unit."), "YR-103")
_MAY_PASS = (Step.READY, Step.SHIFT, Step.COMMAND, Step.REACT, Step.FIRE)


def _unless(is_allowed: object, reason: Phrase, rule: str) -> Refusal | None:
    return None if is_allowed else Refusal(reason, rule)


_ACTED = say("A unit acts once a turn, and this one has.")
_NO_DIE = say("This unit needs a flag of its own corps's chit, or an officer's hat.")
_NO_BUGLE = say("This unit needs a bugle of its own corps's chit.")
_TOO_FAR = say("It has not the movement points to get there, or an enemy's zone stops it first.")
_NO_TARGET = say("No enemy is there that it can reach and see.")
_NO_WITHDRAWAL = say("A unit withdraws 1 to 3 hexes, outside enemy zones, and ends farther from the nearest enemy.")
_NOT_WEAKENED = say("It is at its printed strength.")
_NO_SHIFT = say("A free shift is of one hex, and each is for a different unit.")
_NO_RETREAT = say("A retreat leads away from the fire, one hex for each arrow, outside enemy zones.")


def why_idle(field: Field, unit: int) -> Refusal | None:
    """Why the chit in play cannot activate it."""
    if command.can_activate(field, field.in_play, unit):
        return None
    return Refusal(_ACTED, "YR-14") if field.acted[unit] else Refusal(_NO_DIE, "YR-04")


def _why_deaf(field: Field, unit: int) -> Refusal | None:
    if command.can_hear_the_bugle(field, field.in_play, unit):
        return None
    return Refusal(_ACTED, "YR-14") if field.acted[unit] else Refusal(_NO_BUGLE, "YR-05")


def may_recover(field: Field, unit: int) -> bool:
    """YR-28. Where strengths are secret any unit may try, so that trying tells nothing."""
    return field.tables.options.secret_strengths or field.strength[unit] < field.printed(unit)


def _why_not_move(field: Field, unit: int, to: int) -> Refusal | None:
    if to not in movement.reach(field, unit):
        return Refusal(_TOO_FAR, "YR-10")
    return None if field.with_room(field.side(unit), [to]) else _NO_ROOM


def _why_not_fire(field: Field, action: Fire) -> Refusal | None:
    rule = "YR-21" if field.tables.troops[action.unit].is_artillery else "YR-20"
    return _unless(action.at in combat.targets(field, action.unit, field.at[action.unit]), _NO_TARGET, rule)


def check(field: Field, side: int | None, action: Action) -> Refusal | None:
    if not field.agenda or (task := field.agenda[0]).side != side:
        return NOT_NOW
    unit = getattr(action, "unit", None)
    if unit is not None and not (unit in field.tables.ranks[task.side] and field.at[unit] >= 0):
        return _NOT_YOURS
    match action, task.step:
        case Move(unit, to), Step.COMMAND:
            return why_idle(field, unit) or _why_not_move(field, unit, to)
        case Fire(unit) as fire, Step.COMMAND:
            return why_idle(field, unit) or _why_not_fire(field, fire)
        case Fire(task.unit) as fire, Step.FIRE:
            return _why_not_fire(field, fire)
        case Done(), step if step in _MAY_PASS:
            return None
        case Move(unit, to), Step.SHIFT:
            return _unless(unit not in task.done and to in movement.shifts(field, unit), _NO_SHIFT, "YR-07")
        case Move(task.unit, to), Step.RETREAT:
            return _unless(to in combat.ways_back(field, task), _NO_RETREAT, "YR-27")
        case Withdraw(unit, to), Step.COMMAND:
            return _why_deaf(field, unit) or _unless(to in movement.withdrawals(field, unit), _NO_WITHDRAWAL, "YR-05")
        case Recover(unit), Step.COMMAND:
            return _why_deaf(field, unit) or _unless(may_recover(field, unit), _NOT_WEAKENED, "YR-28")
        case Pick(unit), Step.REACT if unit in combat.may_react(field, task.side, field.at[task.unit], task.done):
            return None
        case Pick(unit), Step.LOSS if unit in combat.may_take_the_loss(field, task):
            return None
        case ChooseCorps(corps), Step.CORPS if corps in command.corps_to_choose(field, task.side):
            return None
        case StandingOrder(Habit.ASK_TO_REACT), Step.COMMAND if field.always_react[task.side]:
            return None
        case (
            (StandingOrder(Habit.ALWAYS_REACT), Step.REACT)
            | (StandingOrder(Habit.NO_SHIFTS), Step.SHIFT)
            | (Concede(), Step.COMMAND)
        ):
            return None
    return NOT_NOW


def perform(field: Field, action: Action) -> None:
    task, names = field.agenda[0], field.tables.names
    match action:
        case Move(unit, to) if task.step is Step.RETREAT:
            combat.retreat(field, unit, to)
        case Move(unit, to) if task.step is Step.SHIFT:
            field.agenda[0] = Task(Step.SHIFT, task.side, number=task.number, done=(*task.done, unit))
            text = say("{unit} shifts to {place}.", unit=names[unit], place=field.place_name(to))
            field.tell(text, "YR-07", to, is_routine=True)
            _enter(field, unit, to, may_fire=False)
        case Move(unit, to):
            command.activate(field, unit)
            text = say("{unit} moves to {place}.", unit=names[unit], place=field.place_name(to))
            field.tell(text, "YR-10", to, is_routine=True)
            _enter(field, unit, to, may_fire=not field.tables.troops[unit].is_artillery)  # YR-20, YR-21
        case Fire(unit, at):
            if task.step is Step.FIRE:
                del field.agenda[0]
            else:
                command.activate(field, unit)
            combat.exchange(field, unit, at)
        case Withdraw(unit, to):
            command.blow_the_bugle(field, unit)
            field.tell(say("{unit} withdraws to {place}.", unit=names[unit], place=field.place_name(to)), "YR-05", to)
            field.put(unit, to)
        case Recover(unit):
            command.blow_the_bugle(field, unit)
            combat.try_to_recover(field, unit)
        case Pick(unit) if task.step is Step.REACT:
            combat.try_to_react(field, task, unit)
        case Pick(unit):
            combat.take_a_loss(field, task, unit)
        case ChooseCorps(corps):
            army, name = field.tables.army_names[task.side], field.tables.corps_name(task.side, corps)
            field.tell(say("{army} gives the black chit to {corps}.", army=army, corps=name), "YR-31", is_routine=True)
            turn.choose_corps(field, corps)
        case StandingOrder(habit):
            _give_a_standing_order(field, task.side, habit)
        case Done():
            _pass(field, task)
        case Concede():
            turn.end(field, Ending(task.side, conceded=True))


def _enter(field: Field, unit: int, to: int, may_fire: bool) -> None:
    """YR-12, and YR-15: it makes no difference that a friend is there already."""
    side = field.side(unit)
    field.put(unit, to)
    if may_fire and field.tables.troops[unit].range > 1:
        field.first(Task(Step.REACT, 1 - side, unit), Task(Step.FIRE, side, unit))
    elif field.presence(1 - side)[1] >> to & 1:
        field.first(Task(Step.REACT, 1 - side, unit), Task(Step.FIRE if may_fire else Step.ANSWER, side, unit))


def _give_a_standing_order(field: Field, side: int, habit: Habit) -> None:
    army = field.tables.army_names[side]
    if habit is Habit.NO_SHIFTS:
        field.no_shifts[side], text = True, say("{army} wants no more shifts this turn.", army=army)
    elif habit is Habit.ALWAYS_REACT:
        field.always_react[side], text = True, say("{army} will try every reaction.", army=army)
    else:
        field.always_react[side], text = False, say("{army} will be asked about each reaction.", army=army)
    field.tell(text, "YR-107", is_routine=True)


def _pass(field: Field, task: Task) -> None:
    army = field.tables.army_names[task.side]
    del field.agenda[0]
    match task.step:
        case Step.READY:
            field.tell(say("{army} is ready.", army=army), "", is_routine=True)
        case Step.SHIFT:
            left = task.number - len(task.done)
            text = say_n("{army} passes up {count} shift.", "{army} passes up {count} shifts.", left, army=army)
            field.tell(text, "", is_routine=True)
        case Step.COMMAND:
            field.tell(say("{army} gives no more orders.", army=army), "", is_routine=True)
        case Step.REACT:
            field.tell(say("{army} lets the chance to react go by.", army=army), "YR-13", is_routine=True)
        case _:
            field.tell(say("{unit} holds its fire.", unit=field.tables.names[task.unit]), "", is_routine=True)
            combat.exchange(field, task.unit, None)
