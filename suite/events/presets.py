"""Terrain that the organiser lays before a round."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.events.event import Event, Place
from suite.terrain.collection import Collection, left_after
from suite.terrain.generate import generate


def with_generated_round(
    event: Event, number: int, seed: int, collection: Collection | None, progress: Callable[[int, int], object]
) -> tuple[Event, str]:
    """Lays the round's empty tables, with the topographies in turn. A piece is on one table at a time.

    Also returns why it stopped short, if it did.
    """
    topographies = Random(seed).sample(list(event.rules.topographies), len(event.rules.topographies))
    left = collection and left_after(collection, (table.layout for table in event.rounds[number].tables))
    for at, table in enumerate(event.rounds[number].tables):
        if table.layout.features or table.layout.photo:
            continue
        place, first, why = Place(number, at), at % len(topographies), ""
        picked = table.defender or table.layout.topography != event.blank.topography
        for topography in [table.layout.topography] if picked else topographies[first:] + topographies[:first]:
            blank = replace(event.blank, topography=topography)
            try:
                layout = generate(blank, (seed, *place), left, partial(progress, at, event.table_count))
            except CastrumError as error:
                why = why or str(error)
            else:
                event, left = event.with_layout(place, layout), left and left_after(left, [layout])
                break
        else:
            return event, _("{table} could not be laid. {why}").format(table=place.label, why=why)
    return event, ""


def with_terrain_of_round_before(event: Event, number: int) -> Event:
    """On the tables that are still empty."""
    for at, before in enumerate(event.rounds[number - 1].tables):
        table = event.table(place := Place(number, at))
        if before.layout.features and not (table.layout.features or table.layout.photo):
            event = event.with_layout(place, before.layout)
    return event
