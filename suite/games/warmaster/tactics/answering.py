"""The answers to the questions that come up in a turn, with the habitual one first."""

from collections.abc import Iterator

from suite.games.warmaster import aftermath, business, losses
from suite.games.warmaster.actions import Action, Answer, Charge, Evade, Reply
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Edge
from suite.games.warmaster.state import Task, Topic
from suite.games.warmaster.tactics import duels


def answers(field: Field, task: Task) -> Iterator[Action]:
    for each in _likeliest_first(field, task):
        if isinstance(each, Evade) or (isinstance(each, Answer) and not business.check(field, task, each)):
            yield each


def _likeliest_first(field: Field, task: Task) -> Iterator[Action]:
    match task.topic:
        case Topic.CHARGED | Topic.SHOT_AT:
            unit, ways = field[task.units[0]], business.escapes(field, task)
            is_bold = (
                task.topic is Topic.CHARGED
                and duels.charge_gain(*(duels.fighter(field, each) for each in (field[task.enemies[0]], unit))) < 0
            )
            yield from [Answer(Reply.STAND)] * is_bold
            yield from (Evade(unit.id, far) for far in (ways if task.topic is Topic.SHOT_AT else ways[::-1]))
            yield from [Answer(Reply.STAND)] * (task.topic is Topic.CHARGED)
        case Topic.BLAME:
            yield Answer(Reply.PICK, min(task.units, key=lambda each: duels.worth(field, each)))
        case Topic.AIM:
            yield Answer(Reply.PICK, min(task.enemies, key=lambda each: _toughness(field, each)))
        case Topic.COMBATS:
            yield Answer(Reply.PICK)
        case Topic.PORTENTS | Topic.DRIVEN:
            yield Answer(Reply.YES)
        case Topic.LOSS:
            yield Answer(Reply.STAND)
        case Topic.RETREAT:
            yield Answer(Reply.SUPPORT)
        case Topic.BALKED:
            yield from map(Answer, (Reply.STAND, Reply.FALL_BACK))
        case Topic.DRAWN:
            is_steady = any(each in task.steady and field[each].foes for each in task.units)
            yield from map(Answer, (Reply.STAND, Reply.FALL_BACK) if is_steady else (Reply.STEP_BACK, Reply.FALL_BACK))
            yield from [Answer(Reply.STAND)] * (not field.present(task.units))
        case _:
            pressing = (
                (Reply.PURSUE, Reply.ADVANCE, Reply.STAND)
                if _is_eager(field, task)
                else (Reply.STAND, Reply.PURSUE, Reply.ADVANCE)
            )
            yield from map(Answer, (*pressing, Reply.FALL_BACK))


def _toughness(field: Field, unit: str) -> float:
    own = duels.fighter(field, field[unit])
    return (own.hits - field[unit].hits + losses.hits_left(field, field[unit]) / 3) / own.wounds / own.worth


def _is_eager(field: Field, task: Task) -> bool:
    """To pursue, unless it would leave cover or the enemy is still much the stronger; to advance, if that would pay."""
    winners, losers = field.present(task.units), field.present(task.enemies)
    if not winners:
        return False
    if losers:
        own, theirs = (
            sum(each.strength * (field.troop(each).attack + 1.5 * (each in winners)) for each in side)
            for side in (winners, losers)
        )
        return own >= 0.7 * theirs and not any(
            field.is_in_dense_terrain(each) for each in winners if not each.has_left_cover
        )
    for unit in aftermath.in_order(field, task):
        if isinstance(charge := aftermath.advance_of(field, unit), Charge):
            target = field[charge.target]
            is_frontal = target.shape.frame.zone_of(unit.shape.centre) is Edge.FRONT
            own_fighter = duels.fighter(field, unit)._replace(shock=0, stands=unit.strength - unit.hits / 3)
            return duels.charge_gain(own_fighter, duels.fighter(field, target), is_frontal) > 0
    return False
