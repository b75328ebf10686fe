"""How the battle ends (MA-60, MA-61)."""

from suite.engine.game import Outcome
from suite.engine.phrases import Figure, say
from suite.games.magna_acies import morale
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.tables import NORTH, SEGMENTS, SIDES, SOUTH, Points, enemy_of


def points_lost(field: Field) -> dict[str, Points]:
    lost = morale.command_losses(field)
    return {side: sum(lost[officer.id] for officer in field.tables.army(side).officers) for side in SIDES}


def broken(field: Field) -> list[str]:
    """MA-60: the sides that have lost half their points."""
    lost = points_lost(field)
    return [side for side in SIDES if 0 < field.tables.breaks_at[side] <= lost[side] or not field.standing(side)]


def outcome(field: Field) -> Outcome:
    """Of a battle that is over."""
    losers, lost = broken(field), points_lost(field)
    names = {side: field.tables.army(side).name for side in SIDES}
    if len(losers) == 2:
        return Outcome(None, say("A draw: both armies broke together."))
    if losers:
        winner = enemy_of(losers[0])
        if field.tables.army(losers[0]).breaks_at:
            return Outcome(winner, say("Victory for {winner}: the enemy has lost his stake.", winner=names[winner]))
        return Outcome(
            winner,
            say("Victory for {winner}: the enemy has lost half his points.", winner=names[winner]),
        )
    if lost[SOUTH] == lost[NORTH]:
        return Outcome(None, say("A draw: after {segments} segments the losses are equal.", segments=SEGMENTS))
    winner = min(SIDES, key=lost.__getitem__)
    scores = {"high": Figure(float(lost[enemy_of(winner)])), "low": Figure(float(lost[winner]))}
    return Outcome(winner, say("Victory for {winner} on points, {high} to {low}.", winner=names[winner], **scores))
