"""The tasks of the agenda: those that do themselves, and the answers to those that are questions."""

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Point
from suite.games.warmaster import (
    aftermath,
    aside,
    casualties,
    charging,
    combat,
    commanding,
    driving,
    evading,
    retreat,
    support,
)
from suite.games.warmaster.actions import Answer, Evade, Keep, Reply
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Task, Topic

AFTER_A_ROUND = (Topic.WON, Topic.DRAWN, Topic.BALKED)
MAKING_WAY = (Topic.DRIVEN, Topic.RETREAT)
_NO_ANSWER = Refusal(say("That does not answer the question that is open."), "WMA-112")
_OF_THE_FIELD = (Topic.COMBATS, Topic.TIDY, Topic.PORTENTS)
_DECIDED = {
    Reply.STAND: say("stand"),
    Reply.PURSUE: say("pursue"),
    Reply.SUPPORT: say("follow up in support"),
    Reply.ADVANCE: say("advance"),
    Reply.FALL_BACK: say("fall back"),
    Reply.STEP_BACK: say("fall back just clear"),
}


def escapes(field: Field, task: Task) -> tuple[float, ...]:
    """The shortest and the longest evade that is open to the unit in question."""
    if task.topic is Topic.CHARGED:
        return charging.escapes(field, task)
    unit = field[task.units[0]] if task.topic is Topic.SHOT_AT else None
    if (
        unit
        and field.troop(unit).skirmishes
        and not (unit.is_confused or unit.has_evaded)
        and driving.dice_of(field, task)[0]
    ):
        return evading.distances(field, unit.id, task.ways[0])
    return ()


def way_out(field: Field, task: Task) -> Point:
    return charging.way_out(field, task) if task.topic is Topic.CHARGED else task.ways[0]


def backing_off(field: Field, task: Task) -> dict[str, float]:
    """The friends that can make way by going back, and how far."""
    return retreat.friends_to_move(field, task) if task.topic is Topic.RETREAT else driving.friends_to_move(field, task)


def _is_a_question(field: Field, task: Task) -> bool:
    match task.topic:
        case Topic.CHARGED | Topic.SHOT_AT:
            return bool(escapes(field, task))
        case Topic.DRIVEN | Topic.RETREAT:
            return bool(task.aside or backing_off(field, task) or aside.proposals(field, task))
        case Topic.LOSS:
            return casualties.propose(field, task)
        case Topic.BLAME:
            return len(task.units) > 1
        case _:
            return task.topic not in (Topic.ROUND, Topic.TIDY)


def go_on(field: Field) -> bool:
    """Does the first task, unless it is for a player to decide."""
    task = field.agenda[0]
    is_void = task.topic not in _OF_THE_FIELD and not field.present(task.units)
    if task.topic is Topic.CHARGED:
        is_void = task.enemies[0] not in field[task.units[0]].foes
    elif task.topic in (Topic.WON, Topic.DRAWN):
        is_void = is_void and not any(field[each].side == task.side for each in field.placings)
    if not is_void and _is_a_question(field, task):
        if not (duty := aftermath.compelled(field, task)):
            return False
        field.agenda = field.agenda[1:]
        field.tell(say("{unit} cannot be held back.", unit=field.name(duty[0])), "WMA-178", duty[0])
        aftermath.decide(field, task, *duty)
        return True
    field.agenda = field.agenda[1:]
    if not is_void:
        _by_default(field, task)
    return True


def _by_default(field: Field, task: Task) -> None:
    match task.topic:
        case Topic.CHARGED:
            charging.stand_and_shoot(field, task)
        case Topic.SHOT_AT:
            driving.throw(field, task)
        case Topic.DRIVEN:
            driving.drive_back(field, task, False)
        case Topic.RETREAT:
            retreat.retreat(field, task, False)
        case Topic.PORTENTS:
            commanding.fail(field, task)
        case Topic.BLAME:
            commanding.blame(field, field[task.units[0]])
        case Topic.ROUND:
            combat.fight(field, task.units)
        case Topic.TIDY:
            combat.tidy(field)


def check_evade(field: Field, task: Task, action: Evade) -> Refusal | None:
    if task.units != (action.unit,) or not escapes(field, task):
        return _NO_ANSWER
    return evading.check(field, field[action.unit], way_out(field, task), action.distance)


def evade(field: Field, task: Task, action: Evade) -> None:
    field.agenda = field.agenda[1:]
    if task.topic is Topic.CHARGED:
        charging.flee(field, task, action.distance)
    else:
        evading.evade(field, field[action.unit], task.ways[0], action.distance, "WMA-170")


def check_keep(field: Field, task: Task, action: Keep) -> Refusal | None:
    if task.topic is not Topic.LOSS or task.units != (action.unit,):
        return _NO_ANSWER
    if action.stands in casualties.remainders(field, task):
        return None
    return Refusal(say("What is left must be in one piece, and touch as many enemies as it can."), "WMA-131")


def keep(field: Field, action: Keep) -> None:
    task, field.agenda = field.agenda[0], field.agenda[1:]
    unit = field.put(field[action.unit], action.stands)
    field.mention(*wording(field, task, Answer(Reply.STAND)), unit)


