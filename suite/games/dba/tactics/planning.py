"""The plans for whatever is asked, how a position is judged, and how far to look."""

import math
import random
from collections.abc import Iterator

from suite.engine.game import Outlook, Plan
from suite.games.dba import posts, prompts, victory
from suite.games.dba.actions import Action, Done
from suite.games.dba.field import Field
from suite.games.dba.state import Phase, State, Where
from suite.games.dba.tables import BW, NORTH, PACE, SOUTH, enemy_of
from suite.games.dba.tactics import deploying, fighting, ground, marching
from suite.games.dba.tactics.appraisal import appraise
from suite.games.dba.tactics.stances import worth_of
from suite.games.dba.tactics.survey import Survey
from suite.games.dba.tactics.veteran import deciding

_VICTORY = 10.0  # elements
_GLANCE = 2  # actions, which come to two plans or so


def candidates(field: Field, side: str, rng: random.Random) -> Iterator[Plan[Action]]:
    if prompts.asked(field) != side:
        return
    if prompts.topic(field) == Phase.MOVEMENT:
        yield from marching.plans(field, side, rng)
    else:
        yield _the_plan(field, side, rng)


def _the_plan(field: Field, side: str, rng: random.Random) -> Plan[Action]:
    match prompts.topic(field):
        case Phase.TERRAIN:
            return (ground.table(field, side, rng),)
        case Phase.EDGE:
            return (ground.edge(field, side),)
        case Phase.CAMPS:
            return ground.camp(field, side)
        case Phase.DEPLOYMENT:
            return deploying.deployed(field, side)
        case Phase.SWAPS:
            return deploying.swapped(field, side)
        case prompts.LANDING:
            return (ground.beach(field, side),)
        case Phase.SHOOTING:
            return fighting.aims(field, side)
        case Phase.COMBAT:
            return fighting.fights(field, side)
        case prompts.GIVE_WAY:
            return (fighting.give_way(field),)
        case _:
            return (Done(),)


def _lost(field: Field, side: str) -> float:
    return sum(worth_of(each) for each in field.elements.values() if each.side == side and each.where is Where.LOST)


def evaluate(field: Field, side: str) -> float:
    """In elements. It counts the odds of the fights to come, but no further move."""
    if field.phase is Phase.OVER:
        return {None: 0.0, side: -_VICTORY}.get(victory.beaten(field), _VICTORY)
    worth = _lost(field, enemy_of(side)) - _lost(field, side) - victory.POST_WORTH * len(posts.taken(field, side))
    survey = Survey(field, side)
    return worth + appraise(survey, survey.spots.values()).worth()


def outlook(field: Field) -> Outlook:
    """A bound's moves are settled once made, as their odds are known. Trial games would add mostly luck."""
    now = field.turn

    def is_rolled(state: State) -> bool:
        return state.turn > now or state.phase is Phase.OVER

    def shortlist() -> dict[Plan[Action], float]:
        return {deciding.plan(field): 0}

    glance = _GLANCE if prompts.topic(field) == Phase.MOVEMENT and _is_near(field) else 0
    own = shortlist if deciding.is_his_own(field) else None
    return Outlook(_GLANCE, lambda _state: True, lambda _state: True, is_rolled, glance, own)


def _is_near(field: Field) -> bool:
    """A move by each side could bring them to blows."""
    return any(
        math.dist(own.pose.point, foe.pose.point) <= (field.troop(own).good + field.troop(foe).good) * PACE + BW
        for own in field.present(SOUTH)
        for foe in field.present(NORTH)
    )
