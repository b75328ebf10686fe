"""Exact chances: the function that judges a pair of dice, over all 36 pairs."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from suite.engine.game import Chance, Note
from suite.engine.phrases import Phrase, say, signed
from suite.engine.table import Forecast
from suite.games.dba import combat, flight, recoil, resolving, shooting, support
from suite.games.dba.combat import Fighter
from suite.games.dba.fates import Result
from suite.games.dba.field import Field
from suite.games.dba.pushing import Loss
from suite.games.dba.shooting import Exchange
from suite.games.dba.state import Element, Phase

Tally = Counter[tuple[Result, Result]]
_WORST_FIRST = (Result.DESTROYED, Result.FLEES, Result.RECOILS)


def tally(first: Fighter, second: Fighter) -> Tally:
    """Out of 36."""
    totals = product(range(first.total + 1, first.total + 7), range(second.total + 1, second.total + 7))
    return Counter((first.result(own, other), second.result(other, own)) for own, other in totals)


def chances(first: Fighter, second: Fighter) -> dict[str, Fraction]:
    """Two scythed chariots that tie are both destroyed, and then these add up to more than one."""
    counts = tally(first, second)

    def of(at: int, result: Result) -> Fraction:
        return Fraction(sum(count for pair, count in counts.items() if pair[at] is result), 36)

    return {
        **{f"first_{result}": of(0, result) for result in _WORST_FIRST},
        "nothing": Fraction(counts[Result.STANDS, Result.STANDS], 36),
        **{f"second_{result}": of(1, result) for result in _WORST_FIRST[::-1]},
    }


def doom(field: Field, element: Element, result: Result) -> Loss | None:
    """What would destroy it in a recoil or a flight, even with the better of its choices."""
    if result not in (Result.RECOILS, Result.FLEES):
        return None
    found = recoil.recoil(field, element)
    if found.destroys(element) or result is Result.RECOILS:
        return next((each for each in found.losses if each.element == element.id), None)
    after = Field(field.state())
    resolving.fall_back(after, element, True)
    end = flight.flight(after, after[element.id])
    return end if isinstance(end, Loss) else None


def _lines(
    field: Field, fighter: Fighter, of: dict[Result, Fraction], is_at_rear: bool
) -> Iterator[tuple[Chance, Note | None]]:
    element, name = fighter.element, field.name(fighter.element)
    for result in (each for each in _WORST_FIRST if of[each]):
        loss = doom(field, element, result)
        if is_at_rear and result is Result.RECOILS:
            loss = Loss(element.id, say("it must recoil from shooting at its rear"), "DBA-62")
        text: Phrase = {
            Result.DESTROYED: say("{element} is destroyed", element=name),
            Result.FLEES: say("{element} flees and is lost", element=name)
            if loss
            else say("{element} flees", element=name),
            Result.RECOILS: say("{element} recoils and is destroyed", element=name)
            if loss
            else say("{element} recoils", element=name),
        }[result]
        why = say("Giving way would destroy {element}: {cause}.", element=name, cause=loss.cause) if loss else None
        yield Chance(text, of[result]), Note(why, loss.rule) if why and loss else None


def _forecast(field: Field, title: Phrase, pair: tuple[Fighter, Fighter], at_rear: tuple[bool, bool]) -> Forecast:
    odds, notes = chances(*pair), []
    for each in pair:
        notes.append(Note(say("{element}: die {add}", element=field.name(each.element), add=signed(each.total))))
        notes += [factor.note for factor in each.factors]
    first, second = (
        list(_lines(field, each, {result: odds[f"{key}_{result}"] for result in _WORST_FIRST}, is_at_rear))
        for each, key, is_at_rear in zip(pair, ("first", "second"), at_rear, strict=True)
    )
    lines = [*second, (Chance(say("nothing happens"), odds["nothing"]), None), *first[::-1]]
    notes += dict.fromkeys(note for _chance, note in lines if note)
    return Forecast(title, [chance for chance, _note in lines], tuple(notes))


def of_a_fight(field: Field, first: Element, second: Element) -> Forecast:
    title = say("{first} against {second}", first=field.name(first), second=field.name(second))
    return _forecast(
        field, title, (combat.fighter(field, first, second), combat.fighter(field, second, first)), (False, False)
    )


def of_an_exchange(field: Field, exchange: Exchange) -> Forecast:
    pair = shooting.fighters(field, exchange)
    at_rear = bool(exchange.reply and exchange.reply.is_at_rear), exchange.volley.is_at_rear
    return _forecast(field, shooting.title(field, exchange), pair, at_rear)


def involving(field: Field, ids: list[str]) -> list[Forecast]:
    """The fights and shots still to come that these elements have a part in."""
    found = []
    for pair in combat.fights(field):
        parties = [*pair]
        for own, foe in (pair, pair[::-1]):
            parties += support.overlaps(field, own, foe).values()
            parties += [each.giver for each in [support.rear_support(field, own, foe)] if each]
        if any(each.id in ids for each in parties):
            found.append(of_a_fight(field, *(pair[::-1] if pair[1].id in ids else pair)))
    for exchange in shooting.exchanges(field) if field.phase is not Phase.COMBAT else ():
        volleys = filter(None, (exchange.volley, exchange.reply))
        if any(each.id in ids for volley in volleys for each in (volley.target, *volley.shooters)):
            found.append(of_an_exchange(field, exchange))
    return found
