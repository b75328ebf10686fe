"""The veteran's moves, and his order of fights."""

from suite.engine.game import Plan
from suite.games.dba import combat, posts, prompts
from suite.games.dba.actions import Action, Resolve
from suite.games.dba.field import Field
from suite.games.dba.state import Phase
from suite.games.dba.tactics.marching import LEAST, plan_of
from suite.games.dba.tactics.veteran.drafting import Drafter
from suite.games.dba.tactics.veteran.judging import Judge
from suite.games.dba.tactics.veteran.reckoning import Reckoning


def is_his_own(field: Field) -> bool:
    """In any other decision he follows the habit."""
    topic = prompts.topic(field)
    return topic == Phase.COMBAT or (topic == Phase.MOVEMENT and not posts.can_revolt(field, field.active))


def plan(field: Field) -> Plan[Action]:
    """One fight at a time, as each result may change which should come next."""
    survey = Reckoning(field, field.active)
    if field.phase is Phase.MOVEMENT:
        return plan_of(max(Drafter(survey).drafts(), key=lambda each: each.worth - LEAST * len(each.made)))
    left = [own.id for own, _foe in combat.fights(field)]
    spots = [each for name, each in survey.spots.items() if not (each.hit and field[name].fights)]
    return (Resolve(next((each for each in Judge(survey).sequence(spots) if each in left), left[0])),)
