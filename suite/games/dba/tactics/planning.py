"""The plans for whatever is asked, how a position is judged, and how far to look."""

import random
from collections.abc import Iterator

from suite.engine.game import Outlook, Plan
from suite.games.dba import posts, prompts, victory
from suite.games.dba.actions import Action, Done
from suite.games.dba.field import Field
from suite.games.dba.state import Phase, Where
from suite.games.dba.tables import enemy_of
from suite.games.dba.tactics import deploying, fighting, ground, marching
from suite.games.dba.tactics.appraisal import appraise
from suite.games.dba.tactics.stances import worth_of
from suite.games.dba.tactics.survey import Survey

_VICTORY = 10.0  # elements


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
    """In elements. The side whose bound it is is taken to have moved."""
    if field.phase is Phase.OVER:
        return {None: 0.0, side: -_VICTORY}.get(victory.beaten(field), _VICTORY)
    mover = field.active
    worth = _lost(field, enemy_of(mover)) - _lost(field, mover) - victory.POST_WORTH * len(posts.taken(field, mover))
    if field.turn:
        survey = Survey(field, mover)
        worth += appraise(survey, survey.spots.values())
    return worth if side == mover else -worth


def outlook(field: Field) -> Outlook:
    return Outlook(4 * (len(marching.BATCHES) + 1) * max(field.pips, 1), lambda _state: True, lambda _state: True)
