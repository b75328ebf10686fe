"""What to compare at each question, and how far ahead to look."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence

from suite.campaign.actions import Action, EndBattle
from suite.campaign.prompts import Question
from suite.campaign.state import Phase, State, View
from suite.campaign.tactics import answers
from suite.campaign.tactics.estimate import estimate
from suite.campaign.tactics.levies import hosts, levies
from suite.campaign.tactics.marches import marches
from suite.engine.game import Outlook, Plan

_WORK = {Phase.RAISING: 150, Phase.ORDERS: 500}
_LESSER_WORK = 120

_ANSWERS: dict[str, Callable[[View, str], Sequence[Action]]] = {
    "send": answers.armies_to_send,
    "edge": answers.edges,
    "stake": answers.stakes,
    "flee": answers.refuges,
    "pursue": answers.pursuits,
    "strike-off": answers.units_to_lose,
    "loyalty": answers.loyalty,
    "end-battle": lambda _view, zone: [EndBattle(zone)],
}


def candidates(view: View, questions: Sequence[Question], rng: random.Random) -> Iterator[Plan[Action]]:
    """For the viewer's own first question; failing that, for the public's."""
    for question in sorted(questions, key=lambda question: question.seat != view.viewer)[:1]:
        yield from ((action,) for action in _answers(view, question, rng))


def _answers(view: View, question: Question, rng: random.Random) -> Iterable[Action]:
    if question.topic == "raise":
        return levies(view.tables, view.tables.side(view.viewer), rng)
    if question.topic == "march":
        return marches(view, rng)
    if question.topic in ("result", "table"):
        return [estimate(view, question.about, rng)]
    return _ANSWERS[question.topic](view, question.about)


def outlook(view: View) -> Outlook:
    """Orders have had their effect once the armies have marched, since `evaluate` reckons with battles to come."""
    board = view.board

    def has_marched(turn: int) -> Callable[[State], bool]:
        return lambda state: (state.board.turn, state.board.phase is not Phase.ORDERS) >= (turn, True)

    def is_next_turn(state: State) -> bool:
        return state.board.turn > board.turn

    def armies() -> dict[Plan[Action], float]:
        return {(each,): 0.0 for each in hosts(view.tables, view.tables.side(view.viewer))}

    is_settled = has_marched(board.turn) if board.phase is Phase.ORDERS else is_next_turn
    reply = board.turn + (4 if board.phase is Phase.RAISING else 1)
    shortlist = armies if board.phase is Phase.RAISING else None
    return Outlook(_WORK.get(board.phase, _LESSER_WORK), is_settled, has_marched(reply), shortlist=shortlist)
