"""A turn's log, retold as prose: the dice and the bookkeeping are left out, and like deeds share a sentence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from suite.campaign import battles, effects, sentences, staking
from suite.campaign.movement import opens_orders
from suite.campaign.tables import Does, Tables
from suite.engine.game import Event
from suite.engine.phrases import Phrase, say, series
from suite.engine.text import N_, listed

UNTOLD = (
    sentences.RAISED,
    sentences.FINDS_THE_WAY,
    sentences.ENEMIES_FACE,
    sentences.STAKE,
    sentences.FOUGHT_ON,
    sentences.ON_THE_TABLE,
    sentences.FIGHTING_IS_OVER,
    sentences.STAYS_LOYAL,
    sentences.NOT_MET,
    # The card has just said these, of all the armies at once.
    sentences.REPLACEMENTS,
    sentences.WORN_DOWN,
)
TOGETHER = {
    sentences.MARCHES: N_("{armies} march from {start} to {zone}."),
    sentences.MARCHES_ON: N_("{armies} march from {start} to {zone}, bound for {end}."),
}


@dataclass(frozen=True)
class Passage:
    heading: Phrase | str
    events: tuple[Event, ...]


def passages(tables: Tables, events: Iterable[Event]) -> list[Passage]:
    found = [Passage("", ())]
    for event in (event for event in events if _is_worth_telling(tables, event)):
        values = dict(event.text.values)
        if event.is_heading:
            found.append(Passage(event.text, ()))
        elif event.text.text == sentences.MUSTERED and not event.turn:
            troops = replace(event, text=say("{troops}.", troops=values["troops"]))
            found += [Passage(str(values["army"]), (troops,)), Passage("", ())]
        else:
            is_fallback = values.get("condition") == Phrase(sentences.OTHERWISE)
            told = replace(event, text=say("The effect: {effect}.", effect=values["effect"])) if is_fallback else event
            found[-1] = replace(found[-1], events=(*found[-1].events, told))
    return [replace(passage, events=tuple(_condensed(passage.events))) for passage in found if passage.events]


def _is_worth_telling(tables: Tables, event: Event) -> bool:
    # A battle's own panel gives its field, its armies and its stakes.
    in_the_panel = ("SIC-21", "SIC-22", "SIC-23", battles.deployment_rule(tables), staking.rule(tables))
    is_no_loss = event.text.text == sentences.STRAGGLERS and not dict(event.text.values)["lost"]
    needs_none = event.text.text == sentences.NO_ROOM and event.rule == effects.RULES[Does.REPLACEMENTS]
    is_no_news = opens_orders(event) or is_no_loss or needs_none
    return not (is_no_news or event.rule in in_the_panel or event.text.text in UNTOLD)


def _condensed(events: Sequence[Event]) -> Iterator[Event]:
    for _is_alike, run in groupby(events, lambda event: event.text.text in (sentences.FORTIFIES, *TOGETHER)):
        groups: dict[object, list[Event]] = {}
        for place, event in enumerate(run):
            groups.setdefault(_likeness(event.text) or place, []).append(event)
        for first, *others in groups.values():
            yield replace(first, text=_as_one([each.text for each in (first, *others)])) if others else first


def _likeness(deed: Phrase) -> object:
    if deed.text in TOGETHER:
        return deed.text, tuple(pair for pair in deed.values if pair[0] != "army")
    return sentences.FORTIFIES if deed.text == sentences.FORTIFIES else None


def _as_one(deeds: Sequence[Phrase]) -> Phrase:
    values = [dict(deed.values) for deed in deeds]
    if deeds[0].text in TOGETHER:
        return say(TOGETHER[deeds[0].text], armies=listed(str(each["army"]) for each in values), **values[0])
    places = (
        say(
            "{armies} at {zone}", armies=listed(str(each["army"]) for each in values if each["zone"] == zone), zone=zone
        )
        for zone in dict.fromkeys(each["zone"] for each in values)
    )
    return say("These armies dig in: {places}.", places=series(places))
