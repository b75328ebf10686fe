"""What a veteran does about whatever he is asked."""

from collections.abc import Iterator

from suite.engine.game import Plan
from suite.games.warmaster import business, play
from suite.games.warmaster.actions import Action, Answer, Done, Reply
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, Task, Topic
from suite.games.warmaster.tactics import answering
from suite.games.warmaster.tactics.veteran import commanding, posting, trying
from suite.games.warmaster.tactics.veteran.stance import Stance, stance_of
from suite.games.warmaster.tactics.veteran.trying import Line

_WEIGHED = (*business.AFTER_A_ROUND, Topic.CHARGED, Topic.SHOT_AT, Topic.AIM)


def _answers(field: Field, task: Task) -> Iterator[Action]:
    yield from answering.answers(field, task)
    if task.topic is Topic.AIM:
        yield from (Answer(Reply.PICK, each) for each in task.enemies)
    elif task.topic in business.AFTER_A_ROUND and field.present(task.units):
        yield from (each for each in [Answer(Reply.STEP_BACK)] if not business.check(field, task, each))


def _answer(field: Field, task: Task, stance: Stance) -> Plan[Action]:
    """Winners may part: one that is battered stays behind, or only one goes on."""
    start, answers = Line((), field, 0), list(dict.fromkeys(_answers(field, task)))
    if len(answers) == 1 or task.topic not in _WEIGHED:
        return (answers[0],)
    stance = stance.about(field, field.present(task.units))
    lines = [trying.extended(start, each, stance) for each in answers]
    winners = field.present(task.units) if task.topic is Topic.WON else []
    onward = Reply.PURSUE if field.present(task.enemies) else Reply.ADVANCE
    for unit in winners if winners[1:] and Answer(onward) in answers else ():
        for own, rest in ((Reply.FALL_BACK, onward), (onward, Reply.STAND)):
            if not business.check(field, task, first := Answer(own, unit.id)):
                then = trying.after(field, first)
                if then.agenda[0].topic is Topic.WON and not play.check(then, task.side, Answer(rest)):
                    lines.append(trying.extended(Line((first,), then, 0), Answer(rest), stance))
    return max(lines, key=lambda each: round(each.worth, 1)).actions


def plan(field: Field, side: str) -> Plan[Action]:
    if field.agenda:
        return _answer(field, field.agenda[0], stance_of(field, side))
    if field.phase is Phase.DEPLOYMENT or len({each.side for each in field.standing()}) < 2:
        return (Done(),)
    stance = stance_of(field, side)
    return posting.plan(field, stance) if field.phase is Phase.COMMANDERS else commanding.plan(field, stance)
