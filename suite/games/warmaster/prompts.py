"""What each side is asked, and the answers that it is offered."""

from collections.abc import Iterator

from suite.engine.game import Choice, Prompt
from suite.engine.phrases import Length, Phrase, say, say_n, series
from suite.games.warmaster import aside, business, casualties, charging, elephants, encampment, support, turn
from suite.games.warmaster.actions import Action, Answer, DeployAll, Done, Evade, Keep, Reply
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, Task, Topic
from suite.games.warmaster.tables import Tables

Asking = tuple[Phrase, str, list[Choice[Action]]]

_PHASES: dict[Phase, Asking] = {
    Phase.DEPLOYMENT: (
        say("Deploy. Drag units, brigades and commanders within the lit ground."),
        "WMA-62",
        [Choice(say("Deploy for me"), DeployAll()), Choice(say("Ready"), Done())],
    ),
    Phase.INITIATIVE: (
        say("The units that are lit may charge or evade on initiative. The first order ends that."),
        "WMA-113",
        [Choice(say("End orders"), Done())],
    ),
    Phase.ORDERS: (
        say("Give orders. Drag a unit or a brigade to move it, or on to an enemy to charge."),
        "WMA-115",
        [Choice(say("End orders"), Done())],
    ),
    Phase.COMMANDERS: (
        say("Move your commanders. Drop one on a unit to join it."),
        "WMA-150",
        [Choice(say("Shoot and fight"), Done())],
    ),
}
_FALLS = [(say("Fall back in full"), Reply.FALL_BACK), (say("Fall back 1 cm"), Reply.STEP_BACK)]


def unenforced(tables: Tables) -> list[Phrase]:
    """WMA-185"""
    found = []
    for army in tables.armies:
        names = [name for each in army.troops for name in each.unenforced]
        if names := list(dict.fromkeys(names + [name for each in army.officers for name in each.unenforced])):
            text = say(
                "{army}: Castrum does not enforce the special rules of {rules}.", army=army.name, rules=series(names)
            )
            found.append(text)
    return found


def _choices_of_army(field: Field) -> Iterator[Phrase]:
    if encampment.camps(field, field.active):
        yield say("Drag the encampment by its wagon.")
    if any(elephants.is_herd(field.troop(each)) for each in field.standing(field.active)):
        yield say("Select the elephants to field them singly.")


def prompt(field: Field) -> Prompt[Action] | None:
    if field.phase is Phase.OVER:
        return None
    if field.agenda:
        task = field.agenda[0]
        question, rule, choices = _of_a_task(field, task)
        about = next((each.id for each in field.present([each for each, _unit in task.aside] or task.units)), "")
        return Prompt(task.side, task.topic.value, question, rule, about, tuple(choices))
    phase = turn.step(field)
    question, rule, choices = _PHASES[phase]
    for warning in (*_choices_of_army(field), *unenforced(field.tables)) if phase is Phase.DEPLOYMENT else ():
        question = say("{question} {warning}", question=question, warning=warning)
    return Prompt(field.active, phase.value, question, rule, choices=tuple(choices))


def _answers(field: Field, task: Task, *offered: tuple[Phrase, Reply]) -> list[Choice[Action]]:
    return [Choice(label, Answer(reply)) for label, reply in offered if not business.check(field, task, Answer(reply))]


