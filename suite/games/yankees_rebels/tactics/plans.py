"""The plans that a player weighs, the best by his own lights first."""

from collections.abc import Iterator

from suite.engine.game import Outlook, Plan
from suite.games.yankees_rebels import combat, command, movement, odds, turn, victory
from suite.games.yankees_rebels.actions import Action, ChooseCorps, Done, Fire, Move, Pick, Recover, Withdraw
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import State, Step, Task, View, side_of
from suite.games.yankees_rebels.tactics.foresight import Foresight
from suite.games.yankees_rebels.tactics.survey import Survey

Weighed = tuple[float, Action]
_WORTHWHILE = 0.02
_WORK = 40
_FIGHTING = (Step.REACT, Step.FIRE, Step.LOSS, Step.RETREAT)


def _activation(survey: Survey, unit: int, here: float) -> Weighed:
    field, moves_and_fires = survey.field, not survey.tables.troops[unit].is_artillery
    worth, target = survey.best_shot(unit, field.at[unit])
    best, goal = worth, -1
    for to in movement.moves(field, unit):
        worth = survey.post(unit, to) - here
        if survey.enemy_zone >> to & 1:
            worth += moves_and_fires * survey.best_shot(unit, to)[0] - survey.reaction(unit, to)
        if worth > best:
            best, goal = worth, to
    return best, Fire(unit, target) if goal < 0 else Move(unit, goal)


def _bugle(survey: Survey, unit: int, here: float) -> Iterator[Weighed]:
    field = survey.field
    if field.strength[unit] < field.printed(unit):
        yield (
            float(odds.luck(field.tables, survey.side)) * (survey.point_worth - field.tables.loss_points + 0.2),
            Recover(unit),
        )
    if survey.near_enemy >> field.at[unit] & 1 and (places := movement.withdrawals(field, unit)):
        worth, to = max((survey.post(unit, to), to) for to in places)
        yield worth - here, Withdraw(unit, to)


def _orders(survey: Survey) -> Iterator[Weighed]:
    field = survey.field
    ready, called = command.ready(field, field.in_play), command.within_bugle_call(field, field.in_play)
    for unit in sorted({*ready, *called}):
        here = survey.post(unit, field.at[unit])
        if unit in ready:
            yield _activation(survey, unit, here)
        if unit in called:
            yield from _bugle(survey, unit, here)


def _shifts(survey: Survey, task: Task) -> Iterator[Weighed]:
    field = survey.field
    for unit in turn.may_shift(field, task):
        if places := movement.shifts(field, unit):
            worth, to = max((survey.post(unit, to) - survey.reaction(unit, to), to) for to in places)
            yield worth - survey.post(unit, field.at[unit]), Move(unit, to)


def _corps(survey: Survey) -> Iterator[Weighed]:
    field, worths = survey.field, dict.fromkeys(command.corps_to_choose(survey.field, survey.side), 0.0)
    for unit in command.fresh(field, survey.side):
        if (corps := field.tables.units[unit].corps) in worths:
            worths[corps] += _activation(survey, unit, survey.post(unit, field.at[unit]))[0]
    return ((worth, ChooseCorps(corps)) for corps, worth in worths.items())


def _weighed(survey: Survey, task: Task) -> list[Weighed]:
    field, unit = survey.field, task.unit
    match task.step:
        case Step.COMMAND:
            return [each for each in _orders(survey) if each[0] > _WORTHWHILE]
        case Step.SHIFT:
            return [each for each in _shifts(survey, task) if each[0] > _WORTHWHILE]
        case Step.CORPS:
            return list(_corps(survey))
        case Step.FIRE:
            start = field.at[unit]
            return [(survey.shot(unit, start, at), Fire(unit, at)) for at in combat.targets(field, unit, start)]
        case Step.RETREAT:
            return [(survey.post(unit, to), Move(unit, to)) for to in combat.ways_back(field, task)]
    return []


def _ranked(view: View, eyes: type[Survey]) -> list[Action]:
    field = Field(view)
    task = field.agenda[0]
    if task.step is Step.REACT:  # fire that costs no die is always welcome
        return [
            Pick(
                max(combat.may_react(field, task.side, field.at[task.unit], task.done), key=field.strength.__getitem__)
            )
        ]
    if task.step is Step.LOSS:
        return [Pick(max(combat.may_take_the_loss(field, task), key=field.strength.__getitem__))]
    weighed = _weighed(eyes(field, task.side), task)
    return [action for _worth, action in sorted(weighed, key=lambda each: -each[0])] or [Done()]


def candidates(view: View) -> Iterator[Plan[Action]]:
    return ((action,) for action in _ranked(view, Survey))


def evaluate(view: View) -> float:
    side = side_of(view.tables, view.board, view.viewer) or 0
    survey = Survey(field := Field(view), side)
    worth = float(victory.total(field, side) - victory.total(field, 1 - side))
    if not field.agenda:
        return worth
    worth += (survey.point_worth - field.tables.loss_points) * (field.lost[1 - side] - field.lost[side])
    worth += sum(stake / 2 for at, stake in survey.stakes.items() if survey.holds(at))
    return worth + sum(survey.post(unit, field.at[unit]) for unit in survey.friends)


def _is_between_fights(state: State) -> bool:
    return state.board.agenda[0].step not in _FIGHTING


def outlook(view: View) -> Outlook:
    """One unit's dice are too noisy to tell plans apart, so the veteran reckons the odds and tries nothing."""
    return Outlook(
        _WORK, _is_between_fights, _is_between_fights, glance=2, shortlist=lambda: {(_ranked(view, Foresight)[0],): 0.0}
    )
