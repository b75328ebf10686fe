"""What a side is asked. It follows from the board alone, so being asked betrays no strength (YR-30)."""

from suite.engine.game import Choice, Prompt
from suite.engine.phrases import Phrase, say, say_n
from suite.games.yankees_rebels import combat, command
from suite.games.yankees_rebels.actions import Action, ChooseCorps, Done, Fire, Habit, Move, Pick, StandingOrder
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import Step, Task

_Asked = tuple[Phrase, str, list[tuple[Phrase, Action]]]  # the question, its rule and its buttons, the usual one last


def prompt(field: Field) -> Prompt[Action]:
    task = field.agenda[0]
    question, rule, buttons = _asked(field, task)
    about = str(task.unit) if task.unit >= 0 else ""
    choices = tuple(Choice(label, action) for label, action in buttons)
    return Prompt(field.seat(task.side), task.step.value, question, rule, about, choices)


def _asked(field: Field, task: Task) -> _Asked:
    names = field.tables.names
    match task.step:
        case Step.READY if field.turn:
            return (
                say("The first game is over. For the second, the players change sides."),
                "YR-32",
                [(say("Ready"), Done())],
            )
        case Step.READY:
            return say("The armies are in place."), "YR-02", [(say("Ready"), Done())]
        case Step.SHIFT:
            question = say_n(
                "The enemy rolled your flag. You may first shift {count} unit by one hex.",
                "The enemy rolled your flag. You may first shift {count} units by one hex each.",
                task.number - len(task.done),
            )
            return question, "YR-07", [(say("None this turn"), StandingOrder(Habit.NO_SHIFTS)), (say("Pass"), Done())]
        case Step.CORPS:
            choices = command.corps_to_choose(field, task.side)
            corps: list[tuple[Phrase, Action]] = [
                (field.tables.corps_name(task.side, e), ChooseCorps(e)) for e in choices
            ]
            return say("The black chit: choose the corps that acts."), "YR-31", corps
        case Step.COMMAND:
            again: list[tuple[Phrase, Action]] = [
                (say("Ask me about reactions again"), StandingOrder(Habit.ASK_TO_REACT))
            ]
            question = say("Click a lit unit, then a hex to move to or an enemy to fire at.")
            rule = "YR-31" if field.tables.options.whole_corps else "YR-04"
            return question, rule, [*again * field.always_react[task.side], (say("End the chit"), Done())]
        case Step.REACT:
            units = combat.may_react(field, task.side, field.at[task.unit], task.done)
            question = say(
                "{unit} has entered your zone. A unit that reacts fires at once, and has then acted.",
                unit=names[task.unit],
            )
            return (
                question,
                "YR-12",
                [
                    (say("Do not react"), Done()),
                    (say("Always try, without asking"), StandingOrder(Habit.ALWAYS_REACT)),
                    *((say("Try with {unit}", unit=names[unit]), Pick(unit)) for unit in units),
                ],
            )
        case Step.LOSS:
            question = say_n(
                "Your stack in {place} must lose {count} strength point. Which unit loses it?",
                "Your stack in {place} must lose {count} strength points. Which unit loses the first?",
                task.number,
                place=field.chart.names[task.at],
            )
            return question, "YR-25", [(names[unit], Pick(unit)) for unit in combat.may_take_the_loss(field, task)]
        case Step.RETREAT:
            question = say_n(
                "{unit} must retreat {count} hex. Click where it ends.",
                "{unit} must retreat {count} hexes. Click where it ends.",
                task.number,
                unit=names[task.unit],
            )
            to = safest(field, task)
            return question, "YR-27", [(say("To {place}", place=field.chart.names[to]), Move(task.unit, to))]
        case _:
            question = say("{unit} may fire. Click its target.", unit=names[task.unit])
            shots: list[tuple[Phrase, Action]] = [
                (say("Fire at {place}", place=field.chart.names[at]), Fire(task.unit, at))
                for at in combat.targets(field, task.unit, field.at[task.unit])
            ]
            return question, "YR-20", [(say("Hold fire"), Done()), *shots]


def safest(field: Field, task: Task) -> int:
    """Of the ends of a retreat, the one with most cover, and then with fewest friends to crowd."""
    return max(combat.ways_back(field, task), key=lambda at: (field.chart.cover[at], -field.at.count(at)))
