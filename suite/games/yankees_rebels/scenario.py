"""The game's scenarios, as the reader of files and the hex editor see them (YR-01, YR-02)."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from suite.engine import table
from suite.engine.counters import Counter
from suite.engine.findings import Finding, Severity
from suite.engine.hexes import Hex
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import N_
from suite.games.yankees_rebels import handling, scene, tables, victory
from suite.games.yankees_rebels.dice import FLAGS, tag_of
from suite.games.yankees_rebels.house import GAME, MOST_STRENGTH, NAME, shipped_house
from suite.games.yankees_rebels.tables import NOBODY, RESERVE, Army, Clock, Options, Roster, Scenario, Tables
from suite.hexes.model import Corps, Feature, HexGame, HexScenario, Setting, Side, Troop, Unit, finding
from suite.hexes.reading import LAST_TURN

_HOUSE = shipped_house()
_CLOSED = {each.land for each in _HOUSE.terrains if not each.cost}


def _clock(scenario: HexScenario) -> Clock:
    keys = ("turns", "turns_a_day", "first_hour", "minutes", "count_every", "night_recovery")
    return Clock(*(scenario.values[key] for key in keys))


def _objectives(scenario: HexScenario, number: dict[Hex, int]) -> Iterator[tables.Objective]:
    lists = [{each.at: each.values for each in side.objectives} for side in scenario.sides]
    for place in sorted(number.keys() & {*lists[0], *lists[1]}):
        union, confederacy = (each[place]["points"] if place in each else 0 for each in lists)
        holder = next((side for side, each in enumerate(lists) if place in each and each[place]["held"]), NOBODY)
        yield tables.Objective(number[place], (union, confederacy), holder)


def _army(side: Side) -> Army:
    corps = tuple(tables.Corps(each.name, each.values["chits"]) for each in side.corps)
    return Army(side.name, side.colour, corps, side.values["black_chits"], side.values["head_start"])


def _tables(scenario: HexScenario) -> Tables:
    number, values = {place: at for at, place in enumerate(scenario.map.hexes)}, scenario.values
    units = []
    for place, side in enumerate(scenario.sides):
        corps = {each.name: index for index, each in enumerate(side.corps)}
        units += [
            tables.Unit(place, each.type, each.name, corps.get(each.corps, RESERVE), number[each.at], each.arrives)
            for each in side.units
        ]
    return Tables(
        scenario.name,
        scenario.map,
        (_army(scenario.sides[0]), _army(scenario.sides[1])),
        tuple(units),
        tuple(_objectives(scenario, number)),
        _clock(scenario),
        values["loss_points"],
        values["unit_points"],
        _HOUSE,
        Options(bool(values["secret_strengths"]), bool(values["whole_corps"]), even_losses=bool(values["even_losses"])),
    )


def _roster(place: int, side: Side) -> Roster:
    strengths = tuple(each.values["strength"] for each in side.units)
    printed = tuple(each.values["printed"] or each.values["strength"] for each in side.units)
    return Roster(place, strengths, printed, strengths)


def _start(scenario: HexScenario) -> Scenario:
    return Scenario(_tables(scenario), tuple(_roster(place, side) for place, side in enumerate(scenario.sides)))


def _piece(scenario: HexScenario, side: Side, unit: Unit) -> table.Piece:
    stack = [each for each in side.units if (each.at, each.arrives) == (unit.at, unit.arrives)] or [unit]
    place = next((place for place, each in enumerate(stack) if each is unit), 0)
    name, printed = (
        term(unit.name or HEXES.troop(unit.type).name),
        Counter(str(unit.values["strength"]), unit.corps and tag_of(unit.corps)),
    )
    pose, size = scene.berth(table.hex_point(unit.at), place, len(stack))
    return table.Piece("", side.id, name, unit.type, side.colour, pose, size, is_block=True, counter=printed)


def _unit_findings(scenario: HexScenario, side: Side, unit: Unit) -> Iterator[Finding]:
    named: dict[str, Any] = {"piece": term(unit.name or HEXES.troop(unit.type).name), "place": unit.at.name}
    if scenario.map.land(unit.at) in _CLOSED:
        yield finding("YR-102", say("{piece} at {place} cannot stand on that ground.", **named), unit.at)
    if 0 < unit.values["printed"] < unit.values["strength"]:
        yield finding("YR-28", say("{piece} at {place} is stronger than its printed strength.", **named), unit.at)
    if unit.corps and unit.corps not in (each.name for each in side.corps):
        text = say("{piece} at {place} is of “{corps}”, and its side has no such corps.", corps=unit.corps, **named)
        yield finding("YR-03", text, unit.at)
    if unit.arrives > scenario.values["turns"]:
        text = say("{piece} at {place} arrives after the last turn.", **named)
        yield finding("YR-104", text, unit.at, severity=Severity.WARNING)


def _crowding(scenario: HexScenario) -> Iterator[Finding]:
    crowds: dict[Hex, list[str]] = defaultdict(list)
    for side, unit in scenario.units():
        crowds[unit.at] += [side.id] * (not unit.arrives)
    for place, crowd in crowds.items():
        if len(set(crowd)) > 1:
            yield finding("YR-103", say("{place} holds units of both sides.", place=place.name), place)
        elif len(crowd) > (most := _HOUSE.limits.stacking):
            text = say_n(
                "{place} holds more than {count} unit. Unless your house tables allow it, the rest begin nearby.",
                "{place} holds more than {count} units. Unless your house tables allow it, the rest begin nearby.",
                most,
                place=place.name,
            )
            yield finding("YR-103", text, place, severity=Severity.WARNING)


def _check(scenario: HexScenario) -> Iterator[Finding]:
    for side, unit in scenario.units():
        yield from _unit_findings(scenario, side, unit)
    yield from _crowding(scenario)
    for side in scenario.sides:
        if not side.units:
            yield finding("YR-02", say("{army} needs at least one unit.", army=term(side.name)))
        elif not any(each.corps for each in side.units):
            text = say("All of {army} is in the reserve, which only hats can move.", army=term(side.name))
            yield finding("YR-06", text, severity=Severity.WARNING)
    union, confederacy = ({each.at for each in side.objectives if each.values["held"]} for side in scenario.sides)
    for place in sorted(union & confederacy):
        yield finding("YR-106", say("Both sides hold the objective at {place}.", place=place.name), place)
    for place in sorted({each.at for side in scenario.sides for each in side.objectives}):
        if scenario.map.land(place) in _CLOSED:
            text = say("No unit can enter the objective at {place}.", place=place.name)
            yield finding("YR-106", text, place, severity=Severity.WARNING)


def _turn_name(scenario: HexScenario, turn: int) -> Phrase:
    return say("Turn {turn}, {time}", turn=turn, time=_clock(scenario).time(max(turn, 1)))


_COUNT_HINT = say("They are always counted after the last turn too.")
_NIGHT_HINT = say("Strength points that each weakened unit regains between two days")
HEXES = HexGame(
    GAME,
    NAME,
    lands={each.land: Feature(term(each.name), handling.effect_of(each)) for each in _HOUSE.terrains},
    troops=tuple(Troop(each.id, each.name, {} if each.id == "infantry" else {"strength": 2}) for each in _HOUSE.troops),
    sides=(
        Side(FLAGS[0], N_("Union"), "#27488f", corps=(Corps(N_("I Corps"), {"chits": 2}),)),
        Side(FLAGS[1], N_("Confederacy"), "#a3342a", corps=(Corps(N_("I Corps")),)),
    ),
    size=(15, 11),
    check=_check,
    start=_start,
    piece=_piece,
    roads=Feature(say("Road"), say("A hex along a road costs half a point, whatever the ground.")),
    streams=Feature(say("Stream"), say("Crossing it costs a point more, except by a road.")),
    has_corps=True,
    no_corps=say("Reserve"),
    has_arrivals=True,
    settings=(
        Setting("turns", say("Turns"), 8, 1, LAST_TURN, is_required=True, is_victory=True),
        Setting(
            "count_every", say("Turns between counts of objectives"), 4, 1, LAST_TURN, hint=_COUNT_HINT, is_victory=True
        ),
        Setting("loss_points", say("Points for an enemy strength point"), 1, 0, 10, is_victory=True),
        Setting("unit_points", say("More points for an enemy unit"), 1, 0, 20, is_victory=True),
        Setting("first_hour", say("First hour"), 8, 0, 23),
        Setting("minutes", say("Minutes to a turn"), 60, 5, 240),
        Setting("turns_a_day", say("Turns to a day"), 12, 1, LAST_TURN),
        Setting("night_recovery", say("Recovery at night"), 0, 0, MOST_STRENGTH, hint=_NIGHT_HINT),
        Setting("secret_strengths", say("Variant 1: secret strengths"), 0),
        Setting("whole_corps", say("Variant 2: whole corps"), 0),
        Setting("even_losses", say("Stacks share losses evenly"), 0),
    ),
    side_settings=(
        Setting("black_chits", say("Black chits"), 1, 0, 5),
        Setting("head_start", say("Victory points at the start"), 0, 0, 500, is_victory=True),
    ),
    corps_settings=(Setting("chits", say("Chits"), 1, 1, 5),),
    unit_settings=(
        Setting("strength", say("Strength"), 4, 1, MOST_STRENGTH),
        Setting("printed", say("Printed strength"), 0, 0, MOST_STRENGTH, hint=say("0 if it begins at full strength")),
    ),
    objective_settings=(Setting("points", say("Points"), 2, 0, 50), Setting("held", say("Held at the start"), 0)),
    victory=lambda scenario: victory.conditions(_tables(scenario)),
    turn_name=_turn_name,
)
