"""Victory points, and who has won (YR-02, YR-106, YR-32)."""

from collections.abc import Iterator

from suite.engine.game import Note, Outcome
from suite.engine.phrases import Phrase, say, say_n, series, term
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import ELIMINATED, Step
from suite.games.yankees_rebels.tables import NOBODY, SIDES, Tables

PLAYERS = (say("First player"), say("Second player"))


def income(field: Field, side: int) -> int:
    """What its objectives would bring at a count."""
    return sum(
        each.points[side] for each, holder in zip(field.tables.objectives, field.holders, strict=True) if holder == side
    )


def counts_left(field: Field) -> int:
    return sum(turn >= field.hour for turn in field.tables.clock.counts)


def next_count(field: Field) -> Phrase | None:
    if not field.tables.objectives or field.ending or (field.turn and field.agenda[0].step is Step.READY):
        return None
    (first, second), (one, other) = field.tables.army_names, (income(field, side) for side in SIDES)
    return say(
        "After turn {turn} the objectives score. As they stand: {one} to {first}, {other} to {second}.",
        turn=min(turn for turn in field.tables.clock.counts if turn >= field.hour),
        one=one,
        other=other,
        first=first,
        second=second,
    )


def count_the_objectives(field: Field, times: int = 1) -> None:
    notes = []
    for side in SIDES:
        gain = income(field, side) * times
        field.points[side] += gain
        army, total = field.tables.army_names[side], field.points[side]
        notes.append(Note(say("{army} gains {gain} and has {total}", army=army, gain=gain, total=total)))
    if field.tables.objectives:
        field.tell(say("The objectives are counted."), "YR-106", notes=tuple(notes))


def is_destroyed(field: Field, side: int) -> bool:
    ranks = field.tables.ranks[side]
    return field.at[ranks.start : ranks.stop].count(ELIMINATED) == len(ranks)


def total(field: Field, side: int) -> int:
    """Of the player who now has that side, over both games of a match."""
    return field.points[side] + (field.first_game[1 - side] if field.first_game else 0)


def player_name(field: Field, side: int) -> Phrase:
    if not field.tables.options.is_match:
        return field.tables.army_names[side]
    return PLAYERS[side ^ bool(field.first_game)]


def outcome(field: Field) -> Outcome | None:
    if (ending := field.ending) is None:
        return None
    if ending.loser != NOBODY:
        names = {"winner": player_name(field, 1 - ending.loser), "loser": player_name(field, ending.loser)}
        conceded = say("{loser} concedes, and {winner} wins.", **names)
        reason = conceded if ending.conceded else say("{winner} wins: {loser} has no unit left.", **names)
        return Outcome(field.seat(1 - ending.loser), reason)
    side = max(SIDES, key=lambda each: total(field, each))
    most, least, name = total(field, side), total(field, 1 - side), player_name(field, side)
    if most == least:
        return Outcome(None, say("A draw: {most} to {least} in victory points.", most=most, least=least))
    if field.tables.options.is_match:
        reason = say("{winner} wins the match, {most} to {least} over both games.", winner=name, most=most, least=least)
    else:
        reason = say("{winner} wins, {most} to {least} in victory points.", winner=name, most=most, least=least)
    return Outcome(field.seat(side), reason)


def conditions(tables: Tables) -> Iterator[Phrase]:
    clock = tables.clock
    yield say_n(
        "The side with more victory points after {count} turn wins.",
        "The side with more victory points after {count} turns wins.",
        clock.turns,
    )
    yield say(
        "Victory points for each enemy strength point lost: {loss}. More for each enemy unit eliminated: {unit}.",
        loss=tables.loss_points,
        unit=tables.unit_points,
    )
    if tables.objectives:
        yield say_n(
            "An objective scores for the side that last stood in it, after this turn: {turns}.",
            "An objective scores for the side that last stood in it, after each of these turns: {turns}.",
            len(clock.counts),
            turns=series(map(str, clock.counts)),
        )
    labels = {each.at: term(each.text) for each in tables.map.labels}
    for side, army in enumerate(tables.armies):
        places = [(tables.map.hexes[each.at], each.points[side]) for each in tables.objectives if each.points[side]]
        worth = [say("{place} ({points})", place=labels.get(at, at.name), points=points) for at, points in places]
        if worth:
            yield say("Objectives of {army}: {places}.", army=term(army.name), places=series(worth))
        if army.head_start:
            yield say_n(
                "{army} begins with {count} victory point.",
                "{army} begins with {count} victory points.",
                army.head_start,
                army=term(army.name),
            )
    if tables.options.is_match:
        yield say("Two games are played, with sides swapped. Each player's points are added.")
