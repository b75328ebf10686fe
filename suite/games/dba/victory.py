"""How the battle ends (DBA-127, DBA-128)."""

from suite.engine.game import Outcome
from suite.engine.phrases import Value, say
from suite.games.dba import posts
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.state import Where
from suite.games.dba.tables import SIDES, enemy_of

POST_WORTH = 2


def losses(field: Field, side: str) -> int:
    lost = (each for each in field.elements.values() if each.where is Where.LOST and each.side == side)
    return sum(each.kind not in ("SCh", FOLK) for each in lost) + POST_WORTH * len(posts.taken(field, side))


def has_lost_its_general(field: Field, side: str) -> bool:
    return (general := field.general(side)) is not None and general.where is Where.LOST


def beaten(field: Field) -> str | None:
    lost = {side: losses(field, side) for side in SIDES}
    # With a campaign's unequal stakes, "more than the enemy" is counted from each side's own (CAM-123).
    over = {side: lost[side] - field.tables.breaks_at(side) for side in SIDES}
    for side in SIDES:
        enemy = enemy_of(side)
        is_leaderless = has_lost_its_general(field, side) and (lost[side] > lost[enemy] or _is_wiped_out(field, side))
        if is_leaderless or (over[side] >= 0 and over[side] > over[enemy]):
            return side
    return None


def _is_wiped_out(field: Field, side: str) -> bool:
    """Only a campaign's armies are small enough to be."""
    army = field.tables.army(side)
    return bool(army.breaks_at) and all(field[each.id].where is Where.LOST for each in army.elements)


def outcome(field: Field) -> Outcome:
    """Of a battle that is over."""
    if (loser := beaten(field)) is None:
        return Outcome(None, say("A draw: night fell after {bounds} bounds.", bounds=field.turn))
    winner = enemy_of(loser)
    score: dict[str, Value] = {
        "winner": field.army_name(winner),
        "high": losses(field, loser),
        "low": losses(field, winner),
    }
    if has_lost_its_general(field, loser):
        return Outcome(winner, say("Victory for {winner}, {high} to {low}: the enemy general has fallen.", **score))
    if field.tables.army(loser).breaks_at:
        return Outcome(winner, say("Victory for {winner}: the enemy has lost his stake.", **score))
    return Outcome(winner, say("Victory for {winner}, {high} to {low}.", **score))