def check(field: Field, task: Task, answer: Answer) -> Refusal | None:
    reply, unit = answer.reply, answer.unit
    if task.topic in AFTER_A_ROUND:
        if unit:
            is_asked = unit in task.units and field[unit].stands
            return aftermath.why_not(field, task, field[unit], reply) if is_asked else _NO_ANSWER
        refusal: Refusal | None = _NO_ANSWER
        for each in aftermath.in_order(field, task):
            if not (refusal := aftermath.why_not(field, task, each, reply)):
                break
        return None if reply is Reply.STAND else refusal
    if task.topic is Topic.COMBATS:
        is_allowed = any(unit in each for each in combat.waiting(field)) if unit else True
        return None if reply is Reply.PICK and is_allowed else _NO_ANSWER
    if task.topic in (Topic.AIM, Topic.BLAME):
        among = task.enemies if task.topic is Topic.AIM else task.units
        return None if reply is Reply.PICK and unit in among else _NO_ANSWER
    if reply is Reply.ASIDE:
        return None if not unit and task.topic in MAKING_WAY and aside.proposals(field, task) else _NO_ANSWER
    replies = {Topic.RETREAT: (Reply.YES, Reply.SUPPORT), Topic.DRIVEN: (Reply.YES,), Topic.PORTENTS: (Reply.YES,)}
    return None if not unit and reply in (Reply.STAND, *replies.get(task.topic, ())) else _NO_ANSWER


def wording(field: Field, task: Task, answer: Answer) -> tuple[Phrase, str]:
    is_yes, units = answer.reply is not Reply.STAND, field.names([answer.unit] if answer.unit else task.units)
    match task.topic:
        case Topic.CHARGED:
            return say("{units} stands to meet the charge.", units=units), "WMA-170"
        case Topic.SHOT_AT:
            return say("{units} does not evade.", units=units), "WMA-170"
        case Topic.PORTENTS if is_yes:
            return say("The portents are good: the general tries again."), "WMA-152"
        case Topic.PORTENTS:
            return say("The general keeps his portents."), "WMA-152"
        case Topic.LOSS:
            places = casualties.naming(unit := field[task.units[0]], task.stands, unit.stands)
            return say("{units} takes its loss here: {places}.", units=units, places=places), "WMA-131"
        case Topic.DRIVEN | Topic.RETREAT if task.aside and not (is_yes and backing_off(field, task)):
            return say("The stands are in place."), "WMA-135"
        case Topic.DRIVEN | Topic.RETREAT if is_yes:
            return say("Friends make way for {units}.", units=units), "WMA-135"
        case Topic.DRIVEN | Topic.RETREAT:
            return say("Friends do not make way for {units}.", units=units), "WMA-135"
        case Topic.BLAME:
            return say("The blunder falls on {units}.", units=units), "WMA-118"
        case Topic.AIM:
            return say("A stand of {unit} attacks {units}.", unit=field.name(task.units[0]), units=units), "WMA-41"
        case Topic.COMBATS:
            return say("The next combat is that of {units}.", units=field.names(_chosen(field, answer))), "WMA-140"
        case _ if not field.present(task.units):
            return say("The stands are in place."), "WMA-146"
        case _:
            return say("{units}: {choice}.", units=units, choice=_DECIDED[answer.reply]), "WMA-146"


def _chosen(field: Field, answer: Answer) -> tuple[str, ...]:
    return support.combat_of(field, answer.unit) if answer.unit else combat.waiting(field)[0]


def _make_way(field: Field, task: Task, reply: Reply) -> None:
    """After a step aside the question stays open, so that the stands can be adjusted."""
    if reply is Reply.ASIDE:
        field.next_do(aside.step(field, task))
        return
    if (yields := reply is not Reply.STAND) and not backing_off(field, task):
        task = aside.step(field, task)
    for friend, _unit in task.aside:
        field.placings.pop(friend, None)
    if task.topic is Topic.DRIVEN:
        driving.drive_back(field, task, yields)
    else:
        retreat.retreat(field, task, yields, reply is Reply.SUPPORT)


def answer(field: Field, task: Task, given: Answer) -> None:
    place = next(iter(field.present([given.unit] if given.unit else task.units)), None)
    field.mention(*wording(field, task, given), place)
    field.agenda, reply = field.agenda[1:], given.reply
    if task.topic in AFTER_A_ROUND:
        if given.unit:
            aftermath.decide(field, task, field[given.unit], reply)
        else:
            field.placings = field.placings if task.topic is Topic.BALKED else {}
            aftermath.decide_all(field, task, reply)
    elif task.topic is Topic.COMBATS:
        combat.begin(field, _chosen(field, given))
    elif task.topic is Topic.AIM:
        unit = field[task.units[0]]
        field.set(unit, aims=tuple(sorted((dict(unit.aims) | {task.figure: given.unit}).items())))
    elif task.topic is Topic.BLAME:
        commanding.blame(field, field[given.unit])
    elif task.topic in MAKING_WAY:
        _make_way(field, task, reply)
    elif reply is Reply.STAND:
        _by_default(field, task)
    elif task.order:
        field.set_commander(field.commanders[task.order.commander], has_portents=False)
        commanding.throw(field, task.order)
