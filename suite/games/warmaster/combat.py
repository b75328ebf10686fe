"""A round of combat, and its result (WMA-40, WMA-43, WMA-52, WMA-144)."""

from collections import Counter
from collections.abc import Sequence

from suite.engine.game import Note
from suite.engine.phrases import Length, say, say_n
from suite.games.warmaster import aftermath, blows, casualties, losses, retreat, support
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Task, Topic, Unit
from suite.games.warmaster.tables import SIDES, Special, enemy_of

MOST_ROUNDS = 2
_AT_REST = {
    **dict.fromkeys(("is_charging", "has_left_cover", "has_fought", "has_retreated"), False),
    "rounds": 0,
    "shot": 0,
    "pursuit": (),
    "aims": (),
}


def waiting(field: Field) -> list[tuple[str, ...]]:
    """The combats still to be fought in this turn. One that has begun, or that an advance has made, goes first."""
    open_ones = [each for each in support.combats(field) if all(field[unit].rounds < MOST_ROUNDS for unit in each)]
    begun = [each for each in open_ones if any(field[unit].rounds or field[unit].has_advanced for unit in each)]
    return begun[:1] or open_ones


def begin(field: Field, units: Sequence[str]) -> None:
    """WMA-41: first the owners pick targets, for the stands that have a choice."""
    picks = [
        Task(Topic.AIM, unit.side, (unit.id,), enemies, place)
        for unit in field.present(units)
        for place, enemies in blows.undecided(field, unit)
    ]
    field.next_do(*picks, Task(Topic.ROUND, field.active, tuple(units)), Task(Topic.TIDY, field.active))


def retreat_distance(margin: int, losers: int) -> int:
    """WMA-145"""
    return -(-margin // losers)


def _hits(field: Field, units: Sequence[Unit]) -> Counter[str]:
    """On each unit. Those beyond what it has left are lost."""
    hits = Counter[str]()
    for unit in sorted(units, key=lambda each: each.side != field.active):
        for blow in blows.blows_of(field, unit):
            hits[blow.target] += losses.strike(field, blow, "WMA-140")
    for unit in (each for each in units if hits[each.id]):
        if count := blows.maniples_behind(field, unit):
            roll = field.roll(count, unit.side, say("The maniples behind {unit}", unit=field.name(unit)))
            saved = min(losses.scores(roll.faces, 6), hits[unit.id])
            hits[unit.id] -= saved
            text = say_n(
                "Maniples cancel {count} hit on {unit}.",
                "Maniples cancel {count} hits on {unit}.",
                saved,
                unit=field.name(unit),
            )
            field.tell(text, "WMA-175", unit, roll)
        hits[unit.id] = min(hits[unit.id], losses.hits_left(field, unit))
    return hits


def fight(field: Field, ids: Sequence[str]) -> None:
    field.placings = {}
    units = field.present(ids)
    if not any(each.foes for each in units):
        return
    sides = {side: [each for each in units if each.side == side] for side in SIDES}
    number, place = max(each.rounds for each in units) + 1, next(each for each in units if each.foes)
    names = {side: field.names(each.id for each in sides[side]) for side in SIDES}
    heading = say(
        "Round {number}: {first} against {second}.",
        number=number,
        first=names[field.active],
        second=names[enemy_of(field.active)],
    )
    field.tell(heading, "WMA-140", place)
    bonuses = {side: blows.steadiness(field, sides[side]) for side in SIDES}
    ways, hits = retreat.ways(field, units), _hits(field, units)
    made = {side: sum(hits[each.id] for each in sides[enemy_of(side)]) for side in SIDES}
    scores = {side: made[side] + sum(each.change for each in bonuses[side]) for side in SIDES}
    notes = []
    for side in SIDES:
        text = say_n("{army}: {count} hit", "{army}: {count} hits", made[side], army=field.side_name(side))
        notes += [Note(text, "WMA-144"), *(each.note for each in bonuses[side])]
    is_even = len({*scores.values()}) == 1
    defended = {each.id for each in units if is_even and aftermath.may_stay(field, each)}
    choices: list[Task] = []
    for unit in sorted(units, key=lambda each: scores[each.side]):  # the losers remove theirs first
        field.set(unit, rounds=number, has_fought=True, has_retreated=False, is_charging=False, shot=0, pursuit=())
        choices += casualties.wound(field, unit, hits[unit.id])
    is_left = {side: any(field[each.id].stands for each in sides[side]) for side in SIDES}
    winner, loser = sorted(SIDES, key=lambda side: (is_left[side], scores[side]), reverse=True)
    is_draw = not is_left[winner] or (is_left[loser] and scores[winner] == scores[loser])
    score = {"first": scores[winner], "second": scores[loser]}
    if is_draw:
        field.tell(say("The round is drawn, {first} to {second}.", **score), "WMA-144", place, notes=notes)
    else:
        text = say("{army} wins the round, {first} to {second}.", army=field.side_name(winner), **score)
        field.tell(text, "WMA-144", place, notes=notes)
    scythes = [each for each in units if each.foes and field.has(each, Special.SCYTHED)]
    for unit in field.present(each.id for each in scythes):
        losses.destroy(field, unit, say("{unit} is spent after its round.", unit=field.name(unit)), "WMA-181")
    winners, losers = (tuple(each.id for each in sides[side] if field[each.id].stands) for side in (winner, loser))
    if not losers:
        field.next_do(*[Task(Topic.WON, winner, winners)] * bool(winners and not is_draw))
    elif number == MOST_ROUNDS:
        _leave_unresolved(field, () if is_draw else winners, losers, place)
    elif is_draw:
        steady = tuple(each.id for each in field.present(ids) if each.id in defended or aftermath.may_stay(field, each))
        tasks = [Task(Topic.DRAWN, winner, winners, steady=steady), Task(Topic.DRAWN, loser, losers, steady=steady)]
        field.next_do(*sorted(tasks, key=lambda each: each.side != field.active) if winners else ())
    else:
        far = retreat_distance(scores[winner] - scores[loser], len(sides[loser]))
        field.tell(say("{units}: a retreat of {far}.", units=field.names(losers), far=Length(far)), "WMA-145", place)
        for unit in field.present(losers) if any(each.side == winner for each in scythes) else ():
            if hits[unit.id]:
                losses.confuse(field, unit, say("it was cut up by scythed chariots"), "WMA-181")
        field.next_do(
            Task(Topic.RETREAT, loser, losers, winners, far, tuple(ways[each] for each in losers)),
            Task(Topic.WON, winner, winners, losers, far),
        )
    field.next_do(*choices)


def _leave_unresolved(field: Field, winners: Sequence[str], losers: Sequence[str], place: Unit) -> None:
    """WMA-52: nobody moves. The winners will count as pursuing the enemies that they have beaten."""
    for unit in field.present(winners):
        field.set(unit, pursuit=tuple((each, 0) for each in losers if unit.foes))
    if any(each.foes for each in field.present(losers)):
        field.tell(say("The combat is unresolved, and goes on in the next turn."), "WMA-52", place)


def tidy(field: Field) -> None:
    """Units that are in no combat any more forget the last."""
    field.placings, fighting = {}, {unit for each in support.combats(field) for unit in each}
    for unit in list(field.units.values()):
        if (unit.has_fought or unit.has_left_cover or unit.rounds) and unit.id not in fighting:
            field.set(unit, **_AT_REST)
