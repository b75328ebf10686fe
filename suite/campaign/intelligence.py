"""What a viewer has learned of a flag that is not its own, and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from suite.campaign import briefing, words
from suite.campaign.annals import Annal
from suite.campaign.state import Flag, View, Wear
from suite.engine.phrases import Phrase, say


@dataclass(frozen=True)
class Report:
    stands: bool
    position: Phrase
    troops: Phrase
    since: tuple[Phrase, ...]  # what all know it to have lost since its troops were seen


def report(view: View, annals: Sequence[Annal], flag: Flag) -> Report:
    if flag in view.board.fallen:
        zone, turn = words.zone_name(view.tables, flag.zone), fall_of(view, annals, flag)
        return Report(False, say("Destroyed at {zone} in turn {turn}", zone=zone, turn=turn), _troops(view, flag), ())
    since = tuple(_loss(view, wear) for wear in flag.wear)
    return Report(True, _position(view, annals, flag), _troops(view, flag), since)


def fall_of(view: View, annals: Sequence[Annal], flag: Flag) -> int:
    """The turn in which it was destroyed."""
    gone = takewhile(lambda annal: flag.id in [each.id for each in annal.board.fallen], reversed(annals))
    return min((annal.turn for annal in gone), default=view.board.turn)


def _position(view: View, annals: Sequence[Annal], flag: Flag) -> Phrase:
    """Flags are in plain sight (SIC-06), so this is where it is now."""
    zones = [(annal.turn, each.zone) for annal in annals for each in annal.board.flags if each.id == flag.id]
    stay = list(takewhile(lambda pair: pair[1] == flag.zone, reversed(zones)))
    place, turn = briefing.whereabouts(view, flag), stay[-1][0] if stay else view.board.turn
    if len(stay) == len(zones):
        return say("At {place}, where it mustered", place=place)
    origin = words.zone_name(view.tables, zones[-len(stay) - 1][1])
    return say("At {place}; it came from {origin} in turn {turn}", place=place, origin=origin, turn=turn)


def _troops(view: View, flag: Flag) -> Phrase:
    if flag.seen is None:
        return say("Its troops have never been seen")
    size, strength = words.size_name(view.tables, flag.seen.size), words.numbers(view.tables, flag.seen.force)
    if not flag.seen.zone:
        return say("Seen in turn {turn}: {size}, {strength}", turn=flag.seen.turn, size=size, strength=strength)
    zone = words.zone_name(view.tables, flag.seen.zone)
    return say(
        "Seen at {zone} in turn {turn}: {size}, {strength}",
        zone=zone,
        turn=flag.seen.turn,
        size=size,
        strength=strength,
    )


def _loss(view: View, wear: Wear) -> Phrase:
    units = words.units(view.tables, wear.units)
    if wear.is_certain:
        return say("It lost {units} in turn {turn}", units=units, turn=wear.turn)
    return say("It may have lost {units} in turn {turn}", units=units, turn=wear.turn)
