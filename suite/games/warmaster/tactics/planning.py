"""The plans for whatever is asked, and how far to look beyond them."""

from collections.abc import Iterator

from suite.engine.game import Outlook, Plan
from suite.games.warmaster import play, turn
from suite.games.warmaster.actions import Action, Done
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, State, Topic
from suite.games.warmaster.tactics import answering, leading, missions, ordering
from suite.games.warmaster.tactics.veteran import deciding

_USUAL_SIZE = 28  # units on the table
_LEADING, _ANSWER, _GLANCE = (
    40,
    30,
    4,
)  # work for commanders and answers, of which a novice does a share; and for orders


def candidates(field: Field, side: str) -> Iterator[Plan[Action]]:
    if play.asked(field) != side:
        return
    if field.agenda:
        yield from ((each,) for each in answering.answers(field, field.agenda[0]))
    elif field.phase is Phase.DEPLOYMENT:
        yield (Done(),)
    elif field.phase is Phase.COMMANDERS:
        yield from leading.plans(field, side)
    else:
        yield from ordering.plans(field, side)


def outlook(field: Field) -> Outlook:
    """The evaluation counts what the enemy could charge next, so no plan is played on into his turn."""
    number, size = field.turn, max(len(field.standing()) / _USUAL_SIZE, 1)

    def is_quiet(state: State) -> bool:
        """No question is open, and no unit that has its order is waiting to charge."""
        return not state.agenda and not (
            state.placings and state.phase is Phase.ORDERS and missions.next_charge(Field(state))
        )

    def is_fought(state: State) -> bool:
        return state.turn != number or not state.agenda or state.agenda[0].topic is Topic.COMBATS

    def is_over(state: State) -> bool:
        return state.turn != number

    def shortlist() -> dict[Plan[Action], float]:
        """Trials of a combat differ mostly by luck, so a veteran goes by the odds instead."""
        return {deciding.plan(field, play.asked(field) or ""): 0}

    if field.agenda:
        is_done = is_quiet if field.phase in turn.COMMAND else is_fought
        return Outlook(round(_ANSWER / size), is_done, is_done, shortlist=shortlist)
    if field.phase in turn.COMMAND:
        return Outlook(0, is_quiet, is_quiet, glance=_GLANCE, shortlist=shortlist)
    return Outlook(round(_LEADING / size), is_over, is_over, shortlist=shortlist)