def _of_a_task(field: Field, task: Task) -> Asking:
    units, enemies = field.names(task.units), field.names(task.enemies)
    match task.topic:
        case Topic.CHARGED | Topic.SHOT_AT:
            evades: list[Choice[Action]] = [
                Choice(say("Evade {far}", far=Length(far)), Evade(task.units[0], far))
                for far in business.escapes(field, task)
            ]
            if task.topic is Topic.CHARGED:
                question = say("{units} is charged by {enemies}.", units=units, enemies=enemies)
                stand = say("Stand and shoot") if charging.parting_shots(field, task) else say("Stand")
            else:
                question, stand = (
                    say("{units} may evade instead of being driven back.", units=units),
                    say("Be driven back"),
                )
            return question, "WMA-170", [Choice(stand, Answer(Reply.STAND)), *evades]
        case Topic.PORTENTS:
            offered = (say("Keep them"), Reply.STAND), (say("Roll again"), Reply.YES)
            return (
                say("The general may use his portents, once in the battle."),
                "WMA-152",
                _answers(field, task, *offered),
            )
        case Topic.BLAME | Topic.AIM:
            is_aim = task.topic is Topic.AIM
            picks: list[Choice[Action]] = [
                Choice(say("{unit}", unit=field.name(each)), Answer(Reply.PICK, each))
                for each in (task.enemies if is_aim else task.units)
            ]
            if is_aim:
                return (
                    say("The marked stand of {units} touches more than one enemy. Which does it attack?", units=units),
                    "WMA-41",
                    picks,
                )
            return say("Which unit bears the blunder, at −1 on all its orders?"), "WMA-118", picks
        case Topic.DRIVEN | Topic.RETREAT:
            return _of_making_way(field, task)
        case Topic.LOSS:
            return _of_a_loss(field, task)
        case Topic.COMBATS:
            question = say("Select a lit unit to see the odds of its combat, or to fight that one first.")
            return question, "WMA-140", [Choice(say("Fight the next"), Answer(Reply.PICK))]
        case _:
            return _after_a_round(field, task)


def _of_a_loss(field: Field, task: Task) -> Asking:
    """Castrum's proposal is on the table already, and comes last."""
    unit = field[task.units[0]]
    choices: list[Choice[Action]] = [
        Choice(casualties.naming(unit, task.stands, each), Keep(unit.id, each))
        for each in sorted(casualties.remainders(field, task), key=unit.stands.__eq__)
    ]
    question = say_n(
        "{unit} loses {count} stand. Which one? Left and right are the unit's own.",
        "{unit} loses {count} stands. Which ones? Left and right are the unit's own.",
        len(task.stands) - len(unit.stands),
        unit=field.name(unit),
    )
    return question, "WMA-131", choices


def _of_making_way(field: Field, task: Task) -> Asking:
    backing, stepping = business.backing_off(field, task), aside.proposals(field, task)
    if not (backing or stepping):
        question = say("The way is clear. Drag the lit stands if you would have them elsewhere.")
        return question, "WMA-135", [Choice(say("Go on"), Answer(Reply.STAND))]
    names = {"units": field.names(task.units), "friends": field.names(dict.fromkeys((*stepping, *backing)))}
    offered = [(say("Stand firm"), Reply.STAND), (say("Step aside"), Reply.ASIDE)]
    offered += [(say("Move back"), Reply.YES)] * bool(backing)
    if task.topic is Topic.DRIVEN:
        question = say("{units} is driven into {friends}. If they stand firm it is confused.", **names)
    else:
        question = say("The retreat of {units} runs into {friends}. Any stand that is blocked is lost.", **names)
        losers = field.present(task.units)
        if any(support.may_support(field, field[friend], each, True) for friend in backing for each in losers):
            offered.append((say("Move into support"), Reply.SUPPORT))
    return question, "WMA-135", _answers(field, task, *offered)


def _after_a_round(field: Field, task: Task) -> Asking:
    left = field.present(task.units)
    units = field.names(each.id for each in left)
    if not left:
        return say("Adjust the stands if you wish."), "WMA-146", [Choice(say("Go on"), Answer(Reply.STAND))]
    if task.topic is Topic.BALKED:
        question = say("The enemy has evaded. {units} may fall back.", units=units)
        return question, "WMA-170", _answers(field, task, _FALLS[0], (say("Stay"), Reply.STAND))
    if task.topic is Topic.DRAWN:
        stay = [(say("Stay where defended"), Reply.STAND)] * any(each.id in task.steady for each in left)
        return (
            say("A draw, so both sides fall back: {units}.", units=units),
            "WMA-144",
            _answers(field, task, *_FALLS, *stay),
        )
    offered = _FALLS[0], (say("Stand"), Reply.STAND), (say("Advance"), Reply.ADVANCE), (say("Pursue"), Reply.PURSUE)
    question = say_n(
        "{units} has won the round.",
        "{units} have won the round. Choose for them all, or select each to choose for it alone.",
        len(left),
        units=units,
    )
    return question, "WMA-146", _answers(field, task, *offered)
