"""What may be asked of a position."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from suite.engine.game import Note
from suite.engine.phrases import Phrase, say
from suite.engine.text import N_, _
from suite.games.dba import referee, scene
from suite.games.dba.actions import Move
from suite.games.dba.judging import answers
from suite.games.dba.judging.hearing import Hearing, Ruling
from suite.games.dba.judging.position import Position


@dataclass(frozen=True)
class Question:
    label: Phrase
    wording: str  # with the names of the elements
    answer: Callable[[Hearing], Ruling]
    second: str = ""  # "enemy" or "friend", if it is about two
    has_goal: bool = False


QUESTIONS = {
    "zone": Question(say("Is it in the zone?"), N_("Is {first} in the zone of {second}?"), answers.in_zone, "enemy"),
    "contact": Question(
        say("Is it in contact?"), N_("Is {first} in contact with {second}?"), answers.in_contact, "enemy"
    ),
    "shoot": Question(say("May it shoot?"), N_("May {first} shoot at {second}?"), answers.shot, "enemy"),
    "fight": Question(say("How does it fight?"), N_("How does {first} fight?"), answers.fight),
    "recoil": Question(
        say("What if it recoils?"), N_("What if {first} recoils?"), lambda case: answers.give_way(case, False)
    ),
    "flee": Question(say("What if it flees?"), N_("What if {first} flees?"), lambda case: answers.give_way(case, True)),
    "move": Question(
        say("May it move there?"),
        N_("May {first} move to its ghost?"),
        lambda case: answers.move(case, Move(case.first.id, case.goal)),
        has_goal=True,
    ),
    "march": Question(
        say("May its group move there?"),
        N_("May {first} move to its ghost, with its group?"),
        answers.group_move,
        has_goal=True,
    ),
    "group": Question(
        say("Are they a group?"), N_("Are {first} and {second} in one group?"), answers.in_group, "friend"
    ),
    "pips": Question(say("What does a move cost?"), N_("What does a move by {first} cost?"), answers.cost),
}


def wording(position: Position) -> str:
    first, second = (each.name if (each := position.get(at)) else "…" for at in (position.first, position.second))
    return _(QUESTIONS[position.question].wording).format(first=first, second=second)


def judge(position: Position, house_values: Mapping[str, int] | None = None) -> Ruling:
    field, question, goal = position.field(house_values), QUESTIONS[position.question], position.destination
    pieces = tuple(scene.piece(field, each) for each in field.elements.values())
    first, second = field.elements.get(position.first), field.elements.get(position.second)
    if fault := next(referee.faults(field), None):
        return Ruling(say("No table can stand so"), notes=(Note(fault),), pieces=pieces)
    if first is None or goal is None:
        return Ruling(say("Add an element"), pieces=pieces)
    if question.second and (second is None or (second.side == first.side) != (question.second == "friend")):
        return Ruling(
            say("Choose a friend of it") if question.second == "friend" else say("Choose an enemy of it"), pieces=pieces
        )
    return replace(question.answer(Hearing(field, first, second or first, goal)), pieces=pieces)
