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
from suite.games.dba.tactics.appraisal import Appraisal, appraise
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
    """In elements. It is seen as the side that moved last left it."""
    if field.phase is Phase.OVER:
        return {None: 0.0, side: -_VICTORY}.get(victory.beaten(field), _VICTORY)
    mover = enemy_of(field.active) if field.phase is Phase.MOVEMENT and not field.made else field.active
    worth = _lost(field, enemy_of(side)) - _lost(field, side) - victory.POST_WORTH * len(posts.taken(field, side))
    own = _appraisal(field, side)
    if side == mover:
        return worth + own.worth()
    theirs = _appraisal(field, mover)
    return worth + own.places + own.order - theirs.blows + theirs.danger


def _appraisal(field: Field, side: str) -> Appraisal:
    survey = Survey(field, side)
    return appraise(survey, survey.spots.values())


def outlook(field: Field) -> Outlook:
    return Outlook(10 * (2 + min(field.pips, 4)), lambda _state: True, lambda _state: True)
